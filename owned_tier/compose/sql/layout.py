"""Where the clauses of a SELECT lie in its text. It works on SQL that does not parse, too."""

import re
from dataclasses import dataclass

from owned_tier.syntax.edits import TextEdit, indent_at

ORDER = ("SELECT", "FROM", "WHERE", "GROUP BY", "HAVING", "ORDER BY", "LIMIT", "OFFSET")
AGGREGATE = re.compile(
    r"\b(?:COUNT|SUM|AVG|MIN|MAX|GROUP_CONCAT|STRING_AGG)\s*\((?!.*\bOVER\b)", re.I | re.S
)
_HIDDEN = re.compile(r"""'(?:[^'\n]|'')*'|"[^"\n]*"|--[^\n]*|/\*.*?\*/""", re.S)
_ACROSS_LINES = re.compile(_HIDDEN.pattern.replace(r"[^'\n]", "[^']"), re.S)
_KEYWORD = re.compile(
    r"(?<![.\w])(?<!DISTINCT )("
    + "|".join(ORDER).replace(" ", r"\s+")
    + r"|UNION|INTERSECT|EXCEPT)\b|;",
    re.I,
)
_SOURCE = re.compile(
    r"(?:^|,|(?P<join>\b(?:(?:LEFT|RIGHT|FULL|INNER|CROSS)\s+)?(?:OUTER\s+)?JOIN))\s*(?P<name>\w+)"
    r"(?:\s+(?:AS\s+)?(?!(?:ON|JOIN|LEFT|RIGHT|FULL|INNER|CROSS|USING|NATURAL)\b)(?P<alias>\w+))?",
    re.I,
)
Span = tuple[int, int]


def masked(code: str) -> str:
    """The same length of text, with comments blanked and all in quotes but `%` as `~`."""

    def hide(found: re.Match[str]) -> str:
        text = found[0]
        if text[0] not in "'\"":
            return re.sub(".", " ", text)
        return text[0] + re.sub("[^%]", "~", text[1:-1]) + text[0]

    # Text may span lines, unless that leaves a quote with no partner.
    is_paired = "'" not in _ACROSS_LINES.sub("", code)
    return (_ACROSS_LINES if is_paired else _HIDDEN).sub(hide, code)


def flattened(mask: str) -> str:
    """Masked text with the insides of its brackets hidden too."""
    depth, shown = 0, []
    for character in mask:
        depth -= character == ")" and depth > 0
        shown.append("~" if depth else character)
        depth += character == "("
    return "".join(shown)


@dataclass(frozen=True)
class Clause:
    keyword: str
    start: int
    body: int
    end: int


@dataclass(frozen=True)
class Source:
    name: str
    alias: str
    join: str
    start: int
    end: int
    """After its ON condition."""

    @property
    def is_optional(self) -> bool:
        return self.join.upper().startswith("LEFT")


