"""Tests from the catalog, for a function whose name or story says which known task it does."""

import itertools
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from owned_tier.answer import Context
from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.source import (
    is_expression,
    returning,
    styled,
    substitute,
    with_imports,
)
from owned_tier.compose.catalog.types import parse_type, value_source
from owned_tier.compose.catalog.variants import KnobsClash, Variant
from owned_tier.compose.functions.vocabulary import load_vocabulary
from owned_tier.english import Reading, read_english, split_identifier, write_literal
from owned_tier.fix.code.source import BLOCKS, Source, parts
from owned_tier.fix.search.expectations import Expectation
from owned_tier.fix.search.harness import Harness, Seen
from owned_tier.fix.search.trials import Trial, arities
from owned_tier.syntax.edits import TextEdit, apply_edits
from owned_tier.syntax.trees import span

_MOST_TASKS = 4
_MOST_CALLS = 28
_LEAST_CALLS = 6
_MISFIT = re.compile("TypeError|AttributeError|KeyError|ValueError|NaN|undefined")


@dataclass(frozen=True)
class Oracle:
    function: str
    variant: Variant
    is_named: bool
    """The function's whole name is a phrase for the task."""
    trial: Trial
    """The asker's own examples, and then the catalog's results."""
    agreement: float
    """The share of the catalog's results that the broken code gives too."""
    errors: frozenset[str]
    """What the broken code raises on the catalog's inputs."""


def oracles(source: Source, told: Trial | None, context: Context) -> list[Oracle]:
    """One for each task that the function may be, and whose code meets the asker's examples."""
    return [
        oracle
        for name, arity in list(arities(source.code).items())[-2:]
        for entry, is_named in _tasks(name, arity, source, context)
        # Part of a name is another task: the second largest is not the largest.
        if is_named or told
        for variant in _variants(entry, source, context)
        if (oracle := _oracle(name, variant, is_named, source, told, context))
    ]


def _tasks(
    name: str, arity: range, source: Source, context: Context
) -> list[tuple[Operation, bool]]:
    book = load_vocabulary(context.knowledge).tasks
    words = split_identifier(name)
    words = words[1:] if words[0] in ("get", "calc", "calculate", "find") and words[1:] else words
    readings: list[Reading] = [read_english(" ".join(words))]
    readings += [source.ask.reading] if source.ask else []
    found: dict[Operation, bool] = {}
    for reading in readings:
        for match in book.find(reading):
            entry = match.key.entry
            if entry and entry.form == "function" and entry.code(source.lang) and entry.examples:
                least = len(entry.params) - len(entry.defaults)
                is_whole = reading is readings[0] and len(match.used) >= len(words) - (
                    words[0] == "is"
                )
                if least <= arity[-1] and arity[0] <= len(entry.params):
                    found.setdefault(entry, is_whole)
    named = [(entry, True) for entry, is_whole in found.items() if is_whole]
    return (named or list(found.items()))[:_MOST_TASKS]


def _variants(entry: Operation, source: Source, context: Context) -> list[Variant]:
    """With the knobs that the ask's words turn, and then as it is."""
    book = load_vocabulary(context.knowledge).details(entry).book
    said = book.find(source.ask.reading) if source.ask else []
    turned = tuple(dict.fromkeys(match.key.knob for match in said if match.key.knob))
    return [Variant(entry, knobs) for knobs in dict.fromkeys([turned, turned[:1], ()])]


