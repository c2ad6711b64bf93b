"""Writes a statement in a named dialect, through sqlglot."""

import functools
from typing import Any

import sqlglot
from sqlglot import exp

from owned_tier.compose.sql.facts import Unclear


@functools.cache
def _generator(dialect: str) -> Any:
    base: Any = sqlglot.Dialect.get_or_raise(dialect).generator_class

    def not_sql(self: Any, negation: exp.Not) -> str:
        """sqlglot writes `NOT a IS NULL`, where people write `a IS NOT NULL`."""
        inner = negation.this
        if isinstance(inner, exp.Is):
            return f"{self.sql(inner.this)} IS NOT {self.sql(inner.expression)}"
        if isinstance(inner, exp.In | exp.Between):
            tested = self.sql(inner.this)
            return f"{tested} NOT{self.sql(inner).removeprefix(tested)}"
        return str(base.not_sql(self, negation))

    return type("Generator", (base,), {"not_sql": not_sql})


def transpiled(sql: str, source: str, dialect: str) -> str:
    """Raises `Unclear` if the SQL does not parse, or the dialect has no way to say it."""
    writer = _generator(dialect)(
        dialect=dialect, pretty=True, unsupported_level=sqlglot.ErrorLevel.RAISE
    )
    try:
        trees = sqlglot.parse(sql, dialect=source)
        return "\n".join(f"{writer.generate(tree)};" for tree in trees if tree)
    except sqlglot.errors.SqlglotError as error:
        raise Unclear(f"I cannot write that in {dialect}: {str(error).splitlines()[0]}") from error
