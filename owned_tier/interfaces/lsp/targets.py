"""The part of a document that an action is about, and whether a change to it harms the rest."""

import functools
import re
from dataclasses import dataclass

from ast_grep_py import Rule

from owned_tier.answer import Context
from owned_tier.interfaces.excerpts import Excerpt
from owned_tier.interfaces.lsp.document import Block, Document
from owned_tier.interfaces.lsp.faults import parses
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.scopes import analyse
from owned_tier.syntax.trees import parse, span

PROGRAMS = ("javascript", "python")
_FUNCTIONS: dict[str, Rule] = {
    "javascript": {
        "any": [
            {"kind": "function_declaration"},
            {"pattern": "const $NAME = ($$$PARAMETERS) => $BODY"},
        ]
    },
    "python": {"kind": "function_definition"},
}
_SIGNATURE = re.compile(r"[ \t]*(?:export )?(?:async )?(?:def|function) \w+\(.*\)[^{}]*\{?")
_NO_WORK = re.compile(
    r"""(?s:""\".*?""\"|'''.*?'''|/\*.*?\*/)|(?://|#).*|\bpass\b|\.\.\.|[\s{};]"""
    r"|raise NotImplementedError.*|throw new Error\(.(?i:todo|not implemented).*"
)


@dataclass(frozen=True)
class Target:
    block: Block
    start: int
    end: int

    @property
    def excerpt(self) -> Excerpt:
        return Excerpt(self.block.code[self.start - self.block.start : self.end - self.block.start])

    def replaced_by(self, code: str) -> TextEdit:
        return TextEdit(self.start, self.end, self.excerpt.replaced_by(code))


@dataclass(frozen=True)
class Function:
    target: Target
    is_stub: bool


def selected(document: Document, start: int, end: int) -> Target:
    """The selection, with the indentation of its first line."""
    block = document.block_at(start, end)
    line = max(document.line_at(start)[0], block.start)
    return Target(block, start if document.code[line:start].strip() else line, end)


def function_at(document: Document, start: int, end: int) -> Function | None:
    """The innermost function around a range, or a signature on its line that has no body yet."""
    block, text = document.block_at(start, end), document.code[start:end]
    if block.lang not in _FUNCTIONS:
        return None
    start, end = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
    for node in reversed(parse(block.code, block.lang).find_all(**_FUNCTIONS[block.lang])):
        first, last = (block.start + offset for offset in span(node))
        target = selected(document, first, last)
        body = node.field("body") or node.get_match("BODY")
        if body and target.start <= start and end <= last:
            return Function(target, not _NO_WORK.sub("", body.text()))
    first, last = document.line_at(start)
    is_alone = not document.code[last:].lstrip().startswith("{")
    if end <= last and is_alone and _SIGNATURE.fullmatch(document.code[first:last]):
        return Function(selected(document, first, last), is_stub=True)
    return None


def harm_of(edit: TextEdit, block: Block, context: Context) -> str | None:
    """What an edit would break in the code around it, which the solver did not see."""
    if block.lang not in PROGRAMS or block.lang is None:
        return None
    old = block.code
    new = old[: edit.start - block.start] + edit.text + old[edit.end - block.start :]
    if not parses(new, block.lang, context):
        return "the file would no longer parse" if parses(old, block.lang, context) else None
    (declared, before), (_, after) = _misuses(old, block.lang), _misuses(new, block.lang)
    harms = sorted((name, fault) for name, fault in after - before if name in declared)
    return "`{}` would be {}".format(*harms[0]) if harms else None


@functools.lru_cache(maxsize=2)
def _misuses(code: str, lang: str) -> tuple[set[str], set[tuple[str, str]]]:
    """The names that the code declares, and each name that it misuses."""
    scopes = analyse(parse(code, lang), lang)
    misuses = {(use.name, "undefined") for use in scopes.unresolved}
    for binding in scopes.bindings:
        if binding.kind == "const" and binding.writes:
            misuses.add((binding.name, "a constant that is assigned to"))
        early = (use for use in binding.occurrences if use.start < binding.declaration.start)
        if binding.kind in ("const", "let") and any(early):
            misuses.add((binding.name, "used above its definition"))
    return {binding.name for binding in scopes.bindings}, misuses
