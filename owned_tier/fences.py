"""Markdown code fences: finding them, and writing one that its code cannot close."""

import re
import textwrap
from dataclasses import dataclass

_OPENING = re.compile(r"(`{3,}|^[ \t]*~{3,})[ \t]*([\w+#.-]*)[^`\n]*\n", re.MULTILINE)


@dataclass(frozen=True)
class Fence:
    tag: str
    code: str
    start: int
    end: int


def find_fences(text: str) -> list[Fence]:
    """Every fenced block. One that is never closed runs to the end of the text."""
    fences = []
    position = 0
    while opening := _OPENING.search(text, position):
        mark = opening[1].strip()
        # People close a fence on a line of its own, or straight after the last of the code.
        run = f"{mark}{mark[0]}*"
        closing = re.compile(rf"^[ \t]*{run}(?=\s|\Z)|(?<!{mark[0]}){run}[ \t]*$", re.MULTILINE)
        found = closing.search(text, opening.end())
        stop, position = found.span() if found else (len(text), len(text))
        code = text[opening.end() : stop]
        if code[:1] in (" ", "\t"):
            code = textwrap.dedent(code)
        fences.append(Fence(opening[2].lower(), code, opening.start(), position))
    return fences


def fenced(code: str, tag: str = "") -> str:
    longest = max(map(len, re.findall(r"`+", code)), default=0)
    mark = "`" * max(3, longest + 1)
    return f"{mark}{tag}\n{code.rstrip()}\n{mark}"
