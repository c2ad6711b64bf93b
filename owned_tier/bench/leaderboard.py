"""A report as one HTML page that needs no network and runs no script."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from owned_tier.bench.report import Report, Table
from owned_tier.bench.scores import GRADED, UNSETTLED, Mark, Sheet, tally, wilson

# Answers are escaped; the policy is a second lock, and is why the filters are made of CSS.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_LEFT, _TOP, _WIDTH, _HEIGHT = 50, 18, 400, 260


def as_html(report: Report) -> str:
    style = files(__package__).joinpath("leaderboard.css").read_text(encoding="utf-8")
    overall, *breakdowns = report.tables()
    legend = "".join(f'<span class="tag {verdict}">{verdict}</span>' for verdict in GRADED)
    asks = "<p>The suite is sealed: counts only.</p>" if report.sealed else _asks(report.runs)
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(report.title)}</title><style>{style}</style></head>
<body><h1>{escape(report.title)}</h1>
<div class="charts"><section><h2>Outcomes</h2>{"".join(map(_bar, report.sheets))}<p>{legend}</p>
</section><section><h2>Correct against wrong</h2>{_plot(report.sheets)}</section></div>
<h2>{overall.title}</h2>{_table(overall)}{_list(report.notes())}
{"".join(_folded(table.title, _table(table)) for table in breakdowns)}
{_folded("Provenance", _list(report.provenance()))}
<h2>Asks</h2>{asks}</body></html>"""


def _bar(sheet: Sheet) -> str:
    total = tally(sheet.marks)
    parts = "".join(
        f'<span class="{verdict}" style="flex:{count}" title="{count} {verdict}">{count}</span>'
        for verdict in (*GRADED, *UNSETTLED)
        if (count := getattr(total, verdict))
    )
    return f'<div>{escape(sheet.name)}</div><div class="bar">{parts}</div>'


def _plot(sheets: Sequence[Sheet]) -> str:
    def x(share: float) -> int:
        return round(_LEFT + share * _WIDTH)

    def y(share: float) -> int:
        return round(_TOP + (1 - share) * _HEIGHT)

    parts, key = [], []
    points: dict[tuple[int, int], list[str]] = {}
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts.append(
            f'<path class="grid" d="M{x(tick)} {y(0)}V{y(1)}M{x(0)} {y(tick)}H{x(1)}"/>'
            f'<text x="{x(tick)}" y="{y(0) + 22}">{tick:.0%}</text>'
            f'<text x="{x(0) - 24}" y="{y(tick) + 4}">{tick:.0%}</text>'
        )
    for number, sheet in enumerate(sheets, 1):
        if (total := tally(sheet.marks)).rate is None:
            continue
        across, up = x(total.wrong / total.graded), y(total.rate)
        left, right = map(x, wilson(total.wrong, total.graded))
        low, high = map(y, wilson(total.correct, total.graded))
        parts.append(f'<path class="interval" d="M{left} {up}H{right}M{across} {low}V{high}"/>')
        points.setdefault((across, up), []).append(str(number))
        key.append(f"<b>{number}</b> {escape(sheet.name)}")
    parts += [
        f'<circle cx="{across}" cy="{up}" r="5"/>'
        f'<text class="point" x="{across + 6}" y="{up - 6}">{",".join(numbers)}</text>'
        for (across, up), numbers in points.items()
    ]
    axes = (
        f'<text x="{x(0.5)}" y="{y(0) + 38}">wrong</text>'
        f'<text transform="translate(10 {y(0.5)}) rotate(-90)">correct</text>'
    )
    return (
        '<svg viewBox="0 0 490 320" role="img" aria-label="Correct against wrong">'
        f"{''.join(parts)}{axes}</svg>"
        f"<p>{' · '.join(key)}. Top left is best; lines are 95% intervals.</p>"
    )


def _table(table: Table) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        marked = (
            f"<{tag}{' class=label' * (place < table.labels)}>{escape(cell)}</{tag}>"
            for place, cell in enumerate(cells)
        )
        return f"<tr>{''.join(marked)}</tr>"

    body = "".join(row(cells, "td") for cells in table.rows)
    return f'<div class="wide"><table>{row(table.columns, "th")}{body}</table></div>'


def _list(lines: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"


def _folded(title: str, body: str) -> str:
    return f"<details><summary>{escape(title)}</summary>{body}</details>"


def _asks(sheets: Sequence[Sheet]) -> str:
    rows = list(zip(*(sheet.marks for sheet in sheets), strict=True))
    labels = ["kind", "language", *(sheet.name for sheet in sheets)]
    facets = [
        [marks[0].case.kind, marks[0].case.lang, *(mark.verdict for mark in marks)]
        for marks in rows
    ]
    filters, rules = [], []
    for place, (label, column) in enumerate(zip(labels, zip(*facets, strict=True), strict=True)):
        choices = sorted(set(column) - {""})
        options = "".join(f'<option id="f{place}-{value}">{value}</option>' for value in choices)
        filters.append(
            f"<label>{escape(label)} <select><option>any</option>{options}</select></label>"
        )
        rules += [f"body:has(#f{place}-{v}:checked) .ask:not(.f{place}-{v})" for v in choices]
    entries = "".join(_ask(sheets, *entry) for entry in zip(rows, facets, strict=True))
    return (
        f"<style>{','.join(rules)}{{display:none}}</style>"
        f'<div class="filters">{"".join(filters)}</div>{entries}'
    )


def _ask(sheets: Sequence[Sheet], marks: Sequence[Mark], facets: Sequence[str]) -> str:
    case = marks[0].case
    classes = " ".join(f"f{place}-{value}" for place, value in enumerate(facets))
    tags = [f'<span class="tag {mark.verdict}">{mark.verdict}</span>' for mark in marks]
    answers = "".join(
        f"<section><h3>{tag}{escape(sheet.name)}"
        f"{' (cut off)' if mark.response and mark.response.cut_off else ''}</h3>"
        f"<pre>{escape(mark.response.text if mark.response else '')}</pre>"
        f"<p>{escape(mark.detail)}</p></section>"
        for sheet, mark, tag in zip(sheets, marks, tags, strict=True)
    )
    return (
        f'<details class="ask {classes}"><summary>{"".join(tags)}<b>{escape(case.id)}</b> '
        f"{escape(case.ask[:160])}</summary><pre>{escape(case.ask)}</pre>"
        f'<div class="answers">{answers}</div></details>'
    )
