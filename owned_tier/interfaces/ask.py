"""`owned-tier ask`."""

import json
import sys
from pathlib import Path

from owned_tier.answer import Reply
from owned_tier.errors import InputError
from owned_tier.interfaces.cli import Parser
from owned_tier.interfaces.display import show, trace_of
from owned_tier.interfaces.files import as_stored, read_file, read_stream, write_atomically
from owned_tier.reading.reader import normalised
from owned_tier.syntax.edits import unified_diff
from owned_tier.tier import Tier


def main(argv: list[str]) -> int:
    parser = Parser(prog="owned-tier ask", description="Exits 0 on an answer, 1 on a decline.")
    parser.add_argument("text", nargs="*", help="the ask; without it, standard input")
    parser.add_argument("--file", type=Path, help="the code that the ask is about")
    parser.add_argument("--lang", help="the language, where the ask names none")
    parser.add_argument("--trace", action="store_true", help="show the reading and the candidates")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the reply as JSON")
    output.add_argument("--diff", action="store_true", help="print the change to --file as a patch")
    output.add_argument("--write", action="store_true", help="apply the change to --file")
    options = parser.parse_intermixed_args(argv)
    if (options.diff or options.write) and not options.file:
        raise InputError("--diff and --write need --file")
    text = " ".join(options.text)
    code = read_file(options.file) if options.file else None
    if text in ("", "-"):
        text = _piped()
    elif code is None and _has_piped_input():
        code = _piped()
    if not text.strip():
        raise InputError("the ask is empty")
    with Tier() as tier:
        ask = tier.read(text, code=code, file=str(options.file or ""), lang=options.lang)
        reply = tier.answer(ask)
    if options.trace:
        print(trace_of(ask, reply), end="\n\n", file=sys.stderr)
    if options.json:
        print(json.dumps(reply.to_json()))
    elif reply.status == "answered" and code is not None and (options.diff or options.write):
        _change_file(options.file, code, reply, write=options.write)
    else:
        show(reply.text)
    return 0 if reply.status == "answered" else 1


def _piped() -> str:
    return "" if sys.stdin.isatty() else read_stream(sys.stdin.buffer, "standard input")


def _has_piped_input() -> bool:
    """A pipe or a file. An editor may hand over a socket that it never closes."""
    import os
    import stat

    try:
        mode = os.fstat(sys.stdin.fileno()).st_mode
    except (OSError, ValueError, AttributeError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _change_file(path: Path, stored: str, reply: Reply, *, write: bool) -> None:
    if reply.code is None or reply.original != normalised(stored):
        raise InputError(f"the answer is not a change to {path}; ask without --diff or --write")
    changed = as_stored(stored, reply.code)
    if write:
        if read_file(path) != stored:
            raise InputError(f"{path} changed meanwhile, so nothing was written")
        write_atomically(path, changed)
    sys.stdout.flush()
    sys.stdout.buffer.write(unified_diff(stored, changed, str(path)).encode())
