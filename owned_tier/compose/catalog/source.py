"""Source text in JavaScript and Python: names, substitution, imports and function headers."""

import ast
import functools
import keyword
import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from owned_tier.english import split_identifier, write_literal
from owned_tier.knowledge import PACKAGED, Knowledge
from owned_tier.syntax.edits import TextEdit, apply_edits
from owned_tier.syntax.trees import parse, span

_NAMES = {"python": ["identifier"], "javascript": ["identifier", "shorthand_property_identifier"]}
_ATOM = re.compile(r"[\w$.]+")
_WEAK_PARENTS = frozenset(
    [
        "arguments",
        "argument_list",
        "array",
        "list",
        "tuple",
        "expression_statement",
        "return_statement",
        "template_substitution",
        "interpolation",
        "parenthesized_expression",
        "keyword_argument",
        "pair",
        "variable_declarator",
        "assignment",
        "spread_element",
        "for_in_statement",
        "for_statement",
    ]
)
_TIGHT = frozenset(
    [
        "identifier",
        "call",
        "call_expression",
        "member_expression",
        "attribute",
        "subscript",
        "subscript_expression",
        "array",
        "list",
        "string",
        "template_string",
        "parenthesized_expression",
        "list_comprehension",
        "dictionary",
        "dictionary_comprehension",
        "set",
        "set_comprehension",
        "tuple",
        "generator_expression",
        "regex",
        "true",
        "false",
        "null",
        "none",
        "new_expression",
    ]
)


def _read_names(knowledge: Knowledge) -> dict[str, Any]:
    return knowledge.table("rules/functions/names.yaml")


def names_table() -> dict[str, Any]:
    return PACKAGED.cached(_read_names, "rules/functions/names.yaml")


def styled(name: str, lang: str) -> str:
    """The name as the language's programmers write it: camelCase or snake_case."""
    words = re.sub(r" (?=\d)", "", " ".join(split_identifier(name))).split() or ["value"]
    if lang == "python":
        joined = "_".join(words)
        return joined + "_" * keyword.iskeyword(joined)
    return words[0] + "".join(word.capitalize() for word in words[1:])


def is_expression(code: str) -> bool:
    """Code on one YAML line is an expression; a block is a function's body."""
    return not code.endswith("\n")


@functools.lru_cache(maxsize=8000)
def _uses(code: str, lang: str) -> tuple[tuple[str, int, int, str], ...]:
    """Each variable in the code: its name, its range, and how a replacement must be written."""
    wrapped = lang == "javascript" and code.startswith("{")
    root = parse(f"({code})" if wrapped else code, lang)
    uses = []
    for node in root.find_all(any=[{"kind": kind} for kind in _NAMES[lang]]):
        parent = node.parent()
        assert parent
        label = {"attribute": "attribute", "keyword_argument": "name"}.get(parent.kind())
        if label and (named := parent.field(label)) and span(named) == span(node):
            continue
        start, end = span(node)
        manner = "loose" if parent.kind() in _WEAK_PARENTS else "tight"
        if parent.kind() in ("subscript", "subscript_expression") and span(parent)[0] < start:
            manner = "loose"
        manner = "shorthand" if node.kind().startswith("shorthand") else manner
        uses.append((node.text(), start - wrapped, end - wrapped, manner))
    return tuple(uses)


def variables(code: str, lang: str) -> list[str]:
    """Every use of a variable, in order."""
    return [name for name, *_ in _uses(code, lang)]


def substitute(code: str, lang: str, values: Mapping[str, str]) -> str:
    """Puts an expression in place of each named variable, in brackets where it needs them."""
    edits = []
    for name, start, end, manner in _uses(code, lang):
        if (value := values.get(name, name)) == name:
            continue
        is_receiver = code[end : end + 1] == "."
        if manner == "shorthand":
            value = f"{name}: {value}"
        elif manner == "tight" and (
            not _is_tight(value, lang) or (is_receiver and value.isdigit())
        ):
            value = f"({value})"
        edits.append(TextEdit(start, end, value))
    return apply_edits(code, edits)


