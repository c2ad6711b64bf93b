"""The finder for a programming language: syntax first, then names and known bugs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from owned_tier.answer import Check, Context
from owned_tier.fix.code.names import misnamed
from owned_tier.fix.code.parsing import complaint_about
from owned_tier.fix.code.patterns import CodeRule, known_bugs, read_rulebook, rulebook
from owned_tier.fix.code.source import Source
from owned_tier.fix.code.suspects import unpointed
from owned_tier.fix.code.syntax import syntax_fault
from owned_tier.fix.findings import Finding, Rule
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.validity import PARSERS


@dataclass(frozen=True)
class CodeFinder:
    lang: str

    def find(self, code: str, context: Context, ask: Ask | None) -> Iterable[Finding]:
        book = rulebook(context.knowledge, self.lang)
        source = Source(code, self.lang, book.facts, ask)
        if fault := syntax_fault(source, book, context.sandbox):
            return [fault]
        skipped = unpointed(ask, self.lang, context.knowledge) if ask else ()
        return [*known_bugs(source, book, skipped=skipped), *misnamed(source, book)]

    def find_only(self, rule: Rule, code: str, context: Context, ask: Ask) -> Iterable[Finding]:
        """What one rule finds, for its own tests."""
        book = rulebook(context.knowledge, self.lang)
        if not isinstance(rule, CodeRule) or not rule.match or rule.syntax:
            return self.find(code, context, ask)
        source = Source(code, self.lang, book.facts, ask)
        return known_bugs(source, book, skipped=book.rules.keys() - {rule.id})

    def check(self, code: str, context: Context, ask: Ask | None) -> Check:
        if failure := complaint_about([code], self.lang, context.sandbox)[0]:
            return Check(False, f"line {failure.line}: {failure}")
        return Check(True, f"the repaired code is accepted by {PARSERS[self.lang]}")

    def rules(self, knowledge: Knowledge) -> Sequence[Rule]:
        return list(read_rulebook(knowledge, self.lang).rules.values())
