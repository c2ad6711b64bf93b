"""Installs a built wheel, and then the last commit by its git address, as a user would.

Each goes into a new virtual environment, and must answer from outside the checkout with no Node
on the PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ASKS = ("python function to reverse a string", "javascript function to reverse a string")
USES_PACKAGED_DATA = """
import sys
from owned_tier import locations
from owned_tier.knowledge import reference
from owned_tier.sandbox import Program, Sandbox

assert locations.ROOT.is_relative_to(sys.prefix), locations.ROOT
for folder in (locations.CARDS, locations.RULES, locations.FIXTURES / "syllabus"):
    assert any(folder.iterdir()), folder
assert reference.python("len")
sandbox = Sandbox()
assert sandbox.css_accepts([("color", "red"), ("color", "1px")]) == [True, False]
page = sandbox.run("javascript", Program("console.log(document.title)", page="<title>a</title>"))
assert page.output == "a\\n", page
"""


def run(*command: str | Path, within: Path) -> None:
    """Runs a command that can find git, in `within`, and no other program."""
    environment = os.environ | {"PATH": str(within / "bin")}
    environment.pop("PYTHONPATH", None)
    subprocess.run(command, cwd=within, env=environment, stdin=subprocess.DEVNULL, check=True)


def check(requirement: str, home: Path, within: Path) -> None:
    print(f"Installing {requirement}", flush=True)
    venv.create(home, with_pip=True, symlinks=True)
    python = home / "bin" / "python"
    run(python, "-m", "pip", "install", "--quiet", requirement, within=within)
    run(python, "-c", USES_PACKAGED_DATA, within=within)
    for ask in ASKS:
        run(home / "bin" / "owned-tier", "ask", ask, within=within)


def main() -> None:
    git = shutil.which("git") or sys.exit("git is not installed")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        (scratch / "bin").mkdir()
        (scratch / "bin" / "git").symlink_to(git)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", CHECKOUT, within=scratch)
        [wheel] = scratch.glob("*.whl")
        print(f"The wheel is {wheel.stat().st_size / 1e6:.1f} MB")
        check(str(wheel), scratch / "from-wheel", scratch)
        check(f"git+{CHECKOUT.as_uri()}", scratch / "from-git", scratch)


if __name__ == "__main__":
    main()
