"""Clauses as tests: examples, edge cases and properties, run on a written plan."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.catalog.types import (
    RECORD,
    Type,
    parse_type,
    same_brackets,
    same_value,
    value_source,
)
from owned_tier.compose.functions.edges import Edge
from owned_tier.compose.functions.fields import Field, Fields
from owned_tier.compose.functions.plan import Input, Plan
from owned_tier.compose.functions.steps import General
from owned_tier.english import Example
from owned_tier.sandbox import Outcome, Program, Sandbox

_RAISES = object()
_ANYTHING = object()
_PROBES = 3


@dataclass(frozen=True)
class Trial:
    label: str
    """`example`, `catalog`, `probe`, `edge` or `unchanged`."""
    probe: str
    expected: Any = _ANYTHING
    edge: Edge | None = None
    exact: bool = False

    def passes(self, outcome: Outcome) -> bool:
        if self.expected is _RAISES:
            asked = self.edge.outcome if self.edge else None
            error = outcome.error
            named = error is not None and (not asked or asked.error in ("", error.name))
            return named and (not asked or asked.message in (error.message if error else ""))
        if outcome.error:
            return False
        # Both arrive as None, but a caller can tell them apart.
        if self.edge and outcome.text in ("undefined", "null") and self.expected is None:
            return self.edge.outcome.undefined == (outcome.text == "undefined")
        if self.exact and not same_brackets(outcome.text, self.expected):
            return False
        return self.expected is _ANYTHING or same_value(outcome.value, self.expected)


class Trials:
    """Builds the trials of one plan in one language."""

    def __init__(
        self, plan: Plan, name: str, lang: str, fields: Fields, tables: Mapping[str, Any]
    ) -> None:
        self._plan, self._name, self._lang = plan, name, lang
        self._fields, self._values = fields, tables["probe_values"]

    def all(self, examples: Sequence[Example], *, unchanged: bool) -> list[Trial]:
        whole = self._plan.whole
        if whole and (
            whole.variant.entry.form in ("class", "script") or not whole.variant.entry.examples
        ):
            return [*self._examples(examples), *self._own_test()]
        rows = list(self._rows())
        trials = [*self._examples(examples)]
        trials += [
            Trial("probe" if out is _ANYTHING else "catalog", self._call(row), out)
            for row, out in rows
        ]
        for edge in self._plan.edges:
            trials += self._edge(edge, rows[0][0])
        if unchanged and self._plan.subject:
            trials.append(self._unchanged(rows[0][0]))
        return trials

    def call_with(self, arguments: Sequence[Any]) -> str:
        kinds = [own.type for own in self._plan.inputs] + [("any",)] * len(arguments)
        pairs = zip(arguments, kinds, strict=False)
        return self._invoked([value_source(value, kind, self._lang) for value, kind in pairs])

    def _examples(self, examples: Sequence[Example]) -> Iterator[Trial]:
        for example in examples:
            call = self.call_with(example.arguments)
            yield Trial("example", call, example.expected, exact=self._lang == "python")

    def _own_test(self) -> Iterator[Trial]:
        whole = self._plan.whole
        assert whole
        variant = whole.variant
        part = variant.entry.knobs[variant.knobs[0]] if variant.knobs else variant.entry
        as_written = [own.key for own in self._plan.inputs] == list(variant.params)
        as_written = as_written and len(variant.knobs) < 2 and not variant.missing
        test, form = part.test.get(self._lang), variant.entry.form
        if test and form != "script" and (as_written or form == "class"):
            binding = "f" if self._lang == "python" else "const f"
            yield Trial("catalog", f"{binding} = {self._name}\n{test}")

    def _rows(self) -> Iterator[tuple[dict[str, Any], Any]]:
        """Values for the inputs, with the result where the catalog states it."""
        plan, first = self._plan, self._plan.stages[0]
        task = first.step if not isinstance(first.step, General) else None
        examples: Sequence[dict[str, Any]] = ()
        if (task and first.given[-1] != RECORD) or (task and plan.whole):
            variant = task.variant
            part = variant.entry.knobs[variant.knobs[-1]] if variant.knobs else variant.entry
            examples = [e for e in part.examples if "error" not in e][
                : _PROBES if plan.whole else 1
            ]
        for example in examples:
            assert task
            given = dict(zip(task.variant.params, example["in"], strict=False))
            if any(own.rest for own in plan.inputs):
                given[list(task.variant.params)[-1]] = example["in"][len(task.variant.params) - 1 :]
            row = {
                a.name: given[n]
                for n, a in task.arguments.items()
                if n in given and not a.is_constant
            }
            if plan.subject and given:
                value = next(iter(given.values()))
                row[plan.subject] = value if first.manner == "whole" else [value]
            fixed = {n: a.constant for n, a in task.arguments.items() if a.is_constant}
            fixed |= plan.constants
            defaults = task.variant.entry.defaults
            same = all(given.get(n, defaults.get(n)) == value for n, value in fixed.items())
            same = same and len(plan.stages) == 1
            plain = len(task.variant.knobs) < 2 and not task.variant.missing and not plan.edges
            complete = {own.key: self._value(own, 0) for own in plan.inputs} | row
            if not plain and example is not examples[0]:
                continue
            yield (
                complete,
                example.get("out", _ANYTHING) if plan.whole and same and plain else _ANYTHING,
            )
        if not examples:
            for number in range(2):
                yield {own.key: self._value(own, number) for own in plan.inputs}, _ANYTHING

    def _value(self, own: Input, number: int) -> Any:
        if own.optional:
            return own.default
        if own.type == ("field",):
            return next(iter(self._record(0)))
        return [self._sample(own.type, number)] if own.rest else self._sample(own.type, number)

    def _sample(self, kind: Type, number: int) -> Any:
        if kind[0] in ("list", "set", "tuple"):
            return [self._sample(kind[1], number * 3 + i) for i in range(6)]
        if kind[0] == "dict" and self._fields.in_mapping:
            return dict(self._record(number + i) for i in range(4))
        if kind[0] == "dict":
            return {key: self._sample(kind[1], number + i) for i, key in enumerate("bac")}
        if kind == RECORD:
            return self._record(number)
        if kind[0] == "any" and any(self._reads_length()):
            kind = ("str",)
        values = self._values.get(kind[0], self._values["int"])
        return values[number % len(values)]

    def _reads_length(self) -> Iterator[bool]:
        for step in (stage.step for stage in self._plan.stages):
            if isinstance(step, General):
                keys = (*step.keys, *(condition.key for condition in step.conditions))
                yield from (bool(key.length or key.manners or key.through) for key in keys)
                yield from (c.operator in ("contains", "starts", "ends") for c in step.conditions)

    def _record(self, number: int) -> Any:
        fields: dict[str, Field] = {field.name: field for field in self._fields.known.values()}
        wanted: dict[str, list[Any]] = {}
        for step in (stage.step for stage in self._plan.stages):
            if isinstance(step, General):
                for key in (*step.keys, *(condition.key for condition in step.conditions)):
                    fields |= {field.name: field for field in key.fields}
                    if key.through in ("sum", "mean"):
                        wanted[key.fields[0].name] = [[4, 9], [7]]
                for condition in step.conditions:
                    constants = [o.constant for o in condition.operands if o.is_constant]
                    if condition.key.fields and not condition.key.length:
                        if condition.task and condition.task.subject:
                            constants = [self._sample(condition.task.subject, number)]
                        wanted[condition.key.fields[0].name] = constants
        record = {}
        textual = {f.name for f in fields.values() if self._fields.is_iso_date(f)}
        for name, field in (fields or {"value": Field("value")}).items():
            values = [*field.values, *wanted.get(name, ())]
            if not values and field.type[0] == "any" and name in textual:
                values = self._values["date"]
            if values and all(type(value) in (int, float) for value in values):
                values = [value + change for value in values for change in (1, -1, 0)]
            elif len(values) == 1 and not field.values:
                values.append(not values[0] if isinstance(values[0], bool) else "other")
            record[name] = (
                values[number % len(values)] if values else self._sample(field.type, number)
            )
        positional = any(field.position is not None for field in fields.values())
        return tuple(record.values()) if positional else record

    def _edge(self, edge: Edge, row: dict[str, Any]) -> Iterator[Trial]:
        key = edge.subject or self._plan.subject
        kind = next(own.type for own in self._plan.inputs if own.key == key)
        empties: dict[str, Any] = {"str": "", "dict": {}, "record": {}}
        values = {"empty": empties.get(kind[0], []), "negative": -1, "zero": 0, "null": None}
        expected = _RAISES if edge.outcome.raises else edge.outcome.value
        case = "empty" if edge.case == "nothing" else edge.case
        if case in values:
            row = row | {key: values[case]}
            expected = row[edge.outcome.input] if edge.outcome.input else expected
            yield Trial("edge", self._call(row), expected, edge)

    def _unchanged(self, row: dict[str, Any]) -> Trial:
        subject = self._plan.subject
        kind = next(own.type for own in self._plan.inputs if own.key == subject)
        value = value_source(row[subject], kind, self._lang)
        call = self._call(row, {subject: "given"})
        if self._lang == "python":
            return Trial(
                "unchanged", f"(lambda given: ({call}, given == {value})[1])({value})", True
            )
        same = f"JSON.stringify(given) === JSON.stringify({value})"
        return Trial("unchanged", f"((given) => ({call}, {same}))({value})", True)

    def _call(self, row: dict[str, Any], written: Mapping[str, str] = {}) -> str:
        listed = []
        for own in self._plan.inputs:
            kind = parse_type("list") if own.rest else own.type
            text = written.get(own.key) or value_source(row[own.key], kind, self._lang)
            listed.append(("*" if self._lang == "python" else "...") * own.rest + text)
        return self._invoked(listed)

    def _invoked(self, listed: Sequence[str]) -> str:
        call = f"{self._name}({', '.join(listed)})"
        whole = self._plan.whole
        is_generator = whole is not None and whole.variant.entry.form == "generator"
        return f"[...{call}]" if is_generator and self._lang != "python" else call


def run_trials(
    code: str, trials: Sequence[Trial], lang: str, sandbox: Sandbox
) -> tuple[list[tuple[Trial, str]], list[Any]]:
    """The trials that fail, each with what happened; and what the probes gave."""
    result = sandbox.run(lang, Program(code, tuple(trial.probe for trial in trials) or ("0",)))
    if result.error:
        return [(Trial("probe", "the code"), str(result.error))], []
    pairs = list(zip(trials, result.outcomes, strict=False))
    failed = [(t, str(o.error) if o.error else o.text) for t, o in pairs if not t.passes(o)]
    return failed, [outcome.value for trial, outcome in pairs if trial.label != "edge"]
