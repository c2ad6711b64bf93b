"""Turns wishes into declarations, each under its selector and at-rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import Template

from owned_tier.compose.css.binding import Condition, Wish
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import last, names, nest, outer, stateless, tag_of
from owned_tier.compose.css.values import worked_out
from owned_tier.syntax.css import Rule, compounds, parse_sheet, split


@dataclass(frozen=True)
class Style:
    context: tuple[str, ...]
    selector: str
    name: str
    value: str
    weak: bool = False
    """A default, which gives way to anything that the asker said."""
    stated: tuple[str, ...] = ()
    """The parts of the value that came from the asker's words."""


class Unbuildable(Exception):
    """A wish lacks a target or a value, or contradicts another."""

    def __init__(self, wish: Wish) -> None:
        self.wish = wish


def build_styles(wishes: Sequence[Wish], scene: Scene) -> list[Style]:
    present = [
        Style(rule.context, selector, declaration.name, declaration.value)
        for rule in scene.sheet.walk()
        for selector in rule.selectors
        for declaration in rule.declarations
    ]
    drafts = {wish: _draft(wish, scene, present) for wish in wishes}
    merged: dict[tuple[tuple[str, ...], str, str], Style] = {}
    for wish in wishes:
        others = [style for other in wishes if other is not wish for style in drafts[other]]
        for style in _styles(wish, scene, present + others):
            key = style.context, style.selector, style.name
            merged[key] = _combined(merged.get(key, style), style, wish, scene)
    return list(merged.values())


def _draft(wish: Wish, scene: Scene, present: Sequence[Style]) -> list[Style]:
    """What the wish gives before the others are known. Their variants are chosen by it."""
    try:
        return list(_styles(wish, scene, present))
    except Unbuildable:
        return []


def _combined(old: Style, new: Style, wish: Wish, scene: Scene) -> Style:
    if old.value == new.value:
        return replace(old, weak=old.weak and new.weak)
    functions = {value.partition("(")[0] for value in (old.value, new.value)}
    if old.name in scene.tables["additive"] and len(functions) == 2 and "none" not in functions:
        return replace(old, value=f"{old.value} {new.value}", weak=False)
    if old.weak or new.weak:
        return old if new.weak and not old.weak else new
    raise Unbuildable(wish)


def subject_of(wish: Wish, scene: Scene) -> str:
    """The wish's selector; with none in its words, the one thing that the page shows."""
    if wish.target:
        return wish.target.selector
    if wish.effect.scope != "page":
        only = [selector for rule in scene.sheet.walk() for selector in rule.selectors]
        if len(only) == 1 and not wish.conditions:
            return only[0]
        if sole := scene.sole():
            return sole
        is_root = len(scene.elements) == 1 or (scene.elements and wish.effect.scope == "items")
        if not scene.styled and is_root and scene.elements[0].get("class"):
            return "." + str(scene.elements[0].get("class").split()[0])
    return Template(wish.effect.target).safe_substitute(wish.values)


