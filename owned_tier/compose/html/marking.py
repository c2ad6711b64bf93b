"""Marks up words within a text: one in bold, another as a link, the keys of a shortcut."""

import re
from collections.abc import Mapping

from owned_tier.compose.html.markup import Node, walk
from owned_tier.compose.html.templates import Undeliverable, Value, as_text

MARK = "mark:"
"""Starts the name of a value whose rest is the words, and which is `tag [attribute value]`."""
MARKED = frozenset(["lang", "emphasis", "title"])
"""Values that give a bare text a reason to be marked up."""
_KEY = (
    r"(?:Ctrl|Control|Cmd|Command|Alt|Option|Shift|Win|Esc|"
    r"Escape|Enter|Tab|Del|Delete|Space|Spacebar|Backspace|F\d\d?)"
)
_FOUND = {
    "*keys": rf"\b{_KEY}\b|(?<=\+)\w+|(?<=\+ )\w+",
    "*figures": r"(?<=[A-Za-z)])\d+",
    "*endings": r"(?<=\d)(?:st|nd|rd|th)\b",
    "*initials": r"\b[A-Z]{2,}\b",
    "*phone": r"\+?\d[\d -]{5,}\d",
    "*all": r".+",
}
"""Words that the asker need not list."""


def marks_of(values: Mapping[str, Value]) -> dict[str, str]:
    return {k.removeprefix(MARK): as_text(v) for k, v in values.items() if k.startswith(MARK)}


def mark(content: list[Node | str], words: str, markup: str) -> Node:
    """Returns the first element that it makes. Raises Undeliverable if the words are not there."""
    tag, name, value = [*markup.split(" ", 2), "", ""][:3]
    edge = r"(?<!\d){}(?!\d)" if tag in ("sub", "sup") else r"(?<!\w){}(?!\w)"
    pattern = _FOUND.get(words) or edge.format(re.escape(words))
    for flags in (re.NOFLAG, re.IGNORECASE):
        for node in (node for node in walk(content) if node.tag != tag):
            for index, text in enumerate(node.content):
                if not isinstance(text, str):
                    continue
                pieces = re.split(f"({pattern})", text, maxsplit=words not in _FOUND, flags=flags)
                if len(pieces) > 1:
                    made: list[Node | str] = [
                        _marked(tag, name, value, piece) if at % 2 else piece
                        for at, piece in enumerate(pieces)
                    ]
                    node.content[index : index + 1] = made
                    return next(walk(made))
    raise Undeliverable(f"the text has no {words}", MARK + words)


def _marked(tag: str, name: str, value: str, words: str) -> Node:
    """A link to a bare `tel:` dials the number that it marks."""
    value += re.sub(r"[^\d+]", "", words) * (value == "tel:")
    return Node(tag, {name: value} if name else {}, [words])
