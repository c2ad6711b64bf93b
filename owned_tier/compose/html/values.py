"""The values of a phrase's slots. Open ones are checked, so that no requirement passes as text."""

import re
from collections.abc import Callable, Mapping

from owned_tier.compose.html.templates import Item, Undeliverable, Value, fill
from owned_tier.compose.html.wording import Wording
from owned_tier.english import Capture, Reading
from owned_tier.english.words import parts_of_speech, spelling

_TEXTS = ("said", "titled", "nouns", "single", "direct", "cited", "leading", "short")
_LONGEST_SUBJECT = 3


class Values:
    def __init__(self, reading: Reading, roles: Mapping[str, set[int]], wording: Wording) -> None:
        self.reading, self.roles, self.wording = reading, roles, wording
        self._known: dict[Capture, Value] = {}

    def of(self, captures: Mapping[str, Capture]) -> dict[str, Value]:
        """The values of slots, and of the slots inside them. Raises Undeliverable."""
        values: dict[str, Value] = {}
        for name, capture in captures.items():
            if capture not in self._known:
                self._known[capture] = self._value(capture)
            if (value := self._known[capture]) is None:
                raise Undeliverable(capture.text)
            inner = {k: v for k, v in capture.slots.items() if k not in CHECKED}
            values |= self.of(inner) | {name: value, f"{name}_typed": capture.text}
        return values

    def _value(self, capture: Capture) -> Value:
        token = self.reading.tokens[capture.start]
        if isinstance(capture.value, tuple):
            members = [self._value(member) for member in capture.value]
            quoted = {"quoted" in self.reading.tokens[m.start].types for m in capture.value}
            return (
                None
                if None in members or len(quoted) > 1
                else tuple(Item(str(member)) for member in members)
            )
        if kind := next((name for name in capture.slots if name in CHECKED), None):
            if not CHECKED[kind](self, capture.slots[kind]):
                return None
            if (
                kind == "shaped"
                and self.reading.text[self.reading.tokens[capture.end - 1].end :][:2] == "- "
            ):
                return f"{capture.text}-"
            if kind == "nickname":
                return self.reading.tokens[self.wording.nicknames[capture.start]].text
            if kind in _TEXTS:
                return self.wording.text(capture.start, capture.end)
            return self._value(capture.slots[kind])
        if isinstance(capture.value, str) and capture.slots and capture.value != capture.text:
            try:
                return fill(capture.value, self.of(capture.slots).get)
            except Undeliverable:
                return None
        # A price keeps its last zero, and a code its first.
        if re.fullmatch(r"\d+\.\d+|0\d+", capture.text):
            return capture.text
        is_typed = capture.value == capture.text
        if is_typed and capture.end == capture.start + 1 and token.value is not None:
            return str(token.value)
        return str(capture.value)

    def is_said(self, capture: Capture) -> bool:
        at, is_capital = capture.start, self.wording.is_capital(capture.start)
        if at in self.roles["order"] and self.wording.opens_sentence(at):
            return False
        if at in self.roles["unnamed"] and not is_capital:
            return False
        is_lone = capture.end == at + 1 and not is_capital and at not in self.roles["item"]
        if is_lone and (at in self.reading.cued("filler") or at in self.roles["light"]):
            return False
        return self.wording.is_text(at, capture.end)

    def is_titled(self, capture: Capture) -> bool:
        """A sentence's first capital says nothing, and nor does a proper name."""
        at = capture.start
        if "quoted" in self.reading.tokens[at].types:
            return True
        is_plain = self.wording.opens_sentence(at) and at not in self.roles["action"]
        is_plain = is_plain or (at > 0 and self.reading.tokens[at - 1].text in ("my", "our"))
        is_plain = is_plain or at in self.reading.cued("language")
        is_known = at in self.roles["proper"] or self.reading.tokens[at].text == "i"
        return not is_plain and not is_known and self.is_said(capture)

    def is_nouns(self, capture: Capture) -> bool:
        """Up to three words that only name a subject: "ticket quantity"."""
        span = range(capture.start, capture.end)
        if len(span) > _LONGEST_SUBJECT or (len(span) == 1 and span[0] in self.roles["typed"]):
            return False
        return all(map(self.is_noun, span)) and self.is_said(capture)

    def is_noun(self, at: int) -> bool:
        if at >= len(self.reading.tokens):
            return False
        token, roles = self.reading.tokens[at], self.roles
        if at in roles["subject"] or token.text == "name":
            return True
        if token.types != {"word"} or at in roles["widget"] or at in roles["light"]:
            return False
        if at in self.reading.cued("filler") or at in self.reading.cued("language"):
            return False
        if token.text in spelling()["grammatical"] or at in roles["order"]:
            return False
        senses = parts_of_speech(token.text)
        return senses[:1] in ("", "n", "t") or senses[:2] in ("vn", "vt")

    def is_plain(self, capture: Capture) -> bool:
        """One value, and not a word of the sentence."""
        token = self.reading.tokens[capture.start]
        is_word = token.is_word and capture.end == capture.start + 1
        is_known = token.text in spelling()["grammatical"] or any(
            capture.start in self.roles[role] for role in ("loaded", "stop", "light")
        )
        return not (is_word and is_known) or self.wording.is_capital(capture.start)

    def is_single(self, capture: Capture) -> bool:
        """Text that is not a list, and says nothing of where it goes."""
        words = {token.text for token in self.reading.tokens[capture.start : capture.end]}
        return self.is_said(capture) and words.isdisjoint(
            ("and", "or", "for", "to", "in", "at", "the")
        )

    def is_short(self, capture: Capture) -> bool:
        """A name, and no sentence about one."""
        tokens = self.reading.tokens[capture.start : capture.end]
        is_part = capture.end == capture.start + 1 and capture.start in self.roles["topic"]
        return (
            not is_part
            and self.is_said(capture)
            and all(t.text not in spelling()["grammatical"] for t in tokens)
        )

    def is_direct(self, capture: Capture) -> bool:
        """A value, where "to the first link" names an element."""
        return self.is_said(capture) and self.reading.tokens[capture.start - 1].text != "the"

    def is_cited(self, capture: Capture) -> bool:
        """Words that are part of a longer text in the ask."""
        words = self.wording.text(capture.start, capture.end).lower()
        others = (t for at, t in enumerate(self.reading.tokens) if at != capture.start)
        pattern = (
            rf"(?<![^\W\d]){re.escape(words)}(?![^\W\d])"
            if words[:1].isalpha()
            else re.escape(words)
        )
        texts = [t.text for t in others if t.types & {"quoted", "name", "code"}]
        return bool(words) and any(re.search(pattern, text.lower()) for text in texts)

    def is_link(self, capture: Capture) -> bool:
        return capture.end == capture.start + 1 and bool(self.wording.href(capture.start))

    def is_name(self, capture: Capture) -> bool:
        """A name for an id, a class or a field, which no word of the sentence is."""
        at = capture.start
        is_verb = self.reading.tokens[at].is_word and capture.text.endswith(("ed", "ly"))
        return not is_verb and at not in self.roles["unnamed"] and at not in self.roles["stop"]


CHECKED: dict[str, Callable[[Values, Capture], bool]] = {
    "said": Values.is_said,
    "titled": Values.is_titled,
    "nouns": Values.is_nouns,
    "direct": Values.is_direct,
    "plain": Values.is_plain,
    "single": Values.is_single,
    "leading": lambda values, capture: (
        values.is_titled(capture) and values.wording.leads(capture.end)
    ),
    "short": Values.is_short,
    "nickname": lambda values, capture: capture.start in values.wording.nicknames,
    "initials": lambda _values, capture: bool(re.fullmatch(r"[A-Z]{2,}", capture.text)),
    "cited": Values.is_cited,
    "typename": lambda _values, capture: bool(re.fullmatch(r"(?:[A-Z][a-z]+)+", capture.text)),
    "link": Values.is_link,
    "spelt": Values.is_name,
    "joined": lambda _values, capture: capture.text.startswith(("data-", "aria-")),
    "shaped": lambda _values, capture: (
        any(map(str.isdigit, capture.text)) or (capture.text.isupper() and len(capture.text) > 1)
    ),
    "same": lambda _values, _capture: True,
}
"""A class whose phrase has a slot of one of these names stands for that slot, if it passes."""
