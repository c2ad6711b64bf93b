"""Declarations that lose to others, and selectors that reach the wrong element."""

import re
from collections.abc import Iterator
from itertools import combinations

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import last, names, outer, stateless
from owned_tier.compose.css.values import colour_of, parts_of, written
from owned_tier.compose.css.writing import block
from owned_tier.fix.css.sheet import Fault, Sheet, swap
from owned_tier.syntax.css import Declaration, Rule, specificity
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "important_wins",
    "late_import",
    "outranked",
    "repeated_function",
    "repeated_property",
    "replaced_transform",
    "rule_order",
    "see_through_children",
    "shorthand_resets",
    "spaced_classes",
    "transition_mismatch",
    "transition_on_state",
    "variable_out_of_scope",
]
_WANTING = r"(?:should|supposed|meant|want|instead of|rather than|not|n't)\b"
_STATES = (":link", ":visited", ":focus", ":hover", ":active")


def _pairs(sheet: Sheet) -> Iterator[tuple[Rule, Declaration, Declaration]]:
    return ((r, *pair) for r in sheet.rules for pair in combinations(r.declarations, 2))


def repeated_function(sheet: Sheet) -> Iterator[Fault]:
    joints = {
        "transform": " ",
        "filter": " ",
        "transition": ", ",
        "animation": ", ",
        "box-shadow": ", ",
    }
    for rule, first, second in _pairs(sheet):
        heads = {re.split("[( ]", found.value)[0] for found in (first, second)}
        is_other = len(heads) == 2 and "none" not in heads and not any(h[:1] == "-" for h in heads)
        if first.name == second.name and first.name in joints and is_other:
            both = editing.set_value(first, first.value + joints[first.name] + second.value)
            yield Fault(
                first.start,
                second.end,
                [both, editing.remove(sheet.code, second)],
                [first.name],
                rule,
            )


def repeated_property(sheet: Sheet) -> Iterator[Fault]:
    """The words name the value that is wanted, and it is the one that loses."""
    words = sheet.ask.reading.text.lower() if sheet.ask else ""
    for rule, first, second in _pairs(sheet):
        wanted = rf"{_WANTING}[^.,]{{0,24}}?{re.escape(first.value)}\b"
        if first.name == second.name and first.value != second.value and re.search(wanted, words):
            yield Fault(
                second.start, second.end, [editing.remove(sheet.code, second)], [first.name], rule
            )


def shorthand_resets(sheet: Sheet) -> Iterator[Fault]:
    for rule, first, second in _pairs(sheet):
        is_part = first.name.startswith(second.name + "-") and second.name in (
            "background",
            "font",
            "margin",
            "padding",
            "border",
            "animation",
            "transition",
        )
        if is_part and not re.search("radius|collapse|spacing", first.name) and not first.important:
            moved = f"{editing.separator(sheet.code, rule)}{first.name}: {first.value};"
            moved = ";" * (sheet.code[second.end - 1] != ";") + moved
            edits = [editing.remove(sheet.code, first), TextEdit(second.end, second.end, moved)]
            yield Fault(first.start, first.end, edits, [second.name, first.name], rule)


def _contested(one: Rule, other: Rule) -> list[Declaration]:
    """The declarations of `other` that give a different value to a property of `one`."""
    own = {d.name.removesuffix("-color"): d.value for d in one.declarations}
    return [
        d for d in other.declarations if own.get(d.name.removesuffix("-color"), d.value) != d.value
    ]


def _style_rules(sheet: Sheet) -> list[Rule]:
    """Comparing every pair is for a pasted snippet, and not for a whole site's sheet."""
    return [rule for rule in sheet.rules if rule.selectors] if sheet.ask else []


def _width(rule: Rule) -> tuple[str, float]:
    found = re.fullmatch(r"@media[^(]*\((min|max)-width: *([\d.]+)px\)", "".join(rule.context))
    return (found[1], float(found[2]) * (1 if found[1] == "min" else -1)) if found else ("", 0)


