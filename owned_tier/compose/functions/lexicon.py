"""The composer's word lists, and the concept that each word of an ask stands for."""

import functools
from collections.abc import Sequence
from typing import Any

from owned_tier.english import Token, stem
from owned_tier.english.words import parts_of_speech
from owned_tier.knowledge import PACKAGED, Knowledge

_FILE = "rules/functions/lexicon.yaml"
NOT, KEEP = "not", "keep"


def _read_lexicon(knowledge: Knowledge) -> dict[str, Any]:
    return knowledge.table(_FILE)


@functools.cache
def words(name: str) -> frozenset[str]:
    """A list's words as they are written."""
    return frozenset(PACKAGED.cached(_read_lexicon, _FILE)["word_lists"][name].split())


@functools.cache
def stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, words(name)))


@functools.cache
def synonyms() -> dict[str, tuple[str, ...]]:
    """For each stem that has synonyms, all of them. The first is their concept."""
    lines = PACKAGED.cached(_read_lexicon, _FILE)["synonyms"]
    groups = [tuple(map(stem, line.split())) for line in lines]
    return {word: group for group in groups for word in group}


def concept(word_stem: str) -> str:
    return synonyms().get(word_stem, (word_stem,))[0]


def concepts_of(tokens: Sequence[Token], token_stems: Sequence[str]) -> list[str]:
    """One for each token. A literal's is its value, so `two`, `2` and `"2"` are alike."""
    found = [
        concept(own) if token.value is None else str(token.value).lower()
        for token, own in zip(tokens, token_stems, strict=True)
    ]
    for index, token in enumerate(tokens):
        ahead = [later.text for later in tokens[index + 1 : index + 4]]
        before = tokens[index - 1].stem if index else ""
        if token.stem in stems("take_particle") and words("particles") & set(ahead):
            found[index] = NOT
        elif (
            token.stem == "keep"
            and ahead[:1]
            and ahead[0].endswith("ing")
            and "v" in parts_of_speech(ahead[0])
        ):
            found[index] = "go"  # "Keeps asking" keeps nothing.
        elif (
            found[index] == "uppercas"
            and NOT in found[max(0, index - 4) : index]
            and "ignor" in token_stems
        ):
            found[index] = "case"
        elif token.text == "left" and before in ("be", "get"):
            found[index] = KEEP
        elif token.stem in stems("changing") and NOT in found[max(0, index - 2) : index]:
            at = index - 1 if found[index - 1] == NOT else index - 2
            found[at] = found[index] = KEEP
    return found
