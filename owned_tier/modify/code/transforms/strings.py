"""Ways of building and quoting strings."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import Formatter

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import (
    content,
    fitted,
    operands,
    replaced,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import TextEdit

_PERCENT = re.compile(r"%(?:\((\w+)\))?([-+0 ]?\d*(?:\.\d+)?)([sdifrxe%])")


def concatenations(source: Source, order: Order) -> Iterator[tuple[Node, list[Node]]]:
    for node in source.find(*n.BINARY):
        if node.operator == "+" and node.parent.operator != "+":
            parts = operands(node, "+")
            first = next((i for i, part in enumerate(parts) if part.kind in n.STRINGS), None)
            if first is None or all(
                part.kind == "string" and not part.find("interpolation") for part in parts
            ):
                continue
            shapes = Shapes(source, order.book.terms)
            if (
                first > 1
                and not source.python
                and not any(shapes.of(p).kind == "str" for p in parts[:2])
            ):
                # `a + b + " items"` adds before it joins.
                parts = [parts[first - 1].parent, *parts[first:]]
            yield node, parts


def _unwrapped(node: Node) -> Node:
    node = node.bare
    return (
        node["arguments"].kid()
        if node["function"].text in ("str", "String") and len(node.arguments) == 1
        else node
    )


def template_literal(source: Source, order: Order) -> Iterator[TextEdit]:
    for node, parts in concatenations(source, order):
        text = ""
        for part in parts:
            if part.kind == "string":
                text += re.sub(
                    r"(`|\$(?=\{))", r"\\\1", re.sub(r"(?<!\\)\\(['\"])", r"\1", content(part))
                )
            else:
                text += (
                    content(part)
                    if part.kind == "template_string"
                    else f"${{{_unwrapped(part).text}}}"
                )
        yield node.to(f"`{text}`")


def concatenation(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in source.find("template_string"):
        if node.parent["arguments"] != node:
            parts = [
                fitted(p.kid().text, "x + ", "", source.lang)
                if p.kind == "template_substitution"
                else source.string(p.text)
                for p in node.kids
            ]
            opens = any(p.kind != "template_substitution" for p in node.kids[:2])
            yield replaced(
                source, node, " + ".join(parts if opens else [source.string(""), *parts])
            )


Piece = tuple[str, str, str]
"""Literal text as it is written, then an expression, then its conversion and format."""


def pieces_of(node: Node) -> list[Piece]:
    """The parts of any way of formatting a string."""
    if node.kind in n.STRINGS:
        if re.match(r"(?i)f?[rb]", node.text):
            raise Unfit
        holes = [kid for kid in node.kids if kid.kind in ("interpolation", "template_substitution")]
        edges = [
            node.tokens[0].end,
            *(edge for h in holes for edge in (h.start, h.end)),
            node.tokens[-1].start,
        ]
        texts = [
            node.text[a - node.start : b - node.start]
            for a, b in zip(edges[::2], edges[1::2], strict=True)
        ]
        if node.text[0] in "fF":
            texts = [text.replace("{{", "{").replace("}}", "}") for text in texts]
        return [
            (text, hole.kid().text, "".join(kid.text for kid in hole.kids[1:]))
            for text, hole in zip(texts, [*holes, Node()], strict=True)
        ]
    if node.operator == "+":
        return [
            piece
            for part in operands(node, "+")
            for piece in pieces_of(part.bare if part.bare.operator != "+" else part)
        ]
    if node.operator == "%" and node.kid().kind == "string":
        return _percent(content(node.kid()), node.kid(1).bare)
    if node.callee == "format" and node.receiver.kind == "string":
        return _format(node)
    return [("", _unwrapped(node).text, "")]


def _percent(text: str, given: Node) -> list[Piece]:
    values = [kid.text for kid in given.kids] if given.kind == "tuple" else [given.text]
    by_key = {
        pair["key"].text[1:-1]: pair["value"].text for pair in given.kids if pair.kind == "pair"
    }
    pieces, position = [], 0
    for hole in _PERCENT.finditer(text):
        before, position = text[position : hole.start()], hole.end()
        key, width, kind = hole.groups()
        if kind == "%":
            pieces.append((before + "%", "", ""))
            continue
        if (key and key not in by_key) or not values:
            raise Unfit
        width = (
            "<" + width[1:]
            if width.startswith("-")
            else ">" + width
            if kind == "s" and width.isdigit()
            else width
        )
        spec = (
            "!r"
            if kind == "r"
            else f":{width}{kind.replace('i', 'd').replace('s', '')}"
            if width or kind in "fxe"
            else ""
        )
        pieces.append((before, by_key[key] if key else values.pop(0), spec))
    return [*pieces, (text[position:], "", "")]


def _format(call: Node) -> list[Piece]:
    values = {
        a["name"].text or str(i): (a["value"] if a["name"] else a).text
        for i, a in enumerate(call.arguments)
    }
    pieces, automatic = [], 0
    try:
        for text, field, spec, conversion in Formatter().parse(content(call.receiver)):
            if field is None:
                pieces.append((text, "", ""))
                continue
            head, tail = re.findall(r"(\w*)(.*)", field)[0]
            value = values[head or str(automatic)]
            automatic += not head
            if value.startswith("*") or "[" in tail or "{" in (spec or ""):
                raise Unfit
            pieces.append(
                (text, value + tail, f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec))
            )
    except (KeyError, ValueError):
        raise Unfit from None
    return pieces


def _f_string(source: Source, node: Node, pieces: list[Piece]) -> str:
    mark = node.find("string")[0].tokens[-1].text
    other = "'" if mark[0] == '"' else '"'
    text = ""
    for literal, value, spec in pieces:
        if "\\" in value or (mark in value and other in value):
            raise Unfit("Before Python 3.12, an f-string cannot hold those quotes or backslashes.")
        text += re.sub(r"([{}])", r"\1\1", re.sub(rf"(?<!\\){mark}", "\\\\" + mark, literal))
        text += f"{{{value.replace(mark, other)}{spec}}}" * bool(value)
    return f"f{mark}{text}{mark}"


def f_string(source: Source, order: Order) -> Iterator[TextEdit]:
    found = [node for node, _ in concatenations(source, order)]
    found += [
        node
        for node in source.find(*n.BINARY)
        if node.operator == "%" and node.kid().kind == "string"
    ]
    found += [call for call in source.calls("format") if call.receiver.kind == "string"]
    for node in found:
        yield node.to(_f_string(source, node, pieces_of(node)))
    for call in source.calls("print") if not found else []:
        parts = call.arguments
        kinds = {part.kind for part in parts}
        if len(kinds) > 1 and "string" in kinds and not kinds & {"keyword_argument", "list_splat"}:
            pieces = [piece for part in parts for piece in ((" ", "", ""), *pieces_of(part))]
            yield TextEdit(parts[0].start, parts[-1].end, _f_string(source, call, pieces[1:]))


def bound_parameters(source: Source, order: Order) -> Iterator[TextEdit]:
    """Values that are pasted into SQL become parameters of the call that runs it."""
    said = order.get("driver") or next(
        (mark for word, mark in order.book.terms["placeholders"].items() if word in source.text),
        None,
    )
    for call in source.calls("execute", "query", "run", "all", "get"):
        query = call["arguments"].kid()
        if binding := source.binding(query):
            query = Node() if binding.writes else Node(binding.declaration.node).parent.assigned[1]
        if not re.search(r"(?i)\b(?:select|insert|update|delete)\b", query.text) or (
            source.python and len(call.arguments) > 1
        ):
            continue
        sql, values = "", list[str]()
        for text, value, _ in pieces_of(query.bare):
            sql += text + f"\0{len(values)}\0" * bool(value)
            values += [value] * bool(value)
        if re.search(r"(?i)\b(?:from|into|update|join|by|select|in \()\s*\0", sql):
            raise Unfit(
                "A table, a column or a list is pasted into the query, and those cannot be bound."
            )
        bound: list[str] = []

        def placeholder(
            found: re.Match[str], values: list[str] = values, bound: list[str] = bound
        ) -> str:
            if "\0" not in found[0]:
                return found[0]
            parts = re.sub(r"^\\?'|\\?'$", "", found[0]).split("\0")
            if len(parts) == 3 and not parts[0] + parts[2]:
                bound.append(values[int(parts[1])])
            else:
                inner = "".join(
                    "$" * (not source.python) + f"{{{values[int(p)]}}}" if i % 2 else p
                    for i, p in enumerate(parts)
                )
                bound.append(f'f"{inner}"' if source.python else f"`{inner}`")
            return f"${len(bound)}" if said == "$1" else said or "?"

        sql = re.sub(r"\\?'[^']*'|\0\d+\0", placeholder, sql)
        if bound:
            yield query.to(
                f'"""{sql}"""'
                if "\n" in sql and source.python
                else f"`{sql}`"
                if "\n" in sql
                else source.string(sql)
            )
            listed = ", ".join(bound)
            first = call["arguments"].kid()
            yield TextEdit(
                first.end,
                first.end,
                f", ({listed}{',' * (len(bound) == 1)})" if source.python else f", [{listed}]",
            )


def quotes(source: Source, order: Order) -> Iterator[TextEdit]:
    new = order.change.option
    old = "'" if new == '"' else '"'
    for node in source.find("string"):
        is_nested = node.above("interpolation", "jsx_attribute")
        if node.tokens[-1].text == old and not is_nested and new not in content(node):
            yield node.to(
                node.tokens[0].text[:-1] + new + content(node).replace("\\" + old, old) + new
            )


def semicolons(source: Source, order: Order) -> Iterator[TextEdit]:
    kinds = ("expression_statement", *n.DECLARATIONS, *n.EXITS, "import_statement")
    for node in source.find(*kinds):
        rest = source.text[node.end :]
        if node.parent.kind == "for_statement" and node != node.parent["body"]:
            continue
        if order.change.option == "add" and not node.text.endswith(";"):
            yield TextEdit(node.end, node.end, ";")
        elif (
            order.change.option != "add"
            and node.text.endswith(";")
            and re.match(r" *(?:$|\n|//|\})(?!\s*[(\[`+/-])", rest)
        ):
            yield TextEdit(node.end - 1, node.end, "")


def indentation(source: Source, order: Order) -> Iterator[TextEdit]:
    unit, strings = (
        " " * order.get("count", 4) if order.change.option != "tabs" else "\t",
        source.find(*n.STRINGS),
    )
    for pad in re.finditer(rf"(?m)^(?:{source.unit})+", source.text):
        if not any(
            s.start < pad.start() < s.end and s.parent.kind != "expression_statement"
            for s in strings
        ):
            yield TextEdit(*pad.span(), unit * (len(pad[0]) // len(source.unit)))


def encoded(source: Source, order: Order) -> Iterator[TextEdit]:
    values = [
        hole.kid()
        for hole in source.find("template_substitution")
        if source.text[hole.start - 1] == "="
    ]
    for _, parts in concatenations(source, order):
        values += [b for a, b in pairwise(parts) if a.kind == "string" and content(a).endswith("=")]
    yield from (
        v.to(f"encodeURIComponent({v.text})") for v in values if v.callee != "encodeURIComponent"
    )
