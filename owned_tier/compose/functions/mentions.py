"""Bare mentions of fields. Some say what to return or add up; the rest say a key again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from owned_tier.compose.catalog.types import NUM, RECORD, list_of
from owned_tier.compose.functions.fields import Field, Fields
from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.naming import is_plural, singular
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import General, Key, Placed, Task


class Mentions:
    def __init__(self, request: Request, fields: Fields) -> None:
        self._request, self._fields = request, fields
        self._tokens = request.reading.tokens
        taken = {*fields.tokens, *request.in_examples, *request.given}
        self.results = {
            index: field
            for index in range(len(self._tokens))
            if index not in taken and self._is_result(index) and (field := self._field_at(index))
        }
        """Tokens that name a field as what the function returns."""

    def unmet(self, plan: Plan, used: Collection[int], *, uses_name: bool) -> set[int]:
        """Those of `results` that a plan over records does not return."""
        steps = [stage.step for stage in plan.stages if isinstance(stage.step, General)]
        has_keys = any(key.fields for step in steps for key in _keys(step))
        if not (has_keys or self._fields.known):
            return set()
        if plan.whole:
            variant = plan.whole.variant
            is_blind = next(iter(variant.params.values()), "") in ("list[any]", "list[T]")
            return set(self.results) if is_blind else set()
        pairs = {i for i, t in enumerate(self._tokens) if t.stem in ("tupl", "pair")}
        if pairs and self._fields.in_mapping and plan.result != list_of(RECORD):
            return pairs
        plucked = {
            field.name
            for step in steps
            if step.name in ("pluck", "read", "group", "index")
            for field in step.keys[0].fields
        }
        return {
            index
            for index, field in self.results.items()
            if field.name not in plucked
            and (index < self._request.name_start or uses_name)
            and (index not in used or not any(field in k.fields for s in steps for k in s.keys))
        }

    def variants(self, steps: list[Placed]) -> Iterator[list[Placed]]:
        """The steps without plucks that restate a key, and with one that goes without saying."""
        plucks = [p for p in steps if isinstance(p.step, General) and p.step.name == "pluck"]
        others = [p.step for p in steps if p not in plucks and isinstance(p.step, General)]
        keyed = {field for step in others for key in _keys(step) for field in key.fields}
        idle = [
            p
            for p in plucks
            if isinstance(p.step, General)
            and keyed >= set(p.step.keys[0].fields)
            and p.start not in self.results
        ]
        choices = [steps, [p for p in steps if p not in idle]] if idle else [steps]
        wanted = list(dict.fromkeys(self.results.values()))
        if len(wanted) == 1 and (keyed or self._fields.known):
            pluck = General("pluck", keys=(Key((wanted[0],)),))
            if all(p.step != pluck for p in choices[-1]):
                rest = choices[-1]
                at = next((i for i, p in enumerate(rest) if isinstance(p.step, Task)), None)
                rank = (99, 0, 0) if at is None else rest[at].rank
                choices.append([Placed(pluck, rank), *rest])
        for choice in choices:
            yield choice
            sums = [
                p for p in choice if isinstance(p.step, Task) and p.step.subject == list_of(NUM)
            ]
            if (
                sums
                and not set(map(id, plucks)) & set(map(id, choice))
                and (key := self._measure(sums[0]))
            ):
                at = choice.index(sums[0])
                yield [
                    *choice[:at],
                    replace(sums[0], step=General("pluck", keys=(key,))),
                    *choice[at:],
                ]

    def _measure(self, placed: Placed) -> Key | None:
        """What "the total" adds up: the field so named, the one number, or the line's cost."""
        fields = self._fields
        own = fields.named(self._tokens[placed.start].text)
        numeric = [own] if own else fields.numbers()
        if len(numeric) == 1:
            return Key((numeric[0],))
        names = {field.name.lower(): field for field in numeric}
        pair = [names[n] for kind in ("prices", "quantities") for n in words(kind) & names.keys()]
        is_money = self._tokens[placed.start].stem in stems("money_totals")
        return Key(tuple(pair)) if is_money and len(pair) == len(numeric) == 2 else None

    def _field_at(self, index: int) -> Field | None:
        text = self._tokens[index].text
        if found := self._fields.named(text):
            return found
        is_fieldlike = self._tokens[index].stem in stems("identifying")
        return self._fields.make(singular(text)) if is_fieldlike else None

    def _is_result(self, index: int) -> bool:
        tokens, start = self._tokens, self._request.name_start
        if index >= start:
            is_last = index == len(tokens) - 1 and tokens[index - 1].text not in ("by", "most")
            return tokens[index].stem in stems("identifying") and (
                is_last or (tokens[index + 1 :][:1] != () and tokens[index + 1].text == "of")
            )
        before: Sequence[str] = [t.stem for t in tokens[max(0, index - 6) : index]]
        before = [word for word in before if word not in stems("before_result")]
        is_given = bool(before) and before[-1] in stems("giving")
        is_listed = is_plural(tokens[index].text) and tokens[index].stem in stems("identifying")
        after = tokens[index + 1].text if index + 1 < len(tokens) else ""
        is_key = after in ("first", "->", "times", "*")
        return (is_given or (is_listed and after == "of")) and not is_key


def _keys(step: General) -> list[Key]:
    return [*step.keys, *(condition.key for condition in step.conditions)]
