"""The role of each clause, by the rules of rules/english/roles.yaml."""

import functools
from collections.abc import Mapping, Sequence
from typing import Literal, cast

from owned_tier.english.tokens import Token
from owned_tier.english.words import parts_of_speech, spelling
from owned_tier.knowledge import PACKAGED, Knowledge

Role = Literal[
    "task", "step", "variant", "edge", "property", "input", "example", "waiver", "background"
]
Marked = Mapping[str, set[int]]
"""The tokens of each cue's matches."""
Rule = tuple[str, frozenset[str], frozenset[str]]
"""A role, the signs that a clause must have, and those that it must lack."""


def _read_rules(knowledge: Knowledge) -> list[Rule]:
    rules = []
    for role, signs in knowledge.table("rules/english/roles.yaml")["rules"]:
        lacks = {sign for sign in signs.split() if sign[0] == "!"}
        rules.append((role, frozenset(signs.split()) - lacks, frozenset(s[1:] for s in lacks)))
    return rules


@functools.cache
def _rules() -> list[Rule]:
    return PACKAGED.cached(_read_rules)


def opens_with_order(tokens: Sequence[Token], span: range, marked: Marked) -> bool:
    first = tokens[span.start]
    is_verb = first.is_word and parts_of_speech(first.text).startswith("v")
    is_bare = not first.text.endswith(("ing", "s", "ed")) and span.start not in marked["filler"]
    return (is_verb and is_bare) or span.start in marked["command"]


def roles_of(
    tokens: Sequence[Token], clauses: Sequence[tuple[int, range]], marked: Marked
) -> list[Role]:
    """`clauses` are those that ask for something, each with the number of its sentence."""
    cues_at: dict[int, list[str]] = {}
    for name, indices in marked.items():
        for index in indices:
            cues_at.setdefault(index, []).append(name)
    signs = [_signs(tokens, span, marked, cues_at) for _, span in clauses]
    main, is_asked = _main(signs)
    roles: list[str] = []
    for number, own in enumerate(signs):
        is_opening = not number or clauses[number - 1][0] != clauses[number][0]
        own.add("opening" if is_opening else f"after_{roles[-1]}")
        own.add("main" if number == main else "early" if number < main else "late")
        own.update(["after_signature"] * (number > 0 and "signature" in signs[number - 1]))
        own.add("asked" if is_asked else "unasked")
        role = next(role for role, has, lacks in _rules() if has <= own and lacks.isdisjoint(own))
        roles.append(roles[-1] if role == "same" and roles else role)
    _share_cases(roles, signs)
    for number in reversed(range(len(roles))):
        if roles[number] in ("same", "next"):
            roles[number] = roles[number + 1] if number + 1 < len(roles) else "task"
    return cast(list[Role], roles)


def _main(signs: Sequence[set[str]]) -> tuple[int, bool]:
    """The clause that names the task, and whether it asks for it or only reports a fault."""
    said = [n for n, own in enumerate(signs) if own.isdisjoint(["empty", "wholly_example"])]
    for number in said:
        own = signs[number]
        is_title = number == said[0] and own.isdisjoint(
            ["finite", "^condition", "^table", "^story"]
        )
        is_signature = "signature" in own and "^table" not in own
        if is_title or is_signature or own & {"order", "^request", "wish"}:
            return number, True
    return next(iter(said), 0), False


def _share_cases(roles: list[str], signs: Sequence[set[str]]) -> None:
    """What is done in an edge case belongs to it: "raise an error | if the lengths differ"."""
    for number in range(1, len(roles)):
        if "opening" in signs[number]:
            continue
        if roles[number] == "edge" and "^condition" in signs[number]:
            roles[number - 1] = "task" if roles[number - 1] == "task" else "edge"
        elif roles[number - 1] == "edge" and signs[number - 1] >= {"^condition", "opening"}:
            roles[number] = "edge"


def _signs(
    tokens: Sequence[Token], span: range, marked: Marked, cues_at: Mapping[int, list[str]]
) -> set[str]:
    first = next((i for i in span if i not in marked["lead_in"]), span.start)
    signs = {name for index in span for name in cues_at.get(index, ())} - {"opening"}
    signs |= {f"^{name}" for index in (span.start, first) for name in cues_at.get(index, ())}
    content = [tokens[i] for i in span if tokens[i].text not in spelling()["grammatical"]]
    calls = [t.value for t in tokens[span.start : span.start + 6][: len(span)] if "call" in t.types]
    is_order = opens_with_order(tokens, range(first, span.stop), marked) and span.stop > first + 1
    is_finite = _has_finite_verb(tokens, range(first, span.stop), marked)
    facts = {
        "order": is_order and first + 1 not in marked["statement"],
        "finite": is_finite and not (is_order and first + 1 not in marked["statement"]),
        "signature": any(call.parameters for call in calls),
        "literal": any(not token.is_word for token in content),
        "data": any(token.types & {"data", "shape"} for token in content),
        "bare_joint": all(index in marked["lead_in"] for index in span),
        "own_edge": sum(i in marked["edge"] for i in span) > (tokens[first].text in ("if", "when")),
        "lone_signature": len(span) == 1 and any(len(c.parameters or ()) > 1 for c in calls),
        "wholly_example": len(span) > 2 and marked["example"].issuperset(span),
        "short": len(content) < 4,
        "participle": tokens[first].is_word and tokens[first].text.endswith(("ed", "ing")),
        "bracketed": span.start > 0 and tokens[span.start - 1].text == "(",
        "empty": all(
            i in marked["language"] or i in marked["request"] or i in marked["filler"] for i in span
        ),
    }
    return signs | {name for name, holds in facts.items() if holds}


def _has_finite_verb(tokens: Sequence[Token], span: range, marked: Marked) -> bool:
    """Whether a subject is followed by its verb, before any "that" or "which"."""
    for index in span[1:]:
        word = tokens[index].text
        if index in marked["relative"]:
            return False
        is_inflected = word.endswith("s") and index - 1 not in marked["before_noun"]
        if index in marked["auxiliary"] or (is_inflected and parts_of_speech(word)[:1] == "v"):
            return True
    return span.start in marked["teller"] or tokens[span.stop - 1].text.endswith("Error")
