"""Values that are written into text: plurals, padding, escaping and lists."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    content,
    operands,
    replaced,
    singular,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import stems
from owned_tier.modify.code.transforms.strings import concatenations, pieces_of
from owned_tier.syntax.edits import TextEdit


def _holes(source: Source) -> list[Node]:
    """The values that are written into text."""
    found = [hole.kid() for hole in source.find("template_substitution", "interpolation")]
    for node in source.find(*n.BINARY):
        parts = operands(node, "+") if node.parent.operator != "+" else []
        if any(part.kind in n.STRINGS for part in parts[:2]) and len(parts) > 1:
            found += [part for part in parts if part.kind not in n.STRINGS]
    return found


def singular_for_one(source: Source, order: Order) -> Iterator[TextEdit]:
    """The noun after a count loses its ending when the count is 1."""
    found = [
        (hole, noun)
        for hole in _holes(source)
        if (
            noun := re.compile(
                r"""(?:\}|\s*\+\s*['"]) (?:(?:new|unread|more) )?([a-z]+s)\b"""
            ).match(source.text, hole.end)
        )
    ]
    spoken = [pair for pair in found if singular(pair[1][1]) in order.words] or found
    quoted = {text.lower() for text in re.findall(r"""["']([^"']+)["']""", order.words)}
    zero = order.get("zero", "")
    if not re.search(r"(?i)\b(?:1|one|singular|plural)", order.words):
        raise Unfit
    if not spoken or (len(spoken) > 1 and zero):
        raise Unfit
    for text in quoted - {zero.lower()}:
        if not all(
            word in source.text.lower() for word in re.findall("[a-z]+", text.replace("y", ""))
        ):
            raise Unfit
    for hole, noun in spoken:
        count = (hole["arguments"].kid() if hole.callee in ("str", "String") else hole).text
        whole = hole.parent.parent if hole.parent.kind not in n.BINARY else Node()
        mark = (
            "'"
            if source.python and whole.text.endswith('"')
            else '"'
            if source.python and whole
            else source.quote
        )
        one, many = (mark + word + mark for word in (singular(noun[1]), noun[1]))
        choice = (
            f"{one} if {count} == 1 else {many}"
            if source.python
            else f"{count} === 1 ? {one} : {many}"
        )
        if whole:
            yield TextEdit(*noun.span(1), "$" * (not source.python) + f"{{{choice}}}")
        else:
            edge = re.findall("['\"]", noun[0])[0]
            is_last = source.text[noun.end()] == edge
            yield TextEdit(
                noun.start(1),
                noun.end() + is_last,
                f"{edge} + ({choice})" + f" + {edge}" * (not is_last),
            )
        if zero:
            test = f"{count} {'==' if source.python else '==='} 0"
            yield from _first(
                source, hole, source.when(test, f"return {source.string(zero)}{source.semi}")
            )


def _first(source: Source, near: Node, statement: str) -> Iterator[TextEdit]:
    function = Function(near.above(*n.FUNCTIONS))
    if function.is_concise or near.statement.kind != "return_statement":
        raise Unfit
    yield source.before(near.statement, statement)


def padded(source: Source, order: Order) -> Iterator[TextEdit]:
    shapes, holes = Shapes(source, order.book.terms), _holes(source)
    said = stems(order.slots["subject"].text) if "subject" in order.slots else []
    short = {word[:size] for word in said for size in (1, 3, 4)}
    fitting = [hole for hole in holes if set(stems(hole.text)) & {*said, *short}]
    if not fitting and said and set(said) <= set(stems("number id it seconds")):
        fitting = [h for h in holes if "%" in h.text] if said == stems("seconds") else []
    if not fitting and set(said) <= set(stems("number id it")):
        values = [(h, h["arguments"].kid() if h.callee in ("str", "String") else h) for h in holes]
        fitting = [hole for hole, value in values if shapes.of(value).is_number]
    hole, count = only(fitting, "number"), order.get("count", 2)
    if "count" not in order.slots and not re.search("sec|min|hour|day|month", " ".join(said)):
        raise Unfit
    if hole.parent.kind == "interpolation" and len(hole.parent.kids) == 1:
        yield hole.to(f"{hole.text}:0{'>' * (not shapes.of(hole).is_number)}{count}")
        return
    value = hole["arguments"].kid() if hole.callee in ("str", "String") else hole.bare
    yield hole.to(filled(source, order.template(source), {"X": value.text, "count": str(count)}))


def escaped_html(source: Source, order: Order) -> Iterator[TextEdit]:
    holes = [
        hole
        for hole in _holes(source)
        if re.search(r"</?\w", hole.statement.text) and not re.search(r"</?\w|\.join\(", hole.text)
    ]
    if not holes or any(re.search(r"(?i)html|rows|items", hole.text) for hole in holes):
        raise Unfit
    if source.python:
        order.imports.append("from html import escape")
    else:
        yield source.at_top(filled(source, order.template(source), {}))
    for hole in holes:
        yield hole.to(f"escape(str({hole.text}))" if source.python else f"escapeHtml({hole.text})")


