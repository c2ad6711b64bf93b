"""Writes a function from its examples, steered by any words in the ask."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import Account, account_for, write_literal
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.languages import TITLES
from owned_tier.reading import Ask
from owned_tier.sandbox import Program

if TYPE_CHECKING:
    from owned_tier.compose.examples.synthesis import Passing
    from owned_tier.compose.functions.request import Request

_CLOSE = 0.12
_DESCRIPTION = 4
"""This many unread words describe a program, and one that they do not name is some other."""
# Bits of output needed to believe a chain of 1, 2 or 3 steps; fewer if the ask's words name them.
_BITS = {False: (13, 20, 34), True: (5, 10, 16)}


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if not ask.examples:
        return
    from owned_tier.compose.examples import synthesis
    from owned_tier.compose.functions.request import languages_for, read_request

    langs, request = languages_for(ask), read_request(ask)
    if request is None or not langs:
        return
    examples = request.examples
    if len({(e.function, len(e.arguments)) for e in examples}) > 1 or not examples[0].arguments:
        return
    names = synthesis.parameter_names(examples[0])
    if request.parameters and len(request.parameters) == len(names):
        names = [p.name or name for p, name in zip(request.parameters, names, strict=True)]
    tokens, shown = request.reading.tokens, request.reading.in_examples()
    idle = shown.union(*map(request.reading.cued, ("filler", "request", "plain_noun")))
    said = {
        token.stem
        for index, token in enumerate(tokens)
        if index not in idle and len(token.stem) > 1
    }
    literals = {
        i: t.value
        for i, t in enumerate(tokens)
        if t.types & {"number", "quoted"} and i not in shown
    }
    is_described = len(account_for(request.reading, _given(request)).left) >= _DESCRIPTION
    constants = list(literals.values())
    found = synthesis.find_programs(
        examples, names, said, constants, context, only_said=is_described
    )
    probes = synthesis.probes_near(examples)
    kept = synthesis.passing(found, examples, probes, request.name, langs[0], context)
    if not kept:
        yield Decline("no program", "No short program that I can build fits those examples.")
        return
    best = kept[0]
    if len(examples) == 1 and (
        isinstance(examples[0].expected, int | float)
        or best.found.parts > 1
        or best.found.cost > 1.3
    ):
        yield Decline("too few examples", "One example fits too many programs. Give two more.")
        return
    if synthesis.information(examples) < _BITS[best.found.steered][best.found.parts - 1]:
        reason = f"The examples fit *{best.found.description}*, but too much else could. Give more."
        yield Decline("too few examples", reason)
        return
    for rival in (one for one in kept[1:] if one.found.cost <= best.found.cost + _CLOSE):
        if question := _separating(best, rival, probes, langs[0]):
            yield Decline("ambiguous", question)
            return
    others = [
        p
        for lang in langs[1:]
        for p in synthesis.passing([best.found], examples, (), request.name, lang, context)
    ]
    blocks = [(langs[0], best.code), *zip(langs[1:], (p.code for p in others), strict=False)]
    titles = " and ".join(TITLES[lang] for lang, _ in blocks)
    evidence = f"gives all {len(examples)} of your examples in {titles}."
    yield Candidate(
        origin="search over examples",
        lang=langs[0],
        text="\n\n".join(fenced(code, lang) for lang, code in blocks),
        code=best.code,
        account=_account(request, best, literals),
        check=lambda: Check(True, evidence),
        read_as=best.found.description,
        assumptions=("the simplest program that fits the examples is the one wanted",),
    )


def _separating(
    best: "Passing", rival: "Passing", probes: Sequence[tuple[Any, ...]], lang: str
) -> str:
    from owned_tier.compose.examples.synthesis import call_text

    for probe, one, other in zip(probes, best.on_probes, rival.on_probes, strict=True):
        if one != other:
            first, second = (write_literal(value, lang) for value in (one, other))
            call = call_text(best.name, probe, lang)
            return f"Two simple programs fit. Should `{call}` give `{first}` or `{second}`?"
    return ""


def _given(request: "Request") -> frozenset[int]:
    named = range(request.name_start, len(request.reading.tokens))
    return request.reading.in_examples().union(request.given, named)


def _account(request: "Request", best: "Passing", literals: dict[int, Any]) -> Account:
    """Examples pin down what words describe, but not an exception that they may never reach."""
    reading = request.reading
    shown = "".join(repr((e.arguments, e.expected)) for e in request.examples) + best.code
    firm = {
        i
        for i, value in literals.items()
        if str(value) not in shown and not reading.tokens[i].is_word
    }
    firm |= reading.cued("negation") | reading.cued("edge") | reading.cued("variant")
    read = _given(request)
    loose = [i for i in range(len(reading.tokens)) if i not in firm]
    unread = account_for(reading, read)
    return (
        account_for(reading, read, excused=loose)
        if best.found.steered or len(unread.left) < _DESCRIPTION
        else unread
    )


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.examples.rewrites import find_rewrites, read_rewrites, written

    for rewrite in filter(lambda entry: wanted(entry.place), read_rewrites(context.knowledge)):
        given, out = rewrite.example
        chains = find_rewrites([given], [out], [rewrite])[:1]
        for lang in ("javascript", "python"):
            calls = tuple(written(chain, write_literal(given, lang), lang) for chain in chains)
            result = context.sandbox.run(lang, Program("import re" * (lang == "python"), calls))
            if [outcome.value for outcome in result.outcomes] != [out]:
                yield rewrite.problem(f"it does not give its example in {lang}")
