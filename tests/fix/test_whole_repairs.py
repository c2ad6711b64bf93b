import pytest

from owned_tier.fences import fenced
from owned_tier.tier import Tier

AREA = "def area(w, h):\n    w * h\n"


@pytest.fixture(scope="module")
def tier():
    with Tier([]) as shared:
        yield shared


def ask(tier, words, code, lang="python"):
    return tier.ask(f"{words}\n{fenced(code, lang)}")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("It returns None, and it skips the border", "skips the border"),
        ("It is broken. It should be rounded to 2 decimals", "decimals"),
        ("It is broken, it should return -1 when there is no width", "-1"),
        ("It is broken. If a side is unknown it must use the other", "side is unknown"),
        ("ZeroDivisionError: division by zero", "does not explain"),
    ],
)
def test_one_repair_does_not_answer_something_else(tier, words, reason):
    reply = ask(tier, words, AREA)
    assert reply.status == "declined"
    assert reason in reply.reason


def test_an_effect_is_not_a_second_complaint(tier):
    assert "return w * h" in ask(tier, "It returns None, and so the total is wrong", AREA).code


def test_code_that_still_raises_is_declined(tier):
    code = "def walk(n):\n    steps = walk(n + 1) + 2\n    steps * 2\n"
    assert "RecursionError" in ask(tier, "fix this", code).reason


def test_an_error_from_the_run_leads_to_the_next_repair(tier):
    code = "def total(prices)\n    amounts = sum(prices)\n    print(amounts)\n    return amount\n"
    assert "return amounts" in ask(tier, "fix this", code).code


def test_a_pasted_error_is_reproduced_and_seen_gone(tier):
    code = "def middle(items):\n    return items[len(items) / 2]\n"
    reply = ask(tier, "TypeError: list indices must be integers or slices, not float", code)
    assert "reproduced" in reply.evidence[0]


def test_a_loose_example_counts_only_if_the_code_does_what_is_reported(tier):
    code = "function net(price, tax) {\n  return price - tax;\n}"
    assert "price + tax" in ask(tier, "I get 7 for 10 and 3, it should be 13", code, "js").code
    assert ask(tier, "I get 8 for 10 and 3, it should be 13", code, "js").status == "declined"


def test_a_wrong_yes_is_not_mended_by_negating_every_answer(tier):
    code = "def alike(a, b):\n    return len(a) == len(b)\n"
    assert ask(tier, 'bug: alike("ab", "cd") should be False', code).status == "declined"


def test_non_breaking_indentation_is_replaced_and_strings_are_kept(tier):
    code = "def f():\n\u00a0\u00a0return 'a\u00a0b'\n"
    assert ask(tier, "fix this", code).code == "def f():\n  return 'a\u00a0b'\n"


def test_an_error_with_no_message_is_explained_by_a_typo(tier):
    code = "def total(prices):\n    return sum(prces)\n"
    assert "sum(prices)" in ask(tier, "NameError", code).code


def test_two_reported_results_are_seen_to_go_with_one_repair(tier):
    code = "def has_even(a):\n    for n in a:\n        if n % 2 == 0:\n            return True\n"
    code += "        else:\n            return False\n"
    reply = ask(tier, "has_even([1, 2]) says False and has_even([]) says None", code)
    assert reply.code.endswith("\n    return False\n")


def test_a_stated_fallback_becomes_the_guard(tier):
    code = "def share(yes, no):\n    return yes / (yes + no)\n"
    assert "return 0.5" in ask(tier, "ZeroDivisionError with no votes. I want 0.5 then", code).code


def test_a_bare_report_is_not_read_as_an_order(tier):
    code = "def limit():\n    return compute(3)\n"
    assert ask(tier, "I get 4 instead of 3", code).status == "declined"


SQUAD = "def pick(names, out=[]):\n    out.extend(names[:-1])\n    return out\n"
GROSS = "def gross(net, tax):\n    retrun net - tax\n"


@pytest.mark.parametrize(
    ("words", "code"),
    [("The last name is missing", SQUAD), ("The tax is subtracted rather than added", GROSS)],
)
def test_a_fault_beside_the_symptom_is_not_the_answer(tier, words, code):
    assert "nothing that answers" in ask(tier, words, code).reason
    assert ask(tier, "fix this", code).status == "answered"


@pytest.mark.parametrize(
    "words",
    [
        "It is broken. Hidden panels must be skipped",
        "It is broken, and it should use the width if the height is unknown",
    ],
)
def test_an_added_requirement_is_not_dropped(tier, words):
    assert "nothing that answers" in ask(tier, words, AREA).reason
