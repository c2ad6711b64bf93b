"""What an ask says of a function's types and code, tested on a plan."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from owned_tier.compose.catalog.types import ANY, RECORD, Type, fits
from owned_tier.compose.functions.lexicon import concept
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.steps import General, Task
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, Token, stem

_REORDERS = re.compile(r"\b(?:sorted|sort|reversed|shuffle)\(|(?<!seen = )\bset\(\w|::-1")


def code_of(plan: Plan, langs: Sequence[str]) -> str:
    return "\n".join(
        task.variant.code(lang)
        for task in plan.tasks
        for lang in langs
        if task.variant.builds([lang])
    )


def has_type(plan: Plan, role: str, kind: Type) -> bool:
    inputs = [own.type for own in plan.inputs]
    flows = [stage.result for stage in plan.stages]
    if role == "gives":
        return fits(plan.result, kind, {}) or (kind[0] == "list" and plan.result[0] == "set")
    if role == "takes" and kind[0] == "list":
        return any(given != ANY and fits(kind, given, {}) for given in inputs)
    if role == "takes" and kind[0] == "dict":
        return any(fits(kind, given, {}) for given in inputs)
    parts = [part for whole in (*inputs, *flows) for part in _parts(whole)]
    return any(fits(kind, part, {}) for part in parts) or (RECORD in parts and len(kind) == 1)


def _parts(kind: Type) -> list[Type]:
    return [kind, *(_parts(kind[1]) if len(kind) > 1 else ())]


def has_property(plan: Plan, name: str, langs: Sequence[str], tables: Mapping[str, Any]) -> bool:
    code = code_of(plan, langs)
    if name in tables["code_signs"]:
        return bool(re.search(tables["code_signs"][name], code))
    if (shown := name.removeprefix("no_")) in tables["code_signs"]:
        return not re.search(tables["code_signs"][shown], code)
    forms = {task.variant.entry.form for task in plan.tasks}
    mutates = any(task.variant.entry.mutates for task in plan.tasks)
    steps = [stage.step for stage in plan.stages if isinstance(stage.step, General)]
    general = {step.name for step in steps}
    operators = {condition.operator for step in steps for condition in step.conditions}
    reorders = _REORDERS.search(code_of(plan, ["python"])) or general & {"sort", "top"}
    checks = {
        "special": False,
        "over_items": any(
            own.type[0] in ("list", "any", "T", "tuple", "set") for own in plan.inputs
        ),
        "variadic": any(own.rest for own in plan.inputs) or "...args" in code or "*args" in code,
        "of_text": not any(own.type == ("list", ("num",)) for own in plan.inputs),
        "keyed_by_item": plan.stages[-1].manner == "keyed",
        "unchanged": not mutates,
        "in_place": mutates or plan.stages[0].given[0] == plan.result[0] == "list",
        "same_order": not reorders,
        "stable": bool(general & {"sort", "top"}) or "sorted(" in code or ".sort(" in code,
        "is_async": "async" in forms or "Promise" in code or "await " in code,
        "is_class": "class" in forms,
        "is_generator": "generator" in forms,
        "first_tie": bool(general & {"most", "least"}),
        "falling": any(s.keys[0].descending for s in steps if s.name in ("sort", "top")),
        "rising": any(not s.keys[0].descending for s in steps if s.name in ("sort", "top")),
        "first_kept": "unique" in general,
        "inclusive": bool(operators & {"between", ">=", "<="}),
        "strict": bool(operators & {">", "<"}),
        "whole_result": plan.result[-1] in ("int", ("int",)),
        "empty_stays": plan.result[0] in ("list", "dict", "str"),
    }
    return checks[name]


def takes_any_number(plan: Plan) -> bool:
    """Whether "a number from 1 to 999" can only describe the input."""
    is_numeric = any(own.type[0] in ("num", "int") for own in plan.inputs)
    is_fixed = plan.whole is not None and any("out" in e for e in plan.whole.variant.entry.examples)
    return is_numeric and is_fixed and plan.result[0] != "bool"


def gives_shape(task: Task, token: Token) -> bool:
    """`{ min, max }` names the keys of the result, and `[min, max]` its parts."""
    variant = task.variant
    part = variant.entry.knobs[variant.knobs[-1]] if variant.knobs else variant.entry
    shown = next((example["out"] for example in part.examples if "out" in example), None)
    if isinstance(shown, list) and shown and isinstance(shown[0], list | dict):
        shown = shown[0]
    if "{" in token.text:
        return isinstance(shown, dict) and set(shown) == set(token.value)
    names = [concept(stem(name.lower())) for name in token.value]
    title = [concept(stem(word)) for word in variant.entry.title.split()]
    places = [title.index(name) for name in names if name in title]
    return isinstance(shown, list) and len(shown) == len(names) and places == sorted(places)


def fields_read(task: Task) -> set[str]:
    """The fields of the entry's example records that its code names."""
    entry = task.variant.entry
    part = entry.knobs[task.variant.knobs[-1]] if task.variant.knobs else entry
    shown = next((example["in"][0] for example in part.examples if example["in"]), None)
    records = [
        item for item in (shown if isinstance(shown, list) else [shown]) if isinstance(item, dict)
    ]
    code = task.variant.any_code() + repr(entry.defaults)
    return {
        key
        for record in records
        for key in record
        if re.search(rf"""["'.]{re.escape(str(key))}\b(?!\()""", code)
    }


def takes_shape(task: Task, token: Token) -> bool:
    """`{ id, parentId, text }` has every field that the entry reads."""
    needed = fields_read(task)
    return bool(needed) and needed <= set(token.value)


def uses_as_told(plan: Plan, match: Match[Sense], langs: Sequence[str]) -> bool:
    """ "Without `sorted`", "using `reduce`": the code is searched for each name."""
    said, code = match.slots["it"], code_of(plan, langs)
    if any(isinstance(stage.step, General) or stage.manner != "whole" for stage in plan.stages):
        return False
    for item in said.get("names"):
        name = item.get("call").name if "call" in item.slots else item.text.strip("`")
        last = re.escape(name.rstrip("()").rpartition(".")[2])
        sign = rf"(?i)\b{last}(?:ed)?\b[.(]" if item.value in ("name", "unknown") else item.value
        if bool(re.search(sign, code)) != (said.value == "uses"):
            return False
    return True
