"""What the ask says should happen, as tests that the sandbox can run."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.english import Example, write_literal
from owned_tier.fix.search.wordings import told_example
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Program, Result, Sandbox

STEP = {
    "python": "__left = [60000]\ndef __step():\n    __left[0] -= 1\n"
    "    if __left[0] < 0: raise TimeoutError\n    return True",
    "javascript": "var __left = 200000;"
    "function __step() { if (--__left < 0) throw new RangeError('too many steps'); }"
    "console.assert = (ok) => { if (!ok) throw new Error('assertion failed'); };",
}
_LOOP_TEST = {
    "python": (re.compile(r"^([ \t]*while)\b(.*):[ \t]*$", re.M), r"\1 __step() and (\2):"),
    "javascript": (re.compile(r"(\bwhile\s*\(|\bfor\s*\([^;\n]*;(?!\s*;))"), r"\1__step(),"),
}
_ASSERTION = re.compile(r"^\s*(?:console\.)?assert\b", re.MULTILINE)
_DEFINED = re.compile(
    r"^(?:export )?(?:(?:async )?(?:def|function)|const|let|var) (\w+) ?"
    r"(?:\(|= ?(?:async|function|\(|\w+ =>))",
    re.M,
)
_WANTED_OUTPUT = re.compile(
    r"(?:expect(?:ed|ing)?|should (?:be|print|give|show|output|log|get)"
    r"|instead of|supposed to (?:be|print))"
    r":? [\"'`]?(-?\d+(?:\.\d+)?|\[[^\]\n]*\]|[Tt]rue|[Ff]alse)(?![\w.]*\w)"
)
_UNSTEADY = re.compile(r"\brandom\b|\bdocument\b|\bfetch\(|\binput\(|Date\.now|\.now\(|\bopen\(")


@dataclass(frozen=True)
class Trial:
    lang: str
    calls: tuple[tuple[str, Example], ...] = ()
    tests: str = ""
    """Code of the asker's that throws if the repair is wrong."""
    assertions: int = 0
    printed: str = ""
    """What the last line of output should end with."""
    loose: bool = False
    """Pieced together from scattered words, so it cannot overrule a known bug."""
    reported: tuple[Any, ...] = ()
    """What each call must give before the repair, or the words were misread."""

    @property
    def strength(self) -> int:
        return max(len(self.calls), self.assertions) + bool(self.printed)

    def run(
        self, codes: Sequence[str], sandbox: Sandbox, probes: Sequence[str] = ()
    ) -> list[Result]:
        """With `probes`, they are evaluated in place of the tests."""
        calls = tuple(probes or (call for call, _ in self.calls))
        tests = "" if probes else self.tests
        programs = [
            Program(f"{guarded(code, self.lang)}\n{tests}", calls, STEP[self.lang], timeout_ms=250)
            for code in codes
        ]
        return sandbox.run_all(self.lang, programs)

    def passes(self, result: Result) -> bool:
        if result.failure:
            return False
        last = re.sub(r"[\s'\"]", "", result.output.strip().rpartition("\n")[2]).lower()
        wanted = re.escape(re.sub(r"[\s'\"]", "", self.printed).lower())
        if self.printed and not re.search(rf"(?<![\d.-]){wanted}(?:\.0+)?[^\d.]*$", last):
            return False
        pairs = zip(result.outcomes, self.calls, strict=True)
        return all(is_same(outcome.value, example.expected) for outcome, (_, example) in pairs)

    @property
    def is_one_sided(self) -> bool:
        """It only asks for yes, or only for no, which any edit that negates the answer meets."""
        wanted = [example.expected for _, example in self.calls]
        is_truth = bool(wanted) and all(isinstance(value, bool) for value in wanted)
        return is_truth and len(set(wanted)) == 1 and self.assertions <= len(wanted)

    def is_reproduced(self, result: Result) -> bool:
        got = [outcome.value for outcome in result.outcomes if not outcome.error]
        return not self.reported or is_same(got, self.reported)

    def probes(self) -> list[str]:
        """Calls with inputs near the asker's, on which rival repairs should agree."""
        calls = [
            call_of(
                call.partition("(")[0], (*e.arguments[:i], other, *e.arguments[i + 1 :]), self.lang
            )
            for call, e in self.calls[:4]
            for i, argument in enumerate(e.arguments)
            for other in _near(argument)
        ]
        return list(dict.fromkeys(calls))[:24]


