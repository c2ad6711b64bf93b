"""Everything that an ask's tokens might say about markup, ready to be put together."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.compose.html.excuses import (
    idle_tokens,
    is_label,
    plain_tokens,
    reasons,
    soft_tokens,
    story,
)
from owned_tier.compose.html.schema import Lexicon, Sense, Setting
from owned_tier.compose.html.templates import Item, Undeliverable, Value, as_text, fill, names_in
from owned_tier.compose.html.wording import Wording
from owned_tier.english import Capture, Match, Reading
from owned_tier.english.words import parts_of_speech, spelling
from owned_tier.syntax.html import parse_html

JOINTS = ("holds", "beside", "inside", "above")
_STEP_ROLES = ("part", "name", "trait", "adjective", "idle", "again", *JOINTS)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([a-z][a-z-]*)=(?:"([^"]*)"|'([^']*)'|([\w-]+))""")
_CAPITAL_COST = 0.8
_BACKGROUND_COST = 2
_IDLE_SHARE = 0.55
_NARROW_BONUS = 0.02
_GAP_COST, _DANGLING_COST = 1, 1.5


@dataclass(frozen=True, eq=False)
class Step:
    sense: Sense
    start: int
    end: int
    weight: float
    values: Mapping[str, Value] = field(default_factory=dict)
    gap: frozenset[int] = frozenset()
    """Tokens inside it that a `...` passed over, which stay unread."""


def settings(templates: Mapping[str, Setting], slots: Mapping[str, Value]) -> dict[str, Value]:
    """An entry's `set`, less what depends on a slot that its phrase did not fill."""
    filled = {as_text(fill(k, slots.get)): (v, fill(v, slots.get)) for k, v in templates.items()}
    return {
        k: value for k, (template, value) in filled.items() if value is not None or not template
    }


