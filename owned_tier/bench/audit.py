"""Audits a suite's checks: every gold answer must pass, and every foil must fail."""

from collections.abc import Iterable, Iterator, Mapping

from owned_tier.bench.graders import Grader
from owned_tier.bench.suite import Case


def faults(cases: Iterable[Case], grader: Grader) -> Iterator[tuple[str, str, str]]:
    """The id, the fault and its detail, for each check that does not do its job."""
    for case in cases:
        gold = grader.grade(case, case.gold)
        if gold.verdict != "correct":
            yield case.id, f"the gold answer is {gold.verdict}", gold.detail
        if not case.foil or grader.grade(case, case.foil).verdict == "correct":
            yield case.id, "no foil fails", ""


def rejections(
    cases: Iterable[Case], answers: Mapping[str, str], grader: Grader
) -> Iterator[tuple[str, str, str]]:
    """The same for a second author's answers, which show checks that are too strict."""
    for case in cases:
        grade = grader.grade(case, answers.get(case.id, ""))
        if grade.verdict != "correct":
            yield case.id, f"the second answer is {grade.verdict}", grade.detail
