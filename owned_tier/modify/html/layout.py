"""Changes how markup is written, and not what it says: indentation, letter case and quotes."""

import re
from collections.abc import Iterator

from owned_tier.compose.html.markup import write_attribute
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import Document, Element
from owned_tier.syntax.html_validity import content_model

_BROKEN = frozenset(
    "html head body title meta link script style select optgroup option thead tbody tfoot tr td th "
    "caption li dt dd legend summary figcaption source track".split()
)
"""With the blocks, the elements around which white space shows nothing."""
_VERBATIM = ("pre", "textarea", "script", "style")


def indented(document: Document, unit: str) -> Iterator[TextEdit]:
    """Puts each block on a line of its own. Runs of text and inline elements are left alone."""
    yield from _inside(document.root, document.source, unit, -1)


def _inside(element: Element, source: str, unit: str, depth: int) -> Iterator[TextEdit]:
    children = element.children
    is_root = element.parent is None
    starts = [0 if is_root else element.inner_start, *(child.end for child in children)]
    ends = [*(child.start for child in children), len(source) if is_root else element.inner_end]
    gaps = list(zip(starts, ends, strict=True))
    has_words = any(re.sub(r"<![^>]*>", "", source[start:end]).strip() for start, end in gaps)
    is_apart = all(map(_is_block, children)) or (
        len(children) > 1 and all(a < b for a, b in gaps[1:-1])
    )
    if element.tag in _VERBATIM or has_words or not children:
        return
    if not is_apart and not any(map(_is_block, children)):
        return
    for index, (start, end) in enumerate(gaps):
        is_last = index == len(children)
        beside = children[max(index - 1, 0) : index + 1]
        is_tight = start == end and 0 < index < len(children) and not any(map(_is_block, beside))
        if not is_tight and not (is_root and index in (0, len(children))):
            start += len(source[start:end].rstrip())
            yield TextEdit(start, end, "\n" + unit * (depth + (not is_last)))
    for child in children:
        yield from _inside(child, source, unit, depth + 1)


def _is_block(element: Element) -> bool:
    return element.tag in content_model()["blocks"] or element.tag in _BROKEN


def normalised(document: Document, *, case: bool, quotes: bool) -> Iterator[TextEdit]:
    for element in (element for element in document.elements if not element.is_foreign):
        names = [(element.start + 1, element.tag)]
        names += [(element.inner_end + 2, element.tag)] * element.has_end_tag
        for attribute in element.attributes:
            if quotes and attribute.value is not None and attribute.quote != '"':
                value = write_attribute("", attribute.value)
                yield TextEdit(attribute.start + len(attribute.name), attribute.end, value)
            names.append((attribute.start, attribute.name))
        yield from (TextEdit(at, at + len(name), name) for at, name in names if case)
