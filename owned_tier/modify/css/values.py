"""Edits inside values: units, colours, amounts and variables."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import zip_longest

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import nest
from owned_tier.compose.css.styles import subject_of
from owned_tier.compose.css.values import colour_of, hue_name, parts_of, type_of, written
from owned_tier.compose.css.writing import Style, block
from owned_tier.modify.css.job import Job, Refused, is_among
from owned_tier.modify.css.merging import merge_styles
from owned_tier.syntax.css import Declaration, Rule, masked, split
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "add_fallbacks",
    "convert_colours",
    "convert_units",
    "copy_value",
    "drop_zero_units",
    "extract_variables",
    "inline_variables",
    "replace_value",
    "rescale",
    "retime",
    "set_alpha",
    "shade",
    "shorten_hex",
    "unitless_leading",
    "use_variables",
]
Part = tuple[int, int, str]
_AMOUNT = re.compile(r"(-?\d*\.?\d+)([a-z%]*)")


def _parts(job: Job) -> list[Part]:
    return [part for _, found in job.declarations() for part in parts_of(found)]


def _colours(job: Job) -> list[Part]:
    named = ("font", "animation", "grid", "transition")
    found = [d for _, d in job.declarations() if not d.name.startswith(named)]
    return [p for d in found for p in parts_of(d) if colour_of(p[2]) and p[2] != "transparent"]


def _identity(text: str) -> Hashable:
    return colour_of(text) or text.lower()


def _number(amount: float) -> str:
    return f"{round(amount, 4):g}"


def convert_units(job: Job) -> Iterator[TextEdit]:
    unit, base = job["to"], float((job["base"] or "16").removesuffix("px"))
    pixels = {"px": 1.0, "rem": base, "pt": 4 / 3}
    sources = [job["from"]] if job["from"] else [u for u in pixels if u != unit]
    is_relative = "em" in (unit, *sources)
    for rule, found in job.declarations():
        if is_relative:
            pixels["em"] = base if found.name == "font-size" else _font_size(rule, base, job)
        if found.name == "font-size" and rule.prelude in ("html", ":root"):
            if not job["base"] and found.value not in ("16px", "100%"):
                raise Refused("The sheet sets the root font size; say which base to use.")
            continue
        for start, end, text in parts_of(found):
            if (amount := _AMOUNT.fullmatch(text)) and amount[2] in sources:
                size = float(amount[1]) * pixels[amount[2]] / pixels[unit]
                yield TextEdit(start, end, _number(size) + unit if size else "0")


def _font_size(rule: Rule, base: float, job: Job) -> float:
    """In pixels: the rule's own, or else the base that the asker gave."""
    own = rule.get("font-size")
    amount = _AMOUNT.fullmatch(own.value) if own else None
    if amount and (amount[2] in ("px", "rem") or (amount[2] == "em" and job["base"])):
        return float(amount[1]) * (1 if amount[2] == "px" else base)
    if own or not job["base"]:
        raise Refused("An em depends on each element's font size, which the sheet does not show.")
    return base


def unitless_leading(job: Job) -> Iterator[TextEdit]:
    for rule in job.rules():
        height = rule.get("line-height")
        if height and (amount := _AMOUNT.fullmatch(height.value)) and amount[2]:
            factor = {"%": 0.01, "em": 1.0}.get(amount[2])
            factor = factor or (16 if amount[2] == "rem" else 1) / _font_size(rule, 16, job)
            yield editing.set_value(height, _number(float(amount[1]) * factor))


def add_fallbacks(job: Job) -> Iterator[TextEdit]:
    """Each value goes to the variables whose place takes its type."""
    pending = split(job["values"], ",")
    for _, found in job.declarations():
        is_colour = bool(re.search("color|background|border$|shadow|fill", found.name))
        fitting = [value for value in pending if (type_of(value) == "colour") == is_colour]
        for use in re.finditer(r"var\((--[\w-]+)\)", found.value):
            if job["name"] in ("", use[1]) and len(fitting) == 1:
                end = found.value_start + use.end() - 1
                yield TextEdit(end, end, f", {fitting[0]}")


