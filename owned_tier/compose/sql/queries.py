"""Writes a query: its joins, subqueries and clauses."""

import re
from dataclasses import replace

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.idioms import having_every
from owned_tier.compose.sql.outline import Query
from owned_tier.compose.sql.schema import singular
from owned_tier.compose.sql.scope import (
    COLUMN,
    Scope,
    bare,
    conjunction,
    inside_total,
    is_aggregate,
    tables_in,
)

_PREFIXES = {"SUM": "total", "AVG": "avg", "MIN": "min", "MAX": "max"}

_WINDOWS = {
    "SUM": "running_total",
    "LAG": "previous",
    "LEA": "next",
    "AVG": "average",
    "100": "percent",
}


def with_means(condition: str, scope: Scope) -> str:
    """Turns each comparison with an average into a subquery."""

    def subquery(found: re.Match[str]) -> str:
        tested, operator, column, key = found.groups()
        if not (parts := COLUMN.fullmatch(column or tested)) or not COLUMN.fullmatch(tested):
            raise Unclear("I cannot tell which average you mean.")
        table, name = parts.groups()
        if not key:
            return f"{tested} {operator} (SELECT AVG(«{name}») FROM «{table}»)"
        if key.endswith("#»") and (pair := scope.link(table, tables_in(key)[0])):
            key = pair[0]
        if not (shared := COLUMN.fullmatch(key)) or shared[1] != table:
            raise Unclear("I cannot tell which average you mean.")
        same = f"peer.«{shared[2]}» = OUTER{key}"
        return (
            f"{tested} {operator} (SELECT AVG(peer.«{name}») FROM «{table}» AS peer WHERE {same})"
        )

    return re.sub(r"([^\s(]+) (\S+) MEAN<(\S*?)(?: BY (\S+?))?>", subquery, condition)


def match_in(subject: str, other: str, wanted: bool, conditions: list[str], scope: Scope) -> str:
    """An EXISTS test. It takes over those of the conditions that are about the other table."""
    if subject == other:
        raise Unclear("I cannot tell which table the rows should be matched in.")
    (first, pair), *rest = scope.path([subject], other)
    inside = {first, *(name for name, _ in rest)}
    moved = [c for c in conditions if inside & set(tables_in(c))]
    conditions[:] = [c for c in conditions if c not in moved]
    if wanted and len(moved) > 1 and moved[-1].startswith("NOT ("):
        # "Sold in 2024 but not in 2025" is about two different rows.
        had = match_in(subject, other, True, moved[:-1], scope)
        return f"{had} AND {match_in(subject, other, False, [moved[-1][4:]], scope)}"
    joins = "".join(f" JOIN «{name}» ON {a} = {b}" for name, (a, b) in rest)
    body = f"SELECT 1 FROM {scope.source(first)}{joins} WHERE " + " AND ".join(
        [" = ".join(pair), *moved]
    )
    return f"{'' if wanted else 'NOT '}EXISTS (\n  " + COLUMN.sub(r"«\1».«\2»", body) + "\n)"


