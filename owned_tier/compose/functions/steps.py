"""The steps of a composed function, and the types that flow through them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from owned_tier.compose.catalog.types import (
    ANY,
    BOOL,
    INT,
    NUM,
    RECORD,
    STR,
    Type,
    fits,
    list_of,
    parse_type,
    resolved,
)
from owned_tier.compose.catalog.variants import Variant
from owned_tier.compose.functions.fields import Field

# Code that compares items would compare whole records, which nobody means.
_COMPARES_ITEMS = re.compile(
    r"\b(?:set|sorted|max|min|Counter|fromkeys|count|index)\b|[=!]=|\bnot in\b"
)


@dataclass(frozen=True)
class Argument:
    """A constant, or a parameter of the function."""

    name: str = ""
    constant: Any = None
    is_constant: bool = False
    named: bool = False
    """The asker chose the name."""


@dataclass(frozen=True)
class Task:
    """An entry of the catalog. Its first parameter is fed; `arguments` binds others."""

    variant: Variant
    arguments: Mapping[str, Argument] = field(default_factory=dict)

    @property
    def subject(self) -> Type | None:
        name, kind = next(iter(self.variant.params.items()), ("", ""))
        is_bound = name in self.arguments and self.arguments[name].is_constant
        return parse_type(kind) if kind and not is_bound and not kind.startswith("...") else None

    def result(self, given: Type) -> Type | None:
        bound: dict[str, Type] = {}
        subject = self.subject
        if subject is None or not fits(given, subject, bound):
            return None
        if bound.get("T") == RECORD and _COMPARES_ITEMS.search(self.variant.entry.python):
            has_key = not {"field", "fn"}.isdisjoint(self.variant.params.values())
            if not has_key:
                return None
        return resolved(parse_type(self.variant.returns), bound)


@dataclass(frozen=True)
class Key:
    """What is read from an item: the item itself, a field, a product of fields, or its length."""

    fields: tuple[Field, ...] = ()
    length: bool = False
    descending: bool = False
    given: Argument | None = None
    """A parameter that holds the field's name."""

    def result(self, item: Type) -> Type | None:
        if self.fields or self.given:
            if item[0] not in ("record", "dict", "any", "tuple"):
                return None
            item = NUM if len(self.fields) > 1 else self.fields[0].type if self.fields else ANY
        if self.length:
            return INT if item[0] in ("str", "list", "any") else None
        return item


@dataclass(frozen=True)
class Condition:
    key: Key = Key()
    operator: str = ""
    """A comparison, `between` or `true`; empty where `task` is the test."""
    operands: tuple[Argument, ...] = ()
    task: Task | None = None
    negated: bool = False
    alternative: bool = False
    """Joined to the one before by "or"."""

    def suits(self, item: Type) -> bool:
        value = self.key.result(item)
        if value is None:
            return False
        if self.task:
            return self.task.result(value) == BOOL
        constants = [operand.constant for operand in self.operands if operand.is_constant]
        if any(isinstance(constant, str) for constant in constants):
            return fits(value, STR, {})
        numeric = any(type(constant) in (int, float) for constant in constants)
        return fits(value, NUM, {}) if numeric else value[0] not in ("record", "list", "dict")


@dataclass(frozen=True)
class General:
    """A step of rules/functions/steps.yaml, such as `keep`, `sort` or `group`."""

    name: str
    conditions: tuple[Condition, ...] = ()
    keys: tuple[Key, ...] = ()
    count: Argument | None = None

    def result(self, given: Type) -> Type | None:
        if self.name in ("test", "read"):
            item = given
        elif self.name in ("words", "characters"):
            return list_of(STR) if given == STR else None
        elif given[0] != "list":
            return None
        else:
            item = given[1]
        keyed = [key.result(item) for key in self.keys]
        if None in keyed or RECORD in keyed or not all(c.suits(item) for c in self.conditions):
            return None
        first = (keyed[0] if keyed else None) or ANY
        results = {
            **dict.fromkeys(["test", "any", "all", "none"], BOOL),
            **dict.fromkeys(["first", "most", "least"], item),
            **dict.fromkeys(["count", "position"], INT),
            "read": first,
            "pluck": list_of(first),
            "partition": list_of(given),
            "group": ("dict", given),
            "index": ("dict", item),
        }
        return results.get(self.name, given)


Step = Task | General


@dataclass(frozen=True)
class Stage:
    """A step as it is applied: to the value, to `each` of its items, or to each `group`."""

    step: Step
    manner: str
    given: Type
    result: Type


def staged(step: Step, given: Type, *, grouped: bool) -> Stage | None:
    if grouped and given[0] == "dict" and given[1][0] == "list":
        result = step.result(given[1])
        if result is not None:
            return Stage(step, "group", given, ("dict", result))
    is_generic = isinstance(step, Task) and step.subject in (("T",), ANY)
    if not (is_generic and given[0] == "list") and (result := step.result(given)) is not None:
        return Stage(step, "whole", given, result)
    if isinstance(step, Task) and (given[0] == "list" or (grouped and given[0] == "dict")):
        result = step.result(given[1])
        if result is not None and result != ("none",):
            manner = "each" if given[0] == "list" else "group"
            return Stage(step, manner, given, (given[0], result))
    return None


def natural_input(step: Step) -> Type | None:
    """What the step takes, where the ask does not say."""
    if isinstance(step, Task):
        return resolved(step.subject, {}) if step.subject else None
    if step.name in ("words", "characters"):
        return STR
    keys = [*step.keys, *(condition.key for condition in step.conditions)]
    item = ANY
    if any(key.fields or key.given for key in keys):
        item = RECORD
    elif task := next((c.task for c in step.conditions if c.task and not c.key.length), None):
        item = natural_input(task) or ANY
    return item if step.name in ("test", "read") else list_of(item)


def tasks_of(step: Step) -> list[Task]:
    return [step] if isinstance(step, Task) else [c.task for c in step.conditions if c.task]
