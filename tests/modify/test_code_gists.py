import pytest

from owned_tier.answer import Context
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code import answer_to
from owned_tier.modify.code.source import Source
from owned_tier.reading import Snippet

SAVE = 'def save(path, text):\n    with open(path, "w") as f:\n        f.write(text)\n'
FARE = "def fare(km):\n    return km * 2\n"


@pytest.fixture(scope="module")
def context(sandbox):
    return Context(Knowledge(), sandbox)


def changed(context, words, code):
    best = answer_to(words, Snippet(code, "python"), context)
    return best and best.code


@pytest.mark.parametrize(
    "words",
    [
        "make it atomic",
        "Our kiosk loses power twice a day. Could it write atomically?",
        "write to a temp file first, then rename it over the original",
    ],
)
def test_a_gist_is_read_wherever_its_words_stand(context, words):
    assert "os.replace(temporary, path)" in changed(context, words, SAVE)


def test_an_option_in_a_later_sentence_is_delivered(context):
    assert ".bak" not in changed(context, "Make it atomic.", SAVE)
    assert ".bak" in changed(context, "Make it atomic. Keep the old one as a backup.", SAVE)


@pytest.mark.parametrize(
    "words",
    [
        "make it atomic and email me the result",
        "Make it atomic. Blank text is skipped.",
        "Make it atomic. Guests get a receipt.",
        "don't make it atomic, compress it",
    ],
)
def test_a_gist_does_not_excuse_another_requirement(context, words):
    assert changed(context, words, SAVE) is None


def test_a_step_stands_behind_a_condition_or_a_flag(context):
    assert "if km > 9:\n        return km * 2 / 2" in changed(
        context, "halve it if km is over 9", FARE
    )
    flagged = changed(context, "add a night flag that doubles the fare", FARE)
    assert "night=False" in flagged and "if night:" in flagged


def test_a_guard_after_a_new_method_is_about_that_method(context):
    code = "class Jar:\n    def __init__(self):\n        self.coins = 0\n"
    result = changed(context, "add a spend(n) method that raises if there isn't enough", code)
    assert "def spend(self, n):\n        if n > self.coins:" in result


def test_jsx_is_found_after_code_without_it():
    assert not Source("let a = 1;", "javascript").find("jsx_element")
    assert Source("let a = <b>1</b>;", "javascript").find("jsx_element")
