"""Scripts for a page: triggers, conditions and actions composed by grammar, and whole widgets."""

from collections.abc import Callable, Iterable

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english import stem
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask

_PAGE = "rules/browser/page.yaml"


def _read_cues(knowledge: Knowledge) -> frozenset[str]:
    return frozenset(stem(word) for word in knowledge.table(_PAGE)["cues"].split())


def _speaks_of_a_page(ask: Ask, context: Context) -> bool:
    cues = context.knowledge.cached(_read_cues, _PAGE)
    return bool(ask.snippet("html")) or any(
        token.stem in cues or token.types & {"selector", "element"} for token in ask.reading.tokens
    )


def propose(ask: Ask, context: Context) -> Iterable[Candidate | Decline]:
    wonders = ask.kinds[0] == "explain" and "#" not in ask.text and not ask.reading.cues["demand"]
    if wonders or not ask.allows("javascript") or not _speaks_of_a_page(ask, context):
        return ()
    if any(snippet.lang in ("python", "sql", "shell") for snippet in ask.snippets):
        return ()
    from owned_tier.generate.browser.proposals import proposals

    return proposals(ask, context)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterable[Problem]:
    from owned_tier.generate.browser.audit import problems

    return problems(context, wanted)
