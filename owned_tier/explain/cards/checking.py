"""Tests the cards: their form, their sources, and their examples."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from owned_tier.answer import Context
from owned_tier.explain.cards.card import (
    PARSED,
    Area,
    Card,
    area_of,
    example_tag,
    load_areas,
    source_entry,
)
from owned_tier.explain.cards.index import Index, open_index, read_phrasing
from owned_tier.explain.code.idioms import TREE_LANGS, pattern_faults
from owned_tier.explain.tables import rows_text
from owned_tier.knowledge import Place, Problem
from owned_tier.languages import language_named
from owned_tier.sandbox import Program, Result
from owned_tier.syntax.validity import syntax_errors

_MOST_WORDS = 150
_MOST_LINES = 25
_FEWEST_PHRASINGS = 2
_COMMON = 20
_FRAMING = frozenset(["a", "an", "the", "i", "it", "to", "for"])


def audit_cards(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    areas = load_areas(context.knowledge)
    index = open_index(context.knowledge)
    to_run: dict[tuple[str, bool], list[Card]] = defaultdict(list)
    to_parse: dict[str, list[Card]] = defaultdict(list)
    for card in context.knowledge.load("cards", Card):
        if not wanted(card.place):
            continue
        area = area_of(card, areas)
        yield from map(card.problem, _faults_of_form(card, area))
        yield from map(card.problem, _too_wide(card, area, index))
        lang = language_named(example_tag(card, area)) or ""
        if card.stated_output is None:
            if card.example and lang in PARSED:
                to_parse[lang].append(card)
        elif card.example and lang in ("javascript", "python", "sql"):
            to_run[lang, card.page is not None].append(card)
        else:
            yield card.problem("`output` needs an `example` in JavaScript, Python or SQL")
    for lang, cards in to_parse.items():
        failures = syntax_errors([card.example for card in cards], lang, context.sandbox)
        for card, failure in zip(cards, failures, strict=True):
            if failure:
                yield card.problem(f"`example` is not valid {lang} (is `lang` needed?): {failure}")
    for (lang, _), cards in to_run.items():
        yield from _run(lang, cards, context)


def _faults_of_form(card: Card, area: Area) -> Iterator[str]:
    if len(card.asks) + len(card.errors) < _FEWEST_PHRASINGS and not card.myths:
        yield f"`asks` needs at least {_FEWEST_PHRASINGS} phrasings"
    if not 0 < (words := len(card.answer.split())) <= _MOST_WORDS:
        yield f"`answer` has {words} words; the most is {_MOST_WORDS}"
    if card.example.count("\n") > _MOST_LINES:
        yield f"`example` is over {_MOST_LINES} lines"
    is_name = card.source and not card.source.startswith("https://")
    if is_name and source_entry(card.source, area) is None:
        yield f"`source`: the reference data has no {card.source}; correct it or leave it out"
    lang = language_named(area.example)
    if card.code and lang in TREE_LANGS:
        yield from (f"`code`: {fault}" for fault in pattern_faults(card.code, lang))
    if any(len(error.replace("*", "").strip()) < 8 for error in card.errors):
        yield "`errors`: a message is too short to tell this error from others"


def _too_wide(card: Card, area: Area, index: Index) -> Iterator[str]:
    """Idle words drop out of a phrasing, and what is left may fit far more asks than it should."""
    names = index.lexicon.keys(" ".join(area.names))
    for text in card.asks:
        phrasing = read_phrasing(text, "ask", index.lexicon, names)
        if not phrasing.needed:
            yield f"`asks`: {text!r} has only idle words, so it matches nothing"
        elif len(phrasing.needed) == 1 and not phrasing.qualifiers:
            [key] = phrasing.needed
            idle = [term for term in index.lexicon.read(text) if term.role == "idle"]
            is_lost = any(
                term.key not in index.lexicon.opening | index.lexicon.asking | _FRAMING
                for term in idle
            )
            if is_lost and key not in names and index.usage(key).cards > _COMMON:
                yield f"`asks`: {text!r} is too wide: only {key!r} counts in it"


def _run(lang: str, cards: Sequence[Card], context: Context) -> Iterator[Problem]:
    programs = [Program(card.example, page=card.page, own=True) for card in cards]
    for card, result in zip(cards, context.sandbox.run_all(lang, programs), strict=True):
        if result.error and result.error.limit:
            yield card.problem(f"`example` cannot run here ({result.error}); leave out `output`")
        elif _lines(printed := _printed(lang, result)) != _lines(card.stated_output or ""):
            yield card.problem(f"`output` differs; the example gives {printed!r}")


def _printed(lang: str, result: Result) -> str:
    shown = rows_text(result.outcomes[0]) if lang == "sql" and result.outcomes else result.output
    return f"{shown}{result.error or ''}".rstrip()


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.strip("\n").splitlines()]