def drop_zero_units(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        if "(" not in found.value and not found.name.startswith(("--", "flex")):
            zeros = [part for part in parts_of(found) if re.fullmatch("0(px|r?em)", part[2])]
            yield from (TextEdit(start, end, "0") for start, end, _ in zeros)


def convert_colours(job: Job) -> Iterator[TextEdit]:
    for start, end, text in _colours(job):
        notation = "hex" if text[0] == "#" else text[:3] if "(" in text else "name"
        if notation != job["to"] and job["from"] in ("", notation) and (colour := colour_of(text)):
            yield TextEdit(start, end, written(colour, job["to"]))


def shorten_hex(job: Job) -> Iterator[TextEdit]:
    for start, end, text in _colours(job):
        yield TextEdit(start, end, re.sub(r"^#(.)\1(.)\2(.)\3$", r"#\1\2\3", text))


def _matching(job: Job, wanted: str) -> list[Part]:
    """Every use of a value. "The purple" is the one colour that a person would call purple."""
    if exact := [part for part in _parts(job) if _identity(part[2]) == _identity(wanted)]:
        return exact
    hue = wanted.replace("grey", "gray")
    alike = [p for p in _colours(job) if (c := colour_of(p[2])) and hue_name(c) == hue]
    if len({_identity(part[2]) for part in alike}) > 1:
        listed = ", ".join(dict.fromkeys(part[2] for part in alike))
        raise Refused(f"Several colours could be the {wanted}: {listed}.")
    return alike


def replace_value(job: Job) -> Iterator[TextEdit]:
    return (TextEdit(start, end, job["new"]) for start, end, _ in _matching(job, job["old"]))


def rescale(job: Job) -> Iterator[TextEdit]:
    """`by` is a factor, a percentage or an amount; `sign` says whether it is taken away."""
    by, sign = _AMOUNT.fullmatch(job["by"]), -1 if job["sign"] == "-" else 1
    for start, end, text in _parts(job):
        if not (by and (old := _AMOUNT.fullmatch(text))) or not float(old[1]):
            continue
        if not old[2] and job["only"] not in ("line-height", "opacity", "z-index"):
            continue
        amount, step = float(old[1]), float(by[1])
        if by[2] in ("", "%"):
            amount *= 1 + sign * step / 100 if by[2] else step
        elif by[2] == old[2]:
            amount += sign * step
        else:
            raise Refused(f"`{text}` and `{job['by']}` are in different units.")
        yield TextEdit(start, end, _number(amount) + old[2])


def retime(job: Job) -> Iterator[TextEdit]:
    for start, end, text in _parts(job):
        if (old := _AMOUNT.fullmatch(text)) and old[2] in ("s", "ms"):
            yield TextEdit(start, end, _number(float(old[1]) * float(job["by"])) + old[2])


def set_alpha(job: Job) -> Iterator[TextEdit]:
    """The colour takes the alpha, in place of any `opacity` that faded the whole element."""
    names = [job["only"] or "background", f"{job['only'] or 'background'}-color"]
    for rule in job.rules():
        faded = rule.get("opacity")
        alpha = job["alpha"] or (faded.value if faded else "")
        for found in filter(None, map(rule.get, names)):
            if (colour := colour_of(found.value)) and re.fullmatch(r"[\d.]+", alpha):
                yield editing.set_value(found, written((*colour[:3], float(alpha)), "rgb"))
                yield from [editing.remove(job.code, faded)] if faded and not job["only"] else []


def shade(job: Job) -> Iterator[TextEdit]:
    """A darker or lighter background, or text if there is no background."""
    selector = subject_of(job.wish, job.scene)
    names = [job["only"]] if job["only"] else ["background", "color"]
    rules = [rule for rule in job.sheet.rules if selector in rule.selectors]
    found = [r.get(f"{name}-color") or r.get(name) for name in names for r in reversed(rules)]
    old = next(filter(None, found), None)
    if old is None or not (colour := colour_of(old.value)):
        raise Refused("The rule has no plain colour to make darker or lighter.")
    goal, share = (255 if job["way"] == "lighter" else 0), float(job["share"] or 0.2)
    red, green, blue = (round(channel + (goal - channel) * share) for channel in colour[:3])
    patterns = [condition.pattern for condition in job.wish.conditions]
    for state in (pattern for pattern in patterns if pattern[0] != "@"):
        selector = nest(state, selector)
    context = tuple(pattern for pattern in patterns if pattern[0] == "@")
    style = Style(context, selector, old.name, written((red, green, blue, colour[3]), "hex"))
    yield TextEdit(0, len(job.code), merge_styles(job.code, [style], job.scene))


def extract_variables(job: Job) -> Iterator[TextEdit]:
    defined = {d.name for rule in job.sheet.walk() for d in rule.declarations}
    owners = [d for _, d in job.declarations() if not d.name.startswith("--")]
    if "the variable" in job.scene.words and any(name.startswith("--") for name in defined):
        raise Refused("The sheet has a variable already, and I cannot tell where it is to be used.")
    groups, names = _to_extract(job, owners), split(job["name"], ",")
    if len(names) > 1 and not job["old"] and len(names) == len(groups):
        groups = _by_role(names, groups, owners, job)
    elif names and len(groups) != len(names):
        raise Refused(f"Which of these is which: {', '.join(group[0][2] for group in groups)}?")
    lines = []
    for group, given in zip_longest(groups, names):
        start, _, text = group[0]
        colour = colour_of(text)
        owner = next(d.name for d in owners if d.start <= start < d.end)
        stem = given or (f"--color-{hue_name(colour)}" if colour else f"--{owner}")
        if given in defined:
            raise Refused(f"The sheet already defines `{stem}`.")
        name = next(n for n in (stem, *(f"{stem}-{i}" for i in range(2, 999))) if n not in defined)
        defined.add(name)
        lines.append(f"{name}: {text}")
        yield from (TextEdit(start, end, f"var({name})") for start, end, _ in group)
    root = next((rule for rule in job.sheet.rules if rule.prelude == ":root"), None)
    if lines and root:
        yield editing.append(job.code, root, lines)
    elif lines:
        body = "\n".join(f"{line};" for line in lines)
        start = job.sheet.rules[0].start
        yield TextEdit(start, start, block(":root", body, editing.indent_of(job.code)) + "\n\n")


def _by_role(
    names: list[str], groups: list[list[Part]], owners: list[Declaration], job: Job
) -> list[list[Part]]:
    """`--bg` is for a background. Names that say nothing take what is left, in order."""
    left, chosen = list(groups), {}
    for name in names:
        roles = [
            p for shape, p in job.scene.tables["variable_roles"].items() if re.search(shape, name)
        ]
        for group in left:
            owner = next(d.name for d in owners if d.start <= group[0][0] < d.end)
            if roles and owner.startswith(roles[0]):
                chosen[name] = left.pop(left.index(group))
                break
    return [chosen.get(name) or left.pop(0) for name in names]


def _to_extract(job: Job, owners: list[Declaration]) -> list[list[Part]]:
    if job["old"]:
        wanted = [_matching(job, old) for old in split(job["old"], ",")]
        owned = [[p for p in ps if any(d.start <= p[0] < d.end for d in owners)] for ps in wanted]
        return [group for group in owned if group]
    families = job["what"] or "color"
    parts = _colours(job) if "color" in split(families, ",") else []
    parts += [
        (d.value_start, d.value_end, d.value)
        for d in owners
        if d.name != "color" and is_among(d.name, families)
    ]
    parts = [part for part in parts if any(d.start <= part[0] < d.end for d in owners)]
    counts = Counter(_identity(text) for _, _, text in parts)
    repeated = [identity for identity, count in counts.items() if count > 1]
    is_one = bool(job["name"] or job["repeated"]) and bool(repeated) and "," not in job["name"]
    return [[p for p in parts if _identity(p[2]) == i] for i in (repeated if is_one else counts)]


def use_variables(job: Job) -> Iterator[TextEdit]:
    found = [d for rule in job.sheet.walk() for d in rule.declarations if d.name.startswith("--")]
    names = {_identity(d.value): d.name for d in found if job["name"] in ("", d.name)}
    for _, declaration in job.declarations():
        for start, end, text in parts_of(declaration) if declaration not in found else ():
            if name := names.get(_identity(text)):
                yield TextEdit(start, end, f"var({name})")


def copy_value(job: Job) -> Iterator[TextEdit]:
    rules = [rule for rule in job.sheet.rules if job["source"] in rule.selectors]
    found = [d for rule in rules for d in rule.declarations if is_among(d.name, job["only"])]
    styles = [Style((), job["goal"], declaration.name, declaration.value) for declaration in found]
    yield TextEdit(0, len(job.code), merge_styles(job.code, styles, job.scene))


def inline_variables(job: Job) -> Iterator[TextEdit]:
    homes: dict[str, list[tuple[Rule, Declaration]]] = {}
    for rule in job.sheet.walk():
        for found in rule.declarations:
            if found.name.startswith("--") and job["name"] in ("", found.name):
                homes.setdefault(found.name, []).append((rule, found))
    for name, ((_, found), *others) in homes.items():
        if others or "var(" in found.value:
            raise Refused(f"`{name}` has no single plain value to put in its place.")
        for use in re.finditer(rf"var\(\s*{re.escape(name)}\s*(?:,[^()]*)?\)", masked(job.code)):
            yield TextEdit(*use.span(), found.value)
    doomed = [found for (_, found), *_ in homes.values()]
    for rule in job.sheet.walk():
        own = [found for found in rule.declarations if found in doomed]
        if own and own == rule.declarations and not rule.rules:
            yield editing.remove(job.code, rule)
        else:
            yield from (editing.remove(job.code, found) for found in own)
