"""The edits of whole statements that search tries: dropping, adding, moving and guarding."""

import itertools
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from ast_grep_py import SgNode

from owned_tier.english import write_literal
from owned_tier.fix.code.rewriting import removing
from owned_tier.fix.code.source import (
    BLOCKS,
    FUNCTIONS,
    LOOPS,
    Source,
    enclosing,
    name_of,
    parts,
    piece,
)
from owned_tier.fix.search.expectations import Expectation, as_value
from owned_tier.fix.search.mutations import Mutation, simple_tests, variables_at
from owned_tier.fix.search.trials import arguments_of
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.trees import replacing, span

_HOLDERS = (*LOOPS, "if_statement")


def of_statements(nodes: Sequence[SgNode], source: Source) -> Iterator[Mutation]:
    statements = [
        node
        for node in nodes
        if node.is_named() and (node.parent() or node).kind() in BLOCKS
        if not re.search("definition|function|import", node.kind())
        if not node.text().startswith(('"""', "'''"))
    ]
    simple = [s.text() for s in statements if s.kind() == "expression_statement"]
    for node in statements:
        yield from _dropped(node, source)
        yield from _moved(node, source)
        yield from _exchanged(node, source)
        if node.kind() == "expression_statement":
            yield Mutation(2, (TextEdit(span(node)[0], span(node)[0], "return "),))
            yield from _made_conditional(node, source)
        yield from _added(node, simple, source)
    for node in nodes:
        if node.kind() == "expression_statement" and (node.parent() or node).kind() in LOOPS:
            yield from _made_conditional(node, source)


def _made_conditional(node: SgNode, source: Source) -> Iterator[Mutation]:
    start = span(node)[0]
    inner = indent_at(source.code, start) + source.unit
    for test in simple_tests(start, source) if enclosing(node, LOOPS) else ():
        opening = f"if {test}:\n{inner}" if source.lang == "python" else f"if ({test}) "
        yield Mutation(4, (TextEdit(start, start, opening),))


def _dropped(node: SgNode, source: Source) -> Iterator[Mutation]:
    is_alone = source.lang == "python" and len(parts(node.parent() or node)) == 1
    yield Mutation(
        3, (replacing(node, "pass") if is_alone else removing(piece(node), source.code),)
    )
    if node.kind() == "return_statement" and parts(node):
        yield Mutation(3.5, (TextEdit(span(node)[0], span(parts(node)[0])[0], ""),))
    body = node.field("consequence") or node.field("body")
    if node.kind() in _HOLDERS and body and (inner := parts(body)) and body.kind() in BLOCKS:
        text = _reindented(inner[0], inner[-1], indent_at(source.code, span(node)[0]), source)
        yield Mutation(3, (replacing(node, text),))
    for branch in node.children():
        if branch.kind() in ("else_clause", "elif_clause") and (before := branch.prev()):
            yield Mutation(3, (TextEdit(span(before)[1], span(branch)[1], ""),))


def _moved(node: SgNode, source: Source) -> Iterator[Mutation]:
    """Past a neighbour, out of the block that holds it, or into the block beside it."""
    gone = removing(piece(node), source.code)
    siblings = parts(node.parent() or node)
    index = siblings.index(node)
    before, after = siblings[index - 1] if index else None, next(iter(siblings[index + 1 :]), None)
    places: list[tuple[float, SgNode, bool]] = []
    if after and after.kind() != "return_statement":
        yield Mutation(2.8, (replacing(node, after.text()), replacing(after, node.text())))
        places += [(3.5, later, True) for later in siblings[index + 2 :][:3]]
    holder = (node.parent() or node).parent()
    if holder and holder.kind() in _HOLDERS and len(siblings) > 1:
        places += [(3 if after else 2, holder, True), (3 if before else 2, holder, False)]
    for beside, below in ((before, True), (after, False)):
        body = beside and (beside.field("body") or beside.field("consequence"))
        if beside and beside.kind() in _HOLDERS and body and body.kind() in BLOCKS and parts(body):
            places.append((2.2, parts(body)[-1 if below else 0], below))
    for cost, anchor, below in places:
        text = _reindented(node, node, indent_at(source.code, span(anchor)[0]), source)
        yield Mutation(cost, (_beside(anchor, text, source, below=below), gone))


