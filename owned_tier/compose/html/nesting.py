"""Finds what holds a new thing, from the joint that leads to it and the thing before it."""

from collections.abc import Sequence
from itertools import takewhile

from owned_tier.compose.html.heads import Head, Thing
from owned_tier.compose.html.steps import Step, Steps

_SHORTEST_CONTENT = 4


def place(thing: Thing, head: Head, earlier: Head, others: Sequence[Thing], steps: Steps) -> bool:
    """Sets its parent. False if there is no place for it."""
    joints = {joint.sense.name: joint for joint in head.joints}
    last, part = earlier.things[-1], thing.part
    if "inside" in joints:
        return surround(thing, last, others)
    if "above" in joints:
        thing.parent, thing.goes_before = last.parent, last
        return True
    if "holds" in joints:
        _open(last, joints["holds"], steps)
    elif last.part.is_any(["box"]):
        last.opened |= _is_being_filled(last, range(earlier.step.end, head.start), steps)
    chain = last.chain()
    in_group = any("greedy" in holder.part.kinds for holder in chain[1:])
    is_led = "holds" in joints and steps.word(joints["holds"].start) != ":"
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


def surround(outer: Thing, last: Thing, others: Sequence[Thing]) -> bool:
    """Both go into the div of "a heading and a paragraph inside a div"."""
    holds = outer.part.holds
    inner = next((thing for thing in last.chain() if thing.part.is_any(holds)), None)
    if inner is None:
        return False
    level = [thing for thing in others if thing.parent is inner.parent]
    outer.parent = inner.parent
    for thing in takewhile(lambda thing: thing.part.is_any(holds), reversed(level)):
        thing.parent = outer
    return any(thing.parent is outer for thing in level)


def _open(holder: Thing, joint: Step, steps: Steps) -> None:
    holder.opened = True
    if steps.word(joint.start) == "(":
        rest = range(joint.end, len(steps.reading.tokens))
        holder.closes = next((at for at in rest if steps.word(at) == ")"), 0)


def _is_being_filled(box: Thing, between: range, steps: Steps) -> bool:
    """As in "a footer that says X, and a link". Landmarks in a plain list stay apart."""
    if not steps.roles["holds"].isdisjoint(between):
        return True
    if box.part.is_any(["landmark"]):
        return len(between) >= _SHORTEST_CONTENT
    is_apposed = "," in map(steps.word, between[-2:])
    return is_apposed and not box.parent and "content" in box.part.holds
