"""Types and documentation comments."""

from collections.abc import Iterator

from owned_tier.english import Capture, split_identifier
from owned_tier.english.words import parts_of_speech
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Function, Parameter, Source, Unfit
from owned_tier.modify.code.terms import name_in
from owned_tier.syntax.edits import TextEdit


def _type(source: Source, order: Order, shape: Shape) -> str:
    types = order.book.terms["types"][source.lang]
    if shape.kind == "record" and not source.python:
        return (
            "{ "
            + "; ".join(
                f"{key}: {_type(source, order, inner) or 'unknown'}"
                for key, inner in shape.fields.items()
            )
            + " }"
        )
    item = _type(source, order, shape.item) if shape.item else ""
    if shape.kind == "list" and not source.python:
        return f"{item or 'unknown'}[]"
    if shape.kind in ("list", "set") and item:
        return f"{shape.kind}[{item}]"
    return str(types.get(shape.kind, ""))


def _result_type(source: Source, order: Order, function: Function) -> str:
    shapes = Shapes(source, order.book.terms)
    if function.node.own("yield", "yield_expression"):
        return ""
    text = (
        _type(source, order, shapes.of_result(function))
        if function.results
        else "None"
        if source.python
        else "void"
    )
    if (
        text
        and text != "None"
        and (
            any(result.text in ("None", "null") for result in function.results)
            or (source.python and _may_fall_through(function.statements[-1]))
        )
    ):
        text += " | None" if source.python else " | null"
    return f"Promise<{text}>" if text and function.node.has("async") and not source.python else text


def _may_fall_through(last: Node) -> bool:
    if last.kind == "if_statement":
        return not last.own("else_clause")
    return last.kind == "for_statement"


