"""Runs the tests inside cards and rules, for `owned-tier check` and the test suite."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from owned_tier.answer import Context
from owned_tier.english import Grammar
from owned_tier.knowledge import Place, Problem
from owned_tier.solvers import SOLVERS, load_solver, solvers_of


def find_problems(
    context: Context, within: Iterable[Path] = (), only: str = ""
) -> Iterator[Problem]:
    """The faults of entries under these paths, or of all. `only` names one kind or solver."""
    paths = [path.resolve() for path in within]

    def wanted(place: Place) -> bool:
        return not paths or any(Path(place.file).is_relative_to(path) for path in paths)

    def every_problem() -> Iterator[Problem]:
        Grammar(context.knowledge)
        for kind in SOLVERS:
            for name in solvers_of(kind):
                if name.startswith(only):
                    yield from load_solver(name).audit(context, wanted)
        yield from context.knowledge.problems

    seen = set()
    for problem in every_problem():
        if wanted(problem.place) and problem not in seen:
            seen.add(problem)
            yield problem
