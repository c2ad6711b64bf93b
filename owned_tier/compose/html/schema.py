"""The entries of rules/html/: parts, the things on a page, and traits, which describe them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from owned_tier.compose.html.templates import mains_of, names_in
from owned_tier.english import Grammar, Phrasebook, stem
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.syntax.html_validity import attributes_of, content_model

WORDS = "rules/html/words"
COUNTED = {"items": "count", "columns": "column_count", "rows": "row_count"}
"""Each list, with the value that says how long it is."""
Setting = str | bool | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Tested(Entry):
    ask: str
    """An ask that uses the entry."""
    check: str
    """A JavaScript expression that is true in a page which holds the answer to `ask`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(Tested):
    phrases: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """For a field, what it asks for. In a form the name alone is enough."""
    like: str = ""
    """A part whose template, kinds and defaults this one starts from."""
    kinds: list[str] = field(default_factory=list)
    html: str = ""
    defaults: dict[str, Setting | list[str]] = field(default_factory=dict)
    set: dict[str, Setting] = field(default_factory=dict)
    """Values worked out from the slots of the phrase."""
    needs: list[str] = field(default_factory=list)
    """Values without which the part means nothing."""
    holds: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)
    """Kinds that "with" puts next to it, not inside it."""
    contains: list[str] = field(default_factory=list)
    """The parts that it has when the asker names hardly any."""
    repeats: str = ""
    """The value that a list of items gives to copies of it: "Save and Cancel buttons"."""

    def is_any(self, kinds: list[str]) -> bool:
        """`content` stands for all that flows and is not itself a region of the page."""
        is_content = "flow" in self.kinds and ("box" not in self.kinds or self.id == "div")
        own = [self.id, *self.kinds, *["content"] * is_content]
        return any(kind in kinds for kind in own)


@dataclass(frozen=True, kw_only=True, eq=False)
class Trait(Tested):
    phrases: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    """Phrases that count only straight before the part, as adjectives do."""
    on: list[str] = field(default_factory=list)
    """The kinds that it describes; by default, every part that can take what it sets."""
    set: dict[str, Setting] = field(default_factory=dict)
    """Template values or attributes. Empty for what is true of the part already."""
    takes: str = ""
    """The value that gets the list of items which follows the phrase."""
    every: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Claim(Entry):
    """Something said of markup, which needs no step if it is true of the answer."""

    phrases: list[str] = field(default_factory=list)
    words: str = ""
    """Single words that speak of it, with spaces between them."""
    holds: str
    """An XPath test of the answer."""
    sample: str
    """Markup of which it is true."""


@dataclass(frozen=True)
class Sense:
    """What a phrase stands for."""

    role: str
    """part, name, trait, adjective, stop, loaded, or the kind of a joint."""
    part: Part | None = None
    trait: Trait | None = None
    claim: Claim | None = None


@dataclass(frozen=True)
class Lexicon:
    parts: dict[str, Part]
    traits: list[Trait]
    variables: dict[str, frozenset[str]]
    """By part, the names that its template and defaults use."""
    attributes: dict[str, frozenset[str]]
    by_tag: dict[str, Part]
    """The plainest part for each tag."""
    book: Phrasebook[Sense]
    cues: dict[str, frozenset[str]]
    """The stems of each `sign.NAME` class, which tell at a glance whether markup is wanted."""
    claims: list[Claim]
    claimed: dict[str, list[Claim]]
    """By the stem of each of their words."""

    def accepts(self, part: Part, name: str) -> bool:
        known = name in self.variables[part.id] or name in self.attributes[part.id]
        if "words" in name:
            return "worded" in part.kinds
        if name in ("chosen_text", "chosen_at", "option_values"):
            return "chosen" in self.variables[part.id]
        if name == "off_text":
            return "off" in self.variables[part.id]
        if name == "copies" or (name == "items" and part.repeats):
            return True
        if name in COUNTED.values():
            return any(COUNTED.get(listed) == name for listed in self.variables[part.id])
        return known or name.startswith("data-")


def build_lexicon(knowledge: Knowledge) -> Lexicon:
    parts: dict[str, Part] = {}
    written = {part.id: part for part in knowledge.load("rules/html/elements", Part)}
    for part in written.values():
        if (whole := _inherited(part, written)).html:
            parts[part.id] = whole
        else:
            knowledge.problems.append(part.problem("it has no `html`, and is `like` no part"))
    traits = knowledge.load("rules/html/traits", Trait)
    grammar = Grammar(knowledge, WORDS)
    variables = {
        id: frozenset(names_in(" ".join([part.html, *map(str, part.defaults.values())])))
        for id, part in parts.items()
    }
    attributes = {id: _attributes(part) for id, part in parts.items()}
    claims = knowledge.load("rules/html/claims.yaml", Claim)
    claimed: dict[str, list[Claim]] = {}
    for claim in claims:
        for word in claim.words.split():
            claimed.setdefault(stem(word), []).append(claim)
    said = [(phrase, Sense("claim", claim=claim)) for claim in claims for phrase in claim.phrases]
    book = Phrasebook(grammar, [*_phrases(grammar, list(parts.values()), traits), *said])
    cues = {
        name.removeprefix("sign."): frozenset(map(stem, words))
        for name, words in grammar.words.items()
        if name.startswith("sign.")
    }
    plain = [part for part in parts.values() if "plain" in written[part.id].kinds]
    plainest_last = [*reversed(parts.values()), *plain]
    by_tag = {mains_of(part.html)[0].tag: part for part in plainest_last}
    return Lexicon(parts, traits, variables, attributes, by_tag, book, cues, claims, claimed)


def load_lexicon(knowledge: Knowledge) -> Lexicon:
    return knowledge.cached(build_lexicon, "rules/html")


def _inherited(part: Part, written: dict[str, Part]) -> Part:
    if part.like not in written:
        return part
    base = _inherited(written[part.like], {k: v for k, v in written.items() if k != part.id})
    return replace(
        part,
        html=part.html or base.html,
        kinds=[*part.kinds, base.id, *(kind for kind in base.kinds if kind != "vague")],
        defaults=base.defaults | part.defaults,
        holds=part.holds or base.holds,
        beside=part.beside or base.beside,
        repeats=part.repeats or base.repeats,
    )


def _attributes(part: Part) -> frozenset[str]:
    main = mains_of(part.html)[0]
    names = attributes_of(main.tag)
    if main.tag != "input":
        return names
    kind = part.defaults.get("type") or main.get("type")
    limits = content_model()["input_types"]
    return frozenset(name for name in names if kind in limits.get(name, [kind]))


def _phrases(
    grammar: Grammar, parts: list[Part], traits: list[Trait]
) -> Iterator[tuple[str, Sense]]:
    for part in parts:
        yield from ((f"({phrase}) [<role.tag>]", Sense("part", part)) for phrase in part.phrases)
        if part.names:
            names = f"({'|'.join(part.names)})"
            yield names, Sense("name", part)
    for trait in traits:
        yield from ((phrase, Sense("trait", trait=trait)) for phrase in trait.phrases)
        yield from ((phrase, Sense("adjective", trait=trait)) for phrase in trait.before)
    for name in grammar.members:
        if name.startswith("role."):
            yield f"<{name}>", Sense(name.removeprefix("role."))
