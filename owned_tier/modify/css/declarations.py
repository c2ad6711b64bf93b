"""Edits of whole declarations."""

import re
from collections.abc import Iterator
from string import Template

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import nest
from owned_tier.compose.css.values import four_sides
from owned_tier.compose.css.writing import Style
from owned_tier.modify.css.job import Job, Refused
from owned_tier.modify.css.merging import merge_styles
from owned_tier.syntax.css import split, without_comments
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "add_important",
    "add_prefixes",
    "comment_out",
    "keep_corners",
    "logical",
    "remove_comments",
    "remove_declarations",
    "remove_important",
    "remove_overridden",
    "remove_prefixes",
    "rename_property",
    "rewrite",
    "sort_declarations",
    "swap_values",
]


def remove_declarations(job: Job) -> Iterator[TextEdit]:
    doomed = list(job.declarations())
    for rule in dict.fromkeys(rule for rule, _ in doomed):
        own = [declaration for holder, declaration in doomed if holder is rule]
        is_emptied = len(own) == len(rule.declarations) and not rule.rules
        if is_emptied and len(job.sheet.rules) > 1:
            yield editing.remove(job.code, rule)
        else:
            yield from (editing.remove(job.code, declaration) for declaration in own)


def comment_out(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        yield TextEdit(found.start, found.end, f"/* {job.code[found.start : found.end]} */")


def rename_property(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        yield editing.rename(found, job["to"] + found.name.removeprefix(job["only"]))


def add_important(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        if not found.important:
            yield TextEdit(found.value_end, found.value_end, " !important")


def remove_important(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        if found.important:
            yield TextEdit(found.value_end, found.end - (job.code[found.end - 1] == ";"), "")


def remove_comments(job: Job) -> Iterator[TextEdit]:
    plain = without_comments(job.code)
    for comment in re.finditer(r"/\*.*?\*/", job.code, re.DOTALL):
        if plain[comment.start()] == " ":
            yield editing.remove_range(job.code, *comment.span())


def remove_prefixes(job: Job) -> Iterator[TextEdit]:
    """A prefixed declaration goes if the rule has the standard one, and stays if it has not."""
    for rule, found in job.declarations():
        name = re.sub(r"^-(?:webkit|moz|ms|o)-", "", found.name)
        is_prefixed = name != found.name or re.match(r"-(?:webkit|moz|ms|o)-", found.value)
        if is_prefixed and rule.get(name) not in (None, found):
            yield editing.remove(job.code, found)


def add_prefixes(job: Job) -> Iterator[TextEdit]:
    for rule, found in job.declarations():
        if found.name in job.scene.tables["prefixed"] and not rule.get(f"-webkit-{found.name}"):
            text = f"-webkit-{found.name}: {found.value};{editing.separator(job.code, rule)}"
            yield TextEdit(found.start, found.start, text)


def remove_overridden(job: Job) -> Iterator[TextEdit]:
    for rule in job.rules():
        for name in dict.fromkeys(declaration.name for declaration in rule.declarations):
            rivals = [d for d in rule.declarations if d.name == name]
            winner = max(rivals, key=lambda d: (d.important, d.start))
            yield from (editing.remove(job.code, d) for d in rivals if d is not winner)


def sort_declarations(job: Job) -> Iterator[TextEdit]:
    for rule in job.rules():
        ordered = sorted(rule.declarations, key=lambda declaration: declaration.name)
        for index, first in enumerate(ordered):
            for later in ordered[index + 1 :]:
                if later.name.startswith(first.name + "-") and later.start < first.start:
                    raise Refused(f"`{first.name}` overrides `{later.name}` only in this order.")
        for old, new in zip(rule.declarations, ordered, strict=True):
            yield TextEdit(old.start, old.end, job.code[new.start : new.end].rstrip(";") + ";")


def swap_values(job: Job) -> Iterator[TextEdit]:
    states = [c.pattern for c in job.wish.conditions if not c.pattern.startswith("@")]
    for rule in job.sheet.rules[:1] if states else job.rules():
        first, second = (
            rule.get(n) or rule.get(n.removesuffix("-color")) for n in (job["a"], job["b"])
        )
        if first and second and states:
            selector = nest(states[0], rule.prelude)
            pairs = [(first.name, second.value), (second.name, first.value)]
            styles = [Style((), selector, *pair) for pair in pairs]
            yield TextEdit(0, len(job.code), merge_styles(job.code, styles, job.scene))
        elif first and second:
            yield editing.set_value(first, second.value)
            yield editing.set_value(second, first.value)


def logical(job: Job) -> Iterator[TextEdit]:
    sides = job.scene.tables["logical_sides"]
    for rule, found in job.declarations():
        boxed = re.fullmatch(
            r"(margin|padding|border)-(left|right|top|bottom)(-color|-width|-style)?", found.name
        )
        parts = split(found.value)
        if boxed:
            yield editing.rename(found, f"{boxed[1]}-{sides[boxed[2]]}{boxed[3] or ''}")
        elif found.name in sides:
            yield editing.rename(found, f"inset-{sides[found.name]}")
        elif found.name in ("text-align", "float", "clear") and found.value in sides:
            value = sides[found.value]
            yield editing.set_value(
                found, value.removeprefix("inline-" * (found.name == "text-align"))
            )
        elif found.name in ("margin", "padding") and len(parts) == 4 and not found.important:
            top, right, bottom, left = four_sides(parts)
            block = f"{found.name}-block: {top} {bottom};{editing.separator(job.code, rule)}"
            yield TextEdit(
                found.start, found.value_end, f"{block}{found.name}-inline: {left} {right}"
            )


def keep_corners(job: Job) -> Iterator[TextEdit]:
    for _, found in job.declarations():
        if found.name == "border-radius" and "/" not in found.value:
            radii = four_sides(split(found.value))
            kept = [*radii[:2], "0", "0"] if job["v"] == "top" else ["0", "0", *radii[2:]]
            yield editing.set_value(found, " ".join(kept))


def rewrite(job: Job) -> Iterator[TextEdit]:
    """The entry's first pattern must match: in one rule, unless the words pick some."""
    rewrites = {
        Template(pattern).safe_substitute(job.wish.values): Template(new).substitute(
            job.wish.values
        )
        for pattern, new in job.wish.effect.rewrites.items()
    }
    texts = {found: f"{found.name}: {found.value}" for _, found in job.declarations()}
    first = next(iter(rewrites))
    rules = list(dict.fromkeys(r for r, d in job.declarations() if re.fullmatch(first, texts[d])))
    if len(rules) > 1 and not job.wish.target and job.wish.effect.scope != "page":
        raise Refused(f"Which rule do you mean: {', '.join(rule.prelude for rule in rules)}?")
    for rule, found in job.declarations():
        fits = (re.fullmatch(pattern, texts[found]) for pattern in rewrites)
        if rule in rules and (match := next(filter(None, fits), None)):
            new = match.expand(rewrites[match.re.pattern])
            new = new.replace("; ", ";" + editing.separator(job.code, rule))
            yield (
                TextEdit(found.start, found.value_end, new)
                if new
                else editing.remove(job.code, found)
            )
