"""Applies repairs, round after round, until nothing is left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from owned_tier.answer import Context
from owned_tier.fix.finders import find
from owned_tier.fix.findings import Finding
from owned_tier.fix.parts import complaints_in
from owned_tier.fix.symptoms import Pointer, pointer_to
from owned_tier.reading import Ask
from owned_tier.syntax.edits import TextEdit, apply_edits, line_and_column

_MOST_ROUNDS = 12
_MOST_REPEATS = 3
"""Rounds in which one rule may apply. More would mean that it feeds on its own repair."""
_RANK = {"certain": 0, "likely": 1, "suspect": 2}


@dataclass(frozen=True)
class Step:
    finding: Finding
    line: int
    pointer: Pointer = field(default_factory=Pointer)


@dataclass(frozen=True)
class Repair:
    original: str
    code: str
    steps: tuple[Step, ...] = ()
    unmended: tuple[Step, ...] = ()
    """Faults that are certain, or that the ask points to, and that have no repair."""


def repair(code: str, lang: str, context: Context, ask: Ask | None = None) -> Repair:
    """With no ask, only certain faults are repaired."""
    original, seen = code, {code}
    steps: list[Step] = []
    found: list[Step] = []
    rounds = Counter[str]()
    several = bool(ask and complaints_in(ask, context.knowledge))
    for _ in range(_MOST_ROUNDS):
        found = [_weighed(f, code, context, ask) for f in find(code, lang, context, ask)]
        usable = [step for step in found if ask or step.finding.certain]
        usable = [step for step in usable if not _is_our_own(step.finding, code, original)]
        usable = [s for s in usable if s.finding.certain or rounds[s.finding.rule] < _MOST_REPEATS]
        chosen = _chosen(usable, steps, several)
        edited = apply_edits(code, [edit for step in chosen for edit in step.finding.edits])
        if edited in seen:
            break
        seen.add(code := edited)
        steps += chosen
        rounds.update({step.finding.rule for step in chosen})
    left = [s for s in found if not s.finding.edits and (s.finding.certain or s.pointer)]
    return Repair(original, code, tuple(steps), tuple(left))


def _weighed(finding: Finding, code: str, context: Context, ask: Ask | None) -> Step:
    pointer = pointer_to(finding, ask, context.knowledge) if ask else Pointer()
    return Step(finding, line_and_column(code, finding.start)[0], pointer)


def _is_our_own(finding: Finding, code: str, original: str) -> bool:
    """What an earlier repair wrote is not suspected."""
    opening = code[finding.start : finding.end].partition("\n")[0][:12]
    return finding.certainty == "suspect" and opening not in original


def _chosen(found: Sequence[Step], done: Sequence[Step], several: bool) -> list[Step]:
    """The repairs of one round, for one complaint or `several`. No two touch the same text."""
    rivals = [] if several else [*done, *found]

    def rank(step: Step) -> tuple[bool, int, float]:
        return not step.pointer, _RANK[step.finding.certainty], -step.pointer.weight

    chosen: list[Step] = []
    for step in sorted(found, key=rank):
        finding = step.finding
        if not finding.edits or any(_clash(finding, other.finding) for other in chosen):
            continue
        if finding.certainty != "suspect" or _is_needed(step, rivals, chosen, done):
            chosen.append(step)
    return chosen


def _is_needed(
    suspect: Step, found: Sequence[Step], chosen: Sequence[Step], done: Sequence[Step]
) -> bool:
    """A suspect is repaired once, and only for a symptom that no other repair explains."""
    rule = suspect.finding.rule
    if not suspect.pointer or any(step.finding.rule == rule for step in done):
        return False
    # One word is too little to go on when a likelier fault may be the whole cause.
    has_likelier = any(
        step.finding.certainty == "likely" and step.finding.rule != rule for step in found
    )
    if has_likelier and suspect.pointer.weight <= 1:
        return False
    others = [step.pointer for step in (*done, *chosen) if step.finding.rule != rule]
    explained = frozenset[int]().union(*(pointer.tokens for pointer in others))
    tokens = suspect.pointer.tokens
    return suspect.finding.pointed or len(tokens - explained) > len(tokens) / 2


def _clash(one: Finding, other: Finding) -> bool:
    return any(_touch(a, b) for a in one.edits for b in other.edits)


def _touch(a: TextEdit, b: TextEdit) -> bool:
    return a.start <= b.end and b.start <= a.end
