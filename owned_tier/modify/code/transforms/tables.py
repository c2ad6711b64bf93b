"""Chains of tests as switches, matches and lookup tables."""

from collections.abc import Iterator

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import constant_case, joined, negated, operands
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, shifted
from owned_tier.modify.code.terms import new_name
from owned_tier.modify.code.transforms.branches import always_exits, branches_of
from owned_tier.syntax.edits import TextEdit


def _cases(test: Node) -> tuple[str, list[str]]:
    """What a test compares, and the fixed values that it compares it with."""
    subjects, values = set(), []
    for part in operands(test, "||", "or"):
        left, right = part.kid(), part.kid(1)
        options = (
            right.kids
            if part.operator == "in" and right.kind in ("tuple", "list", "set")
            else [right] * (part.operator in ("==", "==="))
        )
        if not options or any(o.find("identifier") and o.kind not in n.MEMBERS for o in options):
            raise Unfit
        subjects.add(left.text)
        values += [option.text for option in options]
    if len(subjects) > 1:
        raise Unfit
    return subjects.pop(), values


Table = tuple[str, list[tuple[list[str], list[Node]]], list[Node], Node]
"""The subject, each case's values and statements, the default's statements, and the last node."""


def _table(node: Node) -> Table:
    if node.kind in ("switch_statement", "match_statement"):
        rows, default, labels = [], [], list[str]()
        for case in node["body"].kids:
            label = case["value"] or (case.kid() if case.kind == "case_clause" else Node())
            body = [s for kid in case.kids if kid != label for s in kid.statements]
            if (
                body
                and node.kind == "switch_statement"
                and body[-1].kind not in n.EXITS
                and case.sibling(1)
            ):
                raise Unfit("One case falls through to the next.")
            labels += (
                [part.strip() for part in label.text.split(" | ")]
                if label.text not in ("", "_")
                else []
            )
            if body and label.text in ("", "_"):
                default = [s for s in body if s.kind != "break_statement"]
            elif body:
                rows.append((labels, [s for s in body if s.kind != "break_statement"]))
            labels = [] if body else labels
        subject, last = (node["value"] or node["subject"]).bare.text, node
    else:
        found, otherwise = branches_of(node)
        last = node
        while (
            not otherwise and always_exits(found[-1][1]) and last.sibling(1).kind == "if_statement"
        ):
            last = last.sibling(1)
            more, otherwise = branches_of(last)
            found += more
        cases = [_cases(test) for test, _ in found]
        if len({subject for subject, _ in cases}) > 1 or len(cases) < 2:
            raise Unfit
        rows = [
            (values, body.statements) for (_, values), (_, body) in zip(cases, found, strict=True)
        ]
        subject, default = cases[0][0], otherwise.statements
    if (
        not default
        and last.sibling(1).kind in n.EXITS
        and all(body and body[-1].kind in n.EXITS for _, body in rows)
    ):
        default, last = [last.sibling(1)], last.sibling(1)
    return subject, rows, default, last


def _tables(source: Source, *kinds: str) -> Iterator[tuple[Node, Table]]:
    done = 0
    for node in source.find(*kinds):
        if node.start >= done and node.parent.kind != "else_clause":
            try:
                table = _table(node)
            except Unfit as unfit:
                if unfit.args:
                    raise
                continue
            done = table[3].end
            yield node, table


def to_switch(source: Source, order: Order) -> Iterator[TextEdit]:
    for node, (subject, rows, default, last) in _tables(source, "if_statement"):
        if node.own("break_statement") and not source.python:
            raise Unfit("A `break` in there would leave the switch, and no longer the loop.")
        cases = []
        for values, body in [*rows, *[([], default)] * bool(default)]:
            text = source.lifted(*body)
            if source.python:
                cases.append(source.block("case " + (" | ".join(values) or "_"), text))
                continue
            text += f"\nbreak{source.semi}" * bool(values and body[-1].kind not in n.EXITS)
            head = "\n".join(f"case {value}:" for value in values) or "default:"
            has_names = any(s.kind in n.DECLARATIONS for s in body)
            cases.append(
                source.block(head, text) if has_names else head + shifted("\n" + text, source.unit)
            )
        yield source.put(
            node,
            source.block(
                f"match {subject}" if source.python else f"switch ({subject})", "\n".join(cases)
            ),
            last,
        )


