"""Answers "what is NAME" from the reference data, where no card does."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards.index import open_index
from owned_tier.explain.cards.query import read_query
from owned_tier.explain.cards.terms import Term
from owned_tier.explain.names import describe, language_of, resolve
from owned_tier.explain.question import explanation, inline, is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask

_NAME = re.compile(r"<\w+>|(?:::?|[@.])?[A-Za-z_][\w-]*(?:\.[A-Za-z_]\w*)*(?:\(\))?")
_ENTITY = re.compile(r"&#?\w+;")
_FROM_REFERENCE = "taken from the packaged reference data; nothing was run"
_LANGS = ("javascript", "python", "css", "html")
_SHORTEST_DOC, _MOST_FLAGS = 25, 6


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    if ask.snippets or "why" in sorts or is_claim(ask, context.knowledge):
        return
    if ask.kinds[0] != "explain" and len(ask.reading.text.split()) > 3:
        return
    index = open_index(context.knowledge)
    query = read_query(ask, index)
    terms = [word.term for word in query.loaded if word.term.key not in query.area_words]
    kinds = index.lexicon.kinds | index.lexicon.about_code
    terms = [term for term in terms if term.is_code or term.key not in kinds] or terms
    if not terms or "vs" in query.keys or query.areas & {"react", "pandas", "numpy", "git"}:
        return
    yield from _entities(ask)
    yield from _command(ask, [term.typed for term in terms], context)
    for found in _NAME.finditer(ask.reading.text):
        if not all(_is_in(term, found) for term in terms):
            continue
        name = found[0]
        is_marked = not name.isalpha() or not name.islower() or terms[0].is_code
        has_kind = re.search(
            r"\b(?:tag|element|attribute|property|method|function|module|do)\b", ask.text
        )
        if not is_marked and not (has_kind and query.langs):
            return
        entries = [
            e for lang in _LANGS if lang in (query.langs or _LANGS) for e in resolve(name, lang)
        ]
        if "attribute" in ask.text:
            entries.sort(key=lambda entry: entry.kind != "html_attribute")
        entries = [entry for entry in entries if len(entry.doc) >= _SHORTEST_DOC]
        if len({language_of(entry) for entry in entries}) == 1:
            entry = entries[0]
            origin = f"reference {entry.qualified_name}"
            yield explanation(
                origin, language_of(entry), describe(entry), _FROM_REFERENCE, source=entry.url
            )
        return


def _entities(ask: Ask) -> Iterator[Candidate]:
    import unicodedata
    from html import unescape

    signs = {name: unescape(name) for name in _ENTITY.findall(ask.reading.text)}
    if signs and all(len(sign) == 1 for sign in signs.values()):
        lines = [
            f"- `{name}` is {inline(sign)}, the {unicodedata.name(sign, 'character').lower()}"
            for name, sign in signs.items()
        ]
        lines += ["\nA line never wraps (breaks) at a no-break space."] * ("&nbsp;" in signs)
        lead = "An HTML entity (a character reference) stands for one special character.\n"
        yield explanation("entities", "html", "\n".join([lead, *lines]), _FROM_REFERENCE)


def _is_in(term: Term, found: re.Match[str]) -> bool:
    return found.start() <= term.start < found.end()


def _command(ask: Ask, words: list[str], context: Context) -> Iterator[Candidate]:
    from owned_tier.explain.notation.commands import commands_of

    command = commands_of(context.knowledge).get(" ".join(words))
    is_shell = ask.lang == "shell" or (not ask.lang and "command" in ask.text)
    if command and command.flags and is_shell:
        options = [(n.split()[0], m) for n, m in command.flags.items() if n[0] == "-"][:_MOST_FLAGS]
        lines = [f"- `{name}`: {meaning.replace('{}', 'VALUE')}" for name, meaning in options]
        text = "\n".join([f"`{command.id}` {command.does}.\n", *lines])
        yield explanation(command.id, "shell", text, "a recorded fact; nothing was run")


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    yield from ()
