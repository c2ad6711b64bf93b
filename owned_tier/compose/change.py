"""How a change to the asker's code is shown: the whole snippet, then a diff."""

from owned_tier.fences import fenced
from owned_tier.syntax.edits import unified_diff


def shown_change(before: str, after: str, lang: str) -> str:
    return f"{fenced(after, lang)}\n\n{fenced(unified_diff(before, after), 'diff')}"