def to_if(source: Source, order: Order) -> Iterator[TextEdit]:
    for node, (subject, rows, default, last) in _tables(
        source, "switch_statement", "match_statement"
    ):
        equals = "==" if source.python else "==="
        parts = [
            source.when(
                joined((f"{subject} {equals} {v}" for v in values), "or", source.lang),
                source.lifted(*body),
            )
            for values, body in rows
        ]
        text = ("\nel" if source.python else " else ").join(parts)
        text += (
            ("\n" if source.python else " ") + source.block("else", source.lifted(*default))
        ) * bool(default)
        yield source.put(node, text, last)


def _as_key(code: str) -> str:
    if code[0] in "'\"":
        return code[1:-1] if code[1:-1].isidentifier() else code
    return code if code.isdigit() else f"[{code}]"


def _as_array(
    source: Source, node: Node, table: Table, name: str, head: str, entries: list[tuple[str, str]]
) -> Iterator[TextEdit]:
    subject, _, default, last = table
    fallback = source.lifted(*default)
    if [key for key, _ in entries] != [
        str(i) for i in range(len(entries))
    ] or not fallback.startswith(head):
        raise Unfit
    yield source.at_top(source.declared(name, f"[{', '.join(value for _, value in entries)}]"))
    yield source.put(node, f"{head}{name}[{subject}] ?? {fallback[len(head) :]}", last)


def _value_of(statement: Node) -> Node:
    return statement.kid() if statement.kind == "return_statement" else statement.assigned[1]


def _as_item(value: Node, text: str) -> str:
    """A bare tuple needs brackets among other items."""
    return f"({text})" if value.kind == "expression_list" else text


def to_lookup(source: Source, order: Order) -> Iterator[TextEdit]:
    for node, (subject, rows, default, last) in _tables(
        source, "if_statement", "switch_statement", "match_statement"
    ):
        bodies = [body for _, body in rows]
        values = [_value_of(body[0]) for body in bodies if len(body) == 1]
        heads = {source.text[b[0].start : v.start] for b, v in zip(bodies, values, strict=False)}
        if len(values) != len(rows) or not all(values) or len(heads) > 1:
            continue
        head = heads.pop()
        varying = list(
            dict.fromkeys(
                o.name
                for v in values
                for o in source.names_in(v)
                if o.binding and o.binding.scope.kind != "module"
            )
        )
        lazy = any(value.find(*n.CALLS, *n.BINARY) for value in values) and bool(varying)
        function = Function(node.above(*n.FUNCTIONS))
        words = [
            w for w in split_identifier(function.name or head) if w not in ("get", "to", "for")
        ]
        name = (
            new_name(source, order.slots["name"])
            if "name" in order.slots
            else source.fresh(
                constant_case(" ".join([*words, "by", *split_identifier(subject)[-1:]]))
            )
        )
        wrap = (
            f"lambda {', '.join(varying)}: " if source.python else f"({', '.join(varying)}) => "
        ) * lazy
        entries = [
            (key, wrap + _as_item(value, value.text))
            for (keys, _), value in zip(rows, values, strict=True)
            for key in keys
        ]
        is_map = order.change.option == "Map"
        if is_map:
            lines = [f"[{key}, {value}]," for key, value in entries]
        else:
            lines = [
                f"{key if source.python else _as_key(key)}: {value}," for key, value in entries
            ]
        if order.change.option == "array":
            yield from _as_array(source, node, (subject, rows, default, last), name, head, entries)
            continue
        inner = shifted("\n" + "\n".join(lines), source.unit)
        table = source.declared(name, f"new Map([{inner}\n])" if is_map else f"{{{inner}\n}}")
        found = (
            f"{name}.get({subject})" if is_map else f"{name}[{subject}]"
        ) + f"({', '.join(varying)})" * lazy
        has = (
            f"{subject} in {name}"
            if source.python
            else f"{name}.has({subject})"
            if is_map
            else f"Object.hasOwn({name}, {subject})"
        )
        fallback = source.lifted(*default)
        if len(default) == 1 and fallback.startswith(head) and not lazy:
            other = _as_item(_value_of(default[0]), fallback[len(head) :].rstrip(";"))
            text = (
                head
                + (
                    f"{name}.get({subject}, {other})"
                    if source.python
                    else f"{found} ?? {other}"
                    if is_map
                    else f"{has} ? {found} : {other}"
                )
                + source.semi
            )
        elif default and default[-1].kind in n.EXITS:
            text = f"{source.when(negated(has, source.lang), fallback)}\n{head}{found}{source.semi}"
        elif default:
            continue
        else:
            text = source.when(has, head + found + source.semi)
        if varying and not lazy:
            text = f"{table}\n{text}"
        else:
            yield source.at_top(table)
        yield source.put(node, text, last)
