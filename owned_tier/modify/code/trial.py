"""Checks a change: the result parses, and it is run beside the original on generated inputs."""

import builtins
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from owned_tier.answer import Check
from owned_tier.english import write_literal
from owned_tier.english.examples import Example
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.inputs import PLAIN_TURNS, Inputs
from owned_tier.modify.code.records import record_fields
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source
from owned_tier.sandbox import Outcome, Program, Result, Sandbox
from owned_tier.syntax.validity import PARSERS, syntax_error

_Verdict = Literal["same", "differs", "breaks", "not run"]
_PLAIN, _ODD = range(PLAIN_TURNS), range(PLAIN_TURNS, PLAIN_TURNS + 64)
_MOST_FUNCTIONS = 6
_ILL_FITTING = ("TypeError", "AttributeError", "ReferenceError", "NameError", "SandboxLimit")
_BREAKS = ("TypeError", "AttributeError", "ReferenceError", "NameError", "UnboundLocalError")
_INCIDENTAL = ("IndexError", "RecursionError", "RangeError")
_UNSTABLE = re.compile(r"\b(?:random|secrets|uuid|time\.time|perf_counter|now|today|input)\b")
_SETUP = {
    "python": "from types import SimpleNamespace as record\n"
    "def _try(f, *a):\n    r = f(*a)\n    return [list(r) if hasattr(r, '__next__') else r, a]",
    "javascript": "const _try = async (f, ...a) => { const r = await f(...a); "
    "return [r ?? null, a, r === undefined]; };",
}


@dataclass(frozen=True)
class Claim:
    """What a change says of itself."""

    effect: str
    shows: bool = False
    """Some call must give another result than it did."""
    examples: Sequence[Example] = ()


def _callable(source: Source) -> list[Function]:
    top = [
        f
        for f in source.all_functions
        if f.name and not f.node.above(*n.FUNCTIONS, *n.CLASSES, "object")
    ]
    return [f for f in top if not (source.python and f.node.has("async"))]


def _calls(
    before: Source, after: Source, terms: dict[str, Any], turns: range
) -> list[tuple[str, str, str]]:
    """The old name, the new name and the arguments of each call to try."""
    olds, news = _callable(before), _callable(after)
    by_name, texts = {f.name: f for f in news}, {f.node.text for f in news}
    pairs = [
        (old, by_name.get(old.name) or news[index])
        for index, old in enumerate(olds)
        if old.name in by_name or len(olds) == len(news)
    ]
    changed = [pair for pair in pairs if pair[0].node.text not in texts]
    calls = []
    for old, new in (changed or pairs)[:_MOST_FUNCTIONS]:
        is_plain = turns.start == 0
        source, function = (before, old) if is_plain else (after, new)
        shapes = Shapes(source, terms)
        kinds = [shapes.of(parameter.target) for parameter in function.parameters]
        if any(inner.kind == "fn" for shape in kinds for inner in shape.fields.values()):
            continue
        constants = [Function(s) for s in after.root.kids if not changed and s.assigned[1]]
        inputs = Inputs([old, new, *constants], before.python)
        calls += [(old.name, new.name, inputs.arguments(kinds, turn)) for turn in turns]
    return list(dict.fromkeys(calls))


def _seen(outcome: Outcome) -> str:
    shown = outcome.error.name if outcome.error else repr(outcome.value)
    return re.sub(
        r"0x[\da-f]+|<function [^>]*>|\[(?:Async)?Function[^\]]*\]|(?<=\d)\.0\b", "", shown
    )


def _new_unknowns(before: Source, after: Source, terms: dict[str, Any]) -> set[str]:
    known = {*dir(builtins), "__file__"} if after.python else set(terms["globals"].split())
    new = {o.name for o in after.scopes.unresolved} - known
    return new and new - {o.name for o in before.scopes.unresolved}


