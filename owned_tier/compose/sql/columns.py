"""Works out the result's columns, in the asker's order."""

import re

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.layout import flattened
from owned_tier.compose.sql.parsing import ITEMS
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import stems_of
from owned_tier.compose.sql.scope import COLUMN, bare, is_aggregate, tables_in


def tested(condition: str) -> str:
    found = re.search(r" (?:[<>=]+|BETWEEN) ", flattened(condition))
    return condition[: found.start()] if found else condition


def is_same(one: str, other: str) -> bool:
    def plain(item: str) -> str:
        item = re.sub(r"^(?:ROUND|COALESCE)\((.*), \S+\)$", r"\1", bare(item))
        return re.sub(r"«\w+\.\*»", "*", item)

    return plain(one) == plain(other)


def result_columns(request: Request, elsewhere: list[str]) -> tuple[list[str], bool]:
    """The columns in the asker's order, and whether they were listed outright."""
    runs = [text.split(ITEMS) for text in request.take("select")]
    if len(runs) > 1 and len(runs[-1]) == 1 and runs[-1][0] in request.items("group"):
        runs.pop()
    if (
        len(runs) == 2
        and len(runs[1]) == 1
        and runs[1][0] in [s.text for s in request.steps if s.verb == "by"]
    ):
        runs.pop()
    if not runs and not request.has("output"):
        runs = _opening_column(request)
    listed = request.items("output") if request.one("output") else []
    if not listed and len(runs) > 1 and len(last := runs[-1]) > 1:
        earlier = [item for run in runs[:-1] for item in run]
        counted = any(map(is_aggregate, earlier)) and "COUNT(*)" in last
        counted = counted and any(i.startswith("COUNT") for i in earlier)
        if (
            counted
            or any("?" in i for i in last)
            or all(any(is_same(e, i) or f"({i})" in e for i in last) for e in earlier)
        ):
            listed = runs.pop()
    after = [step.verb for step in request.steps if step.verb in ("select", "output")][-1:]
    if (
        request.has("output")
        and after == ["select"]
        and not all(any(is_same(e, i) for i in listed) for e in runs[-1])
    ):
        raise Unclear("I cannot tell which columns to return.")
    if pivot := request.one("pivot"):
        return _pivoted(pivot, listed or [item for run in runs for item in run], request), True
    said: list[str] = []
    for item in (item for run in runs for item in run):
        said = [item if is_same(item, s) and len(item) > len(s) else s for s in said]
        said += [] if any(is_same(item, s) for s in said) else [item]
    computed = [bare(i) for i in said if not COLUMN.fullmatch(i) and bare(i) != "?"]
    spare = [c for c in computed if not any(is_same(c, item) for item in listed)]
    if len(spare) == sum(item.startswith("?") for item in listed) > 1:
        computed = spare
    implied = [tested(bare(text)) for text in elsewhere if is_aggregate(text)]
    items = []
    for item in listed or said:
        if re.search(r"(?<!OVER \()\?", item):
            if not (source := (spare if listed else []) or computed or implied):
                raise Unclear("A column of the result is not one that I can find.")
            if any(item in run and source[0] in map(bare, run) for run in (*runs, listed)):
                raise Unclear("A column of the result is not one that I can find.")
            item = item.replace("?", source.pop(0), 1)
        elif (
            listed
            and bare(item) == "COUNT(*)"
            and (whole := [c for c in spare if c.startswith("COUNT")])
        ):
            spare.remove(whole[0])
            item = item.replace("COUNT(*)", whole[0])
        elif (
            listed
            and COLUMN.fullmatch(item)
            and len(spare) > sum(other.startswith("?") for other in listed[listed.index(item) :])
            and (whole := [c for c in spare if item in c])
        ):
            # "Average price per shop; return shop, price."
            spare.remove(item := whole[0])
        items.append(item)
    if listed and spare:
        raise Unclear("Something that was asked for is not among the columns to return.")
    return list(dict.fromkeys(items)), bool(listed)


def _pivoted(pivot: str, listed: list[str], request: Request) -> list[str]:
    """A column for each value that the ask lists, holding the one column that is left."""
    scope, keys = request.scope, request.items("group")
    spread = scope.listed_values()
    totals = [bare(item) for item in listed if is_aggregate(item)]
    if len(spread) != 1 or not keys:
        raise Unclear("I cannot tell which values become the columns.")
    ((column, values),) = spread.items()
    table = scope.schema[tables_in(column)[0]]
    rest = {f"«{table.name}.{name}»" for name in table.columns if name != table.key}
    if not totals and len(rest := rest - {column, *keys}) == 1:
        totals = [f"MAX({rest.pop()})"]
    if len(totals) != 1 or not (total := re.fullmatch(r"(\w+)\((.*)\)", totals[0])):
        raise Unclear("I cannot tell what goes in the new columns.")
    names = [item.rpartition(" AS ")[2] for item in listed if item.startswith("? AS ")]
    texts = {scope.mentions.texts[int(value[1:-1])]: value for value in values}
    order = names if set(names) == set(texts) else list(texts)
    if names and (len(names) != len(texts) or (order != names and set(names) & set(texts))):
        raise Unclear("I cannot tell which value each column is for.")
    cell = "1" if total[1] == "COUNT" else total[2]
    otherwise = " ELSE 0" * (total[1] == "SUM" and not request.has("nullable"))
    return keys + [
        f"{total[1]}(CASE WHEN {column} = {texts[text]} THEN {cell}{otherwise} END) AS {name}"
        for text, name in zip(order, names or [re.sub(r"\W", "_", t) for t in order], strict=True)
    ]


def _opening_column(request: Request) -> list[list[str]]:
    """In "names in alphabetical order", the column that is sorted or tested is also the result."""
    tokens = request.scope.mentions.tokens
    step = next((step for step in request.steps if step.verb not in ("table", "nullable")), None)
    if not step or step.verb not in ("order", "where") or not (found := COLUMN.match(step.text)):
        return []
    word = tokens[step.start]
    is_plural = (
        word.text.endswith("s") and word.text != found[2] and stems_of(found[2])[-1] == word.stem
    )
    return [[found[0]]] if is_plural and word.text not in request.scope.schema else []
