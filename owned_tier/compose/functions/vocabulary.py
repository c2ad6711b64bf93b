"""The phrases that the composer reads: the catalog's tasks, and what may be said of any task."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.schema import TOPIC, Knob, Operation
from owned_tier.compose.catalog.source import styled
from owned_tier.english import Grammar, Phrasebook, split_identifier, stem
from owned_tier.english.tokens import tokenize
from owned_tier.english.words import spelling
from owned_tier.knowledge import Knowledge

WORDS = "rules/functions/words"
_GENERAL = "say."
_NEGATION = re.compile(r"\b(?:no|not|never|without)\b")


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
    """What an entry says beyond naming its task. Words are given as stems."""

    book: Phrasebook[Sense]
    about: frozenset[str]
    words: frozenset[str]
    knob_words: frozenset[str]
    """Those that only a knob has. Unread, they show that a variant was asked for."""
    negated: tuple[frozenset[str], ...]
    """The words of each clause that holds and has a negation in it."""


@dataclass
class Vocabulary:
    grammar: Grammar
    entries: list[Operation]
    tasks: Phrasebook[Sense]
    general: Phrasebook[Sense]
    tables: dict[str, Any]
    _details: dict[str, Details] = field(default_factory=dict)

    def details(self, entry: Operation) -> Details:
        """Compiled on first use."""
        if entry.id not in self._details:
            names = " ".join(split_identifier(" ".join([entry.name, *entry.params])))
            turning = [phrase for knob in entry.knobs.values() for phrase in knob.phrases]
            self._details[entry.id] = Details(
                Phrasebook(self.grammar, _detail_phrases(entry)),
                frozenset(token.stem for token in tokenize(f"{entry.about} {names}")),
                _stems(entry.title, entry.about, *entry.phrases, *entry.holds),
                _stems(*turning) - _stems(entry.title, *entry.phrases, *entry.holds),
                tuple(_stems(phrase) for phrase in entry.holds if _NEGATION.search(phrase)),
            )
        return self._details[entry.id]


def _stems(*phrases: str) -> frozenset[str]:
    """The phrases' own words, and the names of their classes."""
    words = re.findall(r"[a-z]+|\d+", re.sub(r"\{[^}]*\}", "", " ".join(phrases)).lower())
    return frozenset(stem(word) for word in words if word not in spelling()["grammatical"])


def _detail_phrases(entry: Operation) -> Iterator[tuple[str, Sense]]:
    yield from ((phrase, Sense("holds", entry)) for phrase in entry.holds)
    for name, knob in entry.knobs.items():
        yield from ((phrase, Sense("knob", entry, name)) for phrase in knob.phrases)
    if entry.missing:
        yield from ((phrase, Sense("missing", entry)) for phrase in entry.missing.when)


def _with_text_dates(entry: Operation) -> Operation:
    """Gives an entry that takes dates a knob for taking them as `YYYY-MM-DD` text."""
    dates = [name for name, kind in entry.params.items() if kind == "date"]
    says_so = any("iso_date" in p for knob in entry.knobs.values() for p in knob.phrases)
    if not dates or says_so or "date" in entry.returns or not entry.examples or "date" in dates:
        return entry
    camel = [styled(name, "javascript") for name in dates]
    knob = Knob(
        phrases=["<iso_date> [date] [string|text]"],
        params=dict.fromkeys(dates, "str"),
        javascript={"^": "".join(f"{n} = new Date(`${{{n}}}T00:00`);\n" for n in camel)},
        python={"^": "".join(f"{n} = date.fromisoformat({n})\n" for n in dates)},
        examples=entry.examples[:1],
    )
    return replace(entry, knobs=entry.knobs | {"dates_as_text": knob})


def build_vocabulary(knowledge: Knowledge) -> Vocabulary:
    grammar = Grammar(knowledge, WORDS)
    entries = [_with_text_dates(entry) for entry in knowledge.load(TOPIC, Operation)]
    tasks = [(phrase, Sense("task", entry)) for entry in entries for phrase in entry.phrases]
    general = [
        (f"{{it:{name}}}", Sense(name.removeprefix(_GENERAL)))
        for name in grammar.members
        if name.startswith(_GENERAL)
    ]
    tables = knowledge.table("rules/functions/steps.yaml")
    tables |= knowledge.table("rules/functions/names.yaml")
    return Vocabulary(
        grammar, entries, Phrasebook(grammar, tasks), Phrasebook(grammar, general), tables
    )


def load_vocabulary(knowledge: Knowledge) -> Vocabulary:
    return knowledge.cached(build_vocabulary, TOPIC, "rules/functions")
