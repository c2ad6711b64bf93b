"""The catalog's types, and example values as source text of each type."""

import functools
import math
import re
from typing import Any

from owned_tier.english import write_literal
from owned_tier.english.literals import read_arguments

Type = tuple[Any, ...]
"""A name, then its arguments: `list[str]` is `("list", ("str",))`."""

ANY: Type = ("any",)
NUM: Type = ("num",)
INT: Type = ("int",)
STR: Type = ("str",)
BOOL: Type = ("bool",)
RECORD: Type = ("record",)
_PLAIN = frozenset(
    [
        "any",
        "num",
        "int",
        "str",
        "bool",
        "record",
        "date",
        "datetime",
        "fn",
        "none",
        "field",
        "T",
        "U",
    ]
)
_STRINGS = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_BRACKETS = re.compile(r"[(\[{]")
_CONTAINERS = frozenset(["list", "set", "dict", "tuple"])


@functools.cache
def parse_type(text: str) -> Type:
    """Raises ValueError for a type that the catalog does not have."""
    name, bracket, _ = text.strip().removeprefix("...").partition("[")
    if not bracket and name in _PLAIN | _CONTAINERS:
        return (name, ANY) if name in _CONTAINERS else (name,)
    found = read_arguments(text, text.find("[")) if name in _CONTAINERS and bracket else None
    if not found or not found[0]:
        raise ValueError(f"unknown type `{text}`")
    # Only a dict's values are tracked, and a tuple is taken to hold its first type.
    return name, parse_type(found[0][-1 if name == "dict" else 0])


def list_of(item: Type) -> Type:
    return ("list", item)


def fits(given: Type, wanted: Type, bound: dict[str, Type]) -> bool:
    """Whether a value of the given type may be passed. `bound` gains what T and U stand for."""
    if wanted[0] in ("T", "U"):
        if bound.get(wanted[0], ANY) == ANY:
            bound[wanted[0]] = given
        return True
    if ANY in (given, wanted) or given[0] in ("T", "U"):
        return True
    pair = {given[0], wanted[0]}
    if pair in ({"int", "num"}, {"record", "dict"}, {"date", "datetime"}, {"str", "field"}):
        return True
    same = len(pair) == 1 or pair == {"list", "tuple"}
    return same and (len(given) == 1 or fits(given[1], wanted[1], bound))


def resolved(generic: Type, bound: dict[str, Type]) -> Type:
    if generic[0] in ("T", "U"):
        return bound.get(generic[0], ANY)
    return generic if len(generic) == 1 else (generic[0], resolved(generic[1], bound))


def type_of(value: Any) -> Type:
    if isinstance(value, list | tuple | set):
        kinds = {type_of(item) for item in value if item is not None}
        item = NUM if kinds == {INT, NUM} else kinds.pop() if len(kinds) == 1 else ANY
        return ("set" if isinstance(value, set) else "list", item)
    return {bool: BOOL, int: INT, float: NUM, str: STR, dict: RECORD}.get(type(value), ANY)


def value_source(value: Any, kind: Type, lang: str) -> str:
    """Source text for an example's value. Dates are written in examples as ISO strings."""
    python = lang == "python"
    if kind[0] in ("date", "datetime") and isinstance(value, str):
        if python:
            return f"__import__('datetime').{kind[0]}.fromisoformat({value!r})"
        return f"new Date({write_literal(value if 'T' in value else value + 'T00:00', lang)})"
    if kind[0] == "fn" and isinstance(value, dict):
        return str(value.get(lang))
    if kind[0] == "set" and isinstance(value, list):
        return f"{'set' if python else 'new Set'}({write_literal(value, lang)})"
    if kind[0] == "list" and isinstance(value, list):
        return f"[{', '.join(value_source(item, kind[1], lang) for item in value)}]"
    return write_literal(value, lang)


def same_brackets(printed: str, expected: Any) -> bool:
    """Python tells a tuple from a list, which the sandbox's values do not."""
    wanted = _STRINGS.sub("", repr(expected))
    is_sequence = isinstance(expected, list | tuple | set)
    return not is_sequence or _BRACKETS.findall(_STRINGS.sub("", printed)) == _BRACKETS.findall(
        wanted
    )


def same_value(got: Any, expected: Any) -> bool:
    """Compares a value from the sandbox with an example's, as the asker would."""
    if isinstance(expected, set):
        return isinstance(got, list) and sorted(got, key=repr) == sorted(expected, key=repr)
    if isinstance(expected, list | tuple):
        fitting = isinstance(got, list) and len(got) == len(expected)
        return fitting and all(map(same_value, got, expected))
    if isinstance(expected, dict):
        wanted = {str(key).lower(): item for key, item in expected.items()}
        fitting = isinstance(got, dict) and len(got) == len(expected)
        if fitting and all(isinstance(key, str) for key in expected):
            return all(key in got and same_value(got[key], item) for key, item in expected.items())
        return fitting and all(same_value(v, wanted.get(k.lower(), ...)) for k, v in got.items())
    if isinstance(got, bool) or isinstance(expected, bool):
        return got is expected
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return got == expected or math.isclose(got, expected, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(got, str) and isinstance(expected, str) and got.endswith(".000Z"):
        # A JavaScript Date, which arrives as JSON does.
        return expected in (got, got[:-5], re.sub("T00:00:00.000Z", "", got))
    return bool(got == expected)


def shape(text: str) -> str:
    """`"6:30 PM"` and `"11:05 AM"` have one shape."""
    return re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "9", text)))
