"""Expressions as text: brackets where precedence needs them, negation, and substitution."""

import re
from collections.abc import Iterable, Mapping

from owned_tier.english import split_identifier
from owned_tier.modify.code.nodes import BINARY, CALLS, UPDATES, Node, expression
from owned_tier.modify.code.source import Source
from owned_tier.syntax.edits import TextEdit, apply_edits

_LEVELS = {
    operator: level
    for level, operators in {
        3: "|| or ??",
        4: "&& and",
        6: "== != === !== < > <= >= is instanceof",
        7: "| ^ & << >>",
        9: "+ -",
        10: "* / // %",
        12: "**",
    }.items()
    for operator in operators.split()
}
_KIND_LEVELS = {
    **dict.fromkeys(("expression_list", "sequence_expression", "named_expression"), 0),
    **dict.fromkeys(("arrow_function", "lambda", "assignment_expression"), 1),
    **dict.fromkeys(("ternary_expression", "conditional_expression"), 2),
    **dict.fromkeys(("unary_expression", "unary_operator", "await", "await_expression"), 11),
    **dict.fromkeys(("number", "integer"), 13),
    "not_operator": 5,
    "as_expression": 6,
}
_PRIMARY = 14
_OPPOSITES = {"==": "!=", "===": "!==", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_HARMLESS = re.compile(
    r"len|str|int|float|abs|min|max|sum|round|sorted|list|set|tuple|range|isinstance|String|Number"
    r"|(?:to|is|has|starts|ends)\w*|lower|upper|[lr]?strip|trim|split|slice|get|includes|replace"
    r"|join|title|floor|ceil|sqrt|pow|keys|values|items|map|filter|reduce|casefold|count"
)


def _level(text: str, lang: str) -> int:
    if re.fullmatch(r"[A-Za-z_$][\w$.]*", text):
        return _PRIMARY
    node = expression(text, lang)
    if node.text != text.strip():
        return 0 if node.kind == "tuple" else _PRIMARY
    if node.kind in BINARY:
        return _LEVELS.get(node.operator, 6)
    return _KIND_LEVELS.get(node.kind, _PRIMARY)


def fitted(text: str, before: str, after: str, lang: str) -> str:
    """The expression, in brackets if the text on either side would pull it apart."""
    before, after = before.rpartition("\n")[2], after.partition("\n")[0]
    needed = 0
    if re.match(r"[.\[(]|\?\.", after):
        needed = _PRIMARY
    elif re.search(r"(?:[!~-]|\b(?:await|typeof) )$", before):
        needed = 11
    elif before.endswith("not "):
        needed = 5
    if left := re.search(r"\S (\S+) $", before):
        level = _LEVELS.get(left[1], 3 * (left[1] in ("if", "in") and lang == "python") - 1)
        needed = max(needed, level + (level > 4))
    if right := re.match(r" (\S+) ", after):
        needed = max(needed, _LEVELS.get(right[1], {"?": 3, "if": 3, "in": 7}.get(right[1], 0)))
    if " ?? " in before[-4:] + after[:4] and re.search(r"\|\||&&", text):
        needed = max(needed, 5)
    is_object = before.endswith("=> ") and text.startswith("{") and not text.endswith("\n}")
    return f"({text})" if is_object or (needed and _level(text, lang) < needed) else text


def replaced(source: Source, node: Node, text: str) -> TextEdit:
    before = source.text[max(0, node.start - 40) : node.start]
    return source.put(
        node, fitted(text, before, source.text[node.end : node.end + 40], source.lang)
    )


def negated(text: str, lang: str) -> str:
    node, python = expression(text, lang), lang == "python"
    if node.kind == "not_operator" or (node.kind == "unary_expression" and node.text[0] == "!"):
        return node.kid().bare.text
    flips = {"true": "false", "false": "true", "True": "False", "False": "True"}
    if node.text in flips:
        return flips[node.text]
    if len(node.kids) == 2 and node.operator in _OPPOSITES and (python or node.operator != "in"):
        return f"{node.kid().text} {_OPPOSITES[node.operator]} {node.kid(1).text}"
    if joint := {"&&": "||", "||": "&&", "and": "or", "or": "and"}.get(node.operator):
        return joined([negated(side.text, lang) for side in node.kids], joint, lang)
    word = "not " if python else "!"
    return word + fitted(node.text, word, "", lang)


def joined(parts: Iterable[str], operator: str, lang: str) -> str:
    if lang != "python":
        operator = {"and": "&&", "or": "||"}.get(operator, operator)
    texts = list(dict.fromkeys(parts))
    if len(texts) == 1:
        return texts[0]
    return f" {operator} ".join(fitted(text, "", f" {operator} ", lang) for text in texts)


def operands(node: Node, *operators: str) -> list[Node]:
    """`a + b + c` gives a, b and c."""
    if node.operator not in operators:
        return [node]
    return [part for side in node.kids for part in operands(side, *operators)]


def rewritten(source: Source, node: Node, edits: Iterable[TextEdit]) -> str:
    """The node's text at the margin, after edits inside it."""
    inner = [TextEdit(e.start - node.start, e.end - node.start, e.text) for e in edits]
    return apply_edits(node.text, inner).replace("\n" + source.indent(node), "\n")


def standing_for(source: Source, name: Node, text: str) -> TextEdit:
    """Puts an expression where a variable is read."""
    if name.kind == "shorthand_property_identifier":
        return name.to(text if text == name.text else f"{name.text}: {text}")
    return replaced(source, name, text)


def substituted(source: Source, node: Node, values: Mapping[str, str]) -> str:
    found = source.names_in(node)
    free = [o for o in found if not (o.binding and node.start <= o.binding.scope.start < node.end)]
    edits = [standing_for(source, Node(o.node), values[o.name]) for o in free if o.name in values]
    return rewritten(source, node, edits)


def is_pure(node: Node) -> bool:
    """Whether evaluating it more or less often changes nothing."""
    effects = ("await", "await_expression", "update_expression", "assignment_expression", "yield")
    harmless = all(_HARMLESS.fullmatch(call.callee) for call in node.find(*CALLS))
    return harmless and not node.find(*effects, *UPDATES, "new_expression")


def singular(text: str) -> str:
    """A name for one item of the collection that this expression names."""
    name: list[str] = re.findall(r"[A-Za-z_$][\w$]*", text)[-1:] or [""]
    for ending, restored in (("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("s", "")):
        if name[0].endswith(ending) and len(name[0]) > 2 and not name[0].endswith("ss"):
            return name[0].removesuffix(ending) + restored
    return {"people": "person", "children": "child"}.get(name[0], "item")


def constant_case(name: str) -> str:
    return "_".join(split_identifier(name)).upper()


def content(string: Node) -> str:
    """What is between a string's quotes, as it is written."""
    return string.text[len(string.tokens[0].text) : -len(string.tokens[-1].text)]
