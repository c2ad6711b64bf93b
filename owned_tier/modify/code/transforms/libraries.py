"""Moving code off a library or an older dialect."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content, rewritten
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.syntax.edits import TextEdit, apply_edits


def from_lodash(source: Source, order: Order) -> Iterator[TextEdit]:
    """One call at a time, innermost first, until none is left."""
    loading = [s for s in source.root.kids if re.match(r"(?:import|const|var) .*lodash", s.text)]
    text = apply_edits(source.text, map(source.without, loading))
    while (now := Source(text, source.lang)) and (
        calls := [call for call in now.find(*n.CALLS) if call.receiver.text == "_"]
    ):
        call, given = calls[-1], [argument.text for argument in calls[-1].arguments]
        form = order.book.terms["lodash"].get(f"{call.callee} {len(given)}")
        if not form:
            raise Unfit(f"I cannot rewrite `_.{call.callee}` without lodash.")
        if (key := call["arguments"].kid(1)).kind == "string":
            path = content(key)
            given[1] = path.replace(".", "?.") if call.callee == "get" else f"(item) => item.{path}"
        if key.kind == "object" or (
            call.callee == "get" and (key.kind != "string" or "[" in key.text)
        ):
            raise Unfit
        text = apply_edits(
            text, [now.put(call, filled(now, form, dict(zip("ABC", given, strict=False))))]
        )
    yield TextEdit(0, len(source.text), text)


def from_python2(source: Source, order: Order) -> Iterator[TextEdit]:
    renamed = order.book.terms["python2"]
    if re.search(r"/|has_key|except \w+,|urllib2", re.sub(r"(['\"]).*?\1", "", source.text)):
        raise Unfit("Division, `has_key` and some imports change meaning; I leave those to you.")
    for node in source.find("print_statement"):
        yield TextEdit(node.start, node.kid().start if node.kids else node.end, "print(")
        yield TextEdit(node.end, node.end, ")")
    yield from (
        node.to(renamed[node.text]) for node in source.find("identifier") if node.text in renamed
    )


def to_pairwise(source: Source, order: Order) -> Iterator[TextEdit]:
    loop = only(source.find("for_statement", "for_in_clause"), "loop")
    index, home = loop["left"].text, loop["body"] or loop.parent
    bound = re.fullmatch(r"range\((?:1, len\((\w+)\)|len\((\w+)\) - 1)\)", loop["right"].text)
    if not bound:
        raise Unfit
    names = source.fresh("previous", "before"), source.fresh("current", "after")
    places = (f"{index} - 1", index) if bound[1] else (index, f"{index} + 1")
    reads = [
        s
        for s in home.find("subscript")
        if s.kid().text in bound.groups() and s.kid(1).text in places
    ]
    if len(reads) != len(source.uses(loop["left"])):
        raise Unfit
    order.imports.append("from itertools import pairwise")
    yield from (read.to(names[places.index(read.kid(1).text)]) for read in reads)
    yield TextEdit(
        loop["left"].start,
        loop["right"].end,
        f"{', '.join(names)} in pairwise({bound[1] or bound[2]})",
    )


def to_columns(source: Source, order: Order) -> Iterator[TextEdit]:
    """A loop that sets one column by arithmetic on the row becomes that arithmetic on columns."""
    loop = only(
        [node for node in source.find("for_statement") if node["right"].callee == "iterrows"],
        "loop",
    )
    table, row = loop["right"].receiver.text, loop["left"].kid(1)
    target, value = only(loop["body"].kids, "statement").assigned
    if target.kid().member not in ("loc", "at") or value.find(
        "call", "conditional_expression", "boolean_operator"
    ):
        raise Unfit
    text = rewritten(source, value, [use.to(table) for use in source.uses(row)])
    yield loop.to(f"{table}[{target.kid(-1).text}] = {text}")


def curried(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    if len(function.parameters) < 2 or source.callers(function) or function.node["return_type"]:
        raise Unfit
    first, *rest = (f"({parameter.node.text})" for parameter in function.parameters)
    is_short = len(function.statements) == len(function.results) == 1
    body = function.results[0].text if is_short else source.block("", source.inside(function.body))
    inner = " => ".join([*rest, f"({body})" if is_short and body[0] == "{" else body])
    yield function.signature.to(first)
    yield source.put(
        function.body,
        inner if function.is_concise else source.block("", f"return {inner}{source.semi}"),
    )


def parametrized(source: Source, order: Order) -> Iterator[TextEdit]:
    tests = [f for f in source.functions if f.name.startswith("test")]
    checks = [
        f.statements[0].kid()
        for f in tests
        if [s.kind for s in f.statements] == ["assert_statement"]
    ]
    forms = {(check.operator, check.kid().callee, len(check.kid().arguments)) for check in checks}
    if len(checks) < max(len(tests), 2) or len(forms) != 1 or min(forms)[0] != "==":
        raise Unfit
    _, called, count = min(forms)
    names = ["value"] if count == 1 else list("abcde"[:count])
    rows = "".join(
        f"\n{source.unit}({', '.join(a.text for a in [*c.kid().arguments, c.kid(1)])}),"
        for c in checks
    )
    mark = f'@pytest.mark.parametrize("{", ".join(names)}, expected", [{rows}\n])\n'
    body = f"assert {checks[0].kid()['function'].text}({', '.join(names)}) == expected"
    order.imports.append("import pytest")
    yield source.put(
        tests[0].node,
        source.block(f"{mark}def test_{called}({', '.join(names)}, expected)", body),
        tests[-1].node,
    )
