"""Runs every example and test of the catalog's entries, in both languages."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from owned_tier.compose.catalog.schema import LANGS, Knob, Operation
from owned_tier.compose.catalog.source import styled, with_imports
from owned_tier.compose.catalog.types import ANY, parse_type, same_value, value_source
from owned_tier.compose.catalog.variants import KnobsClash, Variant
from owned_tier.english import write_literal
from owned_tier.knowledge import Problem
from owned_tier.sandbox import Program, Result, Sandbox
from owned_tier.syntax.validity import python_error

_BATCH = 50
Trial = tuple[Variant, Sequence[dict[str, Any]], Program]


def example_call(variant: Variant, name: str, arguments: Sequence[Any], lang: str) -> str:
    kinds = itertools.chain(map(parse_type, variant.params.values()), itertools.repeat(ANY))
    listed = (value_source(v, kind, lang) for v, kind in zip(arguments, kinds, strict=False))
    call = f"{name}({', '.join(listed)})"
    return f"[...{call}]" if variant.entry.form == "generator" and lang != "python" else call


def audit_entries(
    entries: Sequence[Operation], everything: Iterable[Operation], sandbox: Sandbox
) -> Iterator[Problem]:
    ids = {entry.id for entry in everything}
    sound = []
    for entry in entries:
        faults = list(_faults(entry, ids))
        yield from map(entry.problem, faults)
        sound += [] if faults else [entry]
    for lang in LANGS:
        trials: list[Trial] = []
        for entry in (entry for entry in sound if entry.code(lang)):
            try:
                trials += _trials(entry, lang)
            except KnobsClash as error:
                yield entry.problem(str(error))
        for start in range(0, len(trials), _BATCH):
            batch = trials[start : start + _BATCH]
            results = sandbox.run_all(lang, [program for _, _, program in batch])
            for trial, result in zip(batch, results, strict=True):
                where = " ".join([lang, *trial[0].knobs])
                for fault in _failures(trial, result, lang):
                    yield trial[0].entry.problem(f"{where}: {fault}")


def _parts(entry: Operation) -> list[tuple[tuple[str, ...], Operation | Knob]]:
    return [((), entry), *(((name,), knob) for name, knob in entry.knobs.items())]


def _faults(entry: Operation, ids: set[str]) -> Iterator[str]:
    for _, part in _parts(entry):
        for kind in (*part.params.values(), part.returns or "any"):
            try:
                parse_type(kind)
            except ValueError as error:
                yield str(error)
        if not part.examples and not part.test:
            yield "the entry and each knob need `examples` or a `test`"
        for example in part.examples:
            if not isinstance(example.get("in"), list) or not example.keys() & {"out", "error"}:
                yield "an example is {in: [arguments], out: result} or {in: [...], error: true}"
    if not entry.javascript and not entry.python:
        yield "there is no code"
    if entry.inverse and entry.inverse not in ids:
        yield f"`inverse` names no entry: {entry.inverse}"
    if (entry.missing is None) == ("MISSING" in entry.javascript + entry.python):
        yield "`missing` and MISSING in the code go together"


def _trials(entry: Operation, lang: str) -> Iterator[Trial]:
    for knobs, part in _parts(entry):
        if knobs and not getattr(part, lang):
            continue
        variant = Variant(entry, knobs)
        name = entry.name if entry.form == "class" else styled(entry.name, lang)
        probes = [example_call(variant, name, example["in"], lang) for example in part.examples]
        code, test = variant.program(lang), part.test.get(lang)
        if entry.form == "script":
            yield variant, (), Program("", (f"{test}\n",), _script_runner(variant, lang))
            continue
        if test:
            probes.append(f"{'f' if lang == 'python' else 'const f'} = {name}\n{test}")
        yield variant, part.examples, Program(code, tuple(probes))


def _script_runner(variant: Variant, lang: str) -> str:
    """Defines `run(stdin)`, which runs the script and gives the lines that it printed."""
    script = with_imports(variant.definition(lang, constants=variant.entry.defaults), lang)
    text = write_literal(script, lang)
    if lang != "python":
        return f"const run = () => {{ __printed.length = 0; (0, eval)({text}); return __printed }}"
    return (
        "def run(stdin=''):\n"
        "    import io, sys\n"
        "    sys.stdin, before = io.StringIO(stdin), len(__printed())\n"
        f"    exec({text}, {{'__name__': '__main__'}})\n"
        "    return __printed()[before:]\n"
    )


def _failures(trial: Trial, result: Result, lang: str) -> Iterator[str]:
    _, examples, program = trial
    if error := result.error or (python_error(program.code) if lang == "python" else None):
        yield str(error)
        return
    if not program.probes:
        yield "nothing tests this language"
    for example, outcome in itertools.zip_longest(examples, result.outcomes):
        if example is None:
            if outcome.error:
                yield f"test: {outcome.error}"
        elif example.get("error"):
            if not outcome.error:
                yield f"{example['in']} gave {outcome.text}, not an error"
        elif outcome.error or not same_value(outcome.value, example["out"]):
            yield f"{example['in']} gave {outcome.error or outcome.text}, not {example['out']!r}"
