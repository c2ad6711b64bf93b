"""Parses SQL for the explainers that describe it and run it."""

import logging

import sqlglot
from sqlglot import exp

# Its warning about a statement that it cannot parse would land on the asker's terminal.
logging.getLogger("sqlglot").setLevel(logging.ERROR)


def parse_statements(code: str, dialect: str | None = None) -> list[exp.Expr]:
    """Empty if the code is not SQL."""
    try:
        return [statement for statement in sqlglot.parse(code, dialect=dialect) if statement]
    except (sqlglot.errors.SqlglotError, RecursionError):
        return []
