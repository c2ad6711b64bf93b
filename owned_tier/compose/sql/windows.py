"""Fills in the windows of a query: ranks, running totals and comparisons with the row before."""

import re
from collections.abc import Sequence

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.scope import COLUMN, Scope, bare

OPEN = " OVER (?"


def windowed(item: str, keys: Sequence[str], order: Sequence[str]) -> str:
    """`OVER (?)` gets the partition and the order; `OVER (?3)` also a frame of three rows."""

    def window(found: re.Match[str]) -> str:
        over = f"PARTITION BY {', '.join(keys)} " * bool(keys) + f"ORDER BY {', '.join(order)}"
        frame = f" ROWS BETWEEN {int(found[1] or 1) - 1} PRECEDING AND CURRENT ROW" * bool(found[1])
        return f" OVER ({over}{frame})"

    return re.sub(r" OVER \(\?(\d*)\)", window, item)


def over_totals(item: str, totals: Sequence[str]) -> str:
    """In a grouped query, a window runs over each group's total."""

    def total(column: re.Match[str]) -> str:
        return next((t for t in totals if column[0] in t), f"SUM({column[0]})")

    return COLUMN.sub(total, item)


def window_order(
    items: Sequence[str], order: Sequence[str], keys: Sequence[str], scope: Scope
) -> list[str]:
    """What was asked for, else time."""
    if found := [key for key in order if bare(key) not in keys]:
        ranks = any(re.search(r"RANK\(|ROW_NUMBER|NTILE", item) for item in items)
        if not ranks and found[0].endswith(" DESC"):
            raise Unclear("I cannot tell in which direction the window runs.")
        return found
    if any(re.search(r"RANK\(|NTILE", item) for item in items):
        raise Unclear("I cannot tell what to rank by.")
    return [scope.in_role("sequence")]
