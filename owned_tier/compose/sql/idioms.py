"""Queries with a shape of their own: trees, pairs, gaps, medians, and tables set side by side."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import Table, role_columns
from owned_tier.compose.sql.scope import COLUMN, Scope, bare, conjunction, is_aggregate, tables_in


def having_every(subject: str, other: str, scope: Scope) -> str:
    """That no row of the other table lacks a link to the subject."""
    way = scope.path([subject], other)
    if len(way) != 2:
        raise Unclear(f"I cannot tell what links {subject} to {other}.")
    links = " AND ".join(" = ".join(pair) for _, pair in way)
    inner = COLUMN.sub(r"«\1».«\2»", f"SELECT 1 FROM «{way[0][0]}» WHERE {links}")
    return f"NOT EXISTS (\n  SELECT 1 FROM «{other}»\n  WHERE NOT EXISTS ({inner})\n)"


def own_filter(request: Request, table: str) -> str:
    conditions = request.conditions()
    if set(tables_in(*conditions)) - {table} or any(map(is_aggregate, conditions)):
        raise Unclear("I cannot tell which table the condition is about.")
    return f"\nWHERE {conjunction(conditions)}" if conditions else ""


def _sorted(request: Request, items: list[str]) -> str:
    keys = request.items("order") + [f"{key} ASC" for key in request.take("by")]
    if request.take("sorted") or any(key.startswith("? ") for key in keys):
        if len(items) != 1:
            raise Unclear("I cannot tell what to sort by.")
        keys = [key.replace("?", bare(items[0])) for key in keys or ["? ASC"]]
    return f"\nORDER BY {', '.join(keys).replace(' ASC', '')}" if keys else ""


def _tree(request: Request, table: str) -> str:
    own = request.scope.schema[request.scope.schema[table].source or table]
    parents = [column for column, rest in own.columns.items() if rest.startswith("references")]
    items = list(dict.fromkeys(request.items("output") or request.items("select"))) or ["*"]
    request.take("select", "tree")
    if len(parents) != 1 or set(tables_in(*items)) - {own.name}:
        raise Unclear("I cannot tell which rows of the tree you want.")
    key, parent, name = f"«{own.key}»", f"«{parents[0]}»", f"«{own.name}»"
    upward = request.has("above")
    opened = request.one("node")
    node, has_root = request.one("above", "below") or opened, bool(request.take("itself"))
    if not node or opened not in (node, "", None):
        raise Unclear("I cannot tell which row to start from.")
    if has_root and request.take("strictly"):
        raise Unclear("I cannot tell whether the first row belongs in the result.")
    request.take("strictly")
    first = f"{key} = {node}" if has_root else f"{parent} = {node}"
    step = f"node.{parent} = tree.{key}"
    if upward:
        first = first if has_root else f"{key} = (SELECT {parent} FROM {name} WHERE {key} = {node})"
        step = f"node.{key} = tree.{parent}"
    return (
        f"WITH RECURSIVE tree AS (\n  SELECT * FROM {name} WHERE {first}\n  UNION\n"
        f"  SELECT node.* FROM {name} AS node JOIN tree ON {step}\n"
        f")\nSELECT {', '.join(items)} FROM tree{_sorted(request, items)}"
    )


def _median(request: Request, table: str) -> str:
    column, keys = request.one("median"), request.items("group", "by")
    where = own_filter(request, table).replace("\nWHERE ", "")
    if set(request.items("select", "output")) - {*keys, "?"} or "#" in "".join(keys):
        raise Unclear("I cannot tell which columns go with the median.")
    listed, over = (
        "".join(f"{key}, " for key in keys),
        f"PARTITION BY {', '.join(keys)} " * bool(keys),
    )
    return (
        f"SELECT {listed}AVG({column}) AS median\nFROM (\n"
        f"  SELECT {listed}{column}, ROW_NUMBER() OVER ({over}ORDER BY {column}) AS place, "
        f"COUNT(*) OVER ({over.strip()}) AS size\n"
        f"  FROM «{table}»\n  WHERE {column} IS NOT NULL{f' AND ({where})' * bool(where)}\n"
        ") AS ranked\nWHERE place * 2 BETWEEN size AND size + 2"
        + f"\nGROUP BY {', '.join(keys)}"
        * bool(keys)
    )


def _pairs(request: Request, table: str) -> str:
    scope = request.scope
    own, same = scope.schema[table], request.items("same")
    request.take("pairs", "distinct")
    tests = [f"a.{column} = b.{column}" for column in same]
    spans: list[str] = []
    if request.take("overlap"):
        spans = [scope.in_role("start"), scope.in_role("end")]
        sign = "<=" if request.take("touching") else "<"
        tests += [f"a.{spans[0]} {sign} b.{spans[1]}", f"b.{spans[0]} {sign} a.{spans[1]}"]
    shown = [i for i in request.items("select", "output") if i not in (*same, *spans)]
    labels = [f"«{table}.{name}»" for _, name in role_columns("label", [own], scope.facts)]
    shown = list(dict.fromkeys(shown or ([] if spans else labels[:1]) or [scope.key_of(table)]))
    order = [key for key in request.items("order") if key != f"{shown[0]} ASC"]
    if not tests or len(shown) != 1 or not COLUMN.fullmatch(shown[0]) or order:
        raise Unclear("I cannot tell which pairs you want.")
    column, name = shown[0], COLUMN.sub(r"\2", shown[0])
    key = scope.key_of(table) if (own.key or own.open) and not request.has("order") else column
    return (
        f"SELECT a.{column} AS {name}_1, b.{column} AS {name}_2\nFROM «{table}» AS a\n"
        f"JOIN «{table}» AS b ON a.{key} < b.{key}\n  AND " + "\n  AND ".join(tests)
    )


def _gaps(request: Request, table: str) -> str:
    named = request.items("gaps", "select")
    named = [item for item in dict.fromkeys(named) if COLUMN.fullmatch(item)]
    if len(named := named or [request.scope.key_of(table)]) != 1:
        raise Unclear("I cannot tell which column has the gaps.")
    column, source = named[0], f"«{table}»"
    request.take("sorted")
    if request.take("starts"):
        return (
            f"SELECT a.{column} + 1 AS gap_start\nFROM {source} AS a\n"
            f"WHERE a.{column} < (SELECT MAX({column}) FROM {source})\n"
            f"  AND NOT EXISTS (SELECT 1 FROM {source} AS b WHERE b.{column} = a.{column} + 1)\n"
            "ORDER BY gap_start"
        )
    return (
        f"WITH RECURSIVE expected(n) AS (\n  SELECT MIN({column}) FROM {source}\n  UNION ALL\n"
        f"  SELECT n + 1 FROM expected WHERE n < (SELECT MAX({column}) FROM {source})\n)\n"
        f"SELECT n FROM expected\nWHERE n NOT IN (SELECT {column} FROM {source})\nORDER BY n"
    )


def _compound(request: Request, table: str) -> str:
    verb = "common" if request.has("common") else "union"
    sources = (request.one(verb) or "").split(" => ")
    names = list(dict.fromkeys(COLUMN.sub(r"«\2»", i) for i in request.items("select", "output")))
    tables = [request.scope.schema[source] for source in sources]
    if not names or any(
        name[1:-1] not in own.columns and not own.open for own in tables for name in names
    ):
        raise Unclear("Both tables need each of the columns.")
    request.scope.guessed.update((source, name[1:-1]) for source in sources for name in names)
    is_distinct = bool(request.take("distinct"))
    joint = "INTERSECT" if verb == "common" else "UNION" if is_distinct else "UNION ALL"
    order = COLUMN.sub(r"«\2»", _sorted(request, names))
    if not set(re.findall(r"«\w+»", order)) <= set(names):
        raise Unclear("I cannot tell what to sort by.")
    selects = [f"SELECT {', '.join(names)} FROM «{source}»" for source in sources]
    return f"\n{joint}\n".join(selects) + order


def _crossed(request: Request, table: str) -> str:
    request.take("crossed")
    names = [name for name, own in request.scope.schema.items() if not own.source]
    items = request.items("select", "output") or ["*"]
    if len(names) != 2:
        raise Unclear("I cannot tell which two tables to combine.")
    joined = f"«{names[0]}» CROSS JOIN «{names[1]}»"
    items = [COLUMN.sub(r"«\1».«\2»", item) for item in items]
    return f"SELECT {', '.join(items)}\nFROM {joined}{_sorted(request, items)}"


def _mutual(request: Request, table: str) -> str:
    """Each pair that a table of links holds in both directions, once."""
    request.take("mutual", "pairs")
    own = request.scope.schema[table]
    ends = [name for name in own.columns if name != own.key and not name.endswith(("_at", "_on"))]
    if len(ends) != 2:
        raise Unclear("I cannot tell which two columns make a link.")
    one, other = (f"«{name}»" for name in ends)
    return (
        f"SELECT DISTINCT a.{one}, a.{other}\nFROM «{table}» AS a\n"
        f"JOIN «{table}» AS b ON b.{one} = a.{other} AND b.{other} = a.{one}\n"
        f"WHERE a.{one} < a.{other}"
    )


def with_twins(tables: list[Table], scope: Scope) -> list[Table]:
    """The tables, and each one that the statement takes to have the columns of another."""
    columns = {table.name: table.columns for table in tables}
    twins = [Table(name, columns[source]) for name, source in scope.twins.items()]
    return [table for table in tables if table.name not in scope.twins] + twins


WRITERS: dict[tuple[str, ...], Callable[[Request, str], str]] = {
    ("below", "above"): _tree,
    ("median",): _median,
    ("crossed",): _crossed,
    ("mutual",): _mutual,
    ("pairs", "overlap"): _pairs,
    ("gaps",): _gaps,
    ("union", "common"): _compound,
}
