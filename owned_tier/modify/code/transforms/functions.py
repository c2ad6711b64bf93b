"""The forms of a function and of its variables."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import fitted, replaced, standing_for
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only, shifted
from owned_tier.modify.code.terms import (
    name_in,
)
from owned_tier.syntax.edits import TextEdit


def _own_this(function: Node) -> bool:
    binding = tuple(kind for kind in n.FUNCTIONS if kind != "arrow_function")
    found = function.find("this", "super") + [
        node for node in function.find("identifier") if node.text == "arguments"
    ]
    return any(
        node.above(*binding) == function
        or function in node.above(*binding)
        or not node.above(*binding)
        for node in found
    )


def _head(function: Function) -> str:
    listed = (
        function.signature.text if function.node["parameters"] else f"({function.signature.text})"
    )
    return function.node["type_parameters"].text + listed + function.node["return_type"].text


def _arrow(source: Source, function: Function) -> str:
    body = function.body.text.replace("\n" + source.indent(function.node), "\n")
    if (
        [s.kind for s in function.body.kids] == ["return_statement"]
        and function.results
        and not function.body.find("comment")
    ):
        body = fitted(source.lifted(function.results[0]), "=> ", "", source.lang)
        body = f"({body})" if body.startswith("{") else body
    return "async " * function.node.has("async") + f"{_head(function)} => {body}"


def to_arrow(source: Source, order: Order) -> Iterator[TextEdit]:
    refusal, changed = Unfit(), False
    for node in source.find("function_declaration", "function_expression"):
        function, is_declared = Function(node), node.kind == "function_declaration"
        if is_declared and order.get("which") == "callbacks":
            continue
        is_bound = node.parent.member == "bind" and node.parent.parent["arguments"].text == "(this)"
        uses = source.uses(node["name"])
        if _own_this(node) and not is_bound:
            refusal = Unfit(
                "The function uses its own `this` or `arguments`, which an arrow lacks."
            )
        elif any(
            u.parent.kind == "new_expression" or u.parent.member == "prototype" for u in uses
        ) or (uses and not is_declared):
            refusal = Unfit(
                f"`{function.name}` is used as a constructor, or calls itself by its inner name."
            )
        elif any(
            u.start < node.start and u.above(*n.FUNCTIONS) == node.above(*n.FUNCTIONS) for u in uses
        ):
            refusal = Unfit(
                f"`{function.name}` is called before its definition, so it must be hoisted."
            )
        elif node.parent.has("default"):
            changed = True
            text = source.declared(function.name, _arrow(source, function))
            yield source.put(node.parent, f"{text}\n\nexport default {function.name}{source.semi}")
        else:
            changed = True
            text = _arrow(source, function)
            yield source.put(
                node.parent.parent if is_bound else node,
                source.declared(function.name, text) if is_declared else text,
            )
    if not changed:
        raise refusal


def without_alias(source: Source, order: Order) -> Iterator[TextEdit]:
    """Removes `var self = this` once only arrow functions read it."""
    binding = tuple(kind for kind in n.FUNCTIONS if kind != "arrow_function")
    for statement in source.find(*n.DECLARATIONS):
        name, value = statement.assigned
        uses = source.uses(name)
        if value.text == "this" and all(
            use.above(*binding) == statement.above(*binding) for use in uses
        ):
            yield source.without(statement)
            yield from (standing_for(source, use, "this") for use in uses)


def _block_body(source: Source, function: Function) -> str:
    if function.is_concise:
        value = function.body if function.body.find("jsx_element") else function.body.bare
        return f"return {source.lifted(value)}{source.semi}"
    return source.inside(function.body)


def to_declaration(source: Source, order: Order) -> Iterator[TextEdit]:
    kinds = ("arrow_function", "function_expression", "lambda")
    declared = [
        node
        for node in source.find(*kinds)
        if node.parent.parent.assigned[1] == node
        and node.parent.kid().kind == "identifier"
        and (source.python or node.parent.kind == "variable_declarator")
    ]
    for node in declared or source.find("arrow_function"):
        function = Function(node)
        if node.kind == "arrow_function" and _own_this(node):
            raise Unfit("The arrow uses the `this` around it, which a regular function would lose.")
        head = (
            f"def {function.name}({function.signature.text})"
            if source.python
            else "async " * node.has("async")
            + f"function {function.name * bool(declared)}{_head(function)}"
        )
        whole = node if not declared else node.statement if source.python else node.parent.parent
        yield source.put(whole, source.block(head, _block_body(source, function)))


def concise_body(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find("arrow_function"):
        function = Function(node)
        if [s.kind for s in function.body.kids] == ["return_statement"] and function.results:
            text = source.lifted(function.results[0])
            yield function.body.to(
                shifted(f"({text})" if text.startswith("{") else text, source.indent(node))
            )


def block_body(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in source.functions:
        if function.is_concise:
            yield function.body.to(
                shifted(
                    source.block("", _block_body(source, function)), source.indent(function.node)
                )
            )


def to_lambda(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    if [s.kind for s in function.statements] == ["return_statement"] and not function.owner:
        listed = ", ".join(
            p.name + f"={p.default.text}" * bool(p.default) for p in function.parameters
        )
        value = function.results[0]
        yield function.node.to(
            f"{function.name} = lambda {listed}: ".replace(" :", ":")
            + (f"({value.text})" if value.kind == "expression_list" else value.text)
        )


def method_shorthand(source: Source, order: Order) -> Iterator[TextEdit]:
    for pair in source.find("pair"):
        value = pair["value"]
        if value.kind == "function_expression" and not value["name"]:
            yield TextEdit(
                pair.start,
                value["parameters"].start,
                "async " * value.has("async") + pair["key"].text,
            )
        elif value.kind == "identifier" and value.text == pair["key"].text:
            yield pair.to(value.text)


def block_scoped(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find(*n.DECLARATIONS, "for_in_statement"):
        word = node["kind"] or node.tokens[0]
        if word.text not in order.change.option.split():
            continue
        is_loop = node.kind == "for_in_statement"
        holders = [node["left"]] if is_loop else [kid["name"] for kid in node.kids]
        names = [
            name
            for holder in holders
            for name in holder.find("identifier", "shorthand_property_identifier_pattern")
        ]
        home = node if is_loop else node.parent
        is_constant = all(kid["value"] for kid in node.kids) or is_loop
        for binding in filter(None, map(source.binding, names)):
            twins = [Node(o.node) for o in binding.occurrences if o.role == "declare"]
            homes = [
                t.parent if t.parent.kind == "for_in_statement" else t.above(*n.DECLARATIONS).parent
                for t in twins
            ]
            early = (
                o.start < twins[0].start
                and o.scope.nearest("function") is binding.scope.nearest("function")
                for o in binding.occurrences
            )
            is_nested = any(
                a in b for i, a in enumerate(homes) for j, b in enumerate(homes) if i != j
            )
            if (
                any(early)
                or is_nested
                or not all(any(Node(o.node) in h for h in homes) for o in binding.occurrences)
            ):
                raise Unfit(f"`{binding.name}` is used outside its block or declared twice.")
            is_constant &= not any(
                Node(w.node) in home and w.role != "declare" for w in binding.writes
            )
        is_constant &= node.parent.kind != "for_statement" and order.get("only") != "let"
        yield word.to("const" if is_constant else "let")


def to_generator(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    result = only(function.results, "result")
    if annotation := function.node["return_type"]:
        item = re.search(r"\[(.+)\]|(\w+)\[\]", annotation.text)
        order.imports.extend(["from collections.abc import Iterator"] * source.python)
        inner = item and (item[1] or item[2])
        yield annotation.to(
            (f"Iterator[{inner}]" if inner else "Iterator")
            if source.python
            else f": Generator<{inner or 'unknown'}>"
        )
    if result.callee == "list" and result["arguments"].kid().callee in ("filter", "map"):
        yield result.parent.to(f"yield from {result['arguments'].kid().text}")
        return
    if result.kind == "list_comprehension":
        text = f"yield {result['body'].text}"
        for clause in reversed(result.kids[1:]):
            text = source.block(clause.text, text)
        yield source.put(result.parent, text)
        return
    uses = [use for use in source.uses(result) if use in function.node]
    if not uses or uses[0].statement.assigned[1].text not in ("[]", "list()") or len(uses) < 2:
        raise Unfit
    if not source.python:
        if function.node.kind == "arrow_function":
            raise Unfit("An arrow function cannot be a generator.")
        mark = next((t for t in function.node.tokens if t.kind == "function"), None)
        yield mark.to("function*") if mark else function.node["name"].to("*" + function.name)
    yield source.without(uses[0].statement)
    last = source.without(result.parent)
    yield TextEdit(len(source.text[: last.start].rstrip("\n")) + 1, last.end, "")
    for use in uses[1:]:
        call = use.parent.parent
        if (
            call.callee not in ("append", "push", "extend")
            or call.above(*n.FUNCTIONS) != function.node
        ):
            raise Unfit(
                f"`{result.text}` is read while it is being built, so it cannot be yielded."
            )
        yield source.put(
            call,
            ("yield from " if call.callee == "extend" else "yield ")
            + source.lifted(call["arguments"].kid()),
        )


def from_generator(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = source.function(), source.fresh("result", "results")
    yields = function.node.own("yield")
    if not yields or function.node.own("return_statement"):
        raise Unfit
    yield source.opening(function, f"{name} = []")
    for node in yields:
        value = f"({node.kid().text})" if node.kid().kind == "expression_list" else node.kid().text
        yield node.to(f"{name}.{'extend' if node.has('from') else 'append'}({value})")
    yield source.after(function.statements[-1], f"return {name}")


def make_async(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    if (
        function.node.has("async")
        or source.callers(function)
        or source.calls("then", "get", "post", "fetch")
        or re.search(r"Sync\(|allback|\bcb\b", source.text)
    ):
        raise Unfit
    yield TextEdit(function.node.start, function.node.start, "async ")
    awaited = [source.calls(name_in(name)) for name in order.each("names")]
    if not all(awaited):
        raise Unfit
    yield from (replaced(source, call, f"await {call.text}") for calls in awaited for call in calls)
    for call in source.calls("time.sleep"):
        order.imports.append("import asyncio")
        yield call["function"].to("await asyncio.sleep")
