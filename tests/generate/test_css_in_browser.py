"""Every effect does in Chromium what its entry says, and the page does not do so without it."""

import json

import pytest

from owned_tier.answer import Context
from owned_tier.bench.browser import NO_BROWSER, Browser, find_browser
from owned_tier.compose.css.schema import Effect
from owned_tier.generate.css import tested_code as code_for
from owned_tier.knowledge import Knowledge

PAGE = """<div class=p style="width: 600px; height: 300px">
<div class=x><div class=a>a</div><div class=b>b</div><div class=c>c</div></div></div>"""
# One frame is refilled for each entry: a page load apiece would take minutes.
RUN_ALL = """
const frame = document.querySelector('iframe'), view = frame.contentWindow, page = view.document;
const one = (selector) => page.querySelector(selector);
const style = (name, selector = '.x', pseudo) =>
  view.getComputedStyle(one(selector), pseudo).getPropertyValue(name);
const bounds = (selector = '.x') => one(selector).getBoundingClientRect();
const tools = {
  $: one, s: style, b: bounds, red: 'rgb(255, 0, 0)', blue: 'rgb(0, 0, 255)',
  n: (...where) => parseFloat(style(...where)),
  near: (a, b) => Math.abs(a - b) < 1.5,
  mid: (s) => [bounds(s).x + bounds(s).width / 2, bounds(s).y + bounds(s).height / 2],
  run: () => one('.x').getAnimations()[0].effect.getComputedTiming(),
};
const holds = (html, code, expression) => {
  page.body.innerHTML = `<style>body { margin: 0 }</style>${html}<style>${code}</style>`;
  try {
    return Function(...Object.keys(tools), `return ${expression}`)(...Object.values(tools));
  } catch {
    return false;
  }
};
const faults = [];
for (const [id, html, code, expression] of CASES) {
  if (!holds(html, code, expression)) faults.push(`${id} fails`);
  if (holds(html, '', expression)) faults.push(`${id} holds with no CSS`);
}
if (faults.length) throw new Error(faults.join('; '));
"""


def test_every_effect_does_what_it_says(sandbox):
    if not (executable := find_browser()):
        pytest.skip(NO_BROWSER)
    context = Context(Knowledge(), sandbox)
    cases = [
        [effect.id, [*effect.test, PAGE][2], code_for(effect, context) or "", effect.test[1]]
        for effect in context.knowledge.load("rules/css/effects", Effect)
    ]
    assert len(cases) > 200
    frame = '<iframe srcdoc="<!doctype html>" width=800 height=600 style="border: 0"></iframe>'
    browser = Browser(executable)
    try:
        assert browser.check(frame, f"const CASES = {json.dumps(cases)};{RUN_ALL}") is None
    finally:
        browser.close()
