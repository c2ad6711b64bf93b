"""Splits prose into words and typed literals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from owned_tier.english.literals import Call, NotLiteral, read_arguments, read_literal
from owned_tier.english.words import is_misspelt, spelling, stem


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    """In lower case for a word, as typed for anything else."""
    start: int
    end: int
    types: frozenset[str]
    stem: str
    value: Any = None
    glued: bool = False
    """Continues the token before it: the `ms` of `400ms`, the `color` of `background-color`."""
    misspelt: bool = False

    @property
    def is_word(self) -> bool:
        return "word" in self.types

    @property
    def is_mark(self) -> bool:
        """Punctuation that separates clauses."""
        return "mark" in self.types


_CHUNK = r"(?:[\w$@*~^+\-/\\]|[.#](?=[\w*/.-])|:{1,2}(?=[a-z-]{3})|(?<=\w)\[[^\]\s]*\])"
_PIECE = re.compile(
    r"""(?P<url>(?:https?|ftp)://[^\s<>"'`]*[^\s<>"'`.,;:!?)])
    |(?P<email>[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)
    |(?P<code>`[^`\n]+`)
    |(?P<quoted>"[^"\n]*"|“[^”\n]*”|(?<!\w)['‘](?:[^'’\n]|(?<=\w)['’](?=\w))*['’](?!\w))
    |(?P<element></?[a-zA-Z][\w-]*(?:\s+[\w:@-]+(?:=(?:"[^"\n]*"|'[^'\n]*'|[^\s>]+))?)*\s*/?>)
    |(?P<date>\d{4}-\d\d-\d\d(?![\w-]))
    |(?P<clock>\d{1,2}(?::\d\d){1,2}(?:\s?[ap]m)?\b|\d{1,2}\s?[ap]m\b)
    |(?P<number>(?:(?<![\w)%])-)?(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:\.\d+)?
        (?!\.\w|[\d_]|[a-wyz]+\d))
    |(?P<symbol>-{1,2}>|={1,3}>|[=!]==?|[<>]=|&&|\|\||\$(?=\d)|\*\*(?=\s|\d))
    |(?P<ellipsis>\.{3}|…)
    |(?P<abbreviation>\b(?:e\.g|i\.e)\b\.?|\b(?:etc|vs|incl)\.|\bw/o?(?=\s)|\b[cC](?:\+\+|\#))
    |(?P<chunk>CHUNK+(?:(?<=[a-zA-Z])['’][a-zA-Z]{1,2}\b)?)
    |(?P<other>\n|\S)""".replace("CHUNK", _CHUNK),
    re.VERBOSE,
)
_PLAIN = r"(?:[^\W\d_A-Z]+|[A-Z][^\W\d_A-Z]*|[A-Z]+s?)"
_WORDS = re.compile(rf"{_PLAIN}(?:[-/](?:{_PLAIN}|\d+))*-?(?:['’][a-zA-Z]{{1,2}})?")
_COMPOUND = r"(?:[.#][A-Za-z_][\w-]*|::?[a-z-]+(?:\([^()]*\))?|\[[^\]]+\])"
_SHAPES = {
    "colour": re.compile(r"#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(?:rgb|hsl)a?\(.*\)", re.I),
    "selector": re.compile(rf"(?:[a-z][a-z\d]*|\*)?{_COMPOUND}+"),
    "path": re.compile(r"[\w.*~@$+-]*[/\\][\w./\\*~@$+-]*|[\w*.-]*\.[A-Za-z*][\w*]*|\.{1,2}"),
    "flag": re.compile(r"--?[A-Za-z][\w-]*"),
    "name": re.compile(r"\.?[A-Za-z_$][\w$]*(?:[.-][\w$]+)*"),
}
_SHAPE_FIELD = re.compile(r"""["']?([A-Za-z_]\w*)["']?(?:\s*:.*)?""", re.DOTALL)
_MARKS = frozenset(".,;:!?()\n—–")
_WORD, _MARK, _SYMBOL = (frozenset([name]) for name in ("word", "mark", "symbol"))


def tokenize(text: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    position = 0
    while piece := _PIECE.search(text, position):
        found = list(_tokens_of(piece, text))
        if tokens and tokens[-1].end == found[0].start and _can_glue(tokens[-1], found[0]):
            found[0] = replace(found[0], glued=True)
        if tokens and found[0].text == "one" and tokens[-1].text in spelling()["before_pronoun"]:
            found[0] = replace(found[0], types=_WORD, value=None)
        tokens += found
        position = max(piece.end(), found[-1].end)
    return tuple(tokens)


def _can_glue(before: Token, after: Token) -> bool:
    return not (before.is_mark or after.is_mark or after.text == "'s")


def _tokens_of(piece: re.Match[str], text: str) -> Iterator[Token]:
    kind, typed, (start, end) = piece.lastgroup or "", piece[0], piece.span()
    if kind == "chunk":
        yield from _chunk(text, start, end)
    elif kind == "other":
        yield _bracketed(text, start) or _punctuation(typed, start)
    elif kind == "code":
        yield _backticked(typed[1:-1], start, end)
    elif kind == "number":
        yield _number(text, start, end)
    elif kind == "abbreviation":
        yield from _word(typed.rstrip(".").lower(), start, end, glued=False)
    elif kind == "ellipsis":
        yield Token(typed, start, end, _MARK, "…")
    elif kind == "symbol":
        yield Token(typed, start, end, _SYMBOL, stem(typed))
    else:
        value = typed[1:-1] if kind == "quoted" else typed
        yield Token(typed, start, end, frozenset([kind]), typed.lower(), value)


def _punctuation(typed: str, start: int) -> Token:
    return Token(typed, start, start + 1, _MARK if typed in _MARKS else _SYMBOL, stem(typed))


def _number(text: str, start: int, end: int) -> Token:
    digits = text[start:end].replace(",", "")
    value = float(digits) if "." in digits or len(digits) > 400 else int(digits)
    if re.match(r"(?:st|nd|rd|th)\b", text[end : end + 3]):
        typed = text[start : end + 2]
        return Token(typed, start, end + 2, frozenset(["ordinal"]), stem(typed), value)
    return Token(text[start:end], start, end, frozenset(["number"]), str(value), value)


def _chunk(text: str, start: int, end: int) -> Iterator[Token]:
    typed = text[start:end]
    before = text[start - 1 : start]
    if before.isdigit() and (joint := re.match(r"[-x/*+](?=\d)|-(?=[a-z])", typed)):
        # 600x400, 1-5, 16/9, 3-column
        if typed[1].isalpha():
            yield from _chunk(text, start + 1, end)
        else:
            yield from _split_after(joint[0], text, start, end)
        return
    if typed in ("-", "--"):
        yield Token(typed, start, end, _MARK, "-")
    elif not any(character.isalnum() for character in typed) and len(typed) == 1:
        yield _punctuation(typed, start)
    elif (call := _call(text, start, end)) is not None:
        yield call
    elif _WORDS.fullmatch(typed) or typed.lower() in spelling()["same"]:
        for part in re.finditer(r"[^-/]+|/", typed):
            span = start + part.start(), start + part.end()
            if part[0] == "/":
                yield Token("/", *span, _SYMBOL, "/", glued=True)
            elif part[0].isdecimal():
                yield replace(_number(text, *span), glued=True)
            else:
                yield from _word(part[0].lower(), *span, glued=part.start() > 0)
    elif possessive := re.search("['’]s$", typed):
        yield _literal(typed[: possessive.start()], start, end)
    else:
        yield _literal(typed, start, end)


def _split_after(joint: str, text: str, start: int, end: int) -> Iterator[Token]:
    yield Token(joint, start, start + 1, _WORD if joint == "x" else _SYMBOL, joint)
    for token in tokenize(text[start + 1 : min(end, start + 40)]):
        yield replace(token, start=token.start + start + 1, end=token.end + start + 1, glued=True)


def _word(word: str, start: int, end: int, *, glued: bool) -> Iterator[Token]:
    tables = spelling()
    word = word.replace("’", "'")
    root, apostrophe, ending = word.partition("'")
    if word in tables["contractions"]:
        words = tables["contractions"][word].split()
    elif apostrophe and ending == "t":
        words = [root[:-1], "not"]
    else:
        words = [root, "'" + ending] if apostrophe else [word]
    for part in filter(None, words):
        types, value = _WORD, None
        for kind in ("number", "ordinal"):
            if part in tables[kind]:
                types, value = _WORD | {kind}, tables[kind][part]
        yield Token(part, start, end, types, stem(part), value, glued, is_misspelt(part))


def _literal(typed: str, start: int, end: int) -> Token:
    types = {kind for kind, shape in _SHAPES.items() if len(typed) < 300 and shape.fullmatch(typed)}
    return Token(typed, start, end, frozenset(types or ["code"]), stem(typed.lower()), typed)


def _call(text: str, start: int, end: int) -> Token | None:
    if text[end : end + 1] != "(" or not (found := read_arguments(text, end)):
        return None
    name, (arguments, close) = text[start:end], found
    if arguments == ("s",) and name.isalpha() and text[start - 4 : start] in ("the ", " of "):
        return Token(name.lower(), start, close, _WORD, stem(name.lower()))  # "the item(s)"
    if ":" in name and (rest := re.match(f"{_CHUNK}*", text[close : close + 100])):
        return _literal(text[start : close + rest.end()], start, close + rest.end())
    typed = text[start:close]
    if _SHAPES["colour"].fullmatch(typed):
        return Token(typed, start, close, frozenset(["colour"]), typed, typed)
    value = Call(name, arguments)
    return Token(typed, start, close, frozenset(["call"]), stem(name.lower().lstrip(".")), value)


def _bracketed(text: str, start: int) -> Token | None:
    if text[start] not in "([{" or not (found := read_arguments(text, start)):
        return None
    parts, end = found
    typed = text[start:end]
    try:
        return Token(typed, start, end, frozenset(["data"]), typed, read_literal(typed, 0)[0])
    except NotLiteral:
        if text[start] == "(":
            return None
    if len(parts) == 1 and typed[0] == "[" and parts[0][0] == "{":
        parts = (read_arguments(parts[0], 0) or ((), 0))[0]
    fields = [_SHAPE_FIELD.fullmatch(part) for part in parts]
    if fields and all(fields):
        names = tuple(field[1] for field in fields if field)
        return Token(typed, start, end, frozenset(["shape"]), typed, names)
    return _literal(typed, start, end)


def _backticked(inner: str, start: int, end: int) -> Token:
    tokens = tokenize(inner)
    if len(tokens) == 1 and not tokens[0].is_word and not tokens[0].is_mark:
        return replace(tokens[0], start=start, end=end, types=tokens[0].types | {"code"})
    token = _literal(inner, start, end)
    return replace(token, types=token.types | {"code"})
