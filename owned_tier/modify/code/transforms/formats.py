"""How numbers and dates are written."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import replaced, singular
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


def singular_for_one(source: Source, order: Order) -> Iterator[TextEdit]:
    holes = source.find("template_substitution", "interpolation")
    counted = [h for h in holes if re.match(r" [a-z]+s\b", source.text[h.end : h.parent.end])]
    hole = only(counted, "count")
    count, text = hole.kid().text, hole.parent.text
    noun = re.findall(r"[a-z]+", source.text[hole.end :])[0]
    at = hole.end - hole.parent.start
    one = text[:at] + text[at:].replace(noun, singular(noun), 1)
    cases = [(1, one)] + [(0, source.string(order.get("zero", "")))] * ("zero" in order.slots)
    for number, said in cases:
        text = (
            f"{said} if {count} == {number} else {text}"
            if source.python
            else f"{count} === {number} ? {said} : {text}"
        )
    yield replaced(source, hole.parent, text)
