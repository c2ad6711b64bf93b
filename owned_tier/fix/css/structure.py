"""Braces, semicolons, quotes and brackets that are missing or spare."""

import re
from collections.abc import Iterator

from owned_tier.compose.css import editing
from owned_tier.fix.css.sheet import Fault, Sheet, swap
from owned_tier.knowledge import reference
from owned_tier.syntax.edits import indent_at

__all__ = [
    "missing_brace",
    "missing_colon",
    "missing_opening",
    "missing_semicolon",
    "spare_brace",
    "unbalanced_bracket",
    "unclosed_comment",
    "unclosed_quote",
]


def unclosed_comment(sheet: Sheet) -> Iterator[Fault]:
    """A comment that swallows rules, up to the end or to the close of a later comment."""
    for comment in re.finditer(r"/\*(.*?)(\*/|\Z)", sheet.code, re.DOTALL):
        first, _, rest = comment[1].partition("\n")
        swallows = not comment[2] or bool(
            first.strip() and re.search(r"\}\s*/\*", rest) and "{" not in first
        )
        if sheet.mask[comment.start()] == " " and swallows:
            kept = re.sub(r"\s*(?:\*\s*/?|/\*?|-->)?\s*$", "", first)
            yield swap(comment.start(1) + len(kept), first[len(kept) :], " */")


def unclosed_quote(sheet: Sheet) -> Iterator[Fault]:
    for found in re.finditer(r"""(["'])([^"'\n;,)\]]*)(["']?)""", sheet.mask):
        yield swap(found.start(3), found[3], found[1])


def unbalanced_bracket(sheet: Sheet) -> Iterator[Fault]:
    spans = [(d.value_start, d.value_end) for _, d in sheet.declarations]
    spans += [(rule.start, rule.start + len(rule.prelude)) for rule in sheet.rules]
    for start, end in spans:
        text = sheet.mask[start:end]
        for opening, closing in ("()", "[]"):
            if (lacking := text.count(opening) - text.count(closing)) > 0:
                yield swap(end, "", closing * lacking)
            elif lacking == -1 and text.endswith(closing):
                yield swap(end - 1, closing, "")


def missing_semicolon(sheet: Sheet) -> Iterator[Fault]:
    for rule in sheet.rules:
        for found in rule.declarations:
            text = sheet.mask[found.value_start : found.end]
            for joint in re.finditer(r"(?<=[^\s,(])([,:.]?)(\s+)([a-zA-Z-]+)\s*:", text):
                is_next = "\n" in joint[2] or joint[3] in reference.names("css_property")
                if is_next and text.count("(", 0, joint.start()) <= text.count(
                    ")", 0, joint.start()
                ):
                    yield swap(found.value_start + joint.start(), joint[1], ";")
        # With no semicolon, a statement becomes part of the next rule's selector.
        statement = r"@(?:import|charset)[^\n]*[^\s,]|[a-z-]+: [^\n]*[^\s,]"
        head = re.match(rf"(?:{statement})(?=\s*\n\s*\S)", sheet.mask[rule.start : rule.body - 1])
        if head and (
            head[0][0] == "@" or head[0].partition(":")[0] in reference.names("css_property")
        ):
            yield swap(rule.start + head.end(), "", ";")


def missing_colon(sheet: Sheet) -> Iterator[Fault]:
    for _, found in sheet.declarations:
        head = re.match(
            r"([\w-]+)(\s*[=;]\s*|[ \t]+)(?=[^\s:])", sheet.mask[found.start : found.end + 3]
        )
        is_bare = head and (not found.value or " " in found.name)
        if (
            head
            and is_bare
            and (head[1] in reference.names("css_property") or head[1][:2] == "--")
            and (f"{head[1]}-{found.name[head.end() :]}" not in reference.names("css_property"))
        ):
            yield swap(found.start + len(head[1]), head[2], ": ")


def missing_opening(sheet: Sheet) -> Iterator[Fault]:
    if sheet.mask.count("}") > sheet.mask.count("{"):
        head = r"(?:\A|(?<=[{}]))\s*[^\s{};][^{};\n]*?(?<=\S)(?=[ \t]*\n\s*[\w-]+:[^{}]*\})"
        for found in re.finditer(
            r"@(?:media|keyframes)[^{\n]*[^{\s,](?=\s*\n[^{}]*[^{}\s)] *\{)", sheet.mask
        ):
            yield swap(found.end(), "", " {")
        for found in re.finditer(head, sheet.mask):
            if found[0].strip().partition(":")[0] not in reference.names("css_property"):
                yield swap(found.end(), "", " {")


def spare_brace(sheet: Sheet) -> Iterator[Fault]:
    depth, closed = 0, 0
    for brace in re.finditer("[{}]", sheet.mask):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            # Declarations before the spare brace show that the earlier one came too soon.
            at = (
                closed
                if closed and sheet.mask[closed + 1 : brace.start()].strip()
                else brace.start()
            )
            yield Fault(at, at + 1, [editing.remove_range(sheet.code, at, at + 1)])
            return
        closed = brace.start()


def missing_brace(sheet: Sheet) -> Iterator[Fault]:
    """Indentation shows where a block was meant to end."""
    if all(rule.closed for rule in sheet.rules):
        return
    code = sheet.code
    for rule in sheet.rules:
        indent = indent_at(code, rule.start)
        ends = [c.start for c in rule.rules if len(indent_at(code, c.start)) <= len(indent)]
        if not rule.selectors and ends[:1] == [child.start for child in rule.rules[:1]]:
            ends = []
        if rule.closed and len(indent_at(code, rule.end - 1)) < len(indent):
            ends.append(rule.end - 1)
        if ends or (not rule.closed and rule is sheet.rules[-1]):
            break
    else:
        rule, ends = [rule for rule in sheet.rules if not rule.closed][-1], []
    at = len(sheet.mask[: min(ends, default=len(code))].rstrip())
    yield swap(
        at, "", f"\n{indent_at(code, rule.start)}}}" if "\n" in code[rule.start : at] else " }"
    )
