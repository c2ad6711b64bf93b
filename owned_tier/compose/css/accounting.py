"""Judges the words that no phrase read.

A word for a look, a place or a condition is a claim, which must hold of the resulting CSS. Other
words are excused by their part of speech and by what was read beside them.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from owned_tier.compose.css.discourse import Discourse, is_selector, is_value
from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.english import Account, Match, Reading, account_for, split_identifier, stem, used_by
from owned_tier.english.words import parts_of_speech
from owned_tier.knowledge import reference
from owned_tier.syntax.css import parse_sheet


@dataclass(frozen=True)
class Ledger:
    """What one reading of an ask made of its words."""

    reading: Reading
    scene: Scene
    discourse: Discourse
    bound: Sequence[Match[Phrase]]
    unbound: Sequence[Match[Phrase]]
    """Understood, but of no use to the answer."""
    claims: Sequence[Match[Phrase]]
    idle: frozenset[int]
    implied: frozenset[int]
    """Words that restate one of the effects."""

    def account(self, code: str, original: str = "") -> Account:
        lines = _lines(code)
        broken = [m for m in self.bound if m.key.role == "ban" and _holds(m, lines)]
        bound = [match for match in self.bound if match not in broken]
        read = used_by(bound).union(*(match.key.scattered for match in bound))
        implied = self.implied - self._exceptions(read)
        idle = (self.idle | implied) - used_by(broken)
        left = account_for(self.reading, read, excused=idle, nouns=False).left
        judge = _Judge(self, read, left)
        held = judge.held(lines, lines - _lines(original))
        left = judge.left(held) | used_by(broken)
        read |= implied - left
        excused = set(range(len(self.reading.tokens))) - left
        return account_for(
            self.reading, read | held | judge.joints - left, excused=excused, nouns=False
        )

    def _exceptions(self, read: frozenset[int]) -> set[int]:
        """In "but buttons inside it still work", the noun sets some elements apart."""
        tokens, tables = self.reading.tokens, self.scene.tables
        return {
            index
            for part in set(self.discourse.part_of)
            if tokens[part.start].text in ("but", "except") and read.isdisjoint(part)
            for index in part
            if tokens[index].stem in tables["things"] and tokens[index].text.endswith("s")
        }


def _lines(code: str) -> set[str]:
    """`@media ... selector { name: value` for each declaration."""
    return {
        f"{' '.join([*rule.context, rule.prelude])} {{ {found.name}: {found.value}"
        for rule in parse_sheet(code).walk()
        for found in rule.declarations
    }


def _holds(match: Match[Phrase], lines: Iterable[str]) -> bool:
    return any(map(re.compile(match.key.values["it"]).search, lines))


class _Judge:
    def __init__(self, ledger: Ledger, read: frozenset[int], left: frozenset[int]) -> None:
        self._ledger, self._read, self._left = ledger, read, left
        self._tokens, self._tables = ledger.reading.tokens, ledger.scene.tables
        self._part_of = ledger.discourse.part_of
        effects = [match for match in ledger.bound if match.key.effect]
        self._said = used_by(effects).union(*(m.key.scattered | m.key.cues for m in effects))
        self._plain = used_by(m for m in effects if not m.key.scattered)
        self._is_whole = any(
            m.key.effect and (m.key.scattered or m.key.effect.operation) for m in effects
        )
        """An idiom or an edit brings about all that its own description says."""
        self._cures = any(m.key.effect and m.key.effect.cures for m in effects)
        self._negations = ledger.reading.cued("negation")
        self.joints = frozenset(
            i for i in left if i in self._negations or self._word(i) in self._tables["joints"]
        )
        roles = ("effect", "condition") if self._is_whole else ("effect", "condition", "targets")
        self._lost = used_by(m for m in ledger.unbound if m.key.role in roles)

    def left(self, held: frozenset[int]) -> frozenset[int]:
        joints = self.joints - held
        anchors = self._said | self._ledger.implied | held
        left = {i for i in self._left - held - joints if not self._is_spare(i, anchors)}
        for index in sorted(joints, reverse=True):
            if not self._governs_nothing(index, left, held):
                left.add(index)
        return frozenset(left)

    def held(self, lines: Collection[str], new: Collection[str]) -> frozenset[int]:
        """What the answer bears out. Beside an edit, words may also describe the old sheet."""
        held: set[int] = set()
        for claim in self._ledger.claims:
            is_negated = self._is_negated(claim.start) and self._negations.isdisjoint(claim.used)
            if claim.used & self._left and not is_negated:
                held |= claim.used if _holds(claim, self._scope(claim.start, lines, new)) else set()
        # A value with no word of its own was a guess, which any unread word beside it may undo.
        guesses = [
            self._part_of[m.start]
            for m in self._ledger.bound
            if m.key.effect and m.key.effect.id in self._tables["bare"] and "time" not in m.slots
        ]
        doubtful = {i for part in guesses for i in part if self._tokens[i].stem != "color"}
        held -= {index for index in held if is_value(self._tokens[index])} | doubtful
        # An effect that could not be built is not made good by what another effect wrote.
        failed = [m for m in self._ledger.unbound if m.key.effect and len(m.used) > 1]
        held -= used_by(m for m in failed if not m.key.scattered) - self._read
        for index in self._left - held - self._lost - doubtful:
            token, text = self._tokens[index], "\n".join(self._scope(index, lines, new))
            end = index + 1
            end += end < len(self._tokens) and self._tokens[end].glued and not token.is_word
            typed = re.escape(self._ledger.reading.typed(index, end).strip("`\"'"))
            if self._is_negated(index) or token.text in self._tables["relations"]:
                continue
            if token.is_word and not is_value(token):
                words = set(map(stem, re.findall(r"[a-z]{3,}", re.sub(r"[.#][\w-]+", "", text))))
                is_plain = not token.glued and not token.text.endswith("ing")
                held |= {index} if token.stem in words and is_plain else set()
            elif typed and (end > index + 1 or "number" not in token.types):
                is_there = re.search(rf"(?<![\w.#-]){typed}(?![\w-])", text)
                is_alone = self._said.isdisjoint(self._part_of[index]) or is_selector(token)
                is_told = self._is_whole or not is_alone
                held |= set(range(index, end)) if is_there and is_told else set()
        return frozenset(held)

    def _scope(self, index: int, lines: Collection[str], new: Collection[str]) -> Collection[str]:
        part = self._part_of[index]
        is_order = self._continues_order(part) and self._tokens[part.start].text != "keep"
        is_place = self._word(index) in self._tables["narrowing"] and self._before(index) != "the"
        is_place |= self._word(index) in ("mobile", "desktop", "print")
        return new if (self._said.isdisjoint(part) and is_order) or is_place else lines

    def _is_negated(self, index: int) -> bool:
        return any(i in self._negations & self._left for i in range(self._part_of[index][0], index))

    def _is_loaded(self, index: int) -> bool:
        token = self._tokens[index]
        if not token.is_word:
            is_count = token.types == {"number"} and self._counts_things(index)
            return (not is_count and "symbol" not in token.types) or token.text in "+<>%"
        if token.text in self._tables["counts"] and self._counts_things(index):
            return False
        is_comparative = token.text.endswith("er") and parts_of_speech(token.text).startswith("a")
        return (
            index in self._lost
            or is_comparative
            or is_value(token)
            or token.stem in self._tables["visual"]
            or token.text in self._tables["narrowing"]
            or token.text in self._tables["spelt_tags"]
            or token.text in reference.names("css_property")
        ) and token.stem not in self._tables["harmless"]

    def _counts_things(self, index: int) -> bool:
        """ "The three cards" are those that a selector picks, but "the first three" are fewer."""
        after = self._tokens[index + 1 : index + 3]
        before = self._tokens[index - 1].text if index else ""
        if before in self._tables["narrowing"] | self._tables["relations"] or not after:
            return False
        is_measure = after[0].glued or after[0].stem in self._tables["visual"]
        return not is_measure and any(is_selector(t) or t.text.endswith("s") for t in after)

    def _is_spare(self, index: int, anchors: frozenset[int]) -> bool:
        token, part = self._tokens[index], self._part_of[index]
        if token.stem in self._tables["harmless"] or self._names_a_selector(index):
            return True
        follows_selector = index > 0 and is_selector(self._tokens[index - 1])
        follows_selector |= index - 1 in used_by(
            m for m in self._ledger.bound if m.key.role == "targets"
        ) and bool(self._ledger.scene.styled)
        if follows_selector and token.stem in self._tables["things"] | {"row"}:
            return True
        if self._is_loaded(index):
            return False
        if self._is_label(part) or self._is_negated(index) or not token.is_word:
            return True
        if token.stem in self._tables["things"] and self._word(part.start) in ("but", "except"):
            return not self._said.isdisjoint(part)
        if self._is_whole:
            is_unread = (anchors | self._read).isdisjoint(part) or self._is_bare_order(
                part, anchors
            )
            return not (is_unread and self._continues_order(part))
        before = self._before(index)
        if self._is_noun(index):
            if before in self._tables["before_asides"] or self._is_apposed(index):
                return True
            is_added = any(self._word(i) in self._tables["adders"] for i in part)
            if before in ("a", "an") and token.stem in self._tables["things"] and not is_added:
                return not anchors.isdisjoint(part)
            is_new = before in ("a", "an", "") or anchors.isdisjoint(part)
            is_subject = anchors.isdisjoint(range(part.start, index))
            return not is_new and not (is_subject and self._has_other_subject(index))
        is_adverb = parts_of_speech(token.text).startswith("r")
        return is_adverb and not anchors.isdisjoint(part)

    def _continues_order(self, part: range) -> bool:
        """An order, or the second object of one: "remove the comments and the units"."""
        is_object = self._word(part.start) == "and" and part.start - 1 in self._said
        return (
            is_object
            or self._word(part.start) in ("but", "except", "plus")
            or self._ledger.discourse.is_order(part)
        )

    def _is_bare_order(self, part: range, anchors: frozenset[int]) -> bool:
        """ "And make .a wobble" names a target, and asks for something that was not read."""
        return anchors.isdisjoint(part) and any(i < part.start for i in self._said)

    def _is_label(self, part: range) -> bool:
        """A heading for what follows: "Pricing page: ...", "style it as a warning: ..."."""
        last = self._tokens[part.stop - 1].text
        is_first = not any(i < part.start for i in self._said)
        if last == ":" or (last in ".-" and not part.start and self._read.isdisjoint(part)):
            return is_first and any(i >= part.stop for i in self._said)
        return False

    def _has_other_subject(self, index: int) -> bool:
        """In "make .a bold and the headline red", the headline is something else."""
        token, part = self._tokens[index], self._part_of[index]
        is_known = any(t.stem == token.stem for t in self._tokens[: part.start])
        has_target = any(
            m.key.role == "targets" or "subject" in m.key.values
            for m in self._ledger.bound
            if m.start in part
        )
        return not (is_known or has_target) or (index + 1 in self._plain and not is_known)

    def _before(self, index: int) -> str:
        """The word that introduces this word's noun phrase, or nothing."""
        start = self._part_of[index].start
        for at in range(index - 1, start - 1, -1):
            text = self._tokens[at].text
            if text in ("a", "an") and at > start:
                earlier = self._tokens[at - 1].text
                return earlier if earlier in self._tables["before_asides"] else text
            if text in self._tables["before_nouns"] | self._tables["before_asides"]:
                return text
        return ""

    def _is_noun(self, index: int) -> bool:
        token = self._tokens[index]
        parts = parts_of_speech(token.text)
        if token.stem in self._tables["things"] or parts[:1] in ("n", "t", ""):
            return not token.misspelt or bool(self._before(index))
        is_introduced = index > 0 and self._tokens[index - 1].text in self._tables["before_nouns"]
        return is_introduced and index + 1 not in self._plain and not parts.startswith("r")

    def _is_apposed(self, index: int) -> bool:
        """A noun beside a selector says what it is: "the sponsor logos (img.a)", ".kpi tiles"."""
        targets = used_by(m for m in self._ledger.bound if m.key.role in ("targets", "structure"))
        targets |= {i for i in self._read if is_selector(self._tokens[i])}
        between = self._tables["between_names"]
        after = index + 1
        while after in self._left or (after < len(self._tokens) and self._word(after) in between):
            after += 1
        token = self._tokens[index]
        is_thing = token.stem in self._tables["things"] or token.text.endswith("s")
        is_thing |= parts_of_speech(token.text).startswith("t")
        return (after in targets and after not in self._plain - targets) or (
            is_thing and any(i in targets for i in (index - 1, index - 2))
        )

    def _word(self, index: int) -> str:
        return self._tokens[index].text

    def _names_a_selector(self, index: int) -> bool:
        """ "The tooltip" beside `.tooltip` asks for none, though "a tooltip" does."""
        scene, token = self._ledger.scene, self._tokens[index]
        names = {stem(w) for s in [*scene.typed, *scene.styled] for w in split_identifier(s)}
        is_new = self._before(index) in ("a", "an") and self._is_loaded(index)
        is_relation = token.text in self._tables["relations"] | self._tables["narrowing"]
        return token.is_word and token.stem in names and not (is_new or is_relation)

    def _governs_nothing(self, index: int, left: Collection[int], held: frozenset[int]) -> bool:
        """Whether a "not" or a "when" governs only what restates the answer, or is idle."""
        scope = range(index + 1, self._part_of[index].stop)
        if any(i in left or i in self._plain for i in scope):
            return False
        if self._word(index) == "without" and self._word(min(index + 1, scope.stop - 1)).endswith(
            "ing"
        ):
            return True
        picks = any(is_selector(self._tokens[i]) and i not in self._said for i in scope)
        picks &= index + 1 not in self._said
        if picks and index not in self._negations and not self._cures:
            return False
        if not (self._ledger.implied | held | self._said).isdisjoint(scope):
            return True
        words = [t for t in self._tokens[scope.start : scope.stop] if not t.is_mark]
        if index not in self._negations or not words or not self._read.isdisjoint(scope):
            return bool(words) and self._ledger.idle.issuperset(scope)
        is_exception = words[0].text in self._tables["before_nouns"] | self._tables["joints"]
        return self._word(index) in ("no", "not", "without", "never") and not is_exception
