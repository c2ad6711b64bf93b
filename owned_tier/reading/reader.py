"""Reads an ask. The same text gives the same Ask however its lines end."""

import re
from dataclasses import replace

from owned_tier.english import Example, Reading, read_english
from owned_tier.english.chatter import without_chatter
from owned_tier.english.examples import find_examples
from owned_tier.errors import InputError
from owned_tier.languages import language_named
from owned_tier.reading.ask import Ask, Snippet
from owned_tier.reading.kinds import rank_kinds
from owned_tier.reading.parts import Parts, find_error, split_parts
from owned_tier.reading.signs import guess_language

MAX_CHARACTERS = 2_000_000
MAX_PROSE = 10_000
_EXAMPLES_SCANNED = 20_000
# In "run a shell command from Python", the language that can hold the other is the one wanted.
_HOST_FIRST = ("python", "typescript", "javascript", "css", "html", "sql", "shell")
_TYPED = re.compile(r"[\w)]\??: (?:string|number|boolean|void|any|unknown)\b|^interface \w", re.M)
_AROUND_EXAMPLES = re.compile(r"(?://|#).*|>>>|\b(?:assert\S*|expect|console\.log|print)\b|\W")


def normalised(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_ask(
    text: str,
    *,
    code: str | None = None,
    tag: str = "",
    lang: str | None = None,
    default_lang: str | None = None,
) -> Ask:
    """`code` is a file or selection that comes with the words, and `tag` names its language."""
    _refuse_bad_input(text + (code or ""))
    text = normalised(text)
    parts = split_parts(text)
    if code and code.strip():
        parts.snippets.insert(0, _attached(normalised(code), tag))
    prose = "\n".join(filter(None, parts.prose))
    if len(prose) > MAX_PROSE:
        raise InputError(f"the ask has over {MAX_PROSE:,} characters of words; put code in a fence")
    reading = read_english(without_chatter(prose))
    snippets, examples, example_lang = _without_examples(parts)
    named = _named_languages(reading) or ((lang,) if lang else ())
    stated = tuple(dict.fromkeys("javascript" if name == "typescript" else name for name in named))
    snippets = [_in_context(snippet, stated) for snippet in snippets]
    error = find_error(parts)
    main = max((s for s in snippets if s.lang), key=lambda s: len(s.code), default=None)
    if main and main.lang in ("python", "javascript") and set(stated) <= {"sql", "shell"}:
        stated = ()  # "It's sqlite3", of Python code, names a library.
    if not stated and not snippets and reading.cues["markup"]:
        stated = ("html",)
    hinted = [match.get("cue") for match in reading.cues["hint"]]
    found = [*stated, main.lang if main else None, example_lang, *hinted]
    typed = any(s.tag in ("ts", "tsx", "typescript") or _is_typed(s) for s in snippets)
    return Ask(
        text,
        reading,
        tuple(snippets),
        error,
        (*reading.examples, *examples),
        rank_kinds(reading, snippets, error),
        next(filter(None, found), None),
        stated,
        typed or "typescript" in named,
        default_lang,
    )


def _refuse_bad_input(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError("the ask is over the limit of 2 MB")
    if "\0" in text:
        raise InputError("the ask is binary, not text")
    if not text.strip("\ufeff \t\r\n"):
        raise InputError("the ask is empty")


def _attached(code: str, tag: str) -> Snippet:
    return Snippet(code, language_named(tag) or guess_language(code), tag.lower().lstrip("."))


def _is_typed(snippet: Snippet) -> bool:
    # Types in a JSDoc comment are JavaScript's.
    code = re.sub(r"/\*\*[\s\S]*?\*/", "", snippet.code[:_EXAMPLES_SCANNED])
    return snippet.lang == "javascript" and bool(_TYPED.search(code))


def _in_context(snippet: Snippet, named: tuple[str, ...]) -> Snippet:
    """Code too short to show its language is in the one that the words name."""
    is_code = not snippet.tag and re.search(r"\w\(|\w ?= ?\S", snippet.code[:200])
    if snippet.lang is None and is_code and named[:1] in (("javascript",), ("python",)):
        return replace(snippet, lang=named[0])
    return snippet


def _without_examples(parts: Parts) -> tuple[list[Snippet], list[Example], str | None]:
    snippets, examples, lang = [], [], None
    for snippet in parts.snippets:
        code = snippet.code
        scanned = snippet.lang in (None, "javascript", "python") and len(code) < _EXAMPLES_SCANNED
        found = [e for e in find_examples(code) if _is_claim(e, snippet)] if scanned else []
        examples += found
        for example in sorted(found, key=lambda example: -example.start):
            code = code[: example.start] + code[example.end :]
        if found and not _AROUND_EXAMPLES.sub("", code):
            lang = lang or snippet.lang
        else:
            snippets.append(snippet)
    return snippets, examples, lang


def _is_claim(example: Example, snippet: Snippet) -> bool:
    """In a program, `f(1) == 2` is a condition unless it starts a line, a comment or a test."""
    before = snippet.code[snippet.code.rfind("\n", 0, example.start) + 1 : example.start]
    opens = (
        r"\s*(?:[*-]|//|#|>>>|assert\S*(?: not)?|expect\(|console\.\w+\(|print\(|self\.\w+\()?\s*"
    )
    in_program = snippet.lang is not None and example.function is None and not before.strip()
    return bool(re.fullmatch(opens, before)) and not (in_program and "{" in snippet.code)


def _named_languages(reading: Reading) -> tuple[str, ...]:
    """Words such as "no JavaScript" and "escape HTML" name no language for the answer."""
    named = {
        match.get("cue")
        for match in reading.cues["language"]
        if match.start not in reading.cued("subject_matter")
        and not any(0 < match.start - m.start <= 3 for m in reading.cues["negation"])
    }
    return tuple(lang for lang in _HOST_FIRST if lang in named)
