"""Demands that no solver may pass over, however it does its own accounting."""

import re
from collections.abc import Iterator

from owned_tier.english.accounting import Account
from owned_tier.english.reading import Reading

_NUMBER = re.compile(r"\d[\d_]*(?:\.\d+)?|\.\d+")
_UNITS = (1, 10, 12, 16, 24, 60, 100, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000)
_OFTEN_UNWRITTEN = 2
"""A limit as small as this may be met with no number: "at least 1" is a test for emptiness."""
_TOLD = ("background", "waiver", "input", "example")


def unmet_demands(reading: Reading, account: Account, code: str) -> tuple[str, ...]:
    """In the asker's words: limits and libraries that the code lacks, and unread restrictions."""
    return (*_limits(reading, code), *_libraries(reading, code), *_restrictions(reading, account))


def _limits(reading: Reading, code: str) -> Iterator[str]:
    for match in reading.cues["limit"]:
        clause, limit = reading.clause_of[match.start], match.slots["cue"].get("limit")
        if not clause or (clause.role in _TOLD and clause.start not in reading.cued("condition")):
            continue
        forms = {form for unit in _UNITS for form in (limit * unit, limit / unit)}
        # "More than 3" may be written `>= 4`.
        forms |= set() if match.slots["cue"].value == "exact" else {limit - 1, limit + 1}
        written = (float(number.replace("_", "")) for number in _NUMBER.findall(code))
        if limit > _OFTEN_UNWRITTEN and forms.isdisjoint(written):
            yield reading.typed(match.start, match.end)


def _libraries(reading: Reading, code: str) -> Iterator[str]:
    for index, token in enumerate(reading.tokens):
        is_named = token.misspelt and index not in reading.cued("language")
        if is_named and reading.is_demand(index) and token.text not in code.lower():
            yield token.text


def _restrictions(reading: Reading, account: Account) -> Iterator[str]:
    for clause in reading.clauses:
        words = set(clause.indices) - reading.cued("restriction") - reading.cued("filler")
        is_unread = words and words.isdisjoint(account.consumed) and not clause.is_story
        if is_unread and clause.joint == "but" and clause.start in reading.cued("restriction"):
            yield reading.typed(clause.start, clause.end)
