"""The tables of rules/sql/facts.yaml: word lists, column roles and dialects."""

import re
from dataclasses import dataclass
from typing import Any

from owned_tier.english import stem
from owned_tier.knowledge import Knowledge

_MACRO = re.compile(r"\b([A-Z_]+)\{([^{}]*)\}")


class Unclear(Exception):
    """A reading that does not make one definite statement. The message is for the asker."""

    def __init__(self, message: str, words: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.words = words
        """Those that could not be placed."""


@dataclass(frozen=True)
class Facts:
    words: dict[str, frozenset[str]]
    roles: dict[str, list[str]]
    types: dict[str, str]
    dialects: dict[str, str]
    habits: dict[str, str]
    macros: dict[str, Any]
    gate: dict[str, list[str]]
    claims: dict[str, str]
    signs: dict[str, dict[str, list[str]]]
    """For `evidence` and `warnings`: each stem, with the patterns of SQL that bear it out."""

    def dialect_in(self, text: str) -> str | None:
        return next((d for d, cue in self.dialects.items() if re.search(cue, text, re.I)), None)

    def type_of(self, column: str) -> str:
        return next(kind for kind, shape in self.types.items() if re.search(shape, column, re.I))

    def quoted(self, name: str, dialect: str) -> str:
        if re.fullmatch(r"[^\W\d]\w*", name) and name.lower() not in self.words["reserved"]:
            return name
        mark = "`" if dialect == "mysql" else '"'
        return mark + name.replace(mark, mark * 2) + mark

    def expanded(self, sql: str, dialect: str) -> str:
        """Spells out each `NAME{a ~ b}` as the dialect writes it, innermost first."""

        def spell(call: re.Match[str]) -> str:
            forms = self.macros[call[1]]
            if (form := forms.get(dialect, forms.get("any"))) is None:
                raise Unclear(f"I do not know how {dialect} writes that.")
            return str(form).format(*call[2].split(" ~ "))

        while _MACRO.search(sql):
            sql = _MACRO.sub(spell, sql)
        return sql


def _read(knowledge: Knowledge) -> Facts:
    tables = knowledge.table("rules/sql/facts.yaml")
    words = {name: frozenset(text.split()) for name, text in tables.pop("words").items()}
    signs: dict[str, dict[str, list[str]]] = {}
    for name, table in knowledge.table("rules/sql/signs.yaml").items():
        for pattern, text in table.items():
            for word in text.split():
                signs.setdefault(name, {}).setdefault(stem(word), []).append(pattern)
    return Facts(words=words, signs=signs, **tables)


def facts_of(knowledge: Knowledge) -> Facts:
    return knowledge.cached(_read, "rules/sql/facts.yaml", "rules/sql/signs.yaml")
