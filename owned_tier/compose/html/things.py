"""Decides which of the parts that an ask names are things to build.

A part after a joint ("with", "and", "inside") is a further thing. Any other is the same thing
named again, or scenery: "a button for the dialog" is never two things.
"""

from collections.abc import Sequence

from owned_tier.compose.html.heads import DEFINITE, ENDS, INDEFINITE, OWNED, Head, Heads, Thing
from owned_tier.compose.html.nesting import place, surround
from owned_tier.compose.html.schema import Part
from owned_tier.compose.html.steps import Step, Steps
from owned_tier.compose.html.templates import as_text
from owned_tier.compose.html.traits import Misfit, given

_LABELLED = ["labelled", "button"]
_BREAKS = ENDS | {";", ":", ",", "("}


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
        reader = Heads(steps, chosen)
        self.all: list[Thing] = []
        self.heads = [reader.head(s[0], s[0].sense.part) for s in chosen if s[0].sense.part]
        self.used: set[int] = set()
        """Joints and labels that were read on the way."""
        self._last: Head | None = None
        self._run: list[Head] = []
        scenery = [head for head in self.heads if reader.is_scenery(head)]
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

    def _take(self, head: Head) -> None:
        is_listed = any(self._steps.word(joint.start) not in _BREAKS for joint in head.joints)
        is_fresh = head.article in INDEFINITE or bool(head.before and head.joints)
        is_fresh = is_fresh and head.article not in DEFINITE
        if head.article in DEFINITE or not (is_listed and is_fresh):
            is_further = bool(head.joints) and (is_listed or is_fresh or self._is_in_list(head))
            # "It is in a.mp3. I need an audio tag" names one thing twice.
            is_further &= is_listed or not self._names_again(head)
            if self._refer(head, exactly=is_further and head.article not in DEFINITE):
                self._follow(head)
                return
        self._add(head)
        self._follow(head)

    def _names_again(self, head: Head) -> bool:
        last = self._last
        if not last or len(self.all) > 1 or head.part.is_any(["labelled"]):
            return False
        is_vaguer = last.part is not head.part or last.article in OWNED | DEFINITE
        return is_vaguer and are_akin(last.part, head.part)

    def _is_in_list(self, head: Head) -> bool:
        """After a comma or a colon among a form's fields, as against "a slider, range input"."""
        holders = self._last.things[-1].chain() if self._last else []
        is_sentence = any(self._steps.word(joint.start) in ENDS for joint in head.joints)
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
        if not self._may_be_new(head):
            raise Misfit(head.step)
        for senses in head.before:
            if not given(thing, senses, self._steps):
                raise Misfit(*senses)
        if head.nouns and head.part.is_any(_LABELLED) and not head.part.is_any(["hidden-field"]):
            words = self._steps.reading.typed(head.nouns.start, head.nouns.stop)
            thing.values["named"] = f"{words} {as_text(thing.values.get('named'))}".strip()
            self.used.update(head.nouns)
        if last := self._last:
            if "around" in head.part.kinds:
                is_placed = surround(thing, last.things[-1], self.all)
            else:
                is_placed = place(thing, head, last, self.all, self._steps)
            if not is_placed:
                raise Misfit(head.step)
            # A part that an earlier sentence merely names is what the ask is about.
            is_topic = not self.all[0].values and last.part.is_any(["image", "page", "video"])
            if is_topic and len(self.all) == 1 and not thing.parent and self._opens(head):
                raise Misfit(last.step)
        self.all.append(thing)
        head.things, head.is_new = [thing], True

    def _opens(self, head: Head) -> bool:
        return any(self._steps.word(joint.start) in ENDS for joint in head.joints[:1])

    def _may_be_new(self, head: Head) -> bool:
        if "around" in head.part.kinds:
            return bool(self.all)
        if head.step.sense.role == "name" and not self._in_list_form():
            return False
        if not self.all:
            return True
        # A login form has a password, so "the password must be long" needs no joint.
        if any(head.part.id in thing.part.contains for thing in self.all):
            return True
        is_owned = any(head.part.is_any(thing.part.owns) for thing in self.all)
        is_bare = not head.before and not head.step.values.keys() - {"named"}
        # "The button ..." goes on about something that exists.
        is_known = head.article in DEFINITE | OWNED and is_bare and self._opens(head)
        is_known = is_known and not head.part.is_any(["head"])
        return bool(head.joints) and not (is_owned or is_known or self._is_stray(head))

    def _is_stray(self, head: Head) -> bool:
        """A second file is no second image, and nothing for the body stands beside a head tag."""
        if head.part.is_any(["head"]):
            return False
        if "implied" in head.part.kinds and any(are_akin(t.part, head.part) for t in self.all):
            return not all(self._steps.word(joint.start) == "and" for joint in head.joints)
        return all(thing.part.is_any(["head"]) for thing in self.all)


def _names(thing: Thing) -> set[str]:
    names = {as_text(thing.values.get(key)).lower() for key in ("named", "label", "name")}
    return names | {name.rpartition(" ")[2] for name in names}
