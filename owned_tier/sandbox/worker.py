"""One warm worker process: started on demand, and replaced when it is spent or dies."""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any

MEMORY_LIMIT = 1536 * 2**20
# Covers a worker's start on a busy machine. Workers time programs themselves; this is the backstop.
GRACE_SECONDS = 30


class WorkerDied(Exception):
    """The process ended before it replied."""


class Worker:
    def __init__(self, command: Callable[[], list[str]]) -> None:
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def request(
        self, op: str, items: Sequence[object], seconds: float = 0, *, last: bool = False
    ) -> list[Any]:
        """One result for each item. After a `last` request, a new process takes over."""
        line = json.dumps({"op": op, "items": items}).encode() + b"\n"
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._replace()
            try:
                results, spent = self._exchange(line, seconds + GRACE_SECONDS)
            except BaseException:
                # After an interrupt too: a reply left in the pipe would answer the next request.
                self._stop()
                raise
            if spent or last:
                self._replace()
            return results

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _exchange(self, line: bytes, seconds: float) -> tuple[list[Any], bool]:
        process = self._process
        assert process and process.stdin and process.stdout
        backstop = threading.Timer(seconds, process.kill)
        backstop.daemon = True
        backstop.start()
        try:
            process.stdin.write(line)
            process.stdin.flush()
            reply = json.loads(process.stdout.readline())
            return list(reply["results"]), reply["spent"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise WorkerDied from error
        finally:
            backstop.cancel()

    def _replace(self) -> None:
        self._stop()
        # Windows cannot start a process without SYSTEMROOT.
        environment = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
        self._process = subprocess.Popen(
            self._command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        if sys.platform == "linux":
            import resource

            resource.prlimit(self._process.pid, resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
            resource.prlimit(self._process.pid, resource.RLIMIT_CORE, (0, 0))

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with contextlib.suppress(OSError):
                process.communicate()
