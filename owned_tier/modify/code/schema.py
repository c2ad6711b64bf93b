"""The entries of rules/modify/code, and the index of their phrases."""

from dataclasses import dataclass, field
from typing import Any, Literal

from owned_tier.english import Grammar, Phrasebook
from owned_tier.knowledge import Entry, Knowledge

TOPIC = "rules/modify/code"


@dataclass(frozen=True, kw_only=True)
class Rewrite:
    find: list[str] = field(default_factory=list)
    put: str
    """With no `find`, a template for the entry's transform."""
    where: list[str] = field(default_factory=list)
    imports: list[str] = field(default_factory=list)
    define: str = ""
    """A definition that the new code needs at the top of the file."""
    parameter: str = ""
    """A parameter that the function around the match gains."""
    returns: str = ""
    """The function's new result type, written if it declares one."""


@dataclass(frozen=True, kw_only=True)
class Case:
    ask: str
    lang: Literal["javascript", "python"]
    code: str
    gives: str | None
    """None if the ask must be declined."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Change(Entry):
    title: str
    effect: Literal["none", "interface", "behaviour"] = "behaviour"
    langs: list[str] = field(default_factory=lambda: ["javascript", "python"])
    goals: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    gists: list[str] = field(default_factory=list)
    """Phrases joined by ` & `, which must all be said, anywhere and in any order."""
    options: dict[str, list[str]] = field(default_factory=dict)
    """Phrases that may stand anywhere, and set the slot of this name."""
    defaults: dict[str, str] = field(default_factory=dict)
    about: str = ""
    holds: list[str] = field(default_factory=list)
    transform: str = ""
    option: str = ""
    javascript: list[Rewrite] = field(default_factory=list)
    python: list[Rewrite] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)
    prepare: list[str] = field(default_factory=list)
    single: bool = False
    stage: int = 0
    """Among several instructions, those of a later stage are carried out later."""
    shows: bool = True
    """False for a change of behaviour that calls on plain data cannot show."""
    assumes: str = ""
    tests: list[Case] = field(default_factory=list)

    @property
    def is_broad(self) -> bool:
        """Whether all that it does is to try other entries."""
        return bool(self.includes) and not (self.transform or self.javascript or self.python)

    def rewrites(self, lang: str) -> list[Rewrite]:
        return self.python if lang == "python" else self.javascript


Key = tuple[Literal["goal", "phrase", "gist", "part", "option", "holds"], Change]


def parts_of(gist: str) -> list[str]:
    return gist.split(" & ")


@dataclass(frozen=True)
class Book:
    changes: dict[str, Change]
    phrases: dict[str, Phrasebook[Key]]
    """For each language."""
    asides: Phrasebook[str]
    """The `aside.NAME` classes: words around an instruction, by NAME."""
    terms: dict[str, Any]


def build_book(knowledge: Knowledge) -> Book:
    changes = knowledge.load(f"{TOPIC}/changes", Change)
    grammar = Grammar(knowledge, f"{TOPIC}/words")
    keyed: list[tuple[str, Key]] = []
    for change in changes:
        keyed += [(phrase, ("goal", change)) for phrase in change.goals]
        keyed += [(phrase, ("phrase", change)) for phrase in change.phrases]
        keyed += [(phrase, ("holds", change)) for phrase in change.holds]
        parts = dict.fromkeys(part for gist in change.gists for part in parts_of(gist))
        keyed += [(phrase, ("part", change)) for phrase in parts]
        keyed += [(p, ("option", change)) for known in change.options.values() for p in known]
    asides = [(f"<{n}>", n.partition(".")[2]) for n in grammar.members if n.startswith("aside.")]
    return Book(
        {change.id: change for change in changes},
        {
            lang: Phrasebook(grammar, [pair for pair in keyed if lang in pair[1][1].langs])
            for lang in ("javascript", "python")
        },
        Phrasebook(grammar, asides),
        knowledge.table(f"{TOPIC}/terms.yaml"),
    )


def book_of(knowledge: Knowledge) -> Book:
    return knowledge.cached(build_book, TOPIC)
