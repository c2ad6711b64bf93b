"""Puts together the phrases whose pieces may stand apart, and values that stand by themselves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from owned_tier.compose.css.discourse import Discourse
from owned_tier.compose.css.phrases import Found, Phrase
from owned_tier.compose.css.schema import Language, Scattered
from owned_tier.english import Match, Reading, stem, used_by


def possible(found: Found, language: Language) -> list[Scattered]:
    """The phrases that have all of the pieces that they need somewhere in the ask."""
    return [
        phrase
        for first in list(found)
        for phrase in language.scattered.get(first, ())
        if all(found.get(text) for sign, text in phrase.pieces if sign in ("", "+"))
    ]


def local(phrase: Scattered, found: Found, discourse: Discourse) -> Iterator[Match[Phrase]]:
    """One match for each first piece that has the others between the same two joints."""
    for first in found[phrase.pieces[0][1]]:
        chosen = [first]
        parts = {discourse.part_of[first.start], discourse.part_of[first.end - 1]}
        for sign, text in phrase.pieces[1:]:
            near = [
                match
                for match in found.get(text, ())
                if parts & {discourse.part_of[match.start], discourse.part_of[match.end - 1]}
                and not any(match.mask & other.mask for other in chosen)
            ]
            if (near and sign == "!") or (not near and sign in ("", "+")):
                break
            near.sort(key=lambda match: (-match.weight, abs(match.start - first.start)))
            chosen += near[:1]
        else:
            start, end = min(m.start for m in chosen), max(m.end for m in chosen)
            mask = sum(match.mask for match in chosen)
            gap = frozenset(range(start, end)) - used_by(chosen) - discourse.filler
            if any(
                m.used <= gap or (m.used & gap and m.mask & mask and len(m.used) < 4)
                for m in found["effect"]
                if "subject" not in m.slots
            ):
                continue
            weight = sum(m.weight for m in chosen) - 0.2 - 0.01 * len(gap)
            key = Phrase("effect", _values(chosen), phrase.effect)
            yield Match(key, first.phrase, start, end, mask, weight, _slots(chosen))


def idiom(
    phrase: Scattered, found: Found, reading: Reading, story: frozenset[int]
) -> Match[Phrase] | None:
    """The phrase, made of the heaviest free match of each piece in turn, anywhere in the ask."""
    chosen: list[Match[Phrase]] = []
    cues: list[Match[Phrase]] = []
    own = used_by(m for sign, text in phrase.pieces if sign != "!" for m in found.get(text, ()))
    stems = set(map(stem, phrase.effect.implies.split()))
    own |= {
        index for index, token in enumerate(reading.tokens) if token.stem in stems or token.is_mark
    }
    # The colour of "white text" is not free for a piece that would take any colour.
    spoken = used_by(m for m in found["effect"] if m.key.values and _has_word(m, own))
    placed = [m for m in found["effect"] if "side" in m.key.values and len(m.key.values) > 2]
    sides = used_by(placed)
    spoken |= sides
    for place, (sign, text) in enumerate(phrase.pieces):
        # A first piece such as "no" or "hide" is the one nearest to what it is said of.
        anchor = (chosen or found.get(phrase.pieces[1][1]) or found[text])[0].start
        options = sorted(
            found.get(text, ()),
            key=lambda m: (
                m.used <= story,
                -m.weight,
                m.start if m.slots else abs(m.start - anchor),
            ),
        )
        for match in options:
            is_cue = bool(place) and not match.slots and sign in ("", "?")
            is_taken = any(match.mask & other.mask for other in chosen)
            is_value = bool(match.slots) and not _has_word(match, frozenset())
            is_value &= "time" not in match.slots
            is_loose = (sign == "?" and is_value) or (sign != "!" and match.used <= sides)
            if (is_taken and not is_cue) or (is_loose and match.used & spoken):
                continue
            if sign == "!" and match.used <= story and not match.slots:
                continue
            if sign == "!":
                return None
            (cues if is_cue else chosen).append(match)
            break
        else:
            if sign in ("", "+"):
                return None
    first = chosen[0]
    # The "href" of "links whose href ends in .pdf" only picks elements out.
    if not first.slots and any(
        first.used < m.used and len(m.used) > 4 and "," not in m.key.values["it"]
        for m in found["targets"]
    ):
        return None
    key = Phrase("effect", _values(chosen), phrase.effect, used_by(chosen), used_by(cues))
    # Of an edit and an effect in the same words, the edit knows the sheet.
    weight = len(used_by([*chosen, *cues])) + 1.5 * bool(phrase.effect.operation)
    return Match(key, first.phrase, first.start, first.end, first.mask, weight, _slots(chosen))


def _has_word(match: Match[Phrase], ignored: frozenset[int]) -> bool:
    """Whether the match reads a word of its own, beside its values."""
    values = [c for name, c in match.slots.items() if name != "property"]
    inside = {i for capture in values for i in range(capture.start, capture.end)}
    return bool(match.used - inside - ignored) and not _id(match).endswith(".bare")


def _id(match: Match[Phrase]) -> str:
    return match.key.effect.id if match.key.effect else ""


def _values(pieces: Sequence[Match[Phrase]]) -> dict[str, str]:
    return {name: value for m in reversed(pieces) for name, value in m.key.values.items()}


def _slots(pieces: Sequence[Match[Phrase]]) -> dict[str, Any]:
    return {name: capture for m in reversed(pieces) for name, capture in m.slots.items()}


def with_loose_values(
    cover: Sequence[Match[Phrase]],
    values: Sequence[Match[Phrase]],
    discourse: Discourse,
    tables: Mapping[str, Any],
) -> list[Match[Phrase]]:
    """In "round the corners a bit, by 10px", the length fills the slot that the effect left."""
    whole = list(cover)
    for value in values:
        readers = [m for m in whole if value.used & (m.used | m.key.scattered)]
        if any(_id(m) not in tables["bare"] and m.key.role != "again" for m in readers):
            continue
        if any(not m.used <= value.used for m in readers):
            continue
        kind, text = value.key.values["it"].split(" ", 1)
        takers = [
            (abs(match.start - value.start), match, slot)
            for match in whole
            if match.key.effect and match not in readers
            for slot in match.key.effect.defaults
            if tables["open_slots"].get(slot) == kind
            and slot not in match.key.values
            and _reaches(match, value, values, whole, discourse)
        ]
        if takers:
            _, match, slot = min(takers, key=lambda taker: taker[0])
            key = replace(match.key, values=match.key.values | {slot: text})
            filled = replace(match, key=key)
            whole = [filled if m is match else m for m in whole if m not in readers]
            whole.append(replace(value, key=Phrase("aside", {})))
    return sorted(whole, key=lambda match: match.start)


def _reaches(
    effect: Match[Phrase],
    value: Match[Phrase],
    values: Sequence[Match[Phrase]],
    cover: Sequence[Match[Phrase]],
    discourse: Discourse,
) -> bool:
    """A time belongs to whatever moves. Other values belong to the effect beside them."""
    kind = value.key.values["it"].split()[0]
    if kind in ("time", "easing"):
        return True
    part, own = discourse.part_of[value.start], discourse.part_of[effect.end - 1]
    others = [m for m in cover if m.key.effect and m is not effect and not m.mask & value.mask]
    low, high = sorted([effect.start, value.start])
    # All of "2px solid red" describes a line, though its length and colour could stand alone.
    is_stroke = any(m.start in part and m.key.values["it"].startswith("style") for m in values)
    others = [m for m in others if not (is_stroke and m.start in part and _id(m).endswith(".bare"))]
    if any(low < match.start < high for match in others):
        return False
    is_free = not any(m.start in part for m in cover if m.key.role == "targets" or m in others)
    is_next = (kind != "hue" or is_stroke) and own.stop == part.start and is_free
    return part in (own, discourse.part_of[effect.start]) or is_next
