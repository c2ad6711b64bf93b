"""Finds the CSS phrases in an ask.

A capture that names nothing is dropped before anything is built on it.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from owned_tier.compose.css.meaning import Meaningless
from owned_tier.compose.css.naming import Meanings
from owned_tier.english import Capture, Grammar, Match, Phrasebook, Reading
from owned_tier.english.grammar import Indexed
from owned_tier.english.matching import Matcher, Way, keys_of
from owned_tier.english.patterns import CLASS, Node
from owned_tier.english.phrasebook import skippable
from owned_tier.english.slots import READERS

K = TypeVar("K")
_GUARDED = ("shown", "dashed", "foreign")
"""Classes of open words, which only some words of an ask can start."""
_DASHED = re.compile(r"[`\[]?(data|aria|type|target|lang|role|name|dir|rel|title|alt|href)\b")


class TypedGrammar(Grammar):
    def _of_class(
        self, node: Node, known: dict[str, frozenset[str] | None], of: Any
    ) -> frozenset[str] | None:
        name = node[1] if node[0] == CLASS else node[2]
        if name in _GUARDED:
            return frozenset([f"<{name}>"])
        return super()._of_class(node, known, of)


class TypedBook(Phrasebook[K], Generic[K]):
    def meaningful(self, reading: Reading, meanings: Meanings) -> Iterator[Match[K]]:
        shared = keys_of(reading.tokens, self.stems(reading.tokens), reading.text)
        keys = [(*own, *_guards(reading, at, meanings)) for at, own in enumerate(shared)]
        return self._matches(keys, 0, lambda: _Matcher(self._classes, reading, keys, meanings))


def _guards(reading: Reading, at: int, meanings: Meanings) -> Iterator[str]:
    token = reading.tokens[at]
    if not token.text.isascii():
        yield "<foreign>"
    if _DASHED.match(token.text):
        yield "<dashed>"
    if token.is_word and meanings.may_name(at):
        yield "<shown>"


class _Matcher(Matcher):
    def __init__(
        self,
        classes: Mapping[str, Mapping[str | None, list[Indexed]]],
        reading: Reading,
        keys: list[tuple[str, ...]],
        meanings: Meanings,
    ) -> None:
        super().__init__(classes, reading.tokens, keys, reading.text, skippable())
        self._meanings = meanings

    def _captures(self, name: str, at: int, *, is_slot: bool = True) -> list[tuple[Way, Capture]]:
        if is_slot and name in READERS:
            return super()._captures(name, at)
        key = name, False, at
        if (known := self._known.get(key)) is not None or at >= self._count:
            return known or []
        self._known[key] = []  # Ends left recursion.
        found: dict[Any, tuple[Way, Capture]] = {}
        for value, member, _ in self._members(name, at):
            for way in self.ways(member, at):
                text = self._typed(at, way[0])
                capture = Capture(text if value is None else value, text, at, way[0], dict(way[3]))
                try:
                    meaning = way[3] if value is None else self._meanings.of(capture)
                except Meaningless:
                    continue
                rival = found.get((way[1], meaning))
                if rival is None or rival[0][2] < way[2]:
                    found[way[1], meaning] = way, capture
        self._known[key] = list(found.values())
        return self._known[key]
