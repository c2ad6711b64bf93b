"""An expression whose words are bound to inputs, and its source in either language."""

import ast
import keyword
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from owned_tier.compose.catalog.source import styled
from owned_tier.english import split_identifier, stem, write_literal
from owned_tier.english.words import parts_of_speech

_MATH = {"sqrt": "math.sqrt", "pi": "math.pi", "ceil": "math.ceil", "floor": "math.floor"}
_PLAIN = frozenset(["abs", "min", "max", "round"])
_OPERATORS = {" and ": " && ", " or ": " || ", " == ": " === ", "True": "true", "False": "false"}
_PLACEHOLDER = re.compile(r"\$?[{<\[](?:self\.|this\.)?(\w+)[}>\]]")


class Unbound(ValueError):
    """Some words name no input, or more than one."""


@dataclass
class Inputs(ast.NodeTransformer):
    """Binds the words of templates to the inputs."""

    names: list[str]
    is_open: bool = False
    """There is no signature, so each noun is a new input."""
    flags: set[str] = field(default_factory=set)

    def bound(self, template: str) -> ast.expr:
        try:
            tree: ast.expr = self.visit(ast.parse(template, mode="eval").body)
        except SyntaxError:
            raise Unbound from None
        return tree

    def visit_Call(self, node: ast.Call) -> ast.AST:
        sort = node.func.id if isinstance(node.func, ast.Name) else ""
        words = [a.value for a in node.args if isinstance(a, ast.Constant)]
        if sort in ("TEXT", "VALUE", "LABEL"):
            if sort == "LABEL" and self._matching([str(words[0])]) and not self.is_open:
                raise Unbound
            return node.args[0]
        if sort not in ("VAR", "FLAG"):
            return self.generic_visit(node)
        name = self.named([str(word) for word in words])
        self.flags.update([name] * (sort == "FLAG"))
        return ast.Name(name)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """Cents, percentages and discounts are written as the one number that they come to."""
        self.generic_visit(node)
        left, right = (getattr(side, "value", None) for side in (node.left, node.right))
        if isinstance(left, int | float) and isinstance(right, int | float):
            if isinstance(node.op, ast.Div) and right == 100:
                return ast.Constant(round(left / 100, 10))
            if isinstance(node.op, ast.Add | ast.Sub) and left == 1 and isinstance(right, float):
                return ast.Constant(round(1 + right * (-1) ** isinstance(node.op, ast.Sub), 10))
        return node

    def named(self, words: Sequence[str]) -> str:
        found = self._matching(words)
        if not found and self.is_open:
            is_noun = all(len(w) == 1 or {*parts_of_speech(w.lower())} & {"n", "t"} for w in words)
            name = "_".join(words).lower()
            if is_noun and name.isidentifier() and not keyword.iskeyword(name) and len(words) == 1:
                self.names.append(name)
                return name
        if len(found) != 1:
            raise Unbound
        return found[0]

    def _matching(self, words: Sequence[str]) -> list[str]:
        said = {stem(part) for word in words for part in split_identifier(word)}
        own = {name: set(map(stem, split_identifier(name))) for name in self.names}
        exact = [name for name, parts in own.items() if parts == said]
        return exact or [name for name, parts in own.items() if said and said <= parts]


def names_in(tree: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name)} - _MATH.keys() - _PLAIN


def source_of(tree: ast.expr, lang: str, written: dict[str, str]) -> str:
    """`written` has the source of each name that is not written as it is."""
    if isinstance(tree, ast.Constant):
        return write_literal(tree.value, lang)
    if lang != "python" and isinstance(tree, ast.Compare) and len(tree.ops) == 2:
        lower = ast.Compare(tree.left, tree.ops[:1], tree.comparators[:1])
        upper = ast.Compare(tree.comparators[0], tree.ops[1:], tree.comparators[1:])
        tree = ast.BoolOp(ast.And(), [lower, upper])
    library = _MATH
    if lang != "python":
        library = {name: f"Math.{name}" for name in (*_MATH, *_PLAIN)} | {"pi": "Math.PI"}
    spelt = library | written
    text = re.sub(r"\b[A-Za-z_]\w*", lambda name: spelt.get(name[0], name[0]), ast.unparse(tree))
    for python, javascript in _OPERATORS.items() if lang != "python" else ():
        text = text.replace(python, javascript)
    return text


def interpolated(text: str, lang: str, inputs: Inputs, written: dict[str, str]) -> str:
    """A text with `{field}` or `<field>` in it, as an f-string or a template literal."""
    pieces = _PLACEHOLDER.split(text)
    if len(pieces) == 1:
        raise Unbound  # It is a sample of the result, and which parts vary is not said.
    body = ""
    for number, piece in enumerate(pieces):
        if number % 2:
            body += "$" * (lang != "python") + f"{{{written[inputs.named([piece])]}}}"
        elif lang == "python":
            body += write_literal(piece, lang)[1:-1].replace("{", "{{").replace("}", "}}")
        else:
            body += re.sub(r"[`\\]|\$(?=\{)", r"\\\g<0>", piece)
    return f'f"{body}"' if lang == "python" else f"`{body}`"


def in_style(names: Sequence[str], lang: str, prefix: str = "") -> dict[str, str]:
    return {name: prefix + styled(name, lang) for name in names}
