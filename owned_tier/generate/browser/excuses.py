"""Which unread words a script may pass over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from owned_tier.english import Account, Token, account_for, stem
from owned_tier.english.words import Speller, parts_of_speech
from owned_tier.generate.browser.book import Book
from owned_tier.generate.browser.details import Said
from owned_tier.generate.browser.evidence import Witness
from owned_tier.generate.browser.targets import camel
from owned_tier.reading import Ask

_PARTICULAR = re.compile(r"(?:#|data-)[\w-]+")


def accounted(
    ask: Ask,
    book: Book,
    parts: Sequence[Said],
    used: frozenset[int],
    acting: frozenset[int],
    code: str,
    words: str = "",
    meant: frozenset[int] = frozenset(),
) -> Account:
    """`acting` are the tokens that say what happens, and `words` describe a widget."""
    reading = ask.reading
    own = frozenset(map(stem, words.split()))
    idle = book.lists["idle"]
    excused = {i for i, found in enumerate(book.parts.stems(reading.tokens)) if found in idle}

    markup = {index for span in inline(ask) for index in span}
    excused |= {
        *_scene(ask, book, parts, used),
        *markup,
        *_remarks(ask, book),
        *_explained(ask, parts, used),
    }
    excused |= {
        i
        for i, t in enumerate(reading.tokens)
        if t.misspelt and Speller(book.facts["idle"].split()).correct(t.text) != t.text
    }
    excused |= {*_asides(ask, book, acting), *_nouns(ask, book, used, is_widget=bool(words))}
    excused |= {*Witness(reading, book, code, used, own).excused(excused)} - meant
    account = account_for(reading, used, excused=excused, nouns=False)
    # A story may be skipped, but not an id or a data attribute that it introduces.
    lost = {
        index: found[0]
        for index in sorted(account.excused - markup)
        if (found := _PARTICULAR.match(reading.text, reading.tokens[index].start))
        and not (
            found[0].startswith("data-") and f"dataset.{camel(found[0].split('-')[1:])}" in code
        )
    }
    return replace(
        account, left=account.left | {*lost}, leftovers=(*account.leftovers, *lost.values())
    )


def _is_prose(token: Token) -> bool:
    return token.is_word or token.is_mark or bool(re.fullmatch(r"(?:19|20)\d\d", token.text))


def _explained(ask: Ask, parts: Sequence[Said], used: frozenset[int]) -> Iterator[int]:
    """The rest of a sentence whose whole point is a note that the script honours."""
    reading = ask.reading
    acting = {
        clause.sentence
        for said in parts
        if said.key.role == "action"
        and said.used <= used
        and (clause := reading.clause_of[said.start])
    }
    for said in parts:
        clause = reading.clause_of[said.start]
        if (
            "sentence" in said.key.flags
            and said.used <= used
            and clause
            and clause.sentence not in acting
        ):
            own = [c for c in reading.clauses if c.sentence == clause.sentence]
            yield from (i for c in own for i in c.indices if reading.tokens[i].is_word)


def _remarks(ask: Ask, book: Book) -> Iterator[int]:
    """What the ask says is not needed, such as "it doesn't need to be smooth"."""
    for match in book.remarks.find(ask.reading):
        yield from (i for i in match.used if ask.reading.tokens[i].is_word)


def _asides(ask: Ask, book: Book, acting: frozenset[int]) -> Iterator[int]:
    """Sentences that tell how things are, and clauses that tell why, unless they could matter."""
    reading, tokens = ask.reading, ask.reading.tokens
    telling = book.lists["telling"] | book.lists["features"]
    for _, clauses in groupby(reading.clauses, lambda clause: clause.sentence):
        span = [index for clause in clauses for index in clause.indices]
        why = next((i for i in span[1:] if tokens[i].text in ("so", "because", "since")), None)
        if acting.isdisjoint(span):
            first = tokens[span[0]]
            orders = parts_of_speech(first.text)[:1] == "v" or span[0] in reading.cued("command")
            orders = orders and not first.text.endswith(("s", "ing"))
            opens = bool(acting) and span[0] < min(acting)
            states = opens or not reading.cued("statement").isdisjoint(span)
            binding = reading.cued("demand") - reading.cued("request")
            binding |= frozenset() if opens else reading.cued("negation")
            is_story = opens and not orders and all(_is_prose(tokens[i]) for i in span)
            said = [tokens[i].stem for i in span]
            wishes = {b for a, b in pairwise(["", *said]) if a != "not"}
            is_story = is_story and book.lists["caveats"].isdisjoint(wishes)
            is_story = is_story and not reading.cued("story").isdisjoint(span)
            if is_story and tokens[span[-1] + 1].text != "?":
                yield from span
                continue
            if orders or not states or not binding.isdisjoint(span):
                continue
        elif why and min(acting) < why:
            span = [index for index in span if index >= why]
            if not all(tokens[i].is_word or tokens[i].is_mark for i in span) or acting & {*span}:
                continue
        else:
            continue
        if telling.isdisjoint(tokens[index].stem for index in span):
            yield from (index for index in span if tokens[index].is_word)


def _nouns(ask: Ask, book: Book, used: frozenset[int], *, is_widget: bool) -> Iterator[int]:
    """Nouns that only say what an element is, as in "the newsletter popup #promo"."""
    tokens = ask.reading.tokens
    barred = book.lists["features"] | book.lists["narrowing"]
    plain = [
        token.is_word
        and parts_of_speech(token.text)[:1] in ("n", "t")
        and token.stem not in barred
        and not token.types & {"colour", "number"}
        and not ask.reading.is_demand(index)
        for index, token in enumerate(tokens)
    ]
    for is_plain, group in groupby(range(len(tokens)), plain.__getitem__):
        run = list(group)
        sides = [i for i in (run[0] - 1, run[-1] + 1) if 0 <= i < len(tokens)]
        beside = any(i in used and "selector" in tokens[i].types for i in sides)
        beside = beside or any(
            i in used and i + 1 < len(tokens) and tokens[i + 1].text == "(" for i in run
        )
        if is_plain and beside:
            yield from (i for i in run if is_widget or tokens[i].stem not in book.verbs)


def inline(ask: Ask) -> Iterator[range]:
    """The tokens of each whole element in the prose, as in "I have <b id="x">Hi</b>"."""
    tokens, done = ask.reading.tokens, 0
    for start, token in enumerate(tokens):
        if start >= done and "element" in token.types and (tag := re.match(r"<(\w+)", token.text)):
            ends = [i for i in range(start, len(tokens)) if tokens[i].text == f"</{tag[1]}>"]
            done = ends[0] + 1 if ends else start + 1
            yield range(start, done)


def _scene(ask: Ask, book: Book, parts: Sequence[Said], used: frozenset[int]) -> list[int]:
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
    if end == 2 and tokens[end].text == ":" and tokens[0].text in book.facts["exercises"].split():
        return [0, 1]  # "Lab 3:"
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
    is_title = is_title or (
        tokens[end].text == ":" and tokens[unread[0] - 1].text in ("a", "an")
        if 0 < len(unread) <= 3 and unread[-1] - unread[0] < 3
        else False
    )
    is_title = is_title or (
        tokens[end].text == ":"
        and tokens[end - 1].text in book.facts["titles"].split()
        and end <= 7
    )
    orders = parts_of_speech(tokens[0].text).startswith("v") and 0 not in used
    is_story = any(i < end for i in reading.cued("story")) and tokens[0].text not in ("i", "we")
    return unread if is_title or (is_story and not orders) else []
