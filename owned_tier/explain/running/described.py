"""Tables that an ask describes in words or draws with bars, for its query to run on."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from owned_tier.english.words import spelling

Cell = int | float | str | None
_VALUE = r"""(?:-?\d+(?:\.\d+)?(?![\w-])|(?i:null)\b|'[^'\n]*'|"[^"\n]*")"""
_JOINT = r"(?:\s*,\s*(?:and\s+)?|\s+and\s+)"
_LIST = re.compile(rf"(?<![\w.]){_VALUE}(?:{_JOINT}(?:an? )?{_VALUE})+(?! rows)")
_WORDS = re.compile(rf"(?<=[:=] )\w+(?:{_JOINT}\w+){{2,}}(?=[.\n]|\Z)")
_CELL = re.compile(r"""'[^'\n]*'|"[^"\n]*"|[^,\s][^,]*""")
_TUPLE = re.compile(r"\(([^()\n]*)\)")


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    def sql(self) -> str:
        columns = ", ".join(map(_identifier, self.columns))
        statements = [f"CREATE TABLE {_identifier(self.name)} ({columns});"]
        for row in self.rows:
            statements.append(f"INSERT INTO {_identifier(self.name)} VALUES {_row(row)};")
        return "\n".join(statements)

    def __str__(self) -> str:
        rows = ", ".join(map(_row, self.rows)) or "no rows"
        return f"{self.name}({', '.join(self.columns)}) holds {rows}"


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _row(row: Sequence[Cell]) -> str:
    def literal(cell: Cell) -> str:
        if isinstance(cell, str):
            return "'" + cell.replace("'", "''") + "'"
        return "NULL" if cell is None else str(cell)

    return f"({', '.join(map(literal, row))})"


def described_tables(text: str, used: Mapping[str, Sequence[str]]) -> list[Table] | None:
    """A table for each of those that the query uses, or None if the text does not give them all."""
    starts = {name: _first_mention(name, text) for name in used}
    if len(used) == 1:
        starts = dict.fromkeys(used, 0)
    tables = []
    for name, start in starts.items():
        if start is None:
            return None
        end = min((s for s in starts.values() if s is not None and s > start), default=len(text))
        part = text[start:end]
        table = next(_readings(name, part, used[name]), None)
        if table is None or not _has_stated_size(table, part):
            return None
        tables.append(table)
    return tables


def _first_mention(name: str, text: str) -> int | None:
    word = re.escape(name)
    for pattern in (
        rf"\btable `?{word}\b",
        rf"\b{word}`?(?:[(.:]| (?:\(|has|holds|contains|table))",
    ):
        if found := re.search(pattern, text, re.IGNORECASE):
            return found.start()
    found = re.search(rf"\b{word}\b", text, re.IGNORECASE) if len(name) > 1 else None
    return found.start() if found else None


def _readings(name: str, text: str, used: Sequence[str]) -> Iterator[Table]:
    drawn = [line.strip(" |-") for line in text.splitlines() if "|" in line and "--" not in line]
    grid = [[cell.strip() for cell in line.split("|")] for line in drawn]
    if len(grid) > 1 and len({len(row) for row in grid}) == 1:
        yield Table(name, tuple(grid[0]), tuple(tuple(map(_cell, row)) for row in grid[1:]))
    groups = [_CELL.findall(group) for group in _TUPLE.findall(text)]
    declared = [g for g in groups if g and all(re.fullmatch(r"[a-z_]\w*(?: \w+)?", c) for c in g)]
    mentioned = {c: m.start() for c in used if (m := re.search(rf"(?i)\b{re.escape(c)}s?\b", text))}
    columns = sorted(mentioned, key=mentioned.__getitem__) or list(used)
    if declared and (not used or {cell.split()[0] for cell in declared[0]} & {*used}):
        groups.remove(declared[0])
        columns = [cell.split()[0] for cell in declared[0]]
    for run in re.findall(rf"[a-z_]\w*(?:{_JOINT}[a-z_]\w*)+", text):
        names = [word for word in re.findall(r"\w+", run) if word != "and"]
        if groups and len(names) == len(groups[0]) and {*mentioned} <= {*names} and mentioned:
            columns = names
    if groups and all(len(group) == len(columns) for group in groups):
        yield Table(name, tuple(columns), tuple(tuple(map(_cell, group)) for group in groups))
    lists = _LIST.findall(text) or _WORDS.findall(text)
    values = [
        [_cell(v) for v in re.findall(rf"{_VALUE}|\b(?!and\b|an?\b)\w+", run)] for run in lists
    ]
    columns = columns or ["value"]
    if len(values) == len(columns) and len({len(column) for column in values}) == 1:
        after = text[text.rindex(lists[-1]) + len(lists[-1]) :]
        if not re.match(r"[^.?\n]*(?:\d|(?i:null))", after):  # "1, 2 and two NULLs"
            yield Table(name, tuple(columns), tuple(zip(*values, strict=True)))
    if re.search(r"\b(?:is empty|empty table|no rows|zero rows)\b", text) and not lists:
        yield Table(name, tuple(columns), ())


def _has_stated_size(table: Table, text: str) -> bool:
    stated = re.search(r"\b(\w+) rows\b", text)
    word = stated[1].lower() if stated else ""
    size = int(word) if word.isdecimal() else spelling()["number"].get(word)
    return size in (None, len(table.rows))


def _cell(text: str) -> Cell:
    text = text.strip()
    if re.fullmatch(r"-?\d{1,18}(?:\.\d+)?", text):
        return float(text) if "." in text else int(text)
    if text[:1] in ("'", '"'):
        return text[1:-1]
    return None if text.lower() in ("null", "") else text
