"""Chooses the steps that read an ask best, and puts them together as a tree of parts.

Where a step has no place in a reading, the choice is made again without it, or with the part that
it needs. A worse reading is never tried merely because the best leaves words unread: it would
pass only by hiding a requirement in some label.
"""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.compose.html.binding import Binder
from owned_tier.compose.html.excuses import LITERALS, LONG_STORY, has_literal
from owned_tier.compose.html.heads import Thing
from owned_tier.compose.html.marking import MARK, MARKED
from owned_tier.compose.html.schema import Part
from owned_tier.compose.html.steps import JOINTS, Step, Steps
from owned_tier.compose.html.tables import SPAN
from owned_tier.compose.html.templates import Value
from owned_tier.compose.html.things import Things
from owned_tier.compose.html.traits import Misfit
from owned_tier.english import Match, covers
from owned_tier.english.words import spelling

_MOST_TOKENS = 250
_MOST_TRIES, _MOST_RIVALS = 24, 3
_SLIGHT = ("only", "just", "a", "an", "the")
_MODALS = ("should", "must", "can", "will", "to", "not")
_LITERAL_WORTH = 1.5


@dataclass(frozen=True, eq=False)
class Spec:
    part: Part
    values: Mapping[str, Value] = field(default_factory=dict)
    parent: int | None = None
    goes_before: int | None = None


@dataclass(frozen=True, eq=False)
class Plan:
    specs: tuple[Spec, ...]
    everywhere: tuple[Step, ...]
    steps: tuple[Step, ...]
    used: frozenset[int]

    @property
    def score(self) -> float:
        return sum(step.weight for step in self.steps)

    def giving(self, names: Iterable[str]) -> list[Step]:
        """The steps that give one of these values or parts."""
        wanted = set(names)
        return [
            step
            for step in self.steps
            if wanted & step.values.keys() or (step.sense.part and step.sense.part.id in wanted)
        ]


@dataclass(frozen=True)
class _Choice:
    struck: frozenset[Step] = frozenset()
    forced: frozenset[Step] = frozenset()


