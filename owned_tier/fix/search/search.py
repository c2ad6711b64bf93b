"""Finds the most usual small edit, or pair of edits, after which the code passes a trial."""

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.answer import Context
from owned_tier.fix.code.patterns import known_bugs, rulebook
from owned_tier.fix.code.source import Source
from owned_tier.fix.findings import Finding
from owned_tier.fix.search.coverage import suspicion
from owned_tier.fix.search.harness import MOST_STEPS, Harness, Run
from owned_tier.fix.search.mutations import Mutation, mutable_nodes, of_expressions
from owned_tier.fix.search.statements import guards, of_statements
from owned_tier.fix.search.trials import Trial, arities
from owned_tier.reading import Ask
from owned_tier.syntax.edits import OverlappingEdits, TextEdit, apply_edits

_MOST_SINGLES = 3000
_MOST_PAIRS = 700
_MOST_FOOTHOLDS = 4
_MOST_FOLLOWERS = 300
_SHARE = 120
_MOST_LONG_RUNS = 4
# Work is counted in turns of loops, so that the same ask gets the same answer on any machine.
_MOST_WORK = {"python": 3_000_000, "javascript": 30_000_000}
_WORK_OF_A_RUN = {"python": 600, "javascript": 6000}
_LEAST_STEPS = 10_000
_KNOWN_BUG = 0.5
_DEAREST_ALONE = 2
"""A search that is held to this cost tries no pairs of edits."""
_STRONG = 14
_WEAK = 7
# Many edits fit weak evidence, so the dearest edit that is believed grows with its bits.
_DEAREST = ((2.5, 1.5), (5, 2), (7.5, 2.5), (11, 3), (_STRONG, 3.5))
_BOUNDARY = re.compile(r"[<>]=?")


@dataclass(frozen=True)
class Mutant:
    cost: float
    code: str
    edits: tuple[TextEdit, ...]
    known: tuple[Finding, ...] = ()
    """The known bugs among its edits."""


class Ambiguous(Exception):
    """Equally usual edits fit, and they differ on other inputs."""


