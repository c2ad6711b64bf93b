"""Builds a string from pieces of the inputs and constant text, in the manner of FlashFill."""

import heapq
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter, methodcaller
from typing import Any

from owned_tier.english import Example, write_literal

_MOST_STATES = 4000
_MOST_COST = 12
_MONTHS = (
    "January February March April May June July August September October November December".split()
)


@dataclass(frozen=True)
class Piece:
    """An expression in both languages, with its value on each example."""

    javascript: str
    python: str
    values: tuple[str, ...]
    cost: float
    constant: bool = False

    def then(
        self, javascript: str, python: str, change: Callable[[str], str], cost: float
    ) -> "Piece":
        """`@` in the templates stands for this piece."""
        values = tuple(map(change, self.values))
        written = javascript.replace("@", self.javascript), python.replace("@", self.python)
        return Piece(*written, values, self.cost + cost)


def find_pieces(
    examples: Sequence[Example], names: Sequence[str]
) -> list[tuple[float, list[Piece]]]:
    """The cheapest ways to spell every output, each with its cost."""
    outputs = [example.expected for example in examples]
    if not all(isinstance(output, str) and len(output) < 200 for output in outputs):
        return []
    useful: dict[tuple[str, ...], list[Piece]] = {}
    for piece in _pieces(examples, names):
        if any(piece.values) and all(map(str.__contains__, outputs, piece.values)):
            useful.setdefault(piece.values, []).append(piece)
    pieces = [
        piece for alike in useful.values() for piece in sorted(alike, key=lambda p: p.cost)[:2]
    ]
    order = itertools.count()
    queue: list[tuple[float, int, tuple[int, ...], list[Piece]]] = [(0, 0, (0,) * len(outputs), [])]
    visits: dict[tuple[int, ...], int] = {}
    found: list[tuple[float, list[Piece]]] = []
    while queue and len(visits) < _MOST_STATES and len(found) < 4:
        cost, _, at, chosen = heapq.heappop(queue)
        visits[at] = visits.get(at, 0) + 1
        rests = [output[i:] for output, i in zip(outputs, at, strict=True)]
        if not any(rests) and not all(piece.constant for piece in chosen):
            found.append((round(cost, 2), chosen))
        if visits[at] > 4 or cost > _MOST_COST or not any(rests):
            continue
        fitting = [p for p in pieces if all(map(str.startswith, rests, p.values))]
        for piece in [
            *fitting,
            *(_constants(rests) if not (chosen and chosen[-1].constant) else ()),
        ]:
            after = tuple(i + len(value) for i, value in zip(at, piece.values, strict=True))
            heapq.heappush(queue, (cost + piece.cost, next(order) + 1, after, [*chosen, piece]))
    return found


def _constants(rests: Sequence[str]) -> Iterator[Piece]:
    for length in range(1, len(rests[0]) + 1):
        text = rests[0][:length]
        if not all(rest.startswith(text) for rest in rests):
            return
        # Letters and digits that every output shares are more likely a coincidence than marks are.
        cost = 0.3 + min(1.5, 0.5 * sum(character.isalnum() for character in text)) + 0.01 * length
        cost += 0.6 * (text[-1] == "0")  # Probably padding.
        written = write_literal(text, "javascript")
        yield Piece(written, written, (text,) * len(rests), cost, constant=True)


def _pieces(examples: Sequence[Example], names: Sequence[str]) -> Iterator[Piece]:
    for name, column in zip(names, zip(*(e.arguments for e in examples), strict=True), strict=True):
        for source in _sources(name, name, column):
            for part in _parts(source):
                for cut in _cuts(part):
                    yield from _restyled(cut)


