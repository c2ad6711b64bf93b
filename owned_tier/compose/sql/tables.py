"""Writes the statements that make or alter tables and indexes."""

import re
from collections.abc import Callable

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.parsing import ITEMS
from owned_tier.compose.sql.request import Request
from owned_tier.compose.sql.schema import singular
from owned_tier.compose.sql.scope import COLUMN, Scope

_TYPE = re.compile(
    r"\b(?:TEXT|INTEGER|BIGINT|REAL|BOOLEAN|DATE|TIMESTAMP|BLOB|JSON)\b"
    r"|(?:VARCHAR|CHAR|DECIMAL)\([\d, ]+\)|\bNUMERIC\b"
)
_JOINTS = frozenset([",", ":", ";", "(", "-", "\n", ".", "and", "with", "columns", "plus", "has"])


def definition(text: str, scope: Scope, *, is_key: bool = False) -> str:
    """A column as DDL. In its traits, `@` is the column."""
    name, _, traits = text.partition(" ")
    words = scope.facts.words
    typed = list(dict.fromkeys(_TYPE.findall(traits)))
    if len(typed) > 1 or name.lower() in words["not_a_name"] - words["common_column"]:
        raise Unclear("I cannot tell the columns apart.")
    kind = typed[0] if typed else scope.facts.type_of(name)
    if (
        not typed
        and kind == "TEXT"
        and (number := re.search(r"(?:DEFAULT|[<>=]|N) -?\d+(\.)?", traits))
    ):
        kind = "REAL" if number[1] else "INTEGER"
    if not typed:
        scope.assumptions.append(f"`{name}` is {kind}")
    if "NULLABLE" in traits:
        traits = re.sub("NULLABLE|NOT NULL", "", traits)
    traits = re.sub(r"DOTTED<(\w+)\.(\w+)>", r"\1(\2)", traits)
    traits = _TYPE.sub("", traits).replace("@", f"«{name}»")
    if "AUTO" in traits or (is_key and kind == "INTEGER"):
        kind, traits = "KEY{}", re.sub("PRIMARY KEY|AUTO|NOT NULL", "", traits)
    elif is_key and "PRIMARY KEY" not in traits:
        traits += " PRIMARY KEY"
    if cascade := re.search(r"ON DELETE (?:CASCADE|SET NULL)", traits):
        traits = traits.replace(cascade[0], "")
        traits, count = re.subn(r"REFERENCES \S+", rf"\g<0> {cascade[0]}", traits)
        if not count:
            raise Unclear(f"I cannot tell what {name} refers to.")
    return " ".join([f"«{name}»", kind, *traits.split()])


def _fields(request: Request, table: str) -> dict[str, str]:
    """Each column with its traits. A trait by itself is about the column before it."""
    tokens, words = request.scope.mentions.tokens, request.scope.facts.words
    fields: dict[str, str] = {}
    last = ""
    request.take("field", "trait")
    for step in request.steps:
        name, _, traits = step.text.partition(" ")
        if step.verb == "field" and name not in (table, singular(table)):
            before = [t.text for t in tokens[: step.start] if t.text not in words["skippable"]]
            if name not in fields and _JOINTS.isdisjoint(before[-1:]):
                raise Unclear("I cannot tell the columns apart.")
            is_later = tokens[step.start - 1].text == "." and fields and not traits
            if is_later or name in words["not_a_column"]:
                raise Unclear(f"I cannot tell whether *{name}* is a column.")
            last, fields[name] = name, f"{fields.get(name, '')} {traits}"
        elif step.verb == "trait" and last:
            fields[last] += f" {step.text}"
        elif step.verb in ("field", "trait") and (traits or step.verb == "trait"):
            raise Unclear("I cannot tell which column that is about.")
    for other in request.items("foreign"):
        if (name := f"{singular(other)}_id") not in fields:
            raise Unclear(f"I cannot tell which column refers to {other}.")
        fields[name] += f" REFERENCES {other}(id)"
    for text in request.take("traits"):
        trait, names = text.split(" => ")
        for name in names.split(ITEMS) if names != "*" else list(fields):
            if name not in fields:
                raise Unclear(f"The table has no column {name}.")
            fields[name] += f" {trait}"
    return fields


def _create(request: Request, table: str) -> str:
    fields, scope = _fields(request, table), request.scope
    rules = [text.split(" => ") for text in request.take("constraint")]
    links = [name for name in fields if name.endswith("_id")]
    if request.take("composite"):
        rules.append(["PRIMARY KEY", ITEMS.join(links)])
    if len(pair := list(fields) if len(fields) == 2 else links) == 2:  # "The same pair".
        rules = [[rule, ITEMS.join(pair) if names == "*" else names] for rule, names in rules]
    named = {name for _, names in rules for name in names.split(ITEMS)}
    if request.one("create") != table or not fields or named - set(fields):
        raise Unclear("I cannot tell which columns the table has.")
    has_key = any("PRIMARY" in text for text in (*fields.values(), *(rule for rule, _ in rules)))
    lines = [
        definition(
            f"{name} {traits}", scope, is_key="PRIMARY" in traits or (name == "id" and not has_key)
        )
        for name, traits in fields.items()
    ]
    for rule, names in rules:
        quoted = [f"«{name}»" for name in names.split(ITEMS)]
        if rule.startswith("CHECK"):
            lines.append(f"CHECK ({f' {rule[6:]} '.join(quoted)})")
        else:
            lines.append(f"{rule} ({', '.join(quoted)})")
    head = f"CREATE TABLE {'IF NOT EXISTS ' * bool(request.take('quietly'))}«{table}»"
    return head + " (\n  " + ",\n  ".join(lines) + "\n)"


def _alter(request: Request, table: str) -> str:
    scope = request.scope
    if sum(not t.source for t in scope.schema.values()) > 1 and request.has("retitle"):
        raise Unclear("I cannot tell which table to change.")
    if added := request.items("add"):
        later = " ".join(request.take("trait"))
        if later and len(added) > 1:
            raise Unclear("I cannot tell which column that is about.")
        scope.created.update(text.split()[0] for text in added)
        actions = ["ADD COLUMN " + definition(f"{text} {later}", scope) for text in added]
    elif renamed := request.one("rename"):
        scope.created.add(renamed.split()[-1])
        actions = ["RENAME COLUMN {} TO «{}»".format(*renamed.split(" => "))]
    elif title := request.one("retitle"):
        actions = [f"RENAME TO «{title}»"]
    else:
        actions = [f"DROP COLUMN {column}" for column in request.items("drop")]
    return ";\n".join(f"ALTER TABLE «{table}» {action}" for action in actions)


def _index(request: Request, table: str) -> str:
    verb = "unique" if request.has("unique") else "index"
    columns = request.items(verb)
    name = "_".join(["idx", table, *(found[2] for found in COLUMN.finditer(" ".join(columns)))])
    name = request.one("called") or name
    if request.take("fold"):
        columns = [f"LOWER({column})" for column in columns]
    head = f"CREATE {'UNIQUE ' * (verb == 'unique')}INDEX «{name}»"
    return f"{head} ON «{table}» ({', '.join(columns)})"


def _drop(request: Request, table: str) -> str:
    request.take("discard")
    if len(request.scope.schema) > 1:
        raise Unclear("I cannot tell which table to drop.")
    return f"DROP TABLE {'IF EXISTS ' * bool(request.take('quietly'))}«{table}»"


WRITERS: dict[tuple[str, ...], Callable[[Request, str], str]] = {
    ("create",): _create,
    ("add", "rename", "retitle", "drop"): _alter,
    ("index", "unique"): _index,
    ("discard",): _drop,
}
