"""A number that an ask gives for a parameter, in words that no phrase knows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from owned_tier.compose.catalog.types import fits, type_of
from owned_tier.compose.functions.lexicon import concept
from owned_tier.compose.functions.plan import Input, Plan, name_stems
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, Reading, stem


def with_stated_defaults(plan: Plan, stated: Sequence[Match[Sense]]) -> tuple[Plan, set[int]]:
    """ "Step defaults to 1", "300ms by default"."""
    tokens = set[int]()
    for match in stated:
        said = match.slots["it"]
        value = said.get("value")
        able = [
            own for own in plan.inputs[1:] if value is None or fits(type_of(value), own.type, {})
        ]
        able = [own for own in able if own.type != ("fn",)]
        if name := said.get("subject"):
            own_names = name_stems(name)
            able = [o for o in able if own_names & (name_stems(o.name) | name_stems(o.key))] or able
        if len(able) == 1 and (changed := _defaulted(plan, able[0], value)):
            plan = changed
            tokens |= match.used
    return plan, tokens


def with_loose_numbers(
    plan: Plan, reading: Reading, unread: Collection[int], measures: Mapping[str, str]
) -> tuple[Plan, set[int]]:
    """In "wrap to 40 characters" the number is the default of the parameter that its unit suits."""
    tokens, read, whole = reading.tokens, set[int](), plan.whole
    assert whole
    numbers = [i for i in unread if "number" in tokens[i].types and not tokens[i].is_word]
    found: dict[str, tuple[int, Any]] = {}
    for index in (i for i in numbers if i + 1 < len(tokens)):
        unit, value = concept(tokens[index + 1].stem), tokens[index].value
        unit = "second" if unit == "s" else unit
        names = {
            stem(name)
            for own, listed in measures.items()
            if concept(stem(own)) == unit
            for name in listed.split()
        }
        able = [o for o in plan.inputs if o.type[0] in ("num", "int") and name_stems(o.key) & names]
        if len(able) != 1 or able[0].asked or able[0].key == plan.subject:
            continue
        if unit in ("second", "millisecond") and not name_stems(able[0].key) & {"second"}:
            # JavaScript's timers count in milliseconds, and Python's in seconds.
            entry = whole.variant.entry
            if entry.python and entry.javascript:
                continue
            value *= (1000 if unit == "second" else 1) / (1000 if entry.python else 1)
            value = int(value) if value == int(value) else value
        if able[0].key in found:
            return plan, set()
        found[able[0].key] = index, value
    for own in reversed(plan.inputs):
        if own.key in found and (changed := _defaulted(plan, own, found[own.key][1])):
            plan = changed
            read |= {found[own.key][0], found[own.key][0] + 1}
    return plan, read


def _defaulted(plan: Plan, own: Input, value: object) -> Plan | None:
    later = plan.inputs[plan.inputs.index(own) + 1 :]
    if not all(o.optional or (o.asked and o.asked.default is not None) for o in later):
        return None
    changed = replace(own, optional=True, default=value)
    return replace(plan, inputs=tuple(changed if o is own else o for o in plan.inputs))
