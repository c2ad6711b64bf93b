"""Fills in an effect's CSS."""

import re
from collections.abc import Iterator, Mapping
from string import Template

from owned_tier.compose.css.binding import Unbuildable, Wish
from owned_tier.compose.css.selectors import nest, tidied
from owned_tier.compose.css.values import worked_out
from owned_tier.compose.css.writing import Style
from owned_tier.syntax.css import Rule, parse_sheet, split

_ALIGNERS = ("align-items", "justify-content")
_ALIGNED = {"left": "flex-start", "top": "flex-start", "right": "flex-end", "bottom": "flex-end"}


def expanded(
    css: str, wish: Wish, values: Mapping[str, str], context: tuple[str, ...], selector: str
) -> Iterator[Style]:
    """Slots are filled after the template is parsed, so that the asker's text stays text."""
    defaults = wish.effect.defaults
    given = {name: value for name, value in defaults.items() if "$" not in value} | dict(values)
    known = {
        name: worked_out(Template(value).substitute(given))
        for name, value in defaults.items()
        if set(Template(value).get_identifiers()) <= given.keys()
    }
    known |= values

    def filled(template: str, **more: str) -> str:
        try:
            return Template(template).substitute(known, **more)
        except KeyError:
            raise Unbuildable(wish) from None

    def of_rule(rule: Rule, context: tuple[str, ...], selector: str) -> Iterator[Style]:
        for declaration in rule.declarations:
            if not declaration.value:  # A slot that holds a whole declaration.
                name, _, value = filled(declaration.name).partition(": ")
                yield from [Style(context, selector, name, value)] * bool(name)
                continue
            slots = Template(declaration.value).get_identifiers()
            weak = declaration.name[0] == "?" or (bool(slots) and values.keys().isdisjoint(slots))
            weak = weak and declaration.name != "animation"
            value = filled(
                re.sub(r" \$(\w+)", lambda m: m[0] * (known.get(m[1]) != ""), declaration.value)
            )
            value = worked_out(value.strip()).replace("repeat(1, 1fr)", "1fr")
            value = _ALIGNED.get(value, value) if declaration.name in _ALIGNERS else value
            if declaration.name.endswith("transition"):
                timing = value.partition(" / ")
                value = ", ".join(f"{n} {timing[2]}".strip() for n in split(timing[0], ","))
            stated = tuple(part for slot in slots for part in split(values.get(slot, "")))
            value += " !important" * declaration.important
            for side in known.get("side", "").split() or [""]:
                for name in filled(declaration.name.lstrip("?"), side=side).split(", "):
                    own = Style(
                        context,
                        tidied(selector),
                        name.removesuffix("-").replace("border--", "border-"),
                        value,
                        weak,
                        stated,
                    )
                    yield from [own] * bool(value)
        for inner in rule.rules:
            prelude = filled(inner.prelude)
            if inner.prelude.startswith("$item"):
                prelude = nest(filled(inner.prelude.replace("$item", "&")), known["item"])
            if prelude.startswith("@font-face"):
                yield from of_rule(inner, (), prelude)
            elif prelude.startswith("@"):
                outside = () if "keyframes" in prelude else context
                yield from of_rule(inner, (*outside, prelude), selector)
            elif "&" in prelude:
                yield from of_rule(inner, context, nest(prelude, selector))
            else:
                yield from of_rule(inner, context, prelude)

    return of_rule(parse_sheet(css), context, selector)
