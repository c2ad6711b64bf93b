"""Carries out one order: its preparations, its patterns or transform, and its imports."""

import importlib
import re
from collections.abc import Iterable
from dataclasses import replace

from owned_tier.modify.code.order import Order
from owned_tier.modify.code.rewriting import rewrite
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import OverlappingEdits, TextEdit, apply_edits

_MOST_PASSES = 6
_INLINING = "inline.temporaries"


def carry_out(source: Source, order: Order) -> Source:
    """Raises `Unfit` if nothing changes."""
    change, refusal = order.change, Unfit()
    current = source
    # A pattern is written without the temporary variables that a snippet may have.
    is_inlinable = bool(change.gists) and "result." not in change.id and not source.functions[3:]
    prepare = [*change.prepare, *[_INLINING] * is_inlinable]
    for count in range(len(prepare) + 1):
        if count:
            try:
                current = carry_out(current, _for(order, prepare[count - 1]))
            except Unfit:
                continue
        try:
            return _with_includes(current, order)
        except Unfit as unfit:
            refusal = unfit if unfit.args else refusal
    raise refusal


def _for(order: Order, name: str) -> Order:
    return replace(order, change=order.book.changes[name], imports=[])


def _with_includes(source: Source, order: Order) -> Source:
    current, refusal = source, Unfit()
    for step in (order, *(_for(order, name) for name in order.change.includes)):
        try:
            if source.lang in step.change.langs:
                current = (_passes if step is order else carry_out)(current, step)
        except Unfit as unfit:
            refusal = unfit if unfit.args else refusal
    if current.text == source.text:
        raise refusal
    return current


def _passes(source: Source, order: Order) -> Source:
    """A refactoring is repeated, since one pass cannot change both a node and a part of it."""
    change, current = order.change, source
    repeats = change.effect == "none" and (not order.slots or change.id == _INLINING)
    for _ in range(_MOST_PASSES if repeats else 1):
        try:
            edits = list(rewrite(current, order))
            if change.transform and not edits:
                module, name = change.transform.split(".")
                transform = getattr(
                    importlib.import_module(f"{__package__}.transforms.{module}"), name
                )
                edits = list(transform(current, order))
        except Unfit:
            if current is source:
                raise
            break
        if not (edits := [e for e in edits if current.text[e.start : e.end] != e.text]):
            break
        current = _edited(current, _outermost(edits) if repeats else edits)
    if current is not source:
        current = _edited(current, current.importing(dict.fromkeys(order.imports)))
        current = _without_idle_imports(source, current)
    return current


def _outermost(edits: Iterable[TextEdit]) -> list[TextEdit]:
    kept: list[TextEdit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.start != edit.end, -edit.end)):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return kept


def _edited(source: Source, edits: list[TextEdit]) -> Source:
    if not edits:
        return source
    try:
        return replace(source, text=apply_edits(source.text, [*edits, *_saved(source, edits)]))
    except OverlappingEdits:
        raise Unfit from None


def _saved(source: Source, edits: list[TextEdit]) -> Iterable[TextEdit]:
    """Comments inside rewritten code move to the line above it."""
    comments, written = source.everywhere("comment"), "\n".join(edit.text for edit in edits)
    for edit in (edit for edit in edits if "\n" in source.text[edit.start : edit.end]):
        lost = [c for c in comments if edit.start < c.start < edit.end and c.text not in written]
        if lost and edit.text:
            start = source.text.rfind("\n", 0, edit.start) + 1
            pad = re.split(r"\S", source.text[start : edit.end])[0]
            yield TextEdit(start, start, "".join(f"{pad}{c.text}\n" for c in lost))


def _without_idle_imports(before: Source, after: Source) -> Source:
    """Removes `import x` if the change took away the last use of x."""
    edits = []
    for statement in after.root.find("import_statement") if after.python else []:
        name = statement.text.split()[-1].partition(".")[0]
        was, now = (len(re.findall(rf"\b{name}\b", source.text)) for source in (before, after))
        if was > now == 1 and len(statement.kids) == 1:
            edits.append(after.without(statement))
    return _edited(after, edits)
