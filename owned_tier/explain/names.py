"""Finds what a name means in the reference data, and writes its entry as Markdown."""

import re

from owned_tier.fences import fenced
from owned_tier.knowledge import reference
from owned_tier.knowledge.reference import Entry

_JS_OWNERS = (
    "Array",
    "String",
    "Object",
    "Promise",
    "Math",
    "Number",
    "Date",
    "Map",
    "Set",
    "JSON",
    "RegExp",
    "Function",
    "Element",
    "Document",
    "Node",
    "HTMLElement",
    "EventTarget",
    "Event",
)
_PYTHON_OWNERS = (
    "str",
    "list",
    "dict",
    "set",
    "collections",
    "itertools",
    "functools",
    "math",
    "os.path",
    "random",
    "json",
    "re",
    "pathlib.Path",
    "datetime.datetime",
)
# What people write in place of the type: "arr.flat()", "string.zfill()".
JS_STAND_INS = {
    "arr": "Array",
    "array": "Array",
    "str": "String",
    "string": "String",
    "element": "HTMLElement",
    "el": "HTMLElement",
    "event": "Event",
    "promise": "Promise",
}
_LANGS = {"js": "javascript", "dom": "javascript", "python": "python", "css": "css", "html": "html"}
_LONGEST_DOC = 700


def resolve(name: str, lang: str) -> list[Entry]:
    """The entries that a name, as people write it, may mean in one language; likeliest first."""
    name = name.strip().removesuffix("()")
    found: list[Entry | None] = []
    if lang == "html":
        bare = name.strip("</>").lower()
        found = [reference.lookup("html_tag", bare)]
        if not name.startswith("<"):
            found += reference.named("html_attribute", bare)[:1]
    elif lang == "css":
        kinds: tuple[reference.Kind, ...] = ("css_property", "css_pseudo", "css_at_rule")
        found = [reference.lookup(kind, name.lower()) for kind in kinds]
    elif lang == "javascript":
        owner, _, member = name.replace(".prototype", "").rpartition(".")
        found = [reference.javascript(f"{JS_STAND_INS.get(owner, owner)}.{member}".lstrip("."))]
        if not owner:
            found += [reference.lookup("js_member", member, known) for known in _JS_OWNERS]
    elif lang == "python":
        found = [reference.python(name.lstrip("."))]
        if "." not in name.lstrip("."):
            found += [reference.python(f"{known}.{name.lstrip('.')}") for known in _PYTHON_OWNERS]
    return [entry for entry in dict.fromkeys(found) if entry and entry.doc]


def language_of(entry: Entry) -> str:
    return _LANGS[entry.kind.partition("_")[0]]


def describe(entry: Entry) -> str:
    title = f"<{entry.name}>" if entry.kind == "html_tag" else entry.qualified_name
    if entry.kind == "html_attribute":
        title = entry.name
    doc = entry.doc.strip()
    if len(doc) > _LONGEST_DOC:
        doc = re.sub(r"(?s)(?<=\.)\s[^.]*$", "", doc[:_LONGEST_DOC])
    parts = [f"`{title}`{' (deprecated)' * entry.deprecated}: {doc}"]
    if entry.signature:
        prefix = f"{entry.name}: " if entry.kind == "css_property" else ""
        parts.append(fenced(prefix + entry.signature, "text"))
    elif entry.values:
        parts.append("Values: " + ", ".join(f"`{value}`" for value in entry.values[:20]) + ".")
    return "\n\n".join(parts)
