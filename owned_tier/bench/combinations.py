"""Contestants put together from their saved answers. Only the oracle looks at a grade."""

from collections.abc import Sequence
from dataclasses import replace

from owned_tier.bench.rehearsal import Rehearsal
from owned_tier.bench.scores import GRADED, Mark, Sheet


def combinations(sheets: Sequence[Sheet]) -> list[Sheet]:
    models = [sheet for sheet in sheets if sheet.run and sheet.run.is_model]
    tiers = [sheet for sheet in sheets if sheet.run and not sheet.run.is_model]
    found = [cascade(tier, model) for tier in tiers[:1] for model in models]
    if len(models) >= 3:
        found.append(council(models))
    if models and len(sheets) > 1:
        found.append(oracle(sheets))
    return found


def cascade(tier: Sheet, model: Sheet) -> Sheet:
    """The owned tier first, and the model for what it declines."""
    marks = tuple(
        _timed(second, _seconds(first) + _seconds(second)) if first.status == "declined" else first
        for first, second in zip(tier.marks, model.marks, strict=True)
    )
    saved = sum(mark.status == "answered" for mark in tier.marks)
    note = f"saves {saved} of {len(marks)} model calls ({saved / len(marks):.1%})"
    return Sheet(f"cascade to {model.name}", marks, note=note)


def council(members: Sequence[Sheet]) -> Sheet:
    """The answer whose behaviour most members share. A tie goes to the one named first."""
    rehearsal = Rehearsal()
    marks = []
    for given in zip(*(member.marks for member in members), strict=True):
        if absent := [mark for mark in given if mark.status in ("error", "unasked")]:
            marks.append(absent[0])
            continue
        texts = [m.response.text if m.response and m.status == "answered" else None for m in given]
        chosen = given[rehearsal.majority(given[0].case.ask, texts)]
        marks.append(_timed(chosen, sum(map(_seconds, given))))
    return Sheet(
        "council", tuple(marks), note="its members are " + ", ".join(m.name for m in members)
    )


def oracle(members: Sequence[Sheet]) -> Sheet:
    """The best reply to each ask, picked with the check in hand."""
    marks = tuple(
        _timed(_best(given), sum(map(_seconds, given)))
        for given in zip(*(member.marks for member in members), strict=True)
    )
    return Sheet("oracle", marks, note="a ceiling, since it picks with the hidden check in hand")


def _best(given: Sequence[Mark]) -> Mark:
    # An ask that someone has yet to sit stays out, or the ceiling would count only its successes.
    unsettled = (mark for mark in given if mark.verdict not in GRADED)
    order = ("correct", "declined", "wrong")
    return next(unsettled, None) or min(given, key=lambda mark: order.index(mark.verdict))


def _seconds(mark: Mark) -> float:
    return mark.response.seconds if mark.response else 0.0


def _timed(mark: Mark, seconds: float) -> Mark:
    return replace(mark, response=mark.response and replace(mark.response, seconds=seconds))
