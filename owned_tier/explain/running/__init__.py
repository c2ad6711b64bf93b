"""Answers "what does it print or return?" by running the code."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    claims = is_claim(ask, context.knowledge)
    asking = re.search(r"(?i)\b(?:what|why|how come)", ask.reading.text)
    if sorts & {"how", "complexity"} or (asking and asking[0].lower() != "what"):
        return
    if "output" not in sorts and not claims:
        return
    pieces = pieces_of_code(ask)
    if queries := [piece.code for piece in pieces if piece.lang == "sql"]:
        from owned_tier.explain.running.queries import explain_rows

        yield from explain_rows(ask, queries, context)
    elif pieces:
        from owned_tier.explain.running.programs import explain_run

        yield from explain_run(ask, pieces, context, claims=claims)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from ()
