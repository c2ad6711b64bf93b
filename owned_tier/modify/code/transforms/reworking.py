"""Changes to what code works with: another field, another step, a further branch."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import (
    rewritten,
    singular,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.source import Parameter, Source, Unfit, only, shifted
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import (
    arguments_in,
    name_in,
    named,
    new_name,
    stems,
    value_of,
)
from owned_tier.modify.code.transforms.classes import method_added
from owned_tier.syntax.edits import TextEdit, apply_edits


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


def return_state(source: Source, order: Order) -> Iterator[TextEdit]:
    """Functions that change something now also return it."""
    for function in source.functions if source.chosen else [source.function()]:
        if function.results or function.is_concise:
            raise Unfit
        thing = named(source, function.node, order.slots["subject"].text)
        yield source.after(function.statements[-1], f"return {thing.text}{source.semi}")


def keyed_method(source: Source, order: Order) -> Iterator[TextEdit]:
    """A method that finds or removes items of the class's one list, perhaps by a field."""
    owner, shapes = only(source.root.find(*n.CLASSES), "class"), Shapes(source, order.book.terms)
    pairs = [node.assigned for node in owner.find(*n.ASSIGNMENTS)]
    held = only(
        list({t.text: t for t, v in pairs if t.member and v.kind in n.LISTS}.values()), "list"
    ).text
    called = order.slots["name"]
    given = [argument for argument in arguments_in(called) if argument != "self"]
    key = order.slots["key"].text if "key" in order.slots else ""
    adding = [c["arguments"].kid() for c in owner.find(*n.CALLS) if c.callee in ("push", "append")]
    stored = only(adding, "item")
    is_record = (
        stored.kind in n.MAPPINGS
        or shapes.of(stored).fields
        or re.search(r"\b\w+\[['\"]|=> .*\b\w\w*\.\w+[^(\w]", owner.text)
    )
    if not key and given and given[0] != stored.text:
        key = given[0] if is_record and given[0] != "index" else ""
        if not key:
            raise Unfit
    if len(given) > 1 or (not key and not given):
        raise Unfit
    argument, item = (given or [key])[0], source.fresh("entry", "each")
    is_keyed = stored.kind == "dictionary" or re.search(r"\w\[['\"]", owner.text)
    place = (
        f"{item}[{source.string(key)}]"
        if key and is_keyed and source.python
        else f"{item}.{key}"
        if key
        else item
    )
    body = filled(source, order.template(source), {"F": held, "A": argument, "I": item, "K": place})
    yield method_added(source, owner, new_name(source, called), [argument], body)


def limit_parameter(source: Source, order: Order) -> Iterator[TextEdit]:
    """An optional parameter that cuts a list of results short."""
    function, name = source.function(), new_name(source, order.slots["name"])
    result = only(function.results, "result")
    is_cut = source.calls("slice", "most_common") or source.find("slice")
    if (
        is_cut
        or Shapes(source, order.book.terms).of(result).kind != "list"
        or function.node.mentions(name)
        or function.node["parameter"]
    ):
        raise Unfit
    value = (
        value_of(source, order, order.slots["value"])
        if "value" in order.slots
        else "None"
        if source.python
        else "Infinity"
    )
    yield source.listed(
        function.signature,
        f"{name}={value}"
        if source.python
        else f"{name} = {'Infinity' if value == 'null' else value}",
    )
    yield result.to(
        filled(
            source, f"$X[:{name}]" if source.python else f"$X.slice(0, {name})", {"X": result.text}
        )
    )


def to_promise(source: Source, order: Order) -> Iterator[TextEdit]:
    """A function that takes a callback last returns a promise."""
    function = source.function()
    last = function.parameters[-1] if function.parameters else Parameter(Node())
    uses = source.uses(last.target)
    if (
        not uses
        or function.is_concise
        or source.callers(function)
        or Shapes(source, order.book.terms).of(last.target).kind != "fn"
    ):
        raise Unfit
    calls = [use.parent for use in uses if use.parent["function"] == use]
    is_error_first = any(len(call.arguments) > 1 for call in calls)
    edits = [use.to("resolve") for use in uses if use.parent not in calls]
    if edits and any(use.parent.parent.callee != "setTimeout" for use in uses):
        raise Unfit
    for call in calls:
        first, second = call["arguments"].kid(), call["arguments"].kid(1)
        fails = is_error_first and first.text not in ("", "null", "undefined")
        if fails and second and second.text not in ("null", "undefined"):
            raise Unfit
        edits.append(
            call.to(
                f"reject({first.text})"
                if fails
                else f"resolve({(second if is_error_first else first).text})"
            )
        )
    body = rewritten(source, function.body, edits)
    text = f"return new Promise((resolve{', reject' * is_error_first}) => {body}){source.semi}"
    yield source.unlisted(last.node)
    yield function.body.to(shifted(source.block("", text), source.indent(function.node)))


def several_results(source: Source, order: Order) -> Iterator[TextEdit]:
    """A returned tuple or array of variables becomes a record, or gains another value."""
    function = source.function()
    result = only(function.results, "result")
    parts = result.bare.kids if result.bare.kind in ("expression_list", "tuple", "array") else []
    names = [name_in(name) for name in order.each("names")] or [part.text for part in parts]
    unknown = [name for name in names if not function.node.mentions(name)]
    if not parts and len(unknown) == (result.kind != "identifier"):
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
        yield source.at_top(
            f"{title} = namedtuple({source.string(title)}, [{', '.join(map(source.string, names))}])"
        )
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


def counter_step(source: Source, order: Order) -> Iterator[TextEdit]:
    """Changes the step of a counter: `count++` becomes `count += 2`."""
    step = str(order.get("step"))
    found = [
        u
        for u in source.find("update_expression", *n.UPDATES)
        if u.parent.kind != "for_statement"
        and (u.kind == "update_expression" or u["right"].kind in n.NUMBERS)
    ]
    update = only(found or source.find("update_expression"), "counter")
    yield (
        update["right"].to(step)
        if update["right"]
        else update.to(f"{update['argument'].text} {'+' if '+' in update.text else '-'}= {step}")
    )


def grouped_digits(source: Source, order: Order) -> Iterator[TextEdit]:
    if source.python:
        holes = [
            hole
            for hole in source.find("format_specifier")
            if re.fullmatch(r":\.\d+f|:d", hole.text)
        ]
        hole = only(holes, "number")
        yield hole.to(":," + hole.text[1:])
        return
    call = only(source.calls("toFixed"), "number")
    places = call["arguments"].kid().text or "0"
    options = f"{{ minimumFractionDigits: {places}, maximumFractionDigits: {places} }}"
    yield call.to(f"{call.receiver.text}.toLocaleString({source.string('en-US')}, {options})")
