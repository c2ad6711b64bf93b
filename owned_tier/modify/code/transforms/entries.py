"""The entries of lists, tables, records and chains of cases."""

import re
from collections.abc import Iterator
from dataclasses import replace

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content, replaced, singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    name_in,
    named,
    new_name,
    stems,
    value_of,
)
from owned_tier.syntax.edits import TextEdit, apply_edits


def also_accept(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds alternatives to the one test of a value against fixed ones."""
    fixed = (*n.NUMBERS, "string")
    lists = [
        node
        for node in source.find("array", "list", "tuple", "set")
        if node.kids and all(kid.kind in fixed for kid in node.kids)
    ]
    affixes = [
        c["arguments"].kid()
        for c in source.calls("endswith", "startswith", "endsWith", "startsWith")
    ]
    equals = [
        node.kid(1)
        for node in source.find(*n.BINARY)
        if node.operator in ("==", "===") and not node.text.startswith(("typeof", "__name__"))
    ]
    places = lists + [node for node in (*affixes, *equals) if node.kind == "string"]
    if "old" in order.slots:
        places = [
            p
            for p in places
            if any(content(s) == name_in(order.slots["old"]) for s in p.find("string"))
        ]
    elif len({(p.parent.parent["function"] or p.parent.kid()).text for p in places}) == 1 and all(
        p.above(*n.BINARY).above(*n.BINARY).operator in ("||", "or")
        or p.above(*n.BINARY).operator in ("||", "or")
        for p in places
    ):
        places = places[-1:]
    place = only(places, "test")
    sample = place.kid() if place in lists else place
    added = []
    for item in order.each("items"):
        text = item.text.strip("'\"`")
        if (sample.kind == "string") == bool(re.fullmatch(r"[\d.]+", item.text)) or (
            item.text.isalpha() and text in source.words
        ):
            raise Unfit
        text = "." + text if content(sample).startswith(".") and text[0] != "." else text
        added.append(source.string(text) if sample.kind == "string" else text)
    every = ", ".join([place.text, *added])
    if place.parent.parent.operator in ("||", "or") and place not in (*lists, *affixes):
        test, joint = place.parent, f" {place.parent.parent.operator} "
        yield test.to(
            joint.join(test.text.replace(place.text, text) for text in (place.text, *added))
        )
    elif place in lists:
        yield source.listed(place, ", ".join(added))
    elif place in affixes and source.python:
        yield place.to(f"({every})")
    elif place in affixes:
        call = place.parent.parent
        yield replaced(
            source,
            call,
            " || ".join([call.text, *(f"{call['function'].text}({text})" for text in added)]),
        )
    else:
        tested = place.parent.kid().text
        yield replaced(
            source,
            place.parent,
            f"{tested} in ({every})" if source.python else f"[{every}].includes({tested})",
        )


def add_entry(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a case to a switch, a chain of tests, or a table."""
    typed, value = (
        order.slots["key"].text.strip("'\"`"),
        value_of(source, order, order.slots["value"]),
    )
    key = typed if re.fullmatch(r"[\d.]+", order.slots["key"].text) else source.string(typed)
    cases = source.find("switch_case", "case_clause")
    cases = [case for case in cases if case.kid().text != "_"]
    tests = [
        c
        for c in source.find("if_statement", "elif_clause")
        if c["condition"].bare.operator in ("==", "===")
        and c["condition"].bare.kid(1).kind in (*n.NUMBERS, "string")
    ]
    if cases or len(tests) > 1:
        last = (cases or tests)[-1]
        label = last.kid() if cases else last["condition"].bare.kid(1)
        end = last if cases else last["consequence"]
        results = [
            node
            for node in end.find(*n.NUMBERS, "string", "true", "false")
            if node.start >= label.end
        ]
        result = only(results, "value")
        text = apply_edits(source.text[: end.end], [label.to(key), result.to(value)])[last.start :]
        joint = "\n" + source.indent(last)
        if last.parent.kind == "else_clause":
            joint = source.text[last.parent.parent["consequence"].end : last.start]
        yield TextEdit(end.end, end.end, joint + text)
        return
    table = only([node for node in source.find(*n.MAPPINGS) if node.kids], "table")
    is_bare = not source.python and typed.isidentifier() and table.kid()["key"].kind != "string"
    yield source.listed(table, f"{typed if is_bare else key}: {value}")


def add_result_field(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    tables = [result.bare for result in function.results if result.bare.kind in n.MAPPINGS]
    for item in order.each("items"):
        thing = (
            named(source, function.node, item.text.strip("`"))
            if "value" not in order.slots
            else Node()
        )
        key = field_of(thing) or thing.text or new_name(source, item)
        value = thing.text or value_of(source, order, order.slots["value"])
        entry = (
            f"{source.string(key)}: {value}"
            if source.python
            else key
            if key == value
            else f"{key}: {value}"
        )
        yield from (source.listed(table, entry) for table in tables)


def remove_entry(source: Source, order: Order) -> Iterator[TextEdit]:
    name = name_in(order.slots["key"])
    entries = [
        kid
        for table in source.find(*n.MAPPINGS, *n.LISTS)
        for kid in table.kids
        if (kid["key"] or kid).text.strip("'\"") == name
    ]
    cases = [
        case
        for case in source.find("switch_case", "case_clause")
        if case.kid().text.strip("'\"") == name
    ]
    found = only(entries + cases, "entry")
    yield source.without(found) if cases else source.unlisted(found)


def _field_name(source: Source, said: Capture) -> str:
    return said.text.strip("`'\"").rpartition(".")[2]


def other_field(source: Source, order: Order) -> Iterator[TextEdit]:
    """Reads one field in place of another, or with the option `whole`, the item itself."""
    wanted = stems(_field_name(source, order.slots["old"]))
    found = [
        f
        for f in source.find(*n.MEMBERS, *n.SUBSCRIPTS)
        if stems(field_of(f)) == wanted and f.parent["function"] != f
    ]
    if (
        not found
        or len({f.text for f in found}) > 1
        or len(found) > 1
        or found[0].kid().text in ("self", "this")
    ):
        raise Unfit
    place = found[0]
    if order.change.option == "whole":
        if place.above(*n.CALLS).callee in ("min", "max", "sum") or source.calls("min", "max"):
            raise Unfit
        yield place.to(place.kid().text)
        return
    typed, is_plural = (
        _field_name(source, order.slots["new"]),
        order.slots["old"].text.endswith("s"),
    )
    name = singular(typed) if is_plural and not field_of(place).endswith("s") else typed
    if (
        not name.isidentifier()
        or not (Shapes(source, order.book.terms).by_name(name).kind or name in source.words)
        or name in order.book.terms["general"]["item"].split()[:8]
        or name in ("count", "index", "list", "length", "size")
    ):
        raise Unfit
    yield place.kid(-1).to(source.string(name) if place.kind in n.SUBSCRIPTS else name)


def further_band(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a band to a chain of `>=` tests, in its place."""
    limit, typed = order.get("limit"), order.slots["label"].text
    bands = [
        b
        for b in source.find("if_statement", "elif_clause")
        if b["condition"].bare.operator == ">=" and b["condition"].bare.kid(1).kind in n.NUMBERS
    ]
    limits = [float(band["condition"].bare.kid(1).text) for band in bands]
    if len(bands) < 2 or limit in limits or limits != sorted(limits, reverse=True):
        raise Unfit
    higher = [band for band, its in zip(bands, limits, strict=True) if its > limit]
    if "top" in order.slots and order.get("top") + 1 != min(
        (its for its in limits if its > limit), default=101
    ):
        raise Unfit
    model = higher[-1] if higher else bands[0]
    body = model["consequence"]
    result = only(body.find("string"), "value")
    edits = [
        model["condition"].bare.kid(1).to(str(limit)),
        result.to(source.string(typed.strip("'\""))),
    ]
    text = apply_edits(source.text[: body.end], edits)[model.start :]
    is_chained = bands[1].kind == "elif_clause" or bands[1].parent.kind == "else_clause"
    joint = source.text[bands[0]["consequence"].end : bands[1].start] + "el" * (
        is_chained and source.python
    )
    if higher:
        yield TextEdit(body.end, body.end, joint + text.removeprefix("el"))
    else:
        yield TextEdit(model.start, model.start, text + joint)


def several_results(source: Source, order: Order) -> Iterator[TextEdit]:
    """A returned tuple or array of variables becomes a record, or gains another value."""
    function = source.function()
    result = only(function.results, "result")
    parts = result.bare.kids if result.bare.kind in ("expression_list", "tuple", "array") else []
    names = [name_in(name) for name in order.each("names")] or [part.text for part in parts]
    unknown = [name for name in names if not function.node.mentions(name)]
    if not parts and len(names) > 1 and len(unknown) == (result.kind != "identifier"):
        parts = [result if name in unknown else n.expression(name, source.lang) for name in names]
    if (
        not parts
        or len(names) != len(parts)
        or not all(map(str.isidentifier, names))
        or source.callers(function)
    ):
        raise Unfit
    if set(names) == {part.text for part in parts}:
        names = [part.text for part in parts]
    if order.change.option == "namedtuple":
        title = new_name(source, order.slots["name"]) if "name" in order.slots else "Result"
        order.imports.append("from collections import namedtuple")
        listed = ", ".join(map(source.string, names))
        yield source.at_top(f"{title} = namedtuple({source.string(title)}, [{listed}])")
        yield result.to(f"{title}({', '.join(part.text for part in parts)})")
    elif source.python:
        yield result.to(
            "{"
            + ", ".join(f"{source.string(k)}: {p.text}" for k, p in zip(names, parts, strict=True))
            + "}"
        )
    else:
        yield result.to(
            "{ "
            + ", ".join(
                k if k == p.text else f"{k}: {p.text}" for k, p in zip(names, parts, strict=True)
            )
            + " }"
        )


def add_variant(source: Source, order: Order) -> Iterator[TextEdit]:
    said, key = order.slots["amount"], source.string(name_in(order.slots["key"]))
    unions = [
        t["value"]
        for t in source.find("type_alias_declaration")
        if t["value"].kid(-1).kind == "literal_type"
    ]
    if key in source.text or len(unions) > 1:
        raise Unfit
    yield from (TextEdit(union.end, union.end, f" | {key}") for union in unions)
    if said.value == "fixed" and source.find(*n.MAPPINGS, "switch_case", "elif_clause"):
        yield from add_entry(source, replace(order, slots={**order.slots, "value": said}))
        return
    function = source.function()
    tested = [
        t.kid()
        for t in function.node.find(*n.BINARY)
        if t.operator in ("==", "===") and t.kid(1).kind == "string"
    ]
    subject = only(list({node.text: node for node in tested}.values()), "kind").text
    share = said.get("share", 0) / 100
    factor = {"half": 0.5, "double": 2, "off": 1 - share, "share": share}.get(said.value)
    value = "0" if said.value == "free" else "" if factor else value_of(source, order, said)
    if factor:
        usual = function.results[-1]
        usual = usual["alternative"] or (
            usual.kid(2) if usual.kind == "conditional_expression" else usual
        )
        if usual.kind != "identifier":
            raise Unfit
        value = f"{usual.text} * {factor:g}"
    test = f"{subject} {'==' if source.python else '==='} {key}"
    yield source.opening(function, source.when(test, f"return {value}{source.semi}"))
