"""Writes a function's inverses, and keeps the first that survives the round trip."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from owned_tier.answer import Context
from owned_tier.compose.catalog.source import function_source, returning, with_imports
from owned_tier.compose.catalog.types import same_value
from owned_tier.compose.inversion.bodies import Body, bound_by, functions_in
from owned_tier.compose.inversion.rules import TOPIC, Rules, read_rules
from owned_tier.compose.inversion.solving import Solver
from owned_tier.compose.inversion.values import Goal, Solution, assembled, packed
from owned_tier.english import Example, write_literal
from owned_tier.sandbox import Program

_MOST_WAYS = 24
_TYPES = {"int": "int", "number": "int", "float": "float", "str": "text", "string": "text"}


@dataclass(frozen=True)
class Wanted:
    given: str
    name: str
    parameters: Sequence[str]
    """Those that the asker gave the inverse, if any."""
    as_record: bool
    kind: str
    """The kind of value that the asker's words speak of, if any."""
    examples: Sequence[Example] = ()
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The kinds that the asker gave to single values."""


@dataclass(frozen=True)
class Inverse:
    code: str
    probes: tuple[str, ...]
    """In pairs: a value, and what comes back from the round trip."""
    assumed: str


def derive(code: str, lang: str, wanted: Wanted, context: Context) -> Inverse | None:
    rules = context.knowledge.cached(read_rules, TOPIC)
    inverses = list(islice(_inverses(code, lang, wanted, rules), _MOST_WAYS))
    programs = [Program(one.code, one.probes, setup=code, timeout_ms=300) for one in inverses]
    for inverse, result in zip(inverses, context.sandbox.run_all(lang, programs), strict=True):
        values = [outcome.value for outcome in result.outcomes]
        if not result.failure and all(map(same_value, values[1::2], values[::2])):
            return inverse
    return None


def _inverses(code: str, lang: str, wanted: Wanted, rules: Rules) -> Iterator[Inverse]:
    functions = functions_in(code, lang)
    if not (body := functions.pop(wanted.given, None)) or not body.parameters:
        return
    helpers = {name: helper for name, helper in functions.items() if helper}
    own = [bound_by(parameter) for parameter in body.parameters]
    defaulted = [n for n, written in zip(own, body.parameters, strict=True) if "=" in written]
    # A parameter is either more of what the inverse gives back, or a key that it takes too.
    splits = [[name for name in own if name in (*wanted.parameters[1:], *defaulted)]]
    splits += [own[count:] for count in range(len(own) - 1, 0, -1) if not wanted.parameters]
    for keys in splits:
        for kind in dict.fromkeys([wanted.kind or "text", *["int"] * bool(wanted.examples)]):
            unknown = [name for name in own if name not in keys]
            solver = Solver(lang, rules, set(re.findall(r"[\w$]+", " ".join(unknown))), kind)
            solver.helpers |= helpers
            for name, written in zip(own, body.parameters, strict=True):
                types = [_TYPES[word] for word in re.findall(r"\w+", written)[1:] if word in _TYPES]
                solver.kinds |= {name: types[0]} if len(types) == 1 else {}
            solver.kinds |= wanted.kinds
            yield from _written(body, unknown, wanted, solver)


def _written(body: Body, unknown: list[str], wanted: Wanted, solver: Solver) -> Iterator[Inverse]:
    lang = solver.lang
    is_text = solver.kind_of(body.result, guess=False) == "text"
    subject = next(iter(wanted.parameters), "text" if is_text else "value")
    own = [bound_by(parameter) for parameter in body.parameters]
    keys = {n: written for n, written in zip(own, body.parameters, strict=True) if n not in unknown}
    solver.names |= {subject, *keys, *re.findall(r"[\w$]+(?=\()", body.result)}
    passed = {n: "3" if solver.kind_of(n) != "text" else '"|"' for n in keys if "=" not in keys[n]}
    passed = {n: "8" if "*" in body.result and v == "3" else v for n, v in passed.items()}
    for solution in solver.solve_body(body, Goal(subject), Solution()):
        goals = [found[0] for name in unknown if (found := assembled(name, solution, lang))]
        if not goals or len(goals) < len(unknown):
            continue
        whole = packed(goals, unknown * wanted.as_record, lang) if len(goals) > 1 else goals[0]
        text = "".join(f"{line}\n" for line in solution.lines) + returning(whole.code, lang)
        probes = []
        for number, sample in enumerate(whole.samples):
            values = passed | {n: g.samples[number] for n, g in zip(unknown, goals, strict=True)}
            there = f"{wanted.given}({', '.join(values[name] for name in own if name in values)})"
            probes += [f"({sample})", f"{wanted.name}({', '.join([there, *passed.values()])})"]
        for example in wanted.examples:
            listed = ", ".join(write_literal(value, lang) for value in example.arguments)
            probes += [f"({write_literal(example.expected, lang)})", f"{wanted.name}({listed})"]
        code = function_source(wanted.name, [subject, *keys.values()], text, lang)
        guessed = ", ".join(f"`{name}`" for name in sorted(solver.guessed - set(keys)))
        sort = "text" if solver.default_kind == "text" else "a number"
        yield Inverse(with_imports(code, lang), tuple(probes), guessed and f"{guessed}: {sort}")
