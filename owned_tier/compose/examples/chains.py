"""Searches the catalog for short chains of operations that fit the examples."""

import functools
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from owned_tier.answer import Context
from owned_tier.compose.catalog.schema import TOPIC, load_catalog
from owned_tier.compose.catalog.types import ANY, list_of, parse_type, type_of
from owned_tier.compose.catalog.variants import KnobsClash, Variant
from owned_tier.compose.functions.plan import Input, Plan, name_stems
from owned_tier.compose.functions.steps import Argument, Condition, General, Stage, Task
from owned_tier.english import Example
from owned_tier.english.tokens import tokenize
from owned_tier.english.words import spelling
from owned_tier.knowledge import Knowledge
from owned_tier.locations import SANDBOX
from owned_tier.sandbox import Program
from owned_tier.syntax.edits import TextEdit, apply_edits
from owned_tier.syntax.trees import parse, span

_BUDGET = 60_000
_LONGEST_STEP = 170
"""Longer code is a whole task, which is tried on the inputs alone and not inside a chain."""
_REPEATED = (
    *("for_statement", "for_in_statement", "while_statement", "do_statement"),
    *("arrow_function", "function_declaration", "function_expression"),
)
_JAVASCRIPT_KINDS = {"str": "string", "int": "number", "num": "number", "bool": "boolean"}
_JAVASCRIPT_KINDS |= dict.fromkeys(["list", "tuple", "dict", "record"], "object")
_UNSEARCHABLE = frozenset(["fn", "date", "datetime", "set", "bool", "none"])
# Code that may loop as often as a number says gets small numbers only.
_LOOPS = re.compile(r"\b(?:for|while)\b|Array\b|repeat|pad(?:Start|End)|\*\*|BigInt|toFixed")
# Locale and URL code costs a hundred times what the rest does, so it is tried on the inputs alone.
_SLOW = re.compile(
    r"[lL]ocale|Intl|URL|Buffer|Text(?:En|De)coder|[ab]to[ab]|Date|BigInt|\dn\b|throw"
)


@dataclass(frozen=True)
class Searchable:
    variant: Variant
    source: str
    """An object literal for the search, less its closing brace."""
    words: frozenset[str]


@dataclass(frozen=True)
class Chain:
    plan: Plan
    cost: float
    steered: bool
    """Words of the ask name each of its operations."""


def _searchable(knowledge: Knowledge) -> list[Searchable]:
    found = []
    for entry in load_catalog(knowledge):
        if entry.form != "function" or not (entry.examples and entry.params and entry.javascript):
            continue
        for knobs in [(), *((name,) for name, knob in entry.knobs.items() if knob.javascript)]:
            variant = Variant(entry, knobs)
            types = " ".join([*variant.params.values(), variant.returns])
            if (
                entry.mutates
                or "..." in types
                or _UNSEARCHABLE & set(re.findall(r"\w+", types.removesuffix("bool")))
            ):
                continue
            try:
                code = variant.definition("javascript", "run")
            except KnobsClash:
                continue
            if re.search(r"\bfs\.|fetch\(|Date\.now|new Date\(\)|random|nodeCrypto|path\.", code):
                continue
            subject, *others = variant.params.items()
            facts = {
                "subject": parse_type(subject[1]),
                "others": [
                    [parse_type(kind), [entry.defaults[name]] if name in entry.defaults else None]
                    for name, kind in others
                ],
                "gives": _JAVASCRIPT_KINDS.get(parse_type(variant.returns)[0]),
                "tests": variant.returns == "bool",
                "limit": 5000 if _LOOPS.search(code) or code.count("run(") > 1 else 1e15,
                "slow": bool(_SLOW.search(code)) or len(code) > _LONGEST_STEP,
            }
            titled = (
                token.stem
                for token in tokenize(entry.title)
                if token.text not in spelling()["grammatical"]
            )
            words = name_stems(" ".join([entry.name, *knobs])).union(titled) - {"be", "to", "of"}
            found.append(
                Searchable(variant, f"{json.dumps(facts)[:-1]}, run: {_metered(code)}", words)
            )
    return found


def _metered(code: str) -> str:
    """The code, with a call to `tick` in each loop and function, so that none can run away."""
    added: dict[int, str] = defaultdict(str)
    for node in parse(code, "javascript").find_all(any=[{"kind": kind} for kind in _REPEATED]):
        body = node.field("body")
        assert body
        start, end = span(body)
        if body.kind() == "statement_block":
            added[start + 1] += "tick();"
        else:
            before, after = ("(tick(), ", ")") if "arrow" in node.kind() else ("{tick();", "}")
            added[start] += before
            added[end] = after + added[end]
    return apply_edits(code, (TextEdit(at, at, text) for at, text in added.items()))


@functools.cache
def _driver() -> str:
    text = (SANDBOX / "example-search.js").read_text(encoding="utf-8")
    return text.removeprefix('"use strict";').strip().removesuffix(";")


