"""What each stretch of an ask is for: an order, a story, a reason or something to leave alone."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import Any

from owned_tier.compose.css.scene import Scene
from owned_tier.english import Match, Reading, used_by
from owned_tier.english.tokens import Token
from owned_tier.english.words import parts_of_speech, spelling

_SENTENCE_ENDS = frozenset(".?!\n")


def is_value(token: Token) -> bool:
    return bool(token.types & {"number", "colour", "quoted"}) or token.text in spelling()["colours"]


def is_selector(token: Token) -> bool:
    return bool(token.types & {"selector", "code", "element"}) and "colour" not in token.types


def _stretches(starts: Sequence[int], count: int) -> list[range]:
    """For each token, the stretch that holds it."""
    edges = sorted({0, *starts, count})
    return [range(start, stop) for start, stop in pairwise(edges) for _ in range(start, stop)]


class Discourse:
    """`cues` are the matches of the classes in words/remarks.yaml, and of `effect`."""

    def __init__(
        self, reading: Reading, scene: Scene, cues: Mapping[str, Sequence[Match[Any]]]
    ) -> None:
        self._reading, self._scene, self._cues = reading, scene, cues
        self._tokens, self._tables = reading.tokens, scene.tables
        tokens, count = reading.tokens, len(reading.tokens)
        marks = [i for i, token in enumerate(tokens) if token.is_mark]
        self.filler = reading.cued("filler") | reading.cued("request") | reading.cued("language")
        self.filler |= frozenset(marks)
        self.sentence_of = _stretches(
            [i + 1 for i in marks if tokens[i].text in _SENTENCE_ENDS], count
        )
        joints = [i for i, token in enumerate(tokens) if token.text in self._tables["part_joints"]]
        self.part_of = _stretches([*joints, *(i + 1 for i in marks)], count)
        """Between two commas or joining words."""
        turns = [i for i in joints if tokens[i].text != "with" and self.is_order(self.part_of[i])]
        self._clauses = list(dict.fromkeys(_stretches([*turns, *(i + 1 for i in marks)], count)))
        self._effects = self._cued("effect")
        self.story = frozenset(self._story())
        banned = self._cued("ban")
        self.reasons = frozenset(self._reasons()) - banned
        self.contrasts = frozenset(self._remarks("contrast")) - banned
        if any(m.used & self.contrasts and m.used - self.contrasts for m in cues["effect"]):
            self.contrasts = frozenset()
        roles = ["contrast", "unchanged", "present"] + ["kept"] * bool(scene.styled)
        self.remarks = self.reasons.union(*map(self._remarks, roles)) - banned
        """Reasons, contrasts and things to leave alone."""

    def _cued(self, role: str) -> frozenset[int]:
        return used_by(self._cues[role])

    def _words(self, span: range) -> list[str]:
        return [token.text for token in self._tokens[span.start : span.stop]]

    def is_order(self, span: range) -> bool:
        """Whether it is an imperative, a wish or a question."""
        words = self._words(span)
        if not self._tables["wishes"].isdisjoint(words):
            return True
        while words and words[0] in self._tables["openers"]:
            words.pop(0)
        first = "".join(words[:1])
        is_verb = parts_of_speech(first).startswith("v") and first not in spelling()["grammatical"]
        is_verb &= not first.endswith(("s", "ed", "ing")) and len(words) > 1
        is_imperative = first in self._tables["imperatives"] or (
            is_verb and words[1] in self._tables["before_objects"]
        )
        # In "fade animation only shows the end", the first word is no verb.
        head = takewhile(lambda word: word not in self._tables["before_objects"], words[1:4])
        is_subject = not self._tables["finite"].isdisjoint(head) and first not in ("do", "can")
        return (is_imperative and not is_subject) or not self._cued("demand").isdisjoint(span)

    def is_complaint(self) -> bool:
        """Whether it only tells what happens. "No fade" orders something only by itself."""
        orders = [c for c in self._clauses if self.is_order(c)]
        tells = any(
            self._is_statement(c) or not self._tables["symptoms"].isdisjoint(self._words(c)[1:])
            for c in self._clauses
            if c not in orders
        )
        firsts = [
            next((w for w in self._words(c) if w not in self._tables["openers"]), "")
            for c in orders
        ]
        is_weak = {*firsts} <= {"no", "not", "never"}
        is_negated = any(w in ("not", "never") for c in self._clauses for w in self._words(c)[1:3])
        return (is_weak and (tells or (is_negated and not orders))) or self._is_disappointed()

    def _is_disappointed(self) -> bool:
        """ "It should be a row, but they are stacked" expects the sheet to do that already."""
        parts = list(dict.fromkeys(self.part_of))
        orders = [part for part in parts if self.is_order(part)]
        if not orders or not all("should" in self._words(order) for order in orders):
            return False
        later = [part for part in parts if part.start > orders[-1].start]
        openers = ("but", "instead", "it", "they")
        return any(self._words(part)[0] in openers and self._is_statement(part) for part in later)

    def _is_statement(self, span: range) -> bool:
        """Whether it has a subject and a verb, outside any "when ..." or "that ..."."""
        words = self._words(span)
        for at, word in enumerate(words):
            if word in self._tables["subordinators"] and (at or word != "that"):
                return words[0] in self._tables["owners"]
            before = self._tokens[span.start + at - 1]
            follows_noun = at > 0 and before.text not in spelling()["grammatical"]
            is_verb = word.endswith("s") and parts_of_speech(word).startswith("v") and follows_noun
            if (at and word in self._tables["finite"]) or is_verb:
                return True
        return bool(words) and words[0] in self._tables["owners"]

    def _story(self) -> Iterator[int]:
        for aside in self._reading.clauses:
            yield from aside.indices if aside.role in ("background", "waiver") else ()
        yield from self._remarks("relative")
        # Of a pasted sheet, "the black background" says what is there.
        for index, token in enumerate(self._tokens[1:-1] if self._scene.styled else (), 1):
            after = self._tokens[index + 1]
            is_named = (
                self._tokens[index - 1].text == "the" and after.text in self._tables["painted"]
            )
            yield from [index] if is_named and token.text in spelling()["colours"] else ()
        if markup := self._scene.markup:
            yield from (
                i for i, t in enumerate(self._tokens) if markup.start() <= t.start < markup.end()
            )
        orders = [c for c in self._clauses if self.is_order(c)]
        is_told = False
        for clause in self._clauses:
            sentence = self.sentence_of[clause.start]
            is_told &= sentence.start != clause.start
            if clause in orders:
                is_told = False
            elif self._is_statement(clause) or self._is_scene(sentence, orders):
                is_told = self._tells(clause, orders) or (is_told and not self._has_value(clause))
            elif (
                is_told and (self._has_value(clause) or self._tokens[clause.start - 1].text == ":")
            ) or (is_told and not any(order.start > clause.start for order in orders)):
                is_told = self._effects.isdisjoint(clause)
            yield from clause if is_told else ()

    def _has_value(self, span: range) -> bool:
        return any(is_value(self._tokens[i]) and not self._is_count(i) for i in span)

    def _is_count(self, index: int) -> bool:
        after = self._tokens[index + 1 : index + 2]
        is_number = "number" in self._tokens[index].types and index not in self._effects
        return is_number and not (after and after[0].glued)

    def _is_scene(self, sentence: range, orders: Sequence[range]) -> bool:
        """A whole sentence that opens with a subject, before one that gives an order."""
        is_before = any(order.start >= sentence.stop for order in orders)
        words = self._words(sentence)
        is_told = words[0] in self._tables["subjects"]
        is_told |= not self._tables["complaints"].isdisjoint(words)
        return is_before and is_told and not any(order.start in sentence for order in orders)

    def _tells(self, clause: range, orders: Sequence[range]) -> bool:
        """Whether a statement says how things are, and not how they should be."""
        words = [word for word in self._words(clause) if word not in self._tables["openers"]]
        if self._scene.styled and any(order.start > clause.start for order in orders):
            return not any(token.text in self._tables["additions"] for token in self._tokens)
        if self._tokens[clause.start].text in ("but", "except") and any(
            o.start < clause.start for o in orders
        ):
            return False
        if not words or not (self._effects - set(clause) or self._cues["idiom"]):
            return False
        if not self._cued("present").isdisjoint(clause) or words[0] in self._tables["owners"]:
            return True
        later = [order for order in orders if order.start > clause.start]
        is_first = bool(later) and not any(
            o.start < clause.start and not self._effects.isdisjoint(o) for o in orders
        )
        is_first &= not self._effects.isdisjoint(range(clause.stop, len(self._tokens))) or bool(
            self._cues["idiom"]
        )
        is_first &= self._tables["additions"].isdisjoint(t.text for t in self._tokens)
        if not self._tables["complaints"].isdisjoint(words):
            is_alone = self._effects.isdisjoint(clause) or not self._has_value(clause)
            return is_first or (is_alone and self._cued("condition").isdisjoint(clause))
        if self._has_value(clause):
            return False
        if self._tokens[clause.start - 1].text == "(" and words[0] in ("it", "they"):
            return True
        is_loaded = any(self._tokens[i].stem in self._tables["visual"] for i in clause)
        is_loaded |= not (self._effects | self._reading.cued("negation")).isdisjoint(clause)
        is_conditional = not self._cued("condition").isdisjoint(clause)
        ends_sentence = bool(later) and later[0].start >= self.sentence_of[clause.start].stop
        is_spec = not self._effects.isdisjoint(clause) and (is_conditional or not ends_sentence)
        return (is_first and not is_spec) or not (is_loaded or is_conditional)

    def _reasons(self) -> Iterator[int]:
        """ "So that ..." after an order says what the order is for."""
        for match in self._cues["reason"]:
            sentence = self.sentence_of[match.start]
            given = [
                m
                for m in [*self._cues["effect"], *self._cues["idiom"]]
                if sentence.start <= m.start < match.start and not m.used <= self.story
            ]
            if all(m.key.effect.id in self._tables["means"] for m in given):
                continue
            end = match.end
            for part in dict.fromkeys(self.part_of[match.end : sentence.stop]):
                rest = range(max(part.start, match.end), part.stop)
                is_next = part.start > match.end
                turns = self._tokens[rest.start].text == "but" or self.is_order(rest)
                if is_next and (turns or self._tokens[part.start - 1].is_mark):
                    break
                is_asked = any(m.start in rest and m.slots for m in self._cues["idiom"])
                if is_next and (is_asked or self._has_value(rest)):
                    # "So each starts with a star" is one requirement, and no reason at all.
                    end = match.end if self._tokens[rest.start].text == "with" else end
                if is_asked:
                    break
                if self._has_value(rest) or (is_next and not self._effects.isdisjoint(rest)):
                    break
                if any(is_selector(self._tokens[i]) for i in rest) and self._effects & {*rest}:
                    break
                end = rest.stop
            yield from range(match.start, end)

    def _remarks(self, role: str) -> Iterator[int]:
        tokens, stops = self._tokens, self._tables["clause_ends"]
        is_end = [token.is_mark or token.text in stops for token in tokens]
        for match in self._cues[role]:
            start = match.start
            while role in ("unchanged", "present") and start and not is_end[start - 1]:
                start -= 1
            end = next((i for i in range(match.end, len(tokens)) if is_end[i]), len(tokens))
            if role in ("unchanged", "kept"):
                is_idle = not any(
                    is_value(t)
                    or is_selector(t)
                    or t.text in self._tables["narrowing"] - {"other", "others"}
                    for t in tokens[start:end]
                )
            else:
                is_idle = start > 1 or role == "contrast"
                is_idle &= role == "contrast" or not self.is_order(range(start + 1, end))
            start -= start > 0 and tokens[start - 1].text == "while"
            yield from range(start, end) if is_idle else ()
