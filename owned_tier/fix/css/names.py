"""Names that the reference data, the sheet itself or the page shows to be misspelt."""

import re
from collections.abc import Collection, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from owned_tier.compose.css.scene import handles
from owned_tier.compose.css.values import parts_of
from owned_tier.english.words import spelling
from owned_tier.fix.css.sheet import Fault, Sheet, swap
from owned_tier.knowledge import reference
from owned_tier.syntax.css import Rule, split
from owned_tier.syntax.edits import TextEdit

__all__ = [
    "bare_numbers",
    "misspelt_animation",
    "misspelt_at_rule",
    "misspelt_feature",
    "misspelt_property",
    "misspelt_pseudo",
    "misspelt_value",
    "misspelt_variable",
    "selector_mismatch",
]
_UNITS = ("px", "em", "rem", "vh", "vw", "deg", "ms", "s", "fr")
_FUNCTIONS = """linear-gradient radial-gradient translateX translateY translate rotate scale repeat
    minmax calc rgba rgb url blur grayscale"""


def nearest(word: str, choices: Collection[str]) -> list[str]:
    """The closest choices, if they are close enough for a slip of the hand."""
    flat = word.lower().replace("-", "").replace("_", "").replace(" ", "")
    if same := [c for c in choices if c.lower().replace("-", "").replace("_", "") == flat]:
        return sorted(same)
    limit = 0 if len(word) < 3 else 1 if len(word) < 6 else 2
    near = process.extract(word, sorted(choices), scorer=OSA.distance, score_cutoff=limit, limit=6)
    return [choice for choice, distance, _ in near if distance == near[0][1]]


