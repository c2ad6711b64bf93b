"""Turns away requests from web pages, from under other names, and without the token."""

import hmac
import socket
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request

LARGEST_BODY = 4_000_000
_LOOPBACK = frozenset(["localhost", "127.0.0.1", "::1"])
_EDITOR_SCHEMES = ("vscode-webview", "vscode-file")


class Guard:
    def __init__(self, host: str, token: str) -> None:
        self._names = {*_LOOPBACK, host.lower()}
        self._token = token
        if token:
            self._names.add(socket.gethostname().lower())

    def check(self, request: Request) -> None:
        # A page can point its own name at this address, and then only the Host header tells.
        names = {*self._names, request.scope["server"][0]}
        if _parts(f"//{request.headers.get('host', '')}")[1] not in names:
            raise HTTPException(403, "the Host header does not name this server")
        if "origin" in request.headers:
            scheme, name = _parts(request.headers["origin"])
            if name not in names and scheme not in _EDITOR_SCHEMES:
                raise HTTPException(403, "requests from this origin are refused")
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        is_right = hmac.compare_digest(given.encode("latin-1"), self._token.encode())
        if self._token and not (is_right and scheme.lower() == "bearer"):
            challenge = {"WWW-Authenticate": "Bearer"}
            raise HTTPException(401, "send the token as `Authorization: Bearer TOKEN`", challenge)


async def body_of(request: Request) -> bytes:
    """Counts what arrives, since a chunked body declares no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, "the request is over the limit of 4 MB")
    return bytes(body)


def _parts(url: str) -> tuple[str, str | None]:
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", None
    return parts.scheme, parts.hostname
