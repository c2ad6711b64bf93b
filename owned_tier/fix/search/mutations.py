"""The small edits of expressions that search tries. The more usual the slip, the lower its cost."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ast_grep_py import SgNode

from owned_tier.fix.code.inference import type_of
from owned_tier.fix.code.matching import matches
from owned_tier.fix.code.names import nearest
from owned_tier.fix.code.rewriting import filled
from owned_tier.fix.code.source import FUNCTIONS, Source, enclosing, member_of, parts
from owned_tier.fix.search.mentions import strings_in
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.trees import descendants, replacing, span

OPERATIONS = ("binary_operator", "binary_expression", "boolean_operator", "comparison_operator")
_CALLS = ("call", "call_expression")
_ITEMS = ("subscript", "subscript_expression")
_VALUES = ("identifier", "member_expression", "attribute", *_ITEMS, *_CALLS)
_CHOICES = ("conditional_expression", "ternary_expression")
_LISTS = ("list", "array", "tuple", "expression_list", "set")
_BOUNDS = ("argument_list", "arguments", "slice", *_ITEMS)
_TESTS = re.compile(
    r"\s*(?:console\.|assert|print\(|check\(|import |from "
    r"|(?:const|def|function) (?:test[_A-Z]|check\())"
)
_NUMBERS = ("integer", "number", "float")
_NUMERAL = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w)")
_BOUNDING = ("+", "-", "<", "<=", ">", ">=", "==", "===", "!=", "!==")
_HINTED = 0.9
Options = Iterator[tuple[float, str]]


class Mutation(NamedTuple):
    cost: float
    edits: tuple[TextEdit, ...]


def mutable_nodes(source: Source, frozen: Sequence[str]) -> list[SgNode]:
    """All but tests, `frozen` functions, and the sample data that goes with a function."""
    has_functions = any(scope.kind == "function" for scope in source.scopes.scopes)

    def is_code(statement: SgNode) -> bool:
        text = statement.text()
        if any(re.match(rf"\w+ {name}\b", text) for name in frozen):
            return False
        if not has_functions:
            return not re.match(r"(?:console\.)?assert|import |from |[\w ]+= *[\[{'\"].*,", text)
        return not _TESTS.match(text) and bool(re.search(r"\b(?:def|function|class)\b|=>", text))

    nodes = (node for top in parts(source.root) if is_code(top) for node in descendants(top))
    kinds = frozenset(["type", "type_annotation", "comment"])
    return [node for node in nodes if node.kind() not in kinds and not enclosing(node, kinds)]


def variables_at(offset: int, source: Source) -> list[str]:
    """The function's own variables that have a value by then."""
    scope = source.scopes.scope_at(offset)
    home = scope.nearest("function")
    return [
        name
        for one in scope.chain()
        if one.kind != "module" or one is home
        for name, binding in one.bindings.items()
        if binding.kind not in ("function", "import", "class") and name != "self"
        if binding.declaration.start < offset or one.kind == "comprehension"
    ]


def of_expressions(nodes: Sequence[SgNode], source: Source, examples: str) -> Iterator[Mutation]:
    """`examples` is the text of the asker's tests. A constant taken from one would only fit it."""
    used = set(_NUMERAL.findall(examples))
    said = [number for number in _NUMERAL.findall(source.report) if number not in used][:8]
    phrases = [n.text() for n in nodes if n.kind() in (*_ITEMS, *_CALLS) and len(n.text()) < 24]
    for node in nodes:
        if node.kind() in _NUMBERS and node.text() not in ("0", "1"):
            yield from (Mutation(2.5, (replacing(node, number),)) for number in said)
        for cost, text in _replacements(node, source):
            if text != node.text():
                yield Mutation(cost, (replacing(node, text),))
        if node.kind() in (*_ITEMS, *_CALLS, "identifier") and _is_read(node, source):
            others = (text for text in dict.fromkeys(phrases) if text != node.text())
            yield from (Mutation(4, (replacing(node, text),)) for text in others)
    yield from _rewrites(set(nodes), source)


