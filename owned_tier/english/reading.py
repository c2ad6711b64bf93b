"""An ask's prose, read once for every solver: tokens, examples, cues and clauses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from owned_tier.english.clauses import Clause, split_clauses
from owned_tier.english.examples import Example, find_examples
from owned_tier.english.grammar import Grammar
from owned_tier.english.phrasebook import Match, Phrasebook
from owned_tier.english.tokens import Token, tokenize
from owned_tier.english.words import parts_of_speech
from owned_tier.knowledge import PACKAGED, Knowledge

_CUE_PREFIX = "cue."


@dataclass(frozen=True)
class _Prose:
    text: str
    tokens: tuple[Token, ...]


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    tokens: tuple[Token, ...]
    clauses: tuple[Clause, ...]
    examples: tuple[Example, ...]
    cues: Mapping[str, Sequence[Match[str]]]
    """The matches of each `cue.NAME` class in rules/english/words/, by NAME; heaviest first."""
    clause_of: tuple[Clause | None, ...]
    """For each token; None for punctuation between clauses."""
    _cued: dict[str, frozenset[int]] = field(default_factory=dict, repr=False)

    def typed(self, start: int, end: int) -> str:
        """Tokens `start` up to `end`, as the asker typed them."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def cued(self, name: str) -> frozenset[int]:
        if name not in self._cued:
            self._cued[name] = frozenset(i for match in self.cues[name] for i in match.used)
        return self._cued[name]

    def in_examples(self) -> frozenset[int]:
        """The tokens of input and output examples, read by a candidate that passes them."""
        return frozenset(_inside(self.tokens, self.examples))

    def negation_of(self, index: int) -> Match[str] | None:
        """The "not", "no", "without" or "except" whose scope holds this token.

        A negation reaches the end of its clause, so it covers "no spaces or dots".
        """
        clause = self.clause_of[index]
        before = [m for m in self.cues["negation"] if clause and clause.start <= m.start < index]
        return max(before, key=lambda match: match.start, default=None)

    def is_demand(self, index: int) -> bool:
        """A verb ("*email* it") or a library ("using *sympy*"), however like a noun it looks."""
        before, after = (
            self.tokens[i].text if 0 <= i < len(self.tokens) else "" for i in (index - 1, index + 1)
        )
        is_verb = after in ("it", "them") and before in ("and", "then", "also", ",", ".", "")
        return is_verb or (
            before in ("using", "via") and not parts_of_speech(self.tokens[index].text)
        )

    def antecedents(self, index: int) -> list[int]:
        """What the "it" or "them" at this token may point back to; likeliest first."""
        plural = self.tokens[index].text in ("them", "they", "their", "these", "those")
        filler = self.cued("filler") | self.cued("language") | self.cued("request")
        ranked = []
        for earlier, token in enumerate(self.tokens[:index]):
            is_noun = token.is_word and parts_of_speech(token.text)[:1] in ("n", "t")
            if token.types & {"selector", "name", "path", "element", "data"}:
                ranked.append((0, -earlier))
            elif is_noun and earlier not in filler:
                ranked.append((int(token.text.endswith("s") != plural), -earlier))
        return [-negated for _, negated in sorted(ranked)]


def _cue_book(knowledge: Knowledge) -> tuple[Phrasebook[str], list[str]]:
    grammar = Grammar(knowledge)
    names = [n.removeprefix(_CUE_PREFIX) for n in grammar.members if n.startswith(_CUE_PREFIX)]
    return Phrasebook(grammar, [(f"{{cue:{_CUE_PREFIX}{n}}}", n) for n in names]), names


def read_english(text: str) -> Reading:
    tokens = tokenize(text)
    book, names = PACKAGED.cached(_cue_book)
    cues: dict[str, list[Match[str]]] = {name: [] for name in names}
    for match in book.find(_Prose(text, tokens)):
        cues[match.key].append(match)
    examples = find_examples(text)
    clauses = split_clauses(tokens, cues, _inside(tokens, examples))
    owners = {index: clause for clause in clauses for index in clause.indices}
    clause_of = tuple(map(owners.get, range(len(tokens))))
    return Reading(text, tokens, clauses, examples, cues, clause_of)


def _inside(tokens: Sequence[Token], examples: Sequence[Example]) -> set[int]:
    offsets = {offset for example in examples for offset in range(example.start, example.end)}
    return {i for i, t in enumerate(tokens) if t.start in offsets or t.end - 1 in offsets}
