"""Puts asks to a contestant, and then grades what it said."""

import hashlib
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from owned_tier.bench.contestants import Contestant
from owned_tier.bench.graders import Grade, Grader
from owned_tier.bench.record import Response, Run
from owned_tier.bench.suite import Case

_T = TypeVar("_T")
_LOG_SECONDS = 30


def sit(contestant: Contestant, cases: Sequence[Case], run: Run) -> None:
    """Asks all that the run has no reply to. Shuffled, so that part of a run is a fair sample."""
    pending = sorted(unanswered(cases, run), key=lambda c: hashlib.sha256(c.id.encode()).digest())
    replies = _replies(contestant, pending)
    for case, response in progress(replies, len(pending), f"asking {contestant.name}"):
        run.add_response(case.id, response)


def unanswered(cases: Iterable[Case], run: Run) -> list[Case]:
    return [c for c in cases if c.id not in run.responses or run.responses[c.id].status == "error"]


def grade(cases: Sequence[Case], run: Run, grader: Grader) -> None:
    """Grades all the replies that have no grade, or that could not be graded before."""
    settled = {case_id for case_id, given in run.grades.items() if given.verdict != "ungraded"}
    settled |= {case.id for case in unanswered(cases, run)}
    pending = [case for case in cases if case.id not in settled]
    for case in progress(pending, len(pending), f"grading {run.header.contestant}"):
        given = _grade(case, run.responses[case.id], grader)
        if given != run.grades.get(case.id):
            run.add_grade(case.id, given)


def progress(items: Iterable[_T], total: int, label: str) -> Iterable[_T]:
    """A bar on a terminal. Elsewhere, a line now and then, and only if the work is slow."""
    if not sys.stderr.isatty():
        return _logged(items, total, label)
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    return track(items, escape(label), total, console=Console(stderr=True), transient=True)


def _logged(items: Iterable[_T], total: int, label: str) -> Iterator[_T]:
    last = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - last > _LOG_SECONDS:
            last = time.monotonic()
            print(f"{label}: {done} of {total}", file=sys.stderr, flush=True)


def _grade(case: Case, response: Response, grader: Grader) -> Grade:
    declined = response.status == "declined"
    if case.kind != "calibration":
        return Grade("declined") if declined else grader.grade(case, response.text)
    given = grader.grade(case, response.text)
    named = given.verdict == "correct"
    return Grade("correct", named=named) if declined or named else given


def _replies(contestant: Contestant, cases: Sequence[Case]) -> Iterator[tuple[Case, Response]]:
    if contestant.jobs == 1:
        yield from ((case, contestant.respond(case.ask)) for case in cases)
        return
    waiting = deque(cases)
    finished: queue.SimpleQueue[tuple[Case, Response] | Exception] = queue.SimpleQueue()

    def work() -> None:
        while True:
            try:
                case = waiting.popleft()
            except IndexError:
                return
            try:
                finished.put((case, contestant.respond(case.ask)))
            except Exception as error:
                finished.put(error)

    # Daemon threads, because a pool would make Ctrl-C wait for every call in flight.
    for _ in range(contestant.jobs):
        threading.Thread(target=work, daemon=True).start()
    try:
        for _ in cases:
            if isinstance(outcome := finished.get(), Exception):
                raise outcome
            yield outcome
    finally:
        waiting.clear()
