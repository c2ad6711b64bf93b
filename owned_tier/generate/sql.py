"""Writes SQL from an ask that names its tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.sql.facts import Facts, Unclear, facts_of
from owned_tier.english import Account
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    facts = facts_of(context.knowledge)
    # "Insert Python into skills(name, level)" names a value, not a language.
    is_allowed = ask.allows("sql") or re.match(facts.gate["insisting"][0], ask.text)
    if is_allowed and _is_mine(ask, facts):
        yield from _proposals(ask, context, facts)


def _is_mine(ask: Ask, facts: Facts) -> bool:
    for snippet in ask.snippets:
        if snippet.lang not in ("sql", None) and len(snippet.code) > 400:
            return False
        if snippet.lang == "sql" and re.search(r"(?im)^\s*select\b.*\s+from\b", snippet.code):
            return False
    if ask.lang == "sql":
        return True
    if ask.examples or any(re.search(sign, ask.text) for sign in facts.gate["foreign"]):
        return False
    return any(re.search(sign, ask.text) for sign in facts.gate["own"])


def _proposals(ask: Ask, context: Context, facts: Facts) -> Iterator[Candidate | Decline]:
    from owned_tier.compose.sql.checking import run_on_samples
    from owned_tier.compose.sql.idioms import with_twins
    from owned_tier.compose.sql.parsing import Parser
    from owned_tier.compose.sql.readings import best_reading
    from owned_tier.compose.sql.request import Request
    from owned_tier.compose.sql.schema import read_schema, tables_used
    from owned_tier.compose.sql.statements import statement

    pasted = [snippet.code for snippet in ask.snippets]
    schema, prose = read_schema("\n".join([*pasted, ask.reading.text]), facts)
    if not schema:
        if ask.lang == "sql":
            yield Decline("no schema", "Name the table and its columns, as in `orders(id, total)`.")
        return
    parser = Parser(prose, schema, facts, context.knowledge)
    is_new = any(table.is_new for table in schema.values())
    classes = ["q.layout"] if is_new else ["q.clause", "q.change"]
    found = best_reading(parser, classes, lambda request: statement(request, "sqlite"))
    if isinstance(found, Decline):
        # No general answer serves a question about the asker's own tables.
        is_own = ask.lang == "sql" or re.search(r"\btable \w+\(", ask.text)
        is_final = (
            is_own and ask.kinds[0] == "generate" and not all(t.open for t in schema.values())
        )
        yield replace(found, final=bool(is_final and not ask.snippets))
        return
    (portable, request, parse), dialect = found, facts.dialect_in(ask.text)
    code, assumptions = portable, list(dict.fromkeys(request.scope.assumptions))
    if dialect:
        from owned_tier.compose.sql.dialects import transpiled

        try:
            written = statement(Request(parse.steps, parser.mentions), dialect)
            code = transpiled(written, dialect, dialect)
        except Unclear as doubt:
            yield Decline("unclear", str(doubt))
            return
    elif re.search(facts.claims["sqlite_only"], code):
        assumptions.append("the database is SQLite")

    def check() -> Check:
        scope = request.scope
        tables = with_twins(tables_used(schema, scope.guessed, scope.created), scope)
        is_foreign = dialect not in (None, "sqlite")
        ran = run_on_samples(portable if is_foreign else code, tables, scope, context.sandbox)
        if not is_foreign or not ran.passed:
            return ran
        return Check(True, f"sqlglot wrote it as {dialect}; its SQLite form ran on generated rows")

    yield Candidate(
        origin="sql: " + "; ".join(f"{step.verb} {step.text}".strip() for step in parse.steps),
        lang="sql",
        text=fenced(code, "sql"),
        code=code,
        account=Account(consumed=frozenset(range(len(ask.reading.tokens)))),
        check=check,
        assumptions=tuple(assumptions),
    )


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.sql.examples import audit_examples

    return audit_examples("rules/sql/examples/generate.yaml", propose, context, wanted)
