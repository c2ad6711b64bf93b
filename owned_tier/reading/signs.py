"""Tells code from prose, and one language from another, by the signs in rules/reading/."""

import functools
import re

from owned_tier.knowledge import PACKAGED, Knowledge

_SAMPLE = 4000


def _read_signs(knowledge: Knowledge) -> dict[str, dict[str, list[str]]]:
    return knowledge.table("rules/reading")


@functools.cache
def _patterns(table: str, name: str) -> list[re.Pattern[str]]:
    signs = PACKAGED.cached(_read_signs, "rules/reading")[table][name]
    return [re.compile(sign, re.MULTILINE) for sign in signs]


def has_sign(name: str, line: str) -> bool:
    return any(pattern.search(line[:500]) for pattern in _patterns("lines", name))


def guess_language(code: str) -> str | None:
    sample = code[:_SAMPLE].strip()
    if re.match(r"<[!a-zA-Z]", sample) and "className=" not in sample:
        return "html"
    # Comments and strings may be about any language.
    sample = re.sub(r""""[^"\n]*"|'[^'\n]*'|(?<=\s)(?://|# ).*""", '""', sample)
    scores = {
        lang: sum(bool(pattern.search(sample)) for pattern in _patterns("languages", lang))
        for lang in ("javascript", "python", "css", "sql", "shell", "html")
    }
    best = max(scores, key=lambda lang: scores[lang])
    return best if scores[best] else None
