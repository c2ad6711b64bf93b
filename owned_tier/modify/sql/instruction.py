"""Reads an instruction against the tables and columns of the query that it is about."""

import re

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.change import shown_change
from owned_tier.compose.sql.checking import parse_fault
from owned_tier.compose.sql.facts import Facts, Unclear, facts_of
from owned_tier.compose.sql.parsing import Parser, near_best, unread_decline
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import Schema, Table, declared_tables, read_schema, singular
from owned_tier.english import Account
from owned_tier.modify.sql.draft import Draft, main_select
from owned_tier.modify.sql.editing import apply_request
from owned_tier.reading import Ask, Snippet


def changed(snippet: Snippet, ask: Ask, context: Context) -> Candidate | Decline:
    facts = facts_of(context.knowledge)
    dialect = facts.dialect_in(ask.text) or "sqlite"
    try:
        schema, spellings = _schema(snippet.code, ask, dialect, facts)
    except Unclear as doubt:
        return Decline("unclear", str(doubt))
    prose = _add_tables(ask, schema, facts)
    parser = Parser(prose, schema, facts, context.knowledge)
    parses = parser.parses("q.edit", "q.clause")
    if parses[0].unread:
        return unread_decline(parser, parses[0])
    doubts = []
    for parse in near_best(parses):
        try:
            request = Request(parse.steps, parser.mentions)
            draft = Draft(snippet.code, request.scope, spellings, dialect)
            apply_request(request, draft)
        except Unclear as doubt:
            doubts.append(str(doubt))
            continue
        if draft.code != snippet.code:
            break
    else:
        return Decline("unclear", next(iter(doubts), "The query already does that."))

    def check() -> Check:
        fault = parse_fault(draft.code, dialect)
        return Check(not fault, fault or f"sqlglot parsed it as {dialect}; it was not run")

    return Candidate(
        origin="sql: " + "; ".join(f"{step.verb} {step.text}".strip() for step in parse.steps),
        lang="sql",
        text=shown_change(snippet.code, draft.code, "sql"),
        code=draft.code,
        account=Account(consumed=frozenset(range(len(ask.reading.tokens)))),
        check=check,
        assumptions=tuple(request.scope.assumptions),
        original=snippet.code,
    )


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
    for name in listed:
        if (key := f"{singular(name)}_id") in rest and not any(
            key in t.columns for t in schema.values()
        ):
            next(iter(schema.values())).columns[key] = ""
    return rest if listed else prose


def _schema(code: str, ask: Ask, dialect: str, facts: Facts) -> tuple[Schema, dict[str, str]]:
    """The query's tables, and how it writes each of their columns."""
    import sqlglot

    select = main_select(code)
    sources = select.sources()
    statement = code[select.clauses[0].start : select.end]
    if (
        parse_fault(statement, dialect)
        or not sources
        or len({s.name for s in sources}) < len(sources)
    ):
        raise Unclear("I can change one plain SELECT that parses and names each table once.")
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
