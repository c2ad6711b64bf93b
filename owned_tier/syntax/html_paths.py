"""XPath over a parsed HTML document, so that rules about markup can be data.

Beside XPath 1.0 there are `matches(text, regex)`, `replace(text, regex, with)`, `lower(text)`,
`slug(text)`, `query(text)`, `sentence(name)`, `iso-date(text)`, `rank(node)`,
`described(field)`, `beside(label)`, `first(text, regex)` for its first group,
`written-date(text)`, `slugs(lines)`, `total(cells)`,
`sorted(rows, column, direction, place)`, `among(text, 'a b c')`, `choose(test, a, b)` and
`items(lines)`, which gives a node for each line. Regexes ignore letter case. `$at` is where the
search began, and a variable that is not given is empty.
"""

import calendar
import functools
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from lxml import etree

from owned_tier.syntax.html import Document, Element, Text

_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_VARIABLE = re.compile(r"\$([a-z_]+)")
_XML_NAME = re.compile(r"[a-z_][a-z\d_.-]*")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.lower().replace("'", "")).strip("-")


def _string(value: Any) -> str:
    if isinstance(value, list):
        value = value[0] if value else ""
    if isinstance(value, float):
        return f"{value:.12g}"
    return "".join(map(str, value.itertext())) if etree.iselement(value) else str(value)


def _on_strings(function: Callable[..., object]) -> Callable[..., object]:
    return lambda _context, *values: function(*map(_string, values))


def _iso_date(text: str, report: str = "") -> str:
    """Empty unless the day and the month can be told apart, or the report names the month."""
    if not (found := re.fullmatch(r"(\d+)[-/.](\d+)[-/.](\d+)", text)):
        return ""
    year, month, day = map(int, found.groups())
    named = [n for n in {year, month} if 0 < n <= 12 and _MONTHS[n - 1] in report.lower().split()]
    if day > 999 and len(named) == 1:
        year, month, day = day, named[0], year + month - named[0]
    elif day > 999 and (year == month or max(year, month) > 12):
        year, month, day = day, min(year, month), max(year, month)
    return f"{year}-{month:02}-{day:02}" if year > 999 and month <= 12 else ""


def _written_date(text: str) -> str:
    found = re.search(r"\d{1,2} ([a-z]+) \d{4}|([a-z]+) \d{1,2}, \d{4}", text.lower())
    if not found or (month := found[1] or found[2]) not in _MONTHS:
        return ""
    day, year = re.findall(r"\d+", found[0])
    return f"{year}-{_MONTHS.index(month) + 1:02}-{int(day):02}"


def _rank(_context: object, nodes: list[Any]) -> int:
    """How many siblings come before it in the alphabet. A prompt with no value is not one."""
    siblings = [node for node in nodes[0].getparent() if node.get("value") != ""]
    return sorted(siblings, key=lambda node: _string(node).strip().lower()).index(nodes[0])


def total(figures: list[str]) -> str:
    """The sum of prices or counts, written as they are."""
    found = re.findall(r"([£$€]?)(\d+(?:\.\d+)?)", " ".join(figures).replace(",", ""))
    amount = sum(float(number) for _, number in found)
    return (
        f"{found[0][0]}{amount:.{2 * any('.' in number for _, number in found)}f}" if found else ""
    )


def _sorted(_context: object, rows: list[Any], column: float, direction: str, at: float) -> Any:
    """The row that belongs at this place. Figures go by their size."""
    cells = [_string(row[int(column) : int(column) + 1]).strip().lower() for row in rows]
    figures = [re.fullmatch(r"[£$€]?(-?\d[\d,]*(?:\.\d+)?) ?[%a-z]{0,3}", cell) for cell in cells]
    keys: list[Any] = cells
    if all(figures):
        keys = [float(figure[1].replace(",", "")) for figure in figures if figure]
    order = sorted(range(len(rows)), key=keys.__getitem__, reverse=direction == "descending")
    return [rows[order[int(at)]]]


def _described(_context: object, nodes: list[Any]) -> str:
    """All that says what a field is for: its name, id, placeholder and label."""
    field = nodes[0]
    labels = field.xpath("ancestor::label | //label[@for = $id]", id=field.get("id", " "))
    names = [field.get(name, "") for name in ("name", "id", "placeholder", "aria-label")]
    return slug(" ".join([*names, *map(_string, labels)])).replace("-", " ")


