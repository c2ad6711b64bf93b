"""What the ask says should happen, as tests that the sandbox can run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from owned_tier.english import Call
from owned_tier.english.literals import read_arguments
from owned_tier.fix.code.source import Source
from owned_tier.fix.search.expectations import Expectation, as_value, is_printed
from owned_tier.fix.search.harness import Harness, Run
from owned_tier.fix.search.stories import Stories, call_of
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Sandbox

_LONGEST = 6000
_ASSERTION = re.compile(r"^\s*(?:console\.)?assert\b", re.MULTILINE)
_DEFINED = re.compile(
    r"^(?:export (?:default )?)?(?:(?:async )?(?:def|function)|const|let|var) (\w+) ?(?:<[^()]*>)?"
    r"(?:\(|= ?(?:async|function|\(|\w+ =>))",
    re.M,
)
_UNSTEADY = re.compile(r"\brandom\b|\bdocument\b|\bfetch\(|\binput\(|Date\.now|\.now\(|\bopen\(")


@dataclass(frozen=True)
class Trial:
    lang: str
    expectations: tuple[Expectation, ...] = ()
    tests: str = ""
    """Code of the asker's that fails if the repair is wrong."""
    assertions: int = 0
    printed: tuple[Any, ...] = ()
    """What the output should end with, if anything."""
    loose: bool = False
    """Pieced together from scattered words, so it cannot overrule a known bug."""

    @property
    def harness(self) -> Harness:
        return Harness(self.lang, [one.call for one in self.expectations], self.tests)

    @property
    def strength(self) -> int:
        return max(len(self.expectations), self.assertions) + len(self.printed)

    def bits(self, code: str) -> float:
        wanted = [*self.expectations, *(Expectation("", value) for value in self.printed)]
        return max(sum(one.bits(code) for one in wanted), 4 * self.assertions * bool(self.tests))

    def marks(self, run: Run) -> list[bool]:
        """Whether each assertion, each call and then the output were as expected."""
        met = (one.is_met(seen) for one, seen in zip(self.expectations, run.seen, strict=False))
        return [*run.marks, *met, *(is_printed(value, run.printed) for value in self.printed)]

    def passes(self, run: Run) -> bool:
        return not run.error and all(self.marks(run))

    @property
    def is_one_sided(self) -> bool:
        """It only asks for yes, or only for no, which any edit that negates the answer meets."""
        wanted = [one.wanted for one in self.expectations]
        is_truth = bool(wanted) and all(isinstance(value, bool) for value in wanted)
        return is_truth and len(set(wanted)) == 1 and self.assertions <= len(wanted)

    def probes(self, name: str) -> list[str]:
        """Calls with inputs near the asker's, on which rival repairs should agree."""
        written = [one.call for one in self.expectations]
        written += [name + self.tests[m.end() :] for m in re.finditer(r"\bcandidate\b", self.tests)]
        written += [self.tests[m.start() :] for m in re.finditer(rf"\b{name}\(", self.tests)]
        rows = [(call.partition("(")[0], row) for call in written if (row := arguments_of(call))]
        calls = [
            call_of(callee, (*row[:i], other, *row[i + 1 :]), self.lang)
            for callee, row in rows[:6]
            for i, argument in enumerate(row)
            for other in _near(argument)
        ]
        return list(dict.fromkeys(calls))[:32]


def arguments_of(call: str) -> tuple[Any, ...] | None:
    found = read_arguments(call, call.find("(")) if "(" in call else None
    return Call("", found[0]).values if found else None


def can_be_tried(code: str) -> bool:
    return len(code) <= _LONGEST and not _UNSTEADY.search(code)


def stories_about(source: Source) -> Stories:
    words = source.facts["example_words"]
    return Stories(source.report, source.code, source.lang, arities(source.code), words)


def trial_for(snippet: Snippet, stories: Stories, ask: Ask, sandbox: Sandbox) -> Trial | None:
    code, lang = snippet.code, snippet.lang or ""
    functions = arities(code)
    told = stories.told(sandbox)
    in_code = [
        Expectation(call_of(example.function, example.arguments, lang), example.expected)
        for example in ask.examples
        if example.function in functions and example not in ask.reading.examples
        if not example.reported
    ]
    tests = "\n".join(o.code for o in ask.snippets if o is not snippet and is_tests(o))
    assertions = len(_ASSERTION.findall(f"{code}\n{tests}"))
    sure = [*in_code, *(one.expectation for one in told if one.sure)]
    every = [*(() if tests else in_code), *(one.expectation for one in told)]
    if every or assertions:
        expectations = tuple({one.call: one for one in every}.values())
        return Trial(lang, expectations, tests, assertions, loose=not sure and not assertions)
    wanted = [mention.value for mention in stories.mentions if mention.role == "wanted"]
    prints = len(re.findall(r"\b(?:print|console\.log)\(", code))
    if len(wanted) == 1 == prints and as_value(wanted[0]) not in (None, "", []):
        return Trial(lang, printed=(wanted[0],), loose=True)
    return None


def arities(code: str) -> dict[str, range]:
    """How many arguments each function at the top level may take."""
    found = {}
    for header in _DEFINED.finditer(code):
        if listed := re.search(r"\([^()]*\)|\w+(?= =>)", code[header.end(1) :]):
            flat = re.sub(r"[\[<{].*?[\]>}]", "x", listed[0].strip("()"))
            most = len(re.findall(r"(?:^|,)\s*\w", flat))
            found[header[1]] = range(most - flat.count("="), most + 1)
    return found


def is_tests(snippet: Snippet) -> bool:
    functions = _DEFINED.findall(snippet.code)
    return bool(_ASSERTION.search(snippet.code)) and all(
        re.match("test|check$", f) for f in functions
    )


def _near(value: Any) -> Iterator[Any]:
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield from (value + 1, value + 2, value * 2 + 1)
    elif isinstance(value, dict):
        yield from ({**value, key: new} for key in value for new in list(_near(value[key]))[:1])
    elif isinstance(value, str | list) and value:
        yield from (value[::-1], value[1:], value[:-1], value * 2) if value[1:] else (value * 2,)
        if isinstance(value, list):
            yield from ([other, *value[1:]] for other in list(_near(value[0]))[:2])
