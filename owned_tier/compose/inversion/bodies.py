"""A function as straight-line code: parameters, assignments and one returned expression."""

import re
from dataclasses import dataclass, replace

from ast_grep_py import SgNode

from owned_tier.syntax.edits import TextEdit, apply_edits
from owned_tier.syntax.trees import parse, span

_FUNCTIONS = (
    "function_definition",
    "function_declaration",
    "arrow_function",
    "function_expression",
)
_DEFINES = (*_FUNCTIONS, "lambda")
_ASSIGNMENT = re.compile(
    r"(?:(?:const|let|var) )?([\w$, ()\[\]{}]+?)(?:: [\w\[\]]+)? ?((?://|[-+*/%])?)=(?!=)\s*(.+?);?",
    re.DOTALL,
)
# A loop that only collects is a comprehension or a `map`.
_COLLECTING = {
    r"for (?P<item>.+?) in (?P<items>[^\n]+):\s+(?P<into>\w+)\.append\((?P<value>[^\n]+)\)": (
        "[{value} for {item} in {items}]"
    ),
    r"for (?P<item>.+?) in (?P<items>[^\n]+):\s+(?P<into>\w+) \+= (?P<value>[^\n]+)": (
        '"".join([{value} for {item} in {items}])'
    ),
    r"for \(\w+ (?P<item>.+?) of (?P<items>[^\n]+?)\)\s*\{?\s*(?P<into>\w+)\.push\((?P<value>[^\n]+)\);?\s*\}?": (  # noqa: E501
        "{items}.map(({item}) => {value})"
    ),
    r"for \(\w+ (?P<item>.+?) of (?P<items>[^\n]+?)\)\s*\{?\s*(?P<into>\w+) \+= (?P<value>[^\n;]+);?\s*\}?": (  # noqa: E501
        '[...{items}].map(({item}) => {value}).join("")'
    ),
}


@dataclass(frozen=True)
class Body:
    parameters: tuple[str, ...]
    """As written, with any types and defaults."""
    assignments: tuple[tuple[str, str], ...]
    result: str


def expression(text: str, lang: str) -> SgNode:
    node = parse(f"({text})", lang).children()[0].children()[0]
    while node.kind() == "parenthesized_expression" and len(inner := named(node)) == 1:
        node = inner[0]
    return node


def named(node: SgNode) -> list[SgNode]:
    return [child for child in node.children() if child.is_named() and child.kind() != "comment"]


def bound_by(parameter: str) -> str:
    """A parameter's name or destructuring pattern, without its type and default."""
    found = re.match(r"\{[^}]*\}|\[[^\]]*\]|[\w$]+", parameter)
    return found[0] if found else parameter


def functions_in(code: str, lang: str) -> dict[str, Body | None]:
    """The top-level functions, by name. None stands for one that branches or loops."""
    found = {}
    for statement in named(parse(_without_generators(code, lang), lang)):
        node = statement.find(any=[{"kind": kind} for kind in _kinds(lang)])
        name = re.match(
            r"(?:export )?(?:(?:def|function|const|let|var) )?([\w$]+)", statement.text()
        )
        if node and name and _defines(statement, node):
            found[name[1]] = body_of(node)
    return found


def _kinds(lang: str) -> tuple[str, ...]:
    return (_FUNCTIONS[0], "lambda") if lang == "python" else _FUNCTIONS[1:]


def _defines(statement: SgNode, function: SgNode) -> bool:
    before = statement.text()[: span(function)[0] - span(statement)[0]]
    return "(" not in before


def _without_generators(code: str, lang: str) -> str:
    """`f(x for x in y)` becomes `f([x for x in y])`, so that one pattern serves both."""
    edits = []
    for node in parse(code, lang).find_all(kind="generator_expression") if lang == "python" else ():
        start, end = span(node)
        edits += [TextEdit(start, start + 1, "(["), TextEdit(end - 1, end, "])")]
    return apply_edits(code, edits)


def body_of(function: SgNode) -> Body | None:
    block = function.field("body")
    if function.kind() not in _DEFINES or block is None:
        return None
    listed, lone = function.field("parameters"), function.field("parameter")
    parameters = tuple(node.text() for node in (named(listed) if listed else [lone]) if node)
    body = Body(parameters, (), block.text())
    if block.kind() not in ("block", "statement_block"):
        return body
    *steps, last = [s.text() for s in named(block) if s.text()[0] not in "\"'"] or [""]
    assignments = [_assignment(step) for step in steps if not step.startswith("import ")]
    if not last.startswith("return ") or None in assignments:
        return None
    kept = tuple(pair for pair in assignments if pair and pair[1] not in ("[]", '""', "''"))
    return replace(body, assignments=kept, result=last.removeprefix("return ").rstrip(";"))


def _assignment(statement: str) -> tuple[str, str] | None:
    for loop, meaning in _COLLECTING.items():
        if found := re.fullmatch(loop, statement):
            return found["into"], meaning.format_map(found.groupdict())
    if not (found := _ASSIGNMENT.fullmatch(statement)) or re.match(
        r"(?:if|for|while)\b", statement
    ):
        return None
    names, operator, value = found.groups()
    return names, f"{names} {operator} ({value})" if operator else value
