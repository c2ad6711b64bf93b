"""Repairs the first tag that is unclosed, misnested or astray, guided by indentation."""

import re
from collections.abc import Iterator, Mapping

from rapidfuzz.distance import OSA

from owned_tier.compose.html.actions import Rewriter
from owned_tier.fix.findings import Finding
from owned_tier.fix.html.schema import HtmlRule
from owned_tier.knowledge import reference
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.html import ENDED_BY, RAW_TEXT, VOID, Element, EndTag
from owned_tier.syntax.html_validity import content_model

Repair = tuple[str, str, list[TextEdit]]
"""The rule, the tag, and the edits."""
_LINE = re.compile(r"\n([ \t]*)(?=\S)")


def unbalanced(page: Rewriter, rules: Mapping[str, HtmlRule]) -> Iterator[Finding]:
    for name, tag, edits in _repairs(page):
        rule = rules[name]
        yield rule.finding(edits[0].start, edits[0].end, edits, rule.reason.replace("TAG", tag))
        return


def _repairs(page: Rewriter) -> Iterator[Repair]:
    document = page.document
    unended = [e for e in document.elements if not (e.has_end_tag or e.is_empty_tag)]
    unclosed = [e for e in unended if e.tag not in ENDED_BY]
    for element in unclosed:
        if element.self_closed:
            yield (
                "self-closed",
                element.tag,
                [page.editor.close_start_tag(element, f"</{element.tag}>")],
            )
    for stray in document.strays:
        yield from _paired(stray, unended, page)
    for element in unended:
        yield from _slash_missing(element, page)
    for element in sorted(unclosed, key=lambda e: (e.end, -e.start)):
        yield "unclosed", element.tag, [_closing(_truly_unclosed(element, page), page)]
    for stray in document.strays:
        yield _astray(stray, page)


def _paired(stray: EndTag, unended: list[Element], page: Rewriter) -> Iterator[Repair]:
    """An end tag that closes nothing often belongs to an element that nothing closes."""
    source = page.document.source
    if stray.tag in VOID:
        text = f"<{stray.tag}>" if stray.tag in ("br", "hr") else ""
        yield "void-end-tag", stray.tag, [TextEdit(stray.start, stray.end, text)]
    for element in reversed([e for e in unended if e.start < stray.start]):
        parent = element.parent
        if (
            element.tag == stray.tag
            and parent
            and parent.has_end_tag
            and element.tag not in ENDED_BY
        ):
            if not source[parent.end : stray.start].strip():
                swap = TextEdit(parent.inner_end, parent.end, f"</{stray.tag}>")
                yield (
                    "misnested",
                    stray.tag,
                    [swap, TextEdit(stray.start, stray.end, f"</{parent.tag}>")],
                )
        elif element.end >= stray.end and _is_meant_for(stray, element, page):
            known = reference.names("html_tag")
            if element.tag in known or stray.tag not in known:
                yield (
                    "wrong-end-tag",
                    element.tag,
                    [TextEdit(stray.start, stray.end, f"</{element.tag}>")],
                )
            else:
                name = TextEdit(element.start + 1, element.start + 1 + len(element.tag), stray.tag)
                yield "wrong-end-tag", stray.tag, [name]


def _lines_up(at: int, element: Element, page: Rewriter) -> bool:
    """Whether a tag here is on the element's own line, or indented as the element is."""
    source = page.document.source
    if "\n" not in source[element.start : at]:
        return True
    return page.editor.opens_line(at) and indent_at(source, at) == indent_at(source, element.start)


def _is_meant_for(stray: EndTag, element: Element, page: Rewriter) -> bool:
    return _lines_up(stray.start, element, page) or OSA.distance(stray.tag, element.tag) == 1


def _slash_missing(element: Element, page: Rewriter) -> Iterator[Repair]:
    """`<b>text<b>`: a second tag, bare and with nothing after it, was meant to close the first."""
    source, tag = page.document.source, element.tag
    twin = re.compile(f"<{tag}/?>", re.IGNORECASE).search(source, element.inner_start)
    if not twin or source[element.end : twin.start()].strip():
        return
    read = next((e for e in page.document.elements if e.start == twin.start()), None)
    if read and read.has_end_tag and _lines_up(read.inner_end, read, page):
        return
    rest = source[twin.end() :].partition("\n")[0].strip()
    if "\n" in source[element.start : twin.start()]:
        following = _LINE.search(source, twin.end())
        opens_block = following and len(following[1]) > len(indent_at(source, twin.start()))
        ends = _lines_up(twin.start(), element, page) and not rest and not opens_block
    else:
        is_inline = tag not in ENDED_BY and tag not in content_model()["blocks"]
        ends = not rest or rest.startswith("<") or is_inline
    if ends:
        yield "slash-missing", tag, [TextEdit(*twin.span(), f"</{tag}>")]


