"""Misspelt keywords, and names that are one slip away from a declared table or column."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from owned_tier.compose.sql.facts import facts_of
from owned_tier.compose.sql.layout import masked
from owned_tier.compose.sql.schema import declared_tables
from owned_tier.english.words import parts_of_speech
from owned_tier.knowledge import Knowledge
from owned_tier.syntax.edits import TextEdit


def misspellings(code: str, whole: str, knowledge: Knowledge) -> Iterator[TextEdit]:
    keywords = facts_of(knowledge).words["keywords"]
    tables = declared_tables(whole).values()
    names = {name for table in tables for name in (table.name, *table.columns)}
    mask = masked(code)
    named = re.findall(r"\b(?:FROM|JOIN|UPDATE|INTO)\s+(\w+)", mask, re.I)
    if len(names) and any(all(OSA.distance(n, t.name) > 1 for t in tables) for n in named):
        names = set()
    known = {word.lower() for word in (*names, *re.findall(r"(?:\bAS|\))\s+(?=(\w+))", mask, re.I))}
    shouts = bool(re.search(r"\b(?:SELECT|FROM|WHERE|SET|INTO|TABLE)\b", mask))
    for found in re.finditer(r"\b[A-Za-z_]\w{3,}", mask):
        typed, word = found[0], found[0].lower()
        before, after = mask[: found.start()].rstrip(), mask[found.end() :]
        if word in keywords or word in names or (word in known and not typed.isupper()):
            continue
        near = [name for name in names if OSA.distance(word, name.lower()) == 1]
        if len(near) == 1 and not after.startswith("(") and word not in known:
            yield TextEdit(*found.span(), near[0])
            continue
        near = [
            keyword for keyword in keywords if OSA.distance(word, keyword) == 1 and len(keyword) > 3
        ]
        # A dropped letter is the commonest slip, so the longest keyword settles a tie.
        near = [keyword for keyword in near if len(keyword) == max(map(len, near))]
        is_slip = not parts_of_speech(word) or (
            word == "form" and not re.search(r"\bfrom\b", mask, re.I)
        )
        is_slip = is_slip or (
            typed.isupper()
            and word in ("were", "wher", "oder", "value")
            and not re.match(r"\s*[,=]", after)
        )
        is_name = before.endswith((".", ",")) or re.match(r"\s*[.,=<>]", after) or "_" in word
        if len(near) == 1 and is_slip and not is_name and typed.isupper() == shouts:
            yield TextEdit(*found.span(), near[0].upper() if shouts else near[0])
