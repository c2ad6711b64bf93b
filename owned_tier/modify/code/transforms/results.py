"""Further steps on a result or an input."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import replaced, standing_for
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.rewriting import slot_values
from owned_tier.modify.code.shapes import Shape, Shapes, field_of
from owned_tier.modify.code.signing import signature_with, with_default
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import named, new_name, stems, subject_of
from owned_tier.modify.code.transforms.ordering import (
    is_descending,
    results_of,
    the_sort,
)
from owned_tier.syntax.edits import TextEdit


def step(source: Source, order: Order) -> Iterator[TextEdit]:
    """Passes the result through the entry's template, in which it is `$X`."""
    shapes, results = Shapes(source, order.book.terms), results_of(source)
    if not source.functions and source.all_functions:
        raise Unfit  # A script with listeners has no one result.
    if "subject" in order.slots:
        words = stems(order.slots["subject"].text)
        inputs = [p.name for f in source.functions for p in f.parameters if stems(p.name) == words]
        if inputs and not any(
            result.mentions(inputs[0])
            and shapes.of(result).kind == shapes.by_name(inputs[0]).kind == "list"
            for result in results
        ):
            raise Unfit
        known = {
            *stems(order.book.terms["general"]["result"]),
            *(
                w
                for f in source.functions
                if not re.match("apply|add|with|remove|use", f.name)
                for w in stems(f.name)
            ),
            *(
                w
                for r in results
                if r.kind == "identifier" or shapes.of(r).kind == "list"
                for w in stems(r.text)
            ),
        }
        if not all(any(w == k or (k[3:] and w.startswith(k)) for k in known) for w in words):
            raise Unfit
    values = slot_values(source, order)
    for result in results:
        shape = shapes.of(result)
        kind = "num" if shape.is_number else shape.kind
        item = shape.item or Shape()
        detailed = f"{kind} of {'num' if item.is_number else item.kind}".strip()
        known_kinds = {fit for template in order.templates(source) for fit in template.where}
        if (
            not kind
            and len(known_kinds) == 1
            and source.functions
            and " of " not in min(known_kinds)
        ):
            kind = min(known_kinds)
        template = order.template(source, detailed if detailed in known_kinds else kind)
        if result.callee in ("map", "filter", "split", "keys", "values", "slice"):
            template = template.replace("[...$X]", "$X")
        yield source.put(result, filled(source, template, {**values, "X": source.lifted(result)}))


def step_unless_rounded(source: Source, order: Order) -> Iterator[TextEdit]:
    if source.calls("round", "toFixed", "floor", "ceil"):
        raise Unfit
    return step(source, order)


def step_unless_looping(source: Source, order: Order) -> Iterator[TextEdit]:
    if source.find(*n.LOOPS, "for_in_clause") or source.calls("map", "filter", "forEach"):
        raise Unfit
    return step(source, order)


def step_unless_sorting(source: Source, order: Order) -> Iterator[TextEdit]:
    if the_sort(source):
        raise Unfit
    return step(source, order)


def prepare_input(source: Source, order: Order) -> Iterator[TextEdit]:
    """Passes an input through the entry's template before the function uses it."""
    function, shapes = source.function(), Shapes(source, order.book.terms)
    wants = " ".join(fit for template in order.templates(source) for fit in template.where)
    subject = subject_of(source, order, function.node, order.slots.get("subject"), wants)
    kind = shapes.of(subject).kind
    if subject.text not in [p.name for p in function.parameters]:
        raise Unfit
    values = slot_values(source, order)
    text = filled(
        source,
        order.template(source, "num" if kind == "int" else kind or wants.split()[0]),
        {**values, "X": subject.text},
    )
    uses = source.uses(
        function.parameters[[p.name for p in function.parameters].index(subject.text)].target
    )
    if len(uses) == 1:
        yield standing_for(source, uses[0], text)
    else:
        yield source.opening(function, f"{subject.text} = {text}{source.semi}")


def return_state(source: Source, order: Order) -> Iterator[TextEdit]:
    """Functions that change something now also return it."""
    for function in source.functions if source.chosen else [source.function()]:
        if function.results or function.is_concise:
            raise Unfit
        thing = named(source, function.node, order.slots["subject"].text)
        yield source.after(function.statements[-1], f"return {thing.text}{source.semi}")


def further_result(source: Source, order: Order) -> Iterator[TextEdit]:
    """Python returns another variable beside its result."""
    function = source.function()
    thing = named(source, function.node, order.slots["subject"].text.strip("`"))
    result = only(function.results, "result")
    if source.callers(function) or result.text == thing.text or result.kind in n.MAPPINGS:
        raise Unfit
    yield (
        source.listed(result, thing.text)
        if result.kind == "tuple"
        else result.to(f"{result.text}, {thing.text}")
    )


