import pytest

from owned_tier.compose.catalog.types import same_value
from owned_tier.compose.examples.synthesis import call_text
from owned_tier.sandbox import Program

ORDERS = [
    {"customer": "a", "total": 5, "paid": True},
    {"customer": "b", "total": 9, "paid": False},
    {"customer": "a", "total": 7, "paid": True},
]
OF_ORDERS = "f(orders), where orders look like {customer, total, paid}."


def result_of(tier, ask, lang, arguments):
    reply = tier.ask(ask, lang=lang)
    assert reply.status == "answered", reply.reason
    name = reply.code.split("(")[0].split()[-1] if "f(" not in reply.code else "f"
    program = Program(reply.code, (call_text(name, arguments, lang),))
    (outcome,) = tier.context.sandbox.run(lang, program).outcomes
    return outcome.error.name if outcome.error else outcome.value


@pytest.mark.parametrize("lang", ["javascript", "python"])
@pytest.mark.parametrize(
    ("ask", "arguments", "expected"),
    [
        (f"{OF_ORDERS} Return the customer with the highest average total", [ORDERS], "b"),
        (f"{OF_ORDERS} Count the unpaid ones", [ORDERS], 1),
        (
            "f(scores): scores is a dict of name -> points. Return the names, best first",
            [{"x": 1, "y": 3}],
            ["y", "x"],
        ),
        ("f(code): check it is 2 uppercase letters followed by 3 digits", ["AB12"], False),
        ("f(code): check it is 2 uppercase letters followed by 3 digits", ["AB123"], True),
        ("f(text) replaces dots and slashes with underscores", ["a.b/c"], "a_b_c"),
        ("f(text) converts a date from DD.MM.YYYY to YYYY/MM/DD", ["05.03.2024"], "2024/03/05"),
        (
            "f(items, size) splits a list into chunks, size defaults to 2",
            [[1, 2, 3]],
            [[1, 2], [3]],
        ),
    ],
)
def test_what_the_words_spell_out_is_delivered(tier, ask, arguments, expected, lang):
    assert same_value(result_of(tier, ask, lang, arguments), expected)


def test_a_restatement_in_other_words_is_read(tier):
    ask = "js pick(obj, keys). keys that aren't on the object shouldn't show up in the result"
    assert tier.ask(ask).status == "answered"


def test_a_restatement_turned_round_is_declined(tier):
    assert tier.ask("js function to remove punctuation from a string, and digits").status != (
        tier.ask("js function to remove punctuation from a string, keep digits").status
    )


def test_a_value_shown_in_passing_is_run(tier):
    ask = "python function from camelCase to snake_case. HTTPServer should become {}"
    assert "def HTTPServer" not in tier.ask(ask.format("http_server")).code
    assert tier.ask(ask.format("h_t_t_p_server")).status == "declined"


def test_a_forbidden_builtin_is_neither_the_name_nor_in_the_code(tier):
    assert "bin(" not in tier.ask("python function for decimal to binary without using bin()").code


def test_cases_joined_by_or_share_their_outcome(tier):
    ask = (
        "python weighted_average(values, weights), "
        "raise ValueError if the lengths differ or the weights add up to zero"
    )
    assert result_of(tier, ask, "python", [[1, 2], [1]]) == "ValueError"
    assert result_of(tier, ask, "python", [[1, 2], [1, -1]]) == "ValueError"


@pytest.mark.parametrize(
    "ask",
    [
        "python function that returns the kurtosis of a list, use the sample standard deviation",
        "js function that takes an array of {name, age} and returns the names of the veterans",
        "js function for the median of a list. Also return the index.",
        "python function for the median of a list. Return the result as a string.",
    ],
)
def test_a_word_that_may_hide_a_demand_is_not_excused(tier, ask):
    assert tier.ask(ask).status == "declined"
