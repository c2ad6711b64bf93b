"""TypeScript's own types."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import new_name
from owned_tier.syntax.edits import TextEdit


def generic(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    loose = [node for node in function.node.find("predefined_type") if node.text == "any"]
    # A value whose fields are read needs a constraint, which I cannot tell.
    reads = [m for m in function.body.find(*n.MEMBERS) if m.parent["function"] != m]
    is_opaque = all(m.member == "length" for m in reads) and not function.node.find("function_type")
    is_keyed = any(
        s.kid(1).kind == "identifier" and "key" in s.text for s in function.body.find(*n.SUBSCRIPTS)
    )
    if (
        not loose
        or is_keyed
        or function.node["type_parameters"]
        or not is_opaque
        or "T" in source.words
    ):
        raise Unfit
    yield TextEdit(function.signature.start, function.signature.start, "<T>")
    yield from (node.to("T") for node in loose)


def named_type(source: Source, order: Order) -> Iterator[TextEdit]:
    found = [t for t in source.find("object_type") if t.parent.kind == "type_annotation"]
    shape = only(list({node.text: node for node in found}.values()), "type")
    name, is_interface = new_name(source, order.slots["name"]), order.get("form") == "interface"
    members = "\n".join(member.text + source.semi for member in shape.kids)
    text = source.block(f"interface {name}" if is_interface else f"type {name} =", members)
    yield source.at_top(text + source.semi * (not is_interface))
    yield from (node.to(name) for node in found)
