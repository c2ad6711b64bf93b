"""Matches compiled phrases against tokens, keeping every way in which they fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.english.grammar import Indexed
from owned_tier.english.patterns import CHOICE, CLASS, EXACT, GAP, OPTION, SLOT, WORD, Node
from owned_tier.english.slots import OPEN_TYPES, READERS, type_keys
from owned_tier.english.tokens import Token

_LONGEST_GAP, _MOST_SKIPPED = 8, 4
_MOST_WAYS = 200
_LIST_JOINTS = frozenset([",", "and", "or", "/", "\n"])
_SENTENCE_ENDS = frozenset(".?!\n")
_OPEN_WEIGHT = 0.3


# Not frozen, since thousands are made for an ask and a frozen one costs three times as much.
@dataclass(slots=True, eq=False)
class Capture:
    """What a slot read: tokens `start` up to `end`."""

    value: Any
    """The literal's value; the class's value, else its text; for a list, a tuple of Captures."""
    text: str
    start: int
    end: int
    slots: Mapping[str, "Capture"]
    """For a class, the slots of its own phrase."""

    def get(self, name: str, default: Any = None) -> Any:
        return self.slots[name].value if name in self.slots else default


# Where a match ends, a bit for each token that it read, its weight, and its slots.
Way = tuple[int, int, float, tuple[tuple[str, Capture], ...]]


def keys_of(tokens: Sequence[Token], stems: Sequence[str], text: str) -> list[tuple[str, ...]]:
    """For each token, what a phrase that starts there is indexed by: its stem, then its types."""
    return [(own, *type_keys(token, text)) for token, own in zip(tokens, stems, strict=True)]


class Matcher:
    def __init__(
        self,
        classes: Mapping[str, Mapping[str | None, list[Indexed]]],
        tokens: Sequence[Token],
        keys: Sequence[tuple[str, ...]],
        text: str,
        skippable: frozenset[str],
    ) -> None:
        stems, self._keys = [own[0] for own in keys], keys
        self._classes, self._tokens, self._stems, self._text = classes, tokens, stems, text
        self._count = len(stems)
        self._present = {key for own in keys for key in own}
        # Articles and the like may stand between any two parts of a phrase.
        resumes: list[tuple[int, ...]] = [(at,) for at in range(len(stems) + 1)]
        self._resumes = resumes
        for at in reversed(range(len(stems))):
            if stems[at] in skippable:
                resumes[at] = (at, *resumes[at + 1][:_MOST_SKIPPED])
        self._open: dict[str, list[Indexed]] = {}
        self._known: dict[tuple[str, bool, int], list[tuple[Way, Capture]]] = {}

    def ways(self, node: Node, at: int) -> list[Way]:
        if at >= self._count:
            return []
        kind = node[0]
        if kind <= EXACT:
            fits = self._stems[at] == node[1]
            fits = fits and (kind == WORD or self._tokens[at].text.lower() == node[2])
            return [(at + 1, 1 << at, 1, ())] if fits else []
        if kind == CLASS:
            found = self._captures(node[1], at, is_slot=False)
            return [way for way, _ in found] if found else []
        if kind == SLOT:
            found = self._list(node[2], at) if node[3] else self._captures(node[2], at)
            name = node[1]
            return [(w[0], w[1], w[2], ((name, capture),)) for w, capture in found] if found else []
        if kind == CHOICE:
            if node[2] and self._stems[at] not in node[2]:
                return []
            return [way for option in node[1] for way in self.ways(option, at)]
        return self._sequence(node[1], at)

    def _sequence(self, parts: Sequence[Node], at: int) -> list[Way]:
        ways: list[Way] = [(at, 0, 0, ())]
        stems, count, resumes = self._stems, self._count, self._resumes
        for part in parts:
            kind = part[0]
            if kind == GAP:
                longer = ways + [(to, *way[1:]) for way in ways for to in self._gap(way[0])]
                ways = list(dict.fromkeys(longer))[:_MOST_WAYS]
                continue
            longer, inner = (ways[:], part[1]) if kind == OPTION else ([], part)
            # Most parts are words, or choices among words, that are not there: spare them the call.
            word = inner[1] if inner[0] == WORD else None
            firsts = inner[2] if inner[0] == CHOICE else None
            for end, read, weight, slots in ways:
                for start in resumes[end] if read else (end,):
                    if start >= count or (firsts and stems[start] not in firsts):
                        continue
                    if word is None:
                        for way in self.ways(inner, start):
                            longer.append((way[0], read | way[1], weight + way[2], slots + way[3]))
                    elif stems[start] == word:
                        longer.append((start + 1, read | 1 << start, weight + 1, slots))
            if not longer:
                return longer
            ways = list(dict.fromkeys(longer))[:_MOST_WAYS] if len(longer) > 1 else longer
        return [way for way in ways if way[1]]

    def _gap(self, at: int) -> range:
        end, last = at, min(len(self._stems), at + _LONGEST_GAP)
        while end < last and self._stems[end] not in _SENTENCE_ENDS:
            end += 1
        return range(at + 1, end + 1)

    def _captures(self, name: str, at: int, *, is_slot: bool = True) -> list[tuple[Way, Capture]]:
        key = name, is_slot and name in READERS, at
        if (known := self._known.get(key)) is not None or at >= self._count:
            return known or []
        self._known[key] = []  # Ends left recursion.
        found: list[tuple[Way, Capture]] = []
        if key[1]:
            for end, value in READERS[name](self._tokens, at, self._text):
                is_open = name in OPEN_TYPES and self._tokens[at].is_word
                weight = (end - at) * (_OPEN_WEIGHT if is_open else 1)
                way: Way = (end, (1 << end) - (1 << at), weight, ())
                found.append((way, Capture(value, self._typed(at, end), at, end, {})))
        else:
            for value, member, _ in self._members(name, at):
                for way in self.ways(member, at):
                    text = self._typed(at, way[0])
                    meaning = text if value is None else value
                    found.append((way, Capture(meaning, text, at, way[0], dict(way[3]))))
        self._known[key] = found
        return found

    def _members(self, name: str, at: int) -> list[Indexed]:
        """Those of a class that can start here, and whose words the ask has."""
        index, lacks = self._classes[name], self._present.isdisjoint
        if (members := self._open.get(name)) is None:
            members = [m for m in index.get(None, ()) if not any(map(lacks, m[2]))]
            self._open[name] = members
        for key in reversed(self._keys[at]):
            if opening := index.get(key):
                able = [m for m in opening if not any(map(lacks, m[2]))]
                members = list({id(m): m for m in able + members}.values()) if members else able
        return members

    def _list(self, name: str, at: int) -> list[tuple[Way, Capture]]:
        growing: list[tuple[Way, tuple[Capture, ...]]]
        growing = [(way, (item,)) for way, item in self._captures(name, at)]
        for (end, read, weight, _), items in growing:
            after = end
            while after < min(len(self._stems), end + 2) and self._stems[after] in _LIST_JOINTS:
                after += 1
            if after == end or len(growing) > _MOST_WAYS * 5:
                continue
            joints = (1 << after) - (1 << end)
            for start in self._resumes[after]:
                for way, item in self._captures(name, start):
                    longer: Way = (way[0], read | joints | way[1], weight + way[2] + 0.1, ())
                    growing.append((longer, (*items, item)))
        growing.sort(key=lambda pair: -pair[0][2])
        return [
            (way, Capture(items, self._typed(at, way[0]), at, way[0], {}))
            for way, items in growing[: _MOST_WAYS // 4]
        ]

    def _typed(self, start: int, end: int) -> str:
        return self._text[self._tokens[start].start : self._tokens[end - 1].end]
