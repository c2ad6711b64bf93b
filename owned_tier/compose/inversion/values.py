"""What is known while an inverse is derived, and how known parts make a whole value."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

SAMPLES = 5


@dataclass(frozen=True)
class Goal:
    """What an expression of the given function is equal to."""

    code: str
    """In terms of the inverse's own names."""
    samples: tuple[str, ...] = ()
    """Code for values that it may have."""
    kind: str = ""
    stringified: int = 0
    """1 if `code` is the value as text, 2 if it is a list of the value's items as text."""
    part: bool = False
    """Only one part of the value, such as its whole minutes."""
    items: tuple["Goal", ...] = ()
    """For a tuple that was put together from known values, those values."""


@dataclass(frozen=True)
class Solution:
    lines: tuple[str, ...] = ()
    found: tuple[tuple[str, Goal], ...] = ()

    def after(self, line: str) -> "Solution":
        return replace(self, lines=(*self.lines, line))

    def knowing(self, name: str, goal: Goal) -> "Solution":
        return replace(self, found=(*self.found, (name, goal)))


def assembled(pattern: str, known: Solution, lang: str) -> tuple[Goal, Solution] | None:
    """The value of a name or a destructuring pattern, and what is known besides."""
    names = re.findall(r"[\w$]+", pattern)
    goals = [goal for name in names if (goal := value_of(name, known, lang))]
    if len(goals) < len(names):
        return None
    rest = tuple(pair for pair in known.found if re.split(r"[.\[]", pair[0])[0] not in names)
    whole = goals[0]
    if len(names) > 1 or pattern[0] in "[{":
        whole = packed(goals, names if pattern[0] == "{" else (), lang)
    return whole, replace(known, found=rest)


def value_of(name: str, known: Solution, lang: str) -> Goal | None:
    goals = [goal for own, goal in known.found if own == name]
    if whole := next((goal for goal in goals if not goal.part), None):
        return whole
    if len(goals) > 1:
        return replace(goals[0], code=" + ".join(goal.code for goal in goals), part=False)
    members = dict.fromkeys(
        own for own, _ in known.found if re.match(rf"{re.escape(name)}[.\[]", own)
    )
    keys = {re.findall(r"\w+", own)[-1]: own for own in members}
    is_list = all(key.isdigit() for key in keys)
    order = sorted(keys, key=int) if is_list else list(keys)
    parts = [goal for key in order if (goal := value_of(keys[key], known, lang))]
    if goals or not parts or len(parts) < len(keys):
        return None
    return packed(parts, () if is_list else order, lang)


def packed(goals: Sequence[Goal], keys: Sequence[str], lang: str) -> Goal:
    """A record with these keys or, without any, a tuple."""

    def written(values: Sequence[str]) -> str:
        if not keys:
            return f"({', '.join(values)})" if lang == "python" else f"[{', '.join(values)}]"
        pairs = zip(keys, values, strict=True)
        if lang == "python":
            return "{" + ", ".join(f'"{key}": {value}' for key, value in pairs) + "}"
        return "{ " + ", ".join(k if k == v else f"{k}: {v}" for k, v in pairs) + " }"

    rows = zip(*(goal.samples for goal in goals), strict=False)
    return Goal(
        written([goal.code for goal in goals]),
        tuple(map(written, rows)),
        items=() if keys else tuple(goals),
    )
