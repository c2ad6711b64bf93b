"""Shell, git, cron and regex: commands from data, with the asker's names filled in. None is run."""

from collections.abc import Callable, Iterable

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterable[Candidate | Decline]:
    if not ask.allows("shell") or ask.examples or any(s.lang for s in ask.snippets):
        return ()
    from owned_tier.generate.shell.proposals import proposals

    return proposals(ask, context)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterable[Problem]:
    from owned_tier.generate.shell.audit import problems

    return problems(context, wanted)
