"""Guesses at a missing, stray or mismatched bracket, quote, comma or colon; likeliest first."""

import re
from collections.abc import Iterator

from owned_tier.sandbox import Failure
from owned_tier.syntax.edits import TextEdit, indent_at

Guess = tuple[str, list[TextEdit], str]
"""The rule's name, the edits, and the mark that they concern."""

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_REGEX = r"(?:(?<=[(,=:])|(?<=[(,=:] )|(?<=return ))/(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\\\n])+/"
_OPAQUE = {
    "python": re.compile(rf"""#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|{_QUOTED}""", re.DOTALL),
    "javascript": re.compile(
        rf"//[^\n]*|/\*.*?\*/|`(?:\\.|[^`\\])*`|{_QUOTED}|{_REGEX}", re.DOTALL
    ),
}
_CLOSER = {"(": ")", "[": "]", "{": "}"}


def masked(code: str, lang: str) -> str:
    """The code at the same length, with comments blank and the text of strings as underscores."""

    def mask(found: re.Match[str]) -> str:
        text = found[0]
        if text.startswith(("#", "//", "/*")):
            return re.sub(".", " ", text)
        return text[0] + re.sub(".", "_", text[1:-1]) + text[-1]

    return _OPAQUE[lang].sub(mask, code)


def punctuation_guesses(
    code: str, bare: str, lang: str, at: int, failure: Failure
) -> Iterator[Guess]:
    start, end = _line(bare, at)
    yield from _quotes(code, bare, start, end)
    if lang == "python" and re.match(
        r"\s*(?:async |def|class|if|el|for|while|try|exc|fin|with)", bare[start:]
    ):
        yield "missing-colon", [TextEdit(end, end, ":")], ":"
    yield from _brackets(bare, lang)
    yield from _separators(bare, lang, at, failure)
    if bare[at : at + 1] in (",", ";", ".", ":") and at < len(bare):
        yield "stray-mark", [TextEdit(at, at + 1, "")], bare[at]


def _line(bare: str, at: int) -> tuple[int, int]:
    """The line's start, and the end of its code."""
    start = bare.rfind("\n", 0, at) + 1
    return start, start + len(bare[start:].partition("\n")[0].rstrip())


def _quotes(code: str, bare: str, start: int, end: int) -> Iterator[Guess]:
    line = code[start:].partition("\n")[0].rstrip()
    for found in re.finditer(r"(?<![\w])f?'((?:[^'\"\n]|(?<=\w)'(?=\w))*\w'\w[^'\"\n]*)'", line):
        ends = (start + found.start(1) - 1, start + found.end(1))
        yield "apostrophe", [TextEdit(at, at + 1, '"') for at in ends], "'"
    if nested := re.search(r'"[^"\']*("[\w!?., -]*\w[!?.,]?"[^"\']*)+"', line):
        is_quotation = re.search(r'"\w+(?: \w+)*[!?.,]?"', bare[start:end].replace("_", " "))
        if is_quotation and "'" not in nested[0]:
            ends = (start + nested.start(), start + nested.end() - 1)
            yield "apostrophe", [TextEdit(at, at + 1, "'") for at in ends], '"'
    left_open = re.search(
        "[\"'`]", re.sub(r"([\"'`])_*\1", lambda s: " " * len(s[0]), bare[start:end])
    )
    if left_open is None:
        return
    quote = left_open[0]
    openings = [m.end() for m in re.finditer(quote, line)][::2]
    for opening in openings:
        if other := re.search("[\"'`](?= *(?:[-+,;:)\\]}.]|$))", line[opening:]):
            at = start + opening + other.start()
            if other[0] != quote:
                yield "unclosed-string", [TextEdit(at, at + 1, quote)], quote
    # An earlier string that lacks its end swallows the opening quote of the next.
    for opening in openings[:-1]:
        text = line[opening:].partition(quote)[0]
        if joint := re.search(r"(?: ?\+ ?[\w.()]+)? ?[+,:] ?$|[)\]]+[ .=].*$", text):
            at = start + opening + joint.start()
            yield "unclosed-string", [TextEdit(at, at, quote)], quote
    rest = line[openings[-1] :]
    cuts = [m.start() for m in re.finditer(r" \+ \w|, \w+\)", rest)]
    tail = len(rest.rstrip(")]};,: "))
    opens_late = (
        re.search(rf"[(\[,=] ?(\w[\w !?.,]*){quote}[)\];,:]*$", line) if tail == 0 else None
    )
    if opens_late:
        at = start + opens_late.start(1)
        yield "unclosed-string", [TextEdit(at, at, quote)], quote
    ends_at = [*cuts, *range(len(rest) - 1, tail - 1, -1), len(rest)]
    for cut in ends_at:
        at = start + openings[-1] + cut
        yield "unclosed-string", [TextEdit(at, at, quote)], quote


