"""Divides the asker's words into a table's rows and cells, and works out which cells span."""

import re
from dataclasses import replace
from itertools import groupby

from owned_tier.compose.html.templates import Item, Undeliverable, Value, as_text
from owned_tier.syntax.html_paths import total

SPAN = "span:"
"""Starts the name of a value whose rest is a heading, and which is the columns under it."""
TABULAR = ("merged", "summed", "total", "headed", "row_headers", "corner")
"""The values that shape a table before its template sees it."""
_ROW_BREAKS = (
    r"\n",
    r";(?:\s*and\b)?",
    r"\)\s*,?\s*(?:and\s+)?\(",
    r",?\s+(?:and|then)\s+|\s+/\s+|\.\s+",
    r"\|",
    r",\s+(?:and\s+)?|\s+and\s+|\.\s+",
    r"[,.]\s+",
)
_WORDS = r"\s+"
_PROSE = re.compile(
    r" (?:of|at|in|for|with|to|and|the)$|^(?:the|with|at|it|then|but) |\?|\. [A-Z]\w+ [a-z]"
    r"|\b(?:is|are|has|costs?)\b|^[A-Z]\w+ (?:the|them|it|all|each)\b"
)
"""What shows that some words are a piece of a sentence, and no cell: "Total of"."""
_CELL_BREAKS = (
    r"\|",
    r"\t",
    r",(?!\d{3}\b)",
    ",",
    "/",
    r"\s[-–]\s|:\s|=",
    r"(?:,?\s+(?:and\s+)?(?:at|is|for|has|on|in|with|scored|costs?)|,)\s+",
    r"\s+(?=[^a-z\s])",
    _WORDS,
)


def with_rows(values: dict[str, Value], text: str) -> dict[str, Value] | None:
    """The table's values with these rows, if they divide as its columns do."""
    if "rows" in values:
        return None
    columns, count = _leaves(_headings(values)), as_text(values.get("column_count"))
    # In "Projects (3, 9)" the name stands before the columns that were listed.
    if columns and (named := _named_rows(text, len(columns))):
        if len(named[0].sub) > len(columns):
            values = values | {"columns": (Item(""), *columns), "row_headers": True}
        return values | {"rows": named}
    rows = read_rows(text, len(columns) or (int(count) if count.isdigit() else None))
    if not rows or columns:
        return (rows and values | {"rows": rows}) or None
    has_figures = [any(re.search(r"\d", cell.text) for cell in row.sub) for row in rows]
    if "\n" in text or (not has_figures[0] and all(has_figures[1:])):
        return values | {"columns": rows[0].sub, "rows": rows[1:]}
    return None if any(row.text[:1].islower() for row in rows) else values | {"rows": rows}


def read_rows(text: str, width: int | None) -> tuple[Item, ...] | None:
    """Rows of `width` cells; with no width, the first equal rows that the text divides into."""
    lines = [line for line in text.strip().split("\n") if line.strip(" |:-+")]
    text = "\n".join(line.strip().removeprefix("- ").strip("|") for line in lines).strip(".: ")
    text = text.strip("()") if text[:1] == "(" or text.count("(") != text.count(")") else text
    for row_break in _ROW_BREAKS:
        rows = [row.strip(" ,.") for row in re.split(row_break, text)]
        for cell_break in _CELL_BREAKS if len(rows) > 1 else ():
            table = [_cells(row, cell_break, width) for row in rows]
            is_even = {len(cells) for cells in table} == {width or max(2, len(table[0]))}
            if is_even and all(_is_cell(cell) for cells in table for cell in cells):
                return tuple(map(_row, table))
        if "\n" in text:
            return None
    for cell_break in (r",\s+(?:and\s+)?|\s*[/|]\s*", *[_WORDS] * ("," not in text)):
        if (
            len(cells := _cells(text, cell_break, width)) == width
            and "and" not in cells
            and all(map(_is_cell, cells))
        ):
            return (_row(cells),)
    return None


