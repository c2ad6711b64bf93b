"""The sandbox as the rest of the program sees it."""

import weakref
from collections.abc import Iterable, Sequence
from typing import Any

from owned_tier.sandbox.commands import node_worker, sql_worker
from owned_tier.sandbox.program import Failure, Outcome, Program, Result
from owned_tier.sandbox.worker import Worker, WorkerDied

_SMALL = "--optimize-for-size"
_JAVASCRIPT_FLAGS = ("--frozen-intrinsics", _SMALL)
# Most programs are short, and recompiling the interpreter for them costs more than it saves.
_OPTIMISE_LATE = "--wasm-tiering-budget=100000000"
_DIED = Failure("SandboxLimit", "the sandbox ran out of memory or was stopped", limit="crash")


class Sandbox:
    """Runs JavaScript, Python and SQL. Workers start on first use. Safe to share among threads."""

    def __init__(self) -> None:
        self.workers = {
            "javascript": Worker(lambda: node_worker("javascript-worker.js", *_JAVASCRIPT_FLAGS)),
            "dom": Worker(lambda: node_worker("dom-worker.js")),
            "python": Worker(lambda: node_worker("python-worker.js", _OPTIMISE_LATE, _SMALL)),
            "sql": Worker(sql_worker),
        }
        weakref.finalize(self, _close_all, list(self.workers.values()))

    def close(self) -> None:
        _close_all(self.workers.values())

    def run(self, lang: str, program: Program) -> Result:
        return self.run_all(lang, [program])[0]

    def run_all(self, lang: str, programs: Sequence[Program]) -> list[Result]:
        """Runs the programs of one ask in one round trip, each with fresh globals."""
        if not programs:
            return []
        on_page = lang == "javascript" and any(program.page is not None for program in programs)
        worker = self.workers["dom" if on_page else lang]
        seconds = sum(program.timeout_ms for program in programs) / 1000
        # Decided here, since code on a page can tamper with what its worker reports.
        last = on_page and not all(program.own for program in programs)
        try:
            replies = worker.request("run", list(map(vars, programs)), seconds, last=last)
        except WorkerDied:
            if len(programs) == 1:
                return [Result(error=_DIED)]
            middle = len(programs) // 2
            return self.run_all(lang, programs[:middle]) + self.run_all(lang, programs[middle:])
        return [_result(reply) for reply in replies]

    def javascript_syntax(
        self, codes: Sequence[str], *, typescript: bool = False
    ) -> list[Failure | None]:
        """V8's complaint about each text, or None. Nothing is run. V8 does not know JSX."""
        items = [{"code": code, "typescript": typescript} for code in codes]
        return [_failure(reply) for reply in self.workers["javascript"].request("syntax", items)]

    def css_syntax(self, sheets: Sequence[str]) -> list[Failure | None]:
        replies = self.workers["javascript"].request("cssSyntax", sheets)
        return [_failure(reply) for reply in replies]

    def css_accepts(self, declarations: Sequence[tuple[str, str]]) -> list[bool]:
        """Whether the specification's grammar accepts each (property, value)."""
        return self.workers["javascript"].request("cssValue", declarations)


def _close_all(workers: Iterable[Worker]) -> None:
    for worker in workers:
        worker.close()


def _failure(reply: dict[str, Any] | None) -> Failure | None:
    return Failure(**reply) if reply else None


def _result(reply: dict[str, Any]) -> Result:
    outcomes = tuple(
        Outcome(outcome.get("value"), outcome.get("text", ""), _failure(outcome.get("error")))
        for outcome in reply["outcomes"]
    )
    return Result(reply["output"], outcomes, _failure(reply["error"]), reply.get("unstable", False))
