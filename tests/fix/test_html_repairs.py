import re

import pytest

from owned_tier.answer import Context
from owned_tier.fix.finders import find
from owned_tier.fix.repairs import repair
from owned_tier.knowledge import PACKAGED
from owned_tier.reading import read_ask
from owned_tier.sandbox import Sandbox

CONTEXT = Context(PACKAGED, Sandbox())
PAGE = """\
<div class="page">
  <nav>
    <a href="/">Home</a>
    <a href="/shop">Shop</a>
  </nav>
  <div class="card">
    <h2>Tea</h2>
    <img src="tea.png" alt="A cup">
    <ul>
      <li>Hot</li>
    </ul>
  </div>
  <form action="/order" method="post">
    <label for="n">Cups</label>
    <input type="number" id="n" name="n">
    <button type="submit">Order</button>
  </form>
</div>
"""


def repaired(code):
    return repair(code, "html", CONTEXT, read_ask("fix this", code=code, tag="html")).code


def without(span):
    start = len(PAGE[: span[0]].rstrip())
    return PAGE[:start] + PAGE[span[1] :]


def test_a_sound_page_is_left_alone():
    assert repaired(PAGE) == PAGE


@pytest.mark.parametrize("span", [m.span() for m in re.finditer(r"</(?!li)\w+>", PAGE)])
def test_any_one_end_tag_is_put_back(span):
    assert repaired(without(span)) == PAGE


@pytest.mark.parametrize("at", [m.start() for m in re.finditer('"', PAGE)])
def test_any_one_quote_is_put_back(at):
    assert repaired(PAGE[:at] + PAGE[at + 1 :]) == PAGE


@pytest.mark.parametrize("at", [m.start() + 1 for m in re.finditer("</", PAGE)])
def test_any_one_slash_is_put_back(at):
    assert repaired(PAGE[:at] + PAGE[at + 1 :]) == PAGE


@pytest.mark.parametrize(
    "code",
    [
        '{% if a %}<div class="a">{% else %}<div>{% endif %}</div>',
        '<script>console.log("<p class=x y>", "<b>");</script>',
        '<svg viewBox="0 0 1 1"><path d="M0 0" /></svg><my-tabs :a="b" @click="c"></my-tabs>',
        "<ul><li>A<li>B</ul><p>C<p>D",
    ],
)
def test_other_syntaxes_and_optional_end_tags_are_not_faults(code):
    assert not [f for f in find(code, "html", CONTEXT) if f.certainty != "suspect"]