def written_query(query: Query, scope: Scope, dialect: str) -> str:
    where = [re.sub(r"«(\w+)\.#»(?= =)", lambda m: scope.key_of(m[1]), c) for c in query.where]
    subject = query.subject
    tests = [match_in(subject, name, wanted, where, scope) for name, wanted in query.related]
    tests += [having_every(subject, name, scope) for name in query.every]
    shown = tables_in(*query.items, *query.groups, *query.having, *query.order, *query.partition)
    if shown and subject not in (*shown, *tables_in(*where)) and not query.keep and not tests:
        subject = shown[0]
    if any(name in shown and not wanted for name, wanted in query.related):
        raise Unclear("Rows that are missing have no columns to show.")
    if not query.groups and not any(map(is_aggregate, query.items)) and set(shown) <= {subject}:
        # A join would repeat each row once for every match.
        for name in tables_in(*where):
            if name != subject and name in tables_in(*where) and _fans_out(subject, name, scope):
                tests.append(match_in(subject, name, True, where, scope))
    source, joined, optional = _source(query, subject, [*shown, *tables_in(*where)], where, scope)
    where = [with_means(condition, scope) for condition in where] + tests
    query.having = [
        _with_mean_total(test, replace(query, where=where), source) for test in query.having
    ]
    query = replace(
        query, where=where, items=[_named(item, query, optional) for item in query.items]
    )
    if not query.items:
        query.items = [f"«{subject}».*" if len(joined) > 1 else "*"]
    if query.partition or query.ties:
        sql = _ranked(query, source, scope)
    else:
        sql = _clauses(query, source)
    sql = re.sub(r"«(\w+)\.\*»", lambda m: optional.get(m[1], "*"), sql)
    sql = re.sub(r"«(\w+)\.#»", lambda m: scope.key_of(m[1]), sql)
    sql = re.sub(r"OUTER«(\w+)\.(\w+)»", r"«\1».«\2»", sql)
    prefixes = {name: scope.facts.quoted(name, dialect) + "." for name in joined if len(joined) > 1}
    return scope.written(sql, dialect, prefixes) + ";"


def _with_mean_total(test: str, query: Query, source: str) -> str:
    """A group's total, compared with the average of every group's."""
    if not (found := re.fullmatch(r"(.*) (\S+) MEAN<>", test)):
        return test
    each = Query(items=[f"{found[1]} AS total"], where=query.where, groups=query.groups)
    totals = _clauses(each, source).replace("\n", " ")
    return f"{found[1]} {found[2]} (SELECT AVG(total) FROM ({totals}) AS totals)"


def _fans_out(subject: str, other: str, scope: Scope) -> bool:
    return any(tables_in(pair[0]) == [name] for name, pair in scope.path([subject], other))


def _source(
    query: Query, subject: str, needed: list[str], where: list[str], scope: Scope
) -> tuple[str, list[str], dict[str, str]]:
    """The FROM clause, its tables, and for each outer-joined one a column that shows a match."""
    optional: dict[str, str] = {}
    joined, lines = [subject], [f"FROM {scope.source(subject)}"]
    if query.lagged:
        lines = [
            f"FROM (\n  SELECT *, {query.lagged} AS previous\n  FROM «{subject}»\n) AS compared"
        ]
    counts = any(item.startswith("COUNT(") for item in query.items) and not query.having
    is_rest = any(" - COALESCE(SUM(" in item for item in query.items)
    is_few = is_rest or any(
        re.fullmatch(r"COUNT\(«\w+\.\*»\) (?:<=? \d+|= 0)", c) for c in query.having
    )
    keeps = (
        query.keep
        or is_few
        or (counts and bool(query.groups) and not (where or query.limit or query.matched))
    )
    fanned = []
    for goal in needed:
        for name, pair in scope.path(joined, goal):
            is_child = tables_in(pair[0]) == [name]
            fanned += [name] * is_child
            on = [" = ".join(pair if is_child else pair[::-1])]
            outer = query.keep or (keeps and is_child) or bool(optional)
            if outer:
                optional[name] = pair[0] if is_child else pair[1]
                on += [c for c in where if name in tables_in(c)]
                where[:] = [c for c in where if c not in on]
            lines.append(f"{'LEFT ' * outer}JOIN {scope.source(name)} ON {' AND '.join(on)}")
            joined.append(name)
    measured = tables_in(
        *(
            inside_total(t)
            for t in (*query.items, *query.having)
            if is_aggregate(t) and "DISTINCT" not in t
        )
    )
    is_repeated = any(name not in fanned for name in measured) and bool(fanned)
    if measured and (len(fanned) > 1 or (is_repeated and subject in measured)):
        raise Unclear("This join would count some rows more than once.")
    if query.keep and not optional:
        raise Unclear("I cannot tell which rows have no match.")
    return "\n".join(lines), joined, optional


