"""Destructuring and unpacking."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source
from owned_tier.syntax.edits import TextEdit


def destructure(source: Source, order: Order) -> Iterator[TextEdit]:
    edits = list(_declarations(source)) if order.get("where") != "parameters" else []
    yield from edits
    if edits:
        return
    for function in source.all_functions:
        for parameter in function.parameters:
            uses = source.uses(parameter.target)
            if (
                not uses
                or not source.in_focus(function.node)
                or any(
                    u.parent.kind != "member_expression"
                    or u.parent.parent["function"] == u.parent
                    or u.parent.has("optional_chain")
                    or (
                        u.parent.parent["left"] == u.parent and u.parent.parent.kind not in n.BINARY
                    )
                    or u.parent.member == "length"
                    for u in uses
                )
            ):
                continue
            copies = [
                u
                for u in uses
                if u.statement.assigned[1] == u.parent
                and u.statement.assigned[0].text == u.parent.member
            ]
            keys = list(dict.fromkeys(use.parent.member for use in uses))
            if any(
                function.node.mentions(key)
                for key in keys
                if key not in {u.parent.member for u in copies}
            ) or (len(function.parameters) == 2 and function.node.parent.parent.callee == "sort"):
                continue
            pattern = "{ " + ", ".join(keys) + " }"
            if order.get("where") == "body":
                yield source.opening(function, source.declared(pattern, parameter.name))
            else:
                yield parameter.target.to(f"({pattern})" if function.node["parameter"] else pattern)
            for use in uses:
                is_pair = (
                    use.parent.parent.kind == "pair"
                    and use.parent.parent["key"].text == use.parent.member
                )
                yield (
                    source.without(use.statement)
                    if use in copies
                    else (use.parent.parent if is_pair else use.parent).to(use.parent.member)
                )


def _declarations(source: Source) -> Iterator[TextEdit]:
    """Runs of `a = x.a` or `a = x[0]` become one declaration."""
    for block in source.find(*n.BLOCKS):
        runs: list[list[Node]] = []
        for statement in block.kids:
            value = _taken(statement)
            if not value or (statement.kind not in n.DECLARATIONS and not source.python):
                runs.append([])
            elif (
                runs
                and runs[-1]
                and (_taken(runs[-1][0]).kind, _taken(runs[-1][0]).kid().text)
                == (value.kind, value.kid().text)
            ):
                runs[-1].append(statement)
            else:
                runs.append([statement])
        for run in (
            run
            for run in runs
            if len(run) > 1
            or (run and not source.python and _taken(run[0]).member == run[0].assigned[0].text)
        ):
            names, values = [s.assigned[0].text for s in run], [_taken(s) for s in run]
            defaults = [
                f" = {s.assigned[1].kid(1).text}" * (s.assigned[1] != _taken(s)) for s in run
            ]
            if values[0].member and not source.python:
                pattern = (
                    "{ "
                    + ", ".join(
                        (name if name == v.member else f"{v.member}: {name}") + d
                        for name, v, d in zip(names, values, defaults, strict=True)
                    )
                    + " }"
                )
            elif [v.kid(1).text for v in values] == [str(i) for i in range(len(run))]:
                pattern = ", ".join(names) if source.python else f"[{', '.join(names)}]"
            else:
                continue
            word = (
                ""
                if source.python
                else "let "
                if any(s.text.startswith("let") for s in run)
                else run[0].tokens[0].text + " "
            )
            yield source.put(
                run[0], f"{word}{pattern} = {values[0].kid().text}{source.semi}", run[-1]
            )


def _taken(statement: Node) -> Node:
    value = statement.assigned[1]
    value = value.kid() if value.operator == "??" else value
    return (
        value
        if value.kind in (*n.MEMBERS, *n.SUBSCRIPTS)
        and "?." not in value.text
        and statement.assigned[0].kind == "identifier"
        else Node()
    )
