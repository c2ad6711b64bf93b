"""The rounds that the tier was developed against, as regression tests.

After a change that mends or loses asks on purpose, `python scripts/record_rounds.py` records it.
"""

import json

import pytest

from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.graders import Grader
from owned_tier.bench.rounds import RECORD, ROUNDS, fingerprint, verdict_of
from owned_tier.bench.suite import load_suite

RECORDED = json.loads(RECORD.read_bytes())
WORTH = {"wrong": -1, "declined": 0, "correct": 1}


@pytest.mark.parametrize("file", sorted(ROUNDS.glob("*.yaml")), ids=lambda file: file.stem)
def test_no_ask_does_worse_than_recorded(tier, file):
    cases = load_suite(str(file)).cases
    if any(case.runner == "page" for case in cases) and not find_browser():
        pytest.skip(NO_BROWSER)
    worse = []
    with Grader() as grader:
        for case in cases:
            reply = tier.ask(case.ask)
            before, mark = RECORDED[case.id].split()
            # Grading is the slow part, and a reply that has not changed keeps its grade.
            now = before if mark == fingerprint(reply) else verdict_of(case, reply, grader)
            if WORTH[now] < WORTH[before]:
                worse.append(f"{case.id}: was {before}, is {now}")
    assert worse == []
