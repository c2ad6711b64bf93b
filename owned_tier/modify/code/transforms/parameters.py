"""Parameters, with their call sites."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.expressions import standing_for
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.signing import signature_with, with_default
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import mentioned, new_name, stems, value_of
from owned_tier.modify.code.transforms.guards import when_not_found
from owned_tier.modify.code.transforms.values import described, same_as
from owned_tier.syntax.edits import TextEdit


def parameter_named(source: Source, capture: Capture) -> tuple[Function, Parameter]:
    found = []
    for function in source.functions:
        listed = function.parameters
        if "place" in capture.slots or capture.value == "last":
            index = capture.get("place", len(listed))
            found += [(function, listed[index - 1])] if 0 < index <= len(listed) else []
            continue
        listed = [
            Parameter(kid)
            for p in listed
            if p.target.kind == "object_pattern"
            for kid in p.target.kids
        ] + listed
        wanted = stems(capture.slots.get("words", capture).text)
        typed = capture.slots.get("words", capture).text.strip("`")
        exact = [
            p
            for p in listed
            if p.name == typed or (wanted and stems(p.name) == wanted and p.name.isidentifier())
        ]
        exact = [p for p in exact if p.name == typed] or exact
        near = [
            p
            for p in listed
            if wanted
            and p.name.isidentifier()
            and (
                set(wanted) <= set(stems(p.name)) or [*stems(p.name), "name"] == wanted != ["name"]
            )
        ]
        found += [
            (function, p) for p in exact or near or (listed if capture.value == "only" else [])
        ]
    if (
        capture.text == "it"
        and any(t.text != p.name for f, p in found[:1] for t in mentioned(source, f.node))
        and len(found) == 1
    ):
        raise Unfit
    if capture.value == "only":
        found = [pair for pair in found if set(stems(pair[1].name)) <= source.said] or found
    only([parameter.node for _, parameter in found], "parameter")
    return found[0]


def set_default(source: Source, order: Order) -> Iterator[TextEdit]:
    for pair in (
        *order.each("pairs"),
        *[Capture(None, "", 0, 0, order.slots)] * ("value" in order.slots),
    ):
        function, parameter = parameter_named(source, pair.slots["parameter"])
        value = value_of(source, order, pair.slots["value"])
        if parameter.default:
            yield parameter.default.to(value)
            continue
        head = parameter.node.text.replace("?:", ":")
        if source.python and value in ("[]", "{}"):
            yield source.opening(
                function, source.when(f"{parameter.name} is None", f"{parameter.name} = {value}")
            )
            value = "None"
        text = with_default(source, head, value)
        yield parameter.node.to(f"({text})" if function.node["parameter"] else text)


def _type_for(source: Source, order: Order, function: Function, value: str) -> str:
    if not any(parameter.node["type"] for parameter in function.parameters):
        return ""
    kind = Shapes(source, order.book.terms).of(n.expression(value, source.lang)).kind
    return (
        f": {order.book.terms['types'][source.lang][kind]}"
        if kind in ("int", "num", "str", "bool")
        else ""
    )


def add(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a parameter that takes the place of a literal, or of an undeclared name."""
    function, words = (
        source.function() if len(source.functions) == 1 else None,
        order.slots.get("name"),
    )
    said = " ".join(order.slots[key].text for key in ("name", "label") if key in order.slots)
    if set(said.split()) & set(order.book.terms["not_names"].split()):
        raise Unfit
    default = value_of(source, order, order.slots["value"]) if "value" in order.slots else ""
    if function and words and (edits := _inside_text(source, order, function, default)):
        yield from edits
        return
    places = _places(source, order, default)
    function = function or Function(
        only(list({f.node for f in source.functions if places[0] in f.node}), "function")
    )
    places = [place for place in places if place in function.body]
    if not places or not (words or "label" in order.slots):
        raise Unfit
    name = (
        new_name(source, words)
        if words
        else source.spelt(
            " ".join(w for w in split_identifier(order.slots["label"].text) if w != "the").replace(
                "number of ", "num "
            )
        )
    )
    is_name = places[0].kind == "identifier"
    if name in {p.name for p in function.parameters} or (
        function.node.mentions(name) and not (is_name and places[0].text == name)
    ):
        raise Unfit(f"`{name}` is already a name in `{function.name}`.")
    old = places[0].text
    head = name + _type_for(source, order, function, default or old)
    is_required = (is_name or order.get("need") == "required") and not default
    if order.get("place", len(function.parameters) + 1) != len(function.parameters) + 1:
        raise Unfit
    yield signature_with(
        source, function, head if is_required else with_default(source, head, default or old)
    )
    yield from (standing_for(source, place, name) for place in places)
    if is_required:
        yield from (source.listed(call["arguments"], old) for call in source.callers(function))


def _inside_text(source: Source, order: Order, function: Function, default: str) -> list[TextEdit]:
    """The default is one word of a template: the `Hello` of `Hello, {name}`."""
    word = default[1:-1] if default[:1] in ("'", '"') else ""
    name = new_name(source, order.slots["name"])
    pieces = function.body.find("string_content", "string_fragment") if word.strip() else []
    found = [
        (piece, piece.start + hit.start())
        for piece in pieces
        for hit in re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", piece.text)
    ]
    if len(found) != 1 or function.node.mentions(name) or "old" in order.slots:
        return []
    piece, start = found[0]
    head = name + _type_for(source, order, function, default)
    if not piece.parent.find("interpolation", "template_substitution"):
        if piece.parent.parent.operator != "+" or piece.text == word:
            return []
        parts = piece.text.partition(word)
        texts = [source.string(part) if part != word else name for part in parts if part]
        added = signature_with(source, function, with_default(source, head, default))
        return [added, piece.parent.to(" + ".join(texts))]
    return [
        signature_with(source, function, with_default(source, head, default)),
        TextEdit(start, start + len(word), "$" * (not source.python) + f"{{{name}}}"),
    ]


