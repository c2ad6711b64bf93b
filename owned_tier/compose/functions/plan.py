"""A plan: steps in an order that type-checks, with the function's parameters."""

import functools
import itertools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.source import names_table
from owned_tier.compose.catalog.types import (
    ANY,
    BOOL,
    NUM,
    RECORD,
    STR,
    Type,
    fits,
    list_of,
    parse_type,
)
from owned_tier.compose.functions.edges import Edge
from owned_tier.compose.functions.lexicon import concept, stems
from owned_tier.compose.functions.steps import (
    Argument,
    Condition,
    General,
    Placed,
    Stage,
    Step,
    Task,
    natural_input,
    staged,
    tasks_of,
)
from owned_tier.english import split_identifier, stem
from owned_tier.english.literals import Parameter

_MOST_STEPS = 6
_MOST_ORDERS = 60
_ANNOTATIONS = (
    (r"\[\]$|^(?:list|array|sequence|iterable|readonlyarray)\b", "list"),
    (r"^(?:dict|record|map|object|\{)", "dict"),
    (r"^str", "str"),
    (r"^(?:int|float|number)", "num"),
    (r"^bool", "bool"),
    (r"^date", "date"),
)


@dataclass(frozen=True)
class Input:
    """A parameter of the function. `key` is the name by which steps refer to it."""

    key: str
    type: Type
    named: bool = False
    optional: bool = False
    default: Any = None
    rest: bool = False
    asked: Parameter | None = None

    @property
    def name(self) -> str:
        return (self.asked and self.asked.name) or self.key


@dataclass(frozen=True)
class Plan:
    stages: tuple[Stage, ...]
    inputs: tuple[Input, ...] = ()
    """In the order of the signature."""
    subject: str = ""
    """The key of the input that the first step is fed."""
    edges: tuple[Edge, ...] = ()
    constants: Mapping[str, Any] = field(default_factory=dict)
    """Optional inputs that the signature leaves out."""
    penalty: float = 0
    as_map: bool = False
    """In JavaScript it gives a Map, and not an object."""

    @property
    def result(self) -> Type:
        return self.stages[-1].result

    @property
    def tasks(self) -> list[Task]:
        return [task for stage in self.stages for task in tasks_of(stage.step)]

    @property
    def whole(self) -> Task | None:
        """The entry, if the plan is that and nothing more."""
        step = self.stages[0].step
        is_reshaped = getattr(self.stages[-1].step, "name", "") in (
            "as_record",
            "as_values",
            "as_set",
        )
        alone = len(self.stages) == 1 + is_reshaped and self.stages[0].manner == "whole"
        return step if alone and isinstance(step, Task) else None


def plans(
    placed: Sequence[Placed], declared: Sequence[Type], *, asks_whether: bool
) -> Iterator[Plan]:
    """For each type that the input may have, the likeliest order of the steps that type-checks."""
    steps = [item.step for item in sorted(placed, key=lambda item: item.rank)]
    if not 0 < len(steps) <= _MOST_STEPS:
        return
    first = steps[0]
    if len(steps) == 1 and isinstance(first, Task) and first.subject is None:
        yield _with_inputs(Plan((Stage(first, "whole", ANY, parse_type(first.variant.returns)),)))
        return
    if any(t.variant.entry.form != "function" for s in steps for t in tasks_of(s)):
        declared = []
        if len(steps) > 1:
            return
    orders = _orders(len(steps))
    splits = [
        STR
        for s in steps[1:]
        if isinstance(s, Task) and (s.subject, s.variant.returns) == (STR, "list[str]")
    ]
    for start in (None, *dict.fromkeys([*declared, *splits])):
        for order in orders:
            if stages := _flow([steps[i] for i in order], start, asks_whether=asks_whether):
                lifts = sum(
                    s.manner == "each" or getattr(s.step, "name", "") == "test" for s in stages
                )
                penalty = _inversions(order) + lifts * 0.3 + (0.1 if start else 0)
                # Items of unknown type are safer with an entry that takes any.
                penalty += 0.2 * sum(
                    s.given == list_of(ANY) and natural_input(s.step) == list_of(NUM)
                    for s in stages
                )
                yield _with_inputs(Plan(stages, penalty=penalty))
                break


@functools.cache
def _orders(count: int) -> list[tuple[int, ...]]:
    return sorted(itertools.permutations(range(count)), key=_inversions)[:_MOST_ORDERS]


