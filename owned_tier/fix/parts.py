"""Splits a report into its separate complaints: "it starts at 0, and it never says Fizz"."""

import functools
import itertools
from collections.abc import Sequence

from owned_tier.english.tokens import Token
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask


@functools.lru_cache(maxsize=8)
def complaints_in(ask: Ask, knowledge: Knowledge) -> list[range]:
    """The tokens of each, if there are several.

    A new sentence usually says the same thing again, so only a joint such as "and" or "also"
    between two clauses that each find fault makes two complaints.
    """
    tokens = ask.reading.tokens

    def starts(words: str) -> set[int]:
        return {match.start for match in said(ask, [words], knowledge)}

    effects = {i for match in said(ask, ["<consequence>"], knowledge) for i in match.used}
    joints = starts("<complaint_joint>") - effects
    joints = {i for i in joints if not _joins_values(tokens[max(i - 1, 0) : i + 2])}
    if not joints:
        return []
    faults = starts("<finds_fault>") | {
        i for i, token in enumerate(tokens) if token.text.endswith("Error")
    }
    stops = {i for i, token in enumerate(tokens) if token.text in (".", "?", "!", "\n")}
    denials, approvals = starts("<never>"), starts("<is_fine>")

    def is_complaint(part: range) -> bool:
        is_praise = approvals.intersection(part) and not denials.intersection(part)
        return bool(faults.intersection(part)) and not is_praise

    cuts = sorted({0, len(tokens)} | joints | stops)
    parts = [range(a, b) for a, b in itertools.pairwise(cuts) if b - a > 1]
    found: list[range] = []
    for left, right in itertools.pairwise(parts):
        if right.start in joints and is_complaint(left) and is_complaint(right):
            found += [part for part in (left, right) if part not in found]
    return found


def _joins_values(around: Sequence[Token]) -> bool:
    """As in "it is wrong for 100 and 10"."""
    return len(around) == 3 and all(t.types & {"number", "quoted", "data"} for t in around[::2])
