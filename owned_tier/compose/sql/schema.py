"""Finds the tables and columns that an ask declares, in DDL, shorthand or prose."""

import re
from dataclasses import dataclass, field
from itertools import permutations

from owned_tier.compose.sql.facts import Facts
from owned_tier.english import split_identifier, stem

_NAME = r"[A-Za-z_]\w*"
_BODY = r"\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)"
_DDL = re.compile(
    rf"create\s+table\s+(?:if\s+not\s+exists\s+)?[\"`\[]?({_NAME})[\"`\]]?\s*{_BODY}[ \t]*;?", re.I
)
_LIST = rf"({_NAME}(?: ?\([^()]*\))?(?:(?:, and |, ?| and ){_NAME}(?: ?\([^()]*\))?)+)"
_COLUMNS = r"(?:the )?(?:columns?|cols|fields)(?: are)?:? "
_SHORTHAND = re.compile(
    rf"\b({_NAME})(?: table)?(?: with columns| has columns| with| has)?( ?){_BODY}"
)
_PROSE = [
    re.compile(pattern, re.I | re.M)
    for pattern in (
        rf"\b({_NAME})(?: table)?[,.:]? (?:(?:which |that |it )?(?:with|has|have|having) )?"
        rf"{_COLUMNS}{_LIST}",
        rf"(?:^|(?<=[.;] )|(?<=table ))(?:- )?({_NAME})(?: table)?(?::| -) {_LIST}(?=\.|;| *$)",
        rf"\b({_NAME})(?: table,? (?:that |which |it )?(?:has|with|contains)| has) {_LIST}"
        r"(?=[.;,)]| *$| and )",
        rf"(?:(?<=table )|(?<=called ))({_NAME}),? (?:(?:i|we) have|and (?:it )?has) {_LIST}"
        r"(?=[.;]| *$)",
        rf"(?:(?<=table )|(?<=table is )|(?<=table of )|(?<=called ))"
        rf"({_NAME}),? with {_LIST}(?=[.;]| *$)",
    )
]
_NAMED = [
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?:the|my|our) ([a-z_]\w*[^su\W]s) table\b(?! (?:is )?(?:called|named))",
        rf"\btable(?: name)?(?: is called| is named| called| named| is|'s called|'s|:)? ({_NAME})",
        rf"\b({_NAME}) table\b",
        rf"\b({_NAME}) has an? {_NAME} column",
        rf"(?<![@.])\b({_NAME})\.{_NAME}\b(?!@)",
        rf"\b(?:from|into|update) (?:both )?(?:the |my |our )?({_NAME})",
        r"\b(?:in|on|to) (?:the |my |our )?([a-z_]\w*s)\b",
        r"\b(?:of|all) (?:the |my |our )?([a-z_]\w*s)\b",
        r"\b([a-z_]\w*s) (?:where|whose|with|older)\b",
        r"\b(?:for|delete|remove|count|many) ([a-z_]\w*s)\b",
    )
]
_CREATED = re.compile(
    r"\b(?:create|make|define|(?:ddl|schema|create table(?: statement)?) for|need) "
    r"(?:me )?(?:an? |the )?(?:new )?(?:(?:sql|postgres|mysql)\w* )?"
    rf"(?:table,? (?:if not exists |called |named |for )?(?!statement|for\b)({_NAME})"
    rf"|({_NAME}) table)",
    re.I,
)
_GIVEN = re.compile(r"(?:\bwith|\band|[,:]) ([a-z]\w*) (?:of )?(?:['\"\d]|[A-Z]\w)")
_CALLED = re.compile(
    r"\brename (?:the )?(?:column )?(\w+) (?:column )?to\b|\b(?:in|of) the (\w+) column\b"
    r"|\bvalues? of (\w+) in\b"
)
_CONSTRAINT = re.compile(r"(?:primary|foreign|unique|check|constraint|index|key)\b.*\(", re.I)
_REFERENCE = re.compile(rf"(?:references|->|→|fk to)\s*({_NAME})(?:\s*[(.]\s*({_NAME}))?", re.I)


def singular(word: str) -> str:
    if word in ("species", "series", "news"):
        return word
    return re.sub("(?<![sui])s$|(?<=ss)es$|(?<=x)es$|(?<=ch)es$", "", re.sub("ies$", "y", word))


def stems_of(name: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in split_identifier(name))


