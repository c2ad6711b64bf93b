"""The phrases that the composer reads: the catalog's tasks, and what may be said of any task."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from owned_tier.compose.catalog.schema import TOPIC, Operation
from owned_tier.compose.catalog.types import shape
from owned_tier.compose.functions.adapters import adapted
from owned_tier.compose.functions.glosses import Gloss, phrase_gloss, sentence_gloss
from owned_tier.compose.functions.lexicon import concept, stems
from owned_tier.english import Grammar, Phrasebook, split_identifier, stem
from owned_tier.english.tokens import tokenize
from owned_tier.knowledge import Knowledge

WORDS = "rules/functions/words"
DESCRIBED = "described."
"""Opens the id of an entry that was made for one ask."""


@dataclass(frozen=True)
class Sense:
    """What a phrase stands for.

    `kind` is `task`, `holds`, `knob` or `missing` for an entry's phrase, and otherwise the name
    of a `say.NAME` class.
    """

    kind: str
    entry: Operation | None = None
    knob: str = ""


@dataclass(frozen=True)
class Details:
    """What an entry says beyond naming its task."""

    book: Phrasebook[Sense]
    about: frozenset[str]
    """Stems."""
    glosses: tuple[Gloss, ...]
    knob_glosses: dict[str, tuple[Gloss, ...]]


@dataclass
class Vocabulary:
    grammar: Grammar
    entries: list[Operation]
    tasks: Phrasebook[Sense]
    general: Phrasebook[Sense]
    pieces: Phrasebook[Sense]
    tables: dict[str, Any]
    named: dict[str, list[tuple[tuple[str, ...], Operation]]]
    """Each name of each entry as concepts, under its last concept."""
    shaped: dict[str, list[Operation]]
    """Entries by the shape of their results, where that is more than plain words."""
    _details: dict[str, Details] = field(default_factory=dict)

    def details(self, entry: Operation) -> Details:
        """Compiled on first use."""
        if entry.id not in self._details:
            names = " ".join(split_identifier(" ".join([entry.name, *entry.params])))
            missing = entry.missing.when if entry.missing else []
            glosses = (
                *map(sentence_gloss, (entry.title, entry.about, names, entry.assumes)),
                *(frozenset(name_concepts(name)) for name in entry.names.split()),
                *_glosses(entry.says, [*entry.phrases, *entry.holds, *missing]),
            )
            self._details[entry.id] = Details(
                Phrasebook(self.grammar, _detail_phrases(entry)),
                frozenset(token.stem for token in tokenize(f"{entry.about} {names}")),
                glosses,
                {name: _glosses(knob.says, knob.phrases) for name, knob in entry.knobs.items()},
            )
        return self._details[entry.id]

    def shared_words(self, entry: Operation, concepts: set[str]) -> int:
        """A rough measure that needs nothing compiled."""
        prose = f"{entry.title} {entry.about} {entry.says} {entry.names} {' '.join(entry.params)}"
        return len(phrase_gloss(prose) & concepts)


def name_concepts(name: str) -> tuple[str, ...]:
    """`getMaxValue` and `largest_value` are the same name."""
    own = [stem({"as": "to", "into": "to"}.get(word, word)) for word in split_identifier(name)]
    own = own[len(own) > 1 and own[0] in stems("name_openers") :]
    return tuple(concept(word) for word in own if word not in ("a", "the", "of"))


def _glosses(says: str, phrases: list[str]) -> tuple[Gloss, ...]:
    return (*map(sentence_gloss, filter(None, says.split("; "))), *map(phrase_gloss, phrases))


def _detail_phrases(entry: Operation) -> Iterator[tuple[str, Sense]]:
    yield from ((phrase, Sense("holds", entry)) for phrase in entry.holds)
    for name, knob in entry.knobs.items():
        yield from ((phrase, Sense("knob", entry, name)) for phrase in knob.phrases)
    if entry.missing:
        yield from ((phrase, Sense("missing", entry)) for phrase in entry.missing.when)


def build_vocabulary(knowledge: Knowledge) -> Vocabulary:
    grammar = Grammar(knowledge, WORDS)
    entries = [adapted(entry) for entry in knowledge.load(TOPIC, Operation)]
    tasks = [(phrase, Sense("task", entry)) for entry in entries for phrase in entry.phrases]
    general, pieces = (
        [
            (f"{{it:{name}}}", Sense(name.removeprefix(prefix)))
            for name in grammar.members
            if name.startswith(prefix)
        ]
        for prefix in ("say.", "piece.")
    )
    tables = knowledge.table("rules/functions/steps.yaml")
    tables |= knowledge.table("rules/functions/names.yaml")
    tables |= knowledge.table("rules/functions/described.yaml")
    named: dict[str, list[tuple[tuple[str, ...], Operation]]] = {}
    for entry in entries:
        title = entry.title.partition(",")[0].replace("whether ", "")
        names = [entry.name, title, *entry.names.split()]
        for name in filter(None, dict.fromkeys(map(name_concepts, names))):
            named.setdefault(name[-1], []).append((name, entry))
    shaped: dict[str, list[Operation]] = {}
    for entry in entries:
        examples = [*entry.examples, *(e for knob in entry.knobs.values() for e in knob.examples)]
        for own in {shape(e["out"]) for e in examples if isinstance(e.get("out"), str)}:
            if "9" in own and len(own) > 1:
                shaped.setdefault(own, []).append(entry)
    books = Phrasebook(grammar, tasks), Phrasebook(grammar, general), Phrasebook(grammar, pieces)
    return Vocabulary(grammar, entries, *books, tables, named, shaped)


def load_vocabulary(knowledge: Knowledge) -> Vocabulary:
    return knowledge.cached(build_vocabulary, TOPIC, "rules/functions")
