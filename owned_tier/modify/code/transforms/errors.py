"""Handling errors, retrying and logging."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content, is_pure
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only, shifted
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import message_of, name_in, stems, value_of
from owned_tier.modify.code.transforms.guards import outcome_of
from owned_tier.syntax.edits import TextEdit, apply_edits

_LOGGERS = ("console.log", "console.debug", "console.info", "print", "pprint")


def _risky(source: Source, order: Order, scope: Node) -> list[tuple[Node, str]]:
    """The operations that can fail in the way that the ask names, each with its error."""
    table, causes = order.book.terms["failures"], {cause.value for cause in order.each("cause")}
    causes |= {"json", "number"} if "parse" in causes else set()
    found = []
    for node in scope.find(*n.CALLS, *n.BINARY, "new_expression"):
        key = node.operator or node["function"].text or node["constructor"].text
        kind, _, error = (table.get(key) or table.get(node.callee, "")).partition(" ")
        if kind and (not causes or causes & {"any", kind}):
            found.append((node, error))
    return found


def wrap_in_try(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function() if source.functions else None
    scope = function.node if function else source.root
    if scope.find("try_statement") or source.calls("catch"):
        raise Unfit
    risky, said = _risky(source, order, scope), order.slots.get("outcome")
    errors = [name_in(error) for error in order.each("errors")] or list(
        dict.fromkeys(error for _, error in risky)
    )
    causes = {cause.value for cause in order.each("cause")}
    if len(risky) < len(causes - {"any"}):
        raise Unfit
    if (
        "any" in causes or (not causes and len(risky) < len(scope.find(*n.CALLS)) - 3)
    ) and "errors" not in order.slots:
        errors = []
    name = source.fresh("error", "err")
    skips = said is not None and said.value == "skip"
    logs = "log" in order.slots or not said
    lines = [
        f'print(f"Error: {{{name}}}")' if source.python else f"console.error({name}){source.semi}"
    ] * logs
    statements = (
        function.statements
        if function
        else [s for s in scope.kids if not s.kind.startswith("import")]
    )
    if not statements:
        raise Unfit
    if skips:
        loop = (risky[0][0] if risky else Node()).above(*n.LOOPS) or only(
            scope.find(*n.LOOPS), "loop"
        )
        statements, lines = loop["body"].statements, [*lines, "continue" + source.semi]
    elif said and said.value == "again":
        lines.append("raise" if source.python else f"throw {name}{source.semi}")
    elif said and not function and said.value == "return":
        yield _assigned_instead(source, order, statements, errors)
        return
    elif said:
        line = outcome_of(source, order, scope, said, [])
        is_raised = line.startswith("raise")
        lines.append(line + f" from {name}" * is_raised)
        logs = logs or is_raised
    if source.calls("then") and not source.python:
        chain = source.calls("then")[0]
        joint = source.text[chain.receiver.end : chain["function"]["property"].start]
        yield TextEdit(
            chain.end,
            chain.end,
            joint
            + shifted(
                source.block(f"catch(({name}) =>", "\n".join(lines)),
                joint.strip(".\n") or source.indent(chain),
            )
            + ")",
        )
        return
    caught = (f"({', '.join(errors)})" if len(errors) > 1 else "".join(errors)) or "Exception"
    handler = source.block(
        f"except {caught}" + f" as {name}" * logs
        if source.python
        else "catch" + f" ({name})" * logs,
        "\n".join(lines),
    )
    waits = (
        function.results if function and function.node.has("async") and not source.python else []
    )
    edits = [r.to(f"await {r.text}") for r in waits if r.kind in n.CALLS and not is_pure(r)]
    body = apply_edits(source.text[: statements[-1].end], edits)[statements[0].start :].replace(
        "\n" + source.indent(statements[0]), "\n"
    )
    if function and function.is_concise:
        yield source.put(
            function.body,
            source.block("", source.block("try", f"return {body}{source.semi}") + " " + handler),
        )
    else:
        yield source.put(
            statements[0],
            source.block("try", body) + ("\n" if source.python else " ") + handler,
            statements[-1],
        )


def _assigned_instead(
    source: Source, order: Order, statements: list[Node], errors: list[str]
) -> TextEdit:
    statement = only(statements, "statement")
    target, value = statement.assigned
    said = order.slots["outcome"]
    if not target or "value" not in said.slots or not source.python:
        raise Unfit
    fallback = f"{target.text} = {value_of(source, order, said.slots['value'])}"
    return source.put(
        statement,
        source.block("try", f"{target.text} = {value.text}")
        + "\n"
        + source.block(f"except {', '.join(errors[:1]) or 'Exception'}", fallback),
    )


def narrow_except(source: Source, order: Order) -> Iterator[TextEdit]:
    for clause in source.find("except_clause"):
        caught = clause.kid() if len(clause.kids) > 1 else Node()
        caught = caught.kid() if caught.kind == "as_pattern" else caught
        errors = [name_in(e) for e in order.each("errors")] or list(
            dict.fromkeys(e for _, e in _risky(source, order, clause.parent["body"]))
        )
        if errors and caught.text in ("", "Exception", "BaseException"):
            text = f"({', '.join(errors)})" if len(errors) > 1 else errors[0]
            yield caught.to(text) if caught else clause.tokens[0].to(f"except {text}")


def raise_instead(source: Source, order: Order) -> Iterator[TextEdit]:
    """Swaps one way of reporting failure for another: a value, a message or an error."""
    scope, old = source.function().node, order.slots["old"]
    if old.value == "return":
        value = value_of(source, order, old.slots["value"]) if "value" in old.slots else ""
        found = [
            [s]
            for s in scope.own("return_statement")
            if s.kid().text == value or (value in ("None", "undefined") and not s.kids)
        ]
    elif old.value == "print":
        calls = [
            c.statement
            for c in source.calls(*_LOGGERS, "console.error", "alert")
            if c.above("if_statement", "except_clause", "catch_clause")
        ]
        found = [[c, *[c.sibling(1)] * (c.sibling(1).kind == "return_statement")] for c in calls]
    else:
        found = [[s] for s in scope.own("throw_statement", "raise_statement")]
    for run in found:
        line = outcome_of(source, order, scope, order.slots["outcome"], [])
        if messages := run[0].find(*n.STRINGS) * (
            "text" not in order.slots["outcome"].slots and old.value != "return"
        ):
            line = line.replace(source.string("Invalid input"), messages[0].text)
        yield source.put(run[0], line, run[-1])


def retry(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    if (
        function.is_concise
        or function.node.find("try_statement")
        or (not source.python and not function.node.has("async"))
    ):
        raise Unfit
    edits = [
        r.to(f"await {r.text}") for r in function.results if r.kind in n.CALLS and not source.python
    ]
    first, last = function.statements[0], function.statements[-1]
    body = apply_edits(source.text[: last.end], edits)[first.start :].replace(
        "\n" + source.indent(first), "\n"
    )
    body += f"\nreturn{source.semi}" * (last.kind != "return_statement")
    count, pause = order.get("count") + ("extra" in order.slots), ""
    if "time" in order.slots:
        order.imports.extend(["import time"] * source.python)
        wait, power = order.get("time"), " * 2 ** (attempt - 1)" * ("doubling" in order.slots)
        pause = (
            f"time.sleep({wait / 1000:g}{power})"
            if source.python
            else f"await new Promise((resolve) => setTimeout(resolve, {wait:g}{power})){source.semi}"
        )
    caught = ", ".join(map(name_in, order.each("errors"))) or "Exception"
    if ("doubling" in order.slots and not pause) or (caught != "Exception" and not source.python):
        raise Unfit
    values = {"BODY": body, "COUNT": str(count), "PAUSE": pause}
    values["CAUGHT"] = f"({caught})" if "," in caught else caught
    yield source.put(
        first,
        filled(source, order.template(source), values),
        last,
    )


def remove_logging(source: Source, order: Order) -> Iterator[TextEdit]:
    found = [
        c.parent
        for c in source.calls(*_LOGGERS)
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
    calls = [c for c in source.calls(*_LOGGERS) if c in function.node]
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


def collect_problems(source: Source, order: Order) -> Iterator[TextEdit]:
    """Each check adds its message to a list, where it returned or threw it."""
    function, name = source.function(), source.fresh("errors", "problems")
    last = function.statements[-1]
    exits = function.node.own("return_statement", "throw_statement", "raise_statement")
    failures = [node for node in exits if node != last and node.find(*n.STRINGS)]
    if (
        len(failures) < 2
        or len(failures) < len(exits) - 1
        or function.node.find("else_clause", "elif_clause")
    ):
        raise Unfit
    yield source.opening(function, source.declared(name, "[]"))
    for node in failures:
        message = node.find(*n.STRINGS)[0] if node.kind != "return_statement" else node.kid()
        yield node.to(
            f"{name}.{'append' if source.python else 'push'}({message.text}){source.semi}"
        )
    ending = f"return {name}{source.semi}"
    yield last.to(ending) if last.kind == "return_statement" else source.after(last, ending)
    if declared := function.node["return_type"]:
        yield declared.to("list[str]" if source.python else ": string[]")


def collect_failures(source: Source, order: Order) -> Iterator[TextEdit]:
    """A loop carries on past the items that do not convert, and they are returned too."""
    function, name = source.function(), name_in(order.slots["name"])
    loop, result = (
        only(function.node.own("for_statement"), "loop"),
        only(function.results, "result"),
    )
    errors = list(dict.fromkeys(error for _, error in _risky(source, order, loop)))
    if len(errors) != 1 or function.node.mentions(name) or loop.find("try_statement"):
        raise Unfit
    item, items, is_counted = loop["left"].text, loop["right"].text, "counted" in order.slots
    kept, head = item, f"for {item} in {items}"
    if "line" in order.slots:
        is_from_one = re.search(r"(?:from|at) (?:1|one)|1.based|(?:line|row) number", order.words)
        is_from_one = is_from_one and not re.search(
            r"(?:from|at) (?:0|zero)|(?:0|zero).based", order.words
        )
        kept = source.fresh("number", "position")
        head = f"for {kept}, {item} in enumerate({items}{', start=1' * bool(is_from_one)})"
    is_counted = is_counted and "line" not in order.slots
    body = source.block("try", source.inside(loop["body"]))
    body += "\n" + source.block(
        f"except {errors[0]}", f"{name} += 1" if is_counted else f"{name}.append({kept})"
    )
    yield source.put(loop, f"{name} = {0 if is_counted else []}\n{source.block(head, body)}")
    yield result.to(f"{result.text}, {name}")
