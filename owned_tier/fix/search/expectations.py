"""What a call is said to give, and whether a run of it agrees."""

import math
import re
from dataclasses import dataclass
from typing import Any

from owned_tier.fix.search.harness import Seen
from owned_tier.fix.search.mentions import Shown

_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


@dataclass(frozen=True)
class Expectation:
    call: str
    wanted: Any
    raises: str = ""
    roughly: bool = False
    """A number need only agree in the digits that were typed."""
    exactly: bool = False
    """The complaint is of noise in the last digits, so none is forgiven."""
    told_at: tuple[int, int] = (0, 0)
    """Where the ask's words tell of it."""

    def is_met(self, seen: Seen) -> bool:
        if self.raises:
            name = seen.error.partition(":")[0]
            return name == self.raises or (self.raises == "Error" and name not in ("", "TypeError"))
        if self.exactly and isinstance(seen.value, float):
            return bool(seen.value == as_value(self.wanted))
        return gives(seen, self.wanted, roughly=self.roughly)

    def bits(self, code: str) -> float:
        """How unlikely a wrong edit is to meet it by chance."""
        return 1.5 if self.raises else _bits(as_value(self.wanted), code)


def as_value(value: Any) -> Any:
    if isinstance(value, Shown):
        return str(value) if value.number is None else value.number
    return value


def gives(seen: Seen, value: Any, *, roughly: bool = False) -> bool:
    if seen.error:
        return False
    if seen.value is None and seen.printed and value is not None:
        return is_printed(value, seen.printed)
    return is_same(seen.value, value, roughly=roughly)


def is_printed(value: Any, output: str) -> bool:
    """Whether the output ends on this value, whatever words and brackets are around it."""

    def words(text: str) -> list[str]:
        return [w.removesuffix(".0") for w in re.findall(r"-?\d+(?:\.\d+)?|[^\W\d]+", text.lower())]

    wanted, got = words(str(value)), words(output)
    if wanted and all(word[-1].isdigit() for word in wanted):
        got = [word for word in got if word[-1].isdigit()]
    is_whole = isinstance(value, list) and "[" not in output
    return bool(wanted) and (got if is_whole else got[-len(wanted) :]) == wanted


def is_same(got: Any, wanted: Any, *, roughly: bool = False) -> bool:
    if isinstance(wanted, Shown):
        if isinstance(got, str):
            return got == _NOT_FINITE.get(wanted, wanted)
        decimals = len(wanted.partition(".")[2])
        if wanted.number is not None and type(got) in (int, float) and roughly:
            return bool(abs(got - wanted.number) < 10**-decimals)
        return wanted.number is not None and is_same(got, wanted.number)
    if isinstance(wanted, set) and isinstance(got, list):
        return sorted(map(repr, got)) == sorted(map(repr, wanted))
    if isinstance(wanted, list | tuple):
        return isinstance(got, list) and len(got) == len(wanted) and all(map(is_same, got, wanted))
    if isinstance(wanted, dict):
        keys = isinstance(got, dict) and set(got) == set(map(str, wanted))
        return keys and all(is_same(got[str(key)], value) for key, value in wanted.items())
    if type(wanted) in (int, float) and type(got) in (int, float):
        if type(got) is int and (type(wanted) is int or abs(got) > 1e300):
            return bool(got == wanted)
        return math.isclose(got, wanted, rel_tol=1e-9, abs_tol=0.5 if roughly else 1e-12)
    if type(wanted) in (int, float) and isinstance(got, str):
        return got == str(wanted)
    return type(got) is type(wanted) and bool(got == wanted)


def _bits(value: Any, code: str) -> float:
    if value is None or isinstance(value, bool):
        return 1
    if isinstance(value, int):
        return 2 if abs(value) < 2 else min(8, 2 + math.log2(abs(value)) * 0.8)
    if isinstance(value, str):
        return (
            2.5 if re.search(f"['\"]{re.escape(value)}['\"]", code) else min(9, 2 + 2 * len(value))
        )
    if isinstance(value, list | tuple | set | dict):
        items = value.values() if isinstance(value, dict) else value
        return min(10, 2 + sum(_bits(item, code) for item in items))
    return 8
