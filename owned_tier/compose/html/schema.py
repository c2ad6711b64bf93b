"""The entries of rules/html/: parts, the things on a page, and traits, which describe them."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from owned_tier.compose.html.areas import AREA
from owned_tier.compose.html.cues import Cue, pieces_of
from owned_tier.compose.html.marking import MARK
from owned_tier.compose.html.tables import SPAN, TABULAR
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
    cues: list[str] = field(default_factory=list)
    """Phrases in pieces, which may stand apart."""
    sure: bool = False
    """Its phrases leave no doubt that the words in their slots are its values."""
    words: str = ""
    """Single words that speak of it, and so ask for nothing more where it is used."""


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
    owns: list[str] = field(default_factory=list)
    """Kinds that its template has already, so that naming one asks for no other."""
    contains: list[str] = field(default_factory=list)
    """The parts that it has when the asker names hardly any."""
    repeats: str = ""
    """The value that a list of items gives to copies of it: "Save and Cancel buttons"."""

    def is_any(self, kinds: list[str]) -> bool:
        """`content` stands for all that flows and is not itself a region of the page."""
        return not self._all_kinds.isdisjoint(kinds)

    @functools.cached_property
    def _all_kinds(self) -> frozenset[str]:
        is_content = "flow" in self.kinds and ("box" not in self.kinds or self.id == "div")
        return frozenset([self.id, *self.kinds, *["content"] * is_content])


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
    not_on: list[str] = field(default_factory=list)
    every: bool = False
    close: bool = False
    """Its words are so common that they count only straight after the part."""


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
    """part, name, trait, adjective, claim, piece, or the name of a `role.NAME` class."""
    part: Part | None = None
    trait: Trait | None = None
    claim: Claim | None = None

    @functools.cached_property
    def name(self) -> str:
        return self.role.removeprefix("role.")


_PIECE = Sense("piece")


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
    """Parts and roles."""
    trait_book: Phrasebook[Sense]
    """Traits and claims, which are sought only once the parts are known."""
    cued: dict[str, dict[str, list[Cue[Sense]]]]
    """The cues of parts and of traits, by their first piece."""
    signs: dict[str, frozenset[str]]
    """The stems of each `sign.NAME` class, which tell at a glance whether markup is wanted."""
    claims: list[Claim]
    claimed: dict[str, list[Claim]]
    """By the stem of each of their words."""
    takers: dict[Trait, frozenset[Part]] = field(default_factory=dict)
    """The parts that each trait might describe."""

    @functools.cached_property
    def switches(self) -> frozenset[str]:
        """The values that are attributes, and so can be left off."""
        return frozenset[str]().union(*self.attributes.values())

    def accepts(self, part: Part, name: str) -> bool:
        known = name in self.variables[part.id] or name in self.attributes[part.id]
        if name.startswith(MARK):
            return part.is_any(["worded", "checkbox", "quote", "landmark"])
        if name in ("chosen_text", "chosen_at", "option_values"):
            return "chosen" in self.variables[part.id]
        if name.startswith(SPAN) or name in TABULAR:
            return part.is_any(["table"])
        if name.startswith(AREA):
            return "areas" in self.variables[part.id]
        if name in part.needs:
            return True
        if name == "hrefs":
            return "to" in self.variables[part.id]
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
    cued: dict[str, dict[str, list[Cue[Sense]]]] = {"part": {}, "trait": {}}
    phrases: dict[str, list[tuple[str, Sense]]] = {"part": [], "trait": said}
    entries: list[Part | Trait] = [*parts.values(), *traits]
    for entry in entries:
        sense = Sense("part", entry) if isinstance(entry, Part) else Sense("trait", trait=entry)
        phrases[sense.role] += _phrases(entry)
        for cue in (Cue(sense, pieces_of(cue)) for cue in entry.cues):
            cued[sense.role].setdefault(cue.pieces[0].phrase, []).append(cue)
            phrases[sense.role] += [(piece.phrase, _PIECE) for piece in cue.pieces]
    phrases["part"] += [(f"<{n}>", Sense(n)) for n in grammar.members if n.startswith("role.")]
    book, trait_book = (Phrasebook(grammar, dict.fromkeys(some)) for some in phrases.values())
    signs = {
        name.removeprefix("sign."): frozenset(map(stem, words))
        for name, words in grammar.words.items()
        if name.startswith("sign.")
    }
    plain = [part for part in parts.values() if "plain" in written[part.id].kinds]
    plainest_last = [*reversed(parts.values()), *plain]
    by_tag = {mains_of(part.html)[0].tag: part for part in plainest_last}
    lexicon = Lexicon(
        parts, traits, variables, attributes, by_tag, book, trait_book, cued, signs, claims, claimed
    )
    for trait in traits:
        names = [*trait.set, *filter(None, [trait.takes])]
        is_open = not names or any("$" in name or "*" in name for name in names)
        lexicon.takers[trait] = frozenset(
            part
            for part in parts.values()
            if not trait.on or part.is_any(trait.on)
            if is_open or any(lexicon.accepts(part, name) for name in names)
        )
    return lexicon


def load_lexicon(knowledge: Knowledge) -> Lexicon:
    return knowledge.cached(build_lexicon, "rules/html")


def _inherited(part: Part, written: dict[str, Part]) -> Part:
    if part.like not in written:
        return part
    base = _inherited(written[part.like], {k: v for k, v in written.items() if k != part.id})
    return replace(
        part,
        html=part.html or base.html,
        kinds=[
            *part.kinds,
            base.id,
            *(kind for kind in base.kinds if kind not in ("vague", "implied")),
        ],
        defaults=base.defaults | part.defaults,
        holds=part.holds or base.holds,
        owns=part.owns or base.owns,
        beside=part.beside or base.beside,
        repeats=part.repeats or base.repeats,
        words=f"{part.words} {base.words}",
    )


def _attributes(part: Part) -> frozenset[str]:
    main = mains_of(part.html)[0]
    names = attributes_of(main.tag)
    if main.tag == "ul":
        # Any list may be asked to count, and so become a numbered one.
        return names | attributes_of("ol")
    if main.tag != "input":
        return names
    kind = part.defaults.get("type") or main.get("type")
    limits = content_model()["input_types"]
    return frozenset(name for name in names if kind in limits.get(name, [kind]))


def _phrases(entry: Part | Trait) -> Iterator[tuple[str, Sense]]:
    if isinstance(entry, Trait):
        yield from ((phrase, Sense("trait", trait=entry)) for phrase in entry.phrases)
        yield from ((phrase, Sense("adjective", trait=entry)) for phrase in entry.before)
        return
    yield from ((f"({phrase}) [<role.tag>]", Sense("part", entry)) for phrase in entry.phrases)
    yield from ((name, Sense("name", entry)) for name in entry.names)
