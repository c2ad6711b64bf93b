"""Autocomplete: code under an `ask:` comment, or the body of a function that has none."""

import re

from owned_tier.answer import Reply
from owned_tier.interfaces.excerpts import asked_in, indented
from owned_tier.interfaces.serve.unwrapping import Gap
from owned_tier.languages import language_named
from owned_tier.syntax.edits import indent_at
from owned_tier.tier import Tier

_HEADERS = {
    "python": re.compile(r"def \w+\(.*\).*:"),
    "javascript": re.compile(r"function \w+\(.*\).*\{"),
}
_BY_COMMENT = {"//": "javascript", "#": "python", "--": "sql", "/*": "css", "<!--": "html"}
# Continue opens the text before the cursor with the file's path, as a comment.
_PATH = re.compile(r"^(?://|#|--|/\*|<!--) (?:Path: )?[\w./-]+\.(\w+)(?: \S+)?$", re.MULTILINE)


def complete(tier: Tier, gap: Gap) -> tuple[str, Reply | None]:
    """The text for the cursor, which is empty unless the tier has a checked answer that fits."""
    above, _, typed = gap.before.rpartition("\n")
    line = above.rpartition("\n")[2].rstrip()
    margin = indent_at(line, 0)
    if typed.strip() or gap.after.partition("\n")[0].strip():
        return "", None
    if words := asked_in(line):
        lang = _language(line, above)
        reply = tier.ask(words, lang=lang)
        is_code = reply.kind == "generate" and reply.lang == lang
        code = reply.code if is_code else None
    elif header := _header(line, gap.after):
        lang, signature = header
        stub = signature + ("\n}" if lang == "javascript" else "\n    pass")
        reply = tier.ask("implement this", code=stub, lang=lang)
        code = _body(reply.code or "", signature, is_closed=gap.after.lstrip().startswith("}"))
    else:
        return "", None
    return indented(code or "", margin).rstrip().removeprefix(typed), reply


def _language(comment: str, above: str) -> str:
    paths = _PATH.findall(above)
    by_comment = next(
        lang for mark, lang in _BY_COMMENT.items() if comment.lstrip().startswith(mark)
    )
    return (language_named(paths[-1]) if paths else None) or by_comment


def _header(line: str, after: str) -> tuple[str, str] | None:
    """The language and signature, if the line opens a function that has no body below."""
    following = next((text for text in after.split("\n") if text.strip()), "")
    if len(indent_at(following, 0)) > len(indent_at(line, 0)):
        return None
    signature = line.strip().removeprefix("export ")
    return next(((lang, signature) for lang, h in _HEADERS.items() if h.fullmatch(signature)), None)


def _body(code: str, signature: str, *, is_closed: bool) -> str | None:
    """None if the answer needs lines above the signature, or has another one."""
    first, _, body = code.rstrip().partition("\n")
    if first != signature:
        return None
    return body.removesuffix("\n}") if is_closed and signature.endswith("{") else body