@dataclass
class Table:
    name: str
    columns: dict[str, str] = field(default_factory=dict)
    """Each name, with what was declared after it."""
    open: bool = False
    """Its columns were not listed, so the ask's own words name them."""

    is_new: bool = False
    """The ask is to create it."""
    source: str = ""
    """For a second use of a table, such as `manager`, the table's real name."""

    @property
    def key(self) -> str | None:
        own = {("id",), (*stems_of(self.name), "id")}
        declared = [name for name, rest in self.columns.items() if "primary key" in rest.lower()]
        return next(iter(declared or [c for c in self.columns if stems_of(c) in own]), None)

    def imply(self, text: str, facts: Facts) -> None:
        """Adds the words of the text that can only be columns."""
        given = _GIVEN.findall(text) if re.search(r"(?i)\b(?:insert|new row|a row)\b", text) else []
        self.columns |= {name: "" for name in given if name in facts.words["given_column"]}
        called = [name for found in _CALLED.findall(text) for name in found if name]
        spare = facts.words["not_a_name"] | facts.words["not_a_column"] | {self.name}
        self.columns |= {name: "" for name in called if name not in spare}
        text = re.sub(r"\b(?:value(?= of \w+ in)|rename)\b", "", text)
        text = re.sub(
            r"(?<!\w)'[^']*'|\"[^\"]*\"|"
            r"\b(?:as|called|named|per|each|last|this|that|which) [a-z]+\b",
            "",
            text,
        )
        for word, sign in re.findall(r"\b([a-z]\w*)( ?[=<>!]| is (?:null|not null|\d))?", text):
            is_plain = word in facts.words["not_a_name"] or stem(word) == stem(self.name)
            is_likely = word in facts.words["likely_column"] and not any(
                word in c.split("_") for c in self.columns
            )
            sign = sign or word in given
            if word == "year" and re.search(r"\w_(?:on|at|date)\b", text):
                continue
            if not is_plain and f"into {word}" not in text and ("_" in word or sign or is_likely):
                self.columns.setdefault(word, "")

    def references(self, parent: "Table") -> list[tuple[str, str]]:
        """Each column that points at the parent, with the parent's column."""
        found = []
        words = stems_of(parent.name)
        for name, rest in self.columns.items():
            *about, last = stems_of(name) or ("",)
            if said := _REFERENCE.search(rest):
                if said[1].lower() == parent.name.lower() and (key := said[2] or parent.key):
                    found.append((name, key))
            elif parent.key and parent is not self and name != self.key:
                short = len(about) == 1 and about[0] in (words[-1], words[-1][: len(about[0])])
                named = last == "id" and (tuple(about) == words or short)
                abbreviated = (about, words) == (["dept"], (stem("department"),))
                if named or abbreviated or name == parent.key != "id":
                    found.append((name, parent.key))
        return found


Schema = dict[str, Table]


def _columns(body: str) -> dict[str, str]:
    columns: dict[str, str] = {}
    body = re.sub(r"--.*", "", body)
    for part in map(str.strip, re.split(r",(?![^()]*\))(?: and )?| and (?![^()]*\))", body)):
        if _CONSTRAINT.match(part):
            if keyed := re.search(rf"foreign key\s*\(({_NAME})\)(.*)", part, re.I | re.S):
                columns[keyed[1]] = columns.get(keyed[1], "") + keyed[2]
        elif found := re.match(rf"[\"`\[]?({_NAME})[\"`\]]?(.*)", part, re.S):
            columns[found[1]] = found[2].strip()
        elif not part.startswith("'"):
            return {}
    return columns


def declared_tables(text: str) -> Schema:
    return {found[1]: Table(found[1], _columns(found[2])) for found in _DDL.finditer(text)}


