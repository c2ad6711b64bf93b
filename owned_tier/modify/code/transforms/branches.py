"""Conditions and branches."""

import re
from collections.abc import Iterator

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import constant_case, joined, negated, operands, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Function, Source, Unfit, shifted
from owned_tier.modify.code.terms import (
    new_name,
)
from owned_tier.syntax.edits import TextEdit

Branch = tuple[Node, Node]


def _branches(node: Node) -> tuple[list[Branch], Node]:
    """Each test of an if-chain with its body, and the body of its `else`."""
    found = [(node["condition"].bare, node["consequence"])]
    for clause in (kid for kid in node.kids if kid.kind in ("elif_clause", "else_clause")):
        if clause.kind == "elif_clause":
            found.append((clause["condition"].bare, clause["consequence"]))
        elif clause.kid().kind == "if_statement":
            rest, otherwise = _branches(clause.kid())
            return found + rest, otherwise
        else:
            return found, clause.kid()
    return found, Node()


def _exits(body: Node) -> bool:
    last = (body.statements or [Node()])[-1]
    if last.kind == "if_statement":
        found, otherwise = _branches(last)
        return all(_exits(inner) for _, inner in found) and _exits(otherwise)
    return last.kind in n.EXITS


def _heads(source: Source) -> list[Node]:
    return [node for node in source.find("if_statement") if node.parent.kind != "else_clause"]


