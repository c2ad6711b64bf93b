"""Text put together from constant pieces and values, and the code that takes it apart again."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ast_grep_py import SgNode

from owned_tier.compose.inversion.bodies import expression, named
from owned_tier.english import write_literal
from owned_tier.english.literals import NotLiteral, parse_literal

_GROUPS = {"int": r"-?\d+", "float": r"-?\d+(?:\.\d+)?", "text": ".*?"}
_RADIX = {"x": 16, "X": 16, "b": 2, "o": 8}
_WIDTH = re.compile(r"(?:padStart|zfill|rjust)\((\d+)|, [\"']0(\d+)[a-zX]?[\"']\)$")


@dataclass(frozen=True)
class Hole:
    code: str


Piece = str | Hole


def pieces_of(node: SgNode, lang: str, is_text: Callable[[str], bool]) -> list[Piece] | None:
    """None unless the node is a template, a concatenation, or a list of values joined."""
    pieces = _pieces(node, lang, is_text)
    merged: list[Piece] = []
    for piece in pieces or ():
        if merged and isinstance(piece, str) and isinstance(merged[-1], str):
            merged[-1] += piece
        elif piece != "":
            merged.append(piece)
    return merged or None


def _pieces(node: SgNode, lang: str, is_text: Callable[[str], bool]) -> list[Piece] | None:
    if node.kind() in ("string", "template_string"):
        return [piece for child in named(node) if (piece := _quoted_piece(child)) is not None]
    parts = node.children()
    if len(parts) == 3 and parts[1].text() == "+" and is_text(node.text()):
        sides = [expression(side.text(), lang) for side in parts[::2]]
        return [p for side in sides for p in _pieces(side, lang, is_text) or [Hole(side.text())]]
    joined = node.find(pattern="$C.join($X)" if lang == "python" else "$X.join($C)")
    if joined and joined.text() == node.text():
        items, mark = joined["X"], joined["C"]
        if items.kind() in ("array", "list", "tuple") and mark.kind() == "string":
            joint = _pieces(mark, lang, is_text) or []
            listed = [[*joint, Hole(item.text())] for item in named(items)]
            return [piece for pieces in listed for piece in pieces][len(joint) :]
    return None


def _quoted_piece(node: SgNode) -> Piece | None:
    if node.kind() in ("interpolation", "template_substitution"):
        value, *rest = (child.text() for child in named(node))
        spec = rest[-1][1:] if rest and rest[-1].startswith(":") else ""
        return Hole(f'format({value}, "{spec}")' if spec else value)
    if node.kind() in ("string_start", "string_end"):
        return None
    try:
        return str(parse_literal(f'"{node.text()}"'))
    except NotLiteral:
        return node.text()


def read_format(code: str) -> tuple[str, str, str] | None:
    """For Python's `format(value, spec)`: the value, its kind, and the code that reads `$Y`."""
    found = re.fullmatch(r"""format\((.+), ["']([<>^0+\d]*,?(?:\.\d+)?)([a-zX%]?)["']\)""", code)
    if not found:
        return None
    value, spec, letter = found.groups()
    text = '$Y.replace(",", "")' if "," in spec else "$Y"
    if letter in _RADIX:
        return value, "int", f"int({text}, {_RADIX[letter]})"
    if letter == "%":
        return value, "float", f'float({text}.rstrip("%")) / 100'
    if letter == "f":
        return value, "float", f"float({text})"
    is_number = letter == "d" or spec.startswith("0") or "," in spec
    return (value, "int", f"int({text})") if is_number else (value, "text", "$Y.strip()")


def taken_apart(pieces: Sequence[Piece], kinds: Sequence[str], lang: str) -> str:
    """Code that gives the text of each hole of `$Y`, as a list."""
    marks = {piece for piece in pieces if isinstance(piece, str)}
    alternates = len(pieces) == 2 * len(kinds) - 1 and isinstance(pieces[0], Hole)
    alternates = alternates and all(isinstance(piece, Hole) for piece in pieces[::2])
    is_plain = len(kinds) > 2 or "text" not in kinds
    if alternates and len(marks) == 1 and is_plain:
        return f"$Y.split({write_literal(marks.pop(), lang)})"
    remaining = iter(kinds)
    pattern = ""
    for piece, after in zip(pieces, [*pieces[1:], ""], strict=True):
        if isinstance(piece, str):
            pattern += re.sub(r"""[][\\.*+?^$(){}|/"]""", r"\\\g<0>", piece).replace("\n", r"\n")
            continue
        group, width = _GROUPS[next(remaining)], _WIDTH.search(piece.code)
        fixed = f".{{{width[1] or width[2]}}}" if width and isinstance(after, Hole) else ""
        pattern += f"({fixed or group})"
    if lang == "python":
        return f're.fullmatch(r"{pattern}", $Y).groups()'
    return f"$Y.match(/^{pattern}$/).slice(1)"


def trimmed(pieces: Sequence[Piece], lang: str) -> str:
    """Code that gives the text of the only hole of `$Y`."""
    before, after = (len(p) if isinstance(p, str) else 0 for p in (pieces[0], pieces[-1]))
    if not before and not after:
        return "$Y"
    if lang == "python":
        return f"$Y[{before or ''}:{-after or ''}]"
    return f"$Y.slice({before}, {-after})" if after else f"$Y.slice({before})"
