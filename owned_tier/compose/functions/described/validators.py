"""A check on a text, from its rules: "3 to 16 characters, only letters and digits"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.compose.functions.described.pieces import (
    Said,
    character_set,
    characters,
    escaped,
    python_pattern,
)
from owned_tier.compose.functions.lexicon import stems
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, used_by, write_literal

_BOUNDS = {"least": ">=", "most": "<=", "exactly": "==", "over": ">", "under": "<"}
_Test = tuple[str, str]
"""In JavaScript and in Python."""


@dataclass(frozen=True)
class _Rule:
    test: _Test
    is_negative: bool = False

    def written(self, number: int, *, broken: bool = False) -> str:
        negated = self.is_negative != broken
        text = self.test[number]
        if negated and re.search(" [<>=]", text):
            return f"not ({text})" if number else f"!({text})"
        return ("not " if number else "!") * negated + text


def validators(said: Said) -> Iterator[Match[Sense]]:
    cues = said.of("validating")
    if labelled := _problems(said):
        yield labelled
    if not cues:
        return
    cover = said.cover("rule")
    # In "if *a number* has no zeros", the number is what is checked.
    if cover and said.request.reading.tokens[cover[0].start].text in ("a", "an"):
        cover = cover[1:]
    rules = [rule for match in cover for rule in _rules(match.slots["it"])]
    # "A digit or a symbol" is not two rules.
    is_choice = any(
        m.get("it") == "has" and "or" in (said.request.reading.tokens[i].text for i in m.used)
        for m in cover
    )
    layouts = [match for match in cover if match.get("it") == "layout"]
    if is_choice or len(layouts) > 1 or (len(rules) < 2 and not layouts):
        return
    tests = [[rule.written(number) for rule in rules] for number in (0, 1)]
    python = "return bool(\n    " + "\n    and ".join(tests[1]) + "\n)\n"
    yield said.task(
        "validator",
        used_by([*cover, *cues]),
        javascript="return (\n  " + " &&\n  ".join(tests[0]) + "\n);\n"
        if rules[1:]
        else tests[0][0],
        python=python if rules[1:] else f"bool({tests[1][0]})",
    )


def _problems(said: Said) -> Match[Sense] | None:
    """A list of the rules that a text breaks, each under the asker's label."""
    labels, cover = said.cover("label"), said.of("listing_problems")
    rules = [(m.slots["it"].get("label"), _broken_rule(m.slots["it"], said)) for m in labels]
    if len(rules) < 2 or not cover or not all(rule for _, rule in rules):
        return None
    javascript, python = "const problems = [];\n", "problems = []\n"
    for label, rule in rules:
        assert rule
        pushed = [write_literal(label, lang) for lang in ("javascript", "python")]
        javascript += f"if ({rule.written(0, broken=True)}) problems.push({pushed[0]});\n"
        python += f"if {rule.written(1, broken=True)}:\n    problems.append({pushed[1]})\n"
    code = {"javascript": javascript + "return problems;\n", "python": python + "return problems\n"}
    return said.task("problems", used_by([*labels, *cover]), **code)


def _broken_rule(label: Capture, said: Said) -> _Rule | None:
    if "limit" in label.slots:
        return _length(">=" if label.value == "short" else "<=", label.get("limit"))
    words = re.findall("[a-z]+", label.get("label").lower())
    known = said.tables["label_words"]
    kinds = {inside for inside, own in known.items() if not set(own.split()).isdisjoint(words)}
    is_lack = not stems("lacking").isdisjoint(words)
    return _Rule(_search(character_set(list(kinds)))) if is_lack and len(kinds) == 1 else None


def _rules(said: Capture) -> Iterator[_Rule]:
    kind = said.value
    insides = characters(said.slots["chars"]) if "chars" in said.slots else []
    if kind == "between":
        yield from (_length(">=", said.get("low")), _length("<=", abs(said.get("high"))))
    elif kind in _BOUNDS:
        yield _length(_BOUNDS[kind], said.get("limit"))
    elif kind == "has":
        for item in said.get("needs"):
            kinds, count = characters(item.slots["chars"]), item.get("count", 1)
            for kind in ["A-Z", "a-z"] if kinds == ["a-zA-Z"] else kinds:
                own = character_set([kind])
                yield _Rule(_search(own if count == 1 else f"(?:{own}.*){{{count}}}"))
    elif kind == "none":
        yield _Rule(_search(character_set(insides)), is_negative=True)
    elif kind == "doubled":
        yield _Rule(_search(character_set(insides) + "{2}"), is_negative=True)
    elif kind == "layout":
        yield _Rule(_whole("".join(_part(part) for part in _parts(said))))
    elif kind != "only":
        own = escaped(said.get("text")) if "text" in said.slots else character_set(insides)
        ends = said.get("ends")
        patterns = [f"^{own}"] * (ends != "end") + [f"{own}$"] * (ends != "start")
        yield from (_Rule(_search(pattern), kind == "not_at") for pattern in patterns)
    if insides and (kind in ("only", "between") or kind in _BOUNDS):
        yield _Rule(_whole(character_set(insides) + "+"))


def _parts(said: Capture) -> Iterator[Capture]:
    yield said.slots["part"]
    if "rest" in said.slots:
        yield from _parts(said.slots["rest"])


def _part(part: Capture) -> str:
    own = (
        escaped(part.get("text"))
        if "text" in part.slots
        else character_set(characters(part.slots["chars"]))
    )
    count, high = part.get("count", 1), part.get("high")
    return own + (f"{{{count},{abs(high)}}}" if high else f"{{{count}}}" * (count > 1))


def _length(operator: str, limit: int) -> _Rule:
    strict = "=" * (operator == "==")
    return _Rule((f"text.length {operator}{strict} {limit}", f"len(text) {operator} {limit}"))


def _search(pattern: str) -> _Test:
    return f"/{pattern}/.test(text)", f"re.search({python_pattern(pattern)}, text)"


def _whole(pattern: str) -> _Test:
    return f"/^{pattern}$/.test(text)", f"re.fullmatch({python_pattern(pattern)}, text)"
