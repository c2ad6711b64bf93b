import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.fences import fenced
from owned_tier.fix.finders import find
from owned_tier.fix.repairs import repair
from owned_tier.syntax.validity import python_error
from owned_tier.tier import Tier

WORKING = """def totals(orders):
    found = {"all": 0}
    for order in orders:
        if order["paid"]:
            found["all"] += round(order["price"], 2)
    return found
"""
WARMEST = (
    "def warmest(a):\n    best = 0\n    for t in a:\n        best = max(best, t)\n    return best\n"
)


@pytest.fixture(scope="module")
def tier():
    with Tier([]) as shared:
        yield shared


def ask(tier, words, code, lang="python"):
    return tier.ask(f"{words}\n{fenced(code, lang)}")


def test_the_answer_has_the_whole_code_a_reason_and_a_diff(tier):
    code = "// keep me\nconst ids = text.split(',').map(parseInt);\n"
    reply = ask(tier, "I get NaN", code, "js")
    assert reply.original == code
    assert reply.code.startswith("// keep me\n") and "parseInt(text, 10)" in reply.code
    assert "- Line 2:" in reply.text and "```diff" in reply.text


def test_a_suspect_needs_its_symptom(tier):
    assert "-inf" in ask(tier, "it's wrong when all are below freezing", WARMEST).code
    assert ask(tier, "fix this", WARMEST).cause == "no fault found"


def test_syntax_and_logic_are_repaired_together(tier):
    reply = ask(tier, "fix this", "def area(w, h)\n    w * h\n")
    assert reply.code == "def area(w, h):\n    return w * h\n"


def test_half_a_fix_is_declined(tier):
    code = "def area(w, h):\n    w * h\n"
    assert ask(tier, "There are two bugs here", code).status == "declined"
    assert ask(tier, "fix this and add a test for it", code).status == "declined"


def test_a_page_has_its_scripts_checked(tier):
    page = "<p>hi</p>\n<script>\nconst n = 0;\nn += 1;\n</script>\n"
    assert repair(page, "html", tier.context).code == page.replace("const", "let")


def test_a_name_that_may_be_defined_elsewhere_is_no_fault(tier):
    assert find("render(settings)\n", "python", tier.context) == []


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sampled_from([i for i, mark in enumerate(WORKING) if mark in ":)]}"]))
def test_a_lost_mark_is_put_back(tier, at):
    broken = WORKING[:at] + WORKING[at + 1 :]
    assert python_error(broken)
    assert repair(broken, "python", tier.context).code == WORKING
