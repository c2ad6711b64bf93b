"""Promises, async functions and requests."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.expressions import fitted, replaced, rewritten, substituted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.rewriting import slot_values
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only, shifted
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import value_of
from owned_tier.syntax.edits import TextEdit


def _links(node: Node) -> tuple[Node, list[Node]]:
    links: list[Node] = []
    while (
        node.kind == "call_expression"
        and node.receiver
        and node.callee in ("then", "catch", "finally")
    ):
        links.insert(0, node)
        node = node.receiver
    return node, links


class _Awaiting:
    """Writes the statements that do what one promise chain does."""

    def __init__(self, source: Source, home: Node) -> None:
        self._source = source
        self._taken = {b.name for b in source.scopes.bindings if b.scope.start == home.start}

    def chain(self, node: Node, returns: bool) -> str:
        source = self._source
        first, links = _links(node)
        kinds = [link.callee for link in links]
        thens = links[: kinds.count("then")]
        if kinds[len(thens) :] not in ([], ["catch"], ["finally"], ["catch", "finally"]) or any(
            len(link.arguments) != 1 for link in links
        ):
            raise Unfit(
                "A step follows a `catch`, or has two handlers, and I cannot keep that order."
            )
        lines, pending = list[str](), source.lifted(first)
        for link in thens:
            pending = self._step(link.arguments[0], pending, lines, link is thens[-1])
        is_guarded = len(thens) < len(links)
        if pending:
            is_plain = thens and not n.expression(pending, source.lang).find(*n.CALLS)
            waits = (
                (is_guarded or not returns)
                and not is_plain
                and not re.match(r"console\.|set[A-Z]|alert", pending)
            )
            lines.append("return " * returns + "await " * bool(waits) + pending + source.semi)
        text = "\n".join(lines)
        if is_guarded:
            text = source.block("try", text)
            for link in links[len(thens) :]:
                text += " " + self._handler(link, returns and link.callee == "catch")
        return text

    def _step(self, callback: Node, pending: str, lines: list[str], is_last: bool) -> str:
        source, function = self._source, Function(callback)
        awaited = "await " + fitted(pending, "await ", "", source.lang)
        if callback.kind not in n.FUNCTIONS:
            return f"{callback.text}({awaited if pending else ''})"
        renames = {}
        if function.parameters and pending:
            target = function.parameters[0].target
            name = target.text
            if name in self._taken or n.expression(pending, source.lang).mentions(name):
                name = renames[target.text] = source.fresh(f"{name}Result", f"{name}Value")
            self._taken.add(name)
            binding = source.binding(target)
            lines.append(
                source.declared(name, awaited).replace(
                    "const", "let" if binding and binding.writes else "const", 1
                )
            )
        elif pending:
            lines.append(awaited + source.semi)
        if function.is_concise:
            return substituted(source, function.body.bare, renames)
        last = function.body.kid(-1)
        if not is_last and any(r != last for r in callback.own("return_statement")):
            raise Unfit("A step returns early, and the later steps would then be skipped.")
        block = substituted(source, function.body, renames)
        inner = Source(block, source.lang)
        text = inner.inside(inner.root.kid())
        if last.kind != "return_statement":
            lines += [text] * bool(text)
            return ""
        ending = inner.root.kid().kid(-1)
        head = text[: text.rindex(inner.lifted(ending))].rstrip()
        lines += [head] * bool(head)
        return inner.lifted(ending.kid())

    def _handler(self, link: Node, returns: bool) -> str:
        source, function = self._source, Function(link.arguments[0])
        name = function.parameters[0].name if function.parameters else ""
        if function.node.kind not in n.FUNCTIONS:
            name = "error" * (link.callee == "catch")
            body = "return " * returns + f"{function.node.text}({name}){source.semi}"
        elif function.is_concise:
            value = source.lifted(function.body.bare)
            body = "return " * (returns and not value.startswith("console.")) + value + source.semi
        else:
            body = source.inside(function.body)
        return source.block(f"catch ({name})" if name else link.callee, body)


def to_await(source: Source, order: Order) -> Iterator[TextEdit]:
    chains = [
        c
        for c in source.calls("then", "catch", "finally")
        if c.receiver and c.parent.member not in ("then", "catch", "finally")
    ]
    chains = [c for c in chains if not any(c in other and c != other for other in chains)]
    for chain in chains:
        home = chain.above(*n.FUNCTIONS)
        whole = chain.parent if chain.parent.kind == "await_expression" else chain
        holder = whole.parent
        if holder.kind not in ("return_statement", "expression_statement", "arrow_function"):
            raise Unfit("The promise is kept as a value, so it cannot simply be awaited.")
        text = _Awaiting(source, home).chain(chain, holder.kind != "expression_statement")
        if not home or home.parent.parent.callee == "useEffect":
            name = source.fresh("load", "run") if home else source.fresh("main", "run")
            yield source.put(
                holder, f"{source.block(f'async function {name}()', text)}\n\n{name}(){source.semi}"
            )
            continue
        if holder.kind == "expression_statement" and holder.sibling(1) and whole == chain:
            raise Unfit("Code follows the promise chain, and it would now wait for it.")
        if not home.has("async"):
            start = (home["name"] if home.kind == "method_definition" else home).start
            yield TextEdit(start, start, "async ")
        if holder == home:
            yield TextEdit(
                home.tokens[-2].end,
                whole.end,
                " " + shifted(source.block("", text), source.indent(home)),
            )
        else:
            yield source.put(holder, text)


def to_then(source: Source, order: Order) -> Iterator[TextEdit]:
    for function in (f for f in source.functions if f.node.has("async") and not f.is_concise):
        statements, handler = function.statements, Node()
        if [s.kind for s in statements] == ["try_statement"] and not statements[0]["finalizer"]:
            statements, handler = statements[0]["body"].kids, statements[0]["handler"]
        text = _chained(source, statements)
        if handler:
            text += f"\n{source.unit}" + shifted(
                source.block(
                    f".catch(({handler['parameter'].text}) =>", source.inside(handler["body"])
                )
                + ")",
                source.unit,
            )
        mark = next(token for token in function.node.tokens if token.kind == "async")
        yield TextEdit(mark.start, mark.end + 1, "")
        yield source.put(function.statements[0], text + source.semi, function.statements[-1])


def _chained(source: Source, statements: list[Node]) -> str:
    text, name, waiting = "", "", list[Node]()

    def link(value: str) -> str:
        before = [source.lifted(s) for s in waiting]
        if not text:
            return "\n".join([*before, f"return {value}"])
        lines = "\n".join([*before, *[f"return {value}{source.semi}"] * bool(value)])
        step = (
            source.block(f".then(({name}) =>", lines)
            if before
            else f".then(({name}) => {fitted(value, '=> ', '', source.lang)}"
        )
        return f"\n{source.unit}{shifted(step, source.unit)})"

    for index, statement in enumerate(statements):
        target, value = statement.assigned
        value = value or (
            statement.kid() if statement.kind == "return_statement" else statement.bare
        )
        pauses = statement.own("await_expression")
        if pauses and pauses != [value]:
            raise Unfit("An `await` stands inside a larger statement.")
        if not pauses and statement.kind != "return_statement":
            waiting.append(statement)
            continue
        if text and any(later.mentions(name) for later in statements[index + 1 :]) and name:
            raise Unfit(f"`{name}` is needed again after the next `await`.")
        text += link(source.lifted(value.kid() if pauses else value))
        name, waiting = target.text, []
    if not text:
        raise Unfit
    return text + link("") * bool(waiting)


def together(source: Source, order: Order) -> Iterator[TextEdit]:
    for block in source.find(*n.BLOCKS):
        run: list[Node] = []
        for statement in [*block.kids, Node()]:
            value = statement.assigned[1] or statement.bare
            names = [s.assigned[0].text for s in run]
            if value.kind in ("await", "await_expression") and not any(
                name and value.mentions(name) for name in names
            ):
                run.append(statement)
                continue
            if len(run) > 1 and len({bool(name) for name in names}) == 1:
                calls = ", ".join((s.assigned[1] or s.bare).kid().text for s in run)
                order.imports.extend(["import asyncio"] * source.python)
                text = (
                    f"await asyncio.gather({calls})"
                    if source.python
                    else f"await Promise.all([{calls}])"
                )
                targets = ", ".join(names) if source.python else f"[{', '.join(names)}]"
                yield source.put(
                    run[0],
                    source.declared(targets, text) if names[0] else text + source.semi,
                    run[-1],
                )
            run = []


def _fetch(source: Source) -> Node:
    return only([call for call in source.calls("fetch") if not call.receiver], "request")


def check_status(source: Source, order: Order) -> Iterator[TextEdit]:
    if re.search(r"\.ok\b|raise_for_status", source.text):
        raise Unfit
    calls = [
        c
        for c in source.find("call")
        if c.receiver.text in ("requests", "httpx", "session") and c.callee.islower()
    ]
    call = only(calls, "request") if source.python else _fetch(source)
    whole = call.parent if call.parent.kind == "await_expression" else call
    name = whole.parent.assigned[0].text

    def check(name: str) -> str:
        if "value" in order.slots:
            test = f"not {name}.ok" if source.python else f"!{name}.ok"
            if "status" in order.slots:
                test = (
                    f"{name}.status{'_code ==' if source.python else ' ==='} {order.get('status')}"
                )
            return source.when(
                test, f"return {value_of(source, order, order.slots['value'])}{source.semi}"
            )
        message = (
            source.string(order.get("text"))
            if "text" in order.slots
            else f"`Request failed with status ${{{name}.status}}`"
        )
        return (
            f"{name}.raise_for_status()"
            if source.python
            else source.when(f"!{name}.ok", f"throw new Error({message}){source.semi}")
        )

    callback = Function(call.parent.parent["arguments"].kid())
    if name:
        yield source.after(whole.statement, check(name))
    elif call.parent.member == "then" and callback.parameters:
        yield source.opening(callback, check(callback.parameters[0].name))
    elif source.python or whole != call:
        name = source.fresh("response", "reply")
        yield source.before(whole.statement, f"{source.declared(name, whole.text)}\n{check(name)}")
        yield (whole.parent if whole.parent.kind == "parenthesized_expression" else whole).to(name)


def request_option(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds the entry's template to the options of the one `fetch`, or call of `requests`."""
    text = filled(source, order.template(source), slot_values(source, order))
    if source.python:
        calls = [
            c
            for c in source.find("call")
            if c.receiver.text in ("requests", "httpx", "session") or c.callee == "urlopen"
        ]
        yield from (
            source.listed(call["arguments"], text)
            for call in calls
            if text.partition("=")[0] + "=" not in call.text
        )
        return
    call = _fetch(source)
    options, key = call["arguments"].kid(1), text.partition(":")[0]
    present = {pair["key"].text: pair for pair in options.kids}
    if not options:
        block = source.block("", text + ",") if "\n" in text else f"{{ {text} }}"
        yield source.listed(call["arguments"], shifted(block, source.indent(call)))
    elif key == "headers" and present.get(key, Node())["value"].kind == "object":
        yield source.listed(present[key]["value"], text.partition("{")[2][:-1].strip())
    elif options.kind == "object" and not any(
        line.partition(":")[0] in present for line in text.split("\n")
    ):
        yield source.listed(options, shifted(text, source.indent(options.kid())))


