"""Edits of selectors, and of how rules are grouped and laid out."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import last, nest, outer, stateless, tag_of
from owned_tier.compose.css.styles import subject_of
from owned_tier.compose.css.writing import Style, block
from owned_tier.modify.css.declarations import remove_important
from owned_tier.modify.css.job import Job, Refused
from owned_tier.modify.css.merging import merge_styles
from owned_tier.syntax.css import (
    Declaration,
    Rule,
    masked,
    specificity,
    split,
    without_comments,
)
from owned_tier.syntax.edits import TextEdit, apply_edits

__all__ = [
    "add_selector",
    "change_step",
    "children_only",
    "exclude",
    "flatten",
    "group_with_is",
    "ids_to_classes",
    "keyboard_only",
    "merge_rules",
    "minify",
    "move_to_state",
    "nest_rules",
    "outrank",
    "reformat",
    "remove_empty",
    "remove_rule",
    "rename_selector",
    "same_on",
    "scope_under",
]


def _lines(declarations: Sequence[Declaration]) -> list[str]:
    return [f"{d.name}: {d.value}{' !important' * d.important};" for d in declarations]


def _written(rule: Rule, indent: str, prelude: str = "") -> str:
    inner = [_written(child, indent) for child in rule.rules]
    body = "\n\n".join(filter(None, ["\n".join(_lines(rule.declarations)), *inner]))
    return block(prelude or " ".join(rule.prelude.split()), body, indent) if rule.parent else body


def _keep_comments(job: Job) -> None:
    if without_comments(job.code) != job.code:
        raise Refused("Rewriting these rules would lose their comments.")


def rename_selector(job: Job) -> Iterator[TextEdit]:
    old, new = job["old"], job["new"]
    if not old:
        old = subject_of(job.wish, job.scene)
        old = re.findall(r"[.#][\w-]+|$", old)[0]
    if new.isupper():
        raise Refused(f"`{new}` looks like a naming scheme, and I can only give one new name.")
    if not old:
        raise Refused(f"Which one is to be renamed: {', '.join(job.scene.styled)}?")
    mask = masked(job.code)
    is_tag = any(old == tag_of(selector) for selector in job.scene.styled)
    if old[0].isalpha() and not is_tag:
        old = next((sign + old for sign in (".", "#", "--") if sign + old in mask), old)
    if new[0].isalpha():
        new = re.findall(r"^(?:[.#]|--|)", old)[0] + new
    before = "" if old[0] in ".#:" else r"(?<![\w.#:-])"
    uses = [use.span() for use in re.finditer(rf"{before}{re.escape(old)}(?![\w-])", mask)]
    if not (old.startswith("--") or re.search(rf"@keyframes\s+{re.escape(old)}\b", mask)):
        heads = [(rule.start, rule.body) for rule in job.sheet.walk() if rule.selectors]
        uses = [use for use in uses if any(start <= use[0] < end for start, end in heads)]
    return (TextEdit(*use, new) for use in uses)


def add_selector(job: Job) -> Iterator[TextEdit]:
    base = subject_of(job.wish, job.scene)
    known = set(job.scene.styled)
    if not base and len(known) > 1:
        raise Refused(f"Which rule do you mean: {', '.join(job.scene.styled)}?")
    for rule in (rule for rule in job.rules() if known & set(map(stateless, rule.selectors))):
        own = rule.selectors[0]
        rest = own.removeprefix(base) if base and own.startswith(base) else ""
        more = split(nest("&" + rest, job["new"]), ",")
        yield editing.set_prelude(rule, ", ".join(dict.fromkeys([*rule.selectors, *more])))


def same_on(job: Job) -> Iterator[TextEdit]:
    """What hovering does, another state does too."""
    for rule in job.sheet.walk():
        more = [s.replace(":hover", job["state"]) for s in rule.selectors if ":hover" in s]
        if more := [selector for selector in more if selector not in rule.selectors]:
            yield editing.set_prelude(rule, ", ".join([rule.prelude, *more]))


def outrank(job: Job) -> Iterator[TextEdit]:
    """Without `!important`, a class wins by joining the selector that it had to beat."""
    rules = [rule for rule in job.sheet.rules if rule.selectors]
    for rule in rules:
        marked = [found for found in rule.declarations if found.important]
        rivals = [
            selector
            for other in rules
            for selector in other.selectors
            if other is not rule and any(other.get(found.name) for found in marked)
            if (specificity(selector), other.start) > (specificity(rule.prelude), rule.start)
        ]
        if rivals and not re.fullmatch(r"\.[\w-]+", rule.prelude):
            raise Refused(f"I cannot tell how `{rule.prelude}` is related to `{rivals[0]}`.")
        joined = [rule.prelude, *(nest(f"&{rule.prelude}", rival) for rival in rivals)]
        yield editing.set_prelude(rule, ", ".join(joined))
    yield from remove_important(job)


def keyboard_only(job: Job) -> Iterator[TextEdit]:
    for rule in job.sheet.walk():
        is_removal = any(
            d.name == "outline" and d.value in ("0", "none") for d in rule.declarations
        )
        is_removal &= len(rule.declarations) == 1
        state = ":focus:not(:focus-visible)" if is_removal else ":focus-visible"
        yield editing.set_prelude(rule, re.sub(r":focus(?![\w-])", state, rule.prelude))


def scope_under(job: Job) -> Iterator[TextEdit]:
    for rule in job.rules():
        is_outermost = all(prelude.startswith("@") for prelude in rule.context)
        if rule.selectors and is_outermost and rule.prelude not in (":root", "html", "body"):
            yield editing.set_prelude(rule, ", ".join(f"{job['new']} {s}" for s in rule.selectors))


def remove_rule(job: Job) -> Iterator[TextEdit]:
    doomed = set(split(job["which"], ","))
    for rule in job.sheet.walk():
        kept = [
            s
            for s in rule.selectors
            if s not in doomed and not (job["state"] and job["state"] in s)
        ]
        if kept != rule.selectors:
            yield (
                editing.set_prelude(rule, ", ".join(kept))
                if kept
                else editing.remove(job.code, rule)
            )


def remove_empty(job: Job) -> Iterator[TextEdit]:
    empty = [rule for rule in job.sheet.walk() if not job.code[rule.body : rule.end - 1].strip()]
    return (editing.remove(job.code, rule) for rule in empty)


def merge_rules(job: Job) -> Iterator[TextEdit]:
    """Rules with one selector become one; otherwise what rules share moves to a grouped rule."""
    rules = [rule for rule in job.rules() if rule.selectors and rule.parent is job.sheet]
    twins = [[other for other in rules if other.selectors == rule.selectors] for rule in rules]
    if repeated := [group for group in twins if len(group) > 1]:
        for first, *rest in dict.fromkeys(map(tuple, repeated)):
            _keep_cascade(job, [first, *rest], [d for rule in rest for d in rule.declarations])
            later = {d.name: d for rule in rest for d in rule.declarations}
            stale = [d for d in first.declarations if d.name in later and not d.important]
            yield from (editing.remove(job.code, declaration) for declaration in stale)
            yield editing.append(job.code, first, [s[:-1] for s in _lines(list(later.values()))])
            yield from (editing.remove(job.code, rule) for rule in rest)
        return
    holders: dict[str, list[Rule]] = {}
    for rule in rules:
        for line in dict.fromkeys(_lines(rule.declarations)):
            holders.setdefault(line, []).append(rule)
    shared = {line: group for line, group in holders.items() if len(group) > 1}
    for group in dict.fromkeys(map(tuple, shared.values())):
        moved = [d for d in group[0].declarations if tuple(holders[_lines([d])[0]]) == group]
        _keep_cascade(job, group, moved)
        prelude = ",\n".join(selector for rule in group for selector in rule.selectors)
        text = block(prelude, "\n".join(_lines(moved)), editing.indent_of(job.code))
        start = len(job.code[: group[0].start].rstrip())
        yield TextEdit(
            start,
            start,
            "\n\n" * bool(start)
            + text
            + "\n" * (not start and bool({*_lines(group[0].declarations)} - {*shared})) * 2,
        )
    for rule in rules:
        moved = [d for d in rule.declarations if _lines([d])[0] in shared]
        whole = [rule] if moved and moved == rule.declarations and not rule.rules else []
        yield from (editing.remove(job.code, item) for item in whole or moved)


def _keep_cascade(job: Job, group: Sequence[Rule], moved: Sequence[Declaration]) -> None:
    """Refuses to move a declaration up past another rule's different value for it."""
    for rule in job.sheet.walk():
        if group[0].start < rule.start < group[-1].start and rule not in group:
            classes = set(re.findall(r"[.#]?[\w-]+", rule.prelude))
            related = any(classes & set(re.findall(r"[.#]?[\w-]+", r.prelude)) for r in group)
            for found in moved:
                if related and (rival := rule.get(found.name)) and rival.value != found.value:
                    raise Refused(f"`{rule.prelude}` sets `{found.name}` between those rules.")


