"""One version of an open file, and the mapping between its offsets and LSP's positions."""

import bisect
import difflib
import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from lsprotocol import types
from rapidfuzz.distance import Postfix, Prefix

from owned_tier.fix.finders import embedded
from owned_tier.languages import language_named
from owned_tier.reading.reader import normalised
from owned_tier.syntax.edits import TextEdit

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_LINE_END = re.compile(r"\r\n?|\n")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Block:
    """A stretch of one language: a whole file, or a script or stylesheet in a page."""

    start: int
    code: str
    lang: str | None

    @property
    def end(self) -> int:
        return self.start + len(self.code)


@dataclass(frozen=True)
class Document:
    """Offsets count the characters of `code`, which has `\\n` line ends and no BOM."""

    uri: str
    version: int
    stored: str
    language_id: str
    encoding: str = "utf-16"

    @functools.cached_property
    def code(self) -> str:
        return _LONE_SURROGATE.sub("\ufffd", normalised(self.stored))

    @functools.cached_property
    def tag(self) -> str:
        """The editor's name for the language, or failing that the file's extension."""
        name = self.language_id.removesuffix("react")
        return name if language_named(name) else PurePosixPath(self.uri).suffix.lstrip(".")

    @property
    def lang(self) -> str | None:
        return language_named(self.tag)

    @functools.cached_property
    def inner_blocks(self) -> list[Block]:
        return [Block(*block) for block in embedded(self.code)] if self.lang == "html" else []

    def block_at(self, start: int, end: int) -> Block:
        inner = (b for b in self.inner_blocks if b.start <= start and end <= b.end)
        return next(inner, Block(0, self.code, self.lang))

    def line_at(self, offset: int) -> tuple[int, int]:
        """The offsets of the start and the end of a line, without its line end."""
        row = bisect.bisect_right(self._starts, offset) - 1
        return self._starts[row], self._starts[row + 1] - 1

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts) - 1:
            return len(self.code)
        start, end = self.line_at(self._starts[position.line])
        codec, width = _CODECS[self.encoding]
        bom = self._bom(position.line)
        before = (bom + self.code[start:end]).encode(codec)[: position.character * width]
        return start + max(len(before.decode(codec, "ignore")) - len(bom), 0)

    def position(self, offset: int) -> types.Position:
        offset = min(offset, len(self.code))
        row = bisect.bisect_right(self._starts, offset) - 1
        codec, width = _CODECS[self.encoding]
        before = self._bom(row) + self.code[self._starts[row] : offset]
        return types.Position(row, len(before.encode(codec)) // width)

    def span(self, extent: types.Range) -> tuple[int, int]:
        start, end = sorted([self.offset(extent.start), self.offset(extent.end)])
        return start, end

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def edit(self, edits: Iterable[TextEdit]) -> types.WorkspaceEdit:
        """Names this version, so that an editor refuses it once the text has moved on."""
        ending = found[0] if (found := _LINE_END.search(self.stored)) else "\n"
        ordered = sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end))
        changes = [
            types.TextEdit(self.range(small.start, small.end), small.text.replace("\n", ending))
            for edit in ordered
            for small in _minimal(self.code[edit.start : edit.end], edit.text, edit.start)
        ]
        name = types.OptionalVersionedTextDocumentIdentifier(self.uri, self.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(name, changes)])

    @functools.cached_property
    def _starts(self) -> list[int]:
        # Not `splitlines`: to LSP, a form feed or U+2028 does not end a line.
        return [0, *itertools.accumulate(len(line) + 1 for line in self.code.split("\n"))]

    def _bom(self, row: int) -> str:
        return "\ufeff" * (row == 0 and self.stored.startswith("\ufeff"))


def difference(old: str, new: str, at: int = 0) -> TextEdit:
    """The one smallest edit that turns `old`, which starts at offset `at`, into `new`."""
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return TextEdit(at + head, at + len(old) - tail, new[head : len(new) - tail])


def _minimal(old: str, new: str, at: int) -> Iterator[TextEdit]:
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))
    starts = [at, *(at + length for length in itertools.accumulate(map(len, before)))]
    for change, i, j, k, m in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if change == "replace" and j - i == m - k:
            pairs = zip(before[i:j], after[k:m], starts[i:j], strict=True)
            yield from (difference(*pair) for pair in pairs if pair[0] != pair[1])
        elif change != "equal":
            yield difference("".join(before[i:j]), "".join(after[k:m]), starts[i])
