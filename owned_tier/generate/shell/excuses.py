"""Which unread words a command may pass over."""

import re
from collections.abc import Iterator
from itertools import groupby

from owned_tier.english import Account, Reading, account_for, stem
from owned_tier.generate.shell.book import Book

_TOOL = re.compile(
    r"(?:^|[|&;(] ?|sudo |git |docker |npm |do |-exec |xargs )(?=([a-z][\w-]*))", re.M
)


def accounted(
    reading: Reading,
    book: Book,
    own: str,
    code: str,
    used: frozenset[int],
    *,
    is_safe: bool,
) -> Account:
    """`own` words describe the command. It is safe if it destroys nothing and invents no name."""
    words = [book.facts["idle"], book.facts["idle_with"].get(code.split()[0], "")]
    words += [*_TOOL.findall(code), own]
    words += [text for pattern, text in book.facts["evidence"].items() if re.search(pattern, code)]
    idle = set(map(stem, " ".join(words).split()))
    stems = book.commands.stems(reading.tokens)
    given = {reading.tokens[index].text for index in used if not reading.tokens[index].is_word}
    excused = [
        index
        for index, token in enumerate(reading.tokens)
        if stems[index] in idle
        or token.text in given
        or (
            "flag" in token.types
            and re.search(rf" -[a-zA-Z]*{re.escape(token.text[1:])}[a-zA-Z]* ", f"{code} ")
        )
    ]
    excused += _stories(reading, book, used, idle, is_safe)
    vocabulary = book.commands.vocabulary | book.options.vocabulary
    account = account_for(reading, used, vocabulary, excused=excused, nouns=False)
    if is_safe and account.left:  # A noun beside a name only says what the name is for.
        beside = [i for i in account.left if _is_label(reading, i, used, vocabulary)]
        account = account_for(reading, used, vocabulary, excused=excused + beside, nouns=False)
    return account


def _is_label(reading: Reading, index: int, used: frozenset[int], known: frozenset[str]) -> bool:
    tokens = reading.tokens
    is_owned = index > 0 and tokens[index - 1].text in ("my", "our")
    names = index + 1 in used and bool(tokens[index + 1].types & {"path", "url"})
    return tokens[index].is_word and tokens[index].stem not in known and (is_owned or names)


def _stories(
    reading: Reading, book: Book, used: frozenset[int], idle: set[str], is_safe: bool
) -> Iterator[int]:
    """Sentences that tell what happened, unless they could change the answer."""
    telling = set(map(stem, book.facts["telling"].split())) - idle
    if not is_safe:
        telling |= set(map(stem, book.facts["precious"].split())) - idle
    loaded = reading.cued("demand") - reading.cued("request")
    first = min(used, default=0)
    spans = [
        [index for clause in clauses for index in clause.indices]
        for _, clauses in groupby(reading.clauses, lambda clause: clause.sentence)
    ]
    for span in [*spans, *(list(clause.indices) for clause in reading.clauses)]:
        tokens = [reading.tokens[index] for index in span]
        opens = tokens[0].text in book.facts["story_openers"].split()
        tells = opens or (span in spans and not reading.cued("statement").isdisjoint(span))
        is_plain = all((t.is_word or t.is_mark) and t.stem not in telling for t in tokens)
        if span[-1] < first and tells and is_plain and loaded.isdisjoint(span):
            yield from span
