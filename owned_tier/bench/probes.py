"""Asks made from a seed at run time, so that nobody can have seen them."""

import hashlib
import json
import random
import re
from collections.abc import Sequence
from typing import Any

from owned_tier.bench.probe_steps import STEPS, Step
from owned_tier.bench.suite import Case, Suite
from owned_tier.errors import InputError
from owned_tier.fences import fenced
from owned_tier.languages import TITLES

_DEPTHS = range(1, 6)
_FOR_EACH_DEPTH = 20
_INPUTS = 6
_WORDS = ("Oak", "fern", "a", "Willow", "moss", "IVY", "juniper", "elm", "Bracken", "ox", "Moss")
_VERBS = ("prepare", "shape", "work", "handle", "derive", "refine", "process", "build")
_NOUNS = ("batch", "ledger", "sample", "entries", "feed", "series", "payload", "report")
_PARAMETERS = {"numbers": ("nums", "values", "readings"), "words": ("words", "labels", "tags")}
_FRAMES = (
    "Write a {lang} function {signature} that takes a list of {of}. It should {steps}.",
    "{lang}: I need {signature}. Given a list of {of}, {steps}.",
    "In {lang}, write {signature} for a list of {of}: {steps}. Return the result.",
)
_JOINS = (", then ", "; after that, ", ", and then ", "; next, ")

_Chain = Sequence[tuple[Step, int]]


def generate_probes(seed: str) -> Suite:
    """With no seed, a new one is drawn. The suite's name holds it."""
    if seed and not seed.isdecimal():
        raise InputError(f"the seed in probes:{seed} must be a whole number")
    number = int(seed) if seed else random.randrange(10**6)
    chance = random.Random(number)
    cases = tuple(_probe(chance, depth, n) for depth in _DEPTHS for n in range(_FOR_EACH_DEPTH))
    digest = hashlib.sha256(repr(cases).encode()).hexdigest()
    return Suite(f"probes:{number}", cases, digest, sealed=False, source=f"probes:{number}")


def _probe(chance: random.Random, depth: int, number: int) -> Case:
    lang = ("javascript", "python")[number % 2]
    chain, inputs = _telling_chain(chance, depth)
    of = chain[0][0].takes
    verb, noun, parameter = map(chance.choice, (_VERBS, _NOUNS, _PARAMETERS[of]))
    name = f"{verb}_{noun}" if lang == "python" else verb + noun.title()
    steps = chance.choice(_JOINS).join(
        _filled(chance.choice(step.wordings.split("|")), n) for step, n in chain
    )
    ask = chance.choice(_FRAMES).format(
        lang=TITLES[lang],
        signature=f"{name}({parameter})",
        of={"numbers": "integers", "words": "strings"}[of],
        steps=steps,
    )
    # JavaScript compares as JSON, so that -0 is 0.
    line = {
        "python": "assert {0}({1}) == {2}",
        "javascript": "assert.equal(JSON.stringify({0}({1})), JSON.stringify({2}));",
    }[lang]
    pairs = zip(inputs, _outputs(chain, inputs), strict=True)
    return Case(
        f"probe-{depth}-{number + 1}",
        ask,
        "generate",
        lang,
        "python" if lang == "python" else "js",
        f"depth {depth}",
        check="\n".join(line.format(name, *map(json.dumps, pair)) for pair in pairs),
        gold=_code(lang, name, chain),
        foil=_code(lang, name, chain[:-1]),
    )


def _telling_chain(chance: random.Random, depth: int) -> tuple[_Chain, list[Any]]:
    """A chain with inputs on which leaving out any one step shows."""
    while True:
        of = chance.choice(("numbers", "words"))
        pool: Sequence[Any] = _WORDS if of == "words" else range(-9, 25)
        inputs = [chance.choices(pool, k=chance.randint(8, 14)) for _ in range(_INPUTS)]
        chain: list[tuple[Step, int]] = []
        while len(chain) < depth and (fitting := [step for step in STEPS if step.takes == of]):
            chain.append((step := chance.choice(fitting), chance.randint(2, 5)))
            of = step.gives
        if len({step for step, _ in chain}) < depth:
            continue
        outputs = _outputs(chain, inputs)
        shorter = (chain[:place] + chain[place + 1 :] for place in range(depth))
        if None not in outputs and all(_outputs(rest, inputs) != outputs for rest in shorter):
            return chain, inputs


def _outputs(chain: _Chain, inputs: list[Any]) -> list[Any]:
    """None where a step gets an empty list or the wrong type: the ask does not cover that."""
    outputs = []
    for value in inputs:
        for step, n in chain:
            fits = value and isinstance(value[0], str) == (step.takes == "words")
            value = step.apply(value, n) if fits else None
        outputs.append(value)
    return outputs


def _filled(template: str, n: int) -> str:
    return re.sub(r"\bN\b", str(n), template)


def _code(lang: str, name: str, chain: _Chain) -> str:
    body = "".join(f"    v = {_filled(getattr(step, lang), n)}\n" for step, n in chain)
    if lang == "python":
        return fenced(f"def {name}(v):\n{body}    return v", lang)
    return fenced(f"function {name}(v) {{\n{body}    return v\n}}", lang)
