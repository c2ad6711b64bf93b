"""Guards, validation, and conditions on the items of a loop."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.conditions import condition_of
from owned_tier.modify.code.expressions import joined, negated, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import message_of, name_in, named, value_of
from owned_tier.syntax.edits import TextEdit

_MANY_FUNCTIONS = 6


def outcome_of(
    source: Source,
    order: Order,
    scope: Node,
    said: Capture | None,
    subjects: list[Node],
    test: str = "",
) -> str:
    """The statement for a capture of the class `outcome`. With none, an error is thrown."""
    slots, semi = said.slots if said else {}, source.semi
    if said and said.value in ("skip", "again"):
        raise Unfit
    text = message_of(source, scope, slots["text"].value) if "text" in slots else ""
    if "shown" in slots:
        text, function = message_of(source, scope, slots["shown"].value), Function(scope)
        kinds = {Shapes(source, order.book.terms).of(result).kind for result in function.results}
        if source.calls("print", "log") and not kinds:
            return f"{'print' if source.python else 'console.log'}({text}){semi}\nreturn{semi}"
        if "str" not in kinds or slots["shown"].value.removeprefix("1 ") + "s" in source.text:
            raise Unfit
        return f"return {text}{semi}"
    if "free" in slots:
        if not re.search(
            "(?i)ship|deliver|fee|price|cost|fare|post", Function(scope).name
        ) or re.search("(?i)total", Function(scope).name):
            raise Unfit
        return f"return 0{semi}"
    if "computed" in slots:
        return f"return {named(source, scope, slots['computed'].text.strip('`')).text}{semi}"
    if said and said.value in ("return", "print"):
        value = (
            value_of(source, order, slots["value"])
            if "value" in slots
            else subjects[0].text
            if "same" in slots and subjects
            else ""
        )
        if source.find("jsx_element") and value[:1] in ("'", '"'):
            raise Unfit
        line = f"return {value}".strip() + semi
        if said.value == "print" and not text:
            raise Unfit
        shown = f"print({text})" if source.python else f"console.log({text}){semi}"
        if said.value == "return":
            return line
        leaves = re.search("return|stop|exit", said.text.rpartition(slots["text"].text)[2])
        return f"{shown}\n{line}" if leaves else shown
    is_type = re.search("isinstance|typeof|isArray", test)
    made = re.search(r"(\w+)\((.+)\)", said.text) if said and not text else None
    text = made[2] if made else text
    kind = (
        made[1]
        if made
        else name_in(slots["error"])
        if "error" in slots
        else "TypeError"
        if is_type
        else "ValueError"
        if source.python
        else "Error"
    )
    kind = order.book.terms["errors"].get(kind.lower().replace(" ", ""), kind)
    if not re.fullmatch(r"(?:[A-Z]\w*)?(?:Error|Exception)|[A-Z]\w+", kind):
        raise Unfit
    if not text and "mention" in order.slots:
        shown = only(subjects, "value").text
        text = message_of(source, scope, f"Invalid {shown}: {{{shown}}}")
    text = text or source.string(
        "Invalid "
        + (" or ".join(dict.fromkeys(field_of(s) or s.text for s in subjects)) or "input")
    )
    return f"raise {kind}({text})" if source.python else f"throw new {kind}({text}){semi}"


def _tested(source: Source, order: Order) -> list[tuple[Function, str, list[Node]]]:
    found, refusal = [], Unfit()
    handlers = [
        f for f in source.all_functions if f.node.parent.parent.callee == "addEventListener"
    ]
    functions = source.functions or handlers
    if len(functions) > 2 * _MANY_FUNCTIONS:
        # In a long file, only those that use a name of the condition can be meant.
        words = set(re.findall(r"\w{2,}", order.slots["condition"].text))
        words = {word for word in words if source.occurrences_of(word)}
        functions = [f for f in functions if any(map(f.node.mentions, words))][:_MANY_FUNCTIONS]
    for function in functions:
        try:
            test, subjects = condition_of(source, order, function.node, order.slots["condition"])
        except Unfit as unfit:
            refusal = unfit
            continue
        if "exception" in order.slots:
            spared = condition_of(source, order, function.node, order.slots["exception"])[0]
            test = joined([test, negated(spared, source.lang)], "and", source.lang)
        found.append(
            (
                function,
                negated(test, source.lang) if order.change.option == "unless" else test,
                subjects,
            )
        )
    if not found:
        raise refusal
    if len(found) > 1 and re.search("__init__|constructor", order.words):
        found = [row for row in found if row[0].name in ("__init__", "constructor")] or found
    if len(found) > 1 and not source.chosen and order.get("outcome") == "return":
        found = [row for row in found if row[0].results] or found
    if len(found) != len(source.chosen):
        only([function.node for function, _, _ in found], "function")
    return found


def _placed(source: Source, function: Function, subjects: list[Node], text: str) -> TextEdit:
    """Before the function's work, but after what the test needs has been set."""
    names = [name for subject in subjects for name in subject.find("identifier")]
    local = [
        b
        for b in map(source.binding, names)
        if b and b.kind != "parameter" and Node(b.declaration.node) in function.body
    ]
    if any(
        b and b.kind == "parameter" and Node(b.declaration.node) in function.body
        for b in map(source.binding, names)
    ):
        raise Unfit
    if not local:
        return source.opening(function, text)
    last = max(
        (
            Node(o.node)
            for b in local
            for o in b.occurrences
            if o.role != "read" or Node(o.node).parent.member in ("push", "append", "add")
        ),
        key=lambda node: node.start,
    )
    if last.parent.kind in n.LOOPS:
        return source.before(last.parent["body"].kid(), text)
    declared = Node(local[-1].declaration.node).statement
    while last.statement.parent != declared.parent and last.statement.parent.parent:
        last = last.statement.parent
    return source.after(last.statement, text)


