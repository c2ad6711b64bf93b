"""Recognises a function by running it beside the catalog's tasks."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ast_grep_py import SgNode

from owned_tier.answer import Context
from owned_tier.compose.catalog.schema import TOPIC, Operation, load_catalog
from owned_tier.compose.catalog.source import styled
from owned_tier.compose.catalog.variants import Variant
from owned_tier.english import write_literal
from owned_tier.knowledge import Knowledge
from owned_tier.sandbox import Program
from owned_tier.syntax.trees import parse, span

Arguments = list[Any]
_POOL, _MOST_RIVALS, _FEWEST_INPUTS, _LARGEST = 40, 8, 5, 200
_AGREEMENT = 0.9
"""Short of 1, because two honest versions of a task differ on empty or negative input."""
# Most inputs are of the wrong type for the function, so each call gets a budget of steps.
_DRIVERS = {
    "javascript": """
let __steps = 0;
function __tick() { if (++__steps > 20000) throw new Error("too long"); }
const __results = (f, inputs) => {
  console.log = () => {};
  return JSON.parse(inputs).map((input) => {
    __steps = 0;
    try { return JSON.stringify(f(...input))?.slice(0, 300) ?? null; } catch { return null; }
  });
};
""",
    "python": """
import json as __json, sys as __sys
def __result(f, given):
    steps = iter(range(5000))
    def tick(*_):
        return next(steps) is None or tick
    __sys.settrace(tick)
    try:
        value = f(*given)
        value = list(value) if hasattr(value, "__next__") else value
    except Exception:
        return None
    finally:
        __sys.settrace(None)
    try:
        return __json.dumps(value)[:300]
    except (TypeError, ValueError):
        return None
def __results(f, inputs):
    return [__result(f, given) for given in __json.loads(inputs)]
""",
}


@dataclass(frozen=True)
class _Task:
    entry: Operation
    given: Arguments
    gives: Any
    pool: list[Arguments]
    """The inputs of the task's examples, then those of other tasks that have the same shape."""


def _shape(value: Any) -> str:
    if isinstance(value, list):
        return f"[{_shape(value[0]) if value else ''}]"
    return type(value).__name__


def _is_small(given: Arguments, limit: int = _LARGEST) -> bool:
    return all(abs(value) <= limit for value in given if isinstance(value, int | float))


