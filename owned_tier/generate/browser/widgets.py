"""Whole scripts that are asked for by name: gives their members the ask's selectors."""

import re
from collections import Counter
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
    source: str
    """The asker's own variable that the script reads, if there is one."""


def build(
    widget: Widget,
    options: Sequence[Option],
    mentions: Sequence[Capture],
    cast: Cast,
    pasted: Sequence[str],
) -> Built:
    """`pasted` are the variables that the asker's own code declares."""
    chosen = next(iter(covers(options, 1)), ())
    used = set(used_by(chosen))
    slots: dict[str, Capture | Ref | str] = {}
    for option in chosen:
        for name, capture in option.slots.items():
            if Filler(cast).fill("@x", {"x": slots.setdefault(name, capture)}) != Filler(cast).fill(
                "@x", {"x": capture}
            ):
                raise Unfit(f"*{capture.text}* contradicts what came before")
    on = {option.key[1] for option in chosen} | set(slots)
    if "source" in widget.options and "source" not in on and len(pasted) == 1:
        slots["source"] = pasted[0]
        on.add("source")
    keys = set(re.findall(r"\bdata-([a-z]+)=", cast.html))
    if "key" in widget.options and "key" not in on and len(keys) == 1:
        slots["key"] = keys.pop()
        on.add("key")
    if not on.issuperset(widget.needs):
        raise Unfit("the ask leaves out something that the script depends on")
    if on.isdisjoint(("cls", "both", "flag", "warn", "veil")) and re.search(
        r"class [\w\"'.]", cast.reading.text
    ):
        spans = [cast.reading.typed(mention.start, mention.end) for mention in mentions]
        if not any("class" in span for span in spans):
            raise Unfit("I cannot tell which class is meant")
    places: dict[Target, list[Capture]] = {}
    for mention in mentions:
        if mention.value == "> page" and "body" in widget.words.split():
            continue
        is_unit = "unit" in slots and getattr(slots["unit"], "start", -1) in range(
            mention.start, mention.end
        )
        if (is_unit or not used.issuperset(range(mention.start, mention.end))) and (
            target := cast.written(mention)
        ):
            places.setdefault(target, []).append(mention)
            used.update(range(mention.start, mention.end))
    try:
        members = _cast(widget, _scoped(places, cast), cast)
    except Unfit:
        members = _cast(widget, places, cast)
    filler = Filler(cast)
    for name, target in members.items():
        member = widget.members[name]
        for place in places.get(target, []):
            before = cast.reading.text[: cast.reading.tokens[place.start].start]
            after = cast.reading.text[cast.reading.tokens[place.end - 1].end :]
            if _holds(member, before):
                is_type = member.tag in ("checkbox", "radio", "range")  # "The buttons in .filters".
                target.selector += f' input[type="{member.tag}"]' if is_type else f" {member.tag}"
            elif member.many and target.is_single and len(members) > 1:
                raise Unfit(f"I cannot tell which elements of {target.selector} are meant")
            elif before.endswith("value of ") or re.match(r"(?:'s)? value", after):
                target.kind = target.kind or "input"
        target.kind, target.many = target.kind or member.tag.replace("div", ""), member.many
        target.variable = name if member.many else cast.name(target)
        slots[name] = Ref(target.variable, target)
        on.add(name)
    for name, value in widget.defaults.items():
        slots.setdefault(name, Capture(value, str(value), 0, 0, {}))

    def filled(template: str) -> str:
        return filler.fill("\n".join(_lines(template, on, slots)), slots)

    page = _page(widget, members, "", filled)
    texts = filled(widget.code), page, filled(widget.act), filled(widget.expect)
    return Built(*texts, frozenset(used), filled("@source:name"))


def _scoped(places: dict[Target, list[Capture]], cast: Cast) -> dict[Target, list[Capture]]:
    """Reads ".star spans in #stars" and "#stars has .star spans" as the one `#stars .star`."""
    scoped = dict(places)
    for inner, outer in permutations(places, 2):
        one, other = places[inner][0], places[outer][0]
        follows = one.end <= other.start
        gap = slice(one.end, other.start) if follows else slice(other.end, one.start)
        joints = cast.facts["within" if follows else "holding"].split()
        between = [token.text for token in cast.reading.tokens[gap]]
        joined = len(between) < 5 and set(between) & set(joints) and "." not in between
        if joined and not inner.is_single and inner in scoped and outer in scoped:
            del scoped[outer]
            whole = cast.target(f"{outer.selector} {inner.selector}", inner.kind)
            whole.nouns, scoped[whole] = inner.nouns, scoped.pop(inner)
    return scoped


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
        if len(members) > 1 or not target.is_single or not member.many
        else 1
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
    # Members that work alike, such as the two ends of a conversion, go in the order of the ask.
    ranked = [
        r
        for r in ranked
        if [n for n in r[1] if members[n].ordered]
        == [n for n in members if members[n].ordered and n in r[1]]
    ]
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        raise Unfit("I cannot tell which element plays which part")
    found = dict(zip(ranked[0][1], named, strict=True))
    for name, count in Counter(e.classes[0] for e in cast.pasted if e.classes).items():
        if count > 1 and re.fullmatch(r"[A-Za-z][\w-]*", name):
            cast.target(f".{name}")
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


def _holds(member: Member, before: str) -> bool:
    """Whether the words before a selector make it the holder of the member: "any image in"."""
    noun = re.search(r"\b([a-z]+) (?:in|inside|within) (?:the )?$", before)
    is_named = noun and (noun[1].endswith("s") or stem(noun[1]) in map(stem, member.hints.split()))
    return bool(member.many and member.tag != "div" and is_named)


def _fit(member: Member, target: Target, places: list[Capture], cast: Cast) -> int:
    """How well the element suits the member; negative if it cannot be that."""
    text, tokens = cast.reading.text, cast.reading.tokens
    holds = any(_holds(member, text[: tokens[place.start].start]) for place in places)
    if member.many and target.is_single and not holds:
        return -1
    kind = cast.likely_kind(target)
    same = kind == member.tag or {kind, member.tag} <= {"input", "textarea", "number"}
    same = same or (kind == "input" and member.tag in FIELDS - {"select"})
    if (
        target.kind
        and not same
        and member.tag != "output"
        and (kind in FIELDS or member.tag in FIELDS)
    ):
        return -1
    hints = set(map(stem, member.hints.split()))
    near = set()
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
