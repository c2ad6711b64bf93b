"""Finds the plans that an ask may mean, and accounts for its words under each."""

import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.types import BOOL, RECORD, Type, fits, list_of, type_of
from owned_tier.compose.catalog.variants import KnobsClash
from owned_tier.compose.functions.clauses import ClauseReader, Clauses
from owned_tier.compose.functions.defaults import with_loose_numbers, with_stated_defaults
from owned_tier.compose.functions.described.tasks import described_tasks
from owned_tier.compose.functions.edges import Unreadable
from owned_tier.compose.functions.excuses import Accounted, Excuses
from owned_tier.compose.functions.fields import find_fields
from owned_tier.compose.functions.guards import with_edges
from owned_tier.compose.functions.illustrations import Showing
from owned_tier.compose.functions.knobs import Signs, UnaskedKnobs
from owned_tier.compose.functions.lexicon import words
from owned_tier.compose.functions.loose import (
    LooseMatcher,
    name_matches,
    scattered_names,
    shape_matches,
)
from owned_tier.compose.functions.mentions import Mentions
from owned_tier.compose.functions.misfits import Misfits
from owned_tier.compose.functions.naming import type_named
from owned_tier.compose.functions.plan import (
    Input,
    Plan,
    annotated_type,
    name_stems,
    plans,
    with_container,
    with_signature,
    without_signature,
)
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.results import (
    as_map,
    as_stated,
    from_entries,
    in_place,
    keyed_by_item,
    reshaped,
)
from owned_tier.compose.functions.steps import General, Placed
from owned_tier.compose.functions.titles import is_title
from owned_tier.compose.functions.vocabulary import Sense, Vocabulary
from owned_tier.english import Account, Match, account_for, covers
from owned_tier.english.literals import NotLiteral, parse_literal

_MOST_ENTRIES = 14
_MOST_LOOSE = 6
_STEP_COST = 1.5
_NOT_IN_COVERS = frozenset(
    [
        "fields",
        "tuples",
        "output_cue",
        "whether",
        "listing",
        "motive",
        "tupled",
        "counted",
        "mapping",
    ]
)
_KNIT = frozenset("leader compare sort tie most least top group unique manner".split())
_STRUCTURAL = _KNIT - {"manner"} | {"flag", "index", "pluck", "count", "words", "characters"}
_Matches = list[Match[Sense]]


@dataclass(frozen=True)
class Interpretation:
    plan: Plan
    account: Account
    score: float
    unchanged: bool
    """The ask says that the input must not be changed."""
    showings: tuple[Showing, ...]
    doubt: int
    """How many words were taken on trust."""


