"""Works out a query's columns, groups, order and limit from what the ask says of each."""

import re

from owned_tier.compose.sql.columns import is_same, result_columns
from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.implying import imply
from owned_tier.compose.sql.outline import Query, aggregates
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import role_columns
from owned_tier.compose.sql.scope import COLUMN, Scope, bare, inside_total, is_aggregate, tables_in
from owned_tier.compose.sql.windows import OPEN, over_totals, window_order, windowed


def query_of(request: Request) -> Query:
    scope = request.scope
    conditions = request.conditions()
    query = Query(where=[c for c in conditions if not is_aggregate(c) and c[0] != "?"])
    query.having = [c for c in conditions if c not in query.where]
    best = request.one("best")
    query.order = [*([best] if best else []), *request.items("order")]
    words = {token.text for token in scope.mentions.tokens}
    if (
        query.order
        and (request.has("top") or words & {"rank", "ranked"})
        and not words & scope.facts.words["ascending"]
    ):
        query.order[0] = (
            re.sub(" ASC$", " DESC", query.order[0]) if not request.has("limit") else query.order[0]
        )
    query.limit = request.one("limit", "top") or ("1" if best else None)
    query.offset = request.one("offset")
    if page := request.page():
        query.limit, query.offset = page

    query.distinct, query.ties = bool(request.take("distinct")), bool(request.take("ties"))
    query.keep, query.zero = bool(request.take("keep")), bool(request.take("zero"))
    request.take("counting")
    query.matched = bool(request.take("matched"))
    query.items, is_listed = result_columns(request, [*query.having, *query.order])
    selects = [step for step in request.steps if step.verb == "select"]
    if len({request.sentence_of(step) for step in selects}) > 2:
        raise Unclear("I cannot tell which columns to return.")
    groups = request.items("group")
    imply(query, groups, request)
    mentioned = tables_in(*groups, *query.items, *query.where, *query.order)
    query.subject = next(iter([*request.subjects, *mentioned, *scope.schema]))
    for verb in ("missing", "exists"):
        query.related += [
            (t or _only_child(query.subject, scope), verb == "exists") for t in request.take(verb)
        ]
    query.related = [pair for pair in dict.fromkeys(query.related) if pair != (query.subject, True)]
    query.every = request.take("every")
    if request.take("known"):
        if len(query.items) != 1 or not COLUMN.fullmatch(query.items[0]):
            raise Unclear("I cannot tell which column must not be NULL.")
        query.where.append(f"{query.items[0]} IS NOT NULL")
    _read_by(request, query, groups)
    if request.take("ranking") and not any("RANK" in item for item in query.items):
        if is_listed:
            raise Unclear("I cannot tell what is ranked.")
        query.items.append("RANK() OVER (?)")
    if request.take("dense"):
        query.items = [re.sub(r"^RANK", "DENSE_RANK", item) for item in query.items]
    if request.take("sorted") and not query.order:
        if len(keys := groups or query.items) != 1 or "#" in keys[0]:
            raise Unclear("I cannot tell what to sort by.")
        query.order = [f"{bare(keys[0])} ASC"]
    _compare_with_previous(query, groups, scope)
    _rank_groups(query, groups, request)
    if request.has("top") and not query.order and len(totals := aggregates(query)) == 1:
        query.order = [f"{totals[0]} DESC"]
    _settle_references(query, groups, words, scope.measures())
    if any(OPEN in item for item in query.items):
        _window(query, groups, scope, is_listed)
    elif (
        groups
        and query.limit
        and len(aggregates(query)) == 1
        and (inner := _ranked_keys(query, groups))
    ):
        _group(query, [*groups, *inner], scope, is_listed)
        query.partition = query.groups[: len(groups)]
    elif _is_extreme_row(query, groups, request) or (
        groups and query.limit and not aggregates(query)
    ):
        query.partition = [_key_beside(key, query, scope) for key in groups]
        query.subject = tables_in(*query.order)[0] if query.order else query.subject
        if (
            query.items
            and not is_listed
            and len(query.items) == 1
            and query.items != query.partition
        ):
            if _is_said_with(request):  # "The heaviest lift, with its date".
                query.items.insert(0, bare(query.order[0]))
            query.items[:0] = query.partition
    elif aggregates(query):
        _group(query, groups, scope, is_listed)
    elif any(not key.endswith(".#»") for key in groups):
        raise Unclear("I cannot tell what to work out for each group.")
    if not is_listed:
        _show_subject(request, query)
    _decorate(request, query)
    _check(query, request)
    return query


