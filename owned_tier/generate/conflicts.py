"""Declines an ask whose demands cannot both be met, before any solver meets just one of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english import Grammar, Phrasebook, Reading, read_english
from owned_tier.knowledge import Entry, Knowledge, Place, Problem
from owned_tier.reading import Ask

_TOPIC = "rules/conflicts"


@dataclass(frozen=True, kw_only=True, eq=False)
class Conflict(Entry):
    needs: list[list[str]]
    says: str
    example: str
    fine: str


def _conflicts(knowledge: Knowledge) -> list[Conflict]:
    return knowledge.load(f"{_TOPIC}/demands.yaml", Conflict)


def _book(knowledge: Knowledge) -> Phrasebook[tuple[Conflict, int]]:
    phrases = [
        (phrase, (conflict, number))
        for conflict in _conflicts(knowledge)
        for number, need in enumerate(conflict.needs)
        for phrase in need
    ]
    return Phrasebook(Grammar(knowledge, f"{_TOPIC}/words"), phrases)


def _held(reading: Reading, knowledge: Knowledge) -> list[Conflict]:
    matches = knowledge.cached(_book, _TOPIC).find(reading)
    met = [match.key for match in matches if match.get("low", 1) > match.get("high", 0)]
    return [c for c, _ in met if all((c, number) in met for number in range(len(c.needs)))]


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    for conflict in _held(ask.reading, context.knowledge)[:1]:
        reason = f"These demands contradict each other: {conflict.says}. Which one do you want?"
        yield Decline("contradiction", reason, final=True)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from (key[0].problem(fault) for key, fault in _book(context.knowledge).faults)
    for conflict in filter(lambda entry: wanted(entry.place), _conflicts(context.knowledge)):
        for text, holds in ((conflict.example, True), (conflict.fine, False)):
            found = [one.id for one in _held(read_english(text), context.knowledge)]
            if (conflict.id in found) != holds:
                yield conflict.problem(f"it is {'not ' * holds}found in: {text}")
