"""Finds the plans that an ask may mean, and accounts for its words under each."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.types import (
    ANY,
    BOOL,
    NUM,
    RECORD,
    Type,
    fits,
    list_of,
    parse_type,
    type_of,
)
from owned_tier.compose.catalog.variants import KnobsClash, Variant
from owned_tier.compose.functions.clauses import VERBS, ClauseReader, Clauses, Placed
from owned_tier.compose.functions.edges import Edge, Unreadable
from owned_tier.compose.functions.excuses import Excuses
from owned_tier.compose.functions.fields import find_fields
from owned_tier.compose.functions.plan import (
    Input,
    Plan,
    annotated_type,
    in_place,
    name_stems,
    plans,
    with_container,
    with_signature,
    without_signature,
)
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import General, Task
from owned_tier.compose.functions.vocabulary import Sense, Vocabulary
from owned_tier.english import Account, Match, covers, split_identifier, stem
from owned_tier.english.words import parts_of_speech

_MOST_ENTRIES = 14
_LISTING_ENDS = frozenset(
    [*map(stem, "return give with where which that each like".split()), *".\n("]
)
_STEP_COST = 1.5
_STRUCTURAL = frozenset(
    "compare flag sort most least top group unique index pluck count words characters".split()
)
_NOT_IN_COVERS = frozenset(["fields", "tuples", "output_cue", "whether", "listing"])


@dataclass(frozen=True)
class Interpretation:
    plan: Plan
    account: Account
    score: float
    unchanged: bool
    """The ask says that the input must not be changed."""
    samples: tuple[str, ...]
    """Inputs that the ask shows, with no result."""


class Interpreter:
    def __init__(self, request: Request, vocabulary: Vocabulary) -> None:
        self._request, self._vocabulary = request, vocabulary
        reading = request.reading
        general = vocabulary.general.find(reading)
        self.fields = find_fields(request, general, vocabulary.tables)
        self._reader = ClauseReader(request, self.fields)
        self._asks_whether = any(match.key.kind == "whether" for match in general)
        # "By a given key" lists no parameters.
        after_article = {i + 1 for i, t in enumerate(reading.tokens) if t.text in ("a", "the")}
        self._listings = [
            m for m in general if m.key.kind == "listing" and m.start not in after_article
        ]
        self._blocked = sum(1 << i for i in reading.in_examples())
        general = [match for match in general if self.fields.tokens.isdisjoint(match.used)]
        self._general = self._usable([m for m in general if m.key.kind not in _NOT_IN_COVERS])
        self._tasks = self._usable(vocabulary.tasks.find(reading))
        self._excuses = Excuses(request, vocabulary, self.fields, self._general, self._tasks)
        self._details: dict[Operation, list[Match[Sense]]] = {}
        self._stated = self._stated_types()

    def interpretations(self) -> list[Interpretation]:
        """Best first."""
        found: dict[str, Interpretation] = {}
        tried: set[tuple[object, ...]] = set()
        for matches, uses_name in self._selections():
            for cover in covers(matches, 3):
                present = {match.key.entry for match in cover if match.key.kind == "task"}
                kept = [match for match in cover if match.key.entry in (None, *present)]
                identity = uses_name, *((match.key, match.mask, match.phrase) for match in kept)
                if identity in tried:
                    continue
                tried.add(identity)
                try:
                    for one in self._interpret(self._reader.read(kept), uses_name=uses_name):
                        key = repr((one.plan.stages, one.plan.inputs, one.account.left))
                        if key not in found or found[key].score < one.score:
                            found[key] = one
                except (Unreadable, KnobsClash):
                    continue
        return sorted(found.values(), key=lambda one: (len(one.account.left), -one.score))

    def _usable(self, matches: Sequence[Match[Sense]]) -> list[Match[Sense]]:
        return [m for m in matches if not m.mask & self._blocked and self._reader.makes_sense(m)]

    def _selections(self) -> Iterator[tuple[list[Match[Sense]], bool]]:
        """Matches for each small set of entries, with and without the general steps."""
        start = self._request.name_start
        prose = [match for match in self._tasks if match.start < start]
        general = [match for match in self._general if match.start < start]
        has_name = start < len(self._request.reading.tokens)
        entries = list(dict.fromkeys(match.key.entry for match in self._tasks))[:_MOST_ENTRIES]
        plain = [match for match in self._general if match.key.kind not in _STRUCTURAL]
        for entry in entries:
            yield self._matches_of([entry], self._tasks) + plain, True
        pools = [(prose, general, False)]
        if has_name:
            # The name alone may be the whole ask: `sumOfOddNumbers(numbers)`.
            named = [m for m in self._general if m.start >= start or m.key.kind not in _STRUCTURAL]
            pools.append(([m for m in self._tasks if m.start >= start], named, True))
            # Or the name gives the task and the words add a finish: `toMiles(km)`, "rounded".
            finish = [m for m in prose if m.key.entry and "round" in m.key.entry.title]
            if finish:
                pools.append(([*pools[-1][0], *finish], plain, True))
        for tasks, said, uses_name in pools:
            groups: dict[frozenset[Operation | None], None] = {frozenset(): None}
            for cover in covers([*tasks, *(m for m in said if m.key.kind in _STRUCTURAL)], 12):
                present = list(dict.fromkeys(m.key.entry for m in cover if m.key.entry))[:5]
                for size in range(len(present), max(0, len(present) - 3), -1):
                    groups |= dict.fromkeys(map(frozenset, itertools.combinations(present, size)))
            lean = [m for m in said if m.key.kind not in ("words", "characters", "count")]
            for group in list(groups)[:24]:
                own = self._matches_of(sorted(group, key=repr), tasks)
                yield own + said, uses_name
                if len(lean) < len(said):
                    yield own + lean, uses_name

    def _matches_of(
        self, entries: Sequence[Operation | None], tasks: Sequence[Match[Sense]]
    ) -> list[Match[Sense]]:
        matches = [match for match in tasks if match.key.entry in entries]
        for entry in filter(None, entries):
            if entry not in self._details:
                found = self._vocabulary.details(entry).book.find(self._request.reading)
                # What an entry says of itself outweighs a general reading of the same words.
                self._details[entry] = [
                    replace(m, weight=m.weight + 0.2) for m in self._usable(found)
                ]
            matches += self._details[entry]
        return [replace(m, weight=m.weight + 0.1) if m.key.kind == "task" else m for m in matches]

    def _stated_types(self) -> list[tuple[Type | None, bool]]:
        """The type of each argument, and whether it was shown rather than guessed from a name."""
        request, stated = self._request, []
        shown = request.examples[0].arguments if request.examples else ()
        for number, parameter in enumerate(request.parameters or ()):
            kind = annotated_type(parameter.annotation or request.hints.get(parameter.name))
            if kind is None and number < len(shown) and not isinstance(shown[number], str | None):
                kind = type_of(shown[number])
            guess = self._excuses.type_named(parameter.name)
            stated.append((kind or guess, kind is not None))
        return stated

    def _declared(self, clauses: Clauses) -> list[Type]:
        request = self._request
        kinds = [kind for role, kind, _ in clauses.types if role != "gives"]
        kinds += [kind for kind, _ in self._stated[:1] if kind]
        kinds += map(
            type_of, [*request.samples, *(a for e in request.examples for a in e.arguments[:1])]
        )
        kinds += [list_of(RECORD)] if self.fields.known else []
        return [kind for kind in kinds if kind[0] in ("list", "str")]

    def _interpret(self, clauses: Clauses, *, uses_name: bool) -> Iterator[Interpretation]:
        request = self._request
        gives_bool = any(role == "gives" and kind == BOOL for role, kind, _ in clauses.types)
        whether = self._asks_whether or gives_bool or request.name.startswith(("is", "has"))
        for steps, cost in self._with_unasked_knobs(clauses.steps):
            for draft in plans(steps, self._declared(clauses), asks_whether=whether):
                for task in draft.tasks:
                    task.variant.code("python" if task.variant.entry.python else "javascript")
                plan, unfit = self._signed(draft)
                plan, edge_tokens = self._with_edges(plan, clauses.edges)
                unfit += self._misfits(plan, clauses)
                if plan.result == BOOL and len(plan.tasks) > 2 and not whether:
                    unfit.append("what it gives")
                account, credit = self._excuses.account(
                    plan, clauses, edge_tokens, uses_name=uses_name
                )
                if unfit:
                    leftovers = (*account.leftovers, *unfit)
                    account = replace(account, leftovers=leftovers, left=account.left | {-1, -2})
                score = (
                    clauses.weight + credit - _STEP_COST * len(plan.stages) - plan.penalty - cost
                )
                if any(name == "in_place" for name, _ in clauses.properties):
                    plan = in_place(plan)
                unchanged = any(name == "unchanged" for name, _ in clauses.properties)
                plan = (
                    with_container(plan, request.examples[0].expected) if request.examples else plan
                )
                samples = tuple(token.value for token in self._excuses.samples_for(plan))
                yield Interpretation(plan, account, round(score, 3), unchanged, samples)

    def _with_unasked_knobs(self, steps: list[Placed]) -> Iterator[tuple[list[Placed], float]]:
        """Examples or a further parameter may call for a knob that no word names."""
        yield steps, 0
        step = steps[0].step if len(steps) == 1 else None
        if not isinstance(step, Task):
            return
        entry, turned = step.variant.entry, step.variant.knobs
        asked = [name_stems(parameter.name) for parameter in self._request.parameters or ()]
        for name, knob in entry.knobs.items():
            added = [name_stems(param) for param in knob.params if param not in entry.params]
            wanted = any(a & b for a in added for b in asked)
            if name not in turned and (wanted or (self._request.examples and not added)):
                knobs = tuple(n for n in entry.knobs if n == name or n in turned)
                variant = Variant(entry, knobs, step.variant.missing)
                try:
                    variant.code("python" if entry.python else "javascript")
                except KnobsClash:
                    continue
                yield [replace(steps[0], step=replace(step, variant=variant))], 0.4

    def _signed(self, plan: Plan) -> tuple[Plan, list[str]]:
        request = self._request
        form = plan.whole.variant.entry.form if plan.whole else "function"
        if request.parameters is not None and form != "class":
            signed = with_signature(plan, request.parameters, self._stated)
            if signed and form != "script":
                return signed, []
            listed = ", ".join(parameter.name for parameter in request.parameters)
            return without_signature(plan, None), [f"{request.name}({listed})"]
        arity = max((len(example.arguments) for example in request.examples), default=None)
        plan = without_signature(plan, arity, {token.stem for token in request.reading.tokens})
        if form == "class":
            return plan, []
        return self._in_told_order(plan), ["the examples"] * ((arity or 0) > len(plan.inputs))

    def _in_told_order(self, plan: Plan) -> Plan:
        """ "Takes a separator and a list": the parameters come in the order of their mention."""
        tokens = self._request.reading.tokens
        for listing in self._listings[:1] if len(plan.inputs) > 1 else ():
            span = range(listing.start, min(len(tokens), listing.end + 14))
            places: dict[int, Input] = {}
            for own in plan.inputs:
                stems = name_stems(own.key)
                alone = sum(fits(own.type, other.type, {}) for other in plan.inputs) == 1
                for index in span:
                    kind = self._excuses.type_named(tokens[index].text) if alone else None
                    is_it = tokens[index].stem in stems or (kind and kind[0] == own.type[0])
                    if is_it and index not in places:
                        places[index] = own
                        break
            if len(places) == len(plan.inputs):
                return replace(plan, inputs=tuple(places[index] for index in sorted(places)))
        return plan

    def _with_edges(self, plan: Plan, edges: Sequence[Edge]) -> tuple[Plan, set[int]]:
        kept, tokens = [], set[int]()
        for edge in edges:
            if (own := self._edge_subject(plan, edge)) is None:
                continue
            if edge.bound and not edge.bound.is_constant:
                bound = next((o for o in plan.inputs if o.name == edge.bound.name), None)
                if bound is None:
                    continue
                edge = replace(edge, bound=replace(edge.bound, name=bound.key))
            kept.append(replace(edge, subject="" if own.key == plan.subject else own.key))
            tokens |= edge.tokens
        return replace(plan, edges=tuple(kept)), tokens

    def _edge_subject(self, plan: Plan, edge: Edge) -> Input | None:
        sized = ("list", "str", "dict", "record", "set", "tuple")
        suits = {"empty": sized, "nothing": sized, "blank": ("str",)}
        suits |= dict.fromkeys(["negative", "zero", "not_positive", "fraction"], ("num", "int"))
        if edge.case in ("missing", "invalid") or (
            plan.whole and not plan.whole.variant.entry.examples
        ):
            return None
        if (
            edge.case == "nothing"
            and plan.whole
            and plan.result[0] not in ("list", "dict", "num", "int", "any")
        ):
            return None
        able = [own for own in plan.inputs if own.type[0] in suits.get(edge.case, own.type[:1])]
        words = name_stems(edge.subject)
        named = [own for own in able if words & (name_stems(own.name) | name_stems(own.key))]
        if len(named) == 1 or len(able) == 1:
            return (named or able)[0]
        kind = self._excuses.type_named(edge.subject)
        typed = [own for own in able if kind and kind[0] == own.type[0]]
        is_vague = edge.case in ("empty", "nothing", "null") and not edge.subject
        return (
            typed[0]
            if len(typed) == 1
            else able[0]
            if able and is_vague and able[0].key == plan.subject
            else None
        )

    def _has_its_inputs(self, plan: Plan) -> bool:
        """It takes as many things as the ask lists, and a composition takes nothing unheard of."""
        tokens = self._request.reading.tokens
        for listing in self._listings[:1]:
            words = list(
                itertools.takewhile(lambda t: t.stem not in _LISTING_ENDS, tokens[listing.end :])
            )
            listed = 1 + sum(
                a.text in (",", "and") and b.text in ("a", "an", "its")
                for a, b in itertools.pairwise(words)
            )
            if listed > len(plan.inputs):
                return False
        if len(plan.tasks) == 1 and plan.stages[0].manner == "whole":
            return True
        said = {token.stem for token in tokens}
        is_spoken = any(stage.manner == "whole" for stage in plan.stages) and "given" in said
        others = [own for own in plan.inputs if own.key != plan.subject and not own.optional]
        first = plan.stages[0].step
        if isinstance(first, Task) and plan.stages[0].manner == "whole":
            others = [own for own in others if own.key not in first.variant.params]
        return is_spoken or all(own.named or name_stems(own.key) & said for own in others)

    def _is_likely(self, plan: Plan) -> bool:
        """General steps take a list, or records, only where the words speak of such a thing."""
        given, tokens = plan.stages[0].given, self._request.reading.tokens
        nouns = [
            t.text for t in tokens if t.is_word and parts_of_speech(t.text)[:1] in ("n", "t", "")
        ]
        nouns += [parameter.name for parameter in self._request.parameters or ()]
        kinds = [self._excuses.type_named(noun) for noun in nouns]
        plurals = [
            kind
            for noun, kind in zip(nouns, kinds, strict=True)
            if noun.endswith("s") and stem(noun) == stem(noun[:-1])
        ]
        if self.fields.known or self._request.examples or self._request.samples:
            return True
        names = [stage.step.name for stage in plan.stages if isinstance(stage.step, General)]
        has_verb = any(match.key.kind in VERBS for match in self._general)
        if len(plan.stages) == 1 and names and not self._request.name:
            # "A list of zeros" and "a list of characters" order nothing to be done.
            is_bare = names[0] == "keep" and not has_verb and len(tokens) < 9
            if is_bare or names[0] in ("words", "characters"):
                return False
        if given == list_of(RECORD):
            return any(kind is None for kind in plurals)
        return given[0] != "list" or bool(plurals) or any(k and k[0] == "list" for k in kinds)

    def _misfits(self, plan: Plan, clauses: Clauses) -> list[str]:
        """What the ask shows of its data that the plan does not take or give."""
        request, found = self._request, []
        kinds = [own.type for own in plan.inputs]
        for sample in request.samples:
            if not any(
                fits(type_of(sample), kind, {}) or isinstance(sample, str) for kind in kinds
            ):
                found.append("the sample data")
        flat = {part for kind in (*kinds, plan.result) for part in re.findall(r"\w+", repr(kind))}
        is_read = plan.whole and self.fields.tokens and self.fields.tokens <= clauses.used
        by_position = all(field.position is not None for field in self.fields.known.values())
        is_read = is_read or (plan.whole and by_position and list_of(list_of(NUM)) in kinds)
        if self.fields.known and not is_read and not flat & {"record", "dict", "any", "tuple"}:
            found.append("the fields")
        if self.fields.known and not flat & {"record", "dict", "tuple"} and _orders_items(plan):
            found.append("the fields")
        if plan.whole and self.fields.known and not self._excuses.reads_known_fields(plan.whole):
            found.append("the fields")
        found += self._excuses.misread(plan)
        opening = "".join(split_identifier(request.name)[:1])
        if opening in ("is", "has", "have", "are", "can", "contains") and plan.result != BOOL:
            found.append(request.name)
        if not plan.whole and not self._is_likely(plan):
            found.append("what it takes")
        is_class = plan.whole and plan.whole.variant.entry.form == "class"
        is_told = request.parameters is not None or request.examples or is_class
        if not is_told and not self._has_its_inputs(plan):
            found.append("what it takes")
        if re.search(r"\b(?:a|new) Map\b", request.reading.text) and plan.result[0] == "dict":
            found.append("a Map")  # The catalog's mappings are plain objects.
        promised = annotated_type(request.returns or request.hints.get("return"))
        if promised and not fits(plan.result, promised, {}) and plan.result != parse_type("none"):
            found.append(f"the result type {request.returns}")
        return found if kinds or plan.result != ANY else []


def _orders_items(plan: Plan) -> bool:
    """Its first step compares the items themselves, which makes no sense for records."""
    step = plan.stages[0].step
    if isinstance(step, Task):
        return next(iter(step.variant.params.values()), "") == "list[num]"
    return any(not condition.task for condition in step.conditions)
