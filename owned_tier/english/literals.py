"""Sample data and calls, as people write them in either JavaScript or Python."""

import ast
import json
import re
import warnings
from dataclasses import dataclass
from typing import Any

CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "undefined": None}
_MAX_DEPTH = 20
_MAX_CALL = 2000
_SPACE = re.compile(r"(?:\s|//[^\n]*|# [^\n]*|\.\.\.(?=\s*[,\]}])|…)*")
_STRING = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`|“[^”\n]*”|‘[^’\n]*’""")
_NUMBER = re.compile(r"-?(?:\d[\d_]*(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?(?![\w]|\.\d)")
_NAME = re.compile(r"[A-Za-z_$][\w$]*")
_PARAMETER = re.compile(
    r"(\*{1,2}|\.\.\.)?([A-Za-z_$][\w$]*)\??(?:\s*:\s*([^=]+?))?(?:\s*=\s*(.+))?"
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class NotLiteral(ValueError):
    pass


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: str | None = None
    default: str | None = None
    """As it was written."""
    rest: str = ""
    """`*`, `**` or `...`."""


@dataclass(frozen=True)
class Call:
    """`name(arguments)`: a signature if the arguments are names, a use if they are values."""

    name: str
    arguments: tuple[str, ...]

    @property
    def parameters(self) -> tuple[Parameter, ...] | None:
        found = [_PARAMETER.fullmatch(argument) for argument in self.arguments]
        if not all(match and match[2].lower() not in CONSTANTS for match in found):
            return None
        return tuple(Parameter(m[2], m[3], m[4], m[1] or "") for m in found if m)

    @property
    def values(self) -> tuple[Any, ...] | None:
        try:
            return tuple(parse_literal(argument) for argument in self.arguments)
        except NotLiteral:
            return None


def parse_literal(text: str) -> Any:
    value, end = read_literal(text, _skip(text, 0))
    if _skip(text, end) < len(text):
        raise NotLiteral
    return value


def read_literal(text: str, start: int, depth: int = 0) -> tuple[Any, int]:
    """The value that starts at `start`, and where it ends."""
    if string := _STRING.match(text, start):
        return _unescaped(string[0]), string.end()
    if number := _NUMBER.match(text, start):
        digits = number[0].replace("_", "")
        whole = digits.lstrip("-").isdigit() and len(digits) < 400
        return (int(digits) if whole else float(digits)), number.end()
    if (name := _NAME.match(text, start)) and name[0].lower() in CONSTANTS:
        return CONSTANTS[name[0].lower()], name.end()
    opener = text[start : start + 1]
    if opener not in _CLOSERS or depth > _MAX_DEPTH:
        raise NotLiteral
    items, keys, commas = [], [], 0
    position = _skip(text, start + 1)
    while not text.startswith(_CLOSERS[opener], position):
        bare = _NAME.match(text, position) if opener == "{" else None
        item, position = (bare[0], bare.end()) if bare else read_literal(text, position, depth + 1)
        position = _skip(text, position)
        if opener == "{" and text.startswith(":", position):
            keys.append(item)
            item, position = read_literal(text, _skip(text, position + 1), depth + 1)
            position = _skip(text, position)
        elif bare:
            raise NotLiteral
        items.append(item)
        if text.startswith(",", position):
            position, commas = _skip(text, position + 1), commas + 1
        elif not text.startswith(_CLOSERS[opener], position):
            raise NotLiteral
    if opener == "(" and items and not commas:
        raise NotLiteral
    return _container(opener, keys, items), position + 1


def _container(opener: str, keys: list[Any], items: list[Any]) -> Any:
    if opener != "{":
        return items if opener == "[" else tuple(items)
    try:
        return set(items) if items and not keys else dict(zip(keys, items, strict=True))
    except (TypeError, ValueError):
        raise NotLiteral from None


def read_arguments(text: str, start: int) -> tuple[tuple[str, ...], int] | None:
    """The comma-separated parts inside the bracket at `start`, and where the bracket closes."""
    parts, depth, begin, position = [], 0, start + 1, start
    while position < min(len(text), start + _MAX_CALL):
        character = text[position]
        if character in "\"'" and (string := _STRING.match(text, position)):
            position = string.end()
            continue
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 or (character == "," and depth == 1):
            parts.append(text[begin:position].strip())
            begin = position + 1
        position += 1
        if depth == 0:
            return tuple(filter(None, parts)), position
    return None


def write_literal(value: Any, lang: str) -> str:
    """The value as JavaScript or Python source. Text stays text."""
    python = lang == "python"
    if isinstance(value, dict):
        pairs = (f"{_key(key, lang)}: {write_literal(item, lang)}" for key, item in value.items())
        body = ", ".join(pairs)
        return f"{{{body}}}" if python or not body else f"{{ {body} }}"
    if isinstance(value, list | tuple | set):
        items = sorted(value, key=repr) if isinstance(value, set) else value
        body = ", ".join(write_literal(item, lang) for item in items)
        if isinstance(value, set):
            return (f"{{{body}}}" if body else "set()") if python else f"new Set([{body}])"
        if python and isinstance(value, tuple):
            return f"({body},)" if len(value) == 1 else f"({body})"
        return f"[{body}]"
    return repr(value) if python and not isinstance(value, str) else _json(value)


def _key(key: Any, lang: str) -> str:
    if lang != "python" and key == "__proto__":
        return '["__proto__"]'
    bare = lang != "python" and isinstance(key, str) and _NAME.fullmatch(key)
    return key if bare else write_literal(key, lang)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _skip(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _unescaped(quoted: str) -> str:
    if "\\" not in quoted or quoted[0] not in "\"'":
        return quoted[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):
            return str(ast.literal_eval(quoted))
    except (SyntaxError, ValueError):
        return quoted[1:-1]
