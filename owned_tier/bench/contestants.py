"""What a contestant is, and the owned tier as one."""

import os
import time
from collections.abc import Mapping
from typing import Any, Protocol

from owned_tier.bench.record import Response
from owned_tier.errors import InputError

CRASH = "crash"


class Contestant(Protocol):
    name: str
    jobs: int
    config: dict[str, Any]

    @property
    def circumstances(self) -> Mapping[str, object]:
        """What is worth recording, but does not decide the answers."""

    def respond(self, ask: str) -> Response: ...


class OwnedTier:
    name = "owned tier"
    jobs = 1

    def __init__(self) -> None:
        from owned_tier.tier import Tier

        self._tier = Tier()
        self.config: dict[str, Any] = {"knowledge": self._tier.knowledge.digest}
        self.circumstances: dict[str, object] = {}

    def respond(self, ask: str) -> Response:
        start = time.perf_counter()
        try:
            reply = self._tier.ask(ask)
        except Exception as error:
            if isinstance(error, InputError) or os.environ.get("OWNED_TIER_STRICT"):
                raise
            # One ask must not end the run, nor a traceback show the words of a sealed one.
            return Response("declined", reason=repr(error), cause=CRASH)
        return Response(
            "answered" if reply.status == "answered" else "declined",
            reply.text,
            time.perf_counter() - start,
            reason=reply.reason or "",
            cause=reply.cause or "",
            leftovers=tuple(reply.leftovers),
        )
