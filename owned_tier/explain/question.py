"""What sort of question an ask is, and the pieces that every explainer builds an answer from."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from owned_tier.answer import Candidate, Check
from owned_tier.english import Account, Grammar, Phrasebook, Token
from owned_tier.english.tokens import tokenize
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

_PREFIX = "question."
_MOST_PIECES = 10


@dataclass(frozen=True)
class _Prose:
    text: str
    tokens: tuple[Token, ...]


def _book(knowledge: Knowledge) -> Phrasebook[str]:
    grammar = Grammar(knowledge, "rules/explain/words")
    names = [name for name in grammar.members if name.startswith(_PREFIX)]
    return Phrasebook(grammar, [(f"<{name}>", name.removeprefix(_PREFIX)) for name in names])


@functools.lru_cache(maxsize=8)
def sorts_of(ask: Ask, knowledge: Knowledge) -> frozenset[str]:
    """The NAME of each `question.NAME` class of rules/explain/words that the ask holds."""
    book = knowledge.cached(_book, "rules/explain/words")
    matches = book.find(ask.reading)
    # Long code in the middle of "what does ... return" would keep the two ends apart.
    text = ask.reading.text
    for piece in pieces_of_code(replace(ask, snippets=()))[:_MOST_PIECES]:
        text = (
            text.replace(f"`{piece.code}`", "it")
            .replace(f"{piece.code};", "it")
            .replace(piece.code, "it")
        )
    if text != ask.reading.text:
        matches += book.find(_Prose(text, tokenize(text)))
    return frozenset(match.key for match in matches)


def explanation(
    origin: str,
    lang: str | None,
    text: str,
    evidence: str,
    *,
    read_as: str = "",
    assumptions: Iterable[str] = (),
    source: str = "",
) -> Candidate:
    """A candidate whose explainer has already accounted for the ask and made its check."""
    return Candidate(
        origin=origin,
        lang=lang,
        text=text,
        account=Account(),
        check=lambda: Check(True, evidence),
        read_as=read_as,
        assumptions=tuple(assumptions),
        sources=(source,) if source else (),
    )


def inline(code: str) -> str:
    """Code in a sentence. Backticks and line ends inside it cannot break out."""
    flat = " ".join(code.split()) if "\n" in code else code
    mark = "`"
    while mark in flat:
        mark += "`"
    return f"`{flat}`" if mark == "`" else f"{mark} {flat} {mark}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def is_claim(ask: Ask, knowledge: Knowledge) -> bool:
    """Whether the asker states something and wants agreement, not an explanation."""
    sorts = sorts_of(ask, knowledge)
    return "claim" in sorts and not sorts & {"why", "open"}
