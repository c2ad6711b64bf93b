"""Faults in how a query joins its tables."""

import re

from owned_tier.compose.sql.layout import Select
from owned_tier.compose.sql.schema import declared_tables, singular
from owned_tier.fix.sql.clauses import Detector, Edits
from owned_tier.syntax.edits import TextEdit


def _undone_left_join(select: Select, _ask: str) -> Edits:
    found = (select.moved_to_join(source) for source in select.sources() if source.is_optional)
    return next(filter(None, found), [])


def _count_after_left_join(select: Select, _ask: str) -> Edits:
    optional = [source for source in select.sources() if source.is_optional]
    if (
        len(optional) != 1
        or not select.get("GROUP BY")
        or not (column := select.join_column(optional[0]))
    ):
        return []
    shape = re.compile(rf"COUNT\((\*|1|{select.sources()[0].alias}\.\w+)\)", re.I)
    return [
        TextEdit(*m.span(1), column)
        for m in shape.finditer(select.mask, select.clauses[0].start, select.end)
    ]


def _inner_join_loses_rows(select: Select, _ask: str) -> Edits:
    joins = [source for source in select.sources() if source.join]
    if len(joins) != 1 or not re.fullmatch(r"(?:INNER\s+)?JOIN", joins[0].join, re.I):
        return []
    return [
        TextEdit(joins[0].start, joins[0].start + len(joins[0].join), select.cased("LEFT JOIN"))
    ]


def _ambiguous_column(select: Select, ask: str) -> Edits:
    sources = select.sources()
    if len(sources) < 2:
        return []
    declared = declared_tables(ask)
    held = [set(declared[s.name].columns) for s in sources if s.name in declared]
    said = re.findall(
        r"(?i)ambiguous column(?: name)?:? ['\"]?(\w+)|['\"`](\w+)['\"`][\w ]* is ambiguous", ask
    )
    names = {a or b for a, b in said} | {
        c for one in held for c in one if sum(c in h for h in held) > 1
    }
    aliases = {alias for _, alias in select.items()}
    edits: Edits = []
    for name in sorted(names - aliases if "USING" not in select.flat.upper() else ()):
        owners = [s for s in sources if s.name not in declared or name in declared[s.name].columns]
        hinted = [
            s
            for s in owners
            if re.search(rf"(?i)\b{s.name.removesuffix('s')}(?:'s|s'|s)? {name}\b", ask)
        ]
        shown = [s for s in owners if f"{s.alias}.{name}" in select.body("SELECT")]
        owner = (
            hinted[0]
            if len(hinted) == 1
            else next((s for s in owners if s not in shown), owners[0])
        )
        uses = re.compile(rf"(?<![.\w]){name}\b(?![.(])").finditer(
            select.mask, select.clauses[0].start, select.end
        )
        edits += [TextEdit(use.start(), use.start(), f"{owner.alias}.") for use in uses]
    return edits


def _name_behind_alias(select: Select, _ask: str) -> Edits:
    sources = select.sources()
    hidden = [
        s for s in sources if s.alias != s.name and sum(o.name == s.name for o in sources) == 1
    ]
    if len(re.findall(r"\bSELECT\b", select.mask, re.I)) > 1:
        return []
    return [
        TextEdit(*m.span(), s.alias)
        for s in hidden
        for m in re.finditer(rf"(?<![.\w]){s.name}(?=\.)", select.mask)
    ]


def _wrong_join_key(select: Select, ask: str) -> Edits:
    sources, declared = select.sources(), declared_tables(ask)
    if len(sources) != 2 or not (
        same := re.search(r"\b(\w+)\.(id)\s*=\s*(\w+)\.(id)\b", select.mask[: sources[1].end])
    ):
        return []
    for child, parent in (sources, sources[::-1]):
        key = f"{singular(parent.name)}_id"
        is_known = (
            key in declared[child.name].columns
            if child.name in declared
            else re.search(rf"\b{key}\b", ask)
        )
        if is_known and child.alias in (same[1], same[3]):
            return [TextEdit(*same.span(2 if same[1] == child.alias else 4), key)]
    return []


def _join_without_condition(select: Select, ask: str) -> Edits:
    sources, declared = select.sources(), declared_tables(ask)
    if len(sources) != 2 or re.search(
        r"(?i)\w\s*=\s*\w+\.\w|\b(?:ON|USING|CROSS|NATURAL)\b", select.flat[: select.end]
    ):
        return []
    for child, parent in (sources, sources[::-1]):
        key = f"{singular(parent.name)}_id"
        pairs = [(key, "id")] if re.search(rf"\b{key}\b", ask) else []
        if child.name in declared and parent.name in declared:
            pairs = declared[child.name].references(declared[parent.name])
        if len(pairs) == 1:
            condition = f"{child.alias}.{pairs[0][0]} = {parent.alias}.{pairs[0][1]}"
            if not sources[1].join:
                return select.narrowed("WHERE", condition)
            return [TextEdit(sources[1].end, sources[1].end, f" {select.cased('ON')} {condition}")]
    return []


DETECTORS: dict[str, Detector] = {
    "sql.left-join-undone": _undone_left_join,
    "sql.count-after-left-join": _count_after_left_join,
    "sql.inner-join-loses-rows": _inner_join_loses_rows,
    "sql.ambiguous-column": _ambiguous_column,
    "sql.name-behind-alias": _name_behind_alias,
    "sql.wrong-join-key": _wrong_join_key,
    "sql.join-without-condition": _join_without_condition,
}
