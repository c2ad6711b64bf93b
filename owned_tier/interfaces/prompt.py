"""`owned-tier` alone on a terminal: one ask after another, with the sandbox kept warm."""

import contextlib
import sys
import threading
from collections import deque

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from owned_tier.errors import InputError
from owned_tier.interfaces.conversation import follow_up
from owned_tier.interfaces.display import show
from owned_tier.sandbox import Program
from owned_tier.tier import Tier

_GREETING = "Type or paste an ask. Enter sends it, Alt+Enter starts a new line, Ctrl+D leaves."
_REMEMBERED = 40


def main() -> int:
    session = PromptSession[str](
        "ask> ",
        multiline=True,
        prompt_continuation="...> ",
        history=_history(),
        key_bindings=_keys(),
    )
    earlier = deque[str](maxlen=_REMEMBERED)
    print(_GREETING)
    with Tier() as tier:
        threading.Thread(target=_warm, args=[tier], daemon=True).start()
        while True:
            try:
                text = session.prompt()
                if text.strip() in ("exit", "quit"):
                    return 0
                if text.strip():
                    reply = follow_up(tier, text, earlier)
                    earlier += [text, reply.text]
                    show(reply.text + "\n")
                    print()
            except InputError as error:
                print(f"owned-tier: {error}", file=sys.stderr)
            except KeyboardInterrupt:
                continue
            except EOFError:
                return 0


def _warm(tier: Tier) -> None:
    for lang in ("javascript", "python"):
        tier.context.sandbox.run(lang, Program("0"))


def _history() -> History:
    """Asks hold people's code, so the file is theirs alone to read."""
    with contextlib.suppress(OSError):
        file = platformdirs.user_state_path("owned-tier", ensure_exists=True) / "history"
        file.touch(mode=0o600)
        return FileHistory(file)
    return InMemoryHistory()


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    def send_unless_in_a_fence(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.text.count("```") % 2:
            buffer.insert_text("\n")
        else:
            buffer.validate_and_handle()

    @keys.add("escape", "enter")
    def start_a_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    return keys
