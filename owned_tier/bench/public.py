"""Public benchmarks, read from their published files. None of them ships with the project."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from owned_tier.bench.suite import Case, Suite
from owned_tier.errors import InputError
from owned_tier.fences import fenced

# The published JavaScript tests use console.assert, which logs a failure and carries on.
_STRICT_CONSOLE = "const console = { assert: (ok) => assert(ok), log() {} };\n"


def _humaneval(task: dict[str, Any]) -> Case:
    prompt = task["prompt"]
    return Case(
        task["task_id"],
        f"Complete this Python function.\n\n{fenced(prompt, 'python')}",
        "generate",
        "python",
        "python",
        setup=prompt,
        check=f"{task['test']}\ncheck({task['entry_point']})",
        gold=fenced(prompt + task["canonical_solution"], "python"),
        foil=fenced(prompt, "python"),
    )


def _mbpp(task: dict[str, Any], shown: int | None = None) -> Case:
    """The paper's protocol shows the tests, which are all that names the function."""
    tests = "\n".join(task["test_list"])
    before = "\n".join([*task.get("test_imports", []), task.get("test_setup_code", "")])
    seen = fenced("\n".join(task["test_list"][:shown]), "python")
    wording = task.get("text") or task["prompt"]
    return Case(
        f"MBPP/{task['task_id']}",
        f"{wording} Your code should pass these tests:\n\n{seen}",
        "generate",
        "python",
        "python",
        check=f"{before}\n{tests}",
        gold=fenced(task["code"], "python"),
        foil="pass",
    )


def _humanevalfix(task: dict[str, Any]) -> Case:
    """The variant that shows the tests, and no docstring."""
    lang = task["task_id"].partition("/")[0].lower()
    runner, before = {"python": ("python", ""), "javascript": ("js", _STRICT_CONSOLE)}[lang]
    buggy = fenced((task["declaration"] + task["buggy_solution"]).strip(), lang)
    tests = fenced(task["test"].strip(), lang)
    return Case(
        task["task_id"],
        f"Fix bugs in {task['entry_point']}.\n\n{buggy}\n\nIt should pass these tests:\n\n{tests}",
        "fix",
        lang,
        runner,
        # Imports and companion functions, which an answer need not repeat.
        setup=task["prompt"] if lang == "python" else "",
        check=before + task["test"],
        gold=fenced(task["declaration"] + task["canonical_solution"], lang),
        foil=buggy,
    )


def _cruxeval(task: dict[str, Any]) -> Case:
    """Output prediction."""
    program = f"{task['code']}\n\nprint(repr(f({task['input']})))"
    return Case(
        task["id"],
        f"What does this print?\n\n{fenced(program, 'python')}",
        "explain",
        "python",
        "value",
        check=task["output"],
        gold=fenced(task["output"]),
        foil=fenced(f"[{task['output']}]"),
    )


READERS: dict[str, Callable[[dict[str, Any]], Case]] = {
    "humaneval": _humaneval,
    "mbpp": _mbpp,
    "mbpp2": partial(_mbpp, shown=2),
    "humanevalfix": _humanevalfix,
    "cruxeval": _cruxeval,
}


def load_public(name: str, file: str) -> Suite:
    path = Path(file).expanduser()
    if not path.is_file():
        found = f"no such file: {file}" if file else f"{name} does not ship with the project"
        raise InputError(f"{found}; give its published file, as in --suite {name}:FILE")
    data = path.read_bytes()
    try:
        data = gzip.decompress(data) if path.suffix == ".gz" else data
        lines = filter(bytes.strip, data.splitlines())
        tasks = json.loads(data) if path.suffix == ".json" else map(json.loads, lines)
        cases = tuple(map(READERS[name], tasks))
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"{file} is not a published {name} file ({cause})") from None
    if not cases:
        raise InputError(f"{file} holds no tasks")
    # Of the asks, not the file: a change to their wording makes another fixture.
    digest = hashlib.sha256(repr(cases).encode()).hexdigest()
    return Suite(name, cases, digest, sealed=False, source=f"{name}:{file}")
