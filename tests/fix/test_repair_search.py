import pytest

from owned_tier.fences import fenced
from owned_tier.fix.code.source import Source
from owned_tier.fix.search.coverage import suspicion
from owned_tier.fix.search.expectations import Expectation
from owned_tier.fix.search.trials import Trial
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


def ask(tier, words, code, lang="python"):
    return tier.ask(f"{words}\n{fenced(code, lang)}")


def test_a_statement_is_made_conditional(tier):
    code = "def both(a, b):\n    out = []\n    for x in a:\n        for y in b:\n"
    code += "            out.append(x)\n    return out"
    tests = "assert both([1, 2], [2, 3]) == [2]\nassert both([4], [5]) == []\n"
    tests += "assert both([7, 8], [8, 7]) == [7, 8]\nassert both([3, 1], [1]) == [1]"
    reply = tier.ask(f"fix this\n{fenced(code, 'python')}\n{fenced(tests, 'python')}")
    assert "if x == y:" in reply.code


def test_two_edits_are_found_when_one_passes_more_tests(tier):
    code = "function f(a, b) {\n  if (a > 9) return a - b;\n  return a * 3 + b;\n}"
    words = "fix: f(20, 7) should be 27, f(31, 2) should be 33, f(8, 5) should be 19"
    reply = ask(tier, f"{words} and f(7, 2) should be 19", code, "js")
    assert "return a + b" in reply.code and "a * 3 - b" in reply.code


def test_a_constant_is_not_bent_to_fit_one_example(tier):
    code = "def cost(n):\n    return 2 * n"
    assert ask(tier, "bug: cost(1) should be 3", code).status == "declined"


def test_the_catalog_judges_a_function_that_names_its_task(tier):
    code = "def gcd(a, b):\n    while b:\n        a, b = b, a // b\n    return a"
    reply = ask(tier, "this is wrong", code)
    assert "a % b" in reply.code
    assert "catalog" in reply.evidence[0]


def test_the_catalog_does_not_judge_a_function_for_other_data(tier):
    code = "function highest(bids) {\n  return Math.max(...bids.map((b) => b.amount));\n}"
    assert ask(tier, "this is wrong", code, "js").status == "declined"


def test_a_result_typed_without_quotes_is_read(tier):
    code = "function clock(s: number): string {\n  return `${Math.ceil(s / 60)}:${s % 60}`;\n}"
    assert "Math.floor" in ask(tier, "clock(135) shows 3:15, I want 2:15", code, "ts").code


def test_statements_that_only_passing_tests_run_are_not_suspected(tier):
    code = "def f(n):\n    if n < 0:\n        return 0\n    return n + 1\n"
    source = Source(code, "python", {}, None)
    trial = Trial("python", (Expectation("f(-1)", 0), Expectation("f(3)", 9)))
    suspicious = suspicion(source, trial, tier.context.sandbox)
    scores = [suspicious(code.index(text)) for text in ("return 0", "if n", "return n")]
    assert scores[0] == 0 < scores[1] < scores[2]
