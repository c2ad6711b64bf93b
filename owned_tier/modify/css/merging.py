"""Puts new styles into a sheet: in the declaration or rule that is already there, if one is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from owned_tier.compose.css import editing
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import stateless
from owned_tier.compose.css.values import fewest_sides, four_sides, type_of
from owned_tier.compose.css.writing import Style, grouped, write_styles
from owned_tier.modify.css.job import Refused
from owned_tier.syntax.css import Declaration, Rule, parse_sheet, split
from owned_tier.syntax.edits import TextEdit, apply_edits

_SIDES = ["top", "right", "bottom", "left"]
_COMPOSITE = re.compile(r"border(-(top|right|bottom|left))?|outline|transition|animation")
_SHADOWS = ("box-shadow", "text-shadow")


def merge_styles(code: str, styles: Sequence[Style], scene: Scene) -> str:
    styles = list(_without_known_animations(styles, parse_sheet(code)))
    for rules in grouped(styles).values():
        for group in rules.values():
            for style in group:
                code = apply_edits(code, _edits(code, parse_sheet(code), style, scene))
    return code


def _without_known_animations(styles: Sequence[Style], sheet: Rule) -> Iterator[Style]:
    """In "bounce only 3 times", the bounce is the sheet's own, and keeps its frames and timing."""
    running = [found for rule in sheet.walk() if (found := rule.get("animation"))]
    new = [style for style in styles if style.name == "animation" and style.value != "none"]
    if running and new and not any(s.value.split()[0] in d.value for s in new for d in running):
        raise Refused("The sheet has an animation already, and I cannot tell if this is another.")
    for style in styles:
        is_frame = any("keyframes" in prelude for prelude in style.context)
        if running and is_frame and style.stated:
            raise Refused("I cannot tell which of the sheet's keyframes to change.")
        if not running or not (is_frame or (style in new and not style.stated)):
            yield style


def _edits(code: str, sheet: Rule, style: Style, scene: Scene) -> Iterator[TextEdit]:
    style = replace(style, context=tuple(_as_written(p, sheet, scene) for p in style.context))
    wanted = set(split(style.selector, ","))
    here = [rule for rule in sheet.walk() if rule.context == style.context]
    own = [r for r in here if set(r.selectors or [r.prelude]) == wanted]
    shared = [r for r in here if wanted <= set(r.selectors)]
    holders = [r for r in shared or own if r.get(style.name) or _shorthand(r, style.name)]
    if style.weak and any(rule.get(style.name) for rule in holders):
        return
    if holders and holders[-1] in own:
        yield from _set(code, holders[-1], style, scene)
    elif own and (not holders or holders[-1].start < own[-1].start):
        yield editing.append(code, own[-1], [f"{style.name}: {style.value}"])
    elif len(wanted) > 1 and all(any(r.selectors == [s] for r in here) for s in wanted):
        for selector in sorted(wanted):
            yield from _edits(code, sheet, replace(style, selector=selector), scene)
    else:
        yield _new_rule(code, sheet, here, style)


def _as_written(prelude: str, sheet: Rule, scene: Scene) -> str:
    """The sheet's own spelling of a breakpoint. "On phones" means its one narrow query."""
    found = re.fullmatch(r"@media \((?:max-width:|width <) ([\d.]+\w+)\)", prelude)
    narrow = [
        r.prelude for r in sheet.rules if re.fullmatch(r"@media[^(]*\(max-width[^(]*", r.prelude)
    ]
    if not found or not narrow:
        return prelude
    is_vague = found[1].removesuffix("px") not in scene.words and len(narrow) == 1
    return next((written for written in narrow if found[1] in written or is_vague), prelude)


def _new_rule(code: str, sheet: Rule, here: Sequence[Rule], style: Style) -> TextEdit:
    indent = editing.indent_of(code)
    if not sheet.rules:
        raise Refused("The snippet has no rule to change.")
    if style.selector == ":root" and not style.context:
        return TextEdit(
            sheet.rules[0].start, sheet.rules[0].start, write_styles([style], indent) + "\n"
        )
    if not (siblings := [rule for rule in here if style.context or rule.selectors]):
        return editing.insert_after(code, sheet.rules[-1], write_styles([style], indent))
    bases = tuple(split(stateless(style.selector), ","))
    related = [r for r in siblings if any(s.startswith(bases) for s in r.selectors)]
    text = write_styles([replace(style, context=())], indent)
    return editing.insert_after(code, (related or siblings)[-1], text)


