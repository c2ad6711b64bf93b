"""Explains: from cards, reference data, notation and real execution."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    yield from ()


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.explain.card_audit import audit_cards

    yield from audit_cards(context, wanted)
