"""The readings of an ask as CSS, best first, each with an account of its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from owned_tier.compose.css.binding import Binder, Wish
from owned_tier.compose.css.phrases import Phrase, find_phrases
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import Language
from owned_tier.compose.css.styles import Style, Unbuildable, build_styles
from owned_tier.english import Account, Match, Reading, account_for, covers, used_by
from owned_tier.sandbox import Sandbox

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
    story = _story(reading, scene)
    found = [
        match
        for match in find_phrases(reading, language, scene, sandbox)
        if not match.used <= story or (_names_something(match) and not scene.markup)
    ]
    purpose = _purpose(reading, scene)
    for idle in dict.fromkeys([frozenset[int](), purpose]):
        ranked = covers([match for match in found if idle.isdisjoint(match.used)], limit=6)
        best = max((len(used_by(cover)) for cover in ranked), default=0)
        # A reading that drops much of what the best one read has lost a requirement.
        for cover in (cover for cover in ranked if len(used_by(cover)) >= best - 2):
            if plan := _plan(reading, scene, cover, story | idle):
                yield plan


def _names_something(match: Match[Phrase]) -> bool:
    """A story's selectors can be the subject of the ask, and its other words cannot."""
    return match.key.role == "structure" or (match.key.role == "targets" and match.weight >= 0.9)


def _plan(
    reading: Reading, scene: Scene, cover: Sequence[Match[Phrase]], idle: frozenset[int]
) -> Plan | None:
    binder = Binder(reading, scene, cover)
    wishes, unbound = binder.wishes, binder.unbound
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
    read = used_by(match for match in cover if match not in unbound)
    joints = {
        i
        for i, token in enumerate(reading.tokens)
        if token.text in ("but", "plus", "only", "where")
    }
    account = account_for(reading, read, excused=idle | joints, nouns=False)
    assumptions = [f"the class is `{name}`" for name in dict.fromkeys(binder.guessed)]
    return Plan(wishes, styles, account, tuple(assumptions))


def _story(reading: Reading, scene: Scene) -> frozenset[int]:
    """Background, and complaints about how things look now: "The links are too close."."""
    story = {i for c in reading.clauses if c.role in ("background", "waiver") for i in c.indices}
    if markup := scene.markup:
        story |= {
            i for i, t in enumerate(reading.tokens) if markup.start() <= t.start < markup.end()
        }
    sentences: dict[int, list[int]] = {}
    for clause in reading.clauses:
        sentences.setdefault(clause.sentence, []).extend(clause.indices)
    asking = reading.cued("demand") | reading.cued("request") | reading.cued("change")
    for number, indices in sentences.items():
        words = {reading.tokens[index].text for index in indices}
        complains = not words.isdisjoint(scene.tables["complaints"])
        orders = any(i in asking and reading.tokens[i].stem != "have" for i in indices)
        if complains and not orders and len(sentences) > 1 and number < max(sentences):
            story.update(indices)
    return frozenset(story)


def _purpose(reading: Reading, scene: Scene) -> frozenset[int]:
    """Clauses that give a reason ("so it stands out") and hold no value or selector."""
    found: set[int] = set()
    tokens = reading.tokens
    for start, token in enumerate(tokens):
        pair = " ".join(t.text for t in tokens[start : start + 2])
        if start > 2 and not {token.text, pair}.isdisjoint(scene.tables["purposes"]):
            ends = (
                i
                for i in range(start, len(tokens))
                if tokens[i].is_mark or tokens[i].text in ("and", "but", "when", "on", "with")
            )
            span = range(start, next(ends, len(tokens)))
            if all(tokens[index].types == {"word"} for index in span):
                found.update(span)
    return frozenset(found)