class Interpreter:
    def __init__(self, request: Request, vocabulary: Vocabulary) -> None:
        self._request, self._vocabulary = request, vocabulary
        reading = request.reading
        general = vocabulary.general.find(reading)
        self.fields = find_fields(request, general, vocabulary.tables)
        self._mentions = Mentions(request, self.fields)
        self._reader = ClauseReader(request, self.fields)
        self._asks_whether = any(match.key.kind == "whether" for match in general)
        self._blocked = sum(1 << i for i in request.in_examples)
        self._tasks = self._usable(vocabulary.tasks.find(reading))
        self._tasks = [*name_matches(request, vocabulary), *self._tasks]
        self._tasks = [*described_tasks(request, vocabulary), *self._tasks]
        self._misfits = Misfits(request, self.fields, general, self._tasks)
        general = [match for match in general if self.fields.tokens.isdisjoint(match.used)]
        self._general = self._usable(m for m in general if m.key.kind not in _NOT_IN_COVERS)
        # One phrase that reads several words as a step outweighs the words read one by one.
        self._general = [
            replace(m, weight=m.weight + 0.4 * (len(m.used) - 1)) if m.key.kind in _KNIT else m
            for m in self._general
        ]
        flags = {i for m in self._general if m.key.kind == "flag" for i in m.used}
        self._general = [
            m for m in self._general if m.key.kind != "harmless" or flags.isdisjoint(m.used)
        ]
        self._plain = [match for match in self._general if match.key.kind not in _STRUCTURAL]
        self._excuses = Excuses(
            request,
            vocabulary,
            self.fields,
            [*self._general, *(m for m in general if m.key.kind == "motive")],
            self._tasks,
        )
        self.illustrations = self._excuses.illustrations
        self._details: dict[Operation, _Matches] = {}
        self._weighed: dict[Match[Sense], Match[Sense]] = {}
        self._stated = self._stated_types()
        signs = Signs(
            has_examples=bool(request.examples or self.fields.known) or self.illustrations.has_any,
            takes_function=(("fn",), True) in self._stated,
            names_means=any(match.key.kind == "means" for match in self._general),
        )
        self._knobs = UnaskedKnobs(request, vocabulary, self._excuses.concepts, signs)

    def interpretations(self) -> list[Interpretation]:
        """Those whose tasks the ask names in so many words; best first."""
        return self._ranked(self._selections())

    def loose_interpretations(self) -> list[Interpretation]:
        """Those of one entry whose words are scattered over the ask; best first."""
        if is_title(self._request):
            return []
        reading, vocabulary = self._request.reading, self._vocabulary
        concepts = self._excuses.concepts
        if not (self._request.name or reading.cues["request"]):
            return []
        # A plain "not" removes nothing, so "not a query" is no `strip_query`.
        indices = [
            i
            for i, token in enumerate(reading.tokens)
            if not self._blocked >> i & 1 and token.text not in ("not", "no", "never")
        ]
        found = [
            *LooseMatcher(vocabulary.grammar, concepts, indices).matches(vocabulary.tasks),
            *scattered_names(vocabulary, concepts, indices),
            *shape_matches(vocabulary, self.illustrations.specimens, concepts),
        ]
        said = set(concepts)
        best: dict[Operation, Match[Sense]] = {}
        for match in sorted(found, key=lambda match: (-match.weight, match.end - match.start)):
            assert match.key.entry
            best.setdefault(match.key.entry, match)
        ranked = sorted(best, key=lambda e: -best[e].weight - vocabulary.shared_words(e, said))
        finish = [m for m in self._tasks if m.key.entry and "round" in m.key.entry.title]
        selections = []
        for entry in ranked[:_MOST_LOOSE]:
            anchor = replace(best[entry], weight=best[entry].weight + 3)
            for others in ([], finish)[: 1 + bool(finish)]:
                own = self._matches_of([entry, *(m.key.entry for m in others)], [anchor, *others])
                selections.append((own + self._plain, True))
        return self._ranked(selections, is_loose=True)

    def _ranked(
        self, selections: Iterable[tuple[_Matches, bool]], *, is_loose: bool = False
    ) -> list[Interpretation]:
        self._excuses.is_loose = is_loose
        found: dict[str, Interpretation] = {}
        tried: set[tuple[object, ...]] = set()
        for matches, uses_name in selections:
            for cover in covers(matches, 6 if self.fields.known else 3):
                present = {match.key.entry for match in cover if match.key.kind == "task"}
                kept = [match for match in cover if match.key.entry in (None, *present)]
                identity = uses_name, *((match.key, match.mask, match.phrase) for match in kept)
                if identity in tried:
                    continue
                tried.add(identity)
                try:
                    for one in self._interpret(self._reader.read(kept), uses_name=uses_name):
                        plan = one.plan
                        key = repr(
                            (
                                plan.stages,
                                [t.variant.entry.python for t in plan.tasks],
                                plan.inputs,
                                len(plan.edges),
                                one.account.left,
                            )
                        )
                        if key not in found or found[key].score < one.score:
                            found[key] = one
                except (Unreadable, KnobsClash):
                    continue
        plain = [one for one in found.values() if not one.account.leftovers]
        needed = [one for one in found.values() if not any(_outdoes(own, one) for own in plain)]
        return sorted(needed, key=lambda one: (len(one.account.left), -one.score))

    def _usable(self, matches: Iterable[Match[Sense]]) -> _Matches:
        return [m for m in matches if not m.mask & self._blocked and self._reader.makes_sense(m)]

    def _selections(self) -> Iterator[tuple[_Matches, bool]]:
        """Matches for each small set of entries, with and without the general steps."""
        start = self._request.name_start
        prose = [match for match in self._tasks if match.start < start]
        general = [match for match in self._general if match.start < start]
        has_name = start < len(self._request.reading.tokens)
        entries = list(dict.fromkeys(match.key.entry for match in self._tasks))[:_MOST_ENTRIES]
        for entry in entries:
            yield self._matches_of([entry], self._tasks) + self._plain, True
        pools = [(prose, general, False)]
        if has_name:
            # The name alone may be the whole ask: `sumOfOddNumbers(numbers)`.
            named = [m for m in self._general if m.start >= start or m.key.kind not in _STRUCTURAL]
            pools.append(([m for m in self._tasks if m.start >= start], named, True))
            if self.fields.known:
                pools.append((self._tasks, self._general, True))
            # Or the name gives the task and the words add a finish: `toMiles(km)`, "rounded".
            finish = [m for m in prose if m.key.entry and "round" in m.key.entry.title]
            if finish:
                pools.append(([*pools[1][0], *finish], self._plain, True))
        for tasks, said, uses_name in pools:
            groups: dict[frozenset[Operation | None], None] = {frozenset(): None}
            for cover in covers([*tasks, *(m for m in said if m.key.kind in _STRUCTURAL)], 12):
                present = list(dict.fromkeys(m.key.entry for m in cover if m.key.entry))[:5]
                for size in range(len(present), max(0, len(present) - 3), -1):
                    groups |= dict.fromkeys(map(frozenset, itertools.combinations(present, size)))
            # Entries that the same words name stand in for one another: "sorted".
            for group, one, other in itertools.product(list(groups)[:6], tasks[:12], tasks[:12]):
                if one.mask == other.mask and one.key.entry in group and len(group) < 3:
                    groups.setdefault(group - {one.key.entry} | {other.key.entry})
            lean = [m for m in said if m.key.kind not in ("words", "characters", "count")]
            for group in list(groups)[:30]:
                own = self._matches_of(sorted(group, key=repr), tasks)
                yield own + said, uses_name
                if len(lean) < len(said):
                    yield own + lean, uses_name

    def _matches_of(
        self, entries: Sequence[Operation | None], tasks: Sequence[Match[Sense]]
    ) -> _Matches:
        matches = [match for match in tasks if match.key.entry in entries]
        for entry in filter(None, dict.fromkeys(entries)):
            if entry not in self._details:
                found = self._vocabulary.details(entry).book.find(self._request.reading)
                # What an entry says of itself outweighs a general reading of the same words.
                self._details[entry] = [
                    replace(m, weight=m.weight + 0.2) for m in self._usable(found)
                ]
            matches += self._details[entry]
        return [self._favoured(m) if m.key.kind == "task" else m for m in matches]

    def _favoured(self, match: Match[Sense]) -> Match[Sense]:
        """ "Merge sort" is nearer to itself than to "merge sorted"."""
        if match not in self._weighed:
            own = set(re.findall(r"[a-z]+", match.phrase))
            exact = sum(self._request.reading.tokens[i].text in own for i in match.used)
            self._weighed[match] = replace(match, weight=match.weight + 0.1 + 0.002 * exact)
        return self._weighed[match]

    def _stated_types(self) -> list[tuple[Type | None, bool]]:
        """The type of each argument, and whether it was shown rather than guessed from a name."""
        request, stated = self._request, []
        shown = request.examples[0].arguments if request.examples else ()
        for number, parameter in enumerate(request.parameters or ()):
            kind = annotated_type(parameter.annotation or request.hints.get(parameter.name))
            if kind is None and number < len(shown) and not isinstance(shown[number], str | None):
                kind = type_of(shown[number])
            with contextlib.suppress(NotLiteral):
                default = parse_literal(parameter.default or "null")
                kind = kind or (None if default is None else type_of(default))
            guess = type_named(parameter.name)
            is_sure = guess == ("fn",) or parameter.name in words("sure_lists")
            stated.append((kind or guess, kind is not None or is_sure))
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
        properties = {name for name, _ in clauses.properties}
        as_pairs = any(
            role != "takes" and kind[0] in ("list", "tuple") for role, kind, _ in clauses.types
        )
        for steps, cost in self._step_choices(clauses):
            for draft in plans(steps, self._declared(clauses), asks_whether=whether):
                if not all(task.variant.builds(request.langs) for task in draft.tasks):
                    continue
                plan, unfit = self._signed(draft if as_pairs else from_entries(draft))
                plan, edge_tokens = with_edges(plan, clauses.edges)
                plan, edge_tokens = self._with_defaults(plan, clauses, edge_tokens)
                plan = as_stated(plan, [kind for role, kind, m in clauses.types if role == "gives"])
                plan = reshaped(plan, request.reading, self.fields.tokens)
                plan = keyed_by_item(plan) if "keyed_by_item" in properties else plan
                unfit += self._misfits.of(plan, clauses)
                unmet = self._mentions.unmet(plan, clauses.used, uses_name=uses_name)
                unfit += [request.reading.typed(index, index + 1) for index in sorted(unmet)]
                if plan.result == BOOL and len(plan.tasks) > 2 and not whether:
                    unfit.append("what it gives")
                # A plan that cannot be the answer is accounted for only to be shown in a decline.
                if unfit and (len(unfit) > 1 or not plan.whole):
                    found = Accounted(account_for(request.reading, clauses.used), 0)
                else:
                    found = self._excuses.account(plan, clauses, edge_tokens, uses_name=uses_name)
                account = found.account
                if unfit:
                    leftovers = (*account.leftovers, *unfit)
                    account = replace(account, leftovers=leftovers, left=account.left | {-1, -2})
                cost_of_plan = _STEP_COST * len(plan.stages) + plan.penalty + cost
                score = round(clauses.weight + found.credit - cost_of_plan, 3)
                plan = in_place(plan) if "in_place" in properties else plan
                plan = as_map(plan) if request.wants_map else plan
                if request.examples:
                    plan = with_container(plan, request.examples[0].expected)
                yield Interpretation(
                    plan, account, score, "unchanged" in properties, found.showings, found.doubt
                )

    def _with_defaults(self, plan: Plan, clauses: Clauses, read: set[int]) -> tuple[Plan, set[int]]:
        plan, stated = with_stated_defaults(plan, clauses.defaults)
        read = read | stated
        if plan.whole and plan.whole.variant.entry.form != "script" and not self._request.examples:
            reading = self._request.reading
            taken = {*read, *clauses.used, *(i for _, m in clauses.properties for i in m.used)}
            unread = [i for i in range(self._request.name_start) if i not in taken]
            plan, loose = with_loose_numbers(
                plan, reading, unread, self._vocabulary.tables["measures"]
            )
            read |= loose
        return plan, read

    def _step_choices(self, clauses: Clauses) -> Iterator[tuple[list[Placed], float]]:
        for own, cost in self._knobs.choices(clauses):
            for steps in self._mentions.variants(own):
                is_general = any(isinstance(placed.step, General) for placed in steps)
                opening = [Placed(General("entries"), (-3, 0, 0))]
                yield opening * (self.fields.in_mapping and is_general) + steps, cost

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
        tokens, listing = self._request.reading.tokens, self._misfits.listing
        if not listing or len(plan.inputs) < 2:
            return plan
        places: dict[int, Input] = {}
        for own in plan.inputs:
            stems = name_stems(own.key)
            alone = sum(fits(own.type, other.type, {}) for other in plan.inputs) == 1
            for index in range(listing.start, min(len(tokens), listing.end + 14)):
                kind = type_named(tokens[index].text) if alone else None
                is_it = tokens[index].stem in stems or (kind and kind[0] == own.type[0])
                if is_it and index not in places:
                    places[index] = own
                    break
        if len(places) < len(plan.inputs):
            return plan
        return replace(plan, inputs=tuple(places[index] for index in sorted(places)))


def _outdoes(plain: Interpretation, other: Interpretation) -> bool:
    """An entry that accounts for every word needs no further steps: they restate what it does."""
    whole = plain.plan.whole
    if whole is None or other.plan.whole or plain.doubt > other.doubt:
        return False
    return whole.variant.entry in [task.variant.entry for task in other.plan.tasks]
