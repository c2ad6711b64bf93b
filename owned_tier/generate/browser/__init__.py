"""Scripts for a page: triggers, conditions and actions composed by grammar, and whole widgets."""

import re
from collections.abc import Callable, Iterable

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_SIGNS = re.compile(
    r"""(?:^|[\s("'`]|\b[a-z]{1,8})\#[a-z]|[\s("'`]\.[a-z]{2}|<[a-z]|\b(?:click|button|page|element|form|scroll
    |storage|checkbox|dropdown|modal|tabs?\b|accordion|clipboard|redirect|input|textarea|divs?\b
    |slide|carousel|stopwatch|countdown|dark|menu|key|browser|dom\b|toast|cookie|class\b|clock|url
    |links?\b|image)|storage
    |\w\.\w+\ (?:element|player)|\w\[data-""",
    re.IGNORECASE | re.VERBOSE,
)


def propose(ask: Ask, context: Context) -> Iterable[Candidate | Decline]:
    wonders = ask.kinds[0] == "explain" and ("?" in ask.text or ask.text.count("#") < 2)
    if wonders or not ask.allows("javascript") or not _SIGNS.search(ask.text):
        return ()
    if any(snippet.lang in ("python", "sql", "shell") for snippet in ask.snippets):
        return ()
    from owned_tier.generate.browser.proposals import proposals

    return proposals(ask, context)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterable[Problem]:
    from owned_tier.generate.browser.audit import problems

    return problems(context, wanted)
