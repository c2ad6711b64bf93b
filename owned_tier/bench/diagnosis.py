"""`--why` and `--show`: the causes of declines, and single cases."""

import re
import sys
import textwrap
from collections import Counter

from owned_tier.bench.extraction import code_by_language
from owned_tier.bench.printing import aligned
from owned_tier.bench.report import Table
from owned_tier.bench.scores import Mark, Sheet
from owned_tier.bench.suite import RUN_CODE
from owned_tier.fences import find_fences

SHOWN = ("wrong", "declined", "correct", "answered", "ungraded", "error")
_WORDS = 60
# An answer must not be able to move the cursor or retitle the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def why(sheet: Sheet, *, sealed: bool) -> str:
    """Causes are fixed labels, so a sealed suite may have them counted. Words are the ask's."""
    declines = [m.response for m in sheet.marks if m.response and m.status == "declined"]
    if not declines:
        return f"{sheet.name} declined nothing"
    causes = Counter(decline.cause or "no cause given" for decline in declines)
    rows = [[cause, str(n), f"{n / len(declines):.0%}"] for cause, n in causes.most_common()]
    parts = [aligned(Table(f"Why {sheet.name} declined", ["", "asks", "share"], rows))]
    words = Counter(w for d in declines for w in dict.fromkeys(map(str.lower, d.leftovers)))
    if words and sealed:
        parts.append("Leftover words are not shown for a sealed suite.")
    elif words:
        ranked = ", ".join(f"{word} {n}" for word, n in words.most_common(_WORDS))
        heading = f"Leftover words, by asks (top {min(_WORDS, len(words))} of {len(words)})"
        parts.append(f"{heading}\n{textwrap.fill(_printable(ranked), 100)}")
    return "\n\n".join(parts)


def show(sheet: Sheet, wanted: list[str], *, named: bool) -> None:
    for mark in sheet.marks:
        if mark.response and (mark.verdict in wanted or mark.status in wanted):
            labels = (sheet.name * named, mark.case.kind, mark.case.lang, mark.verdict)
            print(_printable(f"=== {mark.case.id} ({', '.join(filter(None, labels))})"))
            print(_printable(mark.case.ask.strip()))
            _show_reply(mark)
            print()


def _show_reply(mark: Mark) -> None:
    assert mark.response
    response = mark.response
    if response.status == "answered":
        print("--- answer" + " (cut off)" * response.cut_off)
        executed = mark.case.runner in RUN_CODE
        if executed and find_fences(response.text):
            _print_code(code_by_language(mark.case, response.text)[mark.case.lang], mark.case.lang)
        else:
            _print_code(response.text, "markdown")
        if mark.detail and mark.case.runner:
            print(_printable(f"--- grader: {textwrap.shorten(mark.detail, 400)}"))
        return
    unsaid = [word for word in response.leftovers if word not in response.reason]
    leftovers = f" [leftover: {', '.join(unsaid)}]" if unsaid else ""
    print(_printable(f"--- {response.cause or response.status}: {response.reason}{leftovers}"))


def _print_code(code: str, lexer: str) -> None:
    code = _printable(code.rstrip())
    if not sys.stdout.isatty():
        print(code)
        return
    from rich.console import Console
    from rich.syntax import Syntax

    Console().print(Syntax(code, lexer, theme="ansi_dark", word_wrap=True))


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
