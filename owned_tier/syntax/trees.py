"""Syntax trees from tree-sitter. They match patterns; they do not say whether code is valid."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode, SgRoot

from owned_tier.syntax.edits import TextEdit

_GRAMMARS = {"python": "python", "html": "html", "css": "css", "shell": "bash"}
_CLOSING_TAG = re.compile(r"</|/>")


def parse(code: str, lang: str) -> SgNode:
    """JavaScript is read with TypeScript's grammar, so types and JSX stay intact. Not for SQL."""
    if lang == "javascript":
        return SgRoot(code, "tsx" if _CLOSING_TAG.search(code) else "typescript").root()
    return SgRoot(code, _GRAMMARS[lang]).root()


def span(node: SgNode) -> tuple[int, int]:
    """The node's range, in characters."""
    extent = node.range()
    return extent.start.index, extent.end.index


def replacing(node: SgNode, text: str) -> TextEdit:
    return TextEdit(*span(node), text)


def descendants(node: SgNode) -> Iterator[SgNode]:
    """The node and all below it, in source order. `find_all(kind=...)` is much faster."""
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending += reversed(current.children())


def has_errors(root: SgNode) -> bool:
    """Broken code may have no ERROR node, but then it has a token of no width."""
    if root.kind() == "ERROR" or root.find(kind="ERROR"):
        return True
    return any(node.is_leaf() and not node.text() for node in descendants(root) if node != root)
