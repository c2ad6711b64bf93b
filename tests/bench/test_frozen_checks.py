"""Every gold passes and every foil fails. A failure names ids only, so the asks stay unread."""

import functools

import pytest

from owned_tier.bench.audit import faults
from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.suite import load_suite

needs_browser = pytest.mark.skipif(not find_browser(), reason=NO_BROWSER)
frozen = functools.cache(load_suite)
SIZES = {"syllabus": 568, "calibration": 48}
SLICES = [
    pytest.param(name, pages, part, parts, marks=[needs_browser] * pages)
    for name, pages, parts in [
        ("syllabus", True, 8),
        ("syllabus", False, 4),
        ("calibration", False, 1),
    ]
    for part in range(parts)
]


@pytest.mark.parametrize(("name", "pages", "part", "parts"), SLICES)
def test_golds_pass_and_foils_fail(grader, name, pages, part, parts):
    cases = [case for case in frozen(name).cases if (case.runner == "page") == pages][part::parts]
    problems = [] if cases else ["no asks"]
    for case in cases:
        try:
            problems += [f"{case.id}: {fault}" for _, fault, _ in faults([case], grader)]
        except Exception as error:  # Its traceback would show the ask.
            problems.append(f"{case.id}: the grader raised {type(error).__name__}")
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def test_the_suites_are_sealed_and_whole():
    found = {name: (frozen(name).sealed, len(frozen(name).cases)) for name in SIZES}
    assert found == {name: (True, size) for name, size in SIZES.items()}
