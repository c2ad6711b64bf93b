"""Grades the tier on `fixtures/rounds/`, and records the verdicts for the regression tests."""

import json
import sys
from collections import Counter

from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.graders import Grader
from owned_tier.bench.rounds import RECORD, WORTH, fingerprint, verdict_now
from owned_tier.bench.suite import load_suite
from owned_tier.tier import Tier


def main() -> None:
    if not find_browser():
        sys.exit(NO_BROWSER)
    earlier, recorded = json.loads(RECORD.read_bytes()), {}
    with Tier(folders=[]) as tier, Grader() as grader:
        for case in load_suite("rounds").cases:
            reply = tier.ask(case.ask)
            verdict = verdict_now(case, reply, earlier.get(case.id, ""), grader)
            recorded[case.id] = f"{verdict} {fingerprint(reply)}"
            before = earlier.get(case.id, verdict).split()[0]
            if WORTH[verdict] < WORTH[before]:
                print(f"{case.id}: was {before}, is {verdict}")
    RECORD.write_text(json.dumps(recorded, indent=0) + "\n", encoding="utf-8")
    print(dict(Counter(value.split()[0] for value in recorded.values())))


if __name__ == "__main__":
    main()