def add_types(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes = Shapes(source, order.book.terms)
    told = {
        name_in(name): pair.slots["type"]
        for pair in order.each("pairs")
        for name in pair.slots["names"].value
    }
    if "every" in order.slots:
        told = {p.name: order.slots["every"] for f in source.functions for p in f.parameters}
    if not set(told) <= {p.name for f in source.functions for p in f.parameters}:
        raise Unfit
    for function in source.functions:
        for parameter in function.parameters:
            if parameter.node["type"] or parameter.node.text[0] in "*/":
                continue
            text = (
                _told(source, order, told[parameter.name])
                if parameter.name in told
                else _type(source, order, shapes.of(parameter.target))
            )
            if not text and source.python and shapes.of(parameter.target).kind == "record":
                text = "Any"
                order.imports.append("from typing import Any")
            if not text:
                raise Unfit(
                    f"I cannot tell the type of `{parameter.name}` from the code. What is it?"
                )
            order.imports.extend(["from collections.abc import Callable"] * ("Callable" in text))
            text = (
                f"{parameter.name}: {text}"
                + " | None" * (parameter.default.text == "None")
                + f" = {parameter.default.text}" * bool(parameter.default)
            )
            yield parameter.node.to(f"({text})" if function.node["parameter"] else text)
        if not function.node["return_type"] and function.name != "constructor":
            text = (
                _told(source, order, order.slots["result"])
                if "result" in order.slots
                else _result_type(source, order, function)
            )
            if not text and source.python:
                raise Unfit(
                    f"I cannot tell what `{function.name}` returns from the code. What is it?"
                )
            end = function.signature.end
            yield TextEdit(end, end, (f" -> {text}" if source.python else f": {text}") * bool(text))


def _told(source: Source, order: Order, said: Capture) -> str:
    if "written" in said.slots:
        return said.slots["written"].text.strip("`")
    item = said.slots.get("item")
    text = _type(source, order, Shape(said.value, Shape(item.value) if item else None))
    return text + (" | None" if source.python else " | null") * ("absent" in said.slots)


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


def _summary(order: Order, function: Function) -> str:
    if "text" in order.slots:
        return str(order.get("text"))
    first, *rest = split_identifier(function.name) or ["run"]
    if function.name in ("__init__", "constructor"):
        return f"Create a {function.owner['name'].text}."
    if first in ("is", "has", "can", "should"):
        return f"Return whether it {first} {' '.join(rest)}."
    if parts_of_speech(first).startswith("v") or not function.results:
        return f"{first.title()} {'the ' * bool(rest)}{' '.join(rest)}".strip() + "."
    return f"Return the {' '.join([first, *rest])}."


def _tagged(parameter: Parameter) -> str:
    return f"[{parameter.name}={parameter.default.text}]" if parameter.default else parameter.name


def document(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, style = Shapes(source, order.book.terms), order.get("style", "google")
    for function in source.functions:
        typed = [
            (
                p,
                p.node["type"].text.lstrip(": ") or _type(source, order, shapes.of(p.target)),
                "The " + " ".join(split_identifier(p.name)) + ".",
            )
            for p in function.parameters
        ]
        result = (
            (
                function.node["return_type"].text.lstrip(": ")
                or _result_type(source, order, function)
            )
            if function.results
            else None
        )
        about = (
            "The "
            + " ".join(
                w
                for w in split_identifier(function.name)
                if w not in ("get", "calculate", "compute", "calc")
            )
            + "."
        )
        about = (
            "The result." if parts_of_speech(about.split()[1].strip(".")).startswith("v") else about
        )
        errors = list(
            dict.fromkeys(
                (s.kid()["constructor"] or s.kid()["function"]).text
                for s in function.node.own("throw_statement", "raise_statement")
            )
        )
        summary = _summary(order, function).replace("*/", "* /").replace('"""', "'''")
        if not source.python:
            holder = function.node if function.owner else function.node.statement
            lines = [
                summary,
                *(f"@param {{{kind or '*'}}} {_tagged(p)} - {text}" for p, kind, text in typed),
            ]
            lines += [f"@returns {{{result or '*'}}} {about}"] * (result is not None) + [
                f"@throws {{{e}}}" for e in errors if e
            ]
            if not source.with_comment(holder).text.startswith("/**"):
                yield source.before(
                    holder, "/**\n" + "".join(f" * {line}\n" for line in lines) + " */"
                )
        elif function.body.kid().bare.kind != "string":
            sections = (
                []
                if style == "line" or "text" in order.slots
                else _sections(source, style, typed, result, about, errors)
            )
            yield source.before(
                source.with_comment(function.body.kid()),
                '"""' + "\n\n".join([summary, *sections]) + "\n" * bool(sections) + '"""',
            )


def _sections(
    source: Source,
    style: str,
    typed: list[tuple[Parameter, str, str]],
    result: str | None,
    about: str,
    errors: list[str],
) -> list[str]:
    unit = source.unit
    if style == "sphinx":
        return [
            "\n".join(
                [
                    *(f":param {p.name}: {text}" for p, _, text in typed),
                    *[f":return: {about}"] * (result is not None),
                ]
            )
        ]
    if style == "numpy":
        listed = "".join(
            f"\n{p.name}{f' : {kind}' * bool(kind)}\n{unit}{text}" for p, kind, text in typed
        )
        return [f"Parameters\n----------{listed}"] * bool(typed) + [
            f"Returns\n-------\n{result or 'object'}\n{unit}{about}"
        ] * (result is not None)
    listed = "".join(f"\n{unit}{p.name}: {text}" for p, _, text in typed)
    raised = "".join(
        f"\n{unit}{error}: If the input is not acceptable." for error in errors if error
    )
    return (
        [f"Args:{listed}"] * bool(typed)
        + [f"Returns:\n{unit}{about}"] * (result is not None)
        + [f"Raises:{raised}"] * bool(raised)
    )


def remove_comments(source: Source, order: Order) -> Iterator[TextEdit]:
    if order.change.option == "docstrings":
        yield from (
            source.without(s.parent)
            for s in source.find("string")
            if s.parent.kind == "expression_statement" and s.parent.sibling(1)
        )
        return
    for comment in source.find("comment"):
        before = source.text[: comment.start]
        if before.rpartition("\n")[2].strip():
            yield TextEdit(len(before.rstrip()), comment.end, "")
        elif not comment.text.startswith("#!"):
            yield source.without(comment)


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
