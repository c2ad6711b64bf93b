"""What to say to a request, whichever API it came through."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar

from owned_tier.answer import Reply
from owned_tier.bench.ollama import OllamaError
from owned_tier.errors import InputError
from owned_tier.fences import find_fences
from owned_tier.interfaces.conversation import follow_up
from owned_tier.interfaces.excerpts import COMMENTS, Excerpt
from owned_tier.interfaces.serve.completion import complete
from owned_tier.interfaces.serve.fallback import Fallback
from owned_tier.interfaces.serve.requests import Body
from owned_tier.interfaces.serve.unwrapping import Gap, Question, Rewrite, Title, unwrap
from owned_tier.languages import language_named
from owned_tier.reading.reader import normalised
from owned_tier.tier import Tier

P = ParamSpec("P")
T = TypeVar("T")
# Each thread keeps memory of its own, and more of them answer no sooner.
_THREADS = ThreadPoolExecutor(4)


async def _off_the_loop(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_THREADS, partial(work, *args, **kwargs))


@dataclass(frozen=True)
class Answer:
    pieces: AsyncIterator[str]
    verdict: dict[str, object]
    """For programs: `status` is answered, declined or unchecked."""


async def answer(body: Body, tier: Tier, fallback: Fallback | None, *, is_raw: bool) -> Answer:
    """`is_raw` says that the text is to be continued, unless it is a prompt that is known."""
    turns = [m for m in body.conversation if m.role in ("user", "assistant")]
    last = max((i for i, turn in enumerate(turns) if turn.role == "user"), default=None)
    if last is None:
        raise InputError("there is no message from the user")
    text = normalised(turns[last].text)
    task = await _off_the_loop(unwrap, text)
    if body.suffix or (isinstance(task, Question) and (is_raw or body.suffix is not None)):
        task = Gap(text, normalised(body.suffix or ""))
    if isinstance(task, Gap):
        code, reply = await _off_the_loop(complete, tier, task)
        return Answer(_lines(code), _verdict(reply, is_answered=bool(code)))
    if isinstance(task, Title):
        return Answer(_lines(task.text), {"status": "answered", "evidence": []})
    if isinstance(task, Rewrite):
        return await _rewritten(task, body, tier, fallback)
    reply = await _off_the_loop(_reply, tier, task, [turn.text for turn in turns[:last]])
    if fallback and reply.status == "declined":
        return Answer(_passed_on(body, reply, fallback), _unchecked(reply, fallback))
    return Answer(_lines(reply.text), _verdict(reply, is_answered=reply.status == "answered"))


def _reply(tier: Tier, question: Question, earlier: list[str]) -> Reply:
    tasks = (unwrap(normalised(message)) for message in earlier)
    said = [task.text for task in tasks if isinstance(task, Question)]
    return follow_up(tier, question.text, said, question.open_file)


async def _rewritten(task: Rewrite, body: Body, tier: Tier, fallback: Fallback | None) -> Answer:
    """A decline gives the code back as it was, since the assistant puts the reply in its place."""
    excerpt, lang = Excerpt(task.code), language_named(task.tag)
    reply = await _off_the_loop(
        tier.ask, task.text, code=excerpt.code, file=f"code.{task.tag}", lang=lang
    )
    is_new = reply.kind == "generate" and reply.lang == lang
    if reply.code is not None and (reply.original is not None or is_new):
        # New code is added to a selection, unless it is that selection filled in.
        is_added = is_new and task.code.strip() and excerpt.code.partition("(")[0] not in reply.code
        code = f"{excerpt.code}\n{reply.code}" if is_added else reply.code
        return Answer(_lines(excerpt.replaced_by(code)), _verdict(reply, is_answered=True))
    verdict = _verdict(reply, is_answered=False)
    if fallback and lang:
        try:
            text = "".join([piece async for piece in fallback.reply_to(body)])
        except OllamaError as error:
            verdict["fallback_error"] = str(error)
        else:
            code = next((fence.code for fence in find_fences(text)), Excerpt(text).code)
            mark = COMMENTS[lang].format(f"Unchecked: written by {fallback.model}")
            marked = excerpt.replaced_by(f"{mark}\n{code}")
            return Answer(_lines(marked), _unchecked(reply, fallback))
    return Answer(_lines(task.code), verdict)


async def _passed_on(body: Body, decline: Reply, fallback: Fallback) -> AsyncIterator[str]:
    mark = f"**Unchecked.** Owned Tier declined, so this is from the model `{fallback.model}`.\n\n"
    try:
        async for piece in fallback.reply_to(body):
            yield mark + piece
            mark = ""
    except OllamaError as error:
        said = decline.text if mark else "\n"
        yield f"{said}\nThe fallback `{fallback.model}` failed: {error}\n"


async def _lines(text: str) -> AsyncIterator[str]:
    for line in text.splitlines(keepends=True):
        yield line


def _verdict(reply: Reply | None, *, is_answered: bool) -> dict[str, object]:
    if reply and is_answered:
        return {"status": "answered", "evidence": reply.evidence}
    return {"status": "declined", "reason": (reply and reply.reason) or "No code fits here."}


def _unchecked(decline: Reply, fallback: Fallback) -> dict[str, object]:
    return {"status": "unchecked", "model": fallback.model, "reason": decline.reason}
