"""How numbers and dates are written."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import (
    content,
    fitted,
    replaced,
    rewritten,
)
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.syntax.edits import TextEdit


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


def grouped_digits(source: Source, order: Order) -> Iterator[TextEdit]:
    if source.python:
        holes = [
            hole
            for hole in source.find("format_specifier")
            if re.fullmatch(r":\.\d+f|:d", hole.text)
        ]
        hole = only(holes, "number")
        yield hole.to(":," + hole.text[1:])
        return
    call = only(source.calls("toFixed"), "number")
    places = call["arguments"].kid().text or "0"
    options = f"{{ minimumFractionDigits: {places}, maximumFractionDigits: {places} }}"
    yield call.to(f"{call.receiver.text}.toLocaleString({source.string('en-US')}, {options})")


def to_decimal(source: Source, order: Order) -> Iterator[TextEdit]:
    """Every float of a result that is one formula becomes a Decimal."""
    function = source.function()
    inputs = [use for p in function.parameters for use in source.uses(p.target)]
    if function.node.find(*n.LOOPS, "for_in_clause") or source.calls("sum"):
        raise Unfit
    edits = [number.to(f'Decimal("{number.text}")') for number in function.body.find("float")]
    for use in inputs:
        whole = use.parent.parent if use.parent.parent.callee == "float" else use
        edits.append(whole.to(f"Decimal(str({use.text}))"))
    result = only(function.results, "result")
    rounded = result.callee == "round"
    value = result["arguments"].kid() if rounded else result
    text = rewritten(source, value, [e for e in edits if value.start <= e.start < value.end])
    places = order.get("count", int(result["arguments"].kid(1).text or 0) if rounded else 2)
    order.imports.append("from decimal import Decimal")
    if rounded or "half" in order.slots or "places" in order.slots:
        order.imports.extend(["from decimal import ROUND_HALF_UP"] * ("half" in order.slots))
        mode = ", rounding=ROUND_HALF_UP" * ("half" in order.slots)
        unit = f"{10**-places:.{places}f}"
        text = f'{fitted(text, "", ".", source.lang)}.quantize(Decimal("{unit}"){mode})'
    yield from (edit for edit in edits if not result.start <= edit.start < result.end)
    yield result.to(text)


def _date_pattern(order: Order, sample: str) -> str:
    """`31/12/2023`, `DD/MM/YYYY` or `%d/%m/%Y` as strptime's format."""
    parts, codes = re.split(r"([-./])", sample), order.book.terms["date_parts"]
    if "%" in sample:
        return sample
    if len(parts) == 5 and all(part.isdigit() for part in parts[::2]):
        a, b, c = map(int, parts[::2])
        names = "yyyy mm dd" if a > 31 else "dd mm yyyy" if a > 12 else "mm dd yyyy" * (b > 12)
        parts[::2] = names.split() if names and max(a, c) > 999 else ["?"] * 3
    if len(parts) != 5 or not all(part.lower() in codes for part in parts[::2]):
        raise Unfit
    return "".join(codes.get(part.lower(), part) for part in parts)


def more_date_formats(source: Source, order: Order) -> Iterator[TextEdit]:
    call = only(source.calls("strptime"), "date")
    given, old = call["arguments"].kid(), call["arguments"].kid(1)
    new = [_date_pattern(order, said.text.strip("'\"`")) for said in order.each("formats")]
    if call.statement.kind != "return_statement" or old.kind != "string":
        raise Unfit
    listed = ", ".join(map(source.string, dict.fromkeys([content(old), *new])))
    attempt = source.block("try", rewritten(source, call.statement, [old.to("pattern")]))
    attempt += "\n" + source.block("except ValueError", "continue")
    failure = f'raise ValueError(f"Unrecognised date: {{{given.text}!r}}")'
    yield source.put(
        call.statement, f"{source.block(f'for pattern in ({listed})', attempt)}\n{failure}"
    )


def twelve_hours(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    result, names = only(function.results, "result"), [p.name for p in function.parameters]
    samples = re.findall(r"\d:\d\d ?[apAP][mM]", order.words)
    if (
        len(names) != 2
        or ":" not in result.text
        or any(s[-3:] not in (" AM", " PM") for s in samples)
    ):
        raise Unfit
    if not samples or re.search(r"\b0\d:", order.words):
        raise Unfit
    yield result.to(filled(source, order.template(source), {"H": names[0], "M": names[1]}))


def with_hours(source: Source, order: Order) -> Iterator[TextEdit]:
    function = source.function()
    seconds = only([parameter.target for parameter in function.parameters], "input").text
    is_clock = re.search(r"(?i)\b[1-9]:\d\d:\d\d|\bh:mm:ss", order.words)
    if not is_clock or "% 60" not in source.text.replace("divmod", "% 60") or "1000" in source.text:
        raise Unfit
    yield source.opening(function, filled(source, order.template(source), {"S": seconds}))
