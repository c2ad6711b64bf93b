"""Holds the rules' repair against what the asker expects, and searches where it falls short."""

import contextlib
import itertools
import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from owned_tier.answer import Context
from owned_tier.fix.code.parsing import complaint_about
from owned_tier.fix.code.patterns import rulebook
from owned_tier.fix.code.source import Source
from owned_tier.fix.findings import Finding
from owned_tier.fix.repairs import Repair, Step, repair
from owned_tier.fix.search.expectations import Expectation, gives
from owned_tier.fix.search.harness import Harness
from owned_tier.fix.search.search import Ambiguous, Mutant, Search, described
from owned_tier.fix.search.trials import Trial, can_be_tried, stories_about, trial_for
from owned_tier.fix.symptoms import Pointer, said
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.edits import line_and_column

if TYPE_CHECKING:
    from owned_tier.fix.search.oracle import Oracle

_CANNOT_RUN = re.compile("NameError|ReferenceError|SyntaxError|ModuleNotFoundError")
_DEAREST_BY_CATALOG = {False: 2, True: 4}
"""By whether the asker gave an example too."""
_LEAST_AGREEMENT = 0.25
_CONVINCING = 7


@dataclass(frozen=True)
class Verdict:
    repair: Repair | None
    """None if nothing that was tried meets the asker's expectations."""
    evidence: str
    checks: int = 0
    """How many of the asker's examples the repair meets."""
    settled: tuple[tuple[int, int], ...] = ()
    """The places in the ask's words that tell of a result which was seen to be mended."""


def tested(snippet: Snippet, ruled: Repair, ask: Ask, context: Context) -> Verdict | None:
    """The rules' repair if it passes the asker's tests, else a search. None if none can be run."""
    lang, sandbox = snippet.lang or "", context.sandbox
    if not can_be_tried(snippet.code) or ruled.unmended:
        return None
    sound = Repair(snippet.code, snippet.code)
    if any(step.finding.certain for step in ruled.steps):
        sound = repair(snippet.code, lang, context)
    if sound.unmended or (ruled.steps and complaint_about([sound.code], lang, sandbox)[0]):
        sound = ruled
    source = Source(sound.code, lang, rulebook(context.knowledge, lang).facts, ask)
    stories = stories_about(source)
    trial = trial_for(snippet, stories, ask, sandbox)
    verdict = _verdict(trial, [ruled, sound], source, ask, context)
    done = verdict.repair if verdict else ruled
    if done is None or not done.steps or not (verdict or stories.complaints):
        return verdict
    settled = [one.told_at for one in trial.expectations] if trial and verdict else []
    gone = _gone(stories.complaints, done.code, lang, context)
    settled += [one.told_at for one in gone]
    if gone and not verdict:
        verdict = Verdict(done, f"`{gone[0].call}` no longer gives what you report")
    return verdict and replace(verdict, settled=tuple(settled))


def _gone(
    complaints: list[Expectation], code: str, lang: str, context: Context
) -> list[Expectation]:
    """The reported results that this code no longer gives."""
    if not complaints:
        return []
    run = Harness(lang, [one.call for one in complaints]).run([code], context.sandbox)[0]
    pairs = zip(complaints, run.seen, strict=False)
    return [one for one, seen in pairs if not (seen.error or gives(seen, one.wanted, roughly=True))]


def _verdict(
    trial: Trial | None, repairs: list[Repair], source: Source, ask: Ask, context: Context
) -> Verdict | None:
    ruled, bases = repairs[0], list({done.code: done for done in repairs}.values())
    if trial:
        before, after = trial.harness.run([ruled.original, ruled.code], context.sandbox)
        errors = [after.error, *(seen.error for seen in after.seen)]
        if trial.passes(before) or any(_needs_more(error, ruled.code) for error in errors):
            trial = None
        elif trial.passes(after):
            steps = tuple(replace(s, pointer=s.pointer or Pointer(1)) for s in ruled.steps)
            return Verdict(replace(ruled, steps=steps), _evidence(trial), trial.strength)
    if trial is None:
        return None if ruled.steps else _by_catalog(bases, source, None, ask, context)
    verdict = _by_search(bases, trial, ask, context)
    if verdict.repair is None or trial.strength < 3:
        known = _by_catalog(bases, source, trial, ask, context)
        is_rewrite = known and known.repair and known.repair.steps[-1].finding.rule == "catalog"
        is_weak = verdict.repair is None or trial.bits(source.code) < _CONVINCING
        verdict = known if known and (is_weak or not is_rewrite) else verdict
    return None if verdict.repair is None and trial.loose and ruled.steps else verdict


