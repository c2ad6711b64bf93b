"""Grades the tier on `fixtures/rounds/`, and records the verdicts for the regression tests."""

import json
import sys
from collections import Counter

from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.graders import Grader
from owned_tier.bench.rounds import RECORD, fingerprint, verdict_of
from owned_tier.bench.suite import load_suite
from owned_tier.tier import Tier


def main() -> None:
    if not find_browser():
        sys.exit(NO_BROWSER)
    recorded = {}
    with Tier(folders=[]) as tier, Grader() as grader:
        for case in load_suite("rounds").cases:
            reply = tier.ask(case.ask)
            recorded[case.id] = f"{verdict_of(case, reply, grader)} {fingerprint(reply)}"
    RECORD.write_text(json.dumps(recorded, indent=0) + "\n", encoding="utf-8")
    print(dict(Counter(value.split()[0] for value in recorded.values())))


if __name__ == "__main__":
    main()
