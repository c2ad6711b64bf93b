"""The accounting rule for cards: the ask holds a phrasing, and the card holds the ask."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from owned_tier.explain.cards.index import Index, Indexed, Phrasing
from owned_tier.explain.cards.query import Query, Word

# What a term of the ask earns, as a share of its weight, by where the card has it.
_ALIKE, _IN_HEAD, _IN_BODY = 0.8, 0.85, 0.45
_SCENE = 0.3
"""How much a term of the story counts, beside one of the question."""
_ENOUGH, _ENOUGH_FOR_CODE = 0.66, 0.78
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
    elif len(wanted) > 1:
        wanted -= {word.term.key for word in query.words if word.term.role == "weak"} - {
            word.term.key for word in query.loaded
        }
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


def _place(fit: Fit, order: list[str]) -> int:
    return order.index(fit.indexed.area.id) if fit.indexed.area.id in order else -1


def is_in_scope(indexed: Indexed, query: Query, index: Index) -> bool:
    area = indexed.area
    if query.langs and area.langs and query.langs.isdisjoint(area.langs):
        return False
    if area.needs_name and area.id not in query.areas:
        shared = (query.keys | query.in_code) & indexed.head
        return any((u := index.usage(key)).area == area.id and u.titles for key in shared)
    return True


def _fit(
    indexed: Indexed, phrasing: Phrasing, query: Query, index: Index, *, strict: bool
) -> Fit | None:
    held, missing = _hold(phrasing, query, index)
    if not held or len(missing) > 1:
        return None
    earned = total = extra = 0.0
    unread, faults, in_head = [], [], 0
    for word in query.loaded:
        share = held.get(word.term.key) or _share(word, indexed)
        if word.term.key in query.area_words and word.term.key not in held:
            if not share and _names_another_area(word, indexed, query, index):
                unread.append(word)
                faults.append(f"it is not about {word.term.typed}")
            if share or not word.term.is_compared:
                continue
        in_head += share > _IN_BODY
        if word.is_focus or word.term.key in held:
            earned, total = earned + share * word.weight, total + word.weight
            unread += [] if share else [word]
        else:
            extra += _SCENE * word.weight * (share or -0.3 * word.is_technical)
        if word.term.is_compared and share < _IN_HEAD:
            faults.append(f"it does not compare {word.term.typed}")
    coverage = earned / total if total else 1.0
    if missing and (in_head < 3 or unread or coverage < 0.85 or (strict and in_head < 4)):
        faults.append(f"it is about {missing[0]}, which the ask is not")
    if coverage < (_ENOUGH_FOR_CODE if strict else _ENOUGH):
        faults.append("too little of the ask is on the card")
    faults += _unread_faults(unread, in_head, strict=strict)
    faults += _sense_faults(indexed, phrasing, held, query, index, strict=strict)
    score = earned - 0.7 * (total - earned) + extra + _leaning(indexed, phrasing, query)
    score += 1.0 * (not total) - sum(0.8 * index.usage(key).weight for key in missing)
    return Fit(indexed, phrasing, score, coverage, tuple(unread), tuple(faults))


def _hold(phrasing: Phrasing, query: Query, index: Index) -> tuple[dict[str, float], list[str]]:
    """The share that each of the ask's terms earns in the phrasing, and the terms it lacks."""
    held: dict[str, float] = {}
    missing = []
    lexicon = index.lexicon
    for key in phrasing.needed:
        exact = [word for word in query.words if key in word.same]
        if key in lexicon.idle or key in lexicon.weak:
            # `this`, `with` or `get` in passing is not the keyword, unless there is nothing else.
            has_subject = any(w.term.key not in query.area_words for w in query.loaded)
            if has_subject and len(phrasing.needed) == 1:
                exact = [word for word in exact if word.term.role == "loaded"]
        if exact:
            held |= {word.term.key: 1.0 for word in exact}
            continue
        free = (w for w in query.words if w.same.isdisjoint([*phrasing.needed, *held]))
        near = next((word for word in free if key in word.alike), None)
        if near and len(phrasing.needed) > 1 and "vs" not in phrasing.optional:
            held[near.term.key] = _ALIKE
        elif key not in query.in_code:
            missing.append(key)
    return (held if 1.0 in held.values() or len(held) > 1 else {}), missing


