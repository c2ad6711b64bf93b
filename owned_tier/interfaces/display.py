"""Replies on a terminal, and the trace that shows how an ask was read."""

import sys

from owned_tier.answer import Reply
from owned_tier.reading import Ask


def show(markdown: str) -> None:
    """Highlighted on a terminal, and plain in a pipe."""
    if not sys.stdout.isatty():
        print(markdown.rstrip("\n"))
        return
    from rich.console import Console
    from rich.syntax import Syntax

    from owned_tier.fences import find_fences

    # Only code is styled: rendering the prose would swallow a tag such as <label>.
    console, position = Console(soft_wrap=True, markup=False, highlight=False, emoji=False), 0
    for fence in find_fences(markdown):
        console.print(markdown[position : fence.start], end="")
        console.print(
            Syntax("", fence.tag or "text", theme="ansi_dark").highlight(fence.code), end=""
        )
        position = fence.end + 1
    console.print(markdown[position:].rstrip("\n"))


def trace_of(ask: Ask, reply: Reply) -> str:
    reading = ask.reading
    lines = [f"kinds: {', '.join(ask.kinds)}; language: {ask.lang}"]
    lines += [f"snippet ({s.lang}): {s.code[:60]!r}" for s in ask.snippets]
    lines += [f"error: {ask.error.name}: {ask.error.message}"] if ask.error else []
    lines += [f"example: {e.arguments!r} -> {e.expected!r}" for e in ask.examples]
    for clause in reading.clauses:
        words = (
            token.text if token.is_word else f"{token.text}‹{'|'.join(sorted(token.types))}›"
            for token in reading.tokens[clause.start : clause.end]
        )
        lines.append(f"{clause.role:>10}: {' '.join(words)}")
    for index, token in enumerate(reading.tokens):
        if token.text in ("it", "them") and (earlier := reading.antecedents(index)):
            lines.append(f"{token.text:>10}: probably {reading.tokens[earlier[0]].text}")
    return "\n".join([*lines, *reply.trace])
