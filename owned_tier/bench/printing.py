"""A report as terminal text or as Markdown."""

import re

from owned_tier.bench.report import Report, Table


def as_text(report: Report) -> str:
    parts = [report.title, *map(aligned, report.tables()), "\n".join(report.notes())]
    return "\n\n".join(filter(None, parts))


def aligned(table: Table) -> str:
    """The title stands in for the first column's heading."""
    heading = [table.title, *table.columns[1:]]
    above = [table.title] if table.columns[0] else []
    rows = [table.columns if above else heading, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if place < table.labels else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
    return "\n".join([*above, *lines])


def as_markdown(report: Report) -> str:
    parts = [f"# {_escaped(report.title)}"]
    for table in report.tables():
        rule = ["---" if n < table.labels else "---:" for n in range(len(table.columns))]
        heading, *body = ([*map(_escaped, row)] for row in (table.columns, *table.rows))
        rows = (f"| {' | '.join(row)} |" for row in (heading, rule, *body))
        parts += [f"## {table.title}", "\n".join(rows)]
    for title, lines in (("Notes", report.notes()), ("Provenance", report.provenance())):
        if lines:
            parts += [f"## {title}", "\n".join(f"- {_escaped(line)}" for line in lines)]
    return "\n\n".join(parts)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_|<>\[\]&]", r"\\\g<0>", " ".join(text.split()))
