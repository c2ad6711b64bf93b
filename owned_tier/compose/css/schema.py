"""The entries of rules/css, and the phrasebook made from them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import Grammar, Phrasebook, stem
from owned_tier.knowledge import Entry, Knowledge, reference

TOPIC = "rules/css"
ROLES = ("targets", "condition", "aside", "lead", "structure", "again", "ban")
"""Word classes that are matched by themselves, beside the effects."""
CUES = ("reason", "contrast", "unchanged", "present", "relative", "kept", "demand")
"""Word classes that tell what a clause is for. They read nothing."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Other CSS for the same words. The first variant whose tests all hold is used."""

    css: str
    on: str = ""
    """A kind of target, from `kinds` in tables.yaml."""
    beside: str = ""
    """A pattern for a declaration that the target has under the same conditions."""
    over: str = ""
    """A pattern for a declaration that the target has when the conditions do not hold."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Effect(Entry):
    say: list[str]
    """Phrases. `~` stands for the target, or "it", or nothing. Pieces joined by ` & ` may stand
    anywhere in the ask; one that starts with `?` may be missing, and one with `!` must be.
    One with `+` is kept from the targets and other effects, as is any with a slot."""
    implies: str = ""
    """Words that, anywhere in an ask that has this effect, only restate it."""
    css: str = ""
    """Declarations and nested rules. A `?` before a property lets any other effect overrule it."""
    defaults: dict[str, str] = field(default_factory=dict)
    variants: list[Variant] = field(default_factory=list)
    target: str = ""
    """The selector to use when the ask gives none."""
    scope: str = "target"
    """`items` arranges its container's children; `page` takes no target from elsewhere in the
    ask; `always` holds whatever state the ask names, as a transition must."""
    otherwise: str = ""
    """What holds when the condition does not. With this, the effect needs a condition."""
    part: str = ""
    """Where the target's other effects go, as a tooltip's colours do: `&::after`."""
    operation: str = ""
    """For an edit of an existing sheet, its name in owned_tier.modify.css."""
    rewrites: dict[str, str] = field(default_factory=dict)
    """For the operation `rewrite`: a pattern for `name: value`, and what that becomes."""
    test: list[str]
    """An ask; an expression that it makes true in the browser; optionally the page's HTML.
    For an edit: an ask, a sheet, and the sheet that results."""


@dataclass(frozen=True)
class Piece:
    """One part of a scattered phrase."""

    effect: Effect
    phrase: str
    place: int

    @property
    def signs(self) -> list[str]:
        """For each piece of the phrase: `?`, `!`, `+` or nothing."""
        return [part[0] * (part[0] in "?!+") for part in self.phrase.split(" & ")]


@dataclass(frozen=True)
class Language:
    book: Phrasebook[Effect | Piece | str]
    tables: dict[str, Any]


def tables(knowledge: Knowledge) -> dict[str, Any]:
    return knowledge.table(f"{TOPIC}/tables.yaml")


def build_language(knowledge: Knowledge, effects: Sequence[Effect]) -> Language:
    grammar, facts = Grammar(knowledge, f"{TOPIC}/words"), tables(knowledge)
    properties = sorted(reference.names("css_property") - set(facts["not_properties"]))
    grammar.extend("property", {name: name for name in properties if name[0] != "-"})
    keywords = sorted(reference.names("css_value") - set(facts["not_keywords"]))
    plain = [word for word in keywords if re.fullmatch("[a-z][a-z-]+", word)]
    grammar.extend("keyword", {word: word if "-" in word else f"={word}" for word in plain})
    phrases: list[tuple[str, Effect | Piece | str]] = [(f"{{it:{r}}}", r) for r in ROLES + CUES]
    for effect in effects:
        for phrase in (said.replace("~", "[<it>]") for said in effect.say):
            parts = phrase.split(" & ")
            if len(parts) == 1:
                phrases.append((phrase, effect))
            else:
                phrases += [
                    (p.lstrip("?!+"), Piece(effect, phrase, n)) for n, p in enumerate(parts)
                ]
    lists = knowledge.table(f"{TOPIC}/idle.yaml")
    sets = {name: frozenset(words.split()) for name, words in lists["words"].items()}
    sets |= {name: frozenset(map(stem, words.split())) for name, words in lists["stems"].items()}
    return Language(Phrasebook(grammar, phrases), facts | sets)


def faults_of(book: Phrasebook[Effect | Piece | str]) -> Iterator[tuple[Effect, str]]:
    for key, fault in book.faults:
        if not isinstance(key, str):
            yield key.effect if isinstance(key, Piece) else key, fault


def building_language(knowledge: Knowledge) -> Language:
    return build_language(knowledge, knowledge.load(f"{TOPIC}/effects", Effect))


def editing_language(knowledge: Knowledge) -> Language:
    topics = f"{TOPIC}/edits", f"{TOPIC}/effects"
    return build_language(knowledge, [e for t in topics for e in knowledge.load(t, Effect)])
