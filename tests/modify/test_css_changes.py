import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.answer import Candidate, Context
from owned_tier.knowledge import Knowledge
from owned_tier.modify import css
from owned_tier.reading import read_ask


@pytest.fixture(scope="module")
def changed(sandbox):
    context = Context(Knowledge(), sandbox)

    def change(words, code):
        proposals = css.propose(read_ask(words, code=code, tag="css"), context)
        found = [p for p in proposals if isinstance(p, Candidate) and not p.account.leftovers]
        return found[0].code if found and found[0].check().passed else None

    return change


def test_everything_else_keeps_its_bytes(changed):
    code = "/* card */\n.a{\n\tborder:2px dashed #ccc; /* edge */\n}\n"
    wanted = "/* card */\n.a{\n\tborder:2px dashed red; /* edge */\n\tfont-weight: bold;\n}\n"
    assert changed("make the border red and the text bold", code) == wanted


def test_an_existing_query_is_reused(changed):
    code = ".a { top: 0; }\n@media (max-width: 700px) {\n  .a { top: 1px; }\n}\n"
    assert changed("hide it on phones", code) == code.replace("1px;", "1px; display: none;")


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("make it red", ".a { color: red; }"),
        ("make it bold", ".a { top: 0; } .b { top: 0; }"),
        ("change the blue to red", ".a { color: #00f1; top: 0; background: #36f; }"),
        ("make this mobile first", ".a { top: 0; } @media (max-width: 9px) { .a { color: red; } }"),
        ("use gap instead of the margins", ".a b { margin-left: 1px; } .a i { margin-left: 2px; }"),
        ("make it bold, without absolute positioning", ".a { position: absolute; }"),
        ("it should be a row but they are stacked", ".a { top: 0; }"),
        ("the page scrolls sideways on mobile", ".a { width: 900px; }"),
        ("only bold on hover", ".a { font-weight: bold; }"),
        ("make it bold and remove the width", ".a { top: 0; }"),
        ("use shorthand for the margin", ".a { margin-top: 1px; margin-left: 2px; }"),
        ("convert px to rem but leave .b alone", ".a { top: 8px; } .b { top: 8px; }"),
    ],
)
def test_unclear_impossible_and_empty_edits_are_declined(changed, words, code):
    assert changed(words, code) is None


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.sampled_from([".ab", "p.ab:hover", ".ab-c", "[x='.ab']", "/* .ab */ i"])))
def test_renaming_and_renaming_back_restores_the_bytes(changed, selectors):
    code = "".join(f"{selector} {{ top:0 }}\n" for selector in [".ab", *selectors])
    renamed = changed("rename .ab to .zz", code)
    assert renamed.count(".zz") == 1 + sum(s in (".ab", "p.ab:hover") for s in selectors)
    assert changed("rename .zz to .ab", renamed) == code
