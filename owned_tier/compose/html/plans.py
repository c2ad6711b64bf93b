"""Puts an ask's steps together, left to right, into a tree of parts with their values.

A trait binds to the part in focus or to the one straight after it. A further part needs a joint
("with", "and", "inside"), so that "a button for the dialog" is never read as two things.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from owned_tier.compose.html.markup import JOINED, joined
from owned_tier.compose.html.schema import Part, Sense, Trait
from owned_tier.compose.html.steps import JOINTS, Step, Steps
from owned_tier.compose.html.templates import Item, Value
from owned_tier.compose.html.wording import read_named_rows, read_rows

_BEAM = 14
_UNREAD_COST = 3
_SOFT_COST, _CLAIM_WORD_COST, _KNOWN_COST = 0.2, 0.5, 1
_CLAIM_SHARE, _PLAIN_COST = 0.75, 1.2
_REFERRING = frozenset(["the", "my", "our", "every", "each", "both", "all", "its", "this"])
_RELATING = frozenset(["to", "for", "on", "at", "as", "from", "into", "in", "of", "via", "be"])
_INDEFINITE = frozenset(["a", "an", "another", "one"])
_PLAIN = frozenset(["some", "simple", "basic", "plain", "just"])
_MOST_TOKENS = 250
_ITEMISED = ["listing", "choice", "links", "itemised", "pressable", "link"]
"""The kinds that take a list with no word to introduce it."""


@dataclass(frozen=True, eq=False)
class Spec:
    part: Part
    values: Mapping[str, Value] = field(default_factory=dict)
    parent: int | None = None
    opened: bool = False
    """A "with" has followed it, so "and" goes on with what it holds."""
    goes_before: int | None = None
    doubtful: bool = False
    """It may be a mention of something, and counts as new only if more is said of it."""


@dataclass(frozen=True, eq=False)
class Plan:
    score: float = 0
    specs: tuple[Spec, ...] = ()
    focus: tuple[int, ...] = ()
    pending: tuple[Step, ...] = ()
    """Traits that wait for their part."""
    everywhere: tuple[Step, ...] = ()
    joint: str = ""
    run: tuple[int, ...] = ()
    """Parts named one after another with nothing said between them: "name and email"."""
    shared: tuple[Step, ...] = ()
    """The adjectives of the first of the run."""
    steps: tuple[Step, ...] = ()

    @property
    def used(self) -> frozenset[int]:
        return frozenset(
            at for step in self.steps for at in range(step.start, step.end) if at not in step.gap
        )


class Planner:
    def __init__(self, steps: Steps, *, in_form: bool = False) -> None:
        self._steps, self._lexicon, self._tokens = steps, steps.lexicon, steps.reading.tokens
        self._idle = steps.idle
        self._claims = {span for _, span in steps.claims if len(span) > 1}
        self._costs = dict.fromkeys(steps.plain, _PLAIN_COST)
        self._costs |= {span.start: _CLAIM_WORD_COST for _, span in steps.claims if len(span) == 1}
        self._costs |= dict.fromkeys(steps.soft, _SOFT_COST) | dict.fromkeys(steps.idle, 0)
        self._in_form = in_form
        self._lists_fields = bool(steps.roles["fields"])

    def plans(self, start: int = 0, end: int | None = None) -> list[Plan]:
        """The readings of these tokens, best first."""
        end = len(self._tokens) if end is None else end
        if end - start > _MOST_TOKENS:
            return []
        reached: dict[int, list[Plan]] = defaultdict(list, {start: [Plan()]})
        for at in range(start, end):
            for plan in _best(reached.pop(at, [])):
                reached[at + 1].append(self._skip(plan, at))
                for span in (s for s in self._claims if s.start == at and s.stop <= end):
                    score = plan.score + len(span) * _CLAIM_SHARE
                    reached[span.stop].append(replace(plan, score=score))
                for step in (*self._steps.starting[at], *self._bare_lists(plan, at)):
                    for after in self._take(plan, step) if step.end <= end else ():
                        score, taken = after.score + step.weight - 0.05, (*plan.steps, step)
                        reached[step.end].append(replace(after, score=score, steps=taken))
        return _best([plan for plan in reached[end] if _is_finished(plan)])

    def _skip(self, plan: Plan, at: int) -> Plan:
        token = self._tokens[at]
        score = plan.score - self._costs.get(at, _UNREAD_COST)
        if token.stem in _RELATING and at not in self._steps.reading.cued("request"):
            return replace(plan, score=score, joint="", run=plan.run * (token.stem == "be"))
        if token.text in ("it", "its") and plan.specs and self._steps.wording.opens_sentence(at):
            return replace(plan, score=score, focus=(_chain(plan, plan.focus[-1])[-1],))
        return plan if score == plan.score else replace(plan, score=score)

    def _bare_lists(self, plan: Plan, at: int) -> Iterator[Step]:
        """Items with nothing to introduce them: "dropdown with Small, Medium, Large"."""
        is_item = self._steps.wording.is_capital(at) or at in self._steps.roles["item"]
        if at in self._idle and not is_item:
            return
        role = "trait" if plan.specs and not plan.pending else "adjective"
        if (
            role == "adjective"
            and self._steps.wording.opens_sentence(at)
            and at in self._idle - self._steps.roles["item"]
        ):
            return
        for end, items in self._steps.lists(at):
            if len(items) > 1 or items[0].sub:
                weight = self._steps.wording.weight(at, end) - 0.2
                yield Step(Sense(role), at, end, weight, {"items": items})

    def _take(self, plan: Plan, step: Step) -> Iterator[Plan]:
        role = step.sense.role
        if role in JOINTS:
            if plan.specs and not plan.pending:
                yield self._join(plan, role)
        elif role == "idle":
            if not self._goes_on(plan, step):
                yield plan
        elif role == "again":
            if len(plan.specs) > 1 and not plan.pending:
                yield replace(plan, focus=(len(plan.specs) - 1,), run=())
        elif step.sense.part:
            yield from self._refocus(plan, step, step.sense.part)
            yield from self._narrow(plan, step, step.sense.part)
            yield from self._add(plan, step, step.sense.part)
        elif step.sense.trait and step.sense.trait.every:
            # "Both required and at least 8 characters" goes on speaking of them all.
            group = tuple(i for i, spec in enumerate(plan.specs) if self._fits(spec.part, step))
            everywhere = (*plan.everywhere, step)
            yield replace(plan, everywhere=everywhere, run=(), focus=group or plan.focus)
        else:
            if role == "trait" and not plan.pending and (bound := self._bind(plan, step)):
                yield bound
            if self._may_wait(plan, step):
                yield replace(plan, pending=(*plan.pending, step))

    def _goes_on(self, plan: Plan, step: Step) -> bool:
        """In "saying Welcome to my site", the last words belong to the text."""
        last = plan.steps[-1] if plan.steps else None
        follows_text = bool(last and last.end == step.start and "text" in last.values)
        is_unquoted = self._tokens[step.start - 1].is_word
        return follows_text and is_unquoted and self._tokens[step.start].text == "to"

    def _may_wait(self, plan: Plan, step: Step) -> bool:
        """Before the first part anything but bare words may wait; later, only an adjective."""
        is_adjective = step.sense.role == "adjective" or step.sense.trait is None
        is_bare = step.end - step.start > step.weight + 0.5
        if not (is_adjective or is_bare or plan.specs):
            return True
        at = step.end
        at += not is_adjective and at < len(self._tokens) and self._tokens[at].text == ","
        at += at in self._steps.reading.cued("language")
        return any(s.sense.part or s.sense.trait for s in self._steps.starting.get(at, ()))

    def _join(self, plan: Plan, role: str) -> Plan:
        if role == "beside" and plan.joint:
            return plan
        if role != "holds":
            return replace(plan, joint=role)
        specs = list(plan.specs)
        specs[plan.focus[-1]] = replace(specs[plan.focus[-1]], opened=True)
        return replace(plan, specs=tuple(specs), joint=role, run=())

    def _bind(self, plan: Plan, step: Step) -> Plan | None:
        if not plan.specs:
            return None
        chain = _chain(plan, plan.focus[-1])
        others = [i for i in range(len(plan.specs)) if i not in chain]
        takers = [i for i in others if self._fits(plan.specs[i].part, step)]
        further = [(i,) for i in chain[1:] + takers * (len(takers) == 1)]
        for cost, indices in enumerate([plan.focus, *further]):
            if not all(self._fits(plan.specs[i].part, step) for i in indices):
                continue
            specs = list(plan.specs)
            for index in indices:
                if (changed := self._given(specs[index], step)) is None:
                    return None
                specs[index] = changed
            score = plan.score - 0.1 * cost
            # Words that set nothing serve to say which part is being spoken of.
            focus = (
                indices if not step.values and "box" in specs[indices[0]].part.kinds else plan.focus
            )
            return replace(plan, specs=tuple(specs), score=score, focus=focus, joint="", run=())
        return None

    def _fits(self, part: Part, step: Step) -> bool:
        return fits(part, step, self._steps)

    def _given(self, spec: Spec, step: Step) -> Spec | None:
        """The spec with the step's values, unless they go against those that it has."""
        values = dict(spec.values)
        for name, value in step.values.items():
            old = values.get(name, value)
            if (
                name == "rows"
                and step.sense.trait
                and step.sense.trait.takes
                and isinstance(value, str)
            ):
                columns = values.get("columns")
                width = len(columns) if isinstance(columns, tuple) else None
                # In "Projects (3, 9)" the name stands before the columns that were listed.
                if isinstance(columns, tuple) and (named := read_named_rows(value, len(columns))):
                    if len(named[0].sub) > len(columns):
                        values |= {"columns": (Item(""), *columns), "row_headers": True}
                    value = old = named
                else:
                    value = old = read_rows(value, width)
                if value is None or "rows" in values:
                    return None
            if name in JOINED and isinstance(old, str) and isinstance(value, str):
                value = joined(name, old, value)
            # "A terms checkbox, labelled I agree": the subject was only a guess at the label.
            elif old != value and not (name == "label" and _outranks(step, old)):
                return None
            values[name] = value
        # "A footer that says X, followed by a link" goes on with what the footer holds.
        fills = "box" in spec.part.kinds and "text" in step.values and "landmark" in spec.part.kinds
        return replace(spec, values=values, opened=spec.opened or fills)

    def _described(self, spec: Spec | None, traits: tuple[Step, ...]) -> Spec | None:
        for trait in traits:
            spec = self._given(spec, trait) if spec and self._fits(spec.part, trait) else None
        return spec

    def _article(self, plan: Plan, step: Step) -> str:
        at = (plan.pending[0] if plan.pending else step).start - 1
        while at > 0 and self._tokens[at].text in _PLAIN:
            at -= 1
        return self._tokens[at].text if at >= 0 else ""

    def _refocus(self, plan: Plan, step: Step, part: Part) -> Iterator[Plan]:
        """Reads the part as one that was named before: "the message needs 20 characters"."""
        if self._article(plan, step) in _INDEFINITE and plan.joint:
            return
        if (
            step.sense.role == "name"
            and plan.steps
            and plan.steps[-1].end == step.start
            and not plan.joint
        ):
            return
        named = str(step.values.get("named", "")).lower()
        values = {k: v for k, v in step.values.items() if k != "named"}
        found = {}
        for index, spec in enumerate(plan.specs):
            is_same = (
                spec.part.is_any([part.id])
                and named in str(spec.values.get("named", named)).lower()
            )
            traits = (*plan.pending, replace(step, sense=Sense("trait"), values=values))
            if is_same and (changed := self._described(spec, traits)):
                found[index] = changed
        exact = {i: s for i, s in found.items() if s.values == plan.specs[i].values}
        is_plural = self._is_plural(step)
        if not (found := exact or found) or (
            len(found) > 1 and ("label" in values or not is_plural)
        ):
            return
        if not exact and (self._article(plan, step) != "the" and plan.joint):
            return
        specs = tuple(found.get(i, spec) for i, spec in enumerate(plan.specs))
        again = plan.run if plan.steps[-1].sense.role == "beside" and plan.run == plan.focus else ()
        focus = (*again, *found) if self._was_refocused(plan) else tuple(found)
        score = plan.score + 0.2 * (self._article(plan, step) == "the" or bool(named))
        yield replace(plan, specs=specs, focus=focus, run=focus, pending=(), joint="", score=score)

    def _narrow(self, plan: Plan, step: Step, part: Part) -> Iterator[Plan]:
        """Reads it as what the part in focus is exactly: "an input for a 5 digit zip code"."""
        if not plan.specs or not part.is_any([(old := plan.specs[plan.focus[-1]]).part.id]):
            return
        named = next(earlier for earlier in reversed(plan.steps) if earlier.sense.part)
        before = {token.stem for token in self._tokens[max(named.start - 3, 0) : named.start]}
        between = {token.text for token in self._tokens[named.end : step.start]}
        is_near = "for" in between and between.isdisjoint(".,") and not self._is_plural(step)
        narrows = ("use" in before and not old.values) or (is_near and not plan.joint)
        if narrows and (spec := self._described(replace(old, part=part), plan.pending)):
            specs = list(plan.specs)
            specs[plan.focus[-1]] = replace(spec, values={**step.values, **spec.values})
            yield replace(plan, specs=tuple(specs), pending=(), joint="", score=plan.score + 0.4)

    def _was_refocused(self, plan: Plan) -> bool:
        return sum(step.sense.part is not None for step in plan.steps) > len(plan.specs)

    def _is_plural(self, step: Step) -> bool:
        last = self._tokens[step.end - 1]
        return last.is_word and last.text.endswith("s") and not last.stem.endswith("s")

    def _add(self, plan: Plan, step: Step, part: Part) -> Iterator[Plan]:
        if plan.specs and (not plan.joint or self._article(plan, step) in ("that", "which")):
            return
        new = Spec(part, step.values, opened="greedy" in part.kinds)
        spec = self._described(replace(new, doubtful=self._is_doubtful(plan, step)), plan.pending)
        if spec is None or (placed := self._place(plan, spec)) is None:
            return
        specs, index = list(placed), len(placed) - 1
        parent = specs[index].parent
        in_form = self._in_form or (parent is not None and "form" in specs[parent].part.kinds)
        if step.sense.role == "name" and not (in_form or self._lists_fields):
            return
        is_marked = self._steps.wording.is_capital(step.start) or self._lists_fields
        if step.sense.role == "name" and "guessed" in part.kinds and not is_marked:
            return
        continues = bool(plan.run) and plan.joint == "beside" and not plan.pending
        is_bare = step.sense.role == "name"
        run, shared = (plan.run, plan.shared) if continues else ((), plan.pending)
        focus: tuple[int, ...] = (index,)
        if run and not is_bare and self._is_plural(step):
            focus = (*run, index)
            for later in focus[1:]:
                specs[later] = self._described(specs[later], shared) or specs[later]
        score = plan.score + 0.3 * any(waiting.sense.trait for waiting in plan.pending)
        # "My page" exists already, and so does "the list" once something else has been asked for.
        article = self._article(plan, step)
        is_known = article in ("my", "our") or (article == "the" and plan.specs)
        score -= _KNOWN_COST * bool(is_known and not part.is_any(["head"]))
        run = (*run, index) if is_bare else ()
        yield Plan(score, tuple(specs), focus, (), plan.everywhere, "", run, shared)

    def _is_doubtful(self, plan: Plan, step: Step) -> bool:
        assert step.sense.part
        if not plan.specs or step.sense.part.is_any(["head", "landmark"]):
            return False
        joint = next(s for s in reversed(plan.steps) if s.sense.role in JOINTS)
        between = set(range(joint.end, step.start)) - self._idle - plan.used
        is_later = self._steps.wording.opens_sentence(joint.end) and joint.end < step.start
        article = self._article(plan, step)
        is_later = is_later and article not in _INDEFINITE
        if (between and step.sense.role == "name") or (
            is_later and (between or step.sense.role == "name")
        ):
            return True
        return article in _REFERRING and (is_later or step.sense.part.id == "field")

    def _place(self, plan: Plan, spec: Spec) -> tuple[Spec, ...] | None:
        """The plan's specs with this one last, each pointing at its parent."""
        if not plan.specs:
            return (spec,)
        chain, specs, part = _chain(plan, plan.focus[-1]), plan.specs, spec.part
        if plan.joint == "inside":
            # "a heading and a paragraph inside a div" puts both there.
            level = next((specs[i].parent for i in chain if specs[i].part.is_any(part.holds)), -1)
            moved = [i for i, s in enumerate(specs) if s.parent == level]
            moved = list(takewhile(lambda i: specs[i].part.is_any(part.holds), reversed(moved)))
            if not moved:
                return None
            held = [replace(s, parent=len(specs)) if i in moved else s for i, s in enumerate(specs)]
            return (*held, replace(spec, parent=level))
        if plan.joint == "above":
            return (*specs, replace(spec, parent=specs[chain[0]].parent, goes_before=chain[0]))
        first = specs[chain[0]].part
        in_group = any("greedy" in specs[i].part.kinds for i in chain[1:])
        if plan.joint == "holds" and not (part.is_any(first.holds + first.beside) or in_group):
            return None
        for index in chain:
            holder = specs[index]
            is_twin = holder.part is part and (plan.joint != "holds" or index != chain[0])
            if holder.opened and part.is_any(holder.part.holds) and not is_twin:
                return (*specs, replace(spec, parent=index))
        root = specs[chain[-1]].part
        # A form that has been asked for takes the fields that a later sentence adds.
        if "form" in root.kinds and part.is_any(["labelled", "button"]):
            return (*specs, replace(spec, parent=chain[-1]))
        return None if "page" in root.kinds else (*specs, spec)


