"""The readings of an ask as CSS, best first, each with a ledger of its words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from owned_tier.answer import Decline
from owned_tier.compose.css import scattering
from owned_tier.compose.css.accounting import Ledger
from owned_tier.compose.css.binding import Binder, Unbuildable, Wish
from owned_tier.compose.css.discourse import Discourse, is_selector
from owned_tier.compose.css.mentions import Target
from owned_tier.compose.css.phrases import Found, Phrase, find_phrases, grammatical
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import ROLES, Effect, Language, Scattered
from owned_tier.compose.css.selectors import nest
from owned_tier.compose.css.sense import is_misread
from owned_tier.compose.css.styles import build_styles, subject_of
from owned_tier.compose.css.writing import Style
from owned_tier.english import Match, Reading, covers, stem, used_by
from owned_tier.sandbox import Sandbox
from owned_tier.syntax.css import compounds

_MOST_TOKENS = 160


@dataclass(frozen=True)
class Plan:
    wishes: list[Wish]
    styles: list[Style]
    ledger: Ledger
    assumptions: tuple[str, ...]
    conflict: str
    """Why the effects cannot all hold, if they cannot."""

    def refusal(self) -> Decline:
        return Decline("contradiction", f"The ask contradicts itself: {self.conflict}.", final=True)

    @property
    def origin(self) -> str:
        return "css: " + " + ".join(wish.effect.id for wish in self.wishes)


def read_plans(
    reading: Reading, language: Language, scene: Scene, sandbox: Sandbox
) -> Iterator[Plan]:
    if len(reading.tokens) <= _MOST_TOKENS:
        yield from _Planner(reading, language, scene, sandbox).plans()


class _Planner:
    def __init__(
        self, reading: Reading, language: Language, scene: Scene, sandbox: Sandbox
    ) -> None:
        self._reading, self._scene = reading, scene
        found = defaultdict(list, find_phrases(reading, language, scene))
        found["effect"] = list(grammatical(found["effect"], sandbox))
        phrases = scattering.possible(found, language)
        spread = [phrase for phrase in phrases if not phrase.is_local]
        found["idiom"] = self._assembled(spread, found, frozenset())
        self._discourse = Discourse(reading, scene, found)
        near = [
            m for p in phrases if p.is_local for m in scattering.local(p, found, self._discourse)
        ]
        if near:
            found["effect"] += grammatical(near, sandbox)
            self._discourse = Discourse(reading, scene, found)
        story = self._discourse.story
        self._claims, self._values, self._effects = found["claim"], found["loose"], found["effect"]
        self._found = [
            match
            for role in ("effect", *ROLES)
            for match in found[role]
            if not match.used <= story or self._names_something(match)
        ]
        # In "but not when they click", the words are one claim and hold no condition.
        negations = reading.cued("negation")
        denied = [m.used for m in self._claims if m.start in negations and len(m.used) > 2]
        self._found = [
            m for m in self._found if m.start in negations or not any(m.used < d for d in denied)
        ]
        self._idioms = self._chosen(self._assembled(spread, found, story))

    def _assembled(
        self, phrases: Sequence[Scattered], found: Found, story: frozenset[int]
    ) -> list[Match[Phrase]]:
        return [m for p in phrases if (m := scattering.idiom(p, found, self._reading, story))]

    def _chosen(self, idioms: Sequence[Match[Phrase]]) -> list[Match[Phrase]]:
        """The idioms that share no word. One that is all story may only tell of what exists."""
        has_order = any(match.key.effect for match in self._found)
        chosen: list[Match[Phrase]] = []
        for match in sorted(idioms, key=lambda match: -match.weight):
            own, effect = match.key.scattered, match.key.effect
            words = own | match.key.cues
            if has_order and words <= self._discourse.story and not (effect and effect.cures):
                continue
            if all(
                own.isdisjoint(m.key.scattered)
                and m.key.effect is not effect
                and not words <= self._implied(m)
                for m in chosen
            ):
                chosen.append(match)
        return chosen

    def _names_something(self, match: Match[Phrase]) -> bool:
        """A story's selectors can be the subject of the ask, and its other words cannot."""
        scene = self._scene
        if scene.markup or match.key.role not in ("structure", "targets"):
            return False
        if match.key.values.get("it") == "body" and "body" not in scene.words:
            return False
        is_typed = any(not self._reading.tokens[index].is_word for index in match.used)
        if any(
            m.start < match.start and not m.used <= self._discourse.story for m in self._effects
        ):
            return is_typed or match.key.role == "structure"
        return is_typed or (match.weight >= 0.9 and not scene.typed and not scene.styled)

    def plans(self) -> Iterator[Plan]:
        discourse = self._discourse
        for forced in [self._idioms, []] if self._idioms else [self._idioms]:
            taken = frozenset[int]().union(*(match.key.scattered for match in forced))
            attempts = [discourse.contrasts | discourse.reasons, discourse.remarks, frozenset()]
            for skipped in dict.fromkeys(attempt - taken for attempt in attempts):
                free = [m for m in self._found if m.used.isdisjoint(taken | skipped)]
                free, implied = self._without_restatements(free, forced)
                values = [m for m in self._values if m.used.isdisjoint(skipped | discourse.story)]
                ranked = covers(free, limit=5) or [()]
                needed = [m for m in ranked[0] if m.key.role in ("effect", "condition")]
                needed += [match for match in self._idioms if match not in forced]
                # A reading that drops words which a better one used may have lost a requirement.
                least = max(len(used_by(cover)) for cover in ranked) - 2
                for cover in (cover for cover in ranked if len(used_by(cover)) >= least):
                    whole = scattering.with_loose_values(
                        [*cover, *forced], values, discourse, self._scene.tables
                    )
                    if plan := self._plan(whole, skipped, implied, needed):
                        least = max(least, len(used_by(cover)))
                        yield plan

    def _implied(self, match: Match[Phrase]) -> frozenset[int]:
        stems = set(map(stem, match.key.effect.implies.split())) if match.key.effect else set()
        words = {i for i, token in enumerate(self._reading.tokens) if token.stem in stems}
        return match.key.scattered | match.key.cues | words

    def _without_restatements(
        self, found: list[Match[Phrase]], forced: Sequence[Match[Phrase]]
    ) -> tuple[list[Match[Phrase]], dict[Effect | None, frozenset[int]]]:
        """In "grow up to 300px tall", "grow" is no zoom. Also gives the words that each implies."""
        if not forced and not any(m.key.effect and m.key.effect.implies for m in found):
            return found, {}
        best = sorted(next(iter(covers(found, limit=1)), ()), key=lambda match: -match.weight)
        tokens, scene, filler = self._reading.tokens, self._scene, self._discourse.filler
        implied: dict[Effect | None, frozenset[int]] = {}
        said = filler | {i for i, t in enumerate(tokens) if t.stem in scene.tables["harmless"]}
        for match in [*forced, *best]:
            if (match in forced or not _own_words(match) <= said) and (own := self._implied(match)):
                implied[match.key.effect] = own
                said |= own
        said |= {
            i for i, t in enumerate(tokens) if t.text in ("when", "while", "if", "or") and forced
        }
        own = frozenset[int]().union(*implied.values()) - filler
        is_shown = bool(scene.typed or scene.styled or scene.elements)
        idioms = [match.key.effect for match in forced]

        def restates(match: Match[Phrase]) -> bool:
            role, effect = match.key.role, match.key.effect
            if own.isdisjoint(match.used) or role in ("aside", "ban"):
                return False
            typed = {index for index in match.used if is_selector(tokens[index])}
            typed |= match.used - _own_words(match)
            if effect in implied:
                return effect in idioms and (match.used <= said | typed or not match.key.values)
            if role not in ("targets", "structure"):
                return match.used <= said | (typed if effect else set())
            if typed and role == "targets" and forced:
                # In "the empty .caret" the word tells of the idiom, and picks nothing out.
                is_list = any(tokens[index].is_mark for index in match.used)
                return (match.start in own or is_list) and all(
                    i in said | typed and tokens[i].text not in scene.tables["before_names"]
                    for i in match.used
                )
            return is_shown and not typed and match.used <= said

        return [match for match in found if not restates(match)], implied

    def _plan(
        self,
        cover: Sequence[Match[Phrase]],
        skipped: frozenset[int],
        implied: Mapping[Effect | None, frozenset[int]],
        needed: Sequence[Match[Phrase]],
    ) -> Plan | None:
        """`needed` is what the best reading takes for a requirement. No other may call it idle."""
        scene, binder = self._scene, Binder(self._reading, self._scene, cover)
        wishes, unbound = _on_parts(binder.wishes, scene, self._discourse), binder.unbound
        styles: list[Style] = []
        conflict = ""
        while wishes:
            try:
                styles = build_styles([w for w in wishes if not w.effect.operation], scene)
                break
            except Unbuildable as failure:
                if failure.conflict and any(wish.borrowed for wish in wishes):
                    # In "grey, and red on hover", the hover is not the grey's after all.
                    wishes = [
                        replace(w, conditions=(), borrowed=False) if w.borrowed else w
                        for w in wishes
                    ]
                    continue
                wishes.remove(failure.wish)
                # A bare value that clashes was more likely misread than misstated.
                if failure.conflict and failure.wish.effect.id not in scene.tables["bare"]:
                    conflict = failure.conflict
                else:
                    unbound.append(failure.wish.match)
        if not wishes or (not styles and not any(wish.effect.operation for wish in wishes)):
            return None
        if is_misread(styles, scene):
            return None
        styled = {part for style in styles for part in compounds(style.selector)}
        unbound = [
            m for m in unbound if m.key.role != "targets" or m.key.values["it"] not in styled
        ]
        bound = [match for match in cover if match not in unbound]
        ledger = Ledger(
            self._reading,
            scene,
            self._discourse,
            bound,
            [*unbound, *needed],
            self._claims,
            self._discourse.story | skipped,
            frozenset[int]().union(*(implied.get(wish.effect, ()) for wish in wishes)),
        )
        assumptions = [f"the class is `{name}`" for name in dict.fromkeys(binder.guessed)]
        return Plan(wishes, styles, ledger, tuple(assumptions), conflict)


def _own_words(match: Match[Phrase]) -> frozenset[int]:
    subject = match.slots.get("subject")
    return match.used - set(range(subject.start, subject.end) if subject else ())


def _on_parts(wishes: list[Wish], scene: Scene, discourse: Discourse) -> list[Wish]:
    whole = next((wish for wish in wishes if wish.effect.part), None)
    if whole is None:
        return wishes
    subject = subject_of(whole, scene)
    if not subject or ("cell" in scene.kinds(subject) and "::" not in whole.effect.part):
        return wishes
    part = Target(nest(whole.effect.part, subject))
    near = discourse.part_of[whole.match.end - 1]

    def is_part(wish: Wish) -> bool:
        is_near = whole.effect.scope != "phrase" or wish.match.start in near
        return wish is not whole and is_near and subject_of(wish, scene) in ("", subject)

    return [replace(wish, target=part) if is_part(wish) else wish for wish in wishes]