def check_change(
    before: Source, after: Source, claim: Claim, terms: dict[str, Any], sandbox: Sandbox
) -> Check:
    lang = before.lang
    if now := syntax_error(after.text, lang, sandbox):
        was = syntax_error(before.text, lang, sandbox)
        return Check(False, f"the {'snippet' if was else 'result'} does not parse ({now})")
    if unknown := _new_unknowns(before, after, terms):
        return Check(False, f"the result would use `{min(unknown)}`, which is not defined there")
    is_jsx = after.root.find("jsx_element", "jsx_self_closing_element")
    parsed = f"the result parses ({'tree-sitter' if is_jsx else PARSERS[lang]})"
    if claim.examples:
        passed, evidence = _on_examples(after, claim.examples, sandbox)
        if not passed:
            return Check(False, evidence)
        parsed += f"; {evidence}"
    needs_page = "document" in after.words - before.words
    if (
        claim.effect == "interface"
        or is_jsx
        or needs_page
        or _UNSTABLE.search(before.text + after.text)
    ):
        return Check(True, parsed + "; it was not run" * (not claim.examples), after.text)
    verdict, evidence = _trial(before, after, claim, _calls(before, after, terms, _PLAIN), sandbox)
    if verdict == "same" and claim.effect == "behaviour":
        odd = _trial(before, after, claim, _calls(before, after, terms, _ODD), sandbox)
        verdict, evidence = odd if odd[0] == "differs" else (verdict, evidence)
        if (
            verdict == "same"
            and claim.shows
            and _is_all_callable(before, after)
            and _is_plain(after)
        ):
            return Check(False, "no call that I generated shows a change of behaviour")
    if verdict == "breaks":
        # The change may tell more about the arguments than the original did.
        odd = _trial(before, after, claim, _calls(before, after, terms, _ODD), sandbox)
        verdict, evidence = odd if odd[0] == "differs" else (verdict, evidence)
    if verdict == "breaks" or (verdict == "differs" and claim.effect == "none"):
        return Check(False, evidence)
    return Check(True, f"{parsed}; {evidence}", after.text)


def _is_all_callable(before: Source, after: Source) -> bool:
    """Whether no method or listener changed, which generated calls would not reach."""
    kept = {function.node.text for function in before.all_functions}
    top = _callable(after)
    changed = [f for f in after.all_functions if f.node.text not in kept]
    gives_function = any(r.kind in n.FUNCTIONS for f in changed for r in f.results)
    return not gives_function and all(any(f.node in t.node for t in top) for f in changed)


def _is_plain(source: Source) -> bool:
    """Generated inputs rarely meet a condition on records, dates or files."""
    return not record_fields(source) and not re.search(
        r"\b(?:Date|datetime|open|split|splitlines)\b", source.text
    )


def _on_examples(after: Source, examples: Sequence[Example], sandbox: Sandbox) -> tuple[bool, str]:
    names = [function.name for function in _callable(after)]
    calls = []
    for example in examples:
        name = example.function or (names[0] if len(names) == 1 else "")
        if name not in names:
            return False, "I cannot tell which function the example calls"
        calls.append(
            f"{name}({', '.join(write_literal(a, after.lang) for a in example.arguments)})"
        )
    (result,) = sandbox.run_all(after.lang, [Program(after.text, tuple(calls), timeout_ms=500)])
    if result.error:
        return False, f"it does not run on its own, so the example was not tried ({result.error})"
    for call, example, outcome in zip(calls, examples, result.outcomes, strict=False):
        if outcome.error or outcome.value != example.expected:
            return False, f"`{call}` gives {_seen(outcome)[:60]}, not {example.expected!r}"
    return True, f"it gives what your {'examples say' if calls[1:] else 'example says'}"


def _trial(
    before: Source, after: Source, claim: Claim, calls: list[tuple[str, str, str]], sandbox: Sandbox
) -> tuple[_Verdict, str]:
    lang = before.lang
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
        return "not run", "it does not run on its own, so it was not compared"
    if new.error:
        return "differs", f"the result fails where the original ran ({new.error})"
    return _compared(calls, old, new, claim.effect)


def _compared(
    calls: list[tuple[str, str, str]], old: Result, new: Result, effect: str
) -> tuple[_Verdict, str]:
    rows = list(zip(calls, old.outcomes, new.outcomes, strict=False))
    fair = [row for row in rows if not row[1].error or row[1].error.name not in _ILL_FITTING]
    # Which error an unguarded input happens to cause is not part of what the code means.
    fair = [
        row
        for row in fair
        if not (row[1].error and row[2].error and row[1].error.name in _INCIDENTAL)
    ]
    worked = [row for row in rows if not row[1].error]
    broken = [row for row in worked if row[2].error and row[2].error.name in _BREAKS]
    if effect != "none" and len(broken) == len(worked) > 2:
        return "breaks", f"`{broken[0][0][1]}({broken[0][0][2]})` now gives {_seen(broken[0][2])}"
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
            if isinstance(was.value, list) and was.value[2:] == now.value[2:]
            else "tells null from undefined"
        )
        return "differs", f"`{name}({arguments})` {told}"
    if (len(fair) == len(rows) or effect != "none") and old.output != new.output:
        return "differs", "both versions were run, and what they print differs"
    if not fair and not (old.output and not rows):
        return "not run", "no input that I generated ran it, so it was not compared"
    ran = f"{len(fair)} generated calls" if fair else "one run"
    if effect == "none":
        return "same", f"it agrees with the original on {ran}"
    has_run = any(not row[1].error for row in rows) or not rows
    told = f"{ran} gave what the original gave, so the change itself was not seen running"
    return "same" if has_run else "not run", told
