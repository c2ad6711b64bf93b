"""The steps that can be undone, from `rules/inversion/`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ast_grep_py import SgNode

from owned_tier.compose.catalog.source import substitute
from owned_tier.english import split_identifier, stem
from owned_tier.knowledge import PACKAGED, Entry, Knowledge
from owned_tier.syntax.trees import span

TOPIC = "rules/inversion"
UNKNOWN, KNOWN = ("X", "Z"), ("C", "D")


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(Entry):
    """`$X` and `$Z` hold the unknown, `$C` and `$D` do not, and `$F` is a callback."""

    javascript: dict[str, str | list[str]] = field(default_factory=dict)
    python: dict[str, str | list[str]] = field(default_factory=dict)
    """Each pattern, with the ways to get `$X` (then `;;` and `$Z`) from its result `$Y`."""
    same: bool = False
    """The pattern is only another way to write what it maps to."""
    gives: str = ""
    takes: str = ""
    """The samples that suit `$X`."""
    stringifies: int = 0
    """1 if the step turns `$X` into text, 2 if it turns its items into text."""
    part: bool = False
    """It gives one part of `$X`, to which the other parts are added."""
    example: dict[str, str]


@dataclass(frozen=True)
class Rules:
    steps: list[Step]
    samples: Mapping[str, Any]
    kinds: Mapping[str, str]
    """The kind of value that a word in a name suggests."""

    def matching(self, node: SgNode, lang: str) -> Iterator[tuple[Step, dict[str, str], list[str]]]:
        text = node.text()
        for step in self.steps:
            for pattern, undo in (step.python if lang == "python" else step.javascript).items():
                if not all(
                    mark in text for mark in re.findall(r"(?<!\$)\b\w+|[-+*/%<>^\[]", pattern)
                ):
                    continue
                if (found := node.find(pattern=pattern)) and span(found) == span(node):
                    held = {n: found.get_match(n) for n in (*UNKNOWN, *KNOWN, "F")}
                    ways = [undo] if isinstance(undo, str) else undo
                    yield step, {name: part.text() for name, part in held.items() if part}, ways

    def kind_named(self, name: str) -> str:
        words = reversed(split_identifier(name))
        return next((self.kinds[stem(word)] for word in words if stem(word) in self.kinds), "")


def read_rules(knowledge: Knowledge) -> Rules:
    table = knowledge.table(f"{TOPIC}/values.yaml")
    kinds = {stem(word): kind for kind, words in table["names"].items() for word in words.split()}
    return Rules(knowledge.load(f"{TOPIC}/steps.yaml", Step), table["samples"], kinds)


def packaged_rules() -> Rules:
    return PACKAGED.cached(read_rules, TOPIC)


def filled(template: str, values: Mapping[str, str], lang: str) -> str:
    plain = re.sub(r"\$([A-Z])\b", r"HOLE_\1", template)
    return substitute(plain, lang, {f"HOLE_{name}": value for name, value in values.items()})
