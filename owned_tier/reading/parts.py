"""Separates an ask's prose from its code and tracebacks, with or without fences."""

import re
import textwrap
from dataclasses import dataclass, field

from owned_tier.fences import find_fences
from owned_tier.languages import language_named
from owned_tier.reading.ask import ErrorReport, Snippet
from owned_tier.reading.signs import guess_language, has_sign

_NOT_CODE = re.compile(r""""[^"\n]*"|(?<!\w)'[^'\n]*'|`[^`\n]*`|(?://|/\*|#\s).*|>[^<>]*<""")
# "Fix this: <code>", and "my link is broken <a href=...>...</a>".
_CODE_AFTER_WORDS = re.compile(
    r"[A-Za-z][^<>{}=`]{2,300}?(?:[:?] +(?=\S)|(?= <[a-z]\w*[ >].*</\w+>\s*$))"
    r"|[^<>{}=`]*\bthis\b[^<>{}=`]*(?= <(?:input|img) [^<>]*>\s*$)"
)
_OPENS_TEXT = re.compile(r"^\s*<(?:p|pre|address|blockquote|textarea)\b[^<>]*>$|<br ?/?>$")
_ERROR = re.compile(
    r"\b((?:\w+\.)*\w*(?:Error|Exception)|StopIteration)\b(?: \[\w+\])?(?:: *(.*))?"
)
_ASKED_FOR = re.compile(
    r"(?i)(?:\b(?:raise|throw|catch|except|otherwise|else)|should \w+|,) (?:an? |new )*`?$"
)
_LINE_NUMBER = re.compile(r"\bline (\d+)|\.[jt]sx?:(\d+)")


@dataclass
class Parts:
    prose: list[str] = field(default_factory=list)
    snippets: list[Snippet] = field(default_factory=list)
    tracebacks: list[str] = field(default_factory=list)

    def add_code(self, code: str, tag: str = "") -> None:
        code = code.strip("\n").rstrip()
        lines = code.split("\n")
        if not code:
            return
        if has_sign("error", lines[0]) or any(has_sign("traceback", line) for line in lines[:2]):
            self.tracebacks.append(code)
        else:
            lang = language_named(tag) or (guess_language(code) if not tag else None)
            self.snippets.append(Snippet(code + "\n", lang, tag))


def split_parts(text: str) -> Parts:
    parts = Parts()
    if has_sign("plain", text):
        return Parts([text.strip()])
    position = 0
    for fence in (fences := find_fences(text)):
        _split_bare(text[position : fence.start], parts, beside_fence=True)
        parts.add_code(fence.code, fence.tag)
        position = fence.end
    _split_bare(text[position:], parts, beside_fence=bool(fences))
    return parts


def _split_bare(text: str, parts: Parts, *, beside_fence: bool) -> None:
    code: list[str] = []
    traceback: list[str] = []
    depth = 0

    def end_code() -> None:
        parts.add_code(textwrap.dedent("\n".join(code)))
        code.clear()

    lines = text.split("\n")
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        in_traceback = traceback and (line.startswith(" ") or has_sign("error", line))
        if in_traceback or has_sign("traceback", line):
            traceback.append(line)
            continue
        if not line.strip():
            code += [line] if code else []
        elif _is_code(line, code, depth) or _is_between_tags(code, below):
            if len(code) > 1 and not code[-1].strip() and _changes_language(code, line, depth):
                end_code()
            depth = (depth if code else 0) + _opened(line)
            code.append(line)
        else:
            end_code()
            words = None if beside_fence else _CODE_AFTER_WORDS.match(line)
            rest = line[words.end() :].strip() if words else ""
            if words and not has_sign("error", line) and _is_whole_code(rest):
                parts.prose.append(words[0].strip())
                code.append(rest)
                depth = _opened(rest)
            else:
                parts.prose.append(line.strip())
    end_code()
    if traceback:
        parts.tracebacks.append("\n".join(traceback))


def _is_code(line: str, above: list[str], depth: int) -> bool:
    if has_sign("error", line):
        return False
    if above and has_sign("continuation", line) and line[0] in " \t#-*<":
        return True
    # Text between tags reads as prose, but follows an opening tag or a line break.
    if above and _OPENS_TEXT.search(above[-1]):
        return True
    if has_sign("prose", _NOT_CODE.sub('""', line)):
        return False
    if has_sign("code", line) or (above and has_sign("continuation", line)):
        return True
    if not above or not above[-1].strip():
        return False
    follows_opener = above[-1].rstrip().endswith((",", "\\", "(", "[", "{"))
    in_markup = above[0].lstrip().startswith("<") and "<" in line
    in_session = above[-1].startswith(">>> ")
    return follows_opener or in_markup or in_session or (depth > 0 and len(line.split()) < 4)


def _is_between_tags(above: list[str], below: str) -> bool:
    """Text with markup on the lines above and below it is the page's own."""
    return bool(above) and above[-1].rstrip().endswith(">") and below.lstrip().startswith("<")


def _is_whole_code(text: str) -> bool:
    """A call or a signature after a colon is part of the sentence; a statement is not."""
    if re.fullmatch(r"[\w$.]+\([^;]*\)|[\[{].*|[\w$]+ ?=.*[^;]", text) and "print(" not in text:
        return False
    return _is_code(text, [], 0) and guess_language(text) is not None


def _opened(line: str) -> int:
    bare = _NOT_CODE.sub("", line)
    return sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))


def _changes_language(above: list[str], line: str, depth: int) -> bool:
    """Markup is often pasted with its styles or script below it, or above it."""
    if depth > 0 or line[0] in " \t" or len(above) > 200:
        return False
    text = "\n".join(above).strip()
    if text.startswith("<"):
        embedded = len(re.findall("<(?:script|style)", text)) > len(re.findall("</s[ct][ry]", text))
        return not line.startswith("<") and not embedded
    return line.startswith("<")


def find_error(parts: Parts) -> ErrorReport | None:
    for text in [*parts.tracebacks, *parts.prose]:
        found = [match for match in _ERROR.finditer(text) if match[2] or match[1] != "Error"]
        # "Raise ValueError if ..." asks for an error, and reports none.
        found = [
            m
            for m in found
            if m[2] or not _ASKED_FOR.search(text[max(0, m.start() - 20) : m.start()])
        ]
        if found:
            numbers = _LINE_NUMBER.findall(text)
            # Python lists the innermost frame last, and JavaScript lists it first.
            line = int((numbers[-1][0] or numbers[0][1] or "0")[:9]) if numbers else None
            return ErrorReport(found[-1][1], (found[-1][2] or "").strip(), line, text)
    return None
