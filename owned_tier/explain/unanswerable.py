"""Names the cause when nothing could answer: the ask lacks its context, or is not about code."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.question import sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    if ask.snippets or ask.error or ask.examples:
        return
    if "everyday" in sorts and not ask.named:
        reason = "This does not look like a programming question, and I only help with code."
        yield Decline("not about code", reason, final=True)
    elif "absent" in sorts:
        reason = (
            "I cannot see the code, error or file that you mean. Please paste it as text, "
            "with what you expected."
        )
        yield Decline("missing context", reason, final=True)
    elif "vast" in sorts:
        reason = (
            "That is too broad for one answer. Please tell me the one piece that you need first."
        )
        yield Decline("too broad", reason, final=True)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from ()
