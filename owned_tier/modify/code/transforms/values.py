"""Literals: which one an instruction means, and changing it."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture, stem
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import content, replaced
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import field_of
from owned_tier.modify.code.source import Function, Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import (
    message_of,
    name_in,
    named,
    new_name,
    stems,
    things,
    value_of,
)
from owned_tier.syntax.edits import TextEdit, apply_edits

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
    factors = [
        number,
        *([round(number * 100, 9)], [round(1 + number, 9)], [round(1 - number, 9)])[0:0],
    ]
    return [other for other in literals(source) if number_in(other) in factors]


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
    elif parent.kind == "return_statement" and not parent.sibling(1):
        near += ["default fallback"]
    holder = node.above(*_HOLDERS)
    far += [holder.kid().text] * (holder in node.statement) + [node.above(*n.CALLS).callee]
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
        return f"{1 - share if is_rest else share if old < 1 else 1 + share if old < 2 else share * 100:.10g}"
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
    old, new = order.get("old"), content(n.expression(source.string(order.get("new")), source.lang))
    if any(content(node) == old for node in source.find("string")):
        raise Unfit
    for piece in source.find("string_fragment", "string_content", "jsx_text"):
        if old and old in piece.text and not set(new) & set("'\"`{}"):
            yield piece.to(piece.text.replace(old, new))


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


def decimals(source: Source, order: Order) -> Iterator[TextEdit]:
    places = str(order.get("count"))
    fixed = [call["arguments"].kid() for call in source.calls("toFixed")]
    fixed += [call["arguments"].kid(1) for call in source.calls("round") if source.python]
    edits = [node.to(places) for node in fixed if node.kind in n.NUMBERS]
    for string in source.find("string"):
        if re.search(r"[:%],?\d*\.\d+[f%]", string.text):
            edits.append(
                string.to(re.sub(r"([:%],?\d*\.)\d+(?=[f%])", rf"\g<1>{places}", string.text))
            )
    yield from edits
    if edits:
        return
    for call in source.calls("round"):
        value = call["arguments"].kid().text
        scale = 10 ** int(places)
        yield replaced(
            source,
            call,
            f"round({value}, {places})"
            if source.python
            else filled(source, f"Math.round($X * {scale}) / {scale}", {"X": value}),
        )


def date_format(source: Source, order: Order) -> Iterator[TextEdit]:
    codes = order.book.terms["date_parts"]
    spelt = order.slots["format"].text.strip("'\"`")
    if "%" not in spelt:
        if any(word.lower() not in codes for word in re.findall(r"[A-Za-z]+", spelt)):
            raise Unfit
        spelt = re.sub(r"[A-Za-z]+", lambda word: codes[word[0].lower()], spelt)
    found = only(
        [
            s
            for s in source.find("string")
            if re.search("%[Ymd]", s.text) and s.above(*n.CALLS).callee != "strptime"
        ],
        "format",
    )
    if spelt.count("%") < 2 or ("%H" in found.text and "%H" not in spelt):
        raise Unfit
    example = order.slots["like"].text.strip("'\"") if "like" in order.slots else None
    shape = re.sub("%[dmy]", r"\\d\\d", re.escape(spelt)).replace("%Y", r"\d{4}")
    if example and not re.fullmatch(shape, example):
        raise Unfit
    yield found.to(source.string(spelt))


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


def also_accept(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds alternatives to the one test of a value against fixed ones."""
    fixed = (*n.NUMBERS, "string")
    lists = [
        node
        for node in source.find("array", "list", "tuple", "set")
        if node.kids and all(kid.kind in fixed for kid in node.kids)
    ]
    affixes = [
        c["arguments"].kid()
        for c in source.calls("endswith", "startswith", "endsWith", "startsWith")
    ]
    equals = [
        node.kid(1)
        for node in source.find(*n.BINARY)
        if node.operator in ("==", "===") and not node.text.startswith(("typeof", "__name__"))
    ]
    places = lists + [node for node in (*affixes, *equals) if node.kind == "string"]
    if "old" in order.slots:
        places = [
            p
            for p in places
            if any(content(s) == name_in(order.slots["old"]) for s in p.find("string"))
        ]
    elif len({(p.parent.parent["function"] or p.parent.kid()).text for p in places}) == 1 and all(
        p.above(*n.BINARY).above(*n.BINARY).operator in ("||", "or")
        or p.above(*n.BINARY).operator in ("||", "or")
        for p in places
    ):
        places = places[-1:]
    place = only(places, "test")
    sample = place.kid() if place in lists else place
    added = []
    for item in order.each("items"):
        text = item.text.strip("'\"`")
        if (sample.kind == "string") == bool(re.fullmatch(r"[\d.]+", item.text)) or (
            item.text.isalpha() and text in source.words
        ):
            raise Unfit
        text = "." + text if content(sample).startswith(".") and text[0] != "." else text
        added.append(source.string(text) if sample.kind == "string" else text)
    every = ", ".join([place.text, *added])
    if place in lists:
        yield source.listed(place, ", ".join(added))
    elif place in affixes and source.python:
        yield place.to(f"({every})")
    elif place in affixes:
        call = place.parent.parent
        yield replaced(
            source,
            call,
            " || ".join([call.text, *(f"{call['function'].text}({text})" for text in added)]),
        )
    else:
        tested = place.parent.kid().text
        yield replaced(
            source,
            place.parent,
            f"{tested} in ({every})" if source.python else f"[{every}].includes({tested})",
        )


