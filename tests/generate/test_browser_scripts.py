import random

import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.decision import decide
from owned_tier.generate import browser
from owned_tier.knowledge import Knowledge
from owned_tier.reading import read_ask
from owned_tier.sandbox import Program

KNOWLEDGE = Knowledge()


@pytest.fixture
def script(sandbox):
    def answer(text):
        proposals = browser.propose(read_ask(text), Context(KNOWLEDGE, sandbox))
        outcome = decide([p for p in proposals if isinstance(p, Candidate)], [])
        return outcome[0].code if isinstance(outcome, tuple) else None

    return answer


def observed(sandbox, code, page, probe):
    setup = "const $ = (selector) => document.querySelector(selector);"
    result = sandbox.run("javascript", Program(code, (probe,), setup=setup, page=page, own=True))
    assert result.failure is None
    return result.outcomes[0].value


def test_a_trigger_may_come_before_or_after_its_action(script):
    before, after = script("when #a is clicked hide #b"), script("hide #b when #a is clicked")
    assert sorted(before.splitlines()) == sorted(after.splitlines())


def test_each_trigger_keeps_its_own_actions(script, sandbox):
    code = script('clicking #a puts "A" in #out and clicking #b puts "B" in #out')
    page = '<i id="a"></i><i id="b"></i><p id="out"></p>'
    probe = "['#b', '#a'].map((s) => ($(s).click(), $('#out').textContent))"
    assert observed(sandbox, code, page, probe) == ["B", "A"]


def test_a_delegated_click_reaches_later_rows_and_removes_one(script, sandbox):
    code = script("clicking a .x button removes its li, and it has to work for ones added later")
    probe = """($('ul').innerHTML = '<li>a<b class="x"></b></li><li>b</li>',
        $('.x').click(), $('ul').textContent)"""
    assert observed(sandbox, code, "<ul></ul>", probe) == "b"


def test_pasted_html_says_which_elements_are_meant(script, sandbox):
    page = '<input type="checkbox" id="terms">\n<button id="go" disabled>Go</button>'
    code = script(f"{page}\n\nscript so the button is only enabled while the box is checked")
    probe = "[1, 2].map(() => ($('#terms').click(), $('#go').disabled))"
    assert observed(sandbox, code, page, probe) == [False, True]


def test_what_a_visitor_types_stays_text(script, sandbox):
    code = script("clicking #add puts whatever is typed in #task into a new li in #todos")
    page = '<input id="task" value="<img src=x>"><i id="add"></i><ul id="todos"></ul>'
    probe = "($('#add').click(), [$('li').textContent, $('li').children.length])"
    assert observed(sandbox, code, page, probe) == ["<img src=x>", 0]


@pytest.mark.parametrize(
    "text",
    [
        "when #a is clicked hide #b and shake #c",
        "when #a is clicked hide #b on mobile only",
        "clicking a .question toggles the .answer",
        'clicking #a shows "{first} {last}" in #out',
        "hide .ad",
        "a Counter class in JS with increment, decrement and reset",
        "python: when #a is clicked hide #b",
        "counter with #plus, #minus and #count that doubles",
        "clicking #a shows the password in #pw and rotates it",
        "make each li in #todo wobble when clicked",
    ],
)
def test_what_it_cannot_deliver_gets_no_script(script, text):
    assert script(text) is None


def test_any_quoted_text_reaches_the_page_unchanged(script, sandbox):
    draw = random.Random(7)
    pieces = ["a", " b", "\\", "`", "$", "'", "@el", "</p", "await ", "event.", "= x", "é", "%"]
    for _ in range(12):
        text = "".join(draw.choices(pieces, k=4))
        code = script(f'js: set the text of #out to "{text}"')
        assert observed(sandbox, code, '<p id="out"></p>', "$('#out').textContent") == text


def test_an_elided_clause_reuses_the_place_of_the_one_before(script, sandbox):
    code = script('show "Hi" in #out when checkbox #a is checked and "Bye" when it is unchecked')
    page = '<input type="checkbox" id="a"><p id="out"></p>'
    probe = "[1, 2].map(() => ($('#a').click(), $('#out').textContent))"
    assert observed(sandbox, code, page, probe) == ["Hi", "Bye"]


def test_two_tests_may_share_a_condition(script, sandbox):
    code = script("disable #go if #name is empty or #terms is unchecked")
    page = '<input id="name" value="x"><input type="checkbox" id="terms"><button id="go"></button>'
    probe = "[1, 2].map(() => ($('#terms').click(), $('#go').disabled))"
    assert observed(sandbox, code, page, probe) == [False, True]


def test_a_story_is_passed_over_but_a_fact_that_matters_is_not(script):
    plain = script("Clicking #a hides #b.")
    assert script("The bakery has a cluttered homepage. Clicking #a hides #b.") == plain
    assert script("Clicking #a hides #b. The transition is a slow fade.") is None


def test_details_come_in_any_order(script, sandbox):
    page = '<i id="a"></i><p id="n">9</p>'
    for tail in ("up to 10, with 1 decimal", "with 1 decimal, up to 10"):
        code = script(f"clicking #a increases #n by 5, {tail}")
        assert observed(sandbox, code, page, "($('#a').click(), $('#n').textContent)") == "10.0"


def test_elements_picked_by_a_field_change_back(script, sandbox):
    code = script("hide every .p whose data-price is over the value of #max as it changes")
    page = '<input id="max" value="1"><b class="p" data-price="5"></b>'
    probe = """['2', '9'].map((max) => ($('#max').value = max,
        $('#max').dispatchEvent(new Event('input')), $('.p').style.display))"""
    assert observed(sandbox, code, page, probe) == ["none", ""]


def test_a_list_of_elements_stops_before_the_next_subject(script, sandbox):
    code = script("#a hides #b and #c removes #d")
    page = '<i id="a"></i><i id="b"></i><i id="c"></i><i id="d"></i>'
    probe = "($('#a').click(), [$('#c').style.display, Boolean($('#d'))])"
    assert observed(sandbox, code, page, probe) == ["", True]


def test_a_field_that_is_only_written_is_not_watched(script, sandbox):
    code = script(
        "when #same gets ticked copy #ship-a and #ship-b into #bill-a and #bill-b, "
        "when it's unticked empty the billing ones"
    )
    fields = "".join(f'<input id="{name}">' for name in ("ship-a", "ship-b", "bill-a", "bill-b"))
    probe = """($('#bill-a').value = 'x', $('#bill-a').dispatchEvent(new Event('input')),
        $('#bill-a').value)"""
    assert observed(sandbox, code, f'<input type="checkbox" id="same">{fields}', probe) == "x"
