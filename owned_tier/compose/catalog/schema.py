"""An entry of `rules/catalog/`. docs/catalog.md describes the fields for authors."""

from dataclasses import dataclass, field
from typing import Any, Literal

from owned_tier.knowledge import Entry, Knowledge

TOPIC = "rules/catalog"
LANGS = ("javascript", "python")


@dataclass(frozen=True, kw_only=True)
class Knob:
    """A variant of an entry: pieces of its code, each with what replaces it."""

    phrases: list[str]
    says: str = ""
    javascript: dict[str, str] = field(default_factory=dict)
    python: dict[str, str] = field(default_factory=dict)
    params: dict[str, str] = field(default_factory=dict)
    returns: str = ""
    examples: list[dict[str, Any]] = field(default_factory=list)
    test: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Missing:
    """What `MISSING` in the code stands for, unless the ask says otherwise."""

    when: list[str]
    value: Any = None
    raises: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Operation(Entry):
    title: str
    name: str
    params: dict[str, str] = field(default_factory=dict)
    defaults: dict[str, Any] = field(default_factory=dict)
    returns: str = "none"
    form: Literal["function", "async", "generator", "class", "script"] = "function"
    names: str = ""
    phrases: list[str]
    says: str = ""
    about: str = ""
    holds: list[str] = field(default_factory=list)
    knobs: dict[str, Knob] = field(default_factory=dict)
    missing: Missing | None = None
    assumes: str = ""
    mutates: bool = False
    inverse: str = ""
    javascript: str = ""
    python: str = ""
    examples: list[dict[str, Any]] = field(default_factory=list)
    test: dict[str, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        return self.id

    def code(self, lang: str) -> str:
        return self.python if lang == "python" else self.javascript


def _read_catalog(knowledge: Knowledge) -> list[Operation]:
    return knowledge.load(TOPIC, Operation)


def load_catalog(knowledge: Knowledge) -> list[Operation]:
    return knowledge.cached(_read_catalog, TOPIC)
