"""All that an instruction's words might mean, as matches that `covers` can choose among."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeVar

from owned_tier.compose.html.cues import gathered
from owned_tier.compose.html.excuses import has_literal, purposes
from owned_tier.compose.html.plans import Plan, Planner
from owned_tier.compose.html.schema import Trait
from owned_tier.compose.html.steps import SURE_BONUS, Step, Steps, settings
from owned_tier.compose.html.templates import Undeliverable, Value, as_text
from owned_tier.english import Match
from owned_tier.modify.html.changes import Draft
from owned_tier.modify.html.schema import Edit, Edits, Noun
from owned_tier.modify.html.targets import Mention, Targets

K = TypeVar("K")
Worded = Match[Noun | Edit | str]
_SLIGHT = 0.1
_IDLE_SHARE, _VALUE_SHARE = 0.6, 0.95
_CLAIM_SHARE, _KEEP_SHARE = 0.85, 1.1
_WEAK_LEADS = ("to", "for", "of", "as", "be", "about", "word")
_KEEPING = ("keep", "same", "preserve", "retain")
_MENTION_WEIGHT, _NAME_BONUS, _SURE_BONUS = 1.1, 0.9, 2
_BESIDE = frozenset("after before above below under beneath underneath beside".split())
_VERBS = ("move", "swap", "keep", "where", "between", "rename", "value")


@dataclass(frozen=True, eq=False)
class Order:
    """One piece of an instruction."""

    verb: str
    """mention, idle, aside, give, edit, add, wrap, replace, or the NAME of an `edit.NAME` class."""
    values: Mapping[str, Value] = field(default_factory=dict)
    mention: Mention | None = None
    trait: Trait | None = None
    edit: Edit | None = None
    plan: Plan | None = None


def _match(order: Order, start: int, end: int, weight: float) -> Match[Order]:
    return Match(order, order.verb, start, end, (1 << end) - (1 << start), weight, {})


def _widened(match: Match[K]) -> Match[K]:
    """Its range takes in all its pieces, and so governs whatever is named between them."""
    first = (match.mask & -match.mask).bit_length() - 1
    return replace(match, start=first, end=match.mask.bit_length())


class Instructions:
    def __init__(self, steps: Steps, edits: Edits, draft: Draft) -> None:
        self._steps, self._draft, self._paths = steps, draft, draft.page.paths
        self._found = edits.book.find(steps.reading)
        pieces = [match for match in self._found if match.key == ""]
        self._found += map(_widened, gathered(edits.cued, pieces, steps.reading, steps.is_sound))
        self._names: set[int] = set()
        """The tokens that repeat some words of the markup."""
        self.idle = steps.idle.union(*(m.used for m in self._found if m.key == "idle"))
        phrases = (s for s in steps.others if s.sense.name == "idle" and len(s.used) > 1)
        self.idle = self.idle.union(*(step.used for step in phrases))
        # What a story quotes from the markup asks for nothing.
        source, tokens = draft.source.lower(), steps.reading.tokens
        self.idle |= {at for at in steps.told if str(tokens[at].value or "\0").lower() in source}

    def matches(self) -> Iterator[Match[Order]]:
        """What a purpose seems to order is slight, as it mostly restates the order before it."""
        aims = {at for span in purposes(self._steps.reading, self._steps.roles) for at in span}
        for match in self._matches():
            is_aim = match.start in aims and not has_literal(self._steps.reading, match.used)
            yield replace(match, weight=match.weight * _SLIGHT) if is_aim else match

    def _matches(self) -> Iterator[Match[Order]]:
        targets = Targets(self._steps.reading, self._paths, self._found)
        self._names = {at for m in targets.named if m.elements for at in range(m.start, m.end)}
        mentions = targets.mentions()
        mentions = [m for m in mentions if self._steps.is_whole(m.start, m.end)]
        # "The email field" names one; only "an email field" can be what something becomes.
        definite = {(m.start, m.end) for m in mentions if self._word(m.start - 1) == "the"}
        for mention in mentions:
            weight = (mention.end - mention.start) * _MENTION_WEIGHT - 0.05
            yield _match(Order("mention", mention=mention), mention.start, mention.end, weight)
            if self._word(mention.end) == "only":
                yield _match(
                    Order("mention", mention=mention), mention.start, mention.end + 1, weight + 1
                )
        for _, span in self._steps.claims:
            if len(span) > 1:
                yield _match(Order("aside"), span.start, span.stop, len(span) * _CLAIM_SHARE)
        told = self._steps.told
        for match in self._possible(self._needed(list(self._orders()), mentions), mentions):
            is_worded = not has_literal(self._steps.reading, match.used)
            is_told = match.used <= self._steps.reasons or (is_worded and match.end <= told.stop)
            if is_told and not self._is_untrue(match):
                continue
            if (match.start, match.end) not in definite and self._steps.is_whole(
                match.start, match.end
            ):
                yield match

    def _is_untrue(self, match: Match[Order]) -> bool:
        """ "Name is required" is an order and no story, where nothing is required yet."""
        flags = [name for name, value in match.key.values.items() if value is True]
        is_stated = match.key.verb == "give" and self._word(match.start - 1) in ("is", "are")
        elements = self._paths.document.elements
        return is_stated and any(all(e.get(name) is None for e in elements) for name in flags)

    def _needed(self, orders: list[Match[Order]], mentions: list[Mention]) -> list[Match[Order]]:
        """Less the common words that order nothing without their partner: "put" with no place."""
        starts = {at for m in mentions for at in range(m.start - 2, m.start + 1)}
        places = [m for m in orders if m.key.verb in ("where", "between")]
        places = [m for m in places if m.key.values["is"] != "in" or m.end in starts]
        has_value = any(match.key.verb == "value" for match in orders)
        kept = []
        for match in orders:
            verb, edit = match.key.verb, match.key.edit
            if verb == "move" and not any(place.start >= match.end for place in places):
                continue
            # In "the cursor should be in the box" nothing of the markup moves.
            is_wish = verb == "move" and self._word(match.start) == "should"
            subjects = (m.end <= match.start for m in mentions)
            if is_wish and not (any(subjects) or self._word(match.start - 1) in ("it", "they")):
                continue
            if verb in ("where", "between") or (
                edit and edit.then and not edit.cases and not has_value
            ):
                continue
            kept.append(match)
        is_placing = any(
            m.key.verb in ("move", "add") or (m.key.edit and any(c.new for c in m.key.edit.cases))
            for m in kept
        )
        return kept + places * is_placing

    def _possible(
        self, orders: list[Match[Order]], mentions: list[Mention]
    ) -> Iterator[Match[Order]]:
        """An order that no element can obey would only keep better readings from being tried."""
        draft, elements = self._draft, self._paths.document.elements
        remade: list[Match[Order]] = []
        topics: list[Match[Order]] = []
        for match in sorted(orders, key=lambda match: match.start):
            order = match.key
            if order.verb == "give":
                takers = {e for e in elements if draft.takes(e, order.values, order.trait)}
                fits = bool(takers)
                # Of two senses, that which fits what is named comes before one that fits its child.
                if all(takers.isdisjoint(mention.elements) for mention in mentions):
                    match = replace(match, weight=match.weight - _SLIGHT)
                # It may be meant for what an earlier order makes.
                is_later = any(other.end <= match.start for other in remade)
                fits = fits or (is_later and not {"text", "label", "hinted"} & set(order.values))
                fits = fits or (
                    "hinted" in order.values and any("hint" in m.key.values for m in orders)
                )
            elif order.verb == "value":
                fits = any(other.start < match.start for other in topics)
            elif (edit := order.edit) and edit.cases:
                fits = any(draft.case_for(edit, e, order.values) for e in elements)
            else:
                fits = True
            if fits:
                makes = (
                    bool(order.plan or (order.edit and order.edit.cases and not order.edit.aimed))
                    or "track" in order.values
                )
                remade += [match] * makes
                topics += [match] * bool(order.edit and order.edit.then)
                yield match

    def _word(self, at: int) -> str:
        tokens = self._steps.reading.tokens
        return tokens[at].text if 0 <= at < len(tokens) else ""

    def _orders(self) -> Iterator[Match[Order]]:
        for step in self._steps.traits:
            trait = step.sense.trait
            # A trait that sets nothing is true of new markup, but perhaps not of the asker's.
            if trait and step.sense.role == "trait" and step.values and not trait.takes:
                # A file alone does not say what it is for.
                is_lone = len(step.used) == 1 and step.values.keys() & {"src", "href"}
                if (
                    trait.close
                    or is_lone
                    or (step.start in self._steps.told and "spoken" in trait.id)
                ):
                    continue
                if self._is_bare_text(step) or {"chosen_text", "chosen_at"} & set(step.values):
                    continue
                order = Order("give", step.values, trait=trait)
                weight = step.weight - SURE_BONUS * trait.sure - 0.02
                yield _widened(Match(order, "give", step.start, step.end, step.mask, weight, {}))
        for match in self._found:
            if isinstance(match.key, Edit) or match.key in _VERBS:
                yield from self._worded(match)
            elif match.key == "idle" and len(match.used) > 1:
                share = _KEEP_SHARE if self._word(match.start) in _KEEPING else _IDLE_SHARE
                yield _match(Order("idle"), match.start, match.end, match.weight * share)
            elif match.key in ("add", "wrap", "replace"):
                yield from self._built(match)

    def _is_bare_text(self, step: Step) -> bool:
        """Words with nothing to introduce them name an element here, and are not its new text."""
        texts = [as_text(step.values.get(name)) for name in ("text", "label", "author")]
        if any(texts) and self._steps.reading.tokens[step.start].stem in _WEAK_LEADS:
            return True
        leads = {token.stem for token in self._steps.reading.tokens[step.start : step.end]}
        if texts[0][:1].islower() and "be" in leads:
            return True
        typed = self._steps.reading.typed(step.start, step.end).strip(":\"'“”` ")
        return typed in (
            step.values.get("text"),
            step.values.get("label"),
            step.values.get("author"),
        )

    def _worded(self, match: Worded) -> Iterator[Match[Order]]:
        # "To a textarea" is what something becomes, and "to the textarea" where something goes.
        if "into" in match.slots and self._word(match.slots["into"].end) == "the":
            return
        if "into" in match.slots and self._word(match.start - 1) in ("add", "insert", "include"):
            return
        try:
            values = self._steps.values.of(match.slots)
            if not isinstance(match.key, Edit):
                order = Order(str(match.key), values)
            elif match.key.set:
                order = Order("give", settings(match.key.set, values), edit=match.key)
            else:
                order = Order("edit", values, edit=match.key)
        except Undeliverable:
            return
        weight = match.weight * (_SLIGHT if values.get("is") == "in" else 1)
        # Words of the markup say as much in an edit's slot as they would as a mention.
        slots = (slot for slot in match.slots.values() if isinstance(slot.value, tuple))
        weight += _NAME_BONUS * sum(
            at in self._names for s in slots for at in range(s.start, s.end)
        )
        weight += _SURE_BONUS * (isinstance(match.key, Edit) and match.key.sure)
        if match.key == "value":
            weight = len(match.used) * _VALUE_SHARE
        if match.key == "move" and self._word(match.start) == "should":
            weight = _SLIGHT
        if match.key == "rename" and self._is_name(as_text(values["old"])):
            weight = len(match.used) * _MENTION_WEIGHT
        yield Match(order, match.phrase, match.start, match.end, match.mask, weight, {})

    def _is_name(self, name: str) -> bool:
        elements = self._paths.document.elements
        return any(name.lstrip("#.") in (e.get("id"), *e.classes) for e in elements)

    def _is_new(self, plan: Plan, start: int) -> bool:
        """Whether it describes only new things, and leaves alone the words that place them."""
        if self._word(start) in ("each", "every", "all", "both", "these", "them"):
            return False
        places = {m.end for m in self._found if m.key == "where" and m.start >= start}
        parts = [step for step in plan.steps if step.sense.part]
        # A sample shows how a thing is done, and has no place in the asker's markup.
        if any(spec.part.is_any(["sample"]) for spec in plan.specs):
            return False
        if ":" in map(self._word, range(start, parts[0].start)):
            return False
        joints = (step for step in plan.steps if step.sense.name in ("beside", "above", "inside"))
        if any(step.end in places and self._word(step.end) == "the" for step in joints):
            return False
        # "After Save" is where it goes, and not what it says.
        if any(
            step.end in places and step.start >= parts[-1].end and step.end < max(plan.used) + 1
            for step in plan.steps
            if self._word(step.start) in _BESIDE and len(step.used) == 1
        ):
            return False
        if any(
            self._word(at) in ("to", "on", "for") and at not in plan.used
            for at in range(start, parts[0].start)
        ):
            return False
        return not any(
            step.start in places
            or (
                self._word(step.start - 1) == "the"
                and (step.start - 1 in places or not step.sense.part.is_any(["head"]))
            )
            for step in parts[: len(plan.specs)]
            if step.sense.part and not (step is parts[0] and step.start in places)
        )

    @functools.cached_property
    def _planner(self) -> Planner:
        return Planner(self._steps, in_form=bool(self._paths.document.tagged("form", "input")))

    def _built(self, match: Worded) -> Iterator[Match[Order]]:
        """The verb with a description that generating could answer."""
        tokens = self._steps.reading.tokens
        stops = {m.start for m in self._found if m.key in ("where", "between", "add")}
        stops |= {at for at, token in enumerate(tokens) if token.is_mark or token.text == "and"}
        marks = {at for at, token in enumerate(tokens) if token.is_mark}
        for end in sorted(at for at in {*stops, len(tokens)} if at > match.end)[:6]:
            span = set(range(match.end, end))
            for plan in islice(self._planner.plans(match.end, end), 1):
                is_plain = len(plan.specs) > 1 or (
                    match.key == "replace" and not plan.specs[0].values
                )
                is_plain |= (
                    match.key == "replace"
                    and plan.specs[0].part.is_any(["worded"])
                    and "text" not in plan.specs[0].values
                )
                if match.key != "add" and is_plain:
                    continue
                if span <= plan.used | self.idle | self._steps.soft | marks and self._is_new(
                    plan, match.end
                ):
                    last = max(plan.used) + 1
                    mask = match.mask | (1 << last) - (1 << match.end)
                    weight = match.weight + min(plan.score, len(plan.used)) - _SLIGHT
                    order = Order(str(match.key), plan=plan)
                    yield Match(order, match.phrase, match.start, last, mask, weight, {})
