"""Phrases in pieces, which may stand apart and in any order: `preview & {f:file} & ?image`.

`&` joins pieces of one sentence, and `&&` pieces from anywhere in the ask. `?` marks a piece that
is read if it is there, and `~` one that must be there and is left for others to read. The first
piece says where the whole stands.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from owned_tier.english import Match, Reading

K = TypeVar("K")
_FURTHEST = 14
_APART_COST, _TOKEN_COST, _MARK_COST = 0.2, 0.05, 0.25
_ENDS = frozenset(".?!\n")


@dataclass(frozen=True)
class Piece:
    phrase: str
    anywhere: bool
    optional: bool
    shared: bool


@dataclass(frozen=True)
class Cue(Generic[K]):
    key: K
    pieces: tuple[Piece, ...]


def pieces_of(cue: str) -> tuple[Piece, ...]:
    parts = ["&", *re.split(r" (&&?) ", cue)]
    return tuple(
        Piece(phrase.lstrip("?~"), joint == "&&", phrase[0] == "?", phrase[0] == "~")
        for joint, phrase in zip(parts[::2], parts[1::2], strict=True)
    )


def gathered(
    cues: Mapping[str, Sequence[Cue[K]]],
    pieces: Iterable[Match[K]],
    reading: Reading,
    is_sound: Callable[[Match[K]], bool],
) -> Iterator[Match[K]]:
    """`cues` are by their first piece. Each match of that takes the best match of every other."""
    found: dict[str, list[Match[K]]] = {}
    for match in pieces:
        found.setdefault(match.phrase, []).append(match)
    for phrase, firsts in found.items():
        for cue in cues.get(phrase, ()):
            if all(piece.optional or piece.phrase in found for piece in cue.pieces):
                for first in filter(is_sound, firsts):
                    if whole := _completed(cue, first, found, reading, is_sound):
                        yield whole


def _completed(
    cue: Cue[K],
    first: Match[K],
    found: Mapping[str, Sequence[Match[K]]],
    reading: Reading,
    is_sound: Callable[[Match[K]], bool],
) -> Match[K] | None:
    mask, weight, slots = first.mask, first.weight - _APART_COST, dict(first.slots)
    for piece in cue.pieces[1:]:
        rated = [
            (match.weight - cost, match)
            for match in found.get(piece.phrase, ())
            if not match.mask & mask
            and (cost := _distance(first, match, reading, piece.anywhere)) is not None
            and is_sound(match)
        ]
        if rated and not piece.shared:
            gain, best = max(rated, key=lambda pair: pair[0])
            mask, weight = mask | best.mask, weight + max(gain, _TOKEN_COST)
            slots |= best.slots
        elif not rated and not piece.optional:
            return None
    return Match(cue.key, "&", first.start, first.end, mask, weight, slots)


def _distance(one: Match[K], other: Match[K], reading: Reading, anywhere: bool) -> float | None:
    between = reading.tokens[min(one.end, other.end) : max(one.start, other.start)]
    if not anywhere and (len(between) > _FURTHEST or any(t.text in _ENDS for t in between)):
        return None
    return len(between) * _TOKEN_COST + _MARK_COST * sum(token.is_mark for token in between)
