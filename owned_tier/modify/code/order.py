"""One instruction, as a transform gets it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import Capture
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code.schema import Book, Change, Rewrite
from owned_tier.modify.code.source import Source, Unfit


@dataclass(frozen=True)
class Order:
    change: Change
    book: Book
    slots: Mapping[str, Capture] = field(default_factory=dict)
    knowledge: Knowledge | None = None
    words: str = ""
    """The prose of the ask."""
    imports: list[str] = field(default_factory=list)
    """A transform adds the imports that its code needs."""

    def get(self, name: str, default: Any = None) -> Any:
        return self.slots[name].value if name in self.slots else default

    def each(self, name: str) -> tuple[Capture, ...]:
        """The items of a slot that may be a list."""
        if name not in self.slots:
            return ()
        value = self.slots[name].value
        is_list = isinstance(value, tuple) and value and isinstance(value[0], Capture)
        return value if is_list else (self.slots[name],)

    def templates(self, source: Source) -> list[Rewrite]:
        return [rewrite for rewrite in self.change.rewrites(source.lang) if not rewrite.find]

    def template(self, source: Source, fits: str = "") -> str:
        """The first template whose `where` is empty or names this shape."""
        for rewrite in self.templates(source):
            if not rewrite.where or fits in rewrite.where:
                self.imports.extend(rewrite.imports)
                return rewrite.put
        raise Unfit
