"""HTML as it was typed: elements and attributes with their ranges of text.

A browser's parser repairs what it reads and forgets where things stood, so it can neither show a
fault nor edit one. This one closes only what HTML lets an author leave open, and records the rest.
`html_validity.faults` judges a document; `html_paths.Paths` searches one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape

VOID = frozenset(
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source"]
) | {"track", "wbr"}
RAW_TEXT = frozenset(["script", "style", "textarea", "title"])
FOREIGN = frozenset(["svg", "math"])
_PARAGRAPH_ENDERS = (
    "address article aside blockquote details dialog div dl fieldset figcaption figure footer form "
    "h1 h2 h3 h4 h5 h6 header hgroup hr main menu nav ol p pre search section table ul li dt dd "
    "td th tr"
)
_ROW_ENDERS = "tr tbody tfoot"
# Each element whose end tag is optional, with the start tags that end it.
ENDED_BY = {
    tag: frozenset(enders.split())
    for tag, enders in {
        "p": _PARAGRAPH_ENDERS,
        "li": "li",
        "dt": "dt dd",
        "dd": "dt dd",
        "rt": "rt rp",
        "rp": "rt rp",
        "option": "option optgroup",
        "optgroup": "optgroup",
        "td": f"td th {_ROW_ENDERS}",
        "th": f"td th {_ROW_ENDERS}",
        "tr": _ROW_ENDERS,
        "thead": "tbody tfoot",
        "tbody": "tbody tfoot",
        "tfoot": "",
        "colgroup": f"colgroup thead {_ROW_ENDERS}",
        "head": "body",
        "body": "",
        "html": "",
    }.items()
}
_MARKUP = re.compile(
    r"<!--[\s\S]*?(?:-->|\Z)|<[!?][^>]*>|</(?P<end>[a-zA-Z][^\s<>/]*)[^<>]*>"
    r"|<(?P<start>[a-zA-Z][^\s<>/]*)"
)
_ATTRIBUTE = re.compile(
    r"""[\s/]*(?P<name>[^\s/>][^\s/>=]*)
    (?:\s*=\s*(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<bare>[^\s>]*)))?""",
    re.VERBOSE,
)
_TAG_END = re.compile(r"[\s/]*(?:>|\Z)")
_DEEPEST = 200


@dataclass(frozen=True)
class Attribute:
    name: str
    """In lower case."""
    value: str | None
    """With character references decoded. None if there is no `=`."""
    start: int
    end: int
    value_start: int
    value_end: int
    """The value's range leaves out its quotes."""
    quote: str


@dataclass(eq=False)
class Text:
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class EndTag:
    tag: str
    start: int
    end: int


@dataclass(eq=False)
class Element:
    """`start` to `end` is the whole of it; `inner_start` to `inner_end` lies between its tags."""

    tag: str
    start: int = 0
    inner_start: int = 0
    inner_end: int = 0
    end: int = 0
    attributes: list[Attribute] = field(default_factory=list)
    content: list["Element | Text"] = field(default_factory=list, repr=False)
    parent: "Element | None" = field(default=None, repr=False)
    self_closed: bool = False

    @property
    def has_end_tag(self) -> bool:
        return self.end > self.inner_end

    @property
    def is_foreign(self) -> bool:
        """Whether it is SVG or MathML, where HTML's rules do not hold."""
        return any(element.tag in FOREIGN for element in (self, *self.ancestors()))

    @property
    def is_empty_tag(self) -> bool:
        return self.tag in VOID or (self.self_closed and self.is_foreign)

    @property
    def children(self) -> list["Element"]:
        return [node for node in self.content if isinstance(node, Element)]

    @property
    def classes(self) -> list[str]:
        return (self.get("class") or "").split()

    @property
    def text(self) -> str:
        """All the text inside, with its white space collapsed."""
        return " ".join("".join(node.value for node in self.texts()).split())

    def attribute(self, name: str) -> Attribute | None:
        return next((found for found in self.attributes if found.name == name), None)

    def get(self, name: str) -> str | None:
        """The attribute's value: empty if it has none, None if it is absent."""
        found = self.attribute(name)
        return (found.value or "") if found else None

    def texts(self) -> Iterator[Text]:
        for node in self.content:
            yield from [node] if isinstance(node, Text) else node.texts()

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def ancestors(self) -> Iterator["Element"]:
        """Nearest first, without the document's root."""
        element = self.parent
        while element and element.parent:
            yield element
            element = element.parent


