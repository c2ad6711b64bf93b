"""`owned-tier lsp`: a language server on standard input and output."""

import logging
import sys
from contextlib import closing, redirect_stdout

from owned_tier.interfaces.cli import Parser


def main(argv: list[str]) -> int:
    parser = Parser(prog="owned-tier lsp", description="Speaks LSP on standard input and output.")
    parser.add_argument("--stdio", action="store_true", help="the default; some editors pass it")
    parser.parse_args(argv)

    from owned_tier.interfaces.lsp.server import Server
    from owned_tier.interfaces.lsp.tiers import Tiers

    # pygls warns of every cancellation that arrives after its reply, which is routine.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    protocol = sys.stdout.buffer
    # A stray print would corrupt the protocol.
    with closing(Tiers()) as tiers, redirect_stdout(sys.stderr):
        Server(tiers).serve(sys.stdin.buffer, protocol)
    return 0
