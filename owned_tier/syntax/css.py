"""A stylesheet's rules and declarations, with their text ranges.

Broken text is divided as a browser divides it, at braces and semicolons, so a declaration that
lost its semicolon holds the next one. `Sandbox.css_syntax` says whether a sheet is valid.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_STRING = r""""(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'"""
_COMMENT = re.compile(rf"{_STRING}|url\([^\"')\n]*\)|(/\*[\s\S]*?(?:\*/|\Z))")
_OPAQUE = re.compile(rf"{_STRING}|(?<=url\()[^\"')\n]*(?=\))|\\.")
_IMPORTANT = re.compile(r"\s*!\s*important\Z", re.IGNORECASE)
_SIMPLE = re.compile(r"::?[\w-]+|[.#]?[\w-]+")


@dataclass(frozen=True, eq=False)
class Declaration:
    name: str
    """In lower case, unless it is a custom property."""
    value: str
    """Without `!important`. Empty if there is no colon."""
    important: bool
    start: int
    end: int
    """After the semicolon, if there is one."""
    value_start: int
    value_end: int


@dataclass(eq=False)
class Rule:
    """A style rule or an at-rule. The sheet itself is a rule with no prelude."""

    prelude: str
    start: int
    body: int
    """Just after the opening brace."""
    end: int
    parent: "Rule | None" = None
    closed: bool = False
    declarations: list[Declaration] = field(default_factory=list)
    rules: list["Rule"] = field(default_factory=list)

    @property
    def selectors(self) -> list[str]:
        """None for an at-rule or a keyframe."""
        if self.prelude[:1] in "@" or (self.parent and "keyframe" in self.parent.prelude):
            return []
        return [" ".join(selector.split()) for selector in split(self.prelude, ",")]

    @property
    def context(self) -> tuple[str, ...]:
        """The preludes of the rules around this one, outermost first."""
        around = self.parent
        return (*around.context, around.prelude) if around and around.parent else ()

    def walk(self) -> Iterator["Rule"]:
        """Every rule inside this one, in source order."""
        pending = self.rules[::-1]
        while pending:
            yield (rule := pending.pop())
            pending += rule.rules[::-1]

    def get(self, name: str) -> Declaration | None:
        """The last declaration of this property."""
        return next((d for d in reversed(self.declarations) if d.name == name), None)


def without_comments(code: str) -> str:
    """The same length as `code`, with spaces for comments."""
    return _COMMENT.sub(lambda m: re.sub(r"[^\n]", " ", m[1]) if m[1] else m[0], code)


def masked(code: str) -> str:
    """The same length as `code`, with spaces for comments and `_` for strings and addresses."""
    return _OPAQUE.sub(lambda found: "_" * len(found[0]), without_comments(code))


def parse_sheet(code: str) -> Rule:
    plain, mask = without_comments(code), masked(code)
    sheet = current = Rule("", 0, 0, len(code), closed=True)
    position = 0
    for mark in re.finditer(r"[{};]|\Z", mask):
        piece = plain[position : mark.start()]
        start, text = position + len(piece) - len(piece.lstrip()), piece.strip()
        if mark[0] == "{":
            current.rules.append(Rule(text, start, mark.end(), len(code), current))
            current = current.rules[-1]
        elif text:
            end = mark.end() if mark[0] == ";" else start + len(text)
            current.declarations.append(_declaration(text, start, end))
        if mark[0] == "}" and current.parent:
            current.end, current.closed = mark.end(), True
            current = current.parent
        position = mark.end()
    return sheet


def _declaration(text: str, start: int, end: int) -> Declaration:
    name, _, rest = text.partition(":")
    name = name.strip() if name.startswith("--") else name.strip().lower()
    value = _IMPORTANT.sub("", rest.lstrip())
    at = start + len(text) - len(rest.lstrip())
    return Declaration(name, value, value != rest.lstrip(), start, end, at, at + len(value))


def split(text: str, separators: str = " \t\n") -> list[str]:
    """The parts between separators that are outside brackets and strings."""
    parts, depth, start = [], 0, 0
    for index, character in enumerate(masked(text)):
        depth += (character in "([") - (character in ")]")
        if character in separators and depth <= 0:
            parts.append(text[start:index])
            start = index + 1
    return [part.strip() for part in [*parts, text[start:]] if part.strip()]


def compounds(selector: str) -> list[str]:
    """`nav > a.on` has `nav` and `a.on`."""
    return split(selector, " \t\n>+~")


def specificity(selector: str) -> tuple[int, int, int]:
    """Ids, classes and types. Each argument of `:is()`, `:not()` and `:has()` is counted."""
    text = re.sub(r":where\([^()]*\)|:(?:is|not|has)\b|(?<=child|-type)\([^()]*\)", " ", selector)
    parts = _SIMPLE.findall(re.sub(r"\[[^\]]*\]", ".a", text))
    ids = sum(part[0] == "#" for part in parts)
    classes = sum(part[0] in ".:" and part[:2] != "::" for part in parts)
    return ids, classes, len(parts) - ids - classes
