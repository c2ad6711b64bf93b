"""What each language's grammar says about one written name: does it declare, read or write?"""

from collections.abc import Callable
from typing import NamedTuple

from ast_grep_py import SgNode

from owned_tier.syntax.trees import span


class Role(NamedTuple):
    name: str
    declares: str = ""
    home: str = "here"
    """Which scope gets the binding: here, outer, or the nearest function."""


class Language(NamedTuple):
    scopes: dict[str, str]
    names: tuple[str, ...]
    role: Callable[[SgNode], Role | None]


_READ = Role("read")
_DECLARED_FUNCTIONS = ("function_declaration", "generator_function_declaration")
_NAMED_EXPRESSIONS = ("function_expression", "generator_function")
JAVASCRIPT_FUNCTIONS = (
    *_DECLARED_FUNCTIONS,
    *_NAMED_EXPRESSIONS,
    "arrow_function",
    "method_definition",
)
_SIGNATURES = ("function_type", "method_signature", "function_signature", "index_signature")
_BLOCKS = ("statement_block", "for_statement", "for_in_statement", "catch_clause", "switch_body")
_COMPREHENSIONS = (
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)
_JAVASCRIPT_PATTERNS = {
    "array_pattern": None,
    "object_pattern": None,
    "rest_pattern": None,
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
}
_PYTHON_PATTERNS = dict.fromkeys(
    (
        "pattern_list",
        "tuple_pattern",
        "list_pattern",
        "list_splat_pattern",
        "dictionary_splat_pattern",
    )
) | {"typed_parameter": None, "default_parameter": "name", "typed_default_parameter": "name"}


def _is(node: SgNode, parent: SgNode, name: str) -> bool:
    child = parent.field(name)
    return child is not None and child == node


def _climb(node: SgNode, patterns: dict[str, str | None]) -> tuple[SgNode, SgNode, str]:
    """The whole pattern that a name is a target of, with its parent and the parent's kind."""
    while True:
        parent = node.parent() or node
        kind = parent.kind()
        if kind not in patterns or ((name := patterns[kind]) and not _is(node, parent, name)):
            return node, parent, kind
        node = parent


def _variable(keyword: str) -> Role:
    return Role("declare", keyword, "function" if keyword == "var" else "here")


def _javascript(name: SgNode) -> Role | None:
    node, parent, kind = _climb(name, _JAVASCRIPT_PATTERNS)
    match kind:
        case "variable_declarator" if _is(node, parent, "name"):
            return _variable((parent.parent() or parent).children()[0].text())
        case "required_parameter" | "optional_parameter" if _is(node, parent, "pattern"):
            return Role("declare", "parameter")
        case "arrow_function" | "catch_clause" if _is(node, parent, "parameter"):
            return Role("declare", "catch" if kind == "catch_clause" else "parameter")
        case "for_in_statement" if _is(node, parent, "left"):
            keyword = parent.field("kind")
            return _variable(keyword.text()) if keyword else Role("write")
        case "assignment_expression" if _is(node, parent, "left"):
            return Role("write")
        case "augmented_assignment_expression" if _is(node, parent, "left"):
            return Role("update")
        case "update_expression":
            return Role("update")
        case "class_declaration" | "abstract_class_declaration" | "class" | "enum_declaration":
            return Role("declare", "class")
        case "import_clause" | "namespace_import":
            return Role("declare", "import")
        case "import_specifier":
            hidden = parent.field("alias") and _is(node, parent, "name")
            return None if hidden else Role("declare", "import")
        case "export_specifier":
            statement = (parent.parent() or parent).parent() or parent
            return None if _is(node, parent, "alias") or statement.field("source") else _READ
        case "jsx_opening_element" | "jsx_closing_element" | "jsx_self_closing_element":
            return None if name.text()[0].islower() else _READ
        case "index_signature" | "function_signature":
            return None
    if kind in _DECLARED_FUNCTIONS or kind in _NAMED_EXPRESSIONS:
        return Role("declare", "function", "outer" if kind in _DECLARED_FUNCTIONS else "here")
    return Role("type") if name.kind() == "type_identifier" else _READ


def _python(name: SgNode) -> Role | None:
    node, parent, kind = _climb(name, _PYTHON_PATTERNS)
    match kind:
        case "attribute" if _is(node, parent, "attribute"):
            return None
        case "keyword_argument" if _is(node, parent, "name"):
            return None
        case "keyword_pattern":
            return None
        case "assignment" | "for_statement" | "for_in_clause" if _is(node, parent, "left"):
            return Role("declare", "variable")
        case "augmented_assignment" if _is(node, parent, "left"):
            return Role("update", "variable")
        case "named_expression" if _is(node, parent, "name"):
            return Role("declare", "variable", "function")
        case "as_pattern_target" | "splat_pattern":
            return Role("declare", "variable")
        case "tuple" | "list" if (parent.parent() or parent).kind() == "as_pattern_target":
            return Role("declare", "variable")
        case "as_pattern" if (before := node.prev()) and before.text() == "as":
            return Role("declare", "variable")
        case "parameters" | "lambda_parameters":
            return Role("declare", "parameter")
        case "function_definition" | "class_definition":
            return Role("declare", kind.partition("_")[0], "outer")
        case "global_statement" | "nonlocal_statement":
            return Role("outer", kind.partition("_")[0])
        case "aliased_import":
            return Role("declare", "import")
        case "dotted_name":
            return _dotted(name, parent)
    return _READ


def _dotted(name: SgNode, dotted: SgNode) -> Role | None:
    owner, parts = dotted.parent() or dotted, dotted.children()
    if parts[0] != name or _is(dotted, owner, "module_name"):
        return None
    if owner.kind() in ("import_statement", "import_from_statement"):
        return Role("declare", "import")
    if owner.kind() in ("case_pattern", "keyword_pattern") and len(parts) == 1:
        return Role("declare", "variable")
    return None if "import" in owner.kind() else _READ


def is_function_body(node: SgNode) -> bool:
    """A JavaScript function and its braces are one scope."""
    if node.kind() != "statement_block":
        return False
    return (node.parent() or node).kind() in JAVASCRIPT_FUNCTIONS


def runs_outside(scope: SgNode, offset: int) -> bool:
    """Python evaluates defaults, annotations, bases and a first iterable in the outer scope."""
    kind = scope.kind()
    if kind in _COMPREHENSIONS:
        first = next(child for child in scope.children() if child.kind() == "for_in_clause")
        start, end = span(first.field("right") or first)
        return start <= offset < end
    body = scope.field("body")
    return body is not None and offset < span(body)[0]


LANGUAGES = {
    "javascript": Language(
        dict.fromkeys((*JAVASCRIPT_FUNCTIONS, *_SIGNATURES), "function")
        | dict.fromkeys(_BLOCKS, "block"),
        (
            "identifier",
            "type_identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
        ),
        _javascript,
    ),
    "python": Language(
        {"function_definition": "function", "lambda": "function", "class_definition": "class"}
        | dict.fromkeys(_COMPREHENSIONS, "comprehension"),
        ("identifier",),
        _python,
    ),
}
