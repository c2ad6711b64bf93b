"""Matches what a finding would cause against what the asker reports."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from owned_tier.english import Grammar, Match, Phrasebook, Reading
from owned_tier.fix.findings import Finding
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

WORDS = "rules/fix/words"
_ERROR_TOKEN = -1
"""Stands for the pasted error among the tokens that a symptom reads."""


@dataclass(frozen=True)
class Pointer:
    """How strongly the ask points to a finding, and with which tokens."""

    weight: float = 0
    tokens: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return self.weight > 0

    @property
    def by_error(self) -> bool:
        return _ERROR_TOKEN in self.tokens


def _grammar(knowledge: Knowledge) -> Grammar:
    return Grammar(knowledge, WORDS)


@functools.lru_cache(maxsize=1024)
def _book(grammar: Grammar, phrases: tuple[str, ...]) -> Phrasebook[str]:
    return Phrasebook(grammar, [(phrase, phrase) for phrase in phrases])


def said(ask: Ask, phrases: Sequence[str], knowledge: Knowledge) -> list[Match[str]]:
    """The matches of these phrases in the ask's words, heaviest first."""
    if not phrases:
        return []
    return _matches(_book(knowledge.cached(_grammar, WORDS), tuple(phrases)), ask.reading)


@functools.lru_cache(maxsize=128)
def _matches(book: Phrasebook[str], reading: Reading) -> list[Match[str]]:
    return book.find(reading)


def report_of(ask: Ask) -> str:
    """All that the asker wrote or pasted, less the code."""
    output = [snippet.code for snippet in ask.snippets if snippet.lang is None]
    return "\n".join([ask.reading.text, ask.error.text if ask.error else "", *output])


def pointer_to(finding: Finding, ask: Ask, knowledge: Knowledge) -> Pointer:
    matches = said(ask, finding.symptoms, knowledge)
    tokens = {index for match in matches for index in match.used}
    weight = matches[0].weight if matches else 0
    report = report_of(ask)
    if any(re.search(error, report, re.IGNORECASE) for error in finding.errors):
        tokens.add(_ERROR_TOKEN)
        weight += 5
    return Pointer(weight + 4 * finding.pointed, frozenset(tokens))
