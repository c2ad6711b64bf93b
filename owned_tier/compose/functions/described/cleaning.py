"""Edits of a text by kinds of character: "remove dots and dashes", "split on commas or spaces"."""

import string
from collections.abc import Iterator
from string import Template

from owned_tier.compose.functions.described.pieces import (
    SYMBOLS,
    Said,
    character_set,
    characters,
    python_pattern,
)
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, used_by, write_literal

_NAMED = {"underscore": "_", "dash": "-", "space": " ", "asterisk": "*", "dot": ".", "comma": ","}


def edits(said: Said) -> Iterator[Match[Sense]]:
    for match in said.of("edit")[:8]:
        # In a check, "no repeated digits" is a rule and not an edit.
        if said.of("validating") and said.request.reading.tokens[match.start].text in (
            "no",
            "never",
        ):
            continue
        own = match.slots["it"]
        insides, (name, _, sense) = characters(own.slots["chars"]), own.value.partition(" ")
        if name in ("split", "remove") and sense != "others":
            insides = [r"\s" if inside == " " else inside for inside in insides]
        pattern = character_set(insides, negated=sense == "others") + "+" * ("runs" in own.slots)
        by = own.slots.get("by")
        text = "" if by is None else _NAMED.get(by.value) or str(by.get("literal", by.text))
        parts = {
            "javascript": {
                "pattern": pattern,
                "by": write_literal(text.replace("$", "$$"), "javascript"),
            },
            "python": {
                "pattern": python_pattern(pattern),
                "by": write_literal(text.replace("\\", "\\\\"), "python"),
            },
        }
        parts["python"]["runs"] = python_pattern(pattern + "+")
        parts["python"]["starts"] = python_pattern(f"^{pattern}+")
        parts["python"]["ends"] = python_pattern(f"{pattern}+$")
        parts["python"]["both"] = python_pattern(f"^{pattern}+|{pattern}+$")
        entry = said.tables["described"][name]
        code = {lang: Template(entry[lang]).substitute(own) for lang, own in parts.items()}
        yield said.task(name, match.used, **code)


def codes(said: Said) -> Iterator[Match[Sense]]:
    """A random code from an alphabet that the ask lists, perhaps less some characters."""
    cues, alphabets = said.of("random_code"), said.of("alphabet")
    if not cues or not alphabets:
        return
    ranges = {"A-Z": string.ascii_uppercase, "a-z": string.ascii_lowercase, "0-9": string.digits}
    listed = "".join(characters(alphabets[0].slots["it"].slots["chars"]))
    alphabet = "".join(own for name, own in ranges.items() if name in listed)
    without = said.of("without_characters")[:1]
    dropped = "".join(
        str(i.get("literal", i.text)) for m in without for i in m.slots["it"].get("chars")
    )
    if SYMBOLS in listed or len(listed) != 3 * sum(name in listed for name in ranges):
        return
    kept = "".join(char for char in alphabet if char not in dropped)
    lengths = said.of("code_length")[:1]
    entry = said.tables["described"]["code"]
    yield said.task(
        "code",
        used_by([*cues, alphabets[0], *without, *lengths]),
        defaults={"length": lengths[0].slots["it"].get("count")} if lengths else {},
        **{
            lang: Template(entry[lang]).substitute(alphabet=kept)
            for lang in ("javascript", "python")
        },
    )
