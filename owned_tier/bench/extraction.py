"""Takes the code out of a Markdown answer, generously, so that nobody loses on formatting."""

import re

from owned_tier.bench.suite import Case
from owned_tier.fences import find_fences
from owned_tier.languages import language_named

_EMBEDDED = {"css": "style", "javascript": "script"}


def code_by_language(case: Case, answer: str) -> dict[str, str]:
    """The first block of each language that is not the ask's own snippet quoted back."""
    fences = find_fences(answer)
    if not fences:
        return {case.lang: answer}
    fresh = [fence for fence in fences if not _is_quoted(fence.code, case.ask)]
    blocks: dict[str, str] = {}
    # A tagged block beats an untagged one, and a quoted one is used only if there is no other.
    for fence in [*sorted(fresh, key=lambda fence: not fence.tag), *fences]:
        if lang := language_named(fence.tag) if fence.tag else case.lang:
            blocks.setdefault(lang, fence.code)
    if case.lang not in blocks and (tag := _EMBEDDED.get(case.lang)):
        embedded = re.findall(rf"<{tag}[^>]*>(.*?)</{tag}>", blocks.get("html", ""), re.DOTALL)
        if embedded:
            blocks[case.lang] = "\n".join(embedded)
    blocks.setdefault(case.lang, (fresh or fences)[0].code)
    if case.lang != "html":
        # The page already holds the ask's other snippets.
        return {
            lang: code
            for lang, code in blocks.items()
            if lang == case.lang or not _is_quoted(code, case.ask)
        }
    return blocks


def prose_of(case: Case, answer: str) -> str:
    """What the keyword runner reads: the answer's start, less lines quoted from the ask."""
    quoted = {line.strip() for line in case.ask.splitlines()}
    return "\n".join(line for line in answer[:2500].splitlines() if line.strip() not in quoted)


def _is_quoted(code: str, ask: str) -> bool:
    """Indentation counts, because it may be the whole of a repair."""
    lines, asked = (
        "\n".join(line.rstrip() for line in text.splitlines() if line.strip())
        for text in (code, ask)
    )
    if not lines or lines not in asked:
        return not lines
    snippets = [fence.code.split() for fence in find_fences(ask)]
    # Part of a fenced snippet is an answer that removed something.
    return not snippets or code.split() in snippets
