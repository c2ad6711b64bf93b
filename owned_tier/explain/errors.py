"""Explains an error message with the card that lists it."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english import stem
from owned_tier.explain.cards import card_answer
from owned_tier.explain.cards.index import Index, Indexed, open_index, plain_message
from owned_tier.explain.cards.query import read_query
from owned_tier.explain.question import inline, is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_ERROR_LINE = re.compile(r"\b\w+Error: (?:[^\n.?\"`]|\.(?=\w)){1,140}")
_READ = 6000
_REPORTS = re.compile(r"""(?i)error|exception|warning|fatal|\bsays?\b|["'`:]|\bget(?:ting)?\b""")


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    if ("commission" in sorts and ask.kinds[0] == "generate") or is_claim(ask, context.knowledge):
        return
    if ask.snippet() and ask.kinds[0] != "explain" and "meaning" not in sorts:
        return  # A card on the message is no repair of the code.
    index = open_index(context.knowledge)
    pasted = [snippet.code for snippet in ask.snippets if snippet.lang in (None, "shell")]
    text = "\n".join([ask.reading.text, *pasted, ask.error.text if ask.error else ""])
    if not ask.snippet():
        text = ask.text
    text = text[-_READ:]
    if not (found := list(index.errors_in(text))):
        yield from _by_name(ask, index)
        return
    query = read_query(ask, index)

    def fit(match: tuple[Indexed, str, re.Match[str]]) -> float:
        """The fullest message wins, then the card that has most of the words around it."""
        indexed, message, _ = match
        around = sum(w.weight for w in query.loaded if not w.same.isdisjoint(indexed.head))
        return len(message.replace("*", "")) + around + 8 * (indexed.area.id in query.areas)

    langs = {*ask.named} - {"shell", "html", "css"}
    found = [m for m in found if not langs or not m[0].area.langs or langs & {*m[0].area.langs}]
    if not found:
        return
    indexed, _, place = max(found, key=fit)
    is_most_of_ask = len(place[0]) > 0.4 * len(plain_message(text))
    is_most_of_ask |= place.start() == 0 and len(place[0]) > 18
    is_reported = _REPORTS.search(text) and ("how" not in sorts or len(place[0]) > 18 or ask.error)
    if is_most_of_ask or is_reported:
        yield card_answer(indexed, lead=_quoted(ask))


def _quoted(ask: Ask) -> str:
    """The card speaks of the message in general, so the asker's own heads it."""
    line = _ERROR_LINE.search(ask.text)
    return f"About {inline(line[0].strip())}:\n\n" if line else ""


def _by_name(ask: Ask, index: Index) -> Iterator[Candidate]:
    """Some errors say all in their name, whatever the message: `KeyError: 'price'`."""
    key = stem(ask.error.name.rpartition(".")[2].lower()) if ask.error else ""
    if key in index.lexicon.telling_errors and ask.kinds[0] != "generate":
        cards = [
            card
            for card in index.shortlist([key])
            if ask.allows(next(iter(card.area.langs), ask.lang or ""))
        ]
        titled = [card for card in cards if any(p.needed == (key,) for p in card.phrasings)]
        yield from (card_answer(card, lead=_quoted(ask)) for card in titled[:1])


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    """The messages belong to cards, which the cards' own audit tests."""
    yield from ()
