"""Sorting by several keys, each with its direction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import operands, substituted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, known_field, record_fields
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import stems
from owned_tier.modify.code.transforms.ordering import (
    is_descending,
    keywords_of,
    results_of,
    the_sort,
    wants_descending,
)
from owned_tier.syntax.edits import TextEdit

_ITEM = "_item_"


@dataclass(frozen=True)
class _Key:
    code: str
    """With `_item_` for the item."""
    kind: str
    descends: bool = False


def _present(source: Source, order: Order, call: Node) -> list[_Key]:
    """The keys that the snippet sorts by now."""
    shapes = Shapes(source, order.book.terms)
    given = keywords_of(call).get("key", Node())["value"] if source.python else call.kid(1).kid()
    function = Function(given)
    if given.text in ("len", "str.lower"):
        code, kind = ("len(_item_)", "num") if given.text == "len" else ("_item_.lower()", "str")
        return [_Key(code, kind, is_descending(source, call))]
    if given.member == "get":
        return [_Key(f"{given.kid().text}[{_ITEM}]", "num", is_descending(source, call))]
    if given.kind not in n.FUNCTIONS or len(function.results) != 1:
        return [_Key(_ITEM, "", is_descending(source, call))] if call and not given else []
    names, result, found = [p.name for p in function.parameters], function.results[0].bare, []
    if source.python:
        flips = keywords_of(call).get("reverse", Node())["value"].text == "True"
        for part in result.kids if result.kind == "tuple" else [result]:
            is_negated = part.text.startswith("-")
            code = substituted(source, part.kid() if is_negated else part, {names[0]: _ITEM})
            kind = "num" if is_negated or shapes.of(part).is_number else shapes.of(part).kind
            found.append(_Key(code, kind, is_negated != flips))
        return found
    for part in operands(result, "||"):
        side = part.receiver if part.callee == "localeCompare" else part.kid()
        if (part.operator != "-" and not part.receiver) or len(names) != 2:
            return []
        code = substituted(source, side, dict.fromkeys(names, _ITEM))
        found.append(_Key(code, "str" if part.receiver else "num", side.mentions(names[1])))
    return found


def _ranked(source: Source, field: str, said: Capture) -> _Key:
    """ "priority (urgent, high, low)" sorts by the place in that list."""
    names = re.findall(r"[\w-]+", re.sub(r"\b(?:then|and|before)\b", "", said.text))
    listed = ", ".join(map(source.string, names))
    return _Key(f"[{listed}].{'index' if source.python else 'indexOf'}({field})", "num")


def _key(source: Source, order: Order, said: Capture, present: list[_Key]) -> _Key:
    slots, shapes, terms = said.slots, Shapes(source, order.book.terms), order.book.terms
    direction = slots.get("direction")
    if "flag" in slots:
        word = slots["flag"].text.strip("`")
        if not known_field(source, word) and shapes.by_name(word).kind != "bool":
            raise Unfit
        code = field_read(source, _ITEM, word)
        code = re.sub(r"\[(.+)\]$", r".get(\1)", code) if source.python else code
        is_last = said.get("end") == "last"
        truth = f"bool({code})" if source.python else f"Number(Boolean({code}))"
        return _Key(truth, "num", not is_last)
    words = slots["field"].text.strip("`'\"") if "field" in slots else ""
    is_alphabetical = bool(re.search(r"alpha|\ba\W*(?:to )?z\b|\bz\W*(?:to )?a\b", said.text, re.I))
    is_own = not words or (
        not known_field(source, words)
        and set(stems(words)) <= set(stems(terms["general"]["item"] + source.text))
        and not record_fields(source)
    )
    if words == "length" or (is_own and re.search("longest|shortest", said.text)):
        key = _Key(f"len({_ITEM})" if source.python else f"{_ITEM}.length", "num")
    elif is_own:
        key = _implied(source, order, said, present, is_alphabetical)
    else:
        name = known_field(source, words) or source.spelt(words)
        if " " in words and not known_field(source, words):
            raise Unfit
        is_named = "by" in said.text.lower().split() or direction or "ranks" in slots
        if re.fullmatch(r"\w+est|first|last|order", name) or not (
            is_named or shapes.by_name(name).kind
        ):
            raise Unfit
        kind = "str" if is_alphabetical else shapes.by_name(name).kind
        key = _Key(field_read(source, _ITEM, name), "num" if kind == "int" else kind)
        key = next((old for old in present if key.code in old.code), key)
    if "ranks" in slots:
        return _ranked(source, key.code, slots["ranks"])
    if not direction:
        return key
    return replace(key, descends=wants_descending(direction, key.code))


def _implied(
    source: Source, order: Order, said: Capture, present: list[_Key], is_alphabetical: bool
) -> _Key:
    """The key of a bare "newest first" or "alphabetically"."""
    shapes, fields = Shapes(source, order.book.terms), record_fields(source)
    if is_alphabetical:
        texts = [name for name in fields if name in ("name", "title")]
        if fields and len(texts) != 1:
            raise Unfit
        is_pair = any("[1]" in key.code for key in present)
        return _Key(
            field_read(source, _ITEM, texts[0]) if texts else _ITEM + "[0]" * is_pair, "str"
        )
    if len(present) != 1:
        raise Unfit
    is_dated = shapes.by_name(present[0].code).kind == "date" or re.search(
        "age|year|time|date", present[0].code
    )
    if bool(re.search("new|old|recent|late|earl|soon|young", said.text)) != bool(is_dated):
        raise Unfit
    return present[0]


def _with_gaps_last(source: Source, keys: list[_Key], said: Capture) -> list[_Key]:
    wanted = stems(said.slots["lacking"].text) if "lacking" in said.slots else []
    key = next((key for key in keys if set(wanted) & set(stems(key.code))), keys[0])
    place = re.search(rf"{_ITEM}(?:\.\w+|\[[^\]]+\])?", key.code)
    if key.kind == "str" and not source.python:
        key = replace(key, kind="")
    code = place[0] if place else key.code
    if source.python:
        code = re.sub(r"\[(['\"].+)\]$", r".get(\1)", code)
        safe = replace(key, code=f"({code} or 0)" if key.kind == "num" else f"({code} or '')")
        if key.kind not in ("num", "str"):
            safe = replace(key, code=f"(0 if {code} is None else {code})")
        gap = _Key(f"{code} is None", "bool")
    else:
        safe, gap = key, _Key(f"Number({code} == null)", "num")
    index = next(i for i, old in enumerate(keys) if old.code == key.code)
    return [*keys[:index], gap, safe, *keys[index + 1 :]]


def _comparator(keys: list[_Key], names: list[str]) -> str:
    parts = []
    for key in keys:
        a, b = (key.code.replace(_ITEM, name) for name in names[:: -1 if key.descends else 1])
        forms = {
            "num": f"{a} - {b}",
            "str": f"{a}.localeCompare({b})",
            "date": f"new Date({a}) - new Date({b})",
        }
        parts.append(forms.get(key.kind, f"({a} < {b} ? -1 : {a} > {b} ? 1 : 0)"))
    return f"({', '.join(names)}) => {' || '.join(parts)}"


def _passes(keys: list[_Key], name: str) -> list[str]:
    """Python's arguments for each stable sort. Only a number can be negated inside a key."""
    others = {key.descends for key in keys if key.kind != "num"}
    if len(others) > 1:
        return [text for key in reversed(keys) for text in _passes([key], name)]
    flips = others == {True} or all(key.descends for key in keys)
    parts = ["-" * (key.descends != flips) + key.code.replace(_ITEM, name) for key in keys]
    text = parts[0] if len(parts) == 1 else f"({', '.join(parts)})"
    return [f"key=lambda {name}: {text}" + ", reverse=True" * flips]


