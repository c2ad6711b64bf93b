import pytest

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.generate import css
from owned_tier.knowledge import Knowledge
from owned_tier.reading import read_ask


@pytest.fixture(scope="module")
def proposed(sandbox):
    context = Context(Knowledge(), sandbox)
    return lambda text: list(css.propose(read_ask(text), context))


def answer(proposals):
    made = [p for p in proposals if isinstance(p, Candidate) and not p.account.leftovers]
    return " ".join(made[0].code.split()) if made else None


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        # A value by itself fills the slot that its neighbour left.
        ("round the corners of .a, by 10px", ".a { border-radius: 10px; }"),
        # Words that the answer bears out need no phrase.
        ("give .a a single 1px red border", ".a { border: 1px solid red; }"),
        # A reason is not a second order, and a story is not one either.
        ("make .a bold so the rows stand out", ".a { font-weight: bold; }"),
        ("make .a uppercase, people type in lowercase", ".a { text-transform: uppercase; }"),
        # The pieces of a phrase may stand apart.
        (
            "round only the top corners of .a by 6px",
            ".a { border-top-left-radius: 6px; border-top-right-radius: 6px; }",
        ),
        ("make the .help button bold", ".help { font-weight: bold; }"),
        ("make the .toolbar button bold", ".toolbar button { font-weight: bold; }"),
        (
            ".a red, .b blue. both bold",
            ".a { color: red; } .b { color: blue; } .a, .b { font-weight: bold; }",
        ),
    ],
)
def test_words_without_a_phrase_are_understood(proposed, ask, code):
    assert answer(proposed(ask)) == code


@pytest.mark.parametrize(
    "ask",
    [
        "make .a bold with a wavy edge",
        "make .a wobble in red",
        "give .a a red border and a squiggle",
        "limit .a to 3 lines, and show all of it on hover",
        "make .a 12px at the sides",
        "let clicks pass through .a, but links are special",
        "make .a red, blue",
        "on hover .a gets darker and the .b inside moves 4px right",
    ],
)
def test_a_word_that_the_answer_does_not_bear_out_is_left_over(proposed, ask):
    assert answer(proposed(ask)) is None


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ("make .a 300px wide and 200px tall, and a perfect square", "300px by 200px"),
        ("make .a 10px wide and 20px wide", "both `10px` and `20px`"),
        ("make .a at least 500px wide and at most 300px wide", "limits"),
        ("hide .a and make it bold", "hidden"),
    ],
)
def test_a_contradiction_is_declined_with_its_cause(proposed, ask, cause):
    (refusal,) = [p for p in proposed(ask) if isinstance(p, Decline)]
    assert refusal.final
    assert cause in refusal.reason
