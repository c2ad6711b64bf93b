"""Conditions and branches."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import joined, negated, operands, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, shifted
from owned_tier.syntax.edits import TextEdit

Branch = tuple[Node, Node]


def branches_of(node: Node) -> tuple[list[Branch], Node]:
    """Each test of an if-chain with its body, and the body of its `else`."""
    found = [(node["condition"].bare, node["consequence"])]
    for clause in (kid for kid in node.kids if kid.kind in ("elif_clause", "else_clause")):
        if clause.kind == "elif_clause":
            found.append((clause["condition"].bare, clause["consequence"]))
        elif clause.kid().kind == "if_statement":
            rest, otherwise = branches_of(clause.kid())
            return found + rest, otherwise
        else:
            return found, clause.kid()
    return found, Node()


def always_exits(body: Node) -> bool:
    last = (body.statements or [Node()])[-1]
    if last.kind == "if_statement":
        found, otherwise = branches_of(last)
        return all(always_exits(inner) for _, inner in found) and always_exits(otherwise)
    return last.kind in n.EXITS


def _heads(source: Source) -> list[Node]:
    return [node for node in source.find("if_statement") if node.parent.kind != "else_clause"]


def early_exit(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in _heads(source):
        found, otherwise = branches_of(node)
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
            and always_exits(otherwise)
            and (is_nested or not always_exits(body) or len(otherwise.text) <= len(body.text))
        ):
            if otherwise.find("if_statement") and not is_nested:
                continue
            guard, rest = source.inside(otherwise), source.inside(body)
        elif otherwise and not always_exits(body) and not after and leave:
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
            rest = _flattened(source, body, guard) if not always_exits(body) else rest
        elif (
            not after
            and leave
            and (is_nested or len(body.statements) > 1 or not always_exits(body))
        ):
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
    found, otherwise = branches_of(last) if last.kind == "if_statement" else ([], Node())
    if len(found) != 1 or otherwise:
        return f"{source.inside(body)}\n{fallback}"
    test, inner = found[0]
    rest = source.inside(inner) if always_exits(inner) else _flattened(source, inner, fallback)
    before = source.lifted(*body.statements[:-1])
    return f"{before}\n{source.when(negated(test.text, source.lang), fallback)}\n{rest}".lstrip(
        "\n"
    )


def drop_else(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in _heads(source):
        found, otherwise = branches_of(node)
        if (otherwise or len(found) > 1) and all(always_exits(body) for _, body in found):
            parts = [source.when(test.text, source.inside(body)) for test, body in found]
            yield source.put(
                node, "\n".join([*parts, *[source.inside(otherwise)] * bool(otherwise)])
            )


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
