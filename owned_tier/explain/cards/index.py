"""The cards as one SQLite file: FTS5 over their phrasings, and each card ready to be matched."""

import functools
import math
import pickle
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from owned_tier.english.words import Speller, parts_of_speech
from owned_tier.explain.cards.card import Area, Card, area_of, example_tag, load_areas
from owned_tier.explain.cards.terms import Lexicon, relations
from owned_tier.knowledge import Knowledge
from owned_tier.languages import language_named

_TOPICS = ("cards", "rules/explain/terms.yaml", "rules/explain/areas.yaml")
_SHORTLIST = 110
_SCHEMA = """
CREATE TABLE cards (number INTEGER PRIMARY KEY, indexed BLOB);
CREATE VIRTUAL TABLE phrasings USING fts5(terms, number UNINDEXED);
CREATE TABLE terms (key TEXT PRIMARY KEY, cards INT, titles INT, area TEXT) WITHOUT ROWID;
CREATE TABLE errors (longest TEXT, message TEXT, number INT);
CREATE TABLE patterns (lang TEXT, pattern TEXT, number INT);
CREATE TABLE shared (name TEXT PRIMARY KEY, value BLOB);
"""


@dataclass(frozen=True)
class Phrasing:
    text: str
    sort: Literal["ask", "side", "myth"]
    """A side is one half of an "X vs Y" phrasing, which answers "what is X"."""
    needed: tuple[str, ...]
    optional: frozenset[str]
    relations: frozenset[tuple[str, str, str]]
    qualifiers: frozenset[str] = frozenset()
    """What a phrasing of one plain word also says: "style *tag*", "*git* log"."""


@dataclass(frozen=True)
class Indexed:
    card: Card
    area: Area
    phrasings: tuple[Phrasing, ...]
    head: frozenset[str]
    """The terms of what the card is about: its phrasings, `covers`, errors and myths."""
    body: frozenset[str]
    essential: frozenset[str]
    """The terms that most of its phrasings need."""
    quoted: frozenset[str]
    """The terms that its answer writes as code."""

    @property
    def prose(self) -> str:
        return self.card.answer.strip()


@dataclass(frozen=True)
class Usage:
    """How the cards use a term."""

    cards: int = 0
    titles: int = 0
    """The cards that have it as a whole phrasing, or as one side of a comparison."""
    area: str = ""
    """The area that nearly all of those cards are in, if there is one."""

    @property
    def weight(self) -> float:
        return math.log(2 + 600 / (self.cards + 2))


class Index:
    def __init__(self, path: Path) -> None:
        uri = f"{path.as_uri()}?mode=ro&immutable=1"
        # Threads share the connection, so they must not share prepared statements.
        self._database = sqlite3.connect(
            uri, uri=True, check_same_thread=False, cached_statements=0
        )
        self.lexicon: Lexicon = self._shared("lexicon")
        self.areas: dict[str, Area] = self._shared("areas")
        self.card = functools.cache(self._card)
        self.usage = functools.lru_cache(maxsize=4096)(self._usage)

    @functools.cached_property
    def speller(self) -> Speller:
        return Speller(self._shared("words"))

    def shortlist(self, keys: Iterable[str]) -> list[Indexed]:
        query = " OR ".join(sorted({_token(key) for key in keys if self.usage(key).cards}))
        sql = "SELECT number FROM phrasings WHERE phrasings MATCH ? ORDER BY rank LIMIT ?"
        rows = self._rows(sql, query, _SHORTLIST) if query else []
        return [self.card(number) for number in dict.fromkeys(number for (number,) in rows)]

    def errors_in(self, text: str) -> Iterator[tuple[Indexed, str, re.Match[str]]]:
        """Each card with an error message that the text holds."""
        text = plain_message(text)
        sql = "SELECT message, number FROM errors WHERE instr(?, longest)"
        for message, number in self._rows(sql, text):
            parts = (re.escape(part.strip()) for part in message.split("*") if part.strip())
            if found := re.search(".{0,200}?".join(parts), text):
                yield self.card(number), message, found

    def patterns(self, lang: str) -> list[tuple[str, int]]:
        return self._rows("SELECT pattern, number FROM patterns WHERE lang = ?", lang)

    def _card(self, number: int) -> Indexed:
        [(blob,)] = self._rows("SELECT indexed FROM cards WHERE number = ?", number)
        indexed: Indexed = pickle.loads(blob)
        return indexed

    def _usage(self, key: str) -> Usage:
        rows = self._rows("SELECT cards, titles, area FROM terms WHERE key = ?", key)
        return Usage(*rows[0]) if rows else Usage()

    def _shared(self, name: str) -> Any:
        return pickle.loads(self._rows("SELECT value FROM shared WHERE name = ?", name)[0][0])

    def _rows(self, sql: str, *values: object) -> list[Any]:
        return self._database.execute(sql, values).fetchall()


_opened = functools.lru_cache(maxsize=4)(Index)


def open_index(knowledge: Knowledge) -> Index:
    try:
        return _opened(knowledge.cached_file(_write, *_TOPICS))
    except sqlite3.DatabaseError:
        return _opened(knowledge.cached_file(_write, *_TOPICS, force=True))


def plain_message(text: str) -> str:
    """Error messages are retyped with other quotes, case and spacing."""
    return " ".join(re.sub("[\"'`‘’“”]", "", text).lower().split())


def _token(key: str) -> str:
    """FTS5 would split an operator, so each term is one run of letters and digits."""
    return "t" + key.encode().hex()


