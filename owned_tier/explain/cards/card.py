"""A card: one question, its phrasings, a short answer and an example."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from owned_tier.fences import fenced
from owned_tier.knowledge import Entry, Knowledge, reference
from owned_tier.languages import language_named

PARSED = ("javascript", "python", "css", "sql")


@dataclass(frozen=True, kw_only=True, eq=False)
class Area(Entry):
    title: str
    example: str
    names: list[str]
    langs: list[str] = field(default_factory=list)
    needs_name: bool = False
    binds: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Card(Entry):
    """docs/cards.md describes each field."""

    answer: str
    asks: list[str] = field(default_factory=list)
    covers: str = ""
    errors: list[str] = field(default_factory=list)
    myths: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    example: str = ""
    output: str | int | float | bool | None = None
    page: str | None = None
    lang: str = ""
    source: str = ""

    @property
    def title(self) -> str:
        return next(iter([*self.asks, *self.errors, *self.myths]), self.id)

    @property
    def stated_output(self) -> str | None:
        """YAML reads a bare `3` or `true` as a value, but it stands for that text."""
        if isinstance(self.output, bool):
            return str(self.output).lower()
        return None if self.output is None else str(self.output).rstrip()


_UNLISTED = Area(id="", title="", example="text", names=[])


def load_areas(knowledge: Knowledge) -> dict[str, Area]:
    return {area.id: area for area in knowledge.load("rules/explain/areas.yaml", Area)}


def area_of(card: Card, areas: Mapping[str, Area]) -> Area:
    """By the card's folder. Cards in any other folder may answer in any language."""
    return areas.get(PurePath(card.place.file).parent.name, _UNLISTED)


def example_tag(card: Card, area: Area) -> str:
    return card.lang or area.example


def grade(card: Card, area: Area) -> str:
    if card.stated_output is not None:
        return "executed (`owned-tier check` runs the card's example and compares its output)"
    if card.example and language_named(example_tag(card, area)) in PARSED:
        return "parsed (the card's example is valid syntax; it was not run)"
    return "prose only (nothing on this card was run)"


def markdown(card: Card, area: Area) -> str:
    parts = [card.answer.strip()]
    if card.page:
        parts.append(fenced(card.page, "html"))
    if card.example:
        parts.append(fenced(card.example, example_tag(card, area)))
    if card.stated_output:
        parts.append("Output:\n\n" + fenced(card.stated_output, "text"))
    return "\n\n".join(parts)


def source_entry(name: str, area: Area) -> reference.Entry | None:
    """The reference entry that a card's `source` names."""
    if name.startswith("<"):
        tag, _, attribute = name.strip("<>").partition(" ")
        if attribute:
            return reference.lookup("html_attribute", attribute, tag)
        return reference.lookup("html_tag", tag)
    if name.startswith((":", "@")):
        return reference.lookup("css_pseudo" if name[0] == ":" else "css_at_rule", name)
    if area.example == "python":
        return reference.python(name) or reference.javascript(name)
    styled = reference.lookup("css_property", name) or reference.lookup("html_attribute", name)
    if area.example in ("css", "html"):
        return styled or reference.javascript(name)
    return reference.javascript(name) or styled or reference.python(name)


def link(card: Card, area: Area) -> str:
    if card.source.startswith("https://"):
        return card.source
    entry = source_entry(card.source, area) if card.source else None
    return entry.url if entry else ""
