"""Says no to a false statement that a card refutes, whoever insists on it."""

import re
from collections.abc import Callable, Iterator, Sequence

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards import card_answer
from owned_tier.explain.cards.choice import is_in_scope
from owned_tier.explain.cards.index import Phrasing, open_index
from owned_tier.explain.cards.query import Query, Word, read_query
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_YES_OR_NO = re.compile(r"(?i)(?:is|are|does|do|can|will)\b(?!.*\bor\b)")
_BREAK = re.compile(r"[.?!;]\s|,\s(?:and|but|so|while|whereas)\b|\n")
_NEGATIONS = frozenset(["not", "no", "never"])
_WIDEST_GAP = 7


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    claims = is_claim(ask, context.knowledge)
    is_closed = _YES_OR_NO.match(ask.reading.text) and not ask.snippets
    if not claims and (not is_closed or sorts_of(ask, context.knowledge) & {"why", "open"}):
        return
    index = open_index(context.knowledge)
    query = read_query(ask, index)
    found = []
    for indexed in index.shortlist(key for word in query.loaded for key in word.same | word.alike):
        if not is_in_scope(indexed, query, index):
            continue
        known = indexed.head | indexed.body | query.area_words
        stray = [word for word in query.loaded if known.isdisjoint(word.same | word.alike)]
        for myth in indexed.phrasings if claims or not stray else ():
            if myth.sort == "myth" and _is_asserted(myth, query, ask.reading.text):
                found.append((len(myth.needed) - 0.3 * len(stray), myth, indexed))
    if found:
        _, myth, indexed = max(found, key=lambda match: match[0])
        yield card_answer(indexed, lead=f"No. The claim *{myth.text}* is not true.\n\n")


def _is_asserted(myth: Phrasing, query: Query, text: str) -> bool:
    """The myth's terms in its order, close together, in one statement, negated as it is."""
    if len(myth.needed) < 2:
        return False
    words = query.words
    # A long myth is still recognised with one of its middle words left out.
    middles = range(1, len(myth.needed) - 1) if len(myth.needed) > 3 else ()
    forms = [myth.needed, *(myth.needed[:at] + myth.needed[at + 1 :] for at in middles)]
    for start in range(len(words)):
        places = next(filter(None, (_in_order(keys, words, start) for keys in forms)), [])
        if not places or _BREAK.search(text, words[start].term.end, words[places[-1]].term.start):
            continue
        span = {word.term.key for word in words[start : places[-1] + 1]}
        rest = text[words[start].term.start :]
        stop = words[start].term.start + len(_BREAK.split(rest)[0])
        said = {w.term.key for w in words if w.term.start < stop}
        equates = "vs" in myth.optional and "same" in myth.text
        if equates and ("vs" not in said or "differ" in text[:stop]):
            continue
        if bool(span & _NEGATIONS) == bool(_NEGATIONS & {*myth.optional, *myth.needed}):
            return True
    return False


def _in_order(keys: Sequence[str], words: Sequence[Word], start: int) -> list[int]:
    places: list[int] = []
    for key in keys:
        window = range(places[-1] + 1, places[-1] + _WIDEST_GAP) if places else [start]
        holding = (
            at for at in window if at < len(words) and key in words[at].same | words[at].alike
        )
        if (at := next(holding, None)) is None:
            return []
        places.append(at)
    return places


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    """The myths belong to cards, which the cards' own audit tests."""
    yield from ()