def add_entry(source: Source, order: Order) -> Iterator[TextEdit]:
    """Adds a case to a switch, a chain of tests, or a table."""
    typed, value = (
        order.slots["key"].text.strip("'\"`"),
        value_of(source, order, order.slots["value"]),
    )
    key = typed if re.fullmatch(r"[\d.]+", order.slots["key"].text) else source.string(typed)
    cases = source.find("switch_case", "case_clause")
    cases = [case for case in cases if case.kid().text != "_"]
    tests = [
        c
        for c in source.find("if_statement", "elif_clause")
        if c["condition"].bare.operator in ("==", "===")
        and c["condition"].bare.kid(1).kind in (*n.NUMBERS, "string")
    ]
    if cases or len(tests) > 1:
        last = (cases or tests)[-1]
        label = last.kid() if cases else last["condition"].bare.kid(1)
        end = last if cases else last["consequence"]
        results = [
            node
            for node in end.find(*n.NUMBERS, "string", "true", "false")
            if node.start >= label.end
        ]
        result = only(results, "value")
        text = apply_edits(source.text[: end.end], [label.to(key), result.to(value)])[last.start :]
        joint = "\n" + source.indent(last)
        if last.parent.kind == "else_clause":
            joint = source.text[last.parent.parent["consequence"].end : last.start]
        yield TextEdit(end.end, end.end, joint + text)
        return
    table = only([node for node in source.find(*n.MAPPINGS) if node.kids], "table")
    is_bare = not source.python and typed.isidentifier() and table.kid()["key"].kind != "string"
    yield source.listed(table, f"{typed if is_bare else key}: {value}")


def add_result_field(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    tables = [result.bare for result in function.results if result.bare.kind in n.MAPPINGS]
    for item in order.each("items"):
        thing = (
            named(source, function.node, item.text.strip("`"))
            if "value" not in order.slots
            else Node()
        )
        key = field_of(thing) or thing.text or new_name(source, item)
        value = thing.text or value_of(source, order, order.slots["value"])
        entry = (
            f"{source.string(key)}: {value}"
            if source.python
            else key
            if key == value
            else f"{key}: {value}"
        )
        yield from (source.listed(table, entry) for table in tables)


def remove_entry(source: Source, order: Order) -> Iterator[TextEdit]:
    name = name_in(order.slots["key"])
    entries = [
        kid
        for table in source.find(*n.MAPPINGS, *n.LISTS)
        for kid in table.kids
        if (kid["key"] or kid).text.strip("'\"") == name
    ]
    cases = [
        case
        for case in source.find("switch_case", "case_clause")
        if case.kid().text.strip("'\"") == name
    ]
    found = only(entries + cases, "entry")
    yield source.without(found) if cases else source.unlisted(found)
