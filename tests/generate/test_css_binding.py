import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.generate import css
from owned_tier.knowledge import Knowledge
from owned_tier.reading import read_ask
from owned_tier.syntax.css import parse_sheet


@pytest.fixture(scope="module")
def written(sandbox):
    context = Context(Knowledge(), sandbox)

    def write(text):
        made = [c for c in css.propose(read_ask(text), context) if isinstance(c, Candidate)]
        found = [c for c in made if not c.account.leftovers]
        return " ".join(found[0].code.split()) if found and found[0].check().passed else None

    return write


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (".a with a 1px red border, 8px padding", ".a { border: 1px solid red; padding: 8px; }"),
        ("make .a bold and red on hover", ".a:hover { font-weight: bold; color: red; }"),
        (".a is bold and turns red on hover", ".a { font-weight: bold; } .a:hover { color: red; }"),
        ("make .nav a white", ".nav a { color: white; }"),
        ("give .nav a white border", ".nav { border: 1px solid white; }"),
        ("put .a in a row", ".a { display: flex; }"),
        ("when .a is hovered make .b bold", ".a:hover .b { font-weight: bold; }"),
        ("make the heading h1.a bold", "h1.a { font-weight: bold; }"),
        ("make the numbers of ol.a bold", "ol.a li::marker { font-weight: bold; }"),
        ("My .a has a red background. Hide it when it's empty.", ".a:empty { display: none; }"),
        ("make the sponsor logos (img.a) italic", "img.a { font-style: italic; }"),
        (
            "never under 9px or over 20px: .a font scales, 5vw",
            ".a { font-size: clamp(9px, 5vw, 20px); }",
        ),
        ("hide .a and .b in print", "@media print { .a, .b { display: none; } }"),
    ],
)
def test_values_and_conditions_bind_by_grammar(written, ask, code):
    assert written(ask) == code


@pytest.mark.parametrize(
    "ask",
    [
        "do not make .a bold",
        "make .a bold on tuesdays",
        "set the padding of .a to wavy",
        "make .a 10px wide and 20px wide",
        "make .a bold in python",
        "make .a a red heart",
        "put .a in a row, without flexbox",
        "make links bold. Skip the ones with class .plain.",
        "make .a bold and the headline red",
        "when the checkbox is checked make .a red",
    ],
)
def test_what_is_not_delivered_is_declined(written, ask):
    assert written(ask) is None


def test_quoted_text_stays_text(written):
    code = written("""put '"; } b { $x </style>' before .a""")
    (rule,) = parse_sheet(code).rules
    assert [d.name for d in rule.declarations] == ["content"]
    assert "</style>" not in code
