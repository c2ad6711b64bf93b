"""Changes which rows a query keeps: its conditions and its joins."""

import re

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.layout import AGGREGATE, Span, squeezed
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import singular
from owned_tier.compose.sql.scope import COLUMN, tables_in
from owned_tier.modify.sql.draft import Draft, gap_of
from owned_tier.syntax.edits import TextEdit

_COMPARISON = re.compile(
    r"(\S+?)\s*(=|[<>]=?(?!>)|\bIN\b|\bBETWEEN\b|\bIS NULL)\s*(.*)", re.I | re.S
)


def edit_filters(request: Request, draft: Draft) -> None:
    for text in request.take("unfilter"):
        _remove(draft.sql(text), draft)
    if not request.has("order") and request.take("fold"):
        _fold(draft)
    request.take("counting")
    for text in request.take("where"):
        sql, outer = draft.sql(text), [s for s in draft.select.sources() if s.is_optional]
        if request.take("staying") and len(outer) == 1:
            sql = sql if f"{outer[0].alias}." in sql else f"{outer[0].alias}.{sql}"
            draft.put((outer[0].end, outer[0].end), f" {draft.select.cased('AND')} {sql}")
        else:
            _add(sql, draft)
    for text in request.take("widen"):
        _widen(draft.sql(text), draft)
    for number in request.take("threshold"):
        found = list(re.finditer(r"[<>]=?\s*([\d.]+)\b", draft.select.mask))
        if len(found) != 1:
            raise Unclear("I cannot tell which threshold you mean.")
        draft.put(found[0].span(1), number)
    for column, value in (text.split(" => ") for text in request.take("loosen")):
        _loosen(draft.sql(column) if column else "", value, draft)
    if request.take("enlist"):
        _enlist(draft)


def _about(column: str, keyword: str, draft: Draft) -> list[Span]:
    shape = rf"(?<!\w){re.escape(column)}(?!\w)"
    return [
        s for s in draft.select.conditions(keyword) if re.search(shape, draft.select.text(s), re.I)
    ]


def _remove(column: str, draft: Draft) -> None:
    if len(found := _about(column, "WHERE", draft)) != 1 or draft.select.has_or("WHERE"):
        raise Unclear(f"There is not exactly one condition on {column}.")
    draft.edit([draft.select.removed("WHERE", draft.select.conditions("WHERE"), found[0])])


def _add(sql: str, draft: Draft) -> None:
    select = draft.select
    is_total = AGGREGATE.search(re.sub(r"\(SELECT .*\)", "", sql, flags=re.I))
    keyword = "HAVING" if is_total else "WHERE"
    if is_total and not select.get("GROUP BY"):
        raise Unclear("The query has no groups to keep or leave out.")
    if squeezed(sql) in [squeezed(select.text(span)) for span in select.conditions(keyword)]:
        return
    if new := _COMPARISON.fullmatch(sql):
        for span in _about(new[1], keyword, draft):
            old = _COMPARISON.fullmatch(select.text(span))
            if not old or select.has_or(keyword) or {old[2][0], new[2][0]} == {"<", ">"}:
                continue
            if draft.said("instead", "change", "now") or (
                old[2][0] == new[2][0] != "=" and new[2][0] in "<>"
            ):
                draft.put(span, sql)
                return
            if new[2].upper() in ("=", "IN", "IS NULL") and not re.match("[<>]|BET", old[2], re.I):
                raise Unclear(f"The query already has another condition on {new[1]}.")
    if draft.said("instead") and select.get(keyword):
        raise Unclear("I cannot tell which condition that replaces.")
    if (
        any(s.is_optional and f"{s.alias}." in sql for s in select.sources())
        and not is_total
        and "NULL" not in sql.upper()
    ):
        raise Unclear("I cannot tell whether rows with no match should stay.")
    draft.edit(select.narrowed(keyword, sql))


def _widen(sql: str, draft: Draft) -> None:
    select, new = draft.select, _COMPARISON.fullmatch(sql)
    spans = select.conditions("WHERE")
    found = (_about(new[1], "WHERE", draft) if new else []) or spans
    if len(found) != 1:
        raise Unclear("I cannot tell which condition to loosen.")
    text = select.text(found[0])
    old = _COMPARISON.fullmatch(text)
    if (
        old
        and new
        and new[2] == "="
        and old[1] == new[1]
        and old[2].upper() in ("=", "IN")
        and not select.has_or("WHERE")
    ):
        values = old[3] if old[2] == "=" else old[3][1:-1]
        draft.put(found[0], f"{old[1]} {select.cased('IN')} ({values}, {new[3]})")
    else:
        either = f"{text} {select.cased('OR')} {sql}"
        draft.put(found[0], f"({either})" if len(spans) > 1 else either)


