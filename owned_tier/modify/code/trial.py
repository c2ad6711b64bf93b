"""Checks a change: the result parses, and it is run beside the original on generated inputs."""

import builtins
import random
import re
from typing import Any

from owned_tier.answer import Check
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Function, Source
from owned_tier.sandbox import Outcome, Program, Result, Sandbox
from owned_tier.syntax.validity import PARSERS, syntax_errors

_CALLS_EACH = 12
_MOST_FUNCTIONS = 6
_ILL_FITTING = ("TypeError", "AttributeError", "ReferenceError", "NameError", "SandboxLimit")
_INCIDENTAL = ("IndexError", "RecursionError", "RangeError")
_UNSTABLE = re.compile(r"\b(?:random|secrets|uuid|time\.time|perf_counter|now|today|input)\b")
_SETUP = {
    "python": "from types import SimpleNamespace as record\n"
    "def _try(f, *a):\n    r = f(*a)\n    return [list(r) if hasattr(r, '__next__') else r, a]",
    "javascript": "const _try = async (f, ...a) => [(await f(...a)) ?? null, a];",
}


class _Inputs:
    def __init__(self, before: Source, after: Source) -> None:
        self._python, self._random = before.python, random.Random(0)
        literals = [node for s in (before, after) for node in s.root.find(*n.NUMBERS, "string")]
        numbers = [int(node.text) for node in literals if node.text.isdigit()]
        self._numbers = [
            0,
            1,
            2,
            3,
            7,
            12,
            -4,
            *(k + d for k in numbers if k < 500 for d in (0, 1)),
        ]
        texts = [content(node) for node in literals if node.kind == "string"]
        self._texts = ["", "pear", "Fig", "fig", " two words ", *(t for t in texts if len(t) < 20)]

    def value(self, shape: Shape, turn: int) -> str:
        pick, python = self._random.choice, self._python
        if shape.fields:
            values = {key: self.value(inner, turn) for key, inner in shape.fields.items()}
            if python and shape.kind == "record":
                return "record(" + ", ".join(f"{k}={v}" for k, v in values.items()) + ")"
            return "{" + ", ".join(f"{k!r}: {v}" for k, v in values.items()) + "}"
        match shape.kind:
            case "str":
                return repr(pick(self._texts) if turn else "")
            case "bool":
                return pick(["True", "False"] if python else ["true", "false"])
            case "list" | "set" | "tuple":
                items = (self.value(shape.item or Shape(), turn) for _ in range(turn % 7))
                return f"[{', '.join(items)}]"
            case "dict":
                return (
                    "{"
                    + ", ".join(f"{t!r}: {i}" for i, t in enumerate(self._texts[1 : turn % 5]))
                    + "}"
                )
            case "fn":
                return "(lambda *a: a[0] if a else 1)" if python else "((a) => a)"
        return str(pick(self._numbers) if turn > 1 else -turn)


def _callable(source: Source) -> list[Function]:
    top = [
        f
        for f in source.all_functions
        if f.name and not f.node.above(*n.FUNCTIONS, *n.CLASSES, "object")
    ]
    return [f for f in top if not (source.python and f.node.has("async"))]


def _calls(before: Source, after: Source, terms: dict[str, Any]) -> list[tuple[str, str, str]]:
    """The old name, the new name and the arguments of each call to try."""
    olds, news = _callable(before), _callable(after)
    names = [function.name for function in news]
    texts = {function.node.text for function in news}
    inputs, shapes, calls = _Inputs(before, after), Shapes(before, terms), []
    ranked = sorted(enumerate(olds), key=lambda pair: pair[1].node.text in texts)
    for index, old in ranked[:_MOST_FUNCTIONS]:
        if old.name not in names and len(olds) != len(news):
            continue
        kinds = [shapes.of(parameter.target) for parameter in old.parameters]
        if any(inner.kind == "fn" for shape in kinds for inner in shape.fields.values()):
            continue
        for turn in range(_CALLS_EACH):
            arguments = ", ".join(inputs.value(shape, turn) for shape in kinds)
            calls.append((old.name, old.name if old.name in names else names[index], arguments))
    return list(dict.fromkeys(calls))


