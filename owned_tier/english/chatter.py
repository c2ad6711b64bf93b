"""Small talk at either end of an ask, which no solver should have to account for."""

import functools
import re

from owned_tier.english.words import spelling, stem
from owned_tier.knowledge import PACKAGED, Knowledge

_LEADING = re.compile(
    r"\s*(?P<words>[A-Za-z][A-Za-z\d ,'’-]{0,120})(?:[.!?]+\s+|\n|:(?= [A-Za-z]))"
)
_TRAILING = re.compile(
    r"(?:(?<=[.!?])\s+\(?|\n\(?| \((?=[^()]*\)\W*\Z))"
    r"(?P<words>[A-Za-z][A-Za-z ,'’-]{0,120})[.!?) ]*\Z"
)
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+")
_LAST_STRETCH = 130


def _read(knowledge: Knowledge) -> dict[str, frozenset[str]]:
    table = knowledge.table("rules/english/chatter.yaml")
    return {name: frozenset(map(stem, words.split())) for name, words in table.items()}


@functools.cache
def _lists() -> dict[str, frozenset[str]]:
    return PACKAGED.cached(_read)


def without_chatter(text: str) -> str:
    while (found := _LEADING.match(text)) and _is_talk(found["words"]):
        if not (rest := text[found.end() :].lstrip()):
            break
        text = rest
    while found := _TRAILING.search(text, max(len(text) - _LAST_STRETCH, 0)):
        rest = text[: found.start()]
        if not _is_talk(found["words"]) or not rest.strip() or _opens_text(rest):
            break
        text = rest
    return text


def _stems(text: str) -> list[str]:
    contractions, stems = spelling()["contractions"], list[str]()
    for word in _WORD.findall(text.lower().replace("’", "'")):
        plain = contractions.get(word) or word.replace("n't", " not").replace("'", " '")
        stems += map(stem, plain.split())
    return stems


def _is_talk(sentence: str) -> bool:
    stems, lists = _stems(sentence), _lists()
    # "Week 3 of my course" has a number that says nothing; "give me 3, please" has not.
    others = [
        own
        for before, own in zip(["", *stems], stems, strict=False)
        if own not in lists["talk"] and not (own.isdigit() and before in ("week", "day", "year"))
    ]
    return not lists["talk"].isdisjoint(stems) and lists["neutral"].issuperset(others)


def _opens_text(before: str) -> bool:
    is_in_quotes = before.count('"') % 2 == 1 or before.rstrip().endswith(":")
    last = re.split(r'["\n]', before)[-1]
    return is_in_quotes or not _lists()["quoting"].isdisjoint(_stems(last))
