"""Further steps on a result or an input: order, limits, case and copies."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import fitted, replaced, singular, standing_for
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
    keywords_of,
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


def ignore_case(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, edits = Shapes(source, order.book.terms), list[TextEdit]()
    lower = ".lower()" if source.python else ".toLowerCase()"

    def fold(node: Node) -> None:
        if node.kind == "string" and not node.find("interpolation"):
            edits.append(node.to(node.text.lower()))
        elif node.kind in (*n.LISTS, "tuple", "set"):
            for kid in node.kids:
                fold(kid)
        elif not node.text.endswith(lower):
            edits.append(node.to(fitted(node.text, "", ".", source.lang) + lower))

    def is_text(*nodes: Node) -> bool:
        kinds = [shapes.of(node).kind for node in nodes]
        return set(kinds) <= {"str", ""} and not any(
            node.text.startswith(("typeof", "__name__")) for node in nodes
        )

    tests = [
        (node.kid(), node.kid(1), node.operator)
        for node in source.find(*n.BINARY)
        if node.operator in ("==", "===", "!=", "!==", "in", "not in")
    ]
    tests += [
        (c["arguments"].kid(), c.receiver, "in")
        for c in source.calls(
            "includes",
            "has",
            "indexOf",
            "startsWith",
            "endsWith",
            "startswith",
            "endswith",
            "count",
        )
    ]
    for left, right, operator in tests:
        whole = shapes.of(right)
        if (
            "in" in operator
            and whole.kind in ("set", "dict", "list")
            and right.kind == "identifier"
        ):
            filled_in = [
                u.parent.parent["arguments"].kid()
                for u in source.uses(right)
                if u.parent.member in ("add", "set")
            ]
            if whole.kind == "list" and not filled_in:
                item = source.fresh(singular(right.text), "entry")
                edits.append(
                    right.to(
                        f"[{item}{lower} for {item} in {right.text}]"
                        if source.python
                        else f"{right.text}.map(({item}) => {item}{lower})"
                    )
                )
            elif not filled_in and whole.kind != "dict":
                raise Unfit
            for node in (left, *filled_in):
                fold(node)
        elif (
            is_text(left, right)
            or (is_text(left) and right.kind in (*n.LISTS, "tuple", "set"))
            or (left.kind == "tuple" and is_text(right))
        ):
            fold(left)
            fold(right)
    for node in source.find(*n.SUBSCRIPTS):
        if node.kid(1).kind == "identifier" and shapes.of(node.kid()).kind == "dict":
            fold(node.kid(1))
    for call in source.calls("get"):
        if call["arguments"].kid().kind == "identifier" and shapes.of(call.receiver).kind == "dict":
            fold(call["arguments"].kid())
    edits += [
        node.to(node.text + "i")
        for node in source.find("regex")
        if "i" not in node["flags"].text and not edits
    ]
    edits += [
        source.listed(c["arguments"], "flags=re.IGNORECASE")
        for c in source.find("call")
        if c.receiver.text == "re" and c.callee != "escape"
    ]
    if not edits and (call := the_sort(source)):
        compare = Function(
            keywords_of(call).get("key", Node())["value"]
            if source.python
            else call["arguments"].kid()
        )
        if source.python and compare.results:
            fold(compare.results[0])
        elif not compare.node:
            edits.append(
                source.listed(
                    call["arguments"],
                    "key=str.lower"
                    if source.python
                    else "(a, b) => a.toLowerCase().localeCompare(b.toLowerCase())",
                )
            )
    yield from edits


def copy_first(source: Source, order: Order) -> Iterator[TextEdit]:
    """The function changes a copy of its argument, and returns that."""
    function, shapes = source.function(), Shapes(source, order.book.terms)
    changing = order.book.terms["mutating"].split()
    for parameter in function.parameters:
        uses, name = source.uses(parameter.target), parameter.name
        aliases = [u.parent["left"] for u in uses if u.parent.kind in n.LOOPS]
        aliases += [
            p.target
            for u in uses
            if u.parent.member in ("forEach", "map")
            for p in Function(u.parent.parent["arguments"].kid()).parameters[:1]
        ]
        aliases += [
            u.statement.assigned[0]
            for u in uses
            if (value := u.statement.assigned[1]).start == u.start
            and (value.kind in (*n.MEMBERS, *n.SUBSCRIPTS) or value.callee == "find")
        ]
        depths = [_depth(use, changing) for use in uses] + [
            2 * _depth(use, changing) for alias in aliases for use in source.uses(alias)
        ]
        if not any(depths):
            continue
        kind = shapes.of(parameter.target).kind
        if max(depths) > 1 or (source.python and kind == "record"):
            order.imports.extend(["import copy"] * source.python)
            copy = f"copy.deepcopy({name})" if source.python else f"structuredClone({name})"
        else:
            copy = (
                f"{name}.copy()"
                if source.python
                else f"[...{name}]"
                if kind == "list"
                else f"{{ ...{name} }}"
            )
        if len(uses) == 1 and function.results:
            if uses[0].parent.member not in ("sort", "reverse"):
                raise Unfit
            yield uses[0].to(copy)
            continue
        new = source.fresh("result", "updated")
        yield source.opening(function, source.declared(new, copy))
        yield from (standing_for(source, use, new) for use in uses)
        if not function.results:
            yield source.after(function.statements[-1], f"return {new}{source.semi}")


def _depth(use: Node, changing: list[str]) -> int:
    """How far below a variable this use changes it: 0 if it does not."""
    node, depth = use, 0
    while node.parent.kind in (*n.MEMBERS, *n.SUBSCRIPTS) and node.parent.kid() == node:
        node, depth = node.parent, depth + 1
    holder = (
        node.parent.parent if node.parent.kind in ("pattern_list", "array_pattern") else node.parent
    )
    is_written = holder.kind in (*n.ASSIGNMENTS, *n.UPDATES) and node in holder["left"]
    is_written = (
        is_written
        or holder.kind in ("update_expression", "delete_statement")
        or holder.text.startswith("delete ")
    )
    is_target = holder.parent.callee in ("assign", "shuffle") and holder.kid() == node
    return (
        depth + 1
        if is_target
        else depth * (is_written or (node.member in changing and holder.kind in n.CALLS))
    )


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
