"""Carries out each step of an instruction on the query."""

import re

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.layout import AGGREGATE, squeezed
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.scope import bare, tables_in
from owned_tier.compose.sql.windows import OPEN, windowed
from owned_tier.modify.sql.draft import Draft
from owned_tier.modify.sql.filters import add_joins, edit_filters, edit_joins
from owned_tier.syntax.edits import TextEdit

_PERIOD = re.compile(r"(?:date|strftime|date_trunc|date_format|to_char)\(", re.I)


def apply_request(request: Request, draft: Draft) -> None:
    for edit in (add_joins, _columns, _groups, edit_filters, edit_joins, _order, _rows, _wrappers):
        edit(request, draft)


def _columns(request: Request, draft: Draft) -> None:
    for old, new in (text.split(" => ") for text in request.take("swap")):
        _swap(draft.sql(old), draft.sql(new), draft)
    for old, new in (text.split(" => ") for text in request.take("express")):
        draft.put(draft.needed_item(old)[0], draft.sql(new))
    for new in request.take("resolve"):  # "The member's name instead of the id".
        key = draft.scope.link(draft.select.sources()[0].name, tables_in(new)[0])
        if not key or not (item := draft.item(draft.sql(key[0]))) or draft.is_aggregated:
            raise Unclear("I cannot tell which id you mean.")
        draft.put(item[0], draft.sql(new))
    for old, new in (text.split(" => ") for text in request.take("refunction")):
        if len(calls := list(re.finditer(rf"\b{old}(?=\()", draft.select.mask, re.I))) != 1:
            raise Unclear(f"The query does not have {old} exactly once.")
        draft.put(calls[0].span(), draft.select.cased(new))
    for name in request.take("merge"):
        if len(spans := draft.select.parts("SELECT")) != 2 or any(
            a for _, a in draft.select.items()
        ):
            raise Unclear("I cannot tell which two columns to combine.")
        first, second = map(draft.select.text, spans)
        draft.put((spans[0][0], spans[1][1]), draft.sql(f"SPACED{{{first} ~ {second}}} AS {name}"))
    for text in request.items("hide"):
        span, alias = draft.needed_item(text)
        spans = draft.select.parts("SELECT")
        if len(spans) == 1 or (
            alias and len(re.findall(rf"\b{re.escape(alias)}\b", draft.select.mask)) > 1
        ):
            raise Unclear("The query cannot do without that column.")
        draft.edit(
            [draft.select.removed("SELECT", spans, next(s for s in spans if s[0] == span[0]))]
        )
    if listed := request.items("narrow", "output"):
        spans = draft.select.parts("SELECT")
        whole = {span[0]: draft.select.text(span) for span in spans}
        texts = [
            whole[i[0][0]] if (i := draft.item(draft.sql(t))) else draft.sql(t) for t in listed
        ]
        if len(listed) > 1 or not request.has("where", "limit", "top"):
            draft.put((spans[0][0], spans[-1][1]), ", ".join(texts))
        elif not draft.select.get("GROUP BY"):
            raise Unclear("I cannot tell whether that narrows the rows or the columns.")
    if request.take("tally"):
        if (
            draft.is_aggregated
            or draft.select.get("LIMIT")
            or draft.select.body("SELECT").upper().startswith("DISTINCT")
        ):
            raise Unclear("I cannot tell what to count.")
        draft.set("SELECT", draft.select.cased("COUNT(*)"))
    added = request.items("show")
    for text in request.items("select"):
        if draft.item(draft.sql(bare(text))):
            if text != bare(text):
                _name(bare(text), text.rpartition(" ")[2], draft)
        elif draft.said("also", "too", "well"):
            added.append(text)
        else:
            raise Unclear("I cannot tell what to do with that column.")
    for sql in (draft.sql(_with_window(text, request, draft)) for text in added):
        is_total = bool(AGGREGATE.search(sql))
        if re.search(r" OVER ?\(", sql, re.I):
            draft.append("SELECT", sql)
            continue
        if is_total != draft.is_aggregated and not request.has("group"):
            raise Unclear("A total and a plain column need a grouping.")
        if draft.is_aggregated and not is_total and not request.has("group"):
            raise Unclear("I cannot tell whether to group by that column too.")
        draft.append("SELECT", sql)


def _with_window(text: str, request: Request, draft: Draft) -> str:
    """A window runs in the order that the instruction gives, else in that of the query."""
    if OPEN not in text:
        return text
    order = request.items("order") or [f"{key} ASC" for key in request.take("by")]
    if len(order) == 1 and len(by := request.take("by")) == 1:
        order = [order[0].replace("?", by[0])]
    order = order or [draft.select.body("ORDER BY")]
    if not order[0] or order[0][0] == "?" or (draft.is_aggregated and "«" in text):
        raise Unclear("I cannot tell in which order the window runs.")
    keys = [key for key in request.items("group") if "#" not in key]
    request.drop("order", "by", "group")
    return windowed(text, keys, order).replace(" ASC", "")


