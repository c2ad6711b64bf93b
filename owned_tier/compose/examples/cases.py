"""Programs that treat one usual sort of input apart: zero, one, a negative, a single word."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.examples.expressions import Expression, find_expressions
from owned_tier.english import Example, write_literal

_MOST_GUARDS = 2
_TRIVIAL = 1.9
"""The cost of a value with a constant beside it. One example is enough for a program this small."""


@dataclass(frozen=True)
class Test:
    holds: Callable[[Any], object]
    javascript: str
    python: str


def find_cases(
    examples: Sequence[Example], names: Sequence[str], guards: int = _MOST_GUARDS
) -> tuple[float, Expression] | None:
    found = []
    for test in _tests(examples, names[0]) if guards else ():
        apart = [example for example in examples if test.holds(example.arguments[0])]
        rest = [example for example in examples if example not in apart]
        special = _simplest(apart, names, constant=True) if apart and rest else None
        usual = special and (_simplest(rest, names) or find_cases(rest, names, guards - 1))
        if special and usual:
            found.append((1 + special[0] + usual[0], _either(test, special[1], usual[1])))
    return min(found, key=lambda pair: pair[0], default=None)


def _either(test: Test, special: Expression, usual: Expression) -> Expression:
    def written(lang: str) -> str:
        if lang == "python":
            return f"{special(lang)} if {test.python} else {usual(lang)}"
        return f"{test.javascript} ? {special(lang)} : {usual(lang)}"

    return written


def _simplest(
    examples: Sequence[Example], names: Sequence[str], *, constant: bool = False
) -> tuple[float, Expression] | None:
    outputs = [example.expected for example in examples]
    found = find_expressions(examples, names)[:1]
    if all(example.expected == example.arguments[0] for example in examples):
        return 0.5, lambda _: names[0]
    # A constant is a fair result only for one value, or for all past a limit that it names.
    given = {example.arguments[0] for example in examples}
    is_fixed = given <= {0, 1, ""} or str(outputs[0]).rstrip("+").isdigit()
    if constant and is_fixed and outputs.count(outputs[0]) == len(outputs):
        return 0.8, lambda lang: write_literal(outputs[0], lang)
    return found[0] if found and (len(examples) > 1 or found[0][0] <= _TRIVIAL) else None


def _tests(examples: Sequence[Example], name: str) -> Iterator[Test]:
    values = [example.arguments[0] for example in examples]
    if all(type(value) is int for value in values):
        yield Test(lambda value: value == 0, f"{name} === 0", f"{name} == 0")
        yield Test(lambda value: value == 1, f"{name} === 1", f"{name} == 1")
        yield Test(lambda value: value < 0, f"{name} < 0", f"{name} < 0")
        yield Test(lambda value: value > 0, f"{name} > 0", f"{name} > 0")
        capped = (re.fullmatch(r"(\d+)\+", str(example.expected)) for example in examples)
        for limit in {int(found[1]) for found in capped if found}:
            yield Test(limit.__lt__, f"{name} > {limit}", f"{name} > {limit}")
    elif all(isinstance(value, str) for value in values):
        yield Test(lambda value: not value, f"!{name}", f"not {name}")
        for mark in " .@/":
            quoted = write_literal(mark, "python")
            lacks = re.compile(f"[^{mark}]*").fullmatch
            yield Test(lacks, f"!{name}.includes({quoted})", f"{quoted} not in {name}")