def _shorthand(rule: Rule, name: str) -> Declaration | None:
    head, _, tail = name.rpartition("-")
    is_part = tail in ("color", "width", "style", "duration")
    if is_part and head == "border" and not rule.get(head):
        sides = [d for d in rule.declarations if d.name.removeprefix("border-") in _SIDES]
        return sides[0] if len(sides) == 1 else None
    return rule.get(head) if is_part or (tail in _SIDES and head in ("margin", "padding")) else None


def _set(code: str, rule: Rule, style: Style, scene: Scene) -> Iterator[TextEdit]:
    old, whole = rule.get(style.name), _shorthand(rule, style.name)
    if old and (not whole or whole.start < old.start):
        is_plain = not style.context and stateless(style.selector) == style.selector
        is_native = "field" in scene.kinds(style.selector) and style.name in ("border", "outline")
        if (
            style.value == "none"
            and style.name in scene.tables["off_by_default"]
            and is_plain
            and not is_native
        ):
            yield editing.remove(code, old)
        else:
            yield editing.set_value(old, _updated(old, style, scene))
    elif whole and (value := _within(whole, style)):
        yield editing.set_value(whole, value)
    else:
        yield editing.append(code, rule, [f"{style.name}: {style.value}"])


def _updated(old: Declaration, style: Style, scene: Scene) -> str:
    if style.name == "transition" and style.value != "none":
        listed = {part.split()[0] for part in split(old.value, ",")}
        new = [part for part in split(style.value, ",") if part.split()[0] not in {*listed, "all"}]
        if new and "all" not in listed and not type_of(new[0].split()[0]):
            return ", ".join([old.value, *new])
        times = [part for part in style.stated if type_of(part)]
        return ", ".join(_swapped(part, times) or part for part in split(old.value, ","))
    way = re.match(r"linear-gradient\((to [a-z ]+|[\d.]+deg)(?=,)", old.value)
    if (
        way
        and style.value.startswith("linear-gradient(to bottom,")
        and "bottom" not in style.stated
    ):
        return style.value.replace("to bottom", way[1], 1)
    counts = [re.match(r"repeat\(\d+,", value) for value in (old.value, style.value)]
    if counts[0] and counts[1] and style.value.endswith(", 1fr)"):
        return counts[1][0] + old.value[counts[0].end() :]
    is_tint = style.name in _SHADOWS and {*map(type_of, style.stated)} == {"colour"}
    if (is_tint or _COMPOSITE.fullmatch(style.name)) and (
        value := _swapped(old.value, style.stated)
    ):
        return value
    if style.name in scene.tables["additive"] and "(" in style.value and old.value != "none":
        function = style.value.partition("(")[0] + "("
        parts = [style.value if p.startswith(function) else p for p in split(old.value)]
        return " ".join(dict.fromkeys([*parts, style.value]))
    if (
        style.name == "font-family"
        and "," not in style.value
        and style.value[0] in '"ABCDEFGHIJKLMNOPQRSTUVWXYZ'
    ):
        return ", ".join([style.value, *split(old.value, ",")[1:]])
    return style.value


def _within(whole: Declaration, style: Style) -> str | None:
    side, parts = style.name.rpartition("-")[2], split(whole.value)
    if side not in _SIDES:
        return _swapped(whole.value, [style.value])
    if len(parts) < 2 or "var(" in whole.value:
        return None
    values = four_sides(parts)
    values[_SIDES.index(side)] = style.value
    return fewest_sides(values)


def _swapped(value: str, stated: Sequence[str]) -> str | None:
    """The value with each stated part in the place of the one of its type: `red` for `#ccc`."""
    parts = split(value)
    types = [type_of(part) for part in parts]
    for part in stated:
        if not (kind := type_of(part)) or kind not in types or value in ("0", "none"):
            return None
        parts[types.index(kind)] = part
    return " ".join(parts) if stated else None
