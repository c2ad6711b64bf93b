"""Ordinary code runs as it would outside the sandbox."""

import pytest

from owned_tier.sandbox import Program

JAVASCRIPT = {
    "setTimeout(console.log, 9e6, 3); setTimeout(console.log, 1, 2); console.log(1)": "1 2 3",
    "setTimeout(console.log, 0, 2); Promise.resolve(1).then(console.log)": "1 2",
    "let n = 0; const t = setInterval(() => n++ < 2 ? console.log(n) : clearInterval(t))": "1 2",
    "console.log(await new Promise((done) => setTimeout(done, 5000, 1)))": "1",
    "console.log(new URL('https://a.test/?q=1').searchParams.get('q'))": "1",
    "const a = {m: new Map([[1, [2]]])}, b = structuredClone(a); a.m.clear(); console.log(b)": (
        "{ m: Map(1) { 1 => [ 2 ] } }"
    ),
    "console.log(require('node:path').join('a', '..', 'b'))": "b",
    "import { join as j } from 'path';\nexport const x = j('a', 'b');\nconsole.log(x)": "a/b",
    "const { join } = await import('node:path'); console.log(join('a', 'b'))": "a/b",
    "console.log('import(a)', import.meta.filename)": "import(a) /main.js",
    "import fs from 'fs'; fs.writeFileSync('a', 'x'); console.log(fs.readFileSync('a', 'utf8'))": (
        "x"
    ),
    "assert.deepStrictEqual([{a: 1}], [{a: 1}]); console.log('same')": "same",
    "try { require('assert').deepEqual([1], [2]) } catch (e) { console.log(e.name) }": (
        "AssertionError"
    ),
    "const n: number = 2; console.log([n, 1].toSorted())": "[ 1, 2 ]",
    "console.log((1234.5).toLocaleString('en-US'), btoa('a'))": "1,234.5 YQ==",
}
PYTHON = {
    "import asyncio\nasync def after(n):\n await asyncio.sleep(n)\n print(n)\n"
    "async def main(): await asyncio.gather(after(900), after(1))\nasyncio.run(main())": "1 900",
    "import time\nstart = time.time()\ntime.sleep(900)\nprint(time.time() - start >= 900)": "True",
    "print(input(), int(input()) + 1)": "é 3",
    "import sys; print(len(sys.stdin.buffer.read()))": "5",
    "print(open(0).read())": "é 2",
    "from pathlib import Path\nPath('a').write_text('x')\nprint(open('a').read())": "x",
    "import sqlite3; print(*sqlite3.connect(':memory:').execute('SELECT 1'))": "(1,)",
    "if __name__ == '__main__': print('main'); raise SystemExit": "main",
    "def f(): f()\ntry: f()\nexcept RecursionError: print('deep')": "deep",
}


@pytest.mark.parametrize(
    ("lang", "code", "printed"),
    [("javascript", *case) for case in JAVASCRIPT.items()]
    + [("python", *case) for case in PYTHON.items()],
)
def test_ordinary_code_runs(sandbox, lang, code, printed):
    result = sandbox.run(lang, Program(code, stdin="é\n2\n"))
    assert result.error is None
    assert result.output.split() == printed.split()


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("javascript", "require('lodash')"),
        ("javascript", "await import('lodash')"),
        ("python", "import numpy"),
        ("python", "import threading; threading.Thread(target=print).start()"),
        ("python", "import zoneinfo; zoneinfo.ZoneInfo('Europe/Paris')"),
    ],
)
def test_what_is_missing_is_a_limit_and_not_a_bug(sandbox, lang, code):
    assert sandbox.run(lang, Program(code)).error.limit == "unavailable"


@pytest.mark.parametrize(
    ("lang", "name"), [("javascript", "ReferenceError"), ("python", "NameError")]
)
def test_errors_have_a_line_and_probes_fail_alone(sandbox, lang, name):
    error = sandbox.run(lang, Program("1\nmissing")).error
    assert (error.name, error.line, error.limit) == (name, 2, None)
    failed, passed = sandbox.run(lang, Program("b = a", ("missing", "[b]"), "a = 1")).outcomes
    assert (failed.error.name, passed.value) == (name, [1])


def test_the_clock_and_chance_mark_a_result_unstable(sandbox):
    programs = [Program(code) for code in ("Math.random()", "new Date()", "new Date(0)")]
    assert [r.unstable for r in sandbox.run_all("javascript", programs)] == [True, True, False]


def test_a_page_has_events_inline_handlers_and_timers(sandbox):
    code = "function go() { setTimeout(() => document.querySelector('p').innerText = 'done', 50) }"
    probes = (
        "document.querySelector('button').click()",
        "new Promise((done) => setTimeout(done, 60))",
        "document.querySelector('p').textContent",
    )
    page = "<button onclick='go()'></button><p></p>"
    result = sandbox.run("javascript", Program(code, probes, page=page, own=True))
    assert result.outcomes[-1].value == "done"


def test_a_batch_may_mix_programs_with_and_without_a_page(sandbox):
    programs = [Program("", own=True), Program("", ("document.title",), page="<title>a", own=True)]
    assert sandbox.run_all("javascript", programs)[1].outcomes[0].value == "a"


def test_sql_gives_rows_and_column_names(sandbox):
    setup = "CREATE TABLE t (a, b); INSERT INTO t VALUES (1, 'x;y')"
    [rows] = sandbox.run("sql", Program("SELECT * FROM t", setup=setup)).outcomes
    assert (rows.text, rows.value) == ("a\tb", [[1, "x;y"]])


def test_grammars_are_checked_without_running_anything(sandbox):
    valid, invalid = sandbox.javascript_syntax(["for (;;);", "let a;\nlet a;"])
    assert (valid, invalid.line) == (None, 2)
    assert sandbox.css_accepts([("color", "red"), ("color", "1px")]) == [True, False]
    assert [bool(error) for error in sandbox.css_syntax(["a{top:0}", "a{top 0}"])] == [False, True]
