"""Finds faults in HTML: slips of typing, then unbalanced tags, then names and known bugs.

Each stage waits for the one before it, because a missing quote makes nonsense of all that follows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from owned_tier.answer import Check, Context
from owned_tier.compose.html.actions import Rewriter
from owned_tier.fix.findings import Finding, Rule
from owned_tier.fix.html.balance import unbalanced
from owned_tier.fix.html.schema import TOPIC, HtmlRule, load_rules
from owned_tier.fix.html.spelling import misspelt_attributes, misspelt_tags
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import parse_html
from owned_tier.syntax.html_validity import faults

_TEMPLATED = re.compile(r"\{%|<\?|<%|\{\{|\{#|\$\{|=\{")
_NOT_MARKUP = re.compile(
    r"<(script|style|textarea)\b[^<>]*>(?P<code>.*?)</\1|<!--(?P<comment>(?:(?!<!--).)*?)-->",
    re.DOTALL | re.IGNORECASE,
)


def find(code: str, context: Context, ask: Ask | None) -> Iterable[Finding]:
    found = _findings(code, context)
    # Broken markup shows in too many ways to list, so a plain fault answers any report about it.
    if ask and ask.kinds[0] != "explain" and {snippet.lang for snippet in ask.snippets} == {"html"}:
        return [replace(f, pointed=f.certainty != "suspect") for f in found]
    return found


def _findings(code: str, context: Context) -> list[Finding]:
    known = context.knowledge.cached(load_rules, TOPIC)
    page = Rewriter(parse_html(code))
    masked = _NOT_MARKUP.sub(_blanked, code)
    # A template's branches need not balance, and its values are not known yet.
    is_templated = bool(_TEMPLATED.search(masked))
    if not is_templated:
        for stage in (
            _slips(masked, known.values()),
            _patterns(page, [rule for rule in known.values() if rule.first]),
            unbalanced(page, known),
        ):
            if found := list(stage):
                return found
    found = [*misspelt_tags(page, known), *misspelt_attributes(page, known)]
    found = [*_patterns(page, [rule for rule in known.values() if not rule.first]), *found]
    return [f for f in found if not is_templated or not _TEMPLATED.search(code, f.start, f.end)]


def check(code: str, context: Context, ask: Ask | None) -> Check:
    if _TEMPLATED.search(_NOT_MARKUP.sub(_blanked, code)):
        return Check(True, "this is a template, so its tags were not checked for balance")
    for fault in faults(parse_html(code)):
        if fault.kind in ("unclosed", "stray"):
            return Check(False, fault.message)
    return Check(True, "every tag is closed and in order; the page was not shown in a browser")


def rules(knowledge: Knowledge) -> Sequence[Rule]:
    return list(load_rules(knowledge).values())


def _blanked(found: re.Match[str]) -> str:
    start, end = (at - found.start() for at in found.span(found.lastgroup or 0))
    return found[0][:start] + " " * (end - start) + found[0][end:]


def _slips(code: str, known: Iterable[HtmlRule]) -> Iterator[Finding]:
    """Those of the first rule that finds any."""
    for rule in (rule for rule in known if rule.typed):
        found = list(re.finditer(rule.typed, code, re.MULTILINE))
        for slip in found:
            yield rule.finding(*slip.span("at"), [TextEdit(*slip.span("at"), slip.expand(rule.to))])
        if found:
            return


def _patterns(page: Rewriter, known: Iterable[HtmlRule]) -> Iterator[Finding]:
    for rule in (rule for rule in known if rule.match):
        for element in page.paths.select(rule.match):
            edits = page.edits(rule.do, element, {})
            if edits or not rule.do:
                reason = page.fill(rule.reason, element, {})
                yield rule.finding(element.start, element.inner_start, edits, reason)
