import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.syntax.html import parse_html
from owned_tier.syntax.html_paths import Paths
from owned_tier.syntax.html_validity import faults

PIECES = ["<", ">", "</", "/>", "p", "li", "svg", "script", " ", "=", '"', "'", "a", "<!--", "\n"]


def test_ranges_point_at_what_was_typed():
    source = "<P CLASS = 'a &amp; b' hidden>x</p >"
    (element,) = parse_html(source).elements
    first, second = element.attributes
    assert (element.tag, first.name, first.value, second.value) == ("p", "class", "a & b", None)
    assert source[first.value_start : first.value_end] == "a &amp; b"
    assert source[element.inner_start : element.inner_end] == "x"


def test_optional_end_tags_close_their_elements():
    document = parse_html("<table><tr><td>a<td>b<tr><td>c</table>")
    assert [len(row.children) for row in document.tagged("tr")] == [2, 1]
    assert not faults(document)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("<b>a", "unclosed"),
        ("a</b>", "stray"),
        ("<buton></buton>", "tag"),
        ("<ul><p>a</p></ul>", "nesting"),
        ('<input type="text" min="1">', "attribute"),
        ('<input type="txt">', "value"),
        ('<img src="a.png">', "missing"),
        ('<p id="a"></p><p id="a"></p>', "duplicate"),
        ('<label for="a">A</label>', "reference"),
    ],
)
def test_faults(source, kind):
    assert {fault.kind for fault in faults(parse_html(source))} == {kind}


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_and_searched(source):
    document = parse_html(source)
    assert Paths(document).select("/document//*") == document.elements
    for element in document.elements:
        assert source[element.start] == "<"
        assert element.start < element.inner_start <= element.inner_end <= element.end
