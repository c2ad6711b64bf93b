"""Writes handlers as JavaScript."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from owned_tier.english import Capture
from owned_tier.generate.browser.actions import Actions
from owned_tier.generate.browser.details import Said
from owned_tier.generate.browser.filling import Filler, Ref
from owned_tier.generate.browser.forms import negated, without_text
from owned_tier.generate.browser.plan import Handler, Step
from owned_tier.generate.browser.schema import Unfit
from owned_tier.generate.browser.targets import FIELDS
from owned_tier.generate.browser.wiring import Listener, Wiring, awaits, guarded, without_reload


@dataclass
class Script(Actions):
    notes: frozenset[str] = frozenset()
    """The flags of the ask's notes, such as `delegate`."""
    mentioned: Capture | None = None
    """The element last introduced, as in "I have a button #go"."""
    blocks: list[str] = field(default_factory=list)
    listeners: list[Listener] = field(default_factory=list)
    _it: Ref | None = None

    def __post_init__(self) -> None:
        self._wiring = Wiring(self.cast, self.notes)

    def add(self, handler: Handler, *, leaves: bool) -> None:
        """`leaves` is whether the ask itself says what happens when the mouse leaves."""
        filler = Filler(self.cast, it=self._it, recalled=self._recalled, fields=self.fields)
        self._subject = _subject(handler)
        if self.mentioned and not self.blocks:
            filler.it = filler.ref(self.mentioned)
            if not self._subject or (filler.it.target and filler.it.target.kind == "button"):
                self._subject = self.mentioned
        triggers = [t for t in handler.triggers if t.key.event]
        if not handler.triggers:  # "Stop the form from submitting" says when by itself.
            triggers = [step.action for step in handler.steps if step.action.key.event][:1]
        if (
            not handler.triggers
            and not triggers
            and any("prevents" in step.action.key.flags for step in handler.steps)
        ):
            raise Unfit("I cannot tell which event to prevent")
        vague = [t for t in triggers if "restates" in t.key.flags and "el" not in t.slots]
        # "as they type" names no field: it is whichever the steps read.
        named = [t for t in triggers if t not in vague]
        listeners = [one for trigger in named for one in self._listeners(trigger, filler)]
        if len({listener.on.code for listener in listeners}) > 1:
            filler.this = None
        for trigger in (t for t in handler.triggers if "each" in t.key.flags):
            group = filler.ref(trigger.slots["el"])
            if listeners or not group.many:
                raise Unfit("I cannot tell which elements each step is for")
            filler.this, filler.it = Ref("item", group.target), None
        loads = any("load" in t.key.flags for t in handler.triggers)
        passive = all(
            listener.event in ("input", "change", "scroll", "resize") for listener in listeners
        )
        passive = passive or "reverses" in self.notes
        lasting = passive and (bool(handler.triggers) or not loads) and not (loads and not triggers)
        body = self._body(handler.steps, filler, lasting=lasting)
        body = "\n".join([*filler.preamble, body])
        if vague and filler.texts and not filler.reads:
            filler.texts[0].kind = "input"
        watched = self._watched(filler, body)
        writes = any("pure" not in step.action.key.flags for step in handler.steps)
        live = "live" in self.notes or bool(vague)
        if vague and not watched and not listeners:
            edited = filler.the_field()
            many = bool(edited.target and not edited.target.is_single and not edited.target.assumed)
            watched = [
                Listener(
                    filler.whole(edited.target, many=many) if edited.target else edited, "input"
                )
            ]
        if not listeners and (live or not loads):
            conditional = filler.sifts or any(step.condition for step in handler.steps)
            if live or conditional or not writes or "filter" in handler.steps[0].action.key.flags:
                listeners = watched
                loads = loads or not writes
        elif vague or (live and passive):
            listeners += [w for w in watched if w.on.code not in [one.on.code for one in listeners]]
        if any(one.event == "submit" for one in listeners):
            body = without_reload(body, handler.steps)
        if "event." in without_text(body) and (not listeners or loads):
            if not listeners:
                raise Unfit("I could not tell when this should happen")
            loads = False
        for trigger in handler.triggers:
            if trigger.key.code:
                self._top(trigger, filler)
                body = filler.fill(trigger.key.code, {**trigger.slots, "body": body})
                body = body.replace("(() => {", "(async () => {", awaits(body))
        last = filler.it or filler.out
        self._it = last if last and "item" not in last.code else None
        self.listeners += listeners
        self._this = listeners[0].on if listeners else None
        self.blocks.append(self._wiring.attached(body, listeners, loads=loads))
        hovers = any(
            "hover" in t.key.flags or ("returns" in self.notes and t.key.event == "mouseenter")
            for t in triggers
        )
        if hovers and not leaves and all(step.action.key.undo for step in handler.steps):
            filler.it = None
            undone = [
                self._act(step.action, step.action.key.undo, filler) for step in handler.steps
            ]
            left = [Listener(one.on, "mouseleave") for one in listeners]
            self.blocks.append(self._wiring.attached("\n".join(undone), left, loads=False))

    def _listeners(self, trigger: Said, filler: Filler) -> Iterator[Listener]:
        part = trigger.key
        if (
            self._subject
            and not self._it
            and any(one.value in ("> it", "> child") for one in _elements(trigger))
        ):
            filler.it = filler.ref(self._subject)
        for slots in self._each(trigger, filler):
            element = slots.get("el")
            on = element if isinstance(element, Ref) and part.on == "document" else Ref(part.on)
            if "button" in part.flags and not (
                on.target and self.cast.likely_kind(on.target) == "button"
            ):
                raise Unfit("I cannot tell when that should happen")
            if "bare" in part.flags and on.target and on.target.kind in (*FIELDS, "details"):
                raise Unfit(f"I cannot tell when {on.target.selector} does that")
            if "outside" in part.flags:
                on = Ref("document")
            elif part.event == "submit" and on.target and on.target.kind == "button":
                on = Ref(f"{on.code}.form", on.target)
            if isinstance(element, Ref):
                filler.this = Ref("item", element.target) if on.many else element
                # "Clicking #a shows it" means an earlier element, where there is one.
                earlier = filler.it and filler.it.target is not element.target and not on.many
                points_back = (self._it or part.event == "click") and part.event in (
                    "click",
                    "keydown",
                )
                is_sequel = self._it and part.event == "mouseleave"
                filler.it = filler.it if is_sequel or (earlier and points_back) else None
                filler.clicked = part.event == "click"
                filler.pointed = all(one.value == "> it" for one in _elements(trigger))
            guard = filler.fill(part.guard, slots)
            key = re.search(r'key(?:\.toLowerCase\(\))? !== (".*?")', guard)
            events = filler.fill(part.event, slots).replace('"', "").split()
            kind = on.target.kind if on.target else ""
            for event in events:
                edits = event == "change" and "loose" in part.flags
                if edits and kind not in ("select", "checkbox", "radio", "file"):
                    event = "input" if kind in FIELDS or "live" in self.notes else event
                yield Listener(on, event, guard, key[1] if key else "")
            filler.value = filler.fill(part.gives, slots) if part.gives else filler.value

    def _test(self, said: Said, filler: Filler) -> str:

        test = filler.fill(said.key.code, said.slots)
        if item := re.search(r'(\w+Storage)\.getItem\((".*?")\)', test):
            self._recalled |= {"shelf": item[1], "item": item[2]}
        if filler.reads:
            filler.it = filler.it or filler.reads[-1][0]
        return test

    def _body(self, steps: Sequence[Step], filler: Filler, *, lasting: bool) -> str:
        early: list[str] = []
        lines: list[str] = []

        failed: list[str] = []
        groups = [(key, list(group)) for key, group in groupby(steps, lambda s: s.condition)]
        tests = sum(condition is not None for condition, _ in groups)
        ends_in_else = groups[-1][1][-1].otherwise
        for condition, group in groups:
            yes = [step for step in group if not step.otherwise]
            no = [step for step in group if step.otherwise]
            flags = condition.key.flags if condition else []
            if condition is None:
                stops = [
                    s for s in yes if {"first", "prevents", "meanwhile"} & {*s.action.key.flags}
                ]
                lines.append(self._timed([step for step in yes if step not in stops], filler))
                for step in stops:
                    at = 0 if {"prevents", "guards"} & {*step.action.key.flags} else len(early)
                    early.insert(at, self._timed([step], filler))
            elif "fails" in flags or "succeeds" in flags:
                good, bad = (no, yes) if "fails" in flags else (yes, no)
                lines.append(self._timed(good, filler))
                failed.append(self._timed(bad, filler))
            else:
                block = self._branch(condition, yes, no, filler, lasting and tests == 1)
                if any("first" in step.action.key.flags for step in yes):
                    early.append(block)
                elif (
                    ends_in_else
                    and lines
                    and lines[-1].startswith("if (")
                    and "} else {" not in lines[-1]
                ):
                    lines[-1] += f" else {block}"
                elif lines and not no and "refuses" in flags and not lines[-1].startswith("if ("):
                    raise Unfit("I cannot tell whether the condition stops the steps before it")
                else:
                    lines += [block] * (block not in lines)
        if "return;" in early:
            raise Unfit("I cannot tell when nothing should happen")
        return guarded("\n".join(filter(None, [*early, *lines])), "\n".join(filter(None, failed)))

    def _branch(
        self, condition: Said, yes: list[Step], no: list[Step], filler: Filler, lasting: bool
    ) -> str:
        leads = not yes or condition.start < yes[0].action.start
        if not leads and not filler.it and "el" in yes[0].action.slots and not filler.this:
            subject = filler.it
            about = next(self._each(yes[0].action, filler))["el"]
            filler.subject = about if isinstance(about, Ref) else None
            filler.it = subject
        before = filler.it
        test = self._test(condition, filler)
        filler.it = filler.it if leads else before
        earlier = [step.action for step in yes if step.action.start < condition.start]
        if earlier and filler.reads and all("prevents" in said.key.flags for said in earlier):
            filler.it = filler.reads[-1][0]  # "Stop it if #a is empty, and mark it."
        exact = "only" in condition.key.flags
        reversible = all(step.action.key.undo or step.action.key.sync for step in yes)
        if "reverses" in self.notes and not reversible:  # What cannot be undone is only done.
            done = [step for step in yes if not (step.action.key.undo or step.action.key.sync)]
            if rest := [step for step in yes if step not in done]:
                first = f"if ({test}) {{\n{self._timed(done, filler)}\n}}\n"
                return first + self._branch(condition, rest, no, filler, lasting)
        if yes and not no and (lasting or exact) and reversible and not any(s.timing for s in yes):
            if all(step.action.key.sync for step in yes):
                return "\n".join(
                    self._act(s.action, s.action.key.sync, filler, test=test) for s in yes
                )
            then = self._timed(yes, filler)
            undone = "\n".join(
                self._act(s.action, s.action.key.undo or s.action.key.sync, filler, test="false")
                for s in yes
            )
            return f"if ({test}) {{\n{then}\n}} else {{\n{undone}\n}}"
        stops = [step for step in yes if "first" in step.action.key.flags]
        then = self._timed([s for s in yes if s not in stops] + stops, filler)
        if not yes:
            return f"if ({negated(test)}) {{\n{self._timed(no, filler)}\n}}"
        filler.it, filler.latest = filler.out or filler.it, None
        if then == "return;" and not no:
            return f"if ({test}) return;"
        otherwise = f" else {{\n{self._timed(no, filler)}\n}}" if no else ""
        return f"if ({test}) {{\n{then}\n}}{otherwise}"

    def _timed(self, steps: Sequence[Step], filler: Filler) -> str:
        lines = []
        for timing, run in groupby(steps, lambda step: step.timing):
            group = list(run)
            saves = timing and "undoes" in timing.key.flags
            code = "\n".join(self._act(s.action, s.action.key.code, filler) for s in group)
            if timing is None:
                lines.append(code)
                continue
            if saves:
                if not all(step.action.key.undo for step in group):
                    raise Unfit("I cannot tell how to undo that step")
                lines.append(code)
                code = "\n".join(self._undone(step.action, filler) for step in group)
            code = guarded(code, "")
            arrow = f"{'async ' * ('await ' in code)}() => {{\n{code}\n}}"
            pure = all({"pure", "fetches"} & {*step.action.key.flags} for step in group)
            if "repeats" in timing.key.flags and pure:
                lines.append(f"const refresh = {arrow};\nrefresh();")
                arrow = "refresh"
            lines.append(filler.fill(timing.key.code, {**timing.slots, "run": arrow}))
        return "\n".join(lines)

    def _undone(self, said: Said, filler: Filler) -> str:
        """Text that was shown for a while gives way to what the page began with."""
        if "labels" not in said.key.flags:
            return self._act(said, said.key.undo, filler)
        if not (filler.out and filler.out.target and filler.out.code == filler.out.target.variable):
            raise Unfit("I cannot tell what the text goes back to")
        text = filler.fill("@el:out", {"el": filler.out})
        self.tops.append(f"const {filler.out.code}Text = {text};")
        return f"{text} = {filler.out.code}Text;"

    def _watched(self, filler: Filler, body: str) -> list[Listener]:
        read = re.sub(
            r"\w+\.(?:value|checked) = ", "", body
        )  # What is only written is not watched.
        found = [
            Listener(ref, event)
            for ref, event in filler.reads
            if ref.code != "element" and (ref.code in read or ref.code not in body)
        ]
        for sign, events in self.cast.facts["watch"].items():
            if sign in body:
                found += [Listener(Ref(events[0]), event) for event in events[1:]]
        return list({(one.on.code, one.event): one for one in found}.values())


def _subject(handler: Handler) -> Capture | None:
    """The element that "it" means in "hide #a when it is clicked": the one named just before."""
    at = min((trigger.start for trigger in handler.triggers), default=0)
    earlier = [
        s.action.slots["el"]
        for s in handler.steps
        if s.action.start < at and "el" in s.action.slots
    ]
    tested = [_tested(s.condition) for s in handler.steps if s.condition and s.condition.start < at]
    found = earlier[-1] if earlier else next(filter(None, tested), None)
    found = found.value[0] if found and isinstance(found.value, tuple) else found
    return found if found and found.value != "> it" else None


def _elements(said: Said) -> tuple[Capture, ...]:
    found = said.slots.get("el")
    return () if found is None else found.value if isinstance(found.value, tuple) else (found,)


def _tested(said: Said | Capture) -> Capture | None:
    """The element that a condition is about."""
    return said.slots.get("src") or next(filter(None, map(_tested, said.slots.values())), None)
