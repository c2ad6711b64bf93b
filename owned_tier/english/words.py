"""Single words: inflections, spellings, parts of speech and typos."""

import bisect
import functools
import mmap
import re
from collections.abc import Iterable
from typing import Any

from owned_tier.knowledge import PACKAGED, Knowledge
from owned_tier.locations import BUILT

_VOWEL = re.compile("[aeiouy]")
_IDENTIFIER_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDINGS = (
    *[("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ed", ""), ("ed", "e")],
    *[("ing", ""), ("ing", "e"), ("er", ""), ("er", "e"), ("ier", "y"), ("est", "")],
    *[("est", "e"), ("iest", "y"), ("ly", "")],
)


def _read_spelling(knowledge: Knowledge) -> dict[str, Any]:
    tables = knowledge.table("rules/english/spelling.yaml")
    return {k: frozenset(v.split()) if isinstance(v, str) else v for k, v in tables.items()}


@functools.cache
def spelling() -> dict[str, Any]:
    return PACKAGED.cached(_read_spelling)


@functools.lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One form for all of a word's inflections and spellings. It need not be a word itself."""
    tables = spelling()
    word = str(tables["same"].get(word, word))
    if word in tables["uninflected"] or not word.isalpha():
        return word
    if len(word) > 4 and word.endswith(("ies", "ied")):
        word = word[:-3] + "y"
    elif len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return stem(word[:-1])
    elif (found := re.fullmatch("(.{2,}[^e])ed|(.{2,})ing", word)) and _VOWEL.search(
        root := found[1] or found[2]
    ):
        doubled = len(root) > 3 and root[-1] == root[-2] and root[-1] not in "lsfz"
        word = root[:-1] if doubled else root + "e" if _drops_e(root) else root
    word = re.sub(r"(?<=...)(?<!prec)(?<!otherw)(?<!clockw)is(e?)$", r"iz\1", word)
    word = re.sub("(?<=...)our$", "or", word)
    return word[:-1] if word.endswith("e") and len(word) > 4 else word


def _drops_e(root: str) -> bool:
    """Short words keep their final e, so that `note` is not `not`, nor `pane` `pan`."""
    return len(root) == 3 and bool(re.fullmatch("[^aeiou][aeiou][^aeiouwxy]", root))


def split_identifier(name: str) -> list[str]:
    """`parseHTMLTag` and `parse_html_tag` both give parse, html, tag."""
    return [word.lower() for word in _IDENTIFIER_WORD.findall(name)]


@functools.cache
def _dictionary() -> mmap.mmap:
    with (BUILT / "words.txt").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _look_up(word: str) -> str:
    text, key = _dictionary(), word.encode() + b" "

    def line_at(offset: int) -> bytes:
        return text[text.rfind(b"\n", 0, offset) + 1 : text.find(b"\n", offset)]

    line = line_at(bisect.bisect_left(range(len(text) - 1), key, key=line_at))
    return line[len(key) :].decode() if line.startswith(key) else ""


@functools.lru_cache(maxsize=8192)
def parts_of_speech(word: str) -> str:
    """One letter for each, commonest first; empty if this is not an English word.

    `t` a noun for a thing or person, `n` any other noun, `v` verb, `a` adjective, `r` adverb.
    """
    found = _look_up(word)
    for ending, restored in _ENDINGS:
        if word.endswith(ending) and len(root := word.removesuffix(ending) + restored) > 2:
            base = _look_up(root) or (_look_up(root[:-1]) if root[-1] == root[-2] else "")
            if ending in ("s", "es", "ies"):
                found = base + found
            elif ending in ("ed", "ied", "ing") and "v" in base:
                found += "v"
            elif "a" in base and ending not in ("ed", "ing"):
                found += "a"
    return "".join(dict.fromkeys(found))


def is_misspelt(word: str) -> bool:
    """Only what is not a word at all may be corrected, so no real word turns into another."""
    tables = spelling()
    if len(word) < 4 or not word.isalpha() or word in tables["known"] or word in tables["same"]:
        return False
    return not parts_of_speech(word) and word.removesuffix("s") not in tables["known"]


class Speller:
    """Corrects typos against one vocabulary."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(set(words)):
            if word.isalpha() and len(word) > 2:
                self._by_initial.setdefault(word[0], []).append(word)

    def correct(self, word: str) -> str:
        """The one nearest word with the same initial, or the word itself."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        choices = self._by_initial.get(word[0], [])
        for ending, restored in (("", ""), ("s", ""), ("ed", ""), ("ing", ""), ("ing", "e")):
            if not word.endswith(ending) or len(root := word.removesuffix(ending) + restored) < 4:
                continue
            limit = 2 if len(root) > 8 else 1
            near = process.extract(root, choices, scorer=OSA.distance, score_cutoff=limit, limit=4)
            best = [choice for choice, distance, _ in near if distance == near[0][1]]
            # A dropped letter is the commonest slip, so the longest word settles a tie.
            best = [choice for choice in best if len(choice) == max(map(len, best))]
            if len({stem(choice) for choice in best}) == 1:
                return best[0]
        return word
