"""Turns the words of an instruction into code: values, and the things that they name."""

import re

from owned_tier.english import Capture, split_identifier, stem, write_literal
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled

_ARTICLES = frozenset(["the", "a", "an", "its", "their", "of", "s", "given", "any", "each"])
_SHORT = {
    stem(word): stem(short)
    for word, short in (("quantity", "qty"), ("password", "pw"), ("width", "w"), ("height", "h"))
}


def stems(text: str) -> list[str]:
    return [stem(word) for word in split_identifier(text) if word not in _ARTICLES]


def name_in(capture: Capture) -> str:
    """The name that was typed, without backticks, quotes or a call's brackets."""
    return re.sub(r"\(.*", "", capture.text.strip("`'\"")).lstrip(".")


def arguments_in(capture: Capture | None) -> list[str]:
    """The parameters of a name that was typed as a call."""
    typed = capture.text.strip("`") if capture else ""
    return [a.text for a in n.expression(typed, "python").arguments] if "(" in typed else []


def new_name(source: Source, capture: Capture) -> str:
    typed = name_in(capture)
    name = typed if re.fullmatch(r"[\w$]+", typed) else source.spelt(typed)
    if not re.fullmatch(r"[A-Za-z_$][\w$]*", name):
        raise Unfit
    return name


def value_of(source: Source, order: Order, capture: Capture) -> str:
    """The code for a capture of the class `val`, or of any literal slot."""
    slots, spelt = capture.slots, order.book.terms["values"]
    if isinstance(capture.value, str) and capture.value in spelt and capture.text[0] not in "'\"":
        return filled(source, spelt[capture.value][source.lang], {})
    if "character" in slots:
        return source.string(slots["character"].value)
    if "symbol" in slots:
        return source.string(slots["symbol"].text)
    if "percent" in slots:
        return f"{slots['percent'].value / 100:g}"
    if "known" in slots:
        typed = slots["known"].text.strip("`")
        if re.split(r"\W", typed)[0] not in {o.name for o in source.scopes.occurrences}:
            raise Unfit
        return typed
    inner = slots.get("literal", capture)
    if inner.text == "undefined" and not source.python:
        return inner.text
    if re.fullmatch(r"[A-Za-z_]\w*(?:\.\w+)+", inner.text) and not re.search(
        r"\.(?:txt|csv|json|log|png|jpg|js|py)$", inner.text
    ):
        raise Unfit
    if inner.text[0] in "`{[" and n.expression(inner.text.strip("`"), source.lang).kind != "ERROR":
        is_foreign = source.python and re.search(r"\b(?:true|false|null)\b|\{\s*\w+:", inner.text)
        return write_literal(inner.value, source.lang) if is_foreign else inner.text.strip("`")
    if isinstance(inner.value, str):
        return source.string(inner.value)
    return write_literal(inner.value, source.lang)


def message_of(source: Source, scope: Node, text: str) -> str:
    """A quoted message. Placeholders such as `{name}` or `<name>` become the variables."""
    pieces = re.split(r"\$?\{(\w[\w.]*)\}|<(\w+)>", text)
    if len(pieces) == 1:
        return source.string(text)
    out = ""
    for index, piece in enumerate(pieces):
        if index % 3 and piece:
            out += "$" * (not source.python) + f"{{{named(source, scope, piece).text}}}"
        elif piece:
            out += (
                re.sub(r"([{}])", r"\1\1", piece)
                if source.python
                else re.sub(r"([`\\]|\$(?=\{))", r"\\\1", piece)
            )
    return "f" + source.string(out) if source.python else f"`{out}`"


def _label(node: Node) -> str:
    return field_of(node) or node.text


def things(source: Source, scope: Node) -> list[Node]:
    """The variables and fields that a piece of code works with, each at its first place."""
    found = [Node(o.node) for o in source.names_in(scope)]
    found = [node for node in found if node.parent["function"] != node and not node.above("type")]
    found = [
        node for node in found if node != node.parent["name"] or node.parent.kind not in n.FUNCTIONS
    ]
    fields = [node for node in scope.find(*n.MEMBERS, *n.SUBSCRIPTS) if field_of(node)]
    found += [node for node in fields if node.parent["function"] != node]
    return list({node.text: node for node in reversed(found)}.values())[::-1]


def _abbreviates(name: str, word: str) -> bool:
    """`r` for radius, `amt` for amount. A word for any value is short for nothing."""
    is_general = word in (
        "result",
        "it",
        "item",
        "input",
        "output",
        "list",
        "value",
        "number",
        "return",
    )
    return (
        name.isalpha()
        and len(name) < 4
        and not is_general
        and bool(re.match(".*".join(name.lower()), word))
    )


