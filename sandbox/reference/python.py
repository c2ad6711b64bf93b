"""Runs inside Pyodide: lists the builtins and the public standard library."""

import builtins
import importlib
import inspect
import json  # noqa: F401 (build-reference.js calls it)
import re
import sys
import warnings
from collections.abc import Iterator
from typing import Any

Entry = dict[str, Any]
LIBRARY = "https://docs.python.org/3/library/"
UNDOCUMENTED = """antigravity encodings genericpath idlelib nt ntpath nturl2path opcode posixpath
    pydoc_data sre_compile sre_constants sre_parse this turtledemo"""
SUBMODULES = """collections.abc concurrent.futures email.message email.utils html.parser http.client
    http.cookies http.server importlib.metadata importlib.resources logging.config logging.handlers
    os.path unittest.mock urllib.error urllib.parse urllib.request xml.dom.minidom
    xml.etree.ElementTree"""
TYPES = (bytearray, bytes, dict, frozenset, list, memoryview, range, set, str, tuple)


def signature(name: str, value: Any) -> str:
    try:
        return name + re.sub(r" at 0x\w+", "", str(inspect.signature(value)))
    except (TypeError, ValueError):
        # Functions written in C often give their signature as the docstring's first line.
        first = (inspect.getdoc(value) or "").partition("\n")[0]
        found = re.match(rf"(?:\w+\.)?({name}\(.*?\))(?: *-+>|$)", first)
        return found[1] if found else ""


def summary(name: str, value: Any) -> str:
    """The docstring's first paragraph, after any signatures."""
    text = re.sub(rf"\A(?:(?:\w+\.)?{name}\(.*\n*(?:    .*\n*)*)+", "", inspect.getdoc(value) or "")
    paragraph = " ".join(text.split("\n\n")[0].split())
    return "" if "Pyodide" in paragraph else paragraph


def entry(kind: str, owner: str, name: str, value: Any, url: str) -> Entry:
    found: Entry = {"kind": kind, "owner": owner, "name": name, "url": url}
    if inspect.isclass(value):
        found |= {"type": "class", "bases": [base.__name__ for base in value.__mro__[1:-1]]}
    if inspect.isclass(value) or inspect.isroutine(value):
        found |= {"callable": True, "signature": signature(name, value)}
    elif not inspect.ismodule(value) and not inspect.isdatadescriptor(value):
        # A constant's docstring is only that of its type.
        return found | {"type": type(value).__name__, "callable": callable(value)}
    return found | {"doc": summary(name, value)}


def class_members(owner: str, cls: type, page: str) -> Iterator[Entry]:
    for name in dir(cls):
        if name.startswith("_") or not hasattr(cls, name):
            continue
        found = entry("python_member", owner, name, getattr(cls, name), f"{page}#{owner}.{name}")
        kind = type(inspect.getattr_static(cls, name, None)).__name__
        found["static"] = kind.startswith(("classmethod", "staticmethod"))
        if "signature" in found:
            found["signature"] = re.sub(r"\(self(, /)?(, |(?=\)))", "(", found["signature"])
        yield found


def builtin_entries() -> Iterator[Entry]:
    for name, value in sorted(vars(builtins).items()):
        if name.startswith("_"):
            continue
        is_error = inspect.isclass(value) and issubclass(value, BaseException)
        is_constant = not inspect.isclass(value) and not inspect.isroutine(value)
        page = "exceptions" if is_error else "stdtypes" if value in TYPES else "functions"
        page = "constants" if is_constant and name != "help" else page
        yield entry("python_builtin", "", name, value, f"{LIBRARY}{page}.html#{name}")
        if inspect.isclass(value):
            page = "exceptions" if is_error else "stdtypes"
            yield from class_members(name, value, f"{LIBRARY}{page}.html")


def module_entries(name: str) -> Iterator[Entry]:
    page = f"{LIBRARY}{name.lower()}.html"
    try:
        module = importlib.import_module(name)
    except Exception:  # The module exists elsewhere, but needs what Pyodide lacks.
        yield {"kind": "python_module", "name": name, "url": page}
        return
    yield entry("python_module", "", name, module, page)
    exported = getattr(module, "__all__", None)
    for member in sorted(set(dir(module) if exported is None else exported)):
        value = getattr(module, member, module)
        if member.startswith("_") or value is module:
            continue
        if inspect.ismodule(value) and exported is None:
            continue
        yield entry("python_member", name, member, value, f"{page}#{name}.{member}")
        if inspect.isclass(value) and name != "builtins":
            yield from class_members(f"{name}.{member}", value, page)


def entries() -> Iterator[Entry]:
    warnings.simplefilter("ignore")
    # Pyodide replaces these with versions of its own.
    asyncio = importlib.import_module("asyncio")
    vars(asyncio).update(run=asyncio.runners.run, sleep=asyncio.tasks.sleep)
    yield from builtin_entries()
    public = {name for name in sys.stdlib_module_names if not name.startswith("_")}
    for name in sorted(public - set(UNDOCUMENTED.split()) | set(SUBMODULES.split())):
        yield from module_entries(name)
