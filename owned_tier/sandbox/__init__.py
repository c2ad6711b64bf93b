"""Runs code that nobody has vouched for. docs/sandbox.md says what is promised."""

from owned_tier.sandbox.client import Sandbox
from owned_tier.sandbox.program import Failure, Outcome, Program, Result

__all__ = ["Failure", "Outcome", "Program", "Result", "Sandbox"]