def _accepted(sheet: Sheet, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    verdicts = sheet.sandbox.css_accepts(pairs) if pairs else []
    return [pair for pair, accepted in zip(pairs, verdicts, strict=True) if accepted]


def misspelt_property(sheet: Sheet) -> Iterator[Fault]:
    known = reference.names("css_property")
    for _, found in sheet.declarations:
        if found in sheet.rejected and found.name not in known and found.value:
            near = nearest(found.name, known)
            turned = "-".join(reversed(found.name.split("-")))
            near = [turned] if turned in known else near
            fitting = [name for name, _ in _accepted(sheet, [(n, found.value) for n in near])]
            if len(best := fitting or near) == 1:
                yield swap(found.start, found.name, best[0])


def misspelt_value(sheet: Sheet) -> Iterator[Fault]:
    for _, found in sheet.declarations:
        if found not in sheet.rejected or found.name not in reference.names("css_property"):
            continue
        words = reference.names("css_value") | spelling()["colours"] | {*_FUNCTIONS.split()}
        own = {entry.name for entry in reference.members("css_value", found.name)}
        tries = []
        for part in re.finditer(
            r"(?<![#a-zA-Z_-])[a-zA-Z][a-zA-Z-]*", sheet.mask[found.value_start : found.value_end]
        ):
            is_unit = found.value[: part.start()][-1:].isdigit()
            pools = [_UNITS] if is_unit else [own, words - {part[0]}]
            for word in dict.fromkeys(w for pool in pools for w in nearest(part[0], pool)):
                value = found.value[: part.start()] + word + found.value[part.end() :]
                tries.append((value, swap(found.value_start + part.start(), part[0], word)))
        good = {value for _, value in _accepted(sheet, [(found.name, v) for v, _ in tries])}
        if len({value.replace("grey", "gray") for value in good}) == 1:
            yield next(fault for value, fault in tries if value in good)


def bare_numbers(sheet: Sheet) -> Iterator[Fault]:
    """Numbers that need a unit. `rotate(45)` wants degrees, and a duration seconds."""
    for _, found in sheet.declarations:
        if found not in sheet.rejected:
            continue
        numbers = (
            [
                p
                for p in parts_of(found)
                if re.fullmatch(r"-?[\d.]+", p[2]) and float(p[2].strip(".") or 0)
            ]
            if not re.search(r"\.\d*\.", found.value)
            else []
        )
        edits = []
        for start, end, text in numbers:
            function = re.search(r"([\w-]+)\([^()]*$", sheet.code[found.value_start : start])
            name = function[1] if function else found.name
            if re.match("rotate|skew|hue|linear-g", name):
                edits.append(TextEdit(end, end, "deg"))
            elif re.match("transition|animation", name):
                edits.append(TextEdit(end, end, "s" if float(text) < 30 else "ms"))
            elif not re.match("scale|repeat|cubic|steps", name) and not re.search(
                r"[*/] *$", sheet.code[found.start : start]
            ):
                edits.append(TextEdit(end, end, "px"))
        for chosen in (edits, edits[:1], edits[-1:]):
            value = found.value
            for edit in reversed(chosen):
                at = edit.start - found.value_start
                value = value[:at] + edit.text + value[at:]
            if chosen and _accepted(sheet, [(found.name, value)]):
                yield Fault(found.start, found.end, chosen, [found.value, value])
                break


def _in_preludes(sheet: Sheet, pattern: str, known: Collection[str]) -> Iterator[Fault]:
    for rule in sheet.rules:
        for found in re.finditer(pattern, sheet.mask[rule.start : rule.body]):
            if found[1].lower() not in known and len(near := nearest(found[1], known)) == 1:
                yield swap(rule.start + found.start(1), found[1], near[0])


def misspelt_at_rule(sheet: Sheet) -> Iterator[Fault]:
    known = reference.names("css_at_rule") | {"@container", "@layer", "@scope"}
    return _in_preludes(sheet, r"^(@[a-zA-Z][\w-]*)", known)


def misspelt_feature(sheet: Sheet) -> Iterator[Fault]:
    known = {entry.name for entry in reference.members("css_descriptor", "@media")}
    known |= {f"{end}-{name}" for end in ("min", "max") for name in known | {"width", "height"}}
    return _in_preludes(sheet, r"^@media[^{]*?\(\s*([a-z][\w -]*?)\s*:", known)


def misspelt_pseudo(sheet: Sheet) -> Iterator[Fault]:
    known = {name.lstrip(":").partition("(")[0] for name in reference.names("css_pseudo")}
    known |= {"first", "last"}  # These are jQuery's, and have a rule of their own.
    return _in_preludes(sheet, r"^[^@]*?:([a-zA-Z][\w-]*)(?=[^:]*\{)", known)


def misspelt_variable(sheet: Sheet) -> Iterator[Fault]:
    defined = {d.name for rule in sheet.rules for d in rule.declarations if d.name[:2] == "--"}
    uses = list(re.finditer(r"var\(\s*(--[\w-]+)\s*\)", sheet.mask))
    for use in uses:
        near = [
            n for n in nearest(use[1], defined) if re.sub(r"\d", "", n) != re.sub(r"\d", "", use[1])
        ]
        if use[1] not in defined and len(near) == 1:
            yield swap(use.start(1), use[1], near[0])


def misspelt_animation(sheet: Sheet) -> Iterator[Fault]:
    defined = set(re.findall(r"@keyframes\s+([\w-]+)", sheet.mask))
    users = [d for _, d in sheet.declarations if d.name in ("animation", "animation-name")]
    unused = defined - {text for found in users for _, _, text in parts_of(found)}
    keywords = {e.name for e in reference.members("css_value", "animation")} | {
        "linear",
        "infinite",
        "none",
    }
    for found in users:
        names = [p for p in parts_of(found) if p[2][0].isalpha() and not p[2].startswith("ease")]
        names = [part for part in names if part[2] not in keywords]
        if (
            len(names) == 1
            and names[0][2] not in defined
            and "var(" not in found.value
            and (len(near := nearest(names[0][2], unused) or list(unused)) == 1)
        ):
            yield swap(names[0][0], names[0][2], near[0])


def selector_mismatch(sheet: Sheet) -> Iterator[Fault]:
    """A selector that the page does not have, when it has one much like it."""
    present = {handle for element in sheet.elements for handle in handles(element)}
    if sheet.ask:
        told = re.findall(r"""\b(class|id)(?:=| is | of | )["']([\w-]+)""", sheet.ask.reading.text)
        present |= {("." if kind == "class" else "#") + name for kind, name in told}
    used = {name for rule in sheet.rules for name in re.findall(r"[.#]?[\w-]+", rule.prelude)}
    for rule in (rule for rule in sheet.rules if rule.selectors):
        head = re.sub(r"\[[^\]]*\]|::?[\w-]+(\([^()]*\))?", lambda m: " " * len(m[0]), rule.prelude)
        for found in re.finditer(r"[.#]?[a-zA-Z_][\w-]*", head):
            if found[0] not in present and (new := _meant(found[0], present, used, rule)):
                yield swap(rule.start + found.start(), found[0], new)


def _meant(name: str, present: set[str], used: set[str], rule: Rule) -> str | None:
    bare, tags = name.lstrip(".#"), reference.names("html_tag")
    marked = [sign + bare for sign in (".", "#") if sign + bare in present]
    if marked and (name[0] in ".#" or name not in tags or split(rule.prelude) == [name]):
        return marked[0]
    if name[0] in ".#" and bare in present - used - {"html"}:
        return bare
    near = nearest(name, present - used) if name not in tags and len(name) > 3 else []
    return near[0] if len(near) == 1 and not name[-1].isdigit() else None
