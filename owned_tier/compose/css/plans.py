"""The readings of an ask as CSS, best first, each with an account of its words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from owned_tier.compose.css.binding import Binder, Target, Wish
from owned_tier.compose.css.idle import Idle
from owned_tier.compose.css.phrases import Phrase, find_phrases
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import CUES, Effect, Language
from owned_tier.compose.css.selectors import nest, stateless
from owned_tier.compose.css.styles import Style, Unbuildable, build_styles, subject_of
from owned_tier.english import Account, Match, Reading, account_for, covers, used_by
from owned_tier.sandbox import Sandbox
from owned_tier.syntax.css import compounds

_MOST_TOKENS = 160


@dataclass(frozen=True)
class Plan:
    wishes: list[Wish]
    styles: list[Style]
    account: Account
    assumptions: tuple[str, ...]

    @property
    def origin(self) -> str:
        return "css: " + " + ".join(wish.effect.id for wish in self.wishes)


def read_plans(
    reading: Reading, language: Language, scene: Scene, sandbox: Sandbox
) -> Iterator[Plan]:
    if len(reading.tokens) > _MOST_TOKENS:
        return
    phrases = find_phrases(reading, language, scene, sandbox)
    idle = Idle(reading, scene, language.book.vocabulary, phrases)
    phrases = [match for match in phrases if match.key.role not in CUES]
    found = [
        match
        for match in phrases
        if not match.key.scattered
        and (not match.used <= idle.story or _names_something(match, reading, scene))
    ]
    idioms = _idioms([m for m in phrases if m.key.scattered], found, idle)
    for forced in [idioms, []] if idioms else [idioms]:
        taken = frozenset[int]().union(*(match.key.scattered for match in forced))
        attempts = [frozenset[int](), idle.remarks - taken]
        # An idiom or an edit brings its own results about, so "so it mirrors" asks nothing more.
        is_whole = forced or any(m.key.effect and m.key.effect.operation for m in found)
        is_whole = is_whole or not any(
            (m.key.effect or (m.key.role == "condition" and m.used - idle.reasons))
            and m.used & idle.reasons
            for m in found
        )
        attempts.insert(0, idle.contrasts.union(idle.reasons if is_whole else ()) - taken)
        for skipped in dict.fromkeys(attempts):
            free = [m for m in found if m.used.isdisjoint(taken) and m.used.isdisjoint(skipped)]
            if forced:
                free = [m for m in free if not m.key.effect or m.key.effect.id != "size.bare"]
            free, implied = _without_restatements(free, forced, idle, scene)
            ranked = covers(free, limit=5) or [()]
            best = max(len(used_by(cover)) for cover in ranked)
            needed = used_by(m for m in ranked[0] if m.key.role in ("effect", "condition"))
            # A reading that drops much of what the best one read has lost a requirement.
            for cover in (cover for cover in ranked if len(used_by(cover)) >= best - 2):
                whole = sorted([*cover, *forced], key=lambda match: match.start)
                if plan := _plan(reading, scene, whole, idle, skipped, implied, needed):
                    yield plan


def _idioms(
    scattered: Sequence[Match[Phrase]], others: Sequence[Match[Phrase]], idle: Idle
) -> list[Match[Phrase]]:
    """The scattered phrases that share no word. One that is all story tells of what exists."""
    has_order = any(match.key.effect for match in others)
    chosen: list[Match[Phrase]] = []
    for match in sorted(scattered, key=lambda match: -match.weight):
        own = match.key.scattered
        if has_order and own | match.key.cues <= idle.story:
            continue
        words = own | match.key.cues
        if all(own.isdisjoint(m.key.scattered) and not words <= _implied(m, idle) for m in chosen):
            chosen.append(match)
    return chosen


def _implied(match: Match[Phrase], idle: Idle) -> frozenset[int]:
    effect = match.key.effect
    if not effect or not (effect.implies or match.key.scattered):
        return frozenset()
    return idle.implied(effect.implies.split(), match.key.scattered | match.key.cues)


def _without_restatements(
    found: list[Match[Phrase]], forced: Sequence[Match[Phrase]], idle: Idle, scene: Scene
) -> tuple[list[Match[Phrase]], dict[Effect | None, frozenset[int]]]:
    """In "grow up to 300px tall", "grow" is no zoom. Also gives the words that each implies."""
    if not forced and not any(m.key.effect and m.key.effect.implies for m in found):
        return found, {}
    best = sorted(next(iter(covers(found, limit=1)), ()), key=lambda match: -match.weight)
    implied: dict[Effect | None, frozenset[int]] = {}
    said = idle.filler
    for match in [*forced, *best]:
        if (match in forced or not match.used <= said) and (own := _implied(match, idle)):
            implied[match.key.effect] = own
            said |= own
    own = said - idle.filler
    is_shown = bool(scene.typed or scene.styled or scene.elements)
    idioms = [match.key.effect for match in forced]

    def restates(match: Match[Phrase]) -> bool:
        role, effect = match.key.role, match.key.effect
        if own.isdisjoint(match.used) or role in ("aside", "ban"):
            return False
        if effect in implied:
            return effect in idioms
        if role not in ("targets", "structure"):
            return match.used <= said | idle.light
        typed = match.used & idle.selectors
        if typed and role == "targets" and forced:
            # In "the empty .caret" the word tells of the idiom, and picks nothing out.
            is_list = any(i in idle.marks for i in match.used)
            return (match.start in own or is_list) and all(
                i in said | typed and not idle.is_preposition(i) for i in match.used
            )
        return is_shown and not typed and match.used <= said

    return [match for match in found if not restates(match)], implied


def _names_something(match: Match[Phrase], reading: Reading, scene: Scene) -> bool:
    """A story's selectors can be the subject of the ask, and its other words cannot."""
    if scene.markup or match.key.role not in ("structure", "targets"):
        return False
    is_typed = any(not reading.tokens[index].is_word for index in match.used)
    return is_typed or (match.weight >= 0.9 and not scene.typed and not scene.styled)


