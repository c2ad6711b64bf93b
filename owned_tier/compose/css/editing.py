"""Text edits that add and remove declarations and rules, in the sheet's own layout."""

import re
import textwrap
from collections.abc import Sequence

from owned_tier.syntax.css import Declaration, Rule
from owned_tier.syntax.edits import TextEdit, indent_at


def indent_of(code: str) -> str:
    found = re.search(r"\{[ \t]*\n([ \t]+)", code)
    return found[1] if found else "  "


def set_value(declaration: Declaration, value: str) -> TextEdit:
    return TextEdit(declaration.value_start, declaration.value_end, value)


def rename(declaration: Declaration, name: str) -> TextEdit:
    return TextEdit(declaration.start, declaration.start + len(declaration.name), name)


def set_prelude(rule: Rule, prelude: str) -> TextEdit:
    return TextEdit(rule.start, rule.start + len(rule.prelude), prelude)


def separator(code: str, rule: Rule) -> str:
    """What stands between two declarations of the rule."""
    if not rule.declarations:
        return "\n" + indent_at(code, rule.start) + indent_of(code)
    first = rule.declarations[0].start
    return "\n" + indent_at(code, first) if "\n" in code[rule.body : first] else " "


def append(code: str, rule: Rule, declarations: Sequence[str]) -> TextEdit:
    """Each declaration is `name: value`."""
    text = "".join(f"{separator(code, rule)}{declaration};" for declaration in declarations)
    if not rule.declarations:
        return TextEdit(
            rule.body, rule.body, text + "\n" * ("\n" not in code[rule.body : rule.end])
        )
    end = rule.declarations[-1].end
    if code[end - 1] != ";":
        return TextEdit(end, end, ";" + text)
    remark = re.compile(r"[ \t]*/\*.*?\*/(?=[ \t]*\n)").match(code, end)
    end = remark.end() if remark else end
    return TextEdit(end, end, text)


def remove(code: str, item: Declaration | Rule) -> TextEdit:
    return remove_range(code, item.start, item.end)


def remove_range(code: str, start: int, end: int) -> TextEdit:
    """The space before the range goes with it, so that neighbouring removals never overlap."""
    return TextEdit(len(code[:start].rstrip()), end, "")


def insert_after(code: str, rule: Rule, text: str) -> TextEdit:
    """Adds rules after this one, at its depth."""
    is_tight = re.search(r"\}[ \t]*\n[ \t]*[^\s}]", code) and not re.search(r"\}\s*\n\s*\n", code)
    if "\n" not in code[rule.start : rule.end]:
        text, is_tight = re.sub(r"(?<!\})\n\s*|\n(?=\})", " ", text.strip()), "\n\n" not in code
    text = textwrap.indent(text.strip(), indent_at(code, rule.start))
    return TextEdit(rule.end, rule.end, ("\n" if is_tight else "\n\n") + text)
