"""From os.path to pathlib."""

from collections.abc import Iterator

from owned_tier.modify.code.expressions import fitted, replaced, rewritten
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import TextEdit


def _path(source: Source, order: Order, node: Node) -> str:
    """The expression as a Path."""
    text, is_path = _converted(source, order, node)
    return text if is_path else f"Path({text})"


def _converted(source: Source, order: Order, node: Node) -> tuple[str, bool]:
    """The expression without os.path, and whether it is now a Path."""
    name, given = node["function"].text, node.arguments
    if (
        node.kind == "subscript"
        and node.kid().callee == "splitext"
        and node.kid(1).text in ("0", "1", "-1")
    ):
        inner = node.kid()["arguments"].kid()
        path = _path(
            source, order, inner["arguments"].kid() if inner.callee == "basename" else inner
        )
        return (
            (f"{path}.suffix", False)
            if node.kid(1).text != "0"
            else (f"{path}.stem", False)
            if inner.callee == "basename"
            else (f'{path}.with_suffix("")', True)
        )
    if name == "os.path.join" and not any(a.kind == "list_splat" for a in given):
        rest = (fitted(_converted(source, order, a)[0], "x / ", "", "python") for a in given[1:])
        return " / ".join([_path(source, order, given[0]), *rest]), True
    if name == "os.getcwd":
        return "Path.cwd()", True
    if form := order.book.terms["pathlib"].get(name):
        path = fitted(_path(source, order, given[0]), "", ".", "python")
        if name == "os.path.splitext":
            inner = given[0]["arguments"].kid() if given[0].callee == "basename" else given[0]
            path = fitted(_path(source, order, inner), "", ".", "python")
            return (
                f"{path}.stem" if inner != given[0] else f'str({path}.with_suffix(""))'
            ) + f", {path}.suffix", False
        extra = ", ".join(a.text for a in given[1:])
        return form.replace("$X", path).replace("$REST", extra).replace(", )", ")"), form.endswith(
            ("parent", "resolve()", "expanduser()")
        )
    nested = [call for call in _outermost(order, node) if call != node]
    return rewritten(source, node, [_as_text(source, order, call) for call in nested]), False


def _outermost(order: Order, scope: Node) -> list[Node]:
    names = {*order.book.terms["pathlib"], "os.path.join", "os.getcwd"}
    found = [
        c.parent if c.callee == "splitext" and c.parent.kind == "subscript" else c
        for c in scope.find("call")
        if c["function"].text in names
    ]
    return [node for node in found if not any(node in other and node != other for other in found)]


def _as_text(source: Source, order: Order, node: Node) -> TextEdit:
    """A Path becomes a string again, unless all that happens to it takes a Path too."""
    text, is_path = _converted(source, order, node)

    def takes_path(use: Node) -> bool:
        call = use.parent.parent
        return call.callee == "open" or call["function"].text.startswith("os.")

    target, value = node.statement.assigned
    is_kept = takes_path(node) or (value == node and all(map(takes_path, source.uses(target))))
    is_kept = is_kept or (order.change.option == "path" and node.parent.kind == "return_statement")
    return replaced(source, node, f"str({text})" if is_path and not is_kept else text)


def to_pathlib(source: Source, order: Order) -> Iterator[TextEdit]:
    order.imports.append("from pathlib import Path")
    for node in _outermost(order, source.root):
        if node.text.startswith("os.path.join(*"):
            raise Unfit
        yield _as_text(source, order, node)
