"""Renaming: variables by scope, and members wherever they are written."""

import keyword
import re
from collections.abc import Iterator

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    content,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    name_in,
    new_name,
)
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.scopes import Binding

_MEMBER_NAMES = (
    "property_identifier",
    "private_property_identifier",
    "shorthand_property_identifier",
    "shorthand_property_identifier_pattern",
)


def rename(source: Source, order: Order) -> Iterator[TextEdit]:
    for pair in order.each("pairs"):
        yield from _renamed(source, pair.slots["old"], new_name(source, pair.slots["new"]))
    if "old" in order.slots:
        yield from _renamed(source, order.slots["old"], new_name(source, order.slots["new"]))
    if "olds" in order.slots:
        olds, news = order.each("olds"), order.each("news")
        if len(olds) != len(news):
            raise Unfit
        for old, new in zip(olds, news, strict=True):
            yield from _renamed(source, old, new_name(source, new))


def rename_parameters(source: Source, order: Order) -> Iterator[TextEdit]:
    parameters, news = source.function().parameters, order.each("news")
    if len(parameters) != len(news):
        raise Unfit
    for parameter, new in zip(parameters, news, strict=True):
        yield from variable_renamed(source, source.binding(parameter.target), new_name(source, new))


def _renamed(source: Source, old: Capture, new: str) -> Iterator[TextEdit]:
    if "named" in old.slots and source.scopes.named(old.text.split()[0]) and " " in old.text:
        raise Unfit
    name = (
        name_in(old.slots["named"]).rpartition(".")[2]
        if "named" in old.slots
        else _name_by_kind(source, old)
    )
    if old.get("kind") in ("member", "key") or "." in old.text.strip("."):
        yield from member_renamed(source, name, new)
        return
    bindings = [
        b
        for b in source.scopes.named(name)
        if source.in_focus(Node(b.declaration.node)) or b.scope.kind == "module"
    ]
    if bindings and all(b.scope.kind != "class" for b in bindings):
        for binding in bindings:
            yield from variable_renamed(source, binding, new)
    elif free := [o for o in source.scopes.unresolved if o.name == name]:
        if new in {o.name for o in source.scopes.occurrences}:
            raise Unfit(f"`{new}` is already a name in this code.")
        yield from (_respelt(Node(o.node), new) for o in free)
    else:
        yield from member_renamed(source, name, new)


def _name_by_kind(source: Source, old: Capture) -> str:
    if source.scopes.named(old.text):
        return old.text
    if "place" in old.slots or old.value == "parameter":
        parameters = source.function().parameters
        index: int = old.get("place", 1 if len(parameters) == 1 else 0)
        if not 0 < index <= len(parameters):
            raise Unfit
        return parameters[index - 1].name
    if old.value == "class" or (old.value == "it" and source.find(*n.CLASSES)):
        return only(source.find(*n.CLASSES), "class")["name"].text
    if old.value == "loop":
        loops = source.find("for_in_statement", "for_statement")
        return only(
            [loop["left"] or loop["initializer"].assigned[0] for loop in loops], "loop"
        ).text
    if old.value == "variable":
        found = [b for b in source.scopes.bindings if b.kind in ("var", "let", "const", "variable")]
        return only([Node(b.declaration.node) for b in found], "variable").text
    return source.function().name


def variable_renamed(source: Source, binding: Binding | None, new: str) -> Iterator[TextEdit]:
    if binding is None or binding.name == new:
        raise Unfit
    if source.python and keyword.iskeyword(new):
        raise Unfit(f"`{new}` is a keyword.")
    home = binding.scope
    hidden = [o for o in source.occurrences_of(new) if home.start <= o.start < home.end]
    is_taken = any(o.binding is None or o.binding.scope in home.chain() for o in hidden)
    shadows = (o.scope.lookup(new) for o in binding.occurrences)
    if is_taken or any(other and home in other.scope.chain() for other in shadows):
        raise Unfit(f"`{new}` already means something else where `{binding.name}` is used.")
    for occurrence in binding.occurrences:
        yield _respelt(Node(occurrence.node), new)
    if source.python and binding.kind == "parameter":
        for call in source.callers(Function(Node(home.node))):
            yield from (a["name"].to(new) for a in call.arguments if a["name"].text == binding.name)


