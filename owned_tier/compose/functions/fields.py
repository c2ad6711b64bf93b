"""The fields of the records that a function works on, from sample data and from the words."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.types import ANY, BOOL, NUM, STR, Type, list_of, parse_type, type_of
from owned_tier.compose.functions.lexicon import concept, stems, words
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, Reading, split_identifier, stem, write_literal
from owned_tier.english.words import Speller, is_misspelt

_DECLARED = {"string": STR, "number": NUM, "boolean": BOOL, "string[]": list_of(STR)}
_DECLARED |= {"number[]": list_of(NUM)}


@dataclass(frozen=True)
class Field:
    name: str
    type: Type = ANY
    position: int | None = None
    """Where it stands, if records are tuples."""
    values: tuple[Any, ...] = field(default=(), compare=False)

    def of(self, item: str, lang: str, *, optional: bool = False) -> str:
        if optional and lang == "python" and self.position is None:
            return f"{item}.get({write_literal(self.name, lang)})"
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
    in_mapping: bool = False
    """The two fields are the keys and values of a mapping."""
    says_iso: bool = False
    numeric: frozenset[str] = frozenset()
    textual: frozenset[str] = frozenset()

    def add(self, name: str, position: int | None = None, values: Sequence[Any] = ()) -> Field:
        return self.known.setdefault(_key(name), self.make(name, position, values))

    def make(self, name: str, position: int | None = None, values: Sequence[Any] = ()) -> Field:
        kind = type_of(list(values))[1]
        if not values and (own := _key(name)):
            kind = NUM if own[-1] in self.numeric else STR if own[-1] in self.textual else ANY
            kind = BOOL if len(own) > 1 and own[0] in ("be", "have") else kind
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
        key = (
            _key(text)
            if _key(text) in self.known
            else _key(text.removesuffix("s") if text.endswith("us") else text)
        )
        if self.in_mapping and key not in self.known and key in (("name",), ("key",), ("valu",)):
            return list(self.known.values())[key == ("valu",)]
        if key in self.known or not key:
            return self.known.get(key)
        # "Qty" is `quantity`; "due date" is `due`; "email" is `customer_email`, if no other is.
        said = set(map(concept, key)) - {"date"} or set(key)
        alike = [f for k, f in self.known.items() if set(map(concept, k)) - {"date", "at"} == said]
        alike = alike or [f for k, f in self.known.items() if len(k) > 1 and k[-1:] == key]
        return alike[0] if len(alike) == 1 else None

    def numbers(self) -> list[Field]:
        known = self.known.values()
        return [f for f in known if f.type[0] in ("num", "int") and _key(f.name)[-1:] != ("id",)]

    def is_iso_date(self, field: Field) -> bool:
        if field.values:
            return all(isinstance(v, str) and re.match(r"\d{4}-\d\d-\d\d", v) for v in field.values)
        return self.says_iso and not words("dated").isdisjoint(split_identifier(field.name))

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
    request: Request, general: Sequence[Match[Sense]], tables: dict[str, Any]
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
        if isinstance(sample, dict) and _is_lookup(sample, fields):
            continue
        fields.in_list |= bool(records) and isinstance(sample, list)
        for name in dict.fromkeys(key for record in records for key in record):
            fields.add(str(name), values=[record[name] for record in records if name in record])
    fields.in_list |= any(
        m.key.kind == "mentions" and m.slots["it"].get("type") == "list[record]" for m in general
    )
    fields.says_iso = "yyyy-mm" in reading.text.lower() or "ISO" in reading.text
    for match in general:
        kind, said = match.key.kind, match.slots["it"]
        if kind not in ("fields", "tuples", "mapping") or not fields.tokens.isdisjoint(match.used):
            continue
        if not outputs.isdisjoint(match.used) or (
            fields.known and (kind, said.value) != ("fields", "any")
        ):
            continue
        names: Sequence[Capture] = said.get("names") or [said.slots[n] for n in ("key", "value")]
        if kind == "fields" and not _are_fields(names, said, reading):
            continue
        for position, capture in enumerate(names):
            _add_named(fields, capture, None if kind == "fields" else position)
        fields.tokens |= match.used
        fields.in_mapping = kind == "mapping"
    if fields.in_mapping:
        for key, own in fields.known.items():
            held = own.type if own.position and own.type != ANY else (STR, NUM)[own.position or 0]
            fields.known[key] = replace(own, type=held)
    return fields


def _is_lookup(sample: dict[Any, Any], fields: Fields) -> bool:
    """Values of one type, under keys that are no names of fields."""
    is_named = any(fields.make(str(key)).type != ANY for key in sample)
    return len({type_of(value) for value in sample.values()}) == 1 and not is_named


def _are_fields(names: Sequence[Capture], said: Capture, reading: Reading) -> bool:
    """In "each has a status, return a count" the list ends at the comma."""
    joints = [
        t.text for t in reading.tokens[names[0].end : names[-1].start] if t.text in (",", "and")
    ]
    after = reading.tokens[names[-1].end : names[-1].end + 1]
    if [token.text for token in after] == ["of"]:
        return False
    if "and" in joints[:-1] or (joints[-1:] == [","] and any(t.is_word for t in after)):
        return False
    own = {stem(capture.get("name", capture.text).lower()) for capture in names}
    return own.isdisjoint(stems("not_declared")) and (len(own) > 1 or said.value != "several")


def _add_named(fields: Fields, capture: Capture, position: int | None) -> None:
    name = capture.get("name", capture.text)
    choices = [item.value for item in capture.get("choices", ())]
    own = fields.add(name, position, choices)
    if declared := capture.get("kind"):
        kind = parse_type(declared)
        fields.known[_key(name)] = replace(own, type=kind)


def _records(value: Any) -> list[dict[Any, Any]]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict) and item]
