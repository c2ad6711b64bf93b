"""Carries out several instructions in turn, remembering each step."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from owned_tier.english import Capture, Match
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code.applying import carry_out
from owned_tier.modify.code.instructions import Instructions
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.schema import Key, book_of
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.transforms.flags import behind_flag

_FLAG = "flag"


def _reading_of(slots: Mapping[str, Capture]) -> tuple[object, ...]:
    """Equal for slots that read the same tokens in the same way."""

    def parts(slot: Capture) -> tuple[object, ...]:
        items = slot.value if isinstance(slot.value, tuple) else ()
        if items and isinstance(items[0], Capture):
            return tuple(map(parts, items))
        return slot.start, slot.end, str(slot.value), _reading_of(slot.slots)

    return tuple((name, parts(slot)) for name, slot in slots.items())


class Plans:
    def __init__(self, instructions: Instructions, knowledge: Knowledge) -> None:
        self._instructions, self._knowledge = instructions, knowledge
        self._done: dict[object, str | Unfit] = {}

    def _step(self, source: Source, match: Match[Key]) -> str:
        key = source, match.key[1], _reading_of(match.slots)
        if key not in self._done:
            try:
                self._done[key] = carry_out(
                    source,
                    Order(
                        match.key[1],
                        book_of(self._knowledge),
                        match.slots,
                        self._knowledge,
                        self._instructions.reading.text,
                    ),
                ).text
            except Unfit as unfit:
                self._done[key] = unfit
        if isinstance(outcome := self._done[key], Unfit):
            raise outcome
        return outcome

    def result(self, matches: Sequence[Match[Key]]) -> str:
        """Later instructions may use the old names or the new, so both orders are tried."""
        staged = sorted(matches, key=lambda match: match.key[1].stage)
        other = list(matches if staged != list(matches) else matches[::-1])
        try:
            text = self._in_order(staged)
        except Unfit:
            if len(matches) == 1:
                raise
            return self._in_order(other)
        with suppress(Unfit):
            # A later step may have written over the first.
            if len(matches) > 1 and self._in_order(staged[1:]) == text:
                return self._in_order(other)
        return text

    def _in_order(self, matches: Sequence[Match[Key]]) -> str:
        text, said = None, set[tuple[object, ...]]()
        flag = next((m for m in matches if m.key[1].option == _FLAG), None)
        switched = [m.key[1].effect for m in matches if flag and m.start >= flag.end]
        if switched not in ([], ["behaviour"]):
            raise Unfit
        for match in matches:
            source = self._instructions.focused(matches, match)
            source = source if text in (None, source.text) else replace(source, text=text or "")
            # The same thing may be asked for twice, in other words.
            gist = match.key[1], source.chosen, *(slot.text for slot in match.slots.values())
            if gist not in said and not (gist[2:] == () and any(g[:2] == gist for g in said)):
                said.add(gist)
                try:
                    text = self._step(source, match)
                    if flag and match.start >= flag.end:
                        text = behind_flag(source, text, flag.slots["name"])
                except Unfit as unfit:
                    # An earlier change of idiom may have done this one's work.
                    if unfit.args or text is None or match.slots or match.key[1].effect != "none":
                        raise
        return text or ""
