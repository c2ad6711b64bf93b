"""Writes INSERT: of values or of another table's rows, and what happens on a conflict."""

from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.idioms import own_filter
from owned_tier.compose.sql.parsing import ITEMS
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.scope import COLUMN, tables_in


def on_conflict(request: Request, table: str, columns: list[str]) -> str:
    """The clause for a row that is already there. `columns` are those that are inserted."""
    if not request.has("conflict", "upsert"):
        return ""
    request.take("upsert", "updating")
    own = request.scope.schema[table]
    keys = [key for key in request.items("conflict", "key") if key]
    keys = list(dict.fromkeys(keys)) or [f"«{table}.{own.key}»"] * bool(own.key)
    if not keys or not set(keys) <= set(columns):
        raise Unclear("I cannot tell which column makes a row the same.")
    request.scope.unique = [COLUMN.sub(r"\2", key) for key in keys]
    others = [column for column in columns if column not in (*keys, *request.items("untouched"))]
    changes = [f"{c} = «{table}».{c} + NEW{{{c}}}" for c in request.items("bump")]
    changes += [
        f"{c} = NEW{{{c}}}" for text in request.items("renew") for c in ([text] if text else others)
    ]
    for change in request.items("set"):
        column, value = change.split(" = ", 1)
        changes.append(f"{column} = " + COLUMN.sub(r"«\1».«\2»", value))
    if request.take("pass"):
        if changes:
            raise Unclear("I cannot tell whether to change the row or to leave it.")
        return f"\nIGNORING{{{', '.join(keys)} ~ {keys[0]}}}"
    changes = changes or [f"{c} = NEW{{{c}}}" for c in others] * request.has("upsert", "updating")
    if not changes:
        raise Unclear("I cannot tell what to do with a row that is already there.")
    return f"\nUPSERT{{{', '.join(keys)}}} {', '.join(dict.fromkeys(changes))}"


def _rows(request: Request, table: str) -> tuple[list[str], list[list[str]]]:
    own = request.scope.schema[table]
    pairs = [pair.split(" = ", 1) for pair in request.items("insert")]

    request.take("values")
    rows = [step.text.split(ITEMS) for step in request.steps if step.verb == "values"]
    if cells := request.items("cells"):
        width = len([name for name in own.columns if name != own.key]) or 1
        rows += [cells[at : at + width] for at in range(0, len(cells), width)]
    given = dict(pairs)
    if not rows and len(given) == len(pairs) and tables_in(*given) == [table]:
        return list(given), [list(given.values())]
    if pairs or not rows or own.open:
        raise Unclear("I cannot tell which values make up a row.")
    names = [name for name in own.columns if name != own.key or len(rows[0]) == len(own.columns)]
    if any(len(row) != len(names) for row in rows):
        raise Unclear("I cannot tell which column each value is for.")
    return [f"«{table}.{name}»" for name in names], rows


def _insert(request: Request, table: str) -> str:
    request.take("inserting")
    table = request.one("into") or table
    if table not in request.scope.schema:
        raise Unclear(f"I do not know the columns of {table}.")
    columns, rows = _rows(request, table)
    values = ",\n  ".join(f"({', '.join(row)})" for row in rows)
    conflict = on_conflict(request, table, columns)
    return f"INSERT INTO «{table}» ({', '.join(columns)})\nVALUES {values}{conflict}"


def _copy(request: Request, table: str) -> str:
    scope, target = request.scope, request.one("into", "fresh")
    sources = [name for name in (*request.subjects, *scope.schema) if name != target]
    if not target or not sources:
        raise Unclear("I cannot tell where to copy the rows.")
    request.take("copying", "inserting")
    source, known = scope.schema[sources[0]], scope.schema.get(target)
    shown = [COLUMN.sub(r"«\2»", item) for item in request.items("select")]
    is_alike = bool(request.take("alike"))
    if known and not known.open and not shown:
        shown = [f"«{name}»" for name in known.columns if name in source.columns]
        if set(known.columns) - set(source.columns) - {known.key}:
            raise Unclear(f"I cannot tell what fills each column of {target}.")
    where = own_filter(request, source.name)
    distinct = "DISTINCT " * bool(request.take("distinct"))
    rows = f"SELECT {distinct}{', '.join(shown) or '*'} FROM «{source.name}»{where}"
    if request.has("fresh"):
        return f"CREATE TABLE «{target}» AS\n{rows}"
    if not known or known.open:
        scope.twins[target] = source.name
        scope.assumptions += [] if is_alike else [f"`{target}` has the same columns"]
    insert = f"INSERT INTO «{target}»{f' ({chr(44).join(shown)})' * bool(shown)}\n{rows}"
    insert = insert.replace("»,«", "», «")
    if not request.take("moving"):
        return insert
    if not where or distinct:
        raise Unclear("I cannot tell which rows to move.")
    return f"BEGIN;\n{insert};\nDELETE FROM «{source.name}»{where};\nCOMMIT"


WRITERS: dict[tuple[str, ...], Callable[[Request, str], str]] = {
    ("insert", "values", "cells"): _insert,
    ("copying", "fresh", "inserting"): _copy,
}
