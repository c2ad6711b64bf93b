"""From jQuery to the DOM."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.templates import filled
from owned_tier.syntax.edits import TextEdit, apply_edits

_READERS = ("attr", "hasClass", "data", "prop")


def from_jquery(source: Source, order: Order) -> Iterator[TextEdit]:
    """One call on a selection at a time, innermost first, until none is left."""
    text = source.text
    while selections := (current := Source(text, source.lang)).calls("$", "jQuery"):
        text = apply_edits(text, [_native(current, order, selections[-1])])
    if "$." in text:
        raise Unfit("I cannot rewrite jQuery's `$.` functions.")
    yield TextEdit(0, len(source.text), text)


def _native(source: Source, order: Order, selection: Node) -> TextEdit:
    chosen, call = selection["arguments"].kid(), selection.parent.parent
    name, given = selection.parent.member, [source.lifted(a) for a in call.arguments]
    if chosen.kind in n.FUNCTIONS or name == "ready":
        handler = given[0] if name else source.lifted(chosen)
        return source.put(
            call if name else selection,
            filled(source, "document.addEventListener('DOMContentLoaded', $A)", {"A": handler}),
        )
    one = f"document.querySelector({chosen.text})" if chosen.kind == "string" else chosen.text
    if path := order.book.terms["jquery_paths"].get(f"{name} {len(given)}"):
        is_single = chosen.kind != "string" or re.fullmatch(r"#[\w-]+", content(chosen))
        if is_single:
            return call.to(
                f"$({filled(source, path, {'X': one, **dict(zip('A', given, strict=False))})})"
            )
    if (
        given
        and call.parent.kind in n.MEMBERS
        and call.parent.parent.parent.kind == "expression_statement"
        and name not in _READERS
        and not path
    ):
        # A chain becomes one statement for each of its calls.
        whole = call.parent.parent
        rest = selection.text + source.text[call.end : whole.end].strip()
        return source.put(whole, f"{source.lifted(call)}{source.semi}\n{rest}")
    form = order.book.terms["jquery"].get(f"{name} {len(given)}")
    is_used = call.parent.kind != "expression_statement" and call.parent.kind != "arrow_function"
    if (
        not form
        or (is_used and given and name not in _READERS)
        or "return false" in call.text
        or ("Class" in name and " " in given[0])
    ):
        raise Unfit(f"I cannot rewrite `{call.text.splitlines()[0]}` without jQuery.")
    is_many = (
        chosen.kind == "string"
        and not re.fullmatch(r"#[\w-]+|body", content(chosen))
        and not is_used
    )
    values = {
        "X": "element" if is_many else one,
        "NAME": name,
        **dict(zip("AB", given, strict=False)),
    }
    text = filled(source, form, values)
    if is_many:
        text = (
            source.block(
                f"document.querySelectorAll({chosen.text}).forEach((element) =>", text + source.semi
            )
            + ")"
        )
    return source.put(call, text)
