"""Fills the templates of rules/html/. docs/html.md gives their syntax."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from owned_tier.compose.html.filters import FILTERS, JOINERS, SPLITTERS
from owned_tier.compose.html.markup import Node
from owned_tier.syntax.html import Element, Text, parse_html


@dataclass(frozen=True)
class Item:
    """One member of a list that the asker gave."""

    text: str
    href: str = ""
    detail: str = ""
    chosen: bool = False
    sub: tuple["Item", ...] = ()
    off: bool = False
    """It is shown, and cannot be chosen."""


Value: TypeAlias = "str | bool | tuple[Item, ...] | None"
Lookup: TypeAlias = Callable[[str], Value]
_PLACE = re.compile(r"\$([a-z_]+)|\$\{([^{}]*)\}")
_NAME = re.compile(r"'[^']*'|\|\w+|\b(?:and|or)\b|([a-z_]+)")
_DIRECTIVES = ("if", "unless", "each", "main", "tag")
_CASED = {"viewbox": "viewBox"}


class Undeliverable(ValueError):
    """The markup cannot be made to say what the words do."""

    def __init__(self, reason: str, *names: str) -> None:
        """`names` are the values or parts at fault."""
        super().__init__(reason)
        self.names = names


def names_in(template: str) -> set[str]:
    expressions = [a or b for a, b in _PLACE.findall(template)]
    expressions += re.findall(r' (?:if|unless|each)="([^"]*)"', template)
    return {name for expression in expressions for name in _NAME.findall(expression) if name}


def fill(template: str | bool | None, lookup: Lookup) -> Value:
    """None if the template names something that has no value."""
    if not isinstance(template, str):
        return template
    if whole := _PLACE.fullmatch(template):
        return _evaluate(whole[1] or whole[2], lookup)
    values = [_evaluate(a or b, lookup) for a, b in _PLACE.findall(template)]
    if None in values:
        return None
    texts = map(as_text, values)
    return _PLACE.sub(lambda _: next(texts), template)


def as_text(value: Value) -> str:
    if isinstance(value, tuple):
        return ",".join(item.text for item in value)
    return value if isinstance(value, str) else ""


def _evaluate(expression: str, lookup: Lookup) -> Value:
    value: Value = None
    for alternative in expression.split(" or "):
        for term in alternative.split(" and "):
            value = _term(term, lookup)
            if not value:
                break
        if value:
            break
    return value


def _term(term: str, lookup: Lookup) -> Value:
    if term.startswith("'"):
        return term[1:-1]
    name, *filters = term.split("|")
    value = lookup(name)
    try:
        for each in filters if value else ():
            if each in SPLITTERS:
                value = tuple(map(Item, SPLITTERS[each](as_text(value))))
            elif isinstance(value, tuple) and each == "ends":
                value = tuple((item.sub or (item,))[-1] for item in value)
            elif isinstance(value, tuple) and each not in JOINERS:
                value = tuple(Item(FILTERS[each](item.text)) for item in value)
            else:
                value = FILTERS[each](as_text(value)) or None
    except (ValueError, IndexError) as error:
        raise Undeliverable(f"{value} does not fit here", name) from error
    return value


@functools.cache
def parsed(template: str) -> Element:
    return parse_html(template).root


def mains_of(template: str) -> list[Element]:
    """The elements that take the attributes which the asker gives."""
    elements = [e for e in parsed(template).descendants() if e.tag != "group"]
    return [e for e in elements if e.attribute("main")] or elements[:1]


class Filling:
    def __init__(self, template: str, slots: Mapping[str, Sequence[list[Node | str]]]) -> None:
        self._template, self._slots = template, slots
        self._mains = mains_of(template)
        self.mains: list[Node] = []

    def content(self, lookup: Lookup, of: Element | None = None) -> list[Node | str]:
        content: list[Node | str] = []
        for node in (of or parsed(self._template)).content:
            if not isinstance(node, Text):
                for scope in _scopes(node, lookup):
                    content += self._element(node, scope)
            elif node.value.strip() or "\n" not in node.value:
                text = as_text(fill(re.sub(r"\s*\n\s*", "", node.value), lookup))
                content += [text] if text else []
        return content

    def _element(self, element: Element, lookup: Lookup) -> list[Node | str]:
        if element.tag == "group":
            return self.content(lookup, element)
        if element.tag == "slot":
            children = self._slots.get(element.get("name") or "", ())
            if wrapper := element.get("wrap"):
                children = [[Node(wrapper, {}, c)] if _needs_row(c) else c for c in children]
            return [node for child in children for node in child] or self.content(lookup, element)
        tag = as_text(fill(element.get("tag") or element.tag, lookup))
        node = Node(tag, {}, self.content(lookup, element))
        for attribute in element.attributes:
            if attribute.name not in _DIRECTIVES:
                value = fill(True if attribute.value is None else attribute.value, lookup)
                if value is not None and value is not False:
                    name = _CASED.get(attribute.name, attribute.name)
                    node.attributes[name] = value is True or as_text(value)
        if element in self._mains:
            self.mains.append(node)
        return [node]


def _needs_row(content: Sequence[Node | str]) -> bool:
    return len(content) > 1 or any(isinstance(n, Node) and n.tag in ("label", "a") for n in content)


def _scopes(element: Element, lookup: Lookup) -> list[Lookup]:
    scopes = [lookup]
    if name := element.get("each"):
        items = _evaluate(name, lookup)
        items = items if isinstance(items, tuple) else ()
        scopes = [_item_scope(items, index, lookup) for index in range(len(items))]
    needed, barred = element.get("if"), element.get("unless")
    return [
        scope
        for scope in scopes
        if (not needed or _evaluate(needed, scope)) and not (barred and _evaluate(barred, scope))
    ]


def _item_scope(items: Sequence[Item], index: int, outer: Lookup) -> Lookup:
    item = items[index]
    own: dict[str, Value] = {
        "item": item.text,
        "to": item.href or None,
        "detail": item.detail or None,
        "chosen": item.chosen,
        "sub": item.sub,
        "off": item.off,
        "n": str(index + 1),
        "first": index == 0,
        "last": index == len(items) - 1,
    }
    return lambda name: own[name] if name in own else outer(name)
