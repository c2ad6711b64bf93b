"""The phrases of an ask that mean something, each with the CSS of its slots."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from owned_tier.compose.css.meaning import Meaningless, Meanings
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import CUES, Effect, Language, Piece
from owned_tier.english import Match, Reading, used_by
from owned_tier.english.words import spelling
from owned_tier.knowledge import reference
from owned_tier.sandbox import Sandbox

_ANY_NAME = "any-name-at-all"


@dataclass(frozen=True, eq=False)
class Phrase:
    role: str
    """One of schema.ROLES, or `effect`."""
    values: dict[str, str]
    effect: Effect | None = None
    scattered: frozenset[int] = frozenset()
    """For a phrase in pieces, the tokens of the first (the match) and of those with slots."""
    cues: frozenset[int] = frozenset()
    """The tokens of its other pieces. A target or another effect may read them too."""


def find_phrases(
    reading: Reading, language: Language, scene: Scene, sandbox: Sandbox
) -> list[Match[Phrase]]:
    found = list(_meaningful(reading, language, scene))
    by_name = [m for m in found if {"property", "value"} <= m.key.values.keys()]
    refused = set(_refused(by_name, sandbox))
    # An idiom knows more than a property's bare name, so it wins a tie.
    return [
        replace(match, weight=match.weight - 0.02) if match in by_name else match
        for match in found
        if match not in refused
    ]


def _meaningful(reading: Reading, language: Language, scene: Scene) -> Iterator[Match[Phrase]]:
    meanings, seen = Meanings(reading, scene), set()
    pieces: dict[tuple[Effect, str], list[tuple[Piece, Match[Any]]]] = {}
    for match in language.book.find(reading):
        if isinstance(match.key, Piece):
            pieces.setdefault((match.key.effect, match.key.phrase), []).append((match.key, match))
            continue
        if match.key in CUES:
            cue = Phrase(str(match.key), {})
            yield Match(cue, match.phrase, match.start, match.end, match.mask, 0, {})
            continue
        effect = match.key if isinstance(match.key, Effect) else None
        try:
            values = meanings.of_slots(match.slots)
            if match.key in ("condition", "structure"):
                values |= meanings.of_slots(match.slots["it"].slots)
        except Meaningless:
            continue
        key = match.key, match.mask, tuple(values.items())
        if key in seen or _splits_word(reading, match) or (effect and _drops_value(reading, match)):
            continue
        seen.add(key)
        phrase = Phrase("effect" if effect else str(match.key), values, effect)
        weight = match.weight + 0.03 * bool(effect and effect.operation)
        weight -= 0.04 * (match.key in ("aside", "lead", "again"))
        weight -= 1.01 * sum(reading.tokens[index].text == "," for index in match.used)
        weight -= 0.3 * bool(effect and effect.id in language.tables["last_resort"])
        if subject := match.slots.get("subject"):
            weight -= 0.001 * (subject.end - subject.start)
        yield Match(phrase, match.phrase, match.start, match.end, match.mask, weight, match.slots)
    for found in pieces.values():
        yield from _assembled(found, reading, meanings)


def _assembled(
    found: Sequence[tuple[Piece, Match[Any]]], reading: Reading, meanings: Meanings
) -> Iterator[Match[Phrase]]:
    """A scattered phrase, made of the heaviest free match of each piece in turn."""
    effect, signs = found[0][0].effect, found[0][0].signs
    if {n for n, sign in enumerate(signs) if sign in ("", "+")} - {
        piece.place for piece, _ in found
    }:
        return
    chosen: list[Match[Any]] = []
    cues: list[Match[Any]] = []
    values: dict[str, str] = {}
    for place, sign in enumerate(signs):
        options = [m for piece, m in found if piece.place == place]
        for match in sorted(options, key=lambda m: (-m.weight, m.start)):
            is_taken = any(match.mask & other.mask for other in chosen)
            is_cue = bool(place) and not match.slots and sign in ("", "?")
            if (is_taken and not is_cue) or _splits_word(reading, match):
                continue
            if sign == "!":
                return
            with suppress(Meaningless):
                values = meanings.of_slots(match.slots) | values
                (cues if is_cue else chosen).append(match)
                break
        else:
            if sign in ("", "+"):
                return
    first, slots = chosen[0], {k: v for m in reversed(chosen) for k, v in m.slots.items()}
    phrase = Phrase("effect", values, effect, used_by(chosen), used_by(cues))
    weight = len(used_by([*chosen, *cues]))
    yield Match(phrase, first.phrase, first.start, first.end, first.mask, weight, slots)


def _splits_word(reading: Reading, match: Match[Any]) -> bool:
    """Whether the match takes a number away from its unit."""
    tokens = reading.tokens
    return any(
        0 < edge < len(tokens) and tokens[edge].glued and tokens[edge - 1].text[-1].isdigit()
        for edge in (match.start, match.end)
        if edge < len(tokens) and tokens[edge].start == tokens[edge - 1].end
    )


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


def _refused(matches: Sequence[Match[Phrase]], sandbox: Sandbox) -> Iterator[Match[Phrase]]:
    """Those whose value the property's grammar rejects, or accepts only as a made-up name."""
    pairs = [(match.key.values["property"], match.key.values["value"]) for match in matches]
    if not pairs:
        return
    verdicts = sandbox.css_accepts([*pairs, *((name, _ANY_NAME) for name, _ in pairs)])
    for index, (match, (name, value)) in enumerate(zip(matches, pairs, strict=True)):
        words = [word for word in value.split() if word.replace("-", "").isalpha()]
        is_open = verdicts[len(pairs) + index]
        if not verdicts[index] or (is_open and not all(_is_keyword(w, name) for w in words)):
            yield match


def _is_keyword(word: str, name: str) -> bool:
    if word in ("inherit", "initial", "unset", "none"):
        return True
    if name.startswith(("transition", "will-change")) and word in reference.names("css_property"):
        return True
    return any(entry.owner.startswith(name) for entry in reference.named("css_value", word))
