"""Finds asks whose wording or code is also in the tier's knowledge, or in asks it learnt from."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from owned_tier.bench.printing import aligned
from owned_tier.bench.report import Table
from owned_tier.bench.suite import Case, Suite
from owned_tier.errors import InputError
from owned_tier.locations import CARDS, FIXTURES, RULES

SOURCES = {"cards": CARDS, "rules": RULES, "rounds": FIXTURES / "rounds"}
_RUN = 6
_NEAR = 0.5


def report(suite: Suite, cases: Sequence[Case], *, sealed: bool) -> str:
    rows, found = [], []
    for name, folder in SOURCES.items():
        shares = overlap(cases, folder)
        near = {case_id: share for case_id, share in shares.items() if share >= _NEAR}
        rows.append([name, str(len(cases)), str(list(near.values()).count(1)), str(len(near))])
        found += [f"{case_id}: {share:.0%} in {name}" for case_id, share in near.items()]
    table = Table(f"{suite.name}, found in", ["", "asks", "whole", "half or more"], rows)
    return "\n".join([aligned(table), *([] if sealed else found)])


def overlap(cases: Sequence[Case], folder: Path) -> dict[str, float]:
    """For each ask, the share of its runs of six words that the folder's files hold too."""
    asked = {
        case.id: set(_runs(words := _words(case.ask), min(_RUN, len(words)))) for case in cases
    }
    wanted = {run for runs in asked.values() for run in runs}
    lengths = {len(run) for run in wanted}
    held: set[tuple[str, ...]] = set()
    for text in _texts(folder):
        words = _words(text)
        for length in lengths:
            held |= wanted.intersection(_runs(words, length))
    return {case_id: len(runs & held) / max(len(runs), 1) for case_id, runs in asked.items()}


def _texts(folder: Path) -> Iterator[str]:
    for file in sorted(folder.rglob("*")):
        if file.suffix in (".yaml", ".yml", ".jsonl"):
            data = file.read_bytes()
            # Each line of JSON Lines is a YAML document; scanning undoes the escapes of both.
            for document in data.splitlines() if file.suffix == ".jsonl" else [data]:
                try:
                    tokens = list(yaml.scan(document, yaml.CSafeLoader))
                except yaml.YAMLError:
                    raise InputError(f"{file} is neither JSON Lines nor YAML") from None
                yield from (t.value for t in tokens if isinstance(t, yaml.ScalarToken))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"```\w*", " ", text).lower())


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(length)), strict=False)
