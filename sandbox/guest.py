"""Runs inside Pyodide: executes one program, then its probes, and writes the result."""

import ast
import asyncio
import dataclasses
import io
import json
import linecache
import math
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

# A package that is missing here may exist on a real machine, so it counts as a limit.
LIMITS = {MemoryError: "memory", ModuleNotFoundError: "unavailable"}
skipped = 0.0


class OutputFlood(BaseException):
    """Derives from BaseException so that a guest's `except Exception` cannot swallow it."""


class Output(io.StringIO):
    room = 0

    def write(self, text: str) -> int:
        if self.tell() + len(text) > self.room:
            raise OutputFlood("the code printed more than the sandbox keeps")
        return super().write(text)


def skip(seconds: float) -> None:
    """Sleeping moves the clocks on and takes no time."""
    global skipped
    skipped += seconds


def shifted(clock: Callable[[], float]) -> Callable[[], float]:
    return lambda: clock() + skipped


class VirtualLoop(asyncio.BaseEventLoop):
    """An event loop with timers and no sockets."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        if timeout is None:
            raise RuntimeError("the code waits for something that never happens")
        skip(timeout)

    def time(self) -> float:
        return skipped

    def _process_events(self, events: None) -> None:
        """There are no sockets, so there are no events."""

    def _write_to_self(self) -> None:
        """There is no other thread to wake."""


def run_async(main: Any, **_options: object) -> Any:
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(main)


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON holds it."""
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if depth > 20:
        return "..."
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted((plain(item, depth + 1) for item in value), key=lambda v: (str(type(v)), v))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return plain(dataclasses.asdict(value), depth + 1)
    if isinstance(value, list | tuple | range | Iterator):
        return [plain(item, depth + 1) for item in value]
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


def describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == "main.py"]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    limit = "output" if isinstance(error, OutputFlood) else LIMITS.get(type(error))
    if isinstance(error, KeyError) and "time zone" in str(error):
        limit = "unavailable"
    if "start new thread" in str(error) or "emscripten" in str(error).lower():
        limit = "unavailable"
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return {"name": type(error).__name__, "message": message[:2000], "line": line, "limit": limit}


def execute(code: str, file: str, names: dict[str, Any], mode: str = "exec") -> Any:
    compiled = compile(code, file, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    value = eval(compiled, names)
    return run_async(value) if isinstance(value, types.CoroutineType) else value


def probe(code: str, names: dict[str, Any], room: int) -> dict[str, Any]:
    try:
        ast.parse(code, mode="eval")
        mode = "eval"
    except SyntaxError:
        mode = "exec"
    try:
        value = execute(code, "probe.py", names, mode)
        text = repr(value)
        if len(text) > room:
            raise OutputFlood("a value is larger than the sandbox keeps")
        return {"text": text, "value": plain(value)}
    except BaseException as error:
        return {"error": describe(error)}


def serve_one() -> None:
    program = json.loads(Path("/tmp/.program").read_bytes())
    output = Output()
    output.room = program["max_output"]
    errors = Output()
    errors.room = output.room
    sys.stdin = io.TextIOWrapper(io.BytesIO(program["stdin"].encode()), encoding="utf-8")
    sys.stdout, sys.stderr = output, errors
    driver, main = sys.modules["__main__"], types.ModuleType("__main__")
    sys.modules["__main__"] = main
    names = vars(main)
    names["__printed"] = lambda: output.getvalue().splitlines()
    code = program["code"]
    linecache.cache["main.py"] = (len(code), None, code.splitlines(True), "main.py")
    result: dict[str, Any] = {"outcomes": [], "error": None}
    try:
        execute(program["setup"], "setup.py", names)
        execute(code, "main.py", names)
    except SystemExit:
        pass
    except BaseException as error:
        result["error"] = describe(error)
    if result["error"] is None:
        result["outcomes"] = [probe(text, names, output.room) for text in program["probes"]]
    result["output"] = output.getvalue()
    sys.modules["__main__"] = driver
    Path("/tmp/.result").write_text(json.dumps(result))


for name in [name for name in sys.modules if "pyodide" in name or name == "js"]:
    del sys.modules[name]
sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in finder.__module__]
sys.argv = ["main.py"]
sys.dont_write_bytecode = True
asyncio._set_running_loop(None)
vars(asyncio).update(run=run_async, sleep=asyncio.tasks.sleep, new_event_loop=VirtualLoop)
clocks = {name: shifted(getattr(time, name)) for name in ("time", "monotonic", "perf_counter")}
vars(time).update(clocks, sleep=skip)
