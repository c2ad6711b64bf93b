import pytest

from owned_tier.answer import Context
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code import answer_to
from owned_tier.modify.code.schema import book_of
from owned_tier.modify.code.source import Source
from owned_tier.modify.code.trial import Claim, check_change
from owned_tier.reading import Snippet

LOOP = "def total(xs):\n    t = 0\n    for x in xs:\n        t += x\n    return t\n"
HALF = "def half(n):\n    return n / 2\n"


@pytest.fixture(scope="module")
def context(sandbox):
    return Context(Knowledge(), sandbox)


def changed(context, words, code):
    best = answer_to(words, Snippet(code, "python"), context)
    return best and best.code


@pytest.mark.parametrize(
    "words",
    [
        "This takes ages with 50,000 rows. Use sum.",
        "Use sum, the loop is slow.",
        "Use sum. It should still return 0 when the list is empty.",
        "Use sum and keep the name.",
    ],
)
def test_commentary_is_passed_over(context, words):
    assert changed(context, words, LOOP) == "def total(xs):\n    return sum(xs)\n"


@pytest.mark.parametrize(
    "words",
    [
        "Use sum. Keep the result under 100.",
        "Use sum. Duplicates count once.",
        "Use sum so duplicates count once.",
        "Use sum. It should stay the same, except that text is converted.",
    ],
)
def test_a_requirement_is_not_commentary(context, words):
    assert changed(context, words, LOOP) is None


def test_an_example_in_the_ask_must_hold(context):
    words = "Round the result to 1 decimal. half(0.5) should give {}"
    assert "round(n / 2, 1)" in changed(context, words.format(0.2), HALF)
    assert changed(context, words.format(0.3), HALF) is None


def test_a_new_parameter_that_nothing_reads_is_declined(context):
    assert changed(context, "add a colour parameter, default 'red'", HALF) is None


def test_a_later_step_does_not_undo_an_earlier_one(context):
    code = 'def order(posts):\n    return sorted(posts, key=lambda p: p["id"])\n'
    assert 'p["date"], reverse=True' in changed(context, "newest first, sort by date", code)


@pytest.mark.parametrize(
    ("body", "passes"),
    [("n * 0.5", False), ("n.half()", False), ("0 if n is None else n / 2", True)],
)
def test_a_change_of_behaviour_must_show_and_work(context, body, passes):
    before, after = Source(HALF, "python"), Source(HALF.replace("n / 2", body), "python")
    terms = book_of(context.knowledge).terms
    check = check_change(before, after, Claim("behaviour", shows=True), terms, context.sandbox)
    assert check.passed == passes