def _loosen(column: str, how: str, draft: Draft) -> None:
    """Turns one equality with a text into a test of its start, end or middle."""
    found = list(
        re.finditer(r"([\w.]+)\s*(?:=|\bLIKE\b)\s*'(%?)(~*)(%?)'", draft.select.mask, re.I)
    )
    found = [m for m in found if column in ("", m[1])]
    if len(found) != 1 or "_" in (text := draft.select.text(found[0].span(3))):
        raise Unclear("I cannot tell which comparison you mean.")
    draft.put(
        found[0].span(), f"{found[0][1]} {draft.select.cased('LIKE')} '{how.replace('x', text)}'"
    )


def _enlist(draft: Draft) -> None:
    value = r"(?:'[~%]*'|[\d.]+)"
    shape = rf"(?<![\w.])([\w.]+)\s*=\s*{value}(?:\s+OR\s+\1\s*=\s*{value})+"
    mask = draft.select.mask
    found = re.search(shape, mask, re.I)
    if (
        not found
        or re.search(r"\b(?:AND|NOT)\s*$", mask[: found.start()], re.I)
        or re.match(r"\s*AND\b", mask[found.end() :], re.I)
    ):
        raise Unclear("I found no run of ORs on one column.")
    spans = [m.span(1) for m in re.compile(rf"=\s*({value})").finditer(mask, *found.span())]
    values = ", ".join(map(draft.select.text, spans))
    draft.put(found.span(), f"{found[1]} {draft.select.cased('IN')} ({values})")


def _fold(draft: Draft) -> None:
    found = list(re.finditer(r"([\w.]+)(\s*(?:=|\bLIKE\b)\s*)('[~%]*')", draft.select.mask, re.I))
    if len(found) != 1:
        raise Unclear("I cannot tell where letter case should be ignored.")
    text = draft.select.text(found[0].span(3)).lower()
    draft.put(found[0].span(), f"{draft.select.cased('LOWER')}({found[0][1]}){found[0][2]}{text}")


def add_joins(request: Request, draft: Draft) -> None:
    """Joins each table that the instruction uses and the query lacks."""
    sources = draft.select.sources()
    stated = request.one("link")
    for name in tables_in(*(step.text for step in request.steps)):
        if name in [source.name for source in draft.select.sources()]:
            continue
        pair = stated.split(" => ") if stated else draft.scope.link(sources[0].name, name)
        for source in sources[1:]:
            pair = pair or draft.scope.link(source.name, name)
        own, key = draft.scope.schema[sources[0].name], draft.scope.schema[name].key
        if not pair and own.open and key and len(sources) == 1:
            pair = [draft.scope.resolved(f"«{own.name}.{singular(name)}_id»"), f"«{name}.{key}»"]
            draft.scope.assumptions.append(f"{own.name} has a column {singular(name)}_id")
        if not pair or draft.select.body("SELECT") == "*":
            raise Unclear(f"I cannot tell how to join {name}.")
        if tables_in(pair[0]) == [name] and draft.scope.schema[name].key != COLUMN.sub(
            r"\2", pair[0]
        ):
            raise Unclear(f"Joining {name} would repeat the rows.")
        if len(sources) == 1:
            draft.qualify(sources[0])
        end = draft.select.sources()[-1].end
        draft.put((end, end), f"{gap_of(draft.select)}{draft.select.cased('JOIN')} {name}")
        end = draft.select.sources()[-1].end
        draft.put((end, end), draft.sql(f" ON {pair[0]} = {pair[1]}"))


def edit_joins(request: Request, draft: Draft) -> None:
    if not request.has("keep", "inner"):
        return
    joins = [source for source in draft.select.sources() if source.join]
    if len(joins) != 1:
        raise Unclear("I cannot tell which join you mean.")
    keyword = (joins[0].start, joins[0].start + len(joins[0].join))
    if request.take("inner"):
        draft.put(keyword, draft.select.cased("INNER JOIN"))
        return
    request.take("keep")
    named = [
        name
        for at in range(len(draft.scope.mentions.tokens))
        for _, name, _ in draft.scope.mentions.find("table", at)
    ]
    if named[:1] == [joins[0].name] and len(set(named)) > 1:
        raise Unclear("The rows to keep are on the right of the join.")
    draft.put(keyword, draft.select.cased("LEFT JOIN"))
    while edits := draft.select.moved_to_join(draft.select.sources()[-1]):
        draft.edit(edits)
    select = draft.select
    if column := select.join_column(select.sources()[-1]):
        draft.edit(
            TextEdit(*m.span(1), column) for m in re.finditer(r"COUNT\((\*)\)", select.mask, re.I)
        )
    if request.take("zero"):
        select = draft.select
        totals = [
            s for s, _ in select.items() if re.match(r"(?:SUM|AVG|MIN|MAX)\(", select.text(s), re.I)
        ]
        draft.edit(TextEdit(*s, f"{select.cased('COALESCE')}({select.text(s)}, 0)") for s in totals)
