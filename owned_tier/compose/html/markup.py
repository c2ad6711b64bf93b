"""A tree of new markup, and how it is written out. Text is escaped here and nowhere else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape

from owned_tier.syntax.html import VOID
from owned_tier.syntax.html_validity import content_model

JOINED = {
    "class": " ",
    "rel": " ",
    "style": "; ",
    "accept": ",",
    "sandbox": " ",
    "aria-describedby": " ",
}
"""Attributes that hold a list, with what separates its members."""
_SHAPES = frozenset(["circle", "rect", "line", "polyline", "path", "polygon", "ellipse", "use"])
_LONGEST_LINE = 100


@dataclass
class Node:
    tag: str
    attributes: dict[str, str | bool] = field(default_factory=dict)
    content: list["Node | str"] = field(default_factory=list)


def walk(content: Sequence[Node | str]) -> Iterator[Node]:
    for node in content:
        if isinstance(node, Node):
            yield node
            yield from walk(node.content)


def joined(name: str, old: str, new: str) -> str:
    separator = JOINED[name]
    parts = (part.strip() for text in (old, new) for part in text.split(separator[0]))
    return separator.join(dict.fromkeys(filter(None, parts)))


def write_text(text: str) -> str:
    return escape(text, quote=False).replace("\xa0", "&nbsp;")


def write_value(value: str, quote: str = '"') -> str:
    return write_text(value).replace(quote, "&quot;" if quote == '"' else "&#39;")


def write_attribute(name: str, value: str | bool, quote: str = '"') -> str:
    return name if isinstance(value, bool) else f"{name}={quote}{write_value(value, quote)}{quote}"


def write(content: Sequence[Node | str], unit: str = "  ", indent: str = "") -> str:
    """Each node on a line of its own, unless there is text among them."""
    if any(isinstance(node, str) for node in content):
        return "".join(_write_node(node, unit, indent) for node in content)
    return f"\n{indent}".join(_write_node(node, unit, indent) for node in content)


def _write_node(node: Node | str, unit: str, indent: str) -> str:
    if isinstance(node, str):
        return write_text(node)
    attributes = [write_attribute(*pair) for pair in node.attributes.items()]
    opening = " ".join([node.tag, *attributes])
    if node.tag in VOID:
        return f"<{opening}>"
    if node.tag in _SHAPES and not node.content:
        return f"<{opening} />"
    if node.tag == "comment":
        return f"<!-- {write(node.content).replace('--', '- -')} -->"
    if node.tag == "entity":
        return f"&{write(node.content).strip()};"
    if node.tag == "html":
        return f"<!DOCTYPE html>\n<{opening}>\n{write(node.content, unit)}\n</html>"
    inner = write(node.content, unit, indent + unit)
    if _is_broken(node, len(opening) + len(inner)):
        inner = f"\n{indent}{unit}{inner}\n{indent}"
    return f"<{opening}>{inner}</{node.tag}>"


def _is_broken(node: Node, length: int) -> bool:
    if not node.content or any(isinstance(child, str) for child in node.content):
        return False
    if len(node.content) == 1 and node.tag in content_model()["one_line"]:
        holds_block = any(child.tag in content_model()["blocks"] for child in walk(node.content))
        return node.tag != "pre" and (holds_block or length > _LONGEST_LINE)
    return True
