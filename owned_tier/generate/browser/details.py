"""Gives each detail, such as "with two decimals" or "in #out", to the action that it is about."""

import re
from collections.abc import Sequence
from dataclasses import replace

from owned_tier.english import Capture, Match
from owned_tier.generate.browser.schema import Part, Unfit

Said = Match[Part]
WRAPS = "~"
"""Starts the name of a slot whose template rewrites the slot that the name ends with."""


def can_take(action: Part, detail: Said) -> bool:
    wanted = [detail.key.fills] if detail.key.fills else list(detail.slots)
    return set(wanted) <= set(action.takes)


def with_details(cover: Sequence[Said]) -> list[Said]:
    """The cover without its details. Each goes to the action before it, else the one after."""
    parts = [said for said in cover if said.key.role != "detail"]
    for detail in (said for said in cover if said.key.role == "detail"):
        able = [at for at, said in enumerate(parts) if can_take(said.key, detail)]
        if not detail.key.fills:
            able = [at for at in able if parts[at].slots.keys().isdisjoint(detail.slots)]
        earlier = [at for at in able if parts[at].start < detail.start]
        if not able:
            raise Unfit("I cannot tell which step one of the details is about")
        at = earlier[-1] if earlier else able[0]
        parts[at] = replace(parts[at], slots={**parts[at].slots, **_slots_of(detail)})
    return parts


def _slots_of(detail: Said) -> dict[str, Capture]:
    if not detail.key.fills:
        return dict(detail.slots)
    made = Capture(f"= {detail.key.code}", "", detail.start, detail.end, {**detail.slots})
    wraps = re.search(rf"@{detail.key.fills}\b|:shaped|:ratio", detail.key.code)
    # Bounds apply to a number before it is formatted, whatever the order of the words.
    rank = 0 if "first" in detail.key.flags else detail.start
    return {
        f"{WRAPS}{rank:03}.{detail.start}.{detail.key.fills}" if wraps else detail.key.fills: made
    }
