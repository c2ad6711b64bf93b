"""What a finder reports, and the fields that every fix rule shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from owned_tier.answer import Check, Context
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.edits import TextEdit

Certainty = Literal["certain", "likely", "suspect"]
"""`certain`: a fault wherever it stands, with one right repair; `fix --write` applies it.
`likely`: nearly always the fault in code that somebody says is broken; repaired in any such ask.
`suspect`: often fine; repaired only when the ask's words or error point to it."""


@dataclass(frozen=True)
class Finding:
    rule: str
    start: int
    end: int
    reason: str
    """One sentence: what is wrong, and what the repair does."""
    edits: tuple[TextEdit, ...]
    """Empty if there is no known repair. A certain finding with none makes the ask a decline."""
    certainty: Certainty = "certain"
    symptoms: tuple[str, ...] = ()
    """Phrases, over the classes in rules/fix/words/, for what a person sees going wrong."""
    errors: tuple[str, ...] = ()
    """Regular expressions for the error messages that it causes. Letter case is ignored."""
    pointed: bool = False
    """The finder has itself seen that the ask points to this fault."""
    latent: bool = False
    """It often lies harmless beside the fault that the asker means."""

    @property
    def certain(self) -> bool:
        return self.certainty == "certain"

    def shifted(self, offset: int) -> "Finding":
        edits = tuple(TextEdit(e.start + offset, e.end + offset, e.text) for e in self.edits)
        return replace(self, start=self.start + offset, end=self.end + offset, edits=edits)


@dataclass(frozen=True)
class Case:
    broken: str
    fixed: str
    ask: str = ""
    """The words that come with the code. A suspect rule needs some."""
    beside: str = ""
    """Other code in the ask, such as the page that a stylesheet is for."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule(Entry):
    """A language's schema extends this with the fields that say what to match."""

    reason: str
    certainty: Certainty = "likely"
    symptoms: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    latent: bool = False
    tests: list[Case]
    fine: list[str]
    """Working code, much like the broken code, in which the rule must find nothing to repair."""

    def finding(
        self,
        start: int,
        end: int,
        edits: Iterable[TextEdit],
        reason: str = "",
        *,
        certainty: Certainty | None = None,
        pointed: bool = False,
    ) -> Finding:
        """`reason` stands in for the rule's own, as when its blanks have been filled."""
        return Finding(
            self.id,
            start,
            end,
            reason or self.reason,
            tuple(edits),
            certainty or self.certainty,
            tuple(self.symptoms),
            tuple(self.errors),
            pointed,
            self.latent,
        )


class Finder(Protocol):
    """What `finders.finder_of` gives: these three functions. None runs the code."""

    def find(self, code: str, context: Context, ask: Ask | None) -> Iterable[Finding]:
        """Every fault, suspect ones too. It is called again after each round of repairs.

        `ask` holds the words and the other snippets; it is None for a file or an editor's buffer.
        Of findings that overlap, the one that the ask points to wins, else the first.
        """

    def check(self, code: str, context: Context, ask: Ask | None) -> Check:
        """Whether the code is valid, and who said so."""

    def rules(self, knowledge: Knowledge) -> Sequence[Rule]:
        """The finder's rules, loaded afresh, for the audit."""
