"""Checks a statement by running it on rows made up for its schema."""

from owned_tier.answer import Check
from owned_tier.compose.sql.facts import Facts
from owned_tier.compose.sql.schema import Table
from owned_tier.compose.sql.scope import Scope
from owned_tier.sandbox import Program, Sandbox

_ROWS = 3


def parse_fault(sql: str, dialect: str) -> str | None:
    import sqlglot

    try:
        sqlglot.parse(sql, dialect=dialect)
    except sqlglot.errors.SqlglotError as error:
        return str(error).splitlines()[0]
    return None


def run_on_samples(sql: str, tables: list[Table], scope: Scope, sandbox: Sandbox) -> Check:
    setup = "".join(_filled(table, scope.facts, scope.unique) for table in tables)
    failure = sandbox.run_all("sql", [Program(sql, setup=setup)])[0].failure
    return Check(not failure, str(failure or "it ran in SQLite on generated rows"))


def _filled(table: Table, facts: Facts, unique: list[str]) -> str:
    def sample(column: str, row: int) -> str:
        kind = facts.type_of(column)
        dated = kind in ("DATE", "TIMESTAMP")
        return f"'2024-0{row}-15'" if dated else f"'text {row}'" if kind == "TEXT" else str(row)

    columns = list(table.columns) or ["id"]
    name = facts.quoted(table.name, "sqlite")
    rows = [", ".join(sample(column, row + 1) for column in columns) for row in range(_ROWS)]
    declared = ", ".join(facts.quoted(column, "sqlite") for column in columns)
    if unique and set(unique) <= set(columns):
        declared += f", UNIQUE ({', '.join(facts.quoted(column, 'sqlite') for column in unique)})"
    return f"CREATE TABLE {name} ({declared}); INSERT INTO {name} VALUES ({'), ('.join(rows)});\n"
