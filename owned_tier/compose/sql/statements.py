"""Writes the statement that a reading asks for: a query, or a change to rows or tables."""

import re

from owned_tier.compose.sql import idioms, inserting, tables
from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.queries import match_in, with_means, written_query
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.scope import COLUMN, conjunction, is_aggregate, tables_in
from owned_tier.compose.sql.selecting import query_of


def statement(request: Request, dialect: str) -> str:
    scope = request.scope
    writer = next((w for verbs, w in _WRITERS.items() if request.has(*verbs)), None)
    if writer is None:
        view = request.one("view")
        head = f"CREATE VIEW {scope.facts.quoted(view, dialect)} AS\n" if view else ""
        return head + written_query(query_of(request), scope, dialect)
    named = request.subjects or tables_in(*(s.text for s in request.steps)) or list(scope.schema)
    sql = writer(request, named[0])
    request.finish()
    real = [scope.schema[name].source or name for name in request.subjects]
    if any(f"«{name}" not in sql for name in real) and not request.has("set", "insert"):
        raise Unclear("I cannot tell what part each table plays.")
    return scope.written(sql, dialect, {}) + ";"


def row_filter(request: Request, table: str, *more: str) -> str:
    scope = request.scope
    where = [
        re.sub(r"«(\w+)\.#»(?= =)", lambda m: scope.key_of(m[1]), c) for c in request.conditions()
    ]
    words = {token.text for token in scope.mentions.tokens}
    if "and" in words and re.search(r" OR .* AND | AND .* OR ", " AND ".join(where)):
        raise Unclear("I cannot tell whether *and* or *or* binds first.")
    if any(map(is_aggregate, where)):
        raise Unclear("I cannot change rows by a total.")
    related = [
        (name, verb == "exists") for verb in ("missing", "exists") for name in request.take(verb)
    ]
    related += [
        (name, True) for name in tables_in(*where) if name != table and name not in dict(related)
    ]
    if any(not name for name, _ in related):
        raise Unclear("I cannot tell which table the rows should be missing from.")
    tests = [match_in(table, name, wanted, where, scope) for name, wanted in related]
    conditions = [re.sub(r"OUTER«(\w+)\.", r"«\1».«", with_means(c, scope)) for c in where]
    conditions += [*tests, *more]
    return f"\nWHERE {conjunction(conditions)}" if conditions else ""


def _says_all(request: Request) -> bool:
    return any(
        t.text in ("all", "every", "everything", "everyone", "place")
        for t in request.scope.mentions.tokens
    )


def _delete(request: Request, table: str) -> str:
    if request.take("truncate") and not request.has("delete", "where"):
        return f"DELETE FROM «{table}»"
    request.take("delete")
    mentions = request.scope.mentions
    at = next(step.end for step in request.steps if step.verb == "delete")
    at += (
        at < len(mentions.tokens) and mentions.tokens[at].text in mentions.facts.words["skippable"]
    )
    if at < len(mentions.tokens) and mentions.find("column", at) and not mentions.find("flag", at):
        raise Unclear("I cannot tell whether to delete rows or to clear a column.")
    where = row_filter(request, table)
    if not where and not (_says_all(request) and len(request.scope.schema) == 1):
        raise Unclear("I cannot tell which rows to delete.")
    return f"DELETE FROM «{table}»{where}"


def _applied(request: Request) -> list[str]:
    """ "Trim the name and make it lowercase" is one change."""
    steps = [text.split(" => ") for text in request.take("apply")]
    named = [column for _, column in steps if column != "?"] + request.items("select")
    columns = list(dict.fromkeys(named or request.scope.told_columns(request.passed)))
    if len(columns) != 1:
        raise Unclear("I cannot tell which column to change.")
    value = columns[0]
    for function, _ in steps:
        value = f"{function}({value})"
    return [f"{columns[0]} = {value}"]


def _update(request: Request, table: str) -> str:
    request.take("updating")
    changes = _applied(request) if request.has("apply") else []
    changes += request.items("set", "edit")
    if not all(re.match(r"«[^»]+» = ", change) for change in changes):
        raise Unclear("I cannot tell what the new value is.")
    table, *others = tables_in(*changes)
    if len(others) > 1 or len(tables_in(*(change.split(" = ")[0] for change in changes))) > 1:
        raise Unclear("One statement changes one table.")
    for places in request.take("round"):
        changes = [change.replace(" = ", " = ROUND(", 1) + f", {places})" for change in changes]
    matched = [f"{change.split(' = ')[0]} IS NULL" for change in changes if request.take("unset")]
    if others:
        if not (pair := request.scope.link(table, others[0])) or "AVG(" in "".join(changes):
            raise Unclear(f"I cannot tell which row of {others[0]} gives the value.")
        rows = f"FROM «{others[0]}» WHERE " + COLUMN.sub(r"«\1».«\2»", " = ".join(pair))
        changes = [c.replace(" = ", " = (SELECT ", 1) + f" {rows})" for c in changes]
        changes = [re.sub(r"«\w+\.\*»", "*", change) for change in changes]
        changes = [re.sub(r"SUM\(«[^»]+»\)", r"COALESCE(\g<0>, 0)", change) for change in changes]
        is_total = any(map(is_aggregate, changes))
        matched += [] if is_total else [f"EXISTS (SELECT 1 {rows})"]
    where = row_filter(request, table, *matched)
    if not where and not (_says_all(request) or request.has("apply", "edit") or others):
        raise Unclear("I cannot tell which rows to change.")
    return f"UPDATE «{table}»\nSET {', '.join(changes)}{where}"


def _transfer(request: Request, table: str) -> str:
    column, amount, giver, taker = (request.one("transfer") or "").split(" => ")
    key = request.scope.key_of(table)
    changes = [
        f"UPDATE «{table}» SET {column} = {column} {sign} {amount} WHERE {key} = {row};\n"
        for sign, row in (("-", giver), ("+", taker))
    ]
    return f"BEGIN;\n{''.join(changes)}COMMIT"


def _dedupe(request: Request, table: str) -> str:
    keys = list(dict.fromkeys(filter(None, request.items("dedupe", "group", "by", "same"))))
    survivor = request.one("survivor")
    if not keys or not all(map(COLUMN.fullmatch, keys)) or "#" in "".join(keys):
        raise Unclear("I cannot tell what makes two rows duplicates.")
    key = request.scope.key_of(table)
    if survivor not in (f"MIN({key})", f"MAX({key})"):
        raise Unclear("I cannot tell which of the duplicates to keep.")
    if request.take("fold"):
        keys = [f"LOWER({column})" for column in keys]
    # MySQL refuses a subquery on the table being changed, unless it is wrapped.
    kept = f"SELECT {survivor} AS kept FROM «{table}» GROUP BY {', '.join(keys)}"
    return (
        f"DELETE FROM «{table}»\nWHERE {key} NOT IN (\n  SELECT kept FROM ({kept}) AS survivors\n)"
    )


_WRITERS = {
    **idioms.WRITERS,
    **tables.WRITERS,
    **inserting.WRITERS,
    ("dedupe",): _dedupe,
    ("delete", "truncate"): _delete,
    ("transfer",): _transfer,
    ("set", "apply", "edit"): _update,
}
