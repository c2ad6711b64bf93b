"""New methods that work on what a class holds: a list, records, a table, listeners or a number."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.quantities import Quantities
from owned_tier.modify.code.records import field_read, known_field, record_fields
from owned_tier.modify.code.rewriting import slot_values
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import arguments_in, new_name, stems
from owned_tier.modify.code.transforms.classes import (
    fields_of,
    method_added,
    methods_of,
    self_word,
    the_class,
)
from owned_tier.modify.code.transforms.items import item_test
from owned_tier.syntax.edits import TextEdit, apply_edits

_COLLECTIONS = ("list", "set", "dict", "map", "listeners", "map_listeners")


def _held(source: Source, order: Order, owner: Node) -> dict[str, str]:
    """The kind of each field."""
    shapes, kinds = Shapes(source, order.book.terms), {}
    for name, value in fields_of(source, owner).items():
        shape = shapes.of(value)
        kind = "num" if shape.is_number else shape.kind or shapes.by_name(name).kind
        kind = "map" if value.text.startswith("new Map") else kind
        kind = "list" if value.callee == "deque" else "num" if kind == "int" else kind
        if kind in ("dict", "map") and re.search("listener|handler|event|subscri|callback", name):
            kind = "listeners" if kind == "dict" else "map_listeners"
        kinds[name] = kind
    return kinds


def _stored(owner: Node, field: str) -> list[Node]:
    calls = [c for c in owner.find(*n.CALLS) if c.callee in ("push", "append", "add")]
    return [call["arguments"].kid() for call in calls if call.receiver.member == field]


def _key(source: Source, order: Order, owner: Node, field: str, given: list[str]) -> str:
    """How an item of a list is compared with the method's argument."""
    stored = _stored(owner, field)
    said = order.slots["key"].text if "key" in order.slots else "".join(given[:1])
    if not record_fields(source) and "key" not in order.slots:
        is_same = any(stems(node.text) == stems(said) for node in stored) or not stored
        if (
            said
            and not is_same
            and stems(said) != stems(singular(field))
            and re.search("id|Id", said)
        ):
            return field_read(source, "_item_", "id")
        return "_item_"
    if any(node.text == said for node in stored) and not known_field(source, said):
        return "_item_"
    name = known_field(source, said) or known_field(source, (stems(said) or [""])[-1])
    if not name and "key" not in order.slots and said not in ("id", "name"):
        raise Unfit
    return field_read(source, "_item_", name or said)


def _signature(source: Source, order: Order) -> tuple[str, list[str], str]:
    usual, *parameters = order.change.option.split() or [""]
    called = order.slots.get("name")
    name = (
        new_name(source, called) if called else usual if usual[:1] == "[" else source.spelt(usual)
    )
    given = [a for a in arguments_in(called) if a not in ("self", "cls")]
    if usual and given and len(given) != len(parameters):
        raise Unfit
    if not given and "key" in order.slots and parameters:
        given = [order.slots["key"].text, *parameters[1:]]
    is_getter = order.get("form") == "getter"
    return name, given or parameters, ("@property\n" if source.python else "get ") * is_getter


def _typed(source: Source, owner: Node, names: list[str]) -> list[str]:
    """Parameters are annotated as the class's others of the same name are."""
    known = {p.name: p.node for f in methods_of(source, owner).values() for p in f.parameters}
    return [known[k].text.partition("=")[0].strip() if k in known else k for k in names]


