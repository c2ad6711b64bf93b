"""Asks each language's real parser whether code is valid. Nothing is run."""

import ast
import functools
import re
import warnings
from collections.abc import Sequence

from owned_tier.sandbox import Failure, Sandbox

PYTHON_TARGET = (3, 11)
PARSERS = {
    "javascript": "V8",
    "python": "CPython's parser, for Python {}.{}".format(*PYTHON_TARGET),
    "css": "css-tree",
    "sql": "sqlglot",
}
"""Who judged, for an answer's evidence. HTML has no entry: its parsers accept anything."""


def syntax_error(code: str, lang: str, sandbox: Sandbox) -> Failure | None:
    return syntax_errors([code], lang, sandbox)[0]


def syntax_errors(codes: Sequence[str], lang: str, sandbox: Sandbox) -> list[Failure | None]:
    if lang == "javascript":
        failures = sandbox.javascript_syntax(codes, typescript=True)
        return [None if f and _is_jsx(c) else f for c, f in zip(codes, failures, strict=True)]
    if lang == "css":
        return sandbox.css_syntax(codes)
    return [python_error(code) if lang == "python" else _sql_error(code) for code in codes]


# An editor asks whether a file parses, and then for its faults.
@functools.lru_cache(maxsize=2)
def python_error(code: str) -> Failure | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code, feature_version=PYTHON_TARGET)
            compile(tree, "main.py", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return Failure(type(error).__name__, error.msg, error.lineno, (error.offset or 1) - 1)
    except (ValueError, RecursionError, MemoryError) as error:
        return Failure("SyntaxError", str(error))
    return None


def _is_jsx(code: str) -> bool:
    """V8 does not know JSX, so there tree-sitter has the last word."""
    from owned_tier.syntax.trees import has_errors, parse

    if not re.search("</|/>", code):
        return False
    root = parse(code, "javascript")
    tags = root.find(any=[{"kind": "jsx_element"}, {"kind": "jsx_self_closing_element"}])
    return tags is not None and not has_errors(root)


def _sql_error(code: str) -> Failure | None:
    import sqlglot

    complaint = None
    for dialect in ("sqlite", "postgres", "mysql", "tsql"):
        try:
            sqlglot.parse(code, dialect=dialect)
        except sqlglot.errors.SqlglotError as error:
            complaint = complaint or Failure("SyntaxError", str(error).splitlines()[0])
        else:
            return None
    return complaint
