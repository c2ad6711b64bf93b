"""Tests what a reading passed over against the statement that it gave."""

import re

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.parsing import Step
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import Table, role_columns
from owned_tier.english import Token
from owned_tier.english.words import parts_of_speech

_MOST_LOOSE = 5


def vet(request: Request, sql: str) -> None:
    """Raises `Unclear` if a claim is false of the SQL, or an unread word could have changed it."""
    vetting = _Vetting(request, sql)
    loose = [step for step in request.passed if step.verb == "loose"]
    doubtful = [step.start for step in loose if not vetting.is_idle(step.start)]
    busy = {request.sentence_of(step) for step in request.steps if step.verb != "table"}
    is_apart = [request.sentence_of(step) not in busy for step in loose]
    if len(loose) > _MOST_LOOSE or sum(is_apart) > 1:
        doubtful = [step.start for step in loose]
    for step in request.passed:
        if step.verb == "aside":
            doubtful += vetting.doubts_in(step)
        elif step.verb == "holds" and not re.search(request.scope.facts.claims[step.text], sql):
            doubtful += range(step.start, step.end)
    if doubtful:
        words = tuple(dict.fromkeys(vetting.tokens[at].text for at in sorted(doubtful)))
        raise Unclear(f"I could not place these words: *{'*, *'.join(words[:12])}*.", words)


class _Vetting:
    def __init__(self, request: Request, sql: str) -> None:
        self._request, self._sql = request, sql
        self._mentions, self._facts = request.scope.mentions, request.scope.facts
        self.tokens = self._mentions.tokens
        self._spare = [
            (table, column)
            for table in request.scope.schema.values()
            for column in table.columns
            if not table.source and not self._has(column) and self._could_matter(table, column)
        ]

    def _has(self, text: str) -> bool:
        return bool(re.search(rf"(?i)(?<!\w){re.escape(text)}(?!\w)", self._sql))

    def _could_matter(self, table: Table, column: str) -> bool:
        labels = [name for _, name in role_columns("personal", [table], self._facts)]
        return not (column == table.key or column.endswith("_id") or column in labels)

    def _is_shown(self, token: Token, table: str) -> bool | None:
        """Whether the SQL bears the word out; None if the table does not speak of it."""
        patterns = self._facts.signs[table].get(token.stem)
        return any(re.search(p, self._sql, re.S) for p in patterns) if patterns else None

    def is_idle(self, at: int) -> bool:
        """A word that nothing read is idle if the SQL shows it, or has no column left for it."""
        token, schema = self.tokens[at], self._request.scope.schema
        if (shown := self._is_shown(token, "evidence")) is not None:
            return shown
        if f"= '{token.text}'" in self._sql.lower():
            return True
        if re.match("UPDATE|DELETE", self._sql) or self._is_listed(at) or self._is_defined(token):
            return False
        kinds = {self._request.scope.kind_of(f"«{t.name}.{c}»") for t, c in self._spare}
        part = parts_of_speech(token.text)[:1]
        is_glossed = any(
            step.verb == "where" and 0 < step.start - at < 6 and re.search("=|NULL", step.text)
            for step in self._request.steps
        ) and any(t.text in ("(", ",", ":") for t in self.tokens[at : at + 5])
        narrows = any(self._mentions.find(kind, at + 1) for kind in ("table", "thing"))
        if narrows and self.tokens[at + 1 : at + 2] and not is_glossed:
            return False
        if any(table.open for table in schema.values()):
            return is_glossed
        if is_glossed or (part == "t" and not kinds & {"TEXT", "BOOLEAN"}):
            return True
        return not kinds and (part in ("n", "v") or "WHERE" in self._sql)

    def _is_listed(self, at: int) -> bool:
        """In "name, price and margin", the last word is a column that I do not know."""
        before = [t.text for t in self.tokens[:at] if t.text not in self._facts.words["skippable"]]
        shows = [s for s in self._request.steps if s.verb in ("select", "output", "show")]
        follows = before[-1:] in (["and"], [","], ["with"], ["plus"]) and any(
            0 < at - step.end < 4 for step in shows
        )
        leads = any(t.text in ("and", ",") for t in self.tokens[at + 1 : at + 2]) and any(
            0 < step.start - at < 4 for step in shows
        )
        return (follows or leads) and parts_of_speech(self.tokens[at].text)[:1] != "v"

    def _is_defined(self, token: Token) -> bool:
        """Whether a statement ties the word to a value that the SQL lacks."""
        return any(
            token.stem in {other.stem for other in said}
            and any(_is_value(other) and not self._has(str(other.value)) for other in said)
            for step in self._request.passed
            if step.verb == "aside" and (said := self.tokens[step.start : step.end])
        )

    def doubts_in(self, aside: Step) -> list[int]:
        span = range(aside.start, aside.end)
        asked = min((s.start for s in self._request.steps if s.verb != "table"), default=0)
        is_story = aside.text == "told" and aside.end <= asked
        defines = any(where == span for _, where in self._mentions.defined.values())
        columns = {
            at: re.sub(r"«\w*\.|»", "", name)
            for at in span
            for _, name, weight in self._mentions.find("column", at)
            if weight > 1
        }
        doubts = []
        for at, token in ((at, self.tokens[at]) for at in span):
            if self._is_shown(token, "warnings") is False and (
                not columns or any(map(self._has, columns.values()))
            ):
                doubts.append(at)
            elif aside.text == "described" or (defines and not self._is_meant(span)):
                continue
            elif _is_value(token):
                is_scene = is_story and not columns and "number" in token.types
                is_scene = is_scene and not self._mentions.find("year", at)
                doubts += [] if is_scene or self._has(str(token.value)) else [at]
            elif defines:
                continue
            elif token.text in self._facts.words["binding" if is_story else "ruling"] or (
                not is_story and at in columns and not self._has(columns[at])
            ):
                doubts.append(at)
        return doubts

    def _is_meant(self, span: range) -> bool:
        """ "Lapsed means ..." is said because it is used; "1 for staff" may only be told."""
        return not self._mentions.find("column", span.start)


def _is_value(token: Token) -> bool:
    return bool(token.types & {"quoted", "date", "number"}) and token.text != "one"
