"""Finds the faults that rules describe with patterns."""

import re
from collections.abc import Iterator, Sequence

from owned_tier.compose.css import editing
from owned_tier.compose.css.selectors import nest, stateless
from owned_tier.compose.css.writing import block
from owned_tier.fix.css.schema import CssRule
from owned_tier.fix.css.sheet import Fault, Sheet, swap
from owned_tier.syntax.css import Declaration, Rule, masked
from owned_tier.syntax.edits import TextEdit


def in_text(entry: CssRule, sheet: Sheet) -> Iterator[Fault]:
    for found in re.finditer(entry.text, sheet.mask, re.MULTILINE):
        yield swap(found.start(), found[0], _expanded(entry.becomes or "", found, sheet.code))


def in_preludes(entry: CssRule, sheet: Sheet) -> Iterator[Fault]:
    for rule in sheet.rules:
        for found in re.finditer(entry.prelude, masked(rule.prelude)):
            if _fits(entry, rule, sheet):
                new = _expanded(entry.becomes or "", found, rule.prelude)
                fault = swap(rule.start + found.start(), found[0], new)
                edits = [*fault.edits] * (entry.becomes is not None) + _additions(
                    entry, rule, sheet, found
                )
                yield Fault(fault.start, fault.end, edits, fault.words, rule)


def in_declarations(entry: CssRule, sheet: Sheet) -> Iterator[Fault]:
    pattern = re.compile(entry.declaration, re.DOTALL)
    for rule, declaration in sheet.declarations:
        if entry.rejected and declaration not in sheet.rejected:
            continue
        found = pattern.fullmatch(f"{declaration.name}: {declaration.value}")
        if not found or not _fits(entry, rule, sheet):
            continue
        new = found.expand(entry.becomes or "")
        name, _, value = new.partition(": ")
        if entry.rejected and not sheet.sandbox.css_accepts([(name, value.partition(";")[0])])[0]:
            continue
        edits = _additions(entry, rule, sheet, found)
        if entry.becomes is not None:
            edits.append(_rewritten(sheet.code, rule, declaration, new))
        yield Fault(declaration.start, declaration.end, edits, [found[0], new], rule)


def _rewritten(code: str, rule: Rule, declaration: Declaration, new: str) -> TextEdit:
    if not new:
        return editing.remove(code, declaration)
    new = new.replace("; ", ";" + editing.separator(code, rule))
    if new.startswith(declaration.name + ": "):
        return editing.set_value(declaration, new.removeprefix(declaration.name + ": "))
    return TextEdit(declaration.start, declaration.value_end, new)


def _expanded(template: str, found: re.Match[str], source: str) -> str:
    """Groups come from the source, since the match saw its strings masked."""
    return re.sub(r"\\(\d)", lambda group: source[slice(*found.span(int(group[1])))], template)


def _additions(entry: CssRule, rule: Rule, sheet: Sheet, found: re.Match[str]) -> list[TextEdit]:
    parent = sheet.parent_of(rule) if entry.set_on_parent else None
    above = sheet.setting(parent, entry.set_on_parent) if parent else ()
    edits = [*sheet.setting(rule, list(map(found.expand, entry.set))), *above]
    if entry.adds:
        selector, _, body = found.expand(entry.adds).removesuffix(" }").partition(" { ")
        selector = nest(selector, stateless(rule.prelude)) if "&" in selector else selector
        if own := sheet.first([selector]):
            return [*edits, *sheet.setting(own, body.split("; "))]
        text = block(selector, body.replace("; ", ";\n") + ";", editing.indent_of(sheet.code))
        edits.append(editing.insert_after(sheet.code, rule, text))
    return edits


def _fits(entry: CssRule, rule: Rule, sheet: Sheet) -> bool:
    if entry.set and not rule.selectors:
        return False
    if entry.selector and not re.search(entry.selector, sheet.tagged(rule)):
        return False
    if entry.beside and not _all_hold(entry.beside, sheet.styles_of(rule)):
        return False
    if any(bool(re.search(p.removeprefix("!"), sheet.mask)) == (p[0] == "!") for p in entry.sheet):
        return False
    if entry.parent:
        parent = sheet.parent_of(rule)
        return parent is not None and _all_hold(entry.parent, sheet.styles_of(parent))
    return True


def _all_hold(patterns: Sequence[str], styles: Sequence[str]) -> bool:
    return all(
        any(re.match(pattern.removeprefix("!"), style) for style in styles) != (pattern[0] == "!")
        for pattern in patterns
    )