def _brackets(bare: str, lang: str) -> Iterator[Guess]:
    opened: list[int] = []
    outdented: list[int] = []
    early: list[int] = []
    for found in re.finditer(r"[()\[\]{}]", bare):
        at, mark = found.start(), found[0]
        if mark in _CLOSER:
            opened.append(at)
        elif opened and _CLOSER[bare[opened[-1]]] == mark:
            opener = opened.pop()
            gap = len(indent_at(bare, opener)) - len(indent_at(bare, at))
            if gap and not bare[_line(bare, at)[0] : at].strip(" \t)]}"):
                (outdented if gap > 0 else early).append(opener if gap > 0 else at)
        else:
            yield from _mismatch(bare, lang, at, opened, outdented, early)
            return
    for opener in [*outdented[:1], *opened[-1:]] if opened else ():
        yield from _closings(bare, lang, opener)


def _mismatch(
    bare: str, lang: str, at: int, opened: list[int], outdented: list[int], early: list[int]
) -> Iterator[Guess]:
    mark = bare[at]
    surplus = {c: bare.count(c) - bare.count(o) for o, c in _CLOSER.items()}
    wanted = _CLOSER[bare[opened[-1]]] if opened else ""
    if wanted and surplus[wanted] < 0 < surplus[mark]:
        yield "wrong-bracket", [TextEdit(at, at + 1, wanted)], wanted
    if wanted and bare[at + 1 : at + 2] == wanted and not surplus[wanted]:
        yield "wrong-bracket", [TextEdit(at, at + 2, wanted + mark)], wanted
    if wanted and surplus[wanted] < 0:
        for opener in [*outdented[:1], opened[-1]]:
            yield from _closings(bare, lang, opener)
        yield "unclosed-bracket", [TextEdit(at, at, wanted)], wanted
    for closer in [*early[:1], at]:
        if bare[closer] == "}" and lang == "javascript":
            indent = indent_at(bare, closer)
            heads = list(re.finditer(rf"^{indent}\S.*$", bare[: _line(bare, closer)[0]], re.M))
            if heads and (head := re.match(r".*(?:\)|else|=>|try|class \w+)(?= *$)", heads[-1][0])):
                end = heads[-1].start() + head.end()
                yield "unopened-bracket", [TextEdit(end, end, " {")], "{"
        start, end = _line(bare, closer)
        alone = bare[start:end].strip(" \t;") == bare[closer]
        edit = TextEdit(start - 1, end, "") if alone else TextEdit(closer, closer + 1, "")
        yield "stray-mark", [edit], bare[closer]


