"""The entries of rules/shell/, and the matches among their phrases that make sense."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import Capture, Grammar, Phrasebook, Reading, stem
from owned_tier.english.words import parts_of_speech, spelling
from owned_tier.knowledge import Entry, Knowledge

TOPIC = "rules/shell"
SIGNED = "signed"
"""Stands for the phrase of a command that was found by its `signs`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Clauses(Entry):
    """Options that several commands share."""

    options: dict[str, list[str]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Command(Entry):
    """docs/shell.md describes the fields for authors."""

    say: list[str]
    run: str
    options: dict[str, list[str]] = field(default_factory=dict)
    uses: list[str] = field(default_factory=list)
    words: str = ""
    """Words that describe what the command does anyway."""
    signs: list[str] = field(default_factory=list)
    """Other ways to ask for it: in `a|b c|d`, one word of each group, in any order."""
    names: list[str] = field(default_factory=list)
    """The phrases that then fill its slots."""
    gist: str = ""
    """The further words that may then be said."""
    refuses: dict[str, str] = field(default_factory=dict)
    """Patterns for results that would not do what was asked, each with the reason."""
    note: str = ""
    destroys: str = ""
    ask: str
    gives: str = ""
    """Part of the answer to `ask`."""
    prints: str = ""
    """A pattern for what the answer prints in the tests' scratch folder, followed by `then`."""
    then: str = ""
    matches: list[str] = field(default_factory=list)
    rejects: list[str] = field(default_factory=list)
    """With `matches`, these make `run` a regular expression, and test it."""


@dataclass(frozen=True)
class Book:
    commands: Phrasebook[Command]
    options: Phrasebook[tuple[str, str]]
    """Each key is the id of a command or of shared clauses, and what the phrase adds."""
    facts: dict[str, Any]
    signs: list[tuple[Command, list[frozenset[str]]]]


def read_book(knowledge: Knowledge) -> Book:
    grammar = Grammar(knowledge, f"{TOPIC}/words")
    commands = knowledge.load(f"{TOPIC}/commands", Command)
    owners: list[Command | Clauses] = [*commands, *knowledge.load(f"{TOPIC}/clauses", Clauses)]
    options = [(p, (o.id, adds)) for o in owners for adds, some in o.options.items() for p in some]
    options += [(p, (f"{SIGNED} {c.id}", "~")) for c in commands for p in c.names]
    return Book(
        Phrasebook(grammar, [(phrase, command) for command in commands for phrase in command.say]),
        Phrasebook(grammar, options),
        knowledge.table(f"{TOPIC}/names.yaml"),
        [
            (command, [frozenset(map(stem, group.split("|"))) for group in sign.split()])
            for command in commands
            for sign in command.signs
        ],
    )


def is_sound(slots: Mapping[str, Capture], reading: Reading, facts: dict[str, Any]) -> bool:
    """Whether each open slot took a name, and not a word that describes or asks for more."""
    for name, capture in slots.items():
        for item in capture.value if isinstance(capture.value, tuple) else (capture,):
            if not isinstance(item, Capture):
                continue
            if not (
                is_sound(item.slots, reading, facts)
                if item.slots
                else _fits(name, item, reading, facts)
            ):
                return False
    return True


def _fits(name: str, capture: Capture, reading: Reading, facts: dict[str, Any]) -> bool:
    tokens, text = reading.tokens[capture.start : capture.end], str(capture.value)
    if shape := facts["shapes"].get(name):
        return bool(re.fullmatch(shape, text))
    if name not in ("path", "head", "named", "prose") or tokens[0].types & {"quoted", "code"}:
        return True
    if name == "head" and re.search(r"\.[a-z]+\Z", text):
        return False  # A file, not a branch.
    if name == "prose":
        return not any(token.text in facts["joints"].split() for token in tokens)
    if [token.text for token in reading.tokens[capture.end : capture.end + 1]] == ["files"]:
        return False  # ".log files" are a kind of file.
    if text[0] == "-" or tokens[0].types & {"url", "element", "data", "shape", "call"}:
        return False
    if len(tokens) > 1 or not tokens[0].is_word:
        measured = "number" in tokens[0].types and len(tokens) <= 2
        return not measured and text.lower() not in facts["describing"].split()
    word = tokens[0].text
    if name == "named" and reading.tokens[capture.start - 1].text in ("named", "called"):
        return True
    if word in spelling()["grammatical"] or stem(word) in map(stem, facts["describing"].split()):
        return False
    if tokens[0].types & {"number", "ordinal"} or capture.start in reading.cued("language"):
        return False
    unusual = not parts_of_speech(word) or (text[0].isupper() and capture.start > 0)
    return name == "named" or unusual or word in facts["usual"].split()
