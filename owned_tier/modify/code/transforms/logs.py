"""Printing and logging."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content, is_pure
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import message_of, stems
from owned_tier.syntax.edits import TextEdit

LOGGERS = ("console.log", "console.debug", "console.info", "print", "pprint")


def remove_logging(source: Source, order: Order) -> Iterator[TextEdit]:
    found = [
        c.parent
        for c in source.calls(*LOGGERS)
        if c.parent.kind == "expression_statement" and all(map(is_pure, c.arguments))
    ]
    marked = [s for s in found if re.search("debug", s.text, re.I)]
    if "debug" in order.slots and marked:
        found = marked
    elif "debug" in order.slots and source.functions:
        found = [s for s in found if s.above(*n.FUNCTIONS)]
    found += source.find("debugger_statement")
    for statement in found:
        if statement.parent.kind not in n.BLOCKS:
            yield statement.to("{}")
        elif (
            source.python
            and statement == statement.parent.kid()
            and all(s in found for s in statement.parent.kids)
            and statement.parent.kind == "block"
        ):
            yield statement.to("pass")
        else:
            yield source.without(statement)


def return_not_print(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    calls = [c for c in source.calls(*LOGGERS) if c in function.node]
    if function.results or not calls:
        raise Unfit
    for call in calls:
        tail = call.statement
        while tail.parent != function.body and not tail.sibling(1):
            tail = tail.parent.statement
        if len(call.arguments) != 1 or call.above(*n.LOOPS) or tail.sibling(1):
            raise Unfit("It prints several things, so I cannot tell what it should return.")
        yield call.to(f"return {call.arguments[0].text}")
    for call in source.callers(function):
        if call.parent.kind == "expression_statement":
            yield call.to(f"{calls[0]['function'].text}({call.text})")


def _levels(order: Order, calls: list[Node]) -> dict[Node, str]:
    """The level that the ask gives each print, which it picks by place or by a word in it."""
    told, rest = dict[Node, str](), ""
    for pair in order.each("levels"):
        level, which = pair.get("level"), pair.slots["which"]
        if which.value == "rest":
            rest = level
        elif "place" in which.slots:
            told[only(calls[which.get("place") - 1 :][:1], "print")] = level
        elif which.value == "last":
            told[calls[-1]] = level
        else:
            words = set(stems(which.slots["words"].text))
            told[only([call for call in calls if words <= set(stems(call.text))], "print")] = level
    return {call: told.get(call, rest) for call in calls}


def to_logging(source: Source, order: Order) -> Iterator[TextEdit]:
    calls = source.calls("print")
    if not calls:
        raise Unfit
    order.imports.append("import logging")
    if "logger" not in source.words:
        yield source.at_top("logger = logging.getLogger(__name__)")
    told = _levels(order, calls)
    for call in calls:
        given = [a for a in call.arguments if a.kind != "keyword_argument"]
        is_error = call.above("except_clause") or re.search(r"(?i)error|fail|stderr", call.text)
        level = (
            told.get(call)
            or order.get("level")
            or ("error" if is_error else "warning" if re.search("(?i)warn", call.text) else "info")
        )
        if len(given) > 1:
            plain = [a for a in given if a.kind == "string" and not a.find("interpolation")]
            form = " ".join(content(a).replace("%", "%%") if a in plain else "%s" for a in given)
            listed = [source.string(form), *(a.text for a in given if a not in plain)]
            yield call.to(f"logger.{level}({', '.join(listed)})")
        else:
            yield call.to(f"logger.{level}({given[0].text if given else source.string('')})")


def add_logging(source: Source, order: Order) -> Iterator[TextEdit]:
    function, show = source.function(), "print" if source.python else "console.log"
    if order.change.option == "result":
        for result in function.results:
            if result.parent.parent.kind not in n.BLOCKS or function.is_concise:
                raise Unfit
            name = result.text if result.kind == "identifier" else source.fresh("result", "value")
            lines = [source.declared(name, source.lifted(result))] * (name != result.text)
            yield source.put(
                result.parent,
                "\n".join([*lines, f"{show}({name}){source.semi}", f"return {name}{source.semi}"]),
            )
        return
    shown = (
        [message_of(source, function.node, order.get("text"))]
        if "text" in order.slots
        else [p.name for p in function.parameters]
    )
    if shown:
        yield source.opening(function, f"{show}({', '.join(shown)}){source.semi}")
