"""The forms of a loop."""

import keyword
import re
from collections.abc import Iterator
from itertools import groupby

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    joined,
    operands,
    rewritten,
    singular,
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, shifted
from owned_tier.syntax.edits import TextEdit


def _counted(loop: Node) -> tuple[Node, str]:
    """The index of a loop that counts from 0 to a length, and what it is the length of."""
    if loop["initializer"]:
        index, start = loop["initializer"].assigned
        bound = re.fullmatch(rf"{index.text} ?< ?(.+)\.length;?", loop["condition"].text)
        steps = loop["increment"].text.replace(" ", "") in (
            f"{index.text}++",
            f"++{index.text}",
            f"{index.text}+=1",
        )
        return (index, bound[1]) if bound and steps and start.text == "0" else (Node(), "")
    bound = re.fullmatch(r"range\((?:0, ?)?len\((.+)\)\)", loop["right"].text)
    return (loop["left"], bound[1]) if bound else (Node(), "")


def over_items(source: Source, order: Order) -> Iterator[TextEdit]:
    """`option` is `items`, `enumerate`, `zip` or `forEach`."""
    style = order.change.option
    for loop in source.find("for_statement", "for_in_clause"):
        index, items = _counted(loop)
        body = loop["body"] or loop.parent
        uses = [use for use in source.uses(index) if use in body]
        if not index or re.search(
            re.escape(items) + r"\.(?:push|pop|splice|shift|append|remove|insert)\(", body.text
        ):
            continue
        if any(source.scopes.by_start[use.start].role != "read" for use in uses):
            raise Unfit(f"The loop changes `{index.text}` itself.")
        reads: dict[str, list[Node]] = {items: []}
        for use in uses:
            place = use.parent
            is_written = place.parent["left"] == place and place.parent.kind not in n.BINARY
            if (
                place.kind in n.SUBSCRIPTS
                and place.kid(1) == use
                and not is_written
                and (style == "zip" or place.kid().text == items)
            ):
                reads.setdefault(place.kid().text, []).append(place)
        if not reads[items] or (style == "zip" and len(reads) < 2):
            continue
        rest = [
            use
            for use in uses
            if not any(use.parent in places for places in map(set, reads.values()))
        ]
        edits, names = list[TextEdit](), list[str]()
        for text, places in reads.items():
            alias, value = places[0].statement.assigned
            if (
                value == places[0]
                and places[0].statement.parent == body
                and len(body.kids) > 1
                and alias.kind == "identifier"
            ):
                edits.append(source.without(places.pop(0).statement))
                names.append(alias.text)
            else:
                options = (singular(text), "item", "value", "entry", "element")
                names.append(
                    source.fresh(
                        *(
                            name
                            for name in options
                            if name not in names and not keyword.iskeyword(name)
                        )
                    )
                )
            edits += [place.to(names[-1]) for place in places]
        yield from edits
        if source.python:
            yield from _python_head(loop, names, list(reads), rest, style)
        elif style == "forEach":
            if (
                body.own(
                    "break_statement", "return_statement", "continue_statement", "await_expression"
                )
                or body.kind != "statement_block"
            ):
                raise Unfit("The loop is left early or awaits, which `forEach` cannot do.")
            yield TextEdit(
                loop.start,
                body.start,
                f"{items}.forEach(({names[0]}{f', {index.text}' * bool(rest)}) => ",
            )
            yield TextEdit(body.end, body.end, ")" + source.semi)
        else:
            head = (
                f"[{index.text}, {names[0]}] of {items}.entries()"
                if rest
                else f"{names[0]} of {items}"
            )
            yield TextEdit(loop.start, loop.tokens[-2].end, f"for (const {head})")


def _python_head(
    loop: Node, names: list[str], lists: list[str], rest: list[Node], style: str
) -> Iterator[TextEdit]:
    index = loop["left"].text
    target, over = ", ".join(names), f"zip({', '.join(lists)})" if len(lists) > 1 else lists[0]
    if rest or style == "enumerate":
        from_one = bool(rest) and all(
            use.parent.text.replace(" ", "") == f"{index}+1" for use in rest
        )
        yield from (use.parent.to(index) for use in rest if from_one)
        target = f"{index}, ({target})" if len(names) > 1 else f"{index}, {target}"
        over = f"enumerate({over}{', start=1' * from_one})"
    yield TextEdit(loop["left"].start, loop["right"].end, f"{target} in {over}")


def _clauses(source: Source, comprehension: Node, innermost: str) -> str:
    for clause in reversed(comprehension.kids[1:]):
        innermost = source.block(clause.text, innermost)
    return innermost


