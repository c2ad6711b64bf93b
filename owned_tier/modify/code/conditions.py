"""Turns the words of a condition into code."""

import re
from collections.abc import Mapping

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import joined, negated
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import divisor, inputs_of, named, subject_of, things, value_of


def _limit(source: Source, order: Order, scope: Node, said: Capture) -> str:
    """In "add a minimum, and skip scores below it", "it" is the parameter that nothing reads."""
    if said.text in ("it", "that"):
        idle = [node for node in inputs_of(source, scope) if not source.uses(node)]
        if idle or said.text == "that":
            return only(idle, "parameter").text
    return subject_of(source, order, scope, said).text


def test_of(
    source: Source, order: Order, scope: Node, subject: str, shape: Shape, state: Capture
) -> str:
    """The code that tells whether the subject is in a state: a capture of the class `state`."""
    if "states" in state.slots:
        parts = state.slots["states"].value
        if len(parts) > 1 and "opposite" in parts[0].slots and "same" in parts[1].slots:
            raise Unfit  # "not a string or empty" can be read in two ways.
        tests = [test_of(source, order, scope, subject, shape, part) for part in parts]
        if source.python and f"not {subject}" in tests:
            tests = [test for test in tests if test != f"{subject} is None"]
        tests.sort(key=lambda test: not re.search("null|None|typeof|isArray|isinstance", test))
        is_all = (
            re.search(r"\band\b", re.sub(r"between \S+ and", "", state.text))
            and state.text.split()[0] != "null"
        )
        return joined(
            tests, "and" if is_all and order.change.option != "skip" else "or", source.lang
        )
    if "range" in state.slots:
        kind = state.slots["kind"]
        shape = Shape({"string": "str", "array": "list"}.get(kind.value, "num"))
        both = (
            test_of(source, order, scope, subject, shape, s) for s in (kind, state.slots["range"])
        )
        return joined(both, "and", source.lang)
    if "same" in state.slots:
        return test_of(source, order, scope, subject, shape, state.slots["same"])
    if "opposite" in state.slots:
        inner = test_of(source, order, scope, subject, shape, state.slots["opposite"])
        return negated(inner, source.lang)
    values = {"X": subject}
    for name, slot in state.slots.items():
        if name == "operator":
            strict = {"==": "===", "!=": "!=="}.get(slot.value, slot.value)
            values[name] = slot.value if source.python else strict
        elif name != "unit":
            is_named = name.endswith("_thing")
            text = _limit(source, order, scope, slot) if is_named else value_of(source, order, slot)
            values[name.removesuffix("_thing")] = text
    key = state.value
    if key == "compared" and (shape.kind in ("str", "list") or "unit" in state.slots):
        key = "sized" if values["limit"][0] not in "'\"" else key
    forms: Mapping[str, str] = order.book.terms["states"][key]
    template = forms.get(f"{source.lang} {shape.kind}") or forms.get(source.lang)
    if not template:
        raise Unfit
    return filled(source, template.replace("$operator", values.get("operator", "")), values)