def add_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """The template for the field's kind is the body. `option` is the usual signature.

    `$F` is the field, `$A` and `$B` the arguments, `$I` an item and `$K` what it is known by.
    """
    owner = the_class(source)
    kinds, wanted = (
        _held(source, order, owner),
        {k for t in order.templates(source) for k in t.where},
    )
    fitting = [name for name, kind in kinds.items() if kind in wanted]
    fitting = [name for name in fitting if kinds[name] in _COLLECTIONS] or fitting
    if len(fitting) > 1:
        changed = {
            (u["left"] or u["argument"]).member for u in owner.find(*n.UPDATES, "update_expression")
        }
        spoken = [name for name in fitting if set(stems(name)) <= source.said]
        fitting = spoken if len(spoken) == 1 else [name for name in fitting if name in changed]
    if len(fitting) != 1:
        raise Unfit
    (field,), (name, given, prefix) = fitting, _signature(source, order)
    template, item = order.template(source, kinds[field]), source.fresh("entry", "each", "other")
    values = slot_values(source, order) | dict(zip("AB", given, strict=False))
    values |= {"F": f"{self_word(source)}.{field}", "I": item, "NAME": field}
    values |= {"START": fields_of(source, owner)[field].text, "CLASS": owner["name"].text}
    takes_first = re.search(r"\.shift\(\)|\.pop\(0\)|popleft|[Qq]ueue", owner.text)
    values["END"] = "0" if takes_first else "-1" if source.python else f"{values['F']}.length - 1"
    if "$K" in template:
        values["K"] = _key(source, order, owner, field, given).replace("_item_", item)
    if "test" in order.slots:
        shape, listed = Shape(), n.expression(values["F"], source.lang)
        values["C"] = item_test(source, order, owner, listed, item, shape, order.slots["test"])
    if "$FLAG" in template:
        shapes = Shapes(source, order.book.terms)
        flags = [f for f in record_fields(source) if shapes.by_name(f).kind == "bool"]
        if len(flags) != 1:
            raise Unfit
        values["FLAG"] = field_read(source, item, flags[0])
    if "$plain(ON)" in template:
        adders = [
            k
            for k, f in methods_of(source, owner).items()
            if re.search(r"push|append|\.add\(", f.node.text)
        ]
        values["ON"] = "".join(adders[:1])
    body = filled(source, template, values)
    yield method_added(source, owner, name, _typed(source, owner, given), body, prefix)


def _drafted(source: Source, owner: Node, name: str, given: list[str]) -> tuple[Source, Function]:
    """The class with an empty method, in which words can be resolved."""
    edit = method_added(source, owner, name, given, f"return{source.semi}")
    draft = Source(apply_edits(source.text, [edit]), source.lang, said=source.said)
    return draft, next(f for f in draft.all_functions if f.name == name)


def returning(source: Source, order: Order) -> Iterator[TextEdit]:
    """A method or getter that returns a value which the ask describes."""
    owner, (name, given, prefix) = the_class(source), _signature(source, order)
    draft, method = _drafted(source, owner, name, given)
    value = Quantities(draft, order, method.node).code(order.slots["result"])
    if not all(re.search(rf"\b{argument}\b", value) for argument in given):
        raise Unfit
    yield method_added(source, owner, name, given, f"return {value}{source.semi}", prefix)


def well_known(source: Source, order: Order) -> Iterator[TextEdit]:
    """A template whose `where` names fields is for a class that has them, as `$X`, `$Y`..."""
    owner, (name, given, prefix) = the_class(source), _signature(source, order)
    fields, this = list(fields_of(source, owner)), self_word(source)
    for template in order.templates(source):
        found = [
            [f for f in fields if re.fullmatch(rf"_?(?:{words})", f)] for words in template.where
        ]
        if all(found):
            values = {key: f"{this}.{names[0]}" for key, names in zip("XYZ", found, strict=False)}
            values |= {
                f"O{key}": text.replace(this, "".join(given[:1])) for key, text in values.items()
            }
            values |= dict(zip("AB", given, strict=False)) | {"CLASS": owner["name"].text}
            order.imports.extend(template.imports)
            yield method_added(
                source, owner, name, given, filled(source, template.put, values), prefix
            )
            return


