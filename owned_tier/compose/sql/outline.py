"""A query, as the lists that its clauses will hold."""

from dataclasses import dataclass, field

from owned_tier.compose.sql.columns import tested
from owned_tier.compose.sql.scope import bare, is_aggregate


@dataclass
class Query:
    subject: str = ""
    items: list[str] = field(default_factory=list)
    where: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    having: list[str] = field(default_factory=list)
    order: list[str] = field(default_factory=list)
    limit: str | None = None
    offset: str | None = None
    distinct: bool = False
    partition: list[str] = field(default_factory=list)
    """With these, the order and limit hold within each group."""
    ties: bool = False
    keep: bool = False
    zero: bool = False
    matched: bool = False
    """Rows with no match are to be left out."""
    lagged: str = ""
    """A window that the filter tests, under the name `previous`."""
    related: list[tuple[str, bool]] = field(default_factory=list)
    """Each table in which a row must, or must not, have a match."""
    every: list[str] = field(default_factory=list)
    """Each table with all of whose rows a row must be linked."""


def aggregates(query: Query) -> list[str]:
    found = [bare(text) for text in (*query.items, *query.order) if is_aggregate(text)]
    return list(dict.fromkeys(found + [tested(c) for c in query.having if c[0] != "?"]))