def to_promise(source: Source, order: Order) -> Iterator[TextEdit]:
    """A function that takes a callback last returns a promise."""
    function = source.function()
    last = function.parameters[-1] if function.parameters else Parameter(Node())
    uses = source.uses(last.target)
    if (
        not uses
        or re.search("(?i)helpers|with await|async", order.words)
        or function.is_concise
        or source.callers(function)
        or Shapes(source, order.book.terms).of(last.target).kind != "fn"
    ):
        raise Unfit
    calls = [use.parent for use in uses if use.parent["function"] == use]
    is_error_first = any(len(call.arguments) > 1 for call in calls)
    edits = [use.to("resolve") for use in uses if use.parent not in calls]
    if edits and any(use.parent.parent.callee != "setTimeout" for use in uses):
        raise Unfit
    for call in calls:
        first, second = call["arguments"].kid(), call["arguments"].kid(1)
        fails = is_error_first and first.text not in ("", "null", "undefined")
        if fails and second and second.text not in ("null", "undefined"):
            raise Unfit
        edits.append(
            call.to(
                f"reject({first.text})"
                if fails
                else f"resolve({(second if is_error_first else first).text})"
            )
        )
    body = rewritten(source, function.body, edits)
    text = f"return new Promise((resolve{', reject' * is_error_first}) => {body}){source.semi}"
    yield source.unlisted(last.node)
    yield function.body.to(shifted(source.block("", text), source.indent(function.node)))


def to_fs_promises(source: Source, order: Order) -> Iterator[TextEdit]:
    calls = [
        c for c in source.find(*n.CALLS) if c.receiver.text == "fs" and c.callee.endswith("Sync")
    ]
    for call in calls:
        home = Function(call.above(*n.FUNCTIONS))
        if not home.name or source.callers(home) or call.callee == "existsSync":
            raise Unfit
        if not home.node.has("async"):
            yield TextEdit(home.node.start, home.node.start, "async ")
        yield replaced(
            source, call, f"await fs.promises.{call.callee[:-4]}{call['arguments'].text}"
        )
