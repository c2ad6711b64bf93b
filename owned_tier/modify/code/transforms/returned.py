"""What a function returns: further values beside its result, or another in its place."""

import re
from collections.abc import Iterator

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import rewritten
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, known_field, record_fields
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.signing import signature_with, with_default
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import arguments_in, new_name, stems
from owned_tier.syntax.edits import TextEdit


def _variable(source: Source, function: Function, name: str) -> str:
    names = [b.name for b in source.scopes.bindings if b.scope.start >= function.node.start]
    loops = {loop["left"].text for loop in function.node.find(*n.LOOPS, "for_in_clause")}
    inner = {p.name for f in source.all_functions if f != function for p in f.parameters}
    found = [k for k in names if stems(k) == stems(name) and k not in loops | inner]
    return found[0] if found else ""


def _statistic(source: Source, order: Order, function: Function, name: str) -> str:
    """A value that its name defines: the `count`, `min` or `average` of the one list."""
    shapes, words = Shapes(source, order.book.terms), split_identifier(name)
    lists = [p.target for p in function.parameters if shapes.of(p.target).kind == "list"]
    if len(lists) != 1:
        return ""
    listed, is_filtered = lists[0].text, bool(function.node.find("if_statement", "if_clause"))
    size = f"len({listed})" if source.python else f"{listed}.length"
    if words[-1] == "pages":
        per = [p.name for p in function.parameters if re.search("(?i)size|per|limit", p.name)]
        if len(per) == 1:
            return (
                f"({size} + {per[0]} - 1) // {per[0]}"
                if source.python
                else f"Math.ceil({size} / {per[0]})"
            )
    key = order.book.terms["statistics"].get(" ".join(words))
    if not key or is_filtered or source.calls("filter"):
        return ""
    if key == "count" or (key == "total sum" and source.calls("slice")):
        return size
    values = {"L": listed, "I": source.fresh("item", "entry")}
    if fields := record_fields(source):
        if len(fields) > 1:
            return ""
        values |= {"E": field_read(source, values["I"], fields[0]), "e": ""}
    return filled(source, order.book.terms["aggregates"][key][source.lang], values)


def several(source: Source, order: Order) -> Iterator[TextEdit]:
    """`{ total, count }` or `(low, high)`: one of the names may be the present result."""
    function, typed = source.function(), order.slots["shape"].text.strip("`")
    result, names = only(function.results, "result"), re.findall(r"[A-Za-z_]\w*", typed)
    if source.callers(function) or re.search(r":\s*\S", typed) or function.node["return_type"]:
        raise Unfit
    if re.search(r"[)}] (?:pairs|tuples|objects|dicts)", order.words):
        raise Unfit
    values = [
        _variable(source, function, k) or _statistic(source, order, function, k) for k in names
    ]
    inputs = [p.name for p in function.parameters]
    if source.calls("slice") or source.find("slice"):
        values = [
            "" if v in inputs and v in result.text and i == 0 else v for i, v in enumerate(values)
        ]
    if result.bare.kind in ("expression_list", "tuple", "array") and len(result.bare.kids) == len(
        names
    ):
        values = [kid.text for kid in result.bare.kids]
    if values.count("") > 1 or ("" in values and result.text in values):
        raise Unfit
    if "" in values and re.search(
        "(?i)index|position|name|bad|skip|error|invalid", names[values.index("")]
    ):
        raise Unfit
    values = [value or result.text for value in values]
    pairs = list(zip(names, values, strict=True))
    if typed[0] != "{":
        text = ", ".join(values) if source.python else f"[{', '.join(values)}]"
    elif source.python:
        text = "{" + ", ".join(f"{source.string(key)}: {value}" for key, value in pairs) + "}"
    else:
        text = "{ " + ", ".join(k if k == v else f"{k}: {v}" for k, v in pairs) + " }"
    yield result.to(f"({text})" if function.is_concise and text[0] == "{" else text)


def just_field(source: Source, order: Order) -> Iterator[TextEdit]:
    """Records that are returned or collected give way to one of their fields."""
    function, words = source.function(), order.slots["field"].text.strip("`'\"")
    name = known_field(source, words) or words.removesuffix("s")
    if not known_field(source, words) and Shapes(source, order.book.terms).by_name(
        name
    ).kind not in ("str", "int"):
        raise Unfit
    items = {
        loop["left"].text
        for loop in function.node.find("for_statement", "for_in_statement", "for_in_clause")
    }
    kept = [c["arguments"].kid() for c in source.calls("append", "push")]
    kept += [node["body"] for node in source.find("list_comprehension")] + function.results
    if whole := [node for node in kept if node.text in items]:
        yield from (node.to(field_read(source, node.text, name)) for node in whole)
        return
    result, item = only(function.results, "result"), source.fresh("item", "entry")
    read, kind = field_read(source, item, name), Shapes(source, order.book.terms).of(result).kind
    if kind == "list" and not source.calls("map") and not source.find("list_comprehension"):
        yield result.to(
            f"[{read} for {item} in {result.text}]"
            if source.python
            else f"{result.text}.map(({item}) => {read})"
        )
    elif result.callee in ("max", "min", "find") and record_fields(source):
        yield result.to(field_read(source, result.text + "?" * (result.callee == "find"), name))


