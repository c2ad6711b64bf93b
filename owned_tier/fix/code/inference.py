"""Light type inference. A type is a word, such as `string`, or `list:string`; unknown is empty."""

import re
from collections.abc import Iterator
from typing import Any

from ast_grep_py import SgNode

from owned_tier.fix.code.source import (
    CLASSES,
    FUNCTIONS,
    Source,
    assigned,
    enclosing,
    member_of,
    name_of,
    parts,
    unwrapped,
)
from owned_tier.syntax.scopes import Binding
from owned_tier.syntax.trees import span

CALLS = ("call", "call_expression")
_COMPARISONS = ("<", ">", "<=", ">=", "==", "===", "!=", "!==", "in", "instanceof")
_VALUE_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", dict: "dict"}


def type_of(node: SgNode | None, source: Source) -> str:
    if node is None:
        return ""
    node = unwrapped(node)
    key = span(node)
    if key not in source.types:
        source.types[key] = ""  # Ends `x = x + 1` and recursion.
        source.types[key] = _inferred(node, source)
    return source.types[key]


def type_by_name(node: SgNode, source: Source) -> str:
    """What a name such as `prices` suggests. It is a guess, so it makes no fault certain."""
    words = re.findall(r"[A-Za-z][a-z]*|[A-Z]+", node.text().rpartition("(")[2] or node.text())
    if not words or node.kind() in CALLS:
        return ""
    return str(source.facts["names"].get(words[-1].lower(), ""))


def _inferred(node: SgNode, source: Source) -> str:
    kind, facts = node.kind(), source.facts
    if kind in ("list", "array"):
        item = _agreed(type_of(part, source) or "?" for part in parts(node)[:4])
        return f"list:{item}" if item and item != "?" else "list"
    if known := facts["kinds"].get(kind):
        return str(known)
    if kind in ("identifier", "shorthand_property_identifier"):
        binding = source.scopes.binding_of(node)
        return _of_variable(binding, source) if binding else facts["globals"].get(node.text(), "")
    if kind in CALLS or kind == "new_expression":
        return _of_call(node, source)
    if member := member_of(node):
        if values := source.attribute_values.get(node.text()):
            return _agreed(type_of(value, source) for value in values)
        owner = type_of(member[0], source).partition(":")[0]
        properties, name = facts["properties"], member[1].text()
        return str(properties.get(f"{owner}.{name}") or properties.get(f".{name}", ""))
    if kind in ("await", "await_expression") and parts(node):
        return type_of(parts(node)[0], source).partition("promise:")[2]
    if kind in ("subscript", "subscript_expression"):
        whole = type_of(parts(node)[0], source)
        return whole if parts(node)[-1].kind() == "slice" else _item_of(whole)
    if kind in ("binary_operator", "binary_expression"):
        return _of_operation(node, source)
    if kind in ("unary_expression", "unary_operator"):
        return {"!": "boolean", "t": "string", "-": "number", "+": "number"}.get(node.text()[0], "")
    return ""


def _item_of(whole: str) -> str:
    if whole in ("string", "file"):
        return "string"
    if whole in ("nodelist", "collection"):
        return "element"
    return whole.partition(":")[2] if whole.startswith(("list", "iterator", "range")) else ""


def _agreed(types: Iterator[str]) -> str:
    found = set(types) - {"none"}
    if len(found) == 1:
        return found.pop()
    heads = {kind.partition(":")[0] for kind in found}
    return heads.pop() if len(heads) == 1 else ""


def _of_operation(node: SgNode, source: Source) -> str:
    operator = (node.field("operator") or node).text()
    left, right = type_of(node.field("left"), source), type_of(node.field("right"), source)
    if operator in _COMPARISONS:
        return "boolean"
    if operator in ("||", "??", "&&"):
        return _agreed(iter([left, right]))
    if source.lang == "python":
        if operator in ("+", "*", "%") and left.startswith(("string", "list")):
            return left
        if operator == "+" and right == "string":
            return right
        return "number" if left == right == "number" or operator in ("//", "**") else ""
    if operator == "+":
        return "string" if "string" in (left, right) else _agreed(iter([left, right]))
    return "number"


