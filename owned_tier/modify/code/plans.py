"""Carries out several instructions in turn, remembering each step."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from owned_tier.english import Capture, Match
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code.applying import carry_out
from owned_tier.modify.code.conditions import condition_of
from owned_tier.modify.code.expressions import negated
from owned_tier.modify.code.instructions import Instructions
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.schema import Key, book_of
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.terms import new_name
from owned_tier.modify.code.transforms.flags import behind

_FLAG, _CONDITION = "flag", "condition"
_CONDITIONAL = ("step.", "input.", "order.", "case.", "value.set", "round.")


def is_conditional(match: Match[Key]) -> bool:
    """Whether it can be put behind a condition."""
    return match.key[1].id.startswith(_CONDITIONAL)


def _is_switch(match: Match[Key]) -> bool:
    return match.key[1].option in (_FLAG, _CONDITION)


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
                self._done[key] = carry_out(source, self._order(match)).text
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
            if (
                len(matches) > 1
                and not any(map(_is_switch, matches))
                and self._in_order(staged[1:]) == text
            ):
                return self._in_order(other)
        return text

    def _order(self, match: Match[Key]) -> Order:
        book, words = book_of(self._knowledge), self._instructions.reading.text
        return Order(match.key[1], book, match.slots, self._knowledge, words)

    def _switches(self, matches: Sequence[Match[Key]]) -> dict[Match[Key], Match[Key]]:
        """Each change that is made only behind a new flag or a condition, with that switch."""
        found, reading = {}, self._instructions.reading
        changes = [m for m in matches if m.key[1].effect == "behaviour" and not _is_switch(m)]
        for switch in filter(_is_switch, matches):
            if switch.key[1].option == _FLAG:
                near = [m for m in changes if m.start >= switch.end] or changes
            else:
                gaps = {m: max(m.start - switch.end, switch.start - m.end) for m in changes}
                near = [
                    m
                    for m, gap in gaps.items()
                    if gap == 0 or (gap == 1 and switch.start < m.start)
                ]
                near = [
                    m for m in near if reading.tokens[max(m.start, switch.start) - 1].text != "."
                ]
                near = [m for m in near if is_conditional(m)]
            if len(near) != 1 or near[0] in found:
                raise Unfit
            found[near[0]] = switch
        return found

    def _test(self, source: Source, switch: Match[Key]) -> str:
        if switch.key[1].option == _FLAG:
            return new_name(source, switch.slots["name"])
        scope = source.function().node
        test = condition_of(source, self._order(switch), scope, switch.slots["condition"])[0]
        return negated(test, source.lang) if "unless" in switch.slots else test

    def _in_order(self, matches: Sequence[Match[Key]]) -> str:
        text, said, switches = (
            None,
            set[tuple[object, ...]](),
            self._switches(matches) if matches[1:] else {},
        )
        for match in matches:
            if match.key[1].option == _CONDITION and switches:
                continue
            source = self._instructions.focused(matches, match)
            source = source if text in (None, source.text) else replace(source, text=text or "")
            added = [
                m for m in matches if m.key[1].id.startswith("method") and m.start < match.start
            ]
            if (
                added
                and "name" in added[-1].slots
                and not source.chosen
                and not match.key[1].id.startswith(("method", "field"))
            ):
                # What follows a new method says more about that method.
                source = replace(
                    source, chosen=frozenset([new_name(source, added[-1].slots["name"])])
                )
            # The same thing may be asked for twice, in other words.
            gist = match.key[1], source.chosen, *(slot.text for slot in match.slots.values())
            if gist not in said and not (gist[2:] == () and any(g[:2] == gist for g in said)):
                said.add(gist)
                try:
                    text = self._step(source, match)
                    if match in switches:
                        text = behind(source, text, self._test(source, switches[match]))
                except Unfit as unfit:
                    # An earlier change of idiom may have done this one's work.
                    if unfit.args or text is None or match.slots or match.key[1].effect != "none":
                        raise
        return text or ""
