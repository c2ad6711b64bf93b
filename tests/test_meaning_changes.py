"""What matters in an ask changes the answer; what does not matter leaves it alone."""

import random
import re

import pytest

ANSWERED = [
    "python function for the median of a list",
    "js function to reverse a string",
    "python function that counts the vowels in a string",
    "javascript function to remove duplicates from an array",
    "python function to convert celsius to fahrenheit",
    "css to give .card rounded corners of 8px",
    "css to make the text of .note uppercase",
    "html link to https://example.org that opens in a new tab",
    "html checkbox labelled Subscribe",
    "js to hide #panel when #close is clicked",
    "sql for the name of pets(id, name, age) older than 3",
    "git command to delete the branch old-menu",
    "python one-liner that lowercases a string",
    "rename total to amount\n```python\ndef fee(total):\n    return total * 2\n```",
    "convert this to an arrow function\n```js\nfunction twice(n) {\n  return n * 2;\n}\n```",
    "change the color to navy\n```css\nh1 {\n  color: red;\n}\n```",
]
MATTERS = [
    "{}, except on weekends",
    "{}, but only for admins",
    "{} unless it is archived",
    "{} using sympy",
    "{} in Rust",
    "{} within 7 furlongs",
    "{}, and then email it to Sam",
]
DOES_NOT = ["please, {}", "{} please", "hi! {}. thanks", "for my todo app: {}", "{}, nothing fancy"]


def reworded(ask, frame):
    words, newline, code = ask.partition("\n")
    return frame.format(words) + newline + code


def substance(reply):
    return reply.code or reply.text


@pytest.fixture(params=ANSWERED, ids=lambda ask: ask[:40])
def answered(request, tier):
    reply = tier.ask(request.param)
    assert reply.status == "answered", reply.reason
    return request.param, substance(reply)


def test_a_further_requirement_changes_the_answer_or_is_declined(tier, answered):
    ask, before = answered
    replies = {frame: tier.ask(reworded(ask, frame)) for frame in MATTERS}
    assert [
        f for f, r in replies.items() if r.status == "answered" and substance(r) == before
    ] == []


def test_a_negation_changes_the_answer_or_is_declined(tier, answered):
    ask, before = answered
    negated = re.sub(
        r"\b(to|that) (?=[a-z]+ )|^(?=rename|convert|change)", r"\g<0>never ", ask, count=1
    )
    reply = tier.ask(negated if negated != ask else reworded(ask, "not this: {}"))
    assert reply.status == "declined" or substance(reply) != before


def test_politeness_and_line_ends_change_nothing(tier, answered):
    ask, before = answered
    variants = [reworded(ask, frame) for frame in DOES_NOT]
    variants += ["\ufeff" + ask.replace("\n", "\r\n") + "\r\n", re.sub(r"```\w*", "", ask)]
    assert [v for v in variants if substance(tier.ask(v)) != before] == []


def test_a_typo_never_gives_a_different_answer(tier, answered):
    ask, before = answered
    chance = random.Random(ask)
    for word in re.findall(
        r"\b(?:function|duplicates|fahrenheit|uppercase|rounded|clicked|closure|checkbox|rename|convert)\b",
        ask.partition("\n")[0],
    ):
        at = chance.randrange(2, len(word) - 1)
        reply = tier.ask(ask.replace(word, word[:at] + word[at + 1 :], 1))
        assert reply.status == "declined" or substance(reply) == before


def test_shuffled_and_cut_asks_never_crash(tier):
    chance = random.Random(7)
    words = " ".join(ANSWERED).split(" ")
    for _ in range(150):
        start = chance.randrange(len(words))
        pieces = words[start : start + chance.randint(2, 12)] + chance.sample(words, 2)
        if chance.random() < 0.5:
            chance.shuffle(pieces)
        assert tier.ask("x " + " ".join(pieces)).status in ("answered", "declined")


def test_a_change_that_passes_over_a_stated_limit_is_declined(tier):
    code = "```python\ndef mean(marks):\n    return sum(marks) / len(marks)\n```"
    ask = "The lowest mark gets dropped before averaging, but only if there are at least 6 marks."
    reply = tier.ask(f"{ask} Can you update this?\n{code}")
    assert reply.status == "declined" or "6" in reply.code or "5" in reply.code
