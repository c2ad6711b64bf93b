"""Times each kind of ask: warm through the Python API, and cold through the command line."""

import compileall
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import owned_tier
from owned_tier.reading import read_ask
from owned_tier.tier import Tier

ASKS = {
    "card": "python list vs tuple",
    "run Python": "what does this print\n```python\nprint(sorted({3, 1} | {2}))\n```",
    "function": "js function for the sum of the squares of the odd numbers in an array",
    "by example": 'py: f("Ng, Tam") -> "T. Ng", f("Wei, Li") -> "L. Wei", f("Bo, Al") -> "A. Bo"',
    "CSS": "css: give .panel a 2px dashed teal border and 12px padding",
    "HTML": "html number input from 1 to 9, required, labelled Seats",
    "browser script": "when #clear is clicked, empty the input #query",
    "SQL": "sql: average age per kind from pets(id, kind, age)",
    "shell": "git show the last 4 commits, one line each",
    "fix": "fix this\n```python\ndef area(width):\n    return widht * 2\n```",
    "modify": "rename n to size\n```js\nconst half = (n) => n / 2;\n```",
}
FUNCTION = "def step_{0}(count):\n    total = count + {0}\n    return total * 2\n\n\n"
SENTENCE = "Sort the orders by date, newest first, and skip any that have no total. "


def milliseconds(work: Callable[[], object], runs: int) -> float:
    """The median, after one run that fills the caches."""
    times = []
    for _ in range(runs + 1):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]) * 1000


def main() -> None:
    # An installed package has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(Path(owned_tier.__file__).parent, quiet=1)
    print(f"{'ask':<16}{'status':<10}{'warm ms':>8}{'cold ms':>9}")
    with Tier() as tier:
        for name, ask in ASKS.items():
            command = [sys.executable, "-m", "owned_tier", "ask", ask]
            run = partial(subprocess.run, command, stdin=subprocess.DEVNULL, capture_output=True)
            warm, cold = milliseconds(partial(tier.ask, ask), 9), milliseconds(run, 3)
            print(f"{name:<16}{tier.ask(ask).status:<10}{warm:>8.1f}{cold:>9.0f}")
        print(f"\n{'growth':<26}{'ms':>8}{'ms at 10x':>11}")
        files = ["".join(map(FUNCTION.format, range(count))) for count in (400, 4000)]
        growth: dict[str, Sequence[Callable[[], object]]] = {
            "reading 10 sentences": [partial(read_ask, SENTENCE * n) for n in (10, 100)],
            "fix, 2,000 lines": [partial(tier.ask, "fix this", code=c, file="a.py") for c in files],
            "modify, 2,000 lines": [
                partial(tier.ask, "rename step_7 to seventh", code=c, file="a.py") for c in files
            ],
        }
        for name, (small, large) in growth.items():
            print(f"{name:<26}{milliseconds(small, 3):>8.1f}{milliseconds(large, 1):>11.1f}")


if __name__ == "__main__":
    main()
