"""Recursion as a loop."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import fitted, negated
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.transforms.parameters import argument_for
from owned_tier.syntax.edits import TextEdit, apply_edits


def _next_turn(source: Source, function: Function, call: Node) -> str:
    pairs = []
    for parameter in function.parameters:
        given = argument_for(call, function, parameter)
        value = (given["value"] if given.kind == "keyword_argument" else given) or parameter.default
        pairs += [(parameter.name, value.text)] * (value.text != parameter.name)
    names, values = (", ".join(side) for side in zip(*pairs, strict=True))
    is_bracketed = len(pairs) > 1 and not source.python
    return f"[{names}] = [{values}];" if is_bracketed else f"{names} = {values}{source.semi}"


def to_loop(source: Source, order: Order) -> Iterator[TextEdit]:
    """Each call of itself is the whole result, or one side of a `+` or `*` that is."""
    recursive = [f for f in source.functions if any(c in f.node for c in source.callers(f))]
    function = Function(only([f.node for f in recursive], "function"))
    calls = [call for call in source.callers(function) if call in function.node]
    results = {call.above("return_statement").kid().bare: call for call in calls}
    if function.is_concise or len(results) < len(calls) or any(c.above(*n.LOOPS) for c in calls):
        raise Unfit
    if any(result != call and call.parent != result for result, call in results.items()):
        raise Unfit
    forms = {(r.operator, r.kid() == c) for r, c in results.items() if r != c}
    operator, is_suffix = min(forms, default=("", False))
    if len(forms) > 1 or operator not in ("", "+", "*"):
        raise Unfit
    total, lang = source.fresh("result", "total", "running"), source.lang
    kinds = {
        Shapes(source, order.book.terms).of(r).kind for r in function.results if r not in results
    }
    start = (
        "[]" if "list" in kinds else source.string("") if "str" in kinds else "01"[operator == "*"]
    )
    is_suffix = is_suffix and not start.isdigit()

    def combined(value: str) -> str:
        if not operator or value == start:
            return total if operator else value
        value = fitted(value, f"x {operator} ", "", lang)
        return f"{value} {operator} {total}" if is_suffix else f"{total} {operator} {value}"

    edits, last = [], function.statements[-1]
    for result in function.results:
        if call := results.get(result.bare, Node()):
            other = next((kid for kid in result.bare.kids if kid != call), Node())
            lines = [f"{total} = {combined(other.bare.text)}{source.semi}"] * (call != result.bare)
            lines += [_next_turn(source, function, call)]
            lines += ["continue" + source.semi] * (result.parent != last)
            is_bare = result.parent.parent.kind not in n.BLOCKS
            text = source.block("", "\n".join(lines)) if is_bare else "\n".join(lines)
            edits.append(source.put(result.parent, text))
        else:
            edits.append(result.to(combined(result.text)))
    first = function.statements[0]
    text = apply_edits(source.text[: last.end], edits)[first.start :]
    body = Source(text.replace("\n" + source.indent(first), "\n"), lang)
    guard, *rest = body.root.kids
    exits = guard["consequence"].statements
    test, ending, steps = "True" if source.python else "true", "", body.text
    if rest and not guard["alternative"] and [s.kind for s in exits] == ["return_statement"]:
        test, ending = negated(guard["condition"].bare.text, lang), "\n" + exits[0].text
        steps = body.lifted(*rest)
    opening = f"{'let ' * (not source.python)}{total} = {start}{source.semi}\n" * bool(operator)
    loop = source.block(f"while {test}" if source.python else f"while ({test})", steps)
    yield source.put(first, opening + loop + ending, last)
