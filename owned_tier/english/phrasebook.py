"""An index of phrases, and the ranked ways in which their matches cover an ask."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from owned_tier.english.grammar import Grammar, references
from owned_tier.english.matching import Capture, Matcher, keys_of
from owned_tier.english.patterns import BadPhrase, Node, parse_phrase
from owned_tier.english.slots import STARTS
from owned_tier.english.tokens import Token
from owned_tier.english.words import Speller, spelling, stem

K = TypeVar("K")


class Tokenized(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def tokens(self) -> Sequence[Token]: ...


@dataclass(eq=False)
class Match(Generic[K]):
    key: K
    """What the phrase stands for: usually an entry."""
    phrase: str
    start: int
    end: int
    mask: int
    """A bit for each token read. Two matches overlap if `a.mask & b.mask`."""
    weight: float
    """1 for each token read by a word, class or typed slot; less for those of an open slot."""
    slots: Mapping[str, Capture]

    @functools.cached_property
    def used(self) -> frozenset[int]:
        return frozenset(i for i in range(self.start, self.end) if self.mask >> i & 1)

    def get(self, name: str, default: Any = None) -> Any:
        return self.slots[name].value if name in self.slots else default


@functools.cache
def skippable() -> frozenset[str]:
    return frozenset(map(stem, spelling()["skippable"]))


class Phrasebook(Generic[K]):
    """Phrases, each standing for a key. Build one inside `Knowledge.cached`."""

    def __init__(self, grammar: Grammar, phrases: Iterable[tuple[str, K]]) -> None:
        self.faults: list[tuple[K, str]] = []
        """The key of each phrase that does not compile, with the reason."""
        self._phrases: list[tuple[str, K, Node, Any, list[frozenset[str]]]] = []
        self._by_anchor: dict[str | None, list[int]] = {}
        words: set[str] = set()
        named: set[str] = set()
        for phrase, key in phrases:
            try:
                node = parse_phrase(phrase, words)
                if unknown := grammar.unknown_in(node):
                    raise BadPhrase(unknown)
            except BadPhrase as error:
                self.faults.append((key, f'phrase "{phrase}": {error}'))
                continue
            named.update(name for name, _ in references(node))
            needs = grammar.needs(node)
            for anchor in needs[0] if needs else [None]:
                self._by_anchor.setdefault(anchor, []).append(len(self._phrases))
            self._phrases.append((phrase, key, node, grammar.first(node), needs[1:]))
        classes = grammar.reachable(named)
        words.update(*(grammar.words[name] for name in classes))
        self._classes = {name: grammar.by_first[name] for name in classes}
        self._speller = Speller([*words, *spelling()["grammatical"]])
        self.vocabulary = frozenset(map(stem, words))
        """The stem of every word that a phrase can read. Accounting never excuses one lightly."""

    def stems(self, tokens: Sequence[Token]) -> list[str]:
        """The tokens' stems, with typos corrected against this book's words."""
        return [
            stem(self._speller.correct(token.text))
            if token.misspelt and token.stem not in self.vocabulary
            else token.stem
            for token in tokens
        ]

    def find(
        self,
        reading: Tokenized,
        start: int = 0,
        end: int | None = None,
        wanted: Callable[[K], bool] | None = None,
    ) -> list[Match[K]]:
        """Every match among tokens `start` up to `end`, overlapping ones too; heaviest first.

        Phrases whose key is not `wanted` are not tried.
        """
        tokens = reading.tokens[:end]
        keys = keys_of(tokens, self.stems(tokens), reading.text)
        matcher = functools.partial(Matcher, self._classes, tokens, keys, reading.text, skippable())
        matches = self._matches(keys, start, matcher, wanted)
        return sorted(matches, key=lambda match: -match.weight)

    def _matches(
        self,
        keys: Sequence[tuple[str, ...]],
        start: int,
        new_matcher: Callable[[], Matcher],
        wanted: Callable[[K], bool] | None = None,
    ) -> Iterator[Match[K]]:
        places: dict[str, list[int]] = {}
        for at in range(start, len(keys)):
            for own in keys[at]:
                places.setdefault(own, []).append(at)
        present, matcher = set(places), None
        numbers = {n for anchor in (None, *present) for n in self._by_anchor.get(anchor, ())}
        for number in sorted(numbers):
            phrase, key, node, first, needs = self._phrases[number]
            if any(map(present.isdisjoint, needs)) or (wanted and not wanted(key)):
                continue
            matcher = matcher or new_matcher()
            starts = present if first is None else present & first
            for at in sorted({at for own in starts for at in places[own]}):
                for stop, mask, weight, slots in dict.fromkeys(matcher.ways(node, at)):
                    yield Match(key, phrase, at, stop, mask, weight, dict(slots))

    def possible(self, present: set[str]) -> Iterator[tuple[str, K, Node]]:
        """The phrases that could be made of these stems, whatever their order."""
        present = present.union(*STARTS.values())
        numbers = {n for anchor in present for n in self._by_anchor.get(anchor, ())}
        for phrase, key, node, _, needs in (self._phrases[number] for number in sorted(numbers)):
            if not any(present.isdisjoint(stems_needed) for stems_needed in needs):
                yield phrase, key, node

    def clashes(self) -> Iterator[tuple[str, K, K]]:
        """Each phrase that two different keys claim, whatever its inflections."""
        claimed: dict[Node, list[K]] = {}
        for phrase, key, node, *_ in self._phrases:
            others = claimed.setdefault(node, [])
            if key not in others:
                yield from ((phrase, other, key) for other in others)
                others.append(key)


def covers(matches: Iterable[Match[K]], limit: int = 8) -> list[tuple[Match[K], ...]]:
    """The best sets of matches that share no token, each in reading order; best set first.

    More weight is better, then fewer matches: one long phrase beats two short ones.
    """
    starting: dict[int, list[Match[K]]] = {}
    for match in matches:
        starting.setdefault(match.start, []).append(match)
    # Partial covers compete only with those that have read as far as they have.
    beam: list[tuple[float, int, tuple[Match[K], ...]]] = [(0, 0, ())]
    for start in sorted(starting):
        grown = [
            (score + match.weight - 0.05, mask | match.mask, (*chosen, match))
            for score, mask, chosen in beam
            for match in starting[start]
            if not mask & match.mask
        ]
        rivals: dict[int, int] = {}
        ranked, beam = sorted(beam + grown, key=lambda state: -state[0]), []
        for state in ranked:
            ahead = state[1] >> start + 1
            rivals[ahead] = rivals.get(ahead, 0) + 1
            if rivals[ahead] <= limit and len(beam) < 40 * limit:
                beam.append(state)
    return [chosen for _, _, chosen in beam[:limit] if chosen]


def used_by(matches: Iterable[Match[Any]]) -> frozenset[int]:
    return frozenset[int]().union(*(match.used for match in matches))
