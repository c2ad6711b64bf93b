"""Binds the parts that were read into handlers, by their order and the punctuation between."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from owned_tier.english import Capture, Reading
from owned_tier.generate.browser.details import Said, with_details
from owned_tier.generate.browser.schema import Unfit

_BREAKS = frozenset([",", ";", ".", ":", "(", "-", "—", "\n", "and", "but", "then"])


@dataclass(eq=False)
class Step:
    action: Said
    condition: Said | None = None
    otherwise: bool = False
    timing: Said | None = None


@dataclass(eq=False)
class Handler:
    triggers: list[Said] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def plan(reading: Reading, cover: Sequence[Said]) -> list[Handler]:
    def sentence(said: Said) -> int:
        clause = reading.clause_of[said.start]
        return clause.sentence if clause else 0

    parts = [said for said in with_details(cover) if said.key.role not in ("note", "mention")]
    parts = _unelided(parts)
    if any("bare" in said.key.flags and not is_subject(reading, said, parts) for said in parts):
        raise Unfit("I cannot tell what the button does")
    if "bare" in parts[0].key.flags and reading.tokens[parts[0].start].text == "with":
        raise Unfit("I cannot tell what the button does")
    if any("/" in _between(reading, a, b) and a.key.role == "action" for a, b in pairwise(parts)):
        raise Unfit("I cannot tell which of two steps is meant")
    if any("unfinished" in said.key.flags and len(said.slots) < 2 for said in parts):
        raise Unfit("I cannot tell which format is meant")
    handlers: list[Handler] = []
    condition = None
    for _, group in groupby(parts, sentence):
        run = list(group)
        steps, condition = _steps(reading, run, condition)
        made = _handlers(run, steps)
        if handlers and made and not made[0].triggers:
            handlers[-1].steps += made.pop(0).steps
        elif handlers and made and not handlers[-1].steps:
            made[0].triggers[:0] = handlers.pop().triggers
        elif handlers and len(made) == 1 and not made[0].steps:
            handlers[-1].triggers += made.pop().triggers
        handlers += made
    if not handlers or any(not handler.steps for handler in handlers):
        raise Unfit("I could not tell what should happen")
    for handler in list(handlers):
        if not handler.triggers and any(
            s.action.key.state and not (s.timing or s.condition) for s in handler.steps
        ):
            raise Unfit("I cannot tell when to toggle it")
        if any("elided" in s.action.key.flags and not s.condition for s in handler.steps):
            raise Unfit("I cannot tell when that text should be shown")
        if standing := [step for step in handler.steps if _stands_alone(step, handler, sentence)]:
            handler.steps = [step for step in handler.steps if step not in standing]
            at = handlers.index(handler) + (
                standing[0].action.start > handler.steps[0].action.start
            )
            handlers.insert(at, Handler([], standing))
        at_load = all("load" in trigger.key.flags for trigger in handler.triggers)
        # "Save it, and restore it on load": only the restoring is done on load.
        if at_load and len(handler.steps) > 1 and "stores" in handler.steps[0].action.key.flags:
            handlers.insert(handlers.index(handler), Handler([], [handler.steps.pop(0)]))
        if any("bare" in t.key.flags for t in handler.triggers):
            handler.triggers = [
                t for t in handler.triggers if "el" in t.slots or t.key.event != "click"
            ]
        for one, other in pairwise(step.action for step in handler.steps):
            spelt_out = reading.typed(one.start, other.start + 1).count("(") or "by" in _between(
                reading, one, other
            )
            if spelt_out and "setVisible" in one.key.code and "classes" in other.key.flags:
                raise Unfit("I cannot tell whether the class is what shows and hides it")
        if len(handler.triggers) > 1 and any("bare" in t.key.flags for t in handler.triggers):
            raise Unfit("I cannot tell what the button does")
    return handlers


def _unelided(parts: list[Said]) -> list[Said]:
    """A value by itself repeats the step before it: 'set it to "a" if ..., and "b" otherwise'."""
    whole: list[Said] = []
    for said in parts:
        last = next((one for one in reversed(whole) if one.key.role == "action"), None)
        if "elided" in said.key.flags and last and "repeatable" in last.key.flags:
            slots = {**last.slots, "val": said.slots["val"]}
            said = replace(
                said, key=replace(last.key, flags=[*last.key.flags, "elided"]), slots=slots
            )
        whole.append(said)
    return whole


def _stands_alone(step: Step, handler: Handler, sentence: Callable[[Said], int]) -> bool:
    """ "Only show it past 400px" holds at all times, whichever click is spoken of beside it."""
    others = [other for other in handler.steps if other.condition is not step.condition]
    clicks = [trigger for trigger in handler.triggers if trigger.key.event in ("click", "submit")]
    if not (step.condition and step.action.key.sync and others and clicks):
        return False
    is_apart = sentence(step.action) != sentence(clicks[0])
    return _tells("window.", step.condition.slots) or (
        is_apart and "only" in step.condition.key.flags
    )


def _tells(code: str, slots: Mapping[str, Capture]) -> bool:
    return any(code in str(one.value) or _tells(code, one.slots) for one in slots.values())


def is_subject(reading: Reading, button: Said, others: Sequence[Said]) -> bool:
    """Whether a button that is only named does what follows, as in "#next shows #b"."""
    return reading.tokens[button.start].text in ("with", "via", "using") or any(
        after.key.role == "action"
        and 0 <= after.start - button.end < 2
        and not (_has_subject(after) or _between(reading, button, after) & _BREAKS)
        for after in others
    )


def _has_subject(action: Said) -> bool:
    return any(slot.start == action.start for slot in action.slots.values())


def _between(reading: Reading, before: Said, after: Said) -> set[str]:
    return {token.text for token in reading.tokens[before.end : after.start]}


def _steps(
    reading: Reading, run: list[Said], last: Said | None
) -> tuple[dict[Said, Step], Said | None]:
    """Gives each action of a sentence its condition and timing. `last` is the latest condition."""
    steps: dict[Said, Step] = {}
    condition, timing, otherwise = None, None, False
    unused: set[Said] = set()
    for index, said in enumerate(run):
        role, before = said.key.role, run[index - 1] if index else None
        later = any(other.key.role == "action" for other in run[index + 1 :])
        adjoins = before is not None and not _between(reading, before, said) & _BREAKS
        trails = bool(steps) and before is not None and (adjoins or not later)
        if role == "action":
            steps[said] = Step(said, condition, otherwise, timing)
            unused.clear()
        elif role == "trigger":
            if not unused:
                condition, timing, otherwise = None, None, False
        elif "same" in said.key.flags:
            if last is None or before not in steps:
                raise Unfit("*then* follows no condition")
            steps[before].condition = last
        elif role == "otherwise":
            if last is None:
                raise Unfit("*otherwise* follows no condition")
            if trails and before in steps and not later:
                steps[before].condition, steps[before].otherwise = last, True
            else:
                condition, otherwise = last, True
                unused.add(said)
        elif trails and (role == "timing" or (before and before.key.role != "otherwise")):
            for step in _reach(reading, list(steps.values()), said):
                if role == "timing":
                    step.timing = said
                else:
                    step.condition = last = said
                    if "prevents" in step.action.key.flags:  # What follows explains the refusal.
                        condition = said
        elif role == "timing":
            timing = said
            unused.add(said)
        else:
            if any(other.key.role == "condition" for other in unused):
                raise Unfit("two conditions run together")
            condition, last, otherwise = said, said, False
            unused = {said}
    if unused:
        raise Unfit("a condition or a delay has nothing to act on")
    return steps, last


def _reach(reading: Reading, steps: list[Step], said: Said) -> list[Step]:
    """The steps that a trailing condition or timing governs: the last, and those "and" ties on."""
    taken = "timing" if said.key.role == "timing" else "condition"
    if getattr(steps[-1], taken):
        raise Unfit("one step has two conditions or two delays")
    reached = [steps[-1]]
    if (taken == "timing" and "repeats" not in said.key.flags) or "first" in steps[
        -1
    ].action.key.flags:
        return reached
    for later, earlier in pairwise(reversed(steps)):
        joint = _between(reading, earlier.action, later.action)
        if getattr(earlier, taken) or not joint <= {"and", "the", "it", "also"}:
            break
        reached.append(earlier)
    return reached


def _handlers(run: list[Said], steps: dict[Said, Step]) -> list[Handler]:
    items = [said for said in run if said.key.role in ("trigger", "action")]
    groups = [list(group) for _, group in groupby(items, lambda said: said.key.role)]
    if not groups:
        return []
    leading = groups[0][0].key.role == "trigger"
    made = []
    for first, second in zip(groups[::2], [*groups[1::2], []], strict=False):
        triggers, actions = (first, second) if leading else (second, first)
        made.append(Handler(triggers, [steps[action] for action in actions]))
    if len(made) > 1 and not made[-1].triggers:
        made[-2].steps += made[-1].steps
        made.pop()
    elif len(made) > 1 and not made[-1].steps:
        # "Clicking #a opens it, and close it on Escape": the last action goes with what follows.
        if len(made[-2].steps) > 1 and not all(
            "restates" in t.key.flags for t in made[-1].triggers
        ):
            made[-1].steps.append(made[-2].steps.pop())
        else:
            made[-2].triggers += made[-1].triggers
            made.pop()
    return made
