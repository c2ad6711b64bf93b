"""The `owned-tier` command. Each subcommand is a module with `main(argv)`, imported on use."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from owned_tier.errors import InputError

_COLLECT_AFTER = 10_000
COMMANDS = {
    "ask": ("interfaces.ask", "answer one ask"),
    "fix": ("interfaces.fix", "find and repair faults in files"),
    "batch": ("interfaces.batch", "answer JSON Lines from standard input"),
    "check": ("interfaces.check", "run the tests inside cards and rules"),
    "lsp": ("interfaces.lsp", "run the language server"),
    "serve": ("interfaces.serve", "answer over Ollama's and OpenAI's HTTP APIs"),
    "bench": ("bench.command", "score the tier, and models, on a suite of asks"),
}


class Parser(argparse.ArgumentParser):
    """Reports bad usage in one line."""

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    # The indexes are long-lived and an ask's values hold few cycles, so collecting often is waste.
    gc.set_threshold(_COLLECT_AFTER)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _dispatch(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"owned-tier: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _dispatch(arguments: list[str]) -> int:
    name = arguments[0] if arguments else ""
    if name in COMMANDS:
        command = importlib.import_module(f"owned_tier.{COMMANDS[name][0]}")
        return int(command.main(arguments[1:]))
    if not arguments and sys.stdin.isatty() and sys.stdout.isatty():
        from owned_tier.interfaces import prompt

        return prompt.main()
    if name in ("-h", "--help"):
        print("usage: owned-tier COMMAND [--help]\n")
        print("\n".join(f"  {name:<7}{summary}" for name, (_, summary) in COMMANDS.items()))
        print("\nWith no command, on a terminal, it opens a prompt.")
        return 0
    if name == "--version":
        from importlib.metadata import version

        print(version("owned-tier"))
        return 0
    problem = f"unknown command {name!r}" if name else "a command is needed"
    raise InputError(f"{problem}; use one of {', '.join(COMMANDS)}")
