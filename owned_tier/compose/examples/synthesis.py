"""The simplest programs that fit a set of examples, from every source, written and run."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from owned_tier.answer import Context
from owned_tier.compose.catalog.source import function_source, returning, styled, with_imports
from owned_tier.compose.catalog.types import same_brackets, same_value, type_of
from owned_tier.compose.catalog.variants import KnobsClash
from owned_tier.compose.examples import rewrites
from owned_tier.compose.examples.cases import find_cases
from owned_tier.compose.examples.chains import find_chains
from owned_tier.compose.examples.expressions import find_expressions
from owned_tier.compose.functions.describing import default_name, describe
from owned_tier.compose.functions.plan import Plan, with_container
from owned_tier.compose.functions.vocabulary import load_vocabulary
from owned_tier.compose.functions.writing import Unwritable, Writer
from owned_tier.english import Example, write_literal
from owned_tier.sandbox import Outcome, Program

_NAMES = {"str": "text", "list": "items", "int": "n", "num": "value", "record": "data"}


@dataclass(frozen=True)
class Found:
    cost: float
    description: str
    write: Callable[[str, str], str]
    """Takes the function's name, or none, and the language."""
    steered: bool = False
    parts: int = 1


@dataclass(frozen=True)
class Passing:
    found: Found
    name: str
    code: str
    on_probes: tuple[Any, ...]


def parameter_names(example: Example) -> list[str]:
    names: list[str] = []
    for value in example.arguments:
        name = _NAMES.get(type_of(value)[0], "value")
        names.append(name if name not in names else f"{name}{len(names) + 1}")
    return names


def find_programs(
    examples: Sequence[Example],
    names: Sequence[str],
    said: Collection[str],
    literals: Sequence[Any],
    context: Context,
    *,
    only_said: bool = False,
) -> list[Found]:
    tables = load_vocabulary(context.knowledge).tables
    found = list(_straight_line(examples, names))
    for chain in find_chains(examples, names, said, literals, context, only_said=only_said):
        write = partial(_chain_source, with_container(chain.plan, examples[0].expected), tables)
        found.append(
            Found(
                chain.cost,
                describe(chain.plan, tables),
                write,
                chain.steered,
                len(chain.plan.stages),
            )
        )
    for cost, expression in find_expressions(examples, names):
        description = f"`{expression('python')}`"
        # A piece is a smaller thing than an entry of the catalog.
        found.append(
            Found(
                round(0.7 + cost * 0.4, 2),
                description,
                partial(_function, names, expression),
                parts=2,
            )
        )
    found += _rewritten(examples, names, context)
    if not found and len(examples) > 2 and (cases := find_cases(examples, names)):
        write = partial(_function, names, cases[1])
        found.append(Found(cases[0], f"`{cases[1]('python')}`", write, steered=True, parts=2))
    return sorted(found, key=lambda one: one.cost)


def _rewritten(
    examples: Sequence[Example], names: Sequence[str], context: Context
) -> Iterator[Found]:
    inputs, outputs = [e.arguments[0] for e in examples], [e.expected for e in examples]
    if len(names) > 1 or not all(isinstance(text, str) for text in (*inputs, *outputs)):
        return
    known = context.knowledge.cached(rewrites.read_rewrites, rewrites.TOPIC)
    for chain in rewrites.find_rewrites(inputs, outputs, known):
        write = partial(_function, names, partial(rewrites.written, chain, names[0]))
        says = ", then ".join(step.rewrite.says for step in chain)
        # An entry of the catalog handles more than the examples show, so it wins a near tie.
        yield Found(round(0.6 + rewrites.cost(chain), 2), says, write, parts=min(len(chain), 2))


def _chain_source(plan: Plan, tables: dict[str, Any], name: str, lang: str) -> str:
    return Writer(plan, lang, tables, name or default_name(plan, lang, tables)).source(())


def _function(names: Sequence[str], expression: Callable[[str], str], name: str, lang: str) -> str:
    body = returning(expression(lang), lang)
    return with_imports(function_source(name or styled("convert", lang), names, body, lang), lang)


