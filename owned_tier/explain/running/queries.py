"""Runs a query on the tables that come with it, and shows the rows."""

import re
from collections.abc import Iterator, Sequence

from sqlglot import exp

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.code.idioms import traps_in
from owned_tier.explain.question import explanation, is_claim, listed
from owned_tier.explain.running.described import described_tables
from owned_tier.explain.statements import parse_statements
from owned_tier.explain.tables import rows_text
from owned_tier.fences import fenced
from owned_tier.reading import Ask
from owned_tier.sandbox import Outcome, Program

_OTHER_ENGINE = re.compile(r"(?i)\b(?:mysql|mariadb|postgres\w*|oracle|sql server)\b")
# Where SQLite's answer is not every engine's, or not the same twice.
_DIVERGES = re.compile(r"(?i)/|\|\||\blike\b|\border by\b|\bcast\b|'\s*[-+=<>]|[-+=<>]\s*'\d")
_VARIES = re.compile(r"(?i)\brandom\b|'now'|\bcurrent_(?:date|time)")


def explain_rows(
    ask: Ask, queries: Sequence[str], context: Context
) -> Iterator[Candidate | Decline]:
    code = ";\n".join(query.strip().rstrip(";") for query in queries)
    if not (statements := parse_statements(code, "sqlite")):
        return
    if _VARIES.search(code) or (_OTHER_ENGINE.search(ask.text) and _DIVERGES.search(code)):
        return
    used = _tables_used(statements)
    prose = ask.reading.text
    for query in queries:
        prose = prose.replace(query, "")
    data = [snippet.code for snippet in ask.snippets if not snippet.lang]
    comments = re.findall(r"--(.*)", code)
    tables = described_tables("\n".join([prose, *data, *comments]), used)
    if tables is None:
        names = listed(f"`{name}`" for name in used)
        reason = f"I cannot see your data. Please paste the rows of {names}, and I will run it."
        yield Decline("missing context", reason)
        return
    texts = [statement.sql(dialect="sqlite", comments=False) for statement in statements]
    setup = "\n".join(table.sql() for table in tables)
    result = context.sandbox.run("sql", Program("", tuple(texts), setup))
    if failure := result.failure:
        yield Decline("cannot run", f"SQLite could not run this: {failure.message}.")
        return
    outcomes = result.outcomes[-len(texts) :]
    shown = [o for s, o in zip(statements, outcomes, strict=True) if isinstance(s, exp.Query)]
    if not shown:
        return
    text = "\n\n".join(
        [*map(_rows, shown), *traps_in(f"{code} {setup}", "sql", context.knowledge)[:2]]
    )
    if is_claim(ask, context.knowledge):
        yield Decline("claim", "I ran it, but cannot tell what you claim.", nearest=text)
    else:
        evidence = "ran it in SQLite; another engine may differ"
        yield explanation("run", "sql", text, evidence, assumptions=map(str, tables))


def _rows(outcome: Outcome) -> str:
    count = len(outcome.value or ())
    if not count:
        return "It returns no rows (0 rows): the result is empty."
    columns = listed(f"`{name}`" for name in outcome.text.split("\t"))
    table = fenced(rows_text(outcome), "text")
    return f"It returns {count} row{'s' * (count > 1)}:\n\n{table}\n\nThe columns: {columns}."


def _tables_used(statements: Sequence[exp.Expr]) -> dict[str, list[str]]:
    """The tables that the statements do not create, each with the columns taken from it."""
    made = {cte.alias for s in statements for cte in s.find_all(exp.CTE)}
    made |= {t.name for s in statements if isinstance(s, exp.Create) and (t := s.find(exp.Table))}
    tables = [t for s in statements for t in s.find_all(exp.Table) if t.name and t.name not in made]
    used: dict[str, list[str]] = {table.name: [] for table in tables}
    by_alias = {table.alias_or_name: table.name for table in tables}
    for statement in statements:
        outputs = {alias.alias for alias in statement.find_all(exp.Alias)}
        for column in statement.find_all(exp.Column):
            scope = column.parent_select
            near = [t.name for t in tables if t.parent_select is scope]
            for owner in [by_alias.get(column.table, "")] if column.table else near:
                if owner in used and column.name not in [*used[owner], *outputs, "*"]:
                    used[owner].append(column.name)
    return used
