"""Patterns written as code, matched whatever the braces, brackets, quotes and keywords used.

`$X` is one node and `$$$XS` any number. A pattern may be several statements, which ast-grep's own
patterns cannot be. `BODY` matches all the statements of a function, as `$$$B`.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import content, is_pure
from owned_tier.modify.code.nodes import BLOCKS, DECLARATIONS, Node, tree
from owned_tier.modify.code.source import Source

Captures = dict[str, list[Node]]
_HOLE = re.compile(r"(ONE|MANY)_([A-Z0-9]+)_")
_PUNCTUATION = frozenset(";,(){}:") | {"const", "let", "var"}
_ALIKE = {
    "variable_declaration": "lexical_declaration",
    "function_expression": "arrow_function",
    "tuple_pattern": "pattern_list",
    "property_identifier": "identifier",
    "==": "===",
    "!=": "!==",
}


@dataclass(frozen=True)
class Found:
    nodes: list[Node]
    captures: Captures


@functools.cache
def compiled(pattern: str, lang: str) -> list[Node]:
    code = re.sub(r"\$\$\$([A-Z0-9]+)", r"MANY_\1_", pattern)
    return tree(re.sub(r"\$([A-Z][A-Z0-9]*)", r"ONE_\1_", code), lang).kids


def search(source: Source, pattern: str) -> Iterator[Found]:
    if pattern == "BODY":
        for function in (f for f in source.functions if not f.is_concise and f.statements):
            yield Found(function.statements, {"B": function.statements})
        return
    words = re.findall(r"(?<![$\w])[a-z]\w{3,}", pattern)
    if any(word not in source.words for word in words if word != "const"):
        return
    first, *rest = compiled(pattern, source.lang)
    if not rest:
        kind = first.bare.kind
        alike = _ALIKE.get(kind, kind)
        for node in source.find(alike, *(k for k, same in _ALIKE.items() if same == alike)):
            is_likely = all(word in node.text for word in words if word != "const")
            if is_likely and (captures := next(_match(first, node, {}), None)) is not None:
                yield Found([node], captures)
        if kind == "return_statement" and first.kids and not source.python:
            for body in (f.body for f in source.functions if f.is_concise):
                if (captures := next(_match(first.kid(), body, {}), None)) is not None:
                    yield Found([body], captures)
        return
    marks = re.findall(r"\[\]|\{\}|(?<!\w)(?!const|let)[a-z0-9]+\b", first.text)
    for block in source.blocks:
        if block.parent and not source.in_focus(block):
            continue
        for index, node in enumerate(block.kids[:-1]):
            if not all(mark in node.text for mark in marks):
                continue
            opened = next(_match(first, node, {}), None)
            if opened is not None and source.in_focus(node):
                yield from _continued(node, block.kids[index + 1 :], rest, opened)


def _continued(
    first: Node, later: list[Node], rest: list[Node], opened: Captures
) -> Iterator[Found]:
    """A declaration may stand apart from the rest, if nothing between them uses its name."""
    name, value = first.assigned
    is_movable = not value.find("identifier") or value.text.endswith("()")
    is_movable = (is_movable and is_pure(value)) or value.kind == "new_expression"
    for skipped in range(min(len(later), 6) if name and is_movable else 1):
        if skipped and later[skipped - 1].mentions(name.text):
            return
        is_open = any(_hole(pattern) for pattern in rest)
        longest = min(len(later), skipped + (30 if is_open else len(rest)))
        for end in range(skipped + (1 if is_open else len(rest)), longest + 1):
            for captures in _sequence(rest, later[skipped:end], opened):
                yield Found([first, *later[skipped:end]], captures)
                return


def _plain(node: Node) -> Node:
    node = node.bare
    return node.kid() if node.kind == "required_parameter" and not node["value"] else node


def _hole(pattern: Node) -> re.Match[str] | None:
    return _HOLE.fullmatch(_plain(pattern).text)


def _parts(node: Node) -> list[Node]:
    if node.kind == "generator_expression":
        return node.kids
    marks = _PUNCTUATION - {":"} if node.kind == "slice" else _PUNCTUATION
    return [t for t in node.tokens if t.kind not in marks and t != node["type"]]


def _match(pattern: Node, node: Node, captures: Captures) -> Iterator[Captures]:
    if pattern.kind in BLOCKS:
        yield from _sequence(pattern.kids, node.statements, captures)
        return
    pattern, whole, node = _plain(pattern), node, _plain(node)
    if hole := _hole(pattern):
        earlier = captures.get(hole[2])
        if earlier is None:
            yield {**captures, hole[2]: [whole if whole.kind == "expression_statement" else node]}
        elif _squeezed(earlier[0].bare) == _squeezed(node):
            yield captures
    elif pattern.kind == "argument_list" and node.kind == "generator_expression":
        yield from _sequence(pattern.kids, [node], captures)
    elif _ALIKE.get(pattern.kind, pattern.kind) != _ALIKE.get(node.kind, node.kind):
        return
    elif pattern.kind == "arrow_function":
        yield from _callback(Function(pattern), Function(node), captures)
    elif pattern.kind == "string":
        if content(pattern) == content(node):
            yield captures
    elif pattern.tokens:
        yield from _sequence(_parts(pattern), _parts(node), captures)
    elif _ALIKE.get(pattern.text, pattern.text) == _ALIKE.get(node.text, node.text):
        yield captures


def _callback(pattern: Function, function: Function, captures: Captures) -> Iterator[Captures]:
    if pattern.node.has("async") != function.node.has("async"):
        return
    body = function.body
    if pattern.is_concise and not function.is_concise:
        if [statement.kind for statement in body.kids] != ["return_statement"]:
            return
        body = body.kid().kid()
    wanted, given = ([p.node for p in f.parameters] for f in (pattern, function))
    for bound in _sequence(wanted, given, captures):
        yield from _match(pattern.body, body, bound)


def _sequence(
    patterns: Sequence[Node], nodes: Sequence[Node], captures: Captures
) -> Iterator[Captures]:
    if not patterns:
        if not nodes:
            yield captures
        return
    hole = _hole(patterns[0]) if patterns[0].kind not in (*BLOCKS, *DECLARATIONS) else None
    if hole and hole[1] == "MANY":
        for count in range(len(nodes) + 1) if patterns[1:] else [len(nodes)]:
            bound = {**captures, hole[2]: list(nodes[:count])}
            yield from _sequence(patterns[1:], nodes[count:], bound)
    elif nodes:
        for bound in _match(patterns[0], nodes[0], captures):
            yield from _sequence(patterns[1:], nodes[1:], bound)


def _squeezed(node: Node) -> str:
    return re.sub(r"\s+", "", node.text).replace('"', "'")
