"""What the ask requires of a program besides the absence of its symptom."""

import re
from collections.abc import Collection, Iterator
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
_RESULT = (
    r"(?:want|expect|(?:should|must|to)(?: just| also)? (?:return|give|be|get))(?: me| back)? "
    r"(?P<result>None|null|undefined|-?\d(?:\.0)?|\[\]|\{\}|''|\"\"|[Tt]rue|[Ff]alse)(?!\w|\.\d)"
)
_WHEN_EMPTY = [
    re.compile(rf"{_RESULT},? (?:for|if|when|on) (?:an |the \w+ is |it's |it is )?empty"),
    re.compile(rf"[Ee]mpty(?: (?:list|array|string|input)s?)?[,.]? (?:I |[Ii]t )?{_RESULT}"),
]
_NOTHING = re.compile(r"None|null|\.get\(|return$|\bfind\(|\bif\b", re.MULTILINE)


@dataclass(frozen=True, kw_only=True, eq=False)
class Demand(Entry):
    phrases: list[str]
    shows: str = "(?!)"
    """A regular expression that any code which meets the demand matches."""
    ask: str
    meets: str = ""
    lacks: str = "f(a)"


def _demands(knowledge: Knowledge) -> list[Demand]:
    return list(knowledge.load(DEMANDS, Demand))


def unmet_demands(
    ask: Ask, code: str, knowledge: Knowledge, read: Collection[int] = ()
) -> Iterator[str]:
    """The asker's words for each thing that the code plainly does not do.

    `read` holds the tokens that the repairs' symptoms explain.
    """
    for demand in knowledge.cached(_demands, DEMANDS):
        if not re.search(demand.shows, code):
            for match in said(ask, demand.phrases, knowledge)[:1]:
                if demand.meets or not match.used.intersection(read):
                    yield ask.reading.typed(match.start, match.end)
    for found in (found for form in _FALLBACKS for found in form.finditer(ask.reading.text)):
        if not _can_give(found["value"].strip("\"'"), code):
            yield found[0]


def is_checked(words: Ask, knowledge: Knowledge) -> bool:
    """Whether these words make a demand of a kind that is checked."""
    phrases = [p for demand in knowledge.cached(_demands, DEMANDS) for p in demand.phrases]
    forms = (*_FALLBACKS, *_WHEN_EMPTY)
    return any(form.search(words.text) for form in forms) or bool(said(words, phrases, knowledge))


def wanted_when_empty(ask: Ask) -> str:
    """The result that the ask names for an empty input, as it was typed."""
    found = next(filter(None, (form.search(ask.reading.text) for form in _WHEN_EMPTY)), None)
    return found["result"] if found else ""


def _can_give(value: str, code: str) -> bool:
    if value in ("None", "null"):
        return bool(_NOTHING.search(code))
    is_counted = value == "0" and re.search(r"sum\(|len\(|length|count", code) and "/" not in code
    return bool(is_counted or re.search(rf"(?<![\w.]){re.escape(value)}(?!\w)", code))
