"""Says a query in another way: its joins, subqueries, set operations and comparisons."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.layout import AGGREGATE, Select, Span, flattened, masked, selects_in
from owned_tier.compose.sql.scope import COLUMN
from owned_tier.modify.sql.draft import gap_of, main_select
from owned_tier.syntax.edits import TextEdit, apply_edits

_VALUE = r"(?:'[~%]*'|-?[\d.]+)"


def _explicit_joins(code: str, _name: str) -> str:
    select = main_select(code)
    listed = [source for source in select.sources()[1:] if not source.join]
    if not listed or select.has_or("WHERE"):
        raise Unclear("I found no tables that are joined by commas.")
    for _ in listed:
        select = main_select(code)
        sources, spans = select.sources(), select.conditions("WHERE")
        source = next(source for source in sources[1:] if not source.join)
        earlier = {other.alias for other in sources[: sources.index(source)]}
        for span in spans:
            link = re.fullmatch(r"(\w+)\.\w+\s*=\s*(\w+)\.\w+", select.text(span))
            if link and source.alias in link.groups() and earlier & {*link.groups()}:
                break
        else:
            raise Unclear(f"I cannot tell how {source.name} is joined.")
        table = code[source.start + 1 : source.end].strip()
        joined = f"{gap_of(select)}{select.cased('JOIN')} {table} {select.cased('ON')} {link[0]}"
        edits = [TextEdit(source.start, source.end, joined), select.removed("WHERE", spans, span)]
        code = apply_edits(code, edits)
    return code


def _membership(code: str) -> tuple[Select, Span, re.Match[str], Select]:
    """The one `x IN (SELECT y ...)` among the conditions, with its inner query."""
    select = main_select(code)
    found = [
        (span, test)
        for span in select.conditions("WHERE")
        if (
            test := re.compile(r"([\w.]+)\s+(NOT\s+)?IN\s*\(\s*(?=SELECT)", re.I).match(
                code, span[0]
            )
        )
    ]
    if len(found) != 1 or select.has_or("WHERE"):
        raise Unclear("I did not find exactly one IN with a subquery.")
    inner = Select(code, found[0][1].end())
    is_plain = {clause.keyword for clause in inner.clauses} <= {"SELECT", "FROM", "WHERE"}
    if not is_plain or len(inner.sources()) != 1 or AGGREGATE.search(inner.body("SELECT")):
        raise Unclear("The subquery does more than pick rows of one table.")
    if inner.sources()[0].alias in [source.alias for source in select.sources()]:
        raise Unclear("The subquery reads the same table as the query.")
    return select, *found[0], inner


def qualified(text: str, alias: str) -> str:
    """An expression with the table named before each bare column."""
    import sqlglot

    columns = sqlglot.parse_one(f"SELECT {text}").find_all(sqlglot.exp.Column)
    names = {column.name for column in columns if not column.table}
    words = re.finditer(r"(?<![.\w])(?<!AS )\w+\b(?![.(])", masked(text), re.I)
    edits = [TextEdit(m.start(), m.start(), f"{alias}.") for m in words if m[0] in names]
    return f"{alias}.*" if text == "*" else apply_edits(text, edits)


def _link(select: Select, test: re.Match[str], inner: Select) -> tuple[str, str]:
    """The equality that the IN stands for, and the subquery's own filter."""
    alias = inner.sources()[0].alias
    if "." not in test[1] and len(select.sources()) > 1:
        raise Unclear(f"I cannot tell which table {test[1]} is in.")
    column = qualified(inner.text(inner.parts("SELECT")[0]), alias)
    where = qualified(inner.body("WHERE"), alias) if inner.get("WHERE") else ""
    where = f"({where})" if inner.has_or("WHERE") else where
    return f"{column} = {qualified(test[1], select.sources()[0].alias)}", where


def _exists(code: str, _name: str) -> str:
    select, span, test, inner = _membership(code)
    tests = select.cased(" AND ").join(filter(None, _link(select, test, inner)))
    head = select.cased(f"{'NOT ' * bool(test[2])}EXISTS (SELECT 1 FROM ")
    new = f"{head}{inner.body('FROM')} {select.cased('WHERE')} {tests})"
    return apply_edits(code, [TextEdit(*span, new)])


