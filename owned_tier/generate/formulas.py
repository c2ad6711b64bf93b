"""Writes a function whose arithmetic, bands and limits are all stated in words."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.catalog.schema import LANGS
from owned_tier.compose.catalog.source import function_source, styled, with_imports
from owned_tier.compose.catalog.types import same_value
from owned_tier.compose.formulas.expressions import Inputs, Unbound, in_style
from owned_tier.compose.formulas.statements import TOPIC, Statement, read_books, statements_in
from owned_tier.compose.formulas.tariffs import REFUSED, Tariff, tariff_of
from owned_tier.compose.functions.request import Request, languages_for, read_request
from owned_tier.english import Account, Match, account_for, covers, used_by, write_literal
from owned_tier.fences import fenced
from owned_tier.knowledge import Entry, Place, Problem
from owned_tier.languages import TITLES
from owned_tier.reading import Ask, read_ask
from owned_tier.sandbox import Program

_MOST_TOKENS, _MOST_PROBES = 90, 40


@dataclass(frozen=True, kw_only=True, eq=False)
class Sample(Entry):
    ask: str
    calls: dict[str, Any]


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    langs = languages_for(ask)
    request = read_request(ask) if langs else None
    if not request or len(request.reading.tokens) > _MOST_TOKENS:
        return
    if not request.reading.cues["arithmetic"] or request.reading.cues["collection"]:
        return
    book = context.knowledge.cached(read_books, TOPIC)["f"]
    found = statements_in(request.reading, request.name_start, book)
    said = {match: statement for match, statement in found if _binds(statement, match, request)}
    for cover in covers(said):
        account = _account(request, cover, book.vocabulary)
        try:
            tariff = tariff_of([said[match] for match in cover], _inputs(request))
        except Unbound:
            continue
        codes = {lang: _source(tariff, request, lang, typed=ask.typescript) for lang in langs}
        tags = {"javascript": "typescript"} if ask.typescript else {}
        yield Candidate(
            origin="formula",
            lang=langs[0],
            text="\n\n".join(fenced(code, tags.get(lang, lang)) for lang, code in codes.items()),
            code=codes[langs[0]],
            account=account,
            check=partial(_check, tariff, request, codes, context),
            score=round(sum(match.weight for match in cover), 2),
            read_as="; ".join(request.reading.typed(match.start, match.end) for match in cover),
        )


def _inputs(request: Request) -> Inputs:
    names = [parameter.name for parameter in request.parameters or ()]
    return Inputs(names, is_open=not names)


def _binds(statement: Statement, match: Match[str], request: Request) -> bool:
    """Whether the statement's words name inputs, and a formula is more than one word or number."""
    is_lone = not any(
        sign in statement.parts[0] for sign in ("+", "-", "*", "/", "%", "sqrt", "abs")
    )
    if (statement.verb == "formula" and is_lone) or not match.used.isdisjoint(request.given):
        return False
    try:
        for part in statement.parts if statement.verb in ("formula", "case", "else") else ():
            _inputs(request).bound(part)
        _inputs(request).bound(statement.parts[0] if statement.verb == "adjust" else "0")
    except Unbound:
        return False
    return True


def _account(request: Request, cover: Sequence[Match[str]], words: frozenset[str]) -> Account:
    reading = request.reading
    own = range(request.name_start, len(reading.tokens))
    named = {reading.tokens[index].stem for index in own}
    named |= {parameter.name.lower() for parameter in request.parameters or ()}
    echoes = {i for i, t in enumerate(reading.tokens) if named & {t.stem, t.text.lower()}}
    read = used_by(cover) | request.given | reading.in_examples() | {*own}
    return account_for(reading, read, words, excused=echoes | reading.cued("amount"))


def _name(request: Request, lang: str) -> str:
    amounts = (request.reading.tokens[i].text for i in sorted(request.reading.cued("amount")))
    return request.name or styled(f"calculate {next(amounts, 'result')}", lang)


def _source(tariff: Tariff, request: Request, lang: str, *, typed: bool) -> str:
    names = tariff.inputs.names
    written = {} if request.parameters else in_style(names, lang)
    stated = {parameter.name: parameter for parameter in request.parameters or ()}
    listed = []
    for name in names:
        own = stated.get(name)
        kind = own.annotation if own else None
        if typed and lang != "python" and not kind:
            kind = "boolean" if name in tariff.inputs.flags else "number"
        default = (own and own.default) and (
            " = " if kind or lang != "python" else "="
        ) + own.default
        listed.append(written.get(name, name) + (f": {kind}" if kind else "") + (default or ""))
    body = tariff.body(lang, written)
    code = function_source(_name(request, lang), listed, body, lang, returns=request.returns)
    return with_imports(code, lang)


def _check(tariff: Tariff, request: Request, codes: dict[str, str], context: Context) -> Check:
    """Runs the examples, and numbers on both sides of each bound."""
    numbers = [n + step for n in tariff.numbers for step in (-1, 0, 1) if n + step > 0] or [3, 40]
    inputs = tariff.inputs
    columns = [[False, True] if name in inputs.flags else numbers for name in inputs.names]
    rows = [example.arguments for example in request.examples]
    rows += itertools.islice(itertools.product(*columns), _MOST_PROBES)
    results: list[Any] = []
    for lang, code in codes.items():
        listed = (", ".join(write_literal(value, lang) for value in row) for row in rows)
        calls = tuple(f"{_name(request, lang)}({arguments})" for arguments in listed)
        result = context.sandbox.run(lang, Program(code, calls))
        results = [outcome.value for outcome in result.outcomes]
        errors = (o.error for o in result.outcomes if o.error and REFUSED not in o.error.message)
        if failure := result.error or next(errors, None):
            return Check(False, str(failure))
        for call, value, example in zip(calls, results, request.examples, strict=False):
            if not same_value(value, example.expected):
                return Check(False, f"`{call}` gave {write_literal(value, lang)}")
    stated = {v.value for _, v in tariff.cases if hasattr(v, "value") and not tariff.adjustments}
    if tariff.finish == "result" and len(inputs.names) == 1 and stated - {*results} - {0, None}:
        return Check(False, "one of the cases can never be reached")
    passed = f"passes {len(request.examples)} of your examples, and " * bool(request.examples)
    titles = " and ".join(TITLES[lang] for lang in codes)
    return Check(True, f"{titles}: {passed}runs on {len(rows)} sample inputs.", repr(results))


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    for sample in context.knowledge.load(f"{TOPIC}/examples.yaml", Sample):
        for lang in LANGS if wanted(sample.place) else ():
            proposals = propose(read_ask(sample.ask, lang=lang), context)
            read = (p for p in proposals if isinstance(p, Candidate) and not p.account.leftovers)
            code = next((candidate.code for candidate in read), None) or ""
            outcomes = context.sandbox.run(lang, Program(code, tuple(sample.calls))).outcomes
            if not same_value([outcome.value for outcome in outcomes], [*sample.calls.values()]):
                yield sample.problem(f"in {lang}, the calls do not give their results: {code!r}")
