"""The tables of rules/sql/facts.yaml: word lists, column roles and dialects."""

import re
from dataclasses import dataclass
from typing import Any

from owned_tier.knowledge import Knowledge

_MACRO = re.compile(r"\b([A-Z_]+)\{([^{}]*)\}")


class Unclear(Exception):
    """A reading that does not make one definite statement. The message is for the asker."""


@dataclass(frozen=True)
class Facts:
    words: dict[str, frozenset[str]]
    roles: dict[str, list[str]]
    types: dict[str, str]
    dialects: dict[str, str]
    macros: dict[str, Any]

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
    return Facts(words=words, **tables)


def facts_of(knowledge: Knowledge) -> Facts:
    return knowledge.cached(_read, "rules/sql/facts.yaml")
