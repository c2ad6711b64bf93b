"""A part of a file, taken out so that it can be asked about, and put back at its indentation."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import Prefix

COMMENTS = {
    "javascript": "// {}",
    "python": "# {}",
    "html": "<!-- {} -->",
    "css": "/* {} */",
    "sql": "-- {}",
    "shell": "# {}",
}
_ASK_COMMENT = re.compile(
    r"[ \t]*(?://|#|--|/\*|<!--)[ \t]*ask:[ \t]*(\S.*?)(?:\*/|-->)?", re.IGNORECASE
)


@dataclass(frozen=True)
class Excerpt:
    original: str

    @property
    def margin(self) -> str:
        indents: list[str] = re.findall(r"^[ \t]*(?=.*\S)", self.original, re.MULTILINE) or [""]
        return min(indents)[: Prefix.similarity(min(indents), max(indents))]

    @property
    def code(self) -> str:
        """Without the margin, so that a method or a loop's body parses by itself."""
        body = re.sub(rf"^{self.margin}(?=.*\S)", "", self._parts[1], flags=re.MULTILINE)
        return body + "\n"

    def replaced_by(self, code: str) -> str:
        before, _, after = self._parts
        return before + indented(code.rstrip(), self.margin) + after

    @property
    def _parts(self) -> tuple[str, str, str]:
        """Blank lines, the code, and the space after it."""
        body = self.original.rstrip()
        start = body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1
        return body[:start], body[start:], self.original[len(body) :]


def indented(code: str, margin: str) -> str:
    """Unlike `textwrap.indent`, this does not take a form feed or U+2028 for a line end."""
    return re.sub(r"^(?=.*\S)", margin, code, flags=re.MULTILINE)


def asked_in(line: str) -> str | None:
    """The words of a comment such as `// ask: sum of the odd numbers`."""
    comment = _ASK_COMMENT.fullmatch(line.rstrip())
    return comment[1].strip() if comment else None
