"""Faults that show in how a query's clauses fit together. Each detector gives its repair."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.layout import ORDER, Select
from owned_tier.compose.sql.schema import declared_tables
from owned_tier.syntax.edits import TextEdit

Edits = list[TextEdit]
Detector = Callable[[Select, str], Edits]
"""Given a query and the whole text of the ask, the repair; empty if there is no fault."""
_NAME = r"(?:\w+\.)?[A-Za-z_]\w*"


def _clause_order(select: Select, _ask: str) -> Edits:
    ranked = sorted(select.clauses, key=lambda clause: ORDER.index(clause.keyword))
    if len({clause.keyword for clause in ranked}) < len(ranked):
        return []
    if [c.keyword for c in select.clauses[-2:]] == ["OFFSET", "LIMIT"]:
        return []
    pairs = zip(select.clauses, ranked, strict=True)
    return [TextEdit(a.start, a.end, select.text((b.start, b.end))) for a, b in pairs if a != b]


def _second_where(select: Select, _ask: str) -> Edits:
    pairs = zip(select.clauses, select.clauses[1:], strict=False)
    extra = [b for a, b in pairs if a.keyword == b.keyword == "WHERE"]
    if re.search(r"\bOR\b", select.flat[: select.end], re.I):
        return []
    return [TextEdit(c.start, c.start + len("WHERE"), select.cased("AND")) for c in extra]


def _join_after_where(select: Select, _ask: str) -> Edits:
    where, source = select.get("WHERE"), select.get("FROM")
    join = where and re.compile(r"\s+(?:(?:LEFT|INNER)\s+)?JOIN\b", re.I).search(
        select.flat, where.body, where.end
    )
    if not (where and source and join):
        return []
    return [
        TextEdit(source.end, source.end, select.text((join.start(), where.end))),
        TextEdit(join.start(), where.end, ""),
    ]


def _missing_comma(select: Select, ask: str) -> Edits:
    """`SELECT a b` parses, with b as an alias. It is a slip if b looks like a column."""
    columns = {name for table in declared_tables(ask).values() for name in table.columns}
    edits = []
    for start, end in select.parts("SELECT"):
        text = select.flat[start:end]
        found = re.match(
            rf"({_NAME}(?:\(~*\))?(?:\s+AS\s+\w+)?)(\s+)({_NAME})(.*)", text, re.I | re.S
        )
        if (
            not found
            or re.search(
                r"\b(?:CASE|IS|IN|NOT|LIKE|OVER|FILTER|BETWEEN|INTERVAL|AT|COLLATE|INTO|AND|OR|ALL|ON|WITHIN|MOD|DIV)\b",
                text,
                re.I,
            )
            or found[3].upper() == "AS"
        ):
            continue
        is_invalid = found[4] or "." in found[3] or " as " in found[1].lower()
        is_said = re.search(
            r"(?i)missing|only (?:get|see|shows?|returns?|one|two|\d)|column|header|instead", ask
        )
        is_plain = "(" not in found[1] and found[3].lower() not in found[1].lower()
        if is_invalid or (is_plain and (found[3] in columns or "\n" in found[2] or is_said)):
            ends = [found.end(1)]
            if re.fullmatch(r"[\w.\s]+", text) and not re.search(r"\bAS\b", text, re.I):
                ends = [gap.start() for gap in re.finditer(r"\s+", text)]
            edits += [TextEdit(start + at, start + at, ",") for at in ends]
    return edits


def _precedence(select: Select, _ask: str) -> Edits:
    if not (where := select.get("WHERE")):
        return []
    test = r"\s*(?:[<>=!]+|LIKE|IS(?:\s+NOT)?)\s*(?:'[~%]*'|[\w.]+)"
    for found in re.compile(rf"(?<![\w.])([\w.]+){test}(?:\s+OR\s+\1{test})+", re.I).finditer(
        select.flat, where.body, where.end
    ):
        rest = select.flat[where.body : found.start()] + " " + select.flat[found.end() : where.end]
        if re.search(r"\bAND\b", rest, re.I) and not re.search(r"\bOR\b", rest, re.I):
            return [
                TextEdit(found.start(), found.start(), "("),
                TextEdit(found.end(), found.end(), ")"),
            ]
    return []


def _not_in_with_null(select: Select, _ask: str) -> Edits:
    column = select.body("SELECT").removeprefix("DISTINCT ")
    if not re.search(r"\bNOT\s+IN\s*\(\s*$", select.mask[: select.clauses[0].start], re.I):
        return []
    if (
        not re.fullmatch(_NAME, column)
        or column == "id"
        or re.search(r"NOT\s+NULL", select.body("WHERE"), re.I)
    ):
        return []
    return select.narrowed("WHERE", f"{column} {select.cased('IS NOT NULL')}")


def _wrong_direction(select: Select, _ask: str) -> Edits:
    keys = select.parts("ORDER BY")
    if not keys or re.search(r"\bDESC\b", select.body("ORDER BY"), re.I):
        return []
    start, end = keys[0]
    stated = re.search(r"\s+ASC$", select.flat[start:end], re.I)
    return [TextEdit(start + stated.start() if stated else end, end, select.cased(" DESC"))]


def _unquoted_text(select: Select, ask: str) -> Edits:
    said = re.search(r"(?i)(?:no such column:?|unknown column|column) ['\"]?(\w+)", ask)
    if not said or not (where := select.get("WHERE")):
        return []
    shape = re.compile(rf"(?:=|<>)\s*({said[1]})\b(?![.(])", re.I)
    found = [m for m in shape.finditer(select.mask, where.body, where.end) if "_" not in m[1]]
    return [TextEdit(*m.span(1), f"'{m[1]}'") for m in found]


def _reversed_between(select: Select, _ask: str) -> Edits:
    value = r"(\d+(?:\.\d+)?|'\d{4}-\d\d-\d\d')"
    for found in re.compile(
        rf"BETWEEN\s+{value}\s+AND\s+{value}(?![\w.-])(?!\s*[*+/-])", re.I
    ).finditer(select.code, select.clauses[0].start, select.end):
        low, high = (float(text.strip("'").replace("-", "")) for text in found.groups())
        if low > high and select.flat[found.start()] in "Bb":
            return [TextEdit(*found.span(1), found[2]), TextEdit(*found.span(2), found[1])]
    return []


def _bound_left_out(select: Select, ask: str) -> Edits:
    words = ask.replace(select.code.strip(), "")
    found = list(
        re.compile(r"[<>](?=\s*'?([\d][\d.-]*))(?<!<>)").finditer(
            select.code, select.clauses[0].start, select.end
        )
    )
    named = [m for m in found if re.search(rf"(?<![\d.]){re.escape(m[1])}(?!\d)", words)]
    return [TextEdit(m.end(), m.end(), "=") for m in named]


def _repeated_rows(select: Select, _ask: str) -> Edits:
    body, head = select.body("SELECT"), select.clauses[0]
    if (
        re.search(r"(?i)DISTINCT|\*|\(", body)
        or select.get("GROUP BY")
        or "(" in select.mask[: head.start]
        or select.is_compound
    ):
        return []
    if "," in select.body("FROM") or len(select.sources()) - 1 > len(
        re.findall(r"(?i)\bON\b", select.body("FROM"))
    ):
        return []
    return [TextEdit(head.body, head.body, select.cased("DISTINCT "))]


DETECTORS: dict[str, Detector] = {
    "sql.syntax.clause-order": _clause_order,
    "sql.syntax.second-where": _second_where,
    "sql.syntax.join-after-where": _join_after_where,
    "sql.syntax.missing-comma": _missing_comma,
    "sql.and-or-precedence": _precedence,
    "sql.not-in-with-null": _not_in_with_null,
    "sql.unquoted-text": _unquoted_text,
    "sql.reversed-between": _reversed_between,
    "sql.bound-left-out": _bound_left_out,
    "sql.repeated-rows": _repeated_rows,
    "sql.wrong-direction": _wrong_direction,
}
