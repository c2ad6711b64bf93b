import re
import stat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.explain.hover import hover
from owned_tier.explain.notation.breakdown import facts_of
from owned_tier.explain.notation.commands import commands_of, explain_line
from owned_tier.explain.notation.cron import explain_cron
from owned_tier.explain.notation.modes import explain_mode
from owned_tier.explain.notation.regex import explain_regex
from owned_tier.explain.notation.selectors import explain_selector, parts_of, specificity
from owned_tier.knowledge import PACKAGED

FACTS = facts_of(PACKAGED)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        (r"what does /^\d{2,4}[a-z]?$/ match", "between 2 and 4 digits"),
        ("what does 30 2 * * 0 mean in cron", "at 02:30 (2:30 am), on Sunday"),
        ("what does -rw-r----- mean", "Mode 640"),
        ("explain `du -sh logs | sort -rh | head -3`", "first (top) 3 lines"),
        ("what does nav > a.on:hover select", "(0, 2, 2)"),
        ('what does f"{n:08.3f}" mean', "1234.568"),
        ("explain\n```sql\nSELECT a FROM t GROUP BY a HAVING SUM(b) > 9\n```", "is more than 9"),
    ],
)
def test_takes_notation_apart(explain, ask, expected):
    assert expected in explain(ask)


def test_marks_a_flag_that_it_does_not_know():
    breakdown = explain_line("ls -lZ | frobnicate", commands_of(PACKAGED), FACTS)
    assert breakdown.unknown == ["-Z", "frobnicate"]
    assert "not known" in breakdown.markdown()


@pytest.mark.parametrize(
    ("selector", "expected"),
    [("#a .b c-d", (1, 1, 1)), ("a:not(#x, .y)::after", (1, 0, 2)), (":where(#x) *", (0, 0, 0))],
)
def test_specificity(selector, expected):
    assert specificity(parts_of(selector)) == expected


@pytest.mark.parametrize("line", ["60 * * * *", "* 24 * * *", "* * 0 * *", "*/0 * * * *"])
def test_refuses_a_cron_line_out_of_range(line):
    assert explain_cron(line, FACTS) is None


@seeded
@given(st.integers(1, 0o7777))
def test_letters_and_digits_give_the_same_mode(mode):
    summary = explain_mode(stat.filemode(stat.S_IFREG | mode), FACTS).summary
    assert int(re.search(r"\d+", summary)[0], 8) == mode


@seeded
@given(st.text(r"ab1\d[]^$(){},?*+|.-:=", min_size=1, max_size=14))
def test_a_regex_loses_no_character(pattern):
    if breakdown := explain_regex(pattern, "", FACTS):
        assert "".join(text for text, _ in breakdown.pieces) == pattern


@seeded
@given(st.lists(st.sampled_from([*"a.#:()[]>|&;'\" -$=*", "ls", "find", "-exec", ":not(", "for"])))
def test_any_text_gives_a_breakdown_or_none(parts):
    text = "".join(parts)
    for breakdown in (
        explain_selector(text, FACTS),
        explain_line(text, commands_of(PACKAGED), FACTS),
    ):
        assert breakdown is None or breakdown.markdown()


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("str.split", "python", "docs.python.org"),
        ("z-index", "css", "developer.mozilla.org"),
        ("li:first-child", "css", "(0, 1, 1)"),
        (r"/\s+/g", "javascript", "one or more whitespace"),
        ("0 0 * * *", "shell", "midnight"),
    ],
)
def test_hover(text, lang, expected):
    assert expected in hover(text, lang, PACKAGED)


@pytest.mark.parametrize("text", ["myVariable", "includes", ""])
def test_hover_does_not_guess(text):
    assert hover(text, "javascript", PACKAGED) is None


@pytest.mark.parametrize(
    "ask",
    [
        "I want .wrapper centred and narrow. What's the CSS?",
        "what does this print\n```sh\necho $((1 + 2)) | tr 3 4\n```",
        "what does f do\n```js\nfunction f(a, b) { return g(a%b, h.k(a)); }\n```",
    ],
)
def test_a_breakdown_is_not_offered_for_another_question(explain, ask):
    assert isinstance(explain(ask), list)
