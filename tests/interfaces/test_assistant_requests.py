"""Requests in the shapes that the Continue extension sends."""

import ollama
import openai
import pytest

MODEL = "owned-tier"
SYSTEM = {
    "role": "system",
    "content": "<important_rules>\nYou are in chat mode. Name the file in each code block:\n"
    "```python src/main.py\n# ... existing code ...\n```\n</important_rules>",
}
MEAN = "def mean(xs):\n    return sum(xs) / len(xs)"
OPEN_FILE = f"This is the currently open file:\n\n```src/stats.py\n{MEAN}\n```\n\n"


@pytest.fixture(scope="module")
def chat(address):
    client = openai.OpenAI(base_url=f"{address}/v1", api_key="unused")

    def reply_to(*turns):
        roles = ["user", "assistant"] * len(turns)
        messages = [{"role": r, "content": turn} for r, turn in zip(roles, turns, strict=False)]
        done = client.chat.completions.create(model=MODEL, messages=[SYSTEM, *messages])
        return done.choices[0].message.content

    return reply_to


def rewrite(code, request):
    return (
        "The user has requested a section of code in a file to be rewritten.\n\n"
        "This is the prefix of the file:\n```python\nclass A:\n```\n\n"
        f"This is the code to rewrite:\n```python\n{code}\n```\n\n"
        f'The user\'s request is: "{request}"\n\nHere is the rewritten code:'
    )


@pytest.mark.parametrize("label", ["src/stats.py (3-4)", "py src/stats.py (3-4)", "stats.py"])
def test_a_selection_in_its_own_part_is_the_code_of_the_ask(chat, label):
    parts = [f"\n```{label}\r\n{MEAN}\r\n```\n", "rename xs to values"]
    reply = chat([{"type": "text", "text": part} for part in parts])
    assert reply.startswith(f"```python\n{MEAN.replace('xs', 'values')}\n```")


def test_the_open_file_is_used_only_when_the_ask_is_about_it(chat):
    assert "sum(values)" in chat(OPEN_FILE + "rename xs to values")
    fresh = chat(OPEN_FILE + "write a function to reverse a string")
    assert "[::-1]" in fresh and "mean" not in fresh and "javascript" not in fresh


def test_now_make_it_applies_to_the_last_code_even_after_a_decline(chat):
    turns = ["javascript function to reverse a string"]
    turns += [chat(*turns), "now make it frobnicate"]
    turns += [chat(*turns), "now make it an arrow function"]
    assert turns[3].startswith("**Declined.**")
    code = chat(*turns).split("```")[1]
    assert "=>" in code and ".reverse()" in code and "function" not in code


@pytest.mark.parametrize("ask", ["reverse a string", "write a function that reverses a string"])
def test_a_new_ask_in_a_conversation_leaves_the_last_code_alone(chat, ask):
    reply = chat("the mean", f"```python\n{MEAN}\n```", ask)
    assert "[::-1]" in reply and "mean" not in reply


def test_an_ask_about_any_list_does_not_change_the_last_one(chat):
    last = "```python\ndef names(users):\n    return [user.name for user in users]\n```"
    reply = chat("the names", last, "remove duplicates from a list")
    assert reply.startswith("```python\n") and "users" not in reply


def test_an_edit_gets_code_alone_at_its_indentation(chat):
    method = "    def half(self, n):\n        return n / 2"
    assert chat(rewrite(method, "rename n to m")) == method.replace("n)", "m)").replace(
        "n /", "m /"
    )


def test_a_declined_edit_gets_its_code_back(chat):
    assert chat(rewrite(MEAN, "frobnicate the wombats")) == MEAN


def test_an_edit_of_a_whole_file_and_an_insertion(chat):
    whole = f"```python\n{MEAN}\n```\n\nPlease rewrite the above file to address the following "
    whole += "request:\n\nrename xs to ys\n\nYou should rewrite the entire file."
    assert chat(whole) == MEAN.replace("xs", "ys")
    blank = f"```python\n{MEAN}\n[BLANK]\n```\n\nAbove is the file of code that the user is "
    blank += 'editing:\n\n"function to reverse a string"\n\nPlease generate this code.'
    assert chat(blank).startswith("def ") and "[::-1]" in chat(blank)


def test_a_request_for_a_title_is_not_an_ask(chat):
    prompt = "Given the following... please reply with a title for the chat.\n\nA closure is this."
    assert chat(prompt) == "A closure is this"


@pytest.mark.parametrize(
    ("before", "after", "text"),
    [
        ("# a.py\ndef is_even(n):\n    ", "\n\nx = 1", "return n % 2 == 0"),
        ("function isEven(n) {\n  ", "\n}", "return n % 2 === 0;"),
        ("def is_even(n):\n    ", "\n    return True", ""),
        ("def frobnicate(n):\n    ", "\n", ""),
        ("// ask: what is a closure\n", "\n", ""),
        ("// ask: the frobnicated mean\n", "\n", ""),
        ("what is a closure", "\n", ""),
    ],
)
def test_autocomplete_gets_code_or_nothing(address, before, after, text):
    client = ollama.Client(address)
    assert client.generate(MODEL, before, suffix=after).response == text
    marked = f"<fim_prefix>{before}<fim_suffix>{after}<fim_middle>"
    assert client.generate(MODEL, marked, raw=True).response == text


def test_autocomplete_answers_a_comment_at_the_end_of_a_file(address):
    reply = ollama.Client(address).generate(MODEL, "# ask: sum of the odd numbers\n", suffix="")
    names = {}
    exec(reply.response, names)
    assert [*names.values()][-1]([1, 2, 3]) == 4