def _inversions(order: Sequence[int]) -> int:
    return sum(a > b for a, b in itertools.combinations(order, 2))


def _flow(steps: Sequence[Step], start: Type | None, *, asks_whether: bool) -> tuple[Stage, ...]:
    stages: list[Stage] = []
    grouped = False
    for number, step in enumerate(steps):
        given = stages[-1].result if stages else start
        is_last = number == len(steps) - 1
        if isinstance(step, General) and step.name == "maybe":
            # A condition with no verb filters a list, and is a question about anything else.
            on_list = given[0] == "list" if given else not (is_last and asks_whether)
            if on_list and is_last and asks_whether:
                return ()
            step = replace(step, name="keep" if on_list else "test")
        is_pluck = isinstance(step, General) and step.name == "pluck"
        if is_pluck and any(getattr(s.step, "name", "") in ("pluck", "read") for s in stages):
            return ()
        if isinstance(step, General) and is_pluck and given == RECORD:
            step = replace(step, name="read")
        given = given or natural_input(step)
        stage = staged(step, given, grouped=grouped) if given else None
        if stage is None or (stage.result == BOOL and not is_last):
            return ()
        if stage.manner == "each" and stage.result == list_of(BOOL) and isinstance(step, Task):
            maybe = General("maybe", (Condition(task=step),))
            return _flow(
                [*steps[:number], maybe, *steps[number + 1 :]], start, asks_whether=asks_whether
            )
        if stages and stages[-1].result[0] in ("none", "fn"):
            return ()
        grouped |= isinstance(step, General) and step.name == "group"
        stages.append(stage)
    return tuple(stages)


def _with_inputs(plan: Plan) -> Plan:
    first = plan.stages[0]
    inputs: dict[str, Input] = {}
    subject = ""
    if not isinstance(first.step, Task) or first.step.subject is not None:
        subject = _subject_name(first)
        inputs[subject] = Input(subject, first.given)
        if isinstance(first.step, Task) and first.manner == "whole":
            defaults = first.step.variant.entry.defaults
            if subject in defaults:
                inputs[subject] = Input(subject, first.given, False, True, defaults[subject])
    stages = []
    for stage in plan.stages:
        step = stage.step
        if isinstance(step, Task):
            step = _bound(step, inputs)
        else:
            conditions = tuple(
                replace(c, task=_bound(c.task, inputs)) if c.task else c for c in step.conditions
            )
            step = replace(step, conditions=conditions)
            for argument, kind in _general_arguments(step):
                inputs.setdefault(argument.name, Input(argument.name, kind, argument.named))
        stages.append(replace(stage, step=step))
    return replace(plan, stages=tuple(stages), inputs=tuple(inputs.values()), subject=subject)


def _subject_name(stage: Stage) -> str:
    if isinstance(stage.step, Task) and stage.manner == "whole":
        return next(iter(stage.step.variant.params))
    if stage.given[0] == "dict":
        return "mapping"
    if stage.given[0] != "list":
        return "text" if stage.given == STR else "item" if stage.given == RECORD else "value"
    return {"num": "numbers", "int": "numbers", "str": "strings"}.get(stage.given[1][0], "items")


def _bound(task: Task, inputs: dict[str, Input]) -> Task:
    """The task with an argument for each parameter that it is not fed."""
    arguments = {}
    defaults = task.variant.entry.defaults
    for name, kind in list(task.variant.params.items())[task.subject is not None :]:
        argument = task.arguments.get(name, Argument(name))
        if not argument.is_constant:
            if argument.name in inputs and not argument.named:
                argument = Argument(f"other_{argument.name}")
            optional = name in defaults and name not in task.arguments
            fresh = Input(
                argument.name,
                parse_type(kind),
                argument.named,
                optional,
                defaults.get(name),
                kind.startswith("..."),
            )
            inputs.setdefault(argument.name, fresh)
        arguments[name] = argument
    return Task(task.variant, arguments)


def _general_arguments(step: General) -> Iterator[tuple[Argument, Type]]:
    for key in (*step.keys, *(condition.key for condition in step.conditions)):
        if key.given:
            yield key.given, ("field",)
    for condition in step.conditions:
        kind = condition.key.result(ANY) or ANY
        if condition.operator in ("contains", "starts", "ends") or condition.key.manners:
            kind = STR
        elif kind == ANY and condition.operator not in ("==", "!=") and not condition.key.fields:
            kind = ("num",)
        yield from ((o, kind) for o in condition.operands if not (o.is_constant or o.field))
    if step.count and not step.count.is_constant:
        yield step.count, ANY if step.name == "replace" else ("int",)


