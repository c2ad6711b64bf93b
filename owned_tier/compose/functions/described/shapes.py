"""A type guard for a record whose fields and types the ask gives."""

import re
from collections.abc import Iterator

from owned_tier.compose.functions.described.pieces import Said
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, used_by

_PRIMITIVES = ("string", "number", "boolean")
_MEMBER = re.compile(r"(\w+\??)\s*:\s*([^;,}]+)")


def type_guards(said: Said) -> Iterator[Match[Sense]]:
    request, cues = said.request, said.of("guarding")
    if not cues:
        return
    tokens, read = request.reading.tokens, set(used_by(cues))
    members = {
        name + "?" * (name in request.optional): kind for name, kind in request.members.items()
    }
    for index, token in enumerate(tokens):
        if token.text.startswith("{") and not members:
            members = {name: kind.strip() for name, kind in _MEMBER.findall(token.text)}
            read.add(index)
    for match in said.cover("member") if not members else ():
        members[match.slots["it"].get("name")] = match.slots["it"].get("kind")
        read |= match.used
    no_nan = said.of("without_nan")
    tests = [_test(name, kind, no_nan=bool(no_nan)) for name, kind in members.items()]
    if tests and all(tests):
        body = 'if (typeof value !== "object" || value === null) return false;\n'
        body += "const fields = Object(value);\nreturn (\n  " + " &&\n  ".join(tests) + "\n);\n"
        yield said.task("type_guard", read | used_by(no_nan), javascript=body)


def _test(name: str, annotation: str, *, no_nan: bool) -> str:
    value = f"fields.{name.rstrip('?')}"
    kinds = [kind.strip() for kind in annotation.split("|")] + ["undefined"] * name.endswith("?")
    tests = []
    for kind in kinds:
        if kind == "number" and no_nan:
            tests.append(f'(typeof {value} === "number" && !Number.isNaN({value}))')
        elif kind in _PRIMITIVES:
            tests.append(f'typeof {value} === "{kind}"')
        elif kind.removesuffix("[]") in _PRIMITIVES:
            each = f'{value}.every((item) => typeof item === "{kind[:-2]}")'
            tests.append(f"(Array.isArray({value}) && {each})")
        elif re.fullmatch(r"""null|undefined|(["'])[\w -]*\1""", kind):
            tests.append(f"{value} === {kind}")
        else:
            return ""
    return tests[0] if len(tests) == 1 else f"({' || '.join(tests)})"
