"""Spells out what an ask leaves unsaid: a total, a count, or a test of whole groups."""

import re

from owned_tier.compose.sql.outline import Query, aggregates
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.scope import COLUMN, Scope, tables_in


def imply(query: Query, groups: list[str], request: Request) -> None:
    _prefer_parents(query, groups, request.scope)
    _hoist_count(query)
    _imply_count(query, groups, request)
    _imply_sum(query, groups, request)
    _imply_distinct(query, groups)
    _imply_share(query, groups)
    _test_totals(query, request)
    _test_groups(query, groups, request)


def _test_totals(query: Query, request: Request) -> None:
    """ "Teams with over 10 goals" tests the total; "matches with over 10 goals" tests each row."""
    mentions = request.scope.mentions
    for step in request.steps:
        found = re.fullmatch(r"(«(\w+)\.\w+») [<>]=? [\d.]+", step.text)
        totals = [
            a for a in aggregates(query) if found and a in (f"SUM({found[1]})", f"AVG({found[1]})")
        ]
        if step.text not in query.where or not found or not totals:
            continue
        for at in range(max(step.start - 2, 0), step.start + 1)[::-1]:
            tables = [name for _, name, _ in mentions.find("table", at)]
            if found[2] in tables:
                break
            if (
                at < step.start
                and (tables or mentions.find("column", at))
                and mentions.tokens[at].text.endswith("s")
            ):
                query.where.remove(step.text)
                query.having.append(step.text.replace(found[1], totals[0]))
                break


def _test_groups(query: Query, groups: list[str], request: Request) -> None:
    """Conditions that can only be about a whole group, though they name a column."""
    scope, totals = request.scope, aggregates(query)
    for test in list(query.where):
        found = re.fullmatch(r"(«[^»]+»)( [<>]=? [\d.]+)", test)
        if found and found[1] in groups and scope.kind_of(found[1]) == "TEXT" and len(totals) == 1:
            query.where.remove(test)  # "Only rooms over 1000".
            query.having.append(totals[0] + found[2])
    # "Who came in January but not in February" is about two different rows.
    had, lacked = [*query.where, "", ""][:2]
    is_denied = lacked.startswith("NOT (") or (" <> " in lacked and " = " in had)
    is_entity = len(query.items) == 1 and COLUMN.fullmatch(query.items[0]) and not totals
    if is_denied and is_entity and {*COLUMN.findall(had)} == {*COLUMN.findall(lacked)}:
        (table,) = tables_in(had)
        is_row = query.items[0] == f"«{table}.{scope.schema[table].key}»"
        if tables_in(*query.items) == [table] and not is_row and query.items[0] not in had:
            test = lacked[5:-1] if lacked.startswith("NOT (") else lacked.replace(" <> ", " = ")
            query.having += [f"COUNT(CASE WHEN {had} THEN 1 END) > 0"]
            query.having += [f"COUNT(CASE WHEN {test} THEN 1 END) = 0"]
            del query.where[:2]


def _imply_sum(query: Query, groups: list[str], request: Request) -> None:
    """ "Goals per team" adds the goals up."""
    measures = [item for item in query.items if item not in groups]
    if (
        len(measures) != 1
        or not (found := COLUMN.fullmatch(measures[0]))
        or query.limit
        or aggregates(query)
    ):
        return
    is_per = any(token.text == "per" for token in request.scope.mentions.tokens)
    adds_up = re.search(request.scope.facts.roles["additive"][0], found[2])
    if groups and is_per and adds_up and not any(found[0] in c for c in query.where):
        query.items[query.items.index(found[0])] = f"SUM({found[0]})"


def _imply_distinct(query: Query, groups: list[str]) -> None:
    """ "Unique visitors per page" counts them."""
    measures = [item for item in query.items if item not in groups]
    if query.distinct and groups and len(measures) == 1 and COLUMN.fullmatch(measures[0]):
        query.items[query.items.index(measures[0])] = f"COUNT(DISTINCT {measures[0]})"
        query.distinct = False


def _imply_share(query: Query, groups: list[str]) -> None:
    """A share of the whole is of each row, unless there are groups."""
    for texts in (query.items, query.order) if not groups else ():
        shape = r"SUM\((«[^»]+»)\) / SUM\(SUM\(\1\)\) OVER\(\)"
        texts[:] = [re.sub(shape, r"\1 / SUM(\1) OVER ()", text) for text in texts]


def _imply_count(query: Query, groups: list[str], request: Request) -> None:
    """ "Orders per day" counts the orders."""
    named = {name for name in request.subjects if f"«{name}.#»" not in groups}
    is_per = any(token.text == "per" for token in request.scope.mentions.tokens)
    is_bare = not (query.items or query.limit or query.having or aggregates(query))
    if groups and is_per and is_bare and len(named) == 1:
        query.items = [f"COUNT(«{named.pop()}.*»)"]


def _prefer_parents(query: Query, groups: list[str], scope: Scope) -> None:
    """Where rows with no match are kept, "invoice id" is the invoice's own key."""
    if len(scope.schema) != 2 or not (query.keep or " - COALESCE(" in "".join(query.items)):
        return
    if (pair := scope.link(*scope.schema)) and pair[0] in (*query.items, *groups):
        query.items = [pair[1] if item == pair[0] else item for item in query.items]
        groups[:] = [f"«{tables_in(pair[1])[0]}.#»"]


def _hoist_count(query: Query) -> None:
    """A count of some rows, when nothing else is added up, is a plain count with a filter."""
    totals = aggregates(query)
    found = len(totals) == 1 and re.fullmatch(r"COUNT\(CASE WHEN (.*) THEN 1 END\)", totals[0])
    summed = len(totals) == 1 and re.fullmatch(
        r"SUM\(CASE WHEN ((?:(?!WHEN).)*) THEN (\S+) ELSE 0 END\)", totals[0]
    )
    if summed and not query.keep:
        query.where.append(summed[1])
        for texts in (query.items, query.having, query.order):
            texts[:] = [text.replace(summed[0], f"SUM({summed[2]})") for text in texts]
    if found and not query.keep and not query.having:
        query.where.append(found[1])
        count = f"COUNT(«{tables_in(found[1])[0]}.*»)"
        for texts in (query.items, query.having, query.order):
            texts[:] = [text.replace(found[0], count) for text in texts]
