"""New methods, written from a class's fields."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import arguments_in, new_name, value_of
from owned_tier.modify.code.transforms.classes import (
    field_named,
    fields_of,
    method_added,
    methods_of,
    self_word,
    the_class,
)
from owned_tier.syntax.edits import TextEdit


def add_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """The template is the body, and `$F` its field. `option` is the usual signature."""
    owner, shapes = the_class(source), Shapes(source, order.book.terms)
    fields = {name: shapes.of(value).kind for name, value in fields_of(source, owner).items()}
    wanted = {kind for template in order.templates(source) for kind in template.where}
    fitting = [name for name, kind in fields.items() if kind in wanted]
    fitting = [name for name in fitting if fields[name] in ("list", "dict", "set")] or fitting
    if "field" in order.slots:
        fitting = [field_named(source, owner, order.slots["field"].text)]
    if len(fitting) != 1:
        raise Unfit
    if order.change.option in ("total", "average") and not (
        shapes.by_name(singular(fitting[0])).is_number or fitting[0] in ("marks", "results")
    ):
        raise Unfit
    usual, *parameters = order.change.option.split()
    called = order.slots.get("name")
    name = new_name(source, called) if called else source.spelt(usual)
    given = arguments_in(called)
    given = [argument for argument in given if argument != "self"] or parameters
    if len(given) != len(parameters):
        raise Unfit
    takes_first = re.search(r"\.shift\(\)|\.pop\(0\)|popleft", owner.text)
    values = {
        "F": f"{self_word(source)}.{fitting[0]}",
        "A": "".join(given[:1]),
        "START": fields_of(source, owner)[fitting[0]].text,
    }
    values["END"] = "0" if takes_first else "-1" if source.python else f"{values['F']}.length - 1"
    body = filled(source, order.template(source, fields[fitting[0]]), values)
    if "value" in order.slots:
        empty = f"not {values['F']}" if source.python else f"{values['F']}.length === 0"
        body = (
            source.when(
                empty, f"return {value_of(source, order, order.slots['value'])}{source.semi}"
            )
            + "\n"
            + body
        )
    if "floor" in order.slots:
        floor = order.get("floor")
        body = source.when(f"{values['F']} > {floor}", body)
    prefix = ("@property\n" if source.python else "get ") * (order.get("form") == "getter")
    yield method_added(source, owner, name, given, body, prefix)


def reset(source: Source, order: Order) -> Iterator[TextEdit]:
    owner = the_class(source)
    fields = {
        name: value
        for name, value in fields_of(source, owner).items()
        if value and not any(map(source.binding, value.find("identifier")))
    }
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
    changed = {
        node["left"].member or node["argument"].member
        for node in owner.find(*n.UPDATES, "update_expression")
    }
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


def returning(source: Source, order: Order) -> Iterator[TextEdit]:
    """A method or getter that returns a field, or two fields combined."""
    owner, slots = the_class(source), order.slots
    names = [
        f"{self_word(source)}.{field_named(source, owner, slots[key].text)}"
        for key in ("left", "right")
        if key in slots
    ]
    operator = order.get("operator", "")
    is_text = operator == "space"
    value = (
        (
            f'f"{{{names[0]}}} {{{names[1]}}}"'
            if source.python
            else f"`${{{names[0]}}} ${{{names[1]}}}`"
        )
        if is_text
        else f" {operator} ".join(names)
    )
    prefix = ("@property\n" if source.python else "get ") * (order.get("form") == "getter")
    yield method_added(
        source, owner, new_name(source, slots["name"]), [], f"return {value}{source.semi}", prefix
    )


def special_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """Methods that are written from the fields: text, equality, order and plain data."""
    owner, kind, this = the_class(source), order.change.option, self_word(source)
    title = owner["name"].text
    fields = [field_named(source, owner, c.text) for c in order.each("fields")] or list(
        fields_of(source, owner)
    )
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


def keyed_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """A method that finds or removes items of the class's one list, perhaps by a field."""
    owner, shapes = only(source.root.find(*n.CLASSES), "class"), Shapes(source, order.book.terms)
    pairs = [node.assigned for node in owner.find(*n.ASSIGNMENTS)]
    held = only(
        list({t.text: t for t, v in pairs if t.member and v.kind in n.LISTS}.values()), "list"
    ).text
    called = order.slots["name"]
    given = [argument for argument in arguments_in(called) if argument != "self"]
    key = order.slots["key"].text if "key" in order.slots else ""
    adding = [c["arguments"].kid() for c in owner.find(*n.CALLS) if c.callee in ("push", "append")]
    stored = only(adding, "item")
    is_record = (
        stored.kind in n.MAPPINGS
        or shapes.of(stored).fields
        or re.search(r"\b\w+\[['\"]|=> .*\b\w\w*\.\w+[^(\w]", owner.text)
    )
    if not key and given and given[0] != stored.text:
        key = given[0] if is_record and given[0] != "index" else ""
        if not key:
            raise Unfit
    if len(given) > 1 or (not key and not given):
        raise Unfit
    argument, item = (given or [key])[0], source.fresh("entry", "each")
    is_keyed = stored.kind == "dictionary" or re.search(r"\w\[['\"]", owner.text)
    place = (
        f"{item}[{source.string(key)}]"
        if key and is_keyed and source.python
        else f"{item}.{key}"
        if key
        else item
    )
    body = filled(source, order.template(source), {"F": held, "A": argument, "I": item, "K": place})
    yield method_added(source, owner, new_name(source, called), [argument], body)
