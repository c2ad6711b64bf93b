"""The keys and direction of a sort."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import (
    operands,
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes, field_of
from owned_tier.modify.code.source import Function, Source, Unfit, only
from owned_tier.modify.code.terms import (
    stems,
    things,
)
from owned_tier.syntax.edits import TextEdit


def results_of(source: Source) -> list[Node]:
    if source.functions:
        found = source.function().results
        return [result for result in found if result.find("identifier", "this")] or found
    return [
        only([s.assigned[1] for s in source.root.kids if s.assigned[1].find("identifier")], "value")
    ]


def the_sort(source: Source) -> Node:
    found = source.calls("sort", "sorted", "toSorted")
    return only(found, "sort") if found else Node()


def keywords_of(call: Node) -> dict[str, Node]:
    return {a["name"].text: a for a in call.arguments if a.kind == "keyword_argument"}


def is_descending(source: Source, call: Node) -> bool:
    if source.python:
        keywords = keywords_of(call)
        return (keywords.get("reverse", Node())["value"].text == "True") != keywords.get(
            "key", Node()
        )["value"]["body"].text.startswith("-")
    compare = Function(call["arguments"].kid())
    if not compare.node:
        return call.parent.member == "reverse"
    if len(compare.results) != 1 or len(compare.parameters) != 2:
        raise Unfit
    first = operands(compare.results[0].bare, "||")[0]
    if first.operator != "-" and first.callee != "localeCompare":
        raise Unfit
    return first.kid().mentions(compare.parameters[1].name) != (call.parent.member == "reverse")


def _wants_descending(order: Order, said: Capture | None, about: str) -> bool:
    """ "Oldest first" is ascending for a date, and descending for an age."""
    is_age = bool(said and re.search("old|young", said.text) and "age" in split_identifier(about))
    return (said is not None and said.value == "descending") != is_age


def direction(source: Source, order: Order) -> Iterator[TextEdit]:
    call = the_sort(source)
    if not call:
        raise Unfit
    said = order.slots.get("direction")
    if "noun" in order.slots and not set(stems(order.slots["noun"].text)) <= {
        *stems(source.text),
        *stems(order.book.terms["general"]["item"]),
    }:
        raise Unfit
    fields = {field_of(node) for node in source.root.find(*n.MEMBERS, *n.SUBSCRIPTS)}
    if "noun" in order.slots and any(
        stems(f) == stems(order.slots["noun"].text) and f not in call.text for f in fields
    ):
        raise Unfit
    if (
        said
        and re.search("alpha|long|short", said.text)
        and not re.search(
            "len"
            if "alpha" not in said.text
            else r"localeCompare|name|title|^[\w.]+\(\w*(, reverse=True)?\)$",
            call.text,
        )
    ):
        raise Unfit
    if said and is_descending(source, call) == _wants_descending(order, said, call.text):
        raise Unfit
    if source.python:
        reverse = keywords_of(call).get("reverse")
        if reverse:
            yield (
                source.unlisted(reverse)
                if reverse["value"].text == "True"
                else reverse["value"].to("True")
            )
        elif call["arguments"].kind == "generator_expression":
            yield call["arguments"].to(f"({call['arguments'].text}, reverse=True)")
        else:
            yield source.listed(call["arguments"], "reverse=True")
    elif call.parent.member == "reverse":
        yield TextEdit(call.end, call.parent.parent.end, "")
    elif (compare := Function(call["arguments"].kid())).node:
        first = operands(only(compare.results, "comparison").bare, "||")[0]
        a, b = (parameter.name for parameter in compare.parameters)
        yield first.to(substituted(source, first, {a: b, b: a}))
    elif (Shapes(source, order.book.terms).of(call.receiver).item or Shape()).is_number:
        yield call["arguments"].to("((a, b) => b - a)")
    else:
        yield TextEdit(call.end, call.end, ".reverse()")


def _key(source: Source, order: Order, said: Capture, item: str) -> tuple[str, bool, bool]:
    """The code of a sort key, whether it is text, and whether it descends."""
    words = said.slots["field"].text.strip("`'\"") if "field" in said.slots else "name"
    shapes = Shapes(source, order.book.terms)
    fields = [
        t
        for t in things(source, source.root)
        if field_of(t) and t.kid().text not in ("self", "this", "Math")
    ]
    known = [field_of(t) for t in fields if stems(field_of(t)) == stems(words)]
    is_text = shapes.by_name(words).kind == "str" or "alpha" in said.text
    if words == "length":
        code = f"len({item})" if source.python else f"{item}.length"
    elif not fields or not (
        known
        or (
            words.isidentifier()
            and "field" in said.slots
            and (is_text or source.python or shapes.by_name(words).kind)
        )
    ):
        raise Unfit
    else:
        name = known[0] if known else words
        code = (
            f"{item}[{source.string(name)}]" if fields[0].kind == "subscript" else f"{item}.{name}"
        )
    return code, is_text, _wants_descending(order, said.slots.get("direction"), words)


def sort_by(source: Source, order: Order) -> Iterator[TextEdit]:
    """Sorts by fields. With the option `ties`, they follow the key that is there."""
    call, ties = the_sort(source), order.change.option == "ties"
    present = Function(
        keywords_of(call).get("key", Node())["value"] if source.python else call["arguments"].kid()
    )
    names = [parameter.name for parameter in present.parameters] or (
        ["item"] if source.python else ["a", "b"]
    )
    if ties and not present.results:
        raise Unfit
    keys = [
        _key(source, order, said, "\0") for said in (*order.each("keys"), *order.each("second"))
    ]
    if (
        call
        and len(keys) == 1
        and not ties
        and "direction" not in order.each("keys")[0].slots
        and not keys[0][1]
    ):
        keys = [(*keys[0][:2], is_descending(source, call))]
    if source.python:
        is_reversed = not ties and all(down for _, _, down in keys)
        if any(is_text and down and not is_reversed for _, is_text, down in keys):
            raise Unfit("Text cannot be negated, so it cannot descend while another key ascends.")
        parts = [
            "-" * (down and not is_reversed) + code.replace("\0", names[0])
            for code, _, down in keys
        ]
        if ties:
            old = present.results[0]
            flips = "reverse" in keywords_of(call)
            if flips and Shapes(source, order.book.terms).of(old).kind == "str":
                raise Unfit
            parts = [
                "-" * flips + kid.text for kid in (old.kids if old.kind == "tuple" else [old])
            ] + parts
        given = (
            f"key=lambda {names[0]}: "
            + (parts[0] if len(parts) == 1 else f"({', '.join(parts)})")
            + ", reverse=True" * is_reversed
        )
    else:
        parts = [present.results[0].text] if ties else []
        for code, is_text, down in keys:
            a, b = (code.replace("\0", name) for name in names[:: -1 if down else 1])
            is_date = Shapes(source, order.book.terms).by_name(code).kind == "date"
            parts.append(
                f"{a}.localeCompare({b})"
                if is_text
                else f"new Date({a}) - new Date({b})"
                if is_date
                else f"{a} - {b}"
            )
        given = f"({', '.join(names)}) => {' || '.join(parts)}"
    if call:
        yield call["arguments"].to(
            "("
            + ", ".join([*[a.text for a in call.arguments[:1] if call.callee == "sorted"], given])
            + ")"
        )
        return
    result = only(results_of(source), "result")
    shape = Shapes(source, order.book.terms).of(result)
    copy = result.text if result.callee in ("filter", "map", "split") else f"[...{result.text}]"
    is_mapped = result.callee == "map" or (result["body"] and result["body"].kind != "identifier")
    if (
        shape.kind != "list"
        or (is_mapped and "length" not in given and "len(" not in given)
        or (shape.item and shape.item.kind == "str" and "len" not in given)
    ):
        raise Unfit
    yield result.to(f"sorted({result.text}, {given})" if source.python else f"{copy}.sort({given})")