def _oracle(
    name: str,
    variant: Variant,
    is_named: bool,
    source: Source,
    told: Trial | None,
    context: Context,
) -> Oracle | None:
    lang, own = source.lang, styled(variant.entry.name, source.lang)
    try:
        code = variant.program(lang)
    except KnobsClash:
        return None
    code += "" if own == name else f"\n{'const ' * (lang != 'python')}{name} = {own}\n"
    if told and not told.passes(told.harness.run([code], context.sandbox)[0]):
        return None
    count = min(len(variant.params), arities(source.code)[name][-1])
    calls = [f"{name}({row})" for row in _rows(variant, count, source)]
    calls = list(dict.fromkeys([*(told.probes(name)[:10] if told else ()), *calls]))[:_MOST_CALLS]
    right, broken = Harness(lang, calls, steps=10_000).run([code, source.code], context.sandbox)
    endless = [Seen(None, "", broken.error, "")] * len(calls)
    pairs = [
        (Expectation(call, seen.value), before)
        for call, seen, before in zip(calls, right.seen, broken.seen or endless, strict=False)
        if not seen.error and seen.value not in (None, "NaN")
    ]
    wanted = tuple(one for one, _ in pairs)
    if len(pairs) < _LEAST_CALLS or len({repr(one.wanted) for one in wanted}) < 2:
        return None
    if sum(_is_misfit(*pair) for pair in pairs) >= 0.7 * len(pairs):
        return None
    told = told or Trial(lang)
    return Oracle(
        name,
        variant,
        is_named,
        Trial(lang, (*told.expectations, *wanted), told.tests, told.assertions),
        sum(one.is_met(before) for one, before in pairs) / len(pairs),
        frozenset(before.error.partition(":")[0] for _, before in pairs),
    )


def _is_misfit(wanted: Expectation, seen: Seen) -> bool:
    """Code for other data than the catalog's gives errors of type, NaN, or the wrong sort."""
    is_other_sort = not seen.error and isinstance(seen.value, str) != isinstance(wanted.wanted, str)
    return is_other_sort or bool(_MISFIT.search(seen.error or seen.text))


def _rows(variant: Variant, count: int, source: Source) -> Iterator[str]:
    """Ordinary inputs only: on an empty one, the asker may well want another result."""
    kinds = [parse_type(kind) for kind in variant.params.values()][:count]
    examples = [e["in"] for e in variant.entry.examples if "out" in e and len(e["in"]) >= count]
    examples = [row[:count] for row in examples if not any(v in ("", [], {}) for v in row)]
    pools = [source.facts["probes"].get(kind, ()) for kind in variant.params.values()][:count]
    varied: list[Sequence[object]] = [
        [*row[:i], value, *row[i + 1 :]]
        for row in examples[:1]
        for values in itertools.zip_longest(*pools)
        for i, value in enumerate(values)
        if value is not None
    ]
    for row in (*examples, *varied):
        yield ", ".join(value_source(v, k, source.lang) for v, k in zip(row, kinds, strict=True))


def rewritten(oracle: Oracle, source: Source) -> str | None:
    """The snippet, with the catalog's code as the function's body. Its signature is kept."""
    lang, entry = source.lang, oracle.variant.entry
    binding = source.scopes.scopes[0].bindings.get(oracle.function)
    node = source.definition(binding.declaration.node) if binding else None
    body = node.field("body") if node else None
    scope = next((scope for scope in source.scopes.scopes if scope.node == node), None)
    if body is None or scope is None:
        return None
    names = [b.name for b in scope.bindings.values() if b.kind == "parameter"]
    values = {styled(p, lang): write_literal(value, lang) for p, value in entry.defaults.items()}
    values |= {styled(p, lang): own for p, own in zip(oracle.variant.params, names, strict=False)}
    code = substitute(
        oracle.variant.code(lang), lang, values | {styled(entry.name, lang): oracle.function}
    )
    text = textwrap.indent(returning(code, lang) if is_expression(code) else code, source.unit)
    start, end = span(body)
    if lang == "python":
        start = next((span(s)[0] for s in parts(body) if s.text()[0] not in "\"'"), start)
        text = textwrap.indent(
            textwrap.dedent(text).replace("    ", source.unit), source.unit
        ).strip()
    elif body.kind() in BLOCKS or not is_expression(code) or code.startswith("{"):
        text = f"{{\n{text}}}"
    else:
        text = code
    return with_imports(apply_edits(source.code, [TextEdit(start, end, text)]), lang)
