"""Comparing text whatever its case."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import fitted, singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.transforms.ordering import (
    keywords_of,
    the_sort,
)
from owned_tier.syntax.edits import TextEdit


def ignore_case(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, edits = Shapes(source, order.book.terms), list[TextEdit]()
    lower = ".lower()" if source.python else ".toLowerCase()"

    def fold(node: Node) -> None:
        if node.kind == "string" and not node.find("interpolation"):
            edits.append(node.to(node.text.lower()))
        elif node.kind in (*n.LISTS, "tuple", "set"):
            for kid in node.kids:
                fold(kid)
        elif not node.text.endswith(lower):
            edits.append(node.to(fitted(node.text, "", ".", source.lang) + lower))

    def is_text(*nodes: Node) -> bool:
        kinds = [shapes.of(node).kind for node in nodes]
        return set(kinds) <= {"str", ""} and not any(
            node.text.startswith(("typeof", "__name__")) for node in nodes
        )

    tests = [
        (node.kid(), node.kid(1), node.operator)
        for node in source.find(*n.BINARY)
        if node.operator in ("==", "===", "!=", "!==", "in", "not in")
    ]
    tests += [
        (c["arguments"].kid(), c.receiver, "in")
        for c in source.calls(
            "includes",
            "has",
            "indexOf",
            "startsWith",
            "endsWith",
            "startswith",
            "endswith",
            "count",
        )
    ]
    for left, right, operator in tests:
        whole = shapes.of(right)
        if (
            "in" in operator
            and whole.kind in ("set", "dict", "list")
            and right.kind == "identifier"
        ):
            filled_in = [
                u.parent.parent["arguments"].kid()
                for u in source.uses(right)
                if u.parent.member in ("add", "set")
            ]
            if whole.kind == "list" and not filled_in:
                item = source.fresh(singular(right.text), "entry")
                edits.append(
                    right.to(
                        f"[{item}{lower} for {item} in {right.text}]"
                        if source.python
                        else f"{right.text}.map(({item}) => {item}{lower})"
                    )
                )
            elif not filled_in and whole.kind != "dict":
                raise Unfit
            for node in (left, *filled_in):
                fold(node)
        elif (
            is_text(left, right)
            or (is_text(left) and right.kind in (*n.LISTS, "tuple", "set"))
            or (left.kind == "tuple" and is_text(right))
        ):
            fold(left)
            fold(right)
    for node in source.find(*n.SUBSCRIPTS):
        if node.kid(1).kind == "identifier" and shapes.of(node.kid()).kind == "dict":
            fold(node.kid(1))
    for call in source.calls("get"):
        if call["arguments"].kid().kind == "identifier" and shapes.of(call.receiver).kind == "dict":
            fold(call["arguments"].kid())
    edits += [
        node.to(node.text + "i")
        for node in source.find("regex")
        if "i" not in node["flags"].text and not edits
    ]
    edits += [
        source.listed(c["arguments"], "flags=re.IGNORECASE")
        for c in source.find("call")
        if c.receiver.text == "re" and c.callee != "escape"
    ]
    if not edits and (call := the_sort(source)):
        compare = Function(
            keywords_of(call).get("key", Node())["value"]
            if source.python
            else call["arguments"].kid()
        )
        if source.python and compare.results:
            fold(compare.results[0])
        elif not compare.node:
            edits.append(
                source.listed(
                    call["arguments"],
                    "key=str.lower"
                    if source.python
                    else "(a, b) => a.toLowerCase().localeCompare(b.toLowerCase())",
                )
            )
    yield from edits
