"""Values that an ask shows in passing: `1 is A`, `like "1h30m"`. They are checked by running."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from owned_tier.compose.catalog.types import BOOL, STR, Type, fits, same_value, shape, type_of
from owned_tier.compose.functions.lexicon import NOT, concept, stems, words
from owned_tier.compose.functions.plan import Plan
from owned_tier.english import Reading
from owned_tier.english.literals import CONSTANTS
from owned_tier.english.slots import chunk_end
from owned_tier.sandbox import Outcome

_TEXTS = frozenset(["quoted", "email", "url", "clock", "date", "path", "colour", "code", "name"])
_LONGEST_LINK = 5
_SIZES = (0, 7, 65, 1205, 3725, 90061, 1234567, -350)
Run = Callable[[Sequence[tuple[Any, ...]]], Sequence[Outcome]]


@dataclass(frozen=True, eq=False)
class Specimen:
    value: Any
    start: int
    end: int
    typed: str
    is_bare: bool = False
    """An ordinary word, which is a value only beside a link: "é becomes *e*"."""

    @property
    def tokens(self) -> set[int]:
        return set(range(self.start, self.end))


@dataclass(frozen=True)
class Showing:
    """Inputs with their result, or one value whose role the run will tell."""

    inputs: tuple[Specimen, ...]
    result: Specimen | None
    tokens: frozenset[int]


class Illustrations:
    def __init__(self, reading: Reading, taken: Collection[int], names: Collection[str]) -> None:
        self._reading = reading
        self.specimens: list[Specimen] = []
        index = 0
        while index < len(reading.tokens):
            found = None if index in taken else self._specimen(index)
            if found and found.typed.strip("`") not in names:
                self.specimens.append(found)
            index = found.end if found else index + 1
        self.has_any = any(not one.is_bare and isinstance(one.value, str) for one in self.specimens)

    def showings(self, plan: Plan, used: Collection[int], left: Collection[int]) -> list[Showing]:
        """Every linked pair that no phrase has read, and each lone value that is left over."""
        whole = plan.whole
        if whole and not whole.variant.entry.examples:
            return []
        kinds = [own.type for own in plan.inputs if not own.optional]
        free = [s for s in self.specimens if s.start not in used or self._is_identifier(s)]
        found, paired = list[Showing](), set[Specimen]()
        for number, (first, second) in enumerate(pairwise(free)):
            link = self._link(first, second)
            if not link or first in paired:
                continue
            inputs = tuple(free[max(0, number + 1 - len(kinds)) : number + 1])
            inputs, result = ((second,), first) if link == "for" else (inputs, second)
            span = range(min(inputs[0].start, first.start), second.end)
            if _suit(inputs, kinds) and len(span) < 14 and paired.isdisjoint(inputs):
                is_needed = not set(span).isdisjoint(left)
                if is_needed or not (first.is_bare or second.is_bare or link == "for"):
                    found.append(Showing(inputs, result, frozenset(span)))
                    paired |= {*inputs, result}
        lone = [s for s in free if s not in paired and not s.is_bare and s.tokens & set(left)]
        lone = [s for s in lone if self._is_shown(s, lone) or _speaks_for_itself(s, plan)]
        if len(kinds) == len(lone) == 2 and plan.result == BOOL and _suit(lone, kinds):
            return [*found, Showing(tuple(lone), None, frozenset(lone[0].tokens | lone[1].tokens))]
        return [*found, *(Showing((s,), None, frozenset(s.tokens)) for s in lone)]

    def contradicted(
        self, showings: Sequence[Showing], plan: Plan, outputs: Sequence[Any], run: Run
    ) -> str:
        """The first showing that the code does not bear out. `outputs` are typical results."""
        kinds = [own.type for own in plan.inputs if not own.optional]
        runnable = [one for one in showings if _suit(one.inputs, kinds)]
        outcomes = dict(
            zip(runnable, run([_arguments(one, kinds) for one in runnable]), strict=False)
        )
        if kinds in ([("num",)], [("int",)]) and any(not one.result for one in showings):
            # A result's shape may depend on the size of the number.
            outputs = [*outputs, *(o.value for o in run([(n,) for n in _SIZES]) if not o.error)]
        for one in showings:
            outcome, first = outcomes.get(one), one.inputs[0]
            if one.result:
                is_true = outcome and not outcome.error and _is_alike(outcome.value, one.result)
            else:
                earlier = [o for own, o in outcomes.items() if own.inputs[0].start < first.start]
                is_true = any(not o.error and _is_alike(o.value, first) for o in earlier)
                is_true = is_true or self._is_borne_out(first, outcome, plan, outputs)
            if not is_true:
                return self._reading.typed(min(one.tokens), max(one.tokens) + 1)
        return ""

    def _is_borne_out(
        self, specimen: Specimen, outcome: Outcome | None, plan: Plan, outputs: Sequence[Any]
    ) -> bool:
        side = self._side(specimen)
        # In "converts a timestamp to a string like ...", a number cannot be the text shown.
        side = "" if outcome is None and len(plan.inputs) == 1 else side
        if side != "in" and any(_has_shape(output, specimen.value) for output in outputs):
            return True
        if isinstance(specimen.value, int | float) and side != "in":
            return plan.result[0] in ("num", "int")
        if outcome is None and side != "out" and len(plan.inputs) > 1 and plan.whole:
            # One of several inputs cannot be run alone, but may look like the entry's own.
            part = plan.whole.variant
            own = [
                e for k in part.knobs for e in part.entry.knobs[k].examples
            ] or part.entry.examples
            return any(
                _marks(e["in"][0]) == _marks(specimen.value) != set() for e in own if e["in"]
            )
        if outcome is None or (side == "out" and plan.result != BOOL):
            return False
        is_refused = bool(outcome.error) or outcome.value in (None, "NaN", [], {}, "")
        if plan.result == BOOL:
            return outcome.value is not self._is_negated(specimen) and not outcome.error
        if self._is_negated(specimen):
            return is_refused
        return not is_refused and (side == "in" or plan.result != STR)

    def _specimen(self, index: int) -> Specimen | None:
        reading = self._reading
        token, end = reading.tokens[index], chunk_end(reading.tokens, index)
        if token.is_mark:
            return None
        typed = reading.typed(index, end)
        if "date" in token.types and any("clock" in t.types for t in reading.tokens[end : end + 1]):
            end += 1
            typed = reading.typed(index, end)
        if end > index + 1:
            return Specimen(typed, index, end, typed, is_bare=not re.search(r"\d", typed))
        if token.types & {"number", "data", *_TEXTS} and not token.is_word:
            return Specimen(token.value, index, end, typed)
        if token.text in CONSTANTS:
            return Specimen(CONSTANTS[token.text], index, end, typed, is_bare=True)
        is_letter = len(typed) == 1 and typed.isalpha() and typed not in ("a", "I")
        is_word = token.is_word and index not in reading.cued("language")
        if is_word and (is_letter or (typed.isupper() and len(typed) > 1)):
            return Specimen(typed, index, end, typed, is_bare=True)
        return None

    def _is_identifier(self, specimen: Specimen) -> bool:
        """A phrase with an open slot may read `userID`, but only a run can bear it out."""
        is_style = specimen.typed.lower() in words("case_names")
        return "name" in self._reading.tokens[specimen.start].types and not is_style

    def _link(self, first: Specimen, second: Specimen) -> str:
        between = self._reading.tokens[first.end : second.start]
        own = {token.stem for token in between}
        if [token.text for token in between] == ["for"]:
            return "for"
        is_range = own == {"to"} and type(first.value) is type(second.value) is int
        is_link = own & stems("links") and own <= stems("links") | stems("in_links")
        return "gives" if is_link and not is_range and len(between) <= _LONGEST_LINK else ""

    def _is_shown(self, specimen: Specimen, lone: Sequence[Specimen]) -> bool:
        """A bare number or name is a rule of the task unless "like" or the like leads to it."""
        before = [t for t in self._reading.tokens[: specimen.start] if t.text not in ",(:"]
        if before and before[-1].text in ("or", "and"):
            before.pop()
        follows = any(before and self._reading.tokens[s.end - 1] is before[-1] for s in lone)
        return bool(before) and (before[-1].text in words("showing") or follows)

    def _side(self, specimen: Specimen) -> str:
        """`in` or `out`, by the nearest verb before it in its sentence."""
        for token in reversed(self._reading.tokens[: specimen.start]):
            if token.text in (".", "\n"):
                break
            if token.stem in stems("before_input") or token.text == "given":
                return "in"
            if token.stem in stems("before_output"):
                return "out"
        return ""

    def _is_negated(self, specimen: Specimen) -> bool:
        clause = self._reading.clause_of[specimen.start]
        own = self._reading.tokens[clause.start : clause.end] if clause else ()
        return any(concept(token.stem) in (NOT, "invalid", "fals") for token in own)


def _speaks_for_itself(specimen: Specimen, plan: Plan) -> bool:
    """Quoted text with more to it than one word, which would be a constant of the task."""
    is_literal = specimen.typed[0] in "\"'`[{" and len(str(specimen.value)) > 1
    return is_literal and (plan.result == BOOL or not str(specimen.value).isalpha())


def _suit(inputs: Sequence[Specimen], kinds: Sequence[Type]) -> bool:
    return len(inputs) == len(kinds) and all(
        fits(type_of(s.value), kind, {}) or (kind[0] in ("str", "date") and s.typed[0] not in "[{")
        for s, kind in zip(inputs, kinds, strict=True)
    )


def _arguments(showing: Showing, kinds: Sequence[Type]) -> tuple[Any, ...]:
    pairs = zip(showing.inputs, kinds, strict=True)
    return tuple(
        s.typed if k == STR and not isinstance(s.value, str) else s.value for s, k in pairs
    )


def _is_alike(got: Any, shown: Specimen) -> bool:
    return same_value(got, shown.value) or (isinstance(got, str) and got == shown.typed)


def _marks(value: Any) -> set[str]:
    return set(re.findall(r"\{\{|[{<\[@/:=]", value)) if isinstance(value, str) else set()


def _has_shape(output: Any, shown: Any) -> bool:
    if isinstance(output, list) and output and isinstance(shown, str):
        return _has_shape(output[0], shown)
    if isinstance(output, dict) and isinstance(shown, dict):
        return list(output) == list(shown)
    is_text = isinstance(output, str) and isinstance(shown, str)
    return is_text and shape(output) == shape(shown) and bool(re.search(r"[^\w\s]|\d", shown))
