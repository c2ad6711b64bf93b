"""Renames an id or a class with all that refers to it: attributes, styles and scripts."""

import re
from collections.abc import Iterator

from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import Document
from owned_tier.syntax.html_validity import content_model

_SELECTING = r"""(?:querySelector(?:All)?|closest|matches|\$)\(\s*(["'`])(?P<names>.*?)\1"""
_NAMING = {
    "id": r"""getElementById\(\s*(["'`])(?P<names>.*?)\1""",
    "class": r"(?:classList\.\w+\(|getElementsByClassName\(|className\s*\+?=)(?P<names>[^);\n]*)",
}
_SELECTORS = r"(?P<names>[^{};]*)\{"


def renamed(document: Document, kind: str, old: str, new: str) -> Iterator[TextEdit]:
    """`kind` is id or class."""
    source, mark = document.source, "#" if kind == "id" else "."
    bare = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")
    quoted = re.compile(rf"""(?<=["'` ]){re.escape(old)}(?=["'` ])""")
    marked = re.compile(rf"(?<={re.escape(mark)}){re.escape(old)}(?![\w-])")
    holders = (kind, *content_model()["id_references"] * (kind == "id"))

    def within(pattern: re.Pattern[str], start: int, end: int) -> Iterator[TextEdit]:
        return (TextEdit(*found.span(), new) for found in pattern.finditer(source, start, end))

    def in_code(outer: str, inner: re.Pattern[str], start: int, end: int) -> Iterator[TextEdit]:
        for found in re.compile(outer).finditer(source, start, end):
            yield from within(inner, *found.span("names"))

    def in_script(start: int, end: int) -> Iterator[TextEdit]:
        yield from in_code(_SELECTING, marked, start, end)
        yield from in_code(_NAMING[kind], bare if kind == "id" else quoted, start, end)

    for element in document.elements:
        for attribute in element.attributes:
            span = attribute.value_start, attribute.value_end
            if attribute.name in holders:
                yield from within(bare, *span)
            elif attribute.name.startswith("on"):
                yield from in_script(*span)
            elif attribute.value == mark + old:
                yield from within(marked, *span)
        if element.tag == "script":
            yield from in_script(element.inner_start, element.inner_end)
        elif element.tag == "style":
            yield from in_code(_SELECTORS, marked, element.inner_start, element.inner_end)
