"""Classes: their forms, fields and methods."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import substituted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only, shifted
from owned_tier.modify.code.terms import (
    name_in,
    new_name,
    stems,
    value_of,
)
from owned_tier.syntax.edits import TextEdit


def the_class(source: Source) -> Node:
    return only(source.root.find(*n.CLASSES), "class")


def methods_of(source: Source, owner: Node) -> dict[str, Function]:
    return {f.name: f for f in source.all_functions if f.owner == owner}


def self_word(source: Source) -> str:
    return "self" if source.python else "this"


def fields_of(source: Source, owner: Node) -> dict[str, Node]:
    """Each field, with the value that it is first given."""
    pairs = [node.assigned for node in owner.find(*n.ASSIGNMENTS)]
    found = [
        (t.member, v) for t, v in pairs if t.kind in n.MEMBERS and t.kid().text == self_word(source)
    ]
    declared = [
        (k["name"].text, k["value"])
        for k in owner["body"].kids
        if k.kind == "public_field_definition"
    ]
    declared += [
        (k.assigned[0].text, k.assigned[1])
        for k in owner["body"].kids
        if k.bare["type"] and source.python
    ]
    return dict(reversed(dict(reversed(declared + found)).items()))


def field_named(source: Source, owner: Node, words: str) -> str:
    wanted = stems(words)
    names = [name for name in fields_of(source, owner) if stems(name) == wanted] or [
        name for name in fields_of(source, owner) if wanted and set(wanted) <= set(stems(name))
    ]
    if len(names) != 1:
        raise Unfit
    return names[0]


def _member_added(source: Source, owner: Node, text: str) -> TextEdit:
    kids = owner["body"].kids
    if not kids:
        raise Unfit
    last = owner["body"].tokens[-1 if source.python else -2]
    is_spaced = len(kids) < 2 or "\n\n" in source.text[kids[-2].end : kids[-1].start]
    return TextEdit(
        last.end, last.end, shifted("\n" * (1 + is_spaced) + text, source.indent(kids[-1]))
    )


def method_added(
    source: Source, owner: Node, name: str, parameters: list[str], body: str, prefix: str = ""
) -> TextEdit:
    if name in methods_of(source, owner) and "set" not in prefix:
        raise Unfit(f"The class already has `{name}`.")
    if name in fields_of(source, owner):
        raise Unfit(f"`{name}` is already a field, which would hide a method of that name.")
    listed = ", ".join(["self"] * source.python + parameters)
    return _member_added(
        source, owner, source.block(f"{prefix}{'def ' * source.python}{name}({listed})", body)
    )


def from_prototype(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in source.functions:
        name = function.name
        if (
            not name[:1].isupper()
            or not function.body.find("this")
            or function.node.kind == "arrow_function"
        ):
            continue
        members, parent, gone = [], "", []
        for statement in source.root.kids:
            target, value = statement.assigned
            path = target.text.split(".")
            if inherits := re.fullmatch(
                rf"(?:{name}\.prototype = Object\.create\(|"
                rf"Object\.setPrototypeOf\({name}\.prototype, )(\w+)\.prototype\);?",
                statement.text,
            ):
                parent = inherits[1]
            elif path[0] != name or len(path) < 2:
                continue
            elif path[1:] == ["prototype"]:
                pairs = [
                    (kid["key"].text, kid["value"])
                    if kid.kind == "pair"
                    else (kid["name"].text, kid)
                    for kid in value.kids
                ]
                members += [
                    _as_member(source, key, node, "") for key, node in pairs if key != "constructor"
                ]
            elif path[-1] != "constructor":
                members.append(_as_member(source, path[-1], value, "static " * (len(path) == 2)))
            gone.append(statement)
        text = "\n\n".join([_as_member(source, "constructor", function.node, ""), *members])
        if parent:
            text = re.sub(
                rf"\b{parent}(?:\.prototype(\.\w+))?\.call\(this(?:, )?",
                lambda m: f"super{m[1] or ''}(",
                text,
            )
        yield source.put(
            function.node.statement,
            source.block(f"class {name}" + f" extends {parent}" * bool(parent), text),
        )
        for statement in gone:
            first = source.with_comment(statement)
            yield TextEdit(len(source.text[: first.start].rstrip()), statement.end, "")


def _as_member(source: Source, name: str, value: Node, prefix: str) -> str:
    first = source.with_comment(value.statement)
    note = source.text[first.start : value.statement.start] * (name != "constructor")
    if value.kind not in n.FUNCTIONS:
        return f"{note}{prefix}{name} = {value.text}{source.semi}"
    function = Function(value)
    body = (
        f"return {function.body.text}{source.semi}"
        if function.is_concise
        else source.inside(function.body)
    )
    listed = ", ".join(parameter.node.text for parameter in function.parameters)
    return note + source.block(f"{prefix}{'async ' * value.has('async')}{name}({listed})", body)


def to_dataclass(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, types = Shapes(source, order.book.terms), order.book.terms["types"]["python"]
    for owner in source.find("class_definition"):
        methods = methods_of(source, owner)
        if not (start := methods.get("__init__")) or owner["superclasses"].kids:
            continue
        lines, later, stored = [], [], {s.assigned[0].text: s for s in start.statements}
        for parameter in start.parameters:
            statement = stored.get(f"self.{parameter.name}", Node())
            value, default = statement.assigned[1], parameter.default.text
            if value.text != parameter.name:
                empty = [node for node in value.find("list", "dictionary") if not node.kids]
                if default != "None" or not empty:
                    raise Unfit(f"`__init__` does more with `{parameter.name}` than store it.")
                default = empty[0].text
            kind = shapes.of(parameter.target).kind
            kind = {"[]": "list", "{}": "dict"}.get(default) or types.get(kind, "object")
            annotation = parameter.node["type"].text or kind + " | None" * (default == "None")
            lines.append(f"{parameter.name}: {annotation}" + _field_default(order, default))
        names = [parameter.name for parameter in start.parameters]
        for statement in start.statements:
            target, value = statement.assigned
            if target.member in names:
                continue
            if target.member and not value.find("identifier"):
                lines.append(
                    f"{target.member}: {types.get(shapes.of(value).kind, 'object')}"
                    + _field_default(order, value.text)
                )
            else:
                later.append(
                    substituted(source, statement, {name: f"self.{name}" for name in names})
                )
        order.imports.insert(0, "from dataclasses import dataclass")
        yield source.before(owner, "@dataclass" + "(frozen=True)" * ("frozen" in order.slots))
        yield source.put(
            start.node,
            "\n".join(lines)
            + ("\n\n" + source.block("def __post_init__(self)", "\n".join(later))) * bool(later),
        )
        for name in ("__repr__", "__eq__"):
            method = methods.get(name)
            if (
                method
                and all(field in method.node.text for field in names)
                and (name == "__eq__" or f"{owner['name'].text}({names[0]}=" in method.node.text)
            ):
                yield TextEdit(method.node.sibling(-1).end, method.node.end, "")


def _field_default(order: Order, default: str) -> str:
    if factory := {"[]": "list", "{}": "dict"}.get(default):
        order.imports.append("from dataclasses import field")
        return f" = field(default_factory={factory})"
    return f" = {default}" * bool(default)


def add_field(source: Source, order: Order) -> Iterator[TextEdit]:
    owner, name = the_class(source), new_name(source, order.slots["name"])
    methods = methods_of(source, owner)
    start = methods.get("__init__") or methods.get("constructor")
    value = (
        value_of(source, order, order.slots["value"])
        if "value" in order.slots
        else ("None" if source.python else "null")
        * ("optional" in (*order.slots, order.change.option))
    )
    if name in fields_of(source, owner):
        raise Unfit
    if not start:
        kinds = order.book.terms["types"]["python"]
        shapes = Shapes(source, order.book.terms)
        kind = order.get("type") or kinds.get(
            (
                shapes.of(n.expression(value, "python"))
                if value not in ("", "None")
                else shapes.by_name(name)
            ).kind
        )
        declared = [kid for kid in owner["body"].kids if kid.bare["type"]]
        if not source.python or not declared or not kind:
            raise Unfit
        yield source.after(
            declared[-1],
            f"{name}: {kind}{' | None' * (value == 'None')}{_field_default(order, value)}",
        )
        return
    is_passed = order.change.option != "fixed"
    stored = name if is_passed else value
    if is_passed:
        if source.python and value in ("[]", "{}"):
            stored, value = f"{value} if {name} is None else {name}", "None"
        if not value and source.callers(start):
            raise Unfit(f"What should the existing calls pass for `{name}`?")
        yield source.listed(
            start.signature, name + (f"={value}" if source.python else f" = {value}") * bool(value)
        )
    last, line = start.statements[-1], f"{self_word(source)}.{name} = {stored}{source.semi}"
    yield (
        source.after(last, line)
        if "\n" in start.node.text
        else TextEdit(last.end, last.end, " " + line)
    )


def private(source: Source, order: Order) -> Iterator[TextEdit]:
    owner = the_class(source)
    names = (
        [field_named(source, owner, c.text) for c in order.each("fields")]
        or [f for f in fields_of(source, owner) if f[0] == "_"]
        or list(fields_of(source, owner))
    )
    for name in names:
        plain = name.lstrip("_#")
        hidden = ("_" if source.python else "#") + plain
        if name != hidden:
            yield from (m.kid(-1).to(hidden) for m in owner.find(*n.MEMBERS) if m.member == name)
            declared = [
                k["name"]
                for k in owner["body"].kids
                if k.kind == "public_field_definition" and k["name"].text == name
            ]
            if declared:
                yield declared[0].to(hidden)
            elif not source.python:
                yield source.before(
                    owner["body"].kid(), hidden + source.semi, int(name == names[-1])
                )
        if order.change.option == "getter":
            body = f"return {self_word(source)}.{hidden}{source.semi}"
            yield _member_added(
                source,
                owner,
                source.block(
                    f"@property\ndef {plain}(self)" if source.python else f"get {plain}()", body
                ),
            )


def to_property(source: Source, order: Order) -> Iterator[TextEdit]:
    owner = the_class(source)
    methods = methods_of(source, owner)
    chosen = [
        name
        for name in methods
        if name in source.chosen or name in [name_in(c) for c in order.each("names")]
    ]
    readers = [
        name
        for name, f in methods.items()
        if not f.parameters and f.results and not name.startswith("__")
    ]
    chosen = (
        [n for n in chosen if n in readers]
        or [name for name in readers if re.match("get[_A-Z]", name)]
        or readers[: len(readers) == 1]
    )
    for name in chosen:
        plain = re.sub("^get_?(.)", lambda found: found[1].lower(), name)
        if plain in fields_of(source, owner):
            raise Unfit(f"`{plain}` is already a field, so a property of that name would hide it.")
        setter = methods.get("set" + name[3:]) if plain != name else None
        for method, mark in ((methods[name], "get"), (setter, "set")):
            if not method:
                continue
            if source.python:
                yield source.before(
                    method.node, "@property" if mark == "get" else f"@{plain}.setter"
                )
            yield method.node["name"].to(plain if source.python else f"{mark} {plain}")
            for call in source.callers(method):
                yield call.to(
                    f"{call.receiver.text}.{plain}"
                    + f" = {call['arguments'].kid().text}" * (mark == "set")
                )


def chainable(source: Source, order: Order) -> Iterator[TextEdit]:
    for method in source.functions:
        if (
            method.owner
            and not method.results
            and method.statements
            and not re.match("constructor|__", method.name)
            and not method.node.has("set")
        ):
            last, line = method.statements[-1], f"return {self_word(source)}{source.semi}"
            yield (
                source.after(last, line)
                if "\n" in method.node.text
                else TextEdit(last.end, last.end, " " + line)
            )
