"""The small edits that search tries. The more usual the slip, the lower its cost."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ast_grep_py import SgNode

from owned_tier.fix.code.rewriting import removing
from owned_tier.fix.code.source import BLOCKS, LOOPS, Source, member_of, parts, piece
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.trees import descendants, replacing, span

_OPERATIONS = ("binary_operator", "binary_expression", "boolean_operator", "comparison_operator")
_CALLS = ("call", "call_expression")
_VALUES = ("identifier", "subscript", "subscript_expression", "member_expression", *_CALLS)
_TESTS = re.compile(
    r"\s*(?:console\.|assert|print\(|(?:const|def|function) (?:test|check)|check\()"
)


class Mutation(NamedTuple):
    cost: float
    edits: tuple[TextEdit, ...]


def mutations(source: Source) -> Iterator[Mutation]:
    statements = [
        statement for statement in parts(source.root) if not _TESTS.match(statement.text())
    ]
    has_functions = any(scope.kind == "function" for scope in source.scopes.scopes)
    for statement in statements:
        is_data = has_functions and not re.search(
            r"\b(?:def|function|class)\b|=>", statement.text()
        )
        for node in () if is_data else descendants(statement):
            for cost, text in _replacements(node, source):
                if text != node.text():
                    yield Mutation(cost, (replacing(node, text),))
            if node.is_named() and (node.parent() or node).kind() in BLOCKS:
                yield from _of_statement(node, source)


def _replacements(node: SgNode, source: Source) -> Iterator[tuple[float, str]]:
    kind, text = node.kind(), node.text()
    parent = node.parent() or node
    if node.is_leaf() or kind in ("not in", "is not"):
        for cost, groups in source.facts["swaps"].items():
            for group in groups:
                if text in group and "string" not in kind:
                    yield from ((float(cost), other) for other in group)
    if kind in ("integer", "number") and text.isdigit():
        number = int(text)
        yield from ((1.5 if number < 3 else 3, str(number + step)) for step in (1, -1))
        if parent.kind() == "subscript":
            yield from ((1.5, "-1"), (1.5, "-2"))
        yield from ((3, str(other)) for other in (0, 1, 2, 10, -number, number * 10, number // 10))
    if kind in _OPERATIONS and len(parts(node)) == 2:
        yield from _of_operation(node)
    if kind in ("not_operator", "unary_expression", "unary_operator"):
        yield 1.5, parts(node)[0].text()
    if kind in _CALLS:
        yield from _of_call(node)
    if kind == "identifier":
        yield from _other_names(node, source)
    is_read = parent.field("function") != node and not (
        parent.field("left") == node and parent.kind() not in _OPERATIONS
    )
    if (
        (kind in _VALUES or kind in _OPERATIONS)
        and is_read
        and parent.kind() != "expression_statement"
    ):
        occurrence = source.scopes.by_start.get(span(node)[0])
        if kind != "identifier" or (
            occurrence and occurrence.role == "read" and occurrence.binding
        ):
            yield from _wrapped(node, source)
    if parent.field("condition") == node:
        yield 2, f"not ({text})" if source.lang == "python" else f"(!{text})"


def _of_operation(node: SgNode) -> Iterator[tuple[float, str]]:
    left, right = parts(node)
    between = node.text()[len(left.text()) : len(node.text()) - len(right.text())]
    if node.kind() != "comparison_operator":
        yield 1.2 if right.text() == "1" else 2, left.text()
        yield 2.5, right.text()
    if between.strip() in ("-", "/", "//", "%", "+", "in", "**"):
        yield 2, f"{right.text()}{between}{left.text()}"
    if right.kind() in _OPERATIONS and len(parts(right)) == 2:
        inner = parts(right)[0].text()
        yield 1.5, f"({left.text()}{between}{inner}){right.text()[len(inner) :]}"
    if left.kind() in _OPERATIONS and len(parts(left)) == 2:
        inner = parts(left)[1].text()
        yield 2, f"{left.text()[: -len(inner)]}({inner}{between}{right.text()})"


def _of_call(node: SgNode) -> Iterator[tuple[float, str]]:
    callee, listed = node.field("function"), node.field("arguments")
    if callee is None or listed is None or listed.kind() == "generator_expression":
        return
    arguments = [argument.text() for argument in parts(listed)]
    if member := member_of(callee):
        yield 2.5, member[0].text()
    if len(arguments) == 1:
        yield 2.5, arguments[0]
    if len(arguments) > 1:
        yield 2, f"{callee.text()}({', '.join([arguments[1], arguments[0], *arguments[2:]])})"
        yield 2.5, f"{callee.text()}({', '.join(arguments[:-1])})"
        yield 2.5, f"{callee.text()}({', '.join(arguments[1:])})"


def _other_names(node: SgNode, source: Source) -> Iterator[tuple[float, str]]:
    use = source.scopes.by_start.get(span(node)[0])
    if use is None or (use.binding and use.binding.declaration is use):
        return
    if use.binding is None or use.binding.kind in ("function", "import", "class"):
        return
    home = use.scope.nearest("function")
    scopes = [scope for scope in use.scope.chain() if scope.kind != "module" or scope is home]
    for name, binding in (pair for scope in scopes for pair in scope.bindings.items()):
        if binding.kind in ("function", "import", "class") or binding.declaration.start > use.start:
            continue
        yield (2 if binding.reads else 1), name
        if binding.kind == "parameter" and use.role == "read":
            yield 3.5, f"len({name})" if source.lang == "python" else f"{name}.length"


def _wrapped(node: SgNode, source: Source) -> Iterator[tuple[float, str]]:
    text, parent = node.text(), (node.parent() or node).kind()
    operand = f"({text})" if node.kind() in _OPERATIONS else text
    is_tight = parent in (
        "attribute",
        "member_expression",
        "unary_expression",
    ) or parent.startswith("binary")
    for step in ("+ 1", "- 1"):
        is_bound = parent in (
            "argument_list",
            "arguments",
            "slice",
            "subscript",
            "subscript_expression",
        )
        yield (1.8 if is_bound else 3), f"({text} {step})" if is_tight else f"{text} {step}"
    for wrapper in source.facts["wrappers"]:
        yield 2.5, wrapper.replace("$X", operand if wrapper.startswith("$X") else text)


def _of_statement(node: SgNode, source: Source) -> Iterator[Mutation]:
    code, (start, end) = source.code, span(node)
    if "definition" in node.kind() or "function" in node.kind() or node.kind() == "comment":
        return
    yield Mutation(3, (removing(piece(node), code),))
    if node.kind() == "expression_statement":
        yield Mutation(2, (TextEdit(start, start, "return "),))
    following = next((other for other in node.next_all() if other.is_named()), None)
    if following and following.kind() != "return_statement":
        yield Mutation(2.8, (replacing(node, following.text()), replacing(following, node.text())))
    holder = (node.parent() or node).parent()
    if (
        holder
        and not following
        and holder.kind() in (*LOOPS, "if_statement")
        and "\n" not in node.text()
    ):
        after = span(holder)[1]
        moved = TextEdit(after, after, f"\n{indent_at(code, span(holder)[0])}{code[start:end]}")
        yield Mutation(2, (removing(piece(node), code), moved))
