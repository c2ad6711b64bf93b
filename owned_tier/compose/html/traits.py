"""Gives a trait's values to a thing, unless they go against those that it has."""

from collections.abc import Sequence

from owned_tier.compose.html.heads import Thing
from owned_tier.compose.html.markup import JOINED, joined
from owned_tier.compose.html.steps import Step, Steps
from owned_tier.compose.html.tables import with_rows
from owned_tier.compose.html.templates import Value


class Misfit(Exception):
    """These steps have no place in the reading, so their words must mean something else."""

    def __init__(self, *steps: Step) -> None:
        self.steps = steps


def given(thing: Thing, senses: Sequence[Step], steps: Steps) -> Step | None:
    """Gives the first of these senses of some words that fits, and returns it."""
    for step in senses:
        if steps.fits(thing.part, step) and (values := _with(thing.values, step)) is not None:
            thing.values = values
            return step
    return None


def _with(old_values: dict[str, Value], step: Step) -> dict[str, Value] | None:
    values, trait = dict(old_values), step.sense.trait
    for name, value in step.values.items():
        old = values.get(name, value)
        if trait and trait.takes == name == "rows" and isinstance(value, str):
            return with_rows(values, value)
        if name in JOINED and isinstance(old, str) and isinstance(value, str):
            value = joined(name, old, value)
        # "A terms checkbox, labelled I agree": the subject was only a guess at the label.
        elif name == "label" and _is_guess(old) != _is_guess(value):
            value = old if _is_guess(value) else value
        elif name == "download" and True in (old, value) and old and value:
            value = old if value is True else value
        elif old != value or (name == "items" and name in values):
            return None
        values[name] = value
    return values


def _is_guess(label: Value) -> bool:
    return isinstance(label, str) and label.islower()
