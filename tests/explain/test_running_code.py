import pytest


def block(lang, code):
    return f"```{lang}\n{code}\n```"


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        ("what is printed?\n" + block("python", "print(7 // 2, 'a' * 2)"), "\n3 aa\n"),
        ("what does f(4) return?\n" + block("js", "const f = (n) => n * n;"), "`f(4)` gives `16`"),
        ("what is xs after this?\n" + block("python", "xs = [1]\nxs += [2]"), "`[1, 2]`"),
        ("what does '5' * 2 give in js", "gives `10`"),
        (
            "what is printed?\n" + block("python", "print(1)\n[][0]"),
            "Then it raises an error on line 2",
        ),
        ("what is logged?\n" + block("js", "{ let a = 1; }\nconsole.log(a);"), "ReferenceError"),
        ("In Python 7 // 2 gives 3.5, right?", "No, that is not correct"),
    ],
)
def test_states_what_the_run_gave(explain, ask, expected):
    assert expected in explain(ask)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import random\nprint(random.random())", "output varies"),
        ("print(total(orders))", "missing context"),
        ("print(input())", "missing context"),
        ("import requests\nprint(requests)", "cannot run"),
    ],
)
def test_does_not_state_what_depends_on_more_than_the_code(explain, code, cause):
    assert explain("what does this print?\n" + block("python", code))[0] == cause


def test_does_not_contradict_a_true_claim(explain):
    assert "No," not in str(explain("In Python 7 // 2 gives 3, right?"))


@pytest.mark.parametrize(
    "table",
    [
        "Table t has one column, x, and three rows: 1, NULL, 5.",
        "t(x, y) holds (1, 'a'), (NULL, 'b') and (5, 'it').",
        "```\nx | y\n1 | a\nNULL | b\n5 | c\n```",
    ],
)
def test_runs_a_query_on_a_described_table(explain, table):
    query = block("sql", "SELECT COUNT(*), SUM(x) FROM t")
    assert "\n3 | 6\n" in explain(f"{table}\nWhat does this return?\n{query}")


@pytest.mark.parametrize("table", ["", "Table t has five rows; x is 1, 2, 3 in some."])
def test_does_not_invent_rows(explain, table):
    query = block("sql", "SELECT SUM(x) FROM t")
    assert "It returns" not in str(explain(f"{table} What does this return?\n{query}"))


def test_clicks_the_element_that_the_ask_names(explain):
    page = block("html", '<div id="box"><button>Go</button></div>')
    code = block(
        "js",
        'for (const e of document.querySelectorAll("div, button")) '
        'e.addEventListener("click", () => console.log(e.tagName));',
    )
    assert "BUTTON\nDIV" in explain(f"{page}\n{code}\nwhat is logged when I click the button?")


@pytest.mark.parametrize(("page", "colour"), [("", "red"), ('<p class="note">Hi</p>', "teal")])
def test_the_winning_rule_is_one_that_matches(tier, page, colour):
    sheet = "```css\n#top { color: red; }\n.note { color: teal; }\np { color: blue; }\n```"
    markup = page and f"```html\n{page}\n```"
    assert f"color is `{colour}`" in tier.ask(f"which colour wins?\n{markup}\n{sheet}").text
