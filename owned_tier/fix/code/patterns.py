"""Known bugs: the schema of their rules, and the search for them."""

import functools
import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.fix.code.conditions import read_conditions, satisfied, with_captures
from owned_tier.fix.code.matching import Captures, matches, spellings
from owned_tier.fix.code.rewriting import edits_for, sentence
from owned_tier.fix.code.source import Source
from owned_tier.fix.findings import Case, Finding, Rule
from owned_tier.knowledge import Knowledge
from owned_tier.syntax.edits import OverlappingEdits, apply_edits

_CHANGE = re.compile("«(.*?)→(.*?)»", re.DOTALL)


@dataclass(frozen=True, kw_only=True, eq=False)
class CodeRule(Rule):
    match: str | list[str] = ""
    """Patterns written as code. With neither this nor `text`, a mechanism looks the rule up."""
    text: str = ""
    """For code that does not parse: a regular expression, which `fix` replaces."""
    in_strings: bool = False
    """`text` also sees what strings and comments hold."""
    where: str = ""
    fix: str | dict[str, str] = ""
    likely: str = ""
    """Conditions under which a suspect is a likely fault."""
    points: str = ""
    """Conditions under which the ask points to the fault."""
    syntax: bool = False
    """The pattern is a syntax error, so it is tried on code that the parser rejects."""
    example: str | list[str] = ""
    """A test in one text, with each change marked `«before→after»`."""
    ask: str = ""
    tests: list[Case] = field(default_factory=list)


@dataclass(frozen=True)
class Rulebook:
    rules: dict[str, CodeRule]
    facts: dict[str, Any]
    by_word: dict[str, list[tuple[int, str, str]]]
    """The order, rule and pattern of each search, under a word that the code must hold for it."""

    @functools.cached_property
    def has_certain_patterns(self) -> bool:
        return any(rule.match and rule.certainty == "certain" for rule in self.rules.values())


def read_rulebook(knowledge: Knowledge, lang: str) -> Rulebook:
    rules = {}
    for rule in knowledge.load(f"rules/fix/{lang}/bugs", CodeRule):
        try:
            for conditions in (rule.where, rule.likely, rule.points):
                read_conditions(conditions)
        except ValueError as error:
            knowledge.problems.append(rule.problem(str(error)))
            continue
        marked = [text for text in _listed(rule.example) if text]
        cases = [Case(_CHANGE.sub(r"\1", t), _CHANGE.sub(r"\2", t), rule.ask) for t in marked]
        rules[rule.id] = replace(rule, tests=[*rule.tests, *cases])
    facts = knowledge.table("rules/fix/facts") | knowledge.table(f"rules/fix/{lang}/facts")
    for name, types in facts.pop("types").items():
        facts[name] = {key: kind for kind, keys in types.items() for key in keys.split()}
    facts["names"] = {key: kind for kind, keys in facts["names"].items() for key in keys.split()}
    return Rulebook(rules, facts, _by_word(rules.values()))


def _by_word(rules: Iterable[CodeRule]) -> dict[str, list[tuple[int, str, str]]]:
    index: dict[str, list[tuple[int, str, str]]] = {}
    searches = ((rule.id, pattern) for rule in rules for pattern in _listed(rule.match) if pattern)
    for order, (name, pattern) in enumerate(searches):
        needs = [()] if pattern.startswith("<") else [s.words for s in spellings(pattern)]
        for word in {max(sorted(words), key=len, default="") for words in needs}:
            index.setdefault(word, []).append((order, name, pattern))
    return index


def _javascript_rulebook(knowledge: Knowledge) -> Rulebook:
    return read_rulebook(knowledge, "javascript")


def _python_rulebook(knowledge: Knowledge) -> Rulebook:
    return read_rulebook(knowledge, "python")


def rulebook(knowledge: Knowledge, lang: str) -> Rulebook:
    build = _python_rulebook if lang == "python" else _javascript_rulebook
    return knowledge.cached(build, "rules/fix/facts", f"rules/fix/{lang}")


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def known_bugs(
    source: Source, book: Rulebook, *, syntax: bool = False, skipped: Container[str] = ()
) -> Iterator[Finding]:
    # With no ask nothing can point to a suspect, and `likely` presumes a complaint.
    if not (source.ask or book.has_certain_patterns):
        return
    words = book.by_word.keys() & source.words | {""}
    for _, name, pattern in sorted({search for word in words for search in book.by_word[word]}):
        if name in skipped:
            continue
        rule = book.rules[name]
        if (syntax and not rule.syntax) or not (source.ask or rule.certainty == "certain"):
            continue
        for found in matches(source.whole, pattern, {}, source):
            captures = satisfied(rule.where, {**found, "it": found["hit"]}, source)
            if captures is not None and (finding := _finding(rule, captures, source)):
                yield finding


def _finding(rule: CodeRule, captures: Captures, source: Source) -> Finding | None:
    fix = {"it": rule.fix} if isinstance(rule.fix, str) else rule.fix
    edits = edits_for(fix, captures, source) if rule.fix else []
    try:
        if rule.fix and apply_edits(source.code, edits) == source.code:
            return None
    except OverlappingEdits:
        return None

    def holds(conditions: str) -> bool:
        return bool(conditions) and satisfied(conditions, captures, source) is not None

    at = captures["it"]
    start = min(
        (edit.start for edit in edits if at.start <= edit.start <= at.end), default=at.start
    )
    finding = rule.finding(
        start,
        at.end,
        edits,
        sentence(rule.reason, captures, source),
        certainty="likely" if holds(rule.likely) else None,
        pointed=holds(rule.points),
    )
    return replace(finding, errors=tuple(with_captures(error, captures) for error in rule.errors))
