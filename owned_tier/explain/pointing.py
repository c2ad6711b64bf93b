"""Answers "what does the X mean in CODE?" with the card on X, in the language of that code."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards import retrieve
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask
from owned_tier.reading.signs import guess_language

_POINTING = re.compile(
    r"(?i)\bwhat(?:'?s| does| do| is| are) (?:the |this |that |these )?"
    r"`?(?P<mark>[^\w\s`]{1,3})`?(?: and (?:the )?`?(?P<other>[^\w\s`]{1,3})`?)?"
    r"(?: (?:operator|symbol|sign|bit|part)s?)?"
    r"(?: (?:mean|do|doing|for))? (?:in|here:?) (?P<code>.+)"
)


def pointed_sign(ask: Ask) -> re.Match[str] | None:
    found = None if ask.snippets else _POINTING.search(ask.reading.text)
    return found if found and found["mark"] in found["code"] else None


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if not (found := pointed_sign(ask)):
        return
    code = found["code"].strip("`? ")
    is_command = bool(re.match(r"[a-z]+ [^=(]*$", code))
    lang = ask.lang or ("shell" if is_command else guess_language(code))
    marks = "".join(filter(None, found.group("mark", "other")))
    proposals = retrieve(read_ask(f"what does `{marks}` mean", lang=lang), context) if lang else ()
    yield from (
        proposal
        for proposal in proposals
        if isinstance(proposal, Candidate) and proposal.lang == lang
    )


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    """It has no entries of its own."""
    yield from ()
