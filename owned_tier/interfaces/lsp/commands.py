"""What the server's commands do: each asks the tier, and says where the answer goes."""

from collections.abc import Callable
from dataclasses import dataclass

from owned_tier.answer import Decline, Reply, declined
from owned_tier.errors import InputError
from owned_tier.interfaces.conversation import ask_near
from owned_tier.interfaces.excerpts import asked_in, indented
from owned_tier.interfaces.lsp.document import Document
from owned_tier.interfaces.lsp.targets import PROGRAMS, Target, function_at, harm_of, selected
from owned_tier.reading import Snippet
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.tier import Tier


@dataclass(frozen=True)
class Request:
    document: Document
    start: int
    end: int
    text: str = ""


@dataclass(frozen=True)
class Outcome:
    reply: Reply
    edit: TextEdit | None = None


def ask(tier: Tier, request: Request) -> Outcome:
    """About the selection. With none, about the file if the words are about it."""
    document = request.document
    target = selected(document, request.start, request.end)
    block = target.block
    if document.code[request.start : request.end].strip():
        reply = _ask_about(tier, request.text, target, document)
    else:
        target = Target(block, block.start, block.end)
        near = Snippet(target.excerpt.code, block.lang, _tag(target, document))
        reply = ask_near(tier, request.text, near)
    if (
        reply.code is not None
        and (reply.original or "").strip() == target.excerpt.code.strip() != ""
    ):
        return _unless_harmful(tier, reply, target)
    if reply.kind != "generate" or reply.lang != block.lang:
        return Outcome(reply)
    function = function_at(document, request.start, request.end)
    if function and function.is_stub and _fills(reply, function.target):
        return Outcome(reply, function.target.replaced_by(reply.code or ""))
    return _below(reply, document, request.start, request.end)


def implement(tier: Tier, request: Request) -> Outcome:
    target = _function(request)
    reply = _ask_about(tier, "implement this", target, request.document)
    return Outcome(reply, target.replaced_by(reply.code or "") if _fills(reply, target) else None)


def inverse(tier: Tier, request: Request) -> Outcome:
    target = _function(request)
    reply = _ask_about(tier, "write the inverse of this function", target, request.document)
    return _below(reply, request.document, target.start, target.end)


def explain(tier: Tier, request: Request) -> Outcome:
    is_selected = request.start < request.end
    document = request.document
    target = selected(document, request.start, request.end) if is_selected else _function(request)
    return Outcome(_ask_about(tier, "explain this code", target, document))


def answer_comment(tier: Tier, request: Request) -> Outcome:
    document = request.document
    start, end = document.line_at(request.start)
    words, lang = asked_in(document.code[start:end]), document.block_at(start, end).lang
    if words is None:
        raise InputError("this line is not a comment that starts with `ask:`")
    reply = tier.ask(words, lang=lang)
    is_code = reply.kind == "generate" and reply.lang == lang
    return _below(reply, document, end, end, spaced=False) if is_code else Outcome(reply)


COMMANDS: dict[str, Callable[[Tier, Request], Outcome]] = {
    "owned-tier.ask": ask,
    "owned-tier.implement": implement,
    "owned-tier.inverse": inverse,
    "owned-tier.explain": explain,
    "owned-tier.answerComment": answer_comment,
}


def _ask_about(tier: Tier, text: str, target: Target, document: Document) -> Reply:
    return tier.ask(text, code=target.excerpt.code, file=f"code.{_tag(target, document)}")


def _tag(target: Target, document: Document) -> str:
    return document.tag if target.block.lang == document.lang else target.block.lang or ""


def _function(request: Request) -> Target:
    function = function_at(request.document, request.start, request.end)
    if function is None:
        raise InputError("there is no function here")
    return function.target


def _fills(reply: Reply, stub: Target) -> bool:
    """Whether the answer defines the function that the stub declares."""
    name = stub.excerpt.code.partition("(")[0].removeprefix("export ").replace("=", " ").split()
    return reply.code is not None and reply.kind == "generate" and name[-1] in reply.code


def _unless_harmful(tier: Tier, reply: Reply, target: Target) -> Outcome:
    edit, block = target.replaced_by(reply.code or ""), target.block
    is_part = target.excerpt.original.strip() != block.code.strip()
    if is_part and (harm := harm_of(edit, block, tier.context)):
        reason = f"If only the selection changed, {harm}. Select more, or nothing for the file."
        return Outcome(declined(Decline("harms the file", reason), reply.kind, reply.lang))
    return Outcome(reply, edit)


def _below(
    reply: Reply, document: Document, start: int, end: int, *, spaced: bool = True
) -> Outcome:
    """Puts the answer's code after the range's last line, or on it if that line is blank."""
    if reply.code is None:
        return Outcome(reply)
    block = document.block_at(start, end)
    first, last = document.line_at(start + len(document.code[start:end].rstrip()))
    first, last = max(first, block.start), min(last, block.end)
    margin = indent_at(document.code, start)
    code = indented(reply.code.rstrip(), margin)
    if not document.code[first:last].strip():
        return Outcome(reply, TextEdit(first, last, code + "\n" * (last == block.end)))
    blank_lines = (spaced and block.lang in PROGRAMS) + (spaced and block.lang == "python")
    return Outcome(reply, TextEdit(last, last, "\n" * (1 + blank_lines) + code))
