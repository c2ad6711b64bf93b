"""Finds where the asker's own words begin and end: a label, a list of items, rows of a table.

Unquoted text must not swallow a requirement, so it ends at a word that starts one (`role.stop`)
and may not hold a word that is one (`role.loaded`), unless the asker gave that word a capital.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from owned_tier.compose.html.excuses import is_label
from owned_tier.compose.html.templates import Item
from owned_tier.english import Reading
from owned_tier.english.words import parts_of_speech, spelling

_SEPARATORS = frozenset([",", "and", "or", "/", ">", "\n", ";", "|", "then", "›", "»", "•"])
_LIST_LEADS = _SEPARATORS | {":", "of", "with", "for", "("}
_CLOSING = frozenset(["and", "or"])
_ARTICLES = frozenset(["a", "an", "the", "each", "all", "every", "both", "its"])
_DANGLING = _ARTICLES | {"in", "on", "to", "for", "of", "at", "by", "from", "and", "is", "as"}
_GRAMMAR = _DANGLING | {"have", "are", "under", "it", "them", "be", "will", "can"}
_NOT_WORDING = frozenset(
    ["quoted", "element", "url", "path", "selector", "colour", "data", "email"]
)
_HREF_LEADS = frozenset(["to", "->", "=>", "→", "=", ":", "-", "at"])
_THROUGH = ("to", "through", "-", "–")
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SERIES = (_DAYS, tuple(day[:3] for day in _DAYS), ("XS", "S", "M", "L", "XL", "XXL"))
_LONGEST_ITEM = 8
_MOST_ITEMS = 60
Listed = tuple[int, tuple[Item, ...]]
"""Where a list ends, and its items."""


class Wording:
    def __init__(self, reading: Reading, roles: Mapping[str, set[int]]) -> None:
        self._reading, self._tokens, self._roles = reading, reading.tokens, roles
        self._languages = reading.cued("language")
        self._texts_at: dict[tuple[int, int], list[tuple[int, str]]] = {}
        self.labels = frozenset(
            at for at in range(len(self._tokens)) if is_label(reading, at)
        ).difference(roles["proper"])
        """The words that have a capital inside a sentence."""
        self.nicknames = dict(self._nicknames())
        """By its place, each word that stands for a file named elsewhere, with that file's."""

    def _nicknames(self) -> Iterator[tuple[int, int]]:
        """ "The wide one" is hero-wide.jpg."""
        paths = [at for at, token in enumerate(self._tokens) if "path" in token.types]
        for at in range(1, len(self._tokens) - 1) if paths else ():
            if self._word(at - 1) == "the" and self._word(at + 1) in ("one", "version"):
                named = [p for p in paths if self._word(at) in re.split(r"[\W_]", self._word(p))]
                yield from [(at, named[0])] if len(named) == 1 else ()

    def is_capital(self, at: int) -> bool:
        if at >= len(self._tokens) or (at and self._tokens[at - 1].start == self._tokens[at].start):
            return False
        return self._reading.text[self._tokens[at].start].isupper()

    def opens_sentence(self, at: int) -> bool:
        if at and at < len(self._tokens) and self._tokens[at - 1].start == self._tokens[at].start:
            return self.opens_sentence(at - 1)
        return at == 0 or self._tokens[at - 1].text in (".", "?", "!", "\n")

    def is_modifier(self, at: int) -> bool:
        """Whether it may stand between an article and its noun."""
        token = self._tokens[at]
        if token.text == "'s" or at in self._languages:
            return True
        is_open = token.is_word and token.text not in spelling()["grammatical"]
        is_verb = parts_of_speech(token.text)[:1] == "v" and not token.text.endswith("ed")
        return is_open and at not in self._roles["order"] and not is_verb

    def is_text(self, start: int, end: int) -> bool:
        """Whether these tokens can be words for the page, and no more than that."""
        tokens = self._tokens
        if "quoted" in tokens[start].types:
            return True
        for at in range(start, end):
            if tokens[at].types & _NOT_WORDING or tokens[at].is_mark:
                return False
            if at in self._languages and (at == end - 1 or not self.is_capital(at)):
                return False
            if self.is_capital(at) or (tokens[at].glued and tokens[at].is_word and at == end - 1):
                continue
            joins_names = at < end - 1 and self.is_capital(at + 1) and self.is_capital(at - 1)
            joins_names = joins_names and tokens[at].stem in ("and", "or")
            is_noun = at > start and self._word(at - 1) in ("a", "the")
            if at in self._roles["loaded"] or (
                at in self._roles["stop"] and not (joins_names or is_noun)
            ):
                return False
        if self._word(end - 1) in _DANGLING and not self.is_capital(end - 1):
            is_last = end == len(tokens) or tokens[end].is_mark
            is_phrasal = self._word(end - 1) in ("in", "on") and (end - start == 2 or is_last)
            return is_phrasal and end not in self._languages and self._word(end) not in _ARTICLES
        if self._word(start) in ("from", "to", "of", "by", "their", "in") and not self.is_capital(
            start
        ):
            return False
        is_long = end - start > 2 and self._word(start) in ("a", "an")
        return self._word(start) not in _ARTICLES or self.is_capital(start) or is_long

    def text(self, start: int, end: int) -> str:
        if "quoted" in self._tokens[start].types:
            return str(self._tokens[start].value)
        typed = self._reading.typed(start, end).replace("`", "")
        typed += "." * (typed.endswith("..") and self._word(end) == ".")
        is_question = self._word(end) == "?" and start in self._roles["question"]
        return typed + self._word(end) * (is_question or self._word(end) == "!")

    def lists(self, at: int, *, nested: bool = False) -> Iterator[Listed]:
        """Each list of one or more items that starts here."""
        if run := self._run(at):
            yield at + 3 - (self._word(at + 1) not in _THROUGH), tuple(map(Item, run))
            return
        # Where the next item starts, those so far, their separators, and whether it is the last.
        growing: list[tuple[int, tuple[Item, ...], set[str], bool]] = [(at, (), set(), False)]
        for start, items, usual, is_last in growing:
            for end, item in self._items(start, nested):
                if not self._may_open(start, first=at):
                    continue
                if items and not self._is_alike(at, start, end, items, item):
                    continue
                yield end, (*items, item)
                after = end
                # "Fiction: Crime, Fantasy. Travel: Maps" goes on after the full stop.
                after += bool(item.sub or item.detail) and self._word(after) == "." and not nested
                while self._word(after) in _SEPARATORS or self._is_bullet(after):
                    after += 1
                marks = set(map(self._word, range(end, after))) - _CLOSING
                closes = self._word(after - 1) in _CLOSING and (len(items) > 0 or nested)
                is_usual = not items or marks <= usual | ({","} if closes else set())
                if after > end and is_usual and not is_last and len(growing) < _MOST_ITEMS:
                    growing.append((after, (*items, item), usual | marks, closes))

    def _run(self, at: int) -> list[str]:
        """ "1 to 5", "Mon-Fri" and "S to XL" stand for all that lies between."""
        is_joined = at + 1 < len(self._tokens) and self._tokens[at + 1].glued
        if self._word(at + 1) not in _THROUGH and not is_joined:
            return []
        first, last = self._word(at), self._word(at + 1 + (self._word(at + 1) in _THROUGH))
        if first.isdecimal() and last.isdecimal():
            numbers = range(int(first), int(last) + 1)
            return (
                [str(n) for n in numbers]
                if 1 < len(numbers[: _MOST_ITEMS + 1]) <= _MOST_ITEMS
                else []
            )
        for series in _SERIES:
            names = [name.lower() for name in series]
            if first in names and last in names[names.index(first) + 1 :]:
                return list(series[names.index(first) : names.index(last) + 1])
        return []

    def goes_on(self, at: int) -> bool:
        """Whether a value stands here, so that the word before it says what the value is."""
        return at < len(self._tokens) and bool(self._tokens[at].types & {"quoted", "name", "code"})

    def leads(self, at: int) -> bool:
        """Whether what belongs to the words before it starts here."""
        return self._word(at) in ("(", ":", "with", "containing", "has")

    def weight(self, start: int, end: int) -> float:
        """Capitals and quotes show that words are meant for the page."""
        marked = self.is_capital(start) or self._tokens[start].types in ({"quoted"}, {"number"})
        return (end - start) * (1.02 if marked else 0.6)

    def is_rows(self, start: int, end: int) -> bool:
        return not any(
            at in self._roles["loaded"]
            or (at in self._roles["stop"] and self._word(at) not in ("and", "has"))
            for at in range(start, end)
            if not self.is_capital(at) or self._word(at - 1) == "."
        )

    def href(self, at: int) -> str:
        token = self._tokens[at] if at < len(self._tokens) else None
        if token is None:
            return ""
        value = token.value if isinstance(token.value, str) else token.text
        is_link = token.types & {"url", "path"} or re.fullmatch(r"/|#[\w-]*", value)
        return value if is_link or re.fullmatch(r"[/#]\S*|https?:\S+|\S+\.html?", value) else ""

    def _word(self, at: int) -> str:
        return self._tokens[at].text if at < len(self._tokens) else ""

    def _is_bullet(self, at: int) -> bool:
        return self._word(at) in ("-", "*") and self._word(at - 1) == "\n"

    def _is_alike(
        self, first: int, start: int, end: int, items: tuple[Item, ...], item: Item
    ) -> bool:
        if item.text.lower() in (other.text.lower() for other in items):
            return False
        if self._word(start - 1) == "." and not (item.sub or item.detail):
            return False
        if len({bool(self._tokens[at].types & {"quoted", "path"}) for at in (first, start)}) > 1:
            return False
        # In "payment method: Card, Cash" the first words say what the list is of.
        if len(items) == 1 and items[0].detail and not item.detail and not self.is_capital(first):
            return False
        if not (item.detail or item.href or item.sub) and self._runs_on(first, start, end, items):
            return False
        if items[0].text[:1].islower() and len(items) == 1:
            # In "one subject out of Art, Drama" the list starts at Art.
            return not (item.text[:1].isupper() and item.text.istitle())
        drops_capital = self.is_capital(first) and item.text[:1].islower()
        keeps_lower = len(items) > 1 and items[-1].text[:1].islower()
        is_opening = self.opens_sentence(first) or self._word(first - 1) == ":"
        return not drops_capital or keeps_lower or (len(items) == 1 and is_opening)

    def _runs_on(self, first: int, start: int, end: int, items: tuple[Item, ...]) -> bool:
        """After "Red, Green", neither "Blue have the" nor "Blue sorted" is a third colour."""
        tail = {self._word(at) for at in range(start + 1, end) if not self.is_capital(at)}
        verbal = (word for word in tail if word.endswith(("ed", "ly")))
        if self.is_capital(first) and any(parts_of_speech(w)[:1] in "var" for w in verbal):
            return True
        is_terse = all(_GRAMMAR.isdisjoint(other.text.split()[1:]) for other in items)
        is_whole = self._word(first - 1) == ":" and self._word(end) in (*_SEPARATORS, ".", "")
        return is_terse and not is_whole and not _GRAMMAR.isdisjoint(tail)

    def _may_open(self, start: int, first: int) -> bool:
        """A word of the sentence starts no item: "of how to make toast", "Leeds, on two lines"."""
        if start in self._languages and self._word(start - 1) not in _LIST_LEADS:
            return False
        is_marked = self.is_capital(start) or start in self._roles["item"]
        is_listed = self._word(first - 1) == ":" and not self.is_capital(first)
        is_listed = is_listed and self._word(start) not in ("in", "on", "as", "to", "for", "the")
        return is_marked or is_listed or self._word(start) not in spelling()["grammatical"]

    def _items(self, at: int, nested: bool) -> Iterator[tuple[int, Item]]:
        for end, text in self._texts(at, _LONGEST_ITEM):
            yield end, Item(text)
            if self.is_capital(at) and self._word(end) == "and" and not self.is_capital(end + 1):
                # "Salt and pepper, Oil": the comma and the capital show where the item ends.
                for stop, _ in self._texts(end + 1, _LONGEST_ITEM):
                    if self._word(stop) in (",", ";", "\n") and self.is_capital(stop + 1):
                        yield stop, Item(self._reading.typed(at, stop))
            if (
                self._word(at - 1) == ","
                and not self.is_capital(at)
                and self._word(end) in _CLOSING
            ):
                for stop, _ in self._texts(end + 1, _LONGEST_ITEM):
                    if self._word(stop) == "," and not self.is_capital(end + 1):
                        yield stop, Item(self._reading.typed(at, stop))
            if not nested:
                yield from self._detailed(end, Item(text))

    def _texts(self, at: int, longest: int) -> list[tuple[int, str]]:
        if (at, longest) not in self._texts_at:
            self._texts_at[at, longest] = list(self._find_texts(at, longest))
        return self._texts_at[at, longest]

    def _find_texts(self, at: int, longest: int) -> Iterator[tuple[int, str]]:
        if at >= len(self._tokens):
            return
        token = self._tokens[at]
        if "quoted" in token.types or token.types & {"path", "url"}:
            yield at + 1, str(token.value)
            return
        is_counted = token.text in _ARTICLES or token.types == {"word", "number"}
        if longest == _LONGEST_ITEM and is_counted and not self.is_capital(at):
            return
        for end in range(at + 1, min(at + longest, len(self._tokens)) + 1):
            if self._word(end - 1) in _SEPARATORS or self._word(end - 1) in ("=", "->", "=>"):
                return
            if self._tokens[end - 1].is_mark:
                return
            is_whole = end == len(self._tokens) or not self._tokens[end].glued
            is_lone = end == at + 1 and token.is_word and at in self._roles["item"]
            if (is_whole or self._word(end) == "/") and (is_lone or self.is_text(at, end)):
                yield end, self._reading.typed(at, end)

    def _detailed(self, at: int, item: Item) -> Iterator[tuple[int, Item]]:
        lead = self._word(at)
        if lead == "?":
            for end, answer in self._texts(at + 1 + (self._word(at + 1) in ("-", "=", "->")), 20):
                yield end, replace(item, text=f"{item.text}?", detail=answer)
        leads = at
        while self._word(leads) in _HREF_LEADS or leads in self._roles["leads"]:
            leads += 1
        if (href := self.href(leads)) and not self._tokens[leads].glued:
            yield leads + 1, replace(item, href=href)
        elif lead == "(":
            yield from self._bracketed(at + 1, item)
        elif lead.startswith("(") and "," in lead:
            yield (
                at + 1,
                replace(item, sub=tuple(Item(t.strip(" \"'")) for t in lead[1:-1].split(","))),
            )
        elif lead.startswith("("):
            yield at + 1, replace(item, detail=lead[1:-1].strip("\"'"))
        elif lead in (
            "=",
            ":",
            "-",
            "–",
            "—",
            "->",
            "=>",
            "means",
            "is",
            "are",
        ) and not self._is_bullet(at):
            for end, detail in self._texts(at + 1, 20):
                if lead not in ("is", "are") or self._roles["defining"]:
                    yield end, replace(item, detail=detail)
        if lead in ("with", "containing", "contains", ":", "has") and item.text[:1].isupper():
            for end, sub in self.lists(at + 1, nested=True):
                if len(sub) > 1 or (
                    (lead != ":" or bool(self._roles["nested"]))
                    and self.is_capital(at + 1)
                    and end == at + 2
                    and end not in self._roles["chosen"]
                ):
                    yield end, replace(item, sub=sub)
                while end in self._roles["nesting"]:
                    end += 1
                    yield end, replace(item, sub=sub)

    def _bracketed(self, at: int, item: Item) -> Iterator[tuple[int, Item]]:
        close = next((i for i in range(at, len(self._tokens)) if self._word(i) == ")"), at)
        if close == at + 1 and (href := self.href(at)):
            yield close + 1, replace(item, href=href)
        elif close > at and self._roles["chosen"].issuperset(range(at, close)):
            yield close + 1, replace(item, chosen=True)
        elif close == at + 2 + (self._word(at + 1) in ("=", ":")) and self._word(at) == "value":
            yield close + 1, replace(item, detail=self.text(close - 1, close))
        else:
            start = at
            while start in self._roles["nesting"]:
                start += 1
            for end, sub in self.lists(start, nested=True):
                is_closed = self._roles["nesting"].issuperset(range(end, close)) and end <= close
                if is_closed and (
                    len(sub) > 1 or start > at or end < close or self._roles["nested"]
                ):
                    yield close + 1, replace(item, sub=sub)
                elif end == close and at not in self._roles["flag"]:
                    yield close + 1, replace(item, detail=sub[0].text)
