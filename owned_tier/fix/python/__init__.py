"""The finder for Python."""

from collections.abc import Iterable, Sequence

from owned_tier.answer import Check, Context
from owned_tier.fix.code.finder import faults_in, validity_of
from owned_tier.fix.code.patterns import read_rulebook, rulebook
from owned_tier.fix.findings import Finding, Rule
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

_LANG = "python"


def find(code: str, context: Context, ask: Ask | None) -> Iterable[Finding]:
    return faults_in(code, _LANG, rulebook(context.knowledge, _LANG), context, ask)


def check(code: str, context: Context, ask: Ask | None) -> Check:
    return validity_of(code, _LANG, context)


def rules(knowledge: Knowledge) -> Sequence[Rule]:
    return list(read_rulebook(knowledge, _LANG).rules.values())
