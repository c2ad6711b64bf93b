"""Tells the sentences that ask for something from those that only tell how things are."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from owned_tier.compose.sql.mentions import Mentions
from owned_tier.english import stem
from owned_tier.english.words import parts_of_speech

Move = tuple[int, float, str]
"""Where a reading ends, its weight, and its steps."""
Reader = Callable[[str, int], list[Move]]

_ENDS = (".", "?", "!", "\n", ";")
_PAUSES = (*_ENDS, ",", ":", "(", ")", "-", "—")
_TOLD_WEIGHT = 0.4


@dataclass
class Sentences:
    mentions: Mentions
    read: Reader

    def __post_init__(self) -> None:
        self._tokens, self._words = self.mentions.tokens, self.mentions.facts.words
        spans = [self._statement(at) for at in range(len(self._tokens)) if self._opens(at)]
        self._told = {span.start: span for span in spans if span}
        self.told = frozenset(index for span in self._told.values() for index in span)
        """The tokens of statements."""

    def asides(self, at: int) -> Iterator[Move]:
        """Ways to pass over what starts here. Each is vetted once there is a statement."""
        if span := self._told.get(at):
            yield span.stop, (1 if self._is_story(span) else _TOLD_WEIGHT) * len(span), "aside told"
        is_where = self._tokens[at].text == "where" and self.mentions.find("table", max(at - 1, 0))
        if at and self._tokens[at - 1].text not in (*_PAUSES, "and", "with") and not is_where:
            return
        described = self.read("q.describing", self._past_article(at))
        if self._follows_tables(at):  # Elsewhere, "kind is 'a' or 'b'" picks rows.
            described = described + self.read("q.listing", self._past_article(at))
        if described:
            stop, _, column = max(described)
            end = self._next(stop, (*_ENDS, ")") if self._opens(at) else _PAUSES)
            said = {token.text for token in self._tokens[stop:end]}
            if not said & self._words["demanding"]:
                is_nullable = any(t.text in ("null", "missing") for t in self._tokens[at:end])
                steps = "aside described" + f" ; nullable {column}" * (is_nullable and bool(column))
                yield end, end - at + 0.5, steps

    def _follows_tables(self, at: int) -> bool:
        """Whether its sentence has so far done no more than name tables."""
        start = next(i for i in range(at, -1, -1) if not i or self._tokens[i - 1].text in _ENDS)
        return all(
            self._tokens[i].is_mark
            or self.mentions.find("table", i)
            or self._tokens[i].text in self._words["introducing"]
            for i in range(start, at)
        )

    def _is_story(self, span: range) -> bool:
        """An opening with no values in it, which is followed by a request."""
        rest = range(len(self._tokens))
        asked = [i for i in rest if self._tokens[i].is_word and i not in self.told]
        asked = [i for i in asked if not self.mentions.find("table", i)]
        is_plain = all(self._tokens[i].is_word or self._tokens[i].is_mark for i in span)
        return is_plain and len(asked) > 3 and asked[0] >= span.stop and not self._wishes(span)

    def _wishes(self, span: range) -> bool:
        return any(self._tokens[i].text in self._words["binding"] for i in span)

    def definitions(self) -> dict[str, tuple[str, range]]:
        """Each word that a statement defines by a condition: "ended_at is NULL while *active*"."""
        found: dict[str, tuple[str, range]] = {}
        for span in self._told.values():
            for at in span:
                for stop, _, test in sorted(self.read("q.signifying", at))[-1:]:
                    terms = [i for i in range(stop, self._next(stop, _PAUSES)) if self._is_term(i)]
                    found |= {self._tokens[i].stem: (test, span) for i in terms[-1:]}
                for stop, _, test in sorted(self.read("q.meaning", at))[-1:]:
                    terms = [i for i in range(span.start, at) if self._is_term(i)]
                    if stop >= span.stop:
                        found |= {self._tokens[i].stem: (test, span) for i in terms[-1:]}
        return found

    def formulas(self) -> dict[str, str]:
        """Each word that is followed by its formula: "*pace* (minutes / km)"."""
        found: dict[str, str] = {}
        for at, token in enumerate(self._tokens[:-1]):
            is_known = any(self.mentions.find(kind, at) for kind in ("table", "column"))
            is_name = (token.is_word or "name" in token.types) and not is_known
            if is_name and token.text not in self._words["not_a_name"] | self._words["joint"]:
                for *_, sql in sorted(self.read("q.gloss", at + 1))[-1:]:
                    found[token.stem] = sql
        return found

    def _is_term(self, at: int) -> bool:
        token = self._tokens[at]
        word = str(token.value) if "quoted" in token.types else token.text
        is_plain = word in self._words["not_a_name"] and word != "out"
        is_named = self.mentions.find("table", at) or self.mentions.find("thing", at)
        is_thing = parts_of_speech(word) == "t" and word not in self._words["status"]
        return token.is_word and not (is_plain or is_named or is_thing)

    def _opens(self, at: int) -> bool:
        if at > 1 and self._tokens[at - 1].text in ("-", "—", ":"):
            return bool(self.mentions.find("table", at - 2))
        return not at or self._tokens[at - 1].text in _ENDS

    def _is_wish(self, at: int) -> bool:
        """ "I want to thank them" gives a motive; "I want to list them" asks."""
        end = max((stop for stop, *_ in self.read("q.turn", at)), default=0)
        after = [token.text for token in self._tokens[end : end + 2]]
        is_motive = after[:1] == ["to"] and after[-1] in self._words["motives"]
        return bool(end) and not is_motive

    def _next(self, at: int, marks: tuple[str, ...]) -> int:
        count = len(self._tokens)
        return next((i for i in range(at, count) if self._tokens[i].text in marks), count)

    def _past_article(self, at: int) -> int:
        return at + (self._tokens[at].text in (*self._words["skippable"], "where"))

    def _statement(self, at: int) -> range | None:
        """The sentence that opens here, as far as its first wish, if it only states something."""
        tokens, words = self._tokens, self._words
        end = self._next(at, _ENDS)
        wish = next((i for i in range(at, end) if self._is_wish(i)), None)
        if wish is None and tokens[end : end + 1] and tokens[end].text == "?":
            return None
        colon = self._next(at, (":",))
        is_first = colon + 1 < end and (wish is None or colon < wish)
        if is_first and not self.read("q.describing", self._past_article(colon + 1)):
            wish = colon  # What follows a colon is the request.
        said = [token.text for token in tokens[at : end if wish is None else wish]]
        if len(said) < 3 or {"should", "must", "please"} & {*said} or said[0] in words["ordering"]:
            return None
        if self.mentions.find("column", at) and said[1] in ("of", "for", "and", ","):
            return None  # "Titles of ..." names what is wanted.
        for index, word in enumerate(said, at):
            if word in words["subordinating"]:
                break
            is_name = self.mentions.find("table", index) or self.mentions.find("column", index)
            if word in words["stating"] and index > at and not is_name:
                return range(at, at + len(said))
        is_named = self.mentions.find("table", at) and tokens[at + 1].stem in map(
            stem, words["stating"]
        )
        opens = said[0] in words["story_opener"] and not re.fullmatch("each|every", said[1])
        return range(at, at + len(said)) if is_named or opens else None