def _respelt(node: Node, new: str) -> TextEdit:
    parent, old = node.parent, node.text
    if node.kind.startswith("shorthand"):
        return node.to(f"{old}: {new}")
    if parent.kind in ("pair", "pair_pattern") and parent["key"].text == new:
        return parent.to(new)
    if parent.kind in ("import_specifier", "aliased_import") and parent["name"].text == new:
        return parent.to(new)
    if parent.kind == "dotted_name" or (parent.kind == "import_specifier" and not parent["alias"]):
        return node.to(f"{old} as {new}")
    return node.to(new)


def member_renamed(source: Source, old: str, new: str) -> list[TextEdit]:
    names = [node for node in source.root.find(*_MEMBER_NAMES) if node.text == old]
    names += [m.kid(-1) for m in source.root.find("attribute") if m.member == old]
    names += [Node(b.declaration.node) for b in source.scopes.named(old) if b.scope.kind == "class"]
    owned = any(
        node.parent.kid().text in ("this", "self") or node.parent.kind not in n.MEMBERS
        for node in names
    )
    if any(node.parent.kid().text in ("this", "self") for node in names) or any(
        f.name == old and f.owner for f in source.all_functions
    ):
        # `this.items.push` is the array's method, even in a class that has a `push` of its own.
        names = [
            node
            for node in names
            if node.parent.kind not in n.MEMBERS or node.parent.kid().kind not in n.MEMBERS
        ]
        names = [
            node
            for node in names
            if (
                node.parent.kind != "pair"
                and not node.kind.startswith("shorthand_property_identifier")
            )
            or node.kind.endswith("pattern")
        ]
    edits = [
        node.to(f"{new}: {old}" if node.kind.startswith("shorthand") else new) for node in names
    ]
    if not owned or not edits:
        keys = [s for s in source.root.find("string") if content(s) == old]
        edits += [
            s.to(source.string(new))
            for s in keys
            if s.parent.kind in (*n.SUBSCRIPTS, "pair") or s.parent.parent.callee == "get"
        ]
    if not edits:
        raise Unfit
    return edits


def recase(source: Source, order: Order) -> Iterator[TextEdit]:
    def cased(name: str) -> str:
        first, *rest = re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+", name) or [name]
        lead = name[: len(name) - len(name.lstrip("_"))]
        if order.change.option == "snake":
            return lead + "_".join([first, *rest]).lower()
        return lead + str(first).lower() + "".join(word.title() for word in rest)

    def is_wrong(name: str) -> bool:
        return (
            not (name.isupper() and len(name) > 1)
            and not name.endswith("__")
            and "$" not in name
            and cased(name) != name
        )

    wanted = {
        "variable": ("var", "let", "const", "variable", "parameter"),
        "function": ("function",),
    }.get(order.get("kind"))
    for binding in source.scopes.bindings:
        is_component = not source.python and binding.name[0].isupper() and "_" not in binding.name
        if binding.kind in ("class", "import") or binding.scope.kind == "class" or is_component:
            continue
        if is_wrong(binding.name) and (not wanted or binding.kind in wanted):
            yield from variable_renamed(source, binding, cased(binding.name))
    members = {
        m.member
        for m in source.root.find(*n.MEMBERS)
        if m.kid().text in ("self", "this") and m.parent.assigned[0] == m
    }
    members |= {function.name for function in source.all_functions if function.owner}
    for name in sorted(filter(is_wrong, members)):
        yield from member_renamed(source, name, cased(name))
