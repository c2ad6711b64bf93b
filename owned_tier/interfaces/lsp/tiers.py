"""Gives each running ask a sandbox of its own, so that a slow one holds up nothing else."""

import asyncio
import copy
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from owned_tier.answer import Context
from owned_tier.sandbox import Program, Result, Sandbox
from owned_tier.tier import Tier

T = TypeVar("T")
_MOST_AT_ONCE = 8


class _Stopped(BaseException):
    """Not an Exception, which the tier would report as a solver's crash."""


class _StoppableSandbox(Sandbox):
    def __init__(self) -> None:
        super().__init__()
        self.stopped = threading.Event()

    def run_all(self, lang: str, programs: Sequence[Program]) -> list[Result]:
        if self.stopped.is_set():
            raise _Stopped
        return super().run_all(lang, programs)


class Tiers:
    def __init__(self) -> None:
        self._tier = Tier()
        self.context = self._tier.context
        """For work that only parses. No ask ever waits on its sandbox, or makes it wait."""
        self._idle: list[_StoppableSandbox] = []
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE)

    async def run(self, work: Callable[[Tier], T]) -> T:
        """When this is cancelled, the work ends at its next use of the sandbox."""
        sandbox = self._idle.pop() if self._idle else _StoppableSandbox()
        tier = copy.copy(self._tier)
        tier.context = Context(tier.knowledge, sandbox)
        job = self._threads.submit(work, tier)
        try:
            return await asyncio.wrap_future(job)
        finally:
            if job.done() and not self._idle:
                self._idle.append(sandbox)
            else:
                sandbox.stopped.set()
                job.add_done_callback(lambda _: sandbox.close())

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for sandbox in [*self._idle, self.context.sandbox]:
            sandbox.close()
