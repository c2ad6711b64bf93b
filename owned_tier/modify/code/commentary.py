"""Clauses that ask for nothing: reasons, stories, and promises that the rest stays as it is."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from owned_tier.english import Reading, stem
from owned_tier.english.clauses import Clause
from owned_tier.english.words import parts_of_speech

_CONDITIONS = ("if", "unless", "otherwise", "when", "without", "except", "ignoring", "where")
_PEOPLE = tuple(map(stem, ("people", "users", "customers", "players", "students")))
_OUTCOMES = frozenset(map(stem, ("empty", "null", "none", "true", "false", "undefined", "zero")))
_LITERALS = frozenset(["number", "quoted", "data"])


class Commentary:
    def __init__(
        self, reading: Reading, stems: Sequence[str], marked: Mapping[str, frozenset[int]]
    ) -> None:
        self._reading, self._stems, self._marked = reading, stems, marked

    def gives_order(self, index: int) -> bool:
        word, reading = self._reading.tokens[index].text, self._reading
        is_promise = index in self._marked["stays"] or index in self._marked["keeping"]
        if is_promise or re.search("(?:ing|ed|[^s]s)$", word):
            return False
        return index in reading.cued("change") | reading.cued("command") or (
            parts_of_speech(word)[:1] == "v" and index not in self._marked["subject"]
        )

    def is_ordered(self, index: int) -> bool:
        """Whether this token opens its clause, as an instruction does."""
        clause = self._reading.clause_of[index]
        return bool(clause and clause.start == index and index not in self._marked["subject"])

    def is_aside(self, index: int) -> bool:
        """Whether this token follows a "so that" or a "because" in its sentence."""
        clause = self._reading.clause_of[index]
        before = [i for i in self._sentence(clause) if i <= index] if clause else []
        return self._has(before, "purpose") or self._has(before, "reason")

    def excused(
        self, used: frozenset[int], held: frozenset[int], effects: Collection[str]
    ) -> set[int]:
        """`held` is the part of `used` that only describes a change."""
        found: set[int] = set()
        for span in self._stretches(used - held, used):
            if self._is_idle(span, min(used - held), effects):
                found.update(span)
        return found

    def _has(self, span: Collection[int], name: str) -> bool:
        return not self._marked[name].isdisjoint(span)

    def _sentence(self, clause: Clause) -> list[int]:
        return [
            i for c in self._reading.clauses if c.sentence == clause.sentence for i in c.indices
        ]

    def _stretches(self, asked: frozenset[int], used: frozenset[int]) -> Iterator[list[int]]:
        """Runs of clauses with no instruction. A condition belongs with its neighbour."""
        openers = self._marked["reason"] | self._marked["purpose"]
        run: list[int] = []
        last: Clause | None = None
        for clause in self._reading.clauses:
            span = list(clause.indices)
            goes_on = bool(last and last.sentence == clause.sentence and run)
            if asked.isdisjoint(span):
                is_tied = clause.joint in _CONDITIONS or (run and self._is_condition(run))
                is_tied = is_tied or (len(run) == 1 and run[0] in self._marked["subject"])
                is_list = self._has(run, "keeping") and not self._opens_anew(span)
                if not (goes_on and (is_tied or is_list)):
                    yield from [run] * bool(run)
                    run = []
                run += span
            else:
                yield from [run] * bool(run)
                after = [i for i in span if i > max(used.intersection(span))]
                starts = [i for i in after if i in openers or self._stems[i - 1] == "and"]
                run = [i for i in after if starts and i >= starts[0]]
                if run and run[0] not in openers and not self._is_promise(run):
                    run = []
            last = clause
        yield from [run] * bool(run)

    def _opens_anew(self, span: list[int]) -> bool:
        return len(span) > 3 or self.gives_order(self._first(span)) or self._has(span, "demand")

    def _is_condition(self, span: list[int]) -> bool:
        owners = {self._reading.clause_of[index] for index in span}
        return len(owners) == 1 and self._stems[span[0]] in _CONDITIONS

    def _first(self, span: list[int]) -> int:
        return next((i for i in span if self._stems[i] not in ("and", "but", "pleas")), span[0])

    def _is_promise(self, span: list[int]) -> bool:
        return self._has(span, "stays") or self._first(span) in self._marked["keeping"]

    def _is_idle(self, span: list[int], start: int, effects: Collection[str]) -> bool:
        marked, first = self._marked, self._first(span)
        alters = "behaviour" in effects
        orders = self.gives_order(first) or any(
            self._stems[i - 1] in ("and", "also") and self.gives_order(i) for i in span[1:]
        )
        if span[-1] < start and self._stems[first] in _PEOPLE and not self._has(span, "demand"):
            return True
        if first in marked["reason"]:
            return not orders
        if self._stems[first] == "i" and self._has(span[:3], "gripe"):
            return True
        if self._is_promise(span):
            # In "treat a and b as the same", nothing is promised.
            is_likeness = "same" in [self._stems[i] for i in span[1:-1]] and not (
                first in marked["keeping"] or "still" in [self._stems[i] for i in span]
            )
            said = {self._stems[index] for index in span}
            if self._has(span, "limiting") and said.isdisjoint(("still", "same")):
                return False
            is_clean = not self._has(set(span) - marked["stays"], "change_of_mind") and not (
                alters and is_likeness
            )
            return is_clean and not (orders and (alters or self._acts(span)))
        if orders or self._has(span, "demand") or self._is_condition(span):
            return False
        if first in marked["purpose"]:
            # A refactoring cannot be what makes "negative numbers get skipped".
            is_own = any(self._stems[i] in ("i", "we") for i in span[:3])
            said = {self._stems[index] for index in span}
            if said & {stem("return"), stem("give")} and said & _OUTCOMES:
                return False
            return not self._has_literal(span) and (alters or is_own or not self._acts(span))
        is_told = first in marked["subject"] or self._is_statement(span) or self._has(span, "gripe")
        if span[-1] < start:
            if self._stems[span[-1] + 1] == "and" or self._stems[span[-1]] in ("too", "well"):
                return self._has(span, "gripe")
            is_news = self._stems[span[-1]] == "now" and self._stems[span[-1] - 1] != "right"
            if is_news and alters and self._has(span, "loaded"):
                return False  # "The first hour is free now" is a rule, and no story.
            is_report = self._has(span, "gripe") or not self._has_literal(span)
            is_about_data = self._has(span, "arrival")
            return is_told and (is_report or is_about_data or not alters)
        clause = self._reading.clause_of[first]
        if clause and clause.joint == "(" and self._stems[first] in ("they", "we", "i"):
            return not self._acts(span) and not self._has_literal(span)
        if self._has(span, "gripe"):
            return not (self._acts(span) and alters) or self._stems[first] in ("right", "current")
        return is_told and not alters and not self._acts(span) and not self._has_literal(span)

    def _acts(self, span: list[int]) -> bool:
        """Whether it speaks of what code does with some input."""
        idle = self._marked["stays"] | self._marked["gripe"]
        return self._has([i for i in span if i not in idle], "behaviour")

    def _has_literal(self, span: list[int]) -> bool:
        shown = self._reading.in_examples()
        tokens = [self._reading.tokens[index] for index in span if index not in shown]
        return any(token.types & _LITERALS and not token.is_word for token in tokens)

    def _is_statement(self, span: list[int]) -> bool:
        """Whether a clause that opens with a noun has a verb of its own: "Reviewers hate it"."""
        words = [self._reading.tokens[index].text for index in span]
        return len(words) > 2 and any(
            self._stems[i] in ("be", "have", "do") or "v" in parts_of_speech(w)[:2]
            for i, w in zip(span[1:5], words[1:], strict=False)
        )
