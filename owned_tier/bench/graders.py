"""Grades an answer against its ask's check. The same code grades every contestant."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal, Self

from owned_tier.bench.browser import NO_BROWSER, Browser, find_browser
from owned_tier.bench.extraction import (
    code_by_language,
    prose_of,
    python_value,
    stated_value,
    top_level_names,
)
from owned_tier.bench.suite import Case
from owned_tier.sandbox import Program, Sandbox

GRADER_VERSION = 1
_TIMEOUT_MS = 8000
_JS_PRELUDE = """const assert = require("assert"), printed = __printed, source = {source};
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const fn = __chosen;"""


@dataclass(frozen=True)
class Grade:
    verdict: Literal["correct", "wrong", "declined", "ungraded"]
    detail: str = ""
    named: bool = False
    """On a calibration ask: the reply names the problem, which a bare decline does not."""


class Grader:
    def __init__(self) -> None:
        self._sandbox = Sandbox()
        executable = find_browser()
        self._browser = Browser(executable) if executable else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._sandbox.close()
        if self._browser:
            self._browser.close()

    def grade(self, case: Case, answer: str) -> Grade:
        if not case.runner:
            return Grade("ungraded", "the ask has no check")
        if case.runner == "page" and self._browser is None:
            return Grade("ungraded", NO_BROWSER)
        runners = {
            "js": self._js,
            "python": self._python,
            "page": self._page,
            "sql": self._sql,
            "text": _keywords,
            "value": _value,
        }
        fault = runners[case.runner](case, answer)
        return Grade("wrong", fault) if fault else Grade("correct")

    def _js(self, case: Case, answer: str) -> str | None:
        code = code_by_language(case, answer)[case.lang]
        prelude = _JS_PRELUDE.format(source=json.dumps(code))
        names = top_level_names("javascript", code) if _uses_fn(case) else []
        # The answer's own names are bound outside the prelude, which may shadow them.
        checks = [
            f"await (async (__chosen) => {{ {prelude} {{\n{case.check}\n}} }})({name});"
            for name in names or ["typeof fn === 'undefined' ? undefined : fn"]
        ]
        if re.search(r"\bsleep\b", case.ask):
            checks = [re.sub(r"\nconst sleep = .*", "", check, count=1) for check in checks]
        programs = [Program(code, (c,), case.setup, timeout_ms=_TIMEOUT_MS) for c in checks]
        return self._any_passes("javascript", programs)

    def _python(self, case: Case, answer: str) -> str | None:
        code = code_by_language(case, answer)[case.lang]
        names = top_level_names("python", code) if _uses_fn(case) else []
        prelude = f"printed = __printed\nsource = {code!r}\n"
        checks = [f"fn = {name}\n{prelude}{case.check}" for name in names] or [prelude + case.check]
        # A demonstration under a main guard may need input that the check does not give.
        setups = [case.setup] + [f"{case.setup}\n__name__ = 'answer'"] * ("__main__" in code)
        programs = [
            Program(code, (check,), setup, timeout_ms=_TIMEOUT_MS)
            for setup in setups
            for check in checks
        ]
        return self._any_passes("python", programs)

    def _any_passes(self, lang: str, programs: list[Program]) -> str | None:
        for program in programs:
            if not (failure := self._sandbox.run(lang, program).failure):
                return None
        return str(failure)

    def _page(self, case: Case, answer: str) -> str | None:
        assert self._browser
        blocks = code_by_language(case, answer)
        page = blocks["html"] if case.lang == "html" else case.setup
        if case.lang != "html" and not page.lstrip().lower().startswith("<!doctype"):
            page = "<!DOCTYPE html>" + page
        for lang, tag in (("css", "style"), ("javascript", "script")):
            if code := blocks.get(lang):
                page += code if code.lstrip().startswith("<") else f"\n<{tag}>\n{code}\n</{tag}>"
        return self._browser.check(page, case.check, blocks[case.lang])

    def _sql(self, case: Case, answer: str) -> str | None:
        probes = (case.check,) if case.check else ()
        programs = [
            Program(code_by_language(case, text)[case.lang], probes, case.setup)
            for text in (answer, case.gold)
        ]
        results = self._sandbox.run_all("sql", programs)
        if failure := results[0].failure or results[1].failure:
            return str(failure)
        got, expected = (_rows(r.outcomes[-1].value, ordered=case.ordered) for r in results)
        return None if got == expected else f"expected rows {expected}, got {got}"


def _keywords(case: Case, answer: str) -> str | None:
    text = prose_of(case, answer)
    for patterns, wanted, fault in ((case.must, True, "lacks"), (case.never, False, "has")):
        for pattern in patterns:
            if bool(re.search(pattern, text, re.IGNORECASE | re.DOTALL)) != wanted:
                return f"{fault} /{pattern}/"
    return None


def _value(case: Case, answer: str) -> str | None:
    stated, expected = stated_value(case, answer), python_value(case.check)
    return None if stated == expected else f"expected {expected!r}, got {stated!r}"


def _rows(rows: list[list[Any]] | None, *, ordered: bool) -> list[list[Any]] | None:
    if rows is None:
        return None
    rounded = [[round(float(v), 6) if isinstance(v, int | float) else v for v in r] for r in rows]
    return rounded if ordered else sorted(rounded, key=repr)


def _uses_fn(case: Case) -> bool:
    return bool(re.search(r"\bfn\b", case.check))
