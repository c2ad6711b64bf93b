"""Suites: files of asks with their checks, and the seal on the frozen ones."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from owned_tier.errors import InputError
from owned_tier.languages import LANGUAGES
from owned_tier.locations import FIXTURES

KINDS = ("generate", "fix", "modify", "explain", "calibration")
RUN_CODE = ("js", "python", "page", "sql")
RUNNERS = (*RUN_CODE, "text", "value")
SEALED = ("syllabus", "calibration")
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Case:
    """One ask with its check. A case with no runner can be asked, but not graded."""

    id: str
    ask: str
    kind: str = ""
    lang: str = ""
    runner: str = ""
    shape: str = ""
    setup: str = ""
    check: str = ""
    must: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    ordered: bool = False
    gold: str = ""
    foil: str = ""


@dataclass(frozen=True)
class Suite:
    name: str
    cases: tuple[Case, ...]
    digest: str
    sealed: bool
    """Output about a sealed suite gives counts only, so that nobody tunes to its asks."""
    source: str = ""
    """What `--suite` takes to load it again."""


def load_suite(name: str) -> Suite:
    """The suite under `fixtures/` with this name, or the file or folder at this path."""
    path = FIXTURES / name if name in (*SEALED, "rounds") else Path(name)
    if not path.exists():
        raise InputError(f"no such suite: {name}")
    files = _files(path)
    hashes = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    folder = path if path.is_dir() else path.parent
    sealed = (folder / MANIFEST).exists() or folder.resolve() in [FIXTURES / s for s in SEALED]
    if sealed:
        _refuse_if_changed(folder, hashes, whole=path.is_dir())
    cases = tuple(case for file in files for case in _read(file, sealed=sealed))
    if not cases:
        raise InputError(f"{name} holds no asks")
    if len({case.id for case in cases}) < len(cases):
        raise InputError(f"{name}: two asks have the same id")
    digest = hashlib.sha256("".join(hashes.values()).encode()).hexdigest()
    return Suite(path.stem, cases, digest, sealed, name)


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix in (".jsonl", ".yaml", ".yml"))


def _refuse_if_changed(folder: Path, hashes: dict[str, str], *, whole: bool) -> None:
    manifest = folder / MANIFEST
    frozen = json.loads(manifest.read_bytes())["sha256"] if manifest.exists() else {}
    names = hashes.keys() | frozen.keys() if whole else hashes.keys()
    if changed := sorted(name for name in names if hashes.get(name) != frozen.get(name)):
        raise InputError(f"{folder / changed[0]} differs from the frozen suite's manifest")


def _read(file: Path, *, sealed: bool) -> list[Case]:
    try:
        text = file.read_text(encoding="utf-8-sig")
        if file.suffix in (".yaml", ".yml"):
            records = yaml.load(text, yaml.CSafeLoader) or []
        else:
            records = [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, yaml.YAMLError) as error:
        cause = "" if sealed else ": " + " ".join(str(error).split())
        raise InputError(f"{file} is neither JSON Lines nor a YAML list{cause}") from None
    if not isinstance(records, list):
        raise InputError(f"{file} is neither JSON Lines nor a YAML list")
    return [_case(record, file, number) for number, record in enumerate(records, 1)]


def _case(record: Any, file: Path, number: int) -> Case:
    where = f"{file}: ask {number}"
    if isinstance(record, str):
        record = {"ask": record}
    if not isinstance(record, dict) or not isinstance(record.get("ask"), str):
        raise InputError(f"{where} has no `ask` text; in YAML, quote an ask that holds a colon")
    if not record["ask"].strip():
        raise InputError(f"{where} has no `ask` text")
    for field, allowed in (("kind", KINDS), ("lang", LANGUAGES), ("runner", RUNNERS)):
        if record.get(field) and record[field] not in allowed:
            raise InputError(f"{where}: `{field}` must be one of {', '.join(allowed)}")
    fields = {name: record[name] for name in Case.__annotations__ if record.get(name) is not None}
    for name, value in fields.items():
        if name in ("must", "never"):
            fields[name] = tuple(map(str, value if isinstance(value, list) else [value]))
            try:
                for pattern in fields[name]:
                    re.compile(pattern, re.IGNORECASE | re.DOTALL)
            except re.error as error:
                raise InputError(f"{where}: bad regular expression: {error.msg}") from None
        elif name != "ordered":
            fields[name] = str(value)
    if fields.get("runner") in RUN_CODE and not fields.get("lang"):
        raise InputError(f"{where} has a runner but no `lang`")
    return Case(**{"id": f"{file.stem}-{number}", **fields})