def constructing(source: Source, order: Order) -> Iterator[TextEdit]:
    """Methods that make an instance: a copy, or one from a mapping or from text."""
    owner, (name, given, _) = the_class(source), _signature(source, order)
    methods, title, this = methods_of(source, owner), owner["name"].text, self_word(source)
    start = methods.get("__init__") or methods.get("constructor")
    names = [p.name for p in start.parameters] if start else list(fields_of(source, owner))
    kind, lines, shapes = order.change.option.split()[0], [], Shapes(source, order.book.terms)
    if not names or not all(map(str.isidentifier, names)):
        raise Unfit
    if kind == "from_dict":
        defaults = {p.name: p.default.text for p in (start.parameters if start else [])}
        reads = [f"{given[0]}.{key}" for key in names]
        if source.python:
            reads = [
                f'{given[0]}.get("{k}", {defaults[k]})' if defaults.get(k) else f'{given[0]}["{k}"]'
                for k in names
            ]
    elif kind == "from_string":
        sample = re.split("[\"']", order.slots["sample"].text + "'")[1]
        parts = (
            re.split(r"(\s*(?:[,;:|/]|(?<=\d)[x-](?=\d)| - )\s*)", sample)
            if re.search(r"[^\w ]|\dx\d", sample)
            else re.split("( )", sample)
        )
        if len(parts[::2]) != len(names) or len(set(parts[1::2])) != 1:
            raise Unfit
        listed, split = ", ".join(names), f"{given[0]}.split({source.string(parts[1])})"
        lines = [source.declared(listed if source.python else f"[{listed}]", split)]
        casts = [
            ("int" if p.isdigit() else "float" if re.fullmatch(r"-?[\d.]+", p) else "")
            for p in parts[::2]
        ]
        casts = [
            c or {"int": "int", "num": "float"}.get(shapes.by_name(k).kind, "") * (p == k)
            for c, k, p in zip(casts, names, parts[::2], strict=True)
        ]
        reads = [
            f"{c if source.python else 'Number'}({k})" if c else k
            for c, k in zip(casts, names, strict=True)
        ]
    else:
        fields = fields_of(source, owner)
        if set(fields) != set(names) or any(
            shapes.of(v).kind in _COLLECTIONS for v in fields.values()
        ):
            raise Unfit
        reads = [f"{this}.{key}" + f" * {''.join(given)}" * (kind == "scale") for key in names]
    is_static = kind.startswith("from")
    maker = ("cls" if is_static else title) if source.python else f"new {title}"
    body = "\n".join([*lines, f"return {maker}({', '.join(reads)}){source.semi}"])
    prefix = ("@classmethod\n" if source.python else "static ") * is_static
    edit = method_added(source, owner, name, given, body, prefix)
    yield TextEdit(edit.start, edit.end, edit.text.replace("(self", "(cls", is_static))


def unsubscribing(source: Source, order: Order) -> Iterator[TextEdit]:
    call = only(
        [c for c in source.calls("push", "add") if "this" in c.text or not source.find("this")],
        "list",
    )
    function, given = Function(call.above(*n.FUNCTIONS)), call["arguments"].kid().text
    held = (call.receiver.bare["left"] or call.receiver).text
    if function.results or given not in [parameter.name for parameter in function.parameters]:
        raise Unfit
    binding, other = source.binding(call.receiver), source.fresh("other")
    kept = f"{held}.filter(({other}) => {other} !== {given})"
    removal = f"{held} = {kept}"
    if call.callee == "add":
        removal = f"{held}.delete({given})"
    elif call.receiver.callee == "get":
        removal = (
            f"{call.receiver.receiver.text}.set({call.receiver['arguments'].kid().text}, {kept})"
        )
    elif binding and binding.kind == "const":
        removal = f"if ({held}.includes({given})) {held}.splice({held}.indexOf({given}), 1)"
    if function.node["return_type"]:
        yield function.node["return_type"].to(": () => void")
    closure = source.block("return () =>", removal + source.semi) + source.semi
    yield source.put(function.body, source.block("", f"{source.inside(function.body)}\n{closure}"))


def add_history(source: Source, order: Order) -> Iterator[TextEdit]:
    """The amounts of the one method that changes a number are kept in a new list."""
    owner, name = the_class(source), new_name(source, order.slots["name"])
    methods, place = methods_of(source, owner), f"{self_word(source)}.{name}"
    start = methods.get("__init__") or methods.get("constructor")
    change = only(owner.find(*n.UPDATES), "change")
    if not start or name in source.words:
        raise Unfit
    yield source.after(start.statements[-1], f"{place} = []{source.semi}")
    adding = "append" if source.python else "push"
    yield source.after(change.statement, f"{place}.{adding}({change['right'].text}){source.semi}")
