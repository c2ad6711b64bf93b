"""Reads an ask, token by token, into steps such as `where` and `order`.

The value of each class in rules/sql/words/ is a template over its slots, so a phrase is
translated as it is matched. A reading covers every token, or it is not a reading.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from owned_tier.compose.sql.facts import Facts
from owned_tier.compose.sql.mentions import KINDS, Mentions
from owned_tier.compose.sql.schema import Schema
from owned_tier.compose.sql.sentences import Move, Sentences
from owned_tier.english import Capture, Grammar, Token, stem
from owned_tier.english.matching import Matcher, Way, keys_of
from owned_tier.english.tokens import tokenize
from owned_tier.english.words import Speller
from owned_tier.knowledge import Knowledge

WORDS = "rules/sql/words"
ITEMS = " ¦ "
"""Separates the members of a list."""
_MOST_TOKENS = 220
_BEAM = 8
_UNREAD, _LOOSE = -20.0, -1.5
_IDLE_WEIGHT = 0.45
_UNLOADED = (
    "q.note",
    "q.claim",
    "q.describing",
    "q.signifying",
    "q.meaning",
    "q.turn",
    "q.gloss",
    "q.listing",
)
"""The words of these classes ask for nothing, so they may still be the names of columns."""


@dataclass(frozen=True)
class Step:
    verb: str
    text: str
    start: int
    end: int

    @property
    def parts(self) -> list[str]:
        return self.text.split(" => ")


@dataclass(frozen=True)
class Parse:
    weight: float
    steps: tuple[Step, ...] = ()
    unread: tuple[int, ...] = ()


def _grammar(knowledge: Knowledge) -> tuple[Grammar, Speller, frozenset[str]]:
    grammar = Grammar(knowledge, WORDS)
    own = {
        word
        for name, words in grammar.words.items()
        if name.startswith("q.") and name not in _UNLOADED
        for word in words
    }
    return grammar, Speller(own), frozenset(map(stem, own))


class _Translator(Matcher):
    def __init__(self, grammar: Grammar, mentions: Mentions, text: str) -> None:
        tokens = mentions.tokens
        skippable = frozenset(map(stem, mentions.facts.words["skippable"]))
        keys = keys_of(tokens, [token.stem for token in tokens], text)
        super().__init__(grammar.by_first, tokens, keys, text, skippable)
        self._mentions = mentions
        self._translated: dict[tuple[str, int], list[tuple[Way, Capture]]] = {}

    def forget(self) -> None:
        self._translated.clear()
        self._known.clear()

    def readings(self, name: str, at: int) -> list[Move]:
        return [(way[0], way[2], capture.value) for way, capture in self._captures(name, at)]

    def _captures(self, name: str, at: int, *, is_slot: bool = True) -> list[tuple[Way, Capture]]:
        if not name.startswith("q.") or at >= len(self._tokens):
            return super()._captures(name, at, is_slot=is_slot)
        if (name, at) not in self._translated:
            self._translated[name, at] = []
            best: dict[tuple[int, str], float] = {}
            for end, sql, weight in self._meanings(name, at):
                best[end, sql] = max(weight, best.get((end, sql), weight))
            ranked = sorted(best.items(), key=lambda pair: -pair[1])
            self._translated[name, at] = [
                ((end, 1 << at, weight, ()), Capture(sql, sql, at, end, {}))
                for (end, sql), weight in ranked[:40]
            ]
        return self._translated[name, at]

    def _list(self, name: str, at: int) -> list[tuple[Way, Capture]]:
        """Joints count for more inside a list than as idle words, so a list is read whole."""
        found = []
        for (end, read, weight, slots), capture in super()._list(name, at):
            gaps = [
                t.text for a, b in pairwise(capture.value) for t in self._tokens[a.end : b.start]
            ]
            if "\n" not in gaps and ("or" not in gaps or name == "q.value"):
                joints = sum(word in (",", "and", "or") for word in gaps)
                found.append(
                    (
                        (
                            end,
                            read,
                            weight + joints * (0.7 if name == "q.sort_key" else 0.95),
                            slots,
                        ),
                        capture,
                    )
                )
        return found

    def _meanings(self, name: str, at: int) -> list[tuple[int, str, float]]:
        if (kind := name.removeprefix("q.")) in KINDS:
            return [(e, sql, w * (e - at)) for e, sql, w in self._mentions.find(kind, at)]
        found = []
        for way, capture in super()._captures(name, at):
            sql = _filled(capture)
            roles = re.findall(r"«@(\w+)", sql)
            if all(map(self._mentions.has_role, roles)):
                found.append((way[0], sql, way[2] - 0.01 * len(roles)))
        return found


def _filled(capture: Capture) -> str:
    def slot(found: re.Match[str]) -> str:
        value = capture.get(found[1], found[2] or "")
        return (
            ITEMS.join(str(item.value) for item in value)
            if isinstance(value, tuple)
            else str(value)
        )

    return re.sub(r"\$([a-z])(?:\?(\w+))?", slot, str(capture.value)).strip()


class Parser:
    def __init__(self, text: str, schema: Schema, facts: Facts, knowledge: Knowledge) -> None:
        grammar, speller, vocabulary = knowledge.cached(_grammar, WORDS)
        self._text = text = _spaced(text)
        known = {
            word for t in schema.values() for n in (t.name, *t.columns) for word in n.split("_")
        }
        self.tokens = [_corrected(token, speller, known) for token in tokenize(text)]
        self.mentions = Mentions(schema, self.tokens, text, facts, vocabulary)
        self._translator = _Translator(grammar, self.mentions, text)
        self._vocabulary = vocabulary

    def _told(self) -> Sentences:
        sentences = Sentences(self.mentions, self._translator.readings)
        defined, aliases = sentences.definitions(), sentences.formulas()
        if defined or aliases:
            self.mentions.define(defined, aliases)
            self._translator.forget()
        return sentences

    def parses(self, *classes: str) -> list[Parse]:
        """The best readings as a run of these classes, best first."""
        count = len(self.tokens)
        if count > _MOST_TOKENS:
            return [Parse(0, unread=tuple(range(_MOST_TOKENS, count)))]
        reaching: list[list[Parse]] = [[Parse(0)], *([] for _ in range(count))]
        sentences = self._told()
        for at in range(count):
            beam = _best(reaching[at])
            for end, weight, sql in self._moves(classes, at, sentences):
                steps = tuple(_step(part, at, end) for part in sql.split(" ; ") if part)
                reaching[end] += [Parse(p.weight + weight, p.steps + steps, p.unread) for p in beam]
            reaching[at + 1] += [
                Parse(p.weight + _UNREAD, p.steps, (*p.unread, at)) for p in beam[:1]
            ]
        return _best(reaching[count])

    def leftovers(self, parse: Parse) -> tuple[str, ...]:
        return tuple(self._text[self.tokens[i].start : self.tokens[i].end] for i in parse.unread)

    def _moves(self, classes: Sequence[str], at: int, sentences: Sentences) -> list[Move]:
        read = self._translator.readings
        # Of equal readings, that of the earlier class wins.
        moves = [
            (e, w - 0.1 - 0.02 * rank, sql)
            for rank, name in enumerate(classes)
            for e, w, sql in read(name, at)
        ]
        if at in sentences.told:  # A statement may rule out rows, but it lists no columns.
            moves = [m for m in moves if not re.match("(?:select|group|distinct|by) ?", m[2])]
        elif self._may_be_loose(at):
            moves.append((at + 1, _LOOSE, f"loose {self.tokens[at].stem}"))
        moves += [(end, weight, "") for end, weight, _ in read("q.note", at)]
        moves += [(end, weight, f"holds {name}") for end, weight, name in read("q.claim", at)]
        is_article = self.tokens[at].text in self.mentions.facts.words["skippable"]
        moves += [
            (end, _IDLE_WEIGHT * (end - at - is_article), "") for end, *_ in read("q.idle", at)
        ]
        moves += sentences.asides(at)
        if is_article and not self.tokens[at].is_mark:
            moves.append((at + 1, 0, ""))
        if self.tokens[at].is_mark:
            moves.append((at + 1, 0.5, ""))
        return moves

    def _may_be_loose(self, at: int) -> bool:
        """Whether the word may go unread, if the statement turns out not to need it."""
        token, facts = self.tokens[at], self.mentions.facts
        if token.stem in facts.signs["evidence"]:
            return True
        if [t.text for t in self.tokens[max(at - 2, 0) : at]] in (
            ["only", "for"],
            ["except", "for"],
        ):
            return False
        is_known = token.stem in self._vocabulary or token.text in facts.words["loaded"]
        is_named = any(self.mentions.find(kind, at) for kind in ("column", "flag", "proper"))
        is_plain = token.is_word and not token.types & {"number", "ordinal"}
        return is_plain and not is_named and (not is_known or token.text in facts.words["mild"])


def _spaced(text: str) -> str:
    """Outside quotes, parts brackets and signs from the words that the tokenizer would join."""
    pieces = re.split(r"""("[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w))""", text)
    for index in range(0, len(pieces), 2):
        piece = re.sub(r"\b[Aa] ?[-–] ?[Zz]\b", "alphabetical", pieces[index].replace("<>", "!="))
        piece = re.sub(r"\b[Zz] ?[-–] ?[Aa]\b", "reverse alphabetical", piece)
        piece = re.sub(r"(?<=[a-z])/(?=\w+ (?:pair|combination))", " and ", piece)
        piece = re.sub(
            r"(?i),? (?:in|using|for) (?:sqlite3?|postgres(?:ql)?|mysql)\b(?= with|,)", "", piece
        )
        piece = re.sub(r"\b(?:from|in) the (\d{3})0'?s\b", r"between \g<1>0 and \g<1>9", piece)
        piece = re.sub(r"(?<=\d)'s\b", "", piece)
        piece = re.sub(r"\b[a-z]+://(?=\s|$)", r"'\g<0>'", piece)
        piece = re.sub(
            r"(?<=\d)k\b", "000", re.sub(r"[$£€](?=\d)|#(?=\d+\b)|(?<=\w)\(s\)", "", piece)
        )
        pieces[index] = re.sub(r"(?<=\w)\(|\((?=[\d'\"]|$)", " ( , ", piece)
    return "".join(pieces).strip()


def _corrected(token: Token, speller: Speller, known: set[str]) -> Token:
    if not token.misspelt or token.text in known:
        return replace(token, misspelt=False)
    word = Speller(known).correct(token.text)
    word = speller.correct(word) if word == token.text else word
    return replace(token, stem=stem(word), misspelt=word != token.text)


def _step(part: str, start: int, end: int) -> Step:
    verb, _, text = part.strip().partition(" ")
    return Step(verb, text.strip(), start, end)


def _best(parses: list[Parse]) -> list[Parse]:
    distinct: dict[tuple[tuple[str, str], ...], Parse] = {}
    for parse in sorted(parses, key=lambda parse: -parse.weight):
        distinct.setdefault(tuple((step.verb, step.text) for step in parse.steps), parse)
        if len(distinct) == _BEAM:
            break
    return list(distinct.values())
