"""Tests from the catalog, for a function whose name says which well-known task it does."""

import itertools
import re
from collections.abc import Iterator, Sequence

from owned_tier.answer import Context
from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.source import styled
from owned_tier.compose.catalog.types import parse_type, value_source
from owned_tier.compose.catalog.variants import KnobsClash, Variant
from owned_tier.compose.functions.vocabulary import load_vocabulary
from owned_tier.english import read_english, split_identifier
from owned_tier.fix.code.source import Source
from owned_tier.fix.search.expectations import Expectation
from owned_tier.fix.search.harness import Harness
from owned_tier.fix.search.trials import Trial, arities

_MOST_TASKS = 4
_MOST_CALLS = 28
_LEAST_CALLS = 6
_MISFIT = re.compile("TypeError|AttributeError|KeyError|ValueError|NaN|undefined")


def catalog_trials(source: Source, told: Trial | None, context: Context) -> list[tuple[str, Trial]]:
    """The title and tests of each task that the function may be, if it meets the asker's own."""
    functions = arities(source.code)
    found = []
    for name, arity in list(functions.items())[-2:]:
        for entry in _tasks(name, arity, source, context):
            for variant in _variants(entry, source, context):
                if trial := _trial(variant, name, source, told, context):
                    found.append((entry.title, trial))
    return found


def _tasks(name: str, arity: range, source: Source, context: Context) -> list[Operation]:
    book = load_vocabulary(context.knowledge).tasks
    readings = [read_english(" ".join(split_identifier(name)))]
    readings += [source.ask.reading] if source.ask else []
    entries = (match.key.entry for reading in readings for match in book.find(reading))
    fitting = (
        entry
        for entry in entries
        if entry and entry.form == "function" and entry.code(source.lang) and entry.examples
        if len(entry.params) - len(entry.defaults) <= arity[-1] and arity[0] <= len(entry.params)
    )
    return list(dict.fromkeys(fitting))[:_MOST_TASKS]


def _variants(entry: Operation, source: Source, context: Context) -> list[Variant]:
    """With the knobs that the ask's words turn, and then as it is."""
    book = load_vocabulary(context.knowledge).details(entry).book
    said = book.find(source.ask.reading) if source.ask else []
    turned = tuple(dict.fromkeys(match.key.knob for match in said if match.key.knob))
    return [Variant(entry, knobs) for knobs in dict.fromkeys([turned, turned[:1], ()])]


def _trial(
    variant: Variant, name: str, source: Source, told: Trial | None, context: Context
) -> Trial | None:
    lang = source.lang
    try:
        code = variant.program(lang)
    except KnobsClash:
        return None
    own = styled(variant.entry.name, lang)
    alias = "" if own == name else f"\n{'const ' * (lang != 'python')}{name} = {own}\n"
    if told and not told.passes(told.harness.run([code + alias], context.sandbox)[0]):
        return None
    count = min(len(variant.params), arities(source.code)[name][-1])
    calls = [f"{name}({row})" for row in _rows(variant, count, source)]
    calls = list(dict.fromkeys([*(told.probes(name)[:10] if told else ()), *calls]))[:_MOST_CALLS]
    run = Harness(lang, calls, steps=20_000).run([code + alias], context.sandbox)[0]
    expectations = [
        Expectation(call, seen.value)
        for call, seen in zip(calls, run.seen, strict=False)
        if not seen.error and seen.value not in (None, "NaN")
    ]
    if len(expectations) < _LEAST_CALLS or len({repr(e.wanted) for e in expectations}) < 2:
        return None
    if not _takes_the_same(source, expectations, context):
        return None
    if told:
        return Trial(lang, (*told.expectations, *expectations), told.tests, told.assertions)
    return Trial(lang, tuple(expectations))


def _takes_the_same(source: Source, wanted: Sequence[Expectation], context: Context) -> bool:
    """Code for other data than the catalog's gives errors of type, or NaN, on all of its inputs."""
    run = Harness(source.lang, [one.call for one in wanted], steps=5000).run(
        [source.code], context.sandbox
    )[0]
    misfits = [
        seen
        for seen, one in zip(run.seen, wanted, strict=False)
        if _MISFIT.search(seen.error or seen.text)
        or isinstance(seen.value, str) != isinstance(one.wanted, str)
    ]
    return len(misfits) < len(wanted) * 0.7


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
