"""The real parser's verdict on pasted code, which may be a part of a larger file."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from owned_tier.sandbox import Failure, Sandbox
from owned_tier.syntax.trees import descendants, has_errors, parse
from owned_tier.syntax.validity import python_error, syntax_errors

_METHOD = re.compile(
    r"\s*(?://.*\s+)*(?:(?:async|static|get|set) )*"
    r"(?!(?:if|for|while|switch|function)\b)\w+\(.*\) *\{"
)
_JSX = re.compile(r"(?:return|=>|[=(?:]|&&)\s*<(?:[A-Za-z][\w.]*[\s>/]|>)")
_NOT_FOR_V8 = re.compile(r"^\s*@\w|\b(?:import|export)[{*]|;import |\bdeclare \w", re.MULTILINE)
_NEWER_PYTHON = re.compile(r"^\s*(?:type \w+.*=|(?:async )?(?:def|class) \w+\[)", re.M)


def complaint_about(codes: Sequence[str], lang: str, sandbox: Sandbox) -> list[Failure | None]:
    if lang == "python":
        return [_python_complaint(code) for code in codes]
    failures = syntax_errors(codes, lang, sandbox)
    for index, (code, failure) in enumerate(zip(codes, failures, strict=True)):
        if failure and failure.line == _first_line(code) and _METHOD.match(code):
            failures[index] = syntax_errors([f"class A {{{code}\n}}"], lang, sandbox)[0]
        elif failure and _JSX.search(code) and "'<'" in failure.message:
            failures[index] = _jsx_complaint(code)
    return failures


def is_beyond_the_parser(code: str, lang: str) -> bool:
    """Newer syntax, decorators and minified modules are not faults."""
    newer = _NEWER_PYTHON.search(code) if lang == "python" else _NOT_FOR_V8.search(code)
    return newer is not None and not has_errors(parse(code, lang))


def _first_line(code: str) -> int:
    opening = re.match(r"(?:\s*//.*)*\s*", code)
    return opening[0].count("\n") + 1 if opening else 1


def _python_complaint(code: str) -> Failure | None:
    failure = python_error(code)
    if failure and "outside function" in failure.message and not re.search(r"\bdef ", code):
        failure = python_error("async def body():\n" + textwrap.indent(code, " "))
        return failure and replace(failure, line=(failure.line or 2) - 1)
    return failure


def _jsx_complaint(code: str) -> Failure:
    """V8 stops at the first tag, so tree-sitter says where the fault is."""
    for node in descendants(parse(code, "javascript")):
        if node.kind() == "ERROR" or (node.is_leaf() and not node.text()):
            place = node.range().start
            return Failure("SyntaxError", "the JSX does not parse", place.line + 1, place.column)
    return Failure("SyntaxError", "the JSX does not parse", 1, 0)
