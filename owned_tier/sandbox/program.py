"""What goes into the sandbox, and what comes back."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Program:
    """`setup` runs, then `code`, then each probe; later parts see the names of earlier ones."""

    code: str
    probes: tuple[str, ...] = ()
    """Expressions (awaited, and their values reported) or statements."""
    setup: str = ""
    stdin: str = ""
    page: str | None = None
    """HTML. JavaScript with a page runs on a DOM."""
    own: bool = False
    """The tier wrote all of this code, so the DOM worker need not be replaced after it."""
    timeout_ms: int = 2000
    max_output: int = 200_000


@dataclass(frozen=True)
class Failure:
    name: str
    message: str
    line: int | None = None
    column: int | None = None
    limit: str | None = None
    """`time`, `memory`, `output`, `unavailable` or `crash` where the sandbox stopped the code.

    A limit is never reported as a bug in the asker's code.
    """

    def __str__(self) -> str:
        return self.message if self.name == "SandboxLimit" else f"{self.name}: {self.message}"


@dataclass(frozen=True)
class Outcome:
    """What one probe gave."""

    value: Any = None
    """As JSON holds it: tuples and sets are lists, undefined is None. For SQL, the rows."""
    text: str = ""
    """As the language prints it. For SQL, the column names, separated by tabs."""
    error: Failure | None = None


@dataclass(frozen=True)
class Result:
    output: str = ""
    outcomes: tuple[Outcome, ...] = ()
    """One for each probe, unless there is an error. For SQL, the code's own rows come first."""
    error: Failure | None = None
    unstable: bool = False
    """JavaScript only: the code read the clock or drew a random number."""

    @property
    def failure(self) -> Failure | None:
        """The first thing that went wrong, in the code or in a probe."""
        return self.error or next((o.error for o in self.outcomes if o.error), None)
