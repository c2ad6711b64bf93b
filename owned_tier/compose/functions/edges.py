"""Edge cases: "0 for an empty list", "raise ValueError if n is negative", "or None"."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from owned_tier.compose.catalog.variants import Outcome
from owned_tier.compose.functions.lexicon import words as word_list
from owned_tier.compose.functions.steps import Argument
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, Token


class Unreadable(ValueError):
    """The match fits the words, but means nothing here."""


@dataclass(frozen=True)
class Edge:
    """ "0 for an empty list": a case, and what to do in it."""

    case: str
    outcome: Outcome
    tokens: frozenset[int]
    subject: str = ""
    operator: str = ""
    bound: Argument | None = None
    limits: tuple[Any, ...] = ()
    """The ends of the range, for `outside`."""
    other: str = ""
    """The second input, for `lengths_differ`."""


@dataclass
class Edges:
    edges: list[Edge] = field(default_factory=list)
    missing: Outcome | None = None
    """What to do in an entry's own case, such as "not found"."""
    used: set[int] = field(default_factory=set)
    weight: float = 0


def read_edges(
    cover: Sequence[Match[Sense]],
    words: Sequence[Token],
    argument: Callable[[Capture, str], Argument],
) -> Edges:
    """Pairs each case with the nearest outcome."""
    outcomes = [match for match in cover if match.key.kind in ("outcome", "otherwise")]
    # In `like "1.50" or "15"`, the second is a further example.
    outcomes = [o for o in outcomes if o.key.kind == "outcome" or not _continues_list(words, o)]
    cases = [match for match in cover if match.key.kind in ("case", "missing")]
    has_missing = any(m.key.entry and m.key.entry.missing for m in cover)
    found = Edges()
    paired = set()
    for case, outcome, subject in _pairs(cases, outcomes, words):
        paired.add(outcome)
        said = case.slots.get("it")
        kind = said.value if said else "missing"
        span = range(min(case.end, outcome.end), max(case.start, outcome.start))
        joints = {i for i in span if words[i].text in word_list("case_joints")}
        tokens = case.used | outcome.used | joints
        if outcome.start and words[outcome.start - 1].text == "or":
            tokens |= {outcome.start - 1}
        if case.start and words[case.start - 1].text in ("if", "when", "or"):
            tokens |= {case.start - 1}
        found.weight += case.weight + outcome.weight
        if has_missing and kind in ("missing", "invalid", "nothing"):
            found.missing = _outcome(outcome)
            found.used |= tokens
            continue
        bound = argument(said.slots["value"], "limit") if said and "value" in said.slots else None
        operator = said.get("comparison", "") if said else ""
        limits = (said.get("low"), abs(said.get("high"))) if said and "low" in said.slots else ()
        edge = Edge(kind, _outcome(outcome), tokens, subject, operator, bound, limits)
        found.edges.append(edge)
    for outcome in outcomes:
        if outcome.key.kind == "otherwise" and outcome not in paired:
            if has_missing and found.missing is None:
                found.missing = _outcome(outcome)
                found.used |= outcome.used
                found.weight += outcome.weight
            else:
                found.edges.append(Edge("nothing", _outcome(outcome), outcome.used))
    return found


def _pairs(
    cases: Sequence[Match[Sense]], outcomes: Sequence[Match[Sense]], words: Sequence[Token]
) -> Iterator[tuple[Match[Sense], Match[Sense], str]]:
    """Cases joined by "or" share their outcome, and their subject: "if n is negative or 0"."""
    runs: list[list[Match[Sense]]] = []
    for case in cases:
        joint = [t.text for t in words[runs[-1][-1].end : case.start + 1]] if runs else []
        if "or" in joint and len(joint) < 4:
            runs[-1].append(case)
        elif words[case.start].text != "or":
            runs.append([case])
    taken = set()
    for run in runs:
        gaps = {o: [g for c in run if (g := _gap(words, o, c)) is not None] for o in outcomes}
        near = [outcome for outcome in outcomes if gaps[outcome]]
        if not near:
            continue
        outcome = min(near, key=lambda o: (o in taken, min(gaps[o])))
        taken.add(outcome)
        subject = ""
        for case in run:
            said = case.slots.get("it")
            own = said.get("subject") or said.get("every") if said else None
            subject = own or subject
            yield case, outcome, subject


def _continues_list(words: Sequence[Token], match: Match[Sense]) -> bool:
    before = [token for token in words[: match.start] if token.text != ","][-1:]
    is_listed = any(token.types & {"quoted", "number"} for token in before)
    return is_listed and words[match.start].text == "or" and words[match.end - 1].value is not None


def _gap(words: Sequence[Token], one: Match[Sense], other: Match[Sense]) -> int | None:
    between = words[min(one.end, other.end) : max(one.start, other.start)]
    far = len(between) > 6 or any(token.text in (".", "\n", ";", "?") for token in between)
    return None if far else len(between)


def _outcome(match: Match[Sense]) -> Outcome:
    said = match.slots["it"]
    said = said.slots.get("outcome", said)
    if said.value == "raise":
        error = said.get("error", "")
        message = said.get("message", "")
        if call := said.get("call"):
            error, message = call.name, next(iter(call.values or ()), "")
        if error and not re.fullmatch(r"\w*(Error|Exception)", error):
            raise Unreadable
        return Outcome(None, True, error, str(message))
    if said.value == "input":
        return Outcome(input=said.get("name", ""))
    if said.text == "undefined":
        return Outcome(undefined=True)
    empties: dict[str, Any] = {"text": "", "list": [], "mapping": {}, "nothing": None}
    return Outcome(said.get("value") if "value" in said.slots else empties[said.value])
