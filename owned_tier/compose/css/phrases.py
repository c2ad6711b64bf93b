"""The phrases of an ask that mean something, each with the CSS of its slots."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from owned_tier.compose.css.meaning import Meaningless
from owned_tier.compose.css.naming import Meanings
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import CUES, Effect, Language, Piece
from owned_tier.english import Match, Reading
from owned_tier.english.words import spelling
from owned_tier.knowledge import reference
from owned_tier.sandbox import Sandbox

_ANY_NAME = "any-name-at-all"


@dataclass(frozen=True, eq=False)
class Phrase:
    role: str
    """One of schema.ROLES or CUES; `effect`; or `piece`, for a part of a scattered phrase."""
    values: dict[str, str]
    effect: Effect | None = None
    scattered: frozenset[int] = frozenset()
    """For a phrase in pieces, the tokens of the first (the match) and of those with slots."""
    cues: frozenset[int] = frozenset()
    """The tokens of its other pieces. A target or another effect may read them too."""


Found = Mapping[str, list[Match[Phrase]]]
"""Matches by role; those of a piece, by its text."""


def find_phrases(reading: Reading, language: Language, scene: Scene) -> Found:
    meanings, seen = Meanings(reading, scene), set()
    found: dict[str, list[Match[Phrase]]] = defaultdict(list)
    for match in sorted(language.book.meaningful(reading, meanings), key=lambda m: -m.weight):
        effect = match.key if isinstance(match.key, Effect) else None
        role = "effect" if effect else "piece" if isinstance(match.key, Piece) else str(match.key)
        with suppress(Meaningless):
            values = meanings.of_slots(match.slots)
            if role in ("condition", "structure"):
                values |= meanings.of_slots(match.slots["it"].slots)
            key = match.key, match.mask, tuple(values.items())
            is_whole = not (_splits_word(reading, match) or _cuts_noun(reading, match, scene))
            if key in seen or not is_whole or (effect and _drops_value(reading, match)):
                continue
            seen.add(key)
            weight = 0 if role in CUES else _weight(match, role, reading, language)
            phrase = Phrase(role, values, effect)
            found[match.phrase if role == "piece" else role].append(
                Match(phrase, match.phrase, match.start, match.end, match.mask, weight, match.slots)
            )
    return found


def _weight(match: Match[Any], role: str, reading: Reading, language: Language) -> float:
    effect = match.key if isinstance(match.key, Effect) else None
    weight = match.weight + 0.03 * bool(effect and effect.operation)
    weight -= 0.04 * (role in ("aside", "lead", "again"))
    weight -= 1.01 * sum(reading.tokens[index].text == "," for index in match.used)
    weight -= 0.3 * bool(effect and effect.id in language.tables["last_resort"])
    weight += 0.01 * ("parent" in match.slots)
    if subject := match.slots.get("subject"):
        weight -= 0.001 * (subject.end - subject.start)
    return weight


def _splits_word(reading: Reading, match: Match[Any]) -> bool:
    """Whether the match takes a number away from its unit."""
    tokens = reading.tokens
    return any(
        0 < edge < len(tokens) and tokens[edge].glued and tokens[edge - 1].text[-1].isdigit()
        for edge in (match.start, match.end)
        if edge < len(tokens) and tokens[edge].start == tokens[edge - 1].end
    )


def _cuts_noun(reading: Reading, match: Match[Any], scene: Scene) -> bool:
    """In "but the first cell is bold", "but the first" is no exception."""
    words = [token.text for token in reading.tokens[max(match.end - 3, match.start) : match.end]]
    after = reading.tokens[match.end : match.end + 1]
    is_exception = "but" in words and words[-1] in ("first", "last")
    return is_exception and any(t.stem in scene.tables["things"] | {"cell"} for t in after)


def _drops_value(reading: Reading, match: Match[Any]) -> bool:
    """Whether a slot was filled twice, as by the two widths of "1px border 8px"."""
    kept = {i for capture in match.slots.values() for i in range(capture.start, capture.end)}
    lost = (reading.tokens[index] for index in match.used - kept)
    return any(
        (
            "colour" in t.types
            or t.text in spelling()["colours"]
            or (t.types == {"number"} and t.value != 1)
        )
        and t.text not in match.phrase
        and t.text != "transparent"
        for t in lost
    )


def grammatical(matches: Sequence[Match[Phrase]], sandbox: Sandbox) -> Iterator[Match[Phrase]]:
    """Without those whose value their property's grammar rejects, or takes for a made-up name.

    Where only a length will do, a bare number is in pixels.
    """
    named = [m for m in matches if {"property", "value"} <= m.key.values.keys()]
    yield from (match for match in matches if match not in named)
    pairs = {
        (name, value)
        for match in named
        for name in match.key.values["property"].split(", ")
        for value in (match.key.values["value"], _in_pixels(match.key.values["value"]), _ANY_NAME)
    }
    listed = sorted(pairs)
    accepted = dict(zip(listed, sandbox.css_accepts(listed) if listed else (), strict=True))
    for match in named:
        names, typed = match.key.values["property"].split(", "), match.key.values["value"]
        for value in dict.fromkeys([typed, _in_pixels(typed)]):
            words = [word for word in value.split() if word.replace("-", "").isalpha()]
            is_guess = value != typed and match.slots["value"].start < match.slots["property"].start
            if not is_guess and all(
                accepted[name, value]
                and (not accepted[name, _ANY_NAME] or all(_is_keyword(w, name) for w in words))
                for name in names
            ):
                # An idiom knows more than a property's bare name, so it wins a tie.
                phrase = replace(match.key, values=match.key.values | {"value": value})
                yield replace(match, key=phrase, weight=match.weight - 0.02)
                break


def _in_pixels(value: str) -> str:
    return f"{value}px" if value.isdigit() else value


def _is_keyword(word: str, name: str) -> bool:
    if word in ("inherit", "initial", "unset", "none"):
        return True
    if name.startswith(("transition", "will-change")) and word in reference.names("css_property"):
        return True
    return any(entry.owner.startswith(name) for entry in reference.named("css_value", word))