class Planner:
    def __init__(self, steps: Steps, *, in_form: bool = False) -> None:
        self._steps, self._in_form = steps, in_form
        self._faulted: list[Step] = []
        tokens = steps.reading.tokens
        wanted = steps.wording.labels | {at for at, t in enumerate(tokens) if t.types & LITERALS}
        wanted |= {
            at
            for at in range(len(tokens))
            if steps.word(at - 1) == ":" and steps.wording.is_capital(at) and at not in steps.idle
        }
        self._wanted = sum(1 << at for at in wanted)
        self._parts = [step for step in steps.parts if self._may_stand(step)]
        kinds = {step.sense.part for step in self._parts if step.sense.part}
        headings = (
            s for s in steps.traits if any(n.startswith(("column", SPAN)) for n in s.values)
        )
        self._headed = min((step.end for step in headings), default=len(tokens))
        traits = [
            step
            for step in (*steps.traits, *steps.bare_lists())
            if any(steps.fits(part, step) for part in kinds) and self._may_be_rows(step)
            if not (step.start in steps.told and self._is_chatter(step))
        ]
        # The senses of the same words stay together, and the thing that they describe picks one.
        senses: dict[tuple[int, int], list[Step]] = defaultdict(list)
        for step in sorted(traits, key=lambda step: -step.weight):
            senses[step.mask, step.start].append(step)
        singles = ([step] for step in (*self._parts, *steps.others))
        self._options = list(map(self._option, (*singles, *senses.values())))

    def plans(self, start: int = 0, end: int | None = None) -> Iterator[Plan]:
        """The best reading of these tokens; after `strike`, the best that is left."""
        end = len(self._steps.reading.tokens) if end is None else end
        if not self._parts or end - start > _MOST_TOKENS:
            return
        options = [option for option in self._options if start <= option.start < option.end <= end]
        queue: list[tuple[float, int, _Choice, list[list[Step]]]] = []
        choices, seen, order = [_Choice()], set(), itertools.count()
        for _ in range(_MOST_TRIES):
            for choice in (choice for choice in choices if choice not in seen):
                seen.add(choice)
                weight, chosen = self._chosen(options, choice)
                heapq.heappush(queue, (-weight, next(order), choice, chosen))
            if not queue:
                return
            *_, choice, chosen = heapq.heappop(queue)
            self._faulted, is_misfit = [], False
            try:
                yield self._planned(chosen)
                if not self._faulted:
                    return
            except Misfit as misfit:
                self._faulted, is_misfit = list(misfit.steps), True
            needed = self._needed(chosen, choice, (1 << end) - (1 << start))
            choices = [_Choice(choice.struck, choice.forced | {part}) for part in needed]
            for group in [self._faulted] if is_misfit else ([step] for step in self._faulted):
                if group and choice.forced.isdisjoint(group):
                    choices.append(_Choice(choice.struck.union(group), choice.forced))

    def strike(self, steps: Iterable[Step]) -> None:
        """One of these, in the plan just given, is at fault."""
        self._faulted = list(steps)

    def _may_stand(self, step: Step) -> bool:
        """A bare name is a field only among fields, and any noun only as an entry of their list."""
        part, steps = step.sense.part, self._steps
        if any(
            at in steps.roles["naming"] and steps.wording.is_capital(at + 1)
            for at in (step.start - 1, step.start - 2 * (step.sense.role == "name"))
        ):
            return False
        if step.start in steps.told and len(steps.told) >= LONG_STORY:
            return bool(part and "implied" in part.kinds and "marks" not in part.needs)
        if part and "marks" in part.needs:
            names = {name for trait in steps.traits for name in trait.values}
            is_marked = any(name.startswith(MARK) or name in MARKED for name in names)
            return is_marked and step.start not in steps.reading.cued("language")
        if step.sense.role != "name" or not part:
            # In "survey question" and "video game" the first word names no part.
            is_verb = (
                steps.word(step.start - 1) in _MODALS and len(step.used) == 1 and not step.values
            )
            is_verb = is_verb and not (part and part.is_any(["head"]))
            return not is_verb and not self._is_modifier(step)
        if any(other.start == step.end and other.sense.role == "part" for other in steps.parts):
            return False
        if steps.wording.goes_on(step.end) or (steps.values.is_noun(step.end)):
            return False
        if "guessed" not in part.kinds:
            return self._in_form or steps.has_fields
        if step.used <= steps.roles["action"]:
            return False
        at = step.start - 1
        while steps.word(at) in ("a", "an", "their") or at in steps.settable:
            at -= 1
        is_entry = at in steps.roles["holds"] or steps.word(at) in (",", "and")
        return is_entry and (self._in_form or steps.has_form)

    def _is_chatter(self, step: Step) -> bool:
        """A story gives no words for the page unless it quotes them, and a long one gives none."""
        if len(self._steps.told) >= LONG_STORY:
            return bool(step.values.keys() & {"text", "label", "copies", "href"}) or not step.values
        is_worded = bool(step.values.keys() & {"text", "label"})
        return is_worded and not has_literal(self._steps.reading, step.used)

    def _is_modifier(self, step: Step) -> bool:
        steps, after = self._steps, step.end
        if after > step.start + 1 or step.start not in steps.roles["topic"]:
            return False
        is_known = after in steps.roles["part"] | steps.roles["tag"] | steps.settable
        is_plain = not steps.wording.is_capital(after) and not steps.word(after).endswith(
            ("ing", "s")
        )
        return is_plain and not is_known and steps.values.is_noun(after)

    def _may_be_rows(self, step: Step) -> bool:
        """Words after a mere comma are a table's rows only once it has columns."""
        if not step.sense.trait or step.sense.trait.takes != "rows":
            return True
        lead = [self._steps.word(at) for at in range(step.start, step.start + 4)]
        return (
            lead[0] in ":\n" or any(w.startswith("row") for w in lead) or step.start >= self._headed
        )

    def _option(self, senses: list[Step]) -> Match[list[Step]]:
        mask = senses[0].mask
        weight = senses[0].weight + _LITERAL_WORTH * (mask & self._wanted).bit_count()
        first = (mask & -mask).bit_length() - 1
        return Match(senses, "", first, mask.bit_length(), mask, weight, {})

    def _chosen(
        self, options: list[Match[list[Step]]], choice: _Choice
    ) -> tuple[float, list[list[Step]]]:
        taken = sum(step.mask for step in choice.forced)
        free = [
            option if choice.struck.isdisjoint(option.key) else self._option(left)
            for option in options
            if not option.mask & taken
            and (left := [step for step in option.key if step not in choice.struck])
        ]
        best = [*next(iter(covers(free, 1)), ()), *(self._option([s]) for s in choice.forced)]
        chosen = sorted((option.key for option in best), key=lambda senses: senses[0].start)
        return sum(option.weight for option in best), chosen

    def _needed(self, chosen: list[list[Step]], choice: _Choice, within: int) -> list[Step]:
        """The parts that were passed over, though the step at fault could describe or join them."""
        barred = sum(step.mask for step in choice.forced) | ~within
        had = {senses[0].sense.part for senses in chosen}
        best: dict[Part, Step] = {}
        for step in sorted(self._parts, key=lambda step: -step.weight):
            part = step.sense.part
            if not part or part in had or step.mask & barred or step in choice.struck:
                continue
            fitting = (s for s in self._faulted if not s.mask & step.mask)
            is_needed = not self._faulted or any(
                s.sense.part.is_any(part.holds) and step.start < s.start
                if s.sense.part
                else self._steps.fits(part, s)
                for s in fitting
            )
            if is_needed and step.sense.role == "part":
                best.setdefault(part, step)
        return list(best.values())[:_MOST_RIVALS]

    def _refuse_cut_text(self, chosen: list[list[Step]]) -> None:
        """In "saying My first build", the last word is part of the text, whatever else it means."""
        steps = self._steps
        ends = {senses[0].end for senses in chosen if senses[0].sense.trait} & steps.text_ends
        for first, *_ in chosen:
            is_slight = first.sense.name in ("idle", "claim", "name", *JOINTS)
            is_slight = is_slight and len(first.used) == 1 and steps.word(first.start).isalpha()
            is_slight = is_slight and steps.word(first.start) not in spelling()["grammatical"]
            if is_slight and first.start in ends and first.start not in steps.roles["stop"]:
                raise Misfit(first)

    def _planned(self, chosen: list[list[Step]]) -> Plan:
        self._refuse_cut_text(chosen)
        things = Things(self._steps, chosen, in_form=self._in_form)
        traits = [senses for senses in chosen if senses[0].sense.role in ("trait", "adjective")]
        if not things.all:
            raise Misfit
        bound = [senses for head in things.heads for senses in head.before]
        binder = Binder(self._steps, things)
        traits = [senses for senses in traits if senses not in bound]
        # Rows need the columns to be known, and a story gives way to the request.
        traits.sort(key=lambda ss: ("rows" in ss[0].values, ss[0].start in self._steps.told))
        taken = [*map(binder.bind, traits), *(head.step for head in things.heads)]
        for head in things.heads:
            part = head.things[-1].part
            taken += [
                next((s for s in ss if self._steps.fits(part, s)), ss[0]) for ss in head.before
            ]
        rest = [s[0] for s in chosen if s[0].sense.name in ("idle", "claim", *JOINTS)]
        taken += [step for step in rest if step.sense.name == "idle"]
        used = frozenset(things.used).union(*(step.used for step in taken))
        # In "that takes only PDFs" the joint leads up to a trait.
        for step in (step for step in rest if step.sense.name == "holds"):
            after = (at for at in itertools.count(step.end) if self._steps.word(at) not in _SLIGHT)
            used |= step.used if next(after) in used else frozenset()
        taken += [step for step in rest if step.used <= things.used or step.sense.claim]
        specs = tuple(_spec(thing, things.all) for thing in things.all)
        ordered = tuple(sorted(taken, key=lambda step: step.start))
        return Plan(specs, tuple(binder.everywhere), ordered, used)


def _spec(thing: Thing, among: list[Thing]) -> Spec:
    parent, later = (among.index(t) if t else None for t in (thing.parent, thing.goes_before))
    return Spec(thing.part, thing.values, parent, later)
