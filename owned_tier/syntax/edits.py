"""Edits are ranges of text, so that everything else in a file keeps its bytes."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class TextEdit:
    """Replaces the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class OverlappingEdits(ValueError):
    pass


def apply_edits(source: str, edits: Iterable[TextEdit]) -> str:
    """Insertions at one place keep the order in which they are given."""
    pieces, position = [], 0
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end)):
        if edit.start < position:
            raise OverlappingEdits(f"two edits change offset {edit.start}")
        pieces += [source[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, source[position:]])


def line_and_column(source: str, offset: int) -> tuple[int, int]:
    """Both count from 1."""
    return source.count("\n", 0, offset) + 1, offset - source.rfind("\n", 0, offset)


def indent_at(source: str, offset: int) -> str:
    line = source[source.rfind("\n", 0, offset) + 1 : offset + 200].partition("\n")[0]
    return line[: len(line) - len(line.lstrip(" \t"))]


def unified_diff(before: str, after: str, name: str = "") -> str:
    """A patch for the named file; with no name, the hunks alone."""
    old, new = ([f"{line}\n" for line in text.split("\n")] for text in (before, after))
    for lines in (old, new):
        last = lines.pop()
        if last != "\n":
            lines.append(last + "\\ No newline at end of file\n" * bool(name))
    patch = list(difflib.unified_diff(old, new, name, name, n=3 if name else 1))
    return "".join(patch if name else patch[2:])
