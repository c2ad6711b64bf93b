"""Finds the sets of instructions that cover an ask and fit its snippet, and carries them out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.compose.change import shown_change
from owned_tier.decision import decide
from owned_tier.english import Match, covers, used_by
from owned_tier.modify.code.instructions import Instructions
from owned_tier.modify.code.plans import Plans, is_conditional
from owned_tier.modify.code.schema import Key, book_of
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.transforms.flags import is_idle
from owned_tier.modify.code.trial import Claim, check_change
from owned_tier.reading import Ask, Snippet

_MOST_MATCHES = 150
_MOST_FOLLOWERS = 24
_LONG_FILE = 8000
_EFFECTS = ("none", "behaviour", "interface")
_ADDITIONS = ("parameter", "method", "field")


def _may_follow(leader: Match[Key], match: Match[Key]) -> bool:
    is_beside = max(leader.start - match.end, match.start - leader.end) < 2
    return match.key[1].option != "condition" or (is_beside and is_conditional(leader))


def _fitting(
    instructions: Instructions, plans: Plans, refusals: list[str], is_long: bool
) -> list[Match[Key]]:
    """The matches that fit the snippet, or fit what another one makes of it."""
    fitting, unfit_ones = list[Match[Key]](), list[Match[Key]]()
    for match in sorted(instructions.matches, key=lambda m: -m.weight)[:_MOST_MATCHES]:
        if is_long and any(match.used <= other.used for other in fitting):
            continue  # On a long file, a lesser reading of the same words is not worth its time.
        try:
            plans.result([match])
            fitting.append(match)
        except Unfit as unfit:
            refusals += unfit.args
            unfit_ones.append(match)
    if any(match.key[1].goals and not match.key[1].is_broad for match in fitting):
        # In "simplify with a ternary", the goal says what simplifying means.
        fitting = [match for match in fitting if not match.key[1].is_broad or match.key[1].goals]
    if is_long:
        read = used_by(fitting)
        unfit_ones = [match for match in unfit_ones if match.used.isdisjoint(read)][:2]
    pairs = [
        (leader, match)
        for leader in {match.key[1]: match for match in reversed(fitting)}.values()
        for match in unfit_ones
        if not match.mask & leader.mask and match.key[0] != "goal" and _may_follow(leader, match)
    ]
    for leader, match in sorted(pairs, key=lambda pair: -pair[1].weight)[:_MOST_FOLLOWERS]:
        with suppress(Unfit):
            if match not in fitting and plans.result([leader, match]) != plans.result([leader]):
                fitting.append(match)
    return instructions.unsubsumed(fitting)


def _is_coherent(cover: Sequence[Match[Key]], instructions: Instructions) -> bool:
    """What a new parameter or method does is no instruction for the code that is there."""
    methods = [match for match in cover if match.key[1].id.startswith("method")]
    if methods and instructions.reading.tokens[methods[0].start].text in ("and", ","):
        return False
    if sum(match.key[1].id == "order.by" for match in cover) > 1:
        return False
    return not instructions.restates(cover) and not any(
        earlier.key[1].id.startswith(_ADDITIONS)
        and not (earlier in methods and match.key[1].id.startswith(("guard", "step")))
        and earlier.key[1].option not in ("flag", "bare")
        and instructions.describes(match, earlier)
        for earlier, match in pairwise(cover)
    )


def candidates(ask: Ask, snippet: Snippet, context: Context) -> Iterator[Candidate | Decline]:
    book, source = book_of(context.knowledge), Source(snippet.code, snippet.lang or "")
    instructions = Instructions(ask.reading, book, source)
    plans, refusals, found = Plans(instructions, context.knowledge), list[str](), list[Candidate]()
    is_long = len(source.text) > _LONG_FILE
    fitting = _fitting(instructions, plans, refusals, is_long)
    seen, is_read = set[object](), False
    for cover in covers(fitting, limit=40):
        if not _is_coherent(cover, instructions):
            continue
        try:
            code = plans.result(cover)
        except Unfit as unfit:
            refusals += unfit.args
            continue
        after = Source(code, source.lang)
        account = instructions.account(cover, fitting, after)
        added = [m.slots["name"] for m in cover if m.key[1].option in ("flag", "bare")]
        changes = list(dict.fromkeys(match.key[1] for match in cover))
        # Two ways to read the same words as the same changes are no question for the asker.
        ways = {(code, account.left), (tuple(changes), used_by(cover))}
        if code == source.text or ways & seen or is_idle(after, added):
            continue
        seen |= ways
        is_read = is_read or not account.left
        claim = Claim(
            max((change.effect for change in changes), key=_EFFECTS.index),
            any(change.effect == "behaviour" and change.shows for change in changes),
            instructions.examples(cover),
        )
        found.append(
            Candidate(
                origin=" + ".join(change.id for change in changes),
                lang=source.lang,
                text=shown_change(source.text, code, _tag(snippet)),
                code=code,
                account=account,
                check=partial(check_change, source, after, claim, book.terms, context.sandbox),
                score=round(sum(match.weight - 0.05 for match in cover), 2),
                read_as="; ".join(change.title for change in changes),
                assumptions=tuple(change.assumes for change in changes if change.assumes),
                original=source.text,
            )
        )
        if len(found) > (0 if is_long else 2 if is_read else 7):
            break
    yield from found
    if found and not is_read and ask.kinds[0] == "modify" and len(ask.snippets) == 1:
        # A repair of the part that was understood would leave the other order undone.
        nearest = min(found, key=lambda candidate: len(candidate.account.left))
        if instructions.has_unread_order(nearest.account):
            decline = decide(found, [])
            yield from [replace(decline, final=True)] if isinstance(decline, Decline) else []
    if refusals and not is_read:
        yield Decline("does not fit", refusals[0])


def _tag(snippet: Snippet) -> str:
    tag = snippet.tag.lstrip(".")
    return tag if tag in ("ts", "tsx", "jsx", "typescript") else snippet.lang or ""
