"""Finds the ask inside what an assistant sends to a model."""

import re
from dataclasses import dataclass

from owned_tier.fences import fenced, find_fences
from owned_tier.languages import language_named
from owned_tier.reading import Snippet


@dataclass(frozen=True)
class Question:
    """The reply is read by a person."""

    text: str
    open_file: Snippet | None = None


@dataclass(frozen=True)
class Rewrite:
    """The reply replaces `code` in a file, or is inserted if that is empty."""

    text: str
    code: str
    tag: str


@dataclass(frozen=True)
class Gap:
    """The reply is offered at the cursor."""

    before: str
    after: str


@dataclass(frozen=True)
class Title:
    """The reply names the conversation."""

    text: str


_TITLE_PROMPT = "Given the following... please reply with a title"
# Continue's three prompts for an edit: a selection, a whole file, and an insertion.
_REWRITES = [
    (
        "This is the code to rewrite:\n",
        r"```(?P<tag>\S*)\n(?P<code>.*)\n```\s+The user's request is: \"(?P<text>.*)\"\s*\n",
    ),
    (
        "",
        r"```(?P<tag>\S*)\n(?P<code>.*)\n```\s+Please rewrite the above file[^\n]*\s+"
        r"(?P<text>.*)\n\nYou should rewrite",
    ),
    (
        "",
        r"```(?P<tag>\S*)\n(?P<code>).*```\s+Above is the file of code that the user[^\n]*\s+"
        r"\"(?P<text>.*)\"\s+Please generate this code",
    ),
]
# The marks before, between and after the two halves of a fill-in-the-middle prompt.
_GAP_MARKS = [
    ("<fim_prefix>", "<fim_suffix>", "<fim_middle>"),
    ("<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>"),
    ("<｜fim▁begin｜>", "<｜fim▁hole｜>", "<｜fim▁end｜>"),
    ("<PRE> ", " <SUF>", " <MID>"),
    ("<QUERY>\n", "{{FILL_HERE}}", "\n</QUERY>"),
]
_OPEN_FILE = re.compile(
    r"^(?:This is the currently open file|The following file is currently open).*\s*\Z", re.M
)
_FILE_IN_OPENING = re.compile(r"(?<=\w)\.(\w+)(?: \(\d+-\d+\))?$")
_FILLER = re.compile(r"^Use the above (?:code|context|file)\b.*$", re.MULTILINE)


def unwrap(message: str) -> Question | Rewrite | Gap | Title:
    if message.startswith(_TITLE_PROMPT):
        return Title(" ".join(re.findall(r"\w+", message.partition("\n\n")[2])[:5]))
    for opening, middle, closing in _GAP_MARKS:
        _, is_opened, rest = message.rpartition(opening)
        before, is_split, rest = rest.partition(middle)
        if is_opened and is_split and closing in rest:
            return Gap(before, rest.partition(closing)[0])
    for lead, pattern in _REWRITES:
        rest = message.rpartition(lead)[2] if lead else message.lstrip()
        if lead in message and (found := re.match(pattern, rest, re.DOTALL)):
            return Rewrite(found["text"], found["code"], found["tag"])
    return _question(message)


def _question(message: str) -> Question:
    """Blocks that are labelled with a path get their language; an open file is set aside."""
    pieces, position, open_file = [], 0, None
    for fence in find_fences(message):
        prose = message[position : fence.start]
        opening = message[fence.start : message.index("\n", fence.start)].strip()
        suffix = _FILE_IN_OPENING.search(opening)
        tag = suffix[1] if suffix else fence.tag
        if lead := _OPEN_FILE.search(prose):
            pieces.append(prose[: lead.start()])
            open_file = Snippet(fence.code, language_named(tag), tag)
        else:
            block = fenced(fence.code, tag) if suffix else message[fence.start : fence.end]
            pieces += [prose, block]
        position = fence.end
    return Question(_FILLER.sub("", "".join(pieces) + message[position:]).strip(), open_file)
