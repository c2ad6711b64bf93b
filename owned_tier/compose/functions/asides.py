"""Words that tell why a function is wanted, and ask nothing of it."""

from collections.abc import Collection, Sequence

from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match
from owned_tier.english.words import parts_of_speech


def motives(request: Request, general: Sequence[Match[Sense]]) -> set[int]:
    """ "It's for a quiz", "so I can paste it": from the opening words to the end of the clause."""
    reading, found = request.reading, set[int]()
    for match in general:
        if match.key.kind == "motive" and match.get("it") == "heading":
            found |= match.used
            continue
        clause = reading.clause_of[match.end - 1]
        if match.key.kind != "motive" or clause is None:
            continue
        manner = match.get("it")
        opening = reading.clause_of[match.start]
        if manner == "sentence" and not (opening and opening.start == match.start):
            continue
        if manner == "gerund" and not reading.tokens[match.end - 1].text.endswith("ing"):
            continue
        own = [
            c for c in reading.clauses if c.sentence == clause.sentence and c.start >= clause.start
        ]
        # A motive goes on through "so", "because" and the like, and ends at a comma.
        end = next((c.end for c in own if _ends(request, c.end)), own[-1].end)
        span = range(match.start, match.end if manner == "place" else end)
        if manner == "place" and not _ends_noun(request, match.end):
            continue
        for index in span:
            token = reading.tokens[index]
            is_loaded = token.stem in stems("loaded") and index not in match.used
            is_plain = token.is_word and "number" not in token.types
            if manner == "place" and token.stem in stems("of_input"):
                break
            if (is_plain and not (is_loaded and manner == "ability")) or (
                "quoted" in token.types and manner == "sentence"
            ):
                found.add(index)
    return found


def _ends(request: Request, index: int) -> bool:
    tokens = request.reading.tokens
    return index >= len(tokens) or tokens[index].is_mark


def _ends_noun(request: Request, index: int) -> bool:
    tokens = request.reading.tokens
    return _ends(request, index) or tokens[index].text in ("i", "we", "that", "which", "in")


def scene(request: Request, task: Collection[int]) -> set[int]:
    """Sentences that tell the asker's story, before the one that names the task."""
    reading = request.reading
    asked = min((i for i in (*task, *request.given)), default=0)
    first = reading.clause_of[asked] if asked < request.name_start else None
    found = set[int]()
    for number in range(first.sentence if first else 0):
        span = [i for c in reading.clauses if c.sentence == number for i in c.indices]
        is_story = not reading.cued("story").isdisjoint(span)
        demands = [i for i in span if i in reading.cued("demand") and not _is_count(request, i)]
        demands = [i for i in demands if reading.tokens[i].text not in words("told_in_stories")]
        if is_story and not demands:
            found |= {i for i in span if reading.tokens[i].is_word or _is_count(request, i)}
    return found


def _is_count(request: Request, index: int) -> bool:
    """A number of things, as in "900 book covers", sets no rule. A number of units may."""
    tokens = request.reading.tokens
    if "number" not in tokens[index].types or index + 1 == len(tokens):
        return False
    after = tokens[index + 1]
    is_noun = after.is_word and parts_of_speech(after.text)[:1] in ("t", "n")
    return is_noun and after.stem not in stems("loaded")
