"""Reads an instruction against the tables and columns of the query that it is about."""

import re

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.change import shown_change
from owned_tier.compose.sql.checking import parse_fault
from owned_tier.compose.sql.dialects import transpiled
from owned_tier.compose.sql.facts import Facts, Unclear, facts_of
from owned_tier.compose.sql.parsing import Parser
from owned_tier.compose.sql.readings import best_reading
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import Schema, Table, declared_tables, read_schema, singular
from owned_tier.english import Account
from owned_tier.modify.sql.draft import Draft, main_select
from owned_tier.modify.sql.editing import apply_request
from owned_tier.modify.sql.rewrites import REWRITES
from owned_tier.modify.sql.statements import (
    as_change,
    as_query,
    changed_insert,
    changed_rows,
    changed_table,
)
from owned_tier.reading import Ask, Snippet


def changed(snippet: Snippet, ask: Ask, context: Context) -> Candidate | Decline:
    facts = facts_of(context.knowledge)
    shown = (name for name, habit in facts.habits.items() if re.search(habit, snippet.code))
    dialect = facts.dialect_in(ask.reading.text) or next(shown, "sqlite")
    source = next((d for d in (dialect, *facts.dialects) if not parse_fault(snippet.code, d)), None)
    if source is None:
        return Decline("unclear", "I can only change SQL that parses.")
    verb = snippet.code.split()[0].upper()
    is_table = verb == "CREATE" and len(tables := declared_tables(snippet.code)) == 1
    is_table = is_table and "select" not in snippet.code.lower()
    schema, spellings = (tables, {}) if is_table else _schema(snippet.code, ask, source, facts)
    prose = ask.reading.text.replace("`", "") if is_table else _add_tables(ask, schema, facts)
    written = [dialect]

    def write(request: Request) -> str:
        def drafter(sql: str) -> Draft:
            return Draft(sql, request.scope, spellings, dialect)

        code = snippet.code
        for name, _, argument in (text.partition(" ") for text in request.take("rewrite")):
            code = REWRITES[name](code, argument)
        target, is_tidied = request.one("dialect"), request.take("tidy")
        if request.is_spent:
            pass
        elif is_table:
            code = changed_table(request, code, dialect)
        elif verb == "INSERT":
            code = changed_insert(request, code, dialect)
        elif verb in ("UPDATE", "DELETE"):
            code = changed_rows(request, code, drafter)
        else:
            apply_request(request, draft := drafter(code))
            code = as_change(request, draft) if request.has("erase", "set") else draft.code
        request.finish()
        if target:
            code, written[0] = transpiled(code, _origin(ask, target, facts), target), target
        elif is_tidied:
            code = transpiled(code, source, source)
        if code == snippet.code:
            raise Unclear("The statement already does that.")
        return code

    classes = ["q.layout", "q.table_edit"] if is_table else ["q.edit", "q.clause"]
    classes += [] if is_table else ["q.row_edit"]
    found = best_reading(Parser(prose, schema, facts, context.knowledge), classes, write)
    if isinstance(found, Decline):
        return found
    code, request, parse = found

    def check() -> Check:
        fault = parse_fault(code, written[0]) and parse_fault(code, source)
        return Check(not fault, fault or "sqlglot parsed it; it was not run")

    return Candidate(
        origin="sql: " + "; ".join(f"{step.verb} {step.text}".strip() for step in parse.steps),
        lang="sql",
        text=shown_change(snippet.code, code, "sql"),
        code=code,
        account=Account(consumed=frozenset(range(len(ask.reading.tokens)))),
        check=check,
        assumptions=tuple(request.scope.assumptions),
        original=snippet.code,
    )


def _origin(ask: Ask, target: str, facts: Facts) -> str:
    """The dialect that the code is in: the other one that is named, else that of its habits."""
    named = [
        d for d, cue in facts.dialects.items() if d != target and re.search(cue, ask.text, re.I)
    ]
    shown = [d for d, habit in facts.habits.items() if d != target and re.search(habit, ask.text)]
    if not (named or shown):
        raise Unclear("I cannot tell which dialect this is written in.")
    return (named or shown)[0]


def _add_tables(ask: Ask, schema: Schema, facts: Facts) -> str:
    """Adds the tables and columns that the words declare. Gives the words without them."""
    prose = ask.reading.text.replace("`", "")
    said, rest = read_schema(prose, facts)
    listed = {name: table for name, table in said.items() if not table.open and not table.source}
    for name, table in (declared_tables(ask.text) | listed).items():
        own = schema.setdefault(name, table)
        own.columns = table.columns | own.columns
    for name, column in re.findall(r"(?<![\w@'\".])([a-z_]\w*s)\.([a-z_]\w*)", prose):
        schema.setdefault(name, Table(name)).columns.setdefault(column, "")
    keys = [c for table in schema.values() for c in table.columns] + re.findall(r"\w+_id", prose)
    for name, word in re.findall(r"\b(?:from|in|join) (?:the )?(\w+s)\b|(\w+) table\b", prose):
        if f"{singular(name or word)}_id" in keys and (name or word) not in schema:
            owned = re.findall(rf"{singular(name or word)}(?:'s)? (\w+)", prose)
            for table in schema.values():
                table.columns = {
                    c: kind
                    for c, kind in table.columns.items()
                    if c not in owned[:1] or c in ask.snippets[0].code
                }
            listed[name or word] = Table(name or word, dict.fromkeys(["id", *owned[:1]], ""))
            schema[name or word], rest = listed[name or word], prose
    for name in listed:
        if (key := f"{singular(name)}_id") in rest and not any(
            key in t.columns for t in schema.values()
        ):
            next(iter(schema.values())).columns[key] = ""
    return rest if listed else prose


def _schema(code: str, ask: Ask, dialect: str, facts: Facts) -> tuple[Schema, dict[str, str]]:
    """The query's tables, and how it writes each of their columns."""
    import sqlglot

    code = as_query(code)
    try:
        select = main_select(code)
        sources = select.sources()
    except Unclear:
        sources = []
    if not sources or len({s.name for s in sources}) < len(sources):
        tree = sqlglot.parse(code, dialect=dialect)[-1]
        names = [table.name for table in tree.find_all(sqlglot.exp.Table)] if tree else []
        words = [word.name for word in tree.find_all(sqlglot.exp.Identifier)] if tree else []
        columns = dict.fromkeys((word for word in words if word not in names), "")
        return {name: Table(name, dict(columns)) for name in names[:1] or ["rows"]}, {}
    statement = code[select.clauses[0].start : select.end]
    declared = declared_tables(ask.text)
    schema = {s.name: declared.get(s.name) or Table(s.name, open=True) for s in sources}
    owners = {source.alias: source.name for source in sources}
    spellings = {}
    tree = sqlglot.parse_one(statement, dialect=dialect)
    for column in tree.find_all(sqlglot.exp.Column):
        if column.parent_select is tree and not column.is_star:
            holders = [name for name, table in schema.items() if column.name in table.columns]
            owner = owners.get(column.table) or next(iter(holders or schema))
            schema[owner].columns.setdefault(column.name, "")
            spellings[f"«{owner}.{column.name}»"] = column.sql(dialect)
    first = schema[sources[0].name]
    for span, alias in select.items():
        if re.fullmatch(r"\w+", alias) and f"«{first.name}.{alias}»" not in spellings:
            first.columns[alias] = ""
        if alias and not re.search(rf"\b{re.escape(alias)}\b", select.text(span)):
            spellings[f"«{first.name}.{alias}»"] = select.text(span)
    if first.open and len(schema) == 1:
        first.imply(ask.reading.text, facts)
    return schema, spellings
