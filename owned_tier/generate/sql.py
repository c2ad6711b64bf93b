"""Writes SQL from an ask that names its tables."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import Account
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_NAMES_SQL = re.compile(
    r"\b(?:query|table|columns?|rows?|database)\b|\b[a-z_]+s ?\(\w+,|^\w+s: \w+,", re.I | re.M
)
_SOUNDS_LIKE_SQL = re.compile(
    r"\b(?:from|in|into|on) [a-z_]+s\b|\b\w+s\(\w+\)|\b(?:from|in|into) \w+\("
    r"|^\w+\(\w+, [\w, ]+\)[.:,]|\b\w+ ?\(id, |\b\w+s has \w+_id"
    r"|\b\w+\(\w+, \w+_\w+"
)
_OTHER_WORK = re.compile(r"\b(?:function|def|array|dataframe|csv|html)\b", re.I)


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if not _is_mine(ask):
        return
    from owned_tier.compose.sql.checking import in_dialect, parse_fault, run_on_samples
    from owned_tier.compose.sql.facts import Unclear, facts_of
    from owned_tier.compose.sql.idioms import with_twins
    from owned_tier.compose.sql.parsing import Parser, near_best, unread_decline
    from owned_tier.compose.sql.request import Request
    from owned_tier.compose.sql.schema import read_schema, tables_used
    from owned_tier.compose.sql.statements import statement

    facts = facts_of(context.knowledge)
    pasted = [snippet.code for snippet in ask.snippets if snippet.code.strip() not in ask.text]
    schema, prose = read_schema("\n".join([*pasted, ask.text]), facts)
    if not schema:
        if ask.lang == "sql":
            yield Decline("no schema", "Name the table and its columns, as in `orders(id, total)`.")
        return
    parser = Parser(prose, schema, facts, context.knowledge)
    parses = parser.parses("q.clause", "q.change")
    if parses[0].unread:
        yield unread_decline(parser, parses[0])
        return
    dialect = facts.dialect_in(ask.text) or "sqlite"
    doubts = []
    for parse in near_best(parses):
        if not parse.steps:
            continue
        try:
            request = Request(parse.steps, parser.mentions)
            portable = statement(request, "sqlite")
            request = Request(parse.steps, parser.mentions)
            sql = statement(request, dialect)
        except Unclear as doubt:
            doubts.append(str(doubt))
            continue
        break
    else:
        yield Decline("unclear", next(iter(doubts), "I cannot tell what the statement should do."))
        return

    def check() -> Check:
        tables = (
            []
            if request.has("create")
            else tables_used(schema, request.scope.guessed, request.scope.created)
        )
        ran = run_on_samples(portable, with_twins(tables, request.scope), facts, context.sandbox)
        if dialect == "sqlite" or not ran.passed:
            return ran
        fault = parse_fault(sql, dialect)
        return Check(
            not fault,
            fault or f"sqlglot parsed it as {dialect}; its SQLite form ran on generated rows",
        )

    assumptions = list(dict.fromkeys(request.scope.assumptions))
    if not facts.dialect_in(ask.text) and re.search(r"strftime|julianday|'now'|GROUP_CONCAT", sql):
        assumptions.append("the database is SQLite")
    code = in_dialect(sql, dialect)
    yield Candidate(
        origin="sql: " + "; ".join(f"{step.verb} {step.text}".strip() for step in parse.steps),
        lang="sql",
        text=fenced(code, "sql"),
        code=code,
        account=Account(consumed=frozenset(range(len(ask.reading.tokens)))),
        check=check,
        assumptions=tuple(assumptions),
    )


def _is_mine(ask: Ask) -> bool:
    if not ask.allows("sql") or any(
        s.lang not in ("sql", None) and len(s.code) > 400 for s in ask.snippets
    ):
        return False
    if any(
        s.lang == "sql" and re.search(r"(?im)^\s*select\b.*\s+from\b", s.code) for s in ask.snippets
    ):
        return False
    if ask.lang == "sql":
        return True
    return bool(
        _NAMES_SQL.search(ask.text) or _SOUNDS_LIKE_SQL.search(ask.text)
    ) and not _OTHER_WORK.search(ask.text)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.sql.examples import audit_examples

    return audit_examples("rules/sql/examples/generate.yaml", propose, context, wanted)
