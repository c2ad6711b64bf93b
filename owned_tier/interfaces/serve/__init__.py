"""`owned-tier serve`: the tier as a model, behind Ollama's and OpenAI's APIs."""

import ipaddress
import os
import socket
import sys

from owned_tier.errors import InputError
from owned_tier.interfaces.cli import Parser

TOKEN_VARIABLE = "OWNED_TIER_TOKEN"
_PORT = 11435


def main(argv: list[str]) -> int:
    parser = Parser(prog="owned-tier serve", description="Serves a model named owned-tier.")
    parser.add_argument("--port", type=int, default=_PORT, help=f"{_PORT}; 0 takes a free one")
    parser.add_argument(
        "--host", default="127.0.0.1", help=f"anything but loopback needs ${TOKEN_VARIABLE}"
    )
    parser.add_argument(
        "--fallback", metavar="MODEL", help="the Ollama model, at $OLLAMA_HOST, for declined asks"
    )
    options = parser.parse_args(argv)
    token = os.environ.get(TOKEN_VARIABLE, "")
    if not token and not _is_loopback(options.host):
        raise InputError(f"set {TOKEN_VARIABLE} to a secret before listening on {options.host!r}")
    if not 0 <= options.port < 2**16:
        raise InputError("--port must be from 0 to 65535")

    import uvicorn

    from owned_tier.interfaces.serve.app import application
    from owned_tier.interfaces.serve.fallback import Fallback
    from owned_tier.tier import Tier

    ollama = os.environ.get("OLLAMA_HOST", "")
    fallback = Fallback(options.fallback, ollama) if options.fallback else None
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    with (
        socket.create_server((options.host, options.port), family=family) as listener,
        Tier() as tier,
    ):
        # Accepted sockets inherit this. Without it, each small reply waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = application(tier, fallback, host=options.host, token=token)
        host = f"[{options.host}]" if ":" in options.host else options.host
        print(f"Listening on http://{host}:{listener.getsockname()[1]}", file=sys.stderr)
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        uvicorn.Server(config).run([listener])
    return 0


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
