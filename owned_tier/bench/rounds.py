"""How the tier did on each ask of `fixtures/rounds/`, kept so that tests can see a step back."""

import hashlib

from owned_tier.answer import Reply
from owned_tier.bench.graders import Grader
from owned_tier.bench.suite import Case
from owned_tier.locations import FIXTURES

ROUNDS = FIXTURES / "rounds"
RECORD = ROUNDS / "recorded.json"
WORTH = {"wrong": -1, "declined": 0, "correct": 1}


def fingerprint(reply: Reply) -> str:
    return hashlib.sha256(reply.text.encode()).hexdigest()[:10]


def verdict_of(case: Case, reply: Reply, grader: Grader) -> str:
    return grader.grade(case, reply.text).verdict if reply.status == "answered" else "declined"


def verdict_now(case: Case, reply: Reply, recorded: str, grader: Grader) -> str:
    """Grading is the slow part, and a reply that has not changed keeps its grade."""
    before, _, mark = recorded.partition(" ")
    return before if mark == fingerprint(reply) else verdict_of(case, reply, grader)
