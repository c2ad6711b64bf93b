"""The accounting rule for cards: the ask holds a phrasing, and the card holds the ask."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from owned_tier.english.words import parts_of_speech
from owned_tier.explain.cards.index import Index, Indexed, Phrasing
from owned_tier.explain.cards.query import Query, Word
from owned_tier.explain.cards.scope import is_in_scope

# What a term of the ask earns, as a share of its weight, by where the card has it.
_ALIKE, _IN_HEAD, _IN_BODY = 0.8, 0.85, 0.5
# What a term costs that the card lacks, unless it is a name: in the question, and in a story.
_STRAY, _STRAY_IN_STORY = 2.2, 0.9
_CHATTY = 2.0
"""The weight of a word such as "new" or "show", which is as often mere talk."""
_SCENE = 0.3
"""How much a term of the background counts, beside one of the question."""
# The share of the question that a card must account for.
_ENOUGH_IF_SPECIFIC, _ENOUGH, _ENOUGH_IF_PARTIAL, _ENOUGH_FOR_CODE = 0.52, 0.66, 0.68, 0.75
_AMPLE, _CHATTY_NOUN = 4, 3.0
"""A how-to card that has this many of the ask's terms may lack one that is as common as this."""
_NEGATIONS = frozenset(["not", "no", "never"])


@dataclass(frozen=True)
class Fit:
    indexed: Indexed
    phrasing: Phrasing
    score: float
    coverage: float
    """The share of the question's weight that the card accounts for."""
    unread: tuple[Word, ...]
    """Terms of the question that the card does not have."""
    faults: tuple[str, ...]
    """Why the card is not the answer; empty if it may be."""


def rank(query: Query, index: Index, *, strict: bool, sorts: Collection[str]) -> list[Fit]:
    """Each card's best fit, best first. `strict` is for how-to asks, where every word binds."""
    wanted = {key for w in query.words if w.term.role != "idle" for key in w.same}
    wanted |= {key for word in query.loaded if word.is_focus for key in word.alike}
    if not any(word.term.key not in query.area_words for word in query.loaded):
        wanted |= query.keys
    else:
        wanted -= index.lexicon.light - {word.term.key for word in query.loaded}
    best = []
    for indexed in index.shortlist(wanted):
        if is_in_scope(indexed, query, index):
            fits = [
                fit
                for phrasing in indexed.phrasings
                if phrasing.sort in sorts
                and (fit := _fit(indexed, phrasing, query, index, strict=strict))
            ]
            best += sorted(fits, key=lambda fit: (bool(fit.faults), -fit.score))[:1]
    order = list(index.areas)
    return sorted(best, key=lambda fit: (-round(fit.score, 3), _place(fit, order)))


def jointly(fit: Fit, other: Indexed, query: Query, index: Index) -> Fit | None:
    """The fit of a card with a second one beside it, for a question in two parts."""
    one = fit.indexed
    both = replace(one, head=one.head | other.head, body=one.body | other.body)
    return _fit(both, fit.phrasing, query, index, strict=False)


def _place(fit: Fit, order: list[str]) -> int:
    return order.index(fit.indexed.area.id) if fit.indexed.area.id in order else -1


@dataclass
class _Tally:
    """The ask's terms, counted against one card."""

    earned: float = 0
    total: float = 0
    extra: float = 0
    """What background and talk add. It ranks cards, and admits none."""
    in_head: int = 0
    unread: list[Word] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def coverage(self) -> float:
        return self.earned / self.total if self.total else 1.0


