import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.explain import cards
from owned_tier.knowledge import Knowledge

LIBRARY = """
- id: own.grommet
  asks: [grommet, purpose of a grommet ring]
  answer: A grommet lines a hole.
- id: own.zorbing
  asks: [zorblax, zorblax setting]
  answer: The zorblax hums.
- id: own.wide
  asks: [quibbler, list of lists]
  answer: A quibbler quibbles.
"""


@pytest.fixture(scope="module")
def own(tier, tmp_path_factory):
    folder = tmp_path_factory.mktemp("related")
    file = folder / "cards" / "python" / "parts.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(LIBRARY)
    return Context(Knowledge([folder]), tier.context.sandbox), str(folder)


def test_a_question_in_two_parts_gets_both_cards(tier, own):
    ask = tier.read("what is a grommet, and what is a zorblax?")
    answer = next(cards.propose(ask, own[0]))
    assert isinstance(answer, Candidate)
    assert "lines a hole" in answer.text
    assert "hums" in answer.text


def test_a_plain_question_gets_one_card(tier, own):
    assert "Related" not in next(cards.propose(tier.read("what is a grommet"), own[0])).text


def test_check_reports_a_phrasing_left_with_one_common_word(own):
    context, folder = own
    [problem] = cards.audit(context, lambda place: place.file.startswith(folder))
    assert "'list of lists' is too wide" in problem.message


def test_a_summary_brings_the_card_of_its_construct(explain):
    text = explain("what does this do\n```python\ncols = list(zip(*rows))\n```")
    assert "transposes" in text
    assert "Related: `zip`" in text


def test_steps_alone_do_not_explain_a_function(explain):
    code = "def f(s):\n    return ';'.join(s.strip().upper().replace('q', 'z').split('|'))"
    assert "unknown code" in explain(f"what does this do\n```python\n{code}\n```")


def test_says_which_rule_wins(explain):
    code = ".a { color: blue; }\ndiv p { color: red; }"
    assert "`.a` wins, giving `color: blue`" in explain(f"explain this\n```css\n{code}\n```")
