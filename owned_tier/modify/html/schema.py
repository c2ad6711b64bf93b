"""The entries of rules/html/nouns.yaml and rules/html/edits/."""

from dataclasses import dataclass, field
from typing import Literal

from owned_tier.compose.html.actions import Action
from owned_tier.compose.html.cues import Cue, pieces_of
from owned_tier.compose.html.schema import WORDS
from owned_tier.english import Grammar, Phrasebook
from owned_tier.knowledge import Entry, Knowledge


@dataclass(frozen=True, kw_only=True, eq=False)
class Noun(Entry):
    """What people call some elements."""

    phrases: list[str] = field(default_factory=list)
    path: str
    part: str = ""
    """The part whose traits describe these elements. The first noun that has one decides."""


@dataclass(frozen=True, kw_only=True)
class Case:
    on: str
    """An XPath test of the target."""
    do: list[Action] = field(default_factory=list)
    new: str = ""
    """Markup to add, at the end of the target unless the ask says where."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Edit(Entry):
    phrases: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)
    """Phrases in pieces, which may stand apart."""
    words: str = ""
    """Single words that speak of it, and so ask for nothing more where it is used."""
    gives: str = ""
    """The value of a trait that this edit delivers, as `$v`."""
    sure: bool = False
    """Where it fits, it is meant, though more general orders could read the same words."""
    then: str = ""
    """What the bare values that follow it are: "add alt text: A for the logo, B for the map"."""
    layout: Literal["", "indent", "case", "quotes"] = ""
    """A change to how the whole snippet is written, in place of `cases`."""
    set: dict[str, str | bool | None] = field(default_factory=dict)
    """Values to deliver as a trait's are, in place of `cases`."""
    cases: list[Case] = field(default_factory=list)
    every: bool = False
    """With no target named it applies wherever it can, not only if there is one such place."""
    whole: bool = False
    """It finds its own place, and a mention only says what it is about: "merge these cells"."""
    aimed: bool = False
    """It needs a target to be named, as it destroys one."""
    ask: str
    before: str
    after: str


@dataclass(frozen=True)
class Edits:
    nouns: list[Noun]
    edits: list[Edit]
    book: Phrasebook[Noun | Edit | str]
    """A string is the NAME of an `edit.NAME` class, or empty for a piece of a cue."""
    cued: dict[str, list[Cue[Noun | Edit | str]]]


def build_edits(knowledge: Knowledge) -> Edits:
    nouns = knowledge.load("rules/html/nouns.yaml", Noun)
    edits = knowledge.load("rules/html/edits", Edit)
    grammar = Grammar(knowledge, WORDS, "rules/html/edit_words")
    phrases: list[tuple[str, Noun | Edit | str]] = [(p, e) for e in edits for p in e.phrases]
    phrases += [(f"({p}) [tag|element]", noun) for noun in nouns for p in noun.phrases]
    classes = [name for name in grammar.members if name.startswith("edit.")]
    phrases += [(f"{{is:{name}}}", name.removeprefix("edit.")) for name in classes]
    cued: dict[str, list[Cue[Noun | Edit | str]]] = {}
    for edit in edits:
        for pieces in map(pieces_of, edit.cues):
            cued.setdefault(pieces[0].phrase, []).append(Cue(edit, pieces))
            phrases += [(piece.phrase, "") for piece in pieces]
    return Edits(nouns, edits, Phrasebook(grammar, dict.fromkeys(phrases)), cued)