def guard(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes = Shapes(source, order.book.terms)
    for function, test, subjects in _tested(source, order):
        if "outcome" not in order.slots and shapes.of_result(function).kind == "bool":
            raise Unfit  # A function that answers yes or no says no; it does not throw.
        yield from _guarded(source, order, function, test, subjects)


def _stand_in(source: Source, order: Order, function: Function, subjects: list[Node]) -> str:
    """In "if name is empty, use 'guest'", the value replaces the argument and is not returned."""
    said = order.slots.get("outcome")
    if not said or not re.match("use|treat|assume|set|default|fall", said.text, re.I):
        return ""
    shapes, value = Shapes(source, order.book.terms), value_of(source, order, said.slots["value"])
    kinds = {
        "num" if shape.is_number else shape.kind
        for shape in map(shapes.of, (n.expression(value, source.lang), *subjects))
    }
    is_argument = len(subjects) == 1 and subjects[0].text in [p.name for p in function.parameters]
    may_return = re.match("default|fall", said.text, re.I)
    if len(kinds - {""}) > 1 and re.match("use|default|fall", said.text, re.I):
        return ""
    if not is_argument or (may_return and kinds <= {"num", ""}):
        raise Unfit
    return f"{subjects[0].text} = {value}{source.semi}"


def _guarded(
    source: Source, order: Order, function: Function, test: str, subjects: list[Node]
) -> Iterator[TextEdit]:
    if any(f"{subject.text}.value" in source.text for subject in subjects) and source.calls(
        "addEventListener"
    ):
        raise Unfit  # The words mean what was typed, and not the element.
    fees = [
        s for s in function.statements if re.search("(?i)ship|deliver|postage", s.assigned[0].text)
    ]
    if fees and any("free" in said.slots for said in order.each("outcome")):
        fee = only(fees, "fee").assigned[1]
        yield fee.to(
            f"0 if {test} else {fee.text}" if source.python else f"{test} ? 0 : {fee.text}"
        )
        return
    statement = outcome_of(source, order, function.node, order.slots.get("outcome"), subjects, test)
    if assignment := _stand_in(source, order, function, subjects):
        yield source.opening(function, source.when(test, assignment))
        return
    for present in function.node.own("if_statement"):
        body = present["consequence"].statements
        if (
            present["condition"].bare.text in (test, f"len({test[4:]}) == 0")
            and body[-1].kind in n.EXITS
        ):
            yield source.put(body[0], statement, body[-1])
            return
    first = function.statements[0]
    if first.assigned[0].text in [s.text for s in subjects] and not re.search("null|None", test):
        yield source.after(first, source.when(test, statement))  # It tests what was kept.
        return
    is_null_check = re.search(r"^(?:!|not )\w+$|null|None", first["condition"].bare.text)
    if "." in test and is_null_check and first.sibling(1) and first["consequence"].find(*n.EXITS):
        # The existing guard may be what makes this test safe to evaluate.
        yield source.after(first, source.when(test, statement))
        return
    yield _placed(source, function, subjects, source.when(test, statement))


def fallback(source: Source, order: Order) -> Iterator[TextEdit]:
    """What a search gives when it finds nothing."""
    function = source.function()
    statement = outcome_of(
        source,
        order,
        function.node,
        order.slots["outcome"],
        (function.parameters and [function.parameters[-1].target]) or [],
    )
    statement = re.sub(r"Invalid (\w+)", r"Not found", statement)
    yield from when_not_found(source, function, statement)


def when_not_found(source: Source, function: Function, statement: str) -> Iterator[TextEdit]:
    last, value = function.statements[-1], statement.removeprefix("return ").rstrip(";")
    result = (
        function.body
        if function.is_concise
        else last.kid()
        if last.kind == "return_statement"
        else Node()
    )
    returns = statement.startswith("return ")
    if result and not result.find("identifier") and len(function.results) > 1:
        yield source.put(last, statement)
    elif last.kind in ("if_statement", "switch_statement", "match_statement") and function.results:
        default = last.find("switch_default") or [
            c for c in last.own("else_clause") if c.kid().kind != "if_statement"
        ]
        if default:
            body = [s for kid in default[-1].kids for s in kid.statements]
            yield source.put(body[0], statement, body[-1])
        elif "case _" not in last.text:
            yield source.after(last, statement)
    elif last.kind in n.LOOPS and function.results:
        yield source.after(last, statement)
    elif (
        source.python
        and result.kind == "subscript"
        and result.kid(1).kind not in (*n.NUMBERS, *n.BINARY, "slice", "unary_operator")
        and result.kid(1).text not in ("i", "index", "idx", "n")
        and result.kid().kind != "subscript"
    ):
        table, key = result.kid().text, result.kid(1).text
        if returns:
            yield result.to(f"{table}.get({key}{f', {value}' * (value != 'None')})")
        else:
            yield source.before(last, source.when(f"{key} not in {table}", statement))
    elif source.python and result.callee in ("next", "get") and returns:
        given = result["arguments"]
        yield (
            given.kid(1).to(value)
            if given.kind != "generator_expression" and given.kid(1)
            else given.to(f"({result.arguments[0].text}, {value})")
        )
    elif not source.python and (
        lookups := [
            node
            for node in function.node.own(*n.CALLS, *n.SUBSCRIPTS)
            if node.callee in ("find", "get")
            or (node.kind in n.SUBSCRIPTS and node.kid(1).kind != "number")
        ]
    ):
        lookup = only(lookups, "search")
        if name := lookup.statement.assigned[0].text * (lookup.statement.assigned[1] == lookup):
            yield source.after(lookup.statement, source.when(f"{name} === undefined", statement))
        elif returns and lookup == result:
            yield result.to(f"{result.text} ?? {value}")
        elif not function.is_concise:
            name = source.fresh("found", "match")
            yield source.before(
                lookup.statement,
                source.declared(name, lookup.text)
                + "\n"
                + source.when(f"{name} === undefined", statement),
            )
            yield lookup.to(name)


def default_for(source: Source, order: Order) -> Iterator[TextEdit]:
    """A value for a field that may be missing."""
    value = value_of(source, order, order.slots["value"])
    thing = named(source, source.root, order.slots["subject"].text.strip("`'\""))
    if not field_of(thing) or thing.kind == "attribute":
        raise Unfit
    for node in source.find(thing.kind):
        if node.text != thing.text or (
            node.parent["left"] == node and node.parent.kind not in n.BINARY
        ):
            continue
        if source.python:
            yield node.to(f"{node.kid().text}.get({node.kid(1).text}, {value})")
        elif (
            node.parent.kind not in n.MEMBERS
            or node.parent.parent["function"] == node.parent
            or node.parent.member == "length"
        ):
            yield replaced(source, node, f"{node.text} ?? {value}")
        else:
            raise Unfit


def null_safe(source: Source, order: Order) -> Iterator[TextEdit]:
    """Every step of the longest path of properties becomes optional."""
    paths = [
        m
        for m in source.find("member_expression")
        if m.kid().kind == "member_expression"
        and m.parent.kind != "member_expression"
        and "?." not in m.text
        and m.parent["left"] != m
        and not m.text.startswith(("this", "document"))
    ]
    path = only(paths if "&&" not in source.text else [], "path")
    whole = path.parent if path.parent["function"] == path else path
    text = path.text.replace(".", "?.") + whole.text[len(path.text) :]
    yield replaced(
        source,
        whole,
        text
        + (
            f" ?? {value_of(source, order, order.slots['value'])}" if "value" in order.slots else ""
        ),
    )


def further_condition(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a requirement to a function that returns a test."""
    function, test, _ = _tested(source, order)[0]
    results = [r for r in function.results if r.text.lower() != "false"]
    result = only(results, "result")
    if Shapes(source, order.book.terms).of(result).kind != "bool":
        raise Unfit
    text = (
        test
        if result.text.lower() == "true"
        else joined([result.text, test], order.change.option, source.lang)
    )
    yield result.to(text)