def condition_of(
    source: Source, order: Order, scope: Node, capture: Capture
) -> tuple[str, list[Node]]:
    """The code for a capture of the class `condition`, and the things that it tests."""
    slots, shapes = capture.slots, Shapes(source, order.book.terms)
    if "whole" in slots:
        return condition_of(source, order, scope, slots["whole"])
    if "first" in slots:
        sides = [condition_of(source, order, scope, slots[name]) for name in ("first", "second")]
        text = joined([side[0] for side in sides], capture.get("joint"), source.lang)
        return text, sides[0][1] + sides[1][1]
    if "written" in slots:
        text = slots["written"].text.strip("`")
        parsed = n.expression(text, source.lang)
        if parsed.kind == "identifier":
            raise Unfit
        return text, [thing for thing in things(source, scope) if parsed.mentions(thing.text)]
    if "uneven" in slots:
        lists = [node for node in inputs_of(source, scope) if shapes.of(node).kind == "list"]
        if len(lists) != 2:
            raise Unfit
        form = "len({}) != len({})" if source.python else "{}.length !== {}.length"
        return form.format(*(node.text for node in lists)), lists
    if "flagged" in slots:
        flag = named(source, scope, slots["flagged"].text.strip("`"))
        if shapes.of(flag).kind != "bool":
            raise Unfit
        return negated(flag.text, source.lang) if "denied" in slots else flag.text, [flag]
    if "short" in slots:
        return _shortfall(source, scope)
    if "full" in slots:
        held = subject_of(source, order, scope, None, "list")
        limits = [
            t
            for t in scope.above(*n.CLASSES).find(*n.MEMBERS)
            if re.search("max|capacity|limit", t.member)
        ]
        limit = only(list({node.text: node for node in limits}.values()), "limit").text
        size, absent = (
            (f"len({held.text})", "is not None and")
            if source.python
            else (f"{held.text}.length", "!= null &&")
        )
        return f"{limit} {absent} {size} >= {limit}", [held]
    if "present" in slots:
        return _presence(source, scope, "denied" in slots)
    if "divides" in slots:
        below = divisor(scope)
        return f"{below.text} {'==' if source.python else '==='} 0", [below]
    if "none_of" in slots:
        subjects = [subject_of(source, order, scope, slots.get("subject"), "list")]
        state = Capture(
            "empty" if shapes.of(subjects[0]).kind in ("list", "str") else "falsy", "", 0, 0, {}
        )
    else:
        state = slots["state"]
        if re.match(r"there \w+ none", capture.text):
            raise Unfit
        leaves = [next(iter(part.slots.values())) for part in state.get("states")]
        wants = " ".join(order.book.terms["states"][leaf.value].get("of", "") for leaf in leaves)
        is_bare = not {"subject", "subjects", "every"} & set(slots)
        fixed = [leaf.get("limit") for leaf in leaves if leaf.value == "equal"]
        if is_bare and fixed and (source.find(*n.LOOPS) or source.calls("fetch", "get")):
            raise Unfit
        wants += " ".join("str" if isinstance(limit, str) else "num" for limit in fixed)
        if "every" in slots:
            subjects = inputs_of(source, scope)
            if wants.strip() == "num":
                subjects = [s for s in subjects if shapes.of(s).kind in ("", "int", "num")]
        elif "subjects" in slots:
            subjects = [subject_of(source, order, scope, s, wants) for s in slots["subjects"].value]
        else:
            subjects = [subject_of(source, order, scope, slots.get("subject"), wants)]
    converted = [
        c["arguments"].kid().text
        for c in scope.find(*n.CALLS)
        if c.callee in ("int", "float", "Number", "parseInt", "parseFloat")
    ]
    if re.search("number|numeric|int", state.text) and any(s.text in converted for s in subjects):
        raise Unfit  # Text that is "not a number" fails to convert; its type is not the point.
    tests = [test_of(source, order, scope, s.text, shapes.of(s), state) for s in subjects]
    if not tests or re.match("minimum|maximum", capture.text):
        raise Unfit
    is_both = re.search(
        r"\b(?:both|and)\b", capture.text.partition(state.text)[0] if state.text else ""
    )
    return joined(tests, "and" if is_both else "or", source.lang), subjects


def _shortfall(source: Source, scope: Node) -> tuple[str, list[Node]]:
    """ "Not enough": what the function takes away is more than what is there."""
    taking = only([node for node in scope.find(*n.UPDATES) if node.operator == "-="], "amount")
    held, amount = taking["left"], taking["right"]
    if taking.above(*n.LOOPS):
        raise Unfit
    is_keyed = held.kind in n.SUBSCRIPTS and held.kid(1).kind != "string"
    text = (
        f"{held.kid().text}.get({held.kid(1).text}, 0)" if source.python else f"({held.text} ?? 0)"
    )
    return f"{amount.text} > {text if is_keyed else held.text}", [amount]


def _presence(source: Source, scope: Node, is_denied: bool) -> tuple[str, list[Node]]:
    """ "Already there": what the function stores is in what it stores it in."""
    calls = [
        c for c in scope.find(*n.CALLS) if c.callee in ("push", "append", "add", "set", "remove")
    ]
    places = [
        (c.receiver, c["arguments"].kid(), "includes" if c.callee == "push" else "has")
        for c in calls
    ]
    written = [node["left"] for node in scope.find(*n.ASSIGNMENTS, *n.UPDATES)]
    written += [node.kid() for node in scope.find("delete_statement")]
    places += [(p.kid(), p.kid(1), "") for p in written if p.kind in n.SUBSCRIPTS]
    if len(places) != 1 or places[0][1].kind != "identifier":
        raise Unfit
    held, item, method = places[0]
    test = (
        f"{held.text}.{method}({item.text})"
        if method
        else f"Object.hasOwn({held.text}, {item.text})"
    )
    test = f"{item.text} in {held.text}" if source.python else test
    return negated(test, source.lang) if is_denied else test, [item]
