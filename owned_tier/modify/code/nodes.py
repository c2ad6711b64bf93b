"""A syntax node whose missing parts are empty nodes, so that paths through a tree need no tests."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ast_grep_py import SgNode

from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.roles import JAVASCRIPT_FUNCTIONS
from owned_tier.syntax.trees import parse, span

FUNCTIONS = (*JAVASCRIPT_FUNCTIONS, "function_definition", "lambda")
BLOCKS = ("statement_block", "block", "program", "module")
LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
CALLS = ("call", "call_expression")
MEMBERS = ("attribute", "member_expression")
SUBSCRIPTS = ("subscript", "subscript_expression")
NUMBERS = ("number", "integer", "float")
STRINGS = ("string", "template_string")
CONSTANTS = ("true", "false", "null", "none", "undefined")
LISTS = ("array", "list")
MAPPINGS = ("object", "dictionary")
CLASSES = ("class_declaration", "class_definition")
DECLARATIONS = ("lexical_declaration", "variable_declaration")
ASSIGNMENTS = ("assignment", "assignment_expression", "variable_declarator")
UPDATES = ("augmented_assignment", "augmented_assignment_expression")
BINARY = ("binary_expression", "binary_operator", "comparison_operator", "boolean_operator")
EXITS = (
    "return_statement",
    "throw_statement",
    "raise_statement",
    "continue_statement",
    "break_statement",
)


T = TypeVar("T")


class _Kept(Generic[T]):
    """`functools.cached_property` without its lock, which doubles the cost of walking a tree."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self._name = compute, compute.__name__

    def __get__(self, node: object, _owner: object = None) -> T:
        value = node.__dict__[self._name] = self._compute(node)
        return value


class Node:
    def __init__(self, raw: SgNode | None = None) -> None:
        self.raw = raw
        self.kind = raw.kind() if raw else ""
        self.start, self.end = span(raw) if raw else (0, 0)

    def __bool__(self) -> bool:
        return self.raw is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._place == other._place

    def __hash__(self) -> int:
        return hash(self._place)

    def __contains__(self, other: "Node") -> bool:
        return bool(self) and self.start <= other.start and other.end <= self.end

    def __getitem__(self, field: str) -> "Node":
        return Node(self.raw.field(field) if self.raw else None)

    @property
    def _place(self) -> tuple[int, int, str]:
        return self.start, self.end, self.kind

    @_Kept
    def text(self) -> str:
        return self.raw.text() if self.raw else ""

    @_Kept
    def parent(self) -> "Node":
        return Node(self.raw.parent() if self.raw else None)

    @_Kept
    def tokens(self) -> "list[Node]":
        """Every child but comments."""
        children = [Node(child) for child in self.raw.children()] if self.raw else []
        for child in children:
            child.__dict__["parent"] = self
        return [child for child in children if child.kind != "comment"]

    @_Kept
    def kids(self) -> "list[Node]":
        """The children that are not keywords or punctuation."""
        return [token for token in self.tokens if token.raw and token.raw.is_named()]

    def kid(self, index: int = 0) -> "Node":
        return self.kids[index] if -len(self.kids) <= index < len(self.kids) else Node()

    def has(self, keyword: str) -> bool:
        return any(token.kind == keyword for token in self.tokens)

    @property
    def bare(self) -> "Node":
        """Without brackets around it, or the statement that only holds it."""
        wraps = self.kind in ("parenthesized_expression", "expression_statement")
        return self.kid().bare if wraps and len(self.kids) == 1 else self

    @property
    def statements(self) -> "list[Node]":
        if self.kind == "else_clause":
            return self.kid().statements
        return self.kids if self.kind in BLOCKS else [self] if self else []

    @property
    def statement(self) -> "Node":
        """The whole statement that this is part of."""
        return self if not self.parent or self.parent.kind in BLOCKS else self.parent.statement

    def sibling(self, step: int) -> "Node":
        index = self.parent.kids.index(self) + step if self in self.parent.kids else -1
        return self.parent.kid(index) if index >= 0 else Node()

    def above(self, *kinds: str) -> "Node":
        node = self.parent
        while node and node.kind not in kinds:
            node = node.parent
        return node

    def find(self, *kinds: str) -> "list[Node]":
        """This node and those below it. Kinds that the language lacks are ignored."""
        if not self.raw:
            return []
        known = [kind for kind in kinds if _is_kind(self.raw, kind)]
        found = self.raw.find_all(any=[{"kind": kind} for kind in known]) if known else []
        return [Node(raw) for raw in found if raw.is_named()]

    def own(self, *kinds: str) -> "list[Node]":
        """As `find`, without what is inside nested functions."""
        home = self if self.kind in FUNCTIONS else self.above(*FUNCTIONS)
        return [node for node in self.find(*kinds) if node.above(*FUNCTIONS) == home]

    def mentions(self, name: str) -> bool:
        names = (
            self.find("identifier", "shorthand_property_identifier") if name in self.text else []
        )
        return any(node.text == name for node in names)

    @property
    def operator(self) -> str:
        is_infix = self.kind in BINARY or self.kind in UPDATES
        return " ".join(token.text for token in self.tokens[1:-1]) if is_infix else ""

    @property
    def arguments(self) -> "list[Node]":
        listed = self["arguments"]
        return [listed] if listed.kind == "generator_expression" else listed.kids

    @property
    def member(self) -> str:
        """The `b` of `a.b`."""
        is_member = self.kind in MEMBERS
        return (
            self["attribute" if self.kind == "attribute" else "property"].text if is_member else ""
        )

    @property
    def callee(self) -> str:
        """The last name of what a call calls."""
        called = self["function"]
        return called.member or called.text

    @property
    def receiver(self) -> "Node":
        return self["function"]["object"]

    @property
    def assigned(self) -> "tuple[Node, Node]":
        """The target and value of a lone assignment or declaration."""
        node = self.kid() if self.kind in DECLARATIONS and len(self.kids) == 1 else self.bare
        if node.kind not in ASSIGNMENTS:
            return Node(), Node()
        return node["name"] or node["left"], node["value"] or node["right"]

    def to(self, text: str) -> TextEdit:
        return TextEdit(self.start, self.end, text)


_KINDS: dict[tuple[str, str], bool] = {}


def _is_kind(raw: SgNode, kind: str) -> bool:
    root = raw.get_root().root()
    key = root.kind(), kind
    # Both of JavaScript's grammars have the same root, and only one has JSX.
    if key not in _KINDS or kind.startswith("jsx"):
        try:
            root.matches(kind=kind)
            _KINDS[key] = True
        except RuntimeError:
            _KINDS[key] = False
    return _KINDS[key]


def tree(code: str, lang: str) -> Node:
    return Node(parse(code, lang))


def expression(code: str, lang: str) -> Node:
    return tree(f"({code})", lang).kid().bare
