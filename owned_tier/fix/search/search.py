"""Finds the most usual small edit after which the code does what the asker expects."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.answer import Context
from owned_tier.fix.code.patterns import known_bugs, rulebook
from owned_tier.fix.code.source import Source
from owned_tier.fix.findings import Finding
from owned_tier.fix.repairs import Repair, Step, repair
from owned_tier.fix.search.mutations import mutations
from owned_tier.fix.search.trials import Trial, trial_for
from owned_tier.fix.symptoms import Pointer
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Result
from owned_tier.syntax.edits import OverlappingEdits, apply_edits, line_and_column
from owned_tier.syntax.validity import python_error

_MOST_MUTANTS = 900
_MOST_PAIRS = 500
_KNOWN_BUG = 0.5
# One example is weak evidence: many edits fit it, so only the most usual ones are believed.
_DEAREST = {1: 2.0, 2: 2.5}


@dataclass(frozen=True)
class Mutant:
    cost: float
    code: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Verdict:
    repair: Repair | None
    """None if nothing that was tried meets the asker's expectations."""
    evidence: str
    checks: int = 0
    """How many of the asker's examples the repair meets."""


def tested(snippet: Snippet, ruled: Repair, ask: Ask, context: Context) -> Verdict | None:
    """The rules' repair if it passes the asker's tests, else a search. None if none can be run."""
    trial = trial_for(snippet, ask)
    if trial is None:
        return None
    before, after = trial.run([snippet.code, ruled.code], context.sandbox)
    if trial.passes(before) or not trial.is_reproduced(before) or _cannot_run(after):
        return None
    passed = (
        f"it was run, and meets what you expect ({trial.strength} checked), which it did not before"
    )
    if trial.passes(after):
        steps = tuple(replace(step, pointer=step.pointer or Pointer(1)) for step in ruled.steps)
        return Verdict(replace(ruled, steps=steps), passed, trial.strength)
    sound = repair(snippet.code, trial.lang, context)
    for base in {done.code: done for done in (ruled, sound)}.values():
        fitting = _fitting(base.code, trial, ask, context)
        if trial.is_one_sided:
            fitting = [mutant for mutant in fitting if _is_modest(mutant)]
        if fitting and not _agree(fitting, trial, context):
            if trial.loose and ruled.steps:
                return None
            return Verdict(
                None,
                "several small edits fit your example, and they differ on other inputs; "
                "another example would decide",
            )
        if fitting:
            best = fitting[0]
            steps = tuple(
                Step(f, line_and_column(base.code, f.start)[0], Pointer(1)) for f in best.findings
            )
            return Verdict(
                Repair(snippet.code, best.code, base.steps + steps), passed, trial.strength
            )
    if trial.loose and ruled.steps and not trial.reported:
        return None
    return Verdict(None, "I reproduced the failure, and no small edit that I tried mends it")


def _is_modest(mutant: Mutant) -> bool:
    """A known bug, or a comparison that only gains or loses its boundary."""
    return all(
        finding.rule != "search" or re.fullmatch(r"`([<>])=?` should be `\1=?`\.", finding.reason)
        for finding in mutant.findings
    )


def _cannot_run(result: Result) -> bool:
    failure = result.failure
    is_unknown = failure is not None and failure.name in (
        "NameError",
        "ReferenceError",
        "SyntaxError",
    )
    return is_unknown or (failure is not None and failure.limit == "unavailable")


def _fitting(code: str, trial: Trial, ask: Ask, context: Context) -> list[Mutant]:
    """The cheapest mutants that pass."""
    singles = _mutants(code, trial, ask, context)
    limit = _DEAREST.get(trial.strength, 9)
    affordable = [mutant for mutant in singles if mutant.cost <= limit][:_MOST_MUTANTS]
    for _, tier in itertools.groupby(affordable, lambda mutant: mutant.cost):
        if passing := _passing(list(tier), trial, context):
            return passing
    usual = [m for m in singles if m.cost <= (1.5 if trial.strength > 2 else _KNOWN_BUG)]
    pairs = sorted(_pairs(code, usual[:60]), key=lambda mutant: mutant.cost)
    return _passing(pairs[:_MOST_PAIRS], trial, context)[:1]


def _passing(mutants: Sequence[Mutant], trial: Trial, context: Context) -> list[Mutant]:
    valid = [m for m in mutants if trial.lang != "python" or not python_error(m.code)]
    results = trial.run([mutant.code for mutant in valid], context.sandbox)
    return [mutant for mutant, result in zip(valid, results, strict=True) if trial.passes(result)]


def _mutants(code: str, trial: Trial, ask: Ask, context: Context) -> list[Mutant]:
    book = rulebook(context.knowledge, trial.lang)
    source = Source(code, trial.lang, book.facts, ask)
    costed = [(_KNOWN_BUG, finding) for finding in known_bugs(source, book) if finding.edits]
    for cost, edits in mutations(source):
        first = edits[0]
        old, new = (
            " ".join(text.split())[:60] for text in (code[first.start : first.end], first.text)
        )
        reason = (
            f"`{old}` should be `{new}`."
            if old and new
            else f"`{old}` does not belong here."
            if old
            else f"`{new}` is missing."
        )
        costed.append(
            (
                cost,
                Finding(
                    "search",
                    first.end - len(code[first.start : first.end].lstrip()),
                    first.end,
                    reason,
                    edits,
                    "suspect",
                ),
            )
        )
    found: dict[str, Mutant] = {}
    for cost, finding in sorted(costed, key=lambda pair: pair[0]):
        for mutant in _applied(code, cost, (finding,)):
            found.setdefault(mutant.code, mutant)
    return list(found.values())


def _pairs(code: str, singles: Sequence[Mutant]) -> Iterator[Mutant]:
    for one, other in itertools.combinations(singles, 2):
        yield from _applied(code, one.cost + other.cost, one.findings + other.findings)


def _applied(code: str, cost: float, findings: tuple[Finding, ...]) -> Iterable[Mutant]:
    try:
        edited = apply_edits(code, [edit for finding in findings for edit in finding.edits])
    except OverlappingEdits:
        return []
    return [Mutant(cost, edited, findings)]


def _agree(rivals: Sequence[Mutant], trial: Trial, context: Context) -> bool:
    if len(rivals) == 1 or trial.strength > 3:
        return True
    if not (probes := trial.probes()):
        return False
    results = trial.run([rival.code for rival in rivals], context.sandbox, probes)
    return len({tuple(outcome.text for outcome in result.outcomes) for result in results}) == 1
