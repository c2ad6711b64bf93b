"""The `where` of a rule: `[not] SUBJECT PREDICATE [ARGUMENT]`, joined by ` ; ` and ` OR `."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ast_grep_py import SgNode

from owned_tier.fix.code.inference import is_async, type_by_name, type_of
from owned_tier.fix.code.matching import VARIABLE, Captures, matches
from owned_tier.fix.code.source import FUNCTIONS, Piece, Source, parts, piece
from owned_tier.syntax.scopes import Binding
from owned_tier.syntax.trees import span

_PASSES_TRUTH = ("parenthesized_expression", "boolean_operator")
_TESTS = ("if_statement", "elif_clause", "while_statement", "ternary_expression", "do_statement")


class BadCondition(ValueError):
    pass


class Condition(NamedTuple):
    negated: bool
    subject: str
    predicate: str
    argument: str


@functools.cache
def read_conditions(text: str) -> list[list[Condition]]:
    """Every inner list must have one condition that holds."""
    groups = [part.strip() for part in re.split(r" ; |\n", text) if part.strip()]
    return [[_condition(one) for one in group.split(" OR ")] for group in groups]


def _condition(text: str) -> Condition:
    subject, predicate, argument, *_ = *text.removeprefix("not ").split(" ", 2), "", ""
    if predicate not in _BINDERS and predicate not in _FACTS:
        raise BadCondition(f"`{text}` has no predicate that I know")
    return Condition(text.startswith("not "), subject, predicate, argument)


def satisfied(text: str, captures: Captures, source: Source) -> Captures | None:
    """The captures, with those that the conditions add; None if they do not hold."""
    return next(_solutions(read_conditions(text), captures, source), None)


def _solutions(
    groups: Sequence[Sequence[Condition]], captures: Captures, source: Source
) -> Iterator[Captures]:
    if not groups:
        yield captures
        return
    for condition in groups[0]:
        ways = _ways(condition, captures, source)
        if condition.negated:
            ways = iter([captures] if next(ways, None) is None else [])
        for way in ways:
            yield from _solutions(groups[1:], way, source)


def _ways(condition: Condition, captures: Captures, source: Source) -> Iterator[Captures]:
    subject = resolve(condition.subject, captures, source)
    if subject is None:
        return
    if binder := _BINDERS.get(condition.predicate):
        yield from binder(subject, condition.argument, captures, source)
    elif subject.node and _FACTS[condition.predicate](subject.node, condition.argument, source):
        yield captures


def resolve(path: str, captures: Captures, source: Source) -> Piece | None:
    head, *steps = path.split(".")
    at: Piece | None
    if head == "file":
        at = source.whole
    elif head in ("ask", "markup"):
        at = Piece(None, 0, 0, source.report if head == "ask" else source.markup)
    elif head == "fallback":
        at = Piece(None, 0, 0, source.fallback) if source.fallback else None
    elif head == "it" or head.startswith("$"):
        at = captures.get(head.lstrip("$"))
    else:
        at, steps = captures["it"], [head, *steps]
    for name in steps:
        at = source.step(at, name) if at else None
    return at


def with_captures(regex: str, captures: Captures) -> str:
    if "$" not in regex:
        return regex
    return VARIABLE.sub(lambda v: re.escape(captures[v[2]].text) if v[2] in captures else "", regex)


# Python's own cache of 512 is too small for the rules' expressions.
@functools.lru_cache(maxsize=8192)
def compiled(regex: str) -> re.Pattern[str]:
    return re.compile(regex)


def _searching(keep: Callable[[Piece, Piece, Source], bool]) -> "Binder":
    def search(at: Piece, argument: str, captures: Captures, source: Source) -> Iterator[Captures]:
        pattern, _, name = argument.partition(" AS $")
        for found in matches(at, pattern, captures, source) if at.node else ():
            if keep(at, hit := found["hit"], source):
                yield {**found, name: hit} if name else found

    return search


def _is_own(at: Piece, hit: Piece, source: Source) -> bool:
    if not (at.node and hit.node):
        return False
    home = at.node if at.node.kind() in FUNCTIONS else source.function_of(at.node)
    return source.function_of(hit.node) == home


def _regex(at: Piece, argument: str, captures: Captures, _: Source) -> Iterator[Captures]:
    for found in compiled(with_captures(argument, captures)).finditer(at.text):
        groups = {
            name: Piece(None, at.start + found.start(name), at.start + found.end(name), text)
            for name, text in found.groupdict().items()
            if text is not None
        }
        yield {**captures, **groups}


def _equal(at: Piece, argument: str, captures: Captures, source: Source) -> Iterator[Captures]:
    if (other := resolve(argument, captures, source)) and other.text == at.text:
        yield captures


def _mentions(at: Piece, argument: str, captures: Captures, source: Source) -> Iterator[Captures]:
    other = resolve(argument, captures, source)
    if other and other.text in at.text:
        word = compiled(rf"(?<![\w$])(?<![^.]\.){re.escape(other.text)}(?![\w$])")
        if word.search(at.text):
            yield captures


def _within(at: Piece, argument: str, captures: Captures, source: Source) -> Iterator[Captures]:
    other = resolve(argument, captures, source)
    if other and other.start <= at.start and at.end <= other.end:
        yield captures


def _exceeds(at: Piece, argument: str, captures: Captures, source: Source) -> Iterator[Captures]:
    other = resolve(argument, captures, source)
    numbers = [float(p.text) for p in (at, other) if p and re.fullmatch(r"-?\d+(\.\d+)?", p.text)]
    if len(numbers) == 2 and numbers[0] > numbers[1]:
        yield captures


def _inside(at: Piece, argument: str, captures: Captures, _: Source) -> Iterator[Captures]:
    kinds, _as, name = argument.partition(" AS $")
    for above in at.node.ancestors() if at.node else ():
        if above.kind() in kinds.split("|"):
            yield {**captures, name or "hit": piece(above)}


Binder = Callable[[Piece, str, Captures, Source], Iterator[Captures]]
_BINDERS: dict[str, Binder] = {
    "has": _searching(lambda at, hit, source: True),
    "owns": _searching(_is_own),
    "like": _searching(lambda at, hit, source: (at.start, at.end) == (hit.start, hit.end)),
    "~": _regex,
    "=": _equal,
    "mentions": _mentions,
    "within": _within,
    "exceeds": _exceeds,
    "inside": _inside,
    "AS": lambda at, name, captures, _: iter([{**captures, name.lstrip("$"): at}]),
    "exists": lambda at, _, captures, source: iter([captures]),
}


def _among(found: str, wanted: str) -> bool:
    return any(found == kind or found.startswith(f"{kind}:") for kind in wanted.split("|"))


def _seems(node: SgNode, wanted: str, source: Source) -> bool:
    found, guessed = type_of(node, source), type_by_name(node, source)
    return _among(guessed if guessed.startswith(found) else found, wanted)


def _is_tested(node: SgNode, _: str, source: Source) -> bool:
    """Whether only the truth of the value is used."""
    parent = node.parent()
    if parent is None:
        return False
    operator = (parent.field("operator") or parent).text()
    if parent.kind() in _PASSES_TRUTH or operator in ("&&", "||"):
        return _is_tested(parent, "", source)
    if parent.kind() == "conditional_expression":
        return parts(parent)[1] == node
    is_condition = parent.kind() in _TESTS and parent.field("condition") == node
    return is_condition or operator == "!" or parent.kind() in ("not_operator", "if_clause")


def _of_binding(test: Callable[[Binding], object]) -> Callable[[SgNode, str, Source], bool]:
    def fact(node: SgNode, _: str, source: Source) -> bool:
        binding = source.scopes.binding_of(node) if "identifier" in node.kind() else None
        return binding is not None and bool(test(binding))

    return fact


def _is_declared(node: SgNode, kinds: str, source: Source) -> bool:
    return _of_binding(lambda b: not kinds or b.kind in kinds.split("|"))(node, "", source)


def _returns(node: SgNode, _: str, source: Source) -> bool:
    body = node.field("body")
    if body is not None and body.kind() not in ("block", "statement_block"):
        return True
    yields = "yield" if source.lang == "python" else "yield_expression"
    returned = map(parts, source.own(node, kind="return_statement"))
    return any(returned) or any(source.own(node, kind=yields))


def _has_role(node: SgNode, roles: str, source: Source) -> bool:
    occurrence = source.scopes.by_start.get(span(node)[0])
    return occurrence is not None and occurrence.role in roles.split("|")


_FACTS: dict[str, Callable[[SgNode, str, Source], bool]] = {
    "is": lambda node, wanted, source: _among(type_of(node, source), wanted),
    "maybe": lambda node, wanted, source: _among(type_of(node, source) or "?", f"?|{wanted}"),
    "seems": _seems,
    "kind": lambda node, kinds, _: node.kind() in kinds.split("|"),
    "count": lambda node, counts, _: str(len(parts(node))) in counts.split("|"),
    "discarded": lambda node, _, source: (node.parent() or node).kind() == "expression_statement",
    "tested": _is_tested,
    "async": lambda node, _, source: is_async(node),
    "returns": _returns,
    "role": _has_role,
    "declared": _is_declared,
    "unused": _of_binding(lambda binding: not binding.reads),
    "reassigned": _of_binding(lambda binding: binding.writes),
    "global": _of_binding(lambda binding: binding.scope.kind == "module"),
}
