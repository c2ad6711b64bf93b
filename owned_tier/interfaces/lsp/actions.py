"""The code actions for a range. Listing them runs nothing: those that ask the tier are commands."""

from collections.abc import Iterator, Sequence

from lsprotocol import types
from lsprotocol.types import CodeAction, CodeActionKind

from owned_tier.answer import Context
from owned_tier.fix.findings import Finding
from owned_tier.fix.repairs import repair
from owned_tier.interfaces.excerpts import asked_in
from owned_tier.interfaces.lsp.document import Document
from owned_tier.interfaces.lsp.faults import LONGEST, diagnostic
from owned_tier.interfaces.lsp.targets import PROGRAMS, Target, function_at, harm_of, selected
from owned_tier.modify.code import refactorings
from owned_tier.syntax.edits import TextEdit

FIX_ALL = f"{CodeActionKind.SourceFixAll.value}.ownedTier"
QUICK_FIX = CodeActionKind.QuickFix.value
REWRITE = CodeActionKind.RefactorRewrite.value
KINDS = [QUICK_FIX, REWRITE, FIX_ALL]
_LONGEST_REFACTORED = 12_000


def actions_for(
    document: Document,
    findings: Sequence[Finding],
    params: types.CodeActionParams,
    context: Context,
) -> list[CodeAction]:
    def is_wanted(kind: str) -> bool:
        only = [getattr(name, "value", name) for name in params.context.only or []]
        return not only or any(f"{kind}.".startswith(f"{name}.") for name in only)

    if not document.lang or len(document.code) > LONGEST:
        return []
    start, end = document.span(params.range)
    # Some editors ask after every move of the cursor, only to decide whether to show a light bulb.
    is_invoked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    actions: list[CodeAction] = []
    if is_wanted(QUICK_FIX):
        actions += _quick_fixes(document, findings, start, end)
    if is_wanted(REWRITE):
        actions += _rewrites(document, start, end, context, is_invoked=is_invoked)
    if is_wanted(FIX_ALL) and (params.context.only or (is_invoked and findings)):
        actions += _fix_all(document, context)
    return actions


def _quick_fixes(
    document: Document, findings: Sequence[Finding], start: int, end: int
) -> Iterator[CodeAction]:
    first, last = document.line_at(start)[0], document.line_at(end)[1]
    for finding in findings:
        if finding.edits and finding.start <= last and first <= finding.end:
            yield CodeAction(
                f"Fix: {finding.reason}",
                kind=QUICK_FIX,
                diagnostics=[diagnostic(document, finding)],
                is_preferred=True,
                edit=document.edit(finding.edits),
            )
    if asked_in(document.code[slice(*document.line_at(start))]):
        yield _command("Answer this comment", "answerComment", QUICK_FIX, document, start, start)


def _fix_all(document: Document, context: Context) -> Iterator[CodeAction]:
    code = repair(document.code, document.lang or "", context).code
    if code != document.code:
        edit = document.edit([TextEdit(0, len(document.code), code)])
        yield CodeAction("Fix all certain faults", kind=FIX_ALL, edit=edit)


def _rewrites(
    document: Document, start: int, end: int, context: Context, *, is_invoked: bool
) -> Iterator[CodeAction]:
    is_selected = bool(document.code[start:end].strip())
    line = document.code[slice(*document.line_at(start))]
    if not (is_selected or is_invoked or "def " in line or "function " in line):
        return
    function = function_at(document, start, end)
    if function and function.is_stub:
        yield _command("Implement from signature", "implement", REWRITE, document, start, end)
        return
    target = selected(document, start, end) if is_selected else function and function.target
    if target and (is_selected or is_invoked):
        yield from _refactorings(document, target, context)
        if function:
            yield _command("Write the inverse", "inverse", REWRITE, document, start, end)
        yield _command("Explain", "explain", REWRITE, document, target.start, target.end)


def _refactorings(document: Document, target: Target, context: Context) -> Iterator[CodeAction]:
    code, lang = target.excerpt.code, target.block.lang
    if lang not in PROGRAMS or lang is None or len(code) > _LONGEST_REFACTORED:
        return
    for refactoring in refactorings(code, lang, context.knowledge):
        edit = target.replaced_by(refactoring.code)
        if edit.text != target.excerpt.original and not harm_of(edit, target.block, context):
            yield CodeAction(refactoring.title, kind=REWRITE, edit=document.edit([edit]))


def _command(
    title: str, name: str, kind: str, document: Document, start: int, end: int
) -> CodeAction:
    extent = document.range(start, end)
    argument = {"uri": document.uri, "version": document.version, "range": extent}
    command = types.Command(title=title, command=f"owned-tier.{name}", arguments=[argument])
    return CodeAction(title, kind=kind, command=command)
