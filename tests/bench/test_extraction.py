import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.bench.extraction import code_by_language, prose_of
from owned_tier.bench.suite import Case
from owned_tier.fences import fenced

ASK = "Mend this:\n```python\nif a:\nb()\nc()\n```"


@pytest.mark.parametrize(
    ("lang", "answer", "code"),
    [
        ("python", "x = 1", "x = 1"),
        ("python", "Try:\n```\nx = 1\n```", "x = 1"),
        ("python", "```Py\r\nx = 1\r\n```\r\n", "x = 1"),
        ("python", "Cut off:\n```python\nx = 1", "x = 1"),
        ("python", "```bash\npip list\n```\n```python\nx = 1\n```\n```python\nx\n```", "x = 1"),
        ("python", "```\nError\n```\n```python\nx = 1\n```", "x = 1"),
        ("python", "```python\nif a:\nb()\nc()\n```\nbecomes\n```python\nx = 1\n```", "x = 1"),
        ("python", "```python\nif a:\n  b()\nc()\n```\n```python\nx\n```", "if a:\n  b()\nc()"),
        ("python", "```python\nb()\nc()\n```\n```python\nx\n```", "b()\nc()"),
        ("python", "```ruby\nx = 1\n```", "x = 1"),
        ("css", "```html\n<style>p {}</style><p>\n```", "p {}"),
    ],
)
def test_the_answers_code_is_found(lang, answer, code):
    assert code_by_language(Case("x", ASK, lang=lang), answer)[lang].strip() == code


def test_keywords_are_read_in_the_start_of_the_answer_less_quoted_lines():
    text = prose_of(Case("x", ASK), "b()\nmine\n" + "x" * 2500 + "late")
    assert text.startswith("mine")
    assert "late" not in text


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab `\n~", max_size=30), st.text("ab .\n", max_size=20))
def test_fenced_code_comes_back_whatever_surrounds_it(rest, prose):
    code = f"z{rest}z"
    answer = f"{prose}\n{fenced(code, 'js')}\n{prose}"
    assert code_by_language(Case("x", ASK, lang="javascript"), answer)["javascript"] == code + "\n"