def _needs_more(error: str, code: str) -> bool:
    """Whether the code failed for want of something that is defined elsewhere."""
    unknown = re.search(r"(\w+)'? is not defined", error)
    if unknown and len(unknown[1]) == 1 and unknown[1].islower():
        return bool(re.search(rf"\b{unknown[1]}\(", code))
    return bool(_CANNOT_RUN.match(error))


def _evidence(trial: Trial) -> str:
    return (
        f"it was run, and meets what you expect ({trial.strength} checked), which it did not before"
    )


def _by_search(bases: list[Repair], trial: Trial, ask: Ask, context: Context) -> Verdict:
    for base in bases:
        try:
            mutant = Search(trial, ask, context).repaired(base.code)
        except Ambiguous:
            return Verdict(
                None,
                "several small edits fit your example, and they differ on other inputs; "
                "another example would decide",
            )
        if mutant and not complaint_about([mutant.code], trial.lang, context.sandbox)[0]:
            return Verdict(_with(base, mutant), _evidence(trial), trial.strength)
    return Verdict(None, "I reproduced the failure, and no small edit that I tried mends it")


def _by_catalog(
    bases: list[Repair], source: Source, told: Trial | None, ask: Ask, context: Context
) -> Verdict | None:
    """One usual edit that makes a function agree with the catalog's is hardly chance."""
    from owned_tier.fix.search.oracle import oracles

    if told is None and said(ask, ["<beyond_samples>"], context.knowledge):
        return None
    found = oracles(source, told, context)
    if any(oracle.agreement == 1 for oracle in found):
        return None
    for oracle, base in itertools.product(found[:3], bases):
        search = Search(oracle.trial, ask, context, _DEAREST_BY_CATALOG[bool(told)])
        with contextlib.suppress(Ambiguous):
            if mutant := search.repaired(base.code):
                return _agreeing(_with(base, mutant), oracle, told)
    return _by_rewriting(found[0], bases[-1], source, told, context) if found else None


def _by_rewriting(
    oracle: "Oracle", base: Repair, source: Source, told: Trial | None, context: Context
) -> Verdict | None:
    """The catalog's own body, where the asker's example or error shows that it is what is meant."""
    from owned_tier.fix.search.oracle import rewritten

    is_shown = told is not None and not told.tests and told.bits(source.code) >= 3.5
    is_near = oracle.agreement >= _LEAST_AGREEMENT
    has_error = source.ask and source.ask.error and source.ask.error.name in oracle.errors
    code = rewritten(oracle, source) if oracle.is_named and (is_shown or is_near) else None
    if not code or not oracle.trial.passes(oracle.trial.harness.run([code], context.sandbox)[0]):
        return None
    if not (told or has_error):
        stories = stories_about(source)
        stories.told(context.sandbox)
        if not _gone(stories.complaints, code, source.lang, context):
            return None
    reason = f"No small edit mends `{oracle.function}`, so its body is written anew."
    at = source.code.find(oracle.function)
    step = Step(
        Finding("catalog", at, at, reason, (), "suspect"),
        line_and_column(source.code, at)[0],
        Pointer(1),
    )
    return _agreeing(Repair(base.original, code, (*base.steps, step)), oracle, told)


def _agreeing(done: Repair, oracle: "Oracle", told: Trial | None) -> Verdict:
    checks = told.strength if told else 0
    evidence = (
        f"it agrees with the catalog's code for *{oracle.variant.entry.title}* "
        f"on {oracle.trial.strength - checks} inputs"
    )
    return Verdict(done, f"{_evidence(told)}; {evidence}" if told else evidence, checks)


def _with(base: Repair, mutant: Mutant) -> Repair:
    steps = (
        Step(finding, line_and_column(base.code, finding.start)[0], Pointer(1))
        for finding in described(base.code, mutant)
    )
    return Repair(base.original, mutant.code, (*base.steps, *steps))