def nest_rules(job: Job) -> Iterator[TextEdit]:
    """A rule moves into the one just before it whose selector it starts with."""
    _keep_comments(job)
    indent, pending = editing.indent_of(job.code), list(job.sheet.rules)

    def nested(rule: Rule, prelude: str) -> str:
        own = rule.selectors[0] if len(rule.selectors) == 1 else None
        parts = ["\n".join(_lines(rule.declarations)), *(_written(r, indent) for r in rule.rules)]
        while own and pending and pending[0].selectors:
            rests = [s.removeprefix(own) if s.startswith(own) else "" for s in pending[0].selectors]
            if not all(rest[:1] and rest[0] in " .:[" for rest in rests):
                break
            parts.append(nested(pending.pop(0), ", ".join(f"&{rest}" for rest in rests)))
        return block(prelude, "\n\n".join(filter(None, parts)), indent)

    written = []
    while pending:
        written.append(nested(first := pending.pop(0), first.prelude))
    if len(written) < len(job.sheet.rules):
        yield TextEdit(job.sheet.rules[0].start, job.sheet.rules[-1].end, "\n\n".join(written))


def flatten(job: Job) -> Iterator[TextEdit]:
    _keep_comments(job)
    indent = editing.indent_of(job.code)

    def flat(rule: Rule, around: str) -> str:
        is_at_rule = rule.prelude.startswith("@")
        own = ", ".join(s if "&" in s else f"& {s}" for s in rule.selectors)
        selector = around if is_at_rule else nest(own, around) if around else rule.prelude
        parts = [block(selector, "\n".join(_lines(rule.declarations)), indent)] * bool(
            rule.declarations
        )
        text = "\n\n".join([*parts, *(flat(child, selector) for child in rule.rules)])
        return block(rule.prelude, text, indent) if is_at_rule else text

    return (
        TextEdit(r.start, r.end, flat(r, "")) for r in job.sheet.rules if r.selectors and r.rules
    )


