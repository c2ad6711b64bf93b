"""The direction of a sort."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    operands,
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes, field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    stems,
)
from owned_tier.syntax.edits import TextEdit


def results_of(source: Source) -> list[Node]:
    if source.functions:
        found = source.function().results
        return [result for result in found if result.find("identifier", "this")] or found
    return [
        only([s.assigned[1] for s in source.root.kids if s.assigned[1].find("identifier")], "value")
    ]


def the_sort(source: Source) -> Node:
    found = source.calls("sort", "sorted", "toSorted")
    return only(found, "sort") if found else Node()


def keywords_of(call: Node) -> dict[str, Node]:
    return {a["name"].text: a for a in call.arguments if a.kind == "keyword_argument"}


def is_descending(source: Source, call: Node) -> bool:
    if source.python:
        keywords = keywords_of(call)
        return (keywords.get("reverse", Node())["value"].text == "True") != keywords.get(
            "key", Node()
        )["value"]["body"].text.startswith("-")
    compare = Function(call["arguments"].kid())
    if not compare.node:
        return call.parent.member == "reverse"
    if len(compare.results) != 1 or len(compare.parameters) != 2:
        raise Unfit
    first = operands(compare.results[0].bare, "||")[0]
    if first.operator != "-" and first.callee != "localeCompare":
        raise Unfit
    return first.kid().mentions(compare.parameters[1].name) != (call.parent.member == "reverse")


def wants_descending(said: Capture | None, about: str) -> bool:
    """ "Oldest first" is ascending for a date, and descending for an age."""
    is_age = bool(said and re.search("old|young", said.text) and "age" in split_identifier(about))
    return (said is not None and said.value == "descending") != is_age


def direction(source: Source, order: Order) -> Iterator[TextEdit]:
    call = the_sort(source)
    if not call:
        raise Unfit
    said = order.slots.get("direction")
    if "noun" in order.slots and not set(stems(order.slots["noun"].text)) <= {
        *stems(source.text),
        *stems(order.book.terms["general"]["item"]),
    }:
        raise Unfit
    fields = {field_of(node) for node in source.root.find(*n.MEMBERS, *n.SUBSCRIPTS)}
    if "noun" in order.slots and any(
        stems(f) == stems(order.slots["noun"].text) and f not in call.text for f in fields
    ):
        raise Unfit
    if (
        said
        and re.search("alpha|long|short", said.text)
        and not re.search(
            "len"
            if "alpha" not in said.text
            else r"localeCompare|name|title|^[\w.]+\(\w*(, reverse=True)?\)$",
            call.text,
        )
    ):
        raise Unfit
    if said and is_descending(source, call) == wants_descending(said, call.text):
        raise Unfit
    if source.python:
        reverse = keywords_of(call).get("reverse")
        if reverse:
            yield (
                source.unlisted(reverse)
                if reverse["value"].text == "True"
                else reverse["value"].to("True")
            )
        elif call["arguments"].kind == "generator_expression":
            yield call["arguments"].to(f"({call['arguments'].text}, reverse=True)")
        else:
            yield source.listed(call["arguments"], "reverse=True")
    elif call.parent.member == "reverse":
        yield TextEdit(call.end, call.parent.parent.end, "")
    elif (compare := Function(call["arguments"].kid())).node:
        first = operands(only(compare.results, "comparison").bare, "||")[0]
        a, b = (parameter.name for parameter in compare.parameters)
        yield first.to(substituted(source, first, {a: b, b: a}))
    elif (Shapes(source, order.book.terms).of(call.receiver).item or Shape()).is_number:
        yield call["arguments"].to("((a, b) => b - a)")
    else:
        yield TextEdit(call.end, call.end, ".reverse()")
