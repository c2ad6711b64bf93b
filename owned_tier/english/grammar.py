"""Word classes: named sets of phrases, which may hold slots and other classes."""

import functools
from collections.abc import Iterator
from typing import Any

from owned_tier.english.patterns import (
    CHOICE,
    CLASS,
    EXACT,
    GAP,
    OPTION,
    SEQUENCE,
    SLOT,
    WORD,
    BadPhrase,
    Node,
    parse_phrase,
)
from owned_tier.english.slots import READERS, STARTS
from owned_tier.english.words import spelling, stem
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.knowledge.entries import read_yaml

SHARED_WORDS = "rules/english/words"
Member = tuple[Any, Node]
"""A phrase of a class, with the value that a slot gets from it."""
Indexed = tuple[Any, Node, tuple[frozenset[str], ...]]
"""A member, with the sets of stems that it needs besides its first."""


class Grammar:
    """The shared word classes, extended by those in the given topics.

    A file maps each class to a list of phrases, or to a mapping from a value to its phrases.
    """

    def __init__(self, knowledge: Knowledge, *topics: str) -> None:
        self.members: dict[str, list[Member]] = {}
        self.words: dict[str, set[str]] = {}
        self._firsts: dict[str, frozenset[str] | None] = {}
        self._anchors: dict[str, frozenset[str] | None] = {}
        self._grammatical = frozenset(map(stem, spelling()["grammatical"]))
        places: dict[str, Place] = {}
        for file in (file for topic in (SHARED_WORDS, *topics) for file in knowledge.files(topic)):
            classes, lines = read_yaml(file, knowledge.problems)
            if not isinstance(classes, dict):
                continue
            if len(lines) > len(classes):
                knowledge.problems.append(Problem(Place(str(file), 1), "a class is named twice"))
            for (name, body), line in zip(classes.items(), lines, strict=False):
                places[name] = Place(str(file), line)
                knowledge.problems += [Problem(places[name], m) for m in self._add(name, body)]
        for name, members in self.members.items():
            for member in list(members):
                if unknown := self.unknown_in(member[1]):
                    members.remove(member)
                    knowledge.problems.append(Problem(places[name], f"<{name}>: {unknown}"))
        self.by_first = {name: self._indexed(name) for name in self.members}

    def extend(self, name: str, phrases: dict[str, str]) -> None:
        """Adds values and their phrases to a class, for words that come from reference data."""
        for fault in self._add(name, phrases):
            raise BadPhrase(fault)
        self._firsts, self._anchors = {}, {}
        self.by_first = {name: self._indexed(name) for name in self.members}

    def _add(self, name: str, body: Any) -> Iterator[str]:
        members, words = self.members.setdefault(name, []), self.words.setdefault(name, set())
        for value, phrases in body.items() if isinstance(body, dict) else [(None, body)]:
            for phrase in phrases if isinstance(phrases, list) else [phrases]:
                try:
                    if isinstance(phrase, list | dict):
                        raise BadPhrase("a phrase that starts with a bracket needs quotes")
                    text = "null" if phrase is None else str(phrase)
                    members.append((value, parse_phrase(text, words)))
                except BadPhrase as error:
                    yield f"<{name}>: {phrase}: {error}"

    def unknown_in(self, node: Node) -> str | None:
        for name, is_slot in references(node):
            if name not in self.members and not (is_slot and name in READERS):
                return f"there is no {'slot type or ' * is_slot}class `{name}`"
        return None

    def reachable(self, names: set[str]) -> set[str]:
        """These classes, and all that they use."""
        found: set[str] = set()
        pending = list(names)
        while pending:
            if (name := pending.pop()) in self.members and name not in found:
                found.add(name)
                pending += [used for _, node in self.members[name] for used, _ in references(node)]
        return found

    def first(self, node: Node) -> frozenset[str] | None:
        """The stems that a match can start with, or None if it can start with anything."""
        kind = node[0]
        if kind in (WORD, EXACT):
            return _shared(frozenset([node[1]]))
        if kind == GAP:
            return None
        if kind in (CLASS, SLOT):
            return self._of_class(node, self._firsts, self.first)
        if kind == OPTION:
            return self.first(node[1])
        parts = node[1]
        if kind == SEQUENCE:
            parts = parts[: next((i + 1 for i, p in enumerate(parts) if not _optional(p)), None)]
        return _union([self.first(part) for part in parts])

    def needs(self, node: Node) -> list[frozenset[str]]:
        """Sets of stems, each of which has a member in any match; the most telling set first."""
        kind = node[0]
        if kind == SEQUENCE:
            sets = [stems for part in node[1] for stems in self.needs(part)]
            return sorted(sets, key=lambda s: (not s.isdisjoint(self._grammatical), len(s)))
        if kind in (WORD, EXACT):
            found: frozenset[str] | None = frozenset([node[1]])
        elif kind in (CLASS, SLOT):
            found = self._of_class(node, self._anchors, self._anchor)
        else:
            found = _union([self._anchor(part) for part in node[1]]) if kind == CHOICE else None
        return [_shared(found)] if found else []

    def _anchor(self, node: Node) -> frozenset[str] | None:
        return next(iter(self.needs(node)), None)

    def _of_class(
        self, node: Node, known: dict[str, frozenset[str] | None], of: Any
    ) -> frozenset[str] | None:
        name = node[1] if node[0] == CLASS else node[2]
        if node[0] == SLOT and name in READERS:
            return STARTS.get(name)
        if name not in known:
            known[name] = None  # A class that uses itself is not narrowed.
            known[name] = _union([of(member) for _, member in self.members[name]])
        return known[name]

    def _indexed(self, name: str) -> dict[str | None, list[Indexed]]:
        index: dict[str | None, list[Indexed]] = {}
        for value, node in self.members[name]:
            first = self.first(node)
            member = value, node, tuple(stems for stems in self.needs(node) if stems != first)[:3]
            for key in [None] if first is None else first:
                index.setdefault(key, []).append(member)
        return index


def references(node: Node) -> Iterator[tuple[str, bool]]:
    """Each class or type that the node names, and whether a slot names it."""
    kind = node[0]
    if kind in (CLASS, SLOT):
        yield node[1] if kind == CLASS else node[2], kind == SLOT
    elif kind == OPTION:
        yield from references(node[1])
    elif kind in (CHOICE, SEQUENCE):
        for part in node[1]:
            yield from references(part)


def _optional(node: Node) -> bool:
    return node[0] in (OPTION, GAP)


def _union(sets: list[frozenset[str] | None]) -> frozenset[str] | None:
    known = [stems for stems in sets if stems is not None]
    return _shared(frozenset[str]().union(*known)) if len(known) == len(sets) else None


@functools.lru_cache(maxsize=8192)
def _shared(stems: frozenset[str]) -> frozenset[str]:
    """One object for equal sets, which keeps a pickled book small and quick to load."""
    return stems
