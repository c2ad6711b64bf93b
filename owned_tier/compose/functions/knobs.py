"""Knobs that an ask calls for without using any of their phrases."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.variants import Variant
from owned_tier.compose.functions.clauses import Clauses
from owned_tier.compose.functions.lexicon import KEEP, NOT, stems, words
from owned_tier.compose.functions.plan import name_stems
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import Placed, Task
from owned_tier.compose.functions.vocabulary import Vocabulary


@dataclass(frozen=True)
class Signs:
    has_examples: bool
    takes_function: bool
    names_means: bool
    """The ask says what the code must use, or do without."""


@dataclass(frozen=True)
class UnaskedKnobs:
    _request: Request
    _vocabulary: Vocabulary
    _concepts: Sequence[str]
    _signs: Signs

    def choices(self, clauses: Clauses) -> Iterator[tuple[list[Placed], float]]:
        """Examples, a parameter or a restatement may call for a knob that no phrase names."""
        steps = clauses.steps
        yield steps, 0
        step = steps[0].step if steps else None
        if not isinstance(step, Task) or len(steps) > 2:
            return
        entry, turned = step.variant.entry, step.variant.knobs
        spoken = [name for name in self._spoken_knobs(entry, clauses) if name not in turned]
        hinted = [n for n in entry.knobs if n not in (*turned, *spoken) and self._hints(entry, n)]
        choices = [[name] for name in (*spoken, *hinted)]
        choices += [[a, b] for a, b in itertools.combinations((*spoken, *hinted), 2) if a in spoken]
        for added in choices[:10]:
            knobs = tuple(name for name in entry.knobs if name in (*added, *turned))
            variant = Variant(entry, knobs, step.variant.missing)
            if not variant.builds(self._request.langs):
                continue
            first = replace(steps[0], step=replace(step, variant=variant))
            yield [first, *steps[1:]], 0.4 * len(added)

    def _spoken_knobs(self, entry: Operation, clauses: Clauses) -> list[str]:
        """Knobs that have a telling word in common with what no phrase has read."""
        concepts, details = self._concepts, self._vocabulary.details(entry)
        unread = {own for i, own in enumerate(concepts) if i not in clauses.used}
        unread -= {NOT, KEEP} | stems("untelling")
        said = set(concepts)
        return [
            name
            for name, glosses in details.knob_glosses.items()
            if any(gloss & unread and len(gloss & said) >= min(2, len(gloss)) for gloss in glosses)
        ]

    def _hints(self, entry: Operation, name: str) -> bool:
        request, knob = self._request, entry.knobs[name]
        asked = [name_stems(parameter.name) for parameter in request.parameters or ()]
        added = [name_stems(param) for param in knob.params if param not in entry.params]
        if added:
            return any(a & b for a in added for b in asked) or len(asked) > len(entry.params)
        if "fn" in knob.params.values():
            return self._signs.takes_function
        if self._signs.names_means:
            return name in words("knobs_of_means")
        return self._signs.has_examples
