import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SET_UP = HERE.parents[1] / "editors" / "neovim" / "owned-tier.lua"


@pytest.fixture
def neovim():
    program = shutil.which("nvim")
    banner = subprocess.check_output([program, "--version"], text=True) if program else "0.0"
    if tuple(map(int, re.search(r"(\d+)\.(\d+)", banner).groups())) < (0, 11):
        pytest.skip("Neovim 0.11 or later is not on the PATH")
    return program


def test_a_session_in_neovim_with_the_documented_set_up(neovim, tmp_path):
    file = tmp_path / "demo.js"
    file.write_bytes(
        'const bad = (n) => "😀" && n === NaN;\r\n// ask: sum of the odd numbers\r\n'.encode()
    )
    homes = {f"XDG_{name}_HOME": str(tmp_path) for name in ("CONFIG", "DATA", "STATE")}
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [neovim, "--headless", "-u", SET_UP, "-l", HERE / "neovim_session.lua", file]
    done = subprocess.run(
        command,
        env=os.environ | homes | {"PATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["fault"] == "n === NaN"
    assert "Number.isNaN" in seen["hover"] and "closure" in seen["explanation"]
    saved = file.read_bytes().decode()
    assert saved.startswith('const bad = (count) => "😀" && Number.isNaN(count);\r\n')
    assert "odd numbers\r\nfunction " in saved and saved.count("\n") == saved.count("\r\n")
