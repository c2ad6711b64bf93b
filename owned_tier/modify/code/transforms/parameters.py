"""Parameters, with their call sites."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, split_identifier, stem
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import operands, standing_for, substituted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Function, Parameter, Source, Unfit, only
from owned_tier.modify.code.terms import (
    new_name,
    stems,
    value_of,
)
from owned_tier.modify.code.transforms.values import described, same_as
from owned_tier.syntax.edits import TextEdit


def parameter_named(source: Source, capture: Capture) -> tuple[Function, Parameter]:
    found = []
    for function in source.functions:
        listed = function.parameters
        if "place" in capture.slots or capture.value == "last":
            index = capture.get("place", len(listed))
            found += [(function, listed[index - 1])] if 0 < index <= len(listed) else []
            continue
        listed = [
            Parameter(kid)
            for p in listed
            if p.target.kind == "object_pattern"
            for kid in p.target.kids
        ] + listed
        wanted = stems(capture.slots.get("words", capture).text)
        exact = [p for p in listed if stems(p.name) == wanted and p.name.isidentifier()]
        near = [
            p
            for p in listed
            if wanted
            and p.name.isidentifier()
            and (
                set(wanted) <= set(stems(p.name))
                or stems(p.name) == [w for w in wanted if w != "name"]
            )
        ]
        found += [
            (function, p) for p in exact or near or (listed if capture.value == "only" else [])
        ]
    if capture.value == "only":
        found = [pair for pair in found if set(stems(pair[1].name)) <= source.said] or found
    only([parameter.node for _, parameter in found], "parameter")
    return found[0]


def _with_default(source: Source, head: str, value: str) -> str:
    return f"{head}={value}" if source.python and ":" not in head else f"{head} = {value}"


def _signature(source: Source, function: Function, text: str, index: int | None = None) -> TextEdit:
    listed = function.parameters
    if function.node["parameter"]:
        parts = [text, function.signature.text][:: 1 if index == 0 else -1]
        return function.signature.to(f"({', '.join(parts)})")
    if function.node.kind == "lambda":
        raise Unfit
    rest = [p for p in listed if p.node.text.startswith(("**", "..."))]
    if following := (listed[index:] if index is not None else rest):
        return TextEdit(following[0].node.start, following[0].node.start, f"{text}, ")
    return source.listed(function.signature, text)


def set_default(source: Source, order: Order) -> Iterator[TextEdit]:
    for pair in order.each("pairs") or (Capture(None, "", 0, 0, order.slots),):
        function, parameter = parameter_named(source, pair.slots["parameter"])
        value = value_of(source, order, pair.slots["value"])
        if parameter.default:
            yield parameter.default.to(value)
            continue
        head = parameter.node.text.replace("?:", ":")
        if source.python and value in ("[]", "{}"):
            yield source.opening(
                function, source.when(f"{parameter.name} is None", f"{parameter.name} = {value}")
            )
            value = "None"
        text = _with_default(source, head, value)
        yield parameter.node.to(f"({text})" if function.node["parameter"] else text)


def _type_for(source: Source, order: Order, function: Function, value: str) -> str:
    if not any(parameter.node["type"] for parameter in function.parameters):
        return ""
    kind = Shapes(source, order.book.terms).of(n.expression(value, source.lang)).kind
    return (
        f": {order.book.terms['types'][source.lang][kind]}"
        if kind in ("int", "num", "str", "bool")
        else ""
    )


def add(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a parameter that takes the place of a literal, or of an undeclared name."""
    function, words = (
        source.function() if len(source.functions) == 1 else None,
        order.slots.get("name"),
    )
    if words and words.text.split()[0] in order.book.terms["not_names"].split():
        raise Unfit
    default = value_of(source, order, order.slots["value"]) if "value" in order.slots else ""
    places = _places(source, order, default)
    function = function or Function(
        only(list({f.node for f in source.functions if places[0] in f.node}), "function")
    )
    places = [place for place in places if place in function.body]
    if not places or not (words or "label" in order.slots):
        raise Unfit
    name = (
        new_name(source, words)
        if words
        else source.spelt(
            " ".join(w for w in split_identifier(order.slots["label"].text) if w != "the").replace(
                "number of ", "num "
            )
        )
    )
    is_name = places[0].kind == "identifier"
    if name in {p.name for p in function.parameters} or (
        function.node.mentions(name) and not (is_name and places[0].text == name)
    ):
        raise Unfit(f"`{name}` is already a name in `{function.name}`.")
    old = places[0].text
    head = name + _type_for(source, order, function, default or old)
    is_required = (is_name or order.get("need") == "required") and not default
    if order.get("place", len(function.parameters) + 1) != len(function.parameters) + 1:
        raise Unfit
    yield _signature(
        source, function, head if is_required else _with_default(source, head, default or old)
    )
    yield from (standing_for(source, place, name) for place in places)
    if is_required:
        yield from (source.listed(call["arguments"], old) for call in source.callers(function))


