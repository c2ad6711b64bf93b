import pytest

from owned_tier.fences import fenced
from owned_tier.tier import Tier


@pytest.fixture(scope="module")
def tier():
    with Tier([]) as shared:
        yield shared


def test_examples_guide_a_repair_that_no_rule_knows(tier):
    code = fenced("function net(price, tax) {\n  return price - tax;\n}", "js")
    reply = tier.ask(f"fix: net(10, 3) should be 13 and net(4, 1) should be 5\n{code}")
    assert "price + tax" in reply.code
    assert "it was run" in reply.evidence[0]


def test_edits_that_fit_and_disagree_are_declined(tier):
    code = fenced("function f(a, b) {\n  return a / b;\n}", "js")
    reply = tier.ask(f"bug: f(2, 2) should be 4\n{code}")
    assert reply.status == "declined"
    assert "another example" in reply.reason


def test_a_rule_that_fails_the_example_is_not_the_answer(tier):
    code = fenced("function top(a) {\n  return Math.max(a);\n}", "js")
    assert tier.ask(f"bug: top([1, 2]) should be 977\n{code}").status == "declined"


def test_an_endless_loop_is_stopped_and_repaired(tier):
    code = "function f(n) {\n  let c = 0;\n  while (n > 0) { n += 2; c++; }\n  return c;\n}"
    reply = tier.ask(f"fix: f(6) should be 3 and f(1) should be 1\n{fenced(code, 'js')}")
    assert "n -= 2" in reply.code
