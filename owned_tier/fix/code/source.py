"""A program as the rules see it, and the pieces of it that they point at."""

import functools
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ast_grep_py import SgNode

from owned_tier.english.literals import CONSTANTS, write_literal
from owned_tier.fix.symptoms import report_of
from owned_tier.reading import Ask
from owned_tier.syntax.roles import JAVASCRIPT_FUNCTIONS
from owned_tier.syntax.scopes import Scopes, analyse
from owned_tier.syntax.trees import parse, span

FUNCTIONS = frozenset([*JAVASCRIPT_FUNCTIONS, "function_definition", "lambda"])
LOOPS = frozenset(["for_statement", "for_in_statement", "while_statement", "do_statement"])
CLASSES = frozenset(["class_definition", "class_declaration", "class"])
BLOCKS = frozenset(["program", "module", "block", "statement_block", "class_body", "switch_case"])
_LITERAL = r"""None|null|undefined|true|false|-?\d+(?:\.\d+)?|\[\]|\{\}|"[^"\n\\]*"|'[^'\n\\]*'"""
_ASSIGNING = {
    "variable_declarator": ("name", "value"),
    "assignment": ("left", "right"),
    "assignment_expression": ("left", "right"),
    "default_parameter": ("name", "value"),
    "typed_default_parameter": ("name", "value"),
    "required_parameter": ("pattern", "value"),
    "public_field_definition": ("name", "value"),
    "pair": ("key", "value"),
}


class Piece(NamedTuple):
    """A range of the code. Unless it is `whole`, `node` only holds the range."""

    node: SgNode | None
    start: int
    end: int
    text: str
    whole: bool = False


def piece(node: SgNode) -> Piece:
    extent = node.range()
    return Piece(node, extent.start.index, extent.end.index, node.text(), True)


def parts(node: SgNode) -> list[SgNode]:
    return [child for child in node.children() if child.is_named() and child.kind() != "comment"]


def enclosing(node: SgNode, kinds: frozenset[str]) -> SgNode | None:
    return next((above for above in node.ancestors() if above.kind() in kinds), None)


def statement_of(node: SgNode) -> SgNode:
    while (parent := node.parent()) and parent.kind() not in BLOCKS:
        node = parent
    return node


def unwrapped(node: SgNode) -> SgNode:
    """Without its parentheses, or the statement that only holds it."""
    while node.kind() in ("parenthesized_expression", "expression_statement") and parts(node):
        node = parts(node)[0]
    return node


def assigned(target: SgNode) -> SgNode | None:
    """The value that is given to the name written here."""
    parent = target.parent()
    fields = _ASSIGNING.get(parent.kind()) if parent else None
    if parent and fields and parent.field(fields[0]) == target:
        return parent.field(fields[1])
    return None


def name_of(node: SgNode) -> SgNode | None:
    """A node's own name, or that of the variable or property that a function is put in."""
    parent = node.parent()
    fields = _ASSIGNING.get(parent.kind()) if parent else None
    if parent and fields and parent.field(fields[1]) == node:
        return node.field("name") or parent.field(fields[0])
    return node.field("name")


