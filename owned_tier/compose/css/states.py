"""The selector for an element while it, or another element, is in some state."""

import re
from collections.abc import Sequence

from owned_tier.compose.css.binding import Condition, Unbuildable, Wish
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import last, names, nest, outer, tag_of
from owned_tier.syntax.css import compounds, split


def in_states(selector: str, states: Sequence[Condition], scene: Scene, wish: Wish) -> str:
    """States of the pointer and the keyboard are alternatives; any others hold together."""
    occasions = [state for state in states if re.match("&:(hover|focus|active)", state.pattern)]
    for state in states:
        if state not in occasions:
            selector = _in_state(selector, state, scene, wish)
    return ", ".join(_in_state(selector, state, scene, wish) for state in occasions) or selector


def _in_state(selector: str, state: Condition, scene: Scene, wish: Wish) -> str:
    who = state.who
    if not who and wish.effect.otherwise and "hover" in state.pattern:
        who = scene.parent(selector)  # What is hidden cannot be hovered.
        if not who:
            raise Unbuildable(wish)
    if selector.startswith("+"):  # "The label next to it" is next to whatever has the state.
        if not who:
            raise Unbuildable(wish)
        return nest(f"& {selector}", nest(state.pattern, who))
    if who == "html" and selector == ":root":
        who = ""
    if not who or who == selector or names(who, selector):
        return nest(state.pattern, selector)
    if "," in selector:
        return ", ".join(_in_state(one, state, scene, wish) for one in split(selector, ","))
    above = selector
    while above := outer(above):
        if above == who or names(who, above):
            return nest("&" + selector.removeprefix(above), nest(state.pattern, above))
    relation, stated = scene.relation(who, selector), nest(state.pattern, who)
    if relation == "<" or who.startswith(selector + " "):
        return nest(f"&:has({stated.removeprefix(selector).strip()})", selector)
    if not relation and tag_of(who) == "input" and tag_of(selector) == "label":
        # A label either follows its field or holds it.
        return f"{stated} + {last(selector)}, {selector}:has({last(stated)})"
    if not relation and re.search(r"\b(after|before it|follow\w*|next to|sibling)\b", scene.words):
        relation = "~" if tag_of(who) in ("input", "button") or "checked" in stated else ""
    if not relation and (tag_of(who) in ("input", "button") or "checked" in state.pattern):
        raise Unbuildable(wish)
    joint = f" {relation} " if relation in ("+", "~") else " "
    return nest(f"&{joint}{compounds(selector)[-1] if relation.strip() else selector}", stated)
