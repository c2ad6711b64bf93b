"""Clauses that say again, in other words, what an entry says of itself."""

import functools
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from owned_tier.compose.functions.lexicon import KEEP, NOT, concept, concepts_of, stems, words
from owned_tier.english import Clause, Reading, stem
from owned_tier.english.tokens import tokenize
from owned_tier.english.words import parts_of_speech, spelling

Gloss = frozenset[str]
"""The concepts of one true statement about an entry."""

_STANCES = frozenset([NOT, KEEP])
_SMALL_NUMBERS = frozenset(["0", "1", "2", "-1"])
_LONGEST_FRAGMENT = 4


@functools.lru_cache(maxsize=4000)
def sentence_gloss(sentence: str) -> Gloss:
    tokens = [token for token in tokenize(sentence) if not token.is_mark]
    return frozenset(concepts_of(tokens, [token.stem for token in tokens])) - _empty_words()


@functools.lru_cache(maxsize=8000)
def phrase_gloss(phrase: str) -> Gloss:
    """The phrase's own words, and the names of its classes."""
    own = re.findall(r"[a-z]+|\d+", re.sub(r"\{[^}]*\}", "", phrase).lower())
    return frozenset(concept(stem(word)) for word in own) - _empty_words()


@functools.cache
def _empty_words() -> frozenset[str]:
    grammatical = {concept(stem(word)) for word in spelling()["grammatical"]}
    return frozenset(grammatical - _polar() - {"between", "over"})


@functools.cache
def _polar() -> frozenset[str]:
    return frozenset(map(concept, stems("polar"))) | _SMALL_NUMBERS


@dataclass(frozen=True)
class Known:
    """What is known of a plan's entries."""

    glosses: Sequence[Gloss]
    unturned: frozenset[str]
    """Concepts that only an unturned knob has. They show that a variant was asked for."""
    code: str


