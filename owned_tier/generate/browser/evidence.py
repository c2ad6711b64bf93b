"""Tests the words that no phrase read against the script that was written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from owned_tier.english import Reading
from owned_tier.english.words import parts_of_speech
from owned_tier.generate.browser.book import Book
from owned_tier.generate.browser.targets import string


@dataclass
class Witness:
    reading: Reading
    book: Book
    code: str
    used: frozenset[int]
    own: frozenset[str]
    """The stems that describe a widget. A composed script has none."""

    def __post_init__(self) -> None:
        self._stems = self.book.parts.stems(self.reading.tokens)
        self._idle = self.reading.cued("filler") | self.reading.cued("request")
        self._idle |= self.reading.cued("language")

    def excused(self, already: set[int]) -> Iterator[int]:
        """Clause by clause: a verb that the script bears out says nothing of an unknown object."""
        tokens, lists = self.reading.tokens, self.book.lists
        unread = [
            index
            for index, token in enumerate(tokens)
            if index not in self.used and index not in self._idle and not token.is_mark
        ]
        for _, group in groupby(unread, self._stretch):
            governed = False
            for index in group:
                word = self._stems[index]
                if self._is_caption(index):
                    continue
                if word in self.own or self._is_shown(index):
                    governed = governed or word in self.book.verbs or word in lists["governing"]
                    yield index
                elif index not in already and not governed and self._is_domain_noun(index):
                    yield index

    def _stretch(self, index: int) -> tuple[object, int]:
        """Tokens share a stretch if they share a clause and nothing between them was read."""
        return self.reading.clause_of[index], sum(read < index for read in self.used)

    def _is_caption(self, index: int) -> bool:
        """In "between Show and Hide", the words are text for the page, which must be read."""
        tokens = self.reading.tokens
        typed = self.reading.typed(index, index + 1)
        is_inner = index > 0 and tokens[index - 1].text not in (".", ":", "\n", "?", "!")
        names = (
            tokens[index + 1 : index + 2] and tokens[index + 1].stem in self.book.lists["titles"]
        )
        return (
            is_inner
            and tokens[index].is_word
            and typed.istitle()
            and len(typed) > 1
            and not names
            and f'"{typed}' not in self.code
        )

    def _is_shown(self, index: int) -> bool:
        token, word = self.reading.tokens[index], self._stems[index]
        if token.types & {"quoted", "number"}:
            same = (self.reading.tokens[i].value == token.value for i in self.used)
            return any(same) or ("quoted" in token.types and string(token.value) in self.code)
        if token.types & {"name", "call", "code"} and not token.types & {"selector"}:
            name = re.sub(r"\(.*", "", token.text.strip("`"))
            return bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", self.code))
        if not self.own and word in self.book.verbs - self.book.lists["weak_verbs"]:
            return False
        if not self.own and word in self.book.lists["binding"]:
            return False
        return any(re.search(pattern, self.code) for pattern in self.book.evidence.get(word, ()))

    def _is_domain_noun(self, index: int) -> bool:
        """A word for the asker's subject, such as "volunteers", which no script could act on."""
        tokens, word, lists = self.reading.tokens, self._stems[index], self.book.lists
        token, parts = tokens[index], parts_of_speech(tokens[index].text)
        is_loaded = word in self.book.evidence or word in lists["features"] | lists["narrowing"]
        if not token.is_word or is_loaded or token.types & {"colour", "number", "ordinal"}:
            return False
        if word in lists["binding"] or word in self.book.verbs or self.reading.is_demand(index):
            return False
        before = [t.text for t in tokens[:index] if t.text not in ("a", "an", "the", "their")]
        if tokens[index + 1 : index + 2] and tokens[index + 1].stem in lists["titles"] and self.own:
            return True
        determined = index > 0 and tokens[index - 1].text in self.book.facts["determiners"].split()

        if parts[:1] not in ("n", "t") and not (determined and ({"n", "t"} & {*parts})):
            return False
        if self.own:
            return parts[:1] == "t" or before[-1:] not in (
                ["with"],
                ["by"],
                ["as"],
                ["and"],
                ["no"],
            )
        # In a composed script, it may only say what an element is, or who is using it.
        opens = not before or before[-1] in (".", ":", "so", "my", "our", "when", "as", "let")
        after = takewhile(lambda i: i not in self._idle, range(index + 1, len(tokens))[:2])
        wishes = any(
            t.text in ("wants", "want", "needs", "asked") for t in tokens[index : index + 3]
        )
        return (
            opens or wishes or any(i in self.used and "selector" in tokens[i].types for i in after)
        )
