"""One harness for the tests inside the fix rules of every language."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Context
from owned_tier.english import Grammar, Phrasebook
from owned_tier.fences import fenced
from owned_tier.fix.code.finder import CodeFinder
from owned_tier.fix.demands import DEMANDS, Demand, unmet_demands
from owned_tier.fix.finders import FINDERS, find, finder_of
from owned_tier.fix.findings import Case, Finder, Rule
from owned_tier.fix.repairs import repair
from owned_tier.fix.symptoms import WORDS
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask
from owned_tier.reading.signs import guess_language


def audit_rules(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    grammar = Grammar(context.knowledge, WORDS)
    for demand in context.knowledge.load(DEMANDS, Demand):
        ask = read_ask(demand.ask)
        found = [
            any(unmet_demands(ask, c, context.knowledge)) for c in (demand.meets, demand.lacks)
        ]
        if wanted(demand.place) and found != [not demand.meets, True]:
            yield demand.problem("its `ask` must accept `meets` and refuse `lacks`")
    for lang in FINDERS:
        if (finder := finder_of(lang)) is None:
            continue
        rules = [rule for rule in finder.rules(context.knowledge) if wanted(rule.place)]
        book = Phrasebook(grammar, [(phrase, rule) for rule in rules for phrase in rule.symptoms])
        yield from (rule.problem(fault) for rule, fault in book.faults)
        for rule in rules:
            faults = list(_faults_of_form(rule)) or _faults(rule, lang, finder, context)
            yield from map(rule.problem, faults)


def _faults_of_form(rule: Rule) -> Iterator[str]:
    if not rule.tests or not rule.fine:
        yield "a rule needs at least one of `tests` and one of `fine`"
    for error in rule.errors:
        try:
            re.compile(error)
        except re.error as fault:
            yield f"`errors`: {error}: {fault}"


def _faults(rule: Rule, lang: str, finder: Finder, context: Context) -> Iterator[str]:
    for case in rule.tests:
        ask = _ask(case, lang)
        done = repair(_whole(case.broken), lang, context, ask)
        applied = [step.finding.rule for step in done.steps]
        if rule.id not in applied:
            yield f"it does not repair {case.broken!r} (applied: {', '.join(applied) or 'nothing'})"
        elif done.code.strip() != case.fixed.strip():
            yield f"{', '.join(applied)} gave {done.code!r}, not {case.fixed!r}"
        elif not (check := finder.check(done.code, context, ask)).passed:
            yield f"the repair of {case.broken!r} is not valid: {check.evidence}"
    for code in map(_whole, rule.fine):
        ask = _ask(Case(code, code), lang)
        found = (
            finder.find_only(rule, code, context, ask)
            if isinstance(finder, CodeFinder)
            else find(code, lang, context, ask)
        )
        if any(f.rule == rule.id and (f.certainty != "suspect" or f.pointed) for f in found):
            yield f"it finds a fault in the fine code {code!r}"


def _whole(code: str) -> str:
    return code.rstrip("\n") + "\n"


def _ask(case: Case, lang: str) -> Ask:
    beside = fenced(case.beside, guess_language(case.beside) or "") if case.beside else ""
    return read_ask(f"{case.ask or 'fix this'}\n{fenced(case.broken, lang)}\n{beside}")