def _is_narrower(early: Rule, late: Rule, sheet: Sheet) -> bool:
    """Whether `early` is the special case of `late`, and so has to come after it."""
    one, other = early.selectors[0], late.selectors[0]
    if early.context != late.context:
        (way, width), (its_way, its_width) = _width(early), _width(late)
        return one == other and (not late.context or (way == its_way and width > its_width))
    ranks = [next((i for i, s in enumerate(_STATES) if x.endswith(s)), -1) for x in (one, other)]
    if stateless(one.removesuffix(":link")) == stateless(other.removesuffix(":link")):
        return ranks[0] > ranks[1] >= 0 and ranks != [3, 2]
    if specificity(one) != specificity(other):
        return False
    both = [e for e in sheet.matching(one) if e in sheet.matching(other)]
    classes = ["." + name for name in both[0].get("class", "").split()] if both else []
    is_later = one in classes and other in classes and classes.index(one) > classes.index(other)
    return is_later or one.startswith(other + "-")


def rule_order(sheet: Sheet) -> Iterator[Fault]:
    for early, late in combinations(_style_rules(sheet), 2):
        if _contested(early, late) and _is_narrower(early, late, sheet):
            if early.context != late.context:
                early, late = (r.parent if r.context and r.parent else r for r in (early, late))
            text = sheet.code[early.start : early.end]
            edits = [
                TextEdit(early.start, len(sheet.code) - len(sheet.code[early.end :].lstrip()), ""),
                TextEdit(late.end, late.end, f"\n{text}"),
            ]
            yield Fault(early.start, early.end, edits, [early.prelude, late.prelude])
            return


def _share_element(weak: str, strong: str, sheet: Sheet) -> bool:
    if found := sheet.matching(weak):
        return any(element in sheet.matching(strong) for element in found)
    is_modifier = re.search(
        r"active|current|selected|highlight|error|featured|special|danger", weak
    )
    plain = re.sub(r":[\w-]+(\(.*\))?", "", last(weak))
    return (bool(plain) and names(plain, strong)) or bool(is_modifier and " " not in weak)


def outranked(sheet: Sheet) -> Iterator[Fault]:
    for pair in combinations(_style_rules(sheet), 2):
        weak, strong = sorted(pair, key=lambda rule: specificity(rule.selectors[0]))
        low, high = weak.selectors[0], strong.selectors[0]
        is_tied = specificity(low) == specificity(high) and stateless(low) == low
        if is_tied or stateless(high) != high or strong.context:
            continue
        is_general = names(last(low), high) and not weak.context
        if is_general or not _contested(weak, strong) or not _share_element(low, high, sheet):
            continue
        own = last(low)
        rest = re.sub(r"^[a-z\d]+", "", own.removeprefix(last(high)))
        if (
            len(weak.selectors) == 1
            and (rest or weak.context)
            and not (outer(low) and not outer(high))
        ):
            yield swap(weak.start, weak.prelude, high + rest)


def important_wins(sheet: Sheet) -> Iterator[Fault]:
    for early, late in combinations(_style_rules(sheet), 2):
        one, other = early.selectors[0], late.selectors[0]
        if other.startswith(one) or names(last(one), other) or _share_element(other, one, sheet):
            for found in _contested(late, early):
                if found.important and not any(d.important for d in late.declarations):
                    end = found.end - (sheet.code[found.end - 1] == ";")
                    yield swap(found.value_end, sheet.code[found.value_end : end], "")


def spaced_classes(sheet: Sheet) -> Iterator[Fault]:
    """`.a .b` for an element that has both classes, and `.a.b` for one inside the other."""
    for rule in _style_rules(sheet):
        for found in re.finditer(r"([.#]?[a-zA-Z][\w-]*)( +|(?=[.#]))([.#][\w-]+)", rule.prelude):
            first, second = sheet.matching(found[1]), sheet.matching(found[3])
            same = any(element in first for element in second)
            inside = any(above in first for element in second for above in element.iterancestors())
            if same != inside and same == bool(found[2]):
                yield swap(rule.start + found.start(), found[0], found[1] + " " * inside + found[3])