def _only_child(subject: str, scope: Scope) -> str:
    found = [
        name for name, table in scope.schema.items() if table.references(scope.schema[subject])
    ]
    if len(found) != 1:
        raise Unclear("I cannot tell which table the rows should be missing from.")
    return found[0]


def _read_by(request: Request, query: Query, groups: list[str]) -> None:
    """ "By" groups when something is added up, and sorts otherwise."""
    for key in request.take("by"):
        if any(map(is_aggregate, query.items)) and not any(
            f"({key})" in item for item in query.items
        ):
            groups.append(key)
        elif vague := [k for k in query.order if k.startswith("? ")]:
            query.order[query.order.index(vague[0])] = vague[0].replace("?", key)
        elif not any(bare(k) == key for k in query.order):
            if request.has("best") or key.endswith("#»"):
                raise Unclear("I cannot tell what to rank by.")
            if request.has("top"):
                query.order.insert(0, f"{key} DESC")
            else:
                query.order.append(f"{key} ASC")


def _rank_groups(query: Query, groups: list[str], request: Request) -> None:
    """ "Best class first" sorts the classes by their total, not by their name."""
    tokens = request.scope.mentions.tokens
    for step in request.steps:
        is_group = step.verb == "order" and bare(step.text) in groups and aggregates(query)
        judges = tokens[step.start].text in ("best", "top", "biggest", "largest", "smallest")
        if is_group and judges and step.text in query.order:
            query.order[query.order.index(step.text)] = step.text.replace(bare(step.text), "?")


def _settle_references(
    query: Query, groups: list[str], said: set[str], measures: list[str]
) -> None:
    """Says what "highest first" and "the total" refer to."""
    for index, key in enumerate(query.order):
        if key.startswith("? "):
            others = [bare(k) for k in query.order if k[0] != "?"]
            only = [bare(item) for item in query.items] if len(query.items) == 1 else []
            compared = [
                c for w in query.where for c in re.findall(r"^(«[^»]+») (?:[<>]=? |BETWEEN)", w)
            ]
            choices = (
                others[index - 1 : index]
                or [bare(i) for i in query.items if is_aggregate(i)]
                or aggregates(query)
                or (compared[-1:] if said & {"best", "highest", "lowest", "biggest"} else [])
                or only
                or compared
                or [c for c in measures if c in query.items or not query.items]
            )
            if len(choices) != 1:
                raise Unclear("I cannot tell what to sort by.")
            if "alphabetical" in said and choices[0] in others:
                raise Unclear("I cannot tell what to sort by.")
            query.order[index] = key.replace("?", choices[0])
            if choices[0] in others and index:
                query.order[index - 1] = query.order[index]
        elif periods := [
            g
            for g in groups
            if "{" in g and COLUMN.findall(g) == COLUMN.findall(key) and not is_aggregate(key)
        ]:
            query.order[index] = key.replace(bare(key), periods[0])
        elif (
            bare(key) == "COUNT(*)"
            and len(counts := [bare(i) for i in query.items if i.startswith("COUNT")]) == 1
        ):
            query.order[index] = key.replace("COUNT(*)", counts[0])
        elif bare(key) not in groups and (
            over := [a for a in aggregates(query) if a.endswith(f"({bare(key)})")]
        ):
            query.order[index] = key.replace(bare(key), over[0])
    query.order = list(dict.fromkeys(query.order))
    if len({bare(key) for key in query.order}) < len(query.order):
        raise Unclear("The ask sorts by one thing in both directions.")
    if any(c[0] == "?" for c in query.having):
        if len(choices := aggregates(query)) != 1:
            raise Unclear("I cannot tell which total you mean.")
        query.having = [c.replace("?", choices[0]) for c in query.having]


