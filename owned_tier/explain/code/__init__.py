"""Says what pasted JavaScript or Python does, and why it surprises."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards import retrieve
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, Snippet


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    is_about_code = (
        ask.kinds[0] == "explain"
        or "why" in sorts
        or (ask.snippets and sorts & {"summary", "meant"})
    )
    if is_claim(ask, context.knowledge):
        yield from retrieve(ask, context) if ask.snippet() else ()
        return
    if "complexity" in sorts and (snippet := ask.snippet("javascript", "python")):
        from owned_tier.explain.code.growth import explain_growth

        for growth in explain_growth(snippet, ask, context.knowledge):
            if isinstance(growth, Candidate) and "purpose" in sorts:
                yield from _with_purpose(growth, snippet, context)
            else:
                yield growth
        return
    if not is_about_code:
        return
    if "repair" in sorts and (ask.kinds[0] != "explain" or "why" in sorts):
        return  # The reason for a bug is not the mended code that was asked for.
    if pieces := pieces_of_code(ask):
        from owned_tier.explain.code.summary import explain_code

        proposals = list(explain_code(ask, pieces, context))
        yield from proposals
        is_answered = any(isinstance(proposal, Candidate) for proposal in proposals)
        # "Why does it never stop?" is the fix solver's, if no idiom gave the reason.
        complains = "why" in sorts and ask.reading.cues["complaint"] and ask.kinds[-1] == "fix"
        if ask.snippet() and not (is_answered or complains or "output" in sorts):
            yield from retrieve(ask, context)


def _with_purpose(growth: Candidate, snippet: Snippet, context: Context) -> Iterator[Candidate]:
    from owned_tier.explain.code.behaviour import recognise

    if known := recognise(snippet.code, snippet.lang or "", context):
        yield replace(growth, text=f"{known[0]}\n\n{growth.text}")


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.explain.code.idioms import TOPIC, Idiom, faults_of

    for idiom in context.knowledge.load(TOPIC, Idiom):
        if wanted(idiom.place):
            yield from map(idiom.problem, faults_of(idiom))
