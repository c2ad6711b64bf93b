"""Seeded properties of edits, on real library code."""

import colorsys
import fnmatch
import functools
import inspect
import shlex
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.answer import Context
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code import answer_to, refactorings
from owned_tier.modify.code.source import Source
from owned_tier.reading import Snippet

SEEDED = settings(max_examples=20, deadline=None, derandomize=True, database=None)
SCRIPT = """\
import { clamp } from './numbers.js';

// Keeps `scale` apart from its namesakes.
export function resize({ width, height }, scale = 1) {
\tconst sizes = [width, height].map(side => clamp(side * scale));
\tfor (const [index, size] of sizes.entries()) console.log(`${index}: ${size}`, "scale");
\treturn { scale, sizes, again: (scale) => resize({ width, height }, scale) };
}
"""
SOURCES = [
    ("javascript", SCRIPT),
    ("python", inspect.getsource(textwrap.indent)),
    ("python", inspect.getsource(colorsys.rgb_to_hls)),
    (
        "python",
        "def pad(text, margin=2):\n    return [text for _ in text] * margin, dict(text=text)\n",
    ),
]
TEXTS = st.text("ab *?[]'\t\n-.", max_size=24)
SHARES = st.floats(0, 1)
CALLS = [
    (textwrap, "wrap", st.tuples(TEXTS, st.integers(1, 12))),
    (textwrap, "dedent", st.tuples(TEXTS)),
    (textwrap, "indent", st.tuples(TEXTS, st.just("> "))),
    (fnmatch, "translate", st.tuples(TEXTS)),
    (shlex, "quote", st.tuples(TEXTS)),
    (colorsys, "rgb_to_hsv", st.tuples(SHARES, SHARES, SHARES)),
    (colorsys, "hls_to_rgb", st.tuples(SHARES, SHARES, SHARES)),
]


@pytest.fixture(scope="module")
def context(sandbox):
    return Context(Knowledge(), sandbox)


@SEEDED
@given(st.data(), st.sampled_from(SOURCES), st.from_regex(r"zq[a-z]{1,5}_[a-z]{2}", fullmatch=True))
def test_renaming_and_renaming_back_restores_the_bytes(context, data, source, new):
    lang, code = source
    names = sorted({binding.name for binding in Source(code, lang).scopes.bindings} - {"_"})
    old = data.draw(st.sampled_from(names))
    there = answer_to(f"rename `{old}` to `{new}`", Snippet(code, lang), context).code
    assert new in there
    assert answer_to(f"rename `{new}` to `{old}`", Snippet(there, lang), context).code == code


@functools.cache
def refactored(module, knowledge):
    versions = {}
    for refactoring in refactorings(inspect.getsource(module), "python", knowledge):
        versions[refactoring.title] = names = {"__name__": "refactored"}
        exec(compile(refactoring.code, refactoring.title, "exec"), names)
    return versions


@pytest.mark.parametrize(("module", "name", "arguments"), CALLS, ids=[call[1] for call in CALLS])
@SEEDED
@given(data=st.data())
def test_refactorings_of_library_code_keep_its_behaviour(context, module, name, arguments, data):
    given_values, versions = data.draw(arguments), refactored(module, context.knowledge)
    assert len(versions) > 2
    for title, names in versions.items():
        assert names[name](*given_values) == getattr(module, name)(*given_values), title