def _exchanged(node: SgNode, source: Source) -> Iterator[Mutation]:
    """Two names change places, or one stands for another, all through a line."""
    end = span(node)[0] + len(node.text().partition("\n")[0])
    names = variables_at(span(node)[0], source)
    uses = [use for use in source.scopes.within(node) if use.name in names and use.start < end]
    used = [use.name for use in uses]
    for one, other in itertools.combinations(dict.fromkeys(used), 2):
        swap = {one: other, other: one}
        yield Mutation(2.5, tuple(replacing(u.node, swap[u.name]) for u in uses if u.name in swap))
    for old, new in itertools.product(dict.fromkeys(used), names):
        if used.count(old) > 1 and new != old:
            yield Mutation(3, tuple(replacing(use.node, new) for use in uses if use.name == old))


def _added(node: SgNode, simple: Sequence[str], source: Source) -> Iterator[Mutation]:
    names = variables_at(span(node)[1] - 1, source)
    texts = [(4.0, text) for text in dict.fromkeys(simple) if "\n" not in text]
    for cost, templates in source.facts["statements"].items():
        for template in templates:
            pairs = itertools.permutations(names[:7], 2 if "$Y" in template else 1)
            written = (template.replace("$X", p[0]).replace("$Y", p[-1]) for p in pairs)
            texts += [(float(cost), text) for text in dict.fromkeys(written)]
    is_last = parts(node.parent() or node)[-1] == node
    is_exit = re.match("return|break|continue|raise|throw", node.kind())
    for cost, text in texts:
        yield Mutation(cost, (_beside(node, text, source, below=False),))
        if is_last and not is_exit:
            yield Mutation(cost, (_beside(node, text, source, below=True),))


def guards(unmet: Sequence[Expectation], source: Source) -> Iterator[Mutation]:
    """An early return for an example whose input is empty or absent.

    A guard for any other input would only learn the example by heart.
    """
    for expectation in unmet:
        name, given = expectation.call.partition("(")[0], arguments_of(expectation.call) or ()
        for scope in source.scopes.scopes:
            body = scope.node.field("body") if scope.node.kind() in FUNCTIONS else None
            named = name_of(scope.node) if body and body.kind() in BLOCKS else None
            if body is None or named is None or named.text() != name or expectation.raises:
                continue
            first = next((s for s in parts(body) if s.text()[0] not in "\"'"), body)
            parameters = [b.name for b in scope.bindings.values() if b.kind == "parameter"]
            for parameter, value in zip(parameters, given, strict=False):
                if form := source.facts["guards"].get(_emptiness(value)):
                    wanted = write_literal(as_value(expectation.wanted), source.lang)
                    indent = indent_at(source.code, span(first)[0])
                    text = form.replace("\t", indent + source.unit).replace("$X", parameter)
                    edit = _beside(first, text.replace("$RESULT", wanted), source, below=False)
                    yield Mutation(3.2 if value == 0 else 1.4, (edit,))


def _emptiness(value: Any) -> str:
    if value is None:
        return "absent"
    return "empty" if value in ("", []) else "zero" if type(value) is int and not value else ""


def _beside(anchor: SgNode, text: str, source: Source, *, below: bool) -> TextEdit:
    start, end = span(anchor)
    gap = f"\n{indent_at(source.code, start)}"
    return TextEdit(end, end, gap + text) if below else TextEdit(start, start, text + gap)


def _reindented(first: SgNode, last: SgNode, indent: str, source: Source) -> str:
    start = span(first)[0]
    text = textwrap.dedent(indent_at(source.code, start) + source.code[start : span(last)[1]])
    return textwrap.indent(text, indent).lstrip()
