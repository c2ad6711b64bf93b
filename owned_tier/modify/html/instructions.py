"""All that an instruction's words might mean, as matches that `covers` can choose among."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.compose.html.plans import Plan, Planner
from owned_tier.compose.html.schema import Trait
from owned_tier.compose.html.steps import Step, Steps, settings
from owned_tier.compose.html.templates import Undeliverable, Value, as_text
from owned_tier.english import Match
from owned_tier.modify.html.schema import Edit, Edits, Noun
from owned_tier.modify.html.targets import Mention, Targets
from owned_tier.syntax.html_paths import Paths

Worded = Match[Noun | Edit | str]
_SLIGHT = 0.1
_IDLE_SHARE = 0.6
_MENTION_WEIGHT = 1.1
_VERBS = ("move", "swap", "keep", "where", "between", "rename")


@dataclass(frozen=True, eq=False)
class Order:
    """One piece of an instruction."""

    verb: str
    """mention, idle, give, edit, add, wrap, replace, or the NAME of an `edit.NAME` class."""
    values: Mapping[str, Value] = field(default_factory=dict)
    mention: Mention | None = None
    trait: Trait | None = None
    edit: Edit | None = None
    plan: Plan | None = None


def _match(order: Order, start: int, end: int, weight: float) -> Match[Order]:
    return Match(order, order.verb, start, end, (1 << end) - (1 << start), weight, {})


class Instructions:
    def __init__(self, steps: Steps, edits: Edits, paths: Paths) -> None:
        self._steps, self._paths = steps, paths
        self._found = edits.book.find(steps.reading)
        self.idle = steps.idle.union(*(m.used for m in self._found if m.key == "idle"))

    def matches(self) -> Iterator[Match[Order]]:
        mentions = Targets(self._steps.reading, self._paths, self._found).mentions()
        mentions = [m for m in mentions if self._steps.is_whole(m.start, m.end)]
        # "The email field" names one; only "an email field" can be what something becomes.
        definite = {(m.start, m.end) for m in mentions if self._word(m.start - 1) == "the"}
        for mention in mentions:
            weight = (mention.end - mention.start) * _MENTION_WEIGHT - 0.05
            yield _match(Order("mention", mention=mention), mention.start, mention.end, weight)
        for match in self._orders():
            if match.start in self._steps.reasons:
                continue
            if (match.start, match.end) not in definite and self._steps.is_whole(
                match.start, match.end
            ):
                yield match

    def _word(self, at: int) -> str:
        return self._steps.reading.tokens[at].text if at >= 0 else ""

    def _orders(self) -> Iterator[Match[Order]]:
        for step in (step for steps in self._steps.starting.values() for step in steps):
            trait = step.sense.trait
            # A trait that sets nothing is true of new markup, but perhaps not of the asker's.
            if trait and step.sense.role == "trait" and step.values and not trait.takes:
                if self._is_bare_text(step) or {"chosen_text", "chosen_at"} & set(step.values):
                    continue
                order = Order("give", step.values, trait=trait)
                yield _match(order, step.start, step.end, step.weight - 0.02)
        for match in self._found:
            if isinstance(match.key, Edit) or match.key in _VERBS:
                yield from self._worded(match)
            elif match.key == "idle" and len(match.used) > 1:
                yield _match(Order("idle"), match.start, match.end, match.weight * _IDLE_SHARE)
            elif match.key in ("add", "wrap", "replace"):
                yield from self._built(match)

    def _is_bare_text(self, step: Step) -> bool:
        """Words with nothing to introduce them name an element here, and are not its new text."""
        if self._word(step.start) in ("to", "for", "of") and {"text", "label"} & set(step.values):
            return True
        typed = self._steps.reading.typed(step.start, step.end).strip(":\"'“”` ")
        return typed in (
            step.values.get("text"),
            step.values.get("label"),
            step.values.get("author"),
        )

    def _worded(self, match: Worded) -> Iterator[Match[Order]]:
        # "To a textarea" is what something becomes, and "to the textarea" where something goes.
        if "into" in match.slots and "the" in map(self._word, range(match.start, match.end)):
            return
        try:
            values = self._steps.slots(match.slots)
            if not isinstance(match.key, Edit):
                order = Order(str(match.key), values)
            elif match.key.set:
                order = Order("give", settings(match.key.set, values), edit=match.key)
            else:
                order = Order("edit", values, edit=match.key)
        except Undeliverable:
            return
        weight = match.weight * (_SLIGHT if values.get("is") == "in" else 1)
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
        places = {m.end for m in self._found if m.key == "where" and m.start >= start}
        parts = [step for step in plan.steps if step.sense.part]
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

    def _built(self, match: Worded) -> Iterator[Match[Order]]:
        """The verb with a description that generating could answer."""
        tokens = self._steps.reading.tokens
        stops = {m.start for m in self._found if m.key in ("where", "between", "add")}
        stops |= {at for at, token in enumerate(tokens) if token.is_mark or token.text == "and"}
        planner = Planner(self._steps, in_form=bool(self._paths.document.tagged("form", "input")))
        for end in sorted(at for at in {*stops, len(tokens)} if at > match.end)[:6]:
            span = set(range(match.end, end))
            for plan in planner.plans(match.end, end)[:1]:
                is_plain = len(plan.specs) > 1 or (
                    match.key == "replace" and not plan.specs[0].values
                )
                if match.key != "add" and is_plain:
                    continue
                if span <= plan.used | self.idle and self._is_new(plan, match.end):
                    last = max(plan.used) + 1
                    mask = match.mask | (1 << last) - (1 << match.end)
                    weight = match.weight + plan.score
                    order = Order(str(match.key), plan=plan)
                    yield Match(order, match.phrase, match.start, last, mask, weight, {})
