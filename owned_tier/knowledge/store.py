"""All that the tier knows: the packaged cards and rules, and the user's own."""

import hashlib
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from owned_tier.knowledge.cache import cached_file
from owned_tier.knowledge.entries import E, Problem, read_entries, read_yaml
from owned_tier.locations import ROOT

T = TypeVar("T")
PROJECT_FOLDER = ".owned-tier"
_PACKAGE = Path(__file__).resolve().parents[1]


def config_folder() -> Path:
    return Path(os.environ.get("OWNED_TIER_CONFIG") or platformdirs.user_config_dir("owned-tier"))


def user_folders(start: Path) -> list[Path]:
    """The config folder, and the nearest project folder at or above `start`."""
    projects = (folder / PROJECT_FOLDER for folder in [start, *start.parents])
    return [config_folder(), next(filter(os.path.isdir, projects), start / PROJECT_FOLDER)]


class Knowledge:
    """Topics are paths such as `cards` or `rules/shell`, looked for under every root."""

    def __init__(self, own: Sequence[Path] = ()) -> None:
        self.own = tuple(own)
        self.problems: list[Problem] = []
        """Faults met while reading files. Entries with a fault are left out."""
        self._built: dict[str, Any] = {}
        self._own_state = self._state_of_own()
        self._lock = threading.RLock()

    def files(self, topic: str) -> list[Path]:
        return [Path(file) for root in (ROOT, *self.own) for file in _walk(root / topic, ".yaml")]

    def load(self, topic: str, schema: type[E]) -> list[E]:
        """Every entry in the topic's files. A user's entry replaces a packaged one of that id."""
        entries: dict[str, E] = {}
        for file in self.files(topic):
            replaces = any(file.is_relative_to(root) for root in self.own)
            for entry in read_entries(file, schema, self.problems):
                if (first := entries.get(entry.id)) and not replaces:
                    self.problems.append(entry.problem(f"{first.place} has the same id"))
                else:
                    entries[entry.id] = entry
        return list(entries.values())

    def table(self, topic: str) -> dict[str, Any]:
        """The top-level mappings of the topic's files, merged."""
        merged: dict[str, Any] = {}
        for file in self.files(topic):
            value, _ = read_yaml(file, self.problems)
            merged |= value if isinstance(value, dict) else {}
        return merged

    def cached(self, build: Callable[["Knowledge"], T], *topics: str) -> T:
        """`build(self)`, kept in memory and on disk until the topics or the code change.

        `build` is a module-level function, and what it returns can be pickled.
        """
        name = f"{build.__module__}.{build.__name__}"
        if name in self._built:
            return cast(T, self._built[name])
        with self._lock:
            if name not in self._built:
                self._built[name] = self._unpickled(name, build, topics)
            return cast(T, self._built[name])

    def cached_file(
        self, write: Callable[["Knowledge", Path], None], *topics: str, force: bool = False
    ) -> Path:
        """The same for a file that `write` makes, such as a database. `force` builds it anew."""
        name = f"{write.__module__}.{write.__name__}"
        with self._lock:
            if force or name not in self._built or not self._built[name].exists():
                key = self._key(write, topics)
                self._built[name] = cached_file(name, key, lambda p: write(self, p), force=force)
            return cast(Path, self._built[name])

    def refresh(self) -> None:
        """Forgets what was built, if the user's own files have changed."""
        if (state := self._state_of_own()) != self._own_state:
            with self._lock:
                self._own_state, self._built = state, {}

    @property
    def digest(self) -> str:
        """A hash of the contents of every card and rule."""
        files = self.files("cards") + self.files("rules")
        return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()

    def _unpickled(self, name: str, build: Callable[["Knowledge"], T], topics: Sequence[str]) -> T:
        def write(path: Path) -> None:
            path.write_bytes(pickle.dumps(build(self)))

        key = self._key(build, topics)
        try:
            return cast(T, pickle.loads(cached_file(name, key, write, force=False).read_bytes()))
        except Exception:  # A damaged pickle can raise anything.
            return cast(T, pickle.loads(cached_file(name, key, write, force=True).read_bytes()))

    def _key(self, build: Callable[..., object], topics: Sequence[str]) -> str:
        code = [Path(sys.modules[build.__module__].__file__ or "").parent, _PACKAGE / "english"]
        data = [root / topic for root in (ROOT, *self.own) for topic in ("rules/english", *topics)]
        state = _state(code, ".py") + _state(data, ".yaml")
        return hashlib.sha256(repr((sys.version, state)).encode()).hexdigest()[:16]

    def _state_of_own(self) -> list[tuple[str, int, int]]:
        return _state([root / topic for root in self.own for topic in ("cards", "rules")], ".yaml")


def _walk(path: Path, suffix: str) -> Iterator[str]:
    if os.path.isfile(path):
        yield str(path)
    for folder, subfolders, names in os.walk(path):
        subfolders.sort()
        yield from (os.path.join(folder, name) for name in sorted(names) if name.endswith(suffix))


def _state(paths: Sequence[Path], suffix: str) -> list[tuple[str, int, int]]:
    stats = ((file, os.stat(file)) for path in paths for file in _walk(path, suffix))
    return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]


PACKAGED = Knowledge()
"""The packaged knowledge alone, for the shared layers that users do not extend."""
