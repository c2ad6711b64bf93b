"""Turns wishes into declarations, each under its selector and at-rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import Template

from owned_tier.compose.css.binding import Unbuildable, Wish
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import last, nest, outer, stateless, tag_of
from owned_tier.compose.css.sense import conflict_in
from owned_tier.compose.css.states import in_states
from owned_tier.compose.css.templates import expanded
from owned_tier.compose.css.writing import Style


def build_styles(wishes: Sequence[Wish], scene: Scene) -> list[Style]:
    present = [
        Style(rule.context, selector, declaration.name, declaration.value)
        for rule in scene.sheet.walk()
        for selector in rule.selectors
        for declaration in rule.declarations
    ]
    drafts = {wish: _draft(wish, scene, present, wishes) for wish in wishes}
    # A variant may depend on another effect's variant, which the first drafts did not know.
    for wish in wishes if len(wishes) > 2 else ():
        others = [style for other in wishes if other is not wish for style in drafts[other]]
        drafts[wish] = _draft(wish, scene, present + others, wishes)
    merged: dict[tuple[tuple[str, ...], str, str], Style] = {}
    for wish in wishes:
        others = [style for other in wishes if other is not wish for style in drafts[other]]
        for style in _styles(wish, scene, present + others, wishes):
            key = style.context, style.selector, style.name
            merged[key] = _combined(merged.get(key, style), style, wish, scene)
        if conflict := conflict_in(list(merged.values())):
            raise Unbuildable(wish, conflict)
    return [*_boxes(list(merged.values()), present), *merged.values()]


def _boxes(styles: Sequence[Style], present: Sequence[Style]) -> Iterator[Style]:
    """What a pseudo-element needs before a size shows."""
    for context, selector in dict.fromkeys((s.context, s.selector) for s in styles):
        own = {
            s.name
            for s in [*styles, *present]
            if stateless(s.selector) == stateless(selector) and "::" in s.selector
        }
        if re.search("::(before|after)$", selector) and "width" in own and "content" not in own:
            yield Style(context, selector, "content", '""')
            if own.isdisjoint(["display", "position"]):
                yield Style(context, selector, "display", "inline-block")


def _draft(
    wish: Wish, scene: Scene, present: Sequence[Style], wishes: Sequence[Wish]
) -> list[Style]:
    """What the wish gives before the others are known. Their variants are chosen by it."""
    try:
        return list(_styles(wish, scene, present, wishes))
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
    raise Unbuildable(wish, f"`{old.name}` cannot be both `{old.value}` and `{new.value}`")


def subject_of(wish: Wish, scene: Scene) -> str:
    """The wish's selector; with none in its words, the one thing that the page shows."""
    if wish.target:
        return wish.target.selector
    if wish.effect.scope != "page":
        only = [selector for rule in scene.sheet.walk() for selector in rule.selectors]
        if len(scene.sheet.rules) == 1 and only and not scene.sheet.rules[0].rules:
            return ", ".join(dict.fromkeys(map(stateless, only) if wish.conditions else only))
        if sole := scene.sole():
            return sole
        is_root = len(scene.elements) == 1 or (scene.elements and wish.effect.scope == "items")
        if not scene.styled and is_root and scene.elements[0].get("class"):
            return "." + str(scene.elements[0].get("class").split()[0])
    is_query = any(c.pattern.startswith("@") for c in wish.conditions) and not scene.styled
    is_inherited = wish.effect.id in scene.tables["page_wide"] and is_query
    return Template(wish.effect.target or "body" * is_inherited).safe_substitute(wish.values)


def _declarer(wish: Wish, scene: Scene, around: Sequence[Style]) -> str:
    """With no target in the words, the one rule of the sheet that already sets what is asked."""
    css = " ".join([wish.effect.css, *(variant.css for variant in wish.effect.variants[:1])])
    names = re.findall(r"(?:^|[;?] ?)([a-z-]+): ", Template(css).safe_substitute(wish.values))
    heads = {re.sub(r"-(color|top|right|bottom|left)$", "", name) for name in names[:2]}
    found = {
        selector
        for rule in scene.sheet.walk()
        for selector in rule.selectors[:1]
        if not rule.context and any(d.name in (*names[:2], *heads) for d in rule.declarations)
    }
    if wish.effect.scope == "items" and not found:
        found = {s.selector for s in around if _has("^display: (flex|grid)", [s])} & {*scene.styled}
    if len(found) != 1:
        return ""
    rule = next(rule for rule in scene.sheet.walk() if found & {*rule.selectors[:1]})
    return ", ".join(map(stateless, rule.selectors) if wish.conditions else rule.selectors)


def _arranger(selector: str, scene: Scene, around: Sequence[Style]) -> str:
    """The one other element that lays out its children, which is then taken for the parent."""
    found = {s.selector for s in around if _has("^display: (flex|grid)", [s])} - {selector}
    found = {one for one in found if not one.startswith((selector + " ", ":has"))}
    return found.pop() if len(found) == 1 and not scene.elements else ""


