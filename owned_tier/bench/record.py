"""Run records: every raw answer, kept apart from its grade, in a file that survives a kill."""

import gzip
import hashlib
import json
import os
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from owned_tier.bench.graders import GRADER_VERSION, Grade
from owned_tier.bench.suite import Suite
from owned_tier.errors import InputError

FORMAT = 1


@dataclass(frozen=True)
class Response:
    """What a contestant said to one ask."""

    status: Literal["answered", "declined", "error"]
    text: str = ""
    seconds: float = 0.0
    reason: str = ""
    cause: str = ""
    leftovers: tuple[str, ...] = ()
    cut_off: bool = False
    tokens: int = 0
    drafts: tuple[str, ...] = ()
    """Every reply of a model that was called more than once."""


@dataclass(frozen=True)
class Header:
    contestant: str
    config: dict[str, Any]
    """All that decides the answers: the model's digest, prompt and options, or the knowledge."""
    config_hash: str
    suite: str
    """As `--suite` takes it."""
    suite_hash: str
    prediction: str = ""
    format: int = FORMAT


def header_for(contestant: str, config: dict[str, Any], suite: Suite, prediction: str) -> Header:
    digest = hashlib.sha256(json.dumps(config, sort_keys=True).encode()).hexdigest()
    return Header(contestant, config, digest, suite.source, suite.digest, prediction)


@dataclass
class Run:
    """One contestant on one suite. With a `journal`, each addition is on disk at once."""

    header: Header
    journal: Path | None = None
    sittings: list[dict[str, Any]] = field(default_factory=list)
    """The command, commit and machine of the first start and of each resumption."""
    responses: dict[str, Response] = field(default_factory=dict)
    grades: dict[str, Grade] = field(default_factory=dict)

    @property
    def is_model(self) -> bool:
        return "model" in self.header.config

    def add_sitting(self, sitting: dict[str, Any]) -> None:
        self.sittings.append(sitting)
        self._append({"sitting": sitting})

    def add_response(self, case_id: str, response: Response) -> None:
        self.responses[case_id] = response
        self.grades.pop(case_id, None)
        self._append(_response_entry(case_id, response))

    def add_grade(self, case_id: str, grade: Grade) -> None:
        self.grades[case_id] = grade
        self._append(_grade_entry(case_id, grade))

    def save(self, folder: Path) -> Path:
        """Writes a compressed copy that holds only the latest entry for each ask."""
        entries = [
            {"header": asdict(self.header)},
            *({"sitting": sitting} for sitting in self.sittings),
            *(_response_entry(*item) for item in sorted(self.responses.items())),
            *(_grade_entry(*item) for item in sorted(self.grades.items())),
        ]
        path = folder / f"{file_stem(self.header)}.jsonl.gz"
        folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_bytes(gzip.compress(b"".join(map(_line, entries)), mtime=0))
        return draft.replace(path)

    def _append(self, entry: dict[str, Any]) -> None:
        if self.journal is None:
            return
        self.journal.parent.mkdir(parents=True, exist_ok=True)
        with self.journal.open("a+b") as file:
            if file.seek(0, os.SEEK_END) == 0:
                lead = _line({"header": asdict(self.header)})
            else:
                # A kill may have left half a line, which must not swallow this one.
                file.seek(-1, os.SEEK_END)
                lead = b"" if file.read() == b"\n" else b"\n"
            file.write(lead + _line(entry))


def file_stem(header: Header) -> str:
    """The same for the same contestant, settings and fixture, so a repeated command resumes."""
    suite = Path(header.suite.partition(":")[0]).stem
    name = "".join(c if c.isalnum() or c == "." else "-" for c in f"{suite}-{header.contestant}")
    identity = hashlib.sha256((header.config_hash + header.suite_hash).encode()).hexdigest()
    return f"{'-'.join(filter(None, name.split('-')))}-{identity[:10]}"


def open_run(header: Header, journal: Path) -> Run:
    """The run in this journal, to be continued, or a new one."""
    if not journal.exists() or not journal.stat().st_size:
        return Run(header, journal)
    run = load_run(journal)
    if header.prediction not in ("", run.header.prediction):
        raise InputError(f"{journal} has already begun, and a prediction must come before its run")
    return run


def load_run(path: Path) -> Run:
    """Grades by another version of the graders are dropped, so that they are made again."""
    compressed = path.suffix == ".gz"
    try:
        data = path.read_bytes()
        first, *lines = (gzip.decompress(data) if compressed else data).splitlines()
        fields = json.loads(first)["header"]
        version = fields["format"]
        if version == FORMAT:
            run = Run(Header(**fields), None if compressed else path)
            for line in lines:
                _replay(run, line)
            return run
    except FileNotFoundError:
        raise InputError(f"no such record: {path}") from None
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError):
        raise InputError(f"{path} is not a run record") from None
    raise InputError(f"{path} has record format {version}; this version reads format {FORMAT}")


def _replay(run: Run, line: bytes) -> None:
    try:
        entry = json.loads(line)
    except ValueError:
        return  # Cut short by a kill: its ask is put again.
    if "sitting" in entry:
        run.sittings.append(entry["sitting"])
    elif "response" in entry:
        fields = {k: tuple(v) if isinstance(v, list) else v for k, v in entry["response"].items()}
        run.responses[entry["id"]] = Response(**fields)  # type: ignore[arg-type]
        run.grades.pop(entry["id"], None)
    elif entry.get("grader") == GRADER_VERSION:
        run.grades[entry["id"]] = Grade(**entry["grade"])


def _response_entry(case_id: str, response: Response) -> dict[str, Any]:
    return {"id": case_id, "response": asdict(response)}


def _grade_entry(case_id: str, grade: Grade) -> dict[str, Any]:
    return {"id": case_id, "grader": GRADER_VERSION, "grade": asdict(grade)}


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"
