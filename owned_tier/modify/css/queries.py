"""Edits of media queries."""

import re
from collections.abc import Iterator

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import nest
from owned_tier.compose.css.writing import block
from owned_tier.modify.css.job import Job, Refused
from owned_tier.syntax.css import Rule
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "change_breakpoint",
    "merge_media",
    "range_syntax",
    "reduce_motion",
    "remove_media",
    "restrict",
]


def restrict(job: Job) -> Iterator[TextEdit]:
    """The rules apply only under a condition."""
    rules = [rule for rule in job.rules() if rule.parent is job.sheet]
    if job["when"] == "@media (hover: hover)":
        rules = [rule for rule in rules if ":hover" in rule.prelude]
    if not job["when"].startswith("@"):
        yield from (editing.set_prelude(r, nest(job["when"], r.prelude)) for r in job.sole_rules())
        return
    is_all = rules == job.sheet.rules and rules
    for start, end in (
        [(rules[0].start, rules[-1].end)] if is_all else [(r.start, r.end) for r in rules]
    ):
        yield TextEdit(
            start, end, block(job["when"], job.code[start:end], editing.indent_of(job.code))
        )


def change_breakpoint(job: Job) -> Iterator[TextEdit]:
    queries = [rule for rule in job.sheet.walk() if rule.prelude.startswith("@media")]
    widths = {width for rule in queries for width in re.findall(r"[\d.]+(?:px|r?em)", rule.prelude)}
    if not job["old"] and len(widths) != 1:
        raise Refused(
            f"Which breakpoint do you mean: {', '.join(sorted(widths)) or 'there is none'}?"
        )
    old = re.escape(job["old"] or widths.pop())
    for rule in queries:
        yield editing.set_prelude(rule, re.sub(rf"(?<![\d.]){old}", job["new"], rule.prelude))


def remove_media(job: Job) -> Iterator[TextEdit]:
    queries = [rule for rule in job.sheet.rules if rule.prelude.startswith("@media")]
    if len(queries) > 1:
        raise Refused(f"Which query do you mean: {', '.join(rule.prelude for rule in queries)}?")
    return (editing.remove(job.code, rule) for rule in queries)


def reduce_motion(job: Job) -> Iterator[TextEdit]:
    indent, stilled = editing.indent_of(job.code), []
    for rule in job.rules():
        moving = {d.name.partition("-")[0] for d in rule.declarations} & {"animation", "transition"}
        if moving and rule.selectors:
            stilled.append(
                block(rule.prelude, "\n".join(f"{n}: none;" for n in sorted(moving)), indent)
            )
    if stilled:
        query = block("@media (prefers-reduced-motion: reduce)", "\n\n".join(stilled), indent)
        yield editing.insert_after(job.code, job.sheet.rules[-1], query)


def range_syntax(job: Job) -> Iterator[TextEdit]:
    for rule in (rule for rule in job.sheet.walk() if rule.prelude.startswith("@media")):
        prelude = re.sub(
            r"\(min-(\w+): ?([^)]+)\) and \(max-\1: ?([^)]+)\)", r"(\2 <= \1 <= \3)", rule.prelude
        )
        prelude = re.sub(r"\(min-(\w+): ?", r"(\1 >= ", prelude)
        yield editing.set_prelude(rule, re.sub(r"\(max-(\w+): ?", r"(\1 <= ", prelude))


def merge_media(job: Job) -> Iterator[TextEdit]:
    """Equal queries become the last of them, where they still follow the rules they override."""
    groups: dict[str, list[Rule]] = {}
    for rule in (rule for rule in job.sheet.rules if rule.prelude.startswith("@media")):
        groups.setdefault("".join(rule.prelude.split()), []).append(rule)
    for *earlier, final in groups.values():
        moved = {
            (r.prelude, d.name) for query in earlier for r in query.rules for d in r.declarations
        }
        for rule in job.sheet.walk() if earlier else ():
            is_between = earlier[0].end <= rule.start < final.start and rule.parent not in earlier
            if is_between and any((rule.prelude, d.name) in moved for d in rule.declarations):
                raise Refused(f"`{rule.prelude}` overrides the first query, so the order matters.")
        bodies = "".join(job.code[query.body : query.end - 1].rstrip() for query in earlier)
        yield TextEdit(final.body, final.body, bodies)
        yield from (editing.remove(job.code, query) for query in earlier)