def _fit(
    indexed: Indexed, phrasing: Phrasing, query: Query, index: Index, *, strict: bool
) -> Fit | None:
    held, missing = _hold(phrasing, query, index)
    if not held or len(missing) > min(2, len(phrasing.needed) // 2):
        return None
    tally = _count(indexed, held, query, index, strict=strict)
    is_specific = len(phrasing.needed) > 1 or any(
        word.is_name and word.term.key in held for word in query.loaded
    )
    enough = _ENOUGH_IF_SPECIFIC if is_specific else _ENOUGH
    enough = _ENOUGH_FOR_CODE if strict else _ENOUGH_IF_PARTIAL if missing else enough
    # "What does it do?" after a long story may point at any of its subjects.
    enough = max(enough, _ENOUGH_FOR_CODE) if query.points_back and tally.unread else enough
    faults = tally.faults
    is_implied = tally.in_head >= 2 + len(missing) + strict and _is_on_topic(indexed, query)
    # Three words of four, with nothing else said that the card is not about.
    is_implied |= (
        len(missing) == 1
        and len(held) >= 3
        and tally.coverage > 0.9
        and _is_minor(missing[0], held, index)
    )
    if not query.is_meant(phrasing) or (
        missing and not is_implied and (strict or not _is_understood(missing, held, tally, index))
    ):
        faults.append(f"the ask does not say *{phrasing.text}*")
    faults += _unread_faults(tally.unread, tally.in_head - len(missing), strict=strict)
    if tally.in_head <= 2 and (narrowing := _narrowing(tally.unread, held, query)):
        faults.append(f"it does not have {narrowing}")
    if tally.coverage < enough:
        faults.append("too little of the ask is on the card")
    faults += _sense_faults(indexed, phrasing, held, query, index, strict=strict)
    score = (tally.earned or 1) - 0.7 * (tally.total - tally.earned) + tally.extra
    score += _leaning(indexed, phrasing, query) - sum(0.6 * index.usage(k).weight for k in missing)
    return Fit(indexed, phrasing, score, tally.coverage, tuple(tally.unread), tuple(faults))


def _is_minor(key: str, held: dict[str, float], index: Index) -> bool:
    is_rarest = all(index.usage(key).weight >= index.usage(other).weight for other in held)
    return not is_rarest and key not in index.lexicon.opposites and key != "fail"


def _is_understood(missing: list[str], held: dict[str, float], tally: _Tally, index: Index) -> bool:
    """Whether the one word left out is a common one, and the card has all else that was said."""
    lack = index.usage(missing[0]).weight
    has = sum(index.usage(key).weight for key in held)
    is_plain = _is_minor(missing[0], held, index)
    return (
        len(missing) == 1
        and is_plain
        and has > 1.7 * lack
        and tally.in_head > 2
        and not tally.unread
    )


def _narrowing(unread: list[Word], held: dict[str, float], query: Query) -> str:
    """A stray word that changes the subject: "generator *expression*", "why is sorting *slow*"."""
    edges = {
        edge
        for w in query.words
        if w.term.key in held
        for edge in (w.term.start - 1, w.term.end + 1)
    }
    keys = [word.term.key for word in query.words]
    asks_cause = any(pair in (("why", "be"), ("why", "do")) for pair in pairwise(keys))
    for word in unread:
        is_joined = word.term.end in edges or word.term.start in edges
        is_noun = parts_of_speech(word.term.typed.lower())[:1] in ("n", "t", "a")
        if (
            not word.is_told
            and not word.is_aside
            and ((is_joined and is_noun) or (asks_cause and word.term.key.isalpha()))
        ):
            return word.term.typed
    return ""


def _is_on_topic(indexed: Indexed, query: Query) -> bool:
    """Whether the ask has every term that most of the card's phrasings share."""
    said = query.keys.union(query.in_code, *(word.alike for word in query.words))
    return indexed.essential <= said


def _count(
    indexed: Indexed, held: dict[str, float], query: Query, index: Index, *, strict: bool
) -> _Tally:
    tally = _Tally()
    for word in query.loaded:
        key = word.term.key
        share = held.get(key) or _share(word, indexed)
        if key in query.area_words and key not in held:
            if not share and _names_another_area(word, indexed, query, index):
                tally.unread.append(word)
                tally.faults.append(f"it is not about {word.term.typed}")
            if share or not word.term.is_compared:
                continue
        if not share and key in index.lexicon.setting:
            continue
        if not share and key in index.lexicon.making:
            is_opposed = key in ("set", "add") and "get" in indexed.phrasings[0].optional
            tally.faults += ["it goes the other way"] * (strict and is_opposed)
            tally.extra -= 0.5
            continue
        tally.in_head += share > _IN_BODY
        if word.term.is_compared and share < _IN_HEAD:
            tally.faults.append(f"it does not compare {word.term.typed}")
        if not word.is_focus and key not in held:
            tally.extra += _SCENE * word.weight * (share or -0.3 * word.is_name)
            continue
        is_loose = share <= _IN_BODY and not word.is_name
        weight = (
            min(word.weight, _STRAY_IN_STORY if word.is_told else _STRAY)
            if is_loose
            else word.weight
        )
        tally.earned += share * weight
        tally.total += weight
        tally.unread += [] if share else [word]
    for word in query.words:
        if strict and word.term.role != "loaded" and word.term.key in index.lexicon.binding:
            tally.unread += [word] * (word.is_focus and not _share(word, indexed))
        if word.term.role == "weak" and word.term.key not in index.lexicon.light:
            share = held.get(word.term.key) or _share(word, indexed)
            tally.extra += _CHATTY * share * (word.term.key in held or 0.3)
            is_lost = strict and word.is_focus and word.term.key not in index.lexicon.making
            tally.unread += [word] * (is_lost and not share and not word.is_told)
    return tally


def _hold(phrasing: Phrasing, query: Query, index: Index) -> tuple[dict[str, float], list[str]]:
    """The share that each of the ask's terms earns in the phrasing, and the terms it lacks."""
    held: dict[str, float] = {}
    missing = []
    lexicon = index.lexicon
    for key in phrasing.needed:
        exact = query.saying.get(key, [])
        if key in lexicon.idle or key in lexicon.weak:
            # `this`, `with` or `get` in passing is not the keyword, unless there is nothing else.
            has_subject = any(w.term.key not in query.area_words for w in query.loaded)
            if len(phrasing.needed) == 1 and (has_subject or key in lexicon.framing):
                exact = [word for word in exact if word.term.role == "loaded"]
        if exact:
            held |= {word.term.key: 1.0 for word in exact}
            continue
        free = (w for w in query.nearly.get(key, ()) if w.term.key not in held)
        near = next((word for word in free if word.same.isdisjoint(phrasing.needed)), None)
        if near and len(phrasing.needed) > 1 and "vs" not in phrasing.optional:
            held[near.term.key] = _ALIKE
        elif key not in query.in_code and not (key == "fail" and query.complains and held):
            missing.append(key)
    return (held if 1.0 in held.values() or len(held) > 1 else {}), missing


def _share(word: Word, indexed: Indexed) -> float:
    if not word.same.isdisjoint(indexed.head):
        return _IN_HEAD
    if not word.alike.isdisjoint(indexed.head):
        return _IN_HEAD * _ALIKE
    if not word.same.isdisjoint(indexed.body):
        return _IN_BODY
    is_near = word.term.role == "loaded" and not word.alike.isdisjoint(indexed.body)
    return _IN_BODY * _ALIKE * is_near


def _names_another_area(word: Word, indexed: Indexed, query: Query, index: Index) -> bool:
    """A question about React or git is not answered by a card on plain JavaScript or the shell."""
    others = (index.areas[name] for name in query.areas if name != indexed.area.id)
    is_subject = word.is_focus and not word.is_aside
    return is_subject and any(a.binds and word.term.typed.lower() in a.names for a in others)


def _binds(word: Word) -> bool:
    """A plain word of the story, such as "dropdown", is where the asker met the subject."""
    return word.is_name and (word.term.is_code or not word.is_told)


def _unread_faults(unread: list[Word], in_head: int, *, strict: bool) -> Iterator[str]:
    """The more of the ask that a card is plainly about, the more stray words it may leave."""
    allowed = 0 if strict else max(in_head - 2, 0)
    binding = [word for word in unread if strict or _binds(word)]
    if strict and in_head >= _AMPLE and len(binding) == 1:
        [word] = binding
        allowed = int(
            word.term.role == "loaded" and not word.is_name and word.weight < _CHATTY_NOUN
        )
    if len(binding) > allowed:
        yield "it does not have " + ", ".join(word.term.typed for word in binding)


def _sense_faults(
    indexed: Indexed,
    phrasing: Phrasing,
    held: dict[str, float],
    query: Query,
    index: Index,
    *,
    strict: bool,
) -> Iterator[str]:
    if _goes_elsewhere(indexed, phrasing, query, index, strict=strict):
        yield "it goes the other way"
    focus = [word for word in query.loaded if word.is_focus]
    for word in focus:
        opposed = index.lexicon.opposites.get(word.term.key, frozenset()) & {*phrasing.needed}
        if opposed - query.keys and word.term.key not in indexed.head:
            yield f"it is about the opposite of {word.term.typed}"
    if (
        not any(word.term.key in held for word in focus)
        and not query.points_back
        and any(
            word.term.key not in query.area_words and _share(word, indexed) < _IN_HEAD
            for word in focus
        )
    ):
        yield "it is about the background, not the question"
    others = [w for w in focus if w.term.key not in held and w.term.key not in query.area_words]
    quoted = [w for w in query.loaded if w.term.is_sample and w.term.typed.isalpha()]
    if query.quotes_message and 2 * sum(not _share(w, indexed) for w in quoted) >= len(quoted) > 0:
        yield "it does not have that message"
    if phrasing.sort == "side" and (
        strict or "vs" in query.keys or not all(_share(w, indexed) for w in others)
    ):
        yield "it is a comparison"
    title = indexed.phrasings[0]
    compares = "vs" in phrasing.optional or (
        "vs" in title.optional and {*phrasing.needed} == {*title.needed}
    )
    if strict and compares and "vs" not in query.keys:
        yield "it is a comparison"
    if (
        strict
        and any(word.is_focus and word.term.key in _NEGATIONS for word in query.words)
        and not (indexed.head | indexed.body) & {*_NEGATIONS, "without"}
    ):
        yield "it does not have the negation"
    if strict and (lost := _unsaid(phrasing, query)):
        yield f"the ask does not say *{lost}*"
    mentioned = sum(
        _share(w, indexed) <= _IN_BODY and w.term.key not in index.lexicon.making for w in others
    )
    if strict and mentioned >= len(phrasing.needed):
        yield "it only mentions the task"


def _unsaid(phrasing: Phrasing, query: Query) -> str:
    """A word of a short phrasing that a question may lack, and a task not: "*convert* a column"."""
    verbs = phrasing.optional & {"convert", "check"} if len(phrasing.needed) < 3 else frozenset()
    ends = {key for _, *pair in query.relations for key in pair} & {*phrasing.needed}
    is_said = {
        "convert": len(ends) > 1 or "from" in query.keys,
        "check": bool(query.keys & {"if", "whether"}),
    }
    if (
        len(phrasing.needed) < 3
        and "not" in phrasing.optional
        and not query.keys & {*_NEGATIONS, "without"}
    ):
        return "not"
    return next((v for v in verbs if v not in {*query.keys, *query.nearly} and not is_said[v]), "")


def _goes_elsewhere(
    indexed: Indexed, phrasing: Phrasing, query: Query, index: Index, *, strict: bool
) -> bool:
    """Whether "X to Y" or "X of Y" in the ask is not the card's own direction."""

    def agree(one: str, other: str) -> bool:
        return one == other or other in index.lexicon.alike.get(one, ())

    def has(within: Collection[tuple[str, str, str]], sort: str, a: str, b: str) -> bool:
        return any(s == sort and agree(a, x) and agree(b, y) for s, x, y in within)

    every = {relation for each in indexed.phrasings for relation in each.relations}
    asked = [(sort, a, b) for sort, a, b in query.relations if not agree(a, b)]
    for sort, a, b in asked:
        is_reversed = has(phrasing.relations, sort, b, a) or has(every, sort, b, a)
        if is_reversed and not has(every, sort, a, b):
            return True
    if not strict:
        return False
    is_nested = any(sort == "of" and a == b for sort, a, b in query.relations - every)
    title = indexed.phrasings[0]
    if is_nested or "convert" not in {*title.needed, *title.optional}:
        return is_nested
    # Both ends of a conversion may be in an ask that converts nothing: "a string array".
    is_same_way = any(has(every, *relation) for relation in asked)
    names_both = any(sort == "to" for sort, _, _ in phrasing.relations)
    converts = any(sort == "to" for sort, _, _ in query.relations) and "convert" in query.keys
    return not is_same_way and (names_both or converts)


def _leaning(indexed: Indexed, phrasing: Phrasing, query: Query) -> float:
    """Small preferences, which settle the choice among cards that fit about equally."""
    matched = len(phrasing.optional & query.keys)
    leaning = 0.5 * matched - 0.45 * (len(phrasing.optional) - matched)
    leaning += 0.15 * len({w.term.key for w in query.words if w.term.role == "weak"} & indexed.head)
    leaning += 0.3 * (phrasing is indexed.phrasings[0]) - 1.5 * (phrasing.sort == "side")
    leaning += 0.8 * (indexed.area.id in query.areas)
    leaning -= 1.0 * bool(
        query.langs and not indexed.area.langs and indexed.area.id not in query.areas
    )
    leaning += 0.6 * bool(query.langs.intersection(indexed.area.langs[:1]))
    leaning += 0.3 * bool(phrasing.relations & query.relations)
    leaning += 0.1 * min(len(query.in_code & indexed.head), 5)
    if "vs" in query.keys:
        leaning += 1.0 if "vs" in indexed.head else -1.0
    return leaning
