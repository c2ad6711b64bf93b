"""Turns one cover of an ask into steps, edge cases and descriptions."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.types import BOOL, Type, fits, parse_type, type_of
from owned_tier.compose.catalog.variants import Outcome, Variant
from owned_tier.compose.functions.edges import Edge, Unreadable, read_edges
from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.keys import KeyReader
from owned_tier.compose.functions.lexicon import words
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import (
    Argument,
    Condition,
    General,
    Key,
    Placed,
    Step,
    Task,
    in_manner,
)
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match
from owned_tier.english.literals import parse_literal
from owned_tier.english.words import parts_of_speech, spelling

VERBS = frozenset(
    "keep drop dropped count any all none first position partition replace share".split()
)
KEYED = frozenset("sort tie most least top group unique index pluck".split())
_Matches = Sequence[Match[Sense]]


@dataclass
class Clauses:
    steps: list[Placed] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    types: list[tuple[str, Type, Match[Sense]]] = field(default_factory=list)
    """Each description of an input (`takes`), the result (`gives`) or either (`mentions`)."""
    properties: list[tuple[str, Match[Sense]]] = field(default_factory=list)
    defaults: list[Match[Sense]] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    task_tokens: set[int] = field(default_factory=set)
    own_tokens: set[int] = field(default_factory=set)
    """Those read by any phrase of an entry."""
    weight: float = 0


class ClauseReader:
    def __init__(self, request: Request, fields: Fields) -> None:
        self._request, self._fields = request, fields
        self._keys = KeyReader(request, fields)
        self._tokens = request.reading.tokens
        self._parameters = {parameter.name for parameter in request.parameters or ()}

    def makes_sense(self, match: Match[Sense]) -> bool:
        try:
            kind = match.key.kind
            if kind == "compare" or kind == "flag":
                self._keys.condition(match)
            elif kind in KEYED:
                self._keys.keyed(match)
            elif kind == "leader":
                self._keys.leader(match)
            elif kind in ("all", "any") and match.get("it") == "named":
                is_last_plural = self._tokens[-1].text.endswith("s")
                return match.start == self._request.name_start and not is_last_plural
            elif kind == "means":
                names = match.slots["it"].get("names")
                return not any(
                    n.value == "unknown" and parts_of_speech(n.text.lower()) for n in names
                )
            elif match.key.entry:
                self._arguments(match)
        except Unreadable:
            return False
        return True

    def read(self, cover: _Matches) -> Clauses:
        """Matches that find no partner, such as a verb with no condition, stay unread."""
        found = read_edges(cover, self._tokens, self._keys.argument)
        clauses, missing = (
            Clauses(edges=found.edges, used=found.used, weight=found.weight),
            found.missing,
        )
        tests: list[tuple[Match[Sense], Condition]] = []
        seen: set[object] = set()
        has_verb = any(match.key.kind in VERBS for match in cover)
        for match in cover:
            kind, entry = match.key.kind, match.key.entry
            clauses.own_tokens |= match.used if entry else set()
            if kind == "task":
                clauses.task_tokens |= match.used
            if kind == "task" and entry and entry not in seen:
                seen.add(entry)
                task = self._task(entry, cover, missing)
                others = sum(
                    m.key.kind in (*KEYED, "task", "compare")
                    for m in cover
                    if m.key.entry is not entry
                )
                is_test = parse_type(task.variant.returns) == BOOL and task.subject is not None
                if is_test and (has_verb or others or self._is_negated(match, cover)):
                    tests.append((match, Condition(self._field_before(match, cover), task=task)))
                else:
                    self._place(task, match, clauses)
            elif kind in ("compare", "flag"):
                tests.append((match, self._keys.condition(match)))
            elif kind in KEYED:
                if (step := self._keys.keyed(match)) not in seen:
                    seen.add(step)
                    self._place(step, match, clauses)
            elif kind == "leader":
                for step in self._keys.leader(match):
                    seen.add(step)
                    clauses.steps.append(Placed(step, (0, 0, len(clauses.steps))))
            elif kind in ("words", "characters") and kind not in seen:
                seen.add(kind)
                clauses.steps.append(Placed(General(kind), (-2, 0, 0)))
            elif kind in ("takes", "gives", "mentions"):
                clauses.types.append((kind, parse_type(match.slots["it"].get("type")), match))
                continue
            elif kind == "default":
                clauses.defaults.append(match)
                continue
            elif kind in ("property", "means", "domain"):
                clauses.properties.append((match.get("it"), match))
                continue
            elif kind not in ("task", "holds", "knob", "harmless", "words", "characters"):
                continue
            self._use(match, clauses)
        self._read_tests(tests, cover, clauses)
        clauses.steps = _with_ties(clauses.steps)
        for match in cover:
            if match.key.kind == "manner" and (steps := self._in_manner(clauses.steps, match)):
                clauses.steps = steps
                self._use(match, clauses)
        return clauses

    def _in_manner(self, steps: list[Placed], match: Match[Sense]) -> list[Placed] | None:
        """ "Ignoring case", "nulls last": the general steps, with their keys read that way."""
        said = match.slots["it"]
        try:
            named = self._keys.key(said.slots.get("key")).fields
        except Unreadable:
            return None
        changed = [
            replace(placed, step=in_manner(placed.step, said.value, named, said.get("value")))
            if isinstance(placed.step, General)
            else placed
            for placed in steps
        ]
        return changed if changed != steps else None

    def _use(self, match: Match[Sense], clauses: Clauses) -> None:
        if not match.used <= clauses.used:
            clauses.used |= match.used
            clauses.weight += match.weight * (1 if match.key.kind != "harmless" else 0.5)

    def _task(self, entry: Any, cover: _Matches, missing: Outcome | None) -> Task:
        own = [match for match in cover if match.key.entry is entry]
        turned = {match.key.knob for match in own}
        knobs = tuple(name for name in entry.knobs if name in turned)
        arguments: dict[str, Argument] = {}
        for match in own:
            for name, argument in self._arguments(match).items():
                before = arguments.setdefault(name, argument)
                if before.is_constant and argument.is_constant and before != argument:
                    raise Unreadable
                arguments[name] = argument if argument.is_constant or argument.named else before
        return Task(Variant(entry, knobs, missing if entry.missing else None), arguments)

    def _arguments(self, match: Match[Sense]) -> dict[str, Argument]:
        entry = match.key.entry
        assert entry
        params = Variant(entry, (match.key.knob,) if match.key.knob else ()).params
        arguments = {}
        for name, capture in match.slots.items():
            if name not in params:
                continue
            wanted, known = parse_type(params[name]), self._fields.named(capture.text)
            if wanted == ("field",) and known and known.name not in self._parameters:
                argument = Argument(constant=known.name, is_constant=True)
            else:
                argument = self._keys.argument(capture, name)
            # In "the index of two items", two is no value to look for.
            if wanted[0] in ("T", "any") and capture.text in spelling()["number"]:
                raise Unreadable
            if isinstance(argument.constant, str) and re.fullmatch(
                r"(\\[nrt])+", argument.constant
            ):
                argument = replace(argument, constant=parse_literal(f'"{argument.constant}"'))
            if argument.is_constant and not fits(type_of(argument.constant), wanted, {}):
                raise Unreadable
            arguments[name] = argument
        return arguments

    def _place(self, step: Step, match: Match[Sense], clauses: Clauses, priority: int = 0) -> None:
        """Within a phrase steps apply from the right, as in "the sum of the squares"."""
        before = self._tokens[: match.start]
        segment = sum(token.is_mark or token.text in words("step_breaks") for token in before)
        token = self._tokens[match.start]
        follows = token.text.endswith("ed") and bool(before) and before[-1].text not in ("the", "a")
        follows = follows or token.text in words("step_follows")
        # In "flatten it into a sorted list", what follows "into" describes the result.
        opened = [t.text for t in itertools.takewhile(lambda t: not t.is_mark, reversed(before))]
        follows = follows or (bool(clauses.steps) and "into" in opened)
        rank = (segment, priority + (2 if follows else 1), match.start * (1 if follows else -1))
        if match.start >= self._request.name_start:
            rank = (-1, *rank[1:])
        if isinstance(step, General) and step.name == "group":
            rank = (-1, 1, 0)
        elif isinstance(step, General) and step.name in ("sort", "top") and not follows:
            rank = (segment, 1, -match.start)
        elif priority < 0 and not any(token.text in ("then", "result") for token in before):
            rank = (-1, 0, match.start)
        clause = self._request.reading.clause_of[match.start]
        clauses.steps.append(Placed(step, rank, clause.sentence if clause else 0, match.start))

    def _field_before(self, match: Match[Sense], cover: _Matches) -> Key:
        for other in cover:
            if other.key.kind == "whose" and 0 <= match.start - other.end <= 2:
                try:
                    return self._keys.key(other.slots["it"].slots["key"], may_invent=True)
                except Unreadable:
                    break
        # "With a negative *qty*".
        after = [
            self._fields.named(token.text) for token in self._tokens[match.end : match.end + 1]
        ]
        return Key((after[0],)) if after and after[0] else Key()

    def _is_negated(self, match: Match[Sense], cover: _Matches) -> Match[Sense] | None:
        near = (m for m in cover if m.key.kind == "negation" and 0 <= match.start - m.end <= 1)
        return next(near, None)

    def _read_tests(
        self, tests: list[tuple[Match[Sense], Condition]], cover: _Matches, clauses: Clauses
    ) -> None:
        verbs = [match for match in cover if match.key.kind in VERBS]
        tested: list[tuple[Match[Sense], Condition]] = []
        by_verb: dict[Match[Sense] | None, list[tuple[Match[Sense], Condition]]] = {}
        for match, condition in tests:
            if negation := self._is_negated(match, cover):
                condition = replace(condition, negated=not condition.negated)
                self._use(negation, clauses)
            for other in cover:
                if other.key.kind == "whose" and condition.task and condition.key.fields:
                    self._use(other, clauses)
            verb = self._verb_of(match, verbs)
            group = by_verb.setdefault(verb, [])
            between = self._tokens[group[-1][0].end : match.start] if group else ()
            joints = {token.text for token in between}
            is_removal = verb is not None and verb.key.kind in ("drop", "dropped")
            # "Remove nulls and negatives" removes either; "those that are odd and big" needs both.
            listed = is_removal and joints & {"and", ","} and not self._in_relative(group[0][0])
            if "or" in joints or listed:
                condition = replace(condition, alternative=True)
                clauses.used |= {
                    i for i in range(group[-1][0].end, match.start) if self._tokens[i].text == "or"
                }
            if all(condition != other for _, other in tested):
                tested.append((match, condition))
                group.append((match, condition))
            self._use(match, clauses)
        for verb, group in by_verb.items():
            if not group:
                continue
            name = {"dropped": "drop"}.get(verb.key.kind, verb.key.kind) if verb else "maybe"
            step = General(name, tuple(condition for _, condition in group))
            if verb and name == "replace":
                step = replace(
                    step, count=self._keys.argument(verb.slots["it"].slots["by"], "replacement")
                )
            filters = name in ("keep", "drop", "maybe")
            self._place(step, group[0][0], clauses, -1 if filters else 0)
            if verb:
                self._use(verb, clauses)
        for verb in verbs:
            restates = any(
                isinstance(p.step, General) and p.step.name == verb.key.kind for p in clauses.steps
            )
            if verb.key.kind == "count" and not restates:
                self._place(General("count"), verb, clauses)
            if verb.key.kind == "count" or (restates and verb.start >= self._request.name_start):
                self._use(verb, clauses)

    def _in_relative(self, match: Match[Sense]) -> bool:
        before = self._tokens[max(0, match.start - 3) : match.start + 1]
        return any(token.text in words("relatives") for token in before)

    def _verb_of(self, match: Match[Sense], verbs: _Matches) -> Match[Sense] | None:
        clause_of = self._request.reading.clause_of
        mine = clause_of[match.start]
        near = [
            v for v in verbs if (c := clause_of[v.start]) and mine and c.sentence == mine.sentence
        ]
        after = [v for v in near if v.key.kind == "dropped" and 0 <= v.start - match.end <= 3]
        before = [v for v in near if v.key.kind != "dropped" and v.start < match.start]
        return after[0] if after else before[-1] if before else None


def _with_ties(steps: list[Placed]) -> list[Placed]:
    """ "Ties by name" adds keys to the ordering before it, and "A to Z" alone is one."""
    merged: list[Placed] = []
    for placed in steps:
        step = placed.step
        orders = [
            (number, own.step)
            for number, own in enumerate(merged)
            if isinstance(own.step, General) and own.step.name in ("sort", "top", "most", "least")
        ]
        if not isinstance(step, General) or step.name not in ("tie", "sort") or not orders:
            if isinstance(step, General) and step.name == "tie":
                raise Unreadable
            merged.append(placed)
            continue
        number, before = orders[-1]
        if step.name == "sort" and step.keys[0].fields != before.keys[0].fields:
            merged.append(placed)
        elif step.name == "sort":
            # "By score, highest score first" says the key again, with its direction.
            keys = (*step.keys, *before.keys[len(step.keys) :])
            is_sort = before.name in ("sort", "top") and (
                before.name == "sort" or keys[0].descending == before.keys[0].descending
            )
            if not is_sort:
                raise Unreadable
            merged[number] = replace(merged[number], step=replace(before, keys=keys))
        else:
            merged[number] = replace(
                merged[number], step=replace(before, keys=(*before.keys, *step.keys))
            )
    return merged
