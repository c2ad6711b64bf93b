import pytest


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        ("what does Array.prototype.contains() return", "includes"),
        ("how does json.parse() work in python", "json.loads"),
        ("what is the <modal> element for", "<dialog>"),
        ("what values does the css text-color property take", "`color`"),
        ("what does git push --forse do", "--force"),
    ],
)
def test_says_what_does_not_exist_and_what_does(explain, ask, expected):
    answer = explain(ask)
    assert "does not exist" in answer
    assert expected in answer


@pytest.mark.parametrize(
    "ask",
    [
        "what does Array.prototype.at() return",
        "what does os.fork() do in python",
        "what does datetime.now() give in python",
        "what is the <marquee> tag",
        "what is the data-id attribute in html",
        "what does git commit --amen do",
        "how do I implement Array.prototype.shuffle()",
        "what is math.py for",
    ],
)
def test_does_not_deny_what_is_real_or_the_askers_own(explain, ask):
    assert "does not exist" not in str(explain(ask))


def test_refutes_a_myth_but_not_its_denial(explain):
    assert explain("In JavaScript var is block scoped, right?").startswith("No.")
    assert not str(explain("In JavaScript var is not block scoped, right?")).startswith("No.")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ("why does my fetchOrders function hang?", "missing context"),
        ("what should I feed my pet snake", "not about code"),
    ],
)
def test_names_the_cause_of_a_decline(explain, ask, cause):
    assert cause in explain(ask)


@pytest.mark.parametrize(
    "claim",
    [
        "sorted() returns a new list in python, right?",
        "UNION ALL keeps duplicates, right?",
        "== and === are not the same in js, correct?",
        "git fetch doesn't merge anything, right?",
        "That tuples are mutable is a myth, right?",
    ],
)
def test_does_not_say_no_to_a_true_claim(explain, claim):
    assert not str(explain(claim)).startswith("No.")
