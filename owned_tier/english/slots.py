"""The built-in types of slot. Each reads a value that starts at a token."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from owned_tier.english.literals import CONSTANTS
from owned_tier.english.tokens import Token
from owned_tier.english.words import spelling

Reader = Callable[[Sequence[Token], int, str], Iterator[tuple[int, Any]]]
_LONGEST_TEXT = 12


def chunk_end(tokens: Sequence[Token], start: int) -> int:
    """Where the run of glued tokens that begins at `start` ends."""
    end = start + 1
    while end < len(tokens) and tokens[end].glued:
        end += 1
    return end


def _typed(kind: str) -> Reader:
    def read(tokens: Sequence[Token], at: int, _text: str) -> Iterator[tuple[int, Any]]:
        if kind in tokens[at].types:
            yield at + 1, tokens[at].value

    return read


def _with_unit(table: str, combine: Callable[[Any, Any], Any]) -> Reader:
    def read(tokens: Sequence[Token], at: int, _text: str) -> Iterator[tuple[int, Any]]:
        if "number" in tokens[at].types and at + 1 < len(tokens):
            units, unit = spelling()[table], tokens[at + 1].text.lower()
            if found := units.get(unit) or units.get(unit.removesuffix("s")):
                yield at + 2, combine(tokens[at].value, found)

    return read


def _scaled(number: float, factor: float) -> float:
    scaled = round(number * factor, 6)
    return int(scaled) if abs(scaled) < 1e18 and scaled == int(scaled) else scaled


def _any(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    token = tokens[at]
    if not token.is_mark and not token.glued:
        end = chunk_end(tokens, at)
        unwrapped = end == at + 1 and isinstance(token.value, str)
        yield end, token.value if unwrapped else text[token.start : tokens[end - 1].end]


def _word(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    token = tokens[at]
    lone = chunk_end(tokens, at) == at + 1
    if token.is_word and not (lone and token.text in spelling()["grammatical"]):
        yield from _any(tokens, at, text)


def _name(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    token = tokens[at]
    if "name" in token.types or ("quoted" in token.types and token.value.isidentifier()):
        yield at + 1, token.value
    elif token.is_word and not token.glued:
        if chunk_end(tokens, at) > at + 1 and tokens[at + 1].text == "/":
            return
        yield from _word(tokens, at, text)


def _path(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    for end, value in _any(tokens, at, text):
        quoted = "quoted" in tokens[at].types and ("/" in value or "." in value.strip("."))
        if quoted or "path" in tokens[at].types or any(t.text == "/" for t in tokens[at + 1 : end]):
            yield end, value


def _colour(tokens: Sequence[Token], at: int, _text: str) -> Iterator[tuple[int, Any]]:
    names = spelling()["colours"]
    if "colour" in tokens[at].types:
        yield at + 1, tokens[at].value
    for end in range(at + 1, min(at + 3, len(tokens)) + 1):
        if (name := "".join(token.text.lower() for token in tokens[at:end])) in names:
            yield end, name


def _value(tokens: Sequence[Token], at: int, _text: str) -> Iterator[tuple[int, Any]]:
    token = tokens[at]
    if token.types & {"number", "quoted", "data"}:
        yield at + 1, token.value
    elif token.text.lower() in CONSTANTS:
        yield at + 1, CONSTANTS[token.text.lower()]


def _text(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    if "quoted" in tokens[at].types:
        yield at + 1, tokens[at].value
    elif not tokens[at].glued:
        for end in range(at + 1, min(at + _LONGEST_TEXT, len(tokens)) + 1):
            if tokens[end - 1].is_mark or "quoted" in tokens[end - 1].types:
                return
            if end == len(tokens) or not tokens[end].glued:
                yield end, text[tokens[at].start : tokens[end - 1].end]


def _capitalised(tokens: Sequence[Token], at: int, text: str) -> Iterator[tuple[int, Any]]:
    if "quoted" in tokens[at].types or text[tokens[at].start].isupper():
        yield from _text(tokens, at, text)


LITERALS = "number ordinal quoted code call data shape element flag selector url email date clock"
READERS: dict[str, Reader] = {
    **{kind: _typed(kind) for kind in LITERALS.split()},
    "identifier": _typed("name"),
    "length": _with_unit("lengths", lambda number, unit: f"{number}{unit}"),
    "duration": _with_unit("durations", _scaled),
    "bytes": _with_unit("sizes", _scaled),
    "any": _any,
    "word": _word,
    "name": _name,
    "path": _path,
    "colour": _colour,
    "value": _value,
    "text": _text,
    "label": _capitalised,
}
# These take any word, so reading a word with one says little about what the ask means.
OPEN_TYPES = frozenset(["any", "word", "name", "text", "label"])
# The keys that a slot of each type can start at. A type that is not here can start anywhere.
STARTS = {
    **{kind: frozenset([f"<{kind}>"]) for kind in (*LITERALS.split(), "colour", "label")},
    **dict.fromkeys(["length", "duration", "bytes"], frozenset(["<number>"])),
    "identifier": frozenset(["<name>"]),
    "value": frozenset(["<number>", "<quoted>", "<data>", "<constant>"]),
}


@functools.cache
def _colour_starts() -> frozenset[str]:
    return frozenset(name[:end] for name in spelling()["colours"] for end in range(3, 21))


def type_keys(token: Token, text: str) -> tuple[str, ...]:
    """What phrases are looked up by at this token, besides its stem."""
    kinds = sorted(token.types - {"word", "mark", "symbol"})
    typed = token.text.lower()
    if typed in _colour_starts():
        kinds.append("colour")
    if typed in CONSTANTS:
        kinds.append("constant")
    if "quoted" in token.types or text[token.start].isupper():
        kinds.append("label")
    return tuple(f"<{kind}>" for kind in kinds)
