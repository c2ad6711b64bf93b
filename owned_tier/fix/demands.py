"""What the ask requires of a program besides the absence of its symptom."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.reading import Ask

DEMANDS = "rules/fix/demands.yaml"
_VALUE = r"""(?P<value>None|null|-?\d+(?:\.\d+)?|"[^"\n]+"|'[^'\n]+')(?![\w]|\.\d)"""
_WANTED = r"(?:should|must|to|or|want|need|and)(?: just| it to)? (?:return|give|be|get|show|say)"
_FALLBACKS = [
    re.compile(
        rf"{_WANTED}(?: me| back)? {_VALUE},? (?:if|when|for|on|in) "
        r"(?:there|an? empty|it|no|the \w+ (?:is|has|does)"
        r"|missing|unknown|empty|invalid|bad|that case)"
    ),
    re.compile(rf"(?:fall(?:s|ing)? ?back|default(?:s|ing)?) to {_VALUE}"),
    re.compile(rf"(?i:unknown|missing|empty|invalid) \w+ {_WANTED} {_VALUE}"),
]
_NOTHING = re.compile(r"None|null|\.get\(|return$|\bfind\(|\bif\b", re.MULTILINE)


@dataclass(frozen=True, kw_only=True, eq=False)
class Demand(Entry):
    phrases: list[str]
    shows: str
    """A regular expression that any code which meets the demand matches."""
    ask: str
    meets: str
    lacks: str = "f(a)"


def _demands(knowledge: Knowledge) -> list[Demand]:
    return list(knowledge.load(DEMANDS, Demand))


def unmet_demands(ask: Ask, code: str, knowledge: Knowledge) -> Iterator[str]:
    """The asker's words for each thing that the code plainly does not do."""
    for demand in knowledge.cached(_demands, DEMANDS):
        if not re.search(demand.shows, code):
            for match in said(ask, demand.phrases, knowledge)[:1]:
                yield ask.reading.typed(match.start, match.end)
    for found in (found for form in _FALLBACKS for found in form.finditer(ask.reading.text)):
        if not _can_give(found["value"].strip("\"'"), code):
            yield found[0]


def _can_give(value: str, code: str) -> bool:
    if value in ("None", "null"):
        return bool(_NOTHING.search(code))
    is_counted = value == "0" and re.search(r"sum\(|len\(|length|count", code) and "/" not in code
    return bool(is_counted or re.search(rf"(?<![\w.]){re.escape(value)}(?!\w)", code))
