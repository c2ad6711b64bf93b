"""Which suspects an ask could point to. The rest, about half of all rules, need not be sought."""

import functools
import re
from dataclasses import dataclass

from owned_tier.english import Grammar, Phrasebook
from owned_tier.fix.code.conditions import compiled, read_conditions
from owned_tier.fix.code.matching import VARIABLE
from owned_tier.fix.code.patterns import CodeRule, rulebook
from owned_tier.fix.symptoms import WORDS, report_of
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask


@dataclass(frozen=True, eq=False)
class _Signs:
    """What the ask must hold for each suspect that only the ask can make worth repairing."""

    rules: frozenset[str]
    symptoms: Phrasebook[str]
    expressions: dict[str, list[str]]


def unpointed(ask: Ask, lang: str, knowledge: Knowledge) -> frozenset[str]:
    build = _python_signs if lang == "python" else _javascript_signs
    return _unpointed(ask, knowledge.cached(build, WORDS, f"rules/fix/{lang}"))


@functools.lru_cache(maxsize=8)
def _unpointed(ask: Ask, signs: _Signs) -> frozenset[str]:
    report = report_of(ask)
    said = {match.key for match in signs.symptoms.find(ask.reading)}
    for regex, rules in signs.expressions.items():
        if not said.issuperset(rules) and compiled(regex).search(report):
            said.update(rules)
    return signs.rules - said


def _python_signs(knowledge: Knowledge) -> _Signs:
    return _signs(knowledge, "python")


def _javascript_signs(knowledge: Knowledge) -> _Signs:
    return _signs(knowledge, "javascript")


def _signs(knowledge: Knowledge, lang: str) -> _Signs:
    rules: list[CodeRule] = []
    expressions: dict[str, list[str]] = {}
    for rule in rulebook(knowledge, lang).rules.values():
        if (
            rule.certainty == "suspect"
            and not rule.likely
            and (found := _expressions(rule)) is not None
        ):
            rules.append(rule)
            for regex in found:
                expressions.setdefault(regex, []).append(rule.id)
    phrases = [(phrase, rule.id) for rule in rules for phrase in rule.symptoms]
    book = Phrasebook(Grammar(knowledge, WORDS), phrases)
    return _Signs(frozenset(rule.id for rule in rules), book, expressions)


def _expressions(rule: CodeRule) -> list[str] | None:
    """Expressions of which one matches any report that points to the rule, if that can be said."""
    errors = ["(?i)" + re.sub(VARIABLE, ".*", error.removeprefix("(?i)")) for error in rule.errors]
    if not rule.points:
        return errors
    needed = (
        group[0].argument
        for group in (*read_conditions(rule.points), *read_conditions(rule.where))
        if len(group) == 1 and group[0][:3] == (False, "ask", "~")
        if group[0].argument != "." and not VARIABLE.search(group[0].argument)
    )
    regex = next(needed, None)
    return [*errors, regex] if regex else None
