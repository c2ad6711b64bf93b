"""Reading users' files, and writing them back with every untouched byte kept."""

import difflib
import os
from pathlib import Path
from typing import BinaryIO

from owned_tier.errors import InputError
from owned_tier.reading.reader import MAX_CHARACTERS, normalised


def read_stream(stream: BinaryIO, name: str) -> str:
    """The text as it is stored, with its BOM and line ends."""
    data = stream.read(MAX_CHARACTERS + 1)
    if len(data) > MAX_CHARACTERS:
        raise InputError(f"{name} is over the limit of 2 MB")
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"{name} is binary, or text that is not UTF-8")
    return text


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def as_stored(stored: str, edited: str) -> str:
    """`edited`, which came from the normalised text, with the BOM and line ends of `stored`."""
    bom = "\ufeff" * stored.startswith("\ufeff")
    if "\r" not in stored:
        return bom + edited
    raw = _lines(stored.removeprefix(bom))
    old, new = _lines(normalised(stored)), _lines(edited)
    pieces = [bom]
    for change, i, j, k, m in difflib.SequenceMatcher(None, old, new).get_opcodes():
        # A changed line ends as the line that it replaces or follows.
        model = next((line for line in raw[i::-1] if line[-1] in "\r\n"), "\n")
        ending = model[len(model.rstrip("\r\n")) :]
        pieces += raw[i:j] if change == "equal" else [s.replace("\n", ending) for s in new[k:m]]
    return "".join(pieces)


def _lines(text: str) -> list[str]:
    return [line.decode() for line in text.encode().splitlines(keepends=True)]


def write_atomically(path: Path, text: str) -> None:
    """Replaces the file in one step, keeping its permissions, its owner and links to its name."""
    import shutil
    import tempfile

    target = path.resolve()
    if not os.access(target, os.W_OK):
        raise InputError(f"{path} is read-only")
    handle, scratch = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(handle)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            shutil.chown(scratch, target.stat().st_uid, target.stat().st_gid)
        shutil.copymode(target, scratch)
        os.replace(scratch, target)
    finally:
        Path(scratch).unlink(missing_ok=True)
