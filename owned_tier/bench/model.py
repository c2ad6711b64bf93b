"""A language model as a contestant. It is given the ask's text and nothing else."""

import queue
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from owned_tier.bench.ollama import Completion, Ollama, OllamaError
from owned_tier.bench.record import Response
from owned_tier.bench.rehearsal import Rehearsal
from owned_tier.errors import InputError

# Any mention of explaining draws a small model into prose where the ask wants code.
PROMPT = (
    "You are a coding assistant. Be brief. Put the complete code in one Markdown code block "
    "(```), with no usage examples."
)
DECLINE = "DECLINE"
MAY_DECLINE = (
    " A wrong answer is much worse than none. If you are not sure, or the request cannot be "
    f"answered, reply with the single word {DECLINE}."
)
RETRY = "I ran your code, and it failed: {fault}\nGive the complete corrected code."


@dataclass(frozen=True)
class Settings:
    """All the choices that can change a model's answers."""

    attempts: int = 1
    vote: int = 1
    may_decline: bool = False
    think: bool = False
    temperature: float = 0.2
    seed: int = 1
    num_predict: int = 1024
    num_ctx: int = 4096


class Model:
    def __init__(
        self,
        model: str,
        servers: Sequence[Ollama],
        settings: Settings,
        jobs: int = 1,
        threads: int | None = None,
    ) -> None:
        build, *others = (server.describe(model) for server in servers)
        if any(other["digest"] != build["digest"] for other in others):
            raise InputError(f"the hosts hold different builds of {model}; pull it again on each")
        self._model = model
        self._settings = settings
        self._threads = threads
        self._prompt = PROMPT + MAY_DECLINE * settings.may_decline
        self._rehearsal = Rehearsal()
        self._free: queue.SimpleQueue[Ollama] = queue.SimpleQueue()
        for server in [*servers] * jobs:
            self._free.put(server)
        self.jobs = jobs * len(servers)
        self.name = model + _variant(settings)
        self.config = {"model": model, **build, "prompt": self._prompt, **asdict(settings)}
        versions = sorted({server.version() for server in servers})
        self.circumstances = {"ollama": ", ".join(versions), "jobs": self.jobs}

    def respond(self, ask: str) -> Response:
        server = self._free.get()
        replies: list[Completion] = []

        def call(messages: list[dict[str, str]], seed: int) -> Completion:
            think = self._settings.think
            replies.append(server.chat(self._model, messages, self._options(seed), think=think))
            return replies[-1]

        start = time.perf_counter()
        try:
            seeds = range(self._settings.seed, self._settings.seed + self._settings.vote)
            finals = [self._attempt(ask, seed, call) for seed in seeds]
        except OllamaError as error:
            return Response("error", reason=str(error), drafts=tuple(r.text for r in replies))
        finally:
            self._free.put(server)
        texts = [None if self._declines(final) else final.text for final in finals]
        chosen = finals[self._rehearsal.majority(ask, texts)]
        declined = self._declines(chosen)
        return Response(
            "declined" if declined else "answered",
            chosen.text,
            time.perf_counter() - start,
            cause="the model declined" if declined else "",
            cut_off=chosen.cut_off,
            tokens=sum(reply.tokens for reply in replies),
            drafts=tuple(reply.text for reply in replies) if len(replies) > 1 else (),
        )

    def _attempt(
        self, ask: str, seed: int, call: Callable[[list[dict[str, str]], int], Completion]
    ) -> Completion:
        messages = [{"role": "system", "content": self._prompt}, {"role": "user", "content": ask}]
        reply = call(messages, seed)
        for _ in range(self._settings.attempts - 1):
            if self._declines(reply) or not (fault := self._rehearsal.fault(ask, reply.text)):
                break
            messages += [
                {"role": "assistant", "content": reply.text},
                {"role": "user", "content": RETRY.format(fault=fault)},
            ]
            reply = call(messages, seed)
        return reply

    def _declines(self, reply: Completion) -> bool:
        first_line = reply.text.strip(" \n`*\"'").partition("\n")[0]
        bare = first_line.strip(" .!`*\"'").upper() == DECLINE
        return self._settings.may_decline and (bare or first_line.startswith(DECLINE))

    def _options(self, seed: int) -> dict[str, Any]:
        names = ("temperature", "num_predict", "num_ctx")
        options = {name: getattr(self._settings, name) for name in names} | {"seed": seed}
        return options | ({"num_thread": self._threads} if self._threads else {})


def _variant(settings: Settings) -> str:
    marks = (
        (settings.attempts > 1, f"{settings.attempts} attempts"),
        (settings.vote > 1, f"vote of {settings.vote}"),
        (settings.may_decline, "may decline"),
        (settings.think, "thinking"),
    )
    listed = ", ".join(mark for applies, mark in marks if applies)
    return f" ({listed})" if listed else ""
