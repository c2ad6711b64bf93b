import os
import select
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")


def test_a_paste_is_one_ask_and_is_remembered(tmp_path):
    terminal, inner = pty.openpty()
    variables = {"XDG_STATE_HOME": str(tmp_path), "TERM": "xterm", "NO_COLOR": "1"}
    environment = os.environ | variables | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [sys.executable, "-m", "owned_tier"]
    process = subprocess.Popen(command, stdin=inner, stdout=inner, stderr=inner, env=environment)
    os.close(inner)

    def enter(keys, until):
        os.write(terminal, keys.encode())
        seen = b""
        while b"ask>" not in seen.partition(until.encode())[2]:
            assert select.select([terminal], [], [], 60)[0], seen
            seen += os.read(terminal, 65536)
        return seen.decode()

    try:
        enter("", "Ctrl+D")
        paste = "\x1b[200~rename n to size\r\rfunction half(n) {\r  return n / 2;\r}\x1b[201~"
        assert "+  return size / 2;" in enter(paste + "\r", "Checked")
        assert "(size) => size / 2" in enter("now make it an arrow function\r", "Checked")
        os.write(terminal, b"\x04")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(terminal)
    if sys.platform == "linux":
        history = tmp_path / "owned-tier" / "history"
        assert "arrow function" in history.read_text() and history.stat().st_mode & 0o077 == 0