class Source:
    def __init__(self, code: str, lang: str, facts: dict[str, Any], ask: Ask | None) -> None:
        self.code, self.lang, self.facts, self.ask = code, lang, facts, ask
        self.types: dict[tuple[int, int], str] = {}
        self.hits: dict[str, list[Mapping[str, Piece]]] = {}
        self.forms: dict[str, list[list[Mapping[str, Piece]]]] = {}
        self._steps: dict[tuple[SgNode, str], Piece | None] = {}

    @functools.cached_property
    def root(self) -> SgNode:
        return parse(self.code, self.lang)

    @functools.cached_property
    def whole(self) -> Piece:
        return Piece(self.root, 0, len(self.code), self.code)

    @functools.cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.code))

    @functools.cached_property
    def scopes(self) -> Scopes:
        return analyse(self.root, self.lang)

    @functools.cached_property
    def report(self) -> str:
        return report_of(self.ask) if self.ask else ""

    @functools.cached_property
    def fallback(self) -> str:
        """The result that the ask wants in a special case, as code; empty if it names none."""
        words = self.facts["fallback_words"]
        value = "|".join([_LITERAL, *words["values"]])
        found = re.findall(rf"(?i){words['cue']} `?({value})(?![\w]|\.\d)", self.report)
        typed = words["values"].get(found[-1].lower(), found[-1]) if found else ""
        is_constant = typed.lower() in CONSTANTS and (typed != "undefined" or self.lang == "python")
        return write_literal(CONSTANTS[typed.lower()], self.lang) if is_constant else typed

    @functools.cached_property
    def markup(self) -> str:
        """The page and the styles that came with the code."""
        snippets = self.ask.snippets if self.ask else ()
        return "\n".join([*(s.code for s in snippets if s.lang in ("html", "css")), self.report])

    @functools.cached_property
    def unit(self) -> str:
        """One level of indentation."""
        step = re.search(r"^\S.*[:{(]\s*\n([ \t]+)\S", self.code, re.MULTILINE)
        return step[1] if step else "    " if self.lang == "python" else "  "

    @functools.cached_property
    def attribute_values(self) -> dict[str, list[SgNode]]:
        """What is assigned to each `self.x` or `this.x`."""
        values: dict[str, list[SgNode]] = {}
        kind = "assignment" if self.lang == "python" else "assignment_expression"
        for node in self.root.find_all(kind=kind):
            left, right = node.field("left"), node.field("right")
            if left and right and left.text().startswith(("self.", "this.")):
                values.setdefault(left.text(), []).append(right)
        return values

    @functools.cached_property
    def methods(self) -> dict[str, list[SgNode]]:
        found: dict[str, list[SgNode]] = {}
        kind = "function_definition" if self.lang == "python" else "method_definition"
        for node in self.root.find_all(kind=kind):
            owner = enclosing(node, FUNCTIONS | CLASSES)
            is_method = kind == "method_definition" or (owner and owner.kind() in CLASSES)
            if is_method and (name := node.field("name")):
                found.setdefault(name.text(), []).append(node)
        return found

    def function_of(self, node: SgNode) -> SgNode:
        return enclosing(node, FUNCTIONS) or self.root

    def own(self, holder: SgNode, **rule: Any) -> Iterator[SgNode]:
        """Matches inside a node, less those inside a function that it holds."""
        home = holder if holder.kind() in FUNCTIONS else self.function_of(holder)
        return (found for found in holder.find_all(**rule) if self.function_of(found) == home)

    def declaration(self, node: SgNode) -> SgNode | None:
        binding = self.scopes.binding_of(node) if "identifier" in node.kind() else None
        return binding.declaration.node if binding else None

    def bound(self, node: SgNode) -> SgNode | None:
        """The first value of a variable or attribute; any other expression stands for itself."""
        if "identifier" in node.kind():
            declared = self.declaration(node)
            return assigned(declared) if declared else None
        return self.attribute_values.get(node.text(), [node])[0]

    def definition(self, node: SgNode) -> SgNode | None:
        """The function, method or class that an expression names."""
        node = unwrapped(node)
        if member := member_of(node):
            methods = self.methods.get(member[1].text(), [])
            return methods[0] if len(methods) == 1 else None
        declared = self.declaration(node)
        found = (assigned(declared) or declared.parent()) if declared else node
        is_parameter = declared and found and found.field("parameter") == declared
        return found if found and found.kind() in FUNCTIONS | CLASSES and not is_parameter else None

    def step(self, at: Piece, name: str) -> Piece | None:
        """One step of a rule's path, as in `$F.definition.body.last`."""
        if at.node is None:
            return None
        if name in ("before", "after"):
            home = self.function_of(at.node)
            start, end = (span(home)[0], at.start) if name == "before" else (at.end, span(home)[1])
            return Piece(home, start, end, self.code[start:end])
        if (key := (at.node, name)) not in self._steps:
            move = _STEPS.get(name)
            found = move(self, at.node) if move else at.node.field(name)
            self._steps[key] = piece(found) if found else None
        return self._steps[key]


def member_of(node: SgNode) -> tuple[SgNode, SgNode] | None:
    """The two sides of `a.b`."""
    if node.kind() not in ("attribute", "member_expression"):
        return None
    owner, name = node.field("object"), node.field("attribute") or node.field("property")
    return (owner, name) if owner and name else None


def _part(index: int) -> Callable[[Source, SgNode], SgNode | None]:
    return lambda _, node: next(iter(parts(node)[index:]), None)


def _beside(statements: list[SgNode]) -> SgNode | None:
    return next((s for s in statements if s.is_named() and s.kind() != "comment"), None)


def _loop(_: Source, node: SgNode) -> SgNode | None:
    found = enclosing(node, LOOPS | FUNCTIONS)
    return found if found and found.kind() in LOOPS else None


_STEPS: dict[str, Callable[[Source, SgNode], SgNode | None]] = {
    "parent": lambda _, node: node.parent(),
    "scope": Source.function_of,
    "loop": _loop,
    "class": lambda _, node: enclosing(node, CLASSES),
    "statement": lambda _, node: statement_of(node),
    "next": lambda _, node: _beside(statement_of(node).next_all()),
    "previous": lambda _, node: _beside(statement_of(node).prev_all()),
    "inner": lambda _, node: unwrapped(node),
    "name": lambda _, node: name_of(node),
    "sign": lambda _, node: next((c for c in node.children() if not c.is_named()), None),
    "first": _part(0),
    "second": _part(1),
    "third": _part(2),
    "last": _part(-1),
    "bound": Source.bound,
    "declaration": Source.declaration,
    "definition": Source.definition,
}
