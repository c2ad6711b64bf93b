"""Where, when and with what code a run was made."""

import os
import platform
import re
import shlex
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from owned_tier.locations import ROOT


def sitting(argv: list[str]) -> dict[str, Any]:
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": shlex.join(["owned-tier", "bench", *argv]),
        "commit": _commit(),
        "hardware": f"{_processor()}, {os.cpu_count()} cores",
        "system": platform.platform(terse=True),
        "python": platform.python_version(),
    }


def _commit() -> str:
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        return ""
    git = ["git", "--no-optional-locks", "-C", str(ROOT)]
    head, changes = (
        subprocess.run([*git, *words], capture_output=True, text=True, check=False).stdout.strip()
        for words in (["rev-parse", "HEAD"], ["status", "--porcelain"])
    )
    return head + ("-dirty" if changes else "")


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    named = facts.exists() and re.search(r"model name\s*: (.*)", facts.read_text(encoding="utf-8"))
    return named[1] if named else platform.processor() or platform.machine()
