"""The records that a snippet works with: which fields they have, and how it reads one."""

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.shapes import field_of
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.terms import stems

_NOT_RECORDS = ("self", "this", "Math", "math", "os", "document", "window", "Object", "Number")


def _reads(source: Source) -> list[n.Node]:
    return [
        node
        for node in source.everywhere(*n.MEMBERS, *n.SUBSCRIPTS)
        if field_of(node) not in ("", "length")
        and node.parent["function"] != node
        and node.kid().text not in _NOT_RECORDS
    ]


def record_fields(source: Source) -> list[str]:
    """Those that are read, and those that are written in a literal or a type."""
    names = [field_of(node) for node in _reads(source)]
    for holder in source.everywhere(*n.MAPPINGS, "object_type", "interface_body"):
        names += [(kid["key"] or kid["name"] or kid).text.strip("'\"") for kid in holder.kids]
    return [name for name in dict.fromkeys(names) if name.isidentifier()]


def known_field(source: Source, words: str) -> str:
    """The field that these words name, or nothing."""
    wanted, names = stems(words), record_fields(source)
    short = {"quantity": ["qty"], "amount": ["amt"]}.get(words.rstrip("s"))
    found = [name for name in names if name == words] or [
        name for name in names if stems(name) in (wanted, short, ["be", *wanted])
    ]
    found = found or [name for name in names if wanted and set(wanted) <= set(stems(name))]
    if not found and len(wanted) == 2:
        found = [name for name in names if stems(name) == wanted[:1]]
        found = found if wanted[1] in stems("votes count score date time level") else []
    if not found and len(wanted) == 2 and wanted[0] in stems(source.text):
        found = [name for name in names if stems(name) == wanted[1:]]
    return found[0] if len(found) == 1 else ""


def field_read(source: Source, item: str, words: str) -> str:
    """A field of an item, written as the snippet writes its others."""
    words = words.strip("`'\"").rpartition(".")[2]
    name = known_field(source, words) or words
    if not name.isidentifier():
        raise Unfit
    kinds = {node.kind for node in _reads(source)}
    if not source.python:
        return f"{item}.{name}"
    has_literal = any(table.kids for table in source.everywhere("dictionary"))
    if "subscript" in kinds or (not kinds and (has_literal or source.calls("get"))):
        return f"{item}[{source.string(name)}]"
    if not kinds and "dictionary" in " ".join(source.said).replace("dictionari", "dictionary"):
        return f"{item}[{source.string(name)}]"
    if not kinds and name not in source.words:
        raise Unfit
    return f"{item}.{name}"
