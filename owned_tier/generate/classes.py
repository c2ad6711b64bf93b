"""Writes a class that is described by its fields, and by methods that each give one value."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.catalog.source import indented, returning, styled, with_imports
from owned_tier.compose.formulas.expressions import Inputs, Unbound, interpolated, source_of
from owned_tier.compose.formulas.statements import (
    ITEMS,
    TOPIC,
    Statement,
    read_books,
    statements_in,
)
from owned_tier.compose.functions.request import languages_for
from owned_tier.english import account_for, covers, used_by, write_literal
from owned_tier.fences import fenced
from owned_tier.knowledge import Entry, Knowledge, Place, Problem
from owned_tier.reading import Ask
from owned_tier.sandbox import Program

_MOST_TOKENS = 90
_CALL = re.compile(r"([A-Za-z_]\w*)(?:\(([\w, ]*)\))?")
_TYPES = {bool: "bool", int: "int", float: "float", str: "str"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Convention(Entry):
    names: str
    needs: str
    gives: str


@dataclass(frozen=True)
class Method:
    name: str
    parameters: list[str]
    result: str
    is_property: bool


@dataclass
class Design:
    name: str = ""
    is_data: bool = False
    fields: dict[str, ast.expr | None] = field(default_factory=dict)
    """Each with its default."""
    methods: list[Method] = field(default_factory=list)


def _conventions(knowledge: Knowledge) -> list[Convention]:
    return knowledge.load(f"{TOPIC}/methods.yaml", Convention)


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    reading, langs = ask.reading, languages_for(ask)
    if not reading.cues["class"] or len(langs) != 1 or ask.typescript or ask.snippets:
        return
    if len(reading.tokens) > _MOST_TOKENS:
        return
    book = context.knowledge.cached(read_books, TOPIC)["c"]
    said = dict(statements_in(reading, len(reading.tokens), book))
    conventions = context.knowledge.cached(_conventions, TOPIC)
    for cover in covers(said, 24):
        try:
            design = _design([said[match] for match in cover], conventions)
            code = with_imports(_source(design, langs[0]), langs[0])
        except Unbound:
            continue
        yield Candidate(
            origin="class",
            lang=langs[0],
            text=fenced(code, langs[0]),
            code=code,
            account=account_for(reading, used_by(cover), book.vocabulary, nouns=False),
            check=partial(_check, design, code, langs[0], context),
            score=round(sum(match.weight for match in cover), 2),
            read_as=f"a class with the fields {', '.join(design.fields)}",
        )


def _design(statements: Sequence[Statement], conventions: Sequence[Convention]) -> Design:
    design = Design()
    heads = []
    for statement in statements:
        first, second = (*statement.parts, "")[:2]
        if statement.verb == "class" and not design.name:
            design.name, listed = _signature(first)
            design.is_data, design.fields = second == "data", dict.fromkeys(listed)
        elif statement.verb == "fields":
            for name, _, default in (item.partition(" = ") for item in first.split(ITEMS)):
                design.fields[_signature(name)[0]] = Inputs([]).bound(default) if default else None
        elif statement.verb == "members":
            heads += [(name, "method", "") for name in first.split(ITEMS)]
        elif statement.verb == "member":
            call, _, sort = first.rpartition(" ")
            heads.append((call, sort, second))
        else:
            raise Unbound
    for call, sort, result in heads:
        name, parameters = _signature(call)
        result = result or _conventional(name, list(design.fields), conventions)
        design.methods.append(Method(name, parameters, result, sort == "property"))
    has_default = [default is not None for default in design.fields.values()]
    is_mixed_up = any(_conventional_name(name, conventions) for name in design.fields)
    if not design.name[:1].isupper() or not design.fields or has_default != sorted(has_default):
        raise Unbound
    if is_mixed_up and not design.methods:  # "With area and perimeter" names no fields.
        raise Unbound
    return design


def _signature(text: str) -> tuple[str, list[str]]:
    if not (found := _CALL.fullmatch(text)):
        raise Unbound
    return found[1], re.findall(r"\w+", found[2] or "")


def _conventional_name(name: str, conventions: Sequence[Convention]) -> list[Convention]:
    plain = styled(name, "python").removeprefix("get_")
    return [convention for convention in conventions if plain in convention.names.split()]


def _conventional(name: str, fields: list[str], conventions: Sequence[Convention]) -> str:
    own = {styled(each, "python"): each for each in fields}
    if (plain := styled(name, "python")).startswith("get_") and plain[4:] in own:
        return own[plain[4:]]
    for convention in _conventional_name(name, conventions):
        if own.keys() >= {*convention.needs.split()}:
            return re.sub(r"\w+", lambda word: own.get(word[0], word[0]), convention.gives)
    raise Unbound


def _source(design: Design, lang: str) -> str:
    is_python = lang == "python"
    owner = "self." if is_python else "this."
    defaults = {n: source_of(d, lang, {}) for n, d in design.fields.items() if d is not None}
    if design.is_data and is_python:
        kinds = {n: _TYPES.get(type(getattr(d, "value", None))) for n, d in design.fields.items()}
        lines = (
            f"{name}: {kind or _annotation(name)}" + f" = {defaults.get(name)}" * (name in defaults)
            for name, kind in kinds.items()
        )
        blocks = ["".join(f"{line}\n" for line in lines)]
    else:
        sign = "=" if is_python else " = "
        listed = [
            name + f"{sign}{defaults.get(name)}" * (name in defaults) for name in design.fields
        ]
        body = "".join(f"{owner}{name} = {name}{';' * (not is_python)}\n" for name in design.fields)
        blocks = [_member("__init__" if is_python else "constructor", listed, body, lang)]
    for method in design.methods:
        inputs = Inputs([*design.fields, *method.parameters])
        written = {name: owner + name for name in design.fields if name not in method.parameters}
        written |= {name: name for name in method.parameters}
        result = inputs.bound(method.result)
        text = getattr(result, "value", None)
        value = source_of(result, lang, written)
        value = interpolated(text, lang, inputs, written) if isinstance(text, str) else value
        prefix = ("@property\n" if is_python else "get ") * method.is_property
        blocks.append(
            prefix + _member(method.name, method.parameters, returning(value, lang), lang)
        )
    members = indented("\n".join(blocks), lang)
    if is_python:
        return "@dataclass\n" * design.is_data + f"class {design.name}:\n{members}"
    return f"class {design.name} {{\n{members}}}\n"


def _annotation(name: str) -> str:
    from owned_tier.compose.inversion.rules import packaged_rules

    return {"text": "str", "": "object"}.get(kind := packaged_rules().kind_named(name), kind)


def _member(name: str, parameters: Sequence[str], body: str, lang: str) -> str:
    if lang == "python":
        return f"def {name}({', '.join(['self', *parameters])}):\n{indented(body, lang)}"
    return f"{name}({', '.join(parameters)}) {{\n{indented(body, lang)}}}\n"


def _check(design: Design, code: str, lang: str, context: Context) -> Check:
    values = [number + 3 for number in range(len(design.fields))]
    made = f"{'new ' * (lang != 'python')}{design.name}({write_literal(values, lang)[1:-1]})"
    probes = [f"{made}.{name}" for name in design.fields]
    for method in design.methods:
        call = f"({', '.join('2' for _ in method.parameters)})" * (not method.is_property)
        probes.append(f"{made}.{method.name}{call}")
    result = context.sandbox.run(lang, Program(code, tuple(probes)))
    found = [outcome.value for outcome in result.outcomes]
    if result.failure or found[: len(values)] != values or None in found:
        return Check(False, str(result.failure or "a field or method gave nothing"))
    return Check(True, "an instance was made, and each field and method was used once.", code)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    for convention in _conventions(context.knowledge):
        method = Method(convention.names.split()[0], [], convention.gives, is_property=False)
        design = Design("Sample", False, dict.fromkeys(convention.needs.split()), [method])
        for lang in ("javascript", "python") if wanted(convention.place) else ():
            check = _check(design, with_imports(_source(design, lang), lang), lang, context)
            if not check.passed:
                yield convention.problem(f"in {lang}: {check.evidence}")
