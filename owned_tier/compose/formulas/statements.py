"""Reads an ask as statements, by the templates of `rules/formulas/words/`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.english import Capture, Grammar, Match, Phrasebook, Reading
from owned_tier.knowledge import Knowledge

TOPIC = "rules/formulas"
ITEMS = " ¦ "
"""Separates the members of a list."""
_QUOTING = re.compile(r"(?:VAR|FLAG|TEXT|LABEL|VALUE)\((?:\$[a-z], )?$")


@dataclass(frozen=True)
class Statement:
    verb: str
    parts: tuple[str, ...]


def read_books(knowledge: Knowledge) -> dict[str, Phrasebook[str]]:
    grammar = Grammar(knowledge, f"{TOPIC}/words")
    return {sort: Phrasebook(grammar, [(f"{{s:{sort}.statement}}", "")]) for sort in "fc"}


def statements_in(
    reading: Reading, end: int, book: Phrasebook[str]
) -> Iterator[tuple[Match[str], Statement]]:
    for match in book.find(reading, 0, end):
        verb, _, rest = _filled(match.slots["s"]).partition(" ")
        yield match, Statement(verb, tuple(part.strip() for part in rest.split(";;")))


def _filled(capture: Capture) -> str:
    template = str(capture.value)

    def slot(found: re.Match[str]) -> str:
        inner = capture.slots.get(found[1])
        if inner is None:
            return ""
        if _QUOTING.search(template, 0, found.start()):  # The asker's text stays a literal.
            return repr(_filled(inner) if inner.slots else inner.value)
        if isinstance(inner.value, tuple):
            return ITEMS.join(map(_filled, inner.value))
        is_plain = isinstance(inner.value, str | int | float)
        return _filled(inner) if is_plain else inner.text

    return re.sub(r"\$([a-z])", slot, template).strip() if capture.slots else template
