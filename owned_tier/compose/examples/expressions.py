"""Expressions over pieces of the inputs: a text, a number read from text, or several of them."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from owned_tier.compose.examples.pieces import find_pieces, joined
from owned_tier.english import Example

Expression = Callable[[str], str]
"""Takes the language."""
_UNITS = (60, 100, 1000, 12, 24, 16)


def find_expressions(
    examples: Sequence[Example], names: Sequence[str]
) -> list[tuple[float, Expression]]:
    """The cheapest few, each with its cost."""
    outputs = [example.expected for example in examples]
    first = outputs[0]
    if {*map(type, outputs)} in ({float}, {int, float}):
        as_text = [replace(example, expected=f"{example.expected:g}") for example in examples]
        whole = [(c, pieces) for c, pieces in find_pieces(as_text, names) if len(pieces) == 1]
        return [(cost, partial(_as_decimal, partial(joined, pieces))) for cost, pieces in whole[:1]]
    if any(type(output) is not type(first) for output in outputs):
        return []
    if isinstance(first, str):
        return [(cost, partial(joined, pieces)) for cost, pieces in find_pieces(examples, names)]
    if type(first) is int:
        as_text = [replace(example, expected=str(example.expected)) for example in examples]
        whole = [(c, pieces) for c, pieces in find_pieces(as_text, names) if len(pieces) == 1]
        read: list[tuple[float, Expression]]
        read = [(cost, partial(_as_number, partial(joined, pieces))) for cost, pieces in whole]
        return read[:1] or _in_units(examples, names[0])
    if isinstance(first, list | tuple | dict) and 1 < len(first) < 5:
        return _each_part(examples, names)
    return []


def _as_number(text: Expression, lang: str) -> str:
    inner = re.sub(r"^(?:String\(Number|str\(int)\((.*)\)\)$", r"\1", text(lang))
    return f"int({inner})" if lang == "python" else f"Number({inner})"


def _as_decimal(text: Expression, lang: str) -> str:
    return f"{'float' if lang == 'python' else 'Number'}({text(lang)})"


def _in_units(examples: Sequence[Example], name: str) -> list[tuple[float, Expression]]:
    """ "2:05" is 2 * 60 + 5: each run of digits counts some number of the next."""
    texts = [example.arguments[0] for example in examples]
    runs = [[int(run) for run in re.findall(r"\d{1,9}", t)] for t in texts if isinstance(t, str)]
    if len(runs) < max(3, len(texts)) or {len(run) for run in runs} not in ({2}, {3}):
        return []
    for units in itertools.product(_UNITS, repeat=len(runs[0]) - 1):
        weights = [*itertools.accumulate(units[::-1], int.__mul__, initial=1)][::-1]
        totals = [sum(map(int.__mul__, run, weights)) for run in runs]
        if totals == [example.expected for example in examples]:
            return [(2, partial(_weighted, name, weights))]
    return []


def _weighted(name: str, weights: Sequence[int], lang: str) -> str:
    if lang == "python":
        return (
            f'sum(int(part) * unit for part, unit in zip(re.findall(r"\\d+", {name}), {weights}))'
        )
    return f"{name}.match(/\\d+/g).reduce((sum, part, i) => sum + part * {weights}[i], 0)"


def _each_part(examples: Sequence[Example], names: Sequence[str]) -> list[tuple[float, Expression]]:
    first = examples[0].expected
    keys = list(first) if isinstance(first, dict) else list(range(len(first)))
    same_keys = (
        list(e.expected) == keys if isinstance(first, dict) else len(e.expected) == len(keys)
        for e in examples
    )
    if not all(same_keys) or not all(isinstance(key, int) or key.isidentifier() for key in keys):
        return []
    parts = []
    for key in keys:
        found = find_expressions([replace(e, expected=e.expected[key]) for e in examples], names)
        if not found:
            return []
        parts.append(found[0])

    def written(lang: str) -> str:
        texts = [expression(lang) for _, expression in parts]
        if isinstance(first, dict):
            quote = '"' * (lang == "python")
            pairs = ", ".join(f"{quote}{k}{quote}: {t}" for k, t in zip(keys, texts, strict=True))
            return f"{{{pairs}}}" if lang == "python" else f"{{ {pairs} }}"
        return (
            ", ".join(texts)
            if lang == "python" and isinstance(first, tuple)
            else f"[{', '.join(texts)}]"
        )

    return [(sum(cost for cost, _ in parts), written)]
