"""Finds the thing that each trait describes.

It is the thing last spoken of, else one that holds it, else the only one that the trait fits.
"""

from collections.abc import Iterator, Sequence

from owned_tier.compose.html.heads import ENDS, Head, Thing
from owned_tier.compose.html.steps import Step, Steps
from owned_tier.compose.html.things import Things
from owned_tier.compose.html.traits import Misfit, given

_ORDERING = frozenset([",", "and", "but", *ENDS])


class Binder:
    def __init__(self, steps: Steps, things: Things) -> None:
        self._steps, self._things = steps, things
        self.everywhere: list[Step] = []
        """The traits that describe all that they fit: "every field is required"."""
        self._group: tuple[int, list[Thing]] = -1, []

    def bind(self, senses: Sequence[Step]) -> Step:
        """Returns the sense that was given. Raises Misfit."""
        first = senses[0]
        if first.sense.trait and first.sense.trait.every:
            return self._bind_all(first)
        senses = [sense for sense in senses if sense.sense.role == "trait"] or list(senses)
        if first.sense.role == "adjective" and senses[0] is first:
            raise Misfit(*senses)
        if not (near := [sense for sense in senses if self._is_near(sense)]):
            raise Misfit(*senses)
        for group in self._candidates(senses := near):
            trials = [Thing(thing.part, thing.values) for thing in group]
            taken = [given(trial, senses, self._steps) for trial in trials]
            if group and all(taken) and taken[0]:
                for thing, trial in zip(group, trials, strict=True):
                    thing.values = trial.values
                return taken[0]
        raise Misfit(*senses)

    def _is_near(self, step: Step) -> bool:
        # In "with greyed out text" it is the text that is grey.
        is_led = self._steps.word(step.start - 1) in ("with", "a", "an")
        if is_led and True in step.values.values() and self._steps.values.is_noun(step.end):
            return False
        if not (step.sense.trait and step.sense.trait.close):
            return True
        ends = [head.step.end for head in self._things.heads if head.step.end <= step.start]
        between = range(ends[-1], step.start) if ends else range(0)
        return all(at in self._steps.idle and self._steps.word(at) not in ENDS for at in between)

    def _bind_all(self, step: Step) -> Step:
        takers = self._takers([step])
        if any(self._steps.word(at) == "both" for at in step.used) and len(takers) > 2:
            earlier = [h for h in self._things.heads if h.is_new and h.step.end <= step.start]
            takers = [h.things[-1] for h in earlier if h.things[-1] in takers][-2:]
            if not all(given(thing, [step], self._steps) for thing in takers):
                raise Misfit(step)
        else:
            self.everywhere.append(step)
        # "Both required and at least 8 characters" goes on speaking of them all.
        self._group = step.start, takers
        return step

    def _takers(self, senses: Sequence[Step]) -> list[Thing]:
        fits = self._steps.fits
        return [t for t in self._things.all if any(fits(t.part, sense) for sense in senses)]

    def _candidates(self, senses: Sequence[Step]) -> Iterator[list[Thing]]:
        step, heads = senses[0], self._things.heads
        last = next((head for head in reversed(heads) if head.step.start < step.start), None)
        ahead = next((head for head in heads if head.step.start >= step.end), None)
        takers = self._takers(senses)
        if ahead and self._governs(step, ahead):
            yield ahead.things
        if last is None:
            yield from ([thing] for thing in takers[:1])
            return
        if self._group[0] > last.step.start:
            yield self._group[1]
        chain = last.things[-1].chain()
        words = {self._steps.word(at) for at in range(last.step.end, step.start)}
        if words.isdisjoint(ENDS):
            yield last.things
            if self._has_nearer_sense(step, last.things[-1]):
                return
            yield from ([thing] for thing in chain)
        else:
            yield from ([thing] for thing in reversed(chain) if thing.parent is None)
        if len(takers) == 1 or not step.values:
            yield takers[:1]

    def _has_nearer_sense(self, step: Step, thing: Thing) -> bool:
        """After a button, "skips validation" is said of the button and not of its form."""
        content = step.used - self._steps.idle
        return not self._steps.fits(thing.part, step) and any(
            other.values and other.sense.trait and other.sense.trait.on and content <= other.used
            for other in self._steps.traits
            if self._steps.fits(thing.part, other)
            and "$" not in str(other.sense.trait and other.sense.trait.set)
        )

    def _governs(self, step: Step, head: Head) -> bool:
        """As in "and disable the button"."""
        is_next = head.start - bool(head.article) == step.end and not head.is_new
        return is_next and self._steps.word(step.start - 1) in _ORDERING