def scale_field(source: Source, order: Order) -> Iterator[TextEdit]:
    """The one numeric field that is read is multiplied by another field of the same item."""
    shapes = Shapes(source, order.book.terms)
    fields = [
        f
        for f in source.find(*n.MEMBERS, *n.SUBSCRIPTS)
        if field_of(f) and shapes.by_name(field_of(f)).is_number and f.member != "length"
    ]
    field = only(fields, "value")
    typed = order.slots["field"].text.strip("`'\"").rpartition(".")[2]
    if not shapes.by_name(typed).is_number or typed in source.words:
        raise Unfit
    other = (
        f"{field.kid().text}[{source.string(typed)}]"
        if field.kind in n.SUBSCRIPTS
        else f"{field.kid().text}.{typed}"
    )
    yield replaced(source, field, f"{field.text} * {other}")


def first_items(source: Source, order: Order) -> Iterator[TextEdit]:
    """The "top" items are not the first ones of a list that ascends."""
    if "top" in source.said and (call := the_sort(source)) and not is_descending(source, call):
        raise Unfit("The list is sorted lowest first, so I cannot tell which end is the top.")
    return step(source, order)


def round_variable(source: Source, order: Order) -> Iterator[TextEdit]:
    """Rounds a local variable where it is given its one value."""
    function, said = source.function(), order.slots["subject"].text.strip("`")
    short = {"average": "avg", "percentage": "pct", "temperature": "temp"}.get(said, "")
    thing = named(source, function.node, short if short in source.words else said)
    pairs = [node.assigned for node in function.node.own(*n.ASSIGNMENTS, *n.UPDATES)]
    value = only([value for target, value in pairs if target.text == thing.text], "value")
    is_final = all(use.above("return_statement") for use in source.uses(thing))
    if (
        not is_final
        or thing.text in [r.text for r in function.results]
        or not value.find("identifier")
    ):
        raise Unfit
    values = {"X": value.text, "count": str(order.get("count"))}
    yield value.to(filled(source, order.template(source), values))


def adjust(source: Source, order: Order) -> Iterator[TextEdit]:
    """Arithmetic on the result. It goes inside any rounding, and changes fixed results too."""
    shapes, values = Shapes(source, order.book.terms), slot_values(source, order)
    if "subject" in order.slots and stems(order.slots["subject"].text)[-1] not in stems(
        source.function().name
    ):
        raise Unfit
    for result in source.function().results:
        if result.callee in ("round", "Number") and len(result.arguments) > source.python:
            result = result["arguments"].kid()
        result = result.receiver if result.callee == "toFixed" else result
        if result.text == "0":
            continue
        if not shapes.of(result).is_number or re.search(r"round\(|floor|ceil", result.text):
            raise Unfit
        text = filled(source, order.template(source, "num"), {**values, "X": result.text})
        yield replaced(source, result, re.sub(r"\(1 ([-+]) (0\.\d+)\)", _worked_out, text))


def _worked_out(share: re.Match[str]) -> str:
    return f"{1 + float(share[1] + share[2]):g}"


def step_on_things(source: Source, order: Order) -> Iterator[TextEdit]:
    """Passes variables or fields through the entry's template where they are used."""
    scope = source.function().node
    for said in order.each("subjects"):
        thing = named(source, scope, said.text.strip("`"))
        binding, kind = source.binding(thing), Shapes(source, order.book.terms).of(thing).kind
        if kind not in ("", "str") or thing.text in [r.text for r in source.function().results]:
            raise Unfit
        if (
            binding
            and binding.kind == "parameter"
            and Node(binding.declaration.node).above(*n.FUNCTIONS) == scope
            and len(order.each("subjects")) < 2
        ):
            raise Unfit  # Another entry prepares an input.
        uses = [Node(o.node) for o in binding.reads] if binding else []
        uses = uses or [node for node in scope.find(thing.kind) if node.text == thing.text]
        if len(uses) > 3 or any(
            use.parent["left"] == use and use.parent.kind not in n.BINARY for use in uses
        ):
            raise Unfit
        text = filled(source, order.template(source, "str"), {"X": thing.text})
        yield from (standing_for(source, use, text) for use in uses)


def allowance(source: Source, order: Order) -> Iterator[TextEdit]:
    """The first few of a counted input are not charged for."""
    function, count = source.function(), str(order.get("count", 1))
    counted = named(source, function.node, order.slots["subject"].text)
    if counted.text not in [p.name for p in function.parameters] or function.node.find(
        "if_statement"
    ):
        raise Unfit
    if "name" in order.slots:
        name = new_name(source, order.slots["name"])
        yield signature_with(source, function, with_default(source, name, count))
        count = name
    use, most = only(source.uses(counted), "use"), "max" if source.python else "Math.max"
    rest = f"{counted.text} - {count}"
    yield use.to(rest if use.parent.parent.callee == "max" else f"{most}(0, {rest})")