class Restating:
    def __init__(self, reading: Reading, token_stems: Sequence[str], other_tasks: Collection[int]):
        """`other_tasks` are tokens that are, alone, the phrase of some entry."""
        self._reading, self._stems, self._other_tasks = reading, token_stems, other_tasks
        self.concepts = concepts_of(reading.tokens, token_stems)
        self._idle = reading.cued("filler") | reading.cued("request") | reading.cued("plain_noun")
        self._content = set(filter(self._has_content, range(len(reading.tokens))))

    def explained(
        self, left: Collection[int], task: Collection[int], known: Known
    ) -> tuple[set[int], set[int]]:
        """The tokens that the glosses explain, and those that are no word of the trade at all."""
        explained, strange = set[int](), set[int]()
        for index in left:
            if self._is_explained(index, task, known):
                explained.add(index)
            elif self._is_strange(index, task, known):
                strange.add(index)
        return explained, strange

    def _is_explained(self, index: int, task: Collection[int], known: Known) -> bool:
        token, own = self._reading.tokens[index], self.concepts[index]
        is_light = self._stems[index] in stems("light") and not self._names_a_task(index)
        if own == "go" or (
            is_light and self._stems[index] not in stems("loaded") and own not in known.unturned
        ):
            return True
        if token.text in words("verb_particles") and self._ends_plain_verb(index, task):
            return True
        clause = self._reading.clause_of[index]
        assert clause
        spans = dict.fromkeys([self._statement(index), clause.indices])
        return any(self._is_glossed(index, span, task, known) for span in spans)

    def _ends_plain_verb(self, index: int, task: Collection[int]) -> bool:
        verb = self._reading.tokens[index - 1]
        is_plain = self._stems[index - 1] not in stems("loaded") and index - 1 not in task
        is_verb = parts_of_speech(verb.text).startswith("v") or verb.text.endswith(("ed", "en"))
        is_stance = self.concepts[index - 1] in _STANCES or verb.stem in stems("directional")
        return index > 0 and verb.is_word and is_plain and is_verb and not is_stance

    def _is_glossed(self, index: int, span: range, task: Collection[int], known: Known) -> bool:
        token, own = self._reading.tokens[index], self.concepts[index]
        is_light = self._stems[index] in stems("light") and not self._names_a_task(index)
        said = {self.concepts[i] for i in span if i not in task and self.is_content(i)}
        stance = self._stance(span)
        apt = [gloss for gloss in known.glosses if gloss & _STANCES <= stance]
        having = [gloss for gloss in apt if own in gloss]
        if own in _STANCES:
            rest = said - _STANCES or {self.concepts[i] for i in span if i not in task} - _STANCES
            return any(
                gloss & rest and 2 * len(gloss & rest) >= len(said - _STANCES) for gloss in having
            )
        if own == "includ" and said - {own} and said - {own} <= frozenset().union(*apt):
            return True
        if own in _polar() or "number" in token.types:
            around = {self.concepts[i] for i in span} - {own} - _STANCES
            if any(gloss & around or not said - {own} - _STANCES for gloss in having):
                return True
        elif having:
            # "Remove punctuation *and digits*" needs a gloss that removes digits.
            is_listed = index and self._reading.tokens[index - 1].text in ("and", "or", ",")
            is_object = is_listed and stance == {NOT}
            return not is_object or any(NOT in gloss for gloss in having)
        if own in known.unturned:
            return False
        if own == "allow" and NOT in stance:
            is_light = True
        if is_light or self._stems[index] in stems("joining"):
            return any(gloss & said - {own} for gloss in apt)
        return not token.is_word and NOT not in stance and self._is_in_code(index, known.code)

    def _names_a_task(self, index: int) -> bool:
        """ "The *mean*" is a task, and "0 *means* none" is not."""
        before = self._reading.tokens[index - 1].text if index else ""
        return index in self._other_tasks and (
            before in ("and", ",") or before in words("articles")
        )

    def _is_in_code(self, index: int, code: str) -> bool:
        token = self._reading.tokens[index]
        if "number" in token.types:
            is_telling = self.concepts[index] not in _SMALL_NUMBERS and token.value > 10
            return is_telling and bool(re.search(rf"(?<![\w.]){token.value}(?![\w.])", code))
        if "quoted" in token.types:
            return f'"{token.value}"' in code
        if "element" in token.types:
            return token.text in code
        attribute = re.fullmatch(r"\w*(\.\w{3,})", token.text)
        return bool(attribute and re.search(re.escape(attribute[1]) + r"\b", code))

    def _is_strange(self, index: int, task: Collection[int], known: Known) -> bool:
        token, clause = self._reading.tokens[index], self._reading.clause_of[index]
        assert clause
        own = self.concepts[index]
        if not token.is_word or token.value is not None or own in known.unturned | _polar():
            return False
        if self._stems[index] in stems("loaded") or own in stems("loaded"):
            return False
        is_ordered = any(self._stems[i] in words("modals") for i in clause.indices)
        # "With entities *decoded*" asks for a step, and "*geometric* mean" for another task.
        is_step = token.text.endswith("ed") and index == clause.end - 1
        narrows = index + 1 in task and not token.text.endswith("s")
        means_more = index in self._other_tasks or self._reading.is_demand(index)
        return not (is_ordered or is_step or narrows or means_more)

    def is_content(self, index: int) -> bool:
        return index in self._content

    def _has_content(self, index: int) -> bool:
        is_light = self._stems[index] in stems("light") or self._stems[index] in stems("joining")
        is_empty = self.concepts[index] in _empty_words() or self._reading.tokens[index].is_mark
        return not (is_light or is_empty or index in self._idle)

    def _statement(self, index: int) -> range:
        """The token's clause, with the condition or outcome that is tied to it."""
        clauses, own = self._reading.clauses, self._reading.clause_of[index]
        assert own
        first = last = clauses.index(own)
        while first and _is_tied(clauses[first - 1], clauses[first]):
            first -= 1
        while last + 1 < len(clauses) and _is_tied(clauses[last], clauses[last + 1]):
            last += 1
        return range(clauses[first].start, clauses[last].end)

    def _stance(self, span: range) -> set[str]:
        """A fragment of a list has the stance of the clause that opens the list."""
        stance = {self.concepts[i] for i in span} & _STANCES
        # "It may have spaces" is met by code that keeps them, or by code that ignores them.
        if not stance and any(self._stems[i] in stems("allowing") for i in span):
            return set(_STANCES)
        own = self._reading.clause_of[span.start]
        before = self._reading.clause_of[span.start - 2] if span.start > 1 else None
        is_fragment = len(span) <= _LONGEST_FRAGMENT and not stance
        if is_fragment and own and before and before.sentence == own.sentence:
            return self._stance(before.indices)
        return stance


def _is_tied(first: Clause, second: Clause) -> bool:
    tied = words("conditionals")
    return first.sentence == second.sentence and (second.joint in tied or first.joint == "if")
