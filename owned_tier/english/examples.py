"""Input and output examples: in prose, arrows, tables, asserts, doctests and `expect`."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from owned_tier.english.literals import Call, NotLiteral, read_arguments, read_literal
from owned_tier.english.words import spelling


@dataclass(frozen=True)
class Example:
    function: str | None
    arguments: tuple[Any, ...]
    expected: Any
    start: int
    end: int
    reported: bool = False
    """Worded as what the code does ("gives 5") with no word of what it should do. In a request
    for new code that is still the wanted result; in a bug report it may be the wrong one."""


_START = re.compile(r"""(?<![\w.$])([A-Za-z_$][\w$]*)\(|(?<![\w.)\]$#:-])(?:["'“\[{(]|-?\d)""")
_TABLE = re.compile(r"^[ \t]*\|?([^|\n]+(?:\|[^|\n]+)+)\|?[ \t]*$", re.MULTILINE)
_NOT_FUNCTIONS = frozenset(["print", "log", "expect", "assert", "if", "while", "len", "return"])
_WRAPPED = re.compile(r"""\(("[^"\n]*"|'[^'\n]*'|-?[\d.]+|\[[^()\n]*\]|True|False|None)\)""")
_OPEN = r"[ \t]*`?"


@functools.cache
def _links() -> dict[str, re.Pattern[str]]:
    words = {name: "|".join(links) for name, links in spelling()["example_links"].items()}
    wanted, gives = words["wanted"], words["gives"]
    arrow = r"-{1,2}>|={1,2}>|→|⇒|⟶"
    comment = rf"\)?;?[ \t]*\n?[ \t]*(?://|\#)[ \t]*(?:{arrow}|=|(?:{wanted}|{gives}):?)?"
    test = r"\)\.(?:toBe|toEqual|toStrictEqual|toBeCloseTo|to(?:\.deep)?\.equal)\("
    patterns = {
        "call": rf"`?(?:[ \t]*(?:{arrow}|={{1,3}}|(?:{wanted}):?)|{test}|{comment}){_OPEN}",
        "value": rf"`?,?[ \t]*(?:{arrow}|(?:{wanted}):?|\n?[ \t]*(?:output|result):){_OPEN}",
        "gives": rf"`?,?[ \t]*(?:{gives}):?{_OPEN}",
        "converts": rf"\b(?:{words['converts']}) $",
        "converted": rf",? (?:{words['converted']}) {_OPEN}",
        "instead": rf"`?[^\n\d\"'\[{{]{{0,30}}?\b(?:{words['instead']}):?{_OPEN}",
    }
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in patterns.items()}


def find_examples(text: str) -> tuple[Example, ...]:
    examples = list(_table_rows(text))
    position = 0
    while start := _START.search(text, position):
        position = start.end()
        name = start[1]
        try:
            arguments, end = _inputs(text, start)
        except NotLiteral:
            continue
        if name not in _NOT_FUNCTIONS:
            example = _completed(text, name, arguments, start.start(), end)
            examples += [example] if example else []
            position = example.end if example else end
    return tuple(examples)


def _inputs(text: str, start: re.Match[str]) -> tuple[tuple[Any, ...], int]:
    if start[1]:
        found = read_arguments(text, start.end() - 1)
        if found is None or (values := Call(start[1], found[0]).values) is None:
            raise NotLiteral
        return values, found[1]
    value, end = read_literal(text, start.start())
    inputs = list(value) if isinstance(value, tuple) else [value]
    # Several inputs before an arrow: `"abc", 2 -> "cab"`.
    line_start = (
        not text[max(0, start.start() - 8) : start.start()].rpartition("\n")[2].strip("-* ")
    )
    while line_start and text.startswith(", ", end):
        value, end = read_literal(text, end + 2)
        inputs.append(value)
    return tuple(inputs), end


def _completed(
    text: str, name: str | None, arguments: tuple[Any, ...], start: int, end: int
) -> Example | None:
    links, before = _links(), text[max(0, start - 20) : start]
    joints = [links["call" if name else "value"], links["gives"]]
    if name and re.search(r"[eE]quals?\(\s*$", before):
        joints = [re.compile(r"\s*,\s*")]
    elif name and before.endswith(">>> "):
        joints.append(re.compile(r"[ \t]*\n[ \t]*"))
    elif not name and links["converts"].search(before):
        joints.append(links["converted"])
    for joint in joints:
        if (found := _value_after(joint, text, end)) is None:
            continue
        if joint is links["converted"] and type(found[0]) is type(arguments[0]) is int:
            continue  # "From 1 to 10" is a range.
        if not name and joint is links["gives"] and text[end : found[1]].split()[0] == "is":
            continue
        if name and (instead := _value_after(links["instead"], text, found[1])):
            return Example(name, arguments, instead[0], start, instead[1])
        return Example(name, arguments, found[0], start, found[1], joint is links["gives"])
    if name and (asserted := re.search(r"assert (not )?$", before)) and text[end : end + 1] in "\n":
        return Example(name, arguments, not asserted[1], start, end)
    return None


def _value_after(joint: re.Pattern[str], text: str, at: int) -> tuple[Any, int] | None:
    link = joint.match(text, at)
    try:
        if link and (wrapped := _WRAPPED.match(text, link.end())):
            return read_literal(text, wrapped.start(1))[0], wrapped.end()
        return read_literal(text, link.end()) if link else None
    except NotLiteral:
        return None


def _table_rows(text: str) -> Iterator[Example]:
    """Rows of a table whose last heading names the output."""
    in_table, previous_end = False, 0
    for row in _TABLE.finditer(text) if "|" in text else ():
        cells = [cell.strip().strip("`") for cell in row[1].split("|") if cell.strip()]
        in_table, previous_end = in_table and row.start() == previous_end + 1, row.end()
        if not cells or set("".join(cells)) <= set("-: "):
            continue
        if re.fullmatch(r"(?i)(expected )?(output|result|out|returns|expected)", cells[-1]):
            in_table = True
        elif in_table:
            *arguments, expected = map(_cell, cells)
            yield Example(None, tuple(arguments), expected, row.start(), row.end())


def _cell(cell: str) -> Any:
    try:
        value, end = read_literal(cell, 0)
    except NotLiteral:
        return cell
    return value if end == len(cell) else cell
