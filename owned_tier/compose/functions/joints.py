"""The small words around a step, which show when it is not simply one more thing to do."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence

from owned_tier.compose.functions.clauses import Clauses
from owned_tier.compose.functions.glosses import sentence_gloss
from owned_tier.compose.functions.lexicon import NOT, concept, stems, words
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import General, Task
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match


def misjoined(
    request: Request, plan: Plan, clauses: Clauses, tasks: Sequence[Match[Sense]]
) -> Iterator[str]:
    tokens = request.reading.tokens
    for placed in clauses.steps:
        before = [i for i in range(placed.start) if tokens[i].text not in words("articles")][-3:]
        if not before or before[-1] in clauses.own_tokens or placed.start >= request.name_start:
            continue
        last, said = tokens[before[-1]], {tokens[i].text for i in before}
        if isinstance(placed.step, Task):
            # "Sort *by* absolute value" names a key, and "*remove* the last one" another task.
            is_key = last.text == "by" and not plan.whole
            is_undone = concept(last.stem) == NOT and last.stem in stems("removing")
            if is_key or (is_undone and before[-1] not in clauses.used):
                yield last.text
        elif placed.step.name == "maybe" and plan.result != ("bool",):
            # "Refunds *are* negative" tells; "those that are negative" picks.
            is_told = last.stem == "be" and said.isdisjoint(words("relatives"))
            yield from [last.text] * is_told
    # "Only letters *count*" says what a step heeds, and removes nothing from the result.
    is_edit = plan.result == ("str",) and len(plan.tasks) > 1
    ends = {i + 1 for i in clauses.task_tokens} - clauses.own_tokens if is_edit else ()
    yield from (tokens[i].text for i in ends if i < len(tokens) and tokens[i].stem == "count")
    yield from _coordinated(request, plan, clauses, tasks)
    yield from _other_containers(request, plan, clauses)
    said_stems = {token.stem for token in tokens}
    first, final = plan.stages[0], plan.stages[-1]
    if isinstance(first.step, General) and first.step.name == "words" and final.manner == "each":
        yield from ["a sentence or a list"] * said_stems.isdisjoint(stems("listing_words"))
    if first.given[0] == "dict" and not plan.whole and not isinstance(first.step, General):
        unread = {
            t.stem for i, t in enumerate(tokens[: request.name_start]) if i not in clauses.used
        }
        yield from sorted(unread & {"key", "valu"})


def _other_containers(request: Request, plan: Plan, clauses: Clauses) -> Iterator[str]:
    """Signs that what goes in, or what comes out, is not a list."""
    tokens = request.reading.tokens[: request.name_start]
    kinds = repr([own.type for own in plan.inputs] + [plan.result])
    for before, token in itertools.pairwise(tokens):
        is_object = before.text in ("a", "an") and token.stem in ("object", "dictionary")
        is_measure = plan.result[0] in ("int", "num") and "'list'" in kinds
        if is_object and is_measure and not re.search("dict|record|field", kinds):
            yield token.text
        if (
            before.stem == "check"
            and token.text in ("if", "whether")
            and plan.result[0] in ("list", "dict")
        ):
            yield token.text
    arrows = [i for i, token in enumerate(tokens) if token.text == "->" and i not in clauses.used]
    is_mapping = getattr(plan.stages[0].step, "name", "") == "entries"
    yield from ["->"] * (is_mapping and len(arrows) > 1 and plan.result[0] != "dict")


def unmatched_verb(request: Request, plan: Plan, task: Collection[int]) -> set[int]:
    """The verb of "a function that *removes*", if the plan's entries are not named by it."""
    tokens = request.reading.tokens
    entries = [own.variant.entry for own in plan.tasks]
    own = sentence_gloss(
        " ".join(f"{e.title} {e.about} {e.name} {e.names}" for e in entries).replace("_", " ")
    )
    return {
        index
        for index in range(2, request.name_start)
        if tokens[index - 2].stem == "function"
        and tokens[index - 1].text in ("that", "to", "which")
        if index not in task and tokens[index].stem in stems("loaded") | stems("removing")
        if concept(tokens[index].stem) not in own
    }


def _coordinated(
    request: Request, plan: Plan, clauses: Clauses, tasks: Sequence[Match[Sense]]
) -> Iterator[str]:
    """ "The shortest *and longest* word" asks for two results."""
    tokens, entries = request.reading.tokens, {task.variant.entry for task in plan.tasks}
    for match in tasks:
        entry, start = match.key.entry, match.start
        is_other = entry is not None and entry not in entries and 1 < start < request.name_start
        if (
            not is_other
            or start in clauses.own_tokens
            or tokens[start].stem not in stems("measuring")
        ):
            continue
        before = [i for i in range(start) if tokens[i].text != "the"][-2:]
        if len(before) == 2 and tokens[before[1]].text == "and" and before[0] in clauses.used:
            yield tokens[start].text
