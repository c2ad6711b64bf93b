"""Marks, the counts made from them, and the statistics on those counts."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from owned_tier.bench.record import Response, Run
from owned_tier.bench.suite import KINDS, Case
from owned_tier.languages import LANGUAGES

GRADED = ("correct", "wrong", "declined")
UNSETTLED = ("ungraded", "error", "unasked")
_Z = 1.959964


@dataclass(frozen=True)
class Mark:
    """How one ask went for one contestant."""

    case: Case
    verdict: str
    response: Response | None = None
    detail: str = ""
    named: bool = False

    @property
    def status(self) -> str:
        return self.response.status if self.response else "unasked"


@dataclass(frozen=True)
class Sheet:
    """A row of the leaderboard: a run, or a combination of runs."""

    name: str
    marks: tuple[Mark, ...]
    run: Run | None = None
    note: str = ""


@dataclass(frozen=True)
class Tally:
    asks: int
    answered: int
    correct: int
    wrong: int
    declined: int
    ungraded: int
    error: int
    unasked: int
    cut_off: int
    named: int
    rightly_declined: int
    """Calibration asks: correct, but no part of precision."""

    @property
    def graded(self) -> int:
        return self.correct + self.wrong + self.declined

    @property
    def rate(self) -> float | None:
        """The share that is correct. Unknown where answers were given and none could be graded."""
        known = self.graded and (self.correct or self.wrong or not self.ungraded)
        return self.correct / self.graded if known else None

    @property
    def right_answers(self) -> int:
        return self.correct - self.rightly_declined

    @property
    def precision(self) -> float | None:
        judged = self.right_answers + self.wrong
        return self.right_answers / judged if judged else None


def sheet_of(name: str, run: Run, cases: Iterable[Case]) -> Sheet:
    return Sheet(name, tuple(_mark(run, case) for case in cases), run)


def tally(marks: Sequence[Mark]) -> Tally:
    verdicts = Counter(mark.verdict for mark in marks)
    return Tally(
        asks=len(marks),
        answered=sum(mark.status == "answered" for mark in marks),
        cut_off=sum(bool(mark.response and mark.response.cut_off) for mark in marks),
        named=sum(mark.named for mark in marks),
        rightly_declined=sum((m.status, m.verdict) == ("declined", "correct") for m in marks),
        **{verdict: verdicts[verdict] for verdict in (*GRADED, *UNSETTLED)},
    )


def _grading(case: Case) -> str:
    return {"": "", "text": "keywords"}.get(case.runner, "executed")


GROUPINGS: dict[str, Callable[[Case], str]] = {
    "kind": lambda case: case.kind,
    "language": lambda case: case.lang,
    "kind and language": lambda case: f"{case.kind} {case.lang}" if case.kind and case.lang else "",
    "grading": _grading,
    "shape": lambda case: case.shape,
}


def tallies_by(grouping: str, marks: Iterable[Mark]) -> dict[str, Tally]:
    """Asks that lack the label are left out."""
    groups: dict[str, list[Mark]] = {}
    for mark in marks:
        if label := GROUPINGS[grouping](mark.case):
            groups.setdefault(label, []).append(mark)
    rank = {word: place for place, word in enumerate((*KINDS, *LANGUAGES))}
    order = sorted(groups, key=lambda label: [(rank.get(w, 0), w) for w in label.split()])
    return {label: tally(groups[label]) for label in order}


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


@dataclass(frozen=True)
class Pairing:
    first: str
    second: str
    asks: int
    only_first: int
    only_second: int
    p: float


def pair(first: Sheet, second: Sheet) -> Pairing:
    """McNemar's exact two-sided test, on the asks that are graded for both."""
    both = [
        (a.verdict == "correct", b.verdict == "correct")
        for a, b in zip(first.marks, second.marks, strict=True)
        if a.verdict in GRADED and b.verdict in GRADED
    ]
    wins, losses = both.count((True, False)), both.count((False, True))
    tail = sum(math.comb(wins + losses, k) for k in range(min(wins, losses) + 1))
    p = min(1.0, 2 * tail / 2 ** (wins + losses))
    return Pairing(first.name, second.name, len(both), wins, losses, p)


def latency(marks: Iterable[Mark]) -> tuple[float, float] | None:
    """The median and the 95th percentile, in seconds, by nearest rank."""
    times = sorted(m.response.seconds for m in marks if m.response and m.status != "error")
    if not times:
        return None
    return times[math.ceil(len(times) * 0.5) - 1], times[math.ceil(len(times) * 0.95) - 1]


def _mark(run: Run, case: Case) -> Mark:
    response, grade = run.responses.get(case.id), run.grades.get(case.id)
    if response is None:
        return Mark(case, "unasked")
    if response.status == "error":
        return Mark(case, "error", response, response.reason)
    if grade is None:
        return Mark(case, "ungraded", response, "grading was not asked for")
    return Mark(case, grade.verdict, response, grade.detail, grade.named)