def _regroup(period: str, draft: Draft) -> None:
    """Groups by another period, wherever the query writes the one that it has."""
    select = draft.select
    dated = [select.text(s) for s, _ in select.items() if _PERIOD.match(select.text(s))]
    column = re.findall(r"[(,]\s*([A-Za-z_][\w.]*)\s*[,)]", dated[0]) if len(dated) == 1 else []
    if len(column) != 1 or not select.get("GROUP BY"):
        raise Unclear("I cannot tell which period the query groups by.")
    new = draft.sql(f"{period}{{{column[0]}}}")
    alias = next(alias for span, alias in select.items() if select.text(span) == dated[0])
    where = select.get("WHERE")
    edits = [TextEdit(*m.span(), new) for m in re.finditer(re.escape(dated[0]), draft.code)]
    if alias.lower() in ("day", "week", "month", "year"):
        uses = re.finditer(rf"(?<![.\w]){alias}\b(?!\()", select.flat)
        edits += [TextEdit(*m.span(), period.lower()) for m in uses]
    draft.edit(e for e in edits if not (where and where.body <= e.start < where.end))


def _swap(old: str, new: str, draft: Draft) -> None:
    select = draft.select
    if re.fullmatch(r"'.*'|[\d.]+", old):
        found = list(re.finditer(rf"(?<![\w.'-]){re.escape(old)}(?![\w.'-])", draft.code))
        if len(found) != 1:
            raise Unclear(f"The query does not have {old} exactly once.")
        draft.put(found[0].span(), new)
        return
    if not (item := draft.item(old)) or bool(AGGREGATE.search(old)) != bool(AGGREGATE.search(new)):
        raise Unclear(f"I cannot put {new} in the place of {old}.")
    unjoined = re.sub(r"(?i)\bON [\w.]+ = [\w.]+", "", select.code)
    if squeezed(unjoined).count(squeezed(old)) > 1:
        raise Unclear(f"The query uses {old} in more than one place.")
    draft.put(item[0], new)


def _groups(request: Request, draft: Draft) -> None:
    for key, column, function in (text.split(" => ") for text in request.take("collapse")):
        key, column = draft.sql(key), draft.sql(column)
        items = [draft.select.text(span) for span, _ in draft.select.items()]
        if draft.is_aggregated or sorted(items) != sorted([key, column]):
            raise Unclear("I cannot tell what the other columns should show.")
        name = column.rpartition(".")[2]
        draft.put(draft.needed_item(column)[0], f"{function}({column}) AS {name}")
        draft.append("GROUP BY", key)
    for period in request.take("regroup"):
        _regroup(period, draft)
    for old, new in (text.split(" => ") for text in request.take("rekey")):
        old, new = draft.sql(old), draft.sql(new)
        keywords = ("SELECT", "GROUP BY", "ORDER BY")
        spans = [s for k in keywords for s in draft.select.parts(k) if draft.select.text(s) == old]
        if len(spans) < 2:
            raise Unclear(f"The query does not group by {old}.")
        draft.edit(TextEdit(*span, new) for span in spans)
    grouping = (
        ("group", "by")
        if draft.is_aggregated and not request.has("top", "limit", "order")
        else ("group",)
    )
    for key in map(draft.sql, request.items(*grouping)):
        if squeezed(key) in [
            squeezed(draft.select.text(s)) for s in draft.select.parts("GROUP BY")
        ]:
            continue
        if not draft.is_aggregated or (
            draft.select.get("GROUP BY") and not draft.said("also", "too", "well", "and")
        ):
            raise Unclear("I cannot tell how the groups should change.")
        if not draft.item(key):
            at = next(
                s[0]
                for s, _ in draft.select.items()
                if AGGREGATE.search(draft.select.text(s)) or s == draft.select.items()[-1][0]
            )
            draft.put((at, at), f"{key}, ")
        draft.append("GROUP BY", key)


