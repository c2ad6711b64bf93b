from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.syntax.css import parse_sheet, specificity, split


def test_strings_comments_and_addresses_divide_nothing():
    code = 'a { /* } */ content: "};"; background: url(data:x;y) !important }'
    (rule,) = parse_sheet(code).rules
    assert [(d.name, d.value, d.important) for d in rule.declarations] == [
        ("content", '"};"', False),
        ("background", "url(data:x;y)", True),
    ]


def test_rules_know_what_is_around_them():
    *_, inner = parse_sheet("@media print { a, b > i { top: 0 } }").walk()
    assert (inner.context, inner.selectors) == (("@media print",), ["a", "b > i"])


def test_lists_split_outside_brackets():
    assert split("a:is(b, c), [x=','], d", ",") == ["a:is(b, c)", "[x=',']", "d"]


def test_specificity():
    assert specificity("#n a.on:hover::after") == (1, 2, 2)
    assert specificity(":where(#n) li:nth-child(2n)") == (0, 1, 1)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab{};:/*\"' \n(é", max_size=40))
def test_ranges_hold_their_text_in_any_input(code):
    for rule in parse_sheet(code).walk():
        assert code[rule.body - 1] == "{"
        assert rule.closed <= (code[rule.end - 1] == "}")
        for found in rule.declarations:
            assert rule.body <= found.start <= found.value_start <= found.value_end <= found.end
            assert "/*" in code or code[found.value_start : found.value_end] == found.value