class Search:
    def __init__(self, trial: Trial, ask: Ask, context: Context, dearest: float = 9) -> None:
        self._trial, self._ask, self._sandbox = trial, ask, context.sandbox
        self._book = rulebook(context.knowledge, trial.lang)
        self._harness, self._dearest = trial.harness, dearest
        self._passed: dict[str, int] = {}
        self._work_left, self._long_runs_left = _MOST_WORK[trial.lang], _MOST_LONG_RUNS

    def repaired(self, code: str) -> Mutant | None:
        """Raises `Ambiguous`."""
        trial = self._trial
        start = trial.harness.run([code], self._sandbox)[0]
        steps = _LEAST_STEPS if start.error.startswith("Spent") else 6 * start.steps
        self._harness = replace(
            trial.harness,
            steps=min(MOST_STEPS[trial.lang], max(_LEAST_STEPS, steps)),
            tolerated=list(start.marks).count(False) + bool(start.error),
        )
        bits = max(trial.bits(code), 4 * len(start.marks))
        limit = min(self._dearest, next((cost for most, cost in _DEAREST if bits < most), 9))
        every = self._mutants(code, start)
        if trial.is_one_sided:
            every = [mutant for mutant in every if _is_modest(mutant, code)]
        singles = [mutant for mutant in every if mutant.cost <= limit]
        fitting = self._cheapest(singles[:_MOST_SINGLES])
        if not fitting and self._dearest > _DEAREST_ALONE:
            followers = self._followers(singles, sum(trial.marks(start)), limit)
            fitting = self._cheapest(followers) or self._cheapest(_pairs(code, singles, limit))
        if (
            fitting
            and (bits < _WEAK or trial.strength == 1)
            and not trial.tests
            and fitting[0].cost >= 1
        ):
            # One small example fits by chance so often that slightly dearer edits are rivals too.
            near = [
                mutant
                for mutant in every
                if mutant.cost <= fitting[0].cost + (1 if bits < _WEAK else 0.5)
            ]
            while more := self._cheapest(near):
                fitting += more
        return self._chosen(fitting, code, is_strong=bits >= _STRONG) if fitting else None

    def _mutants(self, code: str, run: Run) -> list[Mutant]:
        """Cheapest first, and of those the ones on the most suspicious lines."""
        source = Source(code, self._trial.lang, self._book.facts, self._ask)
        suspicious = suspicion(source, self._trial, self._sandbox)
        nodes = mutable_nodes(source, self._part_of_the_tests(code))
        reached = [node for node in nodes if suspicious(node.range().start.index)]
        results = zip(self._trial.expectations, run.seen, strict=False)
        unmet = [one for one, seen in results if not one.is_met(seen)]
        examples = " ".join(f"{one.call} {one.wanted}" for one in self._trial.expectations)
        known = {f.edits: f for f in known_bugs(source, self._book) if f.edits}
        mutations = [
            *(Mutation(_KNOWN_BUG, edits) for edits in known),
            *guards(unmet, source),
            *of_expressions(reached, source, examples),
            *of_statements(nodes, source),
        ]
        ranks = {start: -suspicious(start) for start in {m.edits[0].start for m in mutations}}
        found: dict[str, Mutant] = {}
        for cost, edits in sorted(mutations, key=lambda m: (m.cost, ranks[m.edits[0].start])):
            for mutant in _applied(code, cost, edits, (known[edits],) if edits in known else ()):
                found.setdefault(mutant.code, mutant)
        found.pop(code, None)
        return list(found.values())

    def _part_of_the_tests(self, code: str) -> list[str]:
        """Functions that the tests use to judge the one that the ask names."""
        names, words = list(arities(code)), re.findall(r"\w+", self._ask.reading.text)
        others = [name for name in names if name not in words]
        return [n for n in others if f"{n}(" in self._trial.tests] if others != names else []

    def _cheapest(self, mutants: Iterable[Mutant]) -> list[Mutant]:
        fresh = (mutant for mutant in mutants if mutant.code not in self._passed)
        for _, group in itertools.groupby(fresh, lambda mutant: round(mutant.cost * 2)):
            tier = list(group)
            passing: list[Mutant] = []
            for at in range(0, len(tier), _SHARE):
                if self._work_left > 0:
                    passing += self._passing(tier[at : at + _SHARE])
            if passing:
                return passing
        return []

    def _passing(self, mutants: Sequence[Mutant]) -> Iterator[Mutant]:
        runs = self._harness.run([mutant.code for mutant in mutants], self._sandbox)
        for mutant, run in zip(mutants, runs, strict=True):
            self._work_left -= (
                run.steps * max(1, len(run.covered) // 4) + _WORK_OF_A_RUN[self._trial.lang]
            )
            marks = self._trial.marks(run)
            # It ran out of steps with every test so far passed, so a test may just be heavy.
            if (
                run.error.startswith("Spent")
                and len(run.marks) > 1
                and all(marks)
                and self._long_runs_left
            ):
                self._long_runs_left -= 1
                patient = replace(self._harness, steps=30 * MOST_STEPS[self._trial.lang])
                run = patient.run([mutant.code], self._sandbox)[0]
            self._passed[mutant.code] = sum(marks)
            if self._trial.passes(run):
                yield mutant

    def _followers(self, singles: Sequence[Mutant], passed: int, limit: float) -> list[Mutant]:
        """A second edit, after each of the few that alone pass more of the tests."""
        better = [m for m in singles if self._passed.get(m.code, 0) > passed and m.cost < limit]
        better.sort(key=lambda mutant: mutant.cost - 1.5 * self._passed[mutant.code])
        found = []
        for first in better[:_MOST_FOOTHOLDS]:
            run = self._harness.run([first.code], self._sandbox)[0]
            for second in self._mutants(first.code, run)[:_MOST_FOLLOWERS]:
                if (cost := first.cost + second.cost) <= min(limit + 1, 5):
                    found.append(Mutant(cost, second.code, (), first.known + second.known))
        return sorted(found, key=lambda mutant: mutant.cost)

    def _chosen(self, rivals: Sequence[Mutant], code: str, *, is_strong: bool) -> Mutant:
        """Where the tests are many, the behaviour that most rivals share; else all must agree."""
        if len(rivals) == 1:
            return rivals[0]
        probes = self._trial.probes(next(reversed(arities(code)), "__"))
        if not probes and not is_strong:
            raise Ambiguous
        harness = Harness(self._trial.lang, probes, steps=4 * self._harness.steps)
        runs = harness.run([rival.code for rival in rivals], self._sandbox)
        ways = [(run.error, *(s.text + s.printed for s in run.seen)) for run in runs]
        faults = [
            len(probes) if run.error else sum(bool(s.error) for s in run.seen) for run in runs
        ]
        votes = Counter(w for w, count in zip(ways, faults, strict=True) if count == min(faults))
        if len(votes) > 1 and not is_strong:
            raise Ambiguous
        return rivals[ways.index(votes.most_common(1)[0][0])]


def _is_modest(mutant: Mutant, code: str) -> bool:
    """A known bug, or a comparison that only gains or loses its boundary."""
    old, new = code[mutant.edits[0].start : mutant.edits[0].end], mutant.edits[0].text
    is_boundary = _BOUNDARY.fullmatch(old) and _BOUNDARY.fullmatch(new) and old[0] == new[0]
    return bool(mutant.known or is_boundary)


def _pairs(code: str, singles: Sequence[Mutant], limit: float) -> list[Mutant]:
    usual = [mutant for mutant in singles if mutant.cost <= 1.5][:70]
    both = sorted(itertools.combinations(usual, 2), key=lambda pair: pair[0].cost + pair[1].cost)
    return [
        mutant
        for one, other in both[:_MOST_PAIRS]
        if (cost := one.cost + other.cost) <= limit - 0.5
        for mutant in _applied(code, cost, one.edits + other.edits, one.known + other.known)
    ]


def _applied(
    code: str, cost: float, edits: tuple[TextEdit, ...], known: tuple[Finding, ...]
) -> list[Mutant]:
    try:
        return [Mutant(cost, apply_edits(code, edits), edits, known)]
    except OverlappingEdits:
        return []


def described(code: str, mutant: Mutant) -> Iterator[Finding]:
    """A finding for each run of changed lines. A known bug gives its own reason."""
    if mutant.cost <= _KNOWN_BUG * len(mutant.known):
        yield from mutant.known
        return
    old, new = code.split("\n"), mutant.code.split("\n")
    for tag, start, end, new_start, new_end in difflib.SequenceMatcher(
        None, old, new
    ).get_opcodes():
        was, now = (" ".join(" ".join(x).split()) for x in (old[start:end], new[new_start:new_end]))
        if tag == "equal":
            continue
        reason = f"`{was}` should be `{now}`." if was else f"`{now}` is needed here."
        reason = reason if now else f"`{was}` does not belong here."
        reason = f"`{was}` is in the wrong block." if was == now else reason
        at = sum(len(line) + 1 for line in old[:start])
        edit = TextEdit(at, at, "\n".join(new[new_start:new_end]))
        yield Finding("search", at, at, reason, (edit,), "suspect")
