"""The rounds that the tier was developed against, as regression tests.

The tests ask one in six, to stay quick. `python scripts/record_rounds.py` asks them all, names
those that do worse, and records the verdicts.
"""

import json

import pytest

from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.graders import Grader
from owned_tier.bench.rounds import RECORD, ROUNDS, WORTH, verdict_now
from owned_tier.bench.suite import load_suite

RECORDED = json.loads(RECORD.read_bytes())


@pytest.mark.parametrize("file", sorted(ROUNDS.glob("*.yaml")), ids=lambda file: file.stem)
def test_no_ask_does_worse_than_recorded(tier, file):
    cases = load_suite(str(file)).cases[::6]
    if any(case.runner == "page" for case in cases) and not find_browser():
        pytest.skip(NO_BROWSER)
    worse = []
    with Grader() as grader:
        for case in cases:
            before = RECORDED[case.id].split()[0]
            now = verdict_now(case, tier.ask(case.ask), RECORDED[case.id], grader)
            if WORTH[now] < WORTH[before]:
                worse.append(f"{case.id}: was {before}, is {now}")
    assert worse == []
