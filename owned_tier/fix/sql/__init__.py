"""Finds faults in SQL: text patterns from rules/fix/sql/, and rules that read a query's clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from owned_tier.answer import Check, Context
from owned_tier.compose.sql.layout import masked, selects_in
from owned_tier.fix.findings import Finding, Rule
from owned_tier.fix.sql import clauses, groups, joins
from owned_tier.fix.sql.spelling import misspellings
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.validity import syntax_error

_TOPIC = "rules/fix/sql"
_DETECTORS = clauses.DETECTORS | groups.DETECTORS | joins.DETECTORS
_SPELLING = "sql.syntax.misspelt-word"
_LONGEST = 50_000


@dataclass(frozen=True, kw_only=True, eq=False)
class SqlRule(Rule):
    """With no `pattern`, the detector with the rule's id finds the fault."""

    pattern: str = ""
    """A regular expression, matched where comments are blank and quoted text is `~~~`."""
    replace: str = ""
    """`\\1` stands for the text that the group matched, as it was typed."""
    when: str = ""
    """A regular expression that the ask's words must match."""


def rules(knowledge: Knowledge) -> Sequence[SqlRule]:
    return knowledge.load(_TOPIC, SqlRule)


def find(code: str, context: Context, ask: Ask | None) -> Iterator[Finding]:
    if len(code) > _LONGEST:
        return
    mask, selects = masked(code), selects_in(code)
    mask = re.sub("~", lambda found: "*" if code[found.start()] == "*" else "~", mask)
    words, whole = (ask.reading.text, ask.text) if ask else ("", code)
    for rule in context.knowledge.cached(rules, _TOPIC):
        if rule.when and not re.search(rule.when, words, re.I):
            continue
        if rule.pattern:
            found = [
                [_rewritten(m, rule.replace, code)] for m in re.finditer(rule.pattern, mask, re.I)
            ]
        elif rule.id in _DETECTORS:
            found = [edits for select in selects if (edits := _DETECTORS[rule.id](select, whole))]
        elif rule.id != _SPELLING:
            continue
        else:
            found = [[edit] for edit in misspellings(code, whole, context.knowledge)]
        for edits in found:
            yield rule.finding(edits[0].start, edits[0].end, edits)
        # Later rules read the clauses, which mean little until the syntax is mended.
        if found and rule.id.startswith("sql.syntax.") and rule.certainty != "suspect":
            return


def check(code: str, context: Context, ask: Ask | None) -> Check:
    failure = syntax_error(code, "sql", context.sandbox)
    return Check(not failure, str(failure or "sqlglot parsed it; it was not run"))


def _rewritten(found: re.Match[str], template: str, code: str) -> TextEdit:
    if re.search(r"\b(?:select|update|delete|insert|create)\b", found.string):
        template = template.lower()
    text = re.sub(r"\\(\d)", lambda group: code[slice(*found.span(int(group[1])))], template)
    return TextEdit(*found.span(), text)
