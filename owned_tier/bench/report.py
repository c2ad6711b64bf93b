"""What a report says, whatever form it is printed in."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from owned_tier.bench.browser import NO_BROWSER
from owned_tier.bench.contestants import CRASH
from owned_tier.bench.graders import GRADER_VERSION
from owned_tier.bench.scores import (
    GROUPINGS,
    UNSETTLED,
    Mark,
    Pairing,
    Sheet,
    Tally,
    latency,
    pair,
    tallies_by,
    tally,
    wilson,
)
from owned_tier.bench.suite import RUN_CODE, Suite
from owned_tier.fences import find_fences

_COUNTS = ("asks", "answered", "correct", "wrong", "declined")


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1
    """How many columns, from the left, hold names. The others hold figures."""


@dataclass(frozen=True)
class Report:
    suite: Suite
    sheets: Sequence[Sheet]
    sealed: bool
    """Nothing about any one ask may be shown."""

    @property
    def runs(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.run]

    @property
    def title(self) -> str:
        chosen, whole = len(self.sheets[0].marks), len(self.suite.cases)
        size = f"{whole} asks" if chosen == whole else f"{chosen} of {whole} asks"
        return f"{self.suite.name}: {size}, fixture {self.suite.digest[:12]}"

    def tables(self) -> list[Table]:
        groupings = ["kind", "kind and language", "grading"]
        if all(mark.case.shape for mark in self.sheets[0].marks):
            groupings.append("shape")
        pairings = [
            [p.first, p.second, *map(str, (p.asks, p.only_first, p.only_second)), f"{p.p:.2g}"]
            for p in self.pairings()
        ]
        columns = ["first", "second", "asks", "only first right", "only second right", "p"]
        tables = [self._overall(), *map(self._breakdown, groupings)]
        tables.append(Table("Paired test (McNemar, exact)", columns, pairings, labels=2))
        return [table for table in tables if table.rows]

    def pairings(self) -> list[Pairing]:
        return [pair(first, second) for first, second in combinations(self.runs, 2)]

    def best_single(self) -> str | None:
        rated = [(rate, s.name) for s in self.runs if (rate := tally(s.marks).rate) is not None]
        return max(rated, key=lambda item: item[0])[1] if len(rated) > 1 else None

    def notes(self) -> list[str]:
        notes = [f"{sheet.name}: {note}" for sheet in self.sheets for note in _notes(sheet)]
        if best := self.best_single():
            notes.append(f"best single contestant: {best}")
        if any(mark.detail == NO_BROWSER for sheet in self.sheets for mark in sheet.marks):
            notes.append(f"page asks are ungraded: {NO_BROWSER}")
        return notes

    def provenance(self) -> list[str]:
        lines = []
        for sheet in self.runs:
            assert sheet.run
            facts = {**sheet.run.header.config, "config hash": sheet.run.header.config_hash}
            for entry in (facts, *sheet.run.sittings):
                stated = "; ".join(f"{key}: {value}" for key, value in entry.items() if value != "")
                lines.append(f"{sheet.name}: {stated}")
        return [*lines, f"fixture: {self.suite.digest}; grader version: {GRADER_VERSION}"]

    def as_json(self) -> dict[str, Any]:
        return {
            "suite": {"name": self.suite.name, "hash": self.suite.digest, "sealed": self.sealed},
            "grader": GRADER_VERSION,
            "contestants": [self._contestant(sheet) for sheet in self.sheets],
            "best_single": self.best_single(),
            "paired": [asdict(pairing) for pairing in self.pairings()],
            "notes": self.notes(),
        }

    def _contestant(self, sheet: Sheet) -> dict[str, Any]:
        times = latency(sheet.marks)
        entry = {
            "name": sheet.name,
            **_figures(tally(sheet.marks)),
            "seconds": times and dict(zip(("median", "p95"), times, strict=True)),
            "by": {
                grouping: {k: _figures(t) for k, t in tallies_by(grouping, sheet.marks).items()}
                for grouping in GROUPINGS
            },
            "run": sheet.run and {**asdict(sheet.run.header), "sittings": sheet.run.sittings},
        }
        return entry if self.sealed else entry | {"results": list(map(_result, sheet.marks))}

    def _counts(self) -> list[str]:
        totals = [tally(sheet.marks) for sheet in self.sheets]
        rare = (*UNSETTLED, "cut_off")
        return [*_COUNTS, *(name for name in rare if any(getattr(t, name) for t in totals))]

    def _overall(self) -> Table:
        counts = self._counts()
        rows = []
        for sheet in self.sheets:
            total, times = tally(sheet.marks), latency(sheet.marks)
            interval = "{:.1%}-{:.1%}".format(*wilson(total.correct, total.graded))
            rows.append(
                [
                    sheet.name,
                    *_cells(total, counts),
                    "-" if total.rate is None else interval,
                    *(map(_duration, times) if times else "--"),
                ]
            )
        return Table("In all", ["", *_headings(counts), "correct, 95% CI", "median", "p95"], rows)

    def _breakdown(self, grouping: str) -> Table:
        counts = self._counts()
        groups = {sheet.name: tallies_by(grouping, sheet.marks) for sheet in self.sheets}
        labels = groups[self.sheets[0].name]
        named = len(self.sheets) > 1
        rows = [
            [label, *[name] * named, *_cells(tallies[label], counts)]
            for label in (labels if len(labels) > 1 or grouping == "kind" else ())
            for name, tallies in groups.items()
        ]
        return Table(f"By {grouping}", ["", *[""] * named, *_headings(counts)], rows, 1 + named)


def _notes(sheet: Sheet) -> Iterator[str]:
    total = tally(sheet.marks)
    if sheet.note:
        yield sheet.note
    if calibration := sum(mark.case.kind == "calibration" for mark in sheet.marks):
        yield f"names the problem in {total.named} of {calibration} calibration asks"
    if not sheet.run:
        return
    yield from _excuses([mark for mark in sheet.marks if mark.verdict == "wrong"])
    if crashes := sum(m.response.cause == CRASH for m in sheet.marks if m.response):
        yield f"crashed on {crashes} asks, which count as declined"
    if sheet.run.header.prediction:
        predicted = f'predicted "{sheet.run.header.prediction}"'
        yield f"{predicted}; got {total.correct} correct, {total.wrong} wrong of {total.graded}"
    yield from dict.fromkeys(s["note"] for s in sheet.run.sittings if s.get("note"))
    if missing := total.error + total.unasked:
        yield f"{missing} asks have no reply and are in no rate; repeat its command to put them"


def _excuses(wrong: Sequence[Mark]) -> Iterator[str]:
    """Upper bounds on what the harness, and not the contestant, may have cost."""
    run = [(m.response.text, m.detail) for m in wrong if m.response and m.case.runner in RUN_CODE]
    counts = {
        "had no code fence, and were run whole": sum(not find_fences(text) for text, _ in run),
        "needed a package or facility that the sandbox lacks": sum(
            "sandbox has no" in detail or "ModuleNotFoundError" in detail for _, detail in run
        ),
    }
    yield from (f"{n} of {len(wrong)} wrong answers {why}" for why, n in counts.items() if n)


def _headings(counts: Sequence[str]) -> list[str]:
    return [*(name.replace("_", " ") for name in counts), "correct %", "precision"]


def _cells(total: Tally, counts: Sequence[str]) -> list[str]:
    shares = ("-" if share is None else f"{share:.1%}" for share in (total.rate, total.precision))
    return [*(str(getattr(total, name)) for name in counts), *shares]


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def _figures(total: Tally) -> dict[str, Any]:
    return asdict(total) | {
        "rate": total.rate,
        "rate_interval": wilson(total.correct, total.graded),
        "precision": total.precision,
        "precision_interval": wilson(total.right_answers, total.right_answers + total.wrong),
    }


def _result(mark: Mark) -> dict[str, Any]:
    said = asdict(mark.response) if mark.response else {}
    return {"id": mark.case.id, "verdict": mark.verdict, "detail": mark.detail, **said}