def _named(item: str, query: Query, optional: dict[str, str]) -> str:
    body, alias = bare(item), item.removeprefix(bare(item))
    if (own := COLUMN.fullmatch(item)) and any(
        i.endswith(f".{own[2]}»") for i in query.items[: query.items.index(item)]
    ):
        alias = f" AS {singular(own[1])}_{own[2]}"
    if not alias and not COLUMN.fullmatch(item) and item != "*":
        if item.startswith("CASE"):
            alias = " AS label"
        elif " OVER (" in item:
            alias = " AS " + _WINDOWS.get(item[:3], "change" if "LAG(" in item else "position")
        elif re.match(r"MAX\([^()]*\) - MIN\(", item):
            alias = " AS difference"
        elif found := re.search(r"(SUM|AVG|MIN|MAX)\(«\w+\.(\w+)»(\)?)", item):
            name = found[2] if found[3] and item.count("«") == 1 else "value"
            alias = f" AS {_PREFIXES[found[1]]}_{name}".replace("total_total", "total_sum")
        elif item.startswith("COUNT(") and sum(i.startswith("COUNT(") for i in query.items) == 1:
            alias = " AS total"
        elif found := re.match(r"COALESCE\(«\w+\.(\w+)»", item):
            alias = f" AS «{found[1]}»"
        elif found := re.match(
            r"(MONTH|YEAR|DAY|WEEK|QUARTER|DECADE|HOUR|AGE|WEEKDAY|DOMAIN)\{", item
        ):
            alias = f" AS {found[1].lower()}"
    if query.zero and optional and re.search("SUM|AVG|MIN|MAX", body):
        body = f"COALESCE({body}, 0)"
    return body + alias


def _clauses(query: Query, source: str) -> str:
    lines = [
        f"SELECT {'DISTINCT ' * (query.distinct and not query.groups)}{', '.join(query.items)}",
        source,
    ]
    for keyword, text in (
        ("WHERE", conjunction(query.where)),
        ("GROUP BY", ", ".join(query.groups)),
        ("HAVING", conjunction(query.having)),
        ("ORDER BY", ", ".join(query.order)),
        ("LIMIT", query.limit),
        ("OFFSET", query.offset),
    ):
        lines += [f"{keyword} {text}"] if text else []
    return re.sub(r" ASC\b", "", "\n".join(lines))


def _ranked(query: Query, source: str, scope: Scope) -> str:
    """The first rows of each group, or of the whole with its ties."""
    if not query.order or query.offset or query.distinct:
        raise Unclear("I cannot tell what to rank by.")
    items = query.items
    if items == ["*"] and not (table := scope.schema[query.subject]).open:
        items = [f"«{table.name}.{name}»" for name in table.columns]
    items = [f"{i} AS value" if "(" in i and " AS " not in i else i for i in items]
    order = [key for key in query.order if bare(key) not in query.partition]
    over = f"PARTITION BY {', '.join(query.partition)} " * bool(query.partition)
    function = "RANK" if query.ties else "ROW_NUMBER"
    if not query.ties:
        scope.assumptions.append("of rows that tie, one is kept")
    names = [
        re.sub(r"^.* AS |^«\w+\.(?=\w+»$)", lambda m: "«" * (m[0][0] == "«" and m[0][-1] == "."), i)
        for i in items
    ]
    if len(set(names)) < len(names):
        items = [
            f"{i} AS {tables_in(i)[0]}_{n[1:-1]}" if names.count(n) > 1 else i
            for i, n in zip(items, names, strict=True)
        ]
        names = [
            i.rpartition(" AS ")[2] if " AS " in i else n for i, n in zip(items, names, strict=True)
        ]
    place = f"{function}() OVER ({over}ORDER BY {', '.join(order)}) AS place"
    inner = _clauses(replace(query, items=[*items, place], order=[], limit=None), source)
    lines = [
        f"SELECT {', '.join(names)}",
        "FROM (",
        "  " + inner.replace("\n", "\n  "),
        ") AS ranked",
    ]
    lines.append("WHERE place = 1" if query.limit == "1" else f"WHERE place <= {query.limit}")
    outer = [names[items.index(key)] for key in query.partition if key in items]
    if query.limit != "1" or len(order) < len(query.order):
        lines.append("ORDER BY " + ", ".join([*outer, "place"]))
    return "\n".join(lines)
