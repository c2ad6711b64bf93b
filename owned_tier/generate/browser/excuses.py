"""Which unread words a script may pass over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from owned_tier.english import Account, account_for, stem
from owned_tier.english.words import parts_of_speech
from owned_tier.generate.browser.book import Book
from owned_tier.generate.browser.plan import Said
from owned_tier.reading import Ask

_PARTICULAR = re.compile(r"(?:#|data-)[\w-]+")


def accounted(
    ask: Ask, book: Book, parts: Sequence[Said], used: frozenset[int], words: str = ""
) -> Account:
    """`words` describe a widget. With them, nouns such as "product" are excused too."""
    reading = ask.reading
    idle = set(map(stem, f"{words} {book.facts['idle']}".split()))
    excused = {i for i, found in enumerate(book.parts.stems(reading.tokens)) if found in idle}
    excused |= reading.cued("plain_noun") if words else set()
    markup = {index for span in inline(ask) for index in span}
    excused |= {*_scene(ask, parts, used), *markup}
    account = account_for(reading, used, excused=excused, nouns=False)
    # A story may be skipped, but not an id or a data attribute that it introduces.
    lost = {
        index: found[0]
        for index in sorted(account.excused - markup)
        if (found := _PARTICULAR.match(reading.text, reading.tokens[index].start))
    }
    return replace(
        account, left=account.left | {*lost}, leftovers=(*account.leftovers, *lost.values())
    )


def inline(ask: Ask) -> Iterator[range]:
    """The tokens of each whole element in the prose, as in "I have <b id="x">Hi</b>"."""
    tokens, done = ask.reading.tokens, 0
    for start, token in enumerate(tokens):
        if start >= done and "element" in token.types and (tag := re.match(r"<(\w+)", token.text)):
            ends = [i for i in range(start, len(tokens)) if tokens[i].text == f"</{tag[1]}>"]
            done = ends[0] + 1 if ends else start + 1
            yield range(start, done)


def _scene(ask: Ask, parts: Sequence[Said], used: frozenset[int]) -> list[int]:
    """An opening that only names the job ("Visit counter:") or tells why it is wanted."""
    reading, tokens = ask.reading, ask.reading.tokens
    end = next((i for i, t in enumerate(tokens) if t.text in (".", ":", "\n")), 0)
    if not end or not any(index > end for index in used):
        return []
    said = (m for m in parts if m.start < end and "bare" not in m.key.flags)
    acts = any(m.key.role in ("trigger", "condition") for m in said)
    idle = reading.cued("filler") | reading.cued("request") | reading.cued("language") | used
    unread = [i for i in range(end) if i not in idle and not tokens[i].is_mark]
    demands = reading.cued("demand") - reading.cued("request") | reading.cued("negation")
    if acts or any(i in demands or not tokens[i].is_word for i in unread):
        return []
    is_title = (
        len(unread) <= 3
        and not any(
            t.text in ("with", "that", "and") for i, t in enumerate(tokens[:end]) if i not in used
        )
        and all(
            parts_of_speech(tokens[i].text)[:1] != "v"
            for i in unread[:1]
            if len(unread) > 2 or tokens[end].text != ":"
        )
    )
    orders = parts_of_speech(tokens[0].text).startswith("v") and 0 not in used
    is_story = any(i < end for i in reading.cued("story")) and tokens[0].text not in ("i", "we")
    return unread if is_title or (is_story and not orders) else []
