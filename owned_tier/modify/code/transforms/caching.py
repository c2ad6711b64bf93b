"""Memoising, decorators, and limits on how often a function runs."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import rewritten
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.syntax.edits import TextEdit


def memoise(source: Source, order: Order) -> Iterator[TextEdit]:
    recursive = [f for f in source.functions if any(c in f.node for c in source.callers(f))]
    function = recursive[0] if len(recursive) == 1 else source.function()
    is_wanted = order.change.option != "recursive" or len(source.callers(function)) > 1 == len(
        recursive
    )
    if not is_wanted or re.search(
        r"(?i)cache|memo",
        function.node.statement.parent.text
        if function.node.parent.kind == "decorated_definition"
        else function.body.text,
    ):
        raise Unfit
    shapes, names = Shapes(source, order.book.terms), [p.name for p in function.parameters]
    kinds = [shapes.of(p.target).kind for p in function.parameters]
    if source.python:
        if {"list", "dict", "set"} & set(kinds) or function.node.has("async"):
            raise Unfit(
                "Its arguments are not hashable, or it is async, so `lru_cache` cannot be used."
            )
        order.imports.append(
            f"from functools import {'cache' if order.change.option == 'cache' else 'lru_cache'}"
        )
        yield source.before(
            function.node,
            "@cache"
            if order.change.option == "cache"
            else f"@lru_cache(maxsize={order.get('size')})",
        )
        return
    if (
        not names
        or not function.results
        or not all(map(str.isidentifier, names))
        or function.owner
        or "size" in order.slots
    ):
        raise Unfit
    if function.node.has("async"):
        raise Unfit  # Overlapping calls must share a promise, which another entry sees to.
    cache, semi = source.fresh("cache", f"{function.name}Cache"), source.semi
    is_plain = len(names) == 1 and kinds[0] not in ("list", "record", "dict")
    key = names[0] if is_plain else source.fresh("key", "cacheKey")
    yield source.before(
        source.with_comment(function.node.statement), source.declared(cache, "new Map()"), 1
    )
    lookup = f"if ({cache}.has({key})) return {cache}.get({key}){semi}"
    lookup = (
        lookup
        if is_plain
        else source.declared(key, f"JSON.stringify([{', '.join(names)}])") + "\n" + lookup
    )
    value = source.fresh("result", "value", "computed")

    def stored(result: Node) -> str:
        text = source.lifted(result)
        store = f"{cache}.set({key}, {value}){semi}"
        return f"{source.declared(value, text)}\n{store}\nreturn {value}{semi}"

    if function.is_concise:
        yield source.put(function.body, source.block("", f"{lookup}\n{stored(function.body)}"))
        return
    yield source.opening(function, lookup)
    for result in function.results:
        if result.parent.parent.kind in n.BLOCKS:
            yield source.put(result.parent, stored(result))
        elif result.find(*n.CALLS):
            yield source.put(result.parent, source.block("", stored(result)))


def decorate(source: Source, order: Order) -> Iterator[TextEdit]:
    """Static methods, and `functools.wraps`."""
    if order.change.option == "wraps":
        outer = source.function()
        inner = [
            f
            for f in source.all_functions
            if f.node in outer.body and f.node.parent.kind != "decorated_definition"
        ]
        wrapper = inner[-1] if inner else outer
        holder = Function(wrapper.node.above(*n.FUNCTIONS))
        if inner and len(holder.parameters) == 1:
            is_imported = "functools" in source.scopes.scopes[0].bindings
            order.imports.extend(["from functools import wraps"] * (not is_imported))
            yield source.before(
                wrapper.node, f"@{'functools.' * is_imported}wraps({holder.parameters[0].name})"
            )
        return
    free = [
        f for f in source.functions if f.owner and not re.search(r"\b(?:self|this)\b", f.body.text)
    ]
    method = Function(only([f.node for f in free], "method"))
    if source.python:
        yield source.before(method.node, "@staticmethod")
        yield source.unlisted(method.signature.kid())
    else:
        yield TextEdit(method.node.start, method.node.start, "static ")
        yield from (c.receiver.to(method.owner["name"].text) for c in source.callers(method))


def limit_rate(source: Source, order: Order) -> Iterator[TextEdit]:
    """Debounces or throttles the one event handler."""
    call = only(source.calls("addEventListener"), "listener")
    handler = call["arguments"].kid(1)
    text = filled(source, order.template(source), {})
    if not source.scopes.named(order.change.option):
        yield source.at_top(text)
    yield handler.to(f"{order.change.option}({handler.text}, {order.get('time', 300):g})")


def with_argument(source: Source, order: Order) -> Iterator[TextEdit]:
    """A decorator's one count becomes its argument."""
    outer = source.function()
    count = only([call["arguments"].kid() for call in source.calls("range")], "count")
    if (
        count.kind != "integer"
        or len(outer.parameters) != 1
        or (
            source.find("decorator")
            and outer.name in "".join(d.text for d in source.find("decorator"))
        )
    ):
        raise Unfit
    name, last = source.fresh("times", "attempts"), str(int(count.text) - 1)
    edits = [count.to(name), outer.node["name"].to("decorator")]
    tests = [
        node for node in outer.node.find("integer") if node.parent.kind == "comparison_operator"
    ]
    edits += [node.to(f"{name} - 1") for node in tests if node.text == last]
    inner = rewritten(source, outer.node, edits)
    yield source.put(
        outer.node,
        source.block(f"def {outer.name}({name}={count.text})", f"{inner}\nreturn decorator"),
    )
