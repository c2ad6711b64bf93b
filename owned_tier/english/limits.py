"""Limits that an ask states in numbers, which any code that meets it must hold in some form."""

import re

from owned_tier.english.reading import Reading

_NUMBER = re.compile(r"\d[\d_]*(?:\.\d+)?|\.\d+")
_UNITS = (1, 10, 12, 16, 24, 60, 100, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000)
_OFTEN_UNWRITTEN = 2
"""A limit as small as this may be met with no number: "at least 1" is a test for emptiness."""


def unmet_limits(reading: Reading, code: str) -> list[str]:
    """Each "at least 4" whose number is nowhere in the code, in any unit or off by one."""
    written = [float(number.replace("_", "")) for number in _NUMBER.findall(code[:50_000])]
    unmet = []
    for match in reading.cues["limit"]:
        clause, limit = reading.clause_of[match.start], match.slots["cue"].get("limit")
        is_told = clause and clause.role in ("background", "waiver", "input", "example")
        if not clause or (is_told and clause.start not in reading.cued("condition")):
            continue
        forms = {form for unit in _UNITS for form in (limit * unit, limit / unit)}
        if limit > _OFTEN_UNWRITTEN and (forms | {limit - 1, limit + 1}).isdisjoint(written):
            unmet.append(reading.typed(match.start, match.end))
    return unmet
