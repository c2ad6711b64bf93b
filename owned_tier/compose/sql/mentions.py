"""The parts of an ask that the grammar cannot list: its tables, columns and values."""

import re
from collections.abc import Iterator, Sequence

from owned_tier.compose.sql.facts import Facts
from owned_tier.compose.sql.schema import Schema, role_columns, singular, stems_of
from owned_tier.english import Token, stem
from owned_tier.english.words import parts_of_speech

Mention = tuple[int, str, float]
"""Where it ends, its SQL, and the weight of each of its tokens."""

KINDS = (
    "table",
    "column",
    "flag",
    "string",
    "bare",
    "proper",
    "fresh",
    "verb",
    "year",
    "amount",
    "thing",
    "noun",
    "topic",
    "day",
    "link",
    "cell",
    "alias",
    "echo",
)
_GUESS = 0.6


class Mentions:
    """Columns are written `«table.column»`, and texts `⟦number⟧`, until the statement is whole."""

    def __init__(
        self,
        schema: Schema,
        tokens: Sequence[Token],
        text: str,
        facts: Facts,
        vocabulary: frozenset[str],
    ) -> None:
        self.schema, self.tokens, self.facts, self._text = schema, tokens, facts, text
        self._vocabulary = vocabulary
        self.texts: list[str] = []
        self._stems = [token.stem for token in tokens]
        self._open = any(table.open for table in schema.values())
        self._columns = {name: None for table in schema.values() for name in table.columns}

        self.defined: dict[str, tuple[str, range]] = {}
        """Each stem that the ask defines, with its condition and the tokens of its definition."""
        self.aliases: dict[str, str] = {}
        """Each stem that the ask gives a formula for."""
        self._found: dict[tuple[str, int], list[Mention]] = {}

    def define(self, defined: dict[str, tuple[str, range]], aliases: dict[str, str]) -> None:
        self.defined, self.aliases, self._found = defined, aliases, {}

    def has_role(self, role: str) -> bool:
        return bool(role_columns(role, list(self.schema.values()), self.facts))

    def find(self, kind: str, at: int) -> list[Mention]:
        if (kind, at) not in self._found and at < len(self.tokens):
            self._found[kind, at] = list(getattr(self, f"_{kind}")(at))
        return self._found.get((kind, at), [])

    def restored(self, sql: str, dialect: str) -> str:
        def text(found: re.Match[str]) -> str:
            before, number, after = found.groups()
            typed, escape = self.texts[int(number)], ""
            if (before or after) and re.search("[%_]", typed):
                typed, escape = re.sub("([%_!])", r"!\1", typed), " ESCAPE '!'"
            typed = typed.replace("\\", "\\\\") if dialect == "mysql" else typed
            return "'" + before + typed.replace("'", "''") + after + "'" + escape

        return re.sub(r"(%?)⟦(\d+)⟧(%?)", text, self.facts.expanded(sql, dialect))

    def _kept(self, text: str) -> str:
        if text not in self.texts:
            self.texts.append(text)
        return f"⟦{self.texts.index(text)}⟧"

    def _spells(self, words: Sequence[str], at: int) -> int | None:
        if words and tuple(self._stems[at : at + len(words)]) == tuple(words):
            return at + len(words)
        token = self.tokens[at]
        whole = "name" in token.types and "." not in token.text
        return at + 1 if whole and stems_of(token.text) == tuple(words) else None

    def _table(self, at: int) -> Iterator[Mention]:
        for name in self.schema:
            words = stems_of(name)
            if end := self._spells(words, at):
                yield end, name, 1
            elif len(words) > 1 and self._stems[at] == words[-1]:
                yield at + 1, name, 0.9

    def _column(self, at: int) -> Iterator[Mention]:
        token = self.tokens[at]
        owner, dot, name = token.text.partition(".")
        if dot and (table := self.schema.get(owner)) and (table.open or name in table.columns):
            yield at + 1, f"«{owner}.{name}»", 1
            return
        if (
            token.text in self.schema
            and token.text not in self._columns
            and token.text.endswith("s")
        ):
            yield from (
                (at + 1, f"«.{n}»", 0.7) for n in self._columns if stems_of(n) == (token.stem,)
            )
            return
        exact = [(end, n) for n in self._columns if (end := self._spells(stems_of(n), at))]
        yield from ((end, f"«.{name}»", 1.02) for end, name in exact)
        is_key = at > 0 and self.tokens[at - 1].text in ("each", "per", "every")
        if (
            is_key
            and not exact
            and f"{token.text}_id" in self._columns
            and not self.find("table", at)
        ):
            yield at + 1, f"«.{token.text}_id»", 0.9
        if exact or self._is_grammatical(at):
            return
        if self._open:
            is_noun = parts_of_speech(token.text)[:1] in ("n", "t", "") and not token.misspelt
            is_common = token.text in self.facts.words["common_column"]

            is_common = (
                is_common and self._stems[at + 1 : at + 2] != ["of"]
            ) or token.text in self.facts.words["likely_column"]
            is_ours = bool(at) and self.tokens[at - 1].text in ("our", "my")
            is_plain = is_noun and token.stem not in self._vocabulary and not is_ours
            is_name = "name" in token.types or (token.is_word and (is_plain or is_common))
            is_short = sum(self._shortens(name, token.stem) for name in self._columns) == 1
            if is_name and not dot and not is_short and not self.find("table", at):
                yield at + 1, f"«.{self._singular(token.text)}»", _GUESS
                return
        if not self.find("table", at):
            near = [name for name in self._columns if self._shortens(name, token.stem)]
            if len(near) == 1:
                yield at + 1, f"«.{near[0]}»", 0.8

    def _singular(self, word: str) -> str:
        if not word.isalpha() or word in self.facts.words["common_column"]:
            return word
        return singular(word)

    def _shortens(self, column: str, word: str) -> bool:
        """Whether "customer" may stand for customer_id, or "name" for full_name."""
        words = stems_of(column)
        slight = set(map(stem, self.facts.words["slight"]))
        short = dict(pair.split("=") for pair in self.facts.words["short"])
        word = (
            next((brief for long, brief in short.items() if stem(long) == word), word)
            if word not in words
            else word
        )
        is_head = words[-1:] == (word,) and word not in (*self._vocabulary, "id")
        return is_head or (word in words and all(o == word or o in slight for o in words))

    def _flag(self, at: int) -> Iterator[Mention]:
        """A word that is true or false of a row, such as "active", as a condition."""
        word = self.tokens[at].text
        for key, form in ((stem(word), "{}"), (stem(re.sub("^(?:un|in)", "", word)), "NOT ({})")):
            if key in self.defined:
                test, where = self.defined[key]
                yield from [] if at in where else [(at + 1, form.format(test), 1.1)]
                return
        for table in self.schema.values():
            for name, rest in table.columns.items():
                words = stems_of(name)
                core = words[1:] if re.match("(?:is|has)[_A-Z]", name) else words
                column = f"«{table.name}.{name}»"
                said = re.search(
                    rf"\b{name}(?: is| =)? \W*(?:0 ?(?:/|or) ?1|1 ?(?:/|or|for|if|when) )",
                    self._text,
                )
                if (
                    said
                    or re.search(r"bool|0 ?(?:/|or|,) ?1|1/0", rest, re.I)
                    or self.facts.type_of(name) == "BOOLEAN"
                ):
                    if end := self._spells(core, at) or self._spells(words, at):
                        yield end, f"{column} = YES{{}}", 1.05
                    elif self.tokens[at].text in (
                        f"un{name.removeprefix('is_')}",
                        f"in{name.removeprefix('is_')}",
                    ):
                        yield at + 1, f"{column} = NO{{}}", 1.05
                elif (event := re.fullmatch("(.*)_(?:at|on)", name)) and not (
                    self.has_role("status") or name.startswith(("created", "placed"))
                ):
                    if word == event[1]:
                        yield at + 1, f"{column} IS NOT NULL", 0.7
                    elif word == f"un{event[1]}":
                        yield at + 1, f"{column} IS NULL", 1
        if word in self.facts.words["unended"] and not self.has_role("status"):
            ends = role_columns("closing", list(self.schema.values()), self.facts)
            yield from ((at + 1, f"«{t.name}.{name}» IS NULL", 1) for t, name in ends[:1])
        if word in self.facts.words["status"] and self.has_role("status"):
            typed = re.search(f"['\"]({word})['\"]", self._text, re.I)
            yield at + 1, f"«@status» = {self._kept(typed[1] if typed else word)}", 0.9

    def _string(self, at: int) -> Iterator[Mention]:
        token = self.tokens[at]
        if token.types & {"quoted", "date", "email", "url"}:
            yield at + 1, self._kept(str(token.value)), 1

    def _day(self, at: int) -> Iterator[Mention]:
        if "date" in self.tokens[at].types:
            yield from self._string(at)

    def _link(self, at: int) -> Iterator[Mention]:
        """A key that points at one of the tables, and so joins as it would anyway."""
        if any(self.tokens[at].text == f"{singular(name)}_id" for name in self.schema):
            yield at + 1, "", 1

    def _bare(self, at: int) -> Iterator[Mention]:
        """Text without quotes: one word, or a run of capitalised ones."""
        token = self.tokens[at]
        is_domain = re.fullmatch(r"@?[\w-]*(?:\.[a-z]+)+", token.text)
        if self._is_grammatical(at) or not (token.is_word or "name" in token.types or is_domain):
            return
        if (
            any(weight > 1 for *_, weight in self._column(at))
            or "_id" in token.text
            or token.text in self.schema
        ):
            return
        if (
            at
            and self.tokens[at - 1].text in ("a", "an", "any")
            and self._text[token.start].islower()
        ):
            return  # "A vowel" describes a value.
        opens = not at or self.tokens[at - 1].text in (".", "?", "\n")
        is_proper = self._text[token.start].isupper() and not opens
        if token.is_word and not is_proper and token.text not in self.facts.words["status"]:
            is_noun = parts_of_speech(token.text)[:1] in ("n", "t", "")
            if token.stem in self._vocabulary or not is_noun:
                return
        end = at + 1
        while end < len(self.tokens) and self.tokens[end].is_word:
            titled = (
                self._text[token.start].isupper() and self._text[self.tokens[end].start].isupper()
            )
            if self._is_grammatical(end) or not (titled or self.tokens[end].glued):
                break
            end += 1
        yield end, self._kept(self._text[token.start : self.tokens[end - 1].end]), 0.55

    def _alias(self, at: int) -> Iterator[Mention]:
        if sql := self.aliases.get(self._stems[at]):
            yield at + 1, sql, 1.1

    def _echo(self, at: int) -> Iterator[Mention]:
        """A word for a value that the ask also gives in quotes: "the credits"."""
        quoted = [str(token.value) for token in self.tokens if "quoted" in token.types]
        same = [text for text in quoted if stem(text.lower()) == self._stems[at]]
        if same and self.tokens[at].is_word and not self.find("column", at):
            yield at + 1, self._kept(same[0]), 0.9

    def _cell(self, at: int) -> Iterator[Mention]:
        """One of a row of values that is given without quotes."""
        token = self.tokens[at]
        if (token.types & {"colour", "path", "name"} and not self.find("column", at)) or (
            token.is_word and not (self._is_grammatical(at) or self.find("column", at))
        ):
            yield at + 1, self._kept(self._text[token.start : token.end]), 0.5

    def _proper(self, at: int) -> Iterator[Mention]:
        """Bare text that is plainly a value, even with no verb before it."""
        token = self.tokens[at]
        if self._text[token.start].isupper() or token.text in self.facts.words["status"]:
            yield from self._bare(at)

    def _fresh(self, at: int) -> Iterator[Mention]:
        """A name that the asker makes up, for a new column or an alias."""
        token = self.tokens[at]
        typed = str(token.value) if "quoted" in token.types else self._text[token.start : token.end]
        if (
            re.fullmatch(r"[A-Za-z_]\w*", typed)
            and typed.lower() not in self.facts.words["joint"]
            and not token.types & {"number", "ordinal"}
        ):
            yield at + 1, typed, 0.9 if "_" in typed else 0.55

    def _verb(self, at: int) -> Iterator[Mention]:
        """A verb that only links a row to its table or date: "placed", "written"."""
        word = self.tokens[at].text
        starts = {
            stems_of(c)[:1] for c in self._columns if self.facts.type_of(c) in ("DATE", "TIMESTAMP")
        }
        starts |= {stems_of(name) for name in self.schema if word.endswith("ed")}
        if (
            self.tokens[at].stem in map(stem, self.facts.words["linking"])
            or (stem(word),) in starts
            or word in self.facts.words["linked"]
        ):
            yield at + 1, word, 0.7

    def _thing(self, at: int) -> Iterator[Mention]:
        """A general word for the rows."""
        if self.tokens[at].text in self.facts.words["rows"]:
            yield at + 1, "", 0.9

    def _topic(self, at: int) -> Iterator[Mention]:
        """A noun that means nothing to the grammar or the schema."""
        token = self.tokens[at]
        is_noun = token.is_word and parts_of_speech(token.text)[:1] in ("n", "t")
        is_known = token.stem in self._vocabulary or token.text in self.facts.words["loaded"]
        is_named = self.find("table", at) or any(w > _GUESS for *_, w in self.find("column", at))
        if is_noun and not (is_known or is_named or self._is_grammatical(at)):
            yield at + 1, "", 0.2

    def _noun(self, at: int) -> Iterator[Mention]:
        """Any word that has no job in the grammar. It is only read beside its own definition."""
        if self.tokens[at].is_word and not self._is_grammatical(at):
            yield at + 1, "", 1

    def _year(self, at: int) -> Iterator[Mention]:
        if re.fullmatch(r"(?:19|20)\d\d", self.tokens[at].text):
            yield at + 1, self.tokens[at].text, 1

    def _amount(self, at: int) -> Iterator[Mention]:
        if "number" in self.tokens[at].types:
            yield at + 1, str(self.tokens[at].value), 1

    def _is_grammatical(self, at: int) -> bool:
        word, words = self.tokens[at].text.lower(), self.facts.words
        is_number = bool(self.tokens[at].types & {"number", "ordinal"})
        return is_number or (word in words["not_a_name"] and word not in words["common_column"])
