"""Changing a copy in place of an argument."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import standing_for
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import TextEdit


def copy_first(source: Source, order: Order) -> Iterator[TextEdit]:
    """The function changes a copy of its argument, and returns that."""
    function, shapes = source.function(), Shapes(source, order.book.terms)
    changing = order.book.terms["mutating"].split()
    for parameter in function.parameters:
        uses, name = source.uses(parameter.target), parameter.name
        aliases = [u.parent["left"] for u in uses if u.parent.kind in n.LOOPS]
        aliases += [
            p.target
            for u in uses
            if u.parent.member in ("forEach", "map")
            for p in Function(u.parent.parent["arguments"].kid()).parameters[:1]
        ]
        aliases += [
            u.statement.assigned[0]
            for u in uses
            if (value := u.statement.assigned[1]).start == u.start
            and (value.kind in (*n.MEMBERS, *n.SUBSCRIPTS) or value.callee == "find")
        ]
        depths = [_depth(use, changing) for use in uses] + [
            2 * _depth(use, changing) for alias in aliases for use in source.uses(alias)
        ]
        if not any(depths):
            continue
        kind = shapes.of(parameter.target).kind
        if max(depths) > 1 or (source.python and kind == "record"):
            order.imports.extend(["import copy"] * source.python)
            copy = f"copy.deepcopy({name})" if source.python else f"structuredClone({name})"
        else:
            copy = (
                f"{name}.copy()"
                if source.python
                else f"[...{name}]"
                if kind == "list"
                else f"{{ ...{name} }}"
            )
        if len(uses) == 1 and function.results:
            if uses[0].parent.member not in ("sort", "reverse"):
                raise Unfit
            yield uses[0].to(copy)
            continue
        new = source.fresh("result", "updated")
        yield source.opening(function, source.declared(new, copy))
        yield from (standing_for(source, use, new) for use in uses)
        if not function.results:
            yield source.after(function.statements[-1], f"return {new}{source.semi}")


def _depth(use: Node, changing: list[str]) -> int:
    """How far below a variable this use changes it: 0 if it does not."""
    node, depth = use, 0
    while node.parent.kind in (*n.MEMBERS, *n.SUBSCRIPTS) and node.parent.kid() == node:
        node, depth = node.parent, depth + 1
    holder = (
        node.parent.parent if node.parent.kind in ("pattern_list", "array_pattern") else node.parent
    )
    is_written = holder.kind in (*n.ASSIGNMENTS, *n.UPDATES) and node in holder["left"]
    is_written = (
        is_written
        or holder.kind in ("update_expression", "delete_statement")
        or holder.text.startswith("delete ")
    )
    is_target = holder.parent.callee in ("assign", "shuffle") and holder.kid() == node
    return (
        depth + 1
        if is_target
        else depth * (is_written or (node.member in changing and holder.kind in n.CALLS))
    )
