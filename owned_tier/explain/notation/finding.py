"""Finds the notation that an ask is about, in its snippets or in its sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.explain.notation import commands, cron, formats, modes, regex, selectors
from owned_tier.explain.notation.breakdown import Breakdown, Facts, facts_of
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.question import inline
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

REGEX_LITERAL = re.compile(
    r"(?<![\w<)\]/.*~])/((?![*/ ])(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\n\\\[])+)/([dgimsuvy]*)(?![\w/])"
)
_RAW_STRING = re.compile(r"""(?:\br|\bre\.\w+\(r?|RegExp\(|pattern=)(["'])(.+?)\1""")
_REGEX_SIGN = re.compile(
    r"\\[dwsbDWS.1]|\[\^?[\w-]+.*\][*+{]|^\^|\$$|\(\?[:=!<P]|\.[*+]|\{\d+,?\d*\}|\w\|\w"
)
_SPECIFICATION = re.compile(
    r"\{[^{}:\n]*:([^{}\n]+)\}|(?<!\w):([<>^,.0-9*+#]\S*?)(?=[\s`?]|\Z)|(?<= )(\.\d[f%])"
)
_ENGLISH = r"[a-z]+(?:-[a-z]+)+|select|style|i|s"
_ONE_CALL = 160


@dataclass(frozen=True)
class Notation:
    sort: str
    lang: str | None
    text: str
    breakdown: Breakdown | None
    flags: str = ""


def notations_in(ask: Ask, knowledge: Knowledge) -> Iterator[Notation]:
    """The likeliest reading first."""
    facts = facts_of(knowledge)
    yield from _schedules(ask, facts)
    if not ask.snippet("shell", "sql", "css", "html") and "<input " not in ask.text:
        yield from _regexes(ask, facts)
        yield from _formats(ask, facts)
        yield from _slices(ask)
    if not ask.snippet("javascript", "python"):
        if modes.LETTERS.search(ask.text) and "ls -l" in ask.text:
            yield from _modes(ask, facts)
        yield from _command_lines(ask, knowledge, facts)
        yield from _modes(ask, facts)
        yield from _queries(ask, facts)
        yield from _pages(ask, facts)


def _quoted(ask: Ask) -> list[str]:
    pasted = [snippet.code.strip() for snippet in ask.snippets]
    text = ask.reading.text
    return pasted + (
        re.findall(r"`([^`\n]+)`", text) or re.findall(r'(?:does|is) "([^"\n]+)" ', text)
    )


def _schedules(ask: Ask, facts: Facts) -> Iterator[Notation]:
    found = cron.CRON.search(ask.text)
    if found and ("*" in found[0] or "cron" in ask.text.lower()):
        command = re.match(r" +(?:/|\./|~/)[^\n`?]*", ask.text[found.end() :])
        line = found[0] + (command[0] if command else "")
        yield Notation("cron line", "shell", line, cron.explain_cron(line, facts))


def _regexes(ask: Ask, facts: Facts) -> Iterator[Notation]:
    is_named = bool(re.search(r"(?i)regex|regular expression|pattern", ask.reading.text))
    if re.search(r"\bthe `?r\b", ask.reading.text):
        return  # The question is about the raw string, not its contents.
    if not is_named and any(len(snippet.code) > _ONE_CALL for snippet in ask.snippets):
        return
    found = [
        (m[2], "i" * bool(re.search(r"re\.I\b|IGNORECASE", ask.text)))
        for m in _RAW_STRING.finditer(ask.text)
    ]
    found = found or [
        (m[1], m[2]) for m in REGEX_LITERAL.finditer(ask.text) if re.search(r"[\\\[(^$*+?|{]", m[1])
    ]
    if not found and not ask.snippet():
        bare = [*_quoted(ask), *(word.rstrip(",") for word in ask.text.split())]
        bare = [text for text in bare if "\n" not in text and len(text) > 2]
        signs = [
            text
            for text in bare
            if len(_REGEX_SIGN.findall(text)) > (not is_named) or re.fullmatch(r"\\[dws][+*]", text)
        ]
        found = (
            [(re.sub(r"(?<=\$)[?.]$", "", max(signs, key=len).strip("`\"'")), "")] if signs else []
        )
    if len(set(found)) == 1:
        pattern, flags = found[0]
        breakdown = regex.explain_regex(pattern, flags, facts)
        yield Notation("regular expression", ask.lang, pattern, breakdown, flags)


def _formats(ask: Ask, facts: Facts) -> Iterator[Notation]:
    text = ask.text
    if any(len(snippet.code) > _ONE_CALL for snippet in ask.snippets):
        return
    if ask.snippet():  # In code, a `%` outside a string is the remainder operator.
        strings = re.findall(r"""f?(?:"[^"\n]*"|'[^'\n]*')""", text)
        text = " ".join([*strings, *re.findall("str[fp]time|format", text)])
    directives = formats.DIRECTIVES.search(text)
    if directives and re.search(r"(?<![\w)])%[YymHMBbAjpI]|str[fp]time", text):
        yield Notation(
            "date format", ask.lang, directives[0], formats.explain_strftime(directives[0], facts)
        )
    elif re.search(r"(?<![\w)])%[-0+]?\d*\.?\d+[sdf]", text):
        yield Notation("printf format", ask.lang, text, formats.explain_printf(text, facts))
    elif re.search(r"""\bf["']|f-?string|format""", text) or (
        ask.lang == "python" and "{" not in text
    ):
        specifications = ["".join(groups) for groups in _SPECIFICATION.findall(text)]
        parts = [formats.explain_specification(each, facts) for each in specifications]
        if parts and all(parts) and "[" not in text:
            pieces = tuple(piece for part in parts if part for piece in part.pieces)
            notes = tuple(note for part in parts if part for note in part.notes)
            whole = Breakdown(parts[0].summary if parts[0] else "", pieces, notes)
            yield Notation("format specification", "python", " ".join(specifications), whole)


def _slices(ask: Ask) -> Iterator[Notation]:
    found = re.findall(r"([\w.]*)\[(-?\d{0,4}:-?\d{0,4}(?::-?\d{0,4})?)\]", ask.text)
    if len(found) == 1 and not ask.snippets and ask.allows("python"):
        name, inside = found[0]
        yield Notation("slice", "python", f"{name}[{inside}]", formats.explain_slice(inside))


def _command_lines(ask: Ask, knowledge: Knowledge, facts: Facts) -> Iterator[Notation]:
    known = commands.commands_of(knowledge)
    openers = {*known, *facts["shell"]["keywords"]} if ask.allows("shell") else set()
    pasted = [s.code for s in ask.snippets if s.lang == "shell"]
    quoted = [text for text in _quoted(ask) if " " in text and text.partition(" ")[0] in openers]
    lines = pasted or sorted(quoted, key=len)[-1:] or _bare_commands(ask.text, known, facts)
    for line in lines[:1]:
        yield Notation("command line", "shell", line, commands.explain_line(line, known, facts))
    expansion = re.search(r"\$\{[^}]+\}", ask.text)
    is_alone = not pasted and all(" " not in text for text in _quoted(ask))
    if (
        expansion
        and is_alone
        and ask.allows("shell")
        and (pieces := commands.expansions(expansion[0], facts))
    ):
        yield Notation("parameter expansion", "shell", expansion[0], Breakdown("", pieces))


def _bare_commands(text: str, known: dict[str, commands.Command], facts: Facts) -> list[str]:
    """A command in a sentence runs from its name up to the first word of English."""
    text = re.sub(r"(?i)\A(what .* )(?:show|print|find|list|match|return|change)\W*\Z", r"\1", text)
    english = set(facts["shell"]["english"].split())
    lines = []
    for row in re.split(r"\n|(?<=\w)\. (?=[A-Z])", text):
        words = commands.words_of(re.sub(r"(?<=[a-z])'(?=[a-z]{1,2}\b)|\?+(?=\s|\Z)", "", row))
        for start, word in enumerate(words):
            if word not in known and not word.startswith("./"):
                continue
            tail = words[start + 1 :]
            end = next(
                (at for at, w in enumerate(tail) if w.lower().strip(",:") in english), len(tail)
            )
            line = " ".join([word, *tail[:end]]).rstrip(",:")
            if re.search(
                r" [-+]{1,2}\w| (?:\||>>?|&&|2>\S*) "
                r"|^chmod \S|^tar [cxt]\w*f|^ps aux|^(?:sed|awk) '",
                line,
            ):
                lines.append(line)
    # "What does -p do in mkdir?"
    flag = re.search(r"(?<![^\s`])--?[A-Za-z][\w-]*", text)
    named = (
        [
            name
            for name in known
            if re.search(rf"\b(?:in|for|on|with|of|to) `?{re.escape(name)}\b", text)
        ]
        if flag and not lines
        else []
    )
    lines += [f"{max(named, key=len)} {flag[0]}"] if named and flag else []
    return sorted(lines, key=len, reverse=True)


def _modes(ask: Ask, facts: Facts) -> Iterator[Notation]:
    found = [mode for mode in modes.LETTERS.findall(ask.text) if mode.strip("-")]
    if (
        not found
        and re.search(r"(?i)chmod|permission|file mode", ask.text)
        and "umask" not in ask.text
    ):
        found = re.findall(r"(?<![\w.])[0-7]{3,4}\b", ask.text)
    parts = [part for mode in dict.fromkeys(found) if (part := modes.explain_mode(mode, facts))]
    if parts:
        others = tuple(part.markdown() for part in parts[1:3])
        whole = Breakdown(parts[0].summary, parts[0].pieces, others or parts[0].notes)
        yield Notation("file mode", "shell", " ".join(found), whole)


def _queries(ask: Ask, facts: Facts) -> Iterator[Notation]:
    if (
        like := re.search(r"(?i)\blike '([^']*[%_][^']*)'", ask.text)
    ) and "select" not in ask.text.lower():
        yield Notation("LIKE pattern", "sql", like[0], formats.explain_like(like[1], facts))
    for piece in [piece for piece in pieces_of_code(ask) if piece.lang == "sql"][-1:]:
        from owned_tier.explain.notation.queries import explain_query

        if piece.tag != "inline" or " from " in piece.code.lower():
            yield Notation("query", "sql", piece.code, explain_query(piece.code, facts))


def _pages(ask: Ask, facts: Facts) -> Iterator[Notation]:
    styles = ask.snippet("css")
    declared = re.findall(
        r"(?<![\w-])([a-z-]+): "
        r"((?:[-\d#][\w.%/-]*,? ?|/ |auto\b ?|[\w-]+\(.*\) ?)+"
        r"|[\w-]+(?=[;`]))",
        ask.text,
    )
    from owned_tier.knowledge import reference

    declared = [
        f"{n}: {v.strip(' ,.')};" for n, v in declared if n in reference.names("css_property")
    ]
    if (styles and ":" in styles.code.partition("{")[2]) or (declared and not ask.snippet("html")):
        from owned_tier.explain.notation.pages import explain_styles

        code = styles.code if styles else " ".join(declared)
        yield Notation("style rule", "css", code, explain_styles(code, facts))
    elif markup := re.search(r"(?s)<[a-z]\w* [\w-]+[^<>]*>(?:.*>)?", ask.text):
        from owned_tier.explain.notation.pages import explain_markup

        yield Notation("markup", "html", markup[0], explain_markup(markup[0], facts))
    elif ask.allows("css"):
        yield from _selectors(ask, facts)


def _selectors(ask: Ask, facts: Facts) -> Iterator[Notation]:
    quoted = [text.partition("{")[0].strip() for text in _quoted(ask)]
    found = [text for text in quoted if selectors.parts_of(text)] or _bare_selectors(ask.text)
    is_named = ask.lang == "css" or re.search(r"(?i)select|specific|match|target", ask.text)
    found = [
        text
        for text in found
        if re.search(
            r"[.#:\[>+~]" if is_named else r"\w::?[a-z]|\[\S+=|^[.#].* |\w\w [>+~] |[>+~] \w\w",
            text,
        )
    ]
    if len(found) == 2 and re.search(r"(?i)specific|\bwins?\b|beats?|overrid", ask.text):
        parts = [selectors.parts_of(text) or [] for text in found]
        one, other = map(selectors.specificity, parts)
        verdict = f"{inline(found[one < other])} wins: it has the higher specificity."
        verdict = verdict if one != other else "They tie, so the later rule wins."
        pieces = tuple((text, selectors.weighed(p)) for text, p in zip(found, parts, strict=True))
        yield Notation(
            "selector",
            "css",
            " ".join(found),
            Breakdown(verdict, pieces, (facts["selectors"]["order"],)),
        )
    elif each := [part for text in found[:3] if (part := selectors.explain_selector(text, facts))]:
        others = tuple(
            f"{inline(t)}: {p.summary}" for t, p in zip(found[1:], each[1:], strict=False)
        )
        whole = Breakdown(each[0].summary, each[0].pieces, each[0].notes + others)
        yield Notation("selector", "css", " ".join(found), whole)


def _bare_selectors(text: str) -> list[str]:
    """Runs of words that are each part of a selector."""
    runs: list[list[str]] = [[]]
    for word in re.findall(r"(?:\[[^\]]*\]|\([^()]*(?:\([^()]*\))?[^()]*\)|\S)+", text[:1000]):
        bare = word.rstrip(".?,:")
        is_part = bare in (">", "+", "~") or (
            bare and selectors.parts_of(bare) and not re.fullmatch(_ENGLISH, bare)
        )
        runs[-1] += [bare] if is_part else []
        runs += [[]] if not is_part or bare != word else []
    return [text for run in runs if selectors.parts_of(text := " ".join(run))]
