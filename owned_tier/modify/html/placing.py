"""Where new or moved markup goes, so that a field keeps its label and a list its items."""

from collections.abc import Iterator, Sequence

from owned_tier.compose.html.actions import Rewriter
from owned_tier.compose.html.editing import Where
from owned_tier.compose.html.markup import Node, write
from owned_tier.compose.html.templates import Undeliverable
from owned_tier.modify.html.targets import CONTROLS, label_of
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import Document, Element, parse_html
from owned_tier.syntax.html_validity import content_model

_ROWS = ("div", "p", "li", "label", "span")
_SUBMITS = ".//button[not(@type='button')] | .//input[@type='submit']"


def unit_of(element: Element, document: Document) -> list[Element]:
    """The element with what belongs to it: its label, and wrappers that hold nothing else."""
    members = [element]
    if element.tag in CONTROLS and (label := label_of(element, document)):
        members = [label] if label in element.ancestors() else [element, label]
    members.sort(key=lambda member: member.start)
    while (parent := members[0].parent) and parent.tag in _ROWS and parent.children == members:
        has_words = any(not isinstance(n, Element) and n.value.strip() for n in parent.content)
        is_row = parent.tag == "li" or (
            element.tag in CONTROLS
            and parent.parent
            and (parent.parent.tag or len(parent.parent.children) > 1)
        )
        if has_words or not is_row:
            break
        members = [parent]
    return members


def usual_place(markup: str, page: Rewriter, within: Element | None) -> tuple[Where, Element]:
    """Fields go before the button that submits them, links after links, head tags in the head."""
    tags = [element.tag for element in parse_html(markup).elements]
    scope = within or page.document.root
    tops = page.document.root.children
    if any(tag in CONTROLS for tag in tags):
        forms = [scope] if within else page.document.tagged("form") or [scope]
        fields = [e for e in forms[0].descendants() if e.tag in CONTROLS]
        buttons = page.paths.select(_SUBMITS, forms[0])
        if len(forms) == 1 and (last := [e for e in fields if e not in buttons][-1:]):
            outer = [a for a in last[0].ancestors() if a.tag == "fieldset" and a is not scope]
            return "after", (outer or last)[0]
        if len(forms) == 1 and buttons:
            return "before", buttons[0]
    alike = [e for e in scope.descendants() if e.tag == tags[0]]
    if (
        alike
        and tags[0] in ("a", "button", "li", "option", "tr")
        and (within or _are_one_run(alike, page))
    ):
        return "after", alike[-1]
    if not within and tags[0] in content_model()["only_children"]["head"]:
        within = next(iter(page.document.tagged("head")), None)
    within = within or next(iter(page.document.tagged("body")), None)
    if within or (len(tops) == 1 and tops[0].children):
        return "append", within or tops[0]
    return "after", tops[-1]


def _are_one_run(elements: Sequence[Element], page: Rewriter) -> bool:
    return len({unit_of(element, page.document)[0].parent for element in elements}) == 1


def placed(markup: str, where: Where, anchor: Element, page: Rewriter, *, new: bool) -> TextEdit:
    elements = parse_html(markup).elements
    tag = elements[0].tag
    parents = content_model()["only_parents"].get(tag, ())
    if where in ("prepend", "append"):
        # A row goes into the table's body, and a link into the nav's list.
        inner = [e for e in anchor.descendants() if e.tag == tag and (parents or tag == "a")]
        inner = [e for e in inner if not e.parent or e.parent.tag not in ("thead", "tfoot")]
        inner = [e for e in inner if e.parent is anchor] or inner
        if not inner or (tag == "a" and anchor.tag not in ("nav", "ul", "ol")):
            return page.editor.insert(markup, where, anchor)
        where, anchor = ("before", inner[0]) if where == "prepend" else ("after", inner[-1])
    if parents:
        anchor = next((e for e in (anchor, *anchor.ancestors()) if e.tag == tag), anchor)
    unit = unit_of(anchor, page.document)
    if new:
        markup = _dressed(markup, elements, anchor, unit, page)
    return page.editor.insert(markup, where, unit[0 if where == "before" else -1])


def _dressed(
    markup: str, elements: list[Element], anchor: Element, unit: list[Element], page: Rewriter
) -> str:
    """New markup takes its neighbour's wrapper, and the class that all its like share."""
    for element in reversed(elements):
        peers = [
            peer
            for peer in page.document.tagged(element.tag)
            if peer.get("type") not in ("submit", "checkbox", "radio")
        ]
        shared = [
            name
            for name in (peers[0].classes if len(peers) > 1 else ())
            if all(name in p.classes for p in peers)
        ]
        if shared and not element.classes and (element.tag == anchor.tag or element.tag == "label"):
            at = element.attributes[-1].end if element.attributes else element.inner_start - 1
            markup = f'{markup[:at]} class="{" ".join(shared)}"{markup[at:]}'
    row = unit[0]
    is_field = anchor.tag in CONTROLS and any(element.tag in CONTROLS for element in elements)
    if (
        (row is anchor and row.tag != "li")
        or row.tag in ("label", elements[0].tag)
        or not (is_field or row.tag == "li")
    ):
        return markup
    opening = write([Node(row.tag, {"class": " ".join(row.classes)} if row.classes else {})])
    opening = opening.removesuffix(f"</{row.tag}>")
    if "\n" in page.editor.source[row.start : row.end]:
        markup = f"\n{markup}".replace("\n", f"\n{page.editor.unit}") + "\n"
    else:
        markup = markup.replace("\n", " ")
    return f"{opening}{markup}</{row.tag}>"


def wrapped(node: Node, elements: Sequence[Element], page: Rewriter) -> Iterator[TextEdit]:
    """Neighbours go into one wrapper; others, and all that a link or emphasis wraps, one each."""
    heads = [
        c for c in node.content if isinstance(c, Node) and c.tag in ("legend", "summary", "h2")
    ]
    opening = write([Node(node.tag, node.attributes)]).removesuffix(f"</{node.tag}>")
    opening += "".join(f"\n{page.editor.unit}{write([head])}" for head in heads)
    inline = node.tag not in content_model()["blocks"]
    units = [[e] if inline else unit_of(e, page.document) for e in elements]
    members = sorted({member for unit in units for member in unit}, key=lambda e: e.start)
    siblings = members[0].parent.children if members[0].parent else []
    run = siblings[siblings.index(members[0]) :][: len(members)]
    if run != members and "id" in node.attributes:
        raise Undeliverable("those elements are not next to one another")
    for group in [members] if run == members and not inline else units:
        yield from page.editor.wrap(group, opening, f"</{node.tag}>", inline=inline)