def _compare_with_previous(query: Query, groups: list[str], scope: Scope) -> None:
    """WHERE cannot hold a window, so the rows come from a subquery that has it."""
    for at, test in enumerate(query.where):
        if found := re.search(r"LAG\(«[^»]+»\) OVER \(\?\)(?: BY («[^»]+»))?", test):
            keys = list(dict.fromkeys([*groups, *filter(None, [found[1]])]))
            if query.lagged or aggregates(query) or "#" in "".join(keys) or len(scope.schema) > 1:
                raise Unclear("I cannot tell which row is the previous one.")
            window = found[0].partition(" BY ")[0]
            query.lagged = windowed(window, keys, [scope.in_role("sequence")])
            query.where[at] = test.replace(found[0], "previous")
            groups.clear()


def _is_said_with(request: Request) -> bool:
    tokens = request.scope.mentions.tokens
    before = [tokens[max(s.start - 2, 0) : s.start] for s in request.steps if s.verb == "select"]
    return any(token.text == "with" for some in before for token in some)


def _ranked_keys(query: Query, groups: list[str]) -> list[str]:
    """In "the top two products of each shop", the products are grouped within each shop."""
    plain = [item for item in query.items if COLUMN.fullmatch(item) and item not in groups]
    return [] if any("#" in key for key in groups) else plain


def _is_extreme_row(query: Query, groups: list[str], request: Request) -> bool:
    """In "the latest reading of each sensor", a whole row is wanted, not an aggregate."""
    if not groups or not request.has("best"):
        return False
    if aggregates(query):
        raise Unclear("I cannot pick the best of several totals within each group.")
    return True


def _key_beside(key: str, query: Query, scope: Scope) -> str:
    if not key.endswith(".#»"):
        return key
    parent, rows = tables_in(key)[0], tables_in(*query.order)
    if not rows or parent == rows[0] or not (pair := scope.link(rows[0], parent)):
        raise Unclear("I cannot tell what the groups are.")
    return pair[0]


def _window(query: Query, groups: list[str], scope: Scope, is_listed: bool) -> None:
    keys = [key for key in groups if key != f"«{query.subject}.#»" or aggregates(query)]
    windows = {at: item for at, item in enumerate(query.items) if OPEN in item}
    periods = [key for key in keys if "{" in key]
    if totals := aggregates(query) or ["SUM"] * bool(periods):
        # The window runs over the groups: the last one orders it, and the others divide it.
        query.items = [item for item in query.items if OPEN not in item]
        count = len(query.items)
        _group(query, keys, scope, is_listed)
        shift = len(query.items) - count
        ranks = any("RANK" in item for item in windows.values())
        if not query.groups or (not ranks and not periods and len(query.groups) > 1):
            raise Unclear("I cannot tell what the window runs over.")
        order = query.order if ranks else (periods or query.groups)[-1:]
        keys = [] if ranks else [key for key in query.groups if key not in order]
        if not order or (ranks and len(groups) > 1):
            raise Unclear("I cannot tell what to rank by.")
        for at, item in windows.items():
            query.items.insert(at + shift, windowed(over_totals(item, totals), keys, order))
    else:
        if any("#" in key for key in keys):
            keys = [
                _key_beside(key, Query(order=list(windows.values()) + query.order), scope)
                for key in keys
            ]
        if any(re.search(r"(?:SUM|AVG|LAG|LEAD)\(", item) for item in windows.values()):
            keys = [key for key in keys if not scope.is_dated(key)]
        order = window_order(query.items, query.order, keys, scope)
        query.items = [windowed(item, keys, order) for item in query.items]
        if len(query.items) == 1 and not is_listed:
            query.items[:0] = [key for key in groups if key not in keys and "#" not in key] or ["*"]
    query.order = query.order or [*keys, *order]


