"""Edits that get the same layout by other means, or move it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import outer, stateless
from owned_tier.compose.css.writing import Style, block
from owned_tier.modify.css.job import Job, Refused
from owned_tier.modify.css.merging import merge_styles
from owned_tier.syntax.css import Declaration, Rule, parse_sheet, split
from owned_tier.syntax.edits import TextEdit, apply_edits

__all__ = [
    "centre_by_parent",
    "floats_to_flex",
    "margins_to_gap",
    "mirror",
    "mobile_first",
    "move_to_corner",
    "offsets_to_transform",
    "padding_to_ratio",
    "swap_columns",
    "to_grid",
]
_OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def _replaced(job: Job, doomed: list[tuple[Rule, Declaration]], styles: list[Style]) -> TextEdit:
    """The sheet without those declarations, or the rules that they leave empty; with the styles."""
    edits = []
    for rule in dict.fromkeys(rule for rule, _ in doomed):
        own = [found for holder, found in doomed if holder is rule]
        is_kept = len(own) < len(rule.declarations) or bool(rule.rules)
        is_kept = is_kept or any(style.selector == rule.prelude for style in styles)
        edits += [editing.remove(job.code, item) for item in (own if is_kept else [rule])]
    code = merge_styles(apply_edits(job.code, edits), styles, job.scene)
    return TextEdit(0, len(job.code), code)


def floats_to_flex(job: Job) -> Iterator[TextEdit]:
    """Only where the sheet, the page or the words show the one parent of all the floats."""
    rules = list(job.sheet.walk())
    floated = [(rule, found) for rule in rules if (found := rule.get("float"))]
    clearing = [rule for rule in rules if rule.get("clear") and ":after" in rule.prelude]
    parents = {job.scene.parent(rule.selectors[0]) for rule, _ in floated} - {""}
    parents = parents or {job["parent"]} - {""} or {r.prelude.partition(":")[0] for r in clearing}
    holders = [r.prelude for r in rules if r.get("overflow") and not r.get("float")]
    parents = parents or {*holders} & {*job.scene.typed} or {*holders[:1]} & {rules[0].prelude}
    sides = [found.value for _, found in floated]
    if len(parents) != 1 or sides[:1] != ["left"] or "right" in sides[:-1]:
        raise Refused("I can turn floats into flexbox only in source order, in one known parent.")
    parent = parents.pop()
    doomed = floated + [(rule, found) for rule in clearing for found in rule.declarations]
    styles = [Style((), parent, "display", "flex")]
    beside = [(r, d) for r in rules if not r.get("float") and (d := r.get("margin-left"))]
    if beside:
        (rule, margin), width = beside[0], floated[0][0].get("width")
        sizes = [re.fullmatch(r"(\d+)px", d.value) if d else None for d in (margin, width)]
        if len(beside) + len(floated) > 2 or not (sizes[0] and sizes[1]):
            raise Refused("I cannot tell which margins only make room for a float.")
        doomed.append((rule, margin))
        styles.append(Style((), floated[0][0].prelude, "flex", "none"))
        styles.append(Style((), rule.prelude, "flex", "1"))
        if gap := int(sizes[0][1]) - int(sizes[1][1]):
            styles.append(Style((), parent, "gap", f"{gap}px"))
    elif len(floated) == 1 and (rest := _beside_float(rules, floated[0][0], parent)):
        doomed.append(rest)
        styles.append(Style((), floated[0][0].prelude, "flex", "none"))
        styles.append(Style((), rest[0].prelude, "flex", "1"))
    elif sides[-1] == "right":
        styles.append(Style((), floated[-1][0].prelude, "margin-left", "auto"))
    elif len(floated) == 1 and re.search(r"img|image|photo|avatar|icon", floated[0][0].prelude):
        styles.append(Style((), parent, "align-items", "flex-start"))
    else:
        styles.append(Style((), parent, "flex-wrap", "wrap"))
    yield _replaced(job, doomed, styles)


def _beside_float(rules: list[Rule], floated: Rule, parent: str) -> tuple[Rule, Declaration] | None:
    """The sibling whose `overflow` keeps it from wrapping round the float."""
    others = [rule for rule in rules if rule is not floated and rule.prelude != parent]
    return next(((rule, found) for rule in others if (found := rule.get("overflow"))), None)


def margins_to_gap(job: Job) -> Iterator[TextEdit]:
    sides = r"margin-(right|left|bottom|top)"
    margins = [(r, d) for r in job.sheet.walk() for d in r.declarations if re.match(sides, d.name)]
    amounts = {(d.name, d.value) for _, d in margins if d.value not in ("0", "0px")}
    arrangers = [r for r in job.sheet.rules if (d := r.get("display")) and d.value[-4:] == "flex"]
    parents = {r.prelude for r in arrangers} or {outer(r.prelude) for r, _ in margins} - {""}
    if len(amounts) != 1 or len(parents) != 1 or any(r.prelude in parents for r, _ in margins):
        raise Refused("I need one container, and one margin that spaces its children.")
    (name, amount), parent = amounts.pop(), parents.pop()
    styles = [Style((), parent, "display", "flex", weak=True), Style((), parent, "gap", amount)]
    if not arrangers and name.endswith(("top", "bottom")):
        styles.insert(1, Style((), parent, "flex-direction", "column"))
    yield _replaced(job, margins, styles)


def mobile_first(job: Job) -> Iterator[TextEdit]:
    """The narrowest values become the base, and each query restores the next wider ones."""
    queries: dict[int, Rule] = {}
    for rule in (rule for rule in job.sheet.rules if rule.prelude.startswith("@media")):
        found = re.fullmatch(r"@media (?:.*screen and )?\(max-width: ?(\d+)px\)", rule.prelude)
        if not found or int(found[1]) >= min(queries, default=10**6):
            raise Refused("I can turn round only max-width queries, written widest first.")
        queries[int(found[1])] = rule
    plain = {rule.prelude: rule for rule in job.sheet.rules if rule.selectors}
    values = {(s, d.name): d.value for s, rule in plain.items() for d in rule.declarations}
    base, indent, blocks = dict(values), editing.indent_of(job.code), list[str]()
    for width, query in queries.items():
        bodies = []
        for rule in query.rules:
            lines = []
            for narrow in rule.declarations:
                key = rule.prelude, narrow.name
                wide = values.get(key) or job.scene.tables["initial"].get(narrow.name)
                if not wide or narrow.important:
                    raise Refused(f"The sheet does not say what `{key[1]}` is on wide screens.")
                lines.append(f"{narrow.name}: {wide};")
                values[key] = narrow.value
            bodies.append(block(rule.prelude, "\n".join(lines), indent))
        blocks.insert(0, block(f"@media (min-width: {width + 1}px)", "\n\n".join(bodies), indent))
    code = apply_edits(job.code, [editing.remove(job.code, query) for query in queries.values()])
    for (selector, name), value in values.items():
        holder = next((r for r in reversed(parse_sheet(code).rules) if r.prelude == selector), None)
        if holder and (old := holder.get(name)):
            code = apply_edits(
                code, [editing.set_value(old, value)] * (value != base[selector, name])
            )
        else:
            code = merge_styles(code, [Style((), selector, name, value)], job.scene)
    if blocks:
        yield TextEdit(0, len(job.code), "\n\n".join([code.rstrip(), *blocks]) + "\n")


def _positioned(job: Job) -> Rule:
    rules = [rule for rule in job.rules() if any(rule.get(side) for side in _OPPOSITE)]
    if len({stateless(rule.prelude).split(".open")[0] for rule in rules}) != 1:
        raise Refused("I cannot tell which positioned element you mean.")
    return rules[0]


def move_to_corner(job: Job) -> Iterator[TextEdit]:
    """Each offset keeps its distance, from the other edge."""
    rule = _positioned(job)
    if rule.get("transform"):
        raise Refused("The rule's transform would have to change too.")
    for side in (job["v"], job["h"]):
        if side in _OPPOSITE and not rule.get(side) and (old := rule.get(_OPPOSITE[side])):
            yield editing.rename(old, side)
    if not job["h"] and (old := rule.get("left") or rule.get("right")):
        joint = editing.separator(job.code, rule)
        yield TextEdit(old.start, old.value_end, f"left: 50%;{joint}transform: translateX(-50%)")


def mirror(job: Job) -> Iterator[TextEdit]:
    """What sits at, or comes from, one side does so from the side `h`."""
    new = job["h"]
    old, axis = _OPPOSITE[new], "X?" if new in ("left", "right") else "Y"
    found = [d for _, d in job.declarations()]
    if any(d.name == new for d in found):
        raise Refused(f"The sheet already sets `{new}`.")
    if not any(old in d.name or old in d.value or "translate" in d.value for d in found):
        raise Refused(f"Nothing in the sheet sits at the {old}.")
    side = re.compile(rf"\b({old}|{new})\b")
    for declaration in found:
        name, value = declaration.name, declaration.value
        if side.search(name):
            yield editing.rename(declaration, side.sub(lambda m: _OPPOSITE[m[1]], name))
        elif name in ("transition", "float"):
            yield editing.set_value(declaration, side.sub(lambda m: _OPPOSITE[m[1]], value))
        elif name == "transform":
            shift = rf"(translate{axis}\()(-?)(?!0[,)])"
            flipped = re.sub(shift, lambda m: m[1] + "-" * (not m[2]), value)
            yield editing.set_value(declaration, flipped)


def swap_columns(job: Job) -> Iterator[TextEdit]:
    """Two tracks change places, and their areas or their items with them."""
    grids = [rule for rule in job.sheet.rules if rule.get("grid-template-columns")]
    rows = [r for r in job.sheet.rules if (d := r.get("display")) and d.value == "flex"]
    if not grids and len(rows) == 1 and not rows[0].get("flex-direction"):
        yield editing.append(job.code, rows[0], ["flex-direction: row-reverse"])
        return
    tracks = grids[0].get("grid-template-columns") if len(grids) == 1 else None
    if not tracks or len(split(tracks.value)) != 2:
        yield from mirror(job)
        return
    yield editing.set_value(tracks, " ".join(split(tracks.value)[::-1]))
    if areas := grids[0].get("grid-template-areas"):
        yield editing.set_value(areas, re.sub(r"([\w.-]+)( +)([\w.-]+)", r"\3\2\1", areas.value))
    else:
        first = block(
            f"{grids[0].prelude} > :first-child", "order: 1;", editing.indent_of(job.code)
        )
        yield editing.insert_after(job.code, grids[0], first)


def to_grid(job: Job) -> Iterator[TextEdit]:
    """Floats or flex items of one width become that many equal columns."""
    rules = [rule for rule in job.sheet.rules if rule.selectors]
    sizes = [
        (r, d) for r in rules for d in r.declarations if d.name in ("flex", "flex-basis", "width")
    ]
    shares = [(r, m) for r, d in sizes if (m := re.search(r"([\d.]+)%|100% / (\d)", d.value))]
    shares = [(rule, found) for rule, found in shares if found[1] != "100"]
    holders = [r.prelude for r in rules if (d := r.get("display")) and d.value == "flex"]
    if len(shares) != 1 or len(rules) < len(job.sheet.rules):
        raise Refused("I need one rule that gives the items a width in percent, and no queries.")
    item, share = shares[0]
    clearing = [rule for rule in rules if rule.get("clear") and ":after" in rule.prelude]
    holders = holders or [r.prelude.partition(":")[0] for r in clearing]
    if not (parent := "".join(holders[:1]) or job.scene.parent(item.prelude) or job["parent"]):
        raise Refused("I cannot tell which element holds the items.")
    count = int(share[2]) if share[2] else int(100.5 // float(share[1]))
    gone = ("float", "flex", "flex-basis", "width", "max-width", "margin-right")
    doomed = [(item, found) for found in item.declarations if found.name in gone]
    doomed += [
        (r, d) for r in rules for d in r.declarations if r in clearing or d.name == "flex-wrap"
    ]
    styles = [
        Style((), parent, "display", "grid"),
        Style((), parent, "grid-template-columns", f"repeat({count}, 1fr)"),
    ]
    if margin := item.get("margin-right"):
        styles.append(Style((), parent, "column-gap", margin.value))
    yield _replaced(job, doomed, styles)


def offsets_to_transform(job: Job) -> Iterator[TextEdit]:
    """A transition of `left` or the like becomes one of `transform`, over the same distance."""
    found = [d for _, d in job.declarations()]
    moving = r"(?<![\w-])(left|right|top|bottom)\b"
    eased = [
        (d, m[1]) for d in found if d.name == "transition" and (m := re.search(moving, d.value))
    ]
    if len(eased) != 1 or any(d.name == "transform" for d in found):
        raise Refused("I need one transition of an offset, and no transform yet.")
    transition, side = eased[0]
    offsets = [(rule, d) for rule, d in job.declarations() if d.name == side]
    if len(offsets) != 2 or not all(
        re.fullmatch(r"0|-?[\d.]+(px|rem)", d.value) for _, d in offsets
    ):
        raise Refused(f"I need two fixed values of `{side}` to move between.")
    yield editing.set_value(transition, re.sub(moving, "transform", transition.value))
    axis = "X" if side in ("left", "right") else "Y"
    for rule, offset in offsets:
        shift = offset.value
        if side in ("right", "bottom") and shift != "0":
            shift = shift[1:] if shift[0] == "-" else f"-{shift}"
        rest = f"{side}: 0;{editing.separator(job.code, rule)}" * (offset is offsets[0][1])
        yield TextEdit(offset.start, offset.value_end, f"{rest}transform: translate{axis}({shift})")


def padding_to_ratio(job: Job) -> Iterator[TextEdit]:
    for rule in job.rules():
        padding = rule.get("padding-bottom") or rule.get("padding-top")
        if padding and re.fullmatch(r"[1-9]\d*(\.\d+)?%", padding.value):
            ratio = (100 / Fraction(padding.value[:-1])).limit_denominator(20)
            text = f"aspect-ratio: {ratio.numerator} / {ratio.denominator}"
            yield TextEdit(padding.start, padding.value_end, text)
            if (height := rule.get("height")) and height.value == "0":
                yield editing.remove(job.code, height)


def centre_by_parent(job: Job) -> Iterator[TextEdit]:
    """In place of offsets of 50% and a transform that takes half back."""
    centred = [
        r for r in job.sheet.rules if (d := r.get("transform")) and d.value.count("-50%") == 2
    ]
    holders = [
        r.prelude for r in job.sheet.rules if (d := r.get("position")) and d.value == "relative"
    ]
    parents = [job.scene.parent(rule.prelude) or "".join(holders[:1]) for rule in centred]
    if len(parents) != 1 or not parents[0]:
        raise Refused("I need one element centred by a transform, and its parent.")
    names = ("position", "top", "left", "transform")
    doomed = [(centred[0], found) for found in centred[0].declarations if found.name in names]
    values = {"display": job["how"], "justify-content": "center", "align-items": "center"}
    yield _replaced(job, doomed, [Style((), parents[0], *pair) for pair in values.items()])
