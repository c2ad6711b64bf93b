"""Turns the words of an instruction into code: values, the things they name, and conditions."""

import re
from collections.abc import Mapping

from owned_tier.english import Capture, split_identifier, stem, write_literal
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import joined, negated
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shape, Shapes, field_of
from owned_tier.modify.code.source import Function, Source, Unfit, only
from owned_tier.modify.code.templates import filled

_ARTICLES = frozenset(["the", "a", "an", "its", "their", "of", "s", "given", "any", "each"])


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
    found = [node for node in found if node.parent["function"] != node]
    found = [
        node for node in found if node != node.parent["name"] or node.parent.kind not in n.FUNCTIONS
    ]
    fields = [node for node in scope.find(*n.MEMBERS, *n.SUBSCRIPTS) if field_of(node)]
    found += [node for node in fields if node.parent["function"] != node]
    return list({node.text: node for node in reversed(found)}.values())[::-1]


def named(source: Source, scope: Node, words: str) -> Node:
    """The one variable or field that these words name."""
    known, wanted = things(source, scope), stems(words)
    if "." in words and words.partition(".")[0] in {node.text for node in known}:
        return next(
            (node for node in known if node.text == words), n.expression(words, source.lang)
        )
    if not wanted:
        return only([node for node in known if node.text == words], "one")
    for fits in (
        lambda node: node.text == words,
        lambda node: _label(node) == words,
        lambda node: stems(node.text) == wanted,
        lambda node: stems(_label(node)) == wanted,
        lambda node: set(wanted) <= set(stems(_label(node))),
        lambda node: len(wanted) > 1 and set(wanted) <= set(stems(node.text)),
        lambda node: len(wanted) == 1 and len(node.text) > 2 and wanted[0].startswith(node.text),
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
        if t.member and v.kind in n.LISTS
    }
    if len(held) == 1 and (
        stems(words) == stems(owner["name"].text)[-1:] or (not inputs and words in ("it", "list"))
    ):
        return next(iter(held.values()))
    if words in ("a", "i"):
        raise Unfit
    nouns = {stem(w): k for k, text in order.book.terms["nouns"].items() for w in text.split()}
    said = stems(words)
    rest = [word for word in said if word not in nouns]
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
    return only(inputs, "input")


def divisor(scope: Node) -> Node:
    found = [node for node in scope.find(*n.BINARY) if node.operator in ("/", "//")]
    sides = {node.kid(1).bare.text: node.kid(1).bare for node in found}
    return only([side for side in sides.values() if side.kind not in n.NUMBERS], "divisor")


def inputs_of(source: Source, scope: Node) -> list[Node]:
    if scope.kind in n.FUNCTIONS:
        return [parameter.variable for parameter in Function(scope).parameters]
    return [
        node for node in things(source, scope) if node.kind == "identifier" and source.binding(node)
    ]


def _limit(source: Source, order: Order, scope: Node, said: Capture) -> str:
    """In "add a minimum, and skip scores below it", "it" is the parameter that nothing reads."""
    if said.text in ("it", "that"):
        idle = [node for node in inputs_of(source, scope) if not source.uses(node)]
        if idle or said.text == "that":
            return only(idle, "parameter").text
    return subject_of(source, order, scope, said).text


