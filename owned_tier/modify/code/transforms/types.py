"""Adding and removing types."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.expressions import singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import name_in, stems
from owned_tier.syntax.edits import TextEdit


def type_for(source: Source, order: Order, shape: Shape) -> str:
    types = order.book.terms["types"][source.lang]
    if shape.kind == "record" and not source.python:
        fields = shape.fields.items()
        listed = (f"{key}: {type_for(source, order, inner) or 'unknown'}" for key, inner in fields)
        return "{ " + "; ".join(listed) + " }"
    item = type_for(source, order, shape.item) if shape.item else ""
    if shape.kind == "list" and not source.python:
        return f"{item or 'unknown'}[]"
    if shape.kind in ("list", "set") and item:
        return f"{shape.kind}[{item}]"
    return str(types.get(shape.kind, ""))


def result_type(source: Source, order: Order, function: Function) -> str:
    if function.node.own("yield", "yield_expression") or function.body.find("jsx_opening_element"):
        return ""
    text = "None" if source.python else "void"
    if function.results:
        text = type_for(source, order, Shapes(source, order.book.terms).of_result(function))
        may_lack = any(re.search(r"(?:^|: |else )(?:None|null)$", r.text) for r in function.results)
        may_lack = may_lack or (source.python and _may_fall_through(function.statements[-1]))
        if text not in ("", "None") and may_lack:
            text += " | None" if source.python else " | null"
    return _awaited(source, function, text)


def _awaited(source: Source, function: Function, text: str) -> str:
    is_promise = text and function.node.has("async") and not source.python
    return f"Promise<{text}>" if is_promise and "Promise" not in text else text


def _may_fall_through(last: Node) -> bool:
    if last.kind == "if_statement":
        return not last.own("else_clause")
    return last.kind == "for_statement"


def told_type(source: Source, order: Order, said: Capture) -> str:
    """The code for a capture of the class `type_word` or `full_type`."""
    slots, python = said.slots, source.python
    if "written" in slots:
        return slots["written"].text.strip("`")
    if said.value == "choice":
        listed = [source.string(choice.value) for choice in said.get("choices")]
        order.imports.extend(["from typing import Literal"] * python)
        return f"Literal[{', '.join(listed)}]" if python else " | ".join(listed)
    inner = {name: told_type(source, order, slots[name]) for name in slots if name != "parts"}
    if "one" in inner:
        absent = [" | None" if python else " | null"] * (said.value == "nullable")
        absent += [" | None"] * (said.value == "optional" and python)
        return (
            inner["one"] + "".join(absent) + "".join(f" | {t}" for t in [inner.get("other")] if t)
        )
    if said.value == "tuple" and "parts" in slots:
        parts = ", ".join(told_type(source, order, part) for part in said.get("parts"))
        return f"tuple[{parts}]" if python else f"[{parts}]"
    if "key" in inner:
        pair = f"{inner['key']}, {inner['item']}"
        return f"dict[{pair}]" if python else f"Record<{pair}>"
    if "item" in inner and python:
        return f"{said.value}[{inner['item']}]"
    if "item" in inner:
        return f"Set<{inner['item']}>" if said.value == "set" else f"{inner['item']}[]"
    return type_for(source, order, Shape(said.value)) or said.value


def _told(source: Source, order: Order) -> dict[str, Capture]:
    """The type that the ask gives each name, by name or by place."""
    told = {
        name_in(name): pair.slots["type"]
        for pair in order.each("typings")
        for name in pair.get("names")
    }
    listed = [p.name for f in source.functions for p in f.parameters]
    if "every" in order.slots:
        told = dict.fromkeys(listed, order.slots["every"]) | told
    if given := order.each("given"):
        if len(given) != len(listed):
            raise Unfit
        told |= zip(listed, given, strict=True)
    return told


def _members(source: Source, order: Order, shape: Shape, told: dict[str, Capture]) -> list[str]:
    lines = []
    for key in dict.fromkeys([*shape.fields, *told]):
        if key in told:
            mark = "?" * (told[key].value == "optional")
            lines.append(f"{key}{mark}: {told_type(source, order, told[key])}")
        else:
            lines.append(f"{key}: {type_for(source, order, shape.fields[key]) or 'unknown'}")
    return lines


def _record(source: Source, order: Order, told: dict[str, Capture]) -> Iterator[TextEdit]:
    """An interface for the one parameter that is a record, a list of records, or the props."""
    shapes, found = Shapes(source, order.book.terms), []
    for function in source.functions:
        for parameter in function.parameters:
            shape = shapes.of(parameter.target)
            if parameter.target.kind == "object_pattern":
                names = [Parameter(kid).node.kid() or kid for kid in parameter.target.kids]
                shape = Shape("record", fields={name.text: shapes.of(name) for name in names})
            if (shape.item or shape).fields:
                found.append((function, parameter, shape))
    only([parameter.node for _, parameter, _ in found], "parameter")
    function, parameter, shape = found[0]
    is_props = parameter.name == "props" or not parameter.name.isidentifier()
    name = singular(parameter.name) if shape.item else parameter.name
    name = f"{function.name}Props" if is_props else name
    name = name_in(order.slots["name"]) if "name" in order.slots else name[0].upper() + name[1:]
    lines = _members(source, order, shape.item or shape, told)
    yield source.at_top(source.block(f"interface {name}", ";\n".join(lines) + ";"))
    text = f"{parameter.name}: {name}{'[]' * bool(shape.item)}"
    yield parameter.node.to(f"({text})" if function.node["parameter"] else text)


def add_types(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, told = Shapes(source, order.book.terms), _told(source, order)
    names = {p.name for f in source.functions for p in f.parameters}
    for name in [name for name in told if name not in names]:
        if alike := [known for known in names if stems(known) == stems(name)]:
            told[alike[0]] = told.pop(name)
    fields, done = (
        {name: said for name, said in told.items() if name not in names},
        list[TextEdit](),
    )
    fields = {name: said for name, said in fields.items() if len(name) > 1}
    has_props = any(not name.isidentifier() and name[0] == "{" for name in names)
    if fields or has_props or "interface" in order.slots:
        if source.python:
            raise Unfit
        yield from (done := list(_record(source, order, fields)))
    for function in source.functions:
        for parameter in function.parameters:
            if parameter.node["type"] or parameter.node.text in "*/":
                continue
            if any(edit.start == parameter.node.start != edit.end for edit in done):
                continue
            said = told.get(parameter.name)
            text = told_type(source, order, said) if said else ""
            text = text or _guessed(source, order, shapes.of(parameter.variable), parameter)
            is_optional = said and said.value == "optional" and not source.python
            text += " | None" * (parameter.default.text == "None" and "None" not in text)
            text = f"{parameter.name}{'?' * bool(is_optional and not parameter.default)}: {text}"
            text += f" = {parameter.default.text}" * bool(parameter.default)
            yield parameter.node.to(f"({text})" if function.node["parameter"] else text)
        if not function.node["return_type"] and function.name != "constructor":
            yield _result(source, order, function)


def _guessed(source: Source, order: Order, shape: Shape, parameter: Parameter) -> str:
    is_spread = source.python and parameter.name.startswith("*")
    text = type_for(source, order, (shape.item or Shape()) if is_spread else shape)
    if not text and source.python and (shape.kind == "record" or is_spread):
        order.imports.append("from typing import Any")
        return "Any"
    if not text:
        raise Unfit(f"I cannot tell the type of `{parameter.name}` from the code. What is it?")
    order.imports.extend(["from collections.abc import Callable"] * ("Callable" in text))
    return text


def _result(source: Source, order: Order, function: Function) -> TextEdit:
    text = result_type(source, order, function)
    if "result" in order.slots and (function.results or len(source.functions) == 1):
        told = _awaited(source, function, told_type(source, order, order.slots["result"]))
        text = told + "".join(re.findall(r" \| (?:None|null)$", text)) * ("|" not in told)
    if not text and source.python:
        raise Unfit(f"I cannot tell what `{function.name}` returns from the code. What is it?")
    end = function.signature.end
    return TextEdit(end, end, (f" -> {text}" if source.python else f": {text}") * bool(text))


def remove_types(source: Source, order: Order) -> Iterator[TextEdit]:
    if source.python:
        for function in source.all_functions:
            yield from (
                p.node.to(p.name + f"={p.default.text}" * bool(p.default))
                for p in function.parameters
                if p.node["type"]
            )
            if function.node["return_type"]:
                yield TextEdit(function.signature.end, function.node["return_type"].end, "")
        return
    if source.find("enum_declaration", "accessibility_modifier"):
        raise Unfit(
            "Enums and access modifiers are more than types, so they cannot just be dropped."
        )
    yield from (
        source.without(node.statement)
        for node in source.find("interface_declaration", "type_alias_declaration")
    )
    yield from (
        node.to("") for node in source.find("type_annotation", "type_parameters", "type_arguments")
    )
    yield from (
        node.to(node.kid().text) for node in source.find("as_expression", "non_null_expression")
    )
    yield from (node.tokens[1].to("") for node in source.find("optional_parameter"))


def modern_types(source: Source, order: Order) -> Iterator[TextEdit]:
    old = ("List", "Dict", "Set", "Tuple", "Optional", "Union")

    def modern(node: Node) -> str:
        name, inner = node.kid().text, [modern(kid) for kid in node.kid(1).kids]
        if node.kind == "type" and len(node.kids) == 1:
            return modern(node.kid())
        if node.kind != "generic_type":
            return node.text.lower() if node.text in old[:4] else node.text
        if name in old[4:]:
            return " | ".join(inner + ["None"] * (name == "Optional"))
        return f"{name.lower() if name in old else name}[{', '.join(inner)}]"

    yield from (node.to(modern(node)) for node in source.find("type") if not node.above("type"))
    for statement in source.find("import_from_statement"):
        names = [kid.text for kid in statement.kids[1:]]
        uses = [
            use for kid in statement.kids[1:] if kid.text in old for use in source.uses(kid.kid())
        ]
        if statement.kid().text == "typing" and all(use.above("type") for use in uses):
            kept = ", ".join(name for name in names if name not in old)
            yield statement.to(f"from typing import {kept}") if kept else source.without(statement)


def widen_result(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in source.functions:
        declared = function.node["return_type"]
        given = {result.text for result in function.results} & {"None", "null", "undefined"}
        for absent in sorted(word for word in given if declared and word not in declared.text):
            end = declared.end - (declared.text.startswith(": Promise<"))
            yield TextEdit(end, end, f" | {absent}")
