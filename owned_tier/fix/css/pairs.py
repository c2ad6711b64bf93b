"""Two places of a sheet that have to agree, and do not."""

import re
from collections.abc import Iterator

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import stateless
from owned_tier.fix.css.names import nearest
from owned_tier.fix.css.sheet import Fault, Sheet, swap
from owned_tier.syntax.css import Rule, split
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "faded_display",
    "misspelt_area",
    "misspelt_font",
    "ragged_areas",
    "stacked_below",
    "unscoped_member",
]


def misspelt_font(sheet: Sheet) -> Iterator[Fault]:
    faces = [rule.get("font-family") for rule in sheet.rules if rule.prelude == "@font-face"]
    used = [(d, split(d.value, ",")[0]) for _, d in sheet.declarations if d.name == "font-family"]
    names = {name.strip("\"'").lower() for _, name in used}
    unused = [face.value for face in faces if face and face.value.strip("\"'").lower() not in names]
    for found, name in used if len(unused) == 1 else ():
        one, other = (re.sub(r"[\W_]", "", text).lower() for text in (name, unused[0]))
        if one.startswith(other) or other.startswith(one) or nearest(one, [other]):
            yield swap(found.value_start, name, unused[0])


def misspelt_area(sheet: Sheet) -> Iterator[Fault]:
    maps = [d.value for _, d in sheet.declarations if d.name == "grid-template-areas"]
    placed = [d for _, d in sheet.declarations if d.name == "grid-area" and d.value.isalpha()]
    areas = set(re.findall(r"[a-z][\w-]*", " ".join(maps)))
    free = areas - {found.value for found in placed}
    for found in (found for found in placed if maps and found.value not in areas):
        akin = [area for area in free if area[:3] == found.value[:3]]
        if len(near := nearest(found.value, free) or akin or list(free)) == 1:
            yield swap(found.value_start, found.value, near[0])


def ragged_areas(sheet: Sheet) -> Iterator[Fault]:
    """A row of one name was meant to span the grid."""
    for _, found in sheet.declarations:
        rows = list(re.finditer(r"[\"']([^\"']+)[\"']", found.value))
        width = max((len(row[1].split()) for row in rows), default=0)
        short = [row for row in rows if len(row[1].split()) < width]
        if found.name == "grid-template-areas" and short:
            edits = [
                TextEdit(
                    found.value_start + row.start(1),
                    found.value_start + row.end(1),
                    " ".join([name] * width),
                )
                for row in short
                for name in set(row[1].split())
            ]
            yield Fault(found.start, found.end, edits * (len(edits) == len(short)))


def stacked_below(sheet: Sheet) -> Iterator[Fault]:
    """Of two stacked elements, the one that the words say is behind has the lower index."""
    found = [(r, d) for r, d in sheet.declarations if d.name == "z-index" and d.value.isdigit()]
    if len(found) == 2 and all(rule.get("position") for rule, _ in found):
        (rule, low), (above, high) = sorted(found, key=lambda pair: int(pair[1].value))
        # If the higher one is what is behind, a stacking context holds it there.
        if low.value != high.value and sheet.mention_of(rule) <= sheet.mention_of(above):
            raised = editing.set_value(low, str(int(high.value) + 1))
            yield Fault(low.start, low.end, [raised], [rule.prelude], rule)


def unscoped_member(sheet: Sheet) -> Iterator[Fault]:
    """In `.a th, td`, the `td` is not inside `.a`."""
    for rule in sheet.rules:
        first, *rest = rule.selectors or [""]
        found = re.fullmatch(r"(.*[.#].*[ >])[a-z][\w:-]*", first)
        if found and rest and all(re.fullmatch(r"[a-z][\w:-]*", member) for member in rest):
            scoped = [first, *(found[1] + member for member in rest)]
            yield swap(rule.start, rule.prelude, ", ".join(scoped))


def faded_display(sheet: Sheet) -> Iterator[Fault]:
    """Nothing fades from `display: none`, though `visibility` hides as well and can wait."""
    for rule in sheet.rules:
        hidden, eased = rule.get("display"), rule.get("transition")
        states = [other for other in sheet.rules if other is not rule and _shows(other, rule)]
        if not (hidden and hidden.value == "none" and eased and states):
            continue
        shown = states[0].get("display")
        if not (shown and (time := re.search(r"[\d.]+m?s", eased.value))):
            continue
        joint = editing.separator(sheet.code, rule)
        kept = f"display: {shown.value};{joint}" * (shown.value != "block")
        faded = [
            f";{joint}opacity: {n}" * (not r.get("opacity"))
            for n, r in enumerate([rule, states[0]])
        ]
        is_all = not re.match(r"(?!all)[a-z]", eased.value)
        edits = [
            TextEdit(hidden.start, hidden.value_end, f"{kept}visibility: hidden{faded[0]}"),
            TextEdit(shown.start, shown.value_end, f"visibility: visible{faded[1]}"),
        ]
        if not is_all:
            timed = re.sub(r"^display\b", "opacity", eased.value)
            edits.append(editing.set_value(eased, f"{timed}, visibility {time[0]}"))
        yield Fault(hidden.start, hidden.end, edits, rule=rule)


def _shows(state: Rule, rule: Rule) -> bool:
    own = stateless(state.prelude)
    return bool(state.get("display")) and rule.prelude.split()[-1] in own
