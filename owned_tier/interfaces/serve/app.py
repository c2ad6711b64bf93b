"""The routes."""

from collections.abc import Callable
from datetime import UTC, datetime

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from owned_tier.errors import InputError
from owned_tier.interfaces.serve import dialects
from owned_tier.interfaces.serve.answering import answer
from owned_tier.interfaces.serve.fallback import Fallback
from owned_tier.interfaces.serve.guard import Guard, body_of
from owned_tier.interfaces.serve.requests import MODEL, Body
from owned_tier.tier import Tier

# Clients compare this with the least Ollama that they work with, so it is the API's version.
_OLLAMA_VERSION = "0.6.4"


def application(tier: Tier, fallback: Fallback | None, *, host: str, token: str) -> ASGIApp:
    started, guard = datetime.now(UTC), Guard(host, token)

    async def ollama(request: Request) -> Response:
        body, is_chat = await _read(request), request.url.path.endswith("chat")
        if not (body.messages or body.prompt or body.suffix):
            # This is how a client asks Ollama to load a model.
            said = (
                {"message": {"role": "assistant", "content": ""}} if is_chat else {"response": ""}
            )
            return JSONResponse({"model": body.model, **said, "done": True, "done_reason": "load"})
        found = await answer(body, tier, fallback, is_raw=bool(body.raw))
        return await dialects.as_ollama(found, body, is_chat=is_chat)

    async def openai(request: Request) -> Response:
        body, is_chat = await _read(request), "chat" in request.url.path
        found = await answer(body, tier, fallback, is_raw=not is_chat)
        return await dialects.as_openai(found, body, is_chat=is_chat)

    async def show(request: Request) -> Response:
        await _read(request)
        return JSONResponse(dialects.ollama_description(started))

    def constant(value: object) -> Callable[[Request], Response]:
        return lambda _: JSONResponse(value)

    model = dialects.openai_description(started)
    routes = [
        Route("/", lambda _: PlainTextResponse("Owned Tier is running")),
        Route("/api/chat", ollama, methods=["POST"]),
        Route("/api/generate", ollama, methods=["POST"]),
        Route("/api/show", show, methods=["POST"]),
        Route("/api/tags", constant(dialects.ollama_listing(started))),
        Route("/api/version", constant({"version": _OLLAMA_VERSION})),
        Route("/v1/chat/completions", openai, methods=["POST"]),
        Route("/v1/completions", openai, methods=["POST"]),
        Route("/v1/models", constant({"object": "list", "data": [model]})),
        Route(f"/v1/models/{MODEL}", constant(model)),
    ]
    faults = (HTTPException, InputError, ClientDisconnect)
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(faults, _refusal))

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        responder: ASGIApp = app
        if scope["type"] == "http":
            try:
                guard.check(Request(scope))
            except HTTPException as error:
                responder = _refusal(Request(scope), error)
        await responder(scope, receive, send)

    return guarded


async def _read(request: Request) -> Body:
    try:
        body = msgspec.json.decode(await body_of(request), type=Body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"the request is not valid: {error}") from None
    name = body.model or body.name
    if name.removesuffix(":latest") != MODEL:
        raise HTTPException(404, f"model '{name}' not found; this server has only {MODEL}")
    return body


def _refusal(request: Request, error: Exception) -> Response:
    refusal = error if isinstance(error, HTTPException) else HTTPException(400, str(error))
    detail = {"message": refusal.detail, "type": "invalid_request_error"}
    is_openai = request.scope["path"].startswith("/v1/")
    said = {"error": detail if is_openai else refusal.detail}
    return JSONResponse(said, refusal.status_code, refusal.headers)
