"""Settles which table each column belongs to, and spells out the grammar's shorthand."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.mentions import Mentions
from owned_tier.compose.sql.parsing import Step
from owned_tier.compose.sql.schema import Table, role_columns, stems_of

COLUMN = re.compile(r"«(\w*)\.([\w*#]+)»")
_REF = r"«[^»]+»"
_AGGREGATE = re.compile(r"\b(?:(?:COUNT|SUM|AVG|MIN|MAX)\(|LISTED(?:_BY)?\{)")
_OPPOSITES = {
    "=": "<>",
    ">": "<=",
    "<": ">=",
    "IS NULL": "IS NOT NULL",
    "IN": "NOT IN",
    "LIKE": "NOT LIKE",
}
_OPPOSITES |= {value: key for key, value in _OPPOSITES.items()}


def is_aggregate(sql: str) -> bool:
    return bool(_AGGREGATE.search(sql)) and " OVER (" not in sql


def inside_total(sql: str) -> str:
    """Without what stands before the first aggregate, as `capacity` does in `capacity - SUM(x)`."""
    return sql[found.start() :] if (found := _AGGREGATE.search(sql)) else sql


def tables_in(*texts: str) -> list[str]:
    return list(dict.fromkeys(found[1] for text in texts for found in COLUMN.finditer(text)))


def bare(item: str) -> str:
    """A select item without its alias, or a sort key without its direction."""
    return re.sub(r" AS \w+$| (?:ASC|DESC)$", "", item)


class Scope:
    def __init__(self, mentions: Mentions, preferred: list[str]) -> None:
        self.mentions, self.schema, self.facts = mentions, mentions.schema, mentions.facts
        self._preferred = [self.schema[name] for name in dict.fromkeys(preferred)]
        self.assumptions: list[str] = []
        self.created: set[str] = set()
        """The columns that the statement brings into being."""
        self.twins: dict[str, str] = {}
        """Each table that is taken to have the columns of another."""
        self.guessed: set[tuple[str, str]] = set()
        """Each table and column that the statement uses, declared or not."""
        self._tested = ""
        self.unique: list[str] = []
        """The columns that the statement takes to have a unique index."""

    def resolved(self, sql: str) -> str:
        sql = re.sub(r"OWN<(\w+)>«\w*\.(\w+)»", lambda m: self._owned(m[1], m[2]), sql)
        sql = re.sub(r"LABEL<(\w*)>", lambda m: self._label(m[1]), sql)
        sql = re.sub(r"HOLDER<(⟦\d+⟧)>", lambda m: self._holder(m[1]), sql)
        sql = re.sub(r"«@(\w+)»", lambda m: self.in_role(m[1]), sql)
        sql = re.sub(r"«\.(\w+)»", lambda m: self._placed(m[1]), sql)
        sql = re.sub(
            r"«(\w+)\.(\w+)» (\S+) PEER<(\w+)>",
            lambda m: f"«{m[1]}.{m[2]}» {m[3]} {self._peer(m[4], m[2])}",
            sql,
        )
        for column in re.findall(r"(?:SUM|AVG)\(«\w+\.(\w+)»\)", sql):
            if re.search(self.facts.roles["unsummable"][0], column):
                raise Unclear(f"{column} is not something to add up.")
        for column in re.findall(r"\.(\w+)» [-+*] «", sql):
            if re.search(self.facts.roles["unsummable"][0], column) and not self.is_dated(
                f"«.{column}»"
            ):
                raise Unclear(f"{column} is not a number.")
        if re.search(r"(?:COUNT|SUM|AVG)\([^()]*\) \S+ ⟦", sql):
            raise Unclear("A total is compared with a word.")
        if re.search(r"(?<!id)» [<>]=? «[^»]*id»", sql):
            raise Unclear("A value is compared with an id.")
        sql = re.sub(
            r"SHARED<«(\w+)\.(\w+)»>",
            r"«\1.\2» IN (SELECT «\2» FROM «\1» GROUP BY «\2» HAVING COUNT (*) > 1)",
            sql,
        )
        if "SAME<>" in sql:  # Later bands of a CASE test the column that the first one named.
            first = re.search(rf"(?:OF<|WHEN )({_REF})", sql)
            sql = re.sub(r"OF<.*?> ", "", sql.replace("SAME<>", first[1] if first else "SPARE<>"))
        sql = re.sub("SPARE<>", lambda _: self._only_number(), sql)
        if "AGAIN<>" in sql and self._tested:
            sql = sql.replace("AGAIN<>", self._tested)
        self._tested = next(iter(re.findall(r"COUNT\(CASE WHEN (.*?) THEN", sql)), self._tested)
        if "AGAIN<>" in sql:
            sql = sql.replace("AGAIN<>", self._tested)
        if re.search(r"CASE ELSE|CASE WHEN (?:(?!WHEN|ELSE).)* THEN ⟦\d+⟧ END", sql):
            raise Unclear("I cannot tell what the other rows get.")
        sql = re.sub(r"OWNER<«(\w+)\.\w+»>", r"«\1»", sql)
        sql = re.sub(r"CENTS<(.*?)>", lambda m: self._in_cents(m[1]), sql)
        birth = self.facts.roles["birth"][0]
        sql = re.sub(
            r"(\S+) THIS<MONTH>",
            lambda m: f"{m[1]} THIS<MONTH{'_NUMBER' * bool(re.search(birth, m[1]))}>",
            sql,
        )
        for column, other in re.findall(rf"({_REF}) (?:[<>]=?|=) (\d+|{_REF})", sql):
            is_name = re.search(self.facts.roles["personal"][0], COLUMN.sub(r"\2", column))
            if is_name and self.kind_of(other) != "TEXT":
                raise Unclear("A name is compared with a number.")
        sql = re.sub(r"(\S+) THIS<(\w+)>", r"\2{\1} = \2{TODAY{}}", sql)
        sql = re.sub(rf"({_REF}) IS LACKING", self._lacking, sql)
        sql = re.sub(r"MANY<(.*?)>", self._many, sql)
        sql = re.sub(r"LONG<(.*?)>", self._length, sql)
        sql = re.sub(r"DATED<(.*?)>", self._in_time, sql)
        sql = re.sub(r"TALLY<(.*?)>", self._tally, sql)
        for column, number in re.findall(rf"({_REF}) (?:=|<>|IN \() ?⟦(\d+)⟧", sql):
            if (
                self.kind_of(column) != "TEXT"
                and self.mentions.texts[int(number)].isalpha()
                and "id»" not in column
            ):
                raise Unclear("A column of numbers or dates is compared with a word.")
        for number in re.findall(r"\.(?:city|town)» = ⟦(\d+)⟧", sql):
            if self.mentions.texts[int(number)].lower() in self.facts.words["countries"]:
                raise Unclear("A city is compared with a country.")
        sql = re.sub(r"DECIMAL<(.*?)>", lambda m: str(Decimal(m[1]) / 100), sql)
        sql = re.sub(r"LESS<(\d+)>", lambda m: str(int(m[1]) - 1), sql)
        sql = re.sub(r"MORE<(\d+)>", lambda m: str(int(m[1]) + 1), sql)
        sql = re.sub(r"WEEKS<(\d+)>", lambda m: str(int(m[1]) * 7), sql)
        sql = re.sub(r"PERCENT<(.*?)>", lambda m: str(1 + Decimal(m[1]) / 100), sql)
        sql = re.sub(rf"({_REF}) IS SPACES", r"(\1 IS NULL OR TRIM(\1) = '')", sql)
        sql = re.sub(rf"({_REF}) IS BLANK", r"(\1 IS NULL OR \1 = '')", sql)
        sql = re.sub(r"(\S+) IN YEAR<(\d+)-?(\d*)>", self._within, sql)
        sql = re.sub(
            rf"({_REF}) (BETWEEN|[<>]=?|=) (⟦\d+⟧|\d{{4}}\b)"
            r"(?:(?<=BETWEEN \d{4}) AND (\d{4}))?",
            self._dated,
            sql,
        )
        self.guessed.update(pair for pair in COLUMN.findall(sql) if pair[1] not in "*#")
        return _negated(sql)

    def listed_values(self) -> dict[str, list[str]]:
        """Each column with the values that the ask lists for it: "phase is 'pre' or 'post'"."""
        mentions, found, column = self.mentions, dict[str, list[str]](), ""
        for at, token in enumerate(mentions.tokens):
            if named := [name for _, name, weight in mentions.find("column", at) if weight > 1]:
                column = named[0]
            elif token.text in (".", "?", "\n"):
                column = ""
            elif column and "quoted" in token.types:
                found.setdefault(column, []).append(mentions.find("string", at)[0][1])
        return {self.resolved(c): values for c, values in found.items() if len(set(values)) > 1}

    def told_columns(self, asides: Sequence[Step]) -> list[str]:
        """The columns that "it" or "them" may point back to, in a statement."""
        places = [at for aside in asides for at in range(aside.start, aside.end)]
        found = [mention for at in places for mention in self.mentions.find("column", at)]
        return [self.resolved(name) for _, name, weight in found if weight > 1]

    def measures(self) -> list[str]:
        """The columns that hold amounts."""
        wordy = [self.facts.roles[role][0] for role in ("unsummable", "personal", "place", "kind")]
        columns = [
            f"«{table.name}.{name}»"
            for table in self.schema.values()
            for name in table.columns
            if not re.search("|".join(wordy), name)
        ]
        kinds = {column: self.kind_of(column) for column in columns}
        known = [column for column, kind in kinds.items() if kind.startswith(("INT", "DEC"))]
        return known or [column for column, kind in kinds.items() if kind == "TEXT"]

    def _only_number(self) -> str:
        if len(found := self.measures()) != 1:
            raise Unclear("I cannot tell which column of numbers you mean.")
        return found[0]

    def _in_cents(self, column: str) -> str:
        if not any(
            re.search(self.facts.roles["cents"][0], t)
            for t in (column, *(token.text for token in self.mentions.tokens))
        ):
            raise Unclear("I cannot tell what unit that column is in.")
        return column

    def _holder(self, value: str) -> str:
        """The column of a value that is given by itself: "the 'failed' ones"."""
        listing = [c for c, values in self.listed_values().items() if value in values]
        if listing and self.kind_of(listing[0]) == "TEXT" and self._is_described(listing[0]):
            return listing[0]
        tables = [*self._preferred, *self.schema.values()]
        word = self.mentions.texts[int(value[1:-1])].lower()
        found = [
            pair for role in ("status", "kind") for pair in role_columns(role, tables, self.facts)
        ]
        found = found[:1] if word in self.facts.words["status"] else found
        asked = {
            name
            for at in range(len(self.mentions.tokens))
            for _, name, _ in self.mentions.find("column", at)
        }
        found = found or [
            (table, name)
            for table in self.schema.values()
            for name in table.columns
            if self.kind_of(f"«{table.name}.{name}»") == "TEXT" and f"«.{name}»" not in asked
        ]
        texts = [
            (t, c)
            for t in self.schema.values()
            for c in t.columns
            if self.kind_of(f"«{t.name}.{c}»") == "TEXT"
        ]
        if len(found := found or texts) != 1:
            raise Unclear(f"I cannot tell which column holds '{word}'.")
        return f"«{found[0][0].name}.{found[0][1]}»"

    def _is_described(self, column: str) -> bool:
        texts = [token.text for token in self.mentions.tokens]
        return (COLUMN.sub(r"\2", column), "is") in pairwise(texts)

    def is_dated(self, column: str) -> bool:
        return self.kind_of(column) in ("DATE", "TIMESTAMP")

    def kind_of(self, column: str) -> str:
        """Its declared type, else the type that its name suggests. Dates are often kept as text."""
        if not (found := COLUMN.fullmatch(column)):
            return ""
        table = self.schema.get(found[1])
        declared = table.columns.get(found[2], "").upper() if table else ""
        if re.match("TIMESTAMP|DATETIME", declared):
            return "TIMESTAMP"
        if re.match("INT|REAL|NUM|DEC|FLOAT|BIGINT", declared):
            return "INTEGER"
        if re.match("TEXT|VARCHAR", declared) and self.facts.type_of(found[2]) not in (
            "DATE",
            "TIMESTAMP",
        ):
            return "TEXT"
        return "DATE" if declared.startswith("DATE") else self.facts.type_of(found[2])

    def in_role(self, role: str) -> str:
        found = role_columns(role, [*self._preferred, *self.schema.values()], self.facts)
        if len(found) != 1:
            raise Unclear(f"I cannot tell which column holds the {role}.")
        return f"«{found[0][0].name}.{found[0][1]}»"

    def key_of(self, name: str) -> str:
        table = self.schema[name]
        if not (key := table.key or ("id" if table.open else None)):
            raise Unclear(f"I cannot tell which column identifies a row of {name}.")
        self.guessed.add((name, key))
        return f"«{name}.{key}»"

    def link(self, one: str, other: str) -> tuple[str, str] | None:
        """The two columns that join these tables: the foreign key, then the key."""
        a, b = self.schema[one], self.schema[other]
        pairs = [
            (f"«{x.name}.{c}»", f"«{y.name}.{k}»")
            for x, y in ((a, b), (b, a))
            for c, k in x.references(y)
        ]
        if not pairs and len(self.schema) == 2:
            # With two tables, a lone `author_id` can only point at the other.
            for x, y in ((a, b), (b, a)):
                loose = [c for c in x.columns if c.endswith("_id") and c != x.key]
                if len(loose) == 1 and y.key and not any(c.endswith("_id") for c in y.columns):
                    pairs.append((f"«{x.name}.{loose[0]}»", f"«{y.name}.{y.key}»"))
            shared = set(a.columns) & set(b.columns) - {"id", "name", "title"}
            if (
                not pairs
                and len(shared) == 1
                and re.search("id$|email|sku|code|isbn", column := shared.pop())
            ):
                pairs.append((f"«{other}.{column}»", f"«{one}.{column}»"))
        if len(pairs) > 1:
            raise Unclear(f"There is more than one way to join {one} and {other}.")
        return next(iter(pairs), None)

    def path(self, joined: list[str], goal: str) -> list[tuple[str, tuple[str, str]]]:
        """Each table on the shortest way to the goal, with the columns that join it."""
        ways: dict[str, list[tuple[str, tuple[str, str]]]] = {name: [] for name in joined}
        for name in (queue := list(joined)):
            for other in self.schema:
                if other not in ways and (pair := self.link(name, other)):
                    ways[other] = [*ways[name], (other, pair)]
                    queue.append(other)
        if goal not in ways:
            raise Unclear(f"I cannot tell how {goal} joins {joined[0]}.")
        return ways[goal]

    def written(self, sql: str, dialect: str, prefixes: dict[str, str]) -> str:
        def column(found: re.Match[str]) -> str:
            return prefixes.get(found[1], "") + self.facts.quoted(found[2], dialect)

        sql = COLUMN.sub(column, sql.replace(" ¦ ", ", "))
        sql = re.sub(r"«(\w+)»", lambda found: self.facts.quoted(found[1], dialect), sql)
        sql = re.sub(r"\b(COUNT|SUM|AVG|MIN|MAX) \(", r"\1(", sql)
        if "?" in sql or re.search("[A-Z]<", sql) or "«" in sql:
            raise Unclear("Part of this does not refer to anything that I can find.")
        return self.mentions.restored(sql, dialect)

    def source(self, name: str) -> str:
        real = self.schema[name].source
        return f"«{real}» AS «{name}»" if real else f"«{name}»"

    def _in_time(self, found: re.Match[str]) -> str:
        if not self.is_dated(found[1]) and not found[1].endswith("year»"):
            raise Unclear("I cannot tell which end of that column is the oldest.")
        return found[1]

    def _lacking(self, found: re.Match[str]) -> str:
        """ "No stock" is a count of zero; "no email" is NULL."""
        is_count = re.search("|".join(self.facts.roles["stock"]), found[1])
        return f"COALESCE({found[1]}, 0) = 0" if is_count else f"{found[1]} IS NULL"

    def _many(self, found: re.Match[str]) -> str:
        """ "Two courses" counts the values of `course`; "two points" is a value of `points`."""
        plural = COLUMN.sub(r"\2", found[1]).removesuffix("_id") + "s"
        is_counted = any(token.text == plural for token in self.mentions.tokens)
        return f"COUNT(DISTINCT {found[1]})" if is_counted else found[1]

    def _length(self, found: re.Match[str]) -> str:
        is_measure = re.search(self.facts.roles["length"][0] + "|time|days|hours", found[1])
        return found[1] if is_measure or self.kind_of(found[1]) != "TEXT" else f"LENGTH({found[1]})"

    def _label(self, name: str) -> str:
        """The column that names a row of this table; with none, of the subject's only parent."""
        child = next(iter(self._preferred), None)
        parents = [t for t in self.schema.values() if child and child.references(t)]
        found = role_columns("label", [self.schema[name]] if name else parents, self.facts)
        if len(found) != 1 or (not name and len(parents) != 1):
            raise Unclear("I cannot tell which column holds that name.")
        return f"«{found[0][0].name}.{found[0][1]}»"

    def _peer(self, name: str, column: str) -> str:
        if not self.schema[name].source:
            raise Unclear(f"I cannot tell what of {name} to compare with.")
        return f"«{name}.{column}»"

    def _tally(self, found: re.Match[str]) -> str:
        """ "How many" adds up a quantity, and counts the different values of anything else."""
        if found[1].endswith("id»") or (
            self.kind_of(found[1]) == "TEXT" and not found[1].endswith("s»")
        ):
            return f"COUNT(DISTINCT {found[1]})"
        raise Unclear("I cannot tell whether to count that column or add it up.")

    def _owned(self, name: str, column: str) -> str:
        table = self.schema[name]
        near = [c for c in table.columns if stems_of(c)[-1:] == stems_of(column)[-1:]]
        if column in table.columns or table.open:
            return f"«{name}.{column}»"
        if len(near) != 1:
            raise Unclear(f"{name} has no column {column}.")
        return f"«{name}.{near[0]}»"

    def _placed(self, column: str) -> str:
        def holding(tables: list[Table]) -> list[Table]:
            return [table for table in tables if column in table.columns]

        every = [table for table in self.schema.values() if not table.source]
        found = (
            holding([t for t in self._preferred if not t.source])[:1]
            or holding(every)
            or [t for t in every if t.open][:1]
        )
        if len(found) > 1 and column.endswith("_id"):
            found = [table for table in found if table.key == column] or found
        if len(found) != 1:
            raise Unclear(f"I cannot tell which table's {column} you mean.")
        if (
            column not in found[0].columns
            and (note := f"there is a column `{column}`") not in self.assumptions
        ):
            self.assumptions.append(note)
        return f"«{found[0].name}.{column}»"

    def _within(self, found: re.Match[str]) -> str:
        column, year, month = found[1], int(found[2]), int(found[3] or 0)
        if column.lower().endswith("year»") and not month:
            return f"{column} = {year}"
        if not self.is_dated(column.lstrip("(")) and "check_" not in column:
            raise Unclear("That column does not look like a date.")
        after = f"{year + 1}-01" if month in (0, 12) else f"{year}-{month + 1:02}"
        return f"{column} >= '{year}-{month or 1:02}-01' AND {column.lstrip('(')} < '{after}-01'"

    def _dated(self, found: re.Match[str]) -> str:
        """A year or a day, compared with something finer, stands for the whole of it."""
        column, operator, value, last = found.groups()
        if value.isdigit() and self.is_dated(column):
            start, after = f"'{value}-01-01'", f"'{int(last or value) + 1}-01-01'"
            forms = {">": f">= {after}", ">=": f">= {start}", "<": f"< {start}", "<=": f"< {after}"}
            return f"{column} " + forms.get(operator, f">= {start} AND {column} < {after}")
        if value.isdigit() or not re.fullmatch(
            r"\d{4}-\d\d-\d\d", self.mentions.texts[int(value[1:-1])]
        ):
            return found[0]
        if self.kind_of(column) == "TIMESTAMP" and operator not in ("<", ">="):
            return f"DAY{{{column}}} {operator} {value}"
        return found[0]


def _negated(sql: str) -> str:
    found = re.fullmatch(
        rf"NOT \(({_REF}|[A-Z]+\([^()]*\)) (IS NOT NULL|IS NULL|NOT IN|IN|LIKE|[<>=]+)(.*)\)", sql
    )
    if not found or re.search(" (?:AND|OR) ", found[3]):
        return re.sub(r"^NOT \((\([^()]*\))\)$", r"NOT \1", sql)
    if found[2] == "=" and found[3] == " YES{}":
        return f"{found[1]} = NO{{}}"
    return f"{found[1]} {_OPPOSITES[found[2]]}{found[3]}"


def conjunction(conditions: list[str]) -> str:
    if len(conditions) == 1 and re.fullmatch(r"\((?:[^()]|\([^()]*\))*\)", conditions[0]):
        return conditions[0][1:-1]
    return " AND ".join(conditions)
