"""Finds what the pointer is on, from its line alone, and what is known about it."""

import keyword
import re
from collections.abc import Iterator

from owned_tier.explain.cards.card import Card, area_of, load_areas, markdown
from owned_tier.explain.hover import hover
from owned_tier.explain.names import resolve
from owned_tier.explain.notation.cron import CRON
from owned_tier.explain.notation.finding import REGEX_LITERAL
from owned_tier.interfaces.lsp.document import Block, Document
from owned_tier.knowledge import Knowledge
from owned_tier.languages import language_named

_LONGEST_LINE = 2000
_PYTHON_REGEX = re.compile(r"""\bre\.\w+\(\s*(r(["'])(?:\\.|(?!\2)[^\\])*\2)""")
_QUERIED = re.compile(r"""\b(?:querySelector(?:All)?|closest|matches)\(\s*(["'`])(.+?)\1""")
_SELECTOR = re.compile(r"(?:^|[{}>])\s*([^\s{}@;<][^{};<]*?)\s*(?:\{|,\s*$)")
_NAMES = {
    "javascript": re.compile(r"\.?[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*)*"),
    "python": re.compile(r"\.?[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*"),
    "css": re.compile(r"@[\w-]+|[\w-]+(?=\s*:)"),
    "html": re.compile(r"</?[\w-]+|(?<=\s)[\w-]+(?==)"),
    "sql": re.compile(r"\b[A-Z_]{2,}\b"),
    "shell": re.compile(r"(?:^\s*|(?<=[|;&] ))[a-z]+"),
}
_NOT_CODE = {
    "javascript": re.compile(r"""(["'`])(?:\\.|(?!\1)[^\\])*\1|//.*|/\*.*|^\s*\*.*"""),
    "python": re.compile(r"""(["'])(?:\\.|(?!\1)[^\\])*\1|#.*"""),
}
_KEYWORDS = {
    "javascript": "async await class const delete extends finally instanceof let new static "
    "super switch this throw try typeof var yield".split(),
    "python": [*keyword.kwlist, "self"],
}

Shown = tuple[int, int, str]
"""The start and end of what is explained, and the Markdown."""


def hover_at(document: Document, offset: int, knowledge: Knowledge) -> Shown | None:
    block = document.block_at(offset, offset)
    start, end = document.line_at(offset)
    start, end = max(start, block.start), min(end, block.end)
    if end - start > _LONGEST_LINE:
        return None
    line, column = document.code[start:end], offset - start
    for (left, right), lang in _notations(line, block.lang):
        if left <= column < right and (text := hover(line[left:right], lang, knowledge)):
            return start + left, start + right, text
    shown = _name_at(line, column, block, knowledge)
    return (start + shown[0], start + shown[1], shown[2]) if shown else None


def _notations(line: str, lang: str | None) -> Iterator[tuple[tuple[int, int], str | None]]:
    yield from ((found.span(), None) for found in CRON.finditer(line))
    if lang == "javascript":
        yield from ((found.span(2), "css") for found in _QUERIED.finditer(line))
        yield from ((found.span(), lang) for found in REGEX_LITERAL.finditer(line))
    elif lang == "python":
        yield from ((found.span(1), lang) for found in _PYTHON_REGEX.finditer(line))
    elif lang == "css":
        selectors = (found for found in _SELECTOR.finditer(line) if ": " not in found[1])
        yield from ((found.span(1), lang) for found in selectors)


def _name_at(line: str, column: int, block: Block, knowledge: Knowledge) -> Shown | None:
    lang = block.lang or ""
    found = _match_at(_NAMES.get(lang), line, column)
    if not found or _match_at(_NOT_CODE.get(lang), line, column):
        return None
    end = re.compile(r"\??\.|$").search(line, column + 1, found.end())
    written = line[found.start() : end.start() if end else found.end()]
    name = written.strip().replace("?.", ".").replace("</", "<")
    if lang in _KEYWORDS and name not in _KEYWORDS[lang]:
        name = _library_name(name, lang, block.code)
    card = knowledge.cached(_cards_by_name, "cards").get((lang, _key(name, lang)))
    parts = [part for part in (hover(name, lang, knowledge), card) if part] if name else []
    start = found.start() + max(written.rfind("."), written.rfind(" ")) + 1
    return (start, found.start() + len(written), "\n\n---\n\n".join(parts)) if parts else None


def _match_at(pattern: re.Pattern[str] | None, line: str, column: int) -> re.Match[str] | None:
    matches = pattern.finditer(line) if pattern else []
    return next((found for found in matches if found.start() <= column < found.end()), None)


def _library_name(name: str, lang: str, code: str) -> str:
    """The name as the reference data has it. Empty for the document's own names."""
    owner, dot, member = name.rpartition(".")
    if _is_declared(member, code, as_member=bool(dot)):
        return ""
    entries = resolve(name, lang) if owner or not dot else []
    if entries and (dot or not entries[0].owner):
        return name
    # Of an object whose type is not known, only a member that one type has.
    members = [entry for entry in resolve(member, lang) if entry.owner] if dot else []
    return members[0].qualified_name if len(members) == 1 else ""


def _is_declared(name: str, code: str, *, as_member: bool) -> bool:
    """Judged line by line, since resolving a long file's scopes takes longer than a hover may."""
    word = re.escape(name)
    forms = [rf"\b(?:def|function) {word}\b", rf"\b(?:self|this)\.{word} *=(?!=)"]
    if not as_member:
        forms += [
            rf"\b(?:const|let|var|class|for|as) {word}\b",
            rf"^\s*{word} *=(?!=)",
            rf"\b(?:def|function)\b[^(]*\((?:[^)]*, *)?{word}\b",
        ]
    declares = re.compile("|".join(forms))
    lines = {line for line in code.split("\n") if name in line and len(line) < _LONGEST_LINE}
    return any(map(declares.search, lines))


def _key(name: str, lang: str) -> str:
    name = name.replace(".prototype", "").strip("<>()")
    return name if lang in _KEYWORDS else name.lower()


def _cards_by_name(knowledge: Knowledge) -> dict[tuple[str, str], str]:
    """Cards that have a bare name, or `NAME keyword`, among their phrasings."""
    areas, cards = load_areas(knowledge), dict[tuple[str, str], str]()
    for card in knowledge.load("cards", Card):
        area = area_of(card, areas)
        lang = language_named(area.id)
        names = [re.sub(r" (?:keyword|operator|statement)$", "", ask) for ask in card.asks]
        if card.source.rpartition(".")[2] in names:
            names.append(card.source)
        for name in names:
            if lang and " " not in name:
                cards.setdefault((lang, _key(name, lang)), markdown(card, area))
    return cards