def _straight_line(examples: Sequence[Example], names: Sequence[str]) -> Iterator[Found]:
    """`a * x + b`. Any two points lie on a line, so it takes a third."""
    points = {
        (e.arguments[0], e.expected)
        for e in examples
        if len(e.arguments) == 1 and {type(e.arguments[0]), type(e.expected)} <= {int, float}
    }
    if len(points) < max(3, len(examples)) or not all(
        map(math.isfinite, (n for p in points for n in p))
    ):
        return
    (x0, y0), *_, (x1, y1) = sorted(points)
    slope = Fraction((y1 - y0) / (x1 - x0 or 1)).limit_denominator(100_000)
    if not slope:
        return
    scaling = f" * {slope.numerator}" * (slope.numerator != 1) + f" / {slope.denominator}" * (
        slope.denominator != 1
    )
    if slope.denominator > 10 and len(decimal := f"{float(1 / slope):.12g}") < 9:
        scaling = f" / {decimal}"
    if slope.denominator > 10 and len(decimal := f"{float(slope):.12g}") < 9:
        scaling = f" * {decimal}"
    # The constant may be added after scaling or before it; the rounder one was probably meant.
    after, before = (
        f"{round(v, 9):+.10g}" for v in (y0 - float(slope) * x0, y0 / float(slope) - x0)
    )
    text = names[0] + scaling
    if float(after) and len(before) < len(after):
        text = f"({names[0]} {before[0]} {before[1:]}){scaling}"
    elif float(after):
        text += f" {after[0]} {after[1:]}"
    yield Found(1.6, f"the line `{text}`", partial(_function, names, lambda _: text))


def passing(
    found: Sequence[Found],
    examples: Sequence[Example],
    probes: Sequence[tuple[Any, ...]],
    name: str,
    lang: str,
    context: Context,
) -> list[Passing]:
    """Those that give every example's result in this language, with what they do on the probes."""
    written = []
    for one in found:
        try:
            code = one.write(name, lang)
        except (Unwritable, KnobsClash):
            continue
        written.append(
            (one, name or re.findall(r"^(?:def|function) (\w+)", code, re.MULTILINE)[-1], code)
        )
    rows = [*(example.arguments for example in examples), *probes]
    programs = [
        Program(code, tuple(call_text(own, row, lang) for row in rows), timeout_ms=500)
        for _, own, code in written
    ]
    kept = []
    for (one, own, code), result in zip(
        written, context.sandbox.run_all(lang, programs), strict=True
    ):
        pairs = zip(result.outcomes, examples, strict=False)
        if not result.error and all(_gives(o, e.expected, lang) for o, e in pairs):
            kept.append(
                Passing(
                    one,
                    own,
                    code,
                    tuple(
                        "an error" if o.error else o.value for o in result.outcomes[len(examples) :]
                    ),
                )
            )
    return kept


def _gives(outcome: Outcome, expected: Any, lang: str) -> bool:
    exact = lang != "python" or same_brackets(outcome.text, expected)
    return not outcome.error and exact and same_value(outcome.value, expected)


def call_text(name: str, arguments: Sequence[Any], lang: str) -> str:
    return f"{name}({', '.join(write_literal(value, lang) for value in arguments)})"


def probes_near(examples: Sequence[Example]) -> list[tuple[Any, ...]]:
    """Inputs like those of the examples, on which programs that only happen to fit will differ."""
    return [
        (*example.arguments[:i], varied, *example.arguments[i + 1 :])
        for example in examples[:3]
        for i, value in enumerate(example.arguments)
        for varied in _variations(value)
    ]


def _variations(value: Any) -> list[Any]:
    if type(value) in (int, float):
        return [value + 1, value * 2 + 3]
    if isinstance(value, str):
        shifted = value.translate(str.maketrans("aeioulnrst1234", "eiouanrstl2341"))
        return [shifted, re.sub("[a-z]{3,}", lambda word: word[0] + "ka", shifted, count=1)]
    if isinstance(value, list | tuple) and value:
        changed = [next(iter(_variations(item)), item) for item in value]
        return [type(value)(changed), type(value)([*value[1:], value[0], changed[-1]])]
    return []


def information(examples: Sequence[Example]) -> float:
    """Roughly how many bits a program has to get right."""

    def bits(value: Any) -> float:
        if isinstance(value, dict):
            return sum(map(bits, value.values())) + len(value)
        if isinstance(value, list | tuple | set):
            return 1 + sum(map(bits, value))
        if isinstance(value, str):
            return 1 + 2.5 * len(value)
        return (
            1 if value is None or isinstance(value, bool) else 3.3 * len(f"{value:.6g}".strip("-"))
        )

    changed = {repr(e.expected): e.expected for e in examples if e.expected not in e.arguments}
    return sum(min(20, bits(value)) for value in changed.values()) + len(examples) - len(changed)