def sort_by(source: Source, order: Order) -> Iterator[TextEdit]:
    """Sorts by fields. With the option `ties`, they follow the keys that are there."""
    call, slots = the_sort(source), order.slots
    present = _present(source, order, call) if call else []
    said = [slots[name] for name in ("first", "second", "third", "tie") if name in slots]
    keys = [_key(source, order, capture, present) for capture in said]
    if order.change.option == "ties" or not keys:
        if not present or any(key.code == old.code for key in keys for old in present):
            raise Unfit
        keys = present + keys
    elif len(keys) == 1 and {"flag", "ranks"} & set(said[0].slots):
        keys += [key for key in present if key.code not in keys[0].code and key.code != _ITEM]
    elif len(keys) == 1 and present and "direction" not in said[0].slots and keys[0].kind != "str":
        keys = [replace(keys[0], descends=present[0].descends)]
    if "fold" in slots:
        lower = ".lower()" if source.python else ".toLowerCase()"
        keys = [
            replace(k, code=k.code + lower) if k.kind == "str" and lower not in k.code else k
            for k in keys
        ]
    if "gaps" in slots:
        keys = _with_gaps_last(source, keys, order.each("gaps")[0])
    if keys == present or len({key.code for key in keys}) < len(keys):
        raise Unfit
    yield _written(source, order, call, keys)


def _written(source: Source, order: Order, call: Node, keys: list[_Key]) -> TextEdit:
    given = keywords_of(call).get("key", Node())["value"] if source.python else call.kid(1).kid()
    names = [parameter.name for parameter in Function(given).parameters]
    if call and source.python:
        *earlier, last = _passes(keys, names[0] if names else source.fresh("item", "entry"))
        if call.callee == "sort":
            return source.put(call, "\n".join(f"{call.kid().text}({a})" for a in (*earlier, last)))
        text = call.arguments[0].text
        for arguments in (*earlier, last):
            text = f"sorted({text}, {arguments})"
        return call.to(text)
    if call:
        if call.parent.member == "reverse":
            raise Unfit
        return call["arguments"].to(f"({_comparator(keys, names or ['a', 'b'])})")
    result = only(results_of(source), "result")
    shape = Shapes(source, order.book.terms).of(result)
    is_mapped = result.callee == "map" or (result["body"] and result["body"].kind != "identifier")
    is_text = (shape.item or Shape()).kind == "str"
    reads = any(re.search(rf"{_ITEM}(?!\.length)[.\[]", key.code) for key in keys)
    if shape.kind != "list" or (reads and (is_mapped or is_text)):
        raise Unfit
    text = result.text
    if source.python:
        for arguments in _passes(keys, source.fresh("item", "entry")):
            text = f"sorted({text}, {arguments})"
        return result.to(text)
    copy = text if result.callee in ("filter", "map", "split") else f"[...{text}]"
    return result.to(f"{copy}.sort({_comparator(keys, ['a', 'b'])})")