def _truly_unclosed(element: Element, page: Rewriter) -> Element:
    """Of nested twins, the parser blames the outer; the one whose end tag is out of line is it."""
    source = page.document.source
    for inner in reversed([e for e in element.descendants() if e.tag == element.tag]):
        is_aligned = page.editor.opens_line(inner.start) and page.editor.opens_line(inner.inner_end)
        if is_aligned and len(indent_at(source, inner.inner_end)) < len(
            indent_at(source, inner.start)
        ):
            return inner
    return element


def _closing(element: Element, page: Rewriter) -> TextEdit:
    source, end_tag = page.document.source, f"</{element.tag}>"
    indent = indent_at(source, element.start)
    line = source[element.inner_start : element.inner_end].partition("\n")[0]
    lines = list(_LINE.finditer(source, element.inner_start, element.inner_end))
    is_block = element.tag not in content_model()["text_level_parents"] + ("a", *RAW_TEXT)
    is_flat = bool(lines) and len(lines[0][1]) == len(indent) and not line.strip()
    is_flat = is_flat and (is_block or element.tag in ("script", "style"))
    at = element.inner_end
    if element.tag == "script" and element.get("src"):
        at = element.inner_start
    elif element.tag in RAW_TEXT and (
        markup := re.compile(r"^\s*</?[a-z]|</", re.M).search(source, element.inner_start)
    ):
        at = markup.start()
    elif not is_flat:
        at = next((found.start() for found in lines if len(found[1]) <= len(indent)), at)
    # Nothing holds its own kind, a link or button, or what its parent alone may hold.
    for child in element.children:
        is_twin = child.tag == element.tag and (not is_block or is_flat)
        needs = content_model()["only_parents"].get(child.tag, [element.tag])
        allowed = content_model()["only_children"].get(element.tag, [child.tag])
        if is_twin or element.tag not in needs or child.tag not in allowed:
            at = min(at, child.start)
        elif child.start < at < child.end and child.has_end_tag:
            at = child.end
    at = max(element.inner_start, len(source[:at].rstrip()))
    own_line = not line.strip() and "\n" in source[element.inner_start : at]
    return TextEdit(at, at, f"\n{indent}{end_tag}" if own_line else end_tag)


def _astray(stray: EndTag, page: Rewriter) -> Repair:
    source, editor = page.document.source, page.editor
    start = source.rfind("\n", 0, stray.start) + 1
    before = source[start : stray.start]
    if (
        before.strip()
        and not before.lstrip().startswith(("</", f"<{stray.tag}"))
        and not before.rstrip().endswith(">")
    ):
        at = start + len(before) - len(before.lstrip())
        if "<" not in before or stray.tag in ("p", "li"):
            return "start-tag-missing", stray.tag, [TextEdit(at, at, f"<{stray.tag}>")]
    for element in page.document.tagged(stray.tag):
        if (
            element.has_end_tag
            and element.end <= stray.start
            and editor.opens_line(element.inner_end)
            and editor.opens_line(element.start)
        ) and len(indent_at(source, element.inner_end)) > len(indent_at(source, element.start)):
            return "stray-end-tag", stray.tag, [editor.cut(element.inner_end, element.end)]
    orphans = [
        e
        for e in page.document.elements
        if e.end <= stray.start
        and e.parent
        and stray.tag in content_model()["only_parents"].get(e.tag, ())
        and e.parent.tag not in content_model()["only_parents"][e.tag]
    ]
    if orphans:
        at = source.rfind("\n", 0, orphans[0].start) + 1
        opening = f"{indent_at(source, stray.start)}<{stray.tag}>\n"
        return "start-tag-missing", stray.tag, [TextEdit(at, at, opening)]
    return "stray-end-tag", stray.tag, [editor.cut(stray.start, stray.end)]
