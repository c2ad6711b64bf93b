"""An answer as Ollama or OpenAI would send it, streamed or whole."""

import json
import time
import uuid
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from starlette.responses import JSONResponse, Response, StreamingResponse

from owned_tier.interfaces.serve.answering import Answer
from owned_tier.interfaces.serve.requests import MODEL, Body

Json = dict[str, object]


async def as_ollama(answer: Answer, body: Body, *, is_chat: bool) -> Response:
    def line(text: str, *, done: bool) -> Json:
        said = (
            {"message": {"role": "assistant", "content": text}} if is_chat else {"response": text}
        )
        end = {"done_reason": "stop", "owned_tier": answer.verdict} if done else {}
        now = datetime.now(UTC).isoformat()
        return {"model": body.model, "created_at": now, **said, "done": done, **end}

    async def lines() -> AsyncIterator[str]:
        async for piece in answer.pieces:
            yield json.dumps(line(piece, done=False)) + "\n"
        yield json.dumps(line("", done=True)) + "\n"

    if body.stream is False:
        return JSONResponse(line(await _whole(answer), done=True))
    return StreamingResponse(lines(), media_type="application/x-ndjson")


async def as_openai(answer: Answer, body: Body, *, is_chat: bool) -> Response:
    kind = "chat.completion" + ".chunk" * bool(body.stream) if is_chat else "text_completion"
    head = {"id": f"cmpl-{uuid.uuid4().hex}", "object": kind, "created": int(time.time())}

    def chunk(text: str, *, done: bool) -> Json:
        message = {"delta" if body.stream else "message": {"role": "assistant", "content": text}}
        said = message if is_chat else {"text": text}
        choice = {"index": 0, **said, "finish_reason": "stop" if done else None}
        # No model read or wrote anything, so there are no tokens to count.
        usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
        end = {"usage": usage, "owned_tier": answer.verdict} if done else {}
        return {**head, "model": body.model, "choices": [choice], **end}

    async def events() -> AsyncIterator[str]:
        async for piece in answer.pieces:
            yield f"data: {json.dumps(chunk(piece, done=False))}\n\n"
        yield f"data: {json.dumps(chunk('', done=True))}\n\ndata: [DONE]\n\n"

    if body.stream:
        return StreamingResponse(events(), media_type="text/event-stream")
    return JSONResponse(chunk(await _whole(answer), done=True))


def ollama_listing(started: datetime) -> Json:
    name = f"{MODEL}:latest"
    model = {"name": name, "model": name, "size": 0, "digest": "0" * 64, "details": _DETAILS}
    return {"models": [{**model, "modified_at": started.isoformat()}]}


def ollama_description(started: datetime) -> Json:
    return {
        "modelfile": "",
        "parameters": "num_ctx 131072",
        # Assistants look for `.Suffix` to learn that they may send the text after the cursor.
        "template": "{{ .Prompt }}{{ .Suffix }}",
        "details": _DETAILS,
        "model_info": {"general.architecture": MODEL, f"{MODEL}.context_length": 131072},
        "capabilities": ["completion", "insert"],
        "modified_at": started.isoformat(),
    }


def openai_description(started: datetime) -> Json:
    return {"id": MODEL, "object": "model", "created": int(started.timestamp()), "owned_by": MODEL}


_DETAILS = {
    "format": "rules",
    "family": MODEL,
    "families": [MODEL],
    "parameter_size": "0",
    "quantization_level": "none",
}


async def _whole(answer: Answer) -> str:
    return "".join([piece async for piece in answer.pieces])
