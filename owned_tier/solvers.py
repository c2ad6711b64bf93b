"""The solvers of each kind, in the order in which they are asked."""

import importlib
from typing import cast

from owned_tier.answer import Solver

SOLVERS = {
    "generate": (
        "conflicts",
        "inverse",
        "browser",
        "sql",
        "shell",
        "css",
        "html",
        "functions",
        "formulas",
        "classes",
        "byexample",
    ),
    "fix": ("solver",),
    "modify": ("code", "css", "html", "sql"),
    "explain": (
        "premises",
        "myths",
        "unanswerable",
        "running",
        "cascade",
        "errors",
        "notation",
        "pointing",
        "cards",
        "code",
        "lookup",
    ),
}


def solvers_of(kind: str) -> list[str]:
    return [f"{kind}.{name}" for name in SOLVERS[kind]]


def load_solver(name: str) -> Solver:
    """Each is imported when it is first reached, which keeps a cold start short."""
    return cast(Solver, importlib.import_module(f"owned_tier.{name}"))
