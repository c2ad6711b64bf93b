"""A bare title, such as "merge lists into a list of tuples", where every word counts."""

from collections.abc import Collection

from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import Task

_LONGEST, _FEW = 24, 7


def is_title(request: Request) -> bool:
    """It asks for no function and shows none, so nothing but its words can bear a reading out."""
    reading = request.reading
    asks = any(token.stem in stems("function_nouns") for token in reading.tokens)
    is_shown = request.name or request.examples or request.samples
    is_short = len(reading.tokens) < _LONGEST and len(reading.clauses) < 3
    return is_short and not (asks or is_shown)


def unborne(request: Request, plan: Plan, read: Collection[int], held: Collection[int]) -> set[int]:
    """The words that no phrase read. One may stand, if it is a type that the one entry takes."""
    reading = request.reading
    idle = reading.cued("filler") | reading.cued("request")
    spare = {
        index
        for index, token in enumerate(reading.tokens)
        if (token.is_word or "call" in token.types) and index not in idle and index not in read
        if token.stem not in stems("title_idle")
        if (clause := reading.clause_of[index]) and clause.role not in ("background", "waiver")
    }
    if plan.stages[0].given[0] == "list":
        spare -= {index for index in spare if reading.tokens[index].text in words("plain_lists")}
    entries = [stage.step.variant.entry for stage in plan.stages if isinstance(stage.step, Task)]
    few = _FEW - any(reading.tokens[index].text in words("plain_lists") for index in held)
    if sum("round" not in entry.title for entry in entries) > 1 and len({*read, *held}) < few:
        return set(read)  # A few words can be strung together as steps in too many ways.
    is_one_type = len(spare) == 1 and spare.issubset(held) and plan.whole is not None
    return set() if is_one_type else spare
