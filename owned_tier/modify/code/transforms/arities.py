"""Functions that take any number of values."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.expressions import (
    negated,
    operands,
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    new_name,
    stems,
)
from owned_tier.syntax.edits import TextEdit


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
    parts, names = operands(result, result.operator), [p.name for p in listed]
    gathered = [
        node
        for node in function.body.find(*n.LISTS, "tuple")
        if [k.text for k in node.kids] == names
    ]
    if gathered and sum(len(source.uses(p.target)) for p in listed) == len(listed):
        name = source.fresh("parts", "values")
        yield function.signature.to(f"({mark}{name})")
        yield gathered[0].to(name)
        return
    if len(listed) < 2 or len(function.statements) > 1 or any(p.default for p in listed):
        raise Unfit
    if [part.text for part in parts] != names or result.operator not in ("+", "*"):
        yield from _folded(source, order, function, result)
        return
    start = int(result.operator == "*")
    yield function.signature.to(f"({mark}numbers)")
    if source.python:
        order.imports.extend(["import math"] * (result.operator == "*"))
        yield result.to("sum(numbers)" if result.operator == "+" else "math.prod(numbers)")
    else:
        yield result.to(f"numbers.reduce((total, n) => total {result.operator} n, {start})")


def _folded(source: Source, order: Order, function: Function, result: Node) -> Iterator[TextEdit]:
    """What was done with two arguments is done along all of them."""
    names, parts = [p.name for p in function.parameters], operands(result, "+")
    forms = {substituted(source, p, {k: "part"}) for p, k in zip(parts[::2], names, strict=False)}
    is_joined = len(parts) == 2 * len(names) - 1 and len(forms) == 1 and parts[1].kind == "string"
    name = source.fresh("parts") if is_joined else source.fresh("values", "items")
    annotation = function.parameters[0].node["type"].text
    annotation = annotation and (f": {annotation}" if source.python else f"{annotation}[]")
    yield function.signature.to(f"({'*' if source.python else '...'}{name}{annotation})")
    if is_joined and source.python:
        yield result.to(f"{parts[1].text}.join({min(forms)} for part in {name})")
    elif is_joined:
        yield result.to(f"{name}.map((part) => {min(forms)}).join({parts[1].text})")
    elif result.kind == "object" and [kid.text[3:] for kid in result.kids] == names:
        yield result.to(f"Object.assign({{}}, ...{name})")
    elif len(names) != 2 or result.operator == "/":
        parts = operands(result.kid().bare, "+")
        if [part.text for part in parts] != names or result.kid(1).text != str(len(names)):
            raise Unfit
        total = f"{name}.reduce((sum, value) => sum + value, 0) / {name}.length"
        yield result.to(f"sum({name}) / len({name})" if source.python else total)
    elif sets := re.search(rf"set\({names[0]}\) ([&|]) set\({names[1]}\)", result.text):
        method = "intersection" if sets[1] == "&" else "union"
        yield result.to(result.text.replace(sets[0], f"set.{method}(*map(set, {name}))"))
    elif result.text in (f"{{**{names[0]}, **{names[1]}}}", f"{names[0]} | {names[1]}"):
        yield result.to(f"{{key: value for each in {name} for key, value in each.items()}}")
    elif result.kind == "array" and [kid.text[3:] for kid in result.kids] == names:
        yield result.to(f"{name}.flat()")
    elif result.callee != "filter" and not {kid.text for kid in result.kids} >= set(names):
        raise Unfit  # With one argument, the rest of the formula would be left out.
    elif source.python:
        order.imports.append("from functools import reduce")
        yield result.to(f"reduce(lambda {', '.join(names)}: {result.text}, {name})")
    else:
        yield result.to(f"{name}.reduce(({', '.join(names)}) => {result.text})")


def one_or_many(source: Source, order: Order) -> Iterator[TextEdit]:
    function, shapes = source.function(), Shapes(source, order.book.terms)
    lists = [p for p in function.parameters if shapes.of(p.target).kind == "list"]
    named = [p for p in function.parameters if set(stems(p.name)) <= source.said]
    parameter = Parameter(
        only(
            [
                p.node
                for p in named[len(named) > 1 and named[0] in lists :][:1]
                or lists
                or function.parameters
            ],
            "input",
        )
    )
    name, python = parameter.name, source.python
    lists = [parameter] * (parameter in lists)
    is_many = f"isinstance({name}, list)" if python else f"Array.isArray({name})"
    if written := parameter.node["type"].text.lstrip(": "):
        one = re.sub(r"^list\[(.*)\]$|\[\]$", lambda m: m[1] or "", written)
        yield parameter.node["type"].to(f"{one} | list[{one}]" if python else f": {one} | {one}[]")
    tests = [c for c in source.calls("includes") if c["arguments"].kid().text == name]
    tests += [
        t
        for t in source.find(*n.BINARY)
        if t.operator in ("==", "===", "in") and name in (t.kid().text, t.kid(1).text)
    ]
    if len(tests) == len(source.uses(parameter.target)) == 1 and "any" in source.said and not lists:
        item, many = source.fresh("wanted"), source.fresh(f"{name}s", "options")
        each = substituted(source, tests[0], {name: item})
        listed = (
            f"{name} if {is_many} else [{name}]" if python else f"{is_many} ? {name} : [{name}]"
        )
        yield source.opening(function, source.declared(many, listed))
        yield tests[0].to(
            f"any({each} for {item} in {many})" if python else f"{many}.some(({item}) => {each})"
        )
        return
    loose = [s for s in function.statements if s.mentions(name)]
    if not lists and len(loose) == 1 and loose[0].kind == "expression_statement":
        item = source.fresh("each", "item")
        head = (
            f"for {item} in {name} if {is_many} else [{name}]"
            if python
            else f"for (const {item} of [{name}].flat())"
        )
        yield source.put(loose[0], source.block(head, substituted(source, loose[0], {name: item})))
        return
    if lists:
        yield source.opening(
            function, source.when(negated(is_many, source.lang), f"{name} = [{name}]{source.semi}")
        )
        return
    result = only(function.results, "result")
    if len(function.statements) > 1 or "listed" not in order.slots or function.node["return_type"]:
        raise Unfit
    item = source.fresh("item", "value")
    each = substituted(source, result, {name: item})
    yield result.to(
        f"[{each} for {item} in ({name} if {is_many} else [{name}])]"
        if python
        else f"({is_many} ? {name} : [{name}]).map(({item}) => {each})"
    )
