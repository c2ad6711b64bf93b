"""Faults in how a query groups and adds up its rows."""

import re

from owned_tier.compose.sql.layout import AGGREGATE, Select, squeezed
from owned_tier.fix.sql.clauses import Detector, Edits
from owned_tier.syntax.edits import TextEdit


def _aggregate_in_where(select: Select, _ask: str) -> Edits:
    spans = select.conditions("WHERE")
    totals = {
        alias: select.text(s)
        for s, alias in select.items()
        if alias and AGGREGATE.search(select.text(s))
    }
    for span in spans if select.get("GROUP BY") else []:
        text, flat = select.text(span), select.flat[span[0] : span[1]]
        alias = next(
            (
                a
                for a in totals
                if re.match(rf"{re.escape(a)}\b", text) and a not in re.findall(r"\w+", totals[a])
            ),
            None,
        )
        if alias or AGGREGATE.search(flat):
            text = text.replace(alias, totals[alias], 1) if alias else text
            return [select.removed("WHERE", spans, span), *select.narrowed("HAVING", text)]
    return []


def _compared_with_aggregate(select: Select, _ask: str) -> Edits:
    where = select.get("WHERE")
    if not where or select.get("GROUP BY") or len(select.sources()) != 1:
        return []
    shape = re.compile(r"[<>=]\s*((?:AVG|MIN|MAX)\(~+\))", re.I)
    return [
        TextEdit(
            *m.span(1),
            select.cased("(SELECT {} FROM {})").format(select.text(m.span(1)), select.body("FROM")),
        )
        for m in shape.finditer(select.flat, where.body, where.end)
    ]


def _ungrouped(select: Select) -> list[str]:
    texts = [(select.text(s), select.mask[s[0] : s[1]], alias) for s, alias in select.items()]
    if not any(AGGREGATE.search(m) for _, m, _ in texts) or any(
        re.search(r"(?i)\bSELECT\b|\bOVER\b|^\S*\*$", m) for _, m, _ in texts
    ):
        return []
    keys = {squeezed(select.text(span)) for span in select.parts("GROUP BY")}
    if any(key.isdigit() or key == "all" or key.endswith("id") for key in keys):
        return []
    return [
        text
        for text, mask, alias in texts
        if not AGGREGATE.search(mask)
        and re.match("[A-Za-z]", mask)
        and not {squeezed(text), alias.lower()} & keys
    ]


def _missing_group(select: Select, ask: str) -> Edits:
    plain = _ungrouped(select)
    picks_row = re.search(r"\b(?:MIN|MAX)\(", select.body("SELECT"), re.I) and not re.search(
        r"(?i)\b(?:each|per|every)\b", ask
    )
    if not plain or select.get("GROUP BY") or not select.get("FROM") or picks_row:
        return []
    return [select.inserted("GROUP BY", ", ".join(plain))]


def _incomplete_group(select: Select, _ask: str) -> Edits:
    group, plain = select.get("GROUP BY"), _ungrouped(select)
    if len(plain) == len(select.items()) - 1:
        return []  # No key is shown at all, so the key itself may be the fault.
    if not group or not plain or re.search(r"\b(?:MIN|MAX)\(", select.body("SELECT"), re.I):
        return []
    return [TextEdit(group.end, group.end, ", " + ", ".join(plain))]


def _having_without_group(select: Select, _ask: str) -> Edits:
    having = select.get("HAVING")
    if not having or select.get("GROUP BY") or AGGREGATE.search(select.body("SELECT")):
        return []
    if AGGREGATE.search(select.body("HAVING")):
        keys = ", ".join(select.text(span) for span, _ in select.items())
        return [] if "*" in keys else [select.inserted("GROUP BY", keys)]
    return (
        [
            TextEdit(
                having.start,
                having.start + len("HAVING"),
                select.cased("AND" if select.get("WHERE") else "WHERE"),
            )
        ]
        if not select.has_or("WHERE")
        else []
    )


def _wrong_group_key(select: Select, _ask: str) -> Edits:
    group, texts = select.get("GROUP BY"), [select.text(span) for span, _ in select.items()]
    plain = [text for text in texts if not AGGREGATE.search(text)]
    if not group or len(plain) != 1 or len(texts) == 1 or len(select.sources()) != 1:
        return []
    names = {squeezed(plain[0]), "1", *(alias.lower() for _, alias in select.items())}
    is_right = squeezed(select.body("GROUP BY")) in names
    return [] if is_right else [TextEdit(group.body, group.end, plain[0])]


def _null_sum(select: Select, _ask: str) -> Edits:
    spans = [
        s for s, _ in select.items() if re.fullmatch(r"SUM\(~+\)", select.flat[s[0] : s[1]], re.I)
    ]
    return [
        TextEdit(*span, f"{select.cased('COALESCE')}({select.text(span)}, 0)") for span in spans
    ]


DETECTORS: dict[str, Detector] = {
    "sql.aggregate-in-where": _aggregate_in_where,
    "sql.compared-with-aggregate": _compared_with_aggregate,
    "sql.missing-group-by": _missing_group,
    "sql.incomplete-group-by": _incomplete_group,
    "sql.having-without-group": _having_without_group,
    "sql.wrong-group-key": _wrong_group_key,
    "sql.null-sum": _null_sum,
}
