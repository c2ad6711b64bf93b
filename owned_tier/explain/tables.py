"""The rows of a query, as text."""

from owned_tier.sandbox import Outcome


def rows_text(outcome: Outcome) -> str:
    """One line for each row, with ` | ` between its values."""
    return "\n".join(" | ".join(map(_cell, row)) for row in outcome.value or ())


def _cell(value: object) -> str:
    return "NULL" if value is None else str(value)