def position(source: Source, order: Order) -> Iterator[TextEdit]:
    """A search gives the index of what it finds, and -1 if it finds nothing."""
    function = source.function()
    if call := next(iter(source.calls("find", "some")), Node()):
        if function.results != [call]:
            raise Unfit
        yield call["function"].kid(-1).to("findIndex")
        return
    loop = only(function.node.own("for_statement", "for_in_statement"), "loop")
    hits = [result for result in function.results if result in loop]
    if [hit.text for hit in hits] not in (
        [loop["left"].text],
        ["True"],
        ["true"],
    ) or "-1" not in order.words:
        raise Unfit
    index, item, items = source.fresh("index", "i"), loop["left"], loop["right"]
    yield item.to(f"{index}, {item.text}" if source.python else f"[{index}, {item.text}]")
    yield items.to(f"enumerate({items.text})" if source.python else f"{items.text}.entries()")
    yield hits[0].to(index)
    last = function.statements[-1]
    ending = f"return -1{source.semi}"
    yield last.to(ending) if last.kind == "return_statement" else source.after(last, ending)


def without_global(source: Source, order: Order) -> Iterator[TextEdit]:
    """The variable that a function changes is passed in, and returned."""
    function = source.function()
    outer = [
        b
        for b in source.scopes.scopes[0].bindings.values()
        if any(Node(w.node) in function.node for w in b.writes)
    ]
    if len(outer) != 1 or source.callers(function):
        raise Unfit
    name, is_first = outer[0].name, not re.search(r"\b(?:last|second) (?:arg|param)", order.words)
    if any(result.text != name for result in function.results):
        raise Unfit
    yield source.without(Node(outer[0].declaration.node).statement)
    yield from (source.without(node) for node in function.node.find("global_statement"))
    yield signature_with(source, function, name, 0 if is_first else None)
    if not function.results:
        yield source.after(function.statements[-1], f"return {name}{source.semi}")


def merged(source: Source, order: Order) -> Iterator[TextEdit]:
    """Functions that differ in one literal become one, with a parameter for it."""
    first, *others = source.functions or [Function(Node())]
    called = order.slots["name"]
    wished, olds = arguments_in(called), [p.name for p in first.parameters]
    leaves = [f.body.find(*n.NUMBERS, "string") for f in source.functions]
    places = [a for a, *rest in zip(*leaves, strict=False) if any(a.text != b.text for b in rest)]
    if (
        not others
        or len(places) != 1
        or len(wished) != len(olds) + 1
        or any(map(source.callers, source.functions))
    ):
        raise Unfit
    index = leaves[0].index(places[0])
    forms = {
        rewritten(source, f.body, [own[index].to("\0")])
        for f, own in zip(source.functions, leaves, strict=True)
    }
    new = [name for name in wished if name not in olds]
    if len(forms) != 1 or len(new) != 1:
        raise Unfit
    yield first.node["name"].to(new_name(source, called))
    yield first.signature.to(f"({', '.join(wished)})")
    yield places[0].to(new[0])
    yield TextEdit(first.node.end, others[-1].node.end, "")


def key_parameter(source: Source, order: Order) -> Iterator[TextEdit]:
    """The one field that is read is named by a new parameter."""
    function = source.function()
    reads = [
        r
        for r in function.node.find(*n.MEMBERS, *n.SUBSCRIPTS)
        if field_of(r) in record_fields(source) and r.parent["function"] != r
    ]
    spoken = [r for r in reads if re.search(rf"\b{field_of(r)}\b", order.words)] or reads
    old = field_of(only(list({field_of(r): r for r in spoken}.values()), "field"))
    name = new_name(source, order.slots["name"])
    if function.node.mentions(name):
        raise Unfit
    yield signature_with(source, function, with_default(source, name, source.string(old)))
    for read in spoken:
        is_attribute = read.kind == "attribute"
        yield read.to(
            f"getattr({read.kid().text}, {name})" if is_attribute else f"{read.kid().text}[{name}]"
        )


def path_not_length(source: Source, order: Order) -> Iterator[TextEdit]:
    """A breadth-first search carries the path to each place, where it carried the distance."""
    taken = only(source.calls("popleft", "pop"), "queue").statement.assigned[0]
    distance, function = taken.kid(1), source.function()
    pairs = [node for node in function.node.find("tuple") if len(node.kids) == 2]
    firsts = [pair for pair in pairs if pair.kid(1).text == "0"]
    steps = [pair for pair in pairs if pair.kid(1).text == f"{distance.text} + 1"]
    results = [result for result in function.results if result.text == distance.text]
    if len(firsts) != 1 or len(steps) + len(results) != len(source.uses(distance)) or not results:
        raise Unfit
    name = source.fresh("path", "trail")
    yield from (node.to(name) for node in (distance, *results))
    yield firsts[0].kid(1).to(f"[{firsts[0].kid().text}]")
    yield from (pair.kid(1).to(f"[*{name}, {pair.kid().text}]") for pair in steps)
