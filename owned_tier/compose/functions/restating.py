"""Clauses that say again, in other words, what a plainly named entry does anyway."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from owned_tier.compose.functions.vocabulary import Details
from owned_tier.english import Clause, Reading

_MODALS = frozenset(["should", "must"])


@dataclass(frozen=True)
class Restating:
    reading: Reading
    stems: Sequence[str]
    loaded: Collection[str]
    joining: Collection[str]
    """Loaded words that only tie a clause together, such as "if" and "only"."""
    other_tasks: Collection[int]
    """Tokens that are, alone, the phrase of some entry."""

    def excused(
        self, left: frozenset[int], task: set[int], details: Sequence[Details], allowed: int
    ) -> frozenset[int]:
        """All of `left`, or nothing. `allowed` limits the words that no entry here knows."""
        own = frozenset[str]().union(*(detail.words for detail in details))
        variant = frozenset[str]().union(*(detail.knob_words for detail in details))
        negations = self.reading.cued("negation")
        unknown = 0
        for index in left:
            token, word = self.reading.tokens[index], self.stems[index]
            clause = self.reading.clause_of[index]
            assert clause
            shared = {self.stems[i] for i in clause.indices if i not in task} & own
            if index in negations:
                fits = any(len(shared & held) > 1 for d in details for held in d.negated)
            elif word in variant:
                fits = False
            elif word in own:
                fits = token.is_word or len(shared) > 1
            elif word in self.joining:
                fits = bool(shared)
            else:
                means_more = word in self.loaded or index in self.other_tasks
                means_more = means_more or any(self.stems[i] in _MODALS for i in clause.indices)
                # "With entities *decoded*" asks for a step.
                is_step = token.text.endswith("ed") and index == clause.end - 1
                means_more = means_more or (is_step and not self._is_aside(clause, task))
                fits = token.is_word and token.value is None and not means_more
                fits = fits and index + 1 not in task and not self.reading.is_demand(index)
                unknown += not self._is_aside(clause, task)
            if not fits:
                return frozenset()
        return left if unknown <= allowed else frozenset()

    def _is_aside(self, clause: Clause, task: set[int]) -> bool:
        """It comes in a sentence before the task's, or says what the function is for."""
        first = self.reading.clause_of[min(task)] if task else None
        earlier = first is not None and clause.sentence < first.sentence
        opens = self.reading.tokens[clause.start].text
        return earlier or opens in ("so", "because", "for")
