import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import PACKAGED
from owned_tier.modify.html import propose
from owned_tier.reading import read_ask
from owned_tier.sandbox import Sandbox

CONTEXT = Context(PACKAGED, Sandbox())
FORM = """\
<form>
\t<!-- who -->
\t<div class='row'>
\t\t<label for='e'>Email</label>
\t\t<INPUT id='e' type=email   name='email'>
\t</div>
\t<button>Go</button>
</form>
"""
MENU = '<ul>\n  <li><a href="/">Home</a></li>\n  <li><a href="/b">Blog</a></li>\n</ul>\n'


def outcome(words, code):
    return next(propose(read_ask(words, code=code, tag="html"), CONTEXT))


def changed(words, code):
    found = outcome(words, code)
    assert isinstance(found, Candidate) and found.check().passed
    assert found.original == code
    return found.code


def test_only_the_named_bytes_change_and_quotes_follow_the_snippet():
    code = changed('give the email field the placeholder "a@b.c"', FORM)
    assert code == FORM.replace("name='email'", "name='email' placeholder='a@b.c'")


def test_a_new_field_takes_its_neighbours_wrapper_and_indentation():
    code = changed("add a required phone field after email", FORM)
    assert '\t<div class="row">\n\t\t<label for="phone">Phone</label>\n' in code
    assert code.index('type="tel"') < code.index("<button>")


def test_a_link_moves_with_its_item():
    lines = MENU.splitlines(keepends=True)
    assert changed("move Blog before Home", MENU) == "".join(lines[i] for i in (0, 2, 1, 3))


def test_wrapping_indents_what_is_wrapped():
    code = changed("wrap this in a div with class card", "<h2>A</h2>\n<p>B</p>\n")
    assert code == '<div class="card">\n  <h2>A</h2>\n  <p>B</p>\n</div>\n'


def test_an_unclear_target_is_asked_about():
    found = outcome("make the link open in a new tab", MENU)
    assert found.cause == "ambiguous" and "Home" in found.reason and "Blog" in found.reason


@pytest.mark.parametrize(
    "words",
    [
        "make the phone field required",
        "make the email required and translate it to Welsh",
        "make the button red",
        "remove the disabled attribute from the button",
        'change the button text to "Go"',
    ],
)
def test_what_cannot_be_done_whole_or_changes_nothing_is_declined(words):
    assert isinstance(outcome(words, FORM), Decline)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.from_regex(r"[a-z]{2,6}_[a-z]{1,4}", fullmatch=True))
def test_renaming_and_renaming_back_restores_the_bytes(name):
    page = (
        "<style>#q, #qq { color: red }</style>\n"
        '<label for="q">q</label><input id="q" name="q"><a href="#q">q</a>\n'
        "<script>document.getElementById('q'); document.querySelector('#q'); f('q')</script>\n"
    )
    renamed = changed(f"rename the id q to {name}", page)
    assert renamed.count(name) == 6
    assert changed(f"rename the id {name} to q", renamed) == page


def test_a_story_names_the_target():
    code = changed("We no longer have the Blog. Remove it.", MENU)
    assert "Blog" not in code
    assert "Home" in code


def test_a_report_of_a_fault_is_not_carried_out():
    ask = read_ask(
        "The dropdown starts on B", code="<select><option>A<option>B</select>", tag="html"
    )
    assert not list(propose(ask, CONTEXT))


def test_a_price_keeps_its_last_zero():
    table = "<table><tr><th>Item</th><th>Cost</th></tr><tr><td>Tea</td><td>2</td></tr></table>"
    assert "<td>2.50</td>" in changed("change the cost of Tea to 2.50", table)


TABLE = "<table><tr><th>Item</th></tr><tr><td>Tea</td></tr><tr><td>Bun</td></tr></table>"
IMAGES = '<img src="a.png" alt="Sea"><img src="b.png" alt="Sky"><img src="c.png" alt="Sun">'


@pytest.mark.parametrize(
    "words",
    [
        "add a Cost column: Bun is £3, Tea £2",
        "add a Cost column, £2 for Tea and £3 for Bun",
        "add a Cost column. first item is £2, second is £3",
        "add a Cost column with £2 and £3",
    ],
)
def test_each_value_goes_to_its_own_row(words):
    code = changed(words, TABLE)
    assert "<td>Tea</td><td>£2</td>" in code and "<td>Bun</td><td>£3</td>" in code


def test_too_few_values_are_declined():
    assert isinstance(outcome("add a Cost column with £2", TABLE), Decline)


@pytest.mark.parametrize(
    "words",
    [
        "lazy load all but the first image",
        "only the first image is visible on load, so lazy load the other two",
    ],
)
def test_what_is_set_apart_stays_as_it_was(words):
    assert ["lazy" in tag for tag in changed(words, IMAGES).split("><")] == [False, True, True]


def test_a_statement_that_is_not_yet_true_is_an_order():
    code = changed(
        "name is required. age must be required too", '<input name="name"><input name="age">'
    )
    assert code.count("required") == 2


def test_indenting_leaves_running_text_alone_and_is_done_once():
    code = changed("indent this", "<div><p>A <b>B</b><i>C</i></p><pre> D\n</pre></div>")
    assert code == "<div>\n  <p>A <b>B</b><i>C</i></p>\n  <pre> D\n</pre>\n</div>"
    assert isinstance(outcome("indent this", code), Decline)


def test_keeping_it_in_the_page_does_not_spare_the_target():
    code = changed("hide the second paragraph but keep it in the html", "<p>A</p><p>B</p>")
    assert code.strip() == "<p>A</p><p hidden>B</p>"


def test_the_place_of_a_new_button_is_not_its_text():
    assert ">Reset<" in changed("add a reset button after Go", FORM)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("only the first class is applied, it needs both", '<p class="a" class="b">A</p>'),
        ("reset button submits the form", "<form><button>Reset</button></form>"),
    ],
)
def test_a_report_is_left_to_the_fixer(words, code):
    assert not list(propose(read_ask(words, code=code, tag="html"), CONTEXT))
