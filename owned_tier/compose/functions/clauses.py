"""Turns one cover of an ask into steps, edge cases and descriptions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.types import BOOL, Type, fits, parse_type, type_of
from owned_tier.compose.catalog.variants import Outcome, Variant
from owned_tier.compose.functions.edges import Edge, Unreadable, read_edges
from owned_tier.compose.functions.fields import Field, Fields
from owned_tier.compose.functions.lexicon import words
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import Argument, Condition, General, Key, Step, Task
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, Token
from owned_tier.english.literals import parse_literal
from owned_tier.english.words import parts_of_speech, spelling

VERBS = frozenset("keep drop dropped count any all none first position partition".split())
KEYED = frozenset("sort most least top group unique index pluck".split())
_LINE_TOTAL = (("price", "unit price", "cost"), ("quantity", "qty", "count"))
_Matches = Sequence[Match[Sense]]


@dataclass(frozen=True)
class Placed:
    step: Step
    rank: tuple[int, int, int]
    """Steps apply in this order, unless their types forbid it."""


@dataclass
class Clauses:
    steps: list[Placed] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    types: list[tuple[str, Type, Match[Sense]]] = field(default_factory=list)
    """Each description of an input (`takes`), the result (`gives`) or either (`mentions`)."""
    properties: list[tuple[str, Match[Sense]]] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    task_tokens: set[int] = field(default_factory=set)
    weight: float = 0


class ClauseReader:
    def __init__(self, request: Request, fields: Fields) -> None:
        self._request, self._fields = request, fields
        self._tokens = request.reading.tokens
        self._parameters = {parameter.name for parameter in request.parameters or ()}

    def makes_sense(self, match: Match[Sense]) -> bool:
        try:
            kind = match.key.kind
            if kind == "compare" or kind == "flag":
                self._condition(match)
            elif kind in KEYED:
                self._keyed(match)
            elif match.key.entry:
                self._arguments(match)
        except Unreadable:
            return False
        return True

    def read(self, cover: _Matches) -> Clauses:
        """Matches that find no partner, such as a verb with no condition, stay unread."""
        found = read_edges(cover, self._tokens, self.argument)
        clauses, missing = (
            Clauses(edges=found.edges, used=found.used, weight=found.weight),
            found.missing,
        )
        tests: list[tuple[Match[Sense], Condition]] = []
        seen: set[object] = set()
        has_verb = any(match.key.kind in VERBS for match in cover)
        for match in cover:
            kind, entry = match.key.kind, match.key.entry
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
                tests.append((match, self._condition(match)))
            elif kind in KEYED:
                for step in self._keyed(match):
                    if step not in seen:
                        seen.add(step)
                        self._place(step, match, clauses)
            elif kind in ("words", "characters") and kind not in seen:
                seen.add(kind)
                clauses.steps.append(Placed(General(kind), (-2, 0, 0)))
            elif kind in ("takes", "gives", "mentions"):
                clauses.types.append((kind, parse_type(match.slots["it"].get("type")), match))
                continue
            elif kind in ("property", "means"):
                clauses.properties.append((match.get("it"), match))
                continue
            elif kind not in ("task", "holds", "knob", "harmless", "words", "characters"):
                continue
            self._use(match, clauses)
        self._read_tests(tests, cover, clauses)
        return clauses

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
                argument = self.argument(capture, name)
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

    def argument(self, capture: Capture, name: str) -> Argument:
        if "constant" in capture.slots:
            return Argument(constant=capture.get("constant"), is_constant=True)
        typed = capture.get("name") or capture.text
        if typed in self._parameters or (capture.value == "named" and typed.isidentifier()):
            return Argument(typed, named=True)
        if capture.value == "given":
            return Argument(name)
        if capture.value in ("named", "parameter"):
            raise Unreadable
        value = capture.value
        if isinstance(value, tuple) and value and isinstance(value[0], Capture):
            value = [item.get("constant", item.value) for item in value]
        return Argument(constant=value, is_constant=True)

    def _place(self, step: Step, match: Match[Sense], clauses: Clauses, priority: int = 0) -> None:
        """Within a phrase steps apply from the right, as in "the sum of the squares"."""
        before = self._tokens[: match.start]
        segment = sum(token.is_mark or token.text in words("step_breaks") for token in before)
        token = self._tokens[match.start]
        follows = token.text.endswith("ed") and bool(before) and before[-1].text not in ("the", "a")
        follows = follows or token.text in words("step_follows")
        rank = (segment, priority + (2 if follows else 1), match.start * (1 if follows else -1))
        if match.start >= self._request.name_start:
            rank = (-1, *rank[1:])
        if isinstance(step, General) and step.name == "group":
            rank = (-1, 1, 0)
        elif isinstance(step, General) and step.name in ("sort", "top") and not follows:
            rank = (segment, 1, -match.start)
        elif priority < 0 and not any(token.text in ("then", "result") for token in before):
            rank = (-1, 0, match.start)
        clauses.steps.append(Placed(step, rank))

    def _field(self, capture: Capture, *, may_invent: bool) -> Field:
        name = capture.get("name", capture.text)
        if found := self._fields.named(name) or self._fields.named(capture.text):
            return found
        touching = capture.end - capture.start < 3 or "-" in capture.text
        explicit = capture.value == "explicit" and touching and not capture.text.endswith("s")
        explicit = explicit and not (name.endswith("ing") and parts_of_speech(name.lower()) == "v")
        after = self._tokens[capture.end : capture.end + 1]
        is_cut = any(
            t.is_word and parts_of_speech(t.text)[:1] in ("n", "t") and not self._goes_on(t)
            for t in after
        )
        guessed = (
            may_invent
            and not is_cut
            and name not in spelling()["number"]
            and not self._fields.known
            and capture.value == "plain"
        )
        if (explicit or guessed) and name not in self._parameters:
            return self._fields.make(name)
        raise Unreadable

    def _goes_on(self, token: Token) -> bool:
        """A word that may follow a field's name without being part of it."""
        reading = self._request.reading
        idle = reading.cued("filler") | reading.cued("request") | reading.cued("variant")
        return self._tokens.index(token) in idle or token.text in spelling()["grammatical"] | {
            "set"
        }

    def _key(self, capture: Capture | None, *, may_invent: bool = False) -> Key:
        if capture is None:
            return Key()
        if capture.value == "given" or capture.text in self._parameters:
            name = capture.text if capture.text in self._parameters else "key"
            return Key(given=Argument(name, named=name == capture.text))
        parts = [capture.slots[name] for name in ("field", "factor") if name in capture.slots]
        fields = tuple(self._field(part, may_invent=may_invent or len(parts) > 1) for part in parts)
        return Key(fields, length=capture.value == "length")

    def _keyed(self, match: Match[Sense]) -> list[General]:
        kind, said = match.key.kind, match.slots["it"]
        if kind == "sort":
            keys: list[Key] = []
            while ordering := said.slots.get("ordering"):
                key = self._key(ordering.slots["key"], may_invent=True)
                direction = ordering.get("direction") or (not keys and said.get("direction"))
                keys.append(replace(key, descending=direction == "descending"))
                said = ordering
            return [General("sort", keys=tuple(keys))]
        if "line_total" in said.slots:
            factors = [
                next(filter(None, map(self._fields.named, names)), None) for names in _LINE_TOTAL
            ]
            if not (factors[0] and factors[1]):
                raise Unreadable
            return [General("pluck", keys=(Key((factors[0], factors[1])),))]
        if "plural" in said.slots:
            if self._fields.known or not (word := said.get("plural")).endswith("s"):
                raise Unreadable
            name = (
                re.sub("ies$", "y", word)
                if word.endswith("ies")
                else re.sub("(?<=ss)es$|s$", "", word)
            )
            return [General("pluck", keys=(Key((self._fields.make(name),)),))]
        if "superlative" in said.slots:
            names = said.get("superlative").split()
            known = next(filter(None, map(self._fields.named, names)), None)
            if known is None and names[0] != "length":
                raise Unreadable
            key = Key((known,)) if known else Key(length=True)
        else:
            key = self._key(
                said.slots.get("key"), may_invent=kind != "pluck" and said.value != "loose"
            )
        if kind == "pluck" and not key.fields:
            raise Unreadable
        if kind == "top":
            key = replace(key, descending=said.value != "least")
            count = self.argument(said.slots["count"], "n")
            return [General("top", keys=(key,), count=count)]
        return [General(kind, keys=(key,))]

    def _condition(self, match: Match[Sense]) -> Condition:
        said = match.slots["it"]
        if match.key.kind == "flag":
            word = said.get("name")
            spellings = (word, f"is {word}", f"in {word}")
            known = next(filter(None, map(self._fields.named, spellings)), None)
            if known and (
                known.type == BOOL
                or (not known.values and re.match(r"i[ns][A-Z_]", known.name))
                or (known.type[0] == "any" and word.endswith(("ed", "ive", "one", "able", "ock")))
            ):
                return Condition(Key((known,)), "true")
            if holder := self._fields.holding(word):
                return Condition(
                    Key((holder[0],)), "==", (Argument(constant=holder[1], is_constant=True),)
                )
            raise Unreadable
        if "implied" in said.slots:
            operator, *names = said.get("implied").split()
            known = next(filter(None, map(self._fields.named, names)), None)
            key = Key((known,)) if known else Key(length=names[0] == "length")
        else:
            key = self._key(said.slots.get("key"), may_invent=said.value in ("whose", "set"))
            key = replace(key, length=True) if "unit" in said.slots else key
            operator = said.get("comparison") or said.get("bound") or "=="
        default = key.fields[0].name if key.fields and operator == "==" else "threshold"
        names = [name for name in ("value", "low", "high") if name in said.slots]
        operands = tuple(
            self.argument(said.slots[n], default if n == "value" else n) for n in names
        )
        if not operands:
            operands = (Argument(default),)
        after_name = match.start and self._tokens[match.start - 1].text in self._parameters
        if (said.value == "same" or after_name) and not key.fields:
            raise Unreadable
        operator = "between" if len(operands) == 2 else operator
        return Condition(key, operator, operands, negated="not" in said.slots)

    def _field_before(self, match: Match[Sense], cover: _Matches) -> Key:
        for other in cover:
            if other.key.kind == "whose" and 0 <= match.start - other.end <= 2:
                try:
                    return self._key(other.slots["it"].slots["key"], may_invent=True)
                except Unreadable:
                    break
        return Key()

    def _is_negated(self, match: Match[Sense], cover: _Matches) -> Match[Sense] | None:
        near = (m for m in cover if m.key.kind == "negation" and 0 <= match.start - m.end <= 1)
        return next(near, None)

    def _read_tests(
        self, tests: list[tuple[Match[Sense], Condition]], cover: _Matches, clauses: Clauses
    ) -> None:
        verbs = [match for match in cover if match.key.kind in VERBS]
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
            if all(condition != other for _, other in group):
                group.append((match, condition))
        for verb, group in by_verb.items():
            name = {"dropped": "drop"}.get(verb.key.kind, verb.key.kind) if verb else "maybe"
            step = General(name, tuple(condition for _, condition in group))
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
