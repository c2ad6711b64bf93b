"""Takes the code out of a Markdown answer, generously, so that nobody loses on formatting."""

import ast
import re

from ast_grep_py import SgRoot

from owned_tier.bench.suite import Case
from owned_tier.fences import find_fences
from owned_tier.languages import language_named

_EMBEDDED = {"css": "style", "javascript": "script"}


def code_by_language(case: Case, answer: str) -> dict[str, str]:
    """The first block of each language that is not the ask's own snippet quoted back."""
    fences = find_fences(answer)
    if not fences:
        return {case.lang: answer}
    fresh = [fence for fence in fences if not _is_quoted(fence.code, case.ask)]
    blocks: dict[str, str] = {}
    # A tagged block beats an untagged one, and a quoted one is used only if there is no other.
    for fence in [*sorted(fresh, key=lambda fence: not fence.tag), *fences]:
        if lang := language_named(fence.tag) if fence.tag else case.lang:
            blocks.setdefault(lang, fence.code)
    if case.lang not in blocks and (tag := _EMBEDDED.get(case.lang)):
        embedded = re.findall(rf"<{tag}[^>]*>(.*?)</{tag}>", blocks.get("html", ""), re.DOTALL)
        if embedded:
            blocks[case.lang] = "\n".join(embedded)
    blocks.setdefault(case.lang, (fresh or fences)[0].code)
    if case.lang != "html":
        # The page already holds the ask's other snippets.
        return {
            lang: code
            for lang, code in blocks.items()
            if lang == case.lang or not _is_quoted(code, case.ask)
        }
    return blocks


def prose_of(case: Case, answer: str) -> str:
    """What the keyword runner reads: the answer's start, less lines quoted from the ask."""
    quoted = {line.strip() for line in case.ask.splitlines()}
    return "\n".join(line for line in answer[:2500].splitlines() if line.strip() not in quoted)


def stated_value(case: Case, answer: str) -> object:
    """The one Python value that an answer commits to, so that listing several gains nothing."""
    blocks = [f.code.strip() for f in find_fences(answer) if not _is_quoted(f.code, case.ask)]
    lines = answer.strip().splitlines()
    places = [
        *(re.sub(r"(?s)^assert .*? == ", "", block) for block in reversed(blocks)),
        *(block.strip() for block in (fence.code for fence in find_fences(answer))),
        *reversed(re.findall(r"(?<!`)`([^`\n]+)`", answer)),
        *(
            re.split(r"\b(?:is|be|prints|returns|[Oo]utput):? ", s)[-1].strip(" .*")
            for s in lines[-1:]
        ),
    ]
    values = (python_value(place) for place in places)
    return next((v for v in values if not isinstance(v, _Unread)), (blocks or [answer])[-1].strip())


class _Unread(str):
    """Text that is not a Python literal."""


def python_value(text: str) -> object:
    try:
        return ast.literal_eval(text.strip())
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return _Unread(text.strip())


def top_level_names(lang: str, code: str) -> list[str]:
    """What the code defines, last first."""
    return _python_names(code) if lang == "python" else _javascript_names(code)


def _is_quoted(code: str, ask: str) -> bool:
    """Indentation counts, because it may be the whole of a repair."""
    lines, asked = (
        "\n".join(line.rstrip() for line in text.splitlines() if line.strip())
        for text in (code, ask)
    )
    if not lines or lines not in asked:
        return not lines
    snippets = [fence.code.split() for fence in find_fences(ask)]
    # Part of a fenced snippet is an answer that removed something.
    return not snippets or code.split() in snippets


def _javascript_names(code: str) -> list[str]:
    names = []
    for statement in SgRoot(code, "typescript").root().children():
        declaration = statement.field("declaration") or statement
        if declaration.kind() in ("interface_declaration", "type_alias_declaration"):
            continue
        for node in [declaration, *declaration.children()]:
            if (name := node.field("name")) and name.kind() in ("identifier", "type_identifier"):
                names.append(name.text())
    return names[::-1]


def _python_names(code: str) -> list[str]:
    try:
        body = ast.parse(code).body
    except (SyntaxError, ValueError):
        return []
    names = []
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign):
            names += [target.id for target in node.targets if isinstance(target, ast.Name)]
    return names[::-1]
