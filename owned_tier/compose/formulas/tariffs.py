"""A function put together from cases, a formula, adjustments, limits and rounding."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from owned_tier.compose.catalog.source import indented, raising, returning
from owned_tier.compose.formulas.expressions import Inputs, Unbound, names_in, source_of
from owned_tier.compose.formulas.statements import Statement

_RESULT = "result"
REFUSED = "is not allowed"
"""Ends the message of each error that the ask calls for."""


@dataclass
class Tariff:
    inputs: Inputs
    cases: list[tuple[ast.expr, ast.expr]] = field(default_factory=list)
    usual: ast.expr | None = None
    refusals: list[tuple[ast.expr, str]] = field(default_factory=list)
    adjustments: list[tuple[ast.expr, ast.expr]] = field(default_factory=list)
    finish: str = _RESULT
    """Limits and rounding, around the name of the result."""
    is_formula: bool = False

    @property
    def numbers(self) -> list[float]:
        """Those that its conditions compare with."""
        tests = [test for test, _ in (*self.cases, *self.adjustments, *self.refusals)]
        values = (getattr(node, "value", None) for test in tests for node in ast.walk(test))
        return sorted({value for value in values if isinstance(value, int | float)})

    def body(self, lang: str, written: dict[str, str]) -> str:
        def source(tree: ast.expr) -> str:
            return source_of(tree, lang, written)

        def finished(value: str) -> ast.expr:
            finish = self.finish
            if lang != "python":
                finish = re.sub(r"^round\((.*), (\d)\)$", r"round((\1) * 1e\2) / 1e\2", finish)
            tree = ast.parse(finish.replace(_RESULT, f"({value})"), mode="eval").body
            return ast.parse(re.sub(r"(?<=00)\.0\b", "", ast.unparse(tree)), mode="eval").body

        assert self.usual
        text = "".join(
            _guarded(source(test), raising(error, f"{ast.unparse(test)} {REFUSED}", lang), lang)
            for test, error in self.refusals
        )
        # Beside a formula, a case is an exception to it, and is neither adjusted nor limited.
        if self.is_formula or (not self.adjustments and self.finish == _RESULT):
            for test, value in self.cases:
                text += _guarded(source(test), returning(source(value), lang), lang)
            if not self.adjustments:
                is_bare = self.finish == _RESULT
                last = self.usual if is_bare else finished(ast.unparse(self.usual))
                return text + returning(source(last), lang)
        chosen = source(self.usual)
        for test, value in [] if self.is_formula else reversed(self.cases):
            form = "{1} if {0} else {2}" if lang == "python" else "{0} ? {1} : {2}"
            chosen = form.format(source(test), source(value), chosen)
        end = "" if lang == "python" else ";"
        text += f"{'let ' * bool(end)}{_RESULT} = {chosen}{end}\n"
        for test, value in self.adjustments:
            text += _guarded(source(test), f"{_RESULT} = {source(value)}{end}", lang)
        return text + returning(source(finished(_RESULT)), lang)


def _guarded(test: str, statement: str, lang: str) -> str:
    line = statement.rstrip("\n")
    return f"if {test}:\n{indented(line, lang)}\n" if lang == "python" else f"if ({test}) {line}\n"


def tariff_of(statements: Sequence[Statement], inputs: Inputs) -> Tariff:
    """Raises Unbound unless the statements give a result for every input, and use them all."""
    tariff = Tariff(inputs)
    for statement in statements:  # Flags and named inputs settle which one the subject is.
        for part in statement.parts if statement.verb in ("formula", "adjust", "case") else ():
            inputs.bound(re.sub(r"^[-+*/] ", "", part))
    numbers = [name for name in inputs.names if name not in inputs.flags]
    if not numbers and inputs.is_open:
        inputs.names.insert(0, "value")
    subject = (numbers or inputs.names or [""])[0] if len(numbers) < 2 else ""

    def bound(template: str) -> ast.expr:
        return inputs.bound(template.replace("SUBJECT", subject or "?"))

    for statement in statements:
        verb, (first, *rest) = statement.verb, statement.parts
        if verb in ("formula", "else"):
            if tariff.usual:
                raise Unbound
            tariff.usual, tariff.is_formula = bound(first), verb == "formula"
        elif verb == "case":
            tariff.cases.append((bound(first), bound(rest[0])))
        elif verb == "raise":
            tariff.refusals.append((bound(first), rest[0]))
        elif verb == "adjust":
            tariff.adjustments.append((bound(first), bound(f"{_RESULT} {rest[0]}")))
        elif verb in ("most", "least"):
            limit = ast.unparse(bound(first))
            finish = f"{'min' if verb == 'most' else 'max'}({_RESULT}, {limit})"
            tariff.finish = tariff.finish.replace(_RESULT, finish)
        elif verb == "round":
            way = {"up": "ceil({})", "down": "floor({})", "0": "round({})"}
            tariff.finish = way.get(first, f"round({{}}, {first})").format(tariff.finish)
    for test, _ in tariff.cases:
        _close_gap(test, tariff.numbers)
    tariff.cases.sort(key=lambda case: _order(case[0]))
    if not tariff.usual and _covers_all([test for test, _ in tariff.cases], subject):
        tariff.usual = tariff.cases.pop()[1]
    _refuse_gaps(tariff)
    return tariff


def _close_gap(test: ast.expr, bounds: Sequence[float]) -> None:
    """Where "60-69" is followed by "70 or more", 69.5 belongs to the first."""
    if isinstance(test, ast.Compare) and len(test.ops) == 2 and isinstance(test.ops[1], ast.LtE):
        top = getattr(test.comparators[1], "value", None)
        if isinstance(top, int) and top + 1 in bounds:
            test.ops[1], test.comparators[1] = ast.Lt(), ast.Constant(top + 1)


def _refuse_gaps(tariff: Tariff) -> None:
    if tariff.usual is None:
        raise Unbound
    values = [tariff.usual, *(value for _, value in tariff.cases)]
    trees = [*values, *(test for test, _ in (*tariff.cases, *tariff.adjustments))]
    is_text = {isinstance(getattr(value, "value", 0), str) for value in values}
    is_unused = {*tariff.inputs.names} - set[str]().union(*map(names_in, trees))
    is_trivial = not tariff.cases and isinstance(tariff.usual, ast.Name | ast.Constant)
    is_altered = tariff.adjustments or tariff.finish != _RESULT
    if is_unused or is_trivial or len(is_text) > 1 or (True in is_text and is_altered):
        raise Unbound


def _order(test: ast.expr) -> tuple[int, float]:
    """The narrowest band comes first, in whatever order the bands were told."""
    limit = getattr(test.comparators[0], "value", None) if isinstance(test, ast.Compare) else None
    if not isinstance(test, ast.Compare) or not isinstance(limit, int | float):
        return 1, 0
    if isinstance(test.ops[0], ast.Eq):
        return 0, 0
    return (2, limit) if isinstance(test.ops[0], ast.Lt | ast.LtE) else (3, -limit)


def _covers_all(tests: Sequence[ast.expr], subject: str) -> bool:
    """Whether every whole number from 0 up meets one of the tests."""
    if len(tests) < 2 or not subject or any(names_in(test) != {subject} for test in tests):
        return False
    limits = [n.value for t in tests for n in ast.walk(t) if isinstance(n, ast.Constant)]
    near = {0, *(int(n) + d for n in limits if isinstance(n, int | float) for d in (-1, 0, 1))}
    return all(any(_holds(test, value) for test in tests) for value in near if value >= 0)


def _holds(test: ast.expr, value: float) -> bool:
    if not isinstance(test, ast.Compare):
        return False
    sides = [float(getattr(side, "value", value)) for side in (test.left, *test.comparators)]
    outcomes = (
        {ast.Lt: a < b, ast.LtE: a <= b, ast.Gt: a > b, ast.GtE: a >= b}.get(type(sign), a == b)
        for a, sign, b in zip(sides, test.ops, sides[1:], strict=False)
    )
    return all(outcomes)
