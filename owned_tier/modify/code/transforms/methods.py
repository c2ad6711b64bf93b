"""New methods, written from a class's fields."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.terms import new_name, stems, value_of
from owned_tier.modify.code.transforms.classes import (
    field_named,
    fields_of,
    method_added,
    methods_of,
    self_word,
    the_class,
)
from owned_tier.syntax.edits import TextEdit


def reset(source: Source, order: Order) -> Iterator[TextEdit]:
    owner = the_class(source)
    fields = {
        name: value
        for name, value in fields_of(source, owner).items()
        if value and not any(map(source.binding, value.find("identifier")))
    }
    updates = owner.find(*n.UPDATES, "update_expression")
    changed = {node["left"].member or node["argument"].member for node in updates} - {""}
    passed = [
        (k, v) for k, v in fields_of(source, owner).items() if k in changed and k not in fields
    ]
    if len(passed) == 1 and "value" not in order.slots and passed[0][1].kind == "identifier":
        # The value that it was made with has to be kept for this.
        name, start = passed[0]
        this = self_word(source)
        kept = f"{this}.{source.spelt(f'initial {name}')}"
        yield TextEdit(
            start.statement.end,
            start.statement.end,
            f"\n{source.indent(start)}{kept} = {start.text}{source.semi}",
        )
        lines = [f"{this}.{key} = {value.text}{source.semi}" for key, value in fields.items()]
        body = "\n".join([f"{this}.{name} = {kept}{source.semi}", *lines])
        yield method_added(source, owner, new_name(source, order.slots["name"]), [], body)
        return
    if "field" in order.slots:
        name = field_named(source, owner, order.slots["field"].text)
        given = {
            name: value_of(source, order, order.slots["value"])
            if "value" in order.slots
            else fields.get(name, Node()).text
        }
    elif "value" in order.slots:
        given = {
            name: value.text
            for name, value in fields.items()
            if value.text == value_of(source, order, order.slots["value"])
        }
    else:
        given = {name: value.text for name, value in fields.items()}
    if (
        not given
        or not all(given.values())
        or ("field" not in order.slots and changed - {"", *given})
    ):
        raise Unfit
    body = "\n".join(
        f"{self_word(source)}.{name} = {value}{source.semi}" for name, value in given.items()
    )
    yield method_added(source, owner, new_name(source, order.slots["name"]), [], body)


def special_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """Methods that are written from the fields: text, equality, order and plain data."""
    owner, kind, this = the_class(source), order.change.option, self_word(source)
    title = owner["name"].text
    fields = [field_named(source, owner, c.text) for c in order.each("fields")] or list(
        fields_of(source, owner)
    )
    if kind in ("__eq__", "__lt__"):
        spoken = [f for f in fields if set(stems(f)) <= source.said]
        fields = sorted(spoken, key=lambda f: order.words.find(f.strip("_#"))) or fields
        if re.search(r"(?i)ignor|regardless|except|highest|descending", order.words):
            raise Unfit
    if not fields:
        raise Unfit

    def row(holder: str) -> str:
        return (
            f"{holder}.{fields[0]}"
            if len(fields) == 1
            else "(" + ", ".join(f"{holder}.{f}" for f in fields) + ")"
        )

    name = new_name(source, order.slots["name"]) if "name" in order.slots else kind
    if kind == "text":
        yield method_added(
            source,
            owner,
            name,
            [],
            f"return {_described(source, order, owner, fields)}{source.semi}",
        )
    elif kind == "data":
        pairs = ", ".join(
            f"{source.string(f.lstrip('_')) if source.python else f.lstrip('_#')}: {this}.{f}"
            for f in fields
        )
        yield method_added(
            source,
            owner,
            name,
            [],
            f"return {{{pairs}}}" if source.python else f"return {{ {pairs} }}{source.semi}",
        )
    elif kind in ("__add__", "__sub__"):
        sums = ", ".join(f"self.{f} {'+' if kind == '__add__' else '-'} other.{f}" for f in fields)
        shapes, start = Shapes(source, order.book.terms), methods_of(source, owner).get("__init__")
        if not all(shapes.by_name(f).is_number for f in fields) or (
            start and [p.name for p in start.parameters] != fields
        ):
            raise Unfit
        yield method_added(source, owner, kind, ["other"], f"return {title}({sums})")
    elif kind == "__hash__":
        yield method_added(source, owner, kind, [], f"return hash({row(this)})")
    elif source.python:
        guard = source.when(f"not isinstance(other, {title})", "return NotImplemented")
        yield method_added(
            source,
            owner,
            kind,
            ["other"],
            f"{guard}\nreturn {row(this)} {'<' if kind == '__lt__' else '=='} {row('other')}",
        )
        if "hashable" in order.slots:
            yield method_added(source, owner, "__hash__", [], f"return hash({row(this)})")
    else:
        yield method_added(
            source,
            owner,
            "equals",
            ["other"],
            "return " + " && ".join(f"this.{f} === other.{f}" for f in fields) + source.semi,
        )


def _described(source: Source, order: Order, owner: Node, fields: list[str]) -> str:
    dollar, this = "$" * (not source.python), self_word(source)
    if "form" not in order.slots:
        text = (
            owner["name"].text
            + "("
            + ", ".join(f"{f}={dollar}{{{this}.{f}{'!r' * source.python}}}" for f in fields)
            + ")"
        )
        return f'f"{text}"' if source.python else f"`{text}`"
    typed = order.slots["form"].text
    form = typed[1:-1] if typed[0] in "'\"`" else typed
    if form.startswith(owner["name"].text + "(") and source.python:
        given = n.expression(form, "python").arguments
        keys = [argument["name"].text for argument in given]
        samples = [argument["value"] or argument for argument in given]
        if (
            samples
            and all(s.kind in (*n.NUMBERS, "string", "ellipsis") for s in samples)
            and "{" not in form
        ):
            if not (set(keys) <= set(fields) or (not any(keys) and len(keys) == len(fields))):
                raise Unfit
            parts = [
                f"{key}={{self.{key}!r}}" if key else f"{{self.{field}!r}}"
                for key, field in zip(keys, fields, strict=False)
            ]
            return f'f"{owner["name"].text}({", ".join(parts)})"'
    if re.search(r"[\"`\\]", form):
        raise Unfit
    used = []

    def hole(found: re.Match[str]) -> str:
        word = found[1] or found[2] or found[3]
        names = [
            f
            for f in fields_of(source, owner)
            if f.strip("_#").lower() == word.lower().removeprefix(f"{this}.")
        ]
        is_label = re.match(r"=|: *[<{$]", form[found.end() :])
        if not names or is_label:
            if not found[3] or re.search(r"\d", word):
                raise Unfit
            return found[0]
        used.append(names[0])
        return f"{dollar}{{{this}.{names[0]}}}"

    text = re.sub(r"\$?\{([\w.]+)\}|<(\w+)>|(\w+)", hole, form)
    if not used or (
        "example" in order.slots
        and not re.fullmatch(
            re.sub(r"\\\$?\\?\{.*?\\\}", ".+", re.escape(text)), order.get("example")
        )
    ):
        raise Unfit
    return f'f"{text}"' if source.python else f"`{text}`"
