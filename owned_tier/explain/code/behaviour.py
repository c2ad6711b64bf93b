"""Recognises a function by running it on the examples of the catalog's tasks."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ast_grep_py import SgNode

from owned_tier.answer import Context
from owned_tier.compose.catalog.schema import TOPIC, load_catalog
from owned_tier.english import write_literal
from owned_tier.knowledge import Knowledge
from owned_tier.sandbox import Program
from owned_tier.syntax.trees import parse, span

_FEWEST_EXAMPLES, _FEWEST_FOR_A_TEST = 2, 3
# Most examples are of the wrong type for the function, so each call gets a budget of steps.
_DRIVERS = {
    "javascript": """
let __steps = 0;
function __tick() { if (++__steps > 20000) throw new Error("too long"); }
const __passes = (f, [input, output]) => {
  __steps = 0;
  try { return JSON.stringify(f(...input)) === JSON.stringify(output); } catch { return false; }
};
const __recognise = (f, tasks) => {
  console.log = () => {};
  return JSON.parse(tasks).flatMap((cases, at) => (cases.every((c) => __passes(f, c)) ? [at] : []));
};
""",
    "python": """
import json as __json, sys as __sys
def __passes(f, case):
    steps = iter(range(5000))
    def tick(*_):
        return next(steps) is None or tick
    __sys.settrace(tick)
    try:
        value = f(*case[0])
        value = __json.loads(__json.dumps(list(value) if hasattr(value, "__next__") else value))
        return value == case[1] and isinstance(value, bool) == isinstance(case[1], bool)
    except Exception:
        return False
    finally:
        __sys.settrace(None)
def __recognise(f, tasks):
    numbered = enumerate(__json.loads(tasks))
    return [at for at, cases in numbered if all(__passes(f, case) for case in cases)]
""",
}


@dataclass(frozen=True)
class Task:
    title: str
    is_test: bool
    cases: tuple[tuple[list[Any], Any], ...]


def _tasks(knowledge: Knowledge) -> list[Task]:
    tasks = []
    for entry in load_catalog(knowledge):
        cases = tuple((e["in"], e["out"]) for e in entry.examples if "out" in e and "in" in e)
        is_test = entry.returns == "bool"
        is_plain = not re.search(r"\b(?:fn|date|datetime)\b", " ".join(entry.params.values()))
        is_telling = len({repr(out) for _, out in cases}) > 1 and any([o] != i for i, o in cases)
        enough = len(cases) >= (_FEWEST_FOR_A_TEST if is_test else _FEWEST_EXAMPLES)
        if entry.form == "function" and is_plain and is_telling and enough:
            tasks.append(Task(entry.title, is_test, cases))
    return tasks


def recognise(code: str, lang: str, context: Context) -> tuple[str, int] | None:
    """A sentence on the code's one function and the number of examples behind it."""
    root = parse(code, lang)
    functions = list(_functions(root))
    if len(functions) != 1:
        return None
    name, arity = functions[0]
    tasks = context.knowledge.cached(_tasks, TOPIC)
    tasks = [task for task in tasks if len(task.cases[0][0]) == arity]
    probe = f"__recognise({name}, {json.dumps(json.dumps([task.cases for task in tasks]))})"
    counted = _with_ticks(code, root) if lang == "javascript" else code
    result = context.sandbox.run(lang, Program(counted, (probe,), _DRIVERS[lang]))
    if result.failure or not result.outcomes:
        return None
    passed = sorted((tasks[at] for at in result.outcomes[0].value), key=lambda t: -len(t.cases))
    if not passed or (len(passed) > 1 and passed[0].is_test):
        return None
    task = passed[0]
    shown = [
        f"`{name}({', '.join(write_literal(value, lang) for value in given)})` gives "
        f"`{write_literal(output, lang)}`"
        for given, output in task.cases[:2]
    ]
    title = task.title.removeprefix("whether ")
    lead = f"checks whether {title}" if task.title.startswith("whether") else f"computes {title}"
    return f"`{name}` {lead}. For example, {', and '.join(shown)}.", len(task.cases)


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
    for at, text in sorted(places, reverse=True):
        code = code[:at] + text + code[at:]
    return code
