"""Accounting: every token of an ask ends up consumed, excused or left over."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from owned_tier.english.reading import Reading
from owned_tier.english.words import parts_of_speech


@dataclass(frozen=True)
class Account:
    consumed: frozenset[int] = frozenset()
    excused: frozenset[int] = frozenset()
    left: frozenset[int] = frozenset()
    leftovers: tuple[str, ...] = ()
    """What was not read, in the asker's words. A candidate with any is never the answer."""


def account_for(
    reading: Reading,
    consumed: Iterable[int],
    vocabulary: Collection[str] = (),
    *,
    excused: Iterable[int] = (),
    nouns: bool = True,
) -> Account:
    """Sorts the tokens that a candidate did not consume into excused and left over.

    Excused: punctuation, filler, the request and its language, background and waivers, and what
    the solver passes as `excused`. With `nouns`, so are nouns for things ("of the *customers*"),
    unless the solver's `vocabulary` of stems gives them a meaning or they narrow a consumed word
    ("*business* days"). Everything else is left over.
    """
    used = frozenset(consumed)
    idle = {*excused, *reading.cued("filler"), *reading.cued("request"), *reading.cued("language")}
    plain = reading.cued("plain_noun")
    left = set()
    for index, token in enumerate(reading.tokens):
        clause = reading.clause_of[index]
        if index in used or index in idle or clause is None or token.is_mark:
            continue
        if clause.role in ("background", "waiver"):
            continue
        is_thing = token.is_word and parts_of_speech(token.text).startswith("t")
        is_noun = index in plain or (is_thing and token.stem not in vocabulary)
        narrows = index + 1 in used and index + 1 not in plain and index + 1 not in idle
        is_noun = is_noun and not reading.is_demand(index)
        if not (nouns and is_noun) or (narrows and reading.tokens[index + 1].is_word):
            left.add(index)
    left |= _demands(reading, used, vocabulary)
    rest = frozenset(range(len(reading.tokens))) - used - left
    return Account(used, rest, frozenset(left), _runs(reading, left))


def _demands(reading: Reading, used: frozenset[int], vocabulary: Collection[str]) -> set[int]:
    """What no solver may excuse: a further order, a library, or an unread restriction."""
    found: set[int] = set()
    for clause in reading.clauses:
        if clause.role in ("background", "waiver") or clause.is_story:
            continue
        is_unread = used.isdisjoint(clause.indices)
        if is_unread and clause.start in reading.cued("restriction"):
            found.update(clause.indices)
        for index in clause.indices:
            token = reading.tokens[index]
            is_known = index in used or token.stem in vocabulary or index in reading.cued("filler")
            is_known = is_known or index in reading.cued("request") or not token.is_word
            # Every solver knows the common verbs of change, and judges them for itself.
            is_known = is_known or index in reading.cued("change")
            if not is_known and reading.is_demand(index) and (is_unread or token.misspelt):
                found.add(index)
    return found


def _runs(reading: Reading, indices: set[int]) -> tuple[str, ...]:
    runs = []
    for _, run in groupby(enumerate(sorted(indices)), lambda pair: pair[1] - pair[0]):
        positions = [index for _, index in run]
        runs.append(reading.typed(positions[0], positions[-1] + 1))
    return tuple(dict.fromkeys(runs))