def fits(part: Part, step: Step, steps: Steps) -> bool:
    trait: Trait | None = step.sense.trait
    if trait and trait.on and not part.is_any(trait.on):
        return False
    if trait is None and "items" in step.values and not part.is_any(_ITEMISED):
        return False
    return all(steps.lexicon.accepts(part, name) for name in step.values)


def _outranks(step: Step, label: Value) -> bool:
    is_explicit = bool(step.sense.trait and step.sense.trait.id == "label")
    return is_explicit and isinstance(label, str) and label.islower()


def _is_finished(plan: Plan) -> bool:
    is_idle = any(spec.doubtful and set(spec.values) <= {"named"} for spec in plan.specs)
    return bool(plan.specs) and not plan.pending and not is_idle


def _chain(plan: Plan, index: int) -> list[int]:
    """A spec, then those that hold it."""
    chain = [index]
    while (parent := plan.specs[chain[-1]].parent) is not None:
        chain.append(parent)
    return chain


def _best(plans: list[Plan]) -> list[Plan]:
    """Plans that wait for a part, or have none, compete only among themselves."""
    kept: dict[object, Plan] = {}
    counts: dict[tuple[bool, bool], int] = defaultdict(int)
    for plan in sorted(plans, key=lambda plan: -plan.score):
        group = bool(plan.pending), bool(plan.specs)
        if counts[group] < _BEAM:
            specs = tuple((s.part, s.parent, s.opened, *s.values.items()) for s in plan.specs)
            key = specs, plan.focus, plan.pending, plan.everywhere, plan.joint
            counts[group] += key not in kept
            kept.setdefault(key, plan)
    return list(kept.values())
