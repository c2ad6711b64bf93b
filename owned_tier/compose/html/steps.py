"""Everything that an ask's tokens might say about markup, ready to be put together."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.html.cues import gathered
from owned_tier.compose.html.excuses import (
    idle_tokens,
    is_label,
    plain_tokens,
    reasons,
    soft_tokens,
    story,
)
from owned_tier.compose.html.schema import Lexicon, Part, Sense, Setting, Trait
from owned_tier.compose.html.templates import Item, Undeliverable, Value, as_text, fill, names_in
from owned_tier.compose.html.typed import typed_tags, typed_traits
from owned_tier.compose.html.values import Values
from owned_tier.compose.html.wording import Wording
from owned_tier.english import Match, Reading

JOINTS = ("holds", "beside", "inside", "above")
SURE_BONUS = 0.8
_ITEMISED = ["listing", "choice", "links", "itemised", "pressable", "link", "section", "fieldset"]
"""The kinds that take a list with no word to introduce it."""
_WORDED = ("text", "label", "caption", "alt", "title", "placeholder", "heading", "summary")
_LEADS = (":", "\n", "-", "(", ",", "=", "*")
_SHARES = {"idle": 0.45, "claim": 0.8, **dict.fromkeys(JOINTS, 0.6)}
_CAPITAL_COST, _GAP_COST, _DANGLING_COST, _LANGUAGE_COST = 1.1, 1, 1.5, 0.4
_NARROW_BONUS, _NAME_BONUS, _PART_BONUS, _LIST_BONUS = 0.02, 0.2, 0.35, 0.6
_IMPLIED_COST, _MOST_PLAIN_WORDS = 0.5, 3
_ROW_SHARE, _SURE = 0.9, 0.9


@dataclass(frozen=True, eq=False)
class Step:
    sense: Sense
    start: int
    end: int
    weight: float
    values: Mapping[str, Value] = field(default_factory=dict)
    gaps: int = 0
    """A bit for each token inside it that stays unread, or outside it that it reads."""

    @functools.cached_property
    def mask(self) -> int:
        return ((1 << self.end) - (1 << self.start)) ^ self.gaps

    @functools.cached_property
    def used(self) -> frozenset[int]:
        return frozenset(at for at in range(self.mask.bit_length()) if self.mask >> at & 1)


def settings(templates: Mapping[str, Setting], slots: Mapping[str, Value]) -> dict[str, Value]:
    """An entry's `set`, less what depends on a slot that its phrase did not fill.

    The name `*` stands for a list of `name=value`.
    """
    filled = {as_text(fill(k, slots.get)): (v, fill(v, slots.get)) for k, v in templates.items()}
    values = {k: v for k, (template, v) in filled.items() if k and (v is not None or not template)}
    pairs = (pair.partition("=") for pair in as_text(values.pop("*", None)).split(",") if pair)
    return values | {name: value or not sign for name, sign, value in pairs}


class Steps:
    def __init__(self, reading: Reading, lexicon: Lexicon, *, pasted: bool = False) -> None:
        """`pasted`: the words are about markup that exists, and so may describe it."""
        self.reading, self.lexicon = reading, lexicon
        matches = lexicon.book.find(reading)
        self.roles: dict[str, set[int]] = defaultdict(set)
        """For each `role.NAME` class, the tokens that it matches."""
        self.roles["pasted"] = set(range(len(reading.tokens) * pasted))
        for match in (match for match in matches if match.key.role.startswith("role.")):
            self.roles[match.key.role.removeprefix("role.")].update(match.used)
        self.wording = Wording(reading, self.roles)
        self.values = Values(reading, self.roles, self.wording)
        self._lists: dict[int, list[tuple[int, tuple[Item, ...]]]] = {}
        self.parts = [*self._typed_tags(), *self._of(matches, "part", "name")]
        for step in self.parts:
            self.roles[step.sense.role].update(step.used)
        kinds = {s.sense.part for s in self.parts if s.sense.part and s.sense.role == "part"}
        self.has_form = bool(self.roles["fields"]) or any("form" in part.kinds for part in kinds)
        self.has_fields = self.has_form or any(part.is_any(["labelled"]) for part in kinds)
        self._kinds = kinds.union(
            s.sense.part for s in self.parts if s.sense.part and self.has_fields
        )
        self._described: dict[Trait | None, bool] = {None: True}
        wanted = None if pasted else self._may_describe
        said = lexicon.trait_book.find(reading, wanted=wanted) if kinds or pasted else []
        self.traits = [*self._typed_traits(), *self._of(said, "trait", "adjective")]
        self.traits += [*self._negated(), *self._lined_rows()]
        self.others = [
            self._spanning(match, match.weight * _SHARES[match.key.name], {})
            for match in (*matches, *said)
            if match.key.name in _SHARES and self.is_sound(match)
        ]
        """Joints, idle phrases and claims."""
        self.settable = {
            at
            for step in self.traits
            if step.sense.role == "trait" and step.sense.trait and step.values
            if "$" not in str(step.sense.trait.set)
            for at in step.used - reading.cued("filler")
            if not step.gaps and not step.sense.trait.takes
        }
        """The tokens of traits that set something, which are never excused lightly."""
        self.roles["settable"] = self.settable
        self.reasons = reasons(reading, self.roles)
        self.told = story(reading, self.roles)
        self.idle = idle_tokens(reading).union(self.reasons, self.wording.nicknames.values())
        self.soft = soft_tokens(reading, self.roles, self.settable)
        own = {at for at, t in enumerate(reading.tokens) if t.stem in lexicon.signs["markup"]}
        self.plain = plain_tokens(reading, self.roles, self.settable | own - self.roles["topic"])
        self.claims = [(s.sense.claim, range(s.start, s.end)) for s in self.others if s.sense.claim]
        self.claims += [
            (claim, range(at, at + 1))
            for at, token in enumerate(reading.tokens)
            if token.is_word and (at in self.roles["proper"] or not is_label(reading, at))
            for claim in lexicon.claimed.get(token.stem, ())
        ]

    @functools.cached_property
    def text_ends(self) -> frozenset[int]:
        """Where unquoted words for the page may have been cut short."""
        return frozenset(
            step.end
            for step in self.traits
            if step.sense.trait and self.reading.tokens[step.end - 1].is_word
            for name, value in step.values.items()
            if name in _WORDED and as_text(value)[:1].isupper()
            if as_text(value).lower().endswith(self.word(step.end - 1))
        )

    def fits(self, part: Part, step: Step) -> bool:
        trait = step.sense.trait
        if trait and ((trait.on and not part.is_any(trait.on)) or part.is_any(trait.not_on)):
            return False
        if trait is None and "items" in step.values and not part.is_any(_ITEMISED):
            return False
        items, shown = step.values.get("items"), self.lexicon.variables[part.id]
        if isinstance(items, tuple) and not all(
            (not item.detail or "detail" in shown)
            and (not item.sub or "sub" in shown or "choice" in part.kinds)
            for item in items
        ):
            return False
        return all(self.lexicon.accepts(part, name) for name in step.values)

    def unmet(self, used: frozenset[int]) -> frozenset[int]:
        """The words of each trait that would set something, and that nothing has read."""
        return frozenset(
            at
            for step in self.traits
            if step.sense.trait and step.sense.role == "trait" and not step.sense.trait.takes
            if step.values and not step.gaps and step.weight > len(step.used) * _SURE > _SURE
            if used.isdisjoint(step.used - self.idle)
            for at in step.used - self.idle
        )

    def word(self, at: int) -> str:
        return self.reading.tokens[at].text if 0 <= at < len(self.reading.tokens) else ""

    def is_whole(self, start: int, end: int) -> bool:
        """Whether these tokens leave hyphenated names such as `btn-old` in one piece."""
        text, tokens = self.reading.text, self.reading.tokens
        cuts = (tokens[at].start for at in (start, end) if 0 < at < len(tokens))
        return not any(
            text[cut - 1 : cut] == "-" and re.fullmatch(r"[a-z]-[a-z]", text[cut - 2 : cut + 1])
            for cut in cuts
        )

    def lists(self, at: int) -> list[tuple[int, tuple[Item, ...]]]:
        if at not in self._lists:
            self._lists[at] = list(self.wording.lists(at))
        return self._lists[at]

    def bare_lists(self) -> Iterator[Step]:
        """Items with nothing to introduce them: "dropdown: Small, Medium, Large"."""
        if not any(part.is_any(_ITEMISED) for part in self._kinds):
            return
        starts = {s.start for s in self.parts if s.sense.part and s.sense.part.is_any(_ITEMISED)}
        for at, token in enumerate(self.reading.tokens):
            is_opening = self.wording.opens_sentence(at) and (
                at in self.idle or at in self.roles["part"]
            )
            is_marked = at in self.roles["item"] or not token.is_word
            is_marked = is_marked or (self.wording.is_capital(at) and not is_opening)
            is_led = self.word(at - 1) in (":", "(", "\n", "-")
            for end, items in self.lists(at) if not token.is_mark and not token.glued else ():
                if (len(items) > 1 or items[0].sub) and (is_marked or is_led or end in starts):
                    weight = self._list_weight(at, end, items) - 0.2
                    yield Step(Sense("trait"), at, end, weight, {"items": items})

    def _list_weight(self, start: int, end: int, items: tuple[Item, ...]) -> float:
        """Straight after a dropdown, "Email, Phone" are its choices, and not further fields."""
        is_awaited = any(
            (start - 3 <= step.end <= start or step.start == end)
            and step.sense.part.is_any(["choice", "listing", "links"])
            for step in self.parts
            if step.sense.part
        )
        detailed = _NARROW_BONUS * sum(
            bool(item.detail or item.href) + len(item.sub) for item in items
        )
        return (
            self.wording.weight(start, end) + detailed + _LIST_BONUS * is_awaited * (len(items) - 1)
        )

    def _may_describe(self, sense: Sense) -> bool:
        if (trait := sense.trait) not in self._described and trait:
            self._described[trait] = not self.lexicon.takers[trait].isdisjoint(self._kinds)
        return self._described[trait]

    def is_sound(self, match: Match[Any]) -> bool:
        try:
            self.values.of(match.slots)
        except Undeliverable:
            return False
        return self.is_whole(match.start, match.end)

    def _of(self, matches: list[Match[Sense]], *roles: str) -> Iterator[Step]:
        pieces = (match for match in matches if match.key.role == "piece")
        cued = gathered(self.lexicon.cued[roles[0]], pieces, self.reading, self.is_sound)
        seen = set()
        renamed = sum(1 << at for at in set(self.wording.nicknames.values()))
        for match in (*(match for match in matches if match.key.role in roles), *cued):
            for step in self._steps(match) if self.is_whole(match.start, match.end) else ():
                key = step.sense, step.mask, *step.values.items()
                if key not in seen and not step.mask & renamed:
                    seen.add(key)
                    yield step

    def _spanning(self, match: Match[Sense], weight: float, values: dict[str, Value]) -> Step:
        whole = (1 << match.end) - (1 << match.start)
        gaps = whole ^ match.mask if match.phrase == "&" or "..." in match.phrase else 0
        return Step(match.key, match.start, match.end, weight, values, gaps)

    def _steps(self, match: Match[Sense]) -> Iterator[Step]:
        sense, entry = match.key, match.key.part or match.key.trait
        try:
            slots = self.values.of(match.slots)
            values = settings(entry.set if entry else {}, slots)
        except Undeliverable:
            return
        if sense.part:
            used = names_in(" ".join(map(str, sense.part.set.values())))
            own = (k for k in slots if len(k) > 1 and k not in used and not k.endswith("_typed"))
            values = {name: slots[name] for name in own} | values
        weight = match.weight - self._capitals(match) * _CAPITAL_COST
        # A list's commas count as much as they would as joints between parts.
        weight += sum(len(c.value) - 1 for c in match.slots.values() if isinstance(c.value, tuple))
        weight += _NARROW_BONUS * bool(sense.trait and sense.trait.on)
        weight += SURE_BONUS * bool(entry and entry.sure)
        if sense.part:
            is_implied = "implied" in sense.part.kinds and (
                len(match.used) == 1 or "head" not in sense.part.kinds
            )
            weight += -_IMPLIED_COST if is_implied else _PART_BONUS * int(match.weight)
            weight -= _NARROW_BONUS * ("vague" in sense.part.kinds)
            weight -= _LANGUAGE_COST * (self.word(match.start) in ("html", "html5"))
        # In 'with the placeholder "Name"', the quoted text is what the trait is about.
        if sense.trait and values and not match.slots and self.word(match.end)[:1] in ('"', "“"):
            weight -= _DANGLING_COST
        is_bare = "text" in values and match.end == match.start + 1
        if is_bare and sense.trait and self.word(match.start - 1) in ("to", "from"):
            return
        if sense.role == "name":
            yield from self._named(match, values)
        elif sense.trait and sense.trait.takes == "rows":
            yield from self._rows(match, values)
        elif sense.trait and sense.trait.takes:
            yield from self._listed(match, sense.trait.takes, weight, values)
        else:
            yield self._spanning(match, weight - _GAP_COST * ("..." in match.phrase), values)

    def _listed(
        self, match: Match[Sense], name: str, weight: float, values: dict[str, Value]
    ) -> Iterator[Step]:
        at = self._after(match.end)
        for end, items in self.lists(at):
            # "A dropdown of months" says what the items are, and is not one itself.
            is_named = self.wording.is_capital(at) or "quoted" in self.reading.tokens[at].types
            is_plain_list = not any(item.detail or item.href or item.sub for item in items)
            if (name != "items" and not is_plain_list) or (
                name == "columns" and self._are_cells(match, items)
            ):
                continue
            # Plain words make a list only if a colon, or their number and brevity, shows it.
            is_terse = all(item.text.count(" ") < _MOST_PLAIN_WORDS for item in items)
            is_closed = len(items) > 2 or not {"and", "or"}.isdisjoint(
                map(self.word, range(at, end))
            )
            is_plain = self.reading.tokens[at].types == {"word"} and not is_named
            if is_plain and self.word(at - 1) not in _LEADS and not (is_terse and is_closed):
                continue
            is_announced = self.word(match.end - 1).endswith("s") or match.end > match.start + 1
            if len(items) > 1 or (is_named and (is_announced or bool(items[0].sub))):
                more = self._list_weight(at, end, items) - 0.5 * (len(items) == 1)
                yield Step(match.key, match.start, end, weight + more, {**values, name: items})

    def _are_cells(self, lead: Match[Sense], items: tuple[Item, ...]) -> bool:
        """Whether a list is a table's data, and not its headings."""
        after_row = (
            self.word(lead.start - 1) in ("row", "rows") and self.word(lead.start - 2) != "header"
        )
        return after_row or all(re.search(r" \D?\d", item.text) for item in items)

    def _negated(self) -> Iterator[Step]:
        """ "It should not loop": a trait that switches something on, turned round."""
        negating = self.roles["negating"]
        for step in self.traits if negating else ():
            if set(step.values.values()) != {True} or not negating.isdisjoint(step.used):
                continue
            if not self.lexicon.switches.issuperset(step.values):
                continue
            at = step.start - 1
            while at not in negating and at in self.roles["negated"]:
                at -= 1
            if at in negating:
                weight = step.weight + step.start - at + _NAME_BONUS
                off = dict.fromkeys(step.values, False)
                yield replace(step, start=at, weight=weight, values=off)

    def _typed_tags(self) -> Iterator[Step]:
        for typed in typed_tags(self.reading):
            if part := self.lexicon.by_tag.get(typed.name):
                start, end = (
                    typed.span.start,
                    typed.span.stop + (typed.span.stop in self.roles["tag"]),
                )
                yield Step(Sense("part", part), start, end, end - start, typed.values)

    def _typed_traits(self) -> Iterator[Step]:
        for typed in typed_traits(self.reading):
            trait = next(trait for trait in self.lexicon.traits if trait.id == typed.name)
            span, weight = typed.span, len(typed.span) + SURE_BONUS
            yield Step(Sense("trait", trait=trait), span.start, span.stop, weight, typed.values)

    def _named(self, match: Match[Sense], values: dict[str, Value]) -> Iterator[Step]:
        """A field by what it asks for: "email", "email field", "field for their email"."""
        named = {**values, "named": self.reading.typed(match.start, match.end)}
        weight = match.weight + _PART_BONUS * int(match.weight)
        yield Step(match.key, match.start, match.end, weight + _NAME_BONUS, named)
        sense, after = Sense("part", match.key.part), match.end
        while after in self.roles["field"]:
            after += 1
            more = (after - match.end) * (1 + _PART_BONUS) + 0.1
            yield Step(sense, match.start, after, weight + more, named)
        before = match.start
        while before - 1 in self.roles["field_for"]:
            before -= 1
            if before in self.roles["field"]:
                more = match.start - before + _PART_BONUS + _NAME_BONUS
                yield Step(sense, before, match.end, weight + more, named)

    def _lined_rows(self) -> Iterator[Step]:
        """A table's rows may simply follow on lines of their own."""
        breaks = [at for at, token in enumerate(self.reading.tokens) if token.text == "\n"]
        if breaks and any(part.is_any(["table"]) for part in self._kinds):
            trait = next(trait for trait in self.lexicon.traits if trait.takes == "rows")
            sense, at = Sense("trait", trait=trait), breaks[0]
            yield from self._rows(Match(sense, "", at, at + 1, 1 << at, 1, {}), {})

    def _rows(self, match: Match[Sense], values: dict[str, Value]) -> Iterator[Step]:
        tokens, at = self.reading.tokens, self._after(match.end)
        is_led = any(t.stem == "row" or t.text in ":\n" for t in tokens[match.start : at])
        if at == len(tokens) or (
            tokens[at].is_word and not (is_led or self.wording.is_capital(at))
        ):
            return
        for end in range(at + 1, len(tokens) + 1):
            if not self.wording.is_rows(end - 1, end):
                return
            is_end = end == len(tokens) or tokens[end].is_mark or end in self.roles["stop"]
            if is_end and end > at + 1 and not tokens[end - 1].is_mark:
                rows = {**values, "rows": self.reading.typed(at, end)}
                yield Step(
                    match.key, match.start, end, match.weight + _ROW_SHARE * (end - at), rows
                )

    def _after(self, at: int) -> int:
        while self.word(at) in _LEADS:
            at += 1
        return at

    def _capitals(self, match: Match[Sense]) -> int:
        """Capitalised words that a phrase reads as its own, though they are likelier a label."""
        return sum(
            not any(slot.start <= at < slot.end for slot in match.slots.values())
            for at in match.used & self.wording.labels
        )