def _closings(bare: str, lang: str, opener: int) -> Iterator[Guess]:
    mark, indent = _CLOSER[bare[opener]], indent_at(bare, opener)
    line_end = _line(bare, opener)[1]
    below = re.compile(rf"^[ \t]{{0,{len(indent)}}}(?=\S)", re.MULTILINE).search(bare, line_end + 1)
    body_end = len(bare[: below.start() if below else None].rstrip())
    body_end = bare.find("\n", body_end) if "\n" in bare[body_end:] else body_end
    if (
        opener == line_end - 1
        or (bare[line_end - 1] in "([{" and not _heads_block(bare, opener))
        or (bare[line_end - 1] == "," and body_end > line_end)
    ):
        if below and below[0] == indent and (closers := re.match(r"[)\]}]+", bare[below.end() :])):
            for at in range(below.end() + closers.end(), below.end() - 1, -1):
                yield "unclosed-bracket", [TextEdit(at, at, mark)], mark
        if below and mark == "}" and re.match("else|catch|finally", bare[below.end() :]):
            yield "unclosed-bracket", [TextEdit(below.end(), below.end(), "} ")], mark
        closes = "".join(
            _CLOSER[b] for b in reversed(_unclosed(bare[_line(bare, opener)[0] : line_end]))
        )
        for text in dict.fromkeys([mark, closes + ";" * (lang == "javascript"), closes]):
            yield "unclosed-bracket", [TextEdit(body_end, body_end, f"\n{indent}{text}")], mark
        return
    rest = bare[opener:line_end]
    statement_end = re.search(r" ?\{$|[;:]$|$", rest)
    ends = [statement_end.start() if statement_end else len(rest), len(rest.rstrip(",;"))]
    ends += [m.start() for m in re.finditer(r"[;)\]}]| as | [-+]?= | ?\{", rest)]
    # `len(a > 0` and `row["a", 2` were meant to close before the operator or the comma.
    called = re.search(r"[\w\])]$", bare[:opener]) and not _heads_block(bare, opener)
    early = re.search(r" (?:[=!<>]=+|[-+]?=|[<>]) " + "|," * (mark == "]"), rest)
    if called and early and not re.search("(?:print|log)$", bare[:opener]):
        ends.insert(0, early.start())
    for at in [*(opener + end for end in ends), len(bare[:body_end].rstrip(" ;:"))]:
        padded = " " + mark if rest.startswith("{ ") else mark
        yield "unclosed-bracket", [TextEdit(at, at, padded)], mark
    for at in (opener + end for end in ends[:1]):
        text = "".join(_CLOSER[b] for b in reversed(_unclosed(bare[_line(bare, opener)[0] : at])))
        yield "unclosed-bracket", [TextEdit(at, at, text)], text


def _heads_block(bare: str, opener: int) -> bool:
    return bool(
        re.search(
            r"\b(?:if|while|for|switch|catch|function\b.*) ?$", bare[max(0, opener - 40) : opener]
        )
    )


def _unclosed(text: str) -> list[str]:
    opened: list[str] = []
    for mark in re.findall(r"[()\[\]{}]", text):
        if mark in _CLOSER:
            opened.append(mark)
        elif opened:
            opened.pop()
    return opened


def _separators(bare: str, lang: str, at: int, failure: Failure) -> Iterator[Guess]:
    """Python points to the item before the gap, and V8 to the one after it or before it."""
    start = len(bare[: _line(bare, at)[0]].rstrip()) - 1
    gaps = re.compile(
        r"""(?<=[\w"'`)\]}])(?:\s+|(?<=["'`])(?=\w)|(?<=[^\W_])(?=["'`]))(?=[\w"'`(\[{])"""
    )
    near = [g for g in gaps.finditer(bare, max(start, 0)) if bare.count("\n", at, g.start()) < 3]
    for gap in sorted(near, key=lambda gap: abs(gap.end() - at))[:8]:
        inside = _unclosed(bare[: gap.start()])[-1:]
        before, after = bare[: gap.start()], bare[gap.end() :]
        joins_text = (before[-1] in "\"'`" or after[0] in "\"'`") and "\n" not in gap[0]
        in_print = re.search(r"(?:print|log)\([^()]*$", before)
        if joins_text and inside == ["{"] and re.search(r"[{,]\s*\S+$", before):
            yield "missing-mark", [TextEdit(gap.start(), gap.start(), ":")], ":"
        is_text = re.search(r"_[\"'`]$", before) or in_print or "+" in bare[slice(*_line(bare, at))]
        may_add = lang == "javascript" or not inside
        if joins_text and is_text and may_add and before[-1] != after[0]:
            yield "missing-mark", [TextEdit(*gap.span(), " + ")], "+"
        if inside:
            yield "missing-mark", [TextEdit(*gap.span(), "," + (gap[0] or " "))], ","
        if inside == ["{"] and "\n" not in gap[0]:
            yield "missing-mark", [TextEdit(gap.start(), gap.start(), ":")], ":"
        if lang == "javascript" and re.search(r"for ?\([^)]*$", before):
            yield "missing-mark", [TextEdit(gap.start(), gap.start(), ";")], ";"
    if "';'" in failure.message or "missing )" in failure.message or lang == "python":
        semicolon = bare.find(";", at)
        if semicolon >= 0 and _unclosed(bare[:semicolon]):
            yield "wrong-separator", [TextEdit(semicolon, semicolon + 1, ",")], ","
