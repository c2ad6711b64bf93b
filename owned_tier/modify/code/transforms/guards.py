"""Guards, validation, and conditions on the items of a loop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import joined, negated, replaced, singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes, field_of
from owned_tier.modify.code.source import Function, Source, Unfit, only
from owned_tier.modify.code.terms import (
    arguments_in,
    condition_of,
    message_of,
    name_in,
    named,
    stems,
    test_of,
    things,
    value_of,
)
from owned_tier.syntax.edits import TextEdit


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
    text = message_of(source, scope, slots["text"].value) if "text" in slots else ""
    if said and said.value in ("return", "print"):
        value = (
            value_of(source, order, slots["value"])
            if "value" in slots
            else subjects[0].text
            if "same" in slots and subjects
            else ""
        )
        line = f"return {value}".strip() + semi
        if said.value == "print" and not text:
            raise Unfit
        shown = (
            f"print({text})"
            if source.python
            else f"{slots['with'].value if 'with' in slots else 'console.log'}({text}){semi}"
        )
        return f"{shown}\n{line}" if said.value == "print" else line
    is_type = re.search("isinstance|typeof|isArray", test)
    if "error" in slots and arguments_in(slots["error"]):
        text = ", ".join(arguments_in(slots["error"]))
    kind = (
        name_in(slots["error"])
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
    text = text or source.string(
        "Invalid "
        + (" or ".join(dict.fromkeys(field_of(s) or s.text for s in subjects)) or "input")
    )
    return f"raise {kind}({text})" if source.python else f"throw new {kind}({text}){semi}"


def _tested(source: Source, order: Order) -> tuple[Function, str, list[Node]]:
    found, refusal = [], Unfit()
    handlers = [
        f for f in source.all_functions if f.node.parent.parent.callee == "addEventListener"
    ]
    for function in source.functions or handlers:
        try:
            test, subjects = condition_of(source, order, function.node, order.slots["condition"])
        except Unfit as unfit:
            refusal = unfit
            continue
        found.append(
            (
                function,
                negated(test, source.lang) if order.change.option == "unless" else test,
                subjects,
            )
        )
    if not found:
        raise refusal
    only([function.node for function, _, _ in found], "function")
    return found[0]


def _placed(source: Source, function: Function, subjects: list[Node], text: str) -> TextEdit:
    """Before the function's work, but after what the test needs has been set."""
    names = [name for subject in subjects for name in subject.find("identifier")]
    local = [
        b
        for b in map(source.binding, names)
        if b and b.kind != "parameter" and Node(b.declaration.node) in function.body
    ]
    inner = [
        b
        for b in map(source.binding, names)
        if b and Node(b.declaration.node) in function.body and b not in local
    ]
    if inner:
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
    function, test, subjects = _tested(source, order)
    statement = outcome_of(source, order, function.node, order.slots.get("outcome"), subjects, test)
    for present in function.node.own("if_statement"):
        body = present["consequence"].statements
        if (
            present["condition"].bare.text in (test, f"len({test[4:]}) == 0")
            and body[-1].kind in n.EXITS
        ):
            yield source.put(body[0], statement, body[-1])
            return
    if (
        "." in test
        and len(function.statements) > 1
        and function.statements[0]["consequence"].find(*n.EXITS)
    ):
        # An existing guard may be what makes this test safe to evaluate.
        if re.search(r"^(?:!|not )\w+$|null|None", function.statements[0]["condition"].bare.text):
            yield source.after(function.statements[0], source.when(test, statement))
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
    elif last.kind in n.LOOPS and function.results:
        yield source.after(last, statement)
    elif (
        source.python
        and result.kind == "subscript"
        and result.kid(1).kind not in n.NUMBERS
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
            else given.to(
                f"({given.text if given.kind == 'generator_expression' else given.kid().text}, {value})"
            )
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
    thing = named(source, source.root, order.slots["subject"].text.strip("`"))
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
    path = only(paths, "path")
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


@dataclass(frozen=True)
class _Pass:
    """One pass over a collection."""

    node: Node
    item: Node
    items: Node


def _the_pass(source: Source, order: Order) -> _Pass:
    found = [
        _Pass(loop, loop["left"], loop["right"])
        for loop in source.find("for_in_statement", "for_statement", "for_in_clause")
        if loop["left"]
    ]
    for call in source.calls("map", "filter", "reduce", "forEach") if not source.python else []:
        listed = Function(call["arguments"].kid()).parameters
        if listed and (call.receiver.callee not in ("map", "filter")):
            found.append(
                _Pass(call, listed[-1 if call.callee == "reduce" else 0].target, call.receiver)
            )
    found += [
        _Pass(loop, loop["initializer"].assigned[0], Node())
        for loop in source.find("for_statement")
        if loop["initializer"]
    ]
    if not found:
        shapes = Shapes(source, order.book.terms)
        lists = [
            p.target for p in source.function().parameters if shapes.of(p.target).kind == "list"
        ]
        return _Pass(Node(), Node(), only(lists, "list"))
    only([each.node for each in found], "loop")
    return found[0]


def _item_test(source: Source, order: Order, found: _Pass, item: str, said: Capture) -> str:
    shapes = Shapes(source, order.book.terms)
    scope = found.node.above(*n.FUNCTIONS) or source.root
    shape = (
        shapes.of(found.item) if found.item.text == item else shapes.of(found.items).item or Shape()
    )
    if "noun" in said.slots:
        nouns = {
            *stems(order.book.terms["general"]["item"]),
            *stems(item),
            *stems(found.items.text),
            *stems(Function(scope).name),
        }
        if stems(said.slots["noun"].text)[-1:] and stems(said.slots["noun"].text)[-1] not in nouns:
            raise Unfit
        shape = Shape("line") if stems(said.slots["noun"].text)[-1:] == ["line"] else shape
    if "flag" in said.slots or "field" in said.slots:
        words = (said.slots.get("flag") or said.slots["field"]).text.strip("`")
        fields = [t for t in things(source, scope) if field_of(t) and t.kid().text == item]
        known = [
            t.text for t in fields if stems(field_of(t)) in (stems(words), ["be", *stems(words)])
        ]
        if not known and ("flag" in said.slots or not fields or not words.isidentifier()):
            raise Unfit
        item = (
            known[0]
            if known
            else f"{item}[{source.string(words)}]"
            if fields[0].kind == "subscript"
            else f"{item}.{words}"
        )
        shape = shapes.by_name(words)
        if "flag" in said.slots:
            return item
    elif shape.fields and not re.search("null|none|missing|undefined", said.text, re.I):
        raise Unfit
    if "written" in said.slots:
        return said.slots["written"].text.strip("`")
    return test_of(source, order, scope, item, shape, said.slots["state"])


def filter_items(source: Source, order: Order) -> Iterator[TextEdit]:
    """`option` says whether the items that meet the condition are kept or skipped."""
    found = _the_pass(source, order)
    node, item, lang = found.node, found.item.text, source.lang
    if found.item.kind in ("pattern_list", "tuple_pattern", "array_pattern"):
        item = found.item.kid(-1).text
    elif node["initializer"]:
        reads = [use.parent for use in source.uses(found.item) if use.parent.kind in n.SUBSCRIPTS]
        item = reads[0].text if reads else item
    item = item or source.fresh(singular(found.items.text), "value")
    test = joined(
        [_item_test(source, order, found, item, said) for said in order.each("tests")],
        "or" if order.change.option == "skip" else "and",
        lang,
    )
    keep, skip = (
        (negated(test, lang), test)
        if order.change.option == "skip"
        else (test, negated(test, lang))
    )
    scope = node.above(*n.FUNCTIONS) or source.root
    is_counted = found.items and re.search(
        rf"len\({re.escape(found.items.text)}\)|{re.escape(found.items.text)}\.length", scope.text
    )
    if not node or (is_counted and source.binding(found.items)):
        name = found.items.text
        value = (
            f"[{item} for {item} in {name} if {keep}]"
            if source.python
            else f"{name}.filter(({item}) => {keep})"
        )
        yield source.opening(source.function(), f"{name} = {value}{source.semi}")
    elif node.kind == "for_in_clause":
        present = node.sibling(1)
        if present.kind == "if_clause":
            yield present.kid().to(joined([keep, present.kid().text], "and", lang))
        else:
            yield TextEdit(node.end, node.end, f" if {keep}")
    elif node.kind in n.LOOPS:
        if node["body"].kind not in n.BLOCKS or is_counted:
            raise Unfit
        yield source.before(node["body"].kid(), source.when(skip, "continue" + source.semi))
    elif node.callee == "filter" and Function(node["arguments"].kid()).is_concise:
        body = node["arguments"].kid()["body"]
        yield body.to(joined([keep, body.text], "and", lang))
    else:
        joint = source.text[found.items.end : node["function"]["property"].start]
        yield TextEdit(found.items.end, found.items.end, f"{joint}filter(({item}) => {keep})")


def stop_at(source: Source, order: Order) -> Iterator[TextEdit]:
    found = _the_pass(source, order)
    if found.node.kind not in n.LOOPS or not found.items or found.node["body"].kind not in n.BLOCKS:
        raise Unfit
    test = _item_test(source, order, found, found.item.text, order.slots["test"])
    yield source.before(found.node["body"].kid(), source.when(test, "break" + source.semi))


def further_condition(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a requirement to a function that returns a test."""
    function, test, _ = _tested(source, order)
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
