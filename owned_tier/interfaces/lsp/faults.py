"""The certain faults of a document. Nothing here runs its code."""

from collections.abc import Iterable

from lsprotocol import types

from owned_tier.answer import Context
from owned_tier.fix.code.parsing import is_beyond_the_parser
from owned_tier.fix.finders import find, finder_of
from owned_tier.fix.findings import Finding
from owned_tier.interfaces.lsp.document import Document
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.trees import parse

SOURCE = "owned-tier"
LONGEST = 500_000


def faults_in(document: Document, context: Context, *, typing: bool) -> list[Finding] | None:
    """None while somebody is typing and the code does not parse: it is unfinished, not wrong."""
    if not document.lang or len(document.code) > LONGEST:
        return []
    if typing:
        blocks = [
            (document.code, document.lang),
            *((b.code, b.lang) for b in document.inner_blocks),
        ]
        if not all(parses(code, lang, context) for code, lang in blocks):
            return None
    return [found for found in find(document.code, document.lang, context) if found.certain]


def parses(code: str, lang: str | None, context: Context) -> bool:
    if lang == "html":
        return parse(code, lang).find(kind="ERROR") is None
    finder = finder_of(lang)
    if finder is None or finder.check(code, context, None).passed:
        return True
    return lang in ("javascript", "python") and is_beyond_the_parser(code, lang)


def carried_over(findings: Iterable[Finding], change: TextEdit) -> list[Finding]:
    """The findings that lie wholly before or after a change, at their new offsets."""
    kept = []
    for finding in findings:
        parts: list[Finding | TextEdit] = [finding, *finding.edits]
        if all(part.end < change.start for part in parts):
            kept.append(finding)
        elif all(part.start >= change.end for part in parts):
            kept.append(finding.shifted(len(change.text) - (change.end - change.start)))
    return kept


def diagnostic(document: Document, finding: Finding) -> types.Diagnostic:
    return types.Diagnostic(
        range=document.range(finding.start, finding.end),
        message=finding.reason,
        severity=types.DiagnosticSeverity.Warning,
        code=finding.rule,
        source=SOURCE,
    )
