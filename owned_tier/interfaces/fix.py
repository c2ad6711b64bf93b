"""`owned-tier fix`: finds certain faults in files. It never runs them."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from pathspec import GitIgnoreSpec

from owned_tier.answer import Context
from owned_tier.errors import InputError
from owned_tier.fix.finders import FINDERS, find
from owned_tier.fix.repairs import repair
from owned_tier.interfaces.cli import Parser
from owned_tier.interfaces.files import as_stored, read_file, write_atomically
from owned_tier.languages import language_named
from owned_tier.reading.reader import normalised
from owned_tier.syntax.edits import line_and_column, unified_diff
from owned_tier.tier import Tier

_NOT_SOURCE = frozenset([".git", "node_modules", "__pycache__"])
Ignores = Sequence[tuple[Path, GitIgnoreSpec]]


def main(argv: list[str]) -> int:
    parser = Parser(prog="owned-tier fix", description="Finds faults in files and folders.")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--diff", action="store_true", help="print the repairs as a patch")
    mode.add_argument("--write", action="store_true", help="apply the repairs")
    parser.add_argument("--json", action="store_true", help="print each finding as a JSON line")
    options = parser.parse_intermixed_args(argv)
    if options.diff and options.json:
        raise InputError("--diff and --json cannot be used together")
    files = list(dict.fromkeys(file for path in options.paths for file in _files(path)))
    status = 0
    with Tier() as tier:
        for file in files:
            try:
                left = _fix(file, tier.context, options.diff, options.write, options.json)
            except InputError as error:
                print(f"owned-tier: {error}", file=sys.stderr)
                status = 2
            else:
                status = max(status, int(left))
    return status


def _fix(file: Path, context: Context, diff: bool, write: bool, as_json: bool) -> bool:
    """Whether faults are left in the file."""
    stored, lang = read_file(file), _language(file) or ""
    code = normalised(stored)
    findings = [finding for finding in find(code, lang, context) if finding.certain]
    if not findings:
        return False
    done = repair(code, lang, context)
    edited = as_stored(stored, done.code)
    if diff:
        sys.stdout.write(unified_diff(stored, edited, file.as_posix()))
        return True
    if write and done.code != code:
        write_atomically(file, edited)
    for finding in sorted(findings, key=lambda finding: finding.start):
        line, column = line_and_column(code, finding.start)
        fixed = write and bool(finding.edits)
        record = {"file": str(file), "line": line, "column": column, "rule": finding.rule}
        if as_json:
            print(json.dumps({**record, "reason": finding.reason, "fixed": fixed}))
        else:
            print(f"{file}:{line}:{column}: {finding.reason} [{finding.rule}]{' (fixed)' * fixed}")
    return not write or bool(done.unmended)


def _language(file: Path) -> str | None:
    lang = language_named(file.suffix)
    return lang if lang in FINDERS else None


def _files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        # A folder that is named is wanted, even if the repository around it ignores it.
        above = _ignores_above(path.resolve())
        yield from _walk(path, [] if _is_ignored(path, above) else above)
    elif not path.exists():
        raise InputError(f"{path}: no such file or folder")
    elif not _language(path):
        raise InputError(f"{path} is not JavaScript, TypeScript, Python, HTML, CSS or SQL")
    else:
        yield path


def _ignores_above(folder: Path) -> Ignores:
    """The .gitignore files between the top of the repository and this folder."""
    top = next((above for above in (folder, *folder.parents) if (above / ".git").exists()), folder)
    within = [above for above in reversed(folder.parents) if above.is_relative_to(top)]
    return [ignore for above in within for ignore in _ignores_in(above)]


def _ignores_in(folder: Path) -> Ignores:
    file = folder / ".gitignore"
    lines = normalised(read_file(file)).split("\n") if file.is_file() else []
    return [(folder.resolve(), GitIgnoreSpec.from_lines(lines))] if lines else []


def _walk(folder: Path, inherited: Ignores) -> Iterator[Path]:
    ignores = [*inherited, *_ignores_in(folder)]
    for name in sorted(os.listdir(folder)):
        path = folder / name
        if name in _NOT_SOURCE or path.is_symlink() or _is_ignored(path, ignores):
            continue
        if path.is_dir():
            yield from _walk(path, ignores)
        elif path.is_file() and _language(path):
            yield path


def _is_ignored(path: Path, ignores: Ignores) -> bool:
    for folder, spec in reversed(ignores):
        name = path.resolve().relative_to(folder).as_posix() + "/" * path.is_dir()
        if (verdict := spec.check_file(name).include) is not None:
            return verdict
    return False