def _join(code: str, _name: str) -> str:
    select, span, test, inner = _membership(code)
    link, where = _link(select, test, inner)
    column = link.partition(" = ")[0]
    if not test[2] and not column.endswith(".id"):
        raise Unclear("A join could repeat rows that the subquery does not.")
    spans, on, end = select.conditions("WHERE"), link, select.sources()[-1].end
    if test[2]:
        on, where = select.cased(" AND ").join(filter(None, (link, where))), f"{column} IS NULL"
    head = select.cased("LEFT JOIN" if test[2] else "JOIN")
    edits = [
        TextEdit(
            end, end, f"{gap_of(select)}{head} {inner.body('FROM')} {select.cased('ON')} {on}"
        ),
        TextEdit(*span, where) if where else select.removed("WHERE", spans, span),
    ]
    if len(select.sources()) == 1:
        aliases = {alias for _, alias in select.items()}
        others = [s for s in spans if s != span] + [s for s, _ in select.items()]
        for keyword in ("GROUP BY", "ORDER BY"):
            keys = select.parts(keyword)
            others += [(a, a + len(code[a:b].split()[0])) for a, b in keys]
        edits += [
            TextEdit(*other, qualified(select.text(other), select.sources()[0].alias))
            for other in others
            if select.text(other) not in aliases
        ]
    return apply_edits(code, edits)


def _common_table(code: str, name: str) -> str:
    select = main_select(code)
    found = list(re.finditer(r"\b(?:FROM|JOIN)\s+(\(~+\))(\s+(?:AS\s+)?(\w+))?", select.flat, re.I))
    if (
        len(found) != 1
        or not found[0][3]
        or select.clauses[0].start > len(code) - len(code.lstrip())
    ):
        raise Unclear("I did not find exactly one named subquery in FROM.")
    (start, end), alias = found[0].span(1), found[0][3]
    lines = [line.strip() for line in code[start + 1 : end - 1].strip().splitlines()]
    name, at = name or alias, select.clauses[0].start
    head = (
        f"{select.cased('WITH')} {name} {select.cased('AS')} (\n  " + "\n  ".join(lines) + "\n)\n"
    )
    used = TextEdit(start, found[0].end() if name == alias else end, name)
    return apply_edits(code, [TextEdit(at, at, head), used])


def _between(code: str, _name: str) -> str:
    shape = rf"(?<![\w.])([\w.]+)\s*>=\s*({_VALUE})\s+AND\s+\1\s*<=\s*({_VALUE})"
    if not (found := list(re.finditer(shape, masked(code), re.I))):
        raise Unclear("I found no pair of >= and <= on one column.")
    cased = main_select(code).cased
    texts = [(m, code[slice(*m.span(2))], code[slice(*m.span(3))]) for m in found]
    form = cased("{} BETWEEN {} AND {}")
    return apply_edits(code, [TextEdit(*m.span(), form.format(m[1], a, b)) for m, a, b in texts])


def _union(keyword: str) -> Callable[[str, str], str]:
    def rewrite(code: str, _name: str) -> str:
        found = list(re.finditer(r"\bUNION(?:\s+ALL)?\b", flattened(masked(code)), re.I))
        if not found:
            raise Unclear("The query has no UNION.")
        edits = [TextEdit(*m.span(), keyword.lower() if m[0].islower() else keyword) for m in found]
        return apply_edits(code, edits)

    return rewrite


def _nulls_last(code: str, _name: str) -> str:
    select = main_select(code)
    if not (keys := select.parts("ORDER BY")):
        raise Unclear("The query is not sorted.")
    key = re.sub(r"(?i)\s+(?:ASC|DESC)$", "", select.text(keys[0]))
    return apply_edits(
        code, [TextEdit(keys[0][0], keys[0][0], f"{key} {select.cased('IS NULL')}, ")]
    )


