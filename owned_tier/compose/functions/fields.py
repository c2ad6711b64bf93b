"""The fields of the records that a function works on, from sample data and from the words."""

import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.types import ANY, BOOL, NUM, STR, Type, list_of, type_of
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, split_identifier, stem, write_literal
from owned_tier.english.words import Speller, is_misspelt

_DECLARED = {"string": STR, "number": NUM, "boolean": BOOL, "string[]": list_of(STR)}


@dataclass(frozen=True)
class Field:
    name: str
    type: Type = ANY
    position: int | None = None
    """Where it stands, if records are tuples."""
    values: tuple[Any, ...] = field(default=(), compare=False)

    def of(self, item: str, lang: str) -> str:
        if self.position is not None:
            return f"{item}[{self.position}]"
        if lang != "python" and self.name.isidentifier():
            return f"{item}.{self.name}"
        return f"{item}[{write_literal(self.name, lang)}]"


@dataclass
class Fields:
    known: dict[tuple[str, ...], Field] = field(default_factory=dict)
    tokens: set[int] = field(default_factory=set)
    """Those that declare the fields."""
    in_list: bool = False
    numeric: frozenset[str] = frozenset()
    textual: frozenset[str] = frozenset()

    def add(self, name: str, position: int | None = None, values: Sequence[Any] = ()) -> Field:
        return self.known.setdefault(_key(name), self.make(name, position, values))

    def make(self, name: str, position: int | None = None, values: Sequence[Any] = ()) -> Field:
        kind = type_of(list(values))[1]
        if not values and (words := _key(name)):
            kind = NUM if words[-1] in self.numeric else STR if words[-1] in self.textual else ANY
        return Field(name, kind, position, tuple(values))

    def declare(self, name: str, annotation: str) -> None:
        """A field of a declared type. A union of literals gives its values."""
        values = re.findall(r"""["'](\w+)["']""", annotation)
        declared = self.make(name, None, values)
        kind = _DECLARED.get(annotation.partition(" |")[0], declared.type)
        self.known.setdefault(_key(name), replace(declared, type=kind))

    def named(self, text: str) -> Field | None:
        if not self.known:
            return None
        text = text.strip("`'\"")
        if _key(text) not in self.known and is_misspelt(text):
            text = Speller(field.name for field in self.known.values()).correct(text)
        return self.known.get(_key(text))

    def holding(self, word: str) -> tuple[Field, Any] | None:
        """The field that has this word as a value in the sample: "paid", of `status`."""
        for candidate in self.known.values():
            for value in candidate.values:
                if isinstance(value, str) and _key(value) == _key(word):
                    return candidate, value
        return None


@functools.lru_cache(maxsize=2000)
def _key(name: str) -> tuple[str, ...]:
    return tuple(map(stem, split_identifier(name)))


def find_fields(
    request: Request, general: Iterable[Match[Sense]], tables: dict[str, Any]
) -> Fields:
    numeric, textual = (
        frozenset(map(stem, tables["typed_names"][k].split())) for k in ("num", "str")
    )
    fields = Fields(numeric=numeric, textual=textual)
    for name, annotation in request.members.items():
        fields.declare(name, annotation)
    reading, in_examples = request.reading, request.reading.in_examples()
    samples = [*request.samples, *(a for example in request.examples for a in example.arguments)]
    outputs = {i for m in general if m.key.kind == "output_cue" for i in range(m.end, m.end + 2)}
    for index, token in enumerate(reading.tokens):
        if index in in_examples or index in outputs:
            continue
        if "shape" in token.types and not fields.known and token.text.count("{"):
            for name in token.value:
                fields.add(name)
            fields.tokens.add(index)
        elif "data" in token.types and _records(token.value):
            samples.append(token.value)
            fields.tokens.add(index)
    for sample in samples:
        records = _records(sample)
        if isinstance(sample, dict) and len({type_of(value) for value in sample.values()}) == 1:
            continue  # A lookup table, not a record.
        fields.in_list |= bool(records) and isinstance(sample, list)
        for name in dict.fromkeys(key for record in records for key in record):
            fields.add(str(name), values=[record[name] for record in records if name in record])
    for match in general:
        if match.key.kind in ("fields", "tuples") and fields.tokens.isdisjoint(match.used):
            names: Sequence[Capture] = match.slots["it"].get("names", ())
            for position, capture in enumerate(names):
                name = capture.get("name", capture.value)
                fields.add(name, position if match.key.kind == "tuples" else None)
            fields.tokens |= match.used
    return fields


def _records(value: Any) -> list[dict[Any, Any]]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict) and item]
