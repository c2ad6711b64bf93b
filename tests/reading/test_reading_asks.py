import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from owned_tier import InputError
from owned_tier.reading import read_ask

SNIPPETS = {
    "python": "def half(n):\n    result = n / 2\n\n    return result\n",
    "javascript": "function half(n) {\n  return n / 2;\n}\n",
    "css": ".note {\n  color: teal;\n}\n",
    "html": "<ul>\n  <li>One</li>\n</ul>\n",
    "sql": "SELECT name\nFROM pets\nWHERE age > 2;\n",
}
LAYOUTS = [
    "{words}\n```{lang}\n{code}```",
    "```\n{code}```\n{words}",
    "{words}\n\n{code}",
    "{code}\n{words}",
    "{words}\n```\n{code}",
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("lang", SNIPPETS)
def test_code_is_found_however_it_is_pasted(lang, layout):
    text = layout.format(words="why is this broken?", lang=lang, code=SNIPPETS[lang])
    for variant in (text, "\ufeff" + text.replace("\n", "\r\n")):
        ask = read_ask(variant)
        assert [(snippet.lang, snippet.code) for snippet in ask.snippets] == [
            (lang, SNIPPETS[lang])
        ]
        assert ask.reading.text == "why is this broken?"


def test_markup_and_its_styles_are_two_snippets():
    ask = read_ask(f"{SNIPPETS['html']}\n{SNIPPETS['css']}\nit is not teal")
    assert [snippet.lang for snippet in ask.snippets] == ["html", "css"]


def test_a_traceback_is_neither_prose_nor_code():
    traceback = 'Traceback (most recent call last):\n  File "a.py", line 2, in half\n'
    traceback += "    result = n / 2\nTypeError: bad operand"
    ask = read_ask(f"{SNIPPETS['python']}\n{traceback}")
    assert (ask.error.name, ask.error.message, ask.error.line) == ("TypeError", "bad operand", 2)
    assert (len(ask.snippets), ask.reading.text, ask.kinds[0]) == (1, "", "fix")


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("rename n to size", "modify"),
        ("what does this do", "explain"),
        ("it crashes", "fix"),
        ("write the inverse", "generate"),
    ],
)
def test_the_words_rank_the_kind(words, kind):
    assert read_ask(f"{words}\n\n{SNIPPETS['python']}").kinds[0] == kind


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("run a shell command from python", "python"),
        ("escape html in js", "javascript"),
        ("css tabs, no javascript", "css"),
        ("git undo", "shell"),
    ],
)
def test_the_language_is_that_of_the_answer(text, lang):
    assert read_ask(text).lang == lang


@pytest.mark.parametrize("text", ["", " \n", "a\0b", "x" * 2_000_001, "word " * 3000], ids=range(5))
def test_bad_input_is_refused(text):
    with pytest.raises(InputError):
        read_ask(text)


@seed(3)
@settings(max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "```",
                "```js",
                "def f(x):",
                "  y = 1",
                "}",
                "<p>",
                "fix it",
                "f(1) -> 2",
                "TypeError: x",
                "",
            ]
        ),
        max_size=8,
    )
)
def test_line_ends_never_change_the_reading(lines):
    text = "\n".join(["help", *lines])
    plain, windows = read_ask(text), read_ask(text.replace("\n", "\r\n"))
    assert (plain.snippets, plain.kinds, plain.examples) == (
        windows.snippets,
        windows.kinds,
        windows.examples,
    )