def reformat(job: Job) -> Iterator[TextEdit]:
    _keep_comments(job)
    if job.sheet.declarations:
        raise Refused("The sheet has statements outside its rules.")
    yield TextEdit(0, len(job.code), textwrap.dedent(_written(job.sheet, "  ")) + "\n")


def minify(job: Job) -> Iterator[TextEdit]:
    def small(rule: Rule) -> str:
        items = [
            (d.start, f"{d.name}{':' * bool(d.value)}{d.value}{'!important' * d.important};")
            for d in rule.declarations
            if d.name[0] != "@"
        ]
        items += [
            (d.start, job.code[d.start : d.end]) for d in rule.declarations if d.name[0] == "@"
        ]
        for child in rule.rules:
            items.append(
                (child.start, f"{','.join(child.selectors) or child.prelude}{{{small(child)}}}")
            )
        return "".join(text for _, text in sorted(items)).removesuffix(";" * bool(rule.parent))

    yield TextEdit(0, len(job.code), small(job.sheet) + "\n")


def children_only(job: Job) -> Iterator[TextEdit]:
    for rule in job.sole_rules():
        direct = [f"{outer(s)} > {last(s)}" if outer(s) else s for s in rule.selectors]
        yield editing.set_prelude(rule, ", ".join(direct))


def change_step(job: Job) -> Iterator[TextEdit]:
    step = job["parity"] or f"{job['n']}n"
    if listed := [int(job[name]) for name in ("first", "second", "third", "fourth") if job[name]]:
        if len(gaps := {b - a for a, b in pairwise(listed)}) != 1 or listed[0] > min(gaps):
            raise Refused("Those places do not follow one even step from the start.")
        step = f"{gaps.pop()}n + {listed[0]}"
    for rule in job.rules():
        stepped = re.sub(
            r"(:nth-[\w-]+\()(?:even|odd|\d+n)\)",
            rf"\g<1>{step})",
            rule.prelude,
        )
        yield editing.set_prelude(rule, stepped)


def exclude(job: Job) -> Iterator[TextEdit]:
    negated = "".join(f":not({one})" for one in split(job["not"], ","))
    hovered = [rule for rule in job.rules() if ":hover" in rule.prelude]
    for rule in hovered if hovered and "hover" in job.scene.words else job.sole_rules():
        yield editing.set_prelude(rule, nest(f"&{negated}", rule.prelude))


def group_with_is(job: Job) -> Iterator[TextEdit]:
    """For a list whose selectors differ in one place, by parts of equal specificity."""
    for rule in (rule for rule in job.rules() if len(rule.selectors) > 1):
        rows = [split(selector) for selector in rule.selectors]
        if len(set(map(len, rows))) > 1 or len(set(map(specificity, rule.selectors))) > 1:
            continue
        columns = [list(dict.fromkeys(column)) for column in zip(*rows, strict=True)]
        if math.prod(map(len, columns)) == len(rows) and "::" not in rule.prelude:
            parts = [f":is({', '.join(c)})" if len(c) > 1 else c[0] for c in columns]
            yield editing.set_prelude(rule, " ".join(parts))


def ids_to_classes(job: Job) -> Iterator[TextEdit]:
    for rule in (rule for rule in job.rules() if rule.selectors):
        for sign in re.finditer("#", masked(rule.prelude)):
            yield TextEdit(rule.start + sign.start(), rule.start + sign.end(), ".")


def move_to_state(job: Job) -> Iterator[TextEdit]:
    """A declaration that always held comes to hold only in a state."""
    resting = [(r, d) for r, d in job.declarations() if r.selectors and ":" not in r.prelude]
    if len(resting) == 1:
        rule, found = resting[0]
        style = Style(rule.context, nest("&:hover", rule.prelude), found.name, found.value)
        # A link is underlined unless a rule says otherwise.
        is_native = found.name == "text-decoration"
        edit = editing.set_value(found, "none") if is_native else editing.remove(job.code, found)
        code = apply_edits(job.code, [edit])
        yield TextEdit(0, len(job.code), merge_styles(code, [style], job.scene))
