"""The finder of each language. `find` is what the command line and the language server call."""

import functools
import importlib
import importlib.util
import re
from collections.abc import Iterator
from typing import cast

from owned_tier.answer import Context
from owned_tier.fix.findings import Finder, Finding
from owned_tier.reading import Ask

FINDERS = ("javascript", "python", "html", "css", "sql")
"""Each is the package `owned_tier.fix.NAME`, but for the first two, which share `code`."""

_EMBEDDED = re.compile(r"<!--.*?-->|<(script|style)\b([^>]*)>(.*?)</\1\s*>", re.DOTALL | re.I)
_OTHER_TYPE = re.compile(r"""\b(?:type|lang)\s*=\s*(?!["']?(?:text/(?:css|javascript)|module))""")
_TEMPLATED = re.compile(r"\{\{ ?[\w.|]+ ?\}\}|\{%|<\?|<%")


@functools.cache
def finder_of(lang: str | None) -> Finder | None:
    if lang in ("javascript", "python"):
        from owned_tier.fix.code.finder import CodeFinder

        return CodeFinder(lang)
    name = f"owned_tier.fix.{lang}"
    if lang not in FINDERS or importlib.util.find_spec(name) is None:
        return None
    module = importlib.import_module(name)
    return cast(Finder, module) if hasattr(module, "find") else None


def find(code: str, lang: str, context: Context, ask: Ask | None = None) -> list[Finding]:
    """With an ask, suspects too. A page's scripts and styles are included. Nothing is run."""
    finder = finder_of(lang)
    findings = list(finder.find(code, context, ask)) if finder else []
    if lang == "html":
        for start, inner, inner_lang in embedded(code):
            findings += [found.shifted(start) for found in find(inner, inner_lang, context, ask)]
    return list(dict.fromkeys(findings))


def embedded(page: str) -> Iterator[tuple[int, str, str]]:
    """The offset, text and language of each script and stylesheet in a page."""
    for block in _EMBEDDED.finditer(page):
        is_code = block[1] and block[3].strip() and not _OTHER_TYPE.search(block[2])
        if is_code and not _TEMPLATED.search(block[3]):
            yield block.start(3), block[3], "css" if block[1].lower() == "style" else "javascript"