def _kinds(wish: Wish, selector: str, scene: Scene, around: Sequence[Style]) -> set[str]:
    """What a variant's `on` may ask for: the kinds of tables.yaml, and what the words add."""
    kinds = scene.kinds(selector)
    if wish.target and wish.target.textual:
        kinds = {"text", "words"} | kinds & {"cell"}
    if scene.typed == [selector] and re.search(r"\ban? (\w+ )?span\b", scene.words):
        kinds.add("inline")
    if (
        any(not c.pattern.startswith("@") for c in wish.conditions)
        or stateless(selector) != selector
    ):
        kinds.add("stated")
    is_plural = tag_of(selector) == "li" and bool(
        re.search(r"\b(them|all|items|lis)\b", scene.words)
    )
    is_plural &= not re.search(r"\b(each|ellipsis|wrap|truncat\w+|long)\b", scene.words)
    if is_plural or ("," in selector and "field" in kinds):
        kinds.add("several")
    if not scene.styled:
        kinds.add("unstyled")
    elif _has("^display: (flex|grid)", [s for s in around if s.selector == selector]):
        kinds.add("arranger")
    return kinds


def _slots(wish: Wish, selector: str, scene: Scene, around: Sequence[Style]) -> dict[str, str]:
    changed = [
        style.name
        for style in around
        if last(stateless(style.selector)).startswith(last(selector))
        and (style.selector != stateless(style.selector) or style.selector != selector)
        and not style.name.startswith(("transition", "cursor", "--"))
    ]
    values = {"self": selector}
    values |= {"outer": outer(selector) or scene.inside.get(selector) or "body"}
    values |= {"changed": ", ".join(dict.fromkeys(changed)) or "all"}
    if defined := [style.name for style in around if style.name.startswith("--")]:
        values["latest"] = f"var({defined[-1]})"
    return values | wish.values


def _styles(
    wish: Wish, scene: Scene, around: Sequence[Style], wishes: Sequence[Wish]
) -> Iterator[Style]:
    effect, selector = wish.effect, subject_of(wish, scene)
    if scene.styled and not wish.target and effect.scope != "page":
        selector = _declarer(wish, scene, around) or selector
    if not selector:
        raise Unbuildable(wish)
    selector = selector.replace("> *:", "> :")
    if effect.scope == "details" and tag_of(selector) == "summary":
        selector = outer(selector) or "details"
    kinds = _kinds(wish, selector, scene, around)
    parent = wish.values.get("parent", "").replace("?", "") or scene.parent(selector)
    parent = parent or (_arranger(selector, scene, around) if effect.scope != "items" else "")
    item = nest("& > *", selector)
    # "The cards" are several things, unless they are `.cards` or already arrange their children.
    is_holder = "arranger" in kinds or bool(re.search(r"\.[\w-]*[^s]s$", selector))
    is_several = wish.target is not None and wish.target.plural and not is_holder
    if effect.scope == "items" and "," in selector and not is_several:
        # ".a and .b side by side" arranges those two, which takes knowing their parent.
        if not parent and effect.id in scene.tables["between_siblings"]:
            raise Unbuildable(wish)
        kinds |= {"item"} if parent else set()
    is_own = (
        any(variant.on == "cell" and variant.css for variant in effect.variants) and "cell" in kinds
    )
    if effect.scope == "items" and ("item" in kinds or is_several) and not is_own:
        item, selector = selector, parent or ("ul" if selector == "li" else f":has(> {selector})")
    conditions = wish.conditions
    if ":hover" in effect.css:
        conditions = tuple(c for c in conditions if c.pattern != "&:hover")
    if effect.scope == "always":
        conditions = tuple(c for c in conditions if c.pattern.startswith("@"))
        selector = stateless(selector)
    context = tuple(dict.fromkeys(c.pattern for c in conditions if c.pattern.startswith("@")))
    states = [c for c in conditions if not c.pattern.startswith("@")]
    stated = in_states(selector, states, scene, wish)
    if stated.startswith("+"):
        raise Unbuildable(wish)
    beside = [s for s in around if s.selector == stated and s.context == context]
    is_conditional = bool(conditions) or stateless(selector) != selector
    over = [s for s in around if s.selector == stateless(selector) and not s.context]
    above = [s for s in around if s.selector == parent]
    along = [
        other.effect.id
        for other in wishes
        if other is not wish
        and subject_of(other, scene) == subject_of(wish, scene)
        and [c.pattern for c in other.conditions] == [c.pattern for c in wish.conditions]
    ]
    css = effect.css
    for variant in effect.variants:
        if (
            variant.on in {"", *kinds}
            and _has(variant.beside, beside)
            and _has(variant.within, above)
            and _has(variant.holding, [s for s in around if s.selector == item])
            and (not variant.along or any(re.fullmatch(variant.along, name) for name in along))
            and _has(variant.over, over if is_conditional else [])
        ):
            css = variant.css
            break
    if not css or (effect.otherwise and not is_conditional):
        raise Unbuildable(wish)
    values = _slots(wish, selector, scene, around) | {"item": item}
    values["parent"] = parent or f":has(> {selector})"
    if effect.otherwise and _has("^clip-path", [s for s in around if s.selector == selector]):
        raise Unbuildable(wish)
    if effect.otherwise and css == effect.css and not _has(r"^(display: none|opacity: 0$)", over):
        yield from expanded(effect.otherwise, wish, values, (), stateless(selector))
    for box in (c.who for c in conditions if c.pattern.startswith("@container")):
        if box == selector:  # An element cannot query its own size.
            raise Unbuildable(wish)
        yield Style((), box, "container-type", "inline-size")
    yield from expanded(css, wish, values, context, stated)


def _has(pattern: str, styles: Sequence[Style]) -> bool:
    return not pattern or any(re.search(pattern, f"{s.name}: {s.value}") for s in styles)
