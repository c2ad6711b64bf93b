"""Checks the checks of a suite: every gold answer passes, and every foil fails."""

import argparse
import sys
from pathlib import Path

import yaml

from owned_tier.bench.audit import faults, rejections
from owned_tier.bench.graders import Grader
from owned_tier.bench.suite import load_suite
from owned_tier.errors import InputError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("--only", help="ids, separated by commas")
    parser.add_argument("--asks", action="store_true", help="print the asks without their checks")
    parser.add_argument("--answers", type=Path, help="grade a YAML mapping of id to answer instead")
    options = parser.parse_args()
    try:
        suite = load_suite(options.suite)
    except InputError as error:
        parser.exit(2, f"{error}\n")
    cases = [c for c in suite.cases if not options.only or c.id in options.only.split(",")]
    if options.asks:
        if suite.sealed:
            parser.exit(2, f"{suite.name} is sealed\n")
        print("\n".join(f"=== {case.id}\n{case.ask}" for case in cases))
        return 0
    with Grader() as grader:
        if options.answers:
            found = list(rejections(cases, yaml.safe_load(options.answers.read_bytes()), grader))
        else:
            found = list(faults(cases, grader))
    for case_id, fault, detail in found:
        print(f"{case_id}: {fault}", "" if suite.sealed else detail)
    print(f"{len(cases)} asks, {len(found)} faults")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
