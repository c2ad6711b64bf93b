"""Statements with a shape of their own: copies, upserts, trees, medians and "all of" tests."""

from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import Table
from owned_tier.compose.sql.scope import COLUMN, Scope, conjunction, tables_in


def having_every(subject: str, other: str, scope: Scope) -> str:
    """That no row of the other table lacks a link to the subject."""
    way = scope.path([subject], other)
    if len(way) != 2:
        raise Unclear(f"I cannot tell what links {subject} to {other}.")
    links = " AND ".join(" = ".join(pair) for _, pair in way)
    inner = COLUMN.sub(r"«\1».«\2»", f"SELECT 1 FROM «{way[0][0]}» WHERE {links}")
    return f"NOT EXISTS (\n  SELECT 1 FROM «{other}»\n  WHERE NOT EXISTS ({inner})\n)"


def _where(request: Request, table: str) -> str:
    conditions = request.conditions()
    if set(tables_in(*conditions)) - {table}:
        raise Unclear("I cannot tell which table the condition is about.")
    return f"\nWHERE {conjunction(conditions)}" if conditions else ""


def _copy(request: Request, table: str) -> str:
    request.take("copying")
    if not (target := request.one("into")) or target == table:
        raise Unclear("I cannot tell where to copy the rows.")
    if not request.take("alike"):
        request.scope.assumptions.append(f"`{target}` has the same columns")
    request.scope.twins[target] = table
    return f"INSERT INTO «{target}»\nSELECT * FROM «{table}»{_where(request, table)}"


def _drop(request: Request, table: str) -> str:
    request.take("discard")
    if len(request.scope.schema) > 1:
        raise Unclear("I cannot tell which table to drop.")
    return f"DROP TABLE {'IF EXISTS ' * bool(request.take('quietly'))}«{table}»"


def _descendants(request: Request, table: str) -> str:
    own = request.scope.schema[table]
    parents = [column for column, rest in own.columns.items() if rest.startswith("references")]
    items = request.items("select", "output") or ["*"]
    if len(parents) != 1 or set(tables_in(*items)) - {table} or not request.take("strictly"):
        raise Unclear("I cannot tell which rows of the tree you want.")
    key, parent = own.key, parents[0]
    return (
        "WITH RECURSIVE below AS (\n"
        f"  SELECT * FROM «{table}» WHERE «{parent}» = {request.one('below')}\n  UNION\n"
        f"  SELECT child.* FROM «{table}» AS child JOIN below ON child.«{parent}» = below.«{key}»\n"
        f")\nSELECT {', '.join(dict.fromkeys(items))} FROM below"
    )


def _median(request: Request, table: str) -> str:
    column = request.one("median")
    where = _where(request, table).replace("\nWHERE ", " AND ")
    if " OR " in where:
        raise Unclear("I cannot put that condition in a median.")
    return (
        f"SELECT AVG({column}) AS median\nFROM (\n"
        f"  SELECT {column}, ROW_NUMBER() OVER (ORDER BY {column}) AS place, "
        "COUNT(*) OVER () AS size\n"
        f"  FROM «{table}»\n  WHERE {column} IS NOT NULL{where}\n"
        ") AS ranked\nWHERE place * 2 BETWEEN size AND size + 2"
    )


def with_twins(tables: list[Table], scope: Scope) -> list[Table]:
    """The tables, and each one that the statement takes to have the columns of another."""
    columns = {table.name: table.columns for table in tables}
    twins = [Table(name, columns[source]) for name, source in scope.twins.items()]
    return [table for table in tables if table.name not in scope.twins] + twins


WRITERS: dict[tuple[str, ...], Callable[[Request, str], str]] = {
    ("copying",): _copy,
    ("discard",): _drop,
    ("below",): _descendants,
    ("median",): _median,
}