def _group(query: Query, groups: list[str], scope: Scope, is_listed: bool) -> None:
    plain = [bare(item) for item in query.items if not is_aggregate(item)]
    if not all(map(tables_in, plain)) or any(" OVER (" in item for item in plain):
        raise Unclear("A column of the result is not one that I can find.")
    measured = tables_in(*map(inside_total, aggregates(query)))
    counts_rows = not measured or query.subject in measured
    is_each = any(token.text in ("each", "every") for token in scope.mentions.tokens)
    is_split = query.having or query.order or query.keep or plain or is_each
    if not groups and not counts_rows and is_split:
        groups = [f"«{query.subject}.#»"]
    shown: list[str] = []
    for key in groups:
        if not key.endswith(".#»"):
            if any(key == f"«{name}.{scope.schema[name].key}»" for name in measured):
                raise Unclear("Each row would be a group of one.")
            query.groups.append(key)
            shown += [key] if key not in plain else []
            continue
        name = query.subject = tables_in(key)[0]
        if measured == [name]:
            raise Unclear(f"Each row of {name} is a group of one.")
        pair = scope.link(measured[0], name) if measured else None
        if pair and pair[0] in plain and name not in tables_in(*plain):
            query.groups.append(pair[0])
            continue
        query.groups.append(scope.key_of(name))
        if name not in tables_in(*plain):
            labels = role_columns("label", [scope.schema[name]], scope.facts)
            shown.append(f"«{name}.{labels[0][1]}»" if labels else scope.key_of(name))
        if not measured and len(scope.schema) > 1:
            child = f"COUNT(«{_only_child(name, scope)}.*»)"
            for texts in (query.items, query.having, query.order):
                texts[:] = [text.replace("COUNT(*)", child) for text in texts]
    if not is_listed:
        query.items[:0] = shown
        if len(groups) == 1 and groups[0].endswith("#»") and len(plain) == 1:
            query.items.sort(key=is_aggregate)
        plain = [*shown, *plain]
    keyed = [
        name
        for name in tables_in(*query.groups)
        if f"«{name}.{scope.schema[name].key}»" in query.groups
    ]
    if not groups and any(f"({column})" in a for column in plain for a in aggregates(query)):
        raise Unclear("A column is both shown and added up.")
    loose = [c for c in plain if c not in query.groups and tables_in(c)[0] not in keyed]
    extremes = any(a.startswith(("MIN", "MAX")) for a in aggregates(query))
    if loose and (groups or (extremes and not query.having)):
        raise Unclear("A column is neither grouped nor added up.")
    query.groups = list(dict.fromkeys([*query.groups, *plain]))
    if not query.groups and (query.having or query.order):
        raise Unclear("I cannot tell what the groups are.")
    if any(not is_aggregate(k) and bare(k) not in query.groups for k in query.order):
        raise Unclear("The result is sorted by a column that its groups do not have.")
    if len(query.groups) == 1 and COLUMN.fullmatch(query.groups[0]):
        query.subject = tables_in(*query.groups)[0]


