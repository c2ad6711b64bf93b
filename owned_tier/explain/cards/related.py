"""Further cards for an answer: on the rest of the question, and on the constructs in its code."""

import re
from collections.abc import Iterable, Iterator, Sequence

from owned_tier.english.words import parts_of_speech
from owned_tier.explain.cards.card import markdown
from owned_tier.explain.cards.index import Index, Indexed, Phrasing
from owned_tier.explain.cards.query import Query
from owned_tier.explain.cards.scope import is_in_scope
from owned_tier.explain.cards.terms import Lexicon
from owned_tier.explain.question import inline

_LITERAL = re.compile(r"""//.*|#\s.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_DEFINED = re.compile(r"\b(?:def|function|class|const|let|var) +(?!__)(\w+)")
_USED = re.compile(
    r"[\w.]+(?=\(|<[A-Z])|@[\w.]+|\b__\w+__|\?\?=?|\?\.|\.\.\.|:=|\*\*?(?:kw)?args"
    r"|\b(?:yield|await|lambda|nonlocal|global|finally|assert|instanceof|typeof|switch|static)\b"
)
_EVERYDAY = 28
"""A name in the phrasings of more cards than this, such as `print`, needs no introduction."""
_MOST = 2


def subjects(query: Query, index: Index, langs: Sequence[str]) -> list[tuple[Indexed, Phrasing]]:
    """The cards that the ask names in full, the most particular first."""
    said = [w for w in query.words if w.term.role != "idle" and not w.term.is_sample]
    keys = {key for word in said for key in word.same}
    names = {key for word in said if word.is_name or word.term.is_compared for key in word.same}
    focus = {key for word in said if word.is_focus for key in word.same} - query.area_words
    found = []
    for indexed in index.shortlist(keys - index.lexicon.light - query.area_words):
        is_stray = (
            indexed.area.binds and indexed.area.id not in query.areas and not indexed.area.langs
        )
        if is_stray or not _speaks(indexed, langs) or not is_in_scope(indexed, query, index):
            continue
        held = [
            phrasing
            for phrasing in indexed.phrasings
            if phrasing.sort != "myth"
            and query.keys.issuperset(phrasing.needed)
            and not focus.isdisjoint(phrasing.needed)
            and (_is_particular(phrasing, query, index) or phrasing.needed[0] in names)
            and query.is_meant(phrasing)
        ]
        found += [(indexed, max(held, key=lambda p: _weight(p.needed, index)))] if held else []

    def bearing(pair: tuple[Indexed, Phrasing]) -> float:
        indexed, phrasing = pair
        around = _weight((focus & indexed.head) - {*phrasing.needed}, index)
        is_title = phrasing is indexed.phrasings[0]
        return _weight(phrasing.needed, index) + around / 2 + is_title - (phrasing.sort == "side")

    return sorted(found, key=bearing, reverse=True)


def _is_particular(phrasing: Phrasing, query: Query, index: Index) -> bool:
    """Two common words far apart in an ask are chance."""
    places = [[query.words.index(word) for word in query.saying[key]] for key in phrasing.needed]
    if len(places) != 2:
        return len(places) > 2
    is_close = any(abs(one - other) <= 4 for one in places[0] for other in places[1])
    return is_close and _weight(phrasing.needed, index) > 5


def _speaks(indexed: Indexed, langs: Sequence[str]) -> bool:
    return not langs or not indexed.area.langs or indexed.area.langs[0] in langs


def _weight(keys: Iterable[str], index: Index) -> float:
    return sum(index.usage(key).weight for key in keys)


def on_the_rest(
    query: Query, index: Index, text: str, langs: Sequence[str], shown: Sequence[Indexed] = ()
) -> list[Indexed]:
    """Cards for what the question names and the prose of `text` does not deal with."""
    sentences = [index.lexicon.keys(each) for each in _sentences(text)]
    found: list[Indexed] = []
    for indexed, phrasing in subjects(query, index, langs):
        is_dealt_with = any(said.issuperset(phrasing.needed) for said in sentences)
        if (
            not is_dealt_with
            and _is_raised(phrasing, query, index.lexicon)
            and all(indexed is not other for other in shown)
        ):
            found.append(indexed)
            sentences += [{*phrasing.needed}, *map(index.lexicon.keys, _sentences(indexed.prose))]
    return found[:_MOST]


def _is_raised(phrasing: Phrasing, query: Query, lexicon: Lexicon) -> bool:
    """One plain word is a subject only in a follow-up, or beside another: "the gap" is none."""
    [word, *_] = query.saying[phrasing.needed[0]]
    at = query.words.index(word)
    is_listed = any(w.term.key in ("and", "or", "vs") for w in query.words[max(at - 2, 0) : at + 2])
    is_plain = parts_of_speech(word.term.typed.lower()) and not word.term.is_code
    is_plain = is_plain or not word.term.typed.isidentifier() or word.term.key in lexicon.idle
    if len(phrasing.needed) > 1:
        words = [each for key in phrasing.needed for each in query.saying[key]]
        return any(each.is_aside or (each.is_name and each.term.key[0].isalpha()) for each in words)
    return not is_plain or word.is_aside or (is_listed and not word.term.key[0].isdigit())


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.:])\s+(?=[A-Z`])|\n", re.sub(r"(?s)```.*?```", "", text))


def on_constructs(code: str, lang: str, query: Query, index: Index) -> list[Indexed]:
    """The cards of the rarest built-in names and operators that the code uses."""
    if lang in ("javascript", "python"):
        bare = _LITERAL.sub('""', code) if lang == "javascript" else code
        code = " ".join(name for name in _USED.findall(bare) if name not in _DEFINED.findall(bare))
    keys = index.lexicon.keys(code) - index.lexicon.idle - index.lexicon.everyday
    keys = {key for key in keys if not key[0].isdigit() and (len(key) > 1 or key in query.saying)}
    asked = {word.term.key for word in query.loaded if word.is_focus} - query.area_words
    rare = {key for key in keys if index.usage(key).cards <= _EVERYDAY}
    found = sorted(
        _introductions(keys, rare, lang, query, index),
        key=lambda each: (
            -len(asked & {*each[1].needed}),
            -_weight(each[1].needed, index) - 2 * (each[1] is each[0].phrasings[0]),
        ),
    )
    cards: list[Indexed] = []
    introduced: set[str] = set()
    for indexed, phrasing in found:
        if introduced.isdisjoint(phrasing.needed) and all(indexed is not card for card in cards):
            cards.append(indexed)
            introduced.update(phrasing.needed)
    return cards[:_MOST]


def _introductions(
    keys: set[str], rare: set[str], lang: str, query: Query, index: Index
) -> Iterator[tuple[Indexed, Phrasing]]:
    for indexed in index.shortlist(rare):
        area = indexed.area
        is_apart = area.id in ("pandas", "numpy", "node", "git", "typescript")
        if area.langs[:1] != [lang] or (is_apart and area.id not in {*query.areas, *keys}):
            continue
        for phrasing in indexed.phrasings:
            if (
                (phrasing.sort == "side" or phrasing is indexed.phrasings[0] or _is_named(phrasing))
                and keys.issuperset(phrasing.needed)
                and not rare.isdisjoint(phrasing.needed)
                and indexed.quoted.issuperset(phrasing.needed)
            ):
                yield indexed, phrasing


def _is_named(phrasing: Phrasing) -> bool:
    """Whether the phrasing is a bare name, such as `Object.fromEntries`."""
    return phrasing.sort == "ask" and len(phrasing.text.split()) <= len(phrasing.needed)


def appendix(cards: Iterable[Indexed], *, whole: bool = False) -> str:
    """Each card under its title. Its example is left out unless the card is half of the answer."""
    once = {indexed.card.id: indexed for indexed in cards}
    return "\n\n".join(
        f"**Related: {inline(each.card.title)}{f' ({each.area.title})' * bool(each.area.langs)}.** "
        + (markdown(each.card, each.area) if whole else each.prose)
        for each in once.values()
    )


def further(
    query: Query, index: Index, text: str, code: str, lang: str | None, most: int = _MOST
) -> str:
    """What the cards add to an answer about some code or notation."""
    cards = on_the_rest(query, index, text, [lang] if lang else [])[:1]
    cards += on_constructs(code, lang, query, index) if lang else []
    return appendix(
        list({each.card.id: each for each in cards if each.prose not in text}.values())[:most]
    )
