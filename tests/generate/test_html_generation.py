import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.answer import Candidate, Context
from owned_tier.decision import decide
from owned_tier.generate.html import propose
from owned_tier.knowledge import PACKAGED
from owned_tier.reading import read_ask
from owned_tier.sandbox import Sandbox
from owned_tier.syntax.html import parse_html

CONTEXT = Context(PACKAGED, Sandbox())


def answer(text):
    found = [c for c in propose(read_ask(text), CONTEXT) if isinstance(c, Candidate)]
    outcome = decide(found, [])
    return parse_html(outcome[0].code) if isinstance(outcome, tuple) else None


def test_traits_bind_to_their_own_field():
    page = answer("form with a required email field and a password field (min 8 characters)")
    email, password = page.tagged("input")
    assert (email.get("required"), email.get("minlength")) == ("", None)
    assert (password.get("required"), password.get("minlength")) == (None, "8")


def test_with_nests_and_a_landmark_ends_the_nesting():
    page = answer("html header with an h1 saying Hi and a nav, and a footer")
    assert [e.tag for e in page.root.children] == ["header", "footer"]
    assert [e.tag for e in page.root.children[0].children] == ["h1", "nav"]


def test_ids_are_unique():
    ids = [e.get("id") for e in answer("html form with two text fields").tagged("input")]
    assert len(set(ids)) == len(ids) == 2


def test_pasted_markup_is_shown_and_not_rendered():
    page = answer("html to show this as literal code\n```html\n<p>A &amp; B</p>\n```")
    assert page.tagged("code")[0].text == "<p>A &amp; B</p>"
    assert not page.tagged("p")


@pytest.mark.parametrize(
    "text",
    [
        "html button that says Save and glows red",
        "html button for the dialog",
        "html radio buttons for Small and Large, with Small and Large both selected",
        "html dropdown of Red and Blue with Green selected",
        "html list with 3 items: Apples, Pears",
        'html link to "javascript:alert(1)"',
        "html and css for a button",
        "create a table for users with id, name and email",
        "make the image 200px wide",
        "function that returns an ordered list",
        "html email input that rejects gmail addresses",
        "html button saying Copy that copies the coupon",
        "html video a.mp4 at half speed",
        "html image cat.jpg cropped to a circle",
        "html dropdown of Red, Green, Blue sorted alphabetically",
        "html bullet list: Tea, Milk, with ticks instead of bullets",
        "html checkboxes for Ham and Egg, at least one is required",
        "html table with columns Day and Hours, rows: Mon 9, Tue 9, no header row",
        "html form with password and confirm password, which have to match",
    ],
)
def test_what_is_not_delivered_is_not_answered(text):
    assert answer(text) is None


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text("ab<>&/=$ {}';", min_size=1, max_size=12).filter(str.strip))
def test_the_askers_text_stays_text(words):
    page = answer(f'html button saying "{words}" with tooltip "{words}"')
    (button,) = page.elements
    assert button.content[0].value == button.get("title") == words


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Members keep sending us photos. Write an HTML file input for them.", ["label", "input"]),
        ("html slider for the gym, so people can rate a lesson", ["label", "input"]),
        ("html email field that is required. Every field needs a label.", ["label", "input"]),
    ],
)
def test_a_story_a_purpose_or_a_restatement_adds_nothing(text, tags):
    assert [e.tag for e in answer(text).elements] == tags


def test_a_claim_is_excused_only_if_the_answer_bears_it_out():
    assert answer("html readonly text field. It still has to be sent with the form.")
    assert answer("html disabled text field. It still has to be sent with the form.") is None


def test_what_follows_both_describes_both():
    page = answer("html email field and password field, both required and at most 40 characters")
    assert [e.get("maxlength") for e in page.tagged("input")] == ["40", "40"]


def test_structured_data_cannot_end_its_script():
    page = answer('JSON-LD for an event called "a </script> b"')
    assert page.source.count("</script>") == 1


@pytest.mark.parametrize(
    "text",
    [
        "center the button inside .card",
        "function that builds a list from a table",
        "javascript to open the dialog",
        "css for a sticky header",
    ],
)
def test_asks_for_code_or_styles_build_no_steps(text, monkeypatch):
    monkeypatch.delattr("owned_tier.compose.html.steps.Steps")
    assert not list(propose(read_ask(text), CONTEXT))


def test_a_part_named_twice_is_built_once():
    page = answer("My podcast is in a.ogg and a.mp3, I need an audio tag that tries both")
    assert [e.tag for e in page.elements] == ["audio", "source", "source"]


def test_a_trait_after_a_button_is_not_given_to_its_form():
    page = answer(
        'html form. "Send" posts to /a. "Keep" posts to /b and has to skip the validation'
    )
    assert page.tagged("form")[0].get("novalidate") is None
    assert [e.get("formnovalidate") for e in page.tagged("button")] == [None, ""]


def test_the_pieces_of_a_cue_may_stand_apart():
    page = answer("html audio a.mp3. Nothing should be fetched before the listener hits play.")
    assert page.tagged("audio")[0].get("preload") == "none"


def test_a_negation_turns_a_switch_off():
    assert answer("html video a.mp4 with no controls").elements[0].get("controls") is None


def test_unquoted_text_keeps_its_last_word():
    page = answer("html image a.jpg with a caption that says My first Arduino build")
    assert page.tagged("figcaption")[0].text == "My first Arduino build"


@pytest.mark.parametrize("query", ["q=tea&shop=east", "shop=east&q=tea"])
def test_a_search_form_asks_for_the_query_and_hides_the_rest(query):
    fields = answer(f"html search form that goes to /find?{query}").tagged("input")
    assert [(e.get("type"), e.get("name")) for e in fields] == [("search", "q"), ("hidden", "shop")]


def test_a_total_is_no_row_of_the_body():
    page = answer(
        "html table, columns Item and Cost. Rows: Tea $2, Bun $3. Total of $5 in the footer"
    )
    assert len(page.tagged("tbody")[0].children) == 2
    assert [cell.text for cell in page.tagged("tfoot")[0].children[0].children] == ["Total", "$5"]


def test_a_comment_cannot_be_ended_by_its_text():
    assert answer('html comment saying "a --> <b>"').elements == []


def test_a_named_fieldset_is_the_one_that_its_radio_buttons_use():
    page = answer("html fieldset with legend Size containing radio buttons Small and Large")
    assert [legend.text for legend in page.tagged("legend")] == ["Size"]


def test_a_page_before_the_request_is_only_its_setting():
    assert not answer('clinic page: html checkbox "I consent"').tagged("html")


def test_a_hidden_field_sends_a_pair_that_looks_like_an_attribute():
    field = answer("html hidden field lang=en").tagged("input")[0]
    assert (field.get("name"), field.get("value"), field.get("lang")) == ("lang", "en", None)
