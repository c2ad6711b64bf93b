"""The syntax of phrases. docs/writing-rules.md describes it for authors.

word       any inflection of the word          =word      exactly this form
<class>    a word class                        (a|b c)    one of these
[a|b c]    one of these, or nothing            ...        a few tokens, which stay unread
{name:t}   a slot of type or class t           {name:t}+  a list of them: "a, b and c"
\\(         a bracket or bar itself             {name}     short for {name:name}
"""

import functools
import re
from typing import Any

from owned_tier.english.tokens import tokenize

# Plain tuples, because tens of thousands are unpickled at start-up.
Node = tuple[Any, ...]
WORD, EXACT, CLASS, SLOT, OPTION, CHOICE, SEQUENCE, GAP = range(8)

_PART = re.compile(r"\\.|<[a-z_][\w.-]*>|\{[^{}]*\}\+?|\.\.\.|[()\[\]|]|[^\s()\[\]|{\\]+|\S")
_CLOSERS = {"(": ")", "[": "]"}


class BadPhrase(ValueError):
    pass


def parse_phrase(phrase: str, words: set[str]) -> Node:
    """Compiles the phrase, and adds the words that it names to `words`."""
    parts = _PART.findall(phrase)[::-1]
    node = _choice(parts, words)
    if parts:
        raise BadPhrase(f"unmatched `{parts[-1]}`")
    return node


def _choice(parts: list[str], words: set[str]) -> Node:
    options = [_sequence(parts, words)]
    while parts and parts[-1] == "|":
        parts.pop()
        options.append(_sequence(parts, words))
    # Where every option starts with a word, those words let the matcher skip the whole choice.
    leading = [option[1][0] if option[0] == SEQUENCE else option for option in options]
    words_first = all(node[0] <= EXACT for node in leading)
    firsts = frozenset(node[1] for node in leading) if words_first else None
    return options[0] if len(options) == 1 else (CHOICE, tuple(options), firsts)


def _sequence(parts: list[str], words: set[str]) -> Node:
    nodes: list[Node] = []
    while parts and parts[-1] not in ("|", ")", "]"):
        part = parts.pop()
        if part in _CLOSERS:
            inner = _choice(parts, words)
            if not parts or parts.pop() != _CLOSERS[part]:
                raise BadPhrase(f"`{part}` is never closed")
            nodes.append((OPTION, inner) if part == "[" else inner)
        else:
            nodes += _atoms(part, words)
    if not nodes:
        raise BadPhrase("a phrase or one of its choices is empty")
    return nodes[0] if len(nodes) == 1 and nodes[0][0] < OPTION else (SEQUENCE, tuple(nodes))


def _atoms(part: str, words: set[str]) -> list[Node]:
    if part == "...":
        return [(GAP,)]
    if part[0] == "{" and len(part) > 1:
        name, _, kind = part.rstrip("+")[1:-1].partition(":")
        return [(SLOT, name.strip(), (kind or name).strip(), part.endswith("+"))]
    if re.fullmatch(r"<[a-z_][\w.-]*>", part):
        return [(CLASS, part[1:-1])]
    if part in ("'s", "'ll", "'d", "'ve"):  # Alone, these would be split at the apostrophe.
        return [(WORD, part)]
    said, nodes = _words(part)
    words.update(said)
    return list(nodes)


@functools.lru_cache(maxsize=8192)
def _words(part: str) -> tuple[tuple[str, ...], tuple[Node, ...]]:
    exact = part[0] == "=" and part[1:2].isalpha()
    tokens = tokenize(part[1:] if exact or part[0] == "\\" else part)
    nodes = ((EXACT, t.stem, t.text.lower()) if exact else (WORD, t.stem) for t in tokens)
    return tuple(token.text.lower() for token in tokens), tuple(nodes)
