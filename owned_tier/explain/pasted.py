"""The code of an ask: its snippets, or else expressions written into its sentences."""

import re
from collections.abc import Iterator

from owned_tier.english.literals import read_arguments
from owned_tier.reading import Ask, Snippet
from owned_tier.reading.signs import guess_language

_SCANNED = 1000
_BACKTICKED = re.compile(r"`([^`\n]+)`")
_ATOM = r"""(?:"[^"\n]*"|(?<![a-z])'[^'\n]*'|f'[^'\n]*'|[\w$.]+)"""
_OPERATOR = re.compile(
    r"\s*(?:[=!]==?|\*\*|//|\?\?|&&|\|\||<<|>>|[<>]=?|[-+*/%&|^]|(?:is not|is|in|and"
    r"|or)(?= [\[\d'\"({TFN]))\s*"
)
_START = re.compile(
    r"(?<![\w$.'\"\])])(?:typeof |not (?=[\[\d'\"])|[-+!~]{1,2}(?=\S))*(?=[\w\[({'\"])"
)
_QUERY = re.compile(
    r"\bSELECT\b[^?;\n]*?(?=[;?\n]|\Z| (?:return|give|output|produce|in [A-Za-z]+\b[?.]?$))"
)
_IS_EXPRESSION = re.compile(r"[\w)\]'\"][(\[]|[-+*/%=<>&|^!~]|typeof |\?[.?]|['\"\]]\.\w")


def pieces_of_code(ask: Ask) -> list[Snippet]:
    """Those that come from a sentence have the tag `inline`."""
    if pasted := [snippet for snippet in ask.snippets if snippet.lang]:
        return pasted
    unknown = [snippet for snippet in ask.snippets if not snippet.tag]
    text = ask.reading.text
    queries = [query[0].strip("` ") for query in _QUERY.finditer(text)]
    if queries and not unknown:
        return [Snippet(query.partition("`")[0], "sql", "inline") for query in queries]
    found = [snippet.code.strip() for snippet in unknown] or _BACKTICKED.findall(text)
    found = [code for code in found or _expressions(text[:_SCANNED]) if _IS_EXPRESSION.search(code)]
    found = [code for code in found if not re.fullmatch(r'"[^"]*"', code)]
    return [Snippet(code, ask.lang or guess_language(code), "inline") for code in found]


def _expressions(text: str) -> Iterator[str]:
    position = 0
    while start := _START.search(text, position):
        end = _operand_end(text, start.end())
        while end > start.end() and (operator := _OPERATOR.match(text, end)):
            following = _START.match(text, operator.end())
            if not following or (further := _operand_end(text, following.end())) == following.end():
                break
            if operator[0].strip().isalpha() and not _IS_EXPRESSION.search(text[end:further]):
                break  # "round(2.5) is 2" is a sentence.
            end = further
        code = text[start.start() : end].rstrip(".")
        if not re.fullmatch(r"[A-Za-z]+(?:[-/][A-Za-z]+)*", code):
            yield code
        position = max(end, start.end() + 1)


def _operand_end(text: str, at: int) -> int:
    start = at
    while at < len(text):
        at += text.startswith("?.", at) and at > start
        if text[at] in "([{" and (found := read_arguments(text, at)):
            at = found[1]
        elif (atom := re.compile(_ATOM).match(text, at)) and (
            at == start or text[at] == "." or text[start:at] in ("f", "r", "b")
        ):
            at = atom.end()
        else:
            break
    return at