def _sources(javascript: str, python: str, column: Sequence[Any]) -> Iterator[Piece]:
    if all(isinstance(value, str) for value in column):
        whole = Piece(javascript, python, tuple(column), 1)
        yield whole
        if any(value != value.strip() for value in column):
            yield whole.then("@.trim()", "@.strip()", str.strip, 0)
        if all(re.search(r"\d\D+\d", value) for value in column):
            yield whole.then(
                r'@.replace(/\D/g, "")',
                r're.sub(r"\D", "", @)',
                lambda v: re.sub(r"\D", "", v),
                0.3,
            )
    elif all(type(value) is int for value in column):
        yield Piece(f"String({javascript})", f"str({python})", tuple(map(str, column)), 1)
        yield Piece(
            f'{javascript}.toLocaleString("en-US")',
            f'format({python}, ",")',
            tuple(f"{v:,}" for v in column),
            1.2,
        )
        for unit in (60, 100, 12):
            yield Piece(
                f"String(Math.floor({javascript} / {unit}))",
                f"str({python} // {unit})",
                tuple(str(v // unit) for v in column),
                1.6,
            )
            yield Piece(
                f"String({javascript} % {unit})",
                f"str({python} % {unit})",
                tuple(str(v % unit) for v in column),
                1.6,
            )
    elif all(isinstance(value, dict) for value in column):
        for key in (
            key for key in column[0] if str(key).isidentifier() and all(key in v for v in column)
        ):
            yield from _sources(
                f"{javascript}.{key}", f'{python}["{key}"]', [value[key] for value in column]
            )
    elif (
        all(
            isinstance(value, list | tuple) and len(value) == len(column[0]) < 5 for value in column
        )
        and "[" not in python
    ):
        for i in range(len(column[0])):
            yield from _sources(
                f"{javascript}[{i}]", f"{python}[{i}]", [value[i] for value in column]
            )
    if all(type(value) in (int, float) for value in column):
        for places in (1, 2):
            values = tuple(f"{value:.{places}f}" for value in column)
            yield Piece(
                f"{javascript}.toFixed({places})", f'format({python}, ".{places}f")', values, 1.2
            )


def _parts(source: Piece) -> Iterator[Piece]:
    yield source
    marks = set.intersection(
        *(set(re.findall(r", |[^A-Za-z0-9]|(?<=\d)[Tx](?=\d)", v)) for v in source.values)
    )
    for mark in sorted(marks):
        split = f"@.split({write_literal(mark, 'python')})"
        yield from _indexed(source, split, split, [v.split(mark) for v in source.values], 0.2)
    is_signed = any(re.search(r"\d\.\d|(?<!\w)-\d", value) for value in source.values)
    for pattern in (r"\d+", "[A-Za-z]+", *[r"-?\d+(?:\.\d+)?"] * is_signed):
        runs = [re.findall(pattern, value) for value in source.values]
        yield from _indexed(
            source, f"@.match(/{pattern}/g)", f're.findall(r"{pattern}", @)', runs, 0.45
        )


def _indexed(
    source: Piece, javascript: str, python: str, lists: list[list[str]], cost: float
) -> Iterator[Piece]:
    shortest = min(map(len, lists))
    uneven = shortest != max(map(len, lists))
    for i in [*range(min(shortest, 5)), *([-1, -2][:shortest] if uneven else [-1][:shortest])]:
        # Of two parts the second is probably "the last"; of three or more, it is the nth.
        extra = 0.05 * ((i == -1) == (shortest > 2)) * (i in (-1, shortest - 1))
        index = f".at({i})" if i < 0 else f"[{i}]"
        yield Piece(
            javascript.replace("@", source.javascript, 1) + index,
            python.replace("@", source.python, 1) + f"[{i}]",
            tuple(parts[i] for parts in lists),
            source.cost + cost + extra,
        )


def _cuts(part: Piece) -> Iterator[Piece]:
    yield part
    if not all(part.values):
        return
    yield part.then("@[0]", "@[0]", lambda value: value[0], 0.3)
    shortest = min(map(len, part.values))
    ranges: list[tuple[int, int | None]] = [(0, n) for n in range(2, min(shortest, 8) + 1)]
    ranges += [(n, None) for n in range(-4, min(shortest, 9)) if n] + [
        (0, -n) for n in (1, 2, 3, 4)
    ]
    if len(set(map(len, part.values))) == 1 and shortest <= 16:
        ranges += [(a, b) for a in range(1, shortest) for b in range(a + 2, min(shortest, a + 5))]
    for start, end in ranges:
        javascript = f"@.slice({start}{'' if end is None else f', {end}'})"
        python = f"@[{start or ''}:{'' if end is None else end}]"
        cut = slice(start, end)
        yield part.then(
            javascript, python, itemgetter(cut), 0.6 + 0.05 * (start < 0 or (end or 0) < 0)
        )


def _restyled(piece: Piece) -> Iterator[Piece]:
    yield piece
    if all(value.isascii() and value.isdigit() and len(value) < 12 for value in piece.values):
        yield piece.then("String(Number(@))", "str(int(@))", lambda value: str(int(value)), 0.3)
        for width in range(2, 9):
            yield piece.then(
                f'@.padStart({width}, "0")', f"@.zfill({width})", methodcaller("zfill", width), 0.3
            )
        if all(1 <= int(value) <= 12 for value in piece.values):
            for size in (3, 9):
                names = [month[:size] for month in _MONTHS]
                listed = write_literal(" ".join(names), "python")
                yield piece.then(
                    f'{listed}.split(" ")[@ - 1]',
                    f"{listed}.split()[int(@) - 1]",
                    partial(_month, names),
                    0.3 + size / 100,
                )
        return
    yield piece.then("@.toUpperCase()", "@.upper()", str.upper, 0.2)
    yield piece.then("@.toLowerCase()", "@.lower()", str.lower, 0.2)
    yield piece.then(
        "@.toLowerCase().replace(/^./, (c) => c.toUpperCase())",
        "@.capitalize()",
        str.capitalize,
        0.3,
    )
    for mark in "*x#•":
        yield piece.then(
            f'"{mark}".repeat(@.length)', f'"{mark}" * len(@)', partial(_masked, mark), 0.3
        )


def _month(names: Sequence[str], number: str) -> str:
    return names[int(number) - 1]


def _masked(mark: str, text: str) -> str:
    return mark * len(text)


def joined(pieces: Sequence[Piece], lang: str) -> str:
    return " + ".join(piece.python if lang == "python" else piece.javascript for piece in pieces)
