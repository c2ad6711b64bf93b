"""Judges the words that no step read, against the finished markup.

Such a word is harmless if the markup bears it out, or if its place in the sentence shows that it
names a subject or a setting. A verb, a list, or a noun after "with" asks for something.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from owned_tier.compose.html.excuses import account_of
from owned_tier.compose.html.steps import Steps
from owned_tier.english import Account
from owned_tier.english.words import parts_of_speech

_RELATIVE = frozenset(["that", "which", "where", "but", "with", "when", "if", "or"])
_CUTS = _RELATIVE | {"and", "plus", "then", "so"}
_DEFINITE = frozenset(["the", "my", "our", "their", "your", "this", "these", "its", "'s"])
_ARTICLES = _DEFINITE | {"a", "an", "some", "each", "every", "all"}
_ABOUT = frozenset(["for", "about", "of"])
_PLACING = frozenset(["on", "in", "at", "to", "from"])
_ADDING = frozenset(["with", "and", "plus", ",", "has", "have", "include", "including", "add"])
_LISTING = frozenset([",", "and", "or", "/"])
_BEFORE_ORDER = frozenset(["and", ".", ",", "then", "also"])
_DEMANDING = ("able", "ible", "ed", "less")


def judged(
    steps: Steps,
    used: frozenset[int],
    borne: frozenset[int],
    telling: Iterable[int],
    plain: frozenset[int] | None = None,
) -> Account:
    """`borne` ask for nothing more; `telling` are read tokens that can stand for their clause."""
    reading, clauses = steps.reading, list(_clauses(steps, used))
    claimed = (span for _, span in steps.claims if len(span) > 1 and borne.issuperset(span))
    phrased = frozenset(at for span in claimed for at in span)
    plain = (steps.plain if plain is None else plain) - steps.unmet(used)
    plain -= {at for at in steps.text_ends if at - 1 in used}
    for clause in clauses:
        # An order or a "that ..." of which nothing was read is not met by one of its words.
        if (used | phrased).difference(steps.idle).isdisjoint(clause):
            is_order = _is_order(steps, clause)
            borne = borne.difference(at for at in clause if is_order and at not in steps.idle)
            plain = plain.difference(clause if is_order or _is_relative(steps, clause) else ())
    idle = steps.idle | borne
    left = account_of(reading, used, idle, steps.soft).left
    idle |= frozenset(_subjects(steps, used | borne, left & plain))
    telling = phrased.union(telling)
    for clause in clauses:
        rest = left.intersection(clause) - idle
        hinges = rest & steps.roles["hinge"]
        is_told = not telling.isdisjoint(clause)
        # What is read is all that is done, so an "only" beside it asks for nothing more.
        if is_told or (hinges and used.intersection(range(min(hinges), clause.stop))):
            idle |= {at for at in hinges if steps.word(at) == "only"}
        if rest == hinges and (borne - steps.idle).intersection(clause):
            idle |= {at for at in hinges if used.isdisjoint(range(at, clause.stop))}
        # A clause says one thing, so one plain word beside what was read only puts it another way.
        if is_told and len(rest := rest - idle) == 1 and rest <= plain:
            idle |= {at for at in rest if _may_restate(steps, at)}
    return account_of(reading, used, idle, steps.soft)


def _clauses(steps: Steps, used: frozenset[int]) -> Iterator[range]:
    """Each starts with the word that ties it to the last."""
    tokens = steps.reading.tokens
    cuts = [
        at
        for at, token in enumerate(tokens)
        if (token.is_mark or token.text in _CUTS) and not {at - 1, at, at + 1} <= used
    ]
    return (range(*pair) for pair in pairwise([0, *cuts, len(tokens)]))


def _is_order(steps: Steps, clause: range) -> bool:
    verb = next((at for at in clause if steps.word(at) not in _BEFORE_ORDER), clause.stop)
    return _is_command(steps, verb)


def _is_command(steps: Steps, at: int) -> bool:
    """A bare verb that opens a clause about pasted markup."""
    word = steps.word(at)
    opens = at == 0 or steps.word(at - 1) in _BEFORE_ORDER
    is_verb = "v" in parts_of_speech(word)[:2] and not word.endswith(("s", "ed", "ing"))
    is_verb = is_verb and (steps.word(at + 1) in _ARTICLES or steps.word(at + 1) in ("it", "them"))
    is_verb = at in steps.roles["change"] or (is_verb and word not in ("keep", "leave"))
    return bool(steps.roles["pasted"]) and opens and is_verb


def _is_relative(steps: Steps, clause: range) -> bool:
    return steps.word(clause.start) in _RELATIVE


def _may_restate(steps: Steps, at: int) -> bool:
    """Not so "a spinner", "with its author" or "cropped", which each add something."""
    article, lead = steps.word(at - 1), steps.word(at - 2)
    is_added = article in ("a", "an", "or") or (article in _ARTICLES and lead in _ADDING)
    return not is_added and not _is_command(steps, at) and not steps.word(at).endswith(("ed", "ly"))


def _subjects(steps: Steps, read: frozenset[int], plain: frozenset[int]) -> Iterator[int]:
    """Runs of nouns that say what the markup is about: "wedding form", "for the gym"."""
    for _, pairs in groupby(enumerate(sorted(plain)), lambda pair: pair[1] - pair[0]):
        run = [at for _, at in pairs]
        # "37 of 120 people recruited" says what a number counts.
        is_counted = run[0] - 1 in read and "number" in steps.reading.tokens[run[0] - 1].types
        if is_counted or _is_subject(steps, run, read, plain):
            yield from run


def _is_subject(steps: Steps, run: list[int], read: frozenset[int], plain: frozenset[int]) -> bool:
    words, languages = [steps.word(at) for at in run], steps.reading.cued("language")
    if any(word.endswith(_DEMANDING) and not _is_noun(word) for word in words):
        return False
    after, at = run[-1] + 1, run[0] - 1
    while after in languages:
        after += 1
    while at in languages or at in steps.roles["light"]:
        at -= 1
    article = steps.word(at) if steps.word(at) in _ARTICLES else ""
    while steps.word(at) in _ARTICLES or steps.word(at + 1) == "'s":
        at -= 1
    lead = steps.word(at)
    is_purpose = lead == "for" and words[0].endswith("ing")
    is_verb = not article and parts_of_speech(words[0])[:1] == "v" and not is_purpose
    is_listed = steps.word(after) in _LISTING and after + 1 in plain and article not in _DEFINITE
    parts = [step for step in steps.parts if step.used <= read and step.sense.part]
    if any(step.start == after for step in parts):
        return not is_verb or lead in ("", ".")
    if lead in _ABOUT or steps.word(at - 1) == "for":
        is_named = bool(article) or is_purpose or all(map(_is_noun, words))
        return is_named and not is_listed
    if article in _DEFINITE:
        return (lead not in _ADDING or article in ("this", "these")) and _is_noun(words[-1])
    if lead in _PLACING:
        return lead in ("on", "in") and all(map(_is_noun, words))
    # What the ask opens by naming is its topic: "Quiz question, with radio buttons".
    first = min(parts, key=lambda step: step.start, default=None)
    is_field = bool(first and first.sense.part and first.sense.part.is_any(["labelled"]))
    is_whole = is_field or "with" not in map(steps.word, range(after, first.start if first else 0))
    opens = all(before in steps.idle for before in range(run[0]))
    return opens and is_whole and not is_verb and not is_listed


def _is_noun(word: str) -> bool:
    senses = parts_of_speech(word)
    return senses[:1] in ("n", "t") or senses[:2] in ("vn", "vt")
