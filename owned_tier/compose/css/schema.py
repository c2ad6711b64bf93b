"""The entries of rules/css, and the phrasebook made from them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from owned_tier.compose.css.matching import TypedBook, TypedGrammar
from owned_tier.english import stem
from owned_tier.knowledge import Entry, Knowledge, reference

TOPIC = "rules/css"
ROLES = ("targets", "condition", "aside", "lead", "structure", "again", "ban")
"""Word classes that are matched by themselves, beside the effects."""
CUES = (
    "reason",
    "contrast",
    "unchanged",
    "present",
    "relative",
    "kept",
    "demand",
    "claim",
    "loose",
)
"""Word classes that take no words from the others: what a clause is for, claims and values."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Other CSS for the same words. The first variant whose tests all hold is used."""

    css: str
    on: str = ""
    """A kind of target, from `kinds` in tables.yaml."""
    beside: str = ""
    """A pattern for a declaration that the target has under the same conditions."""
    within: str = ""
    """A pattern for a declaration of the target's parent."""
    holding: str = ""
    """A pattern for a declaration of the items that it arranges."""
    along: str = ""
    """A pattern for the id of another effect that the ask gives the target."""
    over: str = ""
    """A pattern for a declaration that the target has when the conditions do not hold."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Effect(Entry):
    say: list[str]
    """Phrases. `~` stands for the target, or "it", or nothing. Pieces joined by ` & ` may stand
    anywhere in the ask; one that starts with `?` may be missing, and one with `!` must be.
    One with `+` is kept from the targets and other effects, as is any with a slot.
    Pieces joined by ` ^ ` must stand between the same two commas or joining words."""
    implies: str = ""
    """Words that, anywhere in an ask that has this effect, only restate it."""
    cures: bool = False
    """Its phrases describe a symptom, so a complaint alone asks for it."""
    css: str = ""
    """Declarations and nested rules. A `?` before a property lets any other effect overrule it."""
    defaults: dict[str, str] = field(default_factory=dict)
    variants: list[Variant] = field(default_factory=list)
    target: str = ""
    """The selector to use when the ask gives none."""
    scope: str = "target"
    """`items` arranges its container's children; `page` takes no target from elsewhere in the
    ask; `always` holds whatever state the ask names, as a transition must; `details` styles a
    `summary` through its parent; with `phrase`, `part` takes only the effects said beside it."""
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
    """A part of scattered phrases. It is matched once, however many of them have it."""

    text: str


@dataclass(frozen=True)
class Scattered:
    effect: Effect
    pieces: tuple[tuple[str, str], ...]
    """Each with its sign: `?`, `!`, `+` or nothing."""
    is_local: bool


@dataclass(frozen=True)
class Language:
    book: TypedBook[Effect | Piece | str]
    scattered: dict[str, list[Scattered]]
    """By their first piece."""
    tables: dict[str, Any]

    def faults(self) -> Iterator[tuple[Effect, str]]:
        phrases = [phrase for listed in self.scattered.values() for phrase in listed]
        for key, fault in self.book.faults:
            if isinstance(key, Effect):
                yield key, fault
            elif isinstance(key, Piece):
                yield from (
                    (p.effect, fault)
                    for p in phrases
                    if any(key.text == text for _, text in p.pieces)
                )


def tables(knowledge: Knowledge) -> dict[str, Any]:
    return knowledge.table(f"{TOPIC}/tables.yaml")


def build_language(knowledge: Knowledge, effects: Sequence[Effect]) -> Language:
    grammar, facts = TypedGrammar(knowledge, f"{TOPIC}/words"), tables(knowledge)
    properties = sorted(reference.names("css_property") - set(facts["not_properties"]))
    grammar.extend("property", {name: name for name in properties if name[0] != "-"})
    keywords = sorted(reference.names("css_value") - set(facts["not_keywords"]))
    plain = [word for word in keywords if re.fullmatch("[a-z][a-z-]+", word)]
    grammar.extend("keyword", {word: word if "-" in word else f"={word}" for word in plain})
    phrases: list[tuple[str, Effect | Piece | str]] = [(f"{{it:{r}}}", r) for r in ROLES + CUES]
    scattered: dict[str, list[Scattered]] = {}
    texts: dict[str, Piece] = {}
    for effect in effects:
        for phrase in (said.replace("~", "[<it>]") for said in effect.say):
            parts = re.split(" [&^] ", phrase)
            if len(parts) == 1:
                phrases.append((phrase, effect))
                continue
            pieces = tuple((p[0], p[1:]) if p[0] in "?!+" else ("", p) for p in parts)
            texts |= {text: Piece(text) for _, text in pieces}
            scattered.setdefault(pieces[0][1], []).append(
                Scattered(effect, pieces, " ^ " in phrase)
            )
    phrases += texts.items()
    lists = knowledge.table(f"{TOPIC}/idle.yaml")
    sets = {name: frozenset(words.split()) for name, words in lists["words"].items()}
    sets |= {name: frozenset(map(stem, words.split())) for name, words in lists["stems"].items()}
    return Language(TypedBook(grammar, phrases), scattered, facts | sets)


def building_language(knowledge: Knowledge) -> Language:
    return build_language(knowledge, knowledge.load(f"{TOPIC}/effects", Effect))


def editing_language(knowledge: Knowledge) -> Language:
    topics = f"{TOPIC}/edits", f"{TOPIC}/effects"
    return build_language(knowledge, [e for t in topics for e in knowledge.load(t, Effect)])
