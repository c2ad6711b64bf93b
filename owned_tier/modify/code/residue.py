"""The words that no phrase read, judged by what they could ask for and by what the change did."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby, pairwise, takewhile

from owned_tier.english import Reading, stem
from owned_tier.english.words import parts_of_speech
from owned_tier.modify.code.commentary import Commentary
from owned_tier.modify.code.source import Source

_REPLACING = (("instead", "of"), ("rather", "than"), ("not", stem("only")), ("not", "just"))
_TIES = ("for", "per", "by", "if", "when", "on", "from", "to")
_VALUES = frozenset(["number", "quoted", "data", "call", "shape", "flag", "path", "code", "name"])


class Residue:
    def __init__(
        self,
        reading: Reading,
        stems: Sequence[str],
        marked: Mapping[str, frozenset[int]],
        commentary: Commentary,
    ) -> None:
        self._reading, self._stems, self._marked = reading, stems, marked
        self._commentary = commentary

    def segments(self) -> Iterator[range]:
        """The clauses, cut again before each further order: "... and update the message"."""
        for clause in self._reading.clauses:
            cuts = [
                i + 1
                for i in clause.indices[:-1]
                if self._stems[i] in ("and", "also") and self._commentary.gives_order(i + 1)
            ]
            yield from (range(*pair) for pair in pairwise([clause.start, *cuts, clause.end]))

    def _typed(self, index: int) -> str:
        token = self._reading.tokens[index]
        return self._reading.text[token.start : token.end].strip("`").removesuffix("()")

    def echoed(self, before: Source, after: Source) -> set[int]:
        """Code that the ask names, if it is now there; or, after "no", if it is now gone."""
        found = set()
        for index, token in enumerate(self._reading.tokens):
            typed = self._typed(index)
            is_code = not token.is_word and token.types & {"name", "code", "call", "path"}
            if not (
                is_code or (token.is_word and (len(typed) > 3 or before.occurrences_of(typed)))
            ):
                continue
            place = re.compile(rf"(?<![\w$]){re.escape(typed.lstrip('.'))}(?![\w$])")
            was, now = (bool(place.search(source.text)) for source in (before, after))
            marks = [i for i in range(index - 3, index) if i in self._marked["source_mark"]]
            if marks and was and not now:
                found |= {index, *marks}
            elif now and not was and not marks and not self._reading.negation_of(index):
                found |= {index} if is_code or index not in self._marked["loaded"] else set()
        return found

    def harmless(
        self, used: frozenset[int], known: Collection[int], after: Source, is_loose: bool
    ) -> set[int]:
        """Unread stretches that hold no order and no word that could be a requirement.

        `is_loose` is for a gist, whose few words stand for its whole sentence.
        """
        found = self._story(used) if is_loose else set()
        filler = self._reading.cued("filler") | self._reading.cued("request")
        parts = after.stems
        for span in self.segments():
            content = [i for i in span if i not in filler and i not in found]
            unread = [i for i in content if i not in used and i not in known]
            is_touched = not used.isdisjoint(span)
            if is_touched and not is_loose:
                found |= self._bystanders(span, unread, used, after)
            words = [self._reading.tokens[index] for index in span]
            is_motive = self._stems[span.start] == "we" and all(word.is_word for word in words)
            if is_motive and not is_touched and not self._asks(span):
                found.update(span)
            if any(self._is_loaded(index, after, is_loose) for index in unread):
                continue
            strange = [i for i in unread if self._stems[i] not in parts and not self._is_light(i)]
            if not is_loose:
                is_idle = span.stop <= min(used) and self._stems[span.stop] in ".:!-"
                is_idle = is_idle and not self._asks(span)
            elif is_touched:
                is_idle = not any(self._is_qualifier(index, used) for index in strange)
            elif self._asks(span):
                is_idle = not strange and span.start not in unread
            else:
                # A restatement is mostly in the words of the entry and of the code.
                weighty = [index for index in content if not self._is_light(index)]
                is_idle = not strange or 2 * len(strange) < len(weighty) or span.stop <= min(used)
            found.update(span if is_idle else ())
        return found

    def _is_light(self, index: int) -> bool:
        return index in self._marked["light"] or not self._reading.tokens[index].is_word

    def _is_qualifier(self, index: int, used: frozenset[int]) -> bool:
        """ "Per *customer*" and "and *email* it", after the instruction, narrow it or add to it."""
        lead = [word for word in self._stems[max(0, index - 2) : index] if word not in ("the", "a")]
        return index > max(used) and bool({"per", "in", "and", "for"} & set(lead[-1:]))

    def _bystanders(
        self, span: range, unread: list[int], used: frozenset[int], after: Source
    ) -> set[int]:
        """Beside an instruction: who wants it, and nouns for the code that it is about."""
        tokens, first = self._reading.tokens, min(used.intersection(span))
        found = set[int]()
        for index in unread:
            is_noun = tokens[index].is_word and parts_of_speech(tokens[index].text)[:1] in (
                "n",
                "t",
                "",
            )
            is_tied = any(
                self._stems[i] in _TIES for i in range(span.start, index) if i not in used
            )
            is_asker = index < first and "want" in self._stems[index:first]
            is_object = index < first and index > span.start and not is_tied
            if is_noun and (is_asker or is_object) and not self._is_loaded(index, after, False):
                found.add(index)
        return found

    def replaced(self, used: frozenset[int]) -> set[int]:
        """What follows "instead of" is what the code does now."""
        found: set[int] = set()
        for span in self.segments():
            if tuple(self._stems[span.start : span.start + 2]) in _REPLACING:
                words = [self._reading.tokens[index] for index in span]
                if (
                    used.isdisjoint(span)
                    and span.start > min(used)
                    and all(w.is_word for w in words)
                ):
                    found.update(takewhile(lambda i: self._stems[i] not in ("and", "for"), span))
        return found

    def _has(self, span: Collection[int], name: str) -> bool:
        return not self._marked[name].isdisjoint(span)

    def _story(self, used: frozenset[int]) -> set[int]:
        """What is told before the first order, and what is told after it as a complaint."""
        found, is_ordered = set[int](), False
        for _, sentence in groupby(self.segments(), self._sentence_of):
            spans = list(sentence)
            whole = [index for span in spans for index in span]
            may_tell = not is_ordered or self._has(whole[:1], "subject")
            is_told = self._has(whole, "gripe") or (may_tell and self._has(whole[:1], "teller"))
            has_order = any(map(self._asks, spans))
            opens_case = self._stems[whole[0]] in ("if", "when", "only")
            for span in takewhile(lambda span: not self._asks(span), spans):
                is_early = not is_ordered and not (opens_case and has_order)
                is_rule = not used.isdisjoint(whole) and not self._has(whole[:1], "subject")
                is_rule = is_rule and not any(map(self._asks, self.segments()))
                if (is_told and not opens_case) or (is_early and not is_rule and not has_order):
                    found.update(span if is_told or used.isdisjoint(span) else ())
            is_ordered = is_ordered or has_order or (not used.isdisjoint(whole) and not is_told)
        return found

    def _sentence_of(self, span: range) -> int:
        clause = self._reading.clause_of[span.start]
        return clause.sentence if clause else -1

    def _asks(self, span: range) -> bool:
        if self._has(span[:1], "teller"):
            return self._has(span, "wish")
        return self._commentary.gives_order(span.start) or self._has(span, "wish")

    def _is_loaded(self, index: int, after: Source, is_loose: bool) -> bool:
        token = self._reading.tokens[index]
        if token.is_word:
            is_counted = "number" in token.types and token.value > 2
            is_denial = index in self._reading.cued("negation") and not is_loose
            is_jargon = (
                not is_loose and not parts_of_speech(token.text) and token.text.endswith("e")
            )
            return index in self._marked["loaded"] or is_counted or is_denial or is_jargon
        is_shown = is_loose and self._typed(index).strip("'\"") in after.text
        return bool(token.types & _VALUES) and not is_shown
