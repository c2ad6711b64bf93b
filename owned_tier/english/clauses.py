"""Splits an ask into clauses, and gives each its role."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from owned_tier.english.phrasebook import Match
from owned_tier.english.roles import Role, opens_with_order, roles_of
from owned_tier.english.tokens import Token

Cues = Mapping[str, Sequence[Match[Any]]]
"""Matches of the classes in rules/english/words/cues.yaml, by class."""

_SENTENCE_ENDS = frozenset(".?!\n")


@dataclass(frozen=True)
class Clause:
    """Tokens `start` up to `end`."""

    start: int
    end: int
    role: Role
    sentence: int
    joint: str = ""
    """The word that ties it to the clause before: but, unless, otherwise, if, then, or `(`."""
    is_story: bool = False
    """It stands in a sentence that sets the scene, though it may describe the input."""

    @property
    def indices(self) -> range:
        return range(self.start, self.end)


def split_clauses(tokens: Sequence[Token], cues: Cues, in_example: set[int]) -> tuple[Clause, ...]:
    marked = {name: {i for m in matches for i in m.used} for name, matches in cues.items()}
    marked["example"] |= in_example
    marked["mark"] = {index for index, token in enumerate(tokens) if token.is_mark}
    sentences = list(_sentences(tokens, cues, marked))
    scene = _scene_setting(tokens, sentences, marked)
    asides = _asides(tokens, cues, marked)
    cuts = {m.start for m in cues["joint"]} | {edge for s in asides for edge in (s.start, s.stop)}
    aside_roles = {i: role for span, role in asides.items() for i in span}
    placed = [
        (number, span)
        for number, sentence in enumerate(sentences)
        for span in _spans(tokens, sentence, cuts, in_example)
    ]
    roles = {span: aside_roles[span.start] for _, span in placed if span.start in aside_roles}
    for number in scene:
        spans = [span for own, span in placed if own == number]
        described = any(_describes_input(tokens, span, marked) for span in spans)
        for span in spans:
            is_input = _describes_input(tokens, span, marked) or (described and len(span) < 3)
            roles.setdefault(span, "input" if is_input else "background")
    asking = [(number, span) for number, span in placed if span not in roles]
    roles |= zip((span for _, span in asking), roles_of(tokens, asking, marked), strict=True)
    clauses = []
    for number, span in placed:
        opens = span.start > 0 and tokens[span.start - 1].text == "("
        joint = tokens[span.start].text if span.start in marked["joint"] else "(" * opens
        clauses.append(Clause(span.start, span.stop, roles[span], number, joint, number in scene))
    return tuple(clauses)


def _sentences(
    tokens: Sequence[Token], cues: Cues, marked: Mapping[str, set[int]]
) -> Iterator[range]:
    ends = [i + 1 for i, token in enumerate(tokens) if token.text in _SENTENCE_ENDS]
    # "I run a shop and need a function" is a story and then a request.
    for turn in sorted({match.start for match in cues["turn"]})[:1]:
        start = max((end for end in ends if end <= turn), default=0)
        if start in marked["story"] and marked["request"].isdisjoint(range(start, turn)):
            ends = sorted([*ends, turn])
    for start, stop in pairwise([0, *ends, len(tokens)]):
        if not all(token.is_mark for token in tokens[start:stop]):
            yield range(start, stop)


def _spans(
    tokens: Sequence[Token], sentence: range, cuts: set[int], in_example: set[int]
) -> Iterator[range]:
    start = sentence.start
    for index in [*sentence, sentence.stop]:
        inside = index in in_example and index - 1 in in_example
        is_mark = index == sentence.stop or (tokens[index].is_mark and not inside)
        if is_mark or (index in cuts and not inside):
            if index > start:
                yield range(start, index)
            start = index + is_mark


def _scene_setting(
    tokens: Sequence[Token], sentences: Sequence[range], marked: Mapping[str, set[int]]
) -> set[int]:
    """Sentences that tell a story and ask for nothing: "Our avatars show initials."."""
    asking = [n for n, span in enumerate(sentences) if _asks(tokens, span, marked)]
    scene = set()
    for number, sentence in enumerate(sentences):
        if not asking or number in asking or not marked["demand"].isdisjoint(sentence):
            continue
        # "Do that" points back at the story, which then holds the task.
        pointed_at = not marked["pointer"].isdisjoint(sentences[asking[0]])
        if number < asking[0] and not pointed_at and marked["example"].isdisjoint(sentence):
            is_story = not marked["story"].isdisjoint(sentence)
            if is_story and sum(_is_content(i, marked) for i in sentences[asking[0]]) > 1:
                scene.add(number)
    return scene


def _is_content(index: int, marked: Mapping[str, set[int]]) -> bool:
    return not any(index in marked[name] for name in ("filler", "request", "language", "mark"))


def _asks(tokens: Sequence[Token], sentence: range, marked: Mapping[str, set[int]]) -> bool:
    return opens_with_order(tokens, sentence, marked) or not marked["request"].isdisjoint(sentence)


def _describes_input(tokens: Sequence[Token], span: range, marked: Mapping[str, set[int]]) -> bool:
    has_literal = any(not tokens[index].is_word for index in span)
    return has_literal or not marked["input"].isdisjoint(span)


def _asides(
    tokens: Sequence[Token], cues: Cues, marked: Mapping[str, set[int]]
) -> dict[range, Role]:
    """Phrases inside a sentence that ask for nothing: "for my todo app", "nothing fancy"."""
    asides: dict[range, Role] = {}
    taken: set[int] = set()
    kinds: tuple[tuple[str, Role], ...] = (
        ("waiver", "waiver"),
        ("background", "background"),
        ("opening", "background"),
    )
    for name, role in kinds:
        for match in cues[name]:
            span = range(match.start, match.end)
            if name == "opening":
                # Only a whole clause at the very start, with more to come: "Pricing page: ...".
                closed = match.end + 2 < len(tokens) and tokens[match.end].is_mark
                if match.start or not closed or not marked["demand"].isdisjoint(span):
                    continue
            if taken.isdisjoint(span):
                asides[span] = role
                taken.update(span)
    return asides
