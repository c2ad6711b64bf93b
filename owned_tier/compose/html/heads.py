"""Reads what leads up to a part's name: its adjectives, its article and its joint."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from owned_tier.compose.html.schema import Part
from owned_tier.compose.html.steps import JOINTS, Step, Steps
from owned_tier.compose.html.templates import Value

DEFINITE = frozenset(["the", "each", "every", "both", "all", "its", "that", "this", "these"])
OWNED = frozenset(["my", "our", "your", "their"])
INDEFINITE = frozenset(["a", "an", "another"])
ENDS = frozenset(".?!\n")
_PLACING = frozenset(["on", "in", "for", "to", "of", "from", "into", "at", "outside", "inside"])
_SCENERY = ["page", "form", "head-section", "section", "article", "card"]


@dataclass(eq=False)
class Thing:
    """A part that is to be built."""

    part: Part
    values: dict[str, Value]
    parent: "Thing | None" = None
    opened: bool = False
    """A "with" has followed it, so "and" goes on with what it holds."""
    closes: int = 0
    """Where the bracket that opened it closes."""
    goes_before: "Thing | None" = None

    def chain(self) -> list["Thing"]:
        return [self, *self.parent.chain()] if self.parent else [self]


@dataclass(eq=False)
class Head:
    """A part's name, with the words that lead up to it."""

    step: Step
    part: Part
    start: int
    before: list[list[Step]]
    """The traits that stand straight before it, each with its senses."""
    article: str
    joints: list[Step]
    """Nearest first."""
    nouns: range
    things: list[Thing] = field(default_factory=list)
    """What it stands for."""
    is_new: bool = False


class Heads:
    def __init__(self, steps: Steps, chosen: Sequence[list[Step]]) -> None:
        self._steps = steps
        self._ending = {senses[0].end: senses for senses in chosen}
        self._read = frozenset[int]().union(*(senses[0].used for senses in chosen))

    def head(self, step: Step, part: Part) -> Head:
        steps, at = self._steps, step.start
        while at > 0 and at - 1 not in self._read and steps.values.is_noun(at - 1):
            at -= 1
        start, before = self._adjectives(at, part)
        word = steps.word(start - 1)
        article = word if word in DEFINITE | OWNED | INDEFINITE else ""
        # In "with labelled fields" the joint is the first word of a trait.
        own = [s for s in steps.others if before and s.start == start and s.sense.name == "holds"]
        joints = own[:1] + self._joints(start)
        return Head(step, part, start, before, article, joints, range(at, step.start))

    def is_scenery(self, head: Head) -> bool:
        """Whether it names where the markup is to go, or is only part of a story."""
        steps, at = self._steps, head.step.start
        if at in steps.told or at in steps.reasons:
            return "implied" not in head.part.kinds
        # In "signup page: html checkbox ..." the request starts after the colon.
        if steps.word(head.step.end) == ":" and head.step.end + 1 in steps.reading.cued("language"):
            return head.part.is_any(_SCENERY)
        is_placed = steps.word(head.start - 1 - bool(head.article)) in _PLACING
        is_known = (is_placed or head.part.id == "page") and head.article in DEFINITE
        is_listed = any(joint.sense.name != "inside" for joint in head.joints)
        is_known = is_known and not is_listed and head.step.end not in steps.roles["holds"]
        return (is_known or head.article in OWNED) and head.part.is_any(_SCENERY)

    def _adjectives(self, at: int, part: Part) -> tuple[int, list[list[Step]]]:
        before = []
        while at > 0:
            senses = self._ending.get(at, [])
            is_modifier = at - 1 not in self._read and self._steps.wording.is_modifier(at - 1)
            if senses and senses[0].sense.role in ("trait", "adjective"):
                if not self._is_attributive(senses, part):
                    break
                before.append(senses)
                at = senses[0].start
            elif senses and senses[0].sense.name == "idle":
                at = senses[0].start
            elif is_modifier or self._parts_adjectives(at - 1):
                at -= 1
            else:
                break
        return at, before

    def _joints(self, at: int) -> list[Step]:
        joints = []
        while at > 0:
            senses = self._ending.get(at, [])
            if senses and senses[0].sense.name in (*JOINTS, "idle"):
                joints += [senses[0]] * (senses[0].sense.name in JOINTS)
                at = senses[0].start
            elif not senses and self._is_slight(at - 1):
                at -= 1
            else:
                break
        return joints

    def _is_slight(self, at: int) -> bool:
        steps, word = self._steps, self._steps.word(at)
        is_filler = at in steps.idle or at in steps.roles["light"] or word == ")"
        relates = word in _PLACING or word == "as" or steps.reading.tokens[at].stem == "be"
        return is_filler and not relates

    def _parts_adjectives(self, at: int) -> bool:
        """As the comma of "a required, labelled field" does."""
        senses = self._ending.get(at, []) if self._steps.word(at) == "," else []
        is_short = bool(senses and senses[0].sense.trait and at - senses[0].start <= 2)
        return is_short and self._steps.word(senses[0].start - 1) in INDEFINITE

    def _is_attributive(self, senses: list[Step], part: Part) -> bool:
        """A trait that starts with "with" and sets something describes what came before."""
        opens = senses[0].start in self._steps.roles["holds"] and bool(senses[0].values)
        return not opens and any(self._steps.fits(part, sense) for sense in senses)
