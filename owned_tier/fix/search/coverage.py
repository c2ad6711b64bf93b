"""Ranks statements by how much more the failing tests run them than the passing ones do."""

import math
from collections.abc import Callable

from owned_tier.fix.code.source import Source, parts
from owned_tier.fix.search.trials import Trial
from owned_tier.sandbox import Sandbox
from owned_tier.syntax.edits import TextEdit, apply_edits, indent_at
from owned_tier.syntax.trees import span


def suspicion(source: Source, trial: Trial, sandbox: Sandbox) -> Callable[[int], float]:
    """For an offset, from 1 down to 0 where no failing test comes. It is Ochiai's measure."""
    is_python = source.lang == "python"
    blocks = source.root.find_all(kind="block" if is_python else "statement_block")
    spans = sorted(span(statement) for block in blocks for statement in parts(block))
    marks = []
    for number, (start, _) in enumerate(spans):
        indent = indent_at(source.code, start)
        opens_line = is_python and source.code[:start].endswith(f"\n{indent}")
        gap = f"\n{indent}" if opens_line else "; "
        marks.append(TextEdit(start, start, f"__at({number}){gap}"))
    run = trial.harness.run([apply_edits(source.code, marks)], sandbox)[0]
    tests = list(zip(trial.marks(run), run.covered, strict=False))
    failing = sum(not passed for passed, _ in tests)
    if run.error or not failing:
        return lambda _: 1
    scores = []
    for number in range(len(spans)):
        reaching = [passed for passed, reached in tests if number in reached]
        scores.append(reaching.count(False) / math.sqrt(failing * len(reaching) or 1))

    def at(offset: int) -> float:
        holders = [n for n, (start, end) in enumerate(spans) if start <= offset <= end]
        return scores[holders[-1]] if holders else 1

    return at
