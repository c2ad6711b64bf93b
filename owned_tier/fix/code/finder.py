"""The finder for a programming language: syntax first, then names and known bugs."""

from collections.abc import Iterable

from owned_tier.answer import Check, Context
from owned_tier.fix.code.names import misnamed
from owned_tier.fix.code.parsing import complaint_about
from owned_tier.fix.code.patterns import Rulebook, known_bugs
from owned_tier.fix.code.source import Source
from owned_tier.fix.code.syntax import syntax_fault
from owned_tier.fix.findings import Finding
from owned_tier.reading import Ask
from owned_tier.syntax.validity import PARSERS


def faults_in(
    code: str, lang: str, book: Rulebook, context: Context, ask: Ask | None
) -> Iterable[Finding]:
    source = Source(code, lang, book.facts, ask)
    if fault := syntax_fault(source, book, context.sandbox):
        return [fault]
    return [*known_bugs(source, book), *misnamed(source, book)]


def validity_of(code: str, lang: str, context: Context) -> Check:
    if failure := complaint_about([code], lang, context.sandbox)[0]:
        return Check(False, f"line {failure.line}: {failure}")
    return Check(True, f"the repaired code is accepted by {PARSERS[lang]}")