def _on_parts(wishes: list[Wish], scene: Scene) -> list[Wish]:
    whole = next((wish for wish in wishes if wish.effect.part), None)
    if whole is None:
        return wishes
    subject = subject_of(whole, scene)
    if "cell" in scene.kinds(subject or "*"):
        return wishes
    part = Target(nest(whole.effect.part, subject))
    return [
        replace(wish, target=part)
        if wish is not whole and subject and subject_of(wish, scene) in ("", subject)
        else wish
        for wish in wishes
    ]


def _misses_the_point(styles: Sequence[Style], scene: Scene) -> bool:
    """Whether the ask names classes, and the styles are for none of them."""
    named = [name for typed in scene.typed for name in re.findall(r"[.#][\w-]+", typed)]
    selectors = " ".join(style.selector for style in styles)
    return bool(named) and not any(name in selectors for name in named)


def _breaks(
    ban: Match[Phrase], wishes: Sequence[Wish], styles: Sequence[Style], scene: Scene
) -> bool:
    """Whether what the asker ruled out is in the new styles, or stays in the sheet."""
    lines = [f"{style.name}: {style.value}" for style in styles]
    if not any(wish.effect.operation for wish in wishes):
        replaced = {style.name for style in styles}
        old = [found for rule in scene.sheet.walk() for found in rule.declarations]
        lines += [f"{found.name}: {found.value}" for found in old if found.name not in replaced]
    return any(re.search(ban.key.values["it"], line) for line in lines)


def _plan(
    reading: Reading,
    scene: Scene,
    cover: Sequence[Match[Phrase]],
    idle: Idle,
    skipped: frozenset[int],
    implied: Mapping[Effect | None, frozenset[int]],
    needed: frozenset[int],
) -> Plan | None:
    """`needed` is what the best reading takes for a requirement. No other may call it idle."""
    binder = Binder(reading, scene, cover)
    wishes, unbound = _on_parts(binder.wishes, scene), binder.unbound
    styles: list[Style] = []
    while wishes:
        try:
            styles = build_styles([w for w in wishes if not w.effect.operation], scene)
            break
        except Unbuildable as failure:
            wishes.remove(failure.wish)
            unbound.append(failure.wish.match)
    if not wishes or (not styles and not any(wish.effect.operation for wish in wishes)):
        return None
    # Nobody styles what they hide for good: some "not shown" was misread.
    gone = {s.selector for s in styles if (s.name, s.value, s.context) == ("display", "none", ())}
    for wish in (w for w in wishes if w.effect.id == "hide" and not w.conditions):
        if any(stateless(s.selector) in gone and s.name != "display" for s in styles):
            unbound.append(wish.match)
    unbound += [m for m in cover if m.key.role == "ban" and _breaks(m, wishes, styles, scene)]
    if not scene.styled and _misses_the_point(styles, scene):
        return None
    styled = {part for style in styles for part in compounds(style.selector)}
    unbound = [m for m in unbound if m.key.role != "targets" or m.key.values["it"] not in styled]
    bound = [match for match in cover if match not in unbound]
    read = used_by(bound).union(*(match.key.scattered for match in bound))
    excused = (idle.story | skipped).union(*(implied.get(w.effect, ()) for w in wishes))
    left = account_for(reading, read, excused=excused, nouns=False).left
    left -= (needed - idle.light) | used_by(
        match for match in unbound if match.key.role in ("effect", "condition", "ban")
    )
    excused |= idle.harmless(left, bound, frozenset[int]().union(*implied.values()))
    is_whole = any(wish.match.key.scattered or wish.effect.operation for wish in wishes)
    if is_whole and all(
        wish.values or wish.match.key.scattered or wish.effect.operation for wish in wishes
    ):
        excused |= idle.strays(left - excused)
    account = account_for(reading, read, excused=excused, nouns=False)
    assumptions = [f"the class is `{name}`" for name in dict.fromkeys(binder.guessed)]
    return Plan(wishes, styles, account, tuple(assumptions))