def _tasks(knowledge: Knowledge) -> list[_Task]:
    by_shape: dict[str, list[Arguments]] = defaultdict(list)
    usable = []
    for entry in load_catalog(knowledge):
        cases = [(e["in"], e["out"]) for e in entry.examples if "out" in e and "in" in e]
        is_plain = not re.search(r"\b(?:fn|date|datetime)\b", " ".join(entry.params.values()))
        if entry.form == "function" and is_plain and cases:
            shape = " ".join(map(_shape, cases[0][0]))
            by_shape[shape] += [given for given, _ in cases if _is_small(given)]
            usable.append((entry, cases, shape))
    tasks = []
    for entry, cases, shape in usable:
        others = by_shape[shape][:: len(by_shape[shape]) // _POOL + 1]
        pool = {json.dumps(given): given for given in [*(g for g, _ in cases), *others]}
        tasks.append(_Task(entry, *cases[0], list(pool.values())))
    return tasks


def recognise(code: str, lang: str, context: Context) -> tuple[str, str] | None:
    """A sentence on the code's one function, and the evidence for it."""
    functions = list(_functions(parse(code, lang)))
    if len(functions) != 1 or not functions[0][1]:
        return None
    name, arity = functions[0]
    tasks = context.knowledge.cached(_tasks, TOPIC)
    tasks = [
        t
        for t in tasks
        if len(t.given) == arity and _is_small(t.given, _LARGEST**2) and t.entry.code(lang)
    ]
    if re.search(r"isinstance|isArray", code):  # Strings and dicts would pass for lists.
        tasks = [task for task in tasks if not isinstance(task.given[0], str | dict)]
    [firsts] = _results([(code, name, [task.given for task in tasks])], lang, context)
    rivals = [task for task, got in zip(tasks, firsts, strict=False) if got == [task.gives]]
    if rivals:  # Many tests give `true` on their first example, so try the next few too.
        runs = _results([(code, name, task.pool[:3]) for task in rivals], lang, context)
        rivals = [t for t, got in zip(rivals, runs, strict=True) if _passes_examples(t, got)]
    agreements = [(_agreement(code, name, t, lang, context), t) for t in rivals[:_MOST_RIVALS]]
    (share, count), task = max(agreements, key=lambda pair: pair[0], default=((0, 0), None))
    if task is None or share < _AGREEMENT:
        return None
    call = f"{name}({', '.join(write_literal(value, lang) for value in task.given)})"
    verb = "checks" if task.entry.title.startswith("whether") else "returns"
    example = f"`{call}` gives `{write_literal(task.gives, lang)}`"
    evidence = f"it agreed with the catalog's version on {round(share * count)} of {count} inputs"
    return f"`{name}` {verb} {task.entry.title}. For example, {example}.", evidence


def _passes_examples(task: _Task, results: list[list[Any] | None]) -> bool:
    """An error is forgiven here: examples after the first are often edge cases."""
    wanted = {json.dumps(e["in"]): [e["out"]] for e in task.entry.examples if "out" in e}
    pairs = zip(task.pool, results, strict=False)
    misses = sum(
        got is not None and wanted.get(json.dumps(given), got) != got for given, got in pairs
    )
    return misses <= (task.entry.returns != "bool")


def _agreement(code: str, name: str, task: _Task, lang: str, context: Context) -> tuple[float, int]:
    """The share of inputs on which both give the same, among those on which both give anything."""
    model = (Variant(task.entry).program(lang), styled(task.entry.name, lang), task.pool)
    theirs, ours = _results([(code, name, task.pool), model], lang, context)
    pairs = [(a, b) for a, b in zip(theirs, ours, strict=False) if a is not None and b is not None]
    if len(pairs) < _FEWEST_INPUTS or len({repr(b) for _, b in pairs}) < 2:
        return 0, 0
    # Agreeing on the usual result, such as `false`, says little: the rarer ones must agree too.
    usual = max((b for _, b in pairs), key=[b for _, b in pairs].count)
    rare = [a == b for a, b in pairs if a != usual or b != usual]
    share = sum(a == b for a, b in pairs) / len(pairs)
    return (share if sum(rare) >= 0.7 * len(rare) else 0), len(pairs)


def _results(
    calls: list[tuple[str, str, list[Arguments]]], lang: str, context: Context
) -> list[list[list[Any] | None]]:
    """For each (code, function, inputs), each result in a list of its own, or None for an error."""
    programs = [
        Program(
            _with_ticks(code, parse(code, lang)) if lang == "javascript" else code,
            (f"__results({name}, {json.dumps(json.dumps(inputs))})",),
            _DRIVERS[lang],
        )
        for code, name, inputs in calls
    ]
    return [
        [] if result.failure else list(map(_decoded, result.outcomes[0].value))
        for result in context.sandbox.run_all(lang, programs)
    ]


def _decoded(text: object) -> list[Any] | None:
    try:
        return [json.loads(text)] if isinstance(text, str) else None
    except ValueError:  # It was cut short.
        return None


def _functions(root: SgNode) -> Iterator[tuple[str, int]]:
    """The name of each top-level function, and how many arguments it needs."""
    for statement in root.children():
        declared = (
            statement.find(kind="variable_declarator")
            if "declar" in statement.kind() and "function" not in statement.kind()
            else None
        )
        holder = declared or statement
        function = holder.field("value") if declared else statement
        name = holder.field("name")
        if function and name and "function" in function.kind():
            listed = function.field("parameters")
            parameters = [p for p in listed.children() if p.is_named()] if listed else [function]
            yield name.text(), sum(not listed or "=" not in p.text() for p in parameters)


def _with_ticks(code: str, root: SgNode) -> str:
    places = [(span(block)[0] + 1, "__tick();") for block in root.find_all(kind="statement_block")]
    for kind in ("while_statement", "for_statement"):
        for loop in root.find_all(kind=kind):
            if (test := loop.field("condition")) and test.text() != ";":
                places.append((span(test)[0] + (kind == "while_statement"), "__tick(), "))
    for arrow in root.find_all(kind="arrow_function"):
        if (body := arrow.field("body")) and body.kind() != "statement_block":
            places += [(span(body)[0], "(__tick(), "), (span(body)[1], ")")]
    for at, text in sorted(places, reverse=True):
        code = code[:at] + text + code[at:]
    return code
