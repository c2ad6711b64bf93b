"""Handling errors, and retrying."""

import re
from collections.abc import Iterator
from itertools import takewhile

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import is_pure
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only, shifted
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import name_in, stems, value_of
from owned_tier.modify.code.transforms.guards import outcome_of
from owned_tier.modify.code.transforms.logs import LOGGERS
from owned_tier.syntax.edits import TextEdit, apply_edits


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
            for c in source.calls(*LOGGERS, "console.error", "alert")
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
            else f"await new Promise((resolve) => setTimeout(resolve, {wait:g}{power}))"
            + source.semi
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
        is_from_one = bool(
            re.search(r"(?:from|at) (?:1|one)|1.based|(?:line|row) number", order.words)
        )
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


def last_in_finally(source: Source, order: Order) -> Iterator[TextEdit]:
    """The step that undoes the first one runs whatever happens between them."""
    function = Function(
        only([f.node for f in source.all_functions if len(f.statements) > 2], "function")
    )
    steps = function.statements
    returned = steps[-1:] if steps[-1].kind == "return_statement" else []
    undoing = order.book.terms["undoing"].split()
    last = steps[-1 - len(returned)]
    opening = list(takewhile(lambda s: s != last and "await" not in s.text, steps))
    if function.node.find("try_statement") or not set(stems(last.text)) & set(
        stems(" ".join(undoing))
    ):
        raise Unfit
    first = steps[len(opening) if function.node.has("async") else 1]
    if first == last:
        raise Unfit
    body = "\n".join([source.lifted(first, last.sibling(-1)), *map(source.lifted, returned)])
    text = (
        source.block("try", body)
        + ("\n" if source.python else " ")
        + source.block("finally", source.lifted(last))
    )
    yield source.put(first, text, steps[-1])
