"""Tries an answer with only what the asker showed. It takes an ask's text, never its check."""

import json
import math
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from owned_tier.bench.extraction import code_by_language, top_level_names
from owned_tier.bench.suite import Case
from owned_tier.english.literals import write_literal
from owned_tier.fences import find_fences
from owned_tier.languages import language_named
from owned_tier.reading import read_ask
from owned_tier.sandbox import Failure, Program, Sandbox

_RUNNABLE = ("javascript", "python")
# Both languages read these the same way.
_ARGUMENTS = (
    "",
    "12",
    "7, 3",
    '"Hello big World"',
    '"a-b c", 2',
    '"listen", "silent"',
    "[3, 1, 2, 3, -4]",
    "[3, 1, 2, 3, -4], 2",
    '["pear", "fig", "Apple", "fig"]',
    "[1, 2, 3], [2, 3, 4]",
    "[[1, 2], [3, 4]]",
    '{"a": 1, "b": 2}',
)
_BROWSER = re.compile(r"\b(document|window|fetch|localStorage|navigator|alert)\b")
_MISSING_SURROUNDINGS = ("EOFError", "FileNotFoundError", "ModuleNotFoundError")


class Rehearsal:
    def __init__(self) -> None:
        self._sandbox = Sandbox()

    def fault(self, ask: str, answer: str) -> str | None:
        """What the asker would see go wrong on trying this answer and their own examples."""
        lang, code = _code(ask, answer)
        if lang == "css":
            failure = self._sandbox.css_syntax([code])[0]
        elif lang == "javascript" and _BROWSER.search(code):
            failure = self._sandbox.javascript_syntax([code])[0]
        elif lang in _RUNNABLE:
            examples = _examples(ask, lang, code)
            result = self._sandbox.run(lang, Program(code, tuple(examples)))
            for (call, expected), got in zip(examples.items(), result.outcomes, strict=False):
                if got.error or not _same(got.value, expected):
                    wanted = write_literal(expected, lang)
                    return f"{call} should give {wanted}, but gave {got.error or got.text}"
            failure = result.error
        else:
            return None
        return str(failure) if failure and _is_the_answers(failure, ask) else None

    def majority(self, ask: str, answers: Sequence[str | None]) -> int:
        """The index of the first answer in the largest group that behaves alike. None declines."""
        if len(set(answers)) == 1:
            return 0
        seen = {answer: self._behaviour(ask, answer) for answer in set(answers) if answer}
        groups = [seen[answer] if answer else answer for answer in answers]
        return groups.index(Counter(groups).most_common(1)[0][0])

    def _behaviour(self, ask: str, answer: str) -> Hashable:
        lang, code = _code(ask, answer)
        if lang in _RUNNABLE:
            names = _functions(lang, code)
            calls = tuple(f"{name}({arguments})" for name in names[:1] for arguments in _ARGUMENTS)
            calls += tuple(_examples(ask, lang, code))
            result = self._sandbox.run(lang, Program(code, calls, timeout_ms=1000))
            values = tuple(None if o.error else o.text for o in result.outcomes)
            # Demonstrations differ, so what is printed counts only where no call worked.
            if shown := values if any(values) else result.output:
                return lang, shown
        return "".join(code.split())


def _code(ask: str, answer: str) -> tuple[str, str]:
    fences = find_fences(answer)
    tagged = (language_named(fence.tag) for fence in fences)
    # Text with no fence may be prose, and prose has no errors to show.
    lang = next(filter(None, tagged), None) or (fences and read_ask(ask).lang) or ""
    return lang, code_by_language(Case("", ask, lang=lang), answer)[lang]


def _functions(lang: str, code: str) -> list[str]:
    """Top-level functions, last first, without the variables of a demonstration."""
    defined = r"(?:def|function\*?) +{0}\b|\b{0} *= *(?:async +)?(?:function|lambda|[^=\n]*=>)"
    names = top_level_names(lang, code)
    return [name for name in names if re.search(defined.format(re.escape(name)), code)]


def _examples(ask: str, lang: str, code: str) -> dict[str, Any]:
    """The ask's examples as calls, each with its wanted value."""
    read = read_ask(ask)
    functions = _functions(lang, code)
    calls = {}
    for example in read.examples if functions else ():
        # In a bug report, "it gives 5" is the complaint.
        if not (example.reported and read.snippets):
            arguments = ", ".join(write_literal(value, lang) for value in example.arguments)
            calls[f"{example.function or functions[0]}({arguments})"] = example.expected
    return calls


def _same(got: Any, expected: Any) -> bool:
    if isinstance(expected, float) and isinstance(got, int | float):
        return math.isclose(got, expected)
    return bool(got == json.loads(json.dumps(expected, default=list, skipkeys=True)))


def _is_the_answers(failure: Failure, ask: str) -> bool:
    """A file, a package or a variable that the asker has and the sandbox lacks is no fault."""
    if missing := re.search(r"(\w+)'? is not defined", failure.message):
        return not re.search(rf"\b{missing[1]}\b", ask)
    return failure.limit in (None, "time") and failure.name not in _MISSING_SURROUNDINGS