def find_chains(
    examples: Sequence[Example],
    names: Sequence[str],
    said: Collection[str],
    literals: Sequence[Any],
    context: Context,
    *,
    only_said: bool = False,
) -> list[Chain]:
    """Cheapest first. `said` holds the stems of the ask's words, and `literals` its values."""
    operations = context.knowledge.cached(_searchable, TOPIC)
    operations = [o for o in operations if not only_said or not o.words.isdisjoint(said)]
    listed = []
    for operation in operations:
        shared = len(operation.words & set(said))
        cost = 1 + 0.15 * len(operation.variant.knobs) - 0.2 * min(shared, 3)
        listed.append(f"{operation.source}, cost: {cost:.2f}}}")
    task = {
        "inputs": list(zip(*(example.arguments for example in examples), strict=True)),
        "outputs": [example.expected for example in examples],
        "constants": list(_constants(examples, literals)),
        "budget": _BUDGET,
        "idle": list(_lengths(examples)),
    }
    data = json.dumps(json.dumps(task, default=list, skipkeys=True))
    call = f"{_driver()}\n((tick) => [{','.join(listed)}], JSON.parse({data}))"
    result = context.sandbox.run(
        "javascript", Program(f"const found = {call}", ("found",), timeout_ms=15_000)
    )
    found = result.outcomes[0].value if not result.failure else []
    return [
        Chain(
            _plan(chain, operations, examples, names),
            round(chain["cost"], 2),
            all(operations[step["number"]].words & set(said) for step in chain["steps"]),
        )
        for chain in found
    ]


def _lengths(examples: Sequence[Example]) -> Iterator[int]:
    """The places of arguments that only give the length of another, and need not be used."""
    columns = list(zip(*(example.arguments for example in examples), strict=True))
    sizes = [tuple(len(v) if isinstance(v, list | str) else None for v in c) for c in columns]
    yield from (at for at, column in enumerate(columns) if column in sizes and len({*column}) > 1)


def _constants(examples: Sequence[Example], literals: Sequence[Any]) -> Iterator[tuple[Any, float]]:
    """Values that a program may need, each with its cost. None is a whole output."""
    costs: dict[tuple[type, Any], float] = {}

    def offer(value: Any, cost: float) -> None:
        costs.setdefault((type(value), value), cost)

    for value in literals:
        offer(value, 0.2)
    texts = [(e.arguments[0], e.expected) for e in examples if e.arguments]
    for side in (0, 1):
        marks = [
            set(re.findall(r"[^\w\s]+ ?|[ _]", pair[side]))
            for pair in texts
            if isinstance(pair[side], str)
        ]
        for mark in sorted(set[str]().union(*marks))[:6]:
            offer(mark[0] if len(set(mark)) == 1 and mark != "..." else mark, 0.4)
    if sizes := {len(out) for _, out in texts if isinstance(out, str | list)}:
        offer(min(sizes), 0.5 if len(sizes) == 1 else 0.9)
    for value, cost in (
        ("", 0.5),
        (2, 0.5),
        (1, 0.5),
        (-1, 0.55),
        (0, 0.5),
        (3, 0.6),
        (4, 0.65),
        (10, 0.7),
        (5, 0.7),
        ("0", 0.7),
        (100, 0.7),
    ):
        offer(value, cost)
    for given, out in texts[:1]:
        if isinstance(given, list) and isinstance(out, list) and given and out:
            given, out = given[-1], out[-1]
        if type(given) in (int, float) and type(out) in (int, float) and given:
            for value in (out - given, round(out / given, 4)):
                offer(int(value) if value == int(value) else value, 0.9)
        if isinstance(given, list) and given and isinstance(given[0], dict):
            for key in given[0]:
                offer(key, 0.2)
    yield from ((value, cost) for (_, value), cost in costs.items())


def _plan(
    chain: dict[str, Any],
    operations: Sequence[Searchable],
    examples: Sequence[Example],
    names: Sequence[str],
) -> Plan:
    types = [type_of(value) for value in examples[0].arguments]
    stages = []
    given = types[chain["input"]]
    for step in chain["steps"]:
        variant = operations[step["number"]].variant
        arguments = {
            name: Argument(names[leaf["input"]])
            if leaf["input"] is not None
            else Argument("", leaf["constant"], True)
            for name, leaf in zip(list(variant.params)[1:], step["chosen"], strict=True)
        }
        task, manner = Task(variant, arguments), step["manner"]
        given = given if manner == "whole" or given[0] == "list" else list_of(ANY)
        result = parse_type(variant.returns)
        if manner in ("keep", "drop"):
            stages.append(Stage(General(manner, (Condition(task=task),)), "whole", given, given))
        else:
            stages.append(
                Stage(task, manner, given, list_of(result) if manner == "each" else result)
            )
        given = stages[-1].result
    inputs = tuple(Input(name, kind) for name, kind in zip(names, types, strict=True))
    return replace(Plan(tuple(stages)), inputs=inputs, subject=names[chain["input"]])