class Select:
    """One SELECT, which starts at `start`. Subqueries are opaque to it."""

    def __init__(self, code: str, start: int) -> None:
        self.code, self.mask = code, masked(code)
        self.flat = " " * start + flattened(self.mask[start:])
        stop = re.search(r"(?<![(~])\)", self.flat)
        self.end = stop.start() if stop else len(code)
        self.is_compound = False
        marks: list[re.Match[str]] = []
        for found in _KEYWORD.finditer(self.flat, start, self.end):
            word = (found[1] or "").upper()
            if marks and word in ("", "SELECT", "UNION", "INTERSECT", "EXCEPT"):
                self.end, self.is_compound = found.start(), bool(word)
                break
            marks.append(found)
        self.clauses: list[Clause] = []
        for found, end in zip(marks, [*(m.start() for m in marks[1:]), self.end], strict=True):
            body = self.trimmed(found.end(), end)
            self.clauses.append(Clause(" ".join(found[0].upper().split()), found.start(), *body))
        self.end = self.clauses[-1].end

    def trimmed(self, start: int, end: int) -> Span:
        text = self.mask[start:end]
        if not text.strip():
            return start, start
        return start + len(text) - len(text.lstrip()), start + len(text.rstrip())

    def get(self, keyword: str) -> Clause | None:
        return next((clause for clause in self.clauses if clause.keyword == keyword), None)

    def text(self, span: Span) -> str:
        return self.code[span[0] : span[1]]

    def body(self, keyword: str) -> str:
        clause = self.get(keyword)
        return self.text((clause.body, clause.end)) if clause else ""

    def parts(self, keyword: str, joint: str = ",") -> list[Span]:
        """The members of a clause, between commas or between ANDs."""
        if not (clause := self.get(keyword)):
            return []
        start, spans = clause.body, []
        if head := re.compile(r"(?:DISTINCT|TOP\s+\d+)\s+", re.I).match(self.flat, start):
            start = head.end()
        for found in re.compile(joint, re.I).finditer(self.flat, start, clause.end):
            if not re.search(
                r"\bBETWEEN\b(?!.*\bAND\b)", self.flat[start : found.start()], re.I | re.S
            ):
                spans.append(self.trimmed(start, found.start()))
                start = found.end()
        return [*spans, self.trimmed(start, clause.end)]

    def has_or(self, keyword: str) -> bool:
        return len(self.parts(keyword, r"\bOR\b")) > 1

    def conditions(self, keyword: str) -> list[Span]:
        clause = self.get(keyword)
        return (
            [(clause.body, clause.end)]
            if clause and self.has_or(keyword)
            else self.parts(keyword, r"\bAND\b")
        )

    def items(self) -> list[tuple[Span, str]]:
        """Each result column's expression, and its alias."""
        found = []
        for start, end in self.parts("SELECT"):
            named = re.search(r"(?:\s+AS\s+|(?<=\))\s+)(\w+|\"~*\")$", self.flat[start:end], re.I)
            alias = self.code[start + named.start(1) : end] if named else ""
            found.append(((start, start + named.start() if named else end), alias))
        return found

    def sources(self) -> list[Source]:
        if not (clause := self.get("FROM")):
            return []
        found = list(_SOURCE.finditer(self.flat[clause.body : clause.end]))
        ends = [*(clause.body + m.start() for m in found[1:]), clause.end]
        return [
            Source(
                m["name"],
                m["alias"] or m["name"],
                m["join"] or "",
                *self.trimmed(clause.body + m.start(), end),
            )
            for m, end in zip(found, ends, strict=False)
        ]

    def cased(self, sql: str) -> str:
        """New SQL, with its keywords in the case that this query uses."""
        if not self.code[self.clauses[0].start].islower():
            return sql
        return re.sub(
            r"'(?:[^']|'')*'|\b[A-Z]+\b", lambda m: m[0] if m[0][0] == "'" else m[0].lower(), sql
        )

    def inserted(self, keyword: str, body: str) -> TextEdit:
        """Adds a clause where it belongs, laid out as the others are."""
        before = [c for c in self.clauses if ORDER.index(c.keyword) < ORDER.index(keyword)][-1]
        start, at = self.clauses[0].start, before.end
        gap = "\n" + indent_at(self.code, start) if "\n" in self.code[start : self.end] else " "
        if comment := re.compile(r"[ \t]*--[^\n]*").match(self.code, at):
            at, gap = comment.end(), "\n" + indent_at(self.code, start)
        return TextEdit(at, at, f"{gap}{self.cased(keyword)} {body}")

    def removed(self, keyword: str, spans: list[Span], span: Span) -> TextEdit:
        """Takes one member out of a clause, or the clause if it has no other."""
        index = spans.index(span)
        if len(spans) > 1:
            return (
                TextEdit(spans[index - 1][1], span[1], "")
                if index
                else TextEdit(span[0], spans[1][0], "")
            )
        start = next(clause.start for clause in self.clauses if clause.keyword == keyword)
        head = self.code[:start].rstrip()
        return TextEdit(start if "--" in head.rpartition("\n")[2] else len(head), span[1], "")

    def narrowed(self, keyword: str, condition: str) -> list[TextEdit]:
        """Adds a condition to WHERE or HAVING, bracketing an OR that is there."""
        if not (clause := self.get(keyword)):
            return [self.inserted(keyword, condition)]
        stacked = re.search(r"\n[ \t]*(?=AND\b)", self.flat[clause.body : clause.end], re.I)
        tail = f"{stacked[0] if stacked else ' '}{self.cased('AND')} {condition}"
        if self.has_or(keyword):
            return [
                TextEdit(clause.body, clause.body, "("),
                TextEdit(clause.end, clause.end, ")" + tail),
            ]
        return [TextEdit(clause.end, clause.end, tail)]

    def moved_to_join(self, source: Source) -> list[TextEdit]:
        """Moves the first WHERE condition that would undo an outer join into its ON."""
        spans = self.conditions("WHERE")
        for span in spans:
            text = self.text(span)
            owners = set(re.findall(r"\b([A-Za-z_]\w*)\.", self.mask[span[0] : span[1]]))
            if owners == {source.alias} and not re.search(
                r"\bIS\s+NULL|COALESCE|IFNULL", text, re.I
            ):
                text = f"({text})" if self.has_or("WHERE") else text
                addition = TextEdit(source.end, source.end, f" {self.cased('AND')} {text}")
                return [addition, self.removed("WHERE", spans, span)]
        return []

    def join_column(self, source: Source) -> str | None:
        """A column of a joined table that is NULL only where there is no match."""
        found = re.search(rf"\b{source.alias}\.\w+", self.mask[source.start : source.end])
        return found[0] if found else None


def selects_in(code: str) -> list[Select]:
    return [Select(code, found.start()) for found in re.finditer(r"\bSELECT\b", masked(code), re.I)]


def squeezed(sql: str) -> str:
    """For comparing expressions: without spaces, letter case or table prefixes."""
    return re.sub(r"\b[a-z_]\w*\.|\s+", "", sql.lower())
