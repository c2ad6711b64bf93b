"""Entries of `cards/` and `rules/`: read from YAML, and validated against a dataclass."""

import dataclasses
import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """A fault in an entry, as `owned-tier check` reports it."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    """The base of every schema. A schema is a dataclass, and its annotations are enforced."""

    id: str
    place: Place = dataclasses.field(default=Place(), repr=False)

    def problem(self, message: str) -> Problem:
        return Problem(self.place, f"{self.id}: {message}")


E = TypeVar("E", bound=Entry)


@functools.cache
def _loader() -> Any:
    """A loader with YAML 1.2's scalars: `no`, `on`, `2024-01-02` and `1:30` stay text."""
    import yaml

    class Loader(yaml.CSafeLoader):
        yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    for tag, pattern, first in (
        ("bool", "true|false", "tf"),
        ("null", "null|", ["n", ""]),
        ("int", "-?(?:0|[1-9][0-9]*)", "-0123456789"),
        ("float", r"-?[0-9]+\.[0-9]+(?:e[-+]?[0-9]+)?", "-0123456789"),
        ("merge", "<<", "<"),
    ):
        resolve: Any = Loader.add_implicit_resolver
        resolve(f"tag:yaml.org,2002:{tag}", re.compile(f"^(?:{pattern})$"), list(first))
    return Loader


def read_yaml(file: Path, problems: list[Problem]) -> tuple[Any, list[int]]:
    """The file's value, and the line of each of its top-level items."""
    import yaml

    loader = _loader()(file.read_bytes())
    try:
        root = loader.get_single_node()
        if root is None:
            return None, []
        items = [] if isinstance(root, yaml.ScalarNode) else root.value
        nodes = [item[0] if isinstance(item, tuple) else item for item in items]
        return loader.construct_document(root), [node.start_mark.line + 1 for node in nodes]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or " ".join(str(error).split())
        problems.append(Problem(Place(str(file), mark.line + 1 if mark else 1), f"YAML: {cause}"))
        return None, []


def read_entries(file: Path, schema: type[E], problems: list[Problem]) -> list[E]:
    """The file's valid entries. Each of the others adds a problem that names its field."""
    import msgspec

    records, lines = read_yaml(file, problems)
    if not isinstance(records, list):
        if records is not None:
            problems.append(Problem(Place(str(file), 1), "the file must hold a list of entries"))
        return []
    known = {field.name for field in dataclasses.fields(schema)} - {"place"}
    entries = []
    for record, line in zip(records, lines, strict=True):
        place = Place(str(file), line)
        try:
            if isinstance(record, dict):
                if unknown := [name for name in record if name not in known]:
                    raise msgspec.ValidationError(f"unknown field `{unknown[0]}`")
                record = {**record, "place": vars(place)}
            entries.append(msgspec.convert(record, schema))
        except msgspec.ValidationError as error:
            problems.append(Problem(place, str(error).replace("`$.", "`")))
    return entries
