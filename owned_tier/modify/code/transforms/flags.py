"""New parameters whose meaning another instruction gives."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import negated
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, record_fields
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.signing import signature_with, with_default
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import new_name, value_of
from owned_tier.modify.code.transforms.items import filtered, the_pass
from owned_tier.modify.code.transforms.ordering import results_of
from owned_tier.syntax.edits import TextEdit, apply_edits


def declare(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), new_name(source, order.slots["name"])
    off = "False" if source.python else "false"
    value = value_of(source, order, order.slots["value"]) if "value" in order.slots else ""
    if order.change.option == "flag":
        is_boolean = Shapes(source, order.book.terms).by_name(name).kind in ("bool", "")
        if value not in ("", off) or not (value or is_boolean or "flag" in source.said):
            raise Unfit
        value = off
    needs_default = source.callers(function) or any(p.default for p in function.parameters)
    if (
        function.node.mentions(name)
        or name in order.book.terms["not_names"].split()
        or (needs_default and not value)
        or (order.change.option == "bare" and value.lower() in ("none", "null", "true", "false"))
        or any(parameter.target.kind == "object_pattern" for parameter in function.parameters)
    ):
        raise Unfit
    yield signature_with(source, function, with_default(source, name, value) if value else name)


def is_idle(source: Source, names: Sequence[Capture]) -> bool:
    """Whether a new parameter is never read."""
    wanted = {new_name(source, name) for name in names}
    found = [p for f in source.all_functions for p in f.parameters] if names else []
    return not wanted <= {p.name for p in found if source.uses(p.target)}


def behind(before: Source, text: str, name: str) -> str:
    """The changed statements run if the test `name` holds, and the old ones if not."""
    after = Source(text, before.lang, before.chosen)
    old, new = before.function(), after.function()
    if old.signature.text != new.signature.text or old.is_concise != new.is_concise:
        raise Unfit
    if old.is_concise:
        return apply_edits(text, [new.body.to(f"{name} ? {new.body.text} : {old.body.text}")])
    olds, news = _differing(old.statements, new.statements)
    if len(olds) == len(news) == 1 and news[0].kind in n.DECLARATIONS and news[0].assigned[1]:
        was, now = olds[0].assigned[1], news[0].assigned[1]
        return apply_edits(text, [now.to(f"{name} ? {now.text} : {was.text}")])
    if not news or any(node.kind in n.DECLARATIONS for node in news if news[-1].sibling(1)):
        raise Unfit
    branch, rest = after.when(name, after.lifted(*news)), before.lifted(*olds)
    if rest and news[-1].kind in n.EXITS:
        branch += "\n" + rest
    elif rest:
        branch += ("\n" if after.python else " ") + after.block("else", rest)
    return apply_edits(text, [after.put(news[0], branch, news[-1])])


def _differing(olds: list[n.Node], news: list[n.Node]) -> tuple[list[n.Node], list[n.Node]]:
    for _ in ("from the start", "from the end"):
        pairs = zip(olds, news, strict=False)
        same = len(list(takewhile(lambda pair: pair[0].text == pair[1].text, pairs)))
        olds, news = olds[same:][::-1], news[same:][::-1]
    if len(olds) == len(news) == 1 and olds[0].kind == news[0].kind in n.LOOPS:
        heads = {loop.text[: loop["body"].start - loop.start] for loop in (*olds, *news)}
        if len(heads) == 1:
            return _differing(olds[0]["body"].statements, news[0]["body"].statements)
    return olds, news


def step_by_parameter(source: Source, order: Order) -> Iterator[TextEdit]:
    """Passes the result, `$X`, through a template with the parameter that nothing reads, `$P`."""
    function = source.function()
    idle = only([p.target for p in function.parameters if not source.uses(p.target)], "parameter")
    if "raw" in order.slots and new_name(source, order.slots["raw"]) != idle.text:
        raise Unfit
    result = only(results_of(source), "result")
    shape = Shapes(source, order.book.terms).of(result)
    template = order.template(source, "num" if shape.is_number else shape.kind)
    if source.calls("round", "toFixed", "slice"):
        raise Unfit
    yield source.put(result, filled(source, template, {"X": result.text, "P": idle.text}))


def filter_by(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), new_name(source, order.slots["name"])
    found = the_pass(source, order)
    said = new_name(source, order.slots.get("field", order.slots["name"]))
    if Shapes(source, order.book.terms).by_name(name).kind not in ("str", "") and not re.search(
        "(?i)id$|year", name
    ):
        raise Unfit
    if re.search("(?i)^(?:min|max|only)|prefix|query|search|term|filter|predicate", name):
        raise Unfit
    if function.node.mentions(name) or said != name or found.node["initializer"]:
        raise Unfit
    field = field_read(source, found.item.text, name)
    none, test = (
        ("None", f"{name} is None or {field} == {name}")
        if source.python
        else ("null", f"{name} === null || {field} === {name}")
    )
    yield signature_with(source, function, with_default(source, name, none))
    yield from filtered(source, order, found, found.item.text, test)


def dry_run(source: Source, order: Order) -> Iterator[TextEdit]:
    """The statements that act on the world run only if the new flag is off."""
    function, name = source.function(), new_name(source, order.slots["name"])
    inert = order.book.terms["inert"].split()
    acts = [
        statement
        for statement in function.node.own("expression_statement")
        if (
            call := statement.bare.kid() if "await" in statement.bare.kind else statement.bare
        ).callee
        and call.callee not in inert
    ]
    if not acts or function.node.mentions(name) or source.calls("open", "add_argument"):
        raise Unfit
    flag = with_default(source, name, "False" if source.python else "false")
    is_option = not source.python and "option" in source.said and "object" in source.said
    yield signature_with(source, function, f"{{ {flag} }} = {{}}" if is_option else flag)
    for statement in acts:
        text = source.when(negated(name, source.lang), source.lifted(statement))
        if "loud" in order.slots:
            call = statement.find(*n.CALLS)[0]
            shown = ", ".join(
                [
                    source.string(f"Would {call.callee}"),
                    *(a.text for a in call.arguments or [call.receiver]),
                ]
            )
            line = f"print({shown})" if source.python else f"console.log({shown}){source.semi}"
            text += ("\n" if source.python else " ") + source.block("else", line)
        yield source.put(statement, text)


def exclude_by(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name, found = (
        source.function(),
        new_name(source, order.slots["name"]),
        the_pass(source, order),
    )
    item = found.item.text
    if (
        function.node.mentions(name)
        or record_fields(source)
        or not item
        or found.node["initializer"]
    ):
        raise Unfit
    yield signature_with(
        source, function, with_default(source, name, "None" if source.python else "[]")
    )
    test = (
        f"not {name} or {item} not in {name}" if source.python else f"![...{name}].includes({item})"
    )
    yield from filtered(source, order, found, item, test)
