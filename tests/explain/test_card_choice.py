import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.explain import cards
from owned_tier.knowledge import Knowledge

LIBRARY = """
- id: own.to-flange
  asks: [convert a grommet to a flange, flange from a grommet]
  answer: Call `flange(grommet)`.
- id: own.sprocket-vs-widget
  asks: [sprocket vs widget, when to use a sprocket instead of a widget]
  answer: A sprocket turns and a widget does not. A gusset is neither.
- id: own.remove-sprocket
  asks: [remove a sprocket, sprocket will not come off]
  answer: Call `unbolt()`.
  example: print(6 * 7)
  output: 42
"""


def own_context(folder, library, sandbox):
    file = folder / "cards" / "python" / "parts.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(library)
    return Context(Knowledge([folder]), sandbox)


@pytest.fixture(scope="module")
def chosen(tier, tmp_path_factory):
    context = own_context(tmp_path_factory.mktemp("own"), LIBRARY, tier.context.sandbox)

    def choose(text):
        proposal = next(cards.propose(tier.read(text), context), None)
        return proposal.origin if isinstance(proposal, Candidate) else proposal and proposal.cause

    return choose


@pytest.mark.parametrize(
    ("ask", "card"),
    [
        ("how do I turn a grommet into a flange in python", "own.to-flange"),
        ("Whats the diffrence between a widget and a sproket?", "own.sprocket-vs-widget"),
        ("Our intern broke the build last night. What is a sprocket?", "own.sprocket-vs-widget"),
        ("HOW DO I GET RID OF SPROCKETS", "own.remove-sprocket"),
    ],
)
def test_finds_the_card_in_other_words(chosen, ask, card):
    assert chosen(ask) == card


@pytest.mark.parametrize(
    "ask",
    [
        "how do I convert a flange to a grommet",
        "how do I remove a sprocket in javascript",
        "how do I remove 3 sprockets",
        "how do I remove a sprocket without a spanner",
        "write a function to remove a sprocket",
        "sprocket vs gusset",
        "how do I create a flange grommet",
        "how do I remove a sprocket of sprockets",
        "what is a sprocket chain",
    ],
)
def test_abstains_from_a_neighbouring_question(chosen, ask):
    assert chosen(ask) in (None, "no card", "card not chosen")


def test_tells_a_missing_card_from_one_that_was_not_chosen(chosen):
    assert chosen("what is a dirigible") == "no card"
    assert chosen("how do I convert a flange to a grommet") == "card not chosen"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("output: 42", "output: 41", "`output` differs"),
        ("print(6 * 7)\n  output: 42", "print(6 *", "not valid python"),
        ("output: 42", "source: str.unbolt", "has no str.unbolt"),
        ("Call `unbolt()`.", "word " * 151, "151 words"),
    ],
)
def test_check_finds_a_bad_card(tier, tmp_path, old, new, fault):
    context = own_context(tmp_path, LIBRARY.replace(old, new), tier.context.sandbox)
    [problem] = cards.audit(context, lambda place: place.file.startswith(str(tmp_path)))
    assert fault in problem.message