def _styles(wish: Wish, scene: Scene, around: Sequence[Style]) -> Iterator[Style]:
    effect, selector = wish.effect, subject_of(wish, scene)
    if not selector:
        raise Unbuildable(wish)
    selector = selector.replace("> *:", "> :")
    kinds = scene.kinds(selector)
    if wish.target and wish.target.textual:
        kinds = {"text", "words"}
    if scene.typed == [selector] and re.search(r"\ban? (\w+ )?span\b", scene.words):
        kinds.add("inline")
    if not scene.styled:
        kinds.add("unstyled")
    elif _has("^display: (flex|grid)", [s for s in around if s.selector == selector]):
        kinds.add("arranger")
    parent = wish.values.get("parent", "").replace("?", "") or scene.parent(selector)
    item = nest("& > *", selector)
    # "The cards" are several things, unless they are `.cards` or already arrange their children.
    is_holder = "arranger" in kinds or bool(re.search(r"\.[\w-]*[^s]s$", selector))
    is_several = wish.target is not None and wish.target.plural and not is_holder
    if effect.scope == "items" and "," in selector and not is_several:
        # ".a and .b side by side" arranges those two, which takes knowing their parent.
        if not parent and effect.id in scene.tables["between_siblings"]:
            raise Unbuildable(wish)
        kinds |= {"item"} if parent else set()
    if effect.scope == "items" and ("item" in kinds or is_several):
        item, selector = selector, parent or ("ul" if selector == "li" else f":has(> {selector})")
    conditions = wish.conditions
    if effect.scope == "always":
        conditions = tuple(c for c in conditions if c.pattern.startswith("@"))
        selector = stateless(selector)
    context = tuple(dict.fromkeys(c.pattern for c in conditions if c.pattern.startswith("@")))
    states = [c for c in conditions if not c.pattern.startswith("@")]
    stated = _in_states(selector, states, scene, wish)
    if stated.startswith("+"):
        raise Unbuildable(wish)
    beside = [s for s in around if s.selector == stated and s.context == context]
    is_conditional = bool(conditions) or stateless(selector) != selector
    over = [s for s in around if s.selector == stateless(selector) and not s.context]
    css = effect.css
    for variant in effect.variants:
        if (
            variant.on in {"", *kinds}
            and _has(variant.beside, beside)
            and _has(variant.over, over if is_conditional else [])
        ):
            css = variant.css
            break
    if not css or (effect.otherwise and not is_conditional):
        raise Unbuildable(wish)
    changed = [
        style.name
        for style in around
        if last(stateless(style.selector)).startswith(last(selector))
        and (style.selector != stateless(style.selector) or style.selector != selector)
        and not style.name.startswith(("transition", "cursor", "--"))
    ]
    values = {"item": item, "parent": parent or f":has(> {selector})", "self": selector}
    values |= {"changed": ", ".join(dict.fromkeys(changed)) or "all"}
    if defined := [style.name for style in around if style.name.startswith("--")]:
        values["latest"] = f"var({defined[-1]})"
    values |= {name: value for name, value in wish.values.items() if name != "parent"}
    if effect.otherwise and _has("^clip-path", [s for s in around if s.selector == selector]):
        raise Unbuildable(wish)
    if effect.otherwise and css == effect.css and not _has(r"^(display: none|opacity: 0$)", over):
        yield from _expanded(effect.otherwise, wish, values, (), stateless(selector))
    yield from _expanded(css, wish, values, context, stated)


def _has(pattern: str, styles: Sequence[Style]) -> bool:
    return not pattern or any(re.search(pattern, f"{s.name}: {s.value}") for s in styles)


def _in_states(selector: str, states: Sequence[Condition], scene: Scene, wish: Wish) -> str:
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
    if not relation and (tag_of(who) in ("input", "button") or "checked" in state.pattern):
        raise Unbuildable(wish)
    joint = f" {relation} " if relation in ("+", "~") else " "
    return nest(f"&{joint}{compounds(selector)[-1] if relation.strip() else selector}", stated)


def _expanded(
    css: str, wish: Wish, values: Mapping[str, str], context: tuple[str, ...], selector: str
) -> Iterator[Style]:
    """Slots are filled after the template is parsed, so that the asker's text stays text."""
    defaults = wish.effect.defaults
    known = {
        name: Template(value).substitute(values)
        for name, value in defaults.items()
        if set(Template(value).get_identifiers()) <= values.keys()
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
            value = filled(
                re.sub(r" \$(\w+)", lambda m: m[0] * (known.get(m[1]) != ""), declaration.value)
            )
            value = worked_out(value.strip()).replace("repeat(1, 1fr)", "1fr")
            if declaration.name.endswith("transition"):
                timing = value.partition(" / ")
                value = ", ".join(f"{n} {timing[2]}".strip() for n in split(timing[0], ","))
            stated = tuple(part for slot in slots for part in split(values.get(slot, "")))
            value += " !important" * declaration.important
            for side in known.get("side", "").split() or [""]:
                name = filled(declaration.name.lstrip("?"), side=side).removesuffix("-")
                if value:
                    yield Style(context, selector, name, value, weak, stated)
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
