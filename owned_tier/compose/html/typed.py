"""Markup that the asker typed among the words: a tag, `name=value`, an address with a query."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.compose.html.templates import Item, Value
from owned_tier.english import Reading
from owned_tier.syntax.html import parse_html

_ATTRIBUTE = re.compile(r"""(?<![\w?&-])([a-z][\w-]*)=(?:"([^"]*)"|'([^']*)'|([\w-]+))""")
_OF_HIDDEN_FIELD = frozenset(["name", "value", "id", "type", "class", "form"])
_QUERIES = ("q", "s", "query", "term", "search", "keyword", "keywords")
_QUERY = re.compile(r"""((?:/|https?:)[^\s?"']*)\?((?:&?\w+=(?:\.{3}|<\w+>|[\w+%…-])*)+)""")


@dataclass(frozen=True)
class Typed:
    name: str
    """The tag, or the id of the trait that it amounts to."""
    span: range
    values: dict[str, Value]


def typed_tags(reading: Reading) -> Iterator[Typed]:
    for at, token in enumerate(reading.tokens):
        for element in parse_html(token.text).elements if "element" in token.types else ():
            values: dict[str, Value] = {
                a.name: True if a.value is None else a.value for a in element.attributes
            }
            yield Typed(element.tag, range(at, at + 1), values)


def typed_traits(reading: Reading) -> Iterator[Typed]:
    for found in _ATTRIBUTE.finditer(reading.text):
        if len(span := _span(reading, found)) > 2:
            name, value = found[1], found[found.lastindex or 0]
            senses = [
                Typed("attribute", span, {name: value}),
                Typed("hidden-pair", span, {"name": name, "value": value}),
            ]
            # A hidden field has few attributes, so "lang=en" is what it sends.
            yield from senses if name in _OF_HIDDEN_FIELD else reversed(senses)
    for found in _QUERY.finditer(reading.text):
        if span := _span(reading, found):
            yield Typed("href", span, {"href": found[0]})
            # A form asks for one parameter, and sends the rest as they stand.
            pairs = dict(pair.split("=", 1) for pair in found[2].strip("&").split("&"))
            asked = [k for k, v in pairs.items() if k in _QUERIES or not v[:1].isalnum()]
            if len(asked := asked or list(pairs)) > 1:
                continue
            name, rest = asked[0], [pair for pair in pairs.items() if pair[0] != asked[0]]
            fixed = {"fixed": tuple(Item(k, detail=v) for k, v in rest)} if rest else {}
            yield Typed("search-name", span, {"action": found[1], "field_name": name, **fixed})


def _span(reading: Reading, found: re.Match[str]) -> range:
    inside = [
        at
        for at, token in enumerate(reading.tokens)
        if found.start() <= token.start and token.end <= found.end()
    ]
    return range(inside[0], inside[-1] + 1) if inside else range(0)