def search_parameters(source: Source, order: Order) -> Iterator[TextEdit]:
    def made(table: str) -> str:
        lean = f"Object.entries({table}).filter(([, value]) => value != null)"
        return f"new URLSearchParams({lean if 'lean' in order.slots else table})"

    for call in source.calls("join"):
        table = call.receiver.receiver
        if table.receiver.text == "Object" and "&" in call["arguments"].text:
            yield call.to(made(table["arguments"].kid().text) + ".toString()")
            return
    text = only(
        [*source.find("template_string"), *(c for c, _ in concatenations(source, order))], "URL"
    )
    pieces = pieces_of(text)
    whole = "".join(
        literal + f"\0{index}" * bool(value) for index, (literal, value, _) in enumerate(pieces)
    )
    base, _, query = whole.partition("?")
    pairs = [re.fullmatch(r"(\w+)=\0(\d+)", part) for part in query.split("&")]
    entries = []
    for pair in pairs:
        if not pair:
            raise Unfit
        value = re.sub(r"^encodeURIComponent\((.*)\)$", r"\1", pieces[int(pair[2])][1])
        entries.append(value if value == pair[1] else f"{pair[1]}: {value}")
    base = re.sub(r"\0(\d+)", lambda hole: f"${{{pieces[int(hole[1])][1]}}}", base)
    yield text.to(f"`{base}?${{{made('{ ' + ', '.join(entries) + ' }')}}}`")


def joined_with_and(source: Source, order: Order) -> Iterator[TextEdit]:
    call = only(source.calls("join"), "join")
    listed, mark = (call["arguments"].kid(), call.receiver)[:: 1 if source.python else -1]
    sample = order.slots["sample"].get("a") if "sample" in order.slots else ""
    shown = re.fullmatch(r"(?:[\w .]+, )+[\w .]+?(,?) (and|or|&) [\w .]+", sample)
    if content(mark) != ", " or listed.kind != "identifier" or (sample and not shown):
        raise Unfit
    if re.search(r"\d|others|more", sample.rpartition(" and ")[2]):
        raise Unfit
    word = shown[2] if shown else re.findall(r"\w+|&", order.slots["word"].text)[-1]
    is_oxford = "oxford" in order.slots or re.search(r"\w, and \w+[\"']", order.words)
    values = {"L": listed.text, "S": mark.text, "PAIR": source.string(f" {word} ")}
    values["LAST"] = source.string(f"{',' * bool(is_oxford)} {word} ")
    yield replaced(source, call, filled(source, order.template(source), values))


def as_percentage(source: Source, order: Order) -> Iterator[TextEdit]:
    result = only(source.function().results, "result")
    sample = re.fullmatch(r"""["']?\d+(?:\.(\d+))?%["']?""", order.slots["raw"].text)
    if (
        not sample
        or not Shapes(source, order.book.terms).of(result).is_number
        or "round" in source.text
    ):
        raise Unfit
    value = result.text if "100" in source.words else filled(source, "$X * 100", {"X": result.text})
    form = 'f"{$X:.$plain(N)f}%"' if source.python else "`${$X.toFixed($N)}%`"
    yield result.to(filled(source, form, {"X": value, "N": str(len(sample[1] or ""))}))


def present_parts(source: Source, order: Order) -> Iterator[TextEdit]:
    """Values that are joined by one separator are joined only if they are not empty."""
    texts = [node for node, _ in concatenations(source, order)]
    texts += [
        node
        for node in source.find(*n.STRINGS)
        if node.find("interpolation", "template_substitution")
    ]
    joins = [
        c
        for c in source.calls("join")
        if c.receiver.kind == "array" or c["arguments"].kid().kind == "list"
    ]
    whole = only(joins or texts, "text")
    if joins:
        listed, mark = (whole["arguments"].kid(), whole.receiver)[:: 1 if source.python else -1]
        values, separator = [kid.text for kid in listed.kids], mark.text
    else:
        pieces = pieces_of(whole)
        values = [value for _, value, _ in pieces if value]
        between = "".join(text + "\0" * bool(value) for text, value, _ in pieces).split("\0")
        if len(values) < 2 or between[0] or between[-1] or len(set(between[1:-1])) != 1:
            raise Unfit
        separator = source.string(between[1])
    for parameter in source.function().parameters[-1:]:
        if (
            "optional" in order.words
            and parameter.name in order.words
            and not parameter.default
            and source.python
        ):
            yield parameter.node.to(f"{parameter.node.text}=None")
    given = {"PARTS": ", ".join(values), "S": separator}
    yield whole.to(filled(source, order.template(source), given))