def early_exit(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in _heads(source):
        found, otherwise = _branches(node)
        (test, body), holder, after = found[0], node.parent.parent, node.sibling(1)
        last = node
        if len(found) > 1:
            continue
        leave = (
            "continue" if holder.kind in n.LOOPS else "return" if holder.kind in n.FUNCTIONS else ""
        )
        is_nested = any(s.kind == "if_statement" for s in body.statements)
        if (
            otherwise
            and _exits(otherwise)
            and (is_nested or not _exits(body) or len(otherwise.text) <= len(body.text))
        ):
            if otherwise.find("if_statement") and not is_nested:
                continue
            guard, rest = source.inside(otherwise), source.inside(body)
        elif otherwise and not _exits(body) and not after and leave:
            guard, rest = f"{source.inside(otherwise)}\n{leave}{source.semi}", source.inside(body)
        elif otherwise:
            continue
        elif after.kind in n.EXITS and (
            is_nested
            or len(body.statements) > 1
            or (
                order.change.option == "any"
                and node.sibling(-1).kind != "if_statement"
                and _is_fallback(after)
                and not _is_fallback(body.statements[0])
            )
        ):
            guard, last = source.lifted(after), after
            rest = source.inside(body)
            rest = _flattened(source, body, guard) if not _exits(body) else rest
        elif not after and leave and (is_nested or len(body.statements) > 1 or not _exits(body)):
            guard, rest = leave + source.semi, source.inside(body)
        else:
            continue
        yield source.put(
            node, f"{source.when(negated(test.text, source.lang), guard)}\n{rest}", last
        )


def _is_fallback(statement: Node) -> bool:
    return not statement.find("identifier") or statement.kind != "return_statement"


def _flattened(source: Source, body: Node, fallback: str) -> str:
    """A body that may fall through to `fallback`, with its last `if` turned into a guard."""
    last = body.statements[-1]
    found, otherwise = _branches(last) if last.kind == "if_statement" else ([], Node())
    if len(found) != 1 or otherwise:
        return f"{source.inside(body)}\n{fallback}"
    test, inner = found[0]
    rest = source.inside(inner) if _exits(inner) else _flattened(source, inner, fallback)
    before = source.lifted(*body.statements[:-1])
    return f"{before}\n{source.when(negated(test.text, source.lang), fallback)}\n{rest}".lstrip(
        "\n"
    )


def drop_else(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in _heads(source):
        found, otherwise = _branches(node)
        if (otherwise or len(found) > 1) and all(_exits(body) for _, body in found):
            parts = [source.when(test.text, source.inside(body)) for test, body in found]
            yield source.put(
                node, "\n".join([*parts, *[source.inside(otherwise)] * bool(otherwise)])
            )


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
        found, otherwise = _branches(node)
        last = node
        while not otherwise and _exits(found[-1][1]) and last.sibling(1).kind == "if_statement":
            last = last.sibling(1)
            more, otherwise = _branches(last)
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


def to_lookup(source: Source, order: Order) -> Iterator[TextEdit]:
    for node, (subject, rows, default, last) in _tables(
        source, "if_statement", "switch_statement", "match_statement"
    ):
        bodies = [body for _, body in rows]
        values = [
            b[0].kid() if b[0].kind == "return_statement" else b[0].assigned[1]
            for b in bodies
            if len(b) == 1
        ]
        heads = {source.text[b[0].start : v.start] for b, v in zip(bodies, values, strict=False)}
        if len(values) != len(rows) or not all(values) or len(heads) > 1:
            continue
        head = heads.pop()
        varying = list(
            dict.fromkeys(
                o.name
                for v in values
                for o in source.scopes.within(v.raw or source.scopes.scopes[0].node)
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
            (key, wrap + value.text)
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
            other = fallback[len(head) :].rstrip(";")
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


def membership(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find(*n.BINARY):
        wanted = {"||": ("==", "==="), "or": ("==",), "&&": ("!=", "!=="), "and": ("!=",)}.get(
            node.operator, ()
        )
        parts = operands(node, node.operator)
        if (
            wanted
            and node.parent.operator != node.operator
            and all(p.operator in wanted for p in parts)
            and len({p.kid().text for p in parts}) == 1
        ):
            subject, values, denies = (
                parts[0].kid().text,
                ", ".join(p.kid(1).text for p in parts),
                "!=" in wanted,
            )
            is_set = order.get("holder") == "set"
            holder = (
                (f"{{{values}}}" if is_set else f"({values})")
                if source.python
                else f"new Set([{values}]).has"
                if is_set
                else f"[{values}].includes"
            )
            yield node.to(
                f"{subject} {'not ' * denies}in {holder}"
                if source.python
                else f"{'!' * denies}{holder}({subject})"
            )


def optional_chain(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find("binary_expression"):
        if node.operator != "&&" or node.parent.operator == "&&":
            continue
        parts, texts, guards = operands(node, "&&"), list[str](), list[str]()
        for part in parts:
            subject = (
                part.kid().text
                if part.operator in ("!=", "!==") and part.kid(1).text in ("null", "undefined")
                else part.text
            )
            is_safe = part.operator not in ("!=", "!==") or subject != part.text
            if guards and is_safe and re.match(re.escape(guards[-1]) + r"[.\[(]", part.text):
                text = part.text
                for guard in reversed(guards):
                    text = guard + "?." + text[len(guard) :].removeprefix(".")
                texts[-1] = text
                guards.append(subject)
            else:
                texts.append(part.text)
                guards = [subject]
        if len(texts) < len(parts):
            yield node.to(" && ".join(texts))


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


def from_ternary(source: Source, order: Order) -> Iterator[TextEdit]:
    kinds = ("ternary_expression", "conditional_expression")
    for node in source.find(*kinds):
        holder, statement = node.parent, node.statement
        is_body = holder.kind == "arrow_function" and holder["body"] == node
        target = statement.assigned[0] if statement.assigned[1] == node else Node()
        if not (is_body or target or holder.kind in ("return_statement", "expression_statement")):
            continue
        head = (
            f"{target.text} = " if target else "return " * (holder.kind != "expression_statement")
        )
        parts, rest = [], node
        while rest.kind in kinds:
            test, value = (rest.kid(1), rest.kid()) if source.python else (rest.kid(), rest.kid(1))
            parts.append(source.when(test.bare.text, head + value.bare.text + source.semi))
            rest = rest.kid(2).bare
        text = (
            ("\nel" if source.python else " else ").join(parts)
            + ("\n" if source.python else " ")
            + source.block("else", head + rest.text + source.semi)
        )
        if is_body:
            yield TextEdit(
                holder.tokens[-2].end,
                node.end,
                " " + shifted(source.block("", text), source.indent(holder)),
            )
        else:
            yield source.put(
                statement,
                f"let {target.text}{source.semi}\n" * (statement.kind in n.DECLARATIONS) + text,
            )


def braces(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find("if_statement", "else_clause", *n.LOOPS):
        body = node.kid() if node.kind == "else_clause" else node["consequence"] or node["body"]
        if body.kind != "statement_block" and (node.kind, body.kind) != (
            "else_clause",
            "if_statement",
        ):
            start = len(source.text[: body.start].rstrip())
            yield TextEdit(
                start,
                body.end,
                " " + shifted(source.block("", source.lifted(body)), source.indent(node)),
            )


def strict_equality(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find("binary_expression"):
        if node.operator in ("==", "!=") and node.kid(1).text in ("null", "undefined"):
            tests = (
                f"{node.kid().text} {node.operator}= {value}" for value in ("null", "undefined")
            )
            yield replaced(
                source, node, joined(tests, "or" if node.operator == "==" else "and", source.lang)
            )
        elif node.operator in ("==", "!="):
            yield node.tokens[1].to(node.operator + "=")
