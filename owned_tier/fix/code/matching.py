"""Finds a rule's patterns in code. Hundreds of rules share few patterns, so each is sought once."""

import bisect
import functools
import itertools
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ast_grep_py import SgNode

from owned_tier.fix.code.source import Piece, Source, parts, piece
from owned_tier.syntax.trees import span

Captures = Mapping[str, Piece]
VARIABLE = re.compile(r"\$(\$\$)?([A-Z][A-Z0-9]*)")
_CHOICE = re.compile("‹(.*?)›")


class Spelling(NamedTuple):
    """One pattern, with the words and signs that code must hold to match it."""

    pattern: str
    words: frozenset[str]
    signs: tuple[str, ...]


@functools.cache
def spellings(pattern: str) -> list[Spelling]:
    """Each pattern that `‹a b›` choices give."""
    pieces = [p.split() if i % 2 else [p] for i, p in enumerate(_CHOICE.split(pattern))]
    found = []
    for spelt in map("".join, itertools.product(*pieces)):
        bare = "" if spelt.startswith("kind:") else re.sub(r"\$+\w*", " ", spelt)
        signs = dict.fromkeys(re.findall(r"[-+*/%<>=!&|^?]+|[\[{]", bare))
        found.append(Spelling(spelt, frozenset(re.findall(r"\w+", bare)), tuple(signs)))
    return found


def matches(at: Piece, pattern: str, known: Captures, source: Source) -> Iterator[Captures]:
    """Each match within a piece, as `hit`, that agrees with what is already captured."""
    if pattern.startswith("$") and pattern[1:] in known:
        lists = [_hits(known[pattern[1:]].text, source)]
    else:
        lists = _lists_of_hits(pattern, source)
    for hits in lists:
        first = bisect.bisect_left(hits, at.start, key=lambda found: found["hit"].start)
        for index in range(first, len(hits)):
            found = hits[index]
            hit = found["hit"]
            if hit.start > at.end:
                break
            if hit.end <= at.end and _agrees(found, known) and _is_below(hit, at):
                yield {**found, **known, "hit": hit}


def _agrees(found: Captures, known: Captures) -> bool:
    return not known or all(
        name == "hit" or known.get(name, new).text == new.text for name, new in found.items()
    )


def _is_below(hit: Piece, at: Piece) -> bool:
    """A node's parent may have the very same range."""
    if hit.end - hit.start < at.end - at.start or not (hit.node and at.node):
        return True
    return hit.node == at.node or at.node in hit.node.ancestors()


def _lists_of_hits(pattern: str, source: Source) -> list[list[Captures]]:
    if (lists := source.forms.get(pattern)) is None:
        lists = source.forms[pattern] = [
            hits
            for form in source.facts["forms"].get(pattern, (pattern,))
            for spelt, words, signs in spellings(form)
            if words <= source.words
            and all(sign in source.code for sign in signs)
            and (hits := _hits(spelt, source))
        ]
    return lists


def _hits(spelt: str, source: Source) -> list[Captures]:
    if (hits := source.hits.get(spelt)) is None:
        hits = source.hits[spelt] = list(_search(spelt, source))
    return hits


def _search(spelt: str, source: Source) -> Iterator[Captures]:
    if spelt.startswith("kind:"):
        yield from ({"hit": piece(node)} for node in _of_kind(source.root, spelt[5:]))
        return
    variables = VARIABLE.findall(spelt)
    for node in source.root.find_all(pattern=spelt):
        # The matcher lets `a < b` match the start of `a < b < c`.
        if node.kind() != "comparison_operator" or len(parts(node)) < 3:
            found = {name: _captured(node, name, bool(many), source) for many, name in variables}
            yield found | {"hit": piece(node)}


def _of_kind(root: SgNode, kind: str) -> list[SgNode]:
    """JSX's kinds exist only in the grammar for code that has JSX."""
    try:
        return root.find_all(kind=kind)
    except RuntimeError:
        return []


def _captured(node: SgNode, name: str, many: bool, source: Source) -> Piece:
    if not many:
        return piece(node.get_match(name) or node)
    nodes = node.get_multiple_matches(name)
    start, end = (span(nodes[0])[0], span(nodes[-1])[1]) if nodes else (0, 0)
    return Piece(node, start, end, source.code[start:end])
