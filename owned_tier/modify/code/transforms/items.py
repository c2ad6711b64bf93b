"""Conditions and steps for each item of a loop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.english import Capture, split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.conditions import test_of
from owned_tier.modify.code.expressions import (
    joined,
    negated,
    singular,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, known_field
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import stems
from owned_tier.syntax.edits import TextEdit


@dataclass(frozen=True)
class Pass:
    """One pass over a collection."""

    node: Node
    item: Node
    items: Node


def the_pass(source: Source, order: Order) -> Pass:
    loops = source.find("for_in_statement", "for_statement", "for_in_clause")
    found = [Pass(loop, loop["left"], loop["right"]) for loop in loops if loop["left"]]
    for loop in (loop for loop in loops if loop["initializer"]):
        bound = loop["condition"].bare.kid(1)
        found.append(
            Pass(
                loop,
                loop["initializer"].assigned[0],
                bound.kid() if bound.member == "length" else Node(),
            )
        )
    for call in source.calls("map", "filter", "reduce", "forEach") if not source.python else []:
        listed = Function(call["arguments"].kid()).parameters
        if listed and call.receiver.callee not in ("map", "filter"):
            found.append(
                Pass(call, listed[-1 if call.callee == "reduce" else 0].target, call.receiver)
            )
    if not found:
        shapes = Shapes(source, order.book.terms)
        lists = [
            p.target for p in source.function().parameters if shapes.of(p.target).kind == "list"
        ]
        return Pass(Node(), Node(), only(lists, "list"))
    # A later pass over what the first one made needs no test of its own.
    made = {each.node.statement.assigned[0].text for each in found}
    found = [each for each in found if not each.items or each.items.text not in made] or found
    if found[0].items.receiver.text == "Object" or "Object." in found[0].items.text:
        raise Unfit
    only([each.node for each in found], "loop")
    return found[0]


def _item_test(source: Source, order: Order, found: Pass, item: str, said: Capture) -> str:
    shapes = Shapes(source, order.book.terms)
    scope = found.node.above(*n.FUNCTIONS) or source.root
    shape = (
        shapes.of(found.item) if found.item.text == item else shapes.of(found.items).item or Shape()
    )
    return item_test(source, order, scope, found.items, item, shape, said)


def item_test(
    source: Source, order: Order, scope: Node, items: Node, item: str, shape: Shape, said: Capture
) -> str:
    """The code for a capture of the class `item_test`."""
    shapes, slots = Shapes(source, order.book.terms), said.slots
    nouns = stems(slots["noun"].text) if "noun" in slots else []
    fitting = f"{order.book.terms['general']['item']} {item} {items.text} {Function(scope).name}"
    if nouns and set(slots) == {"noun", "state"} and known_field(source, slots["noun"].text):
        # "negative amounts" speaks of a field of each item.
        held = field_read(source, item, slots["noun"].text)
        return test_of(source, order, scope, held, shapes.by_name(held), slots["state"])
    is_explicit = bool({"field", "written", "lacking"} & set(slots))
    if nouns and not is_explicit and (nouns[-1] not in stems(fitting) or said.text[0].isdigit()):
        raise Unfit
    if not set(nouns[:-1]) <= set(stems(fitting)) and "(" not in said.text:
        raise Unfit
    if nouns[-1:] == ["line"] or re.search(rf"\b{re.escape(item)}\.(?:strip|trim)\(", scope.text):
        shape = Shape("line")
    if "marker" in slots:
        read = item + (".strip()" if source.python else ".trim()") * (shape.kind == "line")
        return f"{read} {'==' if source.python else '==='} {source.string(slots['marker'].value)}"
    if "written" in slots:
        return slots["written"].text.strip("`")
    if "flag" in slots:
        test = _flag(
            source, order, item, slots["flag"].text.strip("`"), "true" in said.text.lower()
        )
        return negated(test, source.lang) if "denied" in slots else test
    if "lacking" in slots:
        return negated(_optional(field_read(source, item, slots["lacking"].text)), source.lang)
    if "having" in slots:
        return _optional(field_read(source, item, slots["having"].text))
    if "field" in slots:
        item = field_read(source, item, slots["field"].text)
        shape = shapes.by_name(slots["field"].text)
        if re.search(r"(?i)missing|absent|not (?:set|given)|\btrue", said.text):
            item = _optional(item)
    elif shape.fields and not re.search("null|none|missing|undefined", said.text, re.I):
        numbers = [key for key, inner in shape.fields.items() if inner.is_number]
        if len(numbers) != 1 or not re.search(r"\d|negative|zero", said.text):
            raise Unfit
        item, shape = field_read(source, item, numbers[0]), Shape("num")
    converts = re.search(rf"\b(?:int|float|Number|parse\w+)\({re.escape(item)}", scope.text)
    if converts and re.search("number|numeric|int", slots.get("state", said).text):
        if source.python or not re.search(r"n't|\bno[nt]", said.text):
            raise Unfit  # Text that is "not a number" fails to convert; its type is not the point.
        return f"Number.isNaN({converts[0]}))"
    if "word" in slots:
        if shape.kind != "str":
            raise Unfit
        return f"{item} {'==' if source.python else '==='} {source.string(slots['word'].text)}"
    return test_of(source, order, scope, item, shape, slots["state"])


def _optional(field: str) -> str:
    return re.sub(r"\[(.+)\]$", r".get(\1)", field)


def _flag(source: Source, order: Order, item: str, words: str, is_told: bool) -> str:
    """An adjective is a field only if the snippet has it, or if the ask spells it as one."""
    if known_field(source, words):
        return field_read(source, item, words)
    opposite = order.book.terms["opposites"].get(words) or re.sub("^(?:in|un|non)", "", words)
    if denied := next((word for word in opposite.split() if known_field(source, word)), ""):
        return negated(field_read(source, item, denied), source.lang)
    if len(split_identifier(words)) < 2 and not is_told:
        raise Unfit
    return _optional(field_read(source, item, words))


def filter_items(source: Source, order: Order) -> Iterator[TextEdit]:
    """`option` says whether the items that meet the condition are kept or skipped."""
    found = the_pass(source, order)
    node, item, lang = found.node, found.item.text, source.lang
    if found.item.kind in ("pattern_list", "tuple_pattern", "array_pattern"):
        item = found.item.kid(-1).text
    elif node["initializer"] or found.items.text.startswith("range(len("):
        reads = [use.parent for use in source.uses(found.item) if use.parent.kind in n.SUBSCRIPTS]
        item = reads[0].text if reads else item
    item = item or source.fresh(singular(found.items.text), "value")
    test = joined(
        [_item_test(source, order, found, item, said) for said in order.each("tests")],
        "or" if order.change.option == "skip" else "and",
        lang,
    )
    yield from filtered(source, order, found, item, test)


def filtered(source: Source, order: Order, found: Pass, item: str, test: str) -> Iterator[TextEdit]:
    node, lang = found.node, source.lang
    keep, skip = (
        (negated(test, lang), test)
        if order.change.option == "skip"
        else (test, negated(test, lang))
    )
    scope = node.above(*n.FUNCTIONS) or source.root
    is_counted = found.items and re.search(
        rf"/ *(?:len\({re.escape(found.items.text)}\)|{re.escape(found.items.text)}\.length)",
        scope.text,
    )
    if not node or (is_counted and source.binding(found.items)):
        name = found.items.text
        if not item.isidentifier():
            short = source.fresh(singular(name), "value")
            item, keep = short, keep.replace(item, short)
        value = (
            f"[{item} for {item} in {name} if {keep}]"
            if source.python
            else f"{name}.filter(({item}) => {keep})"
        )
        yield source.opening(source.function(), f"{name} = {value}{source.semi}")
    elif node.kind == "for_in_clause":
        present = node.sibling(1)
        if present.kind == "if_clause":
            yield present.kid().to(joined([keep, present.kid().text], "and", lang))
        else:
            yield TextEdit(node.end, node.end, f" if {keep}")
    elif node.kind in n.LOOPS:
        if node["body"].kind not in n.BLOCKS or is_counted:
            raise Unfit
        yield source.before(node["body"].kid(), source.when(skip, "continue" + source.semi))
    elif node.callee == "filter" and Function(node["arguments"].kid()).is_concise:
        body = node["arguments"].kid()["body"]
        yield body.to(joined([keep, body.text], "and", lang))
    else:
        joint = source.text[found.items.end : node["function"]["property"].start]
        yield TextEdit(found.items.end, found.items.end, f"{joint}filter(({item}) => {keep})")


def stop_at(source: Source, order: Order) -> Iterator[TextEdit]:
    found = the_pass(source, order)
    if found.node.kind not in n.LOOPS or not found.items or found.node["body"].kind not in n.BLOCKS:
        raise Unfit
    test = _item_test(source, order, found, found.item.text, order.slots["test"])
    yield source.before(found.node["body"].kid(), source.when(test, "break" + source.semi))


def each_item(source: Source, order: Order) -> Iterator[TextEdit]:
    """Passes each item of the one loop through the entry's template first."""
    loop = only(
        [
            node
            for node in source.find("for_statement", "for_in_statement")
            if node["left"].kind == "identifier"
        ],
        "loop",
    )
    item = loop["left"].text
    said = stems(order.slots["subject"].text)
    if said not in (stems(item), stems(loop["right"].text)) or loop["body"].kind not in n.BLOCKS:
        raise Unfit
    text = filled(source, order.template(source, "str"), {"X": item})
    if loop["kind"].text == "const":
        yield loop["kind"].to("let")
    yield source.before(loop["body"].kid(), f"{item} = {text}{source.semi}")
