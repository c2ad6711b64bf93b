"""Words that no step read, but that the finished markup bears out: "as a list", "still sent"."""

import re
from collections.abc import Iterable, Iterator

from owned_tier.compose.html.schema import Part
from owned_tier.compose.html.steps import Steps
from owned_tier.compose.html.templates import mains_of
from owned_tier.english import stem
from owned_tier.syntax.html import Document, parse_html
from owned_tier.syntax.html_paths import Paths

_NEW = ("a", "an", "another", "second", "extra")
_ADDING = ("and", "with", "plus", ",", "add", "also", "then")
_COUNTING = ("all", "these", "the", "those")


def borne_out(
    steps: Steps, used: frozenset[int], code: str, words: Iterable[str], before: str = ""
) -> frozenset[int]:
    """`words` speak of the entries that were used.

    With `before`, a tag or an attribute is echoed only if the change brought it in.
    """
    paths = Paths(parse_html(code))
    held: dict[str, bool] = {}
    found: set[int] = set()
    phrased: set[int] = set()
    for claim, span in steps.claims:
        if not used.issuperset(span):
            if claim.id not in held:
                held[claim.id] = paths.holds(claim.holds)
            found.update(span if held[claim.id] else ())
            phrased.update(span if held[claim.id] and len(span) > 1 else ())
    # "Not valid" is not borne out by markup that is valid.
    found -= {
        at for at in found - phrased if steps.reading.negation_of(at) and at not in steps.soft
    }
    document = paths.document
    names = _names(document) - _names(parse_html(before))
    spoken = {stem(word) for some in words for word in some.split()}
    found.update(_echoes(steps, used, names, spoken, set() if before else _words(document)))
    tags = {element.tag for element in document.elements}
    for step in steps.parts if not before else ():
        if step.sense.part and not step.values and not _is_further(steps, step.start):
            found.update(step.used if _is_there(step.sense.part, tags) else ())
    found.update(list(_counts(steps, used, found, document)))
    # After "instead of" a word is borne out by what is absent, not by what is there.
    for start in sorted(steps.roles["contrast"] - used - phrased):
        clause = steps.reading.clause_of[start]
        found.difference_update(range(start, clause.end if clause else start))
    found.update(_absent(steps, used, tags))
    found.update(at for at in steps.roles["contrast"] if at + 1 in found or at + 2 in found)
    # One word of a trait that went unread is no proof that the trait holds.
    return frozenset(found - (steps.unmet(used) - phrased))


def _absent(steps: Steps, used: frozenset[int], tags: set[str]) -> Iterator[int]:
    """ "No divs", "rather than a table": a part that is ruled out, and is not there."""
    for step in steps.parts:
        at = step.start - 1
        while steps.word(at) in ("a", "an", "any", "the", "using", "just"):
            at -= 1
        is_ruled_out = at in steps.roles["contrast"] or steps.word(at) in ("no", "not", "without")
        part = step.sense.part
        if part and is_ruled_out and step.sense.role == "part" and used.isdisjoint(step.used):
            yield from range(at, step.end) if mains_of(part.html)[0].tag not in tags else ()


def _is_there(part: Part, tags: set[str]) -> bool:
    is_plain = "plain" in part.kinds and not part.like
    return is_plain and mains_of(part.html)[0].tag in tags


def _names(document: Document) -> set[str]:
    tags = {stem(element.tag) for element in document.elements}
    return tags | {
        stem(word)
        for element in document.elements
        for attribute in element.attributes
        for word in [*attribute.name.split("-"), element.get("type") or element.tag]
    }


def _words(document: Document) -> set[str]:
    values = (a.value or "" for element in document.elements for a in element.attributes)
    text = " ".join([*(element.text for element in document.elements), *values]).lower()
    return set(map(stem, re.findall(r"[^\W\d_]+", text)))


def _is_further(steps: Steps, at: int) -> bool:
    """As in "and a second link"."""
    lead = [steps.word(before) for before in range(at - 4, at)]
    counted = any("number" in t.types for t in steps.reading.tokens[max(at - 1, 0) : at])
    return counted or any(
        word in _NEW and lead[index] in _ADDING for index, word in enumerate(lead[1:])
    )


def _echoes(
    steps: Steps, used: frozenset[int], names: set[str], spoken: set[str], words: set[str]
) -> Iterator[int]:
    """An echo is never a trait, a further part, or the subject of something that was read."""
    tokens = steps.reading.tokens
    for at, token in enumerate(tokens):
        if at in used or not token.is_word:
            continue
        is_asked = any(tokens[other].stem == token.stem for other in used)
        is_relative = at > 1 and not steps.wording.opens_sentence(at - 1)
        is_verb = (
            is_relative and steps.word(at - 1) in ("that", "which") and token.stem not in spoken
        )
        if is_verb or (is_asked and _is_further(steps, at)):
            continue
        clause = steps.reading.clause_of[at]
        is_subject = clause and not used.isdisjoint(range(at, clause.end))
        is_lost_label = at in steps.wording.labels and token.stem not in words
        is_named = (token.stem in names or token.stem in spoken) and not is_lost_label
        is_repeated = token.stem in words and is_asked and at not in steps.settable
        is_repeated = is_repeated and not (steps.word(at + 1) == "and" and at + 2 in used)
        if is_named or (is_repeated and not is_subject):
            yield at


def _counts(
    steps: Steps, used: frozenset[int], borne: set[int], document: Document
) -> Iterator[int]:
    """ "All three", "on 3 lines": a number that counts some run of elements in the markup."""
    for at, token in enumerate(steps.reading.tokens):
        if at in used or "number" not in token.types:
            continue
        is_plural = any(steps.word(n).endswith("s") and n in borne | used for n in (at + 1, at + 2))
        if (
            steps.word(at - 1) in _COUNTING
            or is_plural
            or (token.text == "one" and at + 1 in borne | used)
        ):
            runs = {len(document.tagged(e.tag)) + (e.tag == "br") for e in document.elements}
            runs.add(len(document.tagged("input", "select", "textarea")))
            runs.update(len(element.children) for element in document.elements)
            yield from [at] * (token.value in runs)