def _of_call(node: SgNode, source: Source) -> str:
    callee = node.field("function") or node.field("constructor")
    if callee is None:
        return ""
    returns = source.facts["returns"]
    member = member_of(callee)
    owner = type_of(member[0], source) if member else ""
    is_own = not member or member[0].text() in ("this", "self") or owner.startswith("instance")
    defined = source.definition(callee)
    if defined and (is_own or (member and f".{member[1].text()}" not in returns)):
        return _returned_by(defined, source)
    if member is None:
        return (
            ""
            if source.declaration(callee) and not _is_imported(callee, source)
            else str(returns.get(callee.text(), ""))
        )
    name = member[1].text()
    keys = (callee.text(), f"{owner.partition(':')[0]}.{name}", f".{name}")
    found = next((returns[key] for key in keys if key in returns), "")
    return owner if found == "same" else str(found)


def _is_imported(node: SgNode, source: Source) -> bool:
    binding = source.scopes.binding_of(node)
    return binding is not None and binding.kind == "import"


def _returned_by(defined: SgNode, source: Source) -> str:
    if defined.kind() in CLASSES:
        return f"instance:{(name_of(defined) or defined).text()}"
    if is_async(defined):
        return "promise"
    kind = "yield" if source.lang == "python" else "yield_expression"
    if any(source.own(defined, kind=kind)):
        return "iterator"
    returned = [parts(r)[0] for r in source.own(defined, kind="return_statement") if parts(r)]
    return _agreed(type_of(value, source) for value in returned)


def is_async(function: SgNode) -> bool:
    return any(child.kind() == "async" for child in function.children()[:3])


def _of_variable(binding: Binding, source: Source) -> str:
    if binding.kind == "function":
        return "function"
    if binding.kind == "class":
        return "class"
    if binding.kind == "import":
        return ""
    if binding.kind == "parameter" and any(o.role != "update" for o in binding.writes):
        return ""
    written = [binding.declaration, *(o for o in binding.writes if o.role != "update")]
    found = _agreed(_given(occurrence.node, source) for occurrence in written[:8])
    if binding.kind == "parameter" and source.ask:
        found = found or _passed(binding, source)
    return found or (_by_use(binding, source) if source.ask else "")


def _given(name: SgNode, source: Source) -> str:
    """The type that a name gets where it is written."""
    parent = name.parent() or name
    if (annotation := parent.field("type")) is not None:
        written = annotation.text().lstrip(": ")
        head = "list" if written.endswith("[]") else re.split(r"[\[<]", written)[0]
        found = str(source.facts["annotations"].get(head, "")) if "|" not in written else ""
        inner = re.fullmatch(r"\w+[\[<](\w+)[\]>]|(\w+)\[\]", written) if found == "list" else None
        item = source.facts["annotations"].get(inner[1] or inner[2]) if inner else None
        return f"list:{item}" if item else found
    if (value := assigned(name)) is not None:
        return type_of(value, source)
    if parent.kind() in ("for_statement", "for_in_clause", "for_in_statement"):
        over_keys = (parent.field("operator") or name).text() == "in"
        return "string" if over_keys else _item_of(type_of(parent.field("right"), source))
    if parent.kind() == "as_pattern_target":
        return type_of(parts(parent.parent() or parent)[0], source)
    return ""


def _passed(binding: Binding, source: Source) -> str:
    """The type of what callers pass, in the code or in the asker's words."""
    function = enclosing(binding.declaration.node, FUNCTIONS)
    name = name_of(function) if function else None
    names = [b.name for b in binding.scope.bindings.values() if b.kind == "parameter"]
    position = [n for n in names if n not in ("self", "cls") or n == binding.name].index(
        binding.name
    )
    if name is None or source.ask is None or binding.name in ("self", "cls"):
        return ""
    found: list[str] = []
    for token in source.ask.reading.tokens:
        if "call" in token.types and token.value.name.rpartition(".")[2] == name.text():
            found += map(_of_value, (token.value.values or ())[position : position + 1])
    callers = source.scopes.binding_of(name)
    for use in callers.reads if callers else ():
        call = use.node.parent()
        if call and call.kind() in CALLS and (arguments := call.field("arguments")):
            found += [type_of(a, source) for a in parts(arguments)[position : position + 1]]
    return _agreed(iter(found))


def _of_value(value: Any) -> str:
    if isinstance(value, list):
        item = _agreed(map(_of_value, value))
        return f"list:{item}" if item else "list"
    return _VALUE_TYPES.get(type(value), "")


def _by_use(binding: Binding, source: Source) -> str:
    members = (member_of(use.node.parent() or use.node) for use in binding.reads)
    implied = (source.facts["members"].get(member[1].text()) for member in members if member)
    return _agreed(kind for kind in implied if kind)
