"""Says no to a false statement that a card refutes, whoever insists on it."""

import re
from collections.abc import Callable, Iterator, Sequence

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english import stem
from owned_tier.explain.cards import card_answer
from owned_tier.explain.cards.index import Indexed, Phrasing, open_index
from owned_tier.explain.cards.query import Query, Word, read_query
from owned_tier.explain.cards.scope import is_in_scope
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_YES_OR_NO = re.compile(r"(?i)(?:is|are|does|do|can|will)\b(?!.*\bor\b)")
_BREAK = re.compile(r"[.?!;]\s|,\s(?:and|but|so|while|whereas)\b|\n")
_DISOWNS = re.compile(
    r"(?i)\b(?:is|was|are) (?:wrong|false|untrue|a myth)|not true|(?<!no )\bdiffer"
)
_SAME = re.compile(r"(?i)\bsame\b|identical|equivalent|interchangeable|no difference")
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
            if myth.sort == "myth" and _is_asserted(myth, indexed, query, ask.reading.text):
                found.append((len(myth.needed) - 0.3 * len(stray), myth, indexed))
    if found:
        _, myth, indexed = max(found, key=lambda match: match[0])
        yield card_answer(indexed, lead=f"No. The claim *{myth.text}* is not true.\n\n")


def _is_asserted(myth: Phrasing, indexed: Indexed, query: Query, text: str) -> bool:
    """The myth's terms in its order, close together, in one statement, negated as it is."""
    words = query.words
    for start, places in _placings(myth, words):
        between = [words[at] for at in range(start, places[-1]) if at not in places]
        if _BREAK.search(text, words[start].term.end, words[places[-1]].term.start):
            continue
        # `UNION ALL` is not `UNION`, and `sorted()` is not `sort`.
        others = {w.term.key for w in between if w.term.is_code} - {*myth.needed, *myth.optional}
        names = [words[at].term for at in places if words[at].term.is_code]
        spelt = {stem(word): word for word in reversed(re.findall(r"\w+", myth.text.lower()))}
        if others & indexed.head or any(
            t.typed.isalpha() and t.typed.lower() != spelt.get(t.key) for t in names
        ):
            continue
        opening = words[start].term.start
        statement = _BREAK.split(text[:opening])[-1] + _BREAK.split(text[opening:])[0]
        equates = "same" in myth.text
        if _DISOWNS.search(statement) or (equates and not _SAME.search(statement)):
            continue
        is_negated = any(word.term.key in _NEGATIONS for word in between)
        is_negated |= any(word.term.key in _NEGATIONS for word in words[max(start - 1, 0) : start])
        is_negated |= equates and bool(re.search(r"\bnot\b|n't\b(?! (?:it|they))", statement))
        if is_negated == bool(_NEGATIONS & {*myth.optional} - {*myth.needed}):
            return True
    return False


def _placings(myth: Phrasing, words: Sequence[Word]) -> Iterator[tuple[int, list[int]]]:
    """A long myth may lack a middle word, if nothing else stands in its place."""
    keys = myth.needed
    for start in range(len(words)) if len(keys) > 1 else ():
        if places := _in_order(keys, words, start):
            yield start, places
        for gap in range(1, len(keys) - 1) if len(keys) > 3 else ():
            if places := _in_order(keys[:gap] + keys[gap + 1 :], words, start):
                instead = words[places[gap - 1] + 1 : places[gap]]
                if all(word.term.role == "idle" or word.term.key in keys for word in instead):
                    yield start, places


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