def named(source: Source, scope: Node, words: str) -> Node:
    """The one variable or field that these words name."""
    known, wanted = things(source, scope), stems(words)
    held = [node.assigned[0] for node in scope.above(*n.CLASSES).find(*n.ASSIGNMENTS)]
    labels = {_label(node) for node in known}
    known += {t.text: t for t in held if t.member and t.member not in labels}.values()
    if "." in words and words.partition(".")[0] in {node.text for node in known}:
        return next(
            (node for node in known if node.text == words), n.expression(words, source.lang)
        )
    if not wanted:
        return only([node for node in known if node.text == words], "one")
    for fits in (
        lambda node: node.text == words,
        lambda node: node.text + "s" == words,
        lambda node: _label(node) == words,
        lambda node: stems(node.text) == wanted,
        lambda node: stems(_label(node)) == wanted,
        lambda node: set(wanted) <= set(stems(_label(node))),
        lambda node: len(wanted) > 1 and set(wanted) <= set(stems(node.text)),
        lambda node: len(wanted) == 1 and len(node.text) > 2 and wanted[0].startswith(node.text),
        lambda node: stems(_label(node)) == [_SHORT.get(word, word) for word in wanted],
        lambda node: len(wanted) == 1 and _abbreviates(node.text, words.split()[-1].lower()),
    ):
        if found := list(filter(fits, known)):
            return only(found, "one")
    raise Unfit


def mentioned(source: Source, scope: Node) -> list[Node]:
    """The variables and fields that the ask names anywhere, which "it" may point back to."""
    named_ones = [t for t in things(source, scope) if len(_label(t)) > 1 and stems(_label(t))]
    return [thing for thing in named_ones if set(stems(_label(thing))) <= source.said]


def subject_of(
    source: Source, order: Order, scope: Node, capture: Capture | None, wants: str = ""
) -> Node:
    """What a capture of the class `ref` stands for. With none, the one input that fits `wants`."""
    shapes, inputs = Shapes(source, order.book.terms), inputs_of(source, scope)
    words = capture.text.replace("`", "") if capture else "it"
    if capture and "place" in capture.slots:
        index: int = capture.get("place")
        if not 0 < index <= len(inputs):
            raise Unfit
        return inputs[index - 1]
    try:
        if words != "it" or "it" in source.words:
            return named(source, scope, words)
    except Unfit as unfit:
        if unfit.args:
            raise
    spoken = mentioned(source, scope) if words in ("it", "they") and capture else []
    if spoken:
        return only(spoken, "one")
    owner = scope.above(*n.CLASSES)
    held = {
        t.text: t
        for t, v in (a.assigned for a in owner.find(*n.ASSIGNMENTS))
        if t.member and (v.kind in (*n.LISTS, *n.MAPPINGS) or v.callee == "deque")
    }
    if len(held) == 1 and (
        stems(words) == stems(owner["name"].text)[-1:]
        or (
            words in ("it", "list")
            and (not inputs or wants.startswith("list"))
            and not any(shapes.of(i).kind in ("list", "str") for i in inputs)
        )
    ):
        return next(iter(held.values()))
    if words in ("a", "i"):
        raise Unfit
    nouns = {stem(w): k for k, text in order.book.terms["nouns"].items() for w in text.split()}
    said = stems(words)
    rest = [word for word in said if word not in nouns]
    if rest and (
        alike := order.book.terms["stands_for"].get(words.lower().split()[-1].rstrip("s"))
    ):
        return only([node for node in inputs if set(stems(node.text)) & set(stems(alike))], "input")
    if rest and rest != said:
        return named(source, scope, " ".join(w for w in split_identifier(words) if stem(w) in rest))
    if rest:
        raise Unfit
    kinds = {nouns[word] for word in said} - {"any"}
    if "divisor" in kinds:
        return divisor(scope)
    if len(inputs) > 1 or kinds:
        kinds = kinds or set(wants.split())
        kinds |= {"int"} if "num" in kinds else {"record"} if "dict" in kinds else set()
        fitting = [node for node in inputs if shapes.of(node).kind in kinds]
        inputs = fitting or [node for node in inputs if not kinds or not shapes.of(node).kind]
    if "num" in kinds and not capture and "order" in source.said:
        inputs = [node for node in inputs if re.search("(?i)total|amount", node.text)] or inputs
    return only(inputs, "input")


def divisor(scope: Node) -> Node:
    found = [node for node in scope.find(*n.BINARY) if node.operator in ("/", "//")]
    sides = {node.kid(1).bare.text: node.kid(1).bare for node in found}
    return only([side for side in sides.values() if side.kind not in n.NUMBERS], "divisor")


def inputs_of(source: Source, scope: Node) -> list[Node]:
    if scope.kind in n.FUNCTIONS:
        found = [parameter.variable for parameter in Function(scope).parameters]
        spread = [node for node in found if node.kind == "object_pattern"]
        inner = [k for node in spread for k in node.find("shorthand_property_identifier_pattern")]
        return [node for node in found if node not in spread] + inner
    return [
        node for node in things(source, scope) if node.kind == "identifier" and source.binding(node)
    ]
