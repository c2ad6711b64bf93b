"""Answers "what does it print or return?" by running the code."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    claims = is_claim(ask, context.knowledge)
    if ("why" in sorts and "output" not in sorts) or sorts & {"how", "complexity"}:
        return
    if "output" not in sorts and not claims:
        return
    from owned_tier.explain.pasted import pieces_of_code

    pieces = pieces_of_code(ask)
    if queries := [piece.code for piece in pieces if piece.lang == "sql"]:
        from owned_tier.explain.running.queries import explain_rows

        yield from explain_rows(ask, queries, context)
    elif pieces:
        from owned_tier.explain.running.programs import explain_run

        yield from explain_run(ask, pieces, context, claims=claims)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from ()