def _order(request: Request, draft: Draft) -> None:
    if request.take("unorder") and (clause := draft.select.get("ORDER BY")):
        span = (clause.body, clause.end)
        draft.edit([draft.select.removed("ORDER BY", [span], span)])
    current = [draft.select.text(span) for span in draft.select.parts("ORDER BY")]
    plain = [re.sub(r"\s+(?:ASC|DESC)$", "", key, flags=re.I) for key in current]
    if request.take("reverse"):
        if len(current) != 1:
            raise Unclear("I cannot tell which order to reverse.")
        draft.set(
            "ORDER BY",
            plain[0]
            + draft.select.cased(" ASC" if current[0].upper().endswith("DESC") else " DESC"),
        )
    keys = []
    is_grouping = draft.is_aggregated and not request.has("top", "limit", "order")
    ranked = [
        f"{key} {'DESC' if request.has('top') else 'ASC'}"
        for key in request.take("by")
        if not is_grouping
    ]
    for key in request.items("best", "order") + ranked:
        sql = (
            plain[0]
            if key[0] == "?" and len(plain) == 1 and not draft.is_aggregated
            else draft.sql(bare(key))
        )
        if AGGREGATE.search(sql) and not draft.is_aggregated:
            raise Unclear("The query has no totals to sort by.")
        if draft.select.get("GROUP BY") and not draft.item(sql) and sql not in plain:
            totals = [
                t
                for s, _ in draft.select.items()
                if f"({squeezed(sql)})" in squeezed(t := draft.select.text(s))
            ]
            if len(totals) != 1 and not AGGREGATE.search(sql):
                raise Unclear("The groups do not have that column to sort by.")
            sql = totals[0] if totals else sql
        item = draft.item(sql)
        if request.take("fold"):
            sql, item = f"{draft.select.cased('LOWER')}({sql})", None
        keys.append(((item and item[1]) or sql, draft.select.cased(" DESC" * key.endswith("DESC"))))
    if not keys:
        return
    written = list(dict.fromkeys(sql + direction for sql, direction in keys))
    if len(written) > len(dict(keys)):
        raise Unclear("The ask sorts by one thing in both directions.")
    is_secondary = draft.said("ties", "tie", "tied", "tiebreaker", "same") or (
        draft.said("then", "also", "within") and len(keys) == 1
    )
    if current and is_secondary and not set(plain) & set(dict(keys)):
        if not draft.said("ties", "tie", "tied", "tiebreaker", "then", "within", "same"):
            raise Unclear("I cannot tell which order comes first.")
        draft.append("ORDER BY", ", ".join(written))
    else:
        draft.set("ORDER BY", ", ".join(written))


def _rows(request: Request, draft: Draft) -> None:
    limit = request.one("limit", "top") or ("1" if request.has("best") else None)
    offset = request.one("offset")
    if page := request.page():
        limit, offset = page
    if (onward := request.one("onward")) is not None:
        shown, skipped = draft.select.body("LIMIT"), draft.select.body("OFFSET") or "0"
        if not (shown + skipped).isdigit() or not shown:
            raise Unclear("I cannot tell which rows come next.")
        limit, offset = onward or shown, str(int(shown) + int(skipped))
    if (limit or offset) and (
        request.has("group") or re.search(r"\b(?:TOP|FETCH)\b", draft.select.flat, re.I)
    ):
        raise Unclear("I cannot add that limit to this query.")
    if request.has("top") and not draft.select.get("ORDER BY"):
        raise Unclear("I cannot tell what to rank by.")
    for keyword, value in (("LIMIT", limit), ("OFFSET", offset)):
        if value:
            draft.set(keyword, value)
    if offset and not draft.select.get("LIMIT"):
        raise Unclear("An offset needs a limit.")
    if request.take("unlimit") and (clause := draft.select.get("LIMIT")):
        span = (clause.body, clause.end)
        draft.edit([draft.select.removed("LIMIT", [span], span)])
    if request.take("distinct") and not draft.select.body("SELECT").upper().startswith("DISTINCT"):
        if counts := list(re.finditer(r"\bCOUNT\((?=[a-z])(?!DISTINCT)", draft.select.mask, re.I)):
            at = counts[0].end()
        elif draft.is_aggregated or draft.select.body("SELECT") == "*":
            raise Unclear("I cannot tell what should be distinct.")
        else:
            at = draft.select.clauses[0].body
        draft.put((at, at), draft.select.cased("DISTINCT "))


def _wrappers(request: Request, draft: Draft) -> None:
    def wrap(text: str, function: str, argument: str) -> None:
        span, alias = draft.needed_item(text)
        inner = draft.select.text(span)
        if rounded := function == "ROUND" and re.fullmatch(r"ROUND\((.*),\s*\d+\)", inner, re.I):
            inner = rounded[1]
        column = re.fullmatch(r"(?:\w+\.)?(\w+)", inner)
        kept = f" {draft.select.cased('AS')} {column[1]}" if column and not alias else ""
        draft.edit([TextEdit(*span, f"{draft.select.cased(function)}({inner}, {argument}){kept}")])

    for text in request.take("round"):
        target, _, places = text.rpartition(" => ")
        wrap(
            target or next(iter(request.items("show")[-1:]), "?").partition(" AS ")[0],
            "ROUND",
            places,
        )
    for target, value in (text.split(" => ") for text in request.take("fill")):
        wrap(target, "COALESCE", draft.sql(value))
    for target, name in (text.split(" => ") for text in request.take("alias")):
        added = request.items("show")[-1:] if target == "?" else []
        _name(added[0] if added else target, name, draft)


def _name(target: str, name: str, draft: Draft) -> None:
    span, alias = draft.needed_item(target)
    if not alias:
        draft.put((span[1], span[1]), f" {draft.select.cased('AS')} {draft.sql(f'«{name}»')}")
        return
    uses = list(re.finditer(rf"(?<![.\w]){re.escape(alias)}\b(?!\()", draft.select.flat))
    later = [c for c in draft.select.clauses if c.keyword in ("GROUP BY", "HAVING", "ORDER BY")]
    own = [use for use in uses if use.start() >= span[1]][:1]
    others = [use for use in uses if any(c.body <= use.start() < c.end for c in later)]
    draft.edit(TextEdit(*use.span(), name) for use in own + others)
