"""Default dictionaries, Maps, deques, and lists of records."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import fitted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.syntax.edits import TextEdit, apply_edits

_FACTORIES = {"[]": "list", "0": "int", "0.0": "float", "set()": "set", "{}": "dict"}


def to_defaultdict(source: Source, order: Order) -> Iterator[TextEdit]:
    for call in source.calls("setdefault", "get"):
        table, (key, start) = call.receiver, [*call.arguments, Node(), Node()][:2]
        binding = source.binding(table)
        made = Node(binding.declaration.node).parent.assigned[1] if binding else Node()
        if made.text not in ("{}", "dict()") or start.text not in _FACTORIES:
            continue
        place, (target, value) = f"{table.text}[{key.text}]", call.statement.assigned
        if call.callee == "setdefault":
            yield call.to(place)
        elif target.text == place and value.operator == "+" and value.kid() == call:
            yield call.statement.to(f"{place} += {value.kid(1).text}")
        else:
            continue
        order.imports.append("from collections import defaultdict")
        yield made.to(f"defaultdict({_FACTORIES[start.text]})")


def to_map(source: Source, order: Order) -> Iterator[TextEdit]:
    """An object that is used as a table becomes a Map."""
    made = only(
        [d for d in source.find("variable_declarator") if d["value"].text == "{}"], "object"
    )
    name, text = made["name"].text, apply_edits(source.text, [made["value"].to("new Map()")])
    while True:
        current = Source(text, source.lang)
        declared = next(
            d["name"] for d in current.find("variable_declarator") if d.start == made.start
        )
        edits = (
            edit
            for use in reversed(current.uses(declared))
            if (edit := _map_use(current, use, name))
        )
        if not (edit := next(edits, None)):
            break
        text = apply_edits(text, [edit])
    yield TextEdit(0, len(source.text), text)


def _map_use(source: Source, use: Node, name: str) -> TextEdit | None:
    place, holder = use.parent, use.parent.parent
    if place.kind == "subscript_expression" and place.kid() == use:
        key = place.kid(1).text
        if holder.kind == "assignment_expression" and holder["left"] == place:
            return holder.to(f"{name}.set({key}, {holder['right'].text})")
        if holder.kind == "update_expression" or (
            holder.kind in n.UPDATES and holder["left"] == place
        ):
            operator = holder.operator[:-1] or ("+" if "++" in holder.text else "-")
            step = fitted(holder["right"].text or "1", f"x {operator} ", "", source.lang)
            return holder.to(f"{name}.set({key}, {name}.get({key}) {operator} {step})")
        return (
            holder.to(f"{name}.delete({key})")
            if holder.text.startswith("delete ")
            else place.to(f"{name}.get({key})")
        )
    if place.operator == "in":
        return place.to(f"{name}.has({place.kid().text})")
    if holder.receiver.text == "Object" and holder.callee in ("keys", "values", "entries"):
        return holder.to(f"[...{name}.{holder.callee}()]")
    if place.kind != "return_statement" and place.member not in (
        "get",
        "set",
        "has",
        "delete",
        "keys",
        "values",
        "entries",
    ):
        raise Unfit(f"`{use.statement.text.splitlines()[0]}` needs `{name}` to be a plain object.")
    return None


def to_deque(source: Source, order: Order) -> Iterator[TextEdit]:
    fronts = [c for c in source.calls("pop", "insert") if c["arguments"].kid().text == "0"]
    held = only(list({call.receiver.text: call.receiver for call in fronts}.values()), "list").text
    made = [
        value
        for target, value in (a.assigned for a in source.find("assignment"))
        if target.text == held
    ]
    if not made or any(s.parent.kid().text == held for s in source.find("slice")):
        raise Unfit
    order.imports.append("from collections import deque")
    yield from (
        value.to("deque()" if value.text == "[]" else f"deque({value.text})") for value in made
    )
    for call in fronts:
        yield call.to(
            f"{held}.popleft()"
            if call.callee == "pop"
            else f"{held}.appendleft({call['arguments'].kid(1).text})"
        )


def merge_quantity(source: Source, order: Order) -> Iterator[TextEdit]:
    """A record that is added with a quantity is first looked for among those that are there."""
    call = only(source.calls("push", "append"), "list")
    record, listed, python = call["arguments"].kid(), call.receiver.text, source.python
    entries = {(k["key"] or k).text.strip("'\""): (k["value"] or k).text for k in record.kids}
    counted = [key for key in entries if key in ("qty", "quantity", "count")]
    spread = [key[3:] for key in entries if key.startswith("...")]
    key, value = ("id", f"{spread[0]}.id") if spread else next(iter(entries.items()), ("", ""))
    if record.kind not in n.MAPPINGS or len(counted) != 1 or key == counted[0]:
        raise Unfit
    found, line = source.fresh("existing"), source.fresh("line", "entry")
    if python:
        search = f'next(({line} for {line} in {listed} if {line}["{key}"] == {value}), None)'
    else:
        search = f"{listed}.find(({line}) => {line}.{key} === {value})"
    place = f'{found}["{counted[0]}"]' if python else f"{found}.{counted[0]}"
    text = source.when(found, f"{place} += {entries[counted[0]]}{source.semi}")
    text += ("\n" if python else " ") + source.block("else", source.lifted(call.statement))
    yield source.put(call.statement, f"{source.declared(found, search)}\n{text}")


def unique_by(source: Source, order: Order) -> Iterator[TextEdit]:
    result = only(source.function().results, "result")
    made = re.fullmatch(r"\[\.\.\.new Set\((\w+)\)\]|Array\.from\(new Set\((\w+)\)\)", result.text)
    if source.python or (
        not made and result.callee not in ("filter", "concat") and result.kind != "array"
    ):
        raise Unfit
    listed = made[1] or made[2] if made else result.text
    key, seen = field_read(source, "item", order.slots["field"].text), source.fresh("seen")
    if "indexOf" in listed or source.function().is_concise:
        raise Unfit
    yield source.before(result.statement, source.declared(seen, "new Set()"))
    yield result.to(f"{listed}.filter((item) => !{seen}.has({key}) && {seen}.add({key}))")
