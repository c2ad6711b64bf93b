"""Binds each effect to its target and its conditions, by the order and the joints of the words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from owned_tier.compose.css.mentions import Mentions, Target
from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import Effect
from owned_tier.compose.css.scopes import JOINTS, Run, Scopes
from owned_tier.compose.css.selectors import last, names, nest, stateless
from owned_tier.compose.css.values import type_of
from owned_tier.english import Match, Reading, stem
from owned_tier.syntax.css import split


@dataclass(frozen=True, eq=False)
class Condition:
    pattern: str
    """An at-rule, or a selector with `&`."""
    who: str = ""
    """The element that is in this state, if the words name one."""
    source: Match[Phrase] | None = None


@dataclass(frozen=True, eq=False)
class Wish:
    effect: Effect
    values: dict[str, str]
    target: Target | None
    conditions: tuple[Condition, ...]
    match: Match[Phrase]
    borrowed: bool = False
    """Its conditions were said of a later effect."""


class Unbuildable(Exception):
    """A wish lacks a target or a value, or contradicts another."""

    def __init__(self, wish: Wish, conflict: str = "") -> None:
        self.wish, self.conflict = wish, conflict


class Binder:
    def __init__(self, reading: Reading, scene: Scene, cover: Sequence[Match[Phrase]]) -> None:
        self._tokens, self._scene = reading.tokens, scene
        self._mentions = Mentions(reading.tokens, scene)
        self.unbound: list[Match[Phrase]] = []
        """Phrases that were understood, but that nothing could use."""
        self.guessed = self._mentions.guessed
        """Class names made up from the asker's nouns."""
        scene.inside = {}
        self._subjects: dict[int, Target | None] = {}
        """For each run, what its last effect was said of."""
        self._runs = self._split(cover)
        self.wishes = list(self._bind())

    def _split(self, cover: Sequence[Match[Phrase]]) -> list[Run]:
        runs, position = [Run(["."], 0)], 0
        for match in cover:
            if match.key.role in ("aside", "ban"):
                continue
            joint = [t.text for t in self._tokens[position : match.start] if t.text in JOINTS]
            # In "a border that turns blue on hover", the hover is only for the turning.
            gap = [t.stem for t in self._tokens[max(position - 2, 0) : match.end]]
            changes = set(map(stem, self._scene.tables["changes"]))
            is_relative = any(a in ("that", "which") and b in changes for a, b in pairwise(gap))
            if is_relative and runs[-1].effects and match.key.effect:
                joint = [*joint, "but"]
            if joint:
                runs.append(Run(joint, position))
            run, values = runs[-1], match.key.values
            if match.key.effect and not run.targets and "subject" not in values:
                run.targets += self._pronoun(runs, range(run.start, match.end))
            position = max(position, match.end)
            if match.key.role == "targets":
                run.targets.append(self._mentions.target(values["it"], match, "it"))
            elif match.key.role == "structure":
                run.targets.append(around := self._mentions.target(values["outer"], match, "outer"))
                inners = values.get("inner") or ", ".join(self._mentions.selectors[:-1])
                for inner in split(inners.replace("?", ""), ","):
                    scoped = inner if inner[0] in ".#" else f"{around.selector} {inner}"
                    self._scene.inside[scoped] = around.selector
                    self._mentions.selectors.append(scoped)
                    self._mentions.held = scoped
            elif match.key.role == "condition" and values["it"] == "^":
                # "Then" and "at that size" stand for the condition before.
                earlier = [condition for r in runs for condition in r.conditions][-1:]
                run.conditions += [] if earlier == run.conditions else earlier
                self.unbound += [] if earlier else [match]
            elif match.key.role == "condition":
                run.conditions.append(match)
            elif match.key.role == "lead":
                run.leads.append(match)
            else:
                run.effects.append(match)
                if "subject" in values:
                    run.targets.append(self._mentions.target(values["subject"], match, "subject"))
                if match.key.effect and match.key.effect.operation == "add_selector":
                    # In "the same for .b, but grey", the grey is for `.b`.
                    added = Target(values["new"].replace("?", ""), start=match.end)
                    runs.append(Run([], match.end, targets=[added]))
                if "parent" in values and self._mentions.selectors:
                    for inner in split(self._mentions.selectors[-1], ","):
                        self._scene.inside[inner] = values["parent"].replace("?", "")
        return runs

    def _pronoun(self, runs: Sequence[Run], span: range) -> list[Target]:
        earlier = [target for run in runs for target in run.targets][-1:]
        effects = [match.key.effect for run in runs for match in run.effects]
        is_arranged = any(effect and effect.scope == "items" for effect in effects)
        found = self._mentions.pointed_at(span, earlier, is_arranged=is_arranged)
        return (
            [
                Target(
                    found,
                    plural="," not in found and found != self._mentions.last_typed(span.start),
                    start=span.start - 1,
                )
            ]
            if found
            else []
        )

    def _bind(self) -> Iterator[Wish]:
        scopes = Scopes(self._runs, self._tokens, self._scene).of_runs()
        used: set[Target | Match[Phrase] | None] = set()
        previous: list[Wish] = []
        for index, run in enumerate(self._runs):
            conditions = tuple(map(self._condition, scopes[index]))
            is_default = any(condition.pattern == "&" for condition in conditions)
            conditions = tuple(c for c in conditions if c.pattern not in ("&", self._baseline()))
            conditions = self._without_vague(conditions)
            for match in run.effects:
                target = self._target_of(match, index) or self._owner(conditions)
                used.add(target)
                self._subjects[index] = target
                if target and is_default:
                    target = replace(target, selector=stateless(target.selector))
                effect, values = match.key.effect, match.key.values
                borrowed = not run.conditions and any(c.start > match.end for c in scopes[index])
                wish = Wish(effect, values, target, conditions, match, borrowed) if effect else None
                is_bare = [slot.start for slot in match.slots.values()] == [match.start]
                if not effect or (is_bare and effect.id in self._scene.tables["elliptic"]):
                    wish = _repeated(previous, match, target, conditions) or wish
                if wish and borrowed and wish.effect.operation not in ("", "shade", "swap_values"):
                    wish = replace(wish, conditions=())
                if wish is None or self._is_misread(wish, run) or self._is_guess(wish, previous):
                    self.unbound.append(match)
                    continue
                used |= {target, *scopes[index]}
                previous.append(wish)
                yield wish
        taken = " ".join(wish.target.selector for wish in previous if wish.target)
        taken += " " + " ".join(c.who for wish in previous for c in wish.conditions)
        taken += " " + " ".join(value for wish in previous for value in wish.values.values())
        for run in self._runs:
            self.unbound += [match for match in run.conditions if match not in used]
            self.unbound += [lead for lead in run.leads if not self._is_followed(lead, run)]
            for target in run.targets:
                is_told = target.match and target.match.key.role == "structure"
                own = re.escape(last(target.selector))
                is_taken = bool(re.search(rf"(?<![\w.#-]){own}(?![\w-])", taken))
                is_taken |= target.selector[0] in ".#" and target.selector in taken
                if target.match and not (is_told or target in used or is_taken):
                    self.unbound.append(target.match)

    def _is_followed(self, lead: Match[Phrase], run: Run) -> bool:
        """ "Colour it red" has its effect, and "back to colour" has none."""
        is_colour = self._tokens[lead.start].stem == "color"
        if self._tokens[lead.start].text in ("bigger", "larger", "smaller"):
            return any(re.match(r"\d", v) for m in run.effects for v in m.key.values.values())
        return any(match.key.values or not is_colour for match in run.effects)

    def _without_vague(self, conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
        """In "on phones, below 480px", the width says what a phone is."""
        vague = [self._scene.tables[name] for name in ("phone", "tablet", "desktop")]
        is_exact = any("width" in c.pattern and c.pattern not in vague for c in conditions)
        return tuple(c for c in conditions if not (is_exact and c.pattern in vague))

    def _baseline(self) -> str:
        """Of "on desktop" and "on phones", the one that needs no query, so no width is left out."""
        said = {m.key.values["it"] for run in self._runs for m in run.conditions}
        phone, desktop = self._scene.tables["phone"], self._scene.tables["desktop"]
        if desktop in said and any(
            re.match(r"@media \((max-width|width <)", query) for query in said
        ):
            return str(desktop)
        return str(phone) if any(re.match(r"@media \((min-width|width >)", q) for q in said) else ""

    def _is_guess(self, wish: Wish, previous: Sequence[Wish]) -> bool:
        """Whether the words leave open which element, or which property, is meant."""
        selector = wish.target.selector if wish.target else ""
        patterns = [condition.pattern for condition in wish.conditions]
        for other in previous:
            is_same = (other.target.selector if other.target else "") == selector
            is_twin = is_same and [c.pattern for c in other.conditions] == patterns
            if is_twin and wish.effect.id == other.effect.id == "colour.bare":
                return True
            is_taken = other.match.key.scattered and any(
                type_of(v) == "colour" for v in other.values.values() if v
            )
            if is_taken and wish.effect.id == "colour.bare" and (is_same or not wish.target):
                return True
            # "When it has .on" is said of one element, and says nothing of the next.
            lent = [c for c in wish.conditions if not c.who and c.pattern.startswith("&")]
            is_lent = any(c.source is o.source for c in lent for o in other.conditions)
            if is_lent and not is_same and other.target and other.target.selector not in selector:
                return True
        # In "the digits of .a jump, give them one width", "them" are not the children of `.a`.
        words = {
            token.text for token in self._tokens[max(wish.match.start - 2, 0) : wish.match.end]
        }
        is_pronoun = (
            wish.effect.scope == "items" and "them" in words and not wish.match.key.scattered
        )
        is_single = (
            wish.target and not wish.target.plural and not previous and not self._scene.styled
        )
        is_single = is_single and not self._scene.is_holder(selector) and "," not in selector
        is_vague = is_pronoun and is_single and "between" not in words and "*" not in selector
        return selector.startswith("[=") or bool(is_vague)

    def _is_misread(self, wish: Wish, run: Run) -> bool:
        """ "Appears red" reveals nothing; in "hide .a and .b turns red", .a and .b are no list."""
        if wish.effect.otherwise and len(run.effects) > 1:
            return True
        before = self._tokens[wish.match.start - 1].text if wish.match.start else ""
        if (
            wish.effect.id in self._scene.tables["elliptic"]
            and before in self._scene.tables["before_amounts"]
        ):
            return True
        after = self._tokens[wish.match.end : wish.match.end + 1]
        if wish.effect.id == "size.small" and len(wish.match.used) == 1:
            # "A small gap" says nothing of the text.
            return any(
                t.stem in self._scene.tables["visual"]
                and t.text not in self._scene.tables["qualities"]
                for t in after
            )
        # By itself, "scales" or "scrolls" may only describe an idiom, or no change of state.
        if wish.effect.id in self._scene.tables["loose_verbs"] and len(wish.match.used) == 1:
            has_idiom = any(m.key.scattered for r in self._runs for m in r.effects)
            is_still = wish.effect.id in self._scene.tables["movements"] and not wish.conditions
            is_still &= not (
                wish.target and stateless(wish.target.selector) != wish.target.selector
            )
            if not wish.values and (has_idiom or (is_still and not self._scene.styled)):
                return True
        if wish.effect.id == "display" and len(wish.match.used) == 1:
            # In "inline heights", the word describes the noun.
            return any(t.is_word and t.text.endswith("s") and len(t.text) > 3 for t in after)
        has_text = any(token.text == "text" for token in self._tokens[: wish.match.start])
        if wish.effect.id == "colour.bare" and has_text and self._scene.styled and not wish.target:
            return True
        named = wish.target.match if wish.target else None
        if not named or wish.target not in run.targets or wish.match.start <= named.start:
            return False
        is_list = any(token.text == "and" for token in self._tokens[named.start : named.end])
        return (
            is_list
            and named.key.role != "structure"
            and run.effects[0].start <= named.start
            and "," in wish.target.selector
        )

    def _condition(self, match: Match[Phrase]) -> Condition:
        who = match.key.values.get("who", match.key.values.get("box", "")).replace("?", "")
        known = (
            s
            for s in [*self._mentions.selectors, *self._scene.styled]
            if any(names(w, s) for w in split(who, ","))
        )
        return Condition(match.key.values["it"], next(known, who), match)

    @staticmethod
    def _owner(conditions: Sequence[Condition]) -> Target | None:
        return next((Target(c.who) for c in conditions if c.who), None)

    def _target_of(self, match: Match[Phrase], index: int) -> Target | None:
        run = self._runs[index]
        if own := [target for target in run.targets if target.match is match]:
            return own[0]
        before = [t for t in run.targets if t.start < match.start]
        after = [t for t in run.targets if t not in before]
        is_place = after and self._tokens[after[0].start - 1].text in ("in", "inside")
        if before and is_place and not re.search("[.#]", own_selector := before[-1].selector):
            # In "even rows red in .scores", the rows are those of `.scores`.
            return replace(before[-1], selector=nest(f"{after[0].selector} &", own_selector))
        is_place = is_place or (after and self._tokens[after[0].start - 1].text == "of")
        if after and ((after[0].follows and not is_place) or not before):
            return after[0]
        if before:
            return before[-1]
        if match.key.effect and match.key.effect.scope == "page":
            return None
        earlier = [
            (i, self._subjects.get(i) or r.targets[-1])
            for i, r in enumerate(self._runs[:index])
            if r.targets and not self._is_hidden_from(r, run, match)
        ]
        if not earlier and any(r.targets for r in self._runs[:index]):
            return None
        later = [
            (i, r.targets[0])
            for i, r in enumerate(self._runs)
            if r.targets and r.joint and i > index
        ]
        if later and earlier:
            (opened, first), (closes, second) = earlier[-1], later[0]
            is_near = not any(r.stops for r in self._runs[index + 1 : closes + 1])
            is_cut = first.follows or any(r.stops for r in self._runs[opened + 1 : index + 1])
            is_cut = is_cut and bool(self._runs[opened].effects) and run.joint != ["with"]
            return second if second.follows and is_near and is_cut else first
        return earlier[-1][1] if earlier else later[0][1] if later else None

    def _is_hidden_from(self, earlier: Run, run: Run, match: Match[Phrase]) -> bool:
        """In "hide nav and make the text black", the text is not the nav's."""
        ids = {m.key.effect.id for m in earlier.effects if m.key.effect}
        is_textual = any(t.text == "text" for t in self._tokens[match.start : match.end])
        is_textual |= bool(match.key.effect and match.key.effect.target)
        return ids == {"hide"} and is_textual and not run.conditions


def _repeated(
    previous: Sequence[Wish],
    match: Match[Phrase],
    target: Target | None,
    conditions: tuple[Condition, ...],
) -> Wish | None:
    """In "3 columns, 2 on tablets", the bare value repeats the last effect that took its like."""
    value = next(iter(match.key.values.values()))
    shape = type_of(value), value[-1].isdigit()
    for wish in reversed(previous):
        slots = [
            name
            for name, old in wish.values.items()
            if old
            and type_of(old) == shape[0]
            and (shape[0] == "colour" or old[-1].isdigit() == shape[1])
        ]
        is_other = wish.target is not target and not value.isdigit()
        if len(slots) == 1 and (conditions or wish.conditions or is_other):
            values = wish.values | {slots[0]: value}
            return replace(wish, values=values, target=target, conditions=conditions, match=match)
    return None