def _unmatched(code: str, _name: str) -> str:
    select = main_select(code)
    _, *joins = select.sources()
    column = select.join_column(joins[0]) if len(joins) == 1 and joins[0].join else None
    rest = " ".join(select.body(keyword) for keyword in ("SELECT", "WHERE", "GROUP BY"))
    if not column or f"{joins[0].alias}." in rest or AGGREGATE.search(rest):
        raise Unclear("I cannot tell which rows have no match.")
    keyword = TextEdit(
        joins[0].start, joins[0].start + len(joins[0].join), select.cased("LEFT JOIN")
    )
    return apply_edits(
        code, [keyword, *select.narrowed("WHERE", f"{column} {select.cased('IS NULL')}")]
    )


def _aliased(code: str, _name: str) -> str:
    select = main_select(code)
    names = [source.name for source in select.sources() if source.alias == source.name]
    if not names or len({name[0] for name in names}) < len(names) or len(selects_in(code)) > 1:
        raise Unclear("I cannot give each table its initial as an alias.")
    uses = re.finditer(rf"(?<![.\w])({'|'.join(names)})\b(\.)?", select.mask)
    clause = select.get("FROM")
    return apply_edits(
        code,
        [
            TextEdit(*use.span(1), use[1][0] if use[2] else f"{use[1]} {use[1][0]}")
            for use in uses
            if use[2] or (clause and clause.body <= use.start() < clause.end)
        ],
    )


def _year_range(code: str, _name: str) -> str:
    shape = r"(?:YEAR\(|strftime\('%Y',\s*|EXTRACT\(YEAR FROM )([\w.]+)\)\s*=\s*'?(\d{4})'?"
    found = list(re.finditer(shape, code, re.I))
    if len(found) != 1 or re.search(r"(?i)\bNOT\s*$", code[: found[0].start()]):
        raise Unclear("I found no one test of a date's year.")
    column, year = found[0][1], int(found[0][2])
    test = (
        f"{column} >= '{year}-01-01' {main_select(code).cased('AND')} {column} < '{year + 1}-01-01'"
    )
    return apply_edits(code, [TextEdit(*found[0].span(), test)])


def _placeholders(code: str, _name: str) -> str:
    values = re.finditer(rf"(?:[=<>]|\bLIKE)\s*({_VALUE})(?![\w.])", masked(code), re.I)
    return apply_edits(code, [TextEdit(*value.span(1), "?") for value in values])


def _returning(code: str, column: str) -> str:
    if not re.match(r"(?i)\s*(?:INSERT|UPDATE|DELETE)\b", code) or re.search(
        r";\s*\S", masked(code)
    ):
        raise Unclear("Only one INSERT, UPDATE or DELETE can return its rows.")
    end = len(masked(code).rstrip("; \n"))
    return f"{code[:end]} RETURNING {COLUMN.sub(lambda found: found[2], column)}{code[end:]}"


def _stacked(joint: str) -> Callable[[str, str], str]:
    """The same query on a second table, below the first."""

    def stacked(code: str, table: str) -> str:
        select = main_select(code)
        is_plain = {clause.keyword for clause in select.clauses} <= {"SELECT", "FROM", "WHERE"}
        if not is_plain or len(selects_in(code)) > 1 or AGGREGATE.search(select.body("SELECT")):
            raise Unclear("The query does more than pick rows.")
        if len(sources := select.sources()) != 1:
            raise Unclear("I cannot tell which table the new one is like.")
        end = len(masked(code).rstrip("; \n"))
        uses = re.finditer(rf"\b{re.escape(sources[0].name)}\b", masked(code)[:end])
        second = apply_edits(code[:end], [TextEdit(*use.span(), table) for use in uses])
        return f"{code[:end]}\n{select.cased(joint)}\n{second}{code[end:]}"

    return stacked


def _view(code: str, name: str) -> str:
    select = main_select(code)
    return f"{select.cased('CREATE VIEW')} {name} {select.cased('AS')}\n{code}"


REWRITES: dict[str, Callable[[str, str], str]] = {
    "explicit": _explicit_joins,
    "exists": _exists,
    "join": _join,
    "cte": _common_table,
    "between": _between,
    "union": _union("UNION"),
    "union_all": _union("UNION ALL"),
    "nulls_last": _nulls_last,
    "unmatched": _unmatched,
    "aliases": _aliased,
    "sargable": _year_range,
    "placeholders": _placeholders,
    "returning": _returning,
    "view": _view,
    "stack": _stacked("UNION"),
    "stack_all": _stacked("UNION ALL"),
}