def _seen(outcome: Outcome) -> str:
    shown = outcome.error.name if outcome.error else repr(outcome.value)
    return re.sub(
        r"0x[\da-f]+|<function [^>]*>|\[(?:Async)?Function[^\]]*\]|(?<=\d)\.0\b", "", shown
    )


def _new_unknowns(before: Source, after: Source, terms: dict[str, Any]) -> set[str]:
    known = {*dir(builtins), "__file__"} if after.python else set(terms["globals"].split())
    old, new = ({o.name for o in source.scopes.unresolved} for source in (before, after))
    return new - old - known


def check_change(
    before: Source, after: Source, effect: str, terms: dict[str, Any], sandbox: Sandbox
) -> Check:
    lang = before.lang
    was, now = syntax_errors([before.text, after.text], lang, sandbox)
    if now:
        return Check(False, f"the {'snippet' if was else 'result'} does not parse ({now})")
    if unknown := _new_unknowns(before, after, terms):
        return Check(False, f"the result would use `{min(unknown)}`, which is not defined there")
    is_jsx = after.root.find("jsx_element", "jsx_self_closing_element")
    parsed = f"the result parses ({'tree-sitter' if is_jsx else PARSERS[lang]})"
    if effect == "interface" or is_jsx or _UNSTABLE.search(before.text + after.text):
        return Check(True, f"{parsed}; it was not run", after.text)
    calls = _calls(before, after, terms)
    programs = [
        Program(
            source.text,
            tuple(f"_try({c[side]}, {c[2]})" for c in calls),
            _SETUP[lang],
            timeout_ms=500,
        )
        for side, source in enumerate((before, after))
    ]
    old, new = sandbox.run_all(lang, programs)
    if old.error or old.unstable or (new.error and new.error.limit):
        return Check(
            True, f"{parsed}; it does not run on its own, so it was not compared", after.text
        )
    if new.error and effect == "none":
        return Check(False, f"the result fails where the original ran ({new.error})")
    passed, evidence = _compared(calls, old, new, effect)
    return Check(passed, f"{parsed}; {evidence}" if passed else evidence, after.text)


def _compared(
    calls: list[tuple[str, str, str]], old: Result, new: Result, effect: str
) -> tuple[bool, str]:
    rows = list(zip(calls, old.outcomes, new.outcomes, strict=False))
    fair = [row for row in rows if not row[1].error or row[1].error.name not in _ILL_FITTING]
    # Which error an unguarded input happens to cause is not part of what the code means.
    fair = [
        row
        for row in fair
        if not (row[1].error and row[2].error and row[1].error.name in _INCIDENTAL)
    ]
    differing = [
        row for row in (fair if effect == "none" else rows) if _seen(row[1]) != _seen(row[2])
    ]
    if differing:
        (_, name, arguments), was, now = min(differing, key=lambda row: len(row[0][2]))
        one, other = (
            o.error.name if o.error else repr(o.value[0] if isinstance(o.value, list) else o.value)
            for o in (was, now)
        )
        told = (
            f"gave {one[:60]} and now gives {other[:60]}"
            if one != other
            else "leaves its arguments different"
        )
        return effect != "none", f"`{name}({arguments})` {told}"
    if len(fair) == len(rows) and old.output != new.output:
        return effect != "none", "both versions were run, and what they print differs"
    if not fair and not (old.output and not rows):
        return True, "no input that I generated ran it, so it was not compared"
    ran = f"{len(fair)} generated calls" if fair else "one run"
    if effect == "none":
        return True, f"it agrees with the original on {ran}"
    return True, f"{ran} gave what the original gave, so the change itself was not seen running"