def _places(source: Source, order: Order, default: str) -> list[Node]:
    if "old" in order.slots:
        if found := same_as(source, order, order.slots["old"]):
            return found
        raise Unfit
    words = (
        order.slots.get("label") or order.slots.get("name") or order.slots["value"]
    ).text.strip("`")
    inside = [
        o
        for f in source.functions
        for o in source.scopes.within(f.body.raw or source.scopes.scopes[0].node)
    ]
    outer = [
        Node(o.node)
        for o in inside
        if o.name == words and (not o.binding or o.binding.scope.kind == "module")
    ]
    if outer:
        return outer
    if default and (
        found := [
            node
            for node in same_as(source, order, order.slots["value"])
            if node.above(*n.FUNCTIONS)
        ]
    ):
        is_common = (
            default in ("0", "1") or found[0].kind in n.CONSTANTS or found[0].kind in n.LISTS
        )
        if not is_common:
            return found
    kinds = (
        (*n.NUMBERS, "string")
        if not default
        else n.NUMBERS
        if re.fullmatch(r"[\d.]+", default)
        else ("string",) * (default[0] in "'\"")
    )
    found = described(source, order, words, kinds)
    if (
        default
        and found[0].kind in n.NUMBERS
        and (float(default) < 1)
        != (float(found[0].text) < 1) | (1 < float(found[0].text) < 2 and float(default) >= 2)
    ):
        raise Unfit
    return found


def remove(source: Source, order: Order) -> Iterator[TextEdit]:
    if "parameter" in order.slots:
        function, parameter = parameter_named(source, order.slots["parameter"])
    else:
        idle = [
            (f, p)
            for f in source.functions
            for p in f.parameters
            if source.binding(p.target) and not source.uses(p.target)
        ]
        only([p.node for _, p in idle], "parameter")
        function, parameter = idle[0]
    if function.node["parameter"]:
        raise Unfit
    yield source.unlisted(parameter.node)
    for use in source.uses(parameter.target):
        if "value" in order.slots:
            yield standing_for(source, use, value_of(source, order, order.slots["value"]))
        elif use.parent.kind in (*n.LISTS, "object", "tuple"):
            yield source.unlisted(use)
        elif use.parent.kind == "pair":
            yield source.unlisted(use.parent)
        elif (
            use.parent.assigned[0].kid().text in ("self", "this")
            and source.text.count(use.parent.assigned[0].text) == 1
        ):
            yield source.without(use.statement)
        elif parameter.default:
            yield standing_for(source, use, parameter.default.text)
        else:
            raise Unfit(
                f"`{parameter.name}` is still used in `{use.statement.text.splitlines()[0]}`."
            )
    if parameter in function.parameters:
        for call in source.callers(function):
            if argument := argument_for(call, function, parameter):
                yield source.unlisted(argument)


def argument_for(call: Node, function: Function, parameter: Parameter) -> Node:
    if any(a.kind in ("spread_element", "list_splat", "dictionary_splat") for a in call.arguments):
        raise Unfit(f"`{call.text}` spreads its arguments, so I cannot tell which is which.")
    by_name = [a for a in call.arguments if a.kind == "keyword_argument"]
    by_place = [a for a in call.arguments if a not in by_name][
        function.parameters.index(parameter) :
    ]
    return next(
        (a for a in by_name if a["name"].text == parameter.name),
        by_place[0] if by_place else Node(),
    )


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
    yield _signature(source, function, "*", len(listed) - len(chosen))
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


def rest_parameters(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in source.functions:
        uses = [node for node in function.node.find("identifier") if node.text == "arguments"]
        if uses and not function.parameters:
            name = (
                new_name(source, order.slots["name"])
                if "name" in order.slots
                else source.fresh("args", "values")
            )
            yield source.listed(function.signature, f"...{name}")
            for use in uses:
                is_copy = re.fullmatch(
                    r"Array\.from\(arguments\)|.*slice\.call\(arguments\)", use.parent.parent.text
                )
                yield (use.parent.parent if is_copy else use).to(name)


def variadic(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    mark, listed = "*" if source.python else "...", function.parameters
    if len(listed) == 1 and Shapes(source, order.book.terms).of(listed[0].target).kind == "list":
        text = mark + listed[0].name
        yield listed[0].node.to(f"({text})" if function.node["parameter"] else text)
        for call in source.callers(function):
            given = call["arguments"].kid()
            yield given.to(given.text[1:-1] if given.kind in n.LISTS else mark + given.text)
        return
    result = only(function.results, "result")
    if (
        len(listed) < 2
        or [o.text for o in operands(result, result.operator)] != [p.name for p in listed]
        or result.operator not in ("+", "*")
    ):
        raise Unfit
    yield function.signature.to(f"({mark}numbers)")
    if source.python:
        order.imports.extend(["import math"] * (result.operator == "*"))
        yield result.to("sum(numbers)" if result.operator == "+" else "math.prod(numbers)")
    else:
        yield result.to(
            f"numbers.reduce((total, n) => total {result.operator} n, {int(result.operator == '*')})"
        )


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
    yield _signature(source, function, _with_default(source, name, default))
    if source.python:
        yield source.listed(call["arguments"], f"reverse={'not ' * is_upward}{name}")
        return
    compare = Function(call["arguments"].kid())
    result = only(compare.results, "comparison")
    first, second = (parameter.name for parameter in compare.parameters)
    flipped = substituted(source, result, {first: second, second: first})
    up, down = (result.text, flipped) if result.kid().mentions(first) else (flipped, result.text)
    yield result.to(f"({name} ? {up} : {down})" if is_upward else f"({name} ? {down} : {up})")
