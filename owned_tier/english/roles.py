"""The role of each clause of one sentence that asks for something."""

from collections.abc import Mapping, Sequence
from typing import Literal

from owned_tier.english.tokens import Token
from owned_tier.english.words import parts_of_speech, spelling

Role = Literal[
    "task", "step", "variant", "edge", "property", "input", "example", "waiver", "background"
]
Marked = Mapping[str, set[int]]
"""The tokens of each cue's matches."""

_BY_CUE: tuple[Role, ...] = ("example", "edge", "property", "variant", "input")
_CONDITIONS = frozenset(["if", "when", "whenever", "unless", "where", "while", "until"])


def opens_with_order(tokens: Sequence[Token], span: range, marked: Marked) -> bool:
    first = tokens[span.start]
    is_verb = first.is_word and parts_of_speech(first.text).startswith("v")
    is_bare = not first.text.endswith(("ing", "s", "ed")) and span.start not in marked["filler"]
    return (is_verb and is_bare) or span.start in marked["command"]


def roles_of(
    tokens: Sequence[Token],
    spans: Sequence[range],
    marked: Marked,
    *,
    has_task: bool,
    is_last: bool,
    order_follows: bool,
) -> list[Role]:
    """`has_task`: an earlier sentence held the task. `is_last`: no later one can.
    `order_follows`: a later one opens with an order or a request."""
    whole = [index for span in spans for index in span]
    asks = opens_with_order(tokens, spans[0], marked) or _has(whole, marked, "request")
    is_statement = _has(whole, marked, "statement") and not _has(whole, marked, "demand")
    is_statement = is_statement and tokens[whole[0]].text not in _CONDITIONS
    # What comes before the first order sets the scene: "We moved the images; update them".
    orders = [s for s in spans if opens_asking(tokens, s, marked)]
    tells = not orders and not has_task and order_follows and not _has(whole, marked, "demand")
    if tells or (is_statement and not asks and (has_task or not is_last)):
        return ["example" if _has(span, marked, "example") else "input" for span in spans]
    roles: list[Role | None] = []
    for span in spans:
        before = tokens[span.start - 1].text if span.start else ""
        is_scene = not has_task and orders and span.start < orders[0].start
        if (is_scene and (_has(span, marked, "statement") or span.start in marked["story"])) or (
            len(span) == 1
            and tokens[span.start].is_word
            and roles
            and (before == "(" or roles[-1] == "input")
        ):
            roles.append("input")
        elif span.start in marked["asks_whether"] and span.start - 1 in marked["asks_whether"]:
            roles.append(None)
        elif all(
            i in marked["language"] or i in marked["request"] or i in marked["filler"] for i in span
        ):
            roles.append("task" if _has(span, marked, "request") else None)
        elif not has_task and not all(
            i in marked["example"] or i in marked["filler"] for i in span
        ):
            roles.append("task")
            has_task = span.start not in marked["joint"]
        else:
            roles.append(_own_role(tokens, span, marked))
    return _shared(tokens, spans, roles)


def _opens_request(span: range, marked: Marked) -> bool:
    return span.start in marked["request"] and span.start not in marked["language"]


def opens_asking(tokens: Sequence[Token], span: range, marked: Marked) -> bool:
    return opens_with_order(tokens, span, marked) or _opens_request(span, marked)


def _has(span: Sequence[int], marked: Marked, cue: str) -> bool:
    return not marked[cue].isdisjoint(span)


def _own_role(tokens: Sequence[Token], span: range, marked: Marked) -> Role | None:
    """None for a fragment, such as an item of a list, which has its neighbour's role."""
    for role in _BY_CUE:
        if _has(span, marked, role) or not marked.get(f"like_{role}", set()).isdisjoint(span):
            return role
    start = span.start + (tokens[span.start].text in ("and", "then", "but") and len(span) > 1)
    if opens_with_order(tokens, range(start, span.stop), marked) and span.stop - start > 1:
        return "step"
    first = tokens[span.start]
    if first.is_word and first.value is None and first.text not in spelling()["grammatical"]:
        is_adjective = parts_of_speech(first.text)[:1] in ("a", "r")
        if is_adjective or tokens[span.stop - 1].text in ("only", "max", "min"):
            return "step"
    content = [i for i in span if tokens[i].text not in spelling()["grammatical"]]
    is_short = len(content) < 3 and not any(tokens[i].text.endswith("ed") for i in content)
    return None if (is_short and tokens[span.start].text != "only") or not content else "step"


def _shared(
    tokens: Sequence[Token], spans: Sequence[range], roles: list[Role | None]
) -> list[Role]:
    """A fragment goes with the clause before it, and an edge case with what is done in it."""
    shared: list[Role] = []
    for number, role in enumerate(roles):
        before: Role = shared[-1] if shared else next((r for r in roles if r), "step")
        opens_case = tokens[spans[number].start].text in _CONDITIONS
        follows_case = (
            number == 1 and before == "edge" and tokens[spans[0].start].text in _CONDITIONS
        )
        if opens_case and role == "edge" and shared and before == "step":
            shared[-1] = "edge"
        # "Raise ValueError | if the lengths differ": a condition belongs to what it governs.
        follows_case = follows_case or (opens_case and bool(shared) and before == "edge")
        shared.append("edge" if follows_case else role or before)
    return shared