class Steps:
    def __init__(self, reading: Reading, lexicon: Lexicon, *, pasted: bool = False) -> None:
        """`pasted`: the words are about markup that exists, and so may describe it."""
        self.reading, self.lexicon = reading, lexicon
        matches = lexicon.book.find(reading)
        self.roles: dict[str, set[int]] = defaultdict(set)
        """For each `role.NAME` class, the tokens that it matches."""
        self._known: set[tuple[int, int]] = set()
        for match in matches:
            is_guess = match.key.part and "guessed" in match.key.part.kinds
            self.roles["noun" if is_guess else match.key.role].update(range(match.start, match.end))
            if match.key.role == "name" and not is_guess:
                self._known.add((match.start, match.end))
        self.roles["pasted"] = set(range(len(reading.tokens) * pasted))
        self.reasons = reasons(reading, self.roles)
        self.told = story(reading, self.roles)
        self._asks_later = max(self.roles["part"], default=0) >= self.told.stop
        self.idle = idle_tokens(reading) | self.reasons
        self.wording = Wording(reading, self.roles)
        self.starting: dict[int, list[Step]] = defaultdict(list)
        self._lists: dict[int, list[tuple[int, tuple[Item, ...]]]] = {}
        for at, token in enumerate(reading.tokens):
            if "element" in token.types:
                self.starting[at] += self._typed_tag(at)
        for step in self._typed_attributes():
            self.starting[step.start].append(step)
        seen = set()
        for match in matches:
            is_step = match.key.role in _STEP_ROLES and self.is_whole(match.start, match.end)
            for step in self._steps(match) if is_step else ():
                if (key := (step.sense, step.start, step.end, *step.values.items())) not in seen:
                    seen.add(key)
                    self.starting[step.start].append(step)
        self.settable = {
            at
            for match in matches
            if match.key.role == "trait" and not match.slots and match.key.trait
            if match.key.trait.set
            for at in match.used
        }
        """The tokens of traits that set something, which are never excused lightly."""
        self.soft = soft_tokens(reading, self.roles, self.settable)
        self.plain = plain_tokens(reading, self.roles, self.settable)
        self.claims = [(m.key.claim, range(m.start, m.end)) for m in matches if m.key.claim]
        self.claims += [
            (claim, range(at, at + 1))
            for at, token in enumerate(reading.tokens)
            if token.is_word and not is_label(reading, at)
            for claim in lexicon.claimed.get(token.stem, ())
        ]

    def is_whole(self, start: int, end: int) -> bool:
        """Whether these tokens leave hyphenated names such as `btn-old` in one piece."""
        text, tokens = self.reading.text, self.reading.tokens
        cuts = (tokens[at].start for at in (start, end) if 0 < at < len(tokens))
        return not any(re.fullmatch(r"[a-z]-[a-z]", text[cut - 2 : cut + 1]) for cut in cuts)

    def lists(self, at: int) -> list[tuple[int, tuple[Item, ...]]]:
        if at not in self._lists:
            self._lists[at] = list(self.wording.lists(at))
        return self._lists[at]

    def slots(self, captures: Mapping[str, Capture]) -> dict[str, Value]:
        """The values of slots, and of the slots inside them. Raises Undeliverable."""
        values: dict[str, Value] = {}
        for name, capture in captures.items():
            inner = self.slots({k: v for k, v in capture.slots.items() if k not in _CHECKED})
            values |= inner | {name: self._value(capture), f"{name}_typed": capture.text}
        return values

    def _value(self, capture: Capture) -> Value:
        span, token = (capture.start, capture.end), self.reading.tokens[capture.start]
        if isinstance(capture.value, tuple):
            return tuple(Item(str(self._value(member))) for member in capture.value)
        if kind := next((name for name in _CHECKED if name in capture.slots), None):
            if not _CHECKED[kind](self, capture.slots[kind]):
                raise Undeliverable(capture.text)
            if kind in ("said", "titled", "nouns", "single", "direct"):
                return self.wording.text(*span)
            return self._value(capture.slots[kind])
        # A price keeps its last zero, and a code its first.
        if re.fullmatch(r"\d+\.\d+|0\d+", capture.text):
            return capture.text
        is_typed = capture.value == capture.text
        if is_typed and capture.end == capture.start + 1 and token.value is not None:
            return str(token.value)
        return str(capture.value)

    def _steps(self, match: Match[Sense]) -> Iterator[Step]:
        sense, entry = match.key, match.key.part or match.key.trait
        try:
            slots = self.slots(match.slots)
            values = settings(entry.set if entry else {}, slots)
        except Undeliverable:
            return
        if sense.part:
            used = names_in(" ".join(map(str, sense.part.set.values())))
            values = {
                k: v
                for k, v in slots.items()
                if len(k) > 1 and k not in used and not k.endswith("_typed")
            } | values
        weight = match.weight - self._capitals(match) * _CAPITAL_COST
        # A list's commas count as much as they would as joints between parts.
        weight += sum(len(c.value) - 1 for c in match.slots.values() if isinstance(c.value, tuple))
        weight += _NARROW_BONUS * bool(sense.trait and sense.trait.on)
        # In 'with the placeholder "Name"', the quoted text is what the trait is about.
        following = self.reading.tokens[match.end : match.end + 1]
        if sense.trait and values and not match.slots:
            weight -= _DANGLING_COST * any("quoted" in token.types for token in following)
        clause = self.reading.clause_of[match.start]
        if sense.role == "idle":
            weight *= _IDLE_SHARE
        elif sense.part and self._is_scenery(match):
            return
        elif sense.part and clause and clause.role == "background" and match.end <= clause.end:
            weight = -_BACKGROUND_COST
        if "text" in values and match.end == match.start + 1 and self._follows(match, "to", "from"):
            return
        if sense.part and self.reading.tokens[match.start].text == "linking" and not match.slots:
            weight -= _DANGLING_COST
        if sense.role == "name":
            yield from self._named(match, values)
        elif sense.trait and sense.trait.takes == "rows":
            yield from self._rows(match, values)
        elif sense.trait and sense.trait.takes:
            at = self._after(match.end)
            for end, items in self.lists(at):
                # "A dropdown of months" says what the items are, and is not one itself.
                if (
                    len(items) == 1
                    and self.reading.tokens[at].is_word
                    and not self.wording.is_capital(at)
                ):
                    continue
                more = self.wording.weight(at, end) - 0.5 * (len(items) == 1)
                yield Step(
                    sense, match.start, end, weight + more, {**values, sense.trait.takes: items}
                )
        else:
            skipped = frozenset(range(match.start, match.end)) - match.used
            gap = skipped - self.idle if "..." in match.phrase else frozenset()
            yield Step(sense, match.start, match.end, weight - len(gap) * _GAP_COST, values, gap)

    def _is_scenery(self, match: Match[Sense]) -> bool:
        return match.start in self.reasons or (match.end <= self.told.stop and self._asks_later)

    def _follows(self, match: Match[Sense], *words: str) -> bool:
        return match.start > 0 and self.reading.tokens[match.start - 1].text in words

    def _typed_tag(self, at: int) -> Iterator[Step]:
        for element in parse_html(self.reading.tokens[at].text).elements:
            if part := self.lexicon.by_tag.get(element.tag):
                values = {a.name: True if a.value is None else a.value for a in element.attributes}
                self.roles["part"].add(at)
                end = at + 1 + (at + 1 in self.roles["tag"])
                yield Step(Sense("part", part), at, end, end - at, values)

    def _typed_attributes(self) -> Iterator[Step]:
        sense = Sense("trait", trait=next(t for t in self.lexicon.traits if t.id == "attribute"))
        for found in _ATTRIBUTE.finditer(self.reading.text):
            inside = [
                at
                for at, token in enumerate(self.reading.tokens)
                if found.start() <= token.start and token.end <= found.end()
            ]
            if len(inside) > 2:
                values = {found[1]: found[found.lastindex or 0]}
                yield Step(sense, inside[0], inside[-1] + 1, len(inside) + 0.5, values)

    def _named(self, match: Match[Sense], values: dict[str, Value]) -> Iterator[Step]:
        """A field by what it asks for: "email", "email field", "field for their email"."""
        named = {**values, "named": self.reading.typed(match.start, match.end)}
        if (
            match.key.part
            and "guessed" in match.key.part.kinds
            and (match.start, match.end) in self._known
        ):
            return
        yield Step(match.key, match.start, match.end, match.weight, named)
        sense, after = Sense("part", match.key.part), match.end
        while after in self.roles["field"]:
            after += 1
            yield Step(sense, match.start, after, match.weight + after - match.end + 0.1, named)
        before = match.start
        while before - 1 in self.roles["field_for"]:
            before -= 1
            if before in self.roles["field"]:
                yield Step(sense, before, match.end, match.weight + match.start - before, named)

    def _rows(self, match: Match[Sense], values: dict[str, Value]) -> Iterator[Step]:
        tokens, at = self.reading.tokens, self._after(match.end)
        if at < len(tokens) and tokens[at].stem == "row":
            return
        for end in range(at + 1, len(tokens) + 1):
            if not self.wording.is_rows(end - 1, end):
                return
            if end == len(tokens) or tokens[end].is_mark or end in self.roles["stop"]:
                rows = {**values, "rows": self.reading.typed(at, end)}
                yield Step(match.key, match.start, end, match.weight + 0.7 * (end - at), rows)

    def _after(self, at: int) -> int:
        tokens = self.reading.tokens
        while at < len(tokens) and tokens[at].text in (":", "\n", "-", "(", ",", "=", "*"):
            at += 1
        return at

    def _capitals(self, match: Match[Sense]) -> int:
        """Capitalised words that a phrase reads as its own, though they are likelier a label."""
        captured = {i for slot in match.slots.values() for i in range(slot.start, slot.end)}
        return sum(
            self.reading.typed(at, at + 1).istitle()
            and not self.wording.opens_sentence(at)
            and at not in self.roles["proper"]
            for at in match.used - captured
        )

    def is_said(self, capture: Capture) -> bool:
        span = range(capture.start, capture.end)
        is_filler = (
            self.reading.cued("filler").issuperset(span) and span[0] not in self.roles["item"]
        )
        if capture.start in self.roles["order"] and self.wording.opens_sentence(capture.start):
            return False
        if is_filler and not self.wording.is_capital(capture.start) and len(span) == 1:
            return False
        return self.wording.is_text(capture.start, capture.end)

    def is_titled(self, capture: Capture) -> bool:
        """A sentence's first capital says nothing, and nor does a proper name."""
        at = capture.start
        if "quoted" in self.reading.tokens[at].types:
            return True
        is_plain = self.wording.opens_sentence(at) and at not in self.roles["action"]
        is_known = at in self.roles["proper"] or self.reading.tokens[at].text == "i"
        return not is_plain and not is_known and self.is_said(capture)

    def is_nouns(self, capture: Capture) -> bool:
        """Up to three words that only name a subject: "ticket quantity"."""
        span = range(capture.start, capture.end)
        idle = self.reading.cued("filler") | self.reading.cued("request") | self.roles["widget"]
        tokens = [self.reading.tokens[at] for at in span]
        senses = [parts_of_speech(token.text) for token in tokens if not token.misspelt]
        are_nouns = all(
            at in self.roles["subject"] or sense[:1] in ("n", "t") or sense[:2] in ("vn", "vt")
            for at, sense in zip(span, senses, strict=False)
        )
        if len(span) == 1 and capture.start in self.roles["typed"]:
            return False
        is_short = len(span) <= 3 and all(token.is_word for token in tokens)
        return is_short and are_nouns and idle.isdisjoint(span) and self.is_said(capture)

    def is_plain(self, capture: Capture) -> bool:
        """One value, and not a word of the sentence."""
        token = self.reading.tokens[capture.start]
        is_word = token.is_word and capture.end == capture.start + 1
        is_known = token.text in spelling()["grammatical"] or capture.start in self.roles["loaded"]
        return not (is_word and is_known) or self.wording.is_capital(capture.start)

    def is_single(self, capture: Capture) -> bool:
        """Text that is not a list, and says nothing of where it goes."""
        words = {token.text for token in self.reading.tokens[capture.start : capture.end]}
        return self.is_said(capture) and words.isdisjoint(
            ("and", "or", "for", "to", "in", "at", "the")
        )

    def is_direct(self, capture: Capture) -> bool:
        """A value, where "to the first link" names an element."""
        return self.is_said(capture) and self.reading.tokens[capture.start - 1].text != "the"

    def is_link(self, capture: Capture) -> bool:
        return capture.end == capture.start + 1 and bool(self.wording.href(capture.start))


# A class whose phrase has a slot of one of these names stands for that slot, if it passes.
_CHECKED: dict[str, Callable[[Steps, Capture], bool]] = {
    "said": Steps.is_said,
    "titled": Steps.is_titled,
    "nouns": Steps.is_nouns,
    "direct": Steps.is_direct,
    "plain": Steps.is_plain,
    "single": Steps.is_single,
    "link": Steps.is_link,
    "joined": lambda _steps, capture: capture.text.startswith(("data-", "aria-")),
    "shaped": lambda _steps, capture: any(map(str.isdigit, capture.text)) or capture.text.isupper(),
    "spelt": lambda steps, capture: capture.start not in steps.roles["unnamed"],
    "same": lambda _steps, _capture: True,
}