def test_of(
    source: Source, order: Order, scope: Node, subject: str, shape: Shape, state: Capture
) -> str:
    """The code that tells whether the subject is in a state: a capture of the class `state`."""
    if "states" in state.slots:
        parts = state.slots["states"].value
        if len(parts) > 1 and "opposite" in parts[0].slots and "same" in parts[1].slots:
            raise Unfit  # "not a string or empty" can be read in two ways.
        tests = [test_of(source, order, scope, subject, shape, part) for part in parts]
        if source.python and f"not {subject}" in tests:
            tests = [test for test in tests if test != f"{subject} is None"]
        tests.sort(key=lambda test: not re.search("null|None|typeof|isArray|isinstance", test))
        is_all = (
            re.search(r"\band\b", re.sub(r"between \S+ and", "", state.text))
            and state.text.split()[0] != "null"
        )
        return joined(
            tests, "and" if is_all and order.change.option != "skip" else "or", source.lang
        )
    if "same" in state.slots:
        return test_of(source, order, scope, subject, shape, state.slots["same"])
    if "opposite" in state.slots:
        inner = test_of(source, order, scope, subject, shape, state.slots["opposite"])
        return negated(inner, source.lang)
    values = {"X": subject}
    for name, slot in state.slots.items():
        if name == "operator":
            strict = {"==": "===", "!=": "!=="}.get(slot.value, slot.value)
            values[name] = slot.value if source.python else strict
        elif name != "unit":
            is_named = name.endswith("_thing")
            text = _limit(source, order, scope, slot) if is_named else value_of(source, order, slot)
            values[name.removesuffix("_thing")] = text
    key = state.value
    if key == "compared" and (shape.kind in ("str", "list") or "unit" in state.slots):
        key = "sized" if values["limit"][0] not in "'\"" else key
    forms: Mapping[str, str] = order.book.terms["states"][key]
    template = forms.get(f"{source.lang} {shape.kind}") or forms.get(source.lang)
    if not template:
        raise Unfit
    return filled(source, template.replace("$operator", values.get("operator", "")), values)


def condition_of(
    source: Source, order: Order, scope: Node, capture: Capture
) -> tuple[str, list[Node]]:
    """The code for a capture of the class `condition`, and the things that it tests."""
    slots, shapes = capture.slots, Shapes(source, order.book.terms)
    if "whole" in slots:
        return condition_of(source, order, scope, slots["whole"])
    if "first" in slots:
        sides = [condition_of(source, order, scope, slots[name]) for name in ("first", "second")]
        text = joined([side[0] for side in sides], capture.get("joint"), source.lang)
        return text, sides[0][1] + sides[1][1]
    if "written" in slots:
        text = slots["written"].text.strip("`")
        parsed = n.expression(text, source.lang)
        if parsed.kind == "identifier":
            raise Unfit
        return text, [thing for thing in things(source, scope) if parsed.mentions(thing.text)]
    if "uneven" in slots:
        lists = [node for node in inputs_of(source, scope) if shapes.of(node).kind == "list"]
        if len(lists) != 2:
            raise Unfit
        form = "len({}) != len({})" if source.python else "{}.length !== {}.length"
        return form.format(*(node.text for node in lists)), lists
    if "divides" in slots:
        below = divisor(scope)
        return f"{below.text} {'==' if source.python else '==='} 0", [below]
    if "none_of" in slots:
        subjects = [subject_of(source, order, scope, slots.get("subject"), "list")]
        state = Capture(
            "empty" if shapes.of(subjects[0]).kind in ("list", "str") else "falsy", "", 0, 0, {}
        )
    else:
        state = slots["state"]
        leaves = [next(iter(part.slots.values())) for part in state.get("states")]
        wants = " ".join(order.book.terms["states"][leaf.value].get("of", "") for leaf in leaves)
        if not {"subject", "subjects", "every"} & set(slots) and any(
            leaf.value == "equal" and leaf.get("limit") != 0 for leaf in leaves
        ):
            raise Unfit
        if "every" in slots:
            subjects = inputs_of(source, scope)
            if wants.strip() == "num":
                subjects = [s for s in subjects if shapes.of(s).kind in ("", "int", "num")]
        elif "subjects" in slots:
            subjects = [subject_of(source, order, scope, s, wants) for s in slots["subjects"].value]
        else:
            subjects = [subject_of(source, order, scope, slots.get("subject"), wants)]
    converted = [
        c["arguments"].kid().text
        for c in scope.find(*n.CALLS)
        if c.callee in ("int", "float", "Number", "parseInt", "parseFloat")
    ]
    if re.search("number|numeric|int", state.text) and any(s.text in converted for s in subjects):
        raise Unfit  # Text that is "not a number" fails to convert; its type is not the point.
    tests = [test_of(source, order, scope, s.text, shapes.of(s), state) for s in subjects]
    if not tests:
        raise Unfit
    is_both = re.search(
        r"\b(?:both|and)\b", capture.text.partition(state.text)[0] if state.text else ""
    )
    return joined(tests, "and" if is_both else "or", source.lang), subjects
