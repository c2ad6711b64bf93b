"""Works out the areas of an image map."""

import re
from collections.abc import Mapping

from owned_tier.compose.html.templates import Item, Undeliverable, Value, as_text

AREA = "area:"
"""Starts the name of a value whose rest is an address, and which is `corners or side;name`."""


def areas_of(values: Mapping[str, Value]) -> tuple[Item, ...]:
    """Each with its figures in `detail`. A circle is `chosen`."""
    areas = []
    for key in (key for key in values if key.startswith(AREA)):
        place, _, name = as_text(values[key]).partition(";")
        corners = re.findall(r"\d+", place) or _half(place, values)
        if len(corners) not in (3, 4):
            raise Undeliverable("an area needs two corners, or a centre and a radius", key)
        is_round = len(corners) == 3
        areas.append(Item(name, key.removeprefix(AREA), ",".join(corners), chosen=is_round))
    return tuple(areas)


def _half(side: str, values: Mapping[str, Value]) -> list[str]:
    size = [as_text(values.get(name)) for name in ("width", "height")]
    if not all(map(str.isdecimal, size)):
        return []
    width, height = map(int, size)
    corners = {
        "left": (0, 0, width // 2, height),
        "right": (width // 2, 0, width, height),
        "top": (0, 0, width, height // 2),
        "bottom": (0, height // 2, width, height),
    }
    return list(map(str, corners[side]))
