"""Applies an entry's patterns to code."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.conditions import condition_of
from owned_tier.modify.code.expressions import is_pure, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.patterns import Found, search
from owned_tier.modify.code.schema import Rewrite
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.signing import signature_with
from owned_tier.modify.code.source import Source, Unfit, shifted
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import name_in, new_name, subject_of, value_of
from owned_tier.syntax.edits import TextEdit

_UNWRITTEN = ("a", "b", "subject", "subjects", "form", "test", "key")
"""Slots that a transform reads for itself."""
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
    values = {name: filled(source, code, {}) for name, code in order.change.defaults.items()}
    for name, capture in order.slots.items():
        if not capture.text:
            values[name] = ""
        elif name in _UNWRITTEN:
            continue
        elif name.startswith("name"):
            values[name] = new_name(source, capture)
        elif name == "condition":
            values[name] = condition_of(source, order, scope or source.root, capture)[0]
        elif name.startswith("list"):
            items = [value_of(source, order, item) for item in order.each(name)]
            values[name] = ", ".join(items)
        elif name.startswith("thing"):
            values[name] = subject_of(source, order, scope or source.root, capture).text
        elif name.startswith("raw"):
            values[name] = name_in(capture)
        elif name == "time":
            values["ms"], values["seconds"] = f"{capture.value:.12g}", f"{capture.value / 1000:g}"
        else:
            values[name] = value_of(source, order, capture)
    return values


def _names_of(function: Function) -> dict[str, str]:
    """`$FN` is the function around a match, `$P1`... its parameters, and `$KEY` all of them."""
    names = [parameter.name for parameter in function.parameters]
    values = {f"P{place}": name for place, name in enumerate(names, 1)} | {"FN": function.name}
    if names and all(map(str.isidentifier, names)):
        values["KEY"] = f"JSON.stringify([{', '.join(names)}])" if names[1:] else names[0]
    return values


def _honours(rule: Rewrite, order: Order) -> bool:
    """A rule that knows nothing of an option cannot deliver it."""
    text = " ".join([rule.put, rule.define, rule.parameter, *rule.where])
    return all(name in text for name in order.change.options if name in order.slots)


def rewrite(source: Source, order: Order) -> Iterator[TextEdit]:
    taken: list[Node] = []
    extras: list[TextEdit] = []
    for rule in (rule for rule in order.change.rewrites(source.lang) if _honours(rule, order)):
        for found in (found for pattern in rule.find for found in search(source, pattern)):
            if any(a in b or b in a for a in found.nodes for b in taken):
                continue
            home = Function(found.nodes[0].above(*n.FUNCTIONS))
            values = {
                name: _text(source, nodes, f"$$${name}" in rule.put)
                for name, nodes in found.captures.items()
            }
            try:
                values |= _names_of(home) | slot_values(source, order, home.node)
                if not all(_holds(source, order, found, values, test) for test in rule.where):
                    continue
                text = filled(source, rule.put, values)
                extras += _beside(source, rule, home, values)
            except Unfit:
                continue
            if taken and order.change.single:
                raise Unfit(f"This fits more than one place, such as `{found.nodes[0].text}`.")
            taken += found.nodes
            code = " ".join([text, *(edit.text for edit in extras)])
            order.imports.extend(
                line for line in rule.imports if re.split("[ .]", line)[-1] in code
            )
            yield from _edits(source, found.nodes, text)
    yield from dict.fromkeys(extras)


def _beside(
    source: Source, rule: Rewrite, home: Function, values: dict[str, str]
) -> list[TextEdit]:
    """The edits that a rule makes away from its match."""
    edits = []
    if rule.define and (definition := filled(source, rule.define, values)):
        edits.append(source.at_top(definition))
    if rule.parameter and (parameter := filled(source, rule.parameter, values)):
        if not home.node or source.occurrences_of(re.split(r"\W", parameter)[0]):
            raise Unfit
        edits.append(signature_with(source, home, parameter))
    if rule.returns and (declared := home.node["return_type"]):
        text = rule.returns.replace("$T", declared.text.lstrip(": "))
        edits.append(declared.to(text if source.python else f": {text}"))
    if (
        "await " in rule.put.partition("async")[0]
        and home.node
        and not home.node.has("async")
        and not source.python
    ):
        start = (home.node["name"] if home.owner else home.node).start
        edits.append(TextEdit(start, start, "async "))
    return edits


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
        case "said":
            return name in order.slots
        case "optional":
            return True
        case "says":
            return bool(re.search(argument, order.words))
        case "present":
            return bool(re.search(argument, source.text))
        case "parameter":
            return all((b := source.binding(node)) and b.kind == "parameter" for node in nodes)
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
    if first.parent.kind == "arrow_function" and re.search(r"(?m)^return ", text):
        # A pattern that is a `return` matched a concise body.
        if len(n.tree(text, source.lang).kids) == 1:
            yield replaced(source, first, text.removeprefix("return ").removesuffix(";"))
        else:
            yield first.to(shifted(source.block("", text), source.indent(first.parent)))
        return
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
