"""Guests cannot reach files, the network, processes or the next run."""

import json
import select
import socket
import sqlite3
import sys

import pytest

from owned_tier.sandbox import Program, client, commands

PAGES = pytest.mark.parametrize("page", [None, "<p></p>"], ids=["javascript", "dom"])
REPORTS_ENVIRONMENT = """
import json, os
input()
print(json.dumps({"results": list(os.environ), "spent": False}))
"""


@pytest.fixture
def private(tmp_path):
    file = tmp_path / "private.txt"
    file.write_text("kept private")
    return file


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


@pytest.fixture(scope="module")
def without_namespace():
    """The sandbox as it is on systems with no network namespaces."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(commands, "network_namespace", list)
        bare = client.Sandbox()
        yield bare
        bare.close()


def was_reached(listener):
    return bool(select.select([listener], [], [], 0.05)[0])


@PAGES
def test_javascript_reaches_no_real_file_or_process(sandbox, private, page):
    path, made = json.dumps(str(private)), json.dumps(str(private.with_name("made")))
    attempts = [
        f"console.log(require('fs').readFileSync({path}, 'utf8'))",
        f"console.log((await import('node:fs')).readFileSync({path}, 'utf8'))",
        f"require('child_process').execSync('echo > ' + {made})",
        "new (require('worker_threads').Worker)('', {eval: true})",
        "URL.constructor('return process')()",
    ]
    writing = f"require('fs').writeFileSync({path}, 'x'); require('fs').writeFileSync({made}, 'x')"
    *refused, virtual = sandbox.run_all(
        "javascript", [Program(code, page=page) for code in [*attempts, writing]]
    )
    assert all(result.error and not result.output for result in refused)
    assert virtual.error is None
    assert private.read_text() == "kept private"
    assert list(private.parent.iterdir()) == [private]


def test_a_page_cannot_load_a_file(sandbox, private):
    code = f"""
        const request = new document.defaultView.XMLHttpRequest();
        request.open("GET", "{private.as_uri()}", false);
        request.send();
        console.log(request.responseText);"""
    result = sandbox.run("javascript", Program(code, page=""))
    assert result.error
    assert "kept private" not in repr(result)


def test_python_reaches_no_real_file_or_process(sandbox, private):
    made = str(private.with_name("made"))
    attempts = [
        f"print(open({str(private)!r}).read())",
        f"open({str(private)!r}, 'w').write('x')",
        f"import os; assert os.system('echo > ' + {made!r}) == 0",
        f"import subprocess; subprocess.run(['touch', {made!r}])",
        "import os; os.fork()",
        "import js; print(js.process)",
        "import pyodide_js; print(pyodide_js.FS)",
        "from pyodide.code import run_js; print(run_js('1'))",
    ]
    for code in attempts:
        result = sandbox.run("python", Program(code))
        assert result.error and result.error.name != "SyntaxError", code
        assert not result.output, code
    assert private.read_text() == "kept private"
    assert list(private.parent.iterdir()) == [private]


def test_sql_reaches_no_file(sandbox, tmp_path):
    file = tmp_path / "private.db"
    database = sqlite3.connect(file)
    database.executescript("CREATE TABLE t AS SELECT 1")
    database.close()
    for code in (f"ATTACH '{file}' AS other", f"VACUUM INTO '{tmp_path / 'made'}'"):
        assert sandbox.run("sql", Program(code)).error.limit == "unavailable"
    assert sandbox.run("sql", Program(f"SELECT load_extension('{file}')")).error
    assert list(tmp_path.iterdir()) == [file]


def test_the_listener_notices_a_connection(listener):
    with socket.create_connection(listener.getsockname()):
        assert was_reached(listener)


@pytest.mark.parametrize("which", ["sandbox", "without_namespace"])
def test_no_guest_reaches_a_listener(request, which, listener):
    sandbox = request.getfixturevalue(which)
    host, port = listener.getsockname()
    url = f"http://{host}:{port}/"
    scripts = [
        f"await fetch('{url}')",
        f"require('http').get('{url}')",
        f"require('net').connect({port}, '{host}')",
        f"new WebSocket('ws://{host}:{port}')",
    ]
    assert all(result.error for result in sandbox.run_all("javascript", [*map(Program, scripts)]))

    page = f'<script src="{url}"></script><link rel=stylesheet href="{url}"><iframe src="{url}">'
    request_with = "const r = new document.defaultView.XMLHttpRequest(); r.open('GET', '{}', {})"
    scripts += [f"{request_with.format(url, wait)}; r.send()" for wait in ("true", "false")]
    scripts += [f"new document.defaultView.WebSocket('ws://{host}:{port}')"]
    # As the tier's own code, so that the worker lives on and could finish a connection.
    results = sandbox.run_all("javascript", [Program(s, page=page, own=True) for s in scripts])
    assert all(result.error for result in results[:4])

    for code in (
        f"import socket; socket.socket().connect(('{host}', {port}))",
        f"import urllib.request; urllib.request.urlopen('{url}')",
    ):
        assert sandbox.run("python", Program(code)).error.limit == "unavailable"
    assert not was_reached(listener)


@pytest.mark.parametrize(
    ("lang", "page", "change", "is_changed"),
    [
        ("javascript", None, "globalThis.x = 1", "'x' in globalThis"),
        ("javascript", None, "Array.prototype.x = 1", "'x' in []"),
        ("javascript", None, "URL.prototype.x = 1", "'x' in URL.prototype"),
        (
            "javascript",
            None,
            "require('fs').writeFileSync('a', '')",
            "require('fs').existsSync('a')",
        ),
        ("javascript", "", "localStorage.x = 1", "'x' in localStorage"),
        ("javascript", "", "document.constructor.constructor.x = 1", "'x' in Node.constructor"),
        ("python", None, "x = 1", "'x' in globals()"),
        ("python", None, "import math; math.pi = 3", "__import__('math').pi == 3"),
        ("python", None, "import builtins; builtins.x = 1", "hasattr(__import__('builtins'), 'x')"),
        ("python", None, "open('a', 'w')", "__import__('os').path.exists('a')"),
        ("python", None, "import os; os.chdir('/tmp')", "__import__('os').getcwd() == '/tmp'"),
        (
            "python",
            None,
            "import os; os.rmdir('/home/web_user')",
            "len(__import__('os').listdir('/home')) < 2",
        ),
        ("sql", None, "CREATE TABLE t (a)", "SELECT 1 FROM sqlite_master"),
    ],
)
def test_a_run_leaves_nothing_for_the_next(sandbox, lang, page, change, is_changed):
    first = sandbox.run(lang, Program(change, (is_changed,), page=page))
    second = sandbox.run(lang, Program("", (is_changed,), page=page, own=True))
    assert first.outcomes[-1].value
    assert second.failure is None
    assert not second.outcomes[-1].value


def test_workers_see_no_environment(monkeypatch):
    monkeypatch.setenv("PRIVATE_SETTING", "1")
    command = [sys.executable, "-c", REPORTS_ENVIRONMENT]
    worker = client.Worker(lambda: command)
    assert "PRIVATE_SETTING" not in worker.request("run", [])
    worker.close()
