"""The tests of the SQL grammar: asks, each with the statement that it must give."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.compose.sql.parsing import WORDS
from owned_tier.english import Grammar
from owned_tier.knowledge import Entry, Place, Problem
from owned_tier.reading import Ask, read_ask

Proposer = Callable[[Ask, Context], Iterable[Candidate | Decline]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Example(Entry):
    ask: str
    sql: str = ""
    """Compared without regard to white space. With none, the ask must be declined."""


def audit_examples(
    topic: str, propose: Proposer, context: Context, wanted: Callable[[Place], bool]
) -> Iterator[Problem]:
    Grammar(context.knowledge, WORDS)
    for example in context.knowledge.load(topic, Example):
        if wanted(example.place):
            proposals = propose(read_ask(example.ask), context)
            codes = [p.code for p in proposals if isinstance(p, Candidate) and p.check().passed]
            given = " ".join((codes[0] or "").split()) if codes else ""
            if given != " ".join(example.sql.split()):
                yield example.problem(f"it gave {given or 'no answer'}")
