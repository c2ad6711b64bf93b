"""Documentation comments."""

from collections.abc import Iterator

from owned_tier.english import split_identifier
from owned_tier.english.words import parts_of_speech
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source
from owned_tier.modify.code.transforms.types import result_type, type_for
from owned_tier.syntax.edits import TextEdit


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
                p.node["type"].text.lstrip(": ") or type_for(source, order, shapes.of(p.target)),
                "The " + " ".join(split_identifier(p.name)) + ".",
            )
            for p in function.parameters
        ]
        result = (
            (function.node["return_type"].text.lstrip(": ") or result_type(source, order, function))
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
