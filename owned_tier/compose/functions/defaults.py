"""A number that an ask gives for a parameter, in words that no phrase knows."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from owned_tier.compose.catalog.types import fits, type_of
from owned_tier.compose.functions.lexicon import concept, stems
from owned_tier.compose.functions.plan import Input, Plan, name_stems
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, Reading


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


def with_loose_number(
    plan: Plan, reading: Reading, unread: Collection[int], known: Collection[str]
) -> tuple[Plan, set[int]]:
    """In "wrap to 40 characters" the one unread number is the default of the one open parameter."""
    numbers = [
        i for i in unread if "number" in reading.tokens[i].types and not reading.tokens[i].is_word
    ]
    able = [own for own in plan.inputs if own.type[0] in ("num", "int") and own.key != plan.subject]
    if len(numbers) != 1 or len(able) != 1 or able[0].asked or not plan.whole:
        return plan, set()
    index = numbers[0]
    unit = next(iter(reading.tokens[index + 1 : index + 2]), None)
    if unit is None or not unit.is_word or concept(unit.stem) not in known:
        return plan, set()
    is_measure = unit.stem in stems("measures") or unit.stem in name_stems(able[0].key)
    changed = _defaulted(plan, able[0], reading.tokens[index].value) if is_measure else None
    return (changed, {index, index + 1}) if changed else (plan, set())


def _defaulted(plan: Plan, own: Input, value: object) -> Plan | None:
    later = plan.inputs[plan.inputs.index(own) + 1 :]
    if not all(o.optional or (o.asked and o.asked.default is not None) for o in later):
        return None
    changed = replace(own, optional=True, default=value)
    return replace(plan, inputs=tuple(changed if o is own else o for o in plan.inputs))
