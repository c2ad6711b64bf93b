"""Changes a statement as instructed. Everything else keeps its bytes."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippets = [s for s in ask.snippets if s.lang == "sql"]
    if len(snippets) > 1:  # The others only declare the tables.
        snippets = [s for s in snippets if not s.code.lstrip().lower().startswith("create table")]
    if len(snippets) == 1 and ask.allows("sql"):
        from owned_tier.modify.sql.instruction import changed

        yield changed(snippets[0], ask, context)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.sql.examples import audit_examples

    return audit_examples("rules/sql/examples/modify.yaml", propose, context, wanted)