def guarded(code: str, lang: str) -> str:
    """Loops count their turns with `STEP`, so that an endless one costs little time."""
    pattern, counting = _LOOP_TEST[lang]
    return pattern.sub(counting, code)


def trial_for(snippet: Snippet, ask: Ask) -> Trial | None:
    code, lang = snippet.code, snippet.lang or ""
    if lang not in STEP or _UNSTEADY.search(code) or len(code) > 6000:
        return None
    defined = _DEFINED.findall(code)
    arities, calls = _arities(code), []
    for example in ask.examples:
        name = example.function or (defined[0] if len(defined) == 1 else "")
        fits = example.function or len(example.arguments) == arities.get(name)
        if name in defined and fits and not example.reported and not _is_a_complaint(example, ask):
            calls.append((call_of(name, example.arguments, lang), example))
    tests = "\n".join(
        other.code for other in ask.snippets if other is not snippet and is_tests(other)
    )
    assertions = len(_ASSERTION.findall(f"{code}\n{tests}"))
    if calls or assertions:
        loose = not assertions and not any(example.function for _, example in calls)
        return Trial(lang, tuple(calls), tests, assertions, loose=loose)
    if told := told_example(ask, arities):
        call = call_of(told.example.function or "", told.example.arguments, lang)
        return Trial(lang, ((call, told.example),), loose=True, reported=told.reported)
    wanted = _WANTED_OUTPUT.findall(ask.reading.text)
    prints_once = len(re.findall(r"\b(?:print|console\.log)\(", code)) == 1
    return Trial(lang, printed=wanted[0], loose=True) if len(wanted) == 1 and prints_once else None


def _arities(code: str) -> dict[str, int]:
    arities = {}
    for found in _DEFINED.finditer(code):
        if listed := re.search(r"\([^()]*\)|\w+(?= =>)", code[found.end(1) :]):
            flat = re.sub(r"[\[<{].*?[\]>}]", "", listed[0].strip("()"))
            arities[found[1]] = len(re.findall(r"(?:^|,)\s*\w", flat))
    return arities


def is_tests(snippet: Snippet) -> bool:
    functions = _DEFINED.findall(snippet.code)
    return bool(_ASSERTION.search(snippet.code)) and all(
        re.match("test|check", f) for f in functions
    )


def _is_a_complaint(example: Example, ask: Ask) -> bool:
    """`f(1) -> 3` may be what happens. It is wanted only if a word near it says so."""
    if example not in ask.reading.examples:
        return False
    around = ask.reading.text[max(0, example.start - 60) : example.end]
    return not re.search(
        r"(?i)expect|should|want|instead|supposed|must|need|rather|\bnot\b|assert", around
    )


def call_of(name: str, arguments: Sequence[Any], lang: str) -> str:
    return f"{name}({', '.join(write_literal(argument, lang) for argument in arguments)})"


def is_same(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, set) and isinstance(got, list):
        return sorted(map(repr, got)) == sorted(map(repr, wanted))
    if isinstance(wanted, list | tuple):
        return isinstance(got, list) and len(got) == len(wanted) and all(map(is_same, got, wanted))
    if isinstance(wanted, dict):
        keys = isinstance(got, dict) and set(got) == set(map(str, wanted))
        return keys and all(is_same(got[str(key)], value) for key, value in wanted.items())
    if type(wanted) in (int, float) and type(got) in (int, float):
        return math.isclose(got, wanted, rel_tol=1e-12)
    if type(wanted) in (int, float) and isinstance(got, str):
        return got == str(wanted)
    return type(got) is type(wanted) and bool(got == wanted)


def _near(value: Any) -> Iterator[Any]:
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield from (value + 1, value + 2, value * 2 + 1)
    elif isinstance(value, str | list) and len(value) > 1:
        yield from (value[::-1], value[1:], value[:-1], value * 2)