def _rewrites(nodes: set[SgNode], source: Source) -> Iterator[Mutation]:
    """The slips that are listed as data. One that the ask's words hint at is tried early."""
    for cost, rewrites in source.facts["rewrites"].items():
        for pattern, template, *hint in rewrites:
            is_hinted = hint and re.search(hint[0], source.report, re.IGNORECASE)
            for found in matches(source.whole, pattern, {}, source):
                hit = found["hit"]
                if hit.node in nodes:
                    edit = TextEdit(hit.start, hit.end, filled(template, found, source))
                    yield Mutation(_HINTED if is_hinted else float(cost), (edit,))


def _replacements(node: SgNode, source: Source) -> Options:
    kind, text = node.kind(), node.text()
    if (node.is_leaf() or kind in ("not in", "is not")) and "string" not in kind:
        for cost, groups in source.facts["swaps"].items():
            yield from ((float(cost), new) for group in groups if text in group for new in group)
    if kind in _NUMBERS:
        yield from _of_number(node, source)
    if kind == "string" and re.fullmatch(r"""(["']).{0,40}\1""", text):
        yield from _of_string(text, source)
    if kind in OPERATIONS:
        yield from _of_operation(node)
        yield from _of_both_sides(node, source)
    if kind in ("not_operator", "unary_expression", "unary_operator"):
        yield 1.5, parts(node)[0].text()
    if kind in _CHOICES and len(parts(node)) == 3:
        yield from _of_choice(node, source.lang)
    if kind in _LISTS:
        yield from _of_list(node)
    if kind in _CALLS:
        yield from _of_call(node)
    if kind in _ITEMS:
        yield 3, parts(node)[0].text()
    if kind == "if_clause":
        yield 3, ""
    if kind == "identifier":
        yield from _other_names(node, source)
    if kind in (*_VALUES, *OPERATIONS) and _is_read(node, source):
        yield from _wrapped(node, source)
    if (node.parent() or node).field("condition") == node:
        yield from _of_condition(node, source)


def _is_read(node: SgNode, source: Source) -> bool:
    parent = node.parent() or node
    if node.kind() == "identifier":
        use = source.scopes.by_start.get(span(node)[0])
        if not (use and use.role == "read" and use.binding and use.binding.kind != "import"):
            return False
    is_target = parent.field("left") == node and parent.kind() not in OPERATIONS
    is_statement = parent.kind() == "expression_statement"
    return parent.field("function") != node and not is_target and not is_statement