def read_schema(text: str, facts: Facts) -> tuple[Schema, str]:
    """The tables, and the text with each declaration cut down to its table's name."""
    schema = declared_tables(text)
    text = _DDL.sub("\n", re.sub(r"```\w*", "\n", text)).replace("`", "")
    text = re.sub(rf"""(?i)\b(table(?: called| named)? |column )["']({_NAME})["']""", r"\1\2", text)
    text = re.sub(r"(?i)\b(table|columns) = ", r"\1: ", text)
    plain = facts.words["not_a_name"]

    def declare(name: str, body: str, whole: str) -> str:
        columns = _columns(body)
        is_name = name.lower() not in plain or (
            name in ("results", "records") and f"{name}(" in whole
        )
        if not columns or not is_name or name in schema:
            return whole
        if any(name in table.columns for table in schema.values()) and not name.endswith("s"):
            return whole
        is_call = f"{name}(" in whole and name.lower() not in facts.words["keywords"]
        if not is_call and plain & {c.lower() for c in columns} - facts.words["common_column"]:
            return whole
        schema[name] = Table(name, columns)
        return name

    def shorthand(found: re.Match[str]) -> str:
        body = re.sub(f"^{_COLUMNS}", "", found[3])
        if found[2] and "," not in body:
            return found[0]
        columns = _columns(body)
        known = {name for table in schema.values() for name in table.columns}
        typed = facts.words["declaration"]
        wordy = any(
            r[:1].isalpha() and re.split(r"\W", r)[0].lower() not in typed for r in columns.values()
        )
        is_output = known & set(columns) and not (found[1].endswith("s") or "id" in columns)
        if found[2] and (wordy or is_output or set(columns) <= known - {"id"}):
            return found[0]
        return declare(found[1], body, found[0])

    if not schema and (created := _CREATED.search(text)):
        name = created[1] or created[2]
        if not re.search(r"(?i)\b(?:copy|backup|from|same)\b", text.partition(name)[2][:40]):
            return {name: Table(name, is_new=True)}, text
    if not schema:
        text = _SHORTHAND.sub(shorthand, text)
        for pattern in _PROSE:
            text = pattern.sub(lambda found: declare(found[1], found[2], found[0]), text)
    for pattern in _NAMED:
        if schema:
            break
        for found in pattern.finditer(text):
            is_column = facts.type_of(found[1]) != "TEXT" and not found[1].endswith("s")
            is_target = found[0].lower().startswith("into") and re.search(r"(?i)\bcopy\b", text)
            is_odd = found[1].lower() in plain or (is_column and "table" not in found[0])
            if not (is_odd or is_target or schema) and len(found[1]) > 1:
                schema[found[1]] = Table(found[1], open=True)
    for name in re.findall(r"(?i)\b(?:delete from|update) ([a-z]\w*s)\b", text):
        if (
            name not in schema
            and name not in plain
            and not any(name in t.columns for t in schema.values())
        ):
            keys = re.findall(r"\b\w+_id\b", text)
            schema = {name: Table(name, dict.fromkeys(keys, ""), open=True), **schema}
    if _is_one_open(schema):
        (table,) = schema.values()
        if listed := re.search(
            rf"(?:^|[.,(] ?){_COLUMNS}(?:is )?({_NAME}(?:(?:, | and )\w+)*)\)?", text, re.I
        ):
            table.columns |= _columns(listed[1])
            text = f"{text[: listed.start()]} {text[listed.end() :]}"
        table.columns |= dict.fromkeys(re.findall(rf"has an? ({_NAME}) column", text), "")
        text = re.sub(rf" has an? {_NAME} column", "", text)
        table.imply(text, facts)
        if other := re.search(
            rf"(?:from|in) both (?:the )?({_NAME}) and ({_NAME})"
            rf"|\bin ({_NAME}s) but not in ({_NAME}s)\b",
            text,
        ):
            names = list(filter(None, other.groups()))
            columns = {c: "" for c in table.columns if c not in names}
            columns |= {c: "" for c in facts.words["likely_column"] if f"{c}s " in text}
            schema = {name: Table(name, dict(columns)) for name in names}
    # By itself between commas, `players.created_at` only says that there is such a column.
    text = (
        re.sub(rf"(?<=[,.] ){_NAME}s\.{_NAME}(?=, (?:sql|postgres|mysql)|\.?$)", "", text)
        if _is_one_open(schema)
        else text
    )

    _add_second_uses(schema, facts)
    return schema, text


def _add_second_uses(schema: Schema, facts: Facts) -> None:
    """A table under another name: `manager` for `manager_id`, or `home` for `home_id`."""
    for table, other in permutations(list(schema.values()), 2) if len(schema) == 2 else ():
        keys = [c for c in table.columns if c.endswith("_id") and c != table.key]
        if (
            len(keys) == 2
            and other.key
            and not any(c.endswith("_id") for c in other.columns if c != other.key)
        ) and not table.references(other):
            for column in keys:
                name = column.split("_")[0]
                table.columns[column] = f"references {name}"
                schema[name] = Table(
                    name, {**other.columns, other.key: "primary key"}, source=other.name
                )
    for table in list(schema.values()):
        for _, column in role_columns("boss", [table], facts):
            name = column.removesuffix("_id").replace("reports_to", "manager")
            if table.key and all(stem(name) != stem(other) for other in schema):
                table.columns[column] = f"references {name}"
                rest = {
                    c: kind
                    for c, kind in table.columns.items()
                    if not c.endswith("_id") or c == table.key
                }
                schema[name] = Table(
                    name,
                    {c: "" for c in rest if c != column} | {table.key: "primary key"},
                    source=table.name,
                )


def _is_one_open(schema: Schema) -> bool:
    return [table.open for table in schema.values()] == [True]


def role_columns(role: str, tables: list[Table], facts: Facts) -> list[tuple[Table, str]]:
    """The columns that best fit a role such as `price`, in the first table that has any."""
    for table in tables:
        for shape in facts.roles[role]:
            if found := [(table, c) for c in table.columns if re.search(shape, c, re.I)]:
                return found
    return []


def tables_used(schema: Schema, guessed: set[tuple[str, str]], created: set[str]) -> list[Table]:
    """The tables, each with the columns that the ask only implied."""
    tables = []
    for name, table in schema.items():
        columns = ["id"] * table.open + [
            *table.columns,
            *(c for owner, c in sorted(guessed) if owner == name),
        ]
        kept = [column for column in columns if not (table.open and column in created)]
        tables += [] if table.source or table.is_new else [Table(name, dict.fromkeys(kept, ""))]
    return tables
