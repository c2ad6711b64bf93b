"""Facts about HTML, CSS, JavaScript and Python, from the file that build-reference.js writes.

Names are matched exactly: lower-case HTML and CSS names first. The data can confirm a name, but a
missing name may still be real: it has no SVG, Node or third-party names, and its Python is
Pyodide's 3.14, which has names that 3.11 lacks and lacks some that need an operating system.
"""

import functools
import json
import sqlite3
from dataclasses import dataclass
from typing import Any, Literal

from owned_tier.locations import BUILT

Kind = Literal[
    "html_tag",  # input
    "html_attribute",  # href, owned by a; class and onclick have no owner
    "dom_event",  # click, owned by GlobalEventHandlers, with the type PointerEvent
    "css_property",  # position
    "css_value",  # sticky, owned by position
    "css_at_rule",  # @media
    "css_descriptor",  # prefers-color-scheme, owned by @media
    "css_pseudo",  # :hover, ::before
    "js_global",  # parseInt, Array, document
    "js_interface",  # Array, HTMLInputElement
    "js_member",  # map, owned by Array; a class's constructor is its static member "constructor"
    "python_builtin",  # len, str, KeyError
    "python_module",  # json, os.path
    "python_member",  # split, owned by str; join by os.path; most_common by collections.Counter
]


@dataclass(frozen=True)
class Entry:
    """One named thing. A field that does not apply, or that the source lacks, is empty or false."""

    kind: Kind
    owner: str
    name: str
    doc: str = ""
    """The source's description, which may hold Markdown."""
    url: str = ""
    """MDN's page as the source gives it, or docs.python.org's by that site's scheme."""
    signature: str = ""
    """`slice(start?: number, end?: number)`, `split(sep=None, maxsplit=-1)`, or a CSS syntax."""
    overloads: tuple[str, ...] = ()
    """JavaScript: every signature, the first included."""
    type: str = ""
    """JavaScript: the value's or the returned type. Python: `class`, or a constant's type."""
    values: tuple[str, ...] = ()
    """Keywords of an attribute or a CSS property. Others may be valid too."""
    bases: tuple[str, ...] = ()
    """The interfaces that a JavaScript one extends, or all ancestors of a Python class."""
    callable: bool = False
    """A function or method (in Python, a class too), as opposed to a property."""
    static: bool = False
    """Reached through the class or namespace: `Array.from`, `Math.max`, `dict.fromkeys`."""
    readonly: bool = False
    void: bool = False
    """A tag with no content and no end tag."""
    boolean: bool = False
    """An attribute whose presence is its value."""
    browser: bool = False
    """A JavaScript global or interface that comes from the web platform and not the language."""
    deprecated: bool = False
    nonstandard: bool = False

    @property
    def qualified_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


@functools.lru_cache(maxsize=1024)
def named(kind: Kind, name: str) -> tuple[Entry, ...]:
    """Every entry with this name, whoever owns it: `named("js_member", "includes")`."""
    return _entries("kind = ? AND name = ?", kind, name)


def lookup(kind: Kind, name: str, owner: str = "") -> Entry | None:
    """One entry: `lookup("css_property", "gap")`, `lookup("js_member", "map", "Array")`.

    Inherited members and global attributes are found too.
    """
    for ancestor in _owners(kind, owner):
        if found := _owned(kind, ancestor, name):
            return found
    return None


@functools.lru_cache(maxsize=256)
def members(kind: Kind, owner: str) -> tuple[Entry, ...]:
    """All that an owner has, its own first: `members("python_member", "str")`.

    A JavaScript owner is an interface, a namespace or a global such as `document`. Its static and
    instance members are both given: tell them apart by `static`.
    """
    found: dict[tuple[str, bool], Entry] = {}
    for ancestor in _owners(kind, owner):
        for entry in _entries("kind = ? AND owner = ?", kind, ancestor):
            found.setdefault((entry.name, entry.static), entry)
    return tuple(found.values())


@functools.cache
def names(kind: Kind) -> frozenset[str]:
    """All names of a kind, without their owners: for membership tests and spelling."""
    return frozenset(name for (name,) in _rows("SELECT name FROM entries WHERE kind = ?", kind))


def attributes(tag: str) -> tuple[Entry, ...]:
    """A tag's own attributes, then the global ones (`aria-*` and `on*` too, `data-*` not)."""
    return members("html_attribute", tag)


def python(qualified_name: str) -> Entry | None:
    """A builtin, module or member: `len`, `str.split`, `os.path`, `datetime.date.today`."""
    owner, _, name = qualified_name.rpartition(".")
    return (
        lookup("python_builtin", qualified_name)
        or lookup("python_module", qualified_name)
        or lookup("python_member", name, owner)
    )


def javascript(qualified_name: str) -> Entry | None:
    """A global, interface or member: `fetch`, `Array.prototype.map`, `document.querySelector`."""
    owner, _, name = qualified_name.replace(".prototype.", ".").rpartition(".")
    if owner:
        return lookup("js_member", name, owner)
    return lookup("js_global", name) or lookup("js_interface", name)


@functools.lru_cache(maxsize=256)
def ancestry(interface: str) -> tuple[str, ...]:
    """A JavaScript interface and all that it extends, nearest first. `Object` is left out."""
    line = [interface]
    for name in line:
        if entry := _owned("js_interface", "", name):
            line.extend(base for base in entry.bases if base not in line)
    return tuple(line)


def _owners(kind: Kind, owner: str) -> tuple[str, ...]:
    if kind == "html_attribute":
        return (owner, "")
    if kind not in ("js_member", "dom_event"):
        return (owner,)
    variable = _owned("js_global", "", owner)
    if variable and not variable.callable and owner[0].islower():
        return ancestry(variable.type.partition(" ")[0])
    return ancestry(owner)


@functools.lru_cache(maxsize=1024)
def _owned(kind: Kind, owner: str, name: str) -> Entry | None:
    return next(iter(_entries("kind = ? AND owner = ? AND name = ?", kind, owner, name)), None)


def _entries(condition: str, *values: str) -> tuple[Entry, ...]:
    query = f"SELECT kind, owner, name, fields FROM entries WHERE {condition}"
    return tuple(
        Entry(kind, owner, name, **json.loads(fields, object_hook=_with_tuples))
        for kind, owner, name, fields in _rows(query, *values)
    )


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in fields.items()}


def _rows(query: str, *values: str) -> list[Any]:
    return _database().execute(query, values).fetchall()


@functools.cache
def _database() -> sqlite3.Connection:
    uri = f"{(BUILT / 'reference.sqlite').as_uri()}?mode=ro&immutable=1"
    # Threads share the connection, so they must not share prepared statements.
    return sqlite3.connect(uri, uri=True, check_same_thread=False, cached_statements=0)
