"""Applies an entry's patterns to code."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import is_pure, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.patterns import Found, search
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import name_in, new_name, subject_of, value_of
from owned_tier.syntax.edits import TextEdit

_KINDS = {
    "name": ("identifier",),
    "number": n.NUMBERS,
    "string": n.STRINGS,
    "literal": (*n.NUMBERS, "string", *n.CONSTANTS),
    "function": n.FUNCTIONS,
    "call": n.CALLS,
}


def slot_values(source: Source, order: Order, scope: Node | None = None) -> dict[str, str]:
    """Slots as code. `name` is a new name, `thing` something in the snippet, `raw` as typed."""
    values = {}
    for name, capture in order.slots.items():
        if name == "subject":
            continue
        if name == "name":
            values[name] = new_name(source, capture)
        elif name == "thing":
            values[name] = subject_of(source, order, scope or source.root, capture).text
        elif name == "raw":
            values[name] = name_in(capture)
        elif name == "time":
            values["ms"], values["seconds"] = f"{capture.value:.12g}", f"{capture.value / 1000:g}"
        else:
            values[name] = value_of(source, order, capture)
    return values


def rewrite(source: Source, order: Order) -> Iterator[TextEdit]:
    taken: list[Node] = []
    for rule in order.change.rewrites(source.lang):
        for found in (found for pattern in rule.find for found in search(source, pattern)):
            if any(a in b or b in a for a in found.nodes for b in taken):
                continue
            values = {
                name: _text(source, nodes, f"$$${name}" in rule.put)
                for name, nodes in found.captures.items()
            }
            try:
                values |= slot_values(source, order)
                if not all(_holds(source, order, found, values, test) for test in rule.where):
                    continue
                text = filled(source, rule.put, values)
            except Unfit:
                continue
            if taken and order.change.single:
                raise Unfit(f"This fits more than one place, such as `{found.nodes[0].text}`.")
            taken += found.nodes
            order.imports.extend(rule.imports)
            yield from _edits(source, found.nodes, text)


def _text(source: Source, nodes: list[Node], is_run: bool) -> str:
    if len(nodes) == 1 and nodes[0].parent.kind == "arrow_function":
        return source.lifted(nodes[0].bare) + source.semi * is_run
    return source.lifted(*nodes)


def _holds(source: Source, order: Order, found: Found, values: dict[str, str], test: str) -> bool:
    """A test is `X verb [argument]`, and `not` may stand before the verb."""
    name, verb, *rest = test.split(" ", 2)
    if verb == "not":
        return not _holds(source, order, found, values, f"{name} {rest[0]}")
    argument = rest[0] if rest else ""
    nodes = found.nodes if name == "ALL" else found.captures.get(name, [])
    match verb:
        case "matches":
            return bool(re.search(argument, values.get(name) or source.lifted(*nodes)))
        case "equals":
            return values[name] == values.get(argument)
        case "uses":
            words = re.findall(r"\w+", values[argument])
            return any(node.mentions(word) for node in nodes for word in words)
        case "pure":
            return all(map(is_pure, nodes))
        case "jumps":
            kinds = [f"{word}_statement" for word in argument.split()] or ["return_statement"]
            pauses = ("await_expression", "yield_expression") * (not argument)
            return any(node.own(*kinds, *pauses) for node in nodes)
        case "escapes":
            uses = [
                use
                for node in nodes
                for leaf in node.find("identifier")
                for use in source.uses(leaf)
            ]
            later = [use for use in uses if use.start >= found.nodes[-1].end]
            return bool(later) and later[0].parent["left"] != later[0]
        case "changes":
            bindings = (source.binding(node) for node in nodes)
            return any(binding and binding.writes for binding in bindings)
        case "tested":
            holder = nodes[0].parent
            while holder.kind == "parenthesized_expression" or holder.operator in (
                "&&",
                "||",
                "and",
                "or",
            ):
                holder = holder.parent
            return nodes[0] in holder["condition"] or holder.kind in ("if_clause", "not_operator")
        case "assigned":
            return (
                nodes[0].parent.kind in (*n.ASSIGNMENTS, *n.UPDATES)
                and nodes[0].parent.kid() == nodes[0]
            )
        case "assigns":
            targets = (
                a.kid().text for node in nodes for a in node.find(*n.ASSIGNMENTS, *n.UPDATES)
            )
            return values[argument] in targets
        case "mirrors":
            return "?." in values[name] and values[name].replace("?.", ".") == values[argument]
        case "indexes":
            place = re.escape(f"{values[argument]}[{values['K']}]")
            return bool(re.search(place, values[name])) and not re.search(
                place + r" *[-+*/]?=[^=]", values[name]
            )
        case "looped":
            return nodes[0].parent.parent.kind in n.LOOPS and nodes == nodes[0].parent.kids
        case "trimmed":
            return nodes[0].parent.member == "trim"
        case "last":
            return not nodes[-1].sibling(1)
        case "final":
            return f"{nodes[0]['function'].text}(" not in source.text[nodes[0].end :]
        case "whole":
            return nodes == nodes[0].parent.kids
        case "alone":
            return found.nodes[0].parent.kind == "expression_statement"
        case "holds":
            return Shapes(source, order.book.terms).of(nodes[0]).kind in argument.split()
    return all(node.bare.kind in _KINDS[verb] for node in nodes)


def _edits(source: Source, nodes: list[Node], text: str) -> Iterator[TextEdit]:
    first, last = nodes[0], nodes[-1]
    if len(nodes) > 1 and first.sibling(1) != nodes[1]:
        yield source.without(first)
        first = nodes[1]
    is_statement = first.parent.kind in (*n.BLOCKS, "else_clause") or first.kind.endswith(
        "statement"
    )
    if not is_statement:
        made = n.tree(text, source.lang).kids
        if first.parent.kind != "expression_statement" or (
            text and made[0].bare != made[0] and len(made) == 1
        ):
            yield replaced(source, first, text.removesuffix(";"))
            return
        first = last = first.parent
    if not text:
        yield source.without(first)
        return
    made = n.tree(text, source.lang).kids
    name, value = made[-1].assigned
    following = last.sibling(1)
    if value and len(nodes) > 1 and following.text.rstrip(";") == f"return {name.text}":
        if (
            name.kind == "identifier"
            and not re.search(r"\b(?:global|nonlocal)\b", source.text)
            and (source.python or made[-1].kind in n.DECLARATIONS)
        ):
            text, last = f"{text[: made[-1].start]}return {value.text}{source.semi}", following
    elif made[-1].kind in n.DECLARATIONS and any(
        use.start > last.end and source.scopes.by_start[use.start].role != "read"
        for use in source.uses(nodes[0].assigned[0])
    ):
        text = text[: made[-1].start] + text[made[-1].start :].replace("const", "let", 1)
    yield source.put(first, text, last)
