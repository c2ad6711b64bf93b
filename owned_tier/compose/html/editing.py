"""Small edits to existing markup. Each follows the document's own quotes and indentation."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from owned_tier.compose.html.markup import write_attribute, write_text, write_value
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.html import VOID, Attribute, Document, Element

Where = Literal["before", "after", "prepend", "append"]
_VERBATIM = ("pre", "textarea")


class Editor:
    def __init__(self, document: Document) -> None:
        self.document, self.source = document, document.source
        quotes = Counter(a.quote for e in document.elements for a in e.attributes)
        self.quote = "'" if quotes["'"] > quotes['"'] else '"'
        self.unit = next(filter(None, map(self._step_in, document.elements)), "  ")

    def set(self, element: Element, name: str, value: str | bool | None) -> Iterator[TextEdit]:
        """None or False removes the attribute, and True leaves it bare."""
        old = element.attribute(name)
        if value is None or value is False:
            yield from [self.drop(old)] if old else []
        elif old is None:
            at = element.attributes[-1].end if element.attributes else _name_end(element)
            yield TextEdit(at, at, f" {write_attribute(name, value, self.quote)}")
        elif value is True:
            if (old.value or "").lower() == "false":
                yield TextEdit(old.start, old.end, name)
        elif old.value != value:
            yield self.revalue(old, value)

    def revalue(self, old: Attribute, value: str) -> TextEdit:
        if old.quote:
            return TextEdit(old.value_start, old.value_end, write_value(value, old.quote))
        return TextEdit(old.start, old.end, write_attribute(old.name, value, self.quote))

    def drop(self, attribute: Attribute) -> TextEdit:
        return TextEdit(len(self.source[: attribute.start].rstrip()), attribute.end, "")

    def retag(self, element: Element, tag: str) -> Iterator[TextEdit]:
        yield TextEdit(element.start + 1, _name_end(element), tag)
        if element.has_end_tag:
            yield TextEdit(element.inner_end, element.end, "" if tag in VOID else f"</{tag}>")
        elif element.tag in VOID and tag not in VOID:
            yield self.close_start_tag(element, f"</{tag}>")

    def close_start_tag(self, element: Element, after: str) -> TextEdit:
        """Ends the start tag with a plain `>`, and writes `after` behind it."""
        start = len(self.source[: element.inner_start - 1].rstrip("/ "))
        last = element.attributes[-1].end if element.attributes else start
        return TextEdit(max(start, last), element.inner_start, f">{after}")

    def retext(self, element: Element, text: str) -> Iterator[TextEdit]:
        """Replaces the one run of words inside, and leaves icons and fields where they are."""
        runs = [run for run in element.texts() if run.value.strip()]
        if len(runs) != 1:
            yield TextEdit(element.inner_start, element.inner_end, write_text(text))
            return
        typed = self.source[runs[0].start : runs[0].end]
        start = runs[0].end - len(typed.lstrip())
        yield TextEdit(start, runs[0].start + len(typed.rstrip()), write_text(text))

    def remove(self, element: Element) -> TextEdit:
        return self.cut(element.start, element.end)

    def cut(self, start: int, end: int) -> TextEdit:
        """Removes the range, and its line if nothing else is on it."""
        rest = re.compile(r"[ \t]*(?:\r?\n|\Z)").match(self.source, end)
        if rest and self.opens_line(start):
            return TextEdit(self.source.rfind("\n", 0, start) + 1, rest.end(), "")
        spaced = self.source[start - 1 : start] == " " and self.source[end : end + 1] == " "
        return TextEdit(start, end + spaced, "")

    def opens_line(self, at: int) -> bool:
        return not self.source[self.source.rfind("\n", 0, at) + 1 : at].strip()

    def owns_lines(self, first: Element, last: Element | None = None) -> bool:
        rest = self.source[(last or first).end :].partition("\n")[0]
        return self.opens_line(first.start) and not rest.strip()

    def text_of(self, element: Element) -> str:
        """Its markup, as if it were not indented."""
        indent = indent_at(self.source, element.start)
        return self.source[element.start : element.end].replace(f"\n{indent}", "\n")

    def insert(self, markup: str, where: Where, anchor: Element) -> TextEdit:
        if where in ("prepend", "append"):
            end = anchor.children[0 if where == "prepend" else -1] if anchor.children else None
            span = (anchor.inner_start, end.start) if end and where == "prepend" else None
            span = span or (end.end if end else anchor.inner_start, anchor.inner_end)
            if end and not self.source[span[0] : span[1]].strip():
                return self.insert(markup, "before" if where == "prepend" else "after", end)
            inner = self.source[anchor.inner_start : anchor.inner_end]
            at = anchor.inner_start + len(inner.rstrip()) * (where == "append")
            lead = f"\n{indent_at(self.source, anchor.start)}{self.unit}" * ("\n" in inner)
            return TextEdit(at, at, lead + markup.replace("\n", lead or "\n"))
        if self.owns_lines(anchor) or (
            where == "before" and self.opens_line(anchor.start) and not self._gap(anchor)
        ):
            gap = "\n" + indent_at(self.source, anchor.start)
            markup = markup.replace("\n", gap)
        else:
            gap = self._gap(anchor)
            markup = re.sub(r"\n\s*", gap, markup)
        if where == "before":
            return TextEdit(anchor.start, anchor.start, markup + gap)
        return TextEdit(anchor.end, anchor.end, gap + markup)

    def wrap(
        self, elements: Sequence[Element], opening: str, closing: str, *, inline: bool = False
    ) -> Iterator[TextEdit]:
        """`opening` and `closing` may hold further lines, which are set in already."""
        start, end = elements[0].start, elements[-1].end
        if inline or not self.owns_lines(elements[0], elements[-1]):
            opening, closing = (re.sub(r"(?:\n|^)\s*", "", text) for text in (opening, closing))
            yield from (TextEdit(start, start, opening), TextEdit(end, end, closing))
            return
        line = "\n" + indent_at(self.source, start)
        yield TextEdit(start, start, opening.replace("\n", line) + line + self.unit)
        kept = [range(e.inner_start, e.end) for e in self.document.tagged(*_VERBATIM)]
        for found in re.compile(r"\n(?=.*\S)").finditer(self.source, start, end):
            if not any(found.end() in span for span in kept):
                yield TextEdit(found.end(), found.end(), self.unit)
        yield TextEdit(end, end, line + closing.replace("\n", line))

    def unwrap(self, element: Element) -> Iterator[TextEdit]:
        opening = self.cut(element.start, element.inner_start)
        closing = self.cut(element.inner_end, element.end)
        yield from (opening, closing)
        is_block = opening.end > element.inner_start and closing.start < element.inner_end
        if is_block and not any(e.tag in _VERBATIM for e in element.descendants()):
            inner = re.compile(f"^{self.unit}", re.MULTILINE)
            found = inner.finditer(self.source, opening.end, closing.start)
            yield from (TextEdit(*indent.span(), "") for indent in found)

    def _gap(self, element: Element) -> str:
        beside = (
            self.source[element.start - 1 : element.start]
            + self.source[element.end : element.end + 1]
        )
        return " " * ((" " in beside and not self.opens_line(element.start)) or beside[-1:] == " ")

    def _step_in(self, element: Element) -> str:
        if not element.parent or not element.parent.tag or not self.opens_line(element.start):
            return ""
        outer = indent_at(self.source, element.parent.start)
        return indent_at(self.source, element.start)[len(outer) :]


def _name_end(element: Element) -> int:
    return element.start + 1 + len(element.tag)
