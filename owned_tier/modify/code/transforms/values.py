"""Literals: which one an instruction means, and changing it."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, stem
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import content, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import message_of, stems, things, value_of
from owned_tier.syntax.edits import TextEdit

_HOLDERS = (
    *n.ASSIGNMENTS,
    *n.UPDATES,
    "keyword_argument",
    "pair",
    "default_parameter",
    "typed_default_parameter",
    "required_parameter",
    "public_field_definition",
    "object_assignment_pattern",
    "jsx_attribute",
)


def literals(source: Source) -> list[Node]:
    found = source.find(*n.NUMBERS, "string", "true", "false")
    found = [
        node
        for node in found
        if node.parent.kind != "expression_statement"
        and not node.above("import_statement", "type_annotation")
    ]
    is_key = (
        node
        for node in found
        if node == node.parent["key"]
        or (node.parent.kind in n.SUBSCRIPTS and node.kind == "string")
    )
    keys = set(is_key)
    return [node for node in found if node not in keys]


def number_in(node: Node) -> float | None:
    try:
        return float(node.text) if node.kind in n.NUMBERS else None
    except ValueError:
        return None


def same_as(source: Source, order: Order, old: Capture) -> list[Node]:
    """The literals that have a value that the ask gives."""
    code = value_of(source, order, old)
    node = n.expression(code, source.lang)
    if node.kind == "string":
        return [s for s in source.find("string") if content(s) == content(node)]
    if (number := number_in(node)) is None:
        return (
            [other for other in source.find(node.kind) if other.text == code]
            if node.kind != "identifier"
            else []
        )
    return [other for other in literals(source) if number_in(other) == number]


def _roles(source: Source, order: Order, node: Node) -> list[set[str]]:
    """Words for what a literal is, from the closest to the loosest."""
    roles = order.book.terms["roles"]
    near, far = list[str](), list[str]()
    parent = node.parent.parent if node.parent.kind.startswith("unary") else node.parent
    if parent.kind in _HOLDERS:
        near += [
            parent.kid().text.rpartition(".")[2],
            "start initial" * (parent.kind in n.ASSIGNMENTS and number_in(node) in (0, 1)),
        ]
        near += ["default" * ("parameter" in parent.kind), roles.get(parent.operator, "")]
    elif parent.kind in ("arguments", "argument_list"):
        name, place = (
            parent.parent.callee or parent.parent["constructor"].text,
            parent.kids.index(node) if node in parent.kids else 0,
        )
        near += [roles.get(f"{name} {place}", roles.get(name, name))]
    elif parent.kind == "slice":
        near += [roles["slice 1"]]
    elif parent.kind in n.BINARY:
        near += [roles.get(parent.operator, "")]
        far += [kid.text for kid in parent.kids if kid != node]
        branch = node.above("if_statement", "elif_clause")
        far += [s.text for s in branch["consequence"].find("string")] * (
            node in branch["condition"]
        )
    elif parent.kind == "return_statement" and not parent.sibling(1):
        near += ["default fallback"]
    holder = node.above(*_HOLDERS)
    far += [holder.kid().text] * (holder in node.statement) + [node.above(*n.CALLS).callee]
    branch = node.above("if_statement", "elif_clause", "switch_case")
    is_its_value = node in branch["consequence"] or branch.kind == "switch_case"
    far += [s.text for s in (branch["condition"] or branch["value"]).find("string") if is_its_value]
    far += ["currency symbol"] * (node.text[1:-1] in ("$", "€", "£"))
    loose = [
        Function(node.above(*n.FUNCTIONS)).name,
        *(t.text for t in things(source, node.statement)),
    ]
    return [set(stems(" ".join(words))) for words in (near, near + far, near + far + loose)]


def described(source: Source, order: Order, words: str, kinds: tuple[str, ...]) -> list[Node]:
    """The literals, all of one value, that these words describe."""
    wanted = set(stems(words)) - set(stems(order.book.terms["roles"]["idle"]))
    found = [(node, _roles(source, order, node)) for node in literals(source) if node.kind in kinds]
    vague = set(stems(order.book.terms["roles"]["vague"]))
    for reach in range(3):
        fitting = [node for node, roles in found if wanted and wanted <= roles[reach]]
        if not fitting and reach:
            fitting = [
                node for node, roles in found if wanted - vague and wanted - vague <= roles[reach]
            ]
        if not fitting and reach == 2 and wanted <= vague:
            fitting = [node for node, roles in found if wanted & roles[0] and node.text != "0"]
        if len({node.text for node in fitting}) > 1:
            fitting = [node for node in fitting if node.text not in ("0", "1", "100")] or fitting
        if len({node.text for node in fitting}) > 1:
            only(fitting, "value")
        if fitting:
            return fitting
    raise Unfit


def _scaled(source: Source, order: Order, node: Node, new: Capture) -> str:
    roles = _roles(source, order, node)
    old = number_in(node) or 0
    if "time" in new.slots:
        units = order.book.terms["time_units"]
        unit = next((units[word] for word in units if stem(word) in roles[1]), None)
        if unit is None and not roles[1] & set(
            stems("timeout delay wait interval sleep duration ttl")
        ):
            raise Unfit
        return f"{new.get('time') / (unit or (1000 if source.python or 0 < old < 50 else 1)):.12g}"
    if "percent" in new.slots:
        share = new.get("percent") / 100
        is_rest = 0.5 < old < 1 and node.parent.operator in ("*", "*=")
        if is_rest and not re.search(
            "discount|off|sale", source.text + order.slots.get("label", new).text, re.I
        ):
            raise Unfit
        factor = 1 - share if is_rest else share if old < 1 else 1 + share
        return f"{factor if old < 2 else share * 100:.10g}"
    return value_of(source, order, new)


def set_value(source: Source, order: Order) -> Iterator[TextEdit]:
    new = order.slots["new"]
    is_number = bool({"time", "percent"} & set(new.slots)) or re.fullmatch(
        r"-?[\d.]+", value_of(source, order, new)
    )
    kind = "number" if is_number else n.expression(value_of(source, order, new), source.lang).kind
    kinds = n.NUMBERS if is_number else ("true", "false") if kind in ("true", "false") else (kind,)
    label = " ".join(order.slots[name].text for name in ("label", "unit") if name in order.slots)
    if "old" in order.slots:
        found = _olds(source, order, new)
        if len(found) > 1 and label:
            found = [
                node for node in found if set(stems(label)) & _roles(source, order, node)[1]
            ] or found
    elif label:
        found = _labelled(source, order, label, kinds)
    elif "time" in new.slots:
        found = described(source, order, "delay", kinds)
    else:
        found = [
            only(
                [node for node in literals(source) if node.kind in kinds and node.text != "0"],
                "value",
            )
        ]
    for node in found:
        whole = (
            node.parent
            if node.parent.text == f"-{node.text}"
            and node.parent.parent.kind != "slice"
            and node.above(*n.CALLS).callee != "slice"
            else node
        )
        product = (
            node.parent
            if node.parent.operator == "*" and not node.parent.find("identifier")
            else Node()
        )
        if (
            node.text[1:-1] == " "
            and node.parent.operator == "+"
            and source.calls("strip", "rstrip", "trim")
        ):
            raise Unfit
        if product and "old" not in order.slots:
            raise Unfit
        text = _scaled(source, order, node, new)
        yield whole.to(f'"{text[1:-1]}"' if node.parent.kind == "jsx_attribute" else text)


def _labelled(source: Source, order: Order, label: str, kinds: tuple[str, ...]) -> list[Node]:
    try:
        return described(source, order, label, kinds)
    except Unfit as unfit:
        new = order.slots["new"]
        # "make the loan 21 days": the unit alone can say which number is meant.
        unit = (
            new.text.split()[-1]
            if "time" in new.slots
            else order.slots["unit"].text
            if "unit" in order.slots
            else ""
        )
        if (
            unfit.args
            or not unit
            or set(stems(label)) & set(stems(order.book.terms["roles"]["other"]))
        ):
            raise
        return described(source, order, unit, kinds)


def _olds(source: Source, order: Order, new: Capture) -> list[Node]:
    old = order.slots["old"]
    numbers = [node for node in literals(source) if node.kind in n.NUMBERS]
    unit = {"time", "percent"} & set(new.slots)
    if (
        unit
        and not unit & set(old.slots)
        and "literal" in old.slots
        and isinstance(old.get("literal"), int | float)
    ):
        (name,) = unit
        factor = new.get(name) / (float(re.findall(r"[\d.]+", new.text + " 1")[0]) or 1)
        old = Capture(
            None, old.text, 0, 0, {name: Capture(old.get("literal") * factor, old.text, 0, 0, {})}
        )
    if {"time", "percent"} & set(old.slots):
        return [node for node in numbers if _is(source, order, node, old)]
    if found := same_as(source, order, old):
        return found
    raise Unfit


def _is(source: Source, order: Order, node: Node, value: Capture) -> bool:
    try:
        return float(_scaled(source, order, node, value)) == number_in(node)
    except Unfit:
        return False


def replace_text(source: Source, order: Order) -> Iterator[TextEdit]:
    """Changes part of a string: "say 'Hi' instead of 'Hello'"."""
    old, new = (order.slots[name].get("a", order.slots[name].text) for name in ("old", "new"))
    new = content(n.expression(source.string(new), source.lang))
    if any(content(node) == old for node in source.find("string")):
        raise Unfit
    for piece in source.find("string_fragment", "string_content", "jsx_text"):
        if old and old in piece.text and not set(new) & set("'\"`{}"):
            yield piece.to(piece.text.replace(old, new))


def replace_code(source: Source, order: Order) -> Iterator[TextEdit]:
    """One expression in place of another, where the new one uses only names that are there."""
    old, new = (
        "".join(order.slots["old"].text.strip("`").split()),
        order.slots["new"].text.strip("`"),
    )
    roots = {
        node.text
        for node in n.expression(new, source.lang).find("identifier")
        if node.parent.kid() == node or node.parent.kind not in n.MEMBERS
    }
    kinds = (*n.NUMBERS, *n.MEMBERS, *n.SUBSCRIPTS, *n.BINARY, *n.CALLS)
    found = [
        node
        for node in source.find(*kinds)
        if "".join(node.text.split()) == old and node.parent["function"] != node
    ]
    if (
        not roots
        or not roots <= {"math", "Math", *(b.name for b in source.scopes.bindings)}
        or not found
    ):
        raise Unfit
    order.imports.extend(["import math"] * ("math" in roots and source.python))
    yield from (replaced(source, node, new) for node in found)


def set_message(source: Source, order: Order) -> Iterator[TextEdit]:
    places = source.find("throw_statement", "raise_statement")
    if order.change.option != "error" or not places:
        places = (
            places + source.calls("print", "log", "alert") if order.change.option != "error" else []
        )
    text = only(
        [place.find(*n.STRINGS)[0] for place in places if place.find(*n.STRINGS)], "message"
    )
    yield text.to(message_of(source, text.above(*n.FUNCTIONS) or source.root, order.get("text")))


def boundary(source: Source, order: Order) -> Iterator[TextEdit]:
    swaps = {"<": "<=", ">": ">="} if order.change.option == "inclusive" else {"<=": "<", ">=": ">"}
    tests = [
        node
        for node in source.find(*n.BINARY)
        if len(node.kids) == 2 and node.operator in swaps and "length" not in node.text
    ]
    if "value" in order.slots:
        tests = [
            node
            for node in tests
            if order.slots["value"].text in (node.kid().text, node.kid(1).text)
        ]
    if "subject" in order.slots:
        name = order.slots["subject"].text.strip("`")
        tests = [node for node in tests if node.kid(1).text == name]
        if not tests and not any(c.text.endswith(f"{name})") for c in source.calls("range")):
            raise Unfit
    ranges = [
        c["arguments"].kid(min(1, len(c.arguments) - 1))
        for c in source.calls("range")
        if "len(" not in c.text
    ]
    if not tests and order.change.option == "inclusive" and source.python:
        stop = only(ranges, "range")
        yield stop.to(filled(source, "$next(X)", {"X": stop.text}))
        return
    test = only(tests, "comparison")
    if test.above("if_statement")["consequence"].find(
        "throw_statement", "raise_statement", "continue_statement", "false"
    ):
        raise Unfit(
            "That comparison rejects values, so I cannot tell which way the limit should move."
        )
    yield test.tokens[1].to(swaps[test.operator])


def counter_step(source: Source, order: Order) -> Iterator[TextEdit]:
    """Changes the step of a counter: `count++` becomes `count += 2`."""
    step = str(order.get("step"))
    found = [
        u
        for u in source.find("update_expression", *n.UPDATES)
        if u.parent.kind != "for_statement"
        and (u.kind == "update_expression" or u["right"].kind in n.NUMBERS)
    ]
    update = only(found or source.find("update_expression"), "counter")
    yield (
        update["right"].to(step)
        if update["right"]
        else update.to(f"{update.kid().text} {'+' if '+' in update.text else '-'}= {step}")
    )
