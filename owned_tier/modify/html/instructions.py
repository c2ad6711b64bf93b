"""All that an instruction's words might mean, as matches that `covers` can choose among."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.compose.html.plans import Plan, Planner, idle_tokens
from owned_tier.compose.html.schema import Trait
from owned_tier.compose.html.steps import Steps, settings
from owned_tier.compose.html.templates import Undeliverable, Value
from owned_tier.english import Match
from owned_tier.modify.html.schema import Edit, Edits
from owned_tier.modify.html.targets import Mention, Targets
from owned_tier.syntax.html_paths import Paths

_IDLE_SHARE = 0.7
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
        self.idle = idle_tokens(steps).union(*(m.used for m in self._found if m.key == "idle"))

    def matches(self) -> Iterator[Match[Order]]:
        for mention in Targets(self._steps.reading, self._paths, self._found).mentions():
            order = Order("mention", mention=mention)
            yield _match(order, mention.start, mention.end, mention.end - mention.start)
        for step in (step for steps in self._steps.starting.values() for step in steps):
            trait = step.sense.trait
            # A trait that sets nothing is true of new markup, but perhaps not of the asker's.
            if trait and step.sense.role == "trait" and step.values and not trait.takes:
                order = Order("give", step.values, trait=trait)
                yield _match(order, step.start, step.end, step.weight - 0.02)
        for match in self._found:
            if isinstance(match.key, Edit) or match.key in _VERBS:
                yield from self._worded(match)
            elif match.key == "idle" and len(match.used) > 2:
                yield _match(Order("idle"), match.start, match.end, match.weight * _IDLE_SHARE)
            elif match.key in ("add", "wrap", "replace"):
                yield from self._built(match)

    def _worded(self, match: Match[object]) -> Iterator[Match[Order]]:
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
        weight = match.weight * (0.1 if values.get("is") == "in" else 1)
        yield Match(order, match.phrase, match.start, match.end, match.mask, weight, {})

    def _built(self, match: Match[object]) -> Iterator[Match[Order]]:
        """The verb with a description that generating could answer."""
        tokens = self._steps.reading.tokens
        stops = {m.start for m in self._found if m.key in ("where", "between", "add")}
        stops |= {at for at, token in enumerate(tokens) if token.is_mark or token.text == "and"}
        planner = Planner(self._steps, in_form=bool(self._paths.document.tagged("form", "input")))
        for end in sorted(at for at in {*stops, len(tokens)} if at > match.end)[:6]:
            span = set(range(match.end, end))
            for plan in planner.plans(match.end, end)[:1]:
                if span <= plan.used | self.idle:
                    last = max(plan.used) + 1
                    mask = match.mask | (1 << last) - (1 << match.end)
                    weight = match.weight + plan.score
                    order = Order(str(match.key), plan=plan)
                    yield Match(order, match.phrase, match.start, last, mask, weight, {})
