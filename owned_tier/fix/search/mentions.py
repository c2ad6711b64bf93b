"""The calls and values in a bug report, each with the role that the words before it give."""

import functools
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from owned_tier.english.literals import NotLiteral, read_arguments, read_literal

Role = Literal["call", "given", "wanted", "got", "raises"]
_START = re.compile(r"""(?<![\w.$£€])(?:[\w$£€]|["'“\[{(]|-(?=[\d$£€]))""")
_AMOUNT = re.compile(r"(-?)[$£€]?(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)(?:%|[a-z]{1,3})?")
_BARE = re.compile(r"[^\s`]*[^\s`.,;:!?)]")
_SERIES = re.compile(r"-?\d+(?:\.\d+)?(?:,? -?\d+(?:\.\d+)?){2,}(?![\w:/])")
_PROPER = re.compile(r"[A-Z][\w.]*\w(?: [A-Z]\w+)*(?= instead| not| rather| but|[,.?!]|\s*$)")
_QUOTED = re.compile(r"""(?<!\w)(["'])([^"'\n\\]{1,40})\1""")


class Shown(str):
    """A value typed with no quotes, such as 1:05 or $4.50. It may stand for text or a number."""

    @property
    def number(self) -> int | float | None:
        if found := _AMOUNT.fullmatch(self):
            digits = found[1] + found[2].replace(",", "")
            return float(digits) if "." in digits else int(digits)
        return None


class Mention(NamedTuple):
    role: Role
    value: Any
    """For a call, its text."""
    start: int
    end: int


def strings_in(text: str) -> list[str]:
    return list(dict.fromkeys(found[2] for found in _QUOTED.finditer(text)))


@functools.cache
def _cue(words: str, verb: str, filler: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<!\w)(?:{words.replace('VERB', verb)}){filler}:?\s*[`~]?$")


def mentions(
    text: str, functions: Collection[str], code: str, words: Mapping[str, str]
) -> Iterator[Mention]:
    cues = {
        r: _cue(words[r], words["verb"], words["filler"]) for r in ("wanted", "got", "contrast")
    }
    labels = sorted((s for s in strings_in(code) if re.match(r"\w", s)), key=len, reverse=True)
    position, last = 0, "given"
    while start := _START.search(text, position):
        at, position = start.span()
        if found := _call_at(text, at, functions) or _raising_at(text, at, words):
            position = found.end
            yield found
            continue
        before = text[max(0, at - 60) : at]
        role: Role = "given"
        if cues["contrast"].search(before) and last != "given":
            role = "got" if last == "wanted" else "wanted"
        elif cues["wanted"].search(before):
            role = "wanted"
        elif cues["got"].search(before):
            role = "got"
        if read := _value_at(text, at, labels, words, is_result=role != "given"):
            value, position = read
            last = role
            yield Mention(role, value, at, position)


def _call_at(text: str, at: int, functions: Collection[str]) -> Mention | None:
    name = re.compile(r"([\w$]+)\(").match(text, at)
    found = read_arguments(text, name.end() - 1) if name and name[1] in functions else None
    return Mention("call", text[at : found[1]], at, found[1]) if found else None


def _raising_at(text: str, at: int, words: Mapping[str, str]) -> Mention | None:
    found = re.compile(words["raises"]).match(text, at)
    return Mention("raises", found["error"] or "Error", at, found.end()) if found else None


def _value_at(
    text: str, at: int, labels: list[str], words: Mapping[str, str], *, is_result: bool
) -> tuple[Any, int] | None:
    bare = _BARE.match(text, at)
    token, stop = (bare[0], bare.end()) if bare else ("", at)
    if series := _SERIES.match(text, at) if is_result else None:
        return [Shown(n).number for n in re.split(",? ", series[0])], series.end()
    is_formatted = re.match(r"-?[$£€]|-?\d[\d.]*(?:[^\d.,]|,\d)", token) and "..." not in token
    if is_formatted or (is_result and re.fullmatch(r"-?(?:NaN|nan|Infinity|inf|\d+\.\d+)", token)):
        return Shown(token), stop
    try:
        return read_literal(text, at)
    except NotLiteral:
        pass
    for name, empty in (("empty_list", []), ("empty_text", "")):
        if found := re.compile(words[name], re.IGNORECASE).match(text, at):
            return empty, found.end()
    for label in labels:
        end = at + len(label)
        is_same = text[at:end] == label or (
            len(label) > 2 and text[at:end].lower() == label.lower()
        )
        if (
            is_same
            and (len(label) > 1 or (is_result and label != "a"))
            and not text[end : end + 1].isalnum()
        ):
            return label, end
    proper = _PROPER.match(text, at) if is_result else None
    return (Shown(proper[0]), proper.end()) if proper and "Error" not in proper[0] else None