def _of_number(node: SgNode, source: Source) -> Options:
    text = node.text()
    yield from ((3.5, other) for other in dict.fromkeys(_NUMERAL.findall(source.code)))
    yield from ((3.5, name) for name in variables_at(span(node)[0], source))
    if re.fullmatch(r"\d+\.\d+", text):
        yield from ((3, f"{float(text) * scale:g}") for scale in (10, 0.1, 100, 0.01))
        yield from ((3, other) for other in ("0.0", "1.0", "0.5", "2.0"))
    if text.isdigit():
        number = int(text)
        parent = node.parent() or node
        # Only a bound is often out by one. Any other constant would be bent to fit the example.
        sign = (parent.field("operator") or parent).text()
        is_bound = parent.kind() in (*_BOUNDS, "comparison_operator") or sign in _BOUNDING
        is_bound = is_bound and "reduce" not in (parent.prev() or node).text()
        opens_loop = (
            node.ancestors()[2].kind() == "for_statement" if node.ancestors()[2:] else False
        )
        is_usual = number < 3 and (is_bound or opens_loop)
        yield from ((1.5 if is_usual else 3, str(number + step)) for step in (1, -1))
        if (node.parent() or node).kind() in ("subscript", "slice"):
            yield from ((1.5, "-1"), (1.5, "-2"))
        yield from ((3, str(other)) for other in (0, 1, 2, 10, -number, number * 10, number // 10))
        yield from ((4.5, str(other)) for other in (*range(3, 10), number + 2, number - 2, 100))


def _of_string(text: str, source: Source) -> Options:
    quote, held = text[0], text[1:-1]
    options = [(2, " " if not held else ""), (2.5, " "), (2, held.strip()), (2.5, f"{held} ")]
    options += [(2.5, held.lower()), (2.5, held.upper()), (2.5, held.capitalize())]
    options += [(3, other) for other in strings_in(source.code)[:12]]
    options += [(3.5, other) for other in strings_in(source.report)[:4] if len(other) < 4]
    if source.ask:
        tested = strings_in(source.ask.text.replace(source.code.strip(), ""))
        options += [(2, meant) for meant in [nearest(held, tested)] if meant]
        marks = dict.fromkeys(re.findall(r"[^\w\s'\"\\]", "".join(tested)))
        options += [(3, mark) for mark in list(marks)[:8] if len(held) == 1]
    if source.scopes.named(held):
        yield 2, held
    if held.isalpha():
        options += [(2.5, held + held.swapcase())]
    if 1 < len(held) < 14 and "\\" not in held:
        options += [(4, held[:i] + held[i + 1 :]) for i in range(len(held))]
    yield from ((cost, f"{quote}{new}{quote}") for cost, new in options)


def _of_operation(node: SgNode) -> Options:
    if len(parts(node)) != 2:
        return
    left, right = parts(node)
    between = node.text()[len(left.text()) : len(node.text()) - len(right.text())]
    if node.kind() != "comparison_operator":
        yield 1.2 if right.text() == "1" else 2, left.text()
        yield 2.5, right.text()
    if between.strip() in ("-", "/", "//", "%", "+", "in", "**"):
        yield 2, f"{right.text()}{between}{left.text()}"
    if right.kind() in OPERATIONS and len(parts(right)) == 2:
        inner = parts(right)[0].text()
        yield 1.5, f"({left.text()}{between}{inner}){right.text()[len(inner) :]}"
    if left.kind() in OPERATIONS and len(parts(left)) == 2:
        inner = parts(left)[1].text()
        yield 2, f"{left.text()[: -len(inner)]}({inner}{between}{right.text()})"
    for side in (left, right):
        if side.kind() == "parenthesized_expression":
            yield 2.5, node.text().replace(side.text(), side.text()[1:-1], 1)


def _of_both_sides(node: SgNode, source: Source) -> Options:
    """Two values that are compared go through the same wrapper."""
    sides = [side.text() for side in parts(node)]
    sign = node.children()[1].text()
    if len(sides) == 2 and sign in ("==", "===", "!=", "!==", "<", ">", "<=", ">="):
        for cost, wrapper in _wrappers(source):
            if cost <= 3 and wrapper.endswith((")", "length")):
                yield cost, f" {sign} ".join(wrapper.replace("$X", side) for side in sides)


def _wrappers(source: Source) -> Options:
    for cost, wrappers in source.facts["wrappers"].items():
        for wrapper, *hint in ([one] if isinstance(one, str) else one for one in wrappers):
            is_hinted = hint and re.search(hint[0], source.report, re.IGNORECASE)
            yield 1.4 if is_hinted else float(cost), wrapper


def _of_choice(node: SgNode, lang: str) -> Options:
    first, second, last = (part.text() for part in parts(node))
    is_python = lang == "python"
    yield 1.5, f"{last} if {second} else {first}" if is_python else f"{first} ? {last} : {second}"
    yield from ((3, first if is_python else second), (3, last))


def _of_list(node: SgNode) -> Options:
    items, text = [item.text() for item in parts(node)], node.text()
    opener, closer = ("", "") if node.kind() == "expression_list" else (text[0], text[-1])
    for i in range(len(items)) if len(items) < 14 else ():
        yield 3.5, f"{opener}{', '.join(items[:i] + items[i + 1 :])}{closer}"
    if len(items) == 2:
        yield 2, f"{opener}{items[1]}, {items[0]}{closer}"


def _of_call(node: SgNode) -> Options:
    callee, listed = node.field("function"), node.field("arguments")
    if callee is None or listed is None or listed.kind() == "generator_expression":
        return
    arguments = [argument.text() for argument in parts(listed)]
    if member := member_of(callee):
        yield 2.5, member[0].text()
    if len(arguments) == 1:
        yield 2.5, arguments[0]
        yield 3.5, f"{callee.text()}()"
    if len(arguments) > 1:
        yield 2.5, f"{callee.text()}({', '.join(arguments[:-1])})"
        yield 2.5, f"{callee.text()}({', '.join(arguments[1:])})"
        yield from ((3.5, argument) for argument in arguments)
    for i in range(len(arguments) - 1):
        swapped = [*arguments[:i], arguments[i + 1], arguments[i], *arguments[i + 2 :]]
        yield 2, f"{callee.text()}({', '.join(swapped)})"


def _other_names(node: SgNode, source: Source) -> Options:
    use = source.scopes.by_start.get(span(node)[0])
    if use is None or use.binding is None or use.binding.declaration is use:
        return
    if use.binding.kind == "function":
        yield from ((3, b.name) for b in source.scopes.bindings if b.kind == "function")
    if use.binding.kind in ("function", "import", "class"):
        return
    for name in variables_at(use.start, source):
        binding = use.scope.lookup(name)
        yield (1 if binding and not binding.reads else 2), name
        if use.role == "read":
            yield 3.5, f"len({name})" if source.lang == "python" else f"{name}.length"
    if use.role == "read":
        yield from ((3.5, constant) for constant in ("0", "1", "2", "-1"))


def _wrapped(node: SgNode, source: Source) -> Options:
    text, parent = node.text(), node.parent() or node
    operand = f"({text})" if node.kind() in OPERATIONS else text
    is_tight = parent.kind().startswith(("attribute", "member", "unary", "binary")) or (
        parent.kind() in _ITEMS and parts(parent)[0] == node
    )
    form = "({})" if is_tight else "{}"
    for step in ("+ 1", "- 1"):
        yield (1.8 if parent.kind() in _BOUNDS else 3), form.format(f"{text} {step}")
    kind = type_of(node, source)
    for cost, wrapper in _wrappers(source):
        is_arithmetic = re.match(r"\$X [-+*/%]", wrapper)
        is_for_sequences = re.match(r"\$X[.\[](?!toFixed)|\[|len|sorted|set|sum|list", wrapper)
        if _suits(kind, bool(is_arithmetic), bool(is_for_sequences)):
            new = wrapper.replace("$X", operand if re.match(r"-?\$X", wrapper) else text)
            yield cost, form.format(new) if is_arithmetic else new
    for name in variables_at(span(node)[0], source):
        # A variable that nothing reads was surely meant to be used somewhere.
        saving = 0 if any(binding.reads for binding in source.scopes.named(name)) else 2
        for cost, templates in source.facts["combinations"].items():
            for template in templates:
                is_arithmetic = re.match(r"\$[XY] [-+*/%]", template)
                if _suits(kind, bool(is_arithmetic), not is_arithmetic):
                    new = template.replace("$X", operand).replace("$Y", name)
                    yield float(cost) - saving, form.format(new) if is_arithmetic else new


def _suits(kind: str, is_arithmetic: bool, is_for_sequences: bool) -> bool:
    if kind in ("number", "boolean"):
        return not is_for_sequences
    return not (is_arithmetic and kind.startswith(("list", "dict", "set")))


def simple_tests(offset: int, source: Source) -> list[str]:
    """Comparisons of the variables in scope, with one another and with zero."""
    names = variables_at(offset, source)[:7]
    signs = ("!=", "==", "<", ">") if source.lang == "python" else ("!==", "===", "<", ">")
    pairs = [*itertools.combinations(names, 2), *((name, "0") for name in names)]
    return [f"{a} {sign} {b}" for a, b in pairs for sign in signs]


def _of_condition(node: SgNode, source: Source) -> Options:
    is_python = source.lang == "python"
    text = node.text()
    yield 2, f"not ({text})" if is_python else f"(!{text})"
    if enclosing(node, FUNCTIONS) is None:
        return
    tests = simple_tests(span(node)[0], source)
    for test, joint in itertools.product(tests, ("and", "or") if is_python else ("&&", "||")):
        yield 5, f"{text} {joint} {test}" if is_python else f"({text[1:-1]} {joint} {test})"
