"""The steps of a composed function, and the types that flow through them."""

import dataclasses
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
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
    type_of,
)
from owned_tier.compose.catalog.variants import Variant
from owned_tier.compose.functions.fields import Field

# Code that compares items would compare whole records, which nobody means.
_COMPARES_ITEMS = re.compile(
    r"\b(?:set|sorted|max|min|Counter|fromkeys|count|index)\b|[=!]=|\bnot in\b"
)
_OF_TEXT = ("==", "!=", "contains", "starts", "ends")


@dataclass(frozen=True)
class Argument:
    """A constant, or a parameter of the function."""

    name: str = ""
    constant: Any = None
    is_constant: bool = False
    named: bool = False
    """The asker chose the name."""
    field: Field | None = None
    """Another field of the same item."""


@dataclass(frozen=True)
class Task:
    """An entry of the catalog. Its first parameter is fed; `arguments` binds others."""

    variant: Variant
    arguments: Mapping[str, Argument] = dataclasses.field(default_factory=dict)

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
    through: str = ""
    """What is made of the value, from `key_parts` in rules/functions/steps.yaml: `month`, `sum`."""
    manners: tuple[str, ...] = ()
    """More of the same, for comparing only: `lower`, `trimmed`."""
    optional: bool = False
    """The field may be missing. Such items sort last."""
    fallback: Any = None

    def result(self, item: Type) -> Type | None:
        if self.fields or self.given:
            if item[0] not in ("record", "dict", "any", "tuple"):
                return None
            item = NUM if len(self.fields) > 1 else self.fields[0].type if self.fields else ANY
        if self.through:
            is_sum = self.through in ("sum", "mean")
            return (
                (NUM if is_sum else STR)
                if item[0] in (("list",) if is_sum else ("any", "str"))
                else None
            )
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
        if self.operator in ("contains", "starts", "ends"):
            return value[0] in ("str", "any", "list")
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
    """How many `top` takes, or what `replace` puts in."""

    def result(self, given: Type) -> Type | None:
        if self.name in ("test", "read"):
            item = given
        elif self.name in ("words", "characters"):
            return list_of(STR) if given == STR else None
        elif self.name == "entries":
            return list_of(RECORD) if given[0] == "dict" else None
        elif self.name in ("leader", "laggard", "leaders"):
            ranked = list_of(STR) if self.name == "leaders" else STR
            return ranked if given in (("dict", NUM), ("dict", INT)) else None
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
            **dict.fromkeys(["sum", "mean", "share"], NUM),
            "read": first,
            "pluck": list_of(first),
            "partition": list_of(given),
            "group": ("dict", given),
            "index": ("dict", item),
            "from_entries": ("dict", ANY),
        }
        return results.get(self.name, given)


Step = Task | General


@dataclass(frozen=True)
class Placed:
    step: Step
    rank: tuple[int, int, int]
    """Steps apply in this order, unless their types forbid it."""
    sentence: int = 0
    start: int = 0
    """The token at which it is named."""


@dataclass(frozen=True)
class Stage:
    """A step as it is applied: to the value, to `each` of its items, or to each `group`."""

    step: Step
    manner: str
    given: Type
    result: Type


def staged(step: Step, given: Type, *, grouped: bool) -> Stage | None:
    if grouped and isinstance(step, Task) and "field" in step.variant.params.values():
        return None
    if grouped and isinstance(step, Task) and step.variant.returns == "T":
        return None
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
    if step.name in ("words", "characters", "entries"):
        return ("dict", ANY) if step.name == "entries" else STR
    keys = [*step.keys, *(condition.key for condition in step.conditions)]
    item = ANY
    if any(key.fields or key.given for key in keys):
        item = RECORD
    elif task := next((c.task for c in step.conditions if c.task and not c.key.length), None):
        item = natural_input(task) or ANY
    return item if step.name in ("test", "read") else list_of(item)


def tasks_of(step: Step) -> list[Task]:
    return [step] if isinstance(step, Task) else [c.task for c in step.conditions if c.task]


def in_manner(step: General, manner: str, named: tuple[Field, ...], value: Any) -> General:
    """The step with each key that the manner suits read in that manner."""

    def changed(key: Key, *, compares: bool) -> Key:
        kind = key.result(RECORD if key.fields or key.given else ANY)
        if named and not set(named) <= set(key.fields):
            return key
        if manner in ("lower", "trimmed"):
            is_text = compares and kind in (STR, ANY) and manner not in key.manners
            return replace(key, manners=(*key.manners, manner)) if is_text else key
        if len(key.fields) != 1 or (manner == "last" and step.name != "sort"):
            return key
        if manner == "last":
            return replace(key, optional=True) if key is step.keys[0] or named else key
        is_number = kind is not None and fits(kind, type_of(value), {}) and step.name != "group"
        return replace(key, optional=True, fallback=value) if is_number else key

    keys = tuple(changed(key, compares=step.name in ("sort", "unique")) for key in step.keys)
    conditions = tuple(
        replace(c, key=changed(c.key, compares=c.operator in _OF_TEXT and not c.task))
        for c in step.conditions
    )
    return replace(step, keys=keys, conditions=conditions)
