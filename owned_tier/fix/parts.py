"""Splits a report into its separate complaints: "it starts at 0, and it never says Fizz"."""

import functools
import itertools
from collections.abc import Sequence

from owned_tier.english.tokens import Token
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

_POINTING_BACK = frozenset(
    [
        "it",
        "they",
        "this",
        "that",
        "i",
        "we",
        "which",
        "and",
        "result",
        "output",
        "function",
        "answer",
        "one",
    ]
)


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
        # "and it should not" has no content of its own.
        is_echo = tokens[part[-1]].text in ("not", "should")
        return bool(faults.intersection(part)) and not (is_praise or is_echo)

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


def is_subject(token: Token) -> bool:
    return token.is_word and token.text not in _POINTING_BACK


def special_cases(ask: Ask, knowledge: Knowledge) -> list[range]:
    """Later sentences that require something of a particular case or thing.

    "If it is 0, it must fail" and "Names should be left out" do; "It should add them" only says
    the complaint again.
    """
    tokens = ask.reading.tokens
    stops = {i + 1 for i, token in enumerate(tokens) if token.text in (".", "?", "!")}
    ends = sorted(stops | {m.start + 1 for m in said(ask, ["<added_requirement>"], knowledge)})
    later = [range(a, b) for a, b in itertools.pairwise([*ends, len(tokens)])]
    named = {
        m.start for m in said(ask, ["<requires_of>"], knowledge) if is_subject(tokens[m.start - 1])
    }
    for words in (["<requires>"], ["<for_a_case>", "<on_status>"]):
        starts = named | {match.start for match in said(ask, words, knowledge)}
        later = [sentence for sentence in later if starts.intersection(sentence)]
    # What describes the fault as well ("it should do this but does that") is the complaint itself.
    outcomes = {match.start for match in said(ask, ["<as_it_is>"], knowledge)}
    return [sentence for sentence in later if not outcomes.intersection(sentence)]
