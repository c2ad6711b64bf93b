"""Whole scripts that are asked for by name: gives their members the ask's selectors."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from owned_tier.english import Capture, Match, covers, stem, used_by
from owned_tier.generate.browser.filling import HOLE, Filler, Ref
from owned_tier.generate.browser.schema import Member, Unfit, Widget
from owned_tier.generate.browser.targets import FIELDS, Cast, Target
from owned_tier.generate.browser.trial import markup

Option = Match[tuple[Widget, str]]
_SWITCH = re.compile(r"\s*@([?!])(\w+) ")
_MOST_NAMED = 6


@dataclass(frozen=True)
class Built:
    code: str
    page: str
    act: str
    expect: str
    used: frozenset[int]


def build(
    widget: Widget, options: Sequence[Option], mentions: Sequence[Capture], cast: Cast
) -> Built:
    chosen = next(iter(covers(options, 1)), ())
    used = set(used_by(chosen))
    slots: dict[str, Capture | Ref | str] = {}
    for option in chosen:
        for name, capture in option.slots.items():
            if Filler(cast).fill("@x", {"x": slots.setdefault(name, capture)}) != Filler(cast).fill(
                "@x", {"x": capture}
            ):
                raise Unfit(f"*{capture.text}* contradicts what came before")
    on = {option.key[1] for option in chosen}
    if not on.issuperset(widget.needs):
        raise Unfit("the ask leaves out something that the script depends on")
    places: dict[Target, list[Capture]] = {}
    for mention in mentions:
        if not used.issuperset(range(mention.start, mention.end)) and (
            target := cast.written(mention)
        ):
            places.setdefault(target, []).append(mention)
            used.update(range(mention.start, mention.end))
    filler, members = Filler(cast), _cast(widget, places, cast)
    for name, target in members.items():
        member = widget.members[name]
        target.kind, target.many = target.kind or member.tag.replace("div", ""), member.many
        target.variable = name if member.many else cast.name(target)
        slots[name] = Ref(target.variable, target)
        on.add(name)
    for name, value in widget.defaults.items():
        slots.setdefault(name, Capture(value, str(value), 0, 0, {}))

    def filled(template: str) -> str:
        return filler.fill("\n".join(_lines(template, on, slots)), slots)

    page = _page(widget, members, "", filled)
    return Built(
        filled(widget.code), page, filled(widget.act), filled(widget.expect), frozenset(used)
    )


def _lines(template: str, on: set[str], slots: dict[str, Capture | Ref | str]) -> Iterator[str]:
    for line in template.split("\n"):
        wanted = True
        while switch := _SWITCH.match(line):
            wanted = wanted and (switch[2] in on) == (switch[1] == "?")
            line = line[switch.end() :]
        if wanted and all(hole[1] in slots for hole in HOLE.finditer(line)):
            yield line


def _cast(widget: Widget, places: dict[Target, list[Capture]], cast: Cast) -> dict[str, Target]:
    """Every selector in the words gets a member; pasted elements and defaults fill the rest."""
    named, members = list(places), widget.members
    if len(named) > min(len(members), _MOST_NAMED):
        raise Unfit("the ask names more elements than I can place")
    fits = {
        (name, target): _fit(member, target, places[target], cast)
        for name, member in members.items()
        for target in named
    }
    ranked = []
    for names in permutations(members, len(named)):
        scores = [fits[pair] for pair in zip(names, named, strict=True)]
        needed = sum(bool(members[name].default) for name in names)
        if all(
            score >= 0 and (score or members[n].default)
            for score, n in zip(scores, names, strict=True)
        ):
            ranked.append((sum(scores) + needed / 2, names))
    ranked.sort(key=lambda pair: -pair[0])
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        raise Unfit("I cannot tell which element plays which part")
    found = dict(zip(ranked[0][1], named, strict=True))
    for name, member in members.items():
        if name in found:
            continue
        spare = [t for t in cast.targets.values() if t.pasted and t not in found.values()]
        best = max(spare, key=lambda t: _fit(member, t, [], cast), default=None)
        if best and _fit(member, best, [], cast) >= (2 if member.default else 3):
            found[name] = best
        elif member.default:
            holder = found.get(member.inside)
            is_tag = member.default[0].isalpha()
            if (cast.pasted or named) and not is_tag:
                raise Unfit(f"I cannot tell which element is the {name}")
            prefix = f"{holder.selector} " if holder and is_tag else ""
            found[name] = cast.target(prefix + member.default)
            found[name].assumed = not prefix
    return found


def _fit(member: Member, target: Target, places: list[Capture], cast: Cast) -> int:
    """How well the element suits the member; negative if it cannot be that."""
    if member.many and target.is_single:
        return -1
    kind = cast.likely_kind(target)
    same = kind == member.tag or {kind, member.tag} <= {"input", "textarea", "number"}
    if target.kind and not same and (kind in FIELDS or member.tag in FIELDS):
        return -1
    hints = set(map(stem, member.hints.split()))
    tokens, near = cast.reading.tokens, set()
    for place in places:
        before = [
            t for t in tokens[max(0, place.start - 3) : place.start] if t.text not in ("the", "a")
        ]
        for side in (before[::-1][:2], tokens[place.end : place.end + 2]):
            for token in side:
                if not token.is_word or token.text in ("and", "or"):
                    break
                near.add(token.stem)
    own = {*map(stem, target.words)}
    said = (
        {stem(word) for word in target.pasted.text.lower().split()[:3]} if target.pasted else set()
    )
    score = 3 * bool(own & hints) + 2 * bool((target.nouns | said) & hints) + bool(near & hints)
    return score + 2 * (same and kind != "div") + (member.many and bool(places))


def _page(
    widget: Widget, members: dict[str, Target], holder: str, filled: Callable[[str], str]
) -> str:
    parts = []
    for name, target in members.items():
        member = widget.members[name]
        if member.inside * (member.inside in members) == holder:
            inner = _page(widget, members, name, filled) or None
            selector = target.selector.split()[-1] if holder else target.selector
            for number in "123" if member.many else "1":
                attributes = filled(member.attributes).replace("%", number)
                text = inner or (f"item {number}" if member.many else None)
                parts.append(markup(selector, target.kind or member.tag, text, attributes))
    return "".join(parts)
