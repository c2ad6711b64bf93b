"""Runaway guests and dead workers end in a clear result, and the next ask is served."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from owned_tier.sandbox import Program

FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
LOOPS = {
    "javascript": "for (;;);",
    "dom": "for (;;);",
    "python": "while True: pass",
    "sql": f"{FOREVER} SELECT count(*) FROM n",
}
ONLY_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def run(sandbox, worker, code, **options):
    if worker == "dom":
        return sandbox.run("javascript", Program(code, page="", own=True, **options))
    return sandbox.run(worker, Program(code, **options))


def assert_serves(sandbox, worker):
    probe = "SELECT 6 * 7" if worker == "sql" else "6 * 7"
    assert run(sandbox, worker, "", probes=(probe,)).outcomes[-1].value in (42, [[42]])


@pytest.mark.parametrize(
    ("worker", "code"),
    [
        *LOOPS.items(),
        ("javascript", "for (;;) await null;"),
        ("javascript", "setTimeout(() => { for (;;); })"),
        ("javascript", "setInterval(() => {}, 10)"),
        ("python", "while True:\n try:\n  while True: pass\n except BaseException: pass"),
        ("python", "sum(iter(int, 1))"),
    ],
)
def test_an_endless_loop_is_stopped(sandbox, worker, code):
    assert run(sandbox, worker, code, timeout_ms=100).error.limit == "time"
    assert_serves(sandbox, worker)


@pytest.mark.parametrize(
    ("worker", "code"),
    [
        ("javascript", "const all = []; for (;;) all.push(Array(4e6).fill(0.5));"),
        ("dom", "const all = []; for (;;) all.push(Array(4e6).fill(0.5));"),
        pytest.param(
            "javascript",
            "const all = []; for (let i = 0; i < 8; i++) all.push(new ArrayBuffer(2 ** 29));",
            marks=ONLY_LINUX,
        ),
        ("python", "kept = []\nwhile True: kept.append(bytes(2 ** 27))"),
        ("sql", "SELECT length(randomblob(900000000))"),
    ],
)
def test_a_memory_hog_is_stopped(sandbox, worker, code):
    assert run(sandbox, worker, code, timeout_ms=30_000).error.limit in ("memory", "crash")
    assert_serves(sandbox, worker)


@pytest.mark.parametrize(
    ("worker", "code"),
    [
        ("javascript", "for (;;) console.log('flood')"),
        ("javascript", "for (;;) process.stdout.write('flood')"),
        ("dom", "for (;;) console.log('flood')"),
        ("python", "while True: print('flood')"),
        ("python", "import sys\nwhile True: print('flood', file=sys.stderr)"),
        ("sql", f"{FOREVER} SELECT i FROM n"),
    ],
)
def test_an_output_flood_is_stopped(sandbox, worker, code):
    result = run(sandbox, worker, code, max_output=1000)
    assert result.error.limit == "output"
    assert len(result.output) <= 1000
    assert_serves(sandbox, worker)


@pytest.mark.parametrize("worker", LOOPS)
def test_a_worker_killed_during_a_run_is_replaced(sandbox, worker):
    assert_serves(sandbox, worker)
    threading.Timer(0.2, os.kill, (sandbox.workers[worker].pid, signal.SIGTERM)).start()
    assert run(sandbox, worker, LOOPS[worker], timeout_ms=30_000).error.limit == "crash"
    assert_serves(sandbox, worker)


def test_a_crash_costs_only_the_program_that_caused_it(sandbox):
    hog = Program("const all = []; for (;;) all.push(Array(4e6).fill(0.5));", timeout_ms=30_000)
    crashed, served = sandbox.run_all("javascript", [hog, Program("console.log(1)")])
    assert (crashed.error.limit, served.output) == ("crash", "1\n")


PARENT = """
import time
from owned_tier.sandbox import Program, Sandbox
sandbox = Sandbox()
for lang, page in [("javascript", None), ("javascript", ""), ("python", None), ("sql", None)]:
    sandbox.run(lang, Program("", page=page, own=True))
print(*[worker.pid for worker in sandbox.workers.values()], flush=True)
sandbox.run("python", Program("while True: pass", timeout_ms=500))
time.sleep(60)
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@ONLY_LINUX
def test_workers_end_when_their_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        pids = list(map(int, parent.stdout.readline().split()))
        running = sum(map(is_running, pids))
        parent.kill()
    assert running == 4
    deadline = time.monotonic() + 30
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not any(map(is_running, pids))
