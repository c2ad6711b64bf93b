"""A piece of notation, taken apart."""

from dataclasses import dataclass
from typing import Any

from owned_tier.explain.question import inline
from owned_tier.knowledge import Knowledge

TOPIC = "rules/explain/notation"
Facts = dict[str, Any]
Piece = tuple[str, str | None]
"""Some of the notation, and its meaning; None where that is not known."""


@dataclass(frozen=True)
class Breakdown:
    summary: str
    pieces: tuple[Piece, ...]
    notes: tuple[str, ...] = ()

    @property
    def unknown(self) -> list[str]:
        return [text for text, meaning in self.pieces if meaning is None]

    def markdown(self) -> str:
        lines = [
            f"- {inline(text)}: {meaning or '**not known to me**'}"
            for text, meaning in dict.fromkeys(self.pieces)
        ]
        return "\n\n".join(filter(None, [self.summary, "\n".join(lines), *self.notes]))


def _read_facts(knowledge: Knowledge) -> Facts:
    return knowledge.table(TOPIC)


def facts_of(knowledge: Knowledge) -> Facts:
    return knowledge.cached(_read_facts, TOPIC)
