"""Faults that show in how a query's clauses fit together. Each detector gives its repair."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.layout import AGGREGATE, ORDER, Select, squeezed
from owned_tier.compose.sql.schema import declared_tables
from owned_tier.syntax.edits import TextEdit

Edits = list[TextEdit]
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
    join = where and re.compile(r"\s+(?:(?:LEFT|INNER)\s+)?JOIN\b", re.I).search(select.flat, where.body, where.end)
    if not (where and source and join):
        return []
    return [TextEdit(source.end, source.end, select.text((join.start(), where.end))), TextEdit(join.start(), where.end, "")]


def _missing_comma(select: Select, ask: str) -> Edits:
    """`SELECT a b` parses, with b as an alias. It is a slip if b looks like a column."""
    columns = {name for table in declared_tables(ask).values() for name in table.columns}
    edits = []
    for start, end in select.parts("SELECT"):
        text = select.flat[start:end]
        found = re.match(rf"({_NAME}(?:\(~*\))?(?:\s+AS\s+\w+)?)(\s+)({_NAME})(.*)", text, re.I | re.S)
        if not found or re.search(r"\b(?:CASE|IS|IN|NOT|LIKE|OVER|FILTER|BETWEEN|INTERVAL|AT|COLLATE|INTO|AND|OR|ALL|ON|WITHIN|MOD|DIV)\b", text, re.I) or found[3].upper() == "AS":
            continue
        is_invalid = found[4] or "." in found[3] or " as " in found[1].lower()
        is_said = re.search(r"(?i)missing|only (?:get|see|shows?|returns?|one|two|\d)|column|header|instead", ask)
        is_plain = "(" not in found[1] and found[3].lower() not in found[1].lower()
        if is_invalid or (is_plain and (found[3] in columns or "\n" in found[2] or is_said)):
            ends = [found.end(1)]
            if re.fullmatch(r"[\w.\s]+", text) and not re.search(r"\bAS\b", text, re.I):
                ends = [gap.start() for gap in re.finditer(r"\s+", text)]
            edits += [TextEdit(start + at, start + at, ",") for at in ends]
    return edits


def _aggregate_in_where(select: Select, _ask: str) -> Edits:
    spans = select.conditions("WHERE")
    totals = {alias: select.text(s) for s, alias in select.items() if alias and AGGREGATE.search(select.text(s))}
    for span in spans if select.get("GROUP BY") else []:
        text, flat = select.text(span), select.flat[span[0] : span[1]]
        alias = next((a for a in totals if re.match(rf"{re.escape(a)}\b", text) and a not in re.findall(r"\w+", totals[a])), None)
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
        TextEdit(*m.span(1), select.cased("(SELECT {} FROM {})").format(select.text(m.span(1)), select.body("FROM")))
        for m in shape.finditer(select.flat, where.body, where.end)
    ]


def _ungrouped(select: Select) -> list[str]:
    texts = [(select.text(s), select.mask[s[0] : s[1]], alias) for s, alias in select.items()]
    if not any(AGGREGATE.search(m) for _, m, _ in texts) or any(re.search(r"(?i)\bSELECT\b|\bOVER\b|^\S*\*$", m) for _, m, _ in texts):
        return []
    keys = {squeezed(select.text(span)) for span in select.parts("GROUP BY")}
    if any(key.isdigit() or key == "all" or key.endswith("id") for key in keys):
        return []
    return [
        text
        for text, mask, alias in texts
        if not AGGREGATE.search(mask) and re.match("[A-Za-z]", mask) and not {squeezed(text), alias.lower()} & keys
    ]


def _missing_group(select: Select, ask: str) -> Edits:
    plain = _ungrouped(select)
    picks_row = re.search(r"\b(?:MIN|MAX)\(", select.body("SELECT"), re.I) and not re.search(r"(?i)\b(?:each|per|every)\b", ask)
    if not plain or select.get("GROUP BY") or not select.get("FROM") or picks_row:
        return []
    return [select.inserted("GROUP BY", ", ".join(plain))]


def _incomplete_group(select: Select, _ask: str) -> Edits:
    group, plain = select.get("GROUP BY"), _ungrouped(select)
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
    return [TextEdit(having.start, having.start + len("HAVING"), select.cased("AND" if select.get("WHERE") else "WHERE"))] if not select.has_or("WHERE") else []


def _precedence(select: Select, _ask: str) -> Edits:
    if not (where := select.get("WHERE")):
        return []
    test = r"\s*(?:[<>=!]+|LIKE|IS(?:\s+NOT)?)\s*(?:'[~%]*'|[\w.]+)"
    for found in re.compile(rf"(?<![\w.])([\w.]+){test}(?:\s+OR\s+\1{test})+", re.I).finditer(select.flat, where.body, where.end):
        rest = select.flat[where.body : found.start()] + " " + select.flat[found.end() : where.end]
        if re.search(r"\bAND\b", rest, re.I) and not re.search(r"\bOR\b", rest, re.I):
            return [TextEdit(found.start(), found.start(), "("), TextEdit(found.end(), found.end(), ")")]
    return []


def _undone_left_join(select: Select, _ask: str) -> Edits:
    found = (select.moved_to_join(source) for source in select.sources() if source.is_optional)
    return next(filter(None, found), [])


def _count_after_left_join(select: Select, _ask: str) -> Edits:
    optional = [source for source in select.sources() if source.is_optional]
    if len(optional) != 1 or not select.get("GROUP BY") or not (column := select.join_column(optional[0])):
        return []
    shape = re.compile(rf"COUNT\((\*|1|{select.sources()[0].alias}\.\w+)\)", re.I)
    return [TextEdit(*m.span(1), column) for m in shape.finditer(select.mask, select.clauses[0].start, select.end)]


def _inner_join_loses_rows(select: Select, _ask: str) -> Edits:
    joins = [source for source in select.sources() if source.join]
    if len(joins) != 1 or not re.fullmatch(r"(?:INNER\s+)?JOIN", joins[0].join, re.I):
        return []
    return [TextEdit(joins[0].start, joins[0].start + len(joins[0].join), select.cased("LEFT JOIN"))]


def _null_sum(select: Select, _ask: str) -> Edits:
    spans = [s for s, _ in select.items() if re.fullmatch(r"SUM\(~+\)", select.flat[s[0] : s[1]], re.I)]
    return [TextEdit(*span, f"{select.cased('COALESCE')}({select.text(span)}, 0)") for span in spans]


def _not_in_with_null(select: Select, _ask: str) -> Edits:
    column = select.body("SELECT").removeprefix("DISTINCT ")
    if not re.search(r"\bNOT\s+IN\s*\(\s*$", select.mask[: select.clauses[0].start], re.I):
        return []
    if not re.fullmatch(_NAME, column) or column == "id" or re.search(r"NOT\s+NULL", select.body("WHERE"), re.I):
        return []
    return select.narrowed("WHERE", f"{column} {select.cased('IS NOT NULL')}")


def _ambiguous_column(select: Select, ask: str) -> Edits:
    sources = select.sources()
    if len(sources) < 2:
        return []
    declared = declared_tables(ask)
    held = [set(declared[s.name].columns) for s in sources if s.name in declared]
    said = re.findall(r"(?i)ambiguous column(?: name)?:? ['\"]?(\w+)|['\"`](\w+)['\"`][\w ]* is ambiguous", ask)
    names = {a or b for a, b in said} | {c for one in held for c in one if sum(c in h for h in held) > 1}
    aliases = {alias for _, alias in select.items()}
    edits: Edits = []
    for name in sorted(names - aliases if "USING" not in select.flat.upper() else ()):
        owners = [s for s in sources if s.name not in declared or name in declared[s.name].columns]
        hinted = [s for s in owners if re.search(rf"(?i)\b{s.name.removesuffix('s')}(?:'s|s'|s)? {name}\b", ask)]
        shown = [s for s in owners if f"{s.alias}.{name}" in select.body("SELECT")]
        owner = hinted[0] if len(hinted) == 1 else next((s for s in owners if s not in shown), owners[0])
        uses = re.compile(rf"(?<![.\w]){name}\b(?![.(])").finditer(select.mask, select.clauses[0].start, select.end)
        edits += [TextEdit(use.start(), use.start(), f"{owner.alias}.") for use in uses]
    return edits


def _name_behind_alias(select: Select, _ask: str) -> Edits:
    sources = select.sources()
    hidden = [s for s in sources if s.alias != s.name and sum(o.name == s.name for o in sources) == 1]
    if len(re.findall(r"\bSELECT\b", select.mask, re.I)) > 1:
        return []
    return [TextEdit(*m.span(), s.alias) for s in hidden for m in re.finditer(rf"(?<![.\w]){s.name}(?=\.)", select.mask)]


def _wrong_join_key(select: Select, ask: str) -> Edits:
    sources, declared = select.sources(), declared_tables(ask)
    if len(sources) != 2 or not (same := re.search(r"\b(\w+)\.(id)\s*=\s*(\w+)\.(id)\b", select.mask[: sources[1].end])):
        return []
    for child, parent in (sources, sources[::-1]):
        key = re.sub("ies$", "y", parent.name).removesuffix("s") + "_id"
        is_known = key in declared[child.name].columns if child.name in declared else re.search(rf"\b{key}\b", ask)
        if is_known and child.alias in (same[1], same[3]):
            return [TextEdit(*same.span(2 if same[1] == child.alias else 4), key)]
    return []


def _wrong_direction(select: Select, _ask: str) -> Edits:
    keys = select.parts("ORDER BY")
    if not keys or re.search(r"\bDESC\b", select.body("ORDER BY"), re.I):
        return []
    start, end = keys[0]
    stated = re.search(r"\s+ASC$", select.flat[start:end], re.I)
    return [TextEdit(start + stated.start() if stated else end, end, select.cased(" DESC"))]


DETECTORS: dict[str, Callable[[Select, str], Edits]] = {
    "sql.syntax.clause-order": _clause_order,
    "sql.syntax.second-where": _second_where,
    "sql.syntax.join-after-where": _join_after_where,
    "sql.syntax.missing-comma": _missing_comma,
    "sql.aggregate-in-where": _aggregate_in_where,
    "sql.compared-with-aggregate": _compared_with_aggregate,
    "sql.missing-group-by": _missing_group,
    "sql.incomplete-group-by": _incomplete_group,
    "sql.having-without-group": _having_without_group,
    "sql.and-or-precedence": _precedence,
    "sql.left-join-undone": _undone_left_join,
    "sql.count-after-left-join": _count_after_left_join,
    "sql.inner-join-loses-rows": _inner_join_loses_rows,
    "sql.null-sum": _null_sum,
    "sql.not-in-with-null": _not_in_with_null,
    "sql.ambiguous-column": _ambiguous_column,
    "sql.name-behind-alias": _name_behind_alias,
    "sql.wrong-join-key": _wrong_join_key,
    "sql.wrong-direction": _wrong_direction,
}
