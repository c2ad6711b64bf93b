"""Members of TypeScript's types, actions of a reducer, and Python's enums and exceptions."""

import builtins
import re
from collections.abc import Iterator

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import name_in, named, new_name, value_of
from owned_tier.modify.code.transforms.types import told_type, type_for
from owned_tier.syntax.edits import TextEdit


def _body(source: Source) -> Node:
    found = source.find("interface_body", "object_type")
    return only(
        [node for node in found if not node.above("object_type", "formal_parameters")], "type"
    )


def mark_members(source: Source, order: Order) -> Iterator[TextEdit]:
    members = {kid["name"].text: kid for kid in _body(source).kids}
    for mark in order.each("marks"):
        names = [name_in(name) for name in mark.get("names", ())] or list(members)
        if not set(names) <= set(members):
            raise Unfit
        for member in map(members.__getitem__, names):
            if mark.get("mark") == "readonly":
                yield TextEdit(member.start, member.start, "readonly ")
            else:
                sign = "?" * (mark.get("mark") == "optional")
                yield TextEdit(member["name"].end, member["type"].start, sign)


def add_member(source: Source, order: Order) -> Iterator[TextEdit]:
    body, name = _body(source), new_name(source, order.slots["name"])
    if source.all_functions or name in source.words:
        raise Unfit
    guess = type_for(source, order, Shapes(source, order.book.terms).by_name(name))
    kind = told_type(source, order, order.slots["type"]) if "type" in order.slots else guess
    if not kind:
        raise Unfit
    last = body.kid(-1)
    joint = ";" + (f"\n{source.indent(last)}" if "\n" in body.text else " ")
    head = (
        "readonly " * (order.get("mark") == "readonly") + name + "?" * ("optional" in order.slots)
    )
    yield TextEdit(last.end, last.end, f"{joint}{head}: {kind}")


def enum_to_union(source: Source, order: Order) -> Iterator[TextEdit]:
    enum = only(source.find("enum_declaration"), "enum")
    values = {kid["name"].text: kid["value"] for kid in enum["body"].kids}
    if not all(value.kind == "string" for value in values.values()):
        raise Unfit
    name = enum["name"].text
    yield enum.to(f"type {name} = {' | '.join(value.text for value in values.values())};")
    yield from (
        m.to(values[m.member].text) for m in source.find(*n.MEMBERS) if m.kid().text == name
    )


def to_enum(source: Source, order: Order) -> Iterator[TextEdit]:
    constants = [s for s in source.root.kids if s.assigned[0].text.isupper()]
    if len(constants) < 2:
        raise Unfit
    inputs = [p.name for f in source.functions for p in f.parameters]
    name = name_in(order.slots["name"]) if "name" in order.slots else "".join(inputs[:1]).title()
    if not name:
        raise Unfit
    order.imports.append("from enum import Enum")
    yield source.put(
        constants[0], source.block(f"class {name}(Enum)", source.lifted(*constants)), constants[-1]
    )
    yield from (
        use.to(f"{name}.{use.text}") for s in constants for use in source.uses(s.assigned[0])
    )


def own_exception(source: Source, order: Order) -> Iterator[TextEdit]:
    """A new class of error takes the place of the one failure that is raised or returned."""
    name, scope = name_in(order.slots["name"]), source.root
    failures = scope.find("raise_statement", "throw_statement") or [
        r
        for r in scope.find("return_statement")
        if r.kid().text in ("False", "None", "false", "null")
    ]
    failure = only(failures, "failure")
    if (
        not re.fullmatch(r"[A-Z][a-z]+(?:[A-Z][a-z]+)+", name)
        or name in source.words
        or hasattr(builtins, name)
    ):
        raise Unfit
    home = failure.above(*n.FUNCTIONS)
    kept = {name_in(said): named(source, home, name_in(said)).text for said in order.each("kept")}
    message = failure.kid()["arguments"].kid().text or source.string(
        " ".join(split_identifier(name))
    )
    base = re.search(
        r"(?:subclass\w*(?: of)?|extend\w*|inherit\w* from) (\w+(?:Error|Exception))", order.words
    )
    listed = ", ".join(["message", *kept])
    if source.python:
        lines = "\n".join(["super().__init__(message)", *(f"self.{key} = {key}" for key in kept)])
        body = source.block(f"def __init__(self, {listed})", lines) if kept else "pass"
        yield source.at_top(source.block(f"class {name}({base[1] if base else 'Exception'})", body))
    else:
        lines = "\n".join(
            [
                "super(message);",
                f"this.name = {source.string(name)};",
                *(f"this.{key} = {key};" for key in kept),
            ]
        )
        head = f"class {name} extends {base[1] if base else 'Error'}"
        yield source.at_top(source.block(head, source.block(f"constructor({listed})", lines)))
    made = f"{name}({', '.join([message, *kept.values()])})"
    yield failure.to(f"raise {made}" if source.python else f"throw new {made}{source.semi}")


def add_action(source: Source, order: Order) -> Iterator[TextEdit]:
    """A further case of a reducer: one that resets, sets, clears or removes."""
    function, cases = source.function(), source.find("switch_case")
    if len(function.parameters) != 2 or not cases:
        raise Unfit
    state, action = (p.name for p in function.parameters)
    label, slots = name_in(order.slots["key"]), order.slots
    word = next(
        (w for w in ("reset", "clear", "remove", "delete", "set") if w in label.lower()), ""
    )
    fields = dict.fromkeys(
        p["key"].text for case in cases for p in case.find("pair") if "..." + state in p.parent.text
    )
    carried = re.search(rf"\b{action}\.(\w+)|\b(?:has|with|carries|by) an? (\w+)", order.words)
    payload = carried and (carried[1] or carried[2])
    is_list = f"[...{state}" in source.text
    current = f"{state}.{''.join(fields)}" if fields else state
    if len(fields) > 1 or not word:
        raise Unfit
    if word in ("remove", "delete") and payload and is_list:
        is_plain = f"{action}.{payload}]" in source.text
        key = "" if is_plain else ".id" if payload == "payload" else f".{payload}"
        value = f"{current}.filter((item) => item{key} !== {action}.{payload})"
    elif word == "set" and payload:
        value = f"{action}.{payload}"
    elif word in ("reset", "clear") and ("value" in slots or is_list):
        value = value_of(source, order, slots["value"]) if "value" in slots else "[]"
    else:
        raise Unfit
    result = f"{{ ...{state}, {''.join(fields)}: {value} }}" if fields else value
    joint = "\n" + source.unit if "\n" in cases[-1].text else " "
    yield source.after(
        cases[-1], f"case {source.string(label)}:{joint}return {result}{source.semi}"
    )
    for union in source.find("type_alias_declaration"):
        if content(cases[0]["value"]) in union.text:
            known = re.search(rf"\b{payload}: (\w+)", union.text)
            extra = f"; {payload}: {known[1] if known else 'number'}" if payload else ""
            end = union["value"].end
            yield TextEdit(end, end, f" | {{ type: {source.string(label)}{extra} }}")
