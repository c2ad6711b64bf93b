"""Reads an ask, token by token, into steps such as `where` and `order`.

The value of each class in rules/sql/words/ is a template over its slots, so a phrase is
translated as it is matched. A reading covers every token, or it is not a reading.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from owned_tier.answer import Decline
from owned_tier.compose.sql.facts import Facts
from owned_tier.compose.sql.mentions import KINDS, Mentions
from owned_tier.compose.sql.schema import Schema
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
_NEAR = 0.75
_UNREAD = -20.0
_IDLE_WEIGHT = 0.45
_SENTENCE_ENDS = (".", "?", "!", "\n", ";")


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
    own = {word for name, words in grammar.words.items() if name.startswith("q.") for word in words}
    return grammar, Speller(own), frozenset(map(stem, own))


class _Translator(Matcher):
    def __init__(self, grammar: Grammar, mentions: Mentions, text: str) -> None:
        tokens = mentions.tokens
        skippable = frozenset(map(stem, mentions.facts.words["skippable"]))
        keys = keys_of(tokens, [token.stem for token in tokens], text)
        super().__init__(grammar.by_first, tokens, keys, text, skippable)
        self._mentions = mentions
        self._translated: dict[tuple[str, int], list[tuple[Way, Capture]]] = {}

    def readings(self, name: str, at: int) -> list[tuple[int, float, str]]:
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

    def parses(self, *classes: str) -> list[Parse]:
        """The best readings as a run of these classes, best first."""
        count = len(self.tokens)
        if count > _MOST_TOKENS:
            return [Parse(0, unread=tuple(range(_MOST_TOKENS, count)))]
        reaching: list[list[Parse]] = [[Parse(0)], *([] for _ in range(count))]
        for at in range(count):
            beam = _best(reaching[at])
            for end, weight, sql in self._moves(classes, at):
                steps = tuple(_step(part, at, end) for part in sql.split(" ; ") if part)
                reaching[end] += [Parse(p.weight + weight, p.steps + steps, p.unread) for p in beam]
            reaching[at + 1] += [
                Parse(p.weight + _UNREAD, p.steps, (*p.unread, at)) for p in beam[:1]
            ]
        return _best(reaching[count])

    def leftovers(self, parse: Parse) -> tuple[str, ...]:
        return tuple(self._text[self.tokens[i].start : self.tokens[i].end] for i in parse.unread)

    def _moves(self, classes: Sequence[str], at: int) -> list[tuple[int, float, str]]:
        read = self._translator.readings
        # Of equal readings, that of the earlier class wins.
        moves = [
            (e, w - 0.1 - 0.02 * rank, sql)
            for rank, name in enumerate(classes)
            for e, w, sql in read(name, at)
        ]
        moves += [(end, weight, "") for end, weight, _ in read("q.note", at)]
        is_article = self.tokens[at].text in self.mentions.facts.words["skippable"]
        moves += [
            (end, _IDLE_WEIGHT * (end - at - is_article), "") for end, *_ in read("q.idle", at)
        ]
        moves += self._description(at)
        if is_article and not self.tokens[at].is_mark:
            moves.append((at + 1, 0, ""))
        if self.tokens[at].is_mark:
            moves.append((at + 1, 0.5, ""))
        if end := self._story_end(at):
            moves.append((end, 0, ""))
        return moves

    def _description(self, at: int) -> list[tuple[int, float, str]]:
        """A sentence or an aside that says what a column holds: "ended_at is NULL until..."."""
        if at and self.tokens[at - 1].text not in (*_SENTENCE_ENDS, "(", "-", "—"):
            return []
        stops = (
            i for i in range(at, len(self.tokens)) if self.tokens[i].text in (*_SENTENCE_ENDS, ")")
        )
        end = next(stops, len(self.tokens))
        said = {token.text for token in self.tokens[at:end]}
        if said & self.mentions.facts.words["demanding"]:
            return []
        return [
            (end, end - at + 0.5, f"nullable {column}" * bool(said & {"null", "missing"}))
            for stop, _, column in self._translator.readings("q.describing", at)
            if stop <= end
        ][:1]

    def _story_end(self, at: int) -> int | None:
        """Where an opening sentence ends, if it only sets the scene."""
        if at and self.tokens[at - 1].text not in _SENTENCE_ENDS:
            return None
        words = self.mentions.facts.words
        if self.tokens[at].text not in words["story_opener"]:
            return self._remark_end(at)
        for end, token in enumerate(self.tokens[at:], at):
            wishes = self._translator.readings("q.wish", end)
            if (
                token.text in (*_SENTENCE_ENDS, ":", ",")
                or wishes
                or (end > at + 1 and token.text in ("i", "we"))
            ):
                return end if end > at + 1 and end < len(self.tokens) - 3 else None
            is_literal = not (
                token.is_word
                or token.is_mark
                or "sql" in token.text.lower()
                or token.text in self.mentions.schema
            )
            is_column = any(weight > 1 for *_, weight in self.mentions.find("column", end))
            narrows = self.tokens[at].text == "for" and self.mentions.find("table", end)
            if is_literal or is_column or narrows or token.text in words["loaded"]:
                return None
        return None

    def _remark_end(self, at: int) -> int | None:
        """Where a sentence ends that states something, and touches no column or value."""
        words, count = self.mentions.facts.words, len(self.tokens)
        end = next((i for i in range(at, count) if self.tokens[i].text in _SENTENCE_ENDS), count)
        said = {token.text for token in self.tokens[at:end]}
        if (
            said & (words["loaded"] | words["demanding"] | words["status"])
            or not said & words["stating"]
        ):
            return None
        for index, token in enumerate(self.tokens[at:end], at):
            is_column = any(weight > 0.7 for *_, weight in self.mentions.find("column", index))
            is_about_rows = token.text in ("who", "that", "which", "whose", "every")
            if (
                is_column
                or is_about_rows
                or not (token.is_word or token.is_mark)
                or "number" in token.types
            ):
                return None
        tables = {name for i in range(at, end) for _, name, _ in self.mentions.find("table", i)}
        return end if end < count - 1 and not at and len(tables) < 2 else None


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
        piece = re.sub(r"(?<=\d)k\b", "000", re.sub(r"[$£€#](?=\d)|(?<=\w)\(s\)", "", piece))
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


def near_best(parses: Sequence[Parse]) -> list[Parse]:
    """The whole readings that are good enough to try, when a better one makes no statement."""
    return [p for p in parses if not p.unread and p.weight > parses[0].weight - _NEAR]


def unread_decline(parser: Parser, parse: Parse) -> Decline:
    words = parser.leftovers(parse)
    named = ", ".join(f"*{word}*" for word in words[:12])
    return Decline("unread words", f"I could not place these words: {named}.", leftovers=words)
