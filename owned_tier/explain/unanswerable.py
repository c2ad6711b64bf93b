"""Names the cause where an ask lacks its context, is too broad, or is not about code."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.question import sorts_of
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask

_REASONS = {
    "not about code": "This does not look like a programming question, and I only help with code.",
    "missing context": (
        "I cannot see the code, error or file that you mean. Please paste it as text, with what "
        "you expected."
    ),
    "too broad": "That is too broad for one answer. Please tell me the first piece that you need.",
}


def cause_of(ask: Ask, knowledge: Knowledge) -> str | None:
    sorts = sorts_of(ask, knowledge)
    if ask.snippets or ask.error or ask.examples:
        return None
    is_question = ask.kinds[0] == "explain" or bool(sorts & {"how", "enquiry"})
    if "everyday" in sorts and not ask.lang and "commission" not in sorts and is_question:
        return "not about code"
    if sorts & {"attachment", "private"} or (
        "absent" in sorts and (ask.kinds[0] == "explain" or "repair" in sorts)
    ):
        return "missing context"
    return "too broad" if "vast" in sorts else None


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if cause := cause_of(ask, context.knowledge):
        # "My query is slow" may still have a card; "the query from yesterday" cannot.
        is_sure = bool(sorts_of(ask, context.knowledge) & {"attachment", "private"})
        yield Decline(cause, _REASONS[cause], final=is_sure)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from ()