def _base_of(rule: Rule, sheet: Sheet) -> Rule | None:
    plain = stateless(rule.selectors[0])
    return next((r for r in sheet.root.rules if r is not rule and plain in r.selectors), None)


def transition_on_state(sheet: Sheet) -> Iterator[Fault]:
    for rule in _style_rules(sheet):
        found, base = rule.get("transition"), _base_of(rule, sheet)
        if found and not base and ":hover" in rule.prelude:
            text = block(
                stateless(rule.prelude),
                f"transition: {found.value};",
                editing.indent_of(sheet.code),
            )
            edits = [
                TextEdit(rule.start, rule.start, f"{text}\n"),
                editing.remove(sheet.code, found),
            ]
            yield Fault(found.start, found.end, edits)
        elif found and base and not base.get("transition") and base.prelude != rule.prelude:
            moved = editing.append(sheet.code, base, [f"transition: {found.value}"])
            yield Fault(found.start, found.end, [editing.remove(sheet.code, found), moved])


def transition_mismatch(sheet: Sheet) -> Iterator[Fault]:
    for rule in _style_rules(sheet):
        found = rule.get("transition") or rule.get("transition-property")
        states = [r for r in _style_rules(sheet) if r is not rule and _base_of(r, sheet) is rule]
        changed = [d.name for r in states for d in r.declarations if d.name != "cursor"]
        named = (
            [p for p in parts_of(found) if re.match("(?!ease|linear)[a-z]", p[2])] if found else []
        )
        if (
            len(named) == 1
            and len(set(changed)) == 1
            and named[0][2] not in ("all", "none")
            and (not (changed[0].startswith(named[0][2]) or named[0][2].startswith(changed[0])))
        ):
            yield swap(named[0][0], named[0][2], changed[0])


def variable_out_of_scope(sheet: Sheet) -> Iterator[Fault]:
    for home in _style_rules(sheet):
        for found in home.declarations if home.prelude not in (":root", "html", "body") else ():
            users = [r for r, d in sheet.declarations if f"var({found.name})" in d.value]
            is_alone = sum(d.name == found.name for _, d in sheet.declarations) == 1
            if is_alone and any(not r.prelude.startswith(home.prelude) for r in users):
                root = (
                    f":root {{\n{editing.indent_of(sheet.code)}{found.name}: {found.value};\n}}\n"
                )
                edits = [
                    TextEdit(sheet.rules[0].start, sheet.rules[0].start, root),
                    editing.remove(sheet.code, found),
                ]
                yield Fault(found.start, found.end, edits, [found.name, home.prelude])


def late_import(sheet: Sheet) -> Iterator[Fault]:
    first = min((rule.start for rule in sheet.root.rules), default=len(sheet.code))
    for found in sheet.root.declarations:
        if found.name.startswith("@import") and found.start > first:
            text = sheet.code[found.start : found.end] + "\n"
            yield Fault(
                found.start,
                found.end,
                [TextEdit(first, first, text), editing.remove(sheet.code, found)],
            )


def replaced_transform(sheet: Sheet) -> Iterator[Fault]:
    for rule in _style_rules(sheet):
        base = _base_of(rule, sheet)
        old, new = base.get("transform") if base else None, rule.get("transform")
        if old and new and "translate" in old.value and not re.search("translate|none", new.value):
            yield swap(new.value_start, new.value, f"{old.value} {new.value}")


def see_through_children(sheet: Sheet) -> Iterator[Fault]:
    for rule in _style_rules(sheet):
        opacity, fill = rule.get("opacity"), rule.get("background-color") or rule.get("background")
        colour = colour_of(fill.value) if fill else None
        if opacity and fill and colour and re.fullmatch(r"0?\.\d+", opacity.value):
            tinted = editing.set_value(fill, written((*colour[:3], float(opacity.value)), "rgb"))
            yield Fault(opacity.start, opacity.end, [tinted, editing.remove(sheet.code, opacity)])