def _show_subject(request: Request, query: Query) -> None:
    """ "Each book with its author's name" shows the book too."""
    scope, tokens = request.scope, request.scope.mentions.tokens
    labels = role_columns("label", [scope.schema[query.subject]], scope.facts)
    names = [
        f"«{query.subject}.{c}»" for c in (*(c for _, c in labels), scope.schema[query.subject].key)
    ]
    if not query.items or aggregates(query) or any(n in i for n in names for i in query.items):
        return
    if query.subject in tables_in(*query.items) and not labels:
        return
    own = [s for s in request.steps if s.text in (query.subject, f"«{query.subject}.#»")]
    own = [s for s in own if s.end < len(tokens) and tokens[s.end].text != "."] or own
    is_worked_out = not any(map(COLUMN.fullmatch, query.items))
    if labels and is_worked_out and {"each", "every"} & {token.text for token in tokens}:
        query.items.insert(0, names[0])
    elif any(
        t.text in ("and", "with") for step in own[:1] for t in tokens[step.end : step.end + 1]
    ):
        first = next((s for s in request.steps if s.verb == "select"), own[0])
        if query.subject not in tables_in(*query.items) or 0 < first.start - own[0].end < 3:
            query.items.insert(0, names[0] if labels else scope.key_of(query.subject))


def _folded(column: str, scope: Scope) -> str:
    return f"LOWER({column})" if scope.kind_of(column) == "TEXT" else column


def _decorate(request: Request, query: Query) -> None:
    def rewrite(old: str, form: str) -> None:
        computed = [i for i in query.items if not COLUMN.fullmatch(bare(i))]
        found = computed if old == "?" else [i for i in query.items if is_same(i, old)]
        found = [i for i in found if "AVG(" in i] or found if len(found) > 1 else found
        if len(found) != 1:
            raise Unclear("I cannot tell which column you mean.")
        alias = "" if " AS " in form else found[0].removeprefix(bare(found[0]))
        query.items[query.items.index(found[0])] = form.replace("@@", bare(found[0])) + alias

    if request.take("nulls_last") and query.order:
        query.order.insert(0, f"{bare(query.order[0])} IS NULL")
    lowered = [bare(item) for item in query.items if item.startswith("LOWER(")]
    if request.has("fold") and not any("LOWER(" in test for test in query.where) and not lowered:
        request.take("fold")
        query.order = [
            re.sub(r"^«[^»]+»", lambda m: _folded(m[0], request.scope), k) for k in query.order
        ]
    for places in request.take("round"):
        rewrite("?", f"ROUND(@@, {places})")
    for column, value in (text.split(" => ") for text in request.take("fill")):
        if column == "?" and len(told := request.take("nullable")) == 1:
            column = told[0]
        filled = f"COALESCE({column}, {value})"
        if column == "?" or (column in query.items and column not in query.groups):
            rewrite(column, f"COALESCE(@@, {value})")
        elif not any(column in text for text in (*query.items, *query.where, *query.order)):
            raise Unclear("I cannot tell which column you mean.")
        else:
            for texts in (query.items, query.where, query.groups, query.having, query.order):
                texts[:] = [text.replace(column, filled) for text in texts]
    for old, name in (text.split(" => ") for text in request.take("alias")):
        rewrite(old, f"@@ AS {name}")


def _check(query: Query, request: Request) -> None:
    cases = [item for item in query.items if item.startswith("CASE")]
    if len(cases) > 1 and any(" ELSE " not in item for item in cases):
        raise Unclear("I cannot tell which bands belong together.")
    used = tables_in(*query.where, *query.order) + [name for name, _ in query.related]
    used += query.every
    if not query.items and set(request.subjects) - {query.subject, *used}:
        raise Unclear("I cannot tell which columns to return.")
    if not (query.items or query.where or query.order or used) and request.passed:
        raise Unclear("I cannot tell what the statement should do.")
    if request.has("top") and not query.order:
        raise Unclear("I cannot tell what to rank by.")
    if query.matched and (query.keep or not query.groups):
        raise Unclear("I cannot tell which rows to leave out.")
    if query.ties and not (query.limit and query.order):
        raise Unclear("I cannot tell which ties you mean.")
    if query.distinct and not query.items and not query.related:
        raise Unclear("I cannot tell which columns should be distinct.")
    if query.distinct and aggregates(query) and not query.groups:
        raise Unclear("I cannot tell what should be counted once.")
    request.finish()
