"""Inlining variables and functions, and removing those that are not used."""

from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import fitted, is_pure, replaced, standing_for, substituted
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import name_in
from owned_tier.modify.code.transforms.parameters import argument_for
from owned_tier.syntax.edits import TextEdit


def inline(source: Source, order: Order) -> Iterator[TextEdit]:
    bindings = [b for b in source.scopes.bindings if b.kind not in ("parameter", "import", "class")]
    if "names" in order.slots:
        groups = [source.scopes.named(name_in(name)) for name in order.each("names")]
        if not all(groups):
            raise Unfit
        targets = [Node(b.declaration.node) for group in groups for b in group]
    else:
        wants_function = order.get("what") == "function"
        declared = [Node(b.declaration.node) for b in bindings if b.reads and not b.writes]
        declared = [
            d
            for d in declared
            if (d.parent.kind in n.FUNCTIONS or d.parent.assigned[1].kind in n.FUNCTIONS)
            == wants_function
            and d.parent.kind not in n.LOOPS
        ]
        targets = [only([d for d in declared if len(source.uses(d)) == 1] or declared, "one")]
    for target in targets:
        yield from inlined(source, target)


def inlined(source: Source, target: Node) -> Iterator[TextEdit]:
    binding, uses, value = source.binding(target), source.uses(target), target.parent.assigned[1]
    statement = target.parent if target.parent.kind in n.FUNCTIONS else target.statement
    if not binding or binding.writes or not uses or statement.kind == "export_statement":
        raise Unfit(
            f"`{target.text}` is assigned again, exported or never used, so it cannot be inlined."
        )
    yield source.without(statement)
    if value and value.kind not in n.FUNCTIONS:
        is_container = value.kind in (*n.LISTS, *n.MAPPINGS)
        if (len(uses) > 1 and (is_container or not is_pure(value))) or not statement.assigned[0]:
            raise Unfit(f"Inlining `{target.text}` would evaluate it more than once.")
        yield from (standing_for(source, use, source.lifted(value)) for use in uses)
        return
    helper = Function(value or target.parent)
    if (
        len(helper.statements) != 1
        or len(helper.results) != 1
        or helper.statements[0].kind == "if_statement"
    ):
        raise Unfit(f"`{helper.name}` is more than one expression.")
    for use in uses:
        call = use.parent
        if call["function"] != use:
            names = ", ".join(p.node.text for p in helper.parameters)
            yield use.to(
                f"lambda {names}: {helper.results[0].text}"
                if source.python
                else f"({names}) => {fitted(helper.results[0].text, '=> ', '', source.lang)}"
            )
            continue
        given = {p.name: argument_for(call, helper, p) or p.default for p in helper.parameters}
        values = {
            name: (a["value"] if a.kind == "keyword_argument" else a).text
            for name, a in given.items()
        }
        yield replaced(source, call, substituted(source, helper.results[0], values))


def loop_temporaries(source: Source, order: Order) -> Iterator[TextEdit]:
    for loop in source.find("for_statement", "for_in_statement"):
        first, *rest = loop["body"].statements or [Node()]
        target, value = first.assigned
        binding = source.binding(target)
        if not rest or not binding or binding.declaration.start != target.start or binding.writes:
            continue
        if all(use in loop for use in source.uses(target)) and (
            is_pure(value) or len(binding.reads) == 1
        ):
            yield from inlined(source, target)


def unused(source: Source, order: Order) -> Iterator[TextEdit]:
    wants_imports = order.change.option == "imports"
    idle = [
        Node(b.declaration.node)
        for b in source.scopes.bindings
        if not b.reads
        and not b.writes
        and (
            b.kind == "import" or "require(" in Node(b.declaration.node).statement.assigned[1].text
        )
        == wants_imports
        and (
            wants_imports
            or (
                b.scope.kind not in ("module", "class")
                and b.kind in ("variable", "const", "let", "var")
            )
        )
    ]
    for statement in dict.fromkeys(name.statement for name in idle):
        names = [
            Node(o.node)
            for o in source.scopes.occurrences
            if o.role == "declare" and statement.start <= o.start < statement.end
        ]
        if "__future__" in statement.text or statement.kind in n.LOOPS:
            continue
        if all(name in idle for name in names):
            if wants_imports or (
                statement.assigned[1]
                and (is_pure(statement.assigned[1]) or "Date.now()" in statement.text)
            ):
                yield source.without(statement)
            continue
        items = [
            name.parent
            if name.parent.kind in ("dotted_name", "aliased_import", "import_specifier")
            else name
            for name in names
        ]
        if wants_imports and len({item.parent for item in items}) == 1:
            yield TextEdit(
                items[0].start,
                items[-1].end,
                ", ".join(
                    item.text for item, name in zip(items, names, strict=True) if name not in idle
                ),
            )


def remove_function(source: Source, order: Order) -> Iterator[TextEdit]:
    found = only(
        [f.node for f in source.all_functions if f.name == name_in(order.slots["name"])], "function"
    )
    if any(call not in found for call in source.callers(Function(found))):
        raise Unfit(f"`{Function(found).name}` is still called.")
    edit = source.without(found if found.kind == "method_definition" else found.statement)
    is_last = not (found if found.kind == "method_definition" else found.statement).sibling(1)
    yield TextEdit(
        len(source.text[: edit.start].rstrip("\n")) + 1 if is_last else edit.start, edit.end, ""
    )


def temporaries(source: Source, order: Order) -> Iterator[TextEdit]:
    """The last variable that is read once, by the statement after it."""
    for binding in reversed(source.scopes.bindings):
        target = Node(binding.declaration.node)
        statement, value = target.statement, target.parent.assigned[1]
        if len(binding.occurrences) != 2 or not binding.reads or statement.assigned[0] != target:
            continue
        use, following = source.uses(target)[0], statement.sibling(1)
        is_simple = following.kind in ("return_statement", "expression_statement", *n.DECLARATIONS)
        is_near = use in following and use.above(*n.FUNCTIONS) == target.above(*n.FUNCTIONS)
        if (
            is_simple
            and is_near
            and binding.scope.kind != "module"
            and value.kind not in n.FUNCTIONS
        ):
            yield from inlined(source, target)
            return


def unreachable(source: Source, order: Order) -> Iterator[TextEdit]:
    for node in (node for node in source.find(*n.EXITS) if node.parent.kind in n.BLOCKS):
        later = [kid for kid in node.parent.kids if kid.start > node.start]
        yield from (source.without(kid) for kid in later if kid.kind not in n.FUNCTIONS)
