"""Decides which of the parts that an ask names are things to build, and how they nest.

A part after a joint ("with", "and", "inside") is a further thing. Any other is the same thing
named again, or scenery: "a button for the dialog" is never two things.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from owned_tier.compose.html.schema import Part
from owned_tier.compose.html.steps import JOINTS, Step, Steps
from owned_tier.compose.html.templates import Value, as_text
from owned_tier.compose.html.traits import Misfit, given

_DEFINITE = frozenset(["the", "each", "every", "both", "all", "its", "that", "this", "these"])
_OWNED = frozenset(["my", "our", "your", "their"])
_INDEFINITE = frozenset(["a", "an", "another"])
_PLACING = frozenset(["on", "in", "for", "to", "of", "from", "into", "at", "outside", "inside"])
_SCENERY = ["page", "form", "head-section", "section", "article", "card"]
_LABELLED = ["labelled", "button"]
_BREAKS = frozenset([".", "?", "!", "\n", ";", ":", ",", "("])
_ENDS = frozenset(".?!\n")


@dataclass(eq=False)
class Thing:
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
    nouns: range
    things: list[Thing] = field(default_factory=list)
    """What it stands for."""
    is_new: bool = False


def are_akin(one: Part, other: Part) -> bool:
    """Whether both can be names of one thing."""
    for general, special in ((one, other), (other, one)):
        name = general.like if {"implied", "guessed"} & set(general.kinds) else general.id
        if special.is_any([name]) or (name == "field" and special.is_any(["labelled"])):
            return True
    return False


class Things:
    def __init__(self, steps: Steps, chosen: Sequence[list[Step]], *, in_form: bool) -> None:
        """`chosen` are the steps of one reading in order, each with its senses. Raises Misfit."""
        self._steps, self._in_form = steps, in_form or bool(steps.roles["fields"])
        self._ending = {senses[0].end: senses for senses in chosen}
        self._read = frozenset[int]().union(*(senses[0].used for senses in chosen))
        self.all: list[Thing] = []
        self.heads = [self._head(s[0], s[0].sense.part) for s in chosen if s[0].sense.part]
        self.used: set[int] = set()
        """Joints and labels that were read on the way."""
        self._last: Head | None = None
        self._run: list[Head] = []
        scenery = [head for head in self.heads if self._is_scenery(head)]
        asked = [head for head in self.heads if head not in scenery] or scenery[-1:]
        # "Our form forgets nothing. Write it with a name field" is about that form.
        if asked and any(joint.sense.name == "holds" for joint in asked[0].joints):
            earlier = (h for h in scenery if h.step.start in steps.told)
            asked[:0] = [h for h in earlier if asked[0].part.is_any(h.part.holds)][-1:]
        for head in asked:
            self._take(head)
        for head in (head for head in scenery if not head.things):
            if not self._refer(head):
                raise Misfit(head.step)

    def _head(self, step: Step, part: Part) -> Head:
        steps, at, before = self._steps, step.start, []
        while at > 0 and at - 1 not in self._read and steps.values.is_noun(at - 1):
            at -= 1
        nouns = range(at, step.start)
        while at > 0:
            senses = self._ending.get(at, [])
            if senses and senses[0].sense.role in ("trait", "adjective"):
                if not self._is_attributive(senses, part):
                    break
                before.append(senses)
                at = senses[0].start
            elif senses and senses[0].sense.name == "idle":
                at = senses[0].start
            elif (steps.word(at - 1) == "," and self._is_adjective(at - 1)) or (
                at - 1 not in self._read and steps.wording.is_modifier(at - 1)
            ):
                at -= 1
            else:
                break
        start, article = at, steps.word(at - 1)
        if article not in _DEFINITE | _OWNED | _INDEFINITE:
            article = ""
        joints = [s for s in steps.others if before and s.start == at and s.sense.name == "holds"][
            :1
        ]
        while at > 0:
            senses = self._ending.get(at, [])
            if senses and senses[0].sense.name in (*JOINTS, "idle"):
                joints += [senses[0]] * (senses[0].sense.name in JOINTS)
                at = senses[0].start
            elif not senses and steps.word(at - 1) not in _PLACING and self._is_idle(at - 1):
                at -= 1
            else:
                break
        return Head(step, part, start, before, article, joints, nouns)

    def _is_idle(self, at: int) -> bool:
        steps = self._steps
        is_filler = at in steps.idle or at in steps.roles["light"] or steps.word(at) == ")"
        return is_filler and steps.reading.tokens[at].stem != "be" and steps.word(at) != "as"

    def _is_adjective(self, end: int) -> bool:
        """As in "a required, labelled field"."""
        senses = self._ending.get(end, [])
        is_short = bool(senses and senses[0].sense.trait and end - senses[0].start <= 2)
        return is_short and self._steps.word(senses[0].start - 1) in _INDEFINITE

    def _is_attributive(self, senses: list[Step], part: Part) -> bool:
        """ "With a label" describes what came before, unless it only says "with labelled"."""
        opens = senses[0].start in self._steps.roles["holds"] and bool(senses[0].values)
        return not opens and any(self._steps.fits(part, sense) for sense in senses)

    def _is_scenery(self, head: Head) -> bool:
        steps, at = self._steps, head.step.start
        if at in steps.told or at in steps.reasons:
            return "implied" not in head.part.kinds
        is_placed = steps.word(head.start - 1 - bool(head.article)) in _PLACING
        is_known = (is_placed or head.part.id == "page") and head.article in _DEFINITE
        is_listed = any(joint.sense.name != "inside" for joint in head.joints)
        is_known = is_known and not is_listed and head.step.end not in steps.roles["holds"]
        return (is_known or head.article in _OWNED) and head.part.is_any(_SCENERY)

    def _take(self, head: Head) -> None:
        is_listed = any(self._steps.word(joint.start) not in _BREAKS for joint in head.joints)
        is_fresh = head.article in _INDEFINITE or bool(head.before and head.joints)
        is_fresh = is_fresh and head.article not in _DEFINITE
        if head.article in _DEFINITE or not (is_listed and is_fresh):
            is_further = bool(head.joints) and (is_listed or is_fresh or self._is_in_list(head))
            # "It is in a.mp3. I need an audio tag" names one thing twice.
            last = self._last.part if self._last else None
            is_further &= is_listed or not (
                last and len(self.all) == 1 and _is_vaguer(last, head.part)
            )
            if self._refer(head, exactly=is_further and head.article not in _DEFINITE):
                self._follow(head)
                return
        self._add(head)
        self._follow(head)

    def _is_in_list(self, head: Head) -> bool:
        """After a comma or a colon among a form's fields, as against "a slider, range input"."""
        holders = self._last.things[-1].chain() if self._last else []
        is_sentence = any(self._steps.word(joint.start) in _ENDS for joint in head.joints)
        is_aside = self._steps.word(head.joints[0].start) == "("
        return not is_sentence and not is_aside and (len(holders) > 1 or self._in_form)

    def _follow(self, head: Head) -> None:
        """Parts named one after another share what is said of them: "name and email fields"."""
        last, self._last = self._last, head
        # "Above the image" places nothing, if the image was there already.
        self.used.update(*(joint.used for joint in head.joints if head.is_new))
        first = min((joint.start for joint in head.joints), default=head.start)
        goes_on = last and last.step.end == first and head.joints[:1] and not head.before
        goes_on = goes_on and all(self._steps.word(j.start) in (",", "and") for j in head.joints)
        if not goes_on or (last and last.is_new != head.is_new):
            self._run = []
        self._run.append(head)
        is_bare = head.step.sense.role == "name"
        if not head.is_new or (not is_bare and self._is_plural(head.step)):
            named = [h for h in self._run if h is head or not h.is_new or "named" in h.step.values]
            for other in named[1:] if head.is_new else ():
                for senses in named[0].before:
                    given(other.things[0], senses, self._steps)
            head.things = list(dict.fromkeys(thing for h in named for thing in h.things))

    def _is_plural(self, step: Step) -> bool:
        last = self._steps.reading.tokens[step.end - 1]
        return last.is_word and last.text.endswith("s") and not last.stem.endswith("s")

    def _refer(self, head: Head, *, exactly: bool = False) -> bool:
        """Reads it as things that were named before: "the message needs 20 characters"."""
        named = as_text(head.step.values.get("named")).lower()
        called = [
            t for t in self.all if named and named in _names(t) and t.part.is_any(["labelled"])
        ]
        akin = called or [thing for thing in self.all if self._may_be(thing, head)]
        if exactly and not called:
            is_bare = self._is_plural(head.step) and not head.step.values and not head.before
            akin *= is_bare and len(akin) > 1
        trials = {thing: trial for thing in akin if (trial := self._merged(thing, head, called))}
        same = {t: trial for t, trial in trials.items() if trial.values == t.values}
        trials = same if same and head.before else trials
        if len(trials) > 1 and not (
            self._is_plural(head.step) or head.article in ("each", "every")
        ):
            plainest = [thing for thing in trials if thing.part is head.part]
            nearest = self._last.things[-1] if self._last and not head.joints else None
            thing = nearest if nearest in trials else next(iter(plainest), None)
            trials = {thing: trials[thing]} if thing and len(plainest) < 2 else {}
        for thing, trial in trials.items():
            thing.part, thing.values = trial.part, trial.values
        head.things = list(trials)
        return bool(trials)

    def _may_be(self, thing: Thing, head: Head) -> bool:
        if head.step.sense.role == "name" and head.joints and self._in_list_form():
            return False
        lead = self._steps.word(head.start - 1 - bool(head.article))
        if head.step.sense.role == "name" and lead not in ("for", "enter", "is"):
            return False
        # "A score as a slider" says what is asked for, and then with which control.
        is_last = bool(self._last and thing is self._last.things[-1])
        is_shaped = is_last and "named" in thing.values and not head.step.values.get("named")
        is_near = all(self._steps.word(joint.start) == "(" for joint in head.joints)
        if is_shaped and is_near and head.part.is_any(["labelled"]):
            return True
        return are_akin(thing.part, head.part)

    def _in_list_form(self) -> bool:
        return self._in_form or any("form" in thing.part.kinds for thing in self.all)

    def _merged(self, thing: Thing, head: Head, called: list[Thing]) -> Thing | None:
        old, new = thing.part, head.part
        is_general = old.is_any([new.id]) or new.id == "field" or "implied" in new.kinds
        is_general = is_general or "guessed" in new.kinds or bool(called)
        trial = Thing(old if is_general else new, dict(thing.values))
        values = {k: v for k, v in head.step.values.items() if not (called and k == "named")}
        if any(trial.values.setdefault(name, value) != value for name, value in values.items()):
            return None
        for senses in head.before:
            # "The two fields" counts them, and asks for no more.
            if "copies" not in senses[0].values and not given(trial, senses, self._steps):
                return None
        return trial

    def _add(self, head: Head) -> None:
        thing = Thing(head.part, dict(head.step.values), opened="greedy" in head.part.kinds)
        is_name = head.step.sense.role == "name"
        if any(head.part.is_any(thing.part.owns) for thing in self.all):
            raise Misfit(head.step)
        if self.all and self._is_stray(head):
            raise Misfit(head.step)
        if "around" in head.part.kinds:
            if not self._last or not self._surround(thing, self._last.things[-1].chain()):
                raise Misfit(head.step)
            self.all.append(thing)
            head.things, head.is_new = [thing], True
            return
        if (self.all and not head.joints) or (is_name and not self._in_list_form()):
            raise Misfit(head.step)
        opens = any(self._steps.word(joint.start) in _ENDS for joint in head.joints[:1])
        is_told = self.all and head.article in _DEFINITE | _OWNED and opens and not head.before
        if is_told and not head.step.values.keys() - {"named"} and not head.part.is_any(["head"]):
            raise Misfit(head.step)
        for senses in head.before:
            if not given(thing, senses, self._steps):
                raise Misfit(*senses)
        if head.nouns and head.part.is_any(_LABELLED) and not head.part.is_any(["hidden-field"]):
            words = self._steps.reading.typed(head.nouns.start, head.nouns.stop)
            thing.values["named"] = f"{words} {as_text(thing.values.get('named'))}".strip()
            self.used.update(head.nouns)
        if self._last and not self._place(thing, head, self._last.things[-1]):
            raise Misfit(head.step)
        opens_request = opens and not thing.parent and head.article not in _DEFINITE
        if opens_request and self._last and len(self.all) == 1 and not self.all[0].values:
            # A part that an earlier sentence merely names is what the ask is about.
            if self.all[0].part.is_any(["image", "page", "video"]):
                raise Misfit(self._last.step)
        self.all.append(thing)
        head.things, head.is_new = [thing], True

    def _is_stray(self, head: Head) -> bool:
        """A second file is no second image, and nothing for the body stands beside a head tag."""
        if head.part.is_any(["head"]):
            return False
        if "implied" in head.part.kinds and any(are_akin(t.part, head.part) for t in self.all):
            return not all(self._steps.word(joint.start) == "and" for joint in head.joints)
        return all(thing.part.is_any(["head"]) for thing in self.all)

    def _place(self, thing: Thing, head: Head, last: Thing) -> bool:
        joints = {joint.sense.name: joint for joint in head.joints}
        chain = last.chain()
        if "inside" in joints:
            return self._surround(thing, chain)
        if "above" in joints:
            thing.parent, thing.goes_before = last.parent, last
            return True
        if "holds" in joints:
            self._open(last, joints["holds"])
        elif last.part.is_any(["box"]) and self._last:
            between = range(self._last.step.end, head.start)
            is_filled = last.part.is_any(["landmark"]) and len(between) > 3
            is_held = not self._steps.roles["holds"].isdisjoint(between)
            is_apposed = (
                not last.part.is_any(["landmark"])
                and head.joints
                and self._steps.word(head.joints[0].start) == ","
            )
            last.opened |= (
                is_filled
                or is_held
                or bool(is_apposed and not last.parent and "content" in last.part.holds)
            )
        part = thing.part
        in_group = any("greedy" in holder.part.kinds for holder in chain[1:])
        is_led = "holds" in joints and self._steps.word(joints["holds"].start) != ":"
        if is_led and not (part.is_any(last.part.holds + last.part.beside) or in_group):
            return False
        for holder in chain:
            is_twin = holder.part is part and ("holds" not in joints or holder is not last)
            is_open = holder.opened and not 0 < holder.closes < head.step.start
            if is_open and part.is_any(holder.part.holds) and not is_twin:
                thing.parent = holder
                return True
        root = chain[-1]
        # A form that has been asked for takes the fields that a later sentence adds.
        if "form" in root.part.kinds and part.is_any(["labelled", "button"]):
            thing.parent = root
        return "page" not in root.part.kinds

    def _open(self, holder: Thing, joint: Step) -> None:
        holder.opened = True
        if self._steps.word(joint.start) == "(":
            rest = range(joint.end, len(self._steps.reading.tokens))
            holder.closes = next((at for at in rest if self._steps.word(at) == ")"), 0)

    def _surround(self, outer: Thing, chain: list[Thing]) -> bool:
        """ "A heading and a paragraph inside a div" puts both there."""
        holds = outer.part.holds
        inner = next((thing for thing in chain if thing.part.is_any(holds)), None)
        if inner is None:
            return False
        level = [thing for thing in self.all if thing.parent is inner.parent]
        outer.parent = inner.parent
        for thing in takewhile(lambda thing: thing.part.is_any(holds), reversed(level)):
            thing.parent = outer
        return any(thing.parent is outer for thing in level)


def _is_vaguer(earlier: Part, later: Part) -> bool:
    return earlier is not later and are_akin(earlier, later) and not later.is_any(["labelled"])


def _names(thing: Thing) -> set[str]:
    names = {as_text(thing.values.get(key)).lower() for key in ("named", "label", "name")}
    return names | {name.rpartition(" ")[2] for name in names}
