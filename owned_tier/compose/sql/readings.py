"""Picks the best reading that makes a statement."""

from collections.abc import Callable, Sequence

from owned_tier.answer import Decline
from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.parsing import Parse, Parser
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.vetting import vet

_NEAR = 0.75


def best_reading(
    parser: Parser, classes: Sequence[str], write: Callable[[Request], str]
) -> tuple[str, Request, Parse] | Decline:
    """A worse reading is tried only if it is nearly as good as the best."""
    parses = parser.parses(*classes)
    if parses[0].unread:
        words = parser.leftovers(parses[0])
        named = ", ".join(f"*{word}*" for word in words[:12])
        return Decline("unread words", f"I could not place these words: {named}.", leftovers=words)
    doubts = []
    for parse in parses:
        if parse.unread or parse.weight <= parses[0].weight - _NEAR:
            break
        try:
            request = Request(parse.steps, parser.mentions)
            sql = write(request)
            vet(request, sql)
        except Unclear as doubt:
            doubts.append(doubt)
            continue
        return sql, request, parse
    cause = "unread words" if doubts[0].words else "unclear"
    return Decline(cause, str(doubts[0]), leftovers=doubts[0].words)
