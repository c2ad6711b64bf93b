"""A query in the course of being changed."""

import re
from collections.abc import Iterable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.layout import (
    AGGREGATE,
    Select,
    Source,
    Span,
    flattened,
    masked,
    squeezed,
)
from owned_tier.compose.sql.queries import with_means
from owned_tier.compose.sql.scope import COLUMN, Scope
from owned_tier.syntax.edits import TextEdit, apply_edits


def main_select(code: str) -> Select:
    found = list(re.finditer(r"\bSELECT\b", flattened(masked(code)), re.I))
    if len(found) != 1:
        raise Unclear("I can change one SELECT at a time.")
    return Select(code, found[0].start())


def gap_of(select: Select) -> str:
    """What stands between two clauses of this query."""
    return "\n" if "\n" in select.code[select.clauses[0].start : select.end] else " "


class Draft:
    def __init__(self, code: str, scope: Scope, spellings: dict[str, str], dialect: str) -> None:
        self.code, self.scope, self._spellings, self._dialect = code, scope, spellings, dialect
        self.select = main_select(code)

    def edit(self, edits: Iterable[TextEdit]) -> None:
        self.code = apply_edits(self.code, edits)
        self.select = main_select(self.code)

    def put(self, span: Span, text: str) -> None:
        self.edit([TextEdit(*span, text)])

    def set(self, keyword: str, body: str) -> None:
        if clause := self.select.get(keyword):
            self.put((clause.body, clause.end), body)
        else:
            self.edit([self.select.inserted(keyword, body)])

    def append(self, keyword: str, text: str) -> None:
        if not (spans := self.select.parts(keyword)):
            self.set(keyword, text)
            return
        stacked = re.search(r"\n[ \t]+$", self.code[: spans[-1][0]])
        self.put((spans[-1][1], spans[-1][1]), f",{stacked[0] if stacked else ' '}{text}")

    def qualify(self, source: Source) -> None:
        """Names the table of each bare column, so that a new join makes none ambiguous."""
        bare = {text for key, text in self._spellings.items() if key == f"«{source.name}.{text}»"}
        bare -= {alias for _, alias in self.select.items()}
        self._spellings = self._spellings | {
            f"«{source.name}.{c}»": f"{source.alias}.{c}" for c in bare
        }
        words = re.compile(r"(?<![.\w])\w+\b(?![.(])").finditer(
            self.select.mask, self.select.clauses[0].start, self.select.end
        )
        self.edit(
            [TextEdit(m.start(), m.start(), f"{source.alias}.") for m in words if m[0] in bare]
        )

    def said(self, *words: str) -> bool:
        return any(token.text in words for token in self.scope.mentions.tokens)

    def sql(self, text: str) -> str:
        """A piece of the grammar's SQL, written as this query would write it."""
        sources = {source.name: source for source in self.select.sources()}
        if len(sources) < len(self.select.sources()) and "«" in text:
            raise Unclear("The query names one table twice, so I cannot tell which is meant.")

        def column(found: re.Match[str]) -> str:
            if not (source := sources.get(found[1])):
                raise Unclear(f"The query does not use {found[1]}.")
            if found[2] == "*":
                return (source.is_optional and self.select.join_column(source)) or "*"
            if found[2] == "#":
                return COLUMN.sub(column, self.scope.key_of(found[1]))
            is_guess = any(f"`{found[2]}`" in note for note in self.scope.assumptions)
            is_prefixed = (
                not is_guess if len(sources) > 1 else f"{source.alias}." in self.select.mask
            )
            return self._spellings.get(found[0], f"{source.alias}." * is_prefixed + f"«{found[2]}»")

        text = re.sub(
            r"OUTER«(\w+)\.", lambda m: f"{sources[m[1]].alias}.«", with_means(text, self.scope)
        )
        text = text.replace("?", "@@")
        sql = self.scope.written(
            COLUMN.sub(column, self.select.cased(text) if "{" not in text else text),
            self._dialect,
            {},
        )
        return sql.replace("@@", self._computed()) if "@@" in text else sql

    def item(self, sql: str) -> tuple[Span, str] | None:
        """The result column that is this expression, or that rounds or defaults it."""
        wanted = re.escape(squeezed(sql))
        shape = rf"{wanted}|(?:round|coalesce)\({wanted},[^,]*\)"
        found = [
            i for i in self.select.items() if re.fullmatch(shape, squeezed(self.select.text(i[0])))
        ]
        exact = [i for i in found if self.select.text(i[0]) == sql]
        return next(iter(exact or found), None)

    def needed_item(self, text: str) -> tuple[Span, str]:
        sql = self.sql(text)
        if not (
            found := self.item(sql) or (sql.upper() == "COUNT(*)" and self.item(self.sql("?")))
        ):
            raise Unclear(f"The query does not return {sql}.")
        return found

    @property
    def is_aggregated(self) -> bool:
        return bool(self.select.get("GROUP BY")) or any(
            AGGREGATE.search(self.select.text(span)) for span, _ in self.select.items()
        )

    def _computed(self) -> str:
        texts = [self.select.text(span) for span, _ in self.select.items()]
        found = [text for text in texts if re.search(r"[(+/|-]|.\*", text)] or texts
        if len(found) != 1 or found == ["*"]:
            raise Unclear("I cannot tell which column you mean.")
        return found[0]
