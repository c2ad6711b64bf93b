"""Ties each stated edge case to the inputs of a plan that it speaks of."""

from collections.abc import Sequence
from dataclasses import replace

from owned_tier.compose.functions.edges import Edge
from owned_tier.compose.functions.lexicon import words
from owned_tier.compose.functions.naming import type_named
from owned_tier.compose.functions.plan import Input, Plan, name_stems

_SIZED = ("list", "str", "dict", "record", "set", "tuple")
_NUMERIC = ("num", "int")
_SUITS = {
    **dict.fromkeys(["empty", "nothing", "lengths_differ"], _SIZED),
    **dict.fromkeys(["blank", "not_text"], ("str",)),
    **dict.fromkeys(["not_list", "sum_zero"], ("list",)),
    **dict.fromkeys(["negative", "zero", "not_positive", "fraction", "not_number"], _NUMERIC),
    **dict.fromkeys(["outside", "not_counting", "not_natural"], _NUMERIC),
}


def with_edges(plan: Plan, edges: Sequence[Edge]) -> tuple[Plan, set[int]]:
    """The plan with those edge cases that make sense for it, and their tokens."""
    kept, tokens = [], set[int]()
    for edge in edges:
        subjects = _subjects(plan, edge)
        if edge.bound and not edge.bound.is_constant:
            bound = _named(plan.inputs, edge.bound.name)
            subjects = subjects if len(bound) == 1 and bound != subjects else []
            edge = replace(edge, bound=replace(edge.bound, name=bound[0].key if bound else ""))
        if edge.outcome.input is not None:
            same = _named(plan.inputs, edge.outcome.input) or plan.inputs[:1]
            subjects = subjects if same and same[0].type[0] == plan.result[0] else []
            edge = replace(edge, outcome=replace(edge.outcome, input=same[0].key if same else ""))
        if edge.case == "lengths_differ" and subjects:
            edge, subjects = replace(edge, other=subjects[1].key), subjects[:1]
        kept += [replace(edge, subject="" if s.key == plan.subject else s.key) for s in subjects]
        tokens |= edge.tokens if subjects else set()
    return replace(plan, edges=tuple(kept)), tokens


def _named(inputs: Sequence[Input], name: str) -> list[Input]:
    exact = [own for own in inputs if own.name == name]
    said = name_stems(name)
    return exact or [own for own in inputs if said & (name_stems(own.name) | name_stems(own.key))]


def _subjects(plan: Plan, edge: Edge) -> list[Input]:
    whole = plan.whole
    if edge.case in ("missing", "invalid") or (whole and not whole.variant.entry.examples):
        return []
    if (
        edge.case == "nothing"
        and whole
        and plan.result[0] not in ("list", "dict", *_NUMERIC, "any")
    ):
        return []
    able = [own for own in plan.inputs if own.type[0] in _SUITS.get(edge.case, own.type[:1])]
    if edge.case == "lengths_differ":
        return able if len(able) == 2 else []
    named = _named(able, edge.subject)
    if len(named) == 1:
        return named
    if edge.subject in words("every_input") or (edge.subject == "" and edge.case == "negative"):
        return able
    # "If the result is negative" and "if the total is 0" speak of no input.
    if edge.subject in words("no_input") or _named(plan.inputs, edge.subject):
        return []
    kind = type_named(edge.subject)
    typed = [own for own in able if kind and kind[0] == own.type[0]]
    is_count = edge.case == "compare" and bool(able) and able[0].type[0] in _SIZED
    is_vague = (edge.case in ("empty", "nothing", "null") or is_count) and not edge.subject
    if len(able) == 1 or len(typed) == 1:
        return typed or able
    return able[:1] if is_vague and able and able[0].key == plan.subject else []
