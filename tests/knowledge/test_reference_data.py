import pytest

from owned_tier.knowledge import reference


def test_tags_know_their_attributes_and_whether_they_are_void():
    assert reference.lookup("html_tag", "br").void
    assert not reference.lookup("html_tag", "p").void
    assert {"href", "class", "onclick"} <= {entry.name for entry in reference.attributes("a")}
    assert reference.lookup("html_attribute", "href", "p") is None
    assert "checkbox" in reference.lookup("html_attribute", "type", "input").values
    assert reference.lookup("html_attribute", "disabled", "button").boolean


def test_css_has_values_at_rules_and_pseudo_selectors():
    position = reference.lookup("css_property", "position")
    assert "sticky" in position.values
    assert position.url.startswith("https://developer.mozilla.org/")
    assert reference.lookup("css_value", "fixed", "position").doc
    assert "@media" in reference.names("css_at_rule")
    assert {":hover", "::before"} <= reference.names("css_pseudo")


def test_javascript_members_are_static_or_not_and_methods_or_not():
    assert reference.javascript("Array.from").static
    assert reference.javascript("Math.max").static
    assert not reference.javascript("Array.prototype.toSorted").static
    assert not reference.javascript("Array.length").callable
    assert reference.javascript("String.split").type == "string[]"
    assert reference.javascript("Array.size") is None
    assert {"Array", "String"} <= {e.owner for e in reference.named("js_member", "includes")}


def test_dom_members_are_inherited():
    assert reference.javascript("document.appendChild").owner == "Node"
    members = {entry.name for entry in reference.members("js_member", "HTMLInputElement")}
    assert {"value", "classList", "addEventListener"} <= members
    assert reference.lookup("dom_event", "keydown", "HTMLElement").type == "KeyboardEvent"
    assert reference.javascript("fetch").browser
    assert not reference.javascript("parseInt").browser


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("len", "functions.html#len"),
        ("KeyError", "exceptions.html#KeyError"),
        ("str.split", "stdtypes.html#str.split"),
        ("os.path", "os.path.html"),
        ("collections.Counter.most_common", "collections.html#collections.Counter.most_common"),
    ],
)
def test_python_names_have_a_summary_and_a_link(name, page):
    entry = reference.python(name)
    assert entry.doc
    assert entry.url == f"https://docs.python.org/3/library/{page}"


def test_python_signatures_leave_out_self():
    assert reference.python("str.split").signature == "split(sep=None, maxsplit=-1)"
    assert reference.python("list.push") is None