def _places(source: Source, order: Order, default: str) -> list[Node]:
    if "old" in order.slots:
        if found := same_as(source, order, order.slots["old"]):
            return found
        raise Unfit
    words = (
        order.slots.get("label") or order.slots.get("name") or order.slots["value"]
    ).text.strip("`")
    inside = [o for f in source.functions for o in source.names_in(f.body)]
    outer = [
        Node(o.node)
        for o in inside
        if o.name == words and (not o.binding or o.binding.scope.kind == "module")
    ]
    if outer:
        return outer
    if default and (
        found := [
            node
            for node in same_as(source, order, order.slots["value"])
            if node.above(*n.FUNCTIONS)
        ]
    ):
        is_common = (
            default in ("0", "1", "2", "100")
            or found[0].kind in n.CONSTANTS
            or found[0].kind in n.LISTS
        )
        if not is_common:
            return found
    kinds = (
        (*n.NUMBERS, "string")
        if not default
        else n.NUMBERS
        if re.fullmatch(r"[\d.]+", default)
        else ("string",) * (default[0] in "'\"")
    )
    found = described(source, order, words, kinds)
    if (
        default
        and found[0].kind in n.NUMBERS
        and (float(default) < 1)
        != (float(found[0].text) < 1) | (1 < float(found[0].text) < 2 and float(default) >= 2)
    ):
        raise Unfit
    return found


def add_step(source: Source, order: Order) -> Iterator[TextEdit]:
    """`count++` becomes `count += step`, and the step a parameter."""
    updates = [
        u
        for u in source.find("update_expression", *n.UPDATES)
        if u["right"].text in ("", "1") and not u.above(*n.LOOPS)
    ]
    loops = source.find("for_statement") if not updates and "step" in source.said else []
    updates += [loop["increment"] for loop in loops if loop["increment"].text.endswith("++")]
    update, name = only(updates, "counter"), new_name(source, order.slots["name"])
    yield signature_with(
        source,
        Function(update.above(*n.FUNCTIONS)),
        with_default(
            source,
            name,
            value_of(source, order, order.slots["value"]) if "value" in order.slots else "1",
        ),
    )
    yield update.to(f"{update.kid().text} {'+' if '+' in update.text else '-'}= {name}")


def add_fallback(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    name = order.slots["name"].text.strip("`")
    name = "fallback" if name == "default" and not source.python else name
    last = function.statements[-1].kid()
    present = last.text if last and not last.find("identifier") else "None" if source.python else ""
    value = value_of(source, order, order.slots["value"]) if "value" in order.slots else present
    if not (edits := list(when_not_found(source, function, f"return {name}{source.semi}"))):
        raise Unfit
    yield signature_with(source, function, with_default(source, name, value) if value else name)
    yield from edits


def add_to_result(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), new_name(source, order.slots["name"])
    table = only([r.bare for r in function.results if r.bare.kind in n.MAPPINGS], "result")
    value = value_of(source, order, order.slots["value"]) if "value" in order.slots else ""
    if (
        function.node.mentions(name)
        or (not value and source.callers(function))
        or any(p.target.kind == "object_pattern" for p in function.parameters)
    ):
        raise Unfit
    yield signature_with(source, function, with_default(source, name, value) if value else name)
    yield source.listed(table, f"{source.string(name)}: {name}" if source.python else name)


def remove(source: Source, order: Order) -> Iterator[TextEdit]:
    if "parameter" in order.slots:
        function, parameter = parameter_named(source, order.slots["parameter"])
    else:
        idle = [
            (f, p)
            for f in source.functions
            for p in f.parameters
            if source.binding(p.target) and not source.uses(p.target)
        ]
        only([p.node for _, p in idle], "parameter")
        function, parameter = idle[0]
    if function.node["parameter"]:
        raise Unfit
    yield source.unlisted(parameter.node)
    for use in source.uses(parameter.target):
        if "value" in order.slots:
            yield standing_for(source, use, value_of(source, order, order.slots["value"]))
        elif use.parent.kind in (*n.LISTS, "object", "tuple"):
            yield source.unlisted(use)
        elif use.parent.kind == "pair":
            yield source.unlisted(use.parent)
        elif (
            use.parent.assigned[0].kid().text in ("self", "this")
            and source.text.count(use.parent.assigned[0].text) == 1
        ):
            yield source.without(use.statement)
        elif parameter.default:
            yield standing_for(source, use, parameter.default.text)
        else:
            raise Unfit(
                f"`{parameter.name}` is still used in `{use.statement.text.splitlines()[0]}`."
            )
    if parameter in function.parameters:
        for call in source.callers(function):
            if argument := argument_for(call, function, parameter):
                yield source.unlisted(argument)


def argument_for(call: Node, function: Function, parameter: Parameter) -> Node:
    if any(a.kind in ("spread_element", "list_splat", "dictionary_splat") for a in call.arguments):
        raise Unfit(f"`{call.text}` spreads its arguments, so I cannot tell which is which.")
    by_name = [a for a in call.arguments if a.kind == "keyword_argument"]
    by_place = [a for a in call.arguments if a not in by_name][
        function.parameters.index(parameter) :
    ]
    return next(
        (a for a in by_name if a["name"].text == parameter.name),
        by_place[0] if by_place else Node(),
    )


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
