"""The rule that makes a candidate the answer: accounted for, checked and unrivalled."""

from collections.abc import Sequence
from itertools import groupby

from owned_tier.answer import Candidate, Check, Decline

_MOST_CHECKS = 12


def decide(
    candidates: Sequence[Candidate], trace: list[str]
) -> tuple[Candidate, Check] | Decline | None:
    """Chooses among one solver's candidates. `trace` gains the fate of each."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.score)
    for candidate in ranked:
        if candidate.account.leftovers:
            trace.append(f"  {_named(candidate)} left over: {candidate.account.leftovers}")
    accounted = [candidate for candidate in ranked if not candidate.account.leftovers]
    failed = None
    for _, rivals in groupby(accounted[:_MOST_CHECKS], lambda candidate: candidate.score):
        checked = [(candidate, candidate.check()) for candidate in rivals]
        for candidate, check in checked:
            outcome = "passed" if check.passed else "failed"
            trace.append(f"  {_named(candidate)} {outcome}: {check.evidence}")
        passed = [pair for pair in checked if pair[1].passed]
        if not passed:
            failed = failed or checked[0][1]
            continue
        (best, its_check), *others = passed
        rival = next((c for c, check in others if check.behaviour != its_check.behaviour), None)
        if rival is None:
            return best, its_check
        one, other = (candidate.read_as or candidate.origin for candidate in (best, rival))
        reason = f"Two readings fit, and they differ. Do you mean *{one}*, or *{other}*?"
        return Decline("ambiguous", reason, final=True)
    if failed:
        return Decline("check failed", f"What I had did not pass its check: {failed.evidence}")
    return _unread(ranked) if ranked else None


def _unread(ranked: Sequence[Candidate]) -> Decline:
    nearest = min(ranked, key=lambda candidate: len(candidate.account.left))
    words = ", ".join(f"*{words}*" for words in nearest.account.leftovers)
    is_near = len(nearest.account.left) <= len(nearest.account.consumed)
    return Decline(
        "unread words",
        f"I could not place these words: {words}.",
        leftovers=nearest.account.leftovers,
        nearest=f"{nearest.text.rstrip()}\n\nIt does not handle: {words}." if is_near else "",
    )


def _named(candidate: Candidate) -> str:
    return f"{candidate.origin} (score {candidate.score:g})"


def most_telling(declines: Sequence[tuple[str, Decline]], likeliest: str) -> tuple[str, Decline]:
    """The decline to show: a crash, else a fault of the ask, else the nearest miss."""

    def rank(pair: tuple[str, Decline]) -> tuple[bool, bool, bool, bool, int]:
        kind, decline = pair
        unread = sum(len(words.split()) for words in decline.leftovers)
        is_miss = decline.cause not in ("missing context", "too broad", "not about code")
        return decline.cause != "crash", is_miss, kind != likeliest, not decline.nearest, unread

    nothing = Decline("no match", "Nothing that I know matches this ask.")
    return min(declines, key=rank, default=(likeliest, nothing))
