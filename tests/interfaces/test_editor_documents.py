import asyncio
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types

from owned_tier.interfaces.excerpts import Excerpt
from owned_tier.interfaces.lsp.actions import actions_for
from owned_tier.interfaces.lsp.document import Document
from owned_tier.interfaces.lsp.faults import faults_in
from owned_tier.interfaces.lsp.hovering import hover_at
from owned_tier.interfaces.lsp.tiers import Tiers
from owned_tier.sandbox import Program, Sandbox
from owned_tier.syntax.edits import TextEdit

TEXTS = st.text("ab \t\n\n😀é\f\u2028", max_size=30)
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
quickly = settings(max_examples=150, derandomize=True, deadline=None)


@quickly
@given(
    TEXTS, TEXTS, st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from([*CODECS]), st.booleans()
)
def test_an_edit_gives_the_new_text_with_the_old_line_ends(old, new, ending, encoding, has_bom):
    bom, (codec, width) = "\ufeff" * has_bom, CODECS[encoding]
    document = Document("a", 1, bom + f"{old}\n".replace("\n", ending), "python", encoding)
    [change] = document.edit([TextEdit(0, len(old), new)]).document_changes
    lines = [(line + ending).encode(codec) for line in document.stored.split(ending)]
    text = document.stored.encode(codec)
    for edit in reversed(change.edits):
        start, end = (
            sum(map(len, lines[: at.line])) + at.character * width
            for at in (edit.range.start, edit.range.end)
        )
        text = text[:start] + edit.new_text.encode(codec) + text[end:]
    assert text.decode(codec) == bom + f"{new}\n".replace("\n", ending)
    assert all(document.offset(document.position(at)) == at for at in range(len(old) + 1))


@quickly
@given(st.text("ab  \t\n\f\u2028", max_size=30))
def test_an_unchanged_excerpt_goes_back_as_it_was(text):
    assert Excerpt(text).replaced_by(Excerpt(text).code) == text


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("javascript", "function f(a) {\n  var b = a === NaN;\n  return b;\n}\nconsole.log(f(1));"),
        ("python", "def f(a):\n    return 'a' + str(a)\nprint(f(1))"),
        ("sql", "select a from t where b = null"),
        ("html", "<style>a { colr: red }</style><script>alert(1 === NaN)</script>"),
    ],
)
def test_opening_typing_hovering_and_listing_actions_run_nothing(tier, monkeypatch, lang, code):
    ran = []
    monkeypatch.setattr(Sandbox, "run_all", lambda *arguments: ran.append(arguments))
    document = Document("a", 1, code, lang)
    found = faults_in(document, tier.context, typing=True)
    for offset in range(len(code) + 1):
        hover_at(document, offset, tier.knowledge)
    name, extent = types.TextDocumentIdentifier("a"), document.range(0, len(code))
    params = types.CodeActionParams(name, extent, types.CodeActionContext([]))
    assert actions_for(document, found, params, tier.context)
    assert ran == []


def test_a_running_ask_shares_no_sandbox_and_stops_when_cancelled():
    tiers, started, ended, used = Tiers(), threading.Event(), threading.Event(), []

    def endless(tier):
        used.append(tier.context.sandbox)
        try:
            while True:
                tier.context.sandbox.run("javascript", Program("1"))
                started.set()
        finally:
            ended.set()

    async def scene():
        slow = asyncio.create_task(tiers.run(endless))
        await asyncio.to_thread(started.wait, 60)
        other = await tiers.run(lambda tier: tier.context.sandbox)
        assert len({*used, other, tiers.context.sandbox}) == 3
        slow.cancel()
        assert await asyncio.to_thread(ended.wait, 60)

    asyncio.run(scene())
    tiers.close()
