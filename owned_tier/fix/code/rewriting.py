"""Turns the `fix` of a rule into edits that keep the code's own indentation."""

import re
from collections.abc import Callable, Iterator, Mapping

from owned_tier.fix.code.conditions import resolve, with_captures
from owned_tier.fix.code.matching import Captures
from owned_tier.fix.code.source import BLOCKS, Piece, Source, parts, statement_of, unwrapped
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.trees import span

_SUBSTITUTION = re.compile(r"s/((?:\\.|[^/\\])*)/((?:\\.|[^/\\])*)/", re.DOTALL)
_COMPOUND = re.compile("binary|boolean_op|comparison|ternary|conditional|not_op|await|lambda|arrow")
_IMPORTS = ("import_statement", "import_from_statement", "future_import_statement")


def _grouped(at: Piece) -> str:
    return f"({at.text})" if at.node and _COMPOUND.match(at.node.kind()) else at.text


def _camel(at: Piece) -> str:
    return re.sub(r"-(\w)", lambda letter: letter[1].upper(), at.text)


def _plus_one(at: Piece) -> str:
    parent = at.node.parent() if at.node else None
    is_operand = parent is not None and re.match("binary|member|attribute", parent.kind())
    return f"({at.text} + 1)" if is_operand else f"{at.text} + 1"


_FILTERS: dict[str, Callable[[Piece], str]] = {
    "group": _grouped,
    "lower": lambda at: at.text.lower(),
    "upper": lambda at: at.text.upper(),
    "title": lambda at: at.text[:1].upper() + at.text[1:],
    "camel": _camel,
    "kebab": lambda at: re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", at.text),
    "inside": lambda at: at.text[1:-1].strip(" ") if at.text[0] in "([{" else at.text[1:-1],
    "less": lambda at: str(int(at.text) - 1) if at.text.isdigit() else f"{at.text} - 1",
    "more": lambda at: str(int(at.text) + 1) if at.text.isdigit() else f"{at.text} + 1",
    "returned": lambda at: f"({at.text})" if at.text.startswith("{") else at.text,
    "bare": lambda at: unwrapped(at.node).text() if at.node else at.text,
    "unquoted": lambda at: at.text.strip("'\""),
    "event": lambda at: at.text or "event",
    "one": lambda at: at.text or "1",
    "zero": lambda at: at.text or "0",
    "argument": lambda at: at.text[1:-1] if at.text.startswith("(") else at.text,
    "plusone": _plus_one,
    "text": lambda at: at.text,
}
_BLANK = re.compile(rf"\$([A-Z][A-Z0-9]*)(?:\|(number|{'|'.join(_FILTERS)}))?")


def filled(template: str, captures: Captures, source: Source, indent: str = "") -> str:
    """A tab in the template is one level of indentation."""
    lines = []
    for line in template.replace("\t", source.unit).split("\n"):
        depth = indent + line[: len(line) - len(line.lstrip(" \t"))]

        def blank(found: re.Match[str], depth: str = depth) -> str:
            at = captures.get(found[1], Piece(None, 0, 0, ""))
            if found[2] == "number":
                return _converted(at, source)
            old = indent_at(source.code, at.start)
            return _FILTERS[found[2] or "text"](at).replace(f"\n{old}", f"\n{depth}")

        lines.append(_BLANK.sub(blank, line))
    return re.sub(r"\n[ \t]+(?=\n)", "\n", f"\n{indent}".join(lines))


def _converted(at: Piece, source: Source) -> str:
    """Python text as an int, unless the line or the ask speaks of fractions."""
    line = source.code[source.code.rfind("\n", 0, at.start) + 1 : at.end]
    is_fraction = re.search(source.facts["fractional"], f"{line} {source.report}", re.IGNORECASE)
    return f"{'float' if is_fraction else 'int'}({at.text})"


def sentence(template: str, captures: Captures, source: Source) -> str:
    short = {name: _shortened(at) for name, at in captures.items()}
    return filled(template, short, source)


def _shortened(at: Piece) -> Piece:
    text = " ".join(at.text.replace("`", "'").split())
    return Piece(at.node, at.start, at.end, text if len(text) < 50 else f"{text[:40]}…")


def edits_for(fix: Mapping[str, str], captures: Captures, source: Source) -> list[TextEdit]:
    places = sorted(fix.items(), key=lambda place: place[0] != "import")
    return [edit for key, text in places for edit in _edits(key, text, captures, source)]


def _edits(key: str, template: str, captures: Captures, source: Source) -> Iterator[TextEdit]:
    if key == "import":
        yield from importing(template, source)
        return
    place, _, path = key.rpartition(" ")
    at = resolve(path, captures, source)
    if at is None:
        return
    code = source.code
    if place in ("above", "below") and at.node:
        start, end = span(statement_of(at.node))
        indent = indent_at(code, start)
        text = filled(template, captures, source, indent)
        if place == "above" and _is_docstring(code[start:end], source):
            place = "below"
        line_end = code.find("\n", end) if "\n" in code[end:] else len(code)
        end = line_end if re.fullmatch(r"\s*(?:(?:#|//).*)?", code[end:line_end]) else end
        if place == "above":
            yield TextEdit(start, start, f"{text}\n{indent}")
        else:
            yield TextEdit(end, end, f"\n{text}" if text[:1] == "\n" else f"\n{indent}{text}")
    elif place:
        offset = at.start if place == "before" else at.end
        yield TextEdit(
            offset, offset, filled(template, captures, source, indent_at(code, at.start))
        )
    elif _SUBSTITUTION.match(template):
        for regex, replacement in _SUBSTITUTION.findall(template):
            for found in re.finditer(with_captures(regex, captures), at.text):
                text = filled(found.expand(replacement.replace("\\/", "/")), captures, source)
                yield TextEdit(at.start + found.start(), at.start + found.end(), text)
    elif not template:
        yield removing(at, code)
    else:
        text = filled(template, captures, source, indent_at(code, at.start))
        yield TextEdit(at.start, at.end, text)


def _is_docstring(statement: str, source: Source) -> bool:
    return source.lang == "python" and statement.startswith(('"""', "'''"))


def removing(at: Piece, code: str) -> TextEdit:
    """A statement that has its lines to itself takes them with it."""
    line_start = code.rfind("\n", 0, at.start) + 1
    parent = at.node.parent() if at.node and at.whole else None
    is_statement = parent is not None and parent.kind() in (*BLOCKS, "if_statement")
    if (
        is_statement
        and not code[line_start : at.start].strip()
        and code[at.end : at.end + 1] in "\n"
    ):
        return TextEdit(max(line_start - 1, 0), at.end + (line_start == 0), "")
    return TextEdit(at.start, at.end, "")


def importing(line: str, source: Source) -> Iterator[TextEdit]:
    if re.search(rf"^{re.escape(line)}$", source.code, re.MULTILINE):
        return
    module, _, name = line.rpartition(" ")
    if "from " in module and (same := re.search(rf"^{module} ([\w, ]+)$", source.code, re.M)):
        if name not in same[1].split(", "):
            yield TextEdit(same.end(), same.end(), f", {name}")
        return
    statements = parts(source.root)
    imports = [statement for statement in statements if statement.kind() in _IMPORTS]
    if imports and imports[0] in statements[:2]:
        end = source.code.find("\n", span(imports[0])[1])
        yield TextEdit(end, end, f"\n{line}")
    else:
        has_docstring = len(statements) > 1 and statements[0].text().startswith(('"', "'"))
        start = span(statements[has_docstring])[0]
        yield TextEdit(start, start, f"{line}\n\n")
