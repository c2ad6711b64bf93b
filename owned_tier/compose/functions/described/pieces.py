"""What the makers of entries share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import DESCRIBED, Sense
from owned_tier.english import Capture, Match

SYMBOLS = "symbols"
"""The class of everything but letters, digits and space, which no character set can join."""


@dataclass(frozen=True)
class Said:
    request: Request
    matches: Sequence[Match[Sense]]
    """Of the `piece.NAME` classes."""
    tables: dict[str, Any]

    def of(self, kind: str) -> list[Match[Sense]]:
        return [match for match in self.matches if match.key.kind == kind]

    def cover(self, kind: str) -> tuple[Match[Sense], ...]:
        """The longest matches first, so that a list is never shared out among several."""
        chosen, taken = [], 0
        for match in self.of(kind):
            if not match.mask & taken:
                chosen.append(match)
                taken |= match.mask
        return tuple(sorted(chosen, key=lambda match: match.start))

    def task(self, name: str, read: Iterable[int], **fields: Any) -> Match[Sense]:
        """`name` is a key of `described` in rules/functions/described.yaml."""
        entry = Operation(
            id=DESCRIBED + name, phrases=[], **(self.tables["described"][name] | fields)
        )
        used = set(read)
        mask = sum(1 << index for index in used)
        # On the same words, an entry of the catalog goes first.
        return Match(Sense("task", entry), "", min(used), max(used) + 1, mask, len(used) - 0.3, {})


def characters(items: Capture | Sequence[Capture]) -> list[str]:
    """Each item as the inside of a character set."""
    listed = items.value if isinstance(items, Capture) and isinstance(items.value, tuple) else items
    listed = [listed] if isinstance(listed, Capture) else listed
    return list(dict.fromkeys(_inside(item) for item in listed))


def _inside(item: Capture) -> str:
    return (
        escaped(str(item.get("literal", item.text))) if item.value == "literal" else str(item.value)
    )


def escaped(text: str) -> str:
    """Safe in a pattern of either language, inside a set or outside."""
    return "".join(
        f"\\{c}" if c in "\\^$.*+?()[]{}|/-" else f"\\x{ord(c):02x}" if c in '"\n\r' else c
        for c in text
    )


def character_set(insides: Sequence[str], *, negated: bool = False) -> str:
    if SYMBOLS in insides:
        rest = [inside for inside in insides if inside != SYMBOLS]
        either = "|".join([r"[^A-Za-z0-9\s]", *([character_set(rest)] if rest else [])])
        return f"(?:(?!{either})[\\s\\S])" if negated else f"(?:{either})" if rest else either
    inside = "".join(sorted(insides, key=lambda own: own == "\\-"))
    inside = re.sub(r"\\([.$*+?(){}|])", r"\1", inside) if "\\\\" not in inside else inside
    inside = (
        inside.removesuffix("\\-") + "-"
        if inside.endswith("\\-") and "\\\\" not in inside
        else inside
    )
    return f"[{'^' * negated}{inside}]"


def python_pattern(pattern: str) -> str:
    return 'r"' + pattern.replace("\\/", "/") + '"'
