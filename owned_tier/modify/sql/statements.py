"""Changes the statements that are not queries, and turns a query into one of them."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.inserting import on_conflict
from owned_tier.compose.sql.layout import flattened, masked
from owned_tier.compose.sql.parsing import ITEMS
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.tables import definition
from owned_tier.modify.sql.draft import Draft
from owned_tier.modify.sql.filters import edit_filters
from owned_tier.syntax.edits import TextEdit, apply_edits

Drafter = Callable[[str], Draft]
_CHANGE = re.compile(
    r"(?is)\A\s*(?:UPDATE\s+(\w+)\s+SET\b.*?|DELETE\s+FROM\s+(\w+))(?=\s+WHERE\b|\s*;|\s*\Z)"
)


def as_query(code: str) -> str:
    """The SELECT of the rows that an UPDATE or DELETE touches. Other SQL is left as it is."""
    if not (head := _CHANGE.match(flattened(masked(code)))):
        return code
    words = "SELECT * FROM" if code.lstrip()[0].isupper() else "select * from"
    return f"{words} {head[1] or head[2]}{code[head.end() :]}"


def changed_rows(request: Request, code: str, drafter: Drafter) -> str:
    """An UPDATE or DELETE, with other conditions or further columns to set."""
    head = _CHANGE.match(flattened(masked(code)))
    if not head:
        raise Unclear("I can change a plain UPDATE or DELETE of one table.")
    draft = drafter(as_query(code))
    edit_filters(request, draft)
    if request.take("preview"):
        return draft.code
    changes = [draft.sql(change) for change in request.items("set")] if head[1] else []
    if any(re.search(rf"\b{re.escape(c.split()[0])}\s*=", head[0]) for c in changes):
        raise Unclear("The statement already sets that column.")
    tail = draft.code[draft.select.sources()[0].end :]
    return ", ".join([code[: head.end()], *changes]) + tail


def as_change(request: Request, draft: Draft) -> str:
    """The DELETE or UPDATE of the rows that the query returns."""
    select = draft.select
    kept = {clause.keyword for clause in select.clauses}
    sources = select.sources()
    if kept != {"SELECT", "FROM", "WHERE"} or len(sources) != 1 or draft.is_aggregated:
        raise Unclear("Only a query that filters one table can be turned into a change.")
    table = select.body("FROM")
    if sources[0].alias != sources[0].name:
        table = f"{sources[0].name} {select.cased('AS')} {sources[0].alias}"
    changes = [draft.sql(c).removeprefix(f"{sources[0].alias}.") for c in request.items("set")]
    if bool(request.take("erase")) == bool(changes):
        raise Unclear("I cannot tell whether to delete the rows or to change them.")
    request.take("updating")
    head = select.cased("UPDATE {} SET {}" if changes else "DELETE FROM {}")
    span = select.clauses[0].start, sources[0].end
    return apply_edits(draft.code, [TextEdit(*span, head.format(table, ", ".join(changes)))])


def changed_insert(request: Request, code: str, dialect: str) -> str:
    found = re.match(r"(?is)\s*INSERT\s+INTO\s+(\w+)\s*\(([\w\s,]+)\)\s*VALUES\b.*\)", masked(code))
    if not found or "conflict" in found[0].lower():
        raise Unclear("I can change a plain INSERT that lists its columns.")
    columns = [f"«{found[1]}.{name.strip()}»" for name in found[2].split(",")]
    rows = [text.split(ITEMS) for text in request.take("values")]
    if any(len(row) != len(columns) for row in rows):
        raise Unclear("I cannot tell which column each value is for.")
    request.take("inserting")
    tail = "".join(f", ({', '.join(row)})" for row in rows) + on_conflict(
        request, found[1], columns
    )
    return code[: found.end()] + request.scope.written(tail, dialect, {}) + code[found.end() :]


def changed_table(request: Request, code: str, dialect: str) -> str:
    """A CREATE TABLE, with further columns, traits or constraints."""
    scope = request.scope
    (table,) = scope.schema.values()
    steps = [(s.text.partition(" ")[0], s) for s in request.steps if s.verb == "field"]
    traits = {name: step.text.partition(" ")[2] for name, step in steps}
    if later := " ".join(request.take("trait")):
        if len(traits) != 1:
            raise Unclear("I cannot tell which column that is about.")
        traits = {name: f"{text} {later}" for name, text in traits.items()}
    for trait, names in (text.split(" => ") for text in request.take("traits")):
        traits |= {name: f"{traits.get(name, '')} {trait}" for name in names.split(ITEMS)}
    request.take("field")
    is_adding = bool(request.take("adding"))
    for name, text in traits.items():
        spans = _definitions(code)
        own = next((s for s in spans if code[s[0] : s[1]].split()[0].strip('"`') == name), None)
        if own:
            typed = definition(f"{name} TEXT {text}", scope).partition(" TEXT")[2]
            if not typed or "NULLABLE" in text:
                raise Unclear(f"I cannot tell what to change about {name}.")
            code = apply_edits(code, [TextEdit(own[1], own[1], scope.written(typed, dialect, {}))])
        elif is_adding and name != table.name:
            last = [s for s in spans if code[s[0] : s[1]].split()[0].strip('"`') in table.columns]
            code = _after(
                code, last[-1], scope.written(definition(f"{name} {text}", scope), dialect, {})
            )
        else:
            raise Unclear(f"The table has no column {name}.")
    for rule, names in (text.split(" => ") for text in request.take("constraint")):
        if rule.startswith("CHECK") or set(names.split(ITEMS)) - set(table.columns):
            raise Unclear("I cannot tell which columns the constraint is on.")
        code = _after(code, _definitions(code)[-1], f"{rule} ({names.replace(ITEMS, ', ')})")
    return code


def _definitions(code: str) -> list[tuple[int, int]]:
    mask = masked(code)
    start = mask.index("(") + 1
    body = flattened(mask[start : mask.rindex(")")])
    return [
        (start + m.start(), start + m.end()) for m in re.finditer(r"[^,\s](?:[^,]*[^,\s])?", body)
    ]


def _after(code: str, span: tuple[int, int], text: str) -> str:
    gap = re.search(r"\n[ \t]*$", code[: span[0]])
    return apply_edits(code, [TextEdit(span[1], span[1], f",{gap[0] if gap else ' '}{text}")])