def _beside(_context: object, labels: list[Any]) -> list[Any]:
    """The field that a label stands by: the next one, or the box before it if boxes come first."""
    boxes = "preceding-sibling::*[1][@type = 'checkbox' or @type = 'radio']"
    if labels[0].getparent()[0].tag != "label" and (box := labels[0].xpath(boxes)):
        return list(box)
    after = labels[0].xpath("following-sibling::*[not(self::br)][1]")
    return [node for node in after if node.tag in ("input", "select", "textarea")]


def _first(text: str, regex: str) -> str:
    found = re.search(regex, text, re.I)
    return found[1] if found else ""


def _items(_context: object, lines: Any) -> list[Any]:
    texts = lines if isinstance(lines, list) else lines.split("\n")
    nodes = [(etree.Element("item"), text) for text in texts if text.strip()]
    for node, text in nodes:
        node.text = text
    return [node for node, _ in nodes]


_FUNCTIONS: dict[Any, Any] = {
    (None, "iso-date"): _on_strings(_iso_date),
    (None, "written-date"): _on_strings(_written_date),
    (None, "rank"): _rank,
    (None, "sorted"): _sorted,
    (None, "total"): lambda _context, cells: total(list(map(_string, cells))),
    (None, "slugs"): _on_strings(lambda lines: " ".join(map(slug, lines.split("\n")))),
    (None, "described"): _described,
    (None, "beside"): _beside,
    (None, "first"): _on_strings(_first),
    (None, "items"): _items,
    (None, "sentence"): _on_strings(lambda name: slug(name).replace("-", " ").capitalize()),
    (None, "matches"): _on_strings(lambda text, regex: bool(re.search(regex, text, re.I))),
    (None, "replace"): _on_strings(lambda text, regex, new: re.sub(regex, new, text, flags=re.I)),
    (None, "query"): _on_strings(quote),
    (None, "lower"): _on_strings(str.lower),
    (None, "slug"): _on_strings(slug),
    (None, "among"): _on_strings(lambda text, words: text in words.split()),
    (None, "choose"): lambda _context, test, one, other: _string(one if test else other),
}


@functools.cache
def _compiled(path: str) -> Any:
    return etree.XPath(path, extensions=_FUNCTIONS, smart_strings=False)


class Paths:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._nodes: dict[Element, Any] = {}
        self._elements: dict[Any, Element] = {}
        self._mirror(document.root, etree.Element("document"))

    def select(self, path: str, at: Element | None = None, **values: Any) -> list[Element]:
        found = self._evaluate(path, at, values)
        return [self._element(node) for node in found if etree.iselement(node)]

    def string(self, path: str, at: Element | None = None, **values: Any) -> str:
        return _string(self._evaluate(path, at, values))

    def holds(self, path: str, at: Element | None = None, **values: Any) -> bool:
        return bool(self._evaluate(f"boolean({path})", at, values))

    def _element(self, node: Any) -> Element:
        if node not in self._elements:
            element = Element(node.tag)
            self._nodes[element], self._elements[node] = node, element
        return self._elements[node]

    def _evaluate(self, path: str, at: Element | None, values: dict[str, Any]) -> Any:
        start = at or self.document.root
        given = dict.fromkeys(_VARIABLE.findall(path), "") | {"this": start, "at": start} | values
        bound = {
            name: [self._nodes[value]] if isinstance(value, Element) else _NOT_XML.sub("", value)
            for name, value in given.items()
        }
        return _compiled(path)(self._nodes[start], **bound)

    def _mirror(self, element: Element, node: Any) -> None:
        self._nodes[element], self._elements[node] = node, element
        for attribute in reversed(element.attributes):
            if _XML_NAME.fullmatch(attribute.name):
                node.set(attribute.name, _NOT_XML.sub("", attribute.value or ""))
        for child in element.content:
            if not isinstance(child, Text):
                name = child.tag if _XML_NAME.fullmatch(child.tag) else "unnamed"
                self._mirror(child, etree.SubElement(node, name))
            elif len(node):
                node[-1].tail = (node[-1].tail or "") + _NOT_XML.sub("", child.value)
            else:
                node.text = (node.text or "") + _NOT_XML.sub("", child.value)
