"""Chains of small changes to one text, from `rules/examples/rewrites.yaml`."""

import difflib
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from owned_tier.english import write_literal
from owned_tier.knowledge import Entry, Knowledge

TOPIC = "rules/examples"
_DEPTH, _MOST_STATES, _LONGEST = 3, 400, 80
# What may be done to a match: in Python, then as source in which `@` is the match.
_CHANGES: dict[str, tuple[Callable[[str, int], str], str, str]] = {
    "upper": (lambda text, _: text.upper(), "@.toUpperCase()", "@.upper()"),
    "lower": (lambda text, _: text.lower(), "@.toLowerCase()", "@.lower()"),
    "increment": (
        lambda text, _: str(int(text) + 1).zfill(len(text)),
        'String(Number(@) + 1).padStart(@.length, "0")',
        "str(int(@) + 1).zfill(len(@))",
    ),
    "pad": (
        lambda text, size: str(int(text)).zfill(size),
        'String(Number(@)).padStart(SIZE, "0")',
        "str(int(@)).zfill(SIZE)",
    ),
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Rewrite(Entry):
    find: str
    to: str
    cost: float
    says: str
    example: list[str]


@dataclass(frozen=True)
class Step:
    """A rewrite with its marks and sizes filled in."""

    rewrite: Rewrite
    find: str
    pieces: tuple[str, ...]
    """The replacement's text, split where the match goes."""
    size: int

    def function(self) -> Callable[[str], str]:
        change = _CHANGES.get(self.rewrite.to.partition(" ")[0])
        if change and not self.find:
            return lambda text: change[0](text, self.size)
        if change:
            return partial(re.compile(self.find).sub, lambda found: change[0](found[0], self.size))
        return partial(re.compile(self.find).sub, lambda found: found[0].join(self.pieces))

    def source(self, text: str, lang: str) -> str:
        is_python = lang == "python"
        if change := _CHANGES.get(self.rewrite.to.partition(" ")[0]):
            template = (change[2] if is_python else change[1]).replace("SIZE", str(self.size))
            if not self.find:
                return template.replace("@", text)
            to = template.replace("@", "found[0]" if is_python else "found")
            to = f"lambda found: {to}" if is_python else f"(found) => {to}"
        elif is_python:
            to = write_literal(r"\g<0>".join(p.replace("\\", r"\\") for p in self.pieces), lang)
        else:
            to = write_literal("$&".join(p.replace("$", "$$") for p in self.pieces), lang)
        if is_python:
            return f're.sub(r"{self.find}", {to}, {text})'
        return f"{text}.replace(/{self.find}/g, {to})"


def read_rewrites(knowledge: Knowledge) -> list[Rewrite]:
    return knowledge.load(TOPIC, Rewrite)


def find_rewrites(
    inputs: Sequence[str], outputs: Sequence[str], rewrites: Sequence[Rewrite]
) -> list[list[Step]]:
    """The shortest chains that turn each input into its output."""
    if max(map(len, [*inputs, *outputs])) > _LONGEST:
        return []
    steps = [(step, step.function()) for step in _steps(inputs, outputs, rewrites)]
    frontier: dict[tuple[str, ...], list[Step]] = {tuple(inputs): []}
    seen, found = set(frontier), []
    for depth in range(1, _DEPTH + 1):
        grown: dict[tuple[str, ...], list[Step]] = {}
        for texts, chain in sorted(frontier.items(), key=lambda pair: cost(pair[1]))[:_MOST_STATES]:
            for step, change in steps:
                if depth == _DEPTH and change(texts[0]) != outputs[0]:
                    continue
                changed, longer = tuple(map(change, texts)), [*chain, step]
                if changed == tuple(outputs):
                    found.append(longer)
                elif changed not in seen and cost(longer) <= cost(grown.get(changed, longer)):
                    grown[changed] = longer
        if found:
            break
        frontier = grown
        seen.update(grown)
    return sorted(found, key=cost)[:4]


def cost(chain: Sequence[Step]) -> float:
    return sum(step.rewrite.cost for step in chain)


def written(chain: Sequence[Step], name: str, lang: str) -> str:
    for step in chain:
        name = step.source(name, lang)
    return name


def _steps(
    inputs: Sequence[str], outputs: Sequence[str], rewrites: Sequence[Rewrite]
) -> Iterator[Step]:
    marks, joints = (
        sorted({*re.findall(r"[\W_]", "".join(side))})[:5] for side in (inputs, outputs)
    )
    values: dict[str, Sequence[str]] = {
        "MARK": [
            re.sub(r"""[][\\.*+?^$(){}|/"]""", r"\\\g<0>", m) for m in marks if m.isprintable()
        ],
        "JOINT": joints,
        "SIZE": "2345",
    }
    before, after = _gained(inputs, outputs)
    for rewrite in rewrites:
        used = [name for name in values if name in rewrite.find + rewrite.to]
        for chosen in itertools.product(*(values[name] for name in used)):
            given = dict(zip(used, chosen, strict=True)) | {"BEFORE": before, "AFTER": after}
            find, *pieces = (
                re.sub("MARK|JOINT|SIZE|BEFORE|AFTER", partial(_given, given), part)
                for part in (rewrite.find, *rewrite.to.split(r"\0"))
            )
            if before or after or "BEFORE" not in rewrite.to:
                yield Step(rewrite, find, tuple(pieces), int(given.get("SIZE", 0)))


def _given(values: dict[str, str], name: re.Match[str]) -> str:
    return values[name[0]]


def _gained(inputs: Sequence[str], outputs: Sequence[str]) -> tuple[str, str]:
    """The first two pieces of text that the first changed example gains."""
    pairs = (pair for pair in zip(inputs, outputs, strict=True) if pair[0] != pair[1])
    given, out = next(pairs, ("", ""))
    changes = difflib.SequenceMatcher(None, given, out).get_opcodes()
    added = [out[start:end] for change, _, _, start, end in changes if change == "insert"]
    if len(added) == 1 and out.endswith(added[0]):
        return "", added[0]
    return (*added, "", "")[0], (*added, "", "")[1]
