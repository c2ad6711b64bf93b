"""Finds the sets of instructions that cover an ask and fit its snippet, and carries them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.compose.change import shown_change
from owned_tier.english import Capture, Match, covers
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code.applying import carry_out
from owned_tier.modify.code.instructions import Instructions
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.schema import Key, book_of
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.trial import check_change
from owned_tier.reading import Ask, Snippet

_MOST_MATCHES = 150
_EFFECTS = ("none", "behaviour", "interface")


def _reading_of(slots: Mapping[str, Capture]) -> tuple[object, ...]:
    """Equal for slots that read the same tokens in the same way."""

    def parts(slot: Capture) -> tuple[object, ...]:
        items = slot.value if isinstance(slot.value, tuple) else ()
        if items and isinstance(items[0], Capture):
            return tuple(map(parts, items))
        return slot.start, slot.end, str(slot.value), _reading_of(slot.slots)

    return tuple((name, parts(slot)) for name, slot in slots.items())


class _Plans:
    def __init__(self, instructions: Instructions, knowledge: Knowledge) -> None:
        self._instructions, self._knowledge = instructions, knowledge
        self._done: dict[object, str | Unfit] = {}

    def _step(self, source: Source, match: Match[Key]) -> str:
        key = source, match.key[1], _reading_of(match.slots)
        if key not in self._done:
            try:
                self._done[key] = carry_out(
                    source,
                    Order(match.key[1], book_of(self._knowledge), match.slots, self._knowledge),
                ).text
            except Unfit as unfit:
                self._done[key] = unfit
        if isinstance(outcome := self._done[key], Unfit):
            raise outcome
        return outcome

    def result(self, matches: Sequence[Match[Key]]) -> str:
        """Later instructions may use the old names or the new, so both orders are tried."""
        renames_last = sorted(matches, key=lambda m: m.key[1].transform.startswith("names"))
        try:
            return self._in_order(renames_last)
        except Unfit:
            if len(matches) == 1:
                raise
            return self._in_order(matches if renames_last != list(matches) else matches[::-1])

    def _in_order(self, matches: Sequence[Match[Key]]) -> str:
        text, said = None, set[tuple[object, ...]]()
        for match in matches:
            source = self._instructions.focused(matches, match)
            source = source if text in (None, source.text) else replace(source, text=text or "")
            # The same thing may be asked for twice, in other words.
            gist = match.key[1], source.chosen, *(slot.text for slot in match.slots.values())
            if gist not in said and not (gist[2:] == () and any(g[:2] == gist for g in said)):
                said.add(gist)
                try:
                    text = self._step(source, match)
                except Unfit as unfit:
                    # An earlier change of idiom may have done this one's work.
                    if unfit.args or text is None or match.slots or match.key[1].effect != "none":
                        raise
        return text or ""


def candidates(ask: Ask, snippet: Snippet, context: Context) -> Iterator[Candidate | Decline]:
    book, source = book_of(context.knowledge), Source(snippet.code, snippet.lang or "")
    instructions = Instructions(ask.reading, book, source)
    plans, fitting, refusals = _Plans(instructions, context.knowledge), [], list[str]()
    for match in instructions.matches[:_MOST_MATCHES]:
        try:
            plans.result([match])
            fitting.append(match)
        except Unfit as unfit:
            refusals += unfit.args
    if any(match.key[1].goals and not match.key[1].is_broad for match in fitting):
        # In "simplify with a ternary", the goal says what simplifying means.
        fitting = [match for match in fitting if not match.key[1].is_broad or match.key[1].goals]
    seen, is_read = set(), False
    for cover in covers(fitting, limit=12):
        try:
            code = plans.result(cover)
        except Unfit as unfit:
            refusals += unfit.args
            continue
        account = instructions.account(cover)
        if code == source.text or (code, account.left) in seen:
            continue
        seen.add((code, account.left))
        is_read = is_read or not account.left
        changes = list(dict.fromkeys(match.key[1] for match in cover))
        effect = max((change.effect for change in changes), key=_EFFECTS.index)
        after = Source(code, source.lang)
        yield Candidate(
            origin=" + ".join(change.id for change in changes),
            lang=source.lang,
            text=shown_change(source.text, code, _tag(snippet)),
            code=code,
            account=account,
            check=partial(check_change, source, after, effect, book.terms, context.sandbox),
            score=round(sum(match.weight - 0.05 for match in cover), 2),
            read_as="; ".join(change.title for change in changes),
            assumptions=tuple(change.assumes for change in changes if change.assumes),
            original=source.text,
        )
        if is_read and len(seen) > 2:
            return
    if refusals and not is_read:
        yield Decline("does not fit", refusals[0])


def _tag(snippet: Snippet) -> str:
    tag = snippet.tag.lstrip(".")
    return tag if tag in ("ts", "tsx", "jsx", "typescript") else snippet.lang or ""
