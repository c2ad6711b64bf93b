"""What a search looks at, and making it fast."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import replaced, rewritten
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, known_field
from owned_tier.modify.code.shapes import Shapes, field_of
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.syntax.edits import TextEdit

_SCANS = ("filter", "map", "forEach", "some", "every", "reduce", "find")


def _memberships(source: Source) -> list[tuple[Node, Node, Node]]:
    """Each test with what is sought and what it is sought in."""
    found = [(c, c["arguments"].kid(), c.receiver) for c in source.calls("includes", "startsWith")]
    found += [(c, c["arguments"].kid(), c.receiver) for c in source.calls("startswith")]
    tests = source.find("comparison_operator")
    return found + [(t, t.kid(), t.kid(1)) for t in tests if t.operator in ("in", "not in")]


def more_fields(source: Source, order: Order) -> Iterator[TextEdit]:
    def field_in(node: Node) -> Node:
        reads = node.find(*n.MEMBERS, *n.SUBSCRIPTS)
        return next((r for r in reads if field_of(r) and r.parent["function"] != r), Node())

    found = {test: field_in(text) for test, _, text in _memberships(source) if field_in(text)}
    test = only(list(found), "test")
    field, parts, shapes = found[test], [test.text], Shapes(source, order.book.terms)
    for said in order.each("fields"):
        name, empty = said.text.strip("`'\""), source.string("")
        if known_field(source, name) == field_of(field):
            continue
        is_listed = shapes.by_name(name).kind == "list"
        if test.operator == "not in" or (shapes.by_name(name).kind != "str" and not is_listed):
            raise Unfit
        read = field_read(source, field.kid().text, name)
        if "absent" in order.slots:
            empty = "[]" if is_listed else empty
            getter = read.replace("[", ".get(").replace("]", ")")
            read = f"({getter} or {empty})" if source.python else f"({read} ?? {empty})"
        item = source.fresh("entry", "each")
        text = rewritten(source, test, [field.to(item if is_listed else read)])
        if is_listed:
            text = (
                f"any({text} for {item} in {read})"
                if source.python
                else f"{read}.some(({item}) => {text})"
            )
        parts.append(text)
    yield replaced(source, test, (" or " if source.python else " || ").join(parts))


def _scan_around(node: Node) -> Node:
    """The statement that holds the outermost loop, comprehension or callback around a node."""
    home = Node()
    while node := node.parent:
        is_callback = node.kind in n.CALLS and node.callee in _SCANS and node.receiver
        if node.kind in n.LOOPS or node.has("for_in_clause") or is_callback:
            home = node
        elif node.kind in n.FUNCTIONS and Function(node).name:
            break
    return home


def _hoisted(source: Source, scan: Node, line: str) -> TextEdit:
    function = Function(scan.above(*n.FUNCTIONS))
    if function.node and function.is_concise:
        raise Unfit
    return source.before(scan.statement, line)


def indexed(source: Source, order: Order) -> Iterator[TextEdit]:
    """A list that is scanned inside a loop gets a set, or a map by the field that is sought."""
    python = source.python
    for test, sought, listed in _memberships(source):
        scan, binding = _scan_around(test), source.binding(listed)
        is_text = Shapes(source, order.book.terms).of(listed).kind in ("str", "set", "dict")
        if not scan or not binding or is_text or Node(binding.declaration.node) in scan:
            continue
        name = source.fresh(source.spelt(f"{listed.text} set"))
        made = f"set({listed.text})" if python else f"new Set({listed.text})"
        yield _hoisted(source, scan, source.declared(name, made))
        yield listed.to(name) if python else test.to(f"{name}.has({sought.text})")
        for use in source.uses(listed):
            if use in scan and use.parent.member in ("append", "push"):
                call = use.parent.parent
                if call.statement.parent.kind not in n.BLOCKS or call.statement.bare != call:
                    raise Unfit
                yield source.after(
                    call.statement, f"{name}.add{call['arguments'].text}{source.semi}"
                )
    for call in source.calls("find", "some") if not python else []:
        finder, scan = Function(call["arguments"].kid()), _scan_around(call)
        if not scan or len(finder.results) != 1 or finder.results[0].operator != "===":
            continue
        item = finder.parameters[0].name
        own, other = sorted(finder.results[0].kids, key=lambda side: not side.mentions(item))
        if other.mentions(item) or call.receiver.kind != "identifier":
            continue
        name = source.fresh(source.spelt(f"{call.receiver.text} by {own.member or 'key'}"))
        # Reversed, so that the first of equal keys wins, as it does with `find`.
        made = f"new Map({call.receiver.text}.map(({item}) => [{own.text}, {item}]).reverse())"
        yield _hoisted(source, scan, source.declared(name, made))
        yield call.to(f"{name}.{'get' if call.callee == 'find' else 'has'}({other.text})")
