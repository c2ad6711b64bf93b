"""Phrases whose words are all in an ask, though in another order or as synonyms."""

from collections.abc import Iterator, Sequence

from owned_tier.compose.catalog.types import shape
from owned_tier.compose.functions.illustrations import Specimen
from owned_tier.compose.functions.lexicon import concept, stems, synonyms
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import Sense, Vocabulary, name_concepts
from owned_tier.english import Grammar, Match, Phrasebook
from owned_tier.english.patterns import CHOICE, CLASS, EXACT, GAP, OPTION, SLOT, Node

_DEEPEST = 4
Found = tuple[int, ...] | None
"""The tokens that a part of a phrase takes, in the phrase's order."""


class LooseMatcher:
    """Matches among one set of tokens, such as a clause."""

    def __init__(self, grammar: Grammar, concepts: Sequence[str], indices: Sequence[int]) -> None:
        self._grammar, self._concepts = grammar, concepts
        self._at: dict[str, list[int]] = {}
        for index in indices:
            self._at.setdefault(concepts[index], []).append(index)
        self._present = {s for own in self._at for s in synonyms().get(own, (own,))}
        self._present |= stems("unneeded")

    def matches(self, book: Phrasebook[Sense]) -> Iterator[Match[Sense]]:
        for phrase, sense, node in book.possible(self._present):
            found = self._take(node, (), 0) or ()
            telling = [i for i in found if self._concepts[i] not in stems("untelling")]
            # "Celsius to Fahrenheit" is not "Fahrenheit to Celsius".
            is_directed = any(word in phrase for word in (" to ", "into", " from ", " by "))
            words = [i for i in found if self._concepts[i] not in stems("towards") | {"from"}]
            telling = [i for i in telling if i in words]
            if len(words) > 1 and telling and not (is_directed and list(found) != sorted(found)):
                mask = sum(1 << index for index in found)
                yield Match(sense, phrase, min(found), max(found) + 1, mask, len(found), {})

    def _take(self, node: Node, taken: tuple[int, ...], depth: int) -> Found:
        kind = node[0]
        if kind <= EXACT:
            if node[1] in stems("unneeded"):
                return taken
            free = [i for i in self._at.get(concept(node[1]), ()) if i not in taken]
            later = [i for i in free if taken and i > taken[-1]]
            return (*taken, (later or free)[0]) if free else None
        if kind == GAP:
            return taken
        if kind == SLOT:
            # A slot that names a parameter may stay a parameter.
            return taken if node[2] in ("arg", "field_arg") else None
        if kind == OPTION:
            return self._take(node[1], taken, depth) or taken
        if kind in (CLASS, CHOICE):
            options = node[1] if kind == CHOICE else [n for _, n in self._grammar.members[node[1]]]
            if depth > _DEEPEST:
                return None
            ways = [self._take(option, taken, depth + (kind == CLASS)) for option in options]
            return max((way for way in ways if way is not None), key=len, default=None)
        found: Found = taken
        for part in node[1]:
            if found is None:
                break
            found = self._take(part, found, depth)
        return found


def name_matches(request: Request, vocabulary: Vocabulary) -> Iterator[Match[Sense]]:
    """The entries that have the very name of the asker's function."""
    asked, start, end = name_concepts(request.name), request.name_start, len(request.reading.tokens)
    for name, entry in vocabulary.named.get(asked[-1], ()) if asked and start < end else ():
        if name == asked:
            mask = (1 << end) - (1 << start)
            yield Match(Sense("task", entry), request.name, start, end, mask, end - start, {})


def scattered_names(
    vocabulary: Vocabulary, concepts: Sequence[str], indices: Sequence[int]
) -> Iterator[Match[Sense]]:
    """The entries with a name of several words, all of which are among these tokens."""
    at = {concepts[index]: index for index in reversed(indices)}
    # In `celsius_to_kelvin`, "to" is the one before Kelvin.
    towards = [index for index in indices if concepts[index] in stems("towards")]
    for own in at:
        for name, entry in vocabulary.named.get(own, ()):
            needed = [word for word in name if word not in stems("unneeded") | {"to"}]
            is_telling = len(set(needed)) > 1 and not stems("untelling").issuperset(needed)
            if not is_telling or not at.keys() >= set(needed):
                continue
            found = [at[word] for word in needed]
            goal = at.get(name[name.index("to") + 1], -1) if "to" in name[:-1] else None
            if goal is None or any(
                0 < goal - index < 5 and (name[0] == "to" or found[0] < index) for index in towards
            ):
                mask = sum(1 << index for index in set(found))
                yield Match(
                    Sense("task", entry), "", min(found), max(found) + 1, mask, len(found), {}
                )


def shape_matches(
    vocabulary: Vocabulary, specimens: Sequence[Specimen], concepts: Sequence[str]
) -> Iterator[Match[Sense]]:
    """The entries whose results look like a value that the ask shows, such as `"6:30 PM"`."""
    for shown in specimens:
        for entry in vocabulary.shaped.get(shape(shown.typed.strip("\"'`")), ()):
            if vocabulary.shared_words(entry, set(concepts) - stems("untelling")):
                # It reads no token, so the value must still be borne out by the code.
                yield Match(Sense("task", entry), "", shown.start, shown.start + 1, 0, 1, {})
