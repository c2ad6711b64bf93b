"""Writes styles as a stylesheet, and has the specification's grammar check one."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from owned_tier.sandbox import Sandbox
from owned_tier.syntax.css import parse_sheet, split


@dataclass(frozen=True)
class Style:
    context: tuple[str, ...]
    selector: str
    name: str
    value: str
    weak: bool = False
    """A default, which gives way to anything that the asker said."""
    stated: tuple[str, ...] = ()
    """The parts of the value that came from the asker's words."""


def grouped(styles: Iterable[Style]) -> dict[tuple[str, ...], dict[str, list[Style]]]:
    """By at-rules and selector, in an order in which the narrower case wins the cascade."""
    groups: dict[tuple[str, ...], dict[str, list[Style]]] = {}
    for style in sorted(styles, key=lambda style: _rank(style.context)):
        rule = groups.setdefault(style.context, {}).setdefault(style.selector, [])
        longhands = [i for i, other in enumerate(rule) if other.name.startswith(style.name + "-")]
        rule.insert(min(longhands, default=len(rule)), style)
    return groups


def _rank(context: Sequence[str]) -> tuple[int, float]:
    width = re.search(r"(min-width:|width >|max-width:|width <) ([\d.]+)", " ".join(context))
    if not width:
        return 2 * bool(context), 0
    return 1, float(width[2]) * (1 if width[1] in ("min-width:", "width >") else -1)


def block(prelude: str, body: str, indent: str = "  ") -> str:
    return f"{prelude} {{\n{textwrap.indent(body, indent)}\n}}"


def write_styles(styles: Iterable[Style], indent: str = "  ") -> str:
    pieces = []
    for context, rules in grouped(styles).items():
        written = []
        for selector in sorted(rules, key=lambda s: ("hover" in s) + 2 * (":active" in s)):
            body = "\n".join(f"{style.name}: {style.value};" for style in rules[selector])
            written.append(block(",\n".join(split(selector, ",")), body, indent))
        text = "\n\n".join(written)
        for prelude in reversed(context):
            text = block(prelude, text, indent)
        pieces.append(text)
    return "\n\n".join(pieces) + "\n"


def fault_in(code: str, sandbox: Sandbox, original: str = "") -> str | None:
    """What css-tree rejects in the sheet, other than declarations that `original` already had."""
    if failure := sandbox.css_syntax([code])[0]:
        return failure.message
    pairs = sorted(_declared(code) - _declared(original))
    for (name, value), accepted in zip(pairs, sandbox.css_accepts(pairs), strict=True):
        if not accepted:
            return f"the grammar of `{name}` rejects `{value}`"
    return None


def _declared(code: str) -> set[tuple[str, str]]:
    rules = [r for r in parse_sheet(code).walk() if not re.match("@(font|page|prop)", r.prelude)]
    return {(d.name, d.value) for rule in rules for d in rule.declarations}
