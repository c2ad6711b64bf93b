"""Gives a plan's result the container that the ask wants."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from owned_tier.compose.catalog.types import ANY, RECORD, Type, list_of
from owned_tier.compose.functions.lexicon import concept
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.steps import Argument, General, Stage, Task
from owned_tier.english import Reading, split_identifier, stem


def _ended(plan: Plan, step: General, result: Type) -> Plan:
    return replace(plan, stages=(*plan.stages, Stage(step, "whole", plan.result, result)))


def from_entries(plan: Plan) -> Plan:
    """Ends a plan that filters or orders a mapping by making a mapping again."""
    is_mapping = getattr(plan.stages[0].step, "name", "") == "entries"
    if not is_mapping or plan.result != list_of(RECORD):
        return plan
    return _ended(plan, General("from_entries"), plan.stages[0].given)


def in_place(plan: Plan) -> Plan:
    """Ends a plan from list to list by putting the result back into the list that it was given."""
    is_list_to_list = plan.stages[0].given[0] == plan.result[0] == "list"
    if not is_list_to_list or any(task.variant.entry.mutates for task in plan.tasks):
        return plan
    return _ended(plan, General("in_place"), plan.result)


def as_stated(plan: Plan, kinds: Collection[Type]) -> Plan:
    """Ends a plan that gives a list with the set that the ask wants."""
    wants_set = plan.result[0] == "list" and any(kind[0] == "set" for kind in kinds)
    return _ended(plan, General("as_set"), ("set", plan.result[1])) if wants_set else plan


def as_map(plan: Plan) -> Plan:
    return replace(plan, as_map=plan.result[0] == "dict")


def keyed_by_item(plan: Plan) -> Plan:
    """ "A dict of each word to its length": the items become the keys of their results."""
    last = plan.stages[-1]
    if last.manner != "each":
        return plan
    return replace(
        plan,
        stages=(*plan.stages[:-1], replace(last, manner="keyed", result=("dict", last.result[1]))),
    )


def reshaped(plan: Plan, reading: Reading, inputs: Collection[int]) -> Plan:
    """A tuple as `{ hours, minutes }`, or a record as a tuple, if the ask names the parts."""
    task = plan.whole
    shown = _shown(task) if task else None
    if task is None or not isinstance(shown, list | dict):
        return plan
    said = [concept(token.stem) for token in reading.tokens]
    if isinstance(shown, dict) and plan.result[0] in ("dict", "record") and "tupl" in said:
        places = [_last_place(said, key) for key in shown]
        if -1 not in places and places == sorted(set(places)):
            return _ended(plan, General("as_values"), ("tuple", ANY))
    title = [concept(stem(word.strip(","))) for word in task.variant.entry.title.split()]
    for index, token in enumerate(reading.tokens) if plan.result[0] == "tuple" else ():
        if "shape" in token.types and token.text[0] == "{" and index not in inputs:
            places = [_last_place(title, name) for name in token.value]
            if len(places) == len(shown) and -1 not in places and places == sorted(set(places)):
                names = Argument(constant=list(token.value), is_constant=True)
                return _ended(plan, General("as_record", count=names), RECORD)
    return plan


def _shown(task: Task) -> Any:
    variant = task.variant
    part = variant.entry.knobs[variant.knobs[-1]] if variant.knobs else variant.entry
    return next((example["out"] for example in part.examples if "out" in example), None)


def _last_place(concepts: list[str], name: str) -> int:
    own = concept(stem("".join(split_identifier(str(name))[:1])))
    return max((index for index, said in enumerate(concepts) if said == own), default=-1)
