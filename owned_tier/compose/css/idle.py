"""The words of an ask that require nothing: story, purpose, restatement and mere names."""

from collections.abc import Collection, Iterator, Sequence

from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.english import Match, Reading, split_identifier, stem
from owned_tier.english.tokens import Token
from owned_tier.english.words import parts_of_speech, spelling
from owned_tier.knowledge import reference

_MOST_NAMES = 4
_MOST_STRAYS = 2


def is_value(token: Token) -> bool:
    return bool(token.types & {"number", "colour", "quoted"}) or token.text in spelling()["colours"]


def _is_selector(token: Token) -> bool:
    return bool(token.types & {"selector", "code", "element"}) and "colour" not in token.types


class Idle:
    def __init__(
        self,
        reading: Reading,
        scene: Scene,
        vocabulary: Collection[str],
        found: Sequence[Match[Phrase]],
    ) -> None:
        self._reading, self._tokens, self._scene = reading, reading.tokens, scene
        self._tables, self._vocabulary, self._found = scene.tables, vocabulary, found
        self.filler = reading.cued("filler") | reading.cued("request") | reading.cued("language")
        self.marks = frozenset(i for i, token in enumerate(self._tokens) if token.is_mark)
        self.filler |= self.marks
        self.selectors = frozenset(i for i, t in enumerate(self._tokens) if _is_selector(t))
        self.light = frozenset(
            i for i, t in enumerate(self._tokens) if t.stem in self._tables["harmless"]
        )
        self.story = frozenset(self._story())
        self.reasons = frozenset(self._remarks("reason"))
        self.contrasts = frozenset(self._remarks("contrast")) - self._cued("ban")
        if any(m.key.effect and m.used & self.contrasts and m.used - self.contrasts for m in found):
            self.contrasts = frozenset()
        roles = ["contrast", "unchanged", "present"] + ["kept"] * bool(scene.styled)
        self.remarks = self.reasons.union(*map(self._remarks, roles))
        self.remarks -= self._cued("ban")
        """Reasons, contrasts and things to leave alone. They are read first, if they can be."""

    def is_preposition(self, index: int) -> bool:
        return self._tokens[index].text in self._tables["before_names"]

    def _cued(self, role: str) -> set[int]:
        return {i for match in self._found if match.key.role == role for i in match.used}

    def _story(self) -> Iterator[int]:
        reading = self._reading
        for clause in reading.clauses:
            yield from clause.indices if clause.role in ("background", "waiver") else ()
        yield from self._remarks("relative")
        if markup := self._scene.markup:
            yield from (
                i for i, t in enumerate(self._tokens) if markup.start() <= t.start < markup.end()
            )
        numbered: dict[int, list[int]] = {}
        for clause in reading.clauses:
            numbered.setdefault(clause.sentence, []).extend(clause.indices)
        sentences = [s for s in numbered.values() if not self.filler.issuperset(s)]
        orders = [self._orders(sentence) for sentence in sentences]
        effects, present = self._cued("effect"), self._cued("present")
        for number, sentence in enumerate(sentences):
            others = [s for s in sentences if s is not sentence and not effects.isdisjoint(s)]
            if orders[number] or not others:
                continue
            tokens = [self._tokens[index] for index in sentence]
            words = {token.text for token in tokens}
            is_before = others[-1][0] > sentence[0] and not any(orders[:number])
            is_before &= self._tables["additions"].isdisjoint(t.text for t in self._tokens)
            complains = not words.isdisjoint(self._tables["complaints"])
            is_told = not any(map(is_value, tokens)) and self._is_statement(sentence)
            is_plain = is_told and self._cued("condition").isdisjoint(sentence)
            is_told |= tokens[0].text in self._tables["owners"]
            is_inert = (effects | reading.cued("negation")).isdisjoint(sentence)
            is_inert &= tokens[0].text in self._tables["subjects"] or _is_selector(tokens[0])
            if (
                not present.isdisjoint(sentence)
                or (is_before and complains)
                or (is_before and any(orders[number:]) and is_told)
                or (is_plain and is_inert and not any(map(self._is_visual, tokens)))
            ):
                yield from sentence

    def _orders(self, sentence: Sequence[int]) -> bool:
        """Whether some clause of it is an imperative, a wish or a question."""
        if any(self._tokens[index].text in self._tables["wishes"] for index in sentence):
            return True
        if not self._cued("demand").isdisjoint(sentence):
            return True
        for index in sentence:
            token = self._tokens[index]
            opens = index == sentence[0] or self._tokens[index - 1].text in (",", ":", "-", "so")
            if opens and token.text in self._tables["imperatives"]:
                return True
        return False

    def _is_statement(self, sentence: Sequence[int]) -> bool:
        tokens = [self._tokens[index] for index in sentence]
        is_known = any(token.stem in self._vocabulary and token.is_word for token in tokens)
        has_verb = any(
            t.stem in ("be", "have") or t.text in self._tables["tellers"] for t in tokens
        )
        return has_verb or not is_known or self._cued("effect").isdisjoint(sentence)

    def _is_visual(self, token: Token) -> bool:
        """Whether the word could name a look or a shape, and so be a requirement."""
        return (
            token.stem in self._tables["visual"]
            or token.text in reference.names("css_property")
            or is_value(token)
        )

    def _remarks(self, role: str) -> Iterator[int]:
        tokens = self._tokens
        for match in self._found:
            if match.key.role != role:
                continue
            stops = self._tables["clause_ends"]
            is_end = [token.is_mark or token.text in stops for token in tokens]
            start = match.start
            while role in ("unchanged", "present") and start and not is_end[start - 1]:
                start -= 1
            end = next((i for i in range(match.end, len(tokens)) if is_end[i]), len(tokens))
            span = tokens[start:end]
            if role == "reason":
                is_idle = start > 2 and not any(is_value(t) or _is_selector(t) for t in span)
            elif role in ("unchanged", "kept"):
                is_idle = not any(
                    is_value(t) or _is_selector(t) or t.text in self._tables["narrowing"]
                    for t in span
                )
            else:
                is_idle = start > 1 and not self._orders(range(start + 1, end) or [start])
            start -= start > 0 and tokens[start - 1].text == "while"
            yield from range(start, end) if is_idle else ()

    def implied(self, words: Collection[str], pieces: frozenset[int]) -> frozenset[int]:
        """The tokens that only restate an effect, with any "not" or "when" before one."""
        stems = set(map(stem, words))
        found = {i for i, token in enumerate(self._tokens) if token.stem in stems} | pieces
        found |= {i - 1 for i in pieces if i and self._tokens[i - 1].stem in self._tables["leads"]}
        joints = {i for i, t in enumerate(self._tokens) if t.text in self._tables["joints"]}
        for index in sorted(joints | self._reading.cued("negation"), reverse=True):
            after = (
                i for i in range(index + 1, len(self._tokens)) if i in found or i not in self.filler
            )
            found |= {index} if next(after, None) in found else set()
        return frozenset(found)

    def harmless(
        self, left: Collection[int], cover: Sequence[Match[Phrase]], implied: frozenset[int]
    ) -> frozenset[int]:
        """Of the unread tokens, those that only name or count what a selector already picks."""
        tokens = self._tokens
        plain = self.light.intersection(left)
        if not (self._scene.typed or self._scene.styled or self._scene.elements):
            return frozenset(plain)
        known = {stem(word) for s in self._scene.typed for word in split_identifier(s)[-1:]}
        described = {m.start for m in cover if m.key.role == "targets" and tokens[m.start].is_word}
        names = set()
        said = implied.union(*(m.used | m.key.scattered for m in cover if m.key.effect))
        for index in set(left) - plain:
            run = self._noun_phrase(index, left)
            before = next(
                (tokens[i] for i in range(run.start - 1, -1, -1) if self._counts(i)), None
            )
            after = next((tokens[i] for i in range(run.stop, len(tokens)) if self._counts(i)), None)
            token = tokens[index]
            is_apposed = any(t and _is_selector(t) for t in (before, after))
            if not token.is_word or index in self._reading.cued("negation"):
                continue
            is_known = token.stem in known and (is_apposed or token.stem not in self._vocabulary)
            is_count = after and _is_selector(after) and token.text in self._tables["counts"]
            is_placed = (before and before.text in self._tables["before_names"]) or (
                after and after.text in self._tables["after_names"]
            )
            is_name = self._is_name(token, is_apposed) and (is_apposed or is_placed)
            is_spare = run.stop not in described and (is_name or self._is_padding(index, said))
            if is_known or is_count or is_spare:
                names.add(index)
        return frozenset(plain | names if len(names) <= _MOST_NAMES else plain)

    def strays(self, left: frozenset[int]) -> frozenset[int]:
        """Beside a whole idiom, a word or two that could not change what it must do."""
        tokens = [self._tokens[index] for index in left]
        decides = any(
            not token.is_word
            or token.text in self._tables["narrowing"]
            or (self._is_visual(token) and token.stem not in self._tables["vague"])
            for token in tokens
        )
        is_negated = not self._reading.cued("negation").isdisjoint(left)
        return frozenset() if decides or is_negated or len(left) > _MOST_STRAYS else left

    def _is_padding(self, index: int, said: frozenset[int]) -> bool:
        """A word that CSS has no use for, in the middle of words for an effect."""
        token = self._tokens[index]
        if token.stem in self._vocabulary or token.misspelt or self._is_visual(token):
            return False
        ends = [i for i, t in enumerate(self._tokens) if t.is_mark or t.text in ("and", "with")]
        start = max((i for i in ends if i < index), default=-1)
        stop = min((i for i in ends if i > index), default=len(self._tokens))
        # A noun before the effect is its subject, and an unknown one.
        is_noun = parts_of_speech(token.text)[:1] in ("n", "t", "")
        return not said.isdisjoint(range(start + 1, index if is_noun else stop))

    def _is_name(self, token: Token, is_apposed: bool) -> bool:
        if token.stem in self._tables["things"]:
            return True
        parts = parts_of_speech(token.text)
        is_noun = parts[:1] in ("n", "t", "") or (is_apposed and not {"n", "t"}.isdisjoint(parts))
        return is_noun and token.stem not in self._vocabulary and not self._is_visual(token)

    def _counts(self, index: int) -> bool:
        return self._tokens[index].text not in self._tables["between_names"]

    @staticmethod
    def _noun_phrase(index: int, left: Collection[int]) -> range:
        start, stop = index, index + 1
        while start - 1 in left:
            start -= 1
        while stop in left:
            stop += 1
        return range(start, stop)
