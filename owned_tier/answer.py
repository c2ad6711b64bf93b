"""What solvers propose, and what the tier replies."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from owned_tier.english import Account
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask
from owned_tier.sandbox import Sandbox


@dataclass(frozen=True)
class Context:
    """What a solver works with."""

    knowledge: Knowledge
    sandbox: Sandbox


@dataclass(frozen=True)
class Check:
    passed: bool
    evidence: str
    """Exactly what was checked, or what failed. It never claims more."""
    behaviour: Hashable = None
    """What the candidate did on probe inputs. Equally good candidates must agree on it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Candidate:
    origin: str
    """The entries behind it, for `--trace`."""
    lang: str | None
    text: str
    """Markdown. The code, whole, is its first fenced block of that language."""
    code: str | None = None
    account: Account
    check: Callable[[], Check]
    """Called only if the candidate is accounted for and no better one has passed."""
    score: float = 0
    """Higher is better. Candidates of one solver with equal scores are rivals."""
    read_as: str = ""
    assumptions: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    original: str | None = None
    """For a fix or a change, the snippet that `code` replaces."""


@dataclass(frozen=True)
class Decline:
    cause: str
    """A short fixed label, which the benchmark counts."""
    reason: str
    """One or two sentences for the asker."""
    final: bool = False
    """No other solver or kind may answer, as when the examples contradict each other."""
    leftovers: tuple[str, ...] = ()
    nearest: str = ""
    """Markdown for what came closest. It is shown as not the answer."""


class Solver(Protocol):
    """A module with these two functions."""

    def propose(self, ask: Ask, context: Context) -> Iterable[Candidate | Decline]:
        """Yields nothing, quickly, for an ask that is not this solver's."""

    def audit(self, context: Context, wanted: Callable[[Place], bool]) -> Iterable[Problem]:
        """Loads this solver's entries, and runs the tests of those in a wanted place."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    status: Literal["answered", "declined"]
    text: str
    kind: str
    lang: str | None
    code: str | None = None
    evidence: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    reason: str | None = None
    cause: str | None = None
    leftovers: tuple[str, ...] = ()
    original: str | None = None
    trace: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        names = ["status", "text", "kind", "lang", "code", "evidence", "sources"]
        names += ["reason", "cause", "leftovers"] if self.status == "declined" else []
        return {name: getattr(self, name) for name in names}


def answered(candidate: Candidate, check: Check, kind: str) -> Reply:
    notes = {
        "Read as": candidate.read_as,
        "Assumed": "; ".join(candidate.assumptions),
        "Checked": check.evidence,
        "Source": ", ".join(candidate.sources),
    }
    footer = "\n".join(f"- {label}: {note}" for label, note in notes.items() if note)
    return Reply(
        status="answered",
        text=f"{candidate.text.rstrip()}\n\n{footer}\n",
        kind=kind,
        lang=candidate.lang,
        code=candidate.code,
        evidence=(check.evidence,),
        sources=candidate.sources,
        original=candidate.original,
    )


def explained(repair: Reply, explanation: Reply) -> Reply:
    return replace(
        repair,
        text=f"{repair.text}\n{explanation.text}",
        evidence=repair.evidence + explanation.evidence,
        sources=repair.sources + explanation.sources,
    )


def declined(decline: Decline, kind: str, lang: str | None) -> Reply:
    text = f"**Declined.** {decline.reason}\n"
    if decline.nearest:
        text += f"\nThe nearest that I have, which is **not the answer**:\n\n{decline.nearest}\n"
    return Reply(
        status="declined",
        text=text,
        kind=kind,
        lang=lang,
        reason=decline.reason,
        cause=decline.cause,
        leftovers=decline.leftovers,
    )
