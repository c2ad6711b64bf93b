"""Steps and conditions from the catalog that generate uses."""

import re
from collections.abc import Iterator

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.source import (
    function_source,
    imports_for,
    is_expression,
    returning,
    substitute,
    variables,
)
from owned_tier.compose.catalog.source import styled as in_style
from owned_tier.compose.functions.vocabulary import load_vocabulary
from owned_tier.english import read_english, write_literal
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.transforms.items import filtered, the_pass
from owned_tier.modify.code.transforms.ordering import results_of
from owned_tier.syntax.edits import TextEdit


def _takes(entry: Operation, shape: Shape) -> bool:
    kind, _, item = next(iter(entry.params.values()), "").rstrip("]").partition("[")
    fits = {"num": ("num", "int"), "T": (shape.kind,), "any": (shape.kind,)}
    if (
        item
        and item not in ("T", "any")
        and (shape.item or Shape()).kind not in fits.get(item, (item,))
    ):
        return False
    return shape.kind in fits.get(kind, (kind, "num" if kind == "int" else kind))


def _entry(source: Source, order: Order, shape: Shape, is_test: bool) -> Operation:
    """The one entry that takes just this kind of value and whose phrase reads all of the words."""
    if not order.knowledge or not shape.kind:
        raise Unfit
    reading = read_english(order.slots["task"].text)
    idle = reading.cued("filler") | {
        i
        for i, t in enumerate(reading.tokens)
        if t.text in ("numbers", "words", "strings") and is_test
    }
    found = {
        entry
        for match in load_vocabulary(order.knowledge).tasks.find(reading)
        if (entry := match.key.entry)
        and not match.slots
        and len(match.used | idle) == len(reading.tokens)
        if entry.form == "function"
        and entry.code(source.lang)
        and not entry.missing
        and not entry.mutates
        if set(list(entry.params)[1:]) <= set(entry.defaults) and _takes(entry, shape)
        if (entry.returns == "bool") == is_test
    }
    if len(found) != 1:
        raise Unfit
    return found.pop()


def _applied(
    source: Source, order: Order, entry: Operation, value: str
) -> tuple[str, list[TextEdit]]:
    """The entry's code for a value, and the function that a longer entry needs."""
    lang, first = source.lang, in_style(next(iter(entry.params)), source.lang)
    fixed = {
        in_style(k, lang): write_literal(v, lang)
        for k, v in entry.defaults.items()
        if in_style(k, lang) != first
    }
    code = substitute(entry.code(lang), lang, fixed)
    if (imports := imports_for(code, lang)) and (not source.python or "," in "".join(imports)):
        raise Unfit
    order.imports.extend(imports)
    is_captured = (set(variables(code, lang)) - {first}) & set(re.findall(r"\w+", value))
    if is_expression(code) and variables(code, lang).count(first) == 1 and not is_captured:
        return substitute(code, lang, {first: value}), []
    name = in_style(entry.name, lang)
    if source.scopes.named(name):
        raise Unfit
    body = returning(code, lang) if is_expression(code) else code
    return f"{name}({value})", [source.at_top(function_source(name, [first], body, lang).rstrip())]


def step(source: Source, order: Order) -> Iterator[TextEdit]:
    result = only(results_of(source), "result")
    entry = _entry(source, order, Shapes(source, order.book.terms).of(result), is_test=False)
    text, definitions = _applied(source, order, entry, source.lifted(result))
    yield from definitions
    yield source.put(result, text)


def condition(source: Source, order: Order) -> Iterator[TextEdit]:
    found, shapes = the_pass(source, order), Shapes(source, order.book.terms)
    if found.item.kind != "identifier" or found.node["initializer"]:
        raise Unfit
    entry = _entry(source, order, shapes.of(found.item), is_test=True)
    test, definitions = _applied(source, order, entry, found.item.text)
    yield from definitions
    yield from filtered(source, order, found, found.item.text, test)
