import pytest

from owned_tier.answer import Context
from owned_tier.fix.html import check
from owned_tier.fix.html.complaints import load_complaints, unmet
from owned_tier.fix.repairs import repair
from owned_tier.knowledge import PACKAGED
from owned_tier.reading import read_ask
from owned_tier.sandbox import Sandbox

CONTEXT = Context(PACKAGED, Sandbox())


def repaired(words, code):
    ask = read_ask(words, code=code, tag="html")
    done = repair(code, "html", CONTEXT, ask).code
    return done, check(done, CONTEXT, ask).passed


@pytest.mark.parametrize("complaint", load_complaints(PACKAGED), ids=lambda entry: entry.id)
def test_a_complaint_is_met_only_by_changing_its_subject(complaint):
    ask = read_ask(complaint.ask, code="<p>A</p>", tag="html")
    name, tag = (complaint.attributes or "id").split()[0], (complaint.tags or "p").split()[0]
    assert unmet(ask, "<p>B</p>", PACKAGED)
    assert not unmet(ask, complaint.sample or f'<{tag} {name}="a">A</{tag}>', PACKAGED)


@pytest.mark.parametrize(
    ("wish", "is_met"),
    [
        ("They should be sent as tea and milk.", True),
        ("They should be sent as drink and extra.", False),
        ('The button should say "Order".', True),
        ('The button should say "Pay now".', False),
        ("It should go to /basket/new.", False),
    ],
)
def test_a_name_that_is_wished_for_must_be_in_the_markup(wish, is_met):
    code = '<b>Menu<b><input name="tea"><input name="milk"><button>Order</button>'
    assert repaired(f"Everything is bold. {wish}", code)[1] == is_met


def test_mending_something_else_is_no_answer():
    code = "<table><tr><th>A</th></tr></table><p>Note</b></p>"
    assert not repaired("the second column is missing", code)[1]


def test_two_rules_do_not_add_the_same_thing():
    code = '<form action="/in" type="post"><input type="password" name="p"></form>'
    done, passed = repaired("the password shows up in the address bar", code)
    assert passed
    assert done.count("method=") == 1


def test_an_order_is_not_taken_for_a_complaint():
    code = '<img src="a.png">'
    assert repaired("Add dimensions and alt text", code)[0] == code