@dataclass(frozen=True, eq=False)
class Document:
    source: str
    root: Element
    """Has no tag, and holds the top-level nodes."""
    elements: list[Element]
    strays: list[EndTag]
    """End tags that close nothing."""

    def by_id(self, name: str) -> Element | None:
        return next((element for element in self.elements if element.get("id") == name), None)

    def tagged(self, *tags: str) -> list[Element]:
        return [element for element in self.elements if element.tag in tags]


def parse_html(source: str) -> Document:
    document = Document(source, Element("", inner_end=len(source), end=len(source)), [], [])
    stack, position = [document.root], 0
    while markup := _MARKUP.search(source, position):
        _add_text(stack[-1], source, position, markup.start())
        position = markup.end()
        if markup["start"]:
            position = _open(document, stack, _start_tag(source, markup))
        elif markup["end"]:
            tag = markup["end"].lower()
            if any(element.tag == tag for element in stack):
                while (element := stack.pop()).tag != tag:
                    _end_unclosed(element, source, markup.start())
                element.inner_end, element.end = markup.span()
            else:
                document.strays.append(EndTag(tag, *markup.span()))
    _add_text(stack[-1], source, position, len(source))
    for element in stack[1:]:
        _end_unclosed(element, source, len(source))
    return document


def _start_tag(source: str, markup: re.Match[str]) -> Element:
    element, position = Element(markup["start"].lower(), markup.start()), markup.end()
    while not (ending := _TAG_END.match(source, position)):
        found = _ATTRIBUTE.match(source, position)
        assert found  # Whatever does not end a tag starts a name.
        kind = found.lastgroup or "name"
        value = None if kind == "name" else unescape(found[kind])
        position = found.end()
        span = (position, position) if value is None else found.span(kind)
        quote = {"double": '"', "single": "'"}.get(kind, "")
        name = found["name"].lower()
        element.attributes.append(
            Attribute(name, value, found.start("name"), position, *span, quote)
        )
    element.self_closed = ending[0].endswith("/>")
    element.inner_start = element.inner_end = element.end = ending.end()
    return element


def _open(document: Document, stack: list[Element], element: Element) -> int:
    source = document.source
    while element.tag in ENDED_BY.get(stack[-1].tag, ()) or _ends_parent(stack, element.tag):
        _end_unclosed(stack.pop(), source, element.start)
    element.parent = stack[-1]
    stack[-1].content.append(element)
    document.elements.append(element)
    if element.is_empty_tag or len(stack) > _DEEPEST:
        return element.end
    stack.append(element)
    if element.tag not in RAW_TEXT:
        return element.end
    closer = re.compile(rf"</{element.tag}\b", re.IGNORECASE).search(source, element.end)
    end = closer.start() if closer else len(source)
    _add_text(element, source, element.end, end)
    return end


def _ends_parent(stack: list[Element], tag: str) -> bool:
    return stack[-1].tag in ENDED_BY and len(stack) > 2 and tag in ENDED_BY.get(stack[-2].tag, ())


def _add_text(parent: Element, source: str, start: int, end: int) -> None:
    if end > start:
        typed = source[start:end]
        is_code = parent.tag in ("script", "style")
        parent.content.append(Text(typed if is_code else unescape(typed), start, end))


def _end_unclosed(element: Element, source: str, at: int) -> None:
    while at > element.inner_start and source[at - 1].isspace():
        at -= 1
    element.inner_end = element.end = at