def _expanded(source: Source, node: Node, start: str, build: str, hint: str) -> Iterator[TextEdit]:
    """Puts a loop before the statement. `build` writes it, with NUL for the variable's name."""
    statement = node.statement
    if node.above(*n.FUNCTIONS) != statement.above(*n.FUNCTIONS):
        function = Function(node.above(*n.FUNCTIONS))
        if function.body != node or source.python:
            return
        name = source.fresh(hint, "output")
        text = f"{start}\n{build}\nreturn {name}{source.semi}".replace("\0", name)
        yield TextEdit(
            function.node.tokens[-2].end,
            node.end,
            " " + shifted(source.block("", text), source.indent(function.node)),
        )
        return
    target, value = statement.assigned
    if value == node and target.kind == "identifier" and not node.mentions(target.text):
        yield source.put(statement, f"{start}\n{build}".replace("\0", target.text))
    elif statement.kind not in ("while_statement", "if_statement"):
        name = source.fresh(hint, "output")
        yield source.before(statement, f"{start}\n{build}".replace("\0", name))
        yield node.to(name)


def _from_comprehension(source: Source) -> Iterator[tuple[Node, Iterator[TextEdit]]]:
    kinds = ("list_comprehension", "set_comprehension", "dictionary_comprehension")
    for node in source.find(*kinds, "generator_expression"):
        body = node["body"]
        if node.above(*kinds):
            continue
        if node.parent.callee == "sum":
            yield (
                node.statement.parent,
                _expanded(
                    source,
                    node.parent,
                    "\0 = 0",
                    _clauses(source, node, f"\0 += {body.text}"),
                    "total",
                ),
            )
        elif node.kind in kinds:
            start, step = {
                kinds[0]: ("[]", f".append({body.text})"),
                kinds[1]: ("set()", f".add({body.text})"),
                kinds[2]: ("{}", f"[{body['key'].text}] = {body['value'].text}"),
            }[node.kind]
            yield (
                node.statement.parent,
                _expanded(
                    source, node, f"\0 = {start}", _clauses(source, node, "\0" + step), "result"
                ),
            )


def expand(source: Source, order: Order) -> Iterator[TextEdit]:
    """One expression of a block in each pass, so that new variables get different names."""
    done = set()
    for block, edits in _from_comprehension(source) if source.python else _from_chain(source):
        if block not in done and (made := list(edits)):
            done.add(block)
            yield from made


def expand_if_loopless(source: Source, order: Order) -> Iterator[TextEdit]:
    return iter(()) if source.find(*n.LOOPS) else expand(source, order)


def _from_chain(source: Source) -> Iterator[tuple[Node, Iterator[TextEdit]]]:
    for node in source.calls("map", "filter", "reduce"):
        if node.parent.member in ("map", "filter", "reduce"):
            continue
        links, base = list[Node](), node
        while base.callee in ("map", "filter") or (base == node and base.callee == "reduce"):
            links.insert(0, base)
            base = base.receiver
        steps = [Function(link["arguments"].kid()) for link in links]
        is_reduce = node.callee == "reduce"
        if any(
            len(s.parameters) != 1 + (is_reduce and s is steps[-1])
            or len(s.results) != 1
            or len(s.statements) != 1
            for s in steps
        ) or (is_reduce and len(node.arguments) < 2):
            continue
        item = value = steps[0].parameters[-1].name
        tests, start, last = [], f"const \0 = []{source.semi}", ""
        for link, step in zip(links, steps, strict=True):
            values = {step.parameters[-1].name: value}
            if link.callee == "reduce":
                start = f"let \0 = {node.arguments[1].text}{source.semi}"
                total = substituted(
                    source, step.results[0], {**values, step.parameters[0].name: "_so_far_"}
                ).replace("_so_far_", "\0")
                is_sum = len(operands(step.results[0], "+")) == 2 and total.startswith("\0 + ")
                last = "\0 += " + total[4:] if is_sum else f"\0 = {total}"
            elif link.callee == "filter":
                tests.append(substituted(source, step.results[0].bare, values))
            else:
                value = substituted(source, step.results[0].bare, values)
        body = (last or f"\0.push({value})") + source.semi
        body = source.when(joined(tests, "and", source.lang), body) if tests else body
        yield (
            node.statement.parent,
            _expanded(
                source,
                node,
                start,
                source.block(f"for (const {item} of {base.text})", body),
                "total" if is_reduce else "result",
            ),
        )


def from_calls(source: Source, order: Order) -> Iterator[TextEdit]:
    """Statements that differ only in one literal become a loop over those literals."""

    def form(statement: Node) -> str:
        found = statement.find("string", *n.NUMBERS)
        return rewritten(source, statement, [found[0].to("\0")]) if found else ""

    for block in source.blocks:
        for text, group in groupby(block.kids, form):
            run, name = list(group), source.fresh("name", "value")
            if text and len(run) > 2:
                values = ", ".join(
                    statement.find("string", *n.NUMBERS)[0].text for statement in run
                )
                head = (
                    f"for {name} in ({values})"
                    if source.python
                    else f"for (const {name} of [{values}])"
                )
                yield source.put(run[0], source.block(head, text.replace("\0", name)), run[-1])