def with_container(plan: Plan, shown: Any) -> Plan:
    """Ends the plan by making the list, tuple or set that an example shows."""
    wanted = type(shown).__name__
    if wanted == plan.result[0] or not {wanted, plan.result[0]} <= {"list", "tuple", "set"}:
        return plan
    last = Stage(General(f"as_{wanted}"), "whole", plan.result, (wanted, plan.result[1]))
    return replace(plan, stages=(*plan.stages, last))


def annotated_type(annotation: str | None) -> Type | None:
    text = (annotation or "").strip().lower()
    if "=>" in text or text.startswith(("callable", "function")):
        return ("fn",)
    name = next((name for pattern, name in _ANNOTATIONS if re.search(pattern, text)), None)
    if name == "list":
        inner = text[:-2] if text.endswith("[]") else re.sub(r"^\w+[\[<]?", "", text)
        item = annotated_type(inner) or ANY
        return list_of(RECORD if item[0] == "dict" else item)
    return parse_type(name) if name else None


def name_stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, split_identifier(name)))


def _has_other_unit(ours: str, theirs: str) -> bool:
    """`totalSeconds` is not the entry's `minutes`."""
    units = {concept(stem(unit)) for unit in names_table()["units"].split()}
    own, other = (set(map(concept, name_stems(name))) & units for name in (ours, theirs))
    return bool(own and other and own != other)


def with_signature(
    plan: Plan, asked: Sequence[Parameter], types: Sequence[tuple[Type | None, bool]]
) -> Plan | None:
    """The plan with the asker's parameters in place of its own, or None if they do not fit.

    `types` holds each parameter's type, and whether it was stated rather than guessed.
    """
    if len(asked) > len(plan.inputs) or len(plan.inputs) > 6:
        return None
    best: tuple[float, tuple[Input, ...]] | None = None
    for chosen in itertools.permutations(plan.inputs, len(asked)):
        if any(not left.optional for left in plan.inputs if left not in chosen):
            continue
        score = -0.1 * _inversions([plan.inputs.index(own) for own in chosen])
        score -= 0.01 * sum(plan.inputs.index(own) for own in chosen)
        for own, parameter, (kind, stated) in zip(chosen, asked, types, strict=True):
            misfit = kind is not None and not fits(kind, own.type, {})
            renamed = (
                own.named and own.key != parameter.name and any(p.name == own.key for p in asked)
            )
            # A guess from a name may be off, but `month` is no date and `count` no list.
            is_far = own.type[0] in ("date", "datetime", "list") and kind == NUM
            is_far = is_far and name_stems(parameter.name).isdisjoint(stems("vague_names"))
            is_far = is_far or (kind == ("date",) and own.type[0] in ("num", "int", "list"))
            if _has_other_unit(own.key, parameter.name):
                break
            if (misfit and (stated or is_far)) or renamed or own.rest != bool(parameter.rest):
                break
            ours, theirs = (set(map(concept, name_stems(n))) for n in (own.key, parameter.name))
            score += bool(ours & theirs) - 2 * misfit
        else:
            if best is None or score > best[0]:
                best = score, chosen
    if best is None:
        return None
    inputs = tuple(replace(own, asked=p) for own, p in zip(best[1], asked, strict=True))
    constants = {own.key: own.default for own in plan.inputs if own not in best[1]}
    return replace(plan, inputs=inputs, constants=constants, penalty=plan.penalty - best[0] * 0.3)


def without_signature(plan: Plan, arity: int | None, said: Collection[str] = ()) -> Plan:
    """Optional inputs become constants, unless the examples pass them or `said` has their stems."""
    required = [own for own in plan.inputs if not own.optional]
    spare = [own for own in plan.inputs if own.optional][: max(0, (arity or 0) - len(required))]
    spare += [own for own in plan.inputs if own.optional and name_stems(own.key) <= set(said)]
    inputs = (*required, *(own for own in plan.inputs if own in spare))
    constants = {own.key: own.default for own in plan.inputs if own not in inputs}
    return replace(plan, inputs=inputs, constants=constants)
