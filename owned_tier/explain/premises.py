"""Says so when an ask takes for granted an API, tag, property or flag that does not exist."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english.words import parts_of_speech
from owned_tier.explain.names import JS_STAND_INS
from owned_tier.explain.notation.breakdown import facts_of
from owned_tier.explain.question import explanation, sorts_of
from owned_tier.knowledge import Entry, Knowledge, Place, Problem, reference
from owned_tier.reading import Ask

_TOPIC = "rules/explain/premises"
_MEMBER = re.compile(r"(?<![\w./-])((?:os\.)?[A-Za-z]+)(\.prototype)?\.([A-Za-z_]\w*)(\()?")
_BARE_MEMBER = re.compile(
    r"(?i:\b(array|string|list|dict|tuple|set|str)(?:s|'s|ionary)?)(?: method"
    r"| built-?in)? `?\.?(\w+)\(\)"
    r"|`?\.?\b(\w+)\(\)`? (?:(?:method|function) )?(?:on|of|for) (?:an? |the )?(?:\w+ )?(array"
    r"|string|list|dict|tuple|set)"
)
_BUILTIN = re.compile(r"(?i:built-?in) (?:function )?`?([A-Za-z_]\w*)\(")
_KEYWORD = re.compile(r"(?<![\w.])([\w.]+)\([^()]*?\b(\w+)=(?!=)")
_NAMED_KEYWORD = re.compile(
    r"(?:(\w+)=\w*|`?(\w+_\w+|(?<=`)\w+))`? (?:keyword )?(?:argument|parameter|option|flag) "
    r"(?:of|to|in|on|for) (?:[Pp]ython's )?`?([\w.]*\w)"
)
_TAG = re.compile(r"<([a-z]{3,})>`? (?:tag|element)|(?:tag|element|HTML5?|html5?) `?<([a-z]{3,})>")
_ATTRIBUTE = re.compile(r"""(`?)\b([a-z][a-z-]+)(=["'][^"']*["'])?`? attribute""")
_PROPERTY = re.compile(
    r"(?<![\w-])([a-z]+(?:-[a-z]+)+)(?:`? (?:css )?property|: ?[\w#])"
    r"|property `?([a-z]+(?:-[a-z]+)+)"
)
_PSEUDO = re.compile(r"(::?[a-z][a-z-]+)(?:\([^()]*\))?`? (?:pseudo|selector)")
_PLAIN = re.compile(r"[\w |-]+")
_OPTION = re.compile(r"(?<![\w-])--([a-z][a-z-]+)")


@dataclass(frozen=True, kw_only=True, eq=False)
class Absence(Entry):
    """Something that people expect and that is not there. An ask must hold all of `words`."""

    words: list[str]
    says: str
    lang: str
    example: str


@dataclass(frozen=True)
class _Missing:
    lang: str
    name: str
    sentence: str
    real: Collection[str] = ()


def _read(knowledge: Knowledge) -> tuple[dict[str, Any], list[Absence]]:
    return knowledge.table(f"{_TOPIC}/names.yaml"), knowledge.load(
        f"{_TOPIC}/absences.yaml", Absence
    )


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    if "own" in sorts or not (found := next(_false_premises(ask, context.knowledge), None)):
        return
    lang, text, evidence = found
    is_bare_question = sorts & {"how", "enquiry"} and not (
        ask.snippets or ask.examples or "commission" in sorts
    )
    if ask.kinds[0] == "explain" or is_bare_question:
        yield explanation("premise", lang, text, evidence)
    else:  # Code was wanted, and this is only the reason why there is none.
        yield Decline("false premise", text, final=True)


def _false_premises(ask: Ask, knowledge: Knowledge) -> Iterator[tuple[str, str, str]]:
    """The language, the correction and the evidence for each."""
    table, absences = knowledge.cached(_read, _TOPIC)
    for absence in absences:
        if ask.allows(absence.lang) and _holds(absence, ask.text[:2000]):
            yield absence.lang, absence.says, "a recorded fact; nothing was run"
    text = ask.reading.text
    for missing in chain(
        _members(text, ask, table),
        _python_calls(text, ask),
        _markup(text, ask, table),
        _styles(text, ask, table),
        _options(text, knowledge),
    ):
        defined = (
            rf"(?:def|function|class|const|let|var|import|prototype\.) ?{re.escape(missing.name)}\b"
        )
        if not any(re.search(defined, snippet.code) for snippet in ask.snippets):
            correction = f"{missing.sentence} It does not exist. {_instead(missing, table)}"
            yield missing.lang, correction, "looked it up in the reference data"


def _holds(absence: Absence, text: str) -> bool:
    # Compiling every pattern would be a tenth of a cold start, and their plain words rule out most.
    plain = (words.lower().split("|") for words in absence.words if _PLAIN.fullmatch(words))
    if not all(any(word in text.lower() for word in choices) for choices in plain):
        return False
    return all(re.search(rf"(?i)(?<!\w)(?:{words})(?!\w)", text) for words in absence.words)


def _instead(missing: _Missing, table: dict[str, Any]) -> str:
    from rapidfuzz import fuzz, process

    for names, advice in table["instead"].get(missing.lang, {}).items():
        if missing.name in names.split():
            return str(advice)
    near = process.extractOne(missing.name, list(missing.real), scorer=fuzz.ratio, score_cutoff=65)
    return f"The nearest real name is `{near[0]}`." if near else ""


def _members(text: str, ask: Ask, table: dict[str, Any]) -> Iterator[_Missing]:
    found = [(m[1], m[3], bool(m[2] or m[4])) for m in _MEMBER.finditer(text)]
    if ask.lang:
        found += [((m[1] or m[4]).lower(), m[2] or m[3], True) for m in _BARE_MEMBER.finditer(text)]
    for owner, name, is_call in found:
        is_call |= ask.lang == "python" and owner in table["surely_modules"].split()
        if name in table["not_members"].split() or not (
            is_call or not name.islower() or "method" in text
        ):
            continue
        js_owner = JS_STAND_INS.get(owner, owner)
        py_owner = "str" if owner == "string" and not reference.python(f"string.{name}") else owner
        in_js = js_owner in table["javascript_owners"].split() and ask.lang in (
            None,
            "javascript",
            "html",
        )
        in_python = py_owner in table["python_owners"].split() and ask.lang in (None, "python")
        js_names = (
            {e.name for o in (js_owner, "Object") for e in reference.members("js_member", o)}
            if in_js
            else set()
        )
        py_names = (
            {e.name for e in reference.members("python_member", py_owner)} if in_python else set()
        )
        # With no language named, `list.push` may well be a JavaScript variable.
        is_ambiguous = not ask.lang and owner in (
            "list",
            "set",
            "array",
            "arr",
            "str",
            "string",
            "time",
        )
        if name in js_names | py_names or name.startswith("_") or is_ambiguous:
            continue
        if js_names and name not in table["newer"].split():
            yield _Missing(
                "javascript", name, f"JavaScript has no `{name}` on `{js_owner}`.", js_names
            )
        elif py_names and not _host_has(py_owner, name):
            yield _Missing("python", name, f"Python has no `{py_owner}.{name}`.", py_names)


def _host_has(owner: str, name: str) -> bool:
    """The reference data lacks what needs an operating system. Owners come from a fixed list."""
    import builtins
    import importlib

    holder = getattr(builtins, owner, None) or importlib.import_module(owner)
    return hasattr(holder, name) or hasattr(getattr(holder, owner, None), name)


def _python_calls(text: str, ask: Ask) -> Iterator[_Missing]:
    for name in _BUILTIN.findall(text) if ask.lang in ("python", "javascript") else ():
        kinds: tuple[reference.Kind, ...] = ("python_builtin", "python_member")
        kinds = kinds if ask.lang == "python" else ("js_global", "js_member")
        if not any(reference.named(kind, name) for kind in kinds):
            sentence = f"There is no built-in `{name}()` in the language."
            yield _Missing(ask.lang or "", name, sentence, reference.names(kinds[0]))
    keywords = _KEYWORD.findall(text) + [
        (f, k or other) for k, other, f in _NAMED_KEYWORD.findall(text)
    ]
    for function, keyword in keywords if ask.lang == "python" else ():
        entry = reference.python(function)
        signature = entry.signature if entry and entry.type != "class" else ""
        names = re.findall(r"\w+", signature)[1:]
        if names and keyword not in names and not re.search(r"\*\*|\.\.\.", signature):
            sentence = f"`{function}` has no `{keyword}` parameter: its signature is `{signature}`."
            yield _Missing("python", keyword, sentence, names)


def _markup(text: str, ask: Ask, table: dict[str, Any]) -> Iterator[_Missing]:
    if ask.lang not in (None, "html", "css") or re.search(
        r"(?i)\b(?:xml|svg|vue|react|angular|jsx|rss|htmx)\b", text
    ):
        return
    for name in map("".join, _TAG.findall(text)):
        if name not in reference.names("html_tag") and name not in table["other_tags"].split():
            yield _Missing(
                "html", name, f"HTML has no `<{name}>` element.", reference.names("html_tag")
            )
    for tick, name, value in _ATTRIBUTE.findall(text) if ask.lang == "html" or "<" in text else ():
        is_name = tick or value or not all(map(parts_of_speech, name.split("-")))
        real = reference.names("html_attribute")
        if is_name and name not in real and not re.match(table["other_attributes"], name):
            yield _Missing("html", name, f"HTML has no `{name}` attribute.", real)


def _styles(text: str, ask: Ask, table: dict[str, Any]) -> Iterator[_Missing]:
    if ask.lang not in (None, "css", "html"):
        return
    for found in _PROPERTY.finditer(text):
        name, real = found[1] or found[2], reference.names("css_property")
        is_family = any(other.startswith(name.partition("-")[0] + "-") for other in real)
        is_meant = (ask.lang == "css" and "property" in found[0]) or (
            is_family and (ask.lang or "property" in text)
        )
        is_other = reference.named("css_descriptor", name) or re.match(
            table["other_properties"], name
        )
        if is_meant and name not in real and not is_other:
            yield _Missing("css", name, f"CSS has no `{name}` property.", real)
    for name in _PSEUDO.findall(text):
        known = {each.strip(":()") for each in reference.names("css_pseudo")}
        if name.strip(":") not in known:
            yield _Missing(
                "css", name, f"CSS has no `{name}` selector.", reference.names("css_pseudo")
            )


def _options(text: str, knowledge: Knowledge) -> Iterator[_Missing]:
    if not (options := _OPTION.findall(text)):
        return
    for command, listing in facts_of(knowledge)["long_options"].items():
        used = re.search(
            rf"(?<![\w-])(?<!git )(?<!npm )(?<!docker ){command}(?: -\S+)* --([a-z][a-z-]+)", text
        )
        asked = re.search(rf"(?:flag|option)\b.* (?:of|in|for|on|to) `?{command}\b(?! \w+ -)", text)
        name = used[1] if used else options[0] if asked and len(options) == 1 else ""
        real = listing.split()
        # Both accept any unambiguous abbreviation.
        if name and not any(each.startswith(name.removeprefix("no-")) for each in real):
            sentence = f"`{command}` has no `--{name}` option."
            yield _Missing("shell", f"--{name}", sentence, [f"--{each}" for each in real])


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    for absence in _read(context.knowledge)[1]:
        try:
            if wanted(absence.place) and not _holds(absence, absence.example):
                yield absence.problem("`words` do not match `example`")
        except re.error as error:
            yield absence.problem(f"`words`: {error}")
