"""Extracting constants, variables and functions, and inlining them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import (
    constant_case,
    is_pure,
    rewritten,
    singular,
    substituted,
)
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import (
    arguments_in,
    new_name,
    stems,
)
from owned_tier.modify.code.transforms.values import described, literals, same_as
from owned_tier.syntax.edits import TextEdit


def _magic(source: Source, kinds: tuple[str, ...]) -> dict[str, list[Node]]:
    groups: dict[str, list[Node]] = {}
    for node in literals(source):
        is_named = node.parent.assigned[0].text.isupper()
        if (
            node.kind in kinds
            and node.text not in ("0", "1")
            and not is_named
            and not node.find("interpolation")
        ):
            groups.setdefault(node.text, []).append(node)
    return groups


def constants(source: Source, order: Order) -> Iterator[TextEdit]:
    chosen: list[tuple[str, list[Node]]] = []
    for pair in order.each("pairs"):
        chosen.append(
            (new_name(source, pair.slots["name"]), same_as(source, order, pair.slots["old"]))
        )
    names = [new_name(source, name) for name in order.each("names")]
    if "olds" in order.slots:
        groups = [same_as(source, order, old) for old in order.each("olds")]
    elif "label" in order.slots:
        groups = [described(source, order, order.slots["label"].text, (*n.NUMBERS, "string"))]
        groups = [[node for node in literals(source) if node.text == groups[0][0].text]]
        names = names or [constant_case(order.slots["label"].text.removeprefix("the "))]
    else:
        groups = _unnamed(source, order, names) if not chosen else []
    if not all(groups) or (names and len(names) != len(groups)):
        raise Unfit
    chosen += zip(names or [_name_for(source, group[0]) for group in groups], groups, strict=True)
    if not chosen or not all(places for _, places in chosen) or len(dict(chosen)) < len(chosen):
        raise Unfit
    if taken := [name for name, _ in chosen if source.scopes.named(name)]:
        raise Unfit(f"`{taken[0]}` is already a name in this code.")
    yield source.at_top("\n".join(source.declared(name, places[0].text) for name, places in chosen))
    for name, places in chosen:
        yield from (
            p.to(f"{{{name}}}" if p.parent.kind == "jsx_attribute" else name) for p in places
        )


def _unnamed(source: Source, order: Order, names: list[str]) -> list[list[Node]]:
    groups = list(
        _magic(source, ("string",) if order.get("what") == "string" else n.NUMBERS).values()
    )
    if order.get("what") == "repeated":
        groups = [g for g in _magic(source, (*n.NUMBERS, "string")).values() if len(g) > 1]
    if len(groups) > len(names) > 0:
        groups = [g for g in groups if g[0].text not in ("2", "100")]
    if len(names) < 2:
        return groups
    # A name that describes a literal goes to it; the others go in order.
    matched: dict[str, list[Node]] = {}
    for name in names:
        try:
            first = described(source, order, name, n.NUMBERS)[0]
        except Unfit:
            continue
        matched[name] = next((group for group in groups if first in group), [])
    rest = [group for group in groups if group not in matched.values()]
    if len(rest) != len(names) - len(matched):
        raise Unfit
    return [matched.get(name) or rest.pop(0) for name in names if name in matched or rest]


def _name_for(source: Source, node: Node) -> str:
    parent = node.parent
    other = next((kid for kid in parent.kids if kid != node), Node())
    word = field_of(other) or (other.text if other.kind == "identifier" else "")
    word = word or Function(node.above(*n.FUNCTIONS)).name
    if node.kind == "string":
        return (
            "BASE_URL"
            if "://" in node.text
            else constant_case(" ".join(split_identifier(node.text)[:3])) or "TEXT"
        )
    suffix = {
        "<": "limit",
        "<=": "limit",
        ">": "threshold",
        ">=": "threshold",
        "*": "factor",
        "/": "divisor",
    }
    if parent.kind in ("keyword_argument", "pair"):
        return constant_case(parent.kid().text)
    if parent.parent.callee in ("setTimeout", "setInterval", "sleep"):
        return "DELAY_SECONDS" if source.python else "DELAY_MS"
    if not word or parent.operator not in suffix:
        raise Unfit(f"What should the constant for `{node.text}` be called?")
    return constant_case(f"{word} {suffix[parent.operator]}")


def _expressions(source: Source, order: Order) -> list[Node]:
    kinds = (
        *n.BINARY,
        *n.CALLS,
        *n.MEMBERS,
        *n.SUBSCRIPTS,
        "ternary_expression",
        "conditional_expression",
        "template_string",
        "regex",
    )
    groups: dict[str, list[Node]] = {}
    for node in source.find(*kinds):
        if node.parent["function"] != node and node.parent.assigned[0] != node:
            groups.setdefault("".join(node.text.split()), []).append(node)
    if "code" in order.slots:
        return groups.get("".join(order.slots["code"].text.strip("`").split()), [])
    what = order.get("what")
    if what == "condition":
        tests = [node["condition"].bare for node in source.find("if_statement")]
        tests += [
            f.body
            for f in source.all_functions
            if f.is_concise and f.node.parent.parent.callee in ("filter", "find")
        ]
        tests += [clause.kid() for clause in source.find("if_clause")]
        test = only(list({node.text: node for node in tests}.values()), "condition")
        return groups.get("".join(test.text.split()), [test])
    if what == "regex":
        return [only(source.find("regex"), "pattern")]
    if "label" in order.slots:
        value = [
            node.assigned[1]
            for node in source.find(*n.ASSIGNMENTS)
            if stems(node.assigned[0].text) == stems(order.slots["label"].text)
        ]
        return [only(value, "value")]
    return max(
        (g for g in groups.values() if len(g) > 1 and is_pure(g[0])),
        key=lambda g: len(g[0].text),
        default=[],
    )


def variable(source: Source, order: Order) -> Iterator[TextEdit]:
    places = _expressions(source, order)
    if not places or "label" in order.slots:
        raise Unfit
    first = places[0]
    guess = field_of(first) or re.sub("^get_?", "", first.callee) or singular(first.kid().text)
    name = (
        new_name(source, order.slots["name"])
        if "name" in order.slots
        else source.fresh(source.spelt(guess + " "), "value")
    )
    home = first.statement
    while not all(place in home.parent for place in places):
        home = home.parent.statement
    for occurrence in (o for place in places for o in source.names_in(place)):
        binding = occurrence.binding
        if (
            binding
            and not binding.declaration.start < home.start
            and Node(binding.declaration.node) not in first
            and not any(Node(binding.declaration.node) in p for p in places)
        ):
            raise Unfit(f"`{binding.name}` is not set yet where the variable would go.")
        if binding and any(home.start < write.start < places[-1].end for write in binding.writes):
            raise Unfit(f"`{binding.name}` changes between the uses.")
    if source.scopes.named(name):
        raise Unfit(f"`{name}` is already a name in this code.")
    yield source.before(source.with_comment(home), source.declared(name, source.lifted(first)))
    yield from (
        (
            place.parent
            if place.parent.kind == "parenthesized_expression"
            and place.parent != place.parent.parent["condition"]
            else place
        ).to(name)
        for place in places
    )


def _needs(source: Source, first: Node, last: Node) -> list[str]:
    """The local variables that code reads but does not declare."""
    inside = [
        o for o in source.scopes.occurrences if first.start <= o.start < last.end and o.binding
    ]
    outer = [
        o for o in inside if o.binding and not first.start <= o.binding.declaration.start < last.end
    ]
    return list(
        dict.fromkeys(o.name for o in outer if o.binding and o.binding.scope.kind != "module")
    )


def _defined(source: Source, near: Node, name: str, parameters: list[str], body: str) -> TextEdit:
    if re.search(r"\b(?:this|await|yield)\b", body) or source.scopes.named(name):
        raise Unfit(f"That code cannot move into a plain function called `{name}`.")
    top = next(statement for statement in source.root.kids if near in statement)
    text = source.block(
        f"{'def' if source.python else 'function'} {name}({', '.join(parameters)})", body
    )
    return source.before(source.with_comment(top), text, 2 if source.python else 1)


def function(source: Source, order: Order) -> Iterator[TextEdit]:
    called = order.slots["name"]
    name, wished = new_name(source, called), arguments_in(called)
    if order.get("what") == "callback":
        callback = only(
            [
                f.node
                for f in source.all_functions
                if f.node.parent.kind
                in ("arguments", "argument_list", "keyword_argument", "jsx_expression")
                and not any(
                    f.node in g.node and f != g and not g.name for g in source.all_functions
                )
            ],
            "callback",
        )
        inner = Function(callback)
        if _needs(source, callback, callback):
            raise Unfit("The callback uses variables of the function around it.")
        body = (
            f"return {source.lifted(inner.body.bare)}{source.semi}"
            if inner.is_concise
            else source.inside(inner.body)
        )
        yield _defined(source, callback, name, [p.node.text for p in inner.parameters], body)
        yield callback.to(name)
        return
    if order.get("what") == "checks":
        guards = [
            s
            for s in source.function().statements
            if s.kind == "if_statement"
            and s["consequence"].statements[-1].kind in ("throw_statement", "raise_statement")
        ]
        if not guards or any(a.sibling(1) != b for a, b in pairwise(guards)):
            raise Unfit
        needs = _needs(source, guards[0], guards[-1])
        yield _defined(source, guards[0], name, needs, source.lifted(*guards))
        yield source.put(guards[0], f"{name}({', '.join(needs)}){source.semi}", guards[-1])
        return
    places = _expressions(source, order) if order.get("what") != "repeated" else []
    if not places and order.get("what") != "repeated":
        raise Unfit
    calls = [(place, _needs(source, place, place)) for place in places]
    if places:
        parameters, body = calls[0][1], source.lifted(places[0])
    else:
        parameters, body, calls = _alike(source)
    if wished and len(wished) == len(parameters):
        helper = Source(f"({body})", source.lang)
        body, parameters = (
            substituted(helper, helper.root.kid().bare, dict(zip(parameters, wished, strict=True))),
            list(wished),
        )
    elif wished:
        raise Unfit
    yield _defined(source, calls[0][0], name, parameters, f"return {body}{source.semi}")
    yield from (place.to(f"{name}({', '.join(arguments)})") for place, arguments in calls)


def _alike(source: Source) -> tuple[list[str], str, list[tuple[Node, list[str]]]]:
    """The longest expressions that differ only in the variables and fields that they read."""
    groups: dict[str, list[tuple[Node, list[str]]]] = {}
    for node in source.find(*n.BINARY, *n.CALLS, "template_string", "string", "ternary_expression"):
        local = [
            Node(o.node)
            for o in source.names_in(node)
            if o.binding
            and o.binding.kind not in ("function", "import", "class")
            and not o.name.isupper()
            and Node(o.binding.declaration.node) not in node
        ]
        holes = [
            h.parent
            if field_of(h.parent) not in ("", "length") and h.parent.parent["function"] != h.parent
            else h
            for h in local
        ]
        # A sum in brackets is one value: `(net + tax) / 100` is like `net / 100`.
        sums = [
            s
            for s in node.find("parenthesized_expression")
            if s.bare.operator in ("+", "-") and all(kid in holes for kid in s.bare.kids)
        ]
        holes = [*sums, *(hole for hole in holes if not any(hole in s for s in sums))]
        holes.sort(key=lambda hole: hole.start)
        texts = list(dict.fromkeys(hole.bare.text for hole in holes))
        form = rewritten(
            source, node, [hole.to(f"\0{texts.index(hole.bare.text)}") for hole in holes]
        )
        if texts and is_pure(node) and not any(node in other for other, _ in groups.get(form, [])):
            groups.setdefault(form, []).append((node, texts))
    form = max((f for f, group in groups.items() if len(group) > 1), key=len, default="")
    if not form:
        raise Unfit
    columns = list(zip(*(texts for _, texts in groups[form]), strict=True))
    names = [
        re.findall(r"\w+", c[0])[-1]
        if len({re.findall(r"\w+", t)[-1] for t in c}) == 1
        else "value" + str(i + 1) * bool(i)
        for i, c in enumerate(columns)
    ]
    return names, re.sub("\0(\\d)", lambda hole: names[int(hole[1])], form), groups[form]
