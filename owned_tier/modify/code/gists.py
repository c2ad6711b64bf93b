"""Instructions whose parts stand anywhere in an ask: gists, and the options of an entry."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from owned_tier.english import Capture, Match
from owned_tier.modify.code.schema import Change, Key, parts_of

# A gist reads few words but fits little code, so it is preferred to a phrase that reads a few more.
_HEAD_START = 4


def _merged(one: Match[Key], other: Match[Key]) -> Match[Key]:
    return replace(
        one,
        start=min(one.start, other.start),
        end=max(one.end, other.end),
        mask=one.mask | other.mask,
        weight=one.weight + other.weight,
        slots={**other.slots, **one.slots},
    )


def _completed(match: Match[Key], rest: Sequence[list[Match[Key]]]) -> Match[Key] | None:
    if not rest:
        return match
    free = (part for part in rest[0] if not part.mask & match.mask)
    return next(filter(None, (_completed(_merged(match, part), rest[1:]) for part in free)), None)


def gists(
    parts: Sequence[Match[Key]], is_denied: Callable[[Match[Key]], bool]
) -> Iterator[Match[Key]]:
    """A match for each gist whose parts are all said, and whose first is not denied."""
    said: dict[tuple[Change, str], list[Match[Key]]] = {}
    for part in parts:
        said.setdefault((part.key[1], part.phrase), []).append(part)
    for change in dict.fromkeys(change for change, _ in said):
        for gist in change.gists:
            first, *rest = (said.get((change, phrase), [])[:12] for phrase in parts_of(gist))
            found = filter(
                None, (_completed(match, rest) for match in first if not is_denied(match))
            )
            for match, _ in zip(found, range(4), strict=False):
                yield replace(match, key=("gist", change), weight=match.weight + _HEAD_START)


def with_options(matches: Iterable[Match[Key]], options: Sequence[Match[Key]]) -> list[Match[Key]]:
    """Each match as it is, and again with the options of its entry that the ask gives."""
    found = []
    for match in matches:
        change, grown = match.key[1], match
        for option in (option for option in options if option.key[1] is change):
            name = next(name for name, known in change.options.items() if option.phrase in known)
            # An option with a plural name may be given many times.
            is_repeated = name[-1] != "s" and not option.slots.keys().isdisjoint(grown.slots)
            if not option.mask & grown.mask and not is_repeated:
                said = Capture(True, "", option.start, option.end, option.slots)
                earlier = grown.get(name, ()) if name not in option.slots else ()
                grown = _merged(grown, option)
                if name not in option.slots and isinstance(earlier, tuple):
                    every = replace(said, value=(*earlier, said), slots={})
                    grown = replace(grown, slots={**grown.slots, name: every})
        found += [grown] if grown is match or match.key[0] == "gist" else [grown, match]
    return found
