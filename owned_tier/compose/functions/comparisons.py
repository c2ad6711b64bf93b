"""Writes keys, conditions and orderings as expressions."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import Template
from typing import Any

from owned_tier.compose.catalog.source import substitute
from owned_tier.compose.catalog.types import STR, Type
from owned_tier.compose.functions.steps import Argument, Condition, Key, Task
from owned_tier.english import write_literal

OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "==": "!=", "!=": "=="}


class Unwritable(ValueError):
    """The plan cannot be written in this language."""


@dataclass(frozen=True)
class Comparisons:
    lang: str
    tables: Mapping[str, Any]
    argument: Callable[[Argument], str]
    called: Callable[[Task, str], str]

    def key(self, key: Key, item: str) -> str:
        if key.given:
            item = f"{item}[{self.argument(key.given)}]"
        read = [field.of(item, self.lang, optional=key.optional) for field in key.fields]
        text = " * ".join(read) or item
        if key.fallback is not None:
            text = self._part("fallback", text, write_literal(key.fallback, self.lang))
        for name in filter(None, [key.through, "length" * key.length]):
            text = self._part(name, text)
        return self._compared(text, key)

    def joined(self, conditions: Sequence[Condition], item: str, *, negated: bool) -> str:
        python = self.lang == "python"
        if len(conditions) == 1:
            return self.condition(conditions[0], item, negated=negated)
        if len({condition.alternative for condition in conditions[1:]}) > 1:
            raise Unwritable  # "a and b or c" does not say which binds first.
        either = conditions[1].alternative != negated
        parts = [self.condition(condition, item, negated=negated) for condition in conditions]
        joint = (" or " if either else " and ") if python else " || " if either else " && "
        return joint.join(
            f"({p})" if re.search(r" (or|and|if|\|\||&&|\?) ", p) else p for p in parts
        )

    def condition(self, condition: Condition, item: str, *, negated: bool) -> str:
        lang, negated = self.lang, negated != condition.negated
        value, operator = self.key(condition.key, item), condition.operator
        operands = [
            self._compared(o.field.of(item, lang) if o.field else self.argument(o), condition.key)
            for o in condition.operands
        ]
        if condition.task:
            text = self.called(condition.task, value)
        elif operator == "true":
            is_number = condition.key.optional and condition.key.result(("record",)) in (
                ("num",),
                ("int",),
            )
            text = self._part("present", value) if is_number else value
        elif operator == "between":
            low, high = operands
            both = f"{value} >= {low} && {value} <= {high}"
            text = f"{low} <= {value} <= {high}" if lang == "python" else both
        elif operator not in OPPOSITE:
            text = self._part(operator, value, operands[0])
        else:
            operator = OPPOSITE[operator] if negated else operator
            if lang == "python" and operands[0] == "None":
                operator = {"==": "is", "!=": "is not"}.get(operator, operator)
            strict = "=" * (lang != "python" and operator in ("==", "!=") and operands[0] != "null")
            return f"{value} {operator}{strict} {operands[0]}"
        if not negated:
            return text
        return substitute("not TEST" if lang == "python" else "!TEST", lang, {"TEST": text})

    def orderings(self, keys: Sequence[Key], item: str, kind: Type) -> list[str]:
        """One comparator in JavaScript. In Python, a key for each of the sorts that it takes."""
        numeric = [(key.result(kind) or STR)[0] in ("num", "int") for key in keys]
        if self.lang != "python":
            return [" || ".join(self._comparator(key, kind) for key in keys)]
        same_way = len({key.descending for key in keys}) == 1
        negatable = all(
            n and not k.optional for k, n in zip(keys, numeric, strict=True) if k.descending
        )
        # Python's sort is stable, so keys that cannot be negated are sorted by one at a time.
        groups = [keys] if same_way or negatable else [[key] for key in reversed(keys)]
        return [self._sort_key(group, item) for group in groups]

    def _comparator(self, key: Key, kind: Type) -> str:
        a, b = (self.key(key, name) for name in ("ba" if key.descending else "ab"))
        own = key.result(kind) or ("any",)
        text = f"{a}.localeCompare({b})" if own == STR else f"({a} < {b} ? -1 : {a} > {b} ? 1 : 0)"
        text = f"{a} - {b}" if own[0] in ("num", "int") else text
        if key.optional and key.fallback is None:
            first, second = (key.fields[0].of(name, self.lang) for name in "ab")
            missing = f"({first} == null) - ({second} == null)"
            return f"({first} == null || {second} == null ? {missing} : {text})"
        return text

    def _sort_key(self, keys: Sequence[Key], item: str) -> str:
        mixed = len({key.descending for key in keys}) > 1
        texts = []
        for key in keys:
            own = self.key(key, item)
            if key.optional and key.fallback is None:
                if key.manners:
                    raise Unwritable
                texts.append(f"{own} is {'not ' * key.descending}None")
            texts.append("-" * (mixed and key.descending) + own)
        text = texts[0] if len(texts) == 1 else f"({', '.join(texts)})"
        return text + ", reverse=True" * (not mixed and keys[0].descending)

    def _compared(self, text: str, key: Key) -> str:
        for manner in key.manners:
            text = self._part(manner, text)
        return text

    def _part(self, name: str, value: str, other: str = "") -> str:
        return Template(self.tables["key_parts"][name][self.lang]).substitute(
            value=value, other=other
        )
