"""Finds faults in HTML: slips of typing, then unbalanced tags, then names and known bugs.

Each stage waits for the one before it, because a missing quote makes nonsense of all that follows.
"""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from owned_tier.answer import Check, Context
from owned_tier.compose.html.actions import Rewriter
from owned_tier.fix.findings import Finding, Rule
from owned_tier.fix.html.balance import unbalanced
from owned_tier.fix.html.complaints import unmet
from owned_tier.fix.html.schema import TOPIC, HtmlRule, load_rules
from owned_tier.fix.html.spelling import misspelt_attributes, misspelt_tags
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.edits import OverlappingEdits, TextEdit, apply_edits
from owned_tier.syntax.html import parse_html
from owned_tier.syntax.html_validity import faults

_ORDERS = frozenset("add make turn convert change put wrap give move use replace swap".split())
_TEMPLATED = re.compile(r"\{%|<\?|<%|\{\{|\{#|\$\{|=\{")
_NOT_MARKUP = re.compile(
    r"<(script|style|textarea)\b[^<>]*>(?P<code>.*?)</\1|<!--(?P<comment>(?:(?!<!--).)*?)-->",
    re.DOTALL | re.IGNORECASE,
)


def find(code: str, context: Context, ask: Ask | None) -> Iterable[Finding]:
    # Mending something on the way would pass for the change that was ordered.
    if ask and _orders_change(ask):
        return []
    found = _findings(code, context, ask)
    # A suspect that goes away with a plain fault would only add the same thing again.
    plain = [edit for f in found if f.certainty != "suspect" for edit in f.edits]
    if ask and plain and any(f.certainty == "suspect" for f in found):
        with contextlib.suppress(OverlappingEdits):
            remaining = {f.rule for f in _findings(apply_edits(code, plain), context, ask)}
            found = [f for f in found if f.certainty != "suspect" or f.rule in remaining]
    # Broken markup shows in too many ways to list, so a plain fault answers any report about it.
    if ask and ask.kinds[0] != "explain" and {snippet.lang for snippet in ask.snippets} == {"html"}:
        return [replace(f, pointed=f.certainty != "suspect") for f in found]
    return found


def _orders_change(ask: Ask) -> bool:
    reading = ask.reading
    openings = {clause.start for clause in reading.clauses if not clause.joint}
    return ask.kinds[0] == "modify" and any(
        reading.tokens[at].text in _ORDERS and (at == 0 or reading.tokens[at - 1].is_mark)
        for at in openings
    )


def _findings(code: str, context: Context, ask: Ask | None) -> list[Finding]:
    known = context.knowledge.cached(load_rules, TOPIC)
    page = Rewriter(parse_html(code))
    report = ask.reading.text if ask else ""
    masked = _NOT_MARKUP.sub(_blanked, code)
    # A template's branches need not balance, and its values are not known yet.
    is_templated = bool(_TEMPLATED.search(masked))
    if not is_templated:
        early = [r for r in known.values() if (r.typed or r.first) and _is_meant(r, context, ask)]
        for stage in (
            _slips(masked, [rule for rule in early if rule.typed]),
            _patterns(page, [rule for rule in early if rule.first], report),
            unbalanced(page, known),
        ):
            if found := list(stage):
                found = [f for f in found if f.certainty == "suspect"] or found
                return [f if f.certain else replace(f, certainty="likely") for f in found]
    found = [*misspelt_tags(page, known), *misspelt_attributes(page, known)]
    # With no ask only certain faults are shown, so the other rules need not run.
    later = [r for r in known.values() if not r.first and (ask or r.certainty == "certain")]
    found = [*_patterns(page, later, report), *found]
    return [f for f in found if not is_templated or not _TEMPLATED.search(code, f.start, f.end)]


def _is_meant(rule: Rule, context: Context, ask: Ask | None) -> bool:
    """An early stage hides all other faults, so a suspect counts only if it is described."""
    return rule.certainty != "suspect" or bool(ask and said(ask, rule.symptoms, context.knowledge))


def check(code: str, context: Context, ask: Ask | None) -> Check:
    if _TEMPLATED.search(_NOT_MARKUP.sub(_blanked, code)):
        return Check(True, "this is a template, so its tags were not checked for balance")
    for fault in faults(parse_html(code)):
        if fault.kind in ("unclosed", "stray") or (fault.kind == "duplicate" and fault.attribute):
            return Check(False, fault.message)
    if ask and (words := unmet(ask, code, context.knowledge)):
        return Check(False, f"the repair does nothing about *{words}*")
    return Check(True, "every tag is closed and in order; the page was not shown in a browser")


def rules(knowledge: Knowledge) -> Sequence[Rule]:
    return list(load_rules(knowledge).values())


def _blanked(found: re.Match[str]) -> str:
    start, end = (at - found.start() for at in found.span(found.lastgroup or 0))
    return found[0][:start] + " " * (end - start) + found[0][end:]


def _slips(code: str, known: Iterable[HtmlRule]) -> Iterator[Finding]:
    """Those of the first rule that finds any."""
    for rule in known:
        found = list(re.finditer(rule.typed, code, re.MULTILINE))
        for slip in found:
            yield rule.finding(*slip.span("at"), [TextEdit(*slip.span("at"), slip.expand(rule.to))])
        if found:
            return


def _patterns(page: Rewriter, known: Iterable[HtmlRule], report: str) -> Iterator[Finding]:
    for rule in (rule for rule in known if rule.match):
        for element in page.paths.select(rule.match, report=report):
            edits = page.edits(rule.do, element, {"report": report})
            if edits or not rule.do:
                reason = page.fill(rule.reason, element, {})
                yield rule.finding(element.start, element.inner_start, edits, reason)
