"""The order and form of a function's parameters."""

import re
from collections.abc import Iterator

from owned_tier.english import stem
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.signing import signature_with, with_default
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    new_name,
    stems,
    value_of,
)
from owned_tier.modify.code.transforms.parameters import argument_for, parameter_named
from owned_tier.syntax.edits import TextEdit


def reorder(source: Source, order: Order) -> Iterator[TextEdit]:
    picked = [parameter_named(source, capture) for capture in order.each("parameters")]
    pairs = [f for f in source.functions if len(f.parameters) == 2]
    function = picked[0][0] if picked else Function(only([f.node for f in pairs], "function"))
    old, moved = function.parameters, [parameter for _, parameter in picked]
    rest = [parameter for parameter in old if parameter not in moved]
    if not moved:
        new = old[::-1]
    elif order.change.option == "swap" and len(moved) == 2:
        new = [{moved[0]: moved[1], moved[1]: moved[0]}.get(p, p) for p in old]
    elif order.change.option == "swap":
        raise Unfit
    else:
        new = rest + moved if order.get("end") == "last" else moved + rest
    yield from (a.node.to(b.node.text) for a, b in zip(old, new, strict=True))
    for call in source.callers(function):
        given = [argument_for(call, function, parameter) for parameter in new]
        if all(a.kind == "keyword_argument" for a in call.arguments):
            continue
        if not all(a and a.kind != "keyword_argument" for a in given):
            raise Unfit(f"`{call.text}` does not pass every argument by position.")
        yield from (a.to(b.text) for a, b in zip(call.arguments, given, strict=False))


def options_object(source: Source, order: Order) -> Iterator[TextEdit]:
    function = max(source.functions, key=lambda f: len(f.parameters), default=None)
    if not function or len(function.parameters) < 2:
        raise Unfit
    kept = [parameter_named(source, capture)[1] for capture in order.each("kept")]
    moved = [parameter_named(source, capture)[1] for capture in order.each("moved")]
    if order.get("which") == "optional":
        moved = [p for p in function.parameters if p.default]
    moved = moved or [p for p in function.parameters if p not in kept]
    if (
        not moved
        or moved != function.parameters[-len(moved) :]
        or not all(p.name.isidentifier() for p in moved)
    ):
        raise Unfit
    text = "{ " + ", ".join(p.name + f" = {p.default.text}" * bool(p.default) for p in moved) + " }"
    if all(p.node["type"] for p in moved):
        text += (
            ": { "
            + "; ".join(p.name + "?" * bool(p.default) + p.node["type"].text for p in moved)
            + " }"
        )
    yield TextEdit(
        moved[0].node.start, moved[-1].node.end, text + " = {}" * all(p.default for p in moved)
    )
    for call in source.callers(function):
        given = [(p.name, a) for p in moved if (a := argument_for(call, function, p))]
        entries = [
            name if name == a.text else f"{name}: {a.text}"
            for name, a in given
            if a.text != "undefined"
        ]
        if given:
            yield TextEdit(given[0][1].start, given[-1][1].end, "{ " + ", ".join(entries) + " }")


def keyword_only(source: Source, order: Order) -> Iterator[TextEdit]:
    picked = [parameter_named(source, capture) for capture in order.each("parameters")]
    function = picked[0][0] if picked else source.function()
    listed = function.parameters
    chosen = [p for _, p in picked] or [
        p for p in listed if p.default or order.get("which") != "optional"
    ]
    if not chosen or set(chosen) != set(listed[-len(chosen) :]) or "*" in function.signature.text:
        raise Unfit
    yield signature_with(source, function, "*", len(listed) - len(chosen))
    if "value" in order.slots:
        node = only([parameter.node for parameter in chosen], "parameter")
        value = value_of(source, order, order.slots["value"])
        yield (
            node["value"].to(value)
            if node["value"]
            else node.to(with_default(source, node.text, value))
        )
    for call in source.callers(function):
        for parameter in chosen:
            if (argument := argument_for(call, function, parameter)) and not argument["name"]:
                yield argument.to(f"{parameter.name}={argument.text}")


def none_default(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in source.functions:
        for parameter in function.parameters:
            if parameter.default.kind in ("list", "dictionary", "set", "call"):
                name = parameter.name
                yield parameter.default.to("None")
                yield source.opening(
                    function, source.when(f"{name} is None", f"{name} = {parameter.default.text}")
                )


def default_syntax(source: Source, order: Order) -> Iterator[TextEdit]:
    """`x = x || 1` at the top of a function becomes a default."""
    for function in source.functions:
        for statement in function.statements:
            inner = statement["consequence"].statements if not statement["alternative"] else []
            target, value = (inner[0] if len(inner) == 1 else statement).assigned
            if len(inner) == 1:
                is_default = re.fullmatch(
                    rf"!{target.text}|(typeof )?{target.text} ===? .?(undefined|null).?",
                    statement["condition"].bare.text,
                )
                value = value if is_default else Node()
            elif value.kind == "ternary_expression" and "undefined" in value["condition"].text:
                value = next((kid for kid in value.kids[1:] if kid.text != target.text), Node())
            else:
                value = (
                    value.kid(1)
                    if value.operator in ("||", "??") and value.kid().text == target.text
                    else Node()
                )
            for parameter in function.parameters:
                if value and parameter.name == target.text and not parameter.default:
                    yield parameter.node.to(f"{parameter.node.text} = {value.text}")
                    yield source.without(statement)


def sort_flag(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), new_name(source, order.slots["name"])
    call = only(source.calls("sort", "sorted", "toSorted"), "sort")
    words = stems(name)
    is_upward = bool({stem("ascending"), "asc"} & set(words))
    if not is_upward and not {stem("descending"), "desc", stem("reverse")} & set(words):
        raise Unfit
    default = (
        value_of(source, order, order.slots["value"])
        if "value" in order.slots
        else str(is_upward)
        if source.python
        else str(is_upward).lower()
    )
    if "reverse" in call.text or default.lower() not in ("true", "false"):
        raise Unfit
    yield signature_with(source, function, with_default(source, name, default))
    if source.python:
        yield source.listed(call["arguments"], f"reverse={'not ' * is_upward}{name}")
        return
    compare = Function(call["arguments"].kid())
    result = only(compare.results, "comparison")
    first, second = (parameter.name for parameter in compare.parameters)
    flipped = substituted(source, result, {first: second, second: first})
    up, down = (result.text, flipped) if result.kid().mentions(first) else (flipped, result.text)
    yield result.to(f"({name} ? {up} : {down})" if is_upward else f"({name} ? {down} : {up})")


def direction_parameter(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), new_name(source, order.slots["name"])
    call, (up, down) = (
        only(source.calls("sort", "sorted", "toSorted"), "sort"),
        map(source.string, ("asc", "desc")),
    )
    compare = Function(call["arguments"].kid())
    is_typed = any(p.node["type"] for p in function.parameters)
    head = name + (": str" if source.python else f": {up} | {down}") * is_typed
    yield signature_with(source, function, with_default(source, head, up))
    if source.python and "reverse" not in call.text:
        yield source.listed(call["arguments"], f"reverse={name} == {down}")
        return
    result = only(compare.results, "comparison")
    if source.python or result.bare.text.startswith(compare.parameters[1].name):
        raise Unfit
    yield result.to(f"({name} === {down} ? -1 : 1) * ({result.bare.text})")
