"""Words that no step read, but that the finished markup bears out: "as a list", "still sent"."""

import re
from collections.abc import Iterator

from owned_tier.compose.html.steps import Steps
from owned_tier.english import stem
from owned_tier.syntax.html import Document, parse_html
from owned_tier.syntax.html_paths import Paths

_NEW = ("a", "an", "another", "second", "extra")


def borne_out(steps: Steps, used: frozenset[int], code: str, before: str = "") -> frozenset[int]:
    """With `before`, a word counts as an echo only if the change brought it in."""
    paths = Paths(parse_html(code))
    held: dict[str, bool] = {}
    found: set[int] = set()
    for claim, span in steps.claims:
        if not used.issuperset(span):
            if claim.id not in held:
                held[claim.id] = paths.holds(claim.holds)
            found.update(span if held[claim.id] else ())
    names = _names(paths.document) - _names(parse_html(before))
    words = set() if before else _words(paths.document)
    return frozenset(found.union(_echoes(steps, used, names, words)))


def _names(document: Document) -> set[str]:
    tags = {stem(element.tag) for element in document.elements}
    return tags | {
        stem(word)
        for element in document.elements
        for attribute in element.attributes
        for word in attribute.name.split("-")
    }


def _words(document: Document) -> set[str]:
    values = (a.value or "" for element in document.elements for a in element.attributes)
    text = " ".join([*(element.text for element in document.elements), *values]).lower()
    return set(map(stem, re.findall(r"[^\W\d_]+", text)))


def _echoes(steps: Steps, used: frozenset[int], names: set[str], words: set[str]) -> Iterator[int]:
    """An echo is never a trait, a further part, or the subject of something that was read."""
    tokens = steps.reading.tokens
    for at, token in enumerate(tokens):
        if at in used or at in steps.settable or not token.is_word:
            continue
        is_new = any(t.text in _NEW or "number" in t.types for t in tokens[max(at - 2, 0) : at])
        is_asked = any(tokens[other].stem == token.stem for other in used)
        clause = steps.reading.clause_of[at]
        is_subject = clause and not used.isdisjoint(range(at, clause.end))
        introduces = any(t.text == ":" for t in tokens[at + 1 : at + 2])
        if introduces or (is_new and is_asked):
            continue
        is_known = steps.wording.is_capital(at) or any(
            t.text in ("the", "its", "their") for t in tokens[max(at - 2, 0) : at]
        )
        if token.stem in names or (token.stem in words and is_known and not is_subject):
            yield at
