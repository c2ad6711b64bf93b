"""An example told in loose words: "for [1, 2] I get 2, but it should be 3"."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from owned_tier.english import Example
from owned_tier.english.literals import NotLiteral, read_literal
from owned_tier.reading import Ask

_VERB = r"(?:be|give|return|get|print|show|say|output|become|come (?:out|back) as|come to|equal)"
_WANTS = re.compile(
    rf"(?:expect(?:ed|ing|s)?(?: (?:output|result|it to {_VERB}|to (?:get|see)))?(?: is| was)?"
    rf"|(?:should|must|ought to|supposed to|meant to|has to|needs to) (?:just |only )?{_VERB}"
    r"(?: me| back| an?)?|instead of|rather than|want(?:ed)?|i need|, not"
    r"|(?:correct|right|real) (?:answer|result|value|total) is):? `?$",
    re.IGNORECASE,
)
_GETS = re.compile(
    r"\b(?:gives|giving|returns|returning|prints|shows|says|outputs|get|getting|got|actual"
    r"|comes (?:out|back) as|comes to|turns into|becomes)(?: me| back| only| just)?:? `?$",
    re.IGNORECASE,
)
_IN_UNITS = re.compile(
    r"\d(?:st|nd|rd|th)? (?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)|\d[/:]\d"
)
_LITERAL = re.compile(r"""(?<![\w.])(?:["'\[{]|-?\d|(?:[Tt]rue|[Ff]alse|None|null)\b)""")


class Told(NamedTuple):
    example: Example
    reported: tuple[Any, ...]
    """What the code is said to give. If it does give that, the inputs were read rightly."""


def told_example(ask: Ask, functions: Mapping[str, int]) -> Told | None:
    """One input and one wanted value, wherever each stands. `functions` holds their arities."""
    text, tokens = ask.reading.text, ask.reading.tokens
    calls = [t for t in tokens if "call" in t.types and t.value.name in functions]
    wanted: list[Any] = []
    got: list[Any] = []
    given: list[Any] = []
    for start, value in _literals(text):
        if not any(call.start <= start < call.end for call in calls):
            before = text[max(0, start - 40) : start]
            role = wanted if _WANTS.search(before) else got if _GETS.search(before) else given
            role.append(value)
    truths = [value for value in (*got, *given) if isinstance(value, bool)]
    if not wanted and len(truths) == 1 and len(calls) == 1:
        said = [e.expected for e in ask.examples if e.reported and isinstance(e.expected, bool)]
        wanted = [not answer for answer in said]
    if len(wanted) != 1 or _IN_UNITS.search(text) or len({call.text for call in calls}) > 1:
        return None
    if calls:
        call = calls[0].value
        return call.values and Told(Example(call.name, call.values, wanted[0], 0, 0), ())
    if len(functions) != 1 or len(got) != 1 or not given:
        return None
    [(name, arity)] = functions.items()
    arguments = given if len(given) == arity else [given] if arity == 1 else None
    if arguments is None:
        return None
    return Told(Example(name, tuple(arguments), wanted[0], 0, 0), tuple(got))


def _literals(text: str) -> Iterator[tuple[int, Any]]:
    position = 0
    while found := _LITERAL.search(text, position):
        try:
            value, position = read_literal(text, found.start())
        except NotLiteral:
            position = found.end()
        else:
            yield found.start(), value
