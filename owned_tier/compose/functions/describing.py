"""A plan in words: the name of its function, and how the ask was read."""

import re
from collections.abc import Mapping
from string import Template
from typing import Any

from owned_tier.compose.catalog.source import styled
from owned_tier.compose.catalog.variants import Variant
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.steps import Condition, General, Key, Stage, Task


def default_name(plan: Plan, lang: str, tables: Mapping[str, Any]) -> str:
    steps = [stage.step for stage in plan.stages]
    if plan.whole and plan.whole.variant.entry.form == "class":
        return plan.whole.variant.entry.name
    # Rounding is a finishing touch, and does not name a function.
    named = [
        s
        for s in steps
        if not re.match(
            "round|as_|in_place|from_entries",
            s.variant.entry.name if isinstance(s, Task) else s.name,
        )
    ]
    last = (named or steps)[-1]
    general = [step for step in steps if isinstance(step, General)]
    details = [field.name for step in general[::-1] for key in step.keys for field in key.fields]
    details += [c.task.variant.entry.name for step in general for c in step.conditions if c.task]
    detail = details[0].removeprefix("is_") if details else ""
    if isinstance(last, Task):
        each = plan.stages[steps.index(last)].manner == "each"
        return styled(f"{last.variant.entry.name} {'each' if each else detail}", lang)
    return styled(
        Template(tables["steps"][last.name].get("name", "items")).substitute(
            of=detail or "matches"
        ),
        lang,
    )


def describe(plan: Plan, tables: Mapping[str, Any]) -> str:
    """How the ask was read, step by step."""
    return ", then ".join(_described(stage, tables) for stage in plan.stages)


def _described(stage: Stage, tables: Mapping[str, Any]) -> str:
    step = stage.step
    if isinstance(step, Task):
        text = _titled(step.variant)
    else:
        keys = ", ".join(_key_words(key) + " descending" * key.descending for key in step.keys)
        tests = " and ".join(map(_condition_words, step.conditions)) or "counted"
        if any(condition.alternative for condition in step.conditions):
            tests = tests.replace(" and ", " or ")
        text = Template(tables["steps"][step.name]["title"]).substitute(key=keys, test=tests)
    return text + {
        "each": " for each item",
        "keyed": " under each item",
        "group": " for each group",
    }.get(stage.manner, "")


def _titled(variant: Variant) -> str:
    knobs = ", ".join(name.replace("_", " ") for name in variant.knobs)
    return variant.entry.title + (f" ({knobs})" if knobs else "")


def _key_words(key: Key) -> str:
    text = " times ".join(f"`{field.name}`" for field in key.fields)
    text = text or (f"the field named by `{key.given.name}`" if key.given else "")
    text = f"{text} {'length' * key.length}{key.through}".strip() or "value"
    return text + "".join(f" ({manner})" for manner in key.manners)


def _condition_words(condition: Condition) -> str:
    operands = " and ".join(
        repr(o.constant) if o.is_constant else (o.field or o).name for o in condition.operands
    )
    test = _titled(condition.task.variant) if condition.task else f"{condition.operator} {operands}"
    return f"{_key_words(condition.key)}: {'not ' * condition.negated}{test}".strip()