def _share(word: Word, indexed: Indexed) -> float:
    if not word.same.isdisjoint(indexed.head):
        return _IN_HEAD
    if not word.alike.isdisjoint(indexed.head):
        return _IN_HEAD * _ALIKE
    if not word.same.isdisjoint(indexed.body):
        return _IN_BODY
    return _IN_BODY * _ALIKE * (not word.alike.isdisjoint(indexed.body))


def _names_another_area(word: Word, indexed: Indexed, query: Query, index: Index) -> bool:
    """A question about React or git is not answered by a card on plain JavaScript or the shell."""
    others = (index.areas[name] for name in query.areas if name != indexed.area.id)
    return any(
        area.binds and word.term.typed.lower() in area.names and word.is_focus for area in others
    )


def _unread_faults(unread: list[Word], in_head: int, *, strict: bool) -> Iterator[str]:
    """The more of the ask that a card is plainly about, the more stray words it may leave."""
    allowed = 0 if strict else max(in_head - 2, 0)
    binding = [word for word in unread if strict or word.is_technical]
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
    alike = index.lexicon.alike

    def agree(one: str, other: str) -> bool:
        return one == other or other in alike.get(one, ())

    def has(sort: str, a: str, b: str) -> bool:
        return any(s == sort and agree(a, x) and agree(b, y) for s, x, y in phrasing.relations)

    asked = [(sort, a, b) for sort, a, b in query.relations if not agree(a, b)]
    if any(has(sort, b, a) and not has(sort, a, b) for sort, a, b in asked):
        yield "it goes the other way"
    focus = [word for word in query.loaded if word.is_focus]
    for word in focus:
        opposed = index.lexicon.opposites.get(word.term.key, frozenset()) & {*phrasing.needed}
        if opposed - query.keys and word.term.key not in indexed.head:
            yield f"it is about the opposite of {word.term.typed}"
    if not any(word.term.key in held for word in focus) and any(
        word.term.key not in query.area_words and _share(word, indexed) < _IN_HEAD for word in focus
    ):
        yield "it is about the background, not the question"
    others = [w for w in focus if w.term.key not in held and w.term.key not in query.area_words]
    if phrasing.sort == "side" and (others or strict or "vs" in query.keys):
        yield "it is a comparison"
    if strict and "vs" in phrasing.optional and "vs" not in query.keys:
        yield "it is a comparison"
    if strict and query.keys & _NEGATIONS and not indexed.head & {*_NEGATIONS, "without"}:
        yield "it does not have the negation"
    if strict and len(phrasing.needed) == 1 and any(_share(w, indexed) <= _IN_BODY for w in others):
        yield "it only mentions the task"


def _leaning(indexed: Indexed, phrasing: Phrasing, query: Query) -> float:
    """Small preferences, which settle the choice among cards that fit about equally."""
    matched = len(phrasing.optional & query.keys)
    leaning = 0.5 * matched - 0.45 * (len(phrasing.optional) - matched)
    leaning += 0.15 * len({w.term.key for w in query.words if w.term.role == "weak"} & indexed.head)
    leaning += 0.3 * (phrasing is indexed.phrasings[0]) - 1.5 * (phrasing.sort == "side")
    leaning += 0.8 * (indexed.area.id in query.areas)
    leaning += 0.6 * bool(query.langs.intersection(indexed.area.langs[:1]))
    leaning += 0.3 * bool(phrasing.relations & query.relations)
    leaning += 0.1 * min(len(query.in_code & indexed.head), 5)
    if "vs" in query.keys:
        leaning += 1.0 if "vs" in indexed.head else -1.0
    return leaning
