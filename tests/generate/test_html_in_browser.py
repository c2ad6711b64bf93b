"""Every part and trait does what it says in real Chromium."""

import json

import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.bench.browser import NO_BROWSER, Browser, find_browser
from owned_tier.compose.html.schema import load_lexicon
from owned_tier.generate.html import propose
from owned_tier.knowledge import PACKAGED
from owned_tier.reading import read_ask

# One frame is written afresh for each entry, so that a batch costs one page load.
RUNNER = """
const frame = $('iframe'), failed = [];
for (const {id, html, check} of CASES) {
  const page = frame.contentDocument;
  page.open();
  page.write(html.startsWith('<!DOCTYPE') ? html : '<!DOCTYPE html>' + html);
  page.close();
  for (let i = 0; i < 200 && page.readyState === 'loading'; i++) await sleep(5);
  const one = (target) => (typeof target === 'string' ? page.querySelector(target) : target);
  const names = {
    document: page,
    $: one,
    $$: (selector) => [...page.querySelectorAll(selector)],
    css: (target, name) => frame.contentWindow.getComputedStyle(one(target)).getPropertyValue(name),
    box: (target) => one(target).getBoundingClientRect(),
  };
  try {
    if (!new Function(...Object.keys(names), `return ${check}`)(...Object.values(names))) {
      failed.push(id);
    }
  } catch (error) {
    failed.push(`${id} (${error.message})`);
  }
}
assert(!failed.length, failed.join(', '));
"""
PAGE = '<!DOCTYPE html><iframe width="1000" height="600"></iframe>'
BATCHES = 4


@pytest.fixture(scope="module")
def browser():
    if not (executable := find_browser()):
        pytest.skip(NO_BROWSER)
    opened = Browser(executable)
    yield opened
    opened.close()


def failures(browser, cases):
    # A refresh that came due would take the frame away from the entries after it.
    cases = sorted(cases, key=lambda case: "http-equiv" in case["html"])
    return browser.check(PAGE, RUNNER.replace("CASES", json.dumps(cases)))


@pytest.mark.parametrize("batch", range(BATCHES))
def test_each_entry_does_what_it_says(browser, sandbox, batch):
    lexicon, context = load_lexicon(PACKAGED), Context(PACKAGED, sandbox)
    cases = []
    for entry in [*lexicon.parts.values(), *lexicon.traits][batch::BATCHES]:
        found = [c for c in propose(read_ask(entry.ask), context) if isinstance(c, Candidate)]
        answer = next((c for c in found if not c.account.leftovers), None)
        assert answer, entry.id
        cases.append({"id": entry.id, "html": answer.code, "check": entry.check})
    assert failures(browser, cases) is None


def test_a_false_claim_is_caught(browser):
    case = {"id": "liar", "html": "<input>", "check": "$('input').required"}
    assert "liar" in failures(browser, [case])
