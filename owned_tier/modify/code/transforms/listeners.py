"""Event handlers."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.rewriting import slot_values
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.syntax.edits import TextEdit


def first_statement(source: Source, order: Order) -> Iterator[TextEdit]:
    """Opens the one event handler with the entry's template, in which `$E` is the event."""
    handlers = [call["arguments"].kid(1) for call in source.calls("addEventListener")]
    handler = only(handlers, "listener") if handlers else source.function().node
    function = next(
        (f for f in source.all_functions if f.node == handler or f.name == handler.text), None
    )
    if not function:
        raise Unfit
    event = function.parameters[0].name if function.parameters else "event"
    if not handlers and not re.fullmatch("e|ev|evt|event", event):
        raise Unfit
    if not function.parameters and "$E" in order.template(source):
        yield source.listed(function.signature, event)
    yield source.opening(
        function, filled(source, order.template(source), {"E": event, **slot_values(source, order)})
    )


def clear_field(source: Source, order: Order) -> Iterator[TextEdit]:
    """Empties the one field that the one handler reads, as the handler ends."""
    handler = only(source.calls("addEventListener"), "listener")["arguments"].kid(1)
    function = next(
        (f for f in source.all_functions if f.node == handler or f.name == handler.text), None
    )
    if not function or function.is_concise or function.statements[-1].kind in n.EXITS:
        raise Unfit
    reads = {m.text: m for m in function.node.find(*n.MEMBERS) if m.member == "value"}
    field = only(list(reads.values()), "field")
    yield source.after(function.statements[-1], f"{field.text} = {source.string('')}{source.semi}")


def ignore_empty(source: Source, order: Order) -> Iterator[TextEdit]:
    """Leaves the handler just before it first uses what was typed, if that is blank."""
    reads = [m for m in source.find(*n.MEMBERS) if m.member == "value" and m.parent["left"] != m]
    if len({read.text for read in reads}) != 1 or not reads[0].above(*n.FUNCTIONS):
        raise Unfit
    statement = reads[0].statement
    if statement.parent != reads[0].above(*n.FUNCTIONS)["body"]:
        raise Unfit
    name, value = statement.assigned
    if statement.kind in n.DECLARATIONS and value.text in (
        reads[0].text,
        f"{reads[0].text}.trim()",
    ):
        text = name.text + ".trim()" * (value == reads[0])
        yield source.after(statement, f"if (!{text}) return{source.semi}")
    else:
        yield source.before(statement, f"if (!{reads[0].text}.trim()) return{source.semi}")


def also_on_enter(source: Source, order: Order) -> Iterator[TextEdit]:
    call = only(source.calls("addEventListener"), "listener")
    fields = {m.kid().text: m.kid() for m in source.find(*n.MEMBERS) if m.member == "value"}
    field = only(list(fields.values()), "field")
    if "click" not in call["arguments"].kid().text or (
        source.binding(field) and not field.text.isidentifier()
    ):
        raise Unfit
    template = (
        "$F.addEventListener('keydown', (event) => {\n  if (event.key === 'Enter') $B.click();\n});"
    )
    yield source.after(
        call.statement, filled(source, template, {"F": field.text, "B": call.receiver.text})
    )


def key_names(source: Source, order: Order) -> Iterator[TextEdit]:
    for read in (m for m in source.find(*n.MEMBERS) if m.member in ("keyCode", "which")):
        switch = read.parent.parent if read.parent.parent.kind == "switch_statement" else Node()
        codes = [case["value"] for case in switch.find("switch_case")] or [read.parent.kid(1)]
        if not all(code.text in order.book.terms["key_codes"] for code in codes):
            raise Unfit
        yield read.kid(-1).to("key")
        yield from (
            code.to(source.string(order.book.terms["key_codes"][code.text])) for code in codes
        )


def letters_for_arrows(source: Source, order: Order) -> Iterator[TextEdit]:
    letters = {"ArrowUp": "w", "ArrowLeft": "a", "ArrowDown": "s", "ArrowRight": "d"}
    for node in (node for node in source.find("string") if node.text[1:-1] in letters):
        letter, holder = letters[node.text[1:-1]], node.parent
        letter = source.string(f"Key{letter.upper()}" if ".code" in source.text else letter)
        if holder.kind == "switch_case":
            yield source.before(holder, f"case {letter}:")
        elif holder.operator == "===":
            yield holder.to(f"[{node.text}, {letter}].includes({holder.kid().text})")
        else:
            raise Unfit