def _is_tight(expression: str, lang: str) -> bool:
    if _ATOM.fullmatch(expression):
        return True
    nodes = parse(expression, lang).children()
    inner = nodes[0].children() if nodes and nodes[0].kind() == "expression_statement" else nodes
    return len(inner) == 1 and inner[0].kind() in _TIGHT


def folded(code: str, lang: str) -> str:
    """Tidies what writing a constant in leaves behind: `3 - 1`, `i * 1`."""
    if not re.search(r"\d [-+] \d|[*/] 1\b", code) or code.startswith("{"):
        return code
    edits = []
    for node in parse(code, lang).find_all(
        kind="binary_operator" if lang == "python" else "binary_expression"
    ):
        if whole := re.fullmatch(r"(\d+) ([-+]) (\d+)", node.text()):
            value = int(whole[1]) + int(whole[2] + whole[3])
            edits += [TextEdit(*span(node), str(value))] * (value >= 0)
        elif [child.text() for child in node.children()[1:]] in (
            ["*", "1"],
            ["/" * (lang != "python"), "1"],
        ):
            edits.append(TextEdit(span(node.children()[0])[1], span(node)[1], ""))
    return apply_edits(code, edits)


def indented(code: str, lang: str) -> str:
    return textwrap.indent(code, "    " if lang == "python" else "  ")


def returning(expression: str, lang: str) -> str:
    return f"return {expression}{'' if lang == 'python' else ';'}\n"


def raising(error: str, message: str, lang: str) -> str:
    text = write_literal(message, lang)
    if lang == "python":
        return f"raise {error or 'ValueError'}({text})"
    return f"throw new {error or 'Error'}({text});"


def function_source(
    name: str, parameters: Sequence[str], body: str, lang: str, form: str = "", returns: str = ""
) -> str:
    """`parameters` are written out, with any types and defaults, and `body` is not indented."""
    listed, prefix = ", ".join(parameters), "async " * (form == "async")
    if lang == "python":
        return (
            f"{prefix}def {name}({listed}){returns and ' -> ' + returns}:\n{indented(body, lang)}"
        )
    header = f"{prefix}function{'*' * (form == 'generator')} {name}({listed})"
    return f"{header}{returns and ': ' + returns} {{\n{indented(body, lang)}}}\n"


def with_imports(code: str, lang: str) -> str:
    """The code, under the imports of the standard names that it uses and does not define."""
    lines = imports_for(code, lang)
    gap = "\n\n\n" if lang == "python" and re.match("def |class |async |@", code) else "\n\n"
    return "\n".join(lines) + gap + code if lines else code


def imports_for(code: str, lang: str) -> list[str]:
    if lang != "python":
        modules = names_table()["node_modules"]
        used = [
            n for n in modules if re.search(rf"(?<![\w.]){n}\.\w", code) and not _binds(code, n)
        ]
        return [f'const {name} = require("node:{modules[name]}");' for name in used]
    homes = {n: m for m, names in names_table()["python_imports"].items() for n in names.split()}
    plain, members = set(), dict[str, list[str]]()
    for name in sorted(free_names(code)):
        if name in homes:
            members.setdefault(homes[name], []).append(name)
        elif name in sys.stdlib_module_names and re.search(rf"\b{name}\.", code):
            plain.add(f"import {name}")
    listed = [f"from {module} import {', '.join(members[module])}" for module in sorted(members)]
    return [*sorted(plain), *listed]


def _binds(code: str, name: str) -> bool:
    return bool(
        re.search(rf"\b(?:const|let|import) {name}\b|function\*? \w*\([^)]*\b{name}\b", code)
    )


def free_names(python: str) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(python)))
    except SyntaxError:
        return set()
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    bound |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return {node.id for node in names} - bound
