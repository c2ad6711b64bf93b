import re

import pytest

from owned_tier.compose.catalog.types import same_value
from owned_tier.compose.examples.synthesis import call_text
from owned_tier.sandbox import Program

STAFF = [
    {"name": "Bo", "team": "a", "pay": 5},
    {"name": "Al", "team": "b", "pay": 9},
    {"name": "Cy", "team": "a", "pay": 7},
]
OF_STAFF = "a list of objects with name, team and pay"


def called(tier, ask, lang, *arguments):
    reply = tier.ask(ask, lang=lang)
    assert reply.status == "answered", reply.reason
    name = re.findall(r"^(?:def|function) (\w+)", reply.code, re.MULTILINE)[-1]
    (outcome,) = tier.context.sandbox.run(
        lang, Program(reply.code, (call_text(name, arguments, lang),))
    ).outcomes
    return outcome.error.name if outcome.error else outcome.value


@pytest.mark.parametrize("lang", ["javascript", "python"])
@pytest.mark.parametrize(
    ("ask", "arguments", "expected"),
    [
        ("sum of the squares of the even numbers in a list", [[1, 2, 4]], 20),
        ("function to remove the negative numbers from a list", [[1, -2, 0]], [1, 0]),
        ("count the numbers greater than 10 in a list", [[10, 11, 50]], 2),
        ("check if all numbers in a list are even", [[2, 3]], False),
        ("function that lowercases each string in a list", [["A", "bC"]], ["a", "bc"]),
        ("average of a list of numbers, 0 for an empty list", [[]], 0),
        ("average of a list rounded to 1 decimal place", [[1, 2, 2]], 1.7),
        ("chunk(size, items) splits a list into chunks", [2, [1, 2, 3]], [[1, 2], [3]]),
        ("split a list into chunks of 2", [[1, 2, 3]], [[1, 2], [3]]),
        ("remove duplicates from a list, ignoring case", [["a", "A"]], ["a"]),
        ("second largest number in a list, -1 if there isn't one", [[4]], -1),
        (f"takes {OF_STAFF}. total pay per team", [STAFF], {"a": 12, "b": 9}),
        (f"takes {OF_STAFF}. return the name of the one with the highest pay", [STAFF], "Al"),
        (f"takes {OF_STAFF}. return the names of those whose pay is over 5", [STAFF], ["Al", "Cy"]),
        (
            f"takes {OF_STAFF}. sort by team, then by pay descending",
            [STAFF],
            [STAFF[2], STAFF[0], STAFF[1]],
        ),
        (
            'f("Okafor, Ada") -> "A. Okafor"\nf("Wei, Li") -> "L. Wei"\nf("Bell, Jo") -> "J. Bell"',
            ["Ng, Tam"],
            "T. Ng",
        ),
        ("f(1) -> 17\nf(2) -> 24\nf(10) -> 80\nf(30) -> 220\nf(1000) -> 7010", [3], 31),
    ],
)
def test_the_function_does_what_was_asked(tier, ask, arguments, expected, lang):
    assert same_value(called(tier, ask, lang, *arguments), expected)


def test_a_stated_error_is_raised(tier):
    assert (
        called(tier, "median of a list, raise ValueError if it is empty", "python", [])
        == "ValueError"
    )


def test_a_guard_is_added_only_if_its_test_fails(tier):
    assert "if " not in tier.ask("python sum of a list, 0 for an empty list").code


def test_a_bare_signature_is_an_ask(tier):
    stub = "def sum_of_odd_numbers(values: list[int]) -> int:"
    assert tier.ask(stub).code.startswith(stub)
    assert called(tier, stub, "python", [1, 2, 3]) == 4


def test_with_no_language_both_are_given(tier):
    text = tier.ask("function for the median of a list").text
    assert "```javascript" in text and "```python" in text


def test_the_askers_text_stays_text(tier):
    ask = """join a list with '"); throw 1; ("'"""
    assert called(tier, ask, "javascript", [1, 2]) == '1"); throw 1; ("2'


@pytest.mark.parametrize(
    "ask",
    [
        "python geometric median of a list",
        "python sum of a linked list",
        "python sum(a, b, c) of a list",
        "js median of a list, [1, 2, 9] gives 4",
    ],
)
def test_what_is_not_delivered_is_declined(tier, ask):
    assert tier.ask(ask).status == "declined"


def test_contradictory_examples_are_named(tier):
    assert tier.ask("js function: f(1) -> 2, f(2) -> 4, f(1) -> 3").cause == "contradiction"


def test_weak_examples_are_not_believed(tier):
    assert tier.ask("python function: f(7) -> True, f(8) -> False").status == "declined"


def test_an_inverse_makes_the_round_trip(tier):
    ask = "write the inverse\n```js\nconst toFee = (hours) => hours * 35 + 12;\n```"
    assert called(tier, ask, "javascript", 82) == 2


def test_a_function_that_loses_information_has_no_inverse(tier):
    reply = tier.ask("write the inverse\n```python\ndef loud(text):\n    return text.upper()\n```")
    assert reply.cause == "not invertible"
    assert '"Hello"' in reply.reason and '"hello"' in reply.reason
