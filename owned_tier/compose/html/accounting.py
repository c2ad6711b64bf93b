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

_CUTS = frozenset(
    ["and", "or", "but", "with", "plus", "that", "which", "where", "then", "when", "if", "so"]
)
_DEFINITE = frozenset(["the", "my", "our", "their", "your", "this", "these", "its", "'s"])
_ARTICLES = _DEFINITE | {"a", "an", "some", "each", "every", "all"}
_SETTING = frozenset(["for", "about", "at", "on", "of", "in", "to", "from", "as"])
_ADDING = frozenset(["with", "and", "plus", ",", "has", "have", "include", "including", "add"])
_LISTING = frozenset([",", "and", "or", "/"])
_DEMANDING = ("able", "ible", "ed", "less")
_MOST_ABSORBED = 2


def judged(
    steps: Steps,
    used: frozenset[int],
    borne: frozenset[int],
    telling: Iterable[int],
    plain: frozenset[int] | None = None,
) -> Account:
    """`borne` ask for nothing more; `telling` are read tokens that can stand for their clause."""
    reading = steps.reading
    plain = (steps.plain if plain is None else plain) - steps.unmet(used)
    plain -= {at for at in steps.text_ends if at - 1 in used}
    undone = frozenset(_undone(steps, used, borne))
    borne, plain = borne - undone, plain - undone
    idle = steps.idle | borne
    left = account_of(reading, used, idle, steps.soft).left
    idle |= frozenset(_subjects(steps, used | borne, left & plain))
    telling = frozenset(telling)
    for clause in _clauses(steps, used):
        rest = left.intersection(clause) - idle
        # What is read is all that is done, so "only" before it asks for nothing more.
        only = {at for at in rest if steps.word(at) == "only"}
        if only and used.intersection(clause):
            idle, rest = idle | only, rest - only
        hinges = rest & (steps.roles["hinge"] | reading.cued("negation"))
        is_borne = any(at in borne and at not in steps.idle for at in clause)
        if hinges and (not is_borne or used.intersection(range(min(hinges), clause.stop)) - idle):
            continue
        most = _MOST_ABSORBED if is_borne else int(not telling.isdisjoint(clause))
        is_new = steps.word(clause.start) == "or" or any(_is_added(steps, at) for at in rest)
        if most and rest - hinges <= plain and len(rest - hinges) <= most and not is_new:
            # "So that it is not lost" may restate a claim, but not add words to one.
            idle |= rest if not (hinges & reading.cued("negation") and rest - hinges) else set()
    return account_of(reading, used, idle, steps.soft)


def _undone(steps: Steps, used: frozenset[int], borne: frozenset[int]) -> Iterator[int]:
    """An order that nothing read is not carried out by markup that merely has one of its words."""
    claimed = (span for _, span in steps.claims if len(span) > 1 and borne.issuperset(span))
    read = used.union(*claimed)
    for clause in _clauses(steps, used) if steps.roles["pasted"] else ():
        verb = clause.start + (steps.word(clause.start) in ("and", ".", ",", "then"))
        if verb in steps.roles["change"] and read.isdisjoint(clause):
            yield from (at for at in clause if at not in steps.idle)


def _clauses(steps: Steps, used: frozenset[int]) -> Iterator[range]:
    """Each starts with the word that ties it to the last."""
    tokens = steps.reading.tokens
    cuts = [
        at
        for at, token in enumerate(tokens)
        if (token.is_mark or token.text in _CUTS) and not {at - 1, at, at + 1} <= used
    ]
    return (range(*pair) for pair in pairwise([0, *cuts, len(tokens)]))


def _subjects(steps: Steps, read: frozenset[int], plain: frozenset[int]) -> Iterator[int]:
    """Runs of nouns that say what the markup is about: "wedding form", "for the gym"."""
    parts = [step for step in steps.parts if step.used <= read]
    starts = {step.start for step in parts}
    fields = {s.start for s in parts if s.sense.part and s.sense.part.is_any(["labelled"])}
    for _, pairs in groupby(enumerate(sorted(plain)), lambda pair: pair[1] - pair[0]):
        run = [at for _, at in pairs]
        after, at = run[-1] + 1, run[0] - 1
        while (
            at in steps.reading.cued("language")
            or at in steps.roles["light"]
            or (
                at in read
                and steps.word(at - 1) in _DEFINITE
                and "number" in steps.reading.tokens[at].types
            )
        ):
            at -= 1
        article = steps.word(at) if steps.word(at) in _ARTICLES else ""
        while steps.word(at) in _ARTICLES or steps.word(at + 1) == "'s":
            at -= 1
        lead, words = steps.word(at), [steps.word(at) for at in run]
        while after in steps.reading.cued("language"):
            after += 1
        # "37 of 120 people recruited" says what a number counts.
        if at in read and at + 1 == run[0] and "number" in steps.reading.tokens[at].types:
            yield from run
        if any(word.endswith(_DEMANDING) and not _is_noun(word) for word in words):
            continue
        is_purpose = lead == "for" and words[0].endswith("ing")
        is_verb = not article and parts_of_speech(words[0])[:1] == "v" and not is_purpose
        is_listed = (
            steps.word(after) in _LISTING and after + 1 in plain and article not in _DEFINITE
        )
        if after in starts:
            is_harmless = not is_verb or lead in ("", ".")
        elif lead in _SETTING or steps.word(at - 1) == "for":
            is_harmless = not is_listed and not (is_verb and lead == "to")
        elif article in _DEFINITE:
            is_harmless = (lead not in _ADDING or article in ("this", "these")) and _is_noun(
                words[-1]
            )
        else:
            # What the ask opens by naming is its topic: "Quiz question, with radio buttons".
            first = min(starts, default=0)
            is_whole = "with" not in map(steps.word, range(after, first)) or first in fields
            opens = all(before in steps.idle for before in range(run[0]))
            is_harmless = opens and not is_verb and not is_listed and is_whole
        yield from run * is_harmless


def _is_added(steps: Steps, at: int) -> bool:
    """As in "a spinner" and "with its author"."""
    article, lead = steps.word(at - 1), steps.word(at - 2)
    return article in ("a", "an") or (article in _ARTICLES and lead in _ADDING)


def _is_noun(word: str) -> bool:
    senses = parts_of_speech(word)
    return senses[:1] in ("n", "t") or senses[:2] in ("vn", "vt")
