"""Writes the statement that a reading asks for: a query, or a change to rows or tables."""

import re

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.idioms import WRITERS
from owned_tier.compose.sql.parsing import ITEMS
from owned_tier.compose.sql.queries import match_in, with_means, written_query
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.scope import COLUMN, Scope, bare, conjunction, is_aggregate, tables_in
from owned_tier.compose.sql.selecting import query_of

_TYPE = re.compile(r"\b(?:TEXT|INTEGER|REAL|NUMERIC|BOOLEAN|DATE|TIMESTAMP)\b|VARCHAR\(\d+\)")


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
    if any(f"«{name}" not in sql for name in request.subjects) and not request.has(
        "create", "set", "insert"
    ):
        raise Unclear("I cannot tell what part each table plays.")
    return scope.written(sql, dialect, {}) + ";"


def _filter(request: Request, table: str) -> str:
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
    conditions = [re.sub(r"OUTER«(\w+)\.", r"«\1».«", with_means(c, scope)) for c in where] + tests
    return f"\nWHERE {conjunction(conditions)}" if conditions else ""


def _says_all(request: Request) -> bool:
    return any(
        t.text in ("all", "every", "everything", "everyone", "place")
        for t in request.scope.mentions.tokens
    )


def _delete(request: Request, table: str) -> str:
    request.take("delete")
    mentions = request.scope.mentions
    at = next(step.end for step in request.steps if step.verb == "delete")
    at += (
        at < len(mentions.tokens) and mentions.tokens[at].text in mentions.facts.words["skippable"]
    )
    if at < len(mentions.tokens) and mentions.find("column", at) and not mentions.find("flag", at):
        raise Unclear("I cannot tell whether to delete rows or to clear a column.")
    where = _filter(request, table)
    if not where and not (_says_all(request) and len(request.scope.schema) == 1):
        raise Unclear("I cannot tell which rows to delete.")
    return f"DELETE FROM «{table}»{where}"


def _update(request: Request, table: str) -> str:
    request.take("updating")
    changes = request.items("set")
    if len(owners := tables_in(*changes)) > 1:
        raise Unclear("One statement changes one table.")
    where = _filter(request, owners[0])
    if not where and not _says_all(request):
        raise Unclear("I cannot tell which rows to change.")
    if not all(re.match(r"«[^»]+» = ", change) for change in changes):
        raise Unclear("I cannot tell what the new value is.")
    return f"UPDATE «{owners[0]}»\nSET {', '.join(changes)}{where}"


def _insert(request: Request, table: str) -> str:
    rows = [
        dict(pair.split(" = ", 1) for pair in text.split(ITEMS)) for text in request.take("insert")
    ]
    if (
        len(rows) != 1
        or len(owners := tables_in(*rows[0])) != 1
        or len(request.items("insert")) != len(rows[0])
    ):
        raise Unclear("I cannot tell which values make up a row.")
    return (
        f"INSERT INTO «{owners[0]}» ({', '.join(rows[0])})\nVALUES ({', '.join(rows[0].values())})"
    )


def _insert_rows(request: Request, table: str) -> str:
    rows = [text.split(ITEMS) for text in request.take("values")]
    if not rows:
        raise Unclear("I cannot tell what to insert.")
    own = request.scope.schema[table]
    columns = [name for name in own.columns if name != own.key or len(rows[0]) == len(own.columns)]
    request.take("inserting")
    if own.open or any(len(row) != len(columns) for row in rows):
        raise Unclear("I cannot tell which column each value is for.")
    values = ",\n  ".join(f"({', '.join(row)})" for row in rows)
    return f"INSERT INTO «{table}» ({', '.join(f'«{c}»' for c in columns)})\nVALUES {values}"


def _union(request: Request, table: str) -> str:
    column, *names = (request.one("union") or "").split(" => ")
    name = COLUMN.sub(r"\2", column)
    if any(name not in request.scope.schema[each].columns for each in names):
        raise Unclear(f"Both tables need a column {name}.")
    joint = "\nUNION\n" if request.take("distinct") else "\nUNION ALL\n"
    order = request.one("order")
    if order and bare(order) not in ("?", column):
        raise Unclear("I cannot tell what to sort by.")
    tail = f"\nORDER BY «{name}»{' DESC' * order.endswith('DESC')}" if order else ""
    return joint.join(f"SELECT «{name}» FROM «{each}»" for each in names) + tail


def _dedupe(request: Request, table: str) -> str:
    keys, survivor = request.items("dedupe"), request.one("survivor")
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


def _definition(text: str, scope: Scope, *, is_new_table: bool) -> str:
    name, _, traits = text.partition(" ")
    typed = _TYPE.findall(traits)
    if len(typed) > 1 or (
        name.lower() in scope.facts.words["not_a_name"] - scope.facts.words["common_column"]
    ):
        raise Unclear("I cannot tell the columns apart.")
    kind = typed[0] if typed else scope.facts.type_of(name)
    if not typed:
        scope.assumptions.append(f"`{name}` is {kind}")
    traits = _TYPE.sub("", traits).replace("NULLABLE", "").replace("@", f"«{name}»")
    if "AUTO" in traits or (is_new_table and name == "id" and kind == "INTEGER"):
        kind, traits = "KEY{}", re.sub("PRIMARY KEY|AUTO", "", traits)
    return " ".join([f"«{name}»", kind, *traits.split()])


def _create(request: Request, table: str) -> str:
    name, columns = (request.one("create") or "").split(" => ")
    lines = [_definition(c, request.scope, is_new_table=True) for c in columns.split(ITEMS)]
    return f"CREATE TABLE «{name}» (\n  " + ",\n  ".join(lines) + "\n)"


def _alter(request: Request, table: str) -> str:
    if sum(not t.source for t in request.scope.schema.values()) > 1 and request.has(
        "add", "retitle"
    ):
        raise Unclear("I cannot tell which table to change.")
    if added := request.one("add"):
        request.scope.created.add(added.split()[0])
        action = "ADD COLUMN " + _definition(added, request.scope, is_new_table=False)
    elif renamed := request.one("rename"):
        request.scope.created.add(renamed.split()[-1])
        action = "RENAME COLUMN {} TO «{}»".format(*renamed.split(" => "))
    elif title := request.one("retitle"):
        action = f"RENAME TO «{title}»"
    else:
        action = f"DROP COLUMN {request.one('drop')}"
    return f"ALTER TABLE «{table}» {action}"


def _index(request: Request, table: str) -> str:
    verb = "unique" if request.has("unique") else "index"
    columns = request.items(verb)
    name = "_".join(["idx", table, *(found[2] for found in COLUMN.finditer(" ".join(columns)))])
    return (
        f"CREATE {'UNIQUE ' * (verb == 'unique')}INDEX {name} ON «{table}» ({', '.join(columns)})"
    )


_WRITERS = {
    **WRITERS,
    ("dedupe",): _dedupe,
    ("delete",): _delete,
    ("set",): _update,
    ("insert",): _insert,
    ("inserting",): _insert_rows,
    ("union",): _union,
    ("create",): _create,
    ("add", "rename", "retitle", "drop"): _alter,
    ("index", "unique"): _index,
}