def laid_out(values: dict[str, Value]) -> dict[str, Value]:
    """Adds what the template needs for cells that span: `detail` says how far."""
    if any(name.startswith(SPAN) for name in values):
        headings = _headings(values)
        groups = tuple(replace(item, detail=str(len(item.sub) or "")) for item in headings)
        if not any(group.sub for group in groups):
            raise Undeliverable("there is no second row of headings", *values)
        values = values | {"columns": _leaves(headings), "groups": groups}
    if values.get("corner") and values.get("row_names"):
        values = values | {"columns": (Item(""), *_headings(values))}
    columns, rows, totals = (values.get(name) for name in ("columns", "rows", "totals"))
    if isinstance(rows, tuple):
        width = len(rows[0].sub) if rows else 0
        if isinstance(columns, tuple) and width not in (0, len(columns)):
            raise Undeliverable("the rows and the columns disagree", "rows")
        if not totals and len(rows) > 2 and rows[-1].text.lower() in ("total", "totals"):
            values = values | {"rows": rows[:-1], "totals": (totals := rows[-1].sub)}
        if values.get("summed") and not totals:
            figures = [row.sub[-1].text for row in rows if row.sub]
            if not (amount := as_text(values.get("total")) or total(figures)):
                raise Undeliverable("there is nothing to add up", "summed")
            totals = (Item(amount),)
        if values.get("merged"):
            values = values | {"rows": _merged(values["rows"])}
        if not columns and values.get("headed"):
            values = values | {"columns": tuple(Item(f"Column {n + 1}") for n in range(width))}
        columns = columns or (rows[0].sub if rows else None)
    elif values.get("summed"):
        totals = totals or (Item(as_text(values.get("total"))),)
    if isinstance(totals, tuple):
        columns = columns if isinstance(columns, tuple) else (Item(""),) * max(len(totals), 2)
        if len(totals) > len(columns):
            raise Undeliverable("the footer is too wide", "totals")
        totals = totals if len(totals) > 1 else (Item("Total"), *totals)
        spare = len(columns) - len(totals)
        first = replace(totals[0], detail=str(spare + 1) if spare > 0 else "")
        values = values | {"totals": (first, *totals[1:])}
    return values


def _merged(rows: Value) -> tuple[Item, ...]:
    """Runs of rows that start alike share that cell. One that is `off` is not shown."""
    found = []
    for _, group in groupby(rows if isinstance(rows, tuple) else (), lambda row: row.text):
        run = list(group)
        for index, row in enumerate(run):
            first = replace(row.sub[0], detail=str(len(run)) * (len(run) > 1), off=index > 0)
            found.append(replace(row, sub=(first, *row.sub[1:])))
    if not any(row.sub[0].off for row in found):
        raise Undeliverable("no rows start alike", "merged")
    return tuple(found)


def _headings(values: dict[str, Value]) -> tuple[Item, ...]:
    """The top row of headings, each group with its columns under it."""
    columns = given if isinstance(given := values.get("columns"), tuple) else ()
    spans = [
        Item(name.removeprefix(SPAN), sub=under if isinstance(under, tuple) else ())
        for name, under in values.items()
        if name.startswith(SPAN)
    ]
    holders = {sub.text.lower(): span for span in spans for sub in (*span.sub, span)}
    top = [holders.get(column.text.lower(), column) for column in columns]
    sides = [span for span in spans if not span.sub and span not in top]
    return tuple(dict.fromkeys([*sides, *top, *spans])) if spans else columns


def _leaves(headings: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(leaf for heading in headings for leaf in heading.sub or (heading,))


def _is_cell(text: str) -> bool:
    return text.count("(") == text.count(")") and not _PROSE.search(text)


def _row(cells: list[str]) -> Item:
    return Item(cells[0], sub=tuple(map(Item, cells)))


def _named_rows(text: str, width: int) -> tuple[Item, ...] | None:
    """Rows such as "Tea (2, 3) and Milk (1, 4)", with `width` cells or one more."""
    row = r"(?:,|;|and|\s)*([^(),;]+?)\s*\(([^()]+)\)?"
    table = [[name, *map(str.strip, cells.split(","))] for name, cells in re.findall(row, text)]
    widths = {len(cells) for cells in table}
    if re.sub(row, "", text).strip(" .") or widths not in ({width}, {width + 1}):
        return None
    return tuple(map(_row, table))


def _cells(row: str, cell_break: str, width: int | None) -> list[str]:
    quoted = re.findall(r'"([^"]*)"', row)
    if len(quoted) == width:
        return quoted
    cells = [cell.strip(' "') for cell in re.split(cell_break, row)]
    if not cell_break.startswith(_WORDS):
        return cells
    cells = [cell.rstrip(",:") for cell in cells]
    # A name of several words is safe to join only when figures follow it.
    if width and len(cells) > width > 1 and all(re.search(r"\d", c) for c in cells[1 - width :]):
        name = " ".join(cells[: 1 - width])
        return [] if re.search(r"\d", name) else [name, *cells[1 - width :]]
    return cells
