"""Guesses at the indentation that a Python program was meant to have; likeliest first."""

import re
from collections.abc import Iterator

from owned_tier.fix.code.punctuation import Guess
from owned_tier.fix.code.source import Source
from owned_tier.sandbox import Failure
from owned_tier.syntax.edits import TextEdit

_LINE = re.compile(r"^([ \t]*)(\S.*?) *$", re.MULTILINE)
_CONTINUES = {
    "else": "if|elif|for|while|except",
    "elif": "if|elif",
    "except": "try|except",
    "finally": "try|except|else",
}
Line = re.Match[str]


def reindentings(source: Source, bare: str, at: int, failure: Failure) -> Iterator[Guess]:
    lines = list(_LINE.finditer(bare))
    index = next((i for i, line in enumerate(lines) if at <= line.end()), len(lines) - 1)
    if index < 0:
        return
    line, above, message = lines[index], lines[:index][::-1], failure.message
    indents = [other[1] for other in lines]
    if any("\t" in i for i in indents) and any(" " in i for i in indents):
        for width in (4, 8, 2):
            tabbed = [other for other in lines if "\t" in other[1]]
            yield "mixed-tabs", [TextEdit(*t.span(1), t[1].expandtabs(width)) for t in tabbed], ""
    if keyword := next((k for k in _CONTINUES if re.match(rf"{k}\b", line[2])), None):
        heads = [other for other in above if re.match(rf"(?:{_CONTINUES[keyword]})\b", other[2])]
        for head in sorted(heads[:3], key=lambda head: head[2].startswith(("for", "while"))):
            yield _moved(_block(lines, index)[:1], head[1])
            yield _moved(_block(lines, index), head[1])
    if "expected an indented block" in message and above:
        head = above[0]
        if head[2].startswith(("def ", "class ", "async def ")):
            yield _moved(_body(lines, index, head), head[1] + source.unit)
        else:
            run = _run(lines, index)
            names = (
                set(re.findall(r"\w+", head[2].partition(" in ")[0]))
                if head[2].startswith("for ")
                else set()
            )
            uses = [i for i, other in enumerate(run) if names & set(re.findall(r"\w+", other[2]))]
            last = index + max(uses, default=0)
            steps = [i for i, other in enumerate(run) if re.match(r"\w+ [-+*/]+= ", other[2])]
            last = index + max(steps, default=0) if head[2].startswith("while") else last
            block = lines[index:last] + _block(lines, last)
            yield _moved(block, head[1] + source.unit)
            yield _moved(_block(lines, index), head[1] + source.unit)
    elif "unexpected indent" in message:
        level = above[0][1] if above else ""
        same = [other for other in _run(lines, index) if len(other[1]) >= len(line[1])]
        yield _moved([line], level)
        yield _moved(same, level)
    elif "unindent" in message:
        levels = {
            o[1] for o in above if all(len(p[1]) >= len(o[1]) for p in above[: above.index(o)])
        }
        returns = line[2].startswith("return")
        for level in sorted(
            levels,
            key=lambda i: (abs(len(i) - len(line[1])), not i, len(i) if returns else -len(i)),
        ):
            yield _moved([line], level)
            yield _moved(_run(lines, index), level)
        if len(above) > 1 and above[1][2].endswith(":"):
            yield _moved([above[0]], line[1])
    elif (
        "outside function" in message or "outside loop" in message or "properly in loop" in message
    ):
        opens = "(?:async )?def " if "function" in message else "(?:for|while) "
        if head_above := next((other for other in above if re.match(opens, other[2])), None):
            inside = lines[lines.index(head_above) + 1]
            rest = lines[lines.index(inside) : index + 1]
            first = next(other for other in rest if len(other[1]) <= len(head_above[1]))
            yield _moved(rest[rest.index(first) :], inside[1])


def _block(lines: list[Line], index: int) -> list[Line]:
    """A line, with what it governs."""
    end, depth = index + 1, len(lines[index][1])
    while lines[index][2].endswith((":", "(", "[", "{", ",")) and end < len(lines):
        continues = re.match(r"(?:else|elif|except|finally)\b|[)\]}]", lines[end][2])
        if len(lines[end][1]) < depth + (not continues):
            break
        end += 1
    return lines[index:end]


def _run(lines: list[Line], index: int) -> list[Line]:
    """The lines from here that are at least as deep, up to a blank line."""
    end = index + 1
    while end < len(lines) and len(lines[end][1]) >= len(lines[index][1]):
        if lines[end].string.count("\n", lines[end - 1].end(), lines[end].start()) > 1:
            break
        end += 1
    return lines[index:end]


def _body(lines: list[Line], index: int, head: Line) -> list[Line]:
    """What a definition holds: up to a blank line, or its own `return`; a class takes methods."""
    if head[2].startswith("class "):
        end = index + len(_block(lines, index))
        while end < len(lines) and re.match(r"def \w+\((?:self|cls)|@", lines[end][2]):
            end += len(_block(lines, end))
        return lines[index:end]
    if (
        len(lines) > index + 1
        and not lines[index][2].endswith(":")
        and len(lines[index + 1][1]) > len(lines[index][1])
    ):
        return [lines[index]]
    run = _run(lines, index)
    name = re.findall(r"\w+", head[2])[1]
    for count, line in enumerate(run):
        if line[1] == run[0][1] and line[2].startswith("return"):
            return run[: count + 1]
        if count and line[1] == run[0][1] and re.match(rf"def |(?:print\()?{name}\(", line[2]):
            return run[:count]
    return run


def _moved(block: list[Line], indent: str) -> Guess:
    old = len(block[0][1])
    return "indentation", [TextEdit(*line.span(1), indent + line[1][old:]) for line in block], ""