def _write(knowledge: Knowledge, path: Path) -> None:
    lexicon, areas = Lexicon(knowledge), load_areas(knowledge)
    cards = [
        _indexed(card, area_of(card, areas), lexicon) for card in knowledge.load("cards", Card)
    ]
    texts = " ".join(text for c in cards for text in (*c.card.asks, c.card.covers))
    names = [name for area in areas.values() for name in area.names]
    words = {*re.findall("[a-z]{3,}", texts.lower()), *lexicon.plain_words, *names}
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA synchronous = OFF;" + _SCHEMA)
        for name, value in {"lexicon": lexicon, "areas": areas, "words": sorted(words)}.items():
            database.execute("INSERT INTO shared VALUES (?, ?)", (name, pickle.dumps(value)))
        database.executemany("INSERT INTO terms VALUES (?, ?, ?, ?)", _usages(cards))
        for number, indexed in enumerate(cards):
            _insert(database, number, indexed)


def _insert(database: sqlite3.Connection, number: int, indexed: Indexed) -> None:
    database.execute("INSERT INTO cards VALUES (?, ?)", (number, pickle.dumps(indexed)))
    for needed in dict.fromkeys(phrasing.needed for phrasing in indexed.phrasings):
        terms = " ".join(map(_token, needed))
        database.execute("INSERT INTO phrasings VALUES (?, ?)", (terms, number))
    for message in map(plain_message, indexed.card.errors):
        longest = max((part.strip() for part in message.split("*")), key=len)
        database.execute("INSERT INTO errors VALUES (?, ?, ?)", (longest, message, number))
    lang = language_named(indexed.area.example) or language_named(
        example_tag(indexed.card, indexed.area)
    )
    for pattern in indexed.card.code:
        database.execute("INSERT INTO patterns VALUES (?, ?, ?)", (lang, pattern, number))


def _usages(cards: list[Indexed]) -> Iterator[tuple[str, int, int, str]]:
    by_area: dict[str, Counter[str]] = defaultdict(Counter)
    titles: Counter[str] = Counter()
    for indexed in cards:
        titles.update({p.needed[0] for p in indexed.phrasings if len(p.needed) == 1})
        for key in indexed.head:
            by_area[key][indexed.area.id] += 1
    for key, counts in by_area.items():
        [(area, most)] = counts.most_common(1)
        yield key, counts.total(), titles[key], area if most >= 0.7 * counts.total() else ""


def _indexed(card: Card, area: Area, lexicon: Lexicon) -> Indexed:
    own = lexicon.keys(" ".join(area.names))
    phrasings = []
    for text in card.asks:
        phrasings.append(read_phrasing(text, "ask", lexicon, own))
    for text in card.asks[:1]:
        sides = text.split(" vs ")
        for side in sides if len(sides) > 1 else ():
            phrasings.append(read_phrasing(side, "side", lexicon, own))
    phrasings += [read_phrasing(text, "myth", lexicon, own) for text in card.myths]
    head = lexicon.keys(" , ".join([*card.asks, card.covers, *card.errors, *card.myths]))
    body = lexicon.keys(f"{card.answer} {card.example} {card.stated_output or ''}")
    usable = tuple(phrasing for phrasing in phrasings if phrasing.needed)
    asked = [phrasing for phrasing in usable if phrasing.sort == "ask"]
    counts = Counter(key for phrasing in asked for key in phrasing.needed)
    essential = frozenset(key for key, count in counts.items() if count > 0.55 * len(asked))
    quoted = frozenset(lexicon.keys(" ".join(re.findall("`([^`]+)`", card.answer))))
    return Indexed(card, area, usable, frozenset(head), frozenset(body - head), essential, quoted)


def read_phrasing(
    text: str, sort: Literal["ask", "side", "myth"], lexicon: Lexicon, area_names: set[str]
) -> Phrasing:
    terms = lexicon.read(text)
    meant = [term for term in terms if term.role != "idle" or term.key == "both"]
    light = [t for t in meant if t.role == "weak" and t.key not in lexicon.weak - lexicon.light]
    if sort == "myth":  # "UNION *keeps* duplicates" is false, and the rest of it is not.
        light = [t for t in light if t.key not in lexicon.telling - {"not", "no", "never", "make"}]
    named = [t for t in meant if t.key in area_names and not t.is_compared]
    needed = [term for term in meant if term not in light and term not in named]
    if len(needed) == 1 and sort != "side":
        # "z-index" alone is another question than "z-index does *not* apply" or "*check* a type".
        needed += [term for term in light if term.key in lexicon.telling]
    if len(needed) == 1 and len(terms) == 2:
        # "`yield from`" and "`as const`" are not `yield` and `const`.
        pair = lexicon.keywords - {"a", "i", "use", "get", "which"}
        pair |= lexicon.defining
        needed = [t for t in terms if t in needed or (t.role == "idle" and t.typed.lower() in pair)]
    elif len(needed) == 1:
        needed = [
            t for t in terms if t in needed or (t.role == "idle" and t.key in lexicon.defining)
        ]
    if not needed:
        # "What is git", "git show", "`this`": all that there is must match.
        keywords = [term for term in terms if term.typed.lower() in lexicon.keywords - {"a", "i"}]
        needed = keywords if len(keywords) == len(terms) else named + light
    keys = tuple(dict.fromkeys(term.key for term in needed))
    optional = frozenset(t.key for t in light) - {*keys}
    is_bare = len(keys) == 1 and sort == "ask" and parts_of_speech(needed[0].typed.lower())
    qualifiers = frozenset(t.key for t in (*named, *light) if is_bare) - {*keys}
    return Phrasing(text, sort, keys, optional, relations(terms), qualifiers)
