import random

import pytest

from owned_tier.sandbox import Program


@pytest.mark.parametrize("lang", ["javascript", "python"])
def test_bands_mean_the_same_in_any_order(tier, sandbox, lang):
    bands = ["under 4s are free", "under 16s pay 3", "70 and over pay 5"]
    pick = random.Random(8)
    for _ in range(3):
        pick.shuffle(bands)
        reply = tier.ask(f"entry(age): {', '.join(bands)}, everyone else 9", lang=lang)
        calls = tuple(f"entry({age})" for age in (3, 4, 15, 16, 69, 70))
        result = sandbox.run(lang, Program(reply.code, calls))
        assert [outcome.value for outcome in result.outcomes] == [0, 3, 3, 9, 9, 5]


@pytest.mark.parametrize(
    "ask",
    [
        "fee(age): under 4s are free, 70 and over pay 5",
        "fee(km, hours): 2 per km plus 3",
        "fee(km): 2 per km plus 3, but not on Sundays",
        "class Basket with items and a checkout() method",
    ],
)
def test_what_is_not_wholly_stated_is_declined(tier, ask):
    assert tier.ask(ask, lang="python").status == "declined"


@pytest.mark.parametrize("lang", ["javascript", "python"])
def test_the_text_that_a_method_returns_stays_text(tier, sandbox, lang):
    ask = 'class Tag with label and a show() method that returns "`${1+1}` {label}"'
    made = "Tag('x').show()" if lang == "python" else "new Tag('x').show()"
    result = sandbox.run(lang, Program(tier.ask(ask, lang=lang).code, (made,)))
    assert result.outcomes[0].value == "`${1+1}` x"


def test_an_error_that_was_asked_for_hides_no_other(tier):
    ask = "gap(km): 10 divided by (km minus {}). Raise ValueError if km is over 5"
    assert tier.ask(ask.format(9), lang="python").status == "answered"
    assert tier.ask(ask.format(4), lang="python").status == "declined"
