"""Asks that may be about code which is near by: the last answer, or the open file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from owned_tier.answer import Reply
from owned_tier.fences import find_fences
from owned_tier.languages import language_named
from owned_tier.reading import Ask, Snippet
from owned_tier.tier import Tier

# Later in a sentence, "it" is usually the ask's own subject: "take a list and sort it".
_POINTS_BACK = re.compile(
    r"\W*(?:(?:now|also|and|then|but|instead|actually)\b"
    r"|(?:[\w']+\W+){0,4}(?:it|this|these|them|above)\b"
    r"|(?:[\w']+\W+){0,4}that\W*$)",
    re.IGNORECASE,
)
# "Remove duplicates from a list" is about any list, not the one in the last answer.
_ABOUT_ANYTHING = re.compile(r"(?<!instead )\b(?:of|from) an? ", re.IGNORECASE)
_DECLINED = "**Declined.**"


def last_code(messages: Sequence[str], lang: str | None = None) -> Snippet | None:
    """The code of the latest message that has any; of several blocks, the first in `lang`."""
    for message in reversed(messages):
        # What a decline shows is not the answer. A fallback model's reply stands in its place.
        fences = [] if message.startswith(_DECLINED) else find_fences(message)
        blocks = [Snippet(f.code, language_named(f.tag), f.tag) for f in fences]
        if blocks := [block for block in blocks if block.lang or not block.tag]:
            return next((block for block in blocks if block.lang == lang), blocks[0])
    return None


def follow_up(tier: Tier, text: str, earlier: Sequence[str], near: Snippet | None = None) -> Reply:
    """Answers a message. `earlier` holds both sides' messages, and `near` is an open file."""
    ask = tier.read(text)
    code = last_code(earlier, ask.lang) or near
    return ask_near(tier, text, code) if code and not ask.snippet() else tier.answer(ask)


def ask_near(tier: Tier, text: str, near: Snippet) -> Reply:
    """Answers about the code if the words are about it, and without it if they stand alone."""
    about = tier.read(text, code=near.code, file=f"code.{near.tag or near.lang or ''}")
    declines: list[Reply] = []
    for ask in _readings(tier, text, about, near):
        reply = tier.answer(ask)
        if reply.status == "answered":
            return reply
        declines.append(reply)
    return declines[0]


def _readings(tier: Tier, text: str, about: Ask, near: Snippet) -> Iterator[Ask]:
    """The likeliest first."""
    alone = replace(tier.read(text), default_lang=near.lang)
    is_change = about.kinds[0] in ("modify", "fix")
    if not alone.allows(near.lang or "") and not is_change:
        yield from [alone, about]
    elif _POINTS_BACK.match(text):
        # A change that was declined must not come back as a new, unrelated function.
        yield from [about] if is_change else [about, alone]
    elif is_change and not alone.named and not _ABOUT_ANYTHING.search(text):
        yield from [about, alone]
    else:
        yield from [alone, about]
