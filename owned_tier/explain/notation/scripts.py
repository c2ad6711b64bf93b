"""The commonest sed and awk one-liners. Anything else is not known, and is never guessed."""

import re

from owned_tier.explain.question import inline

_SUBSTITUTE = re.compile(r"s([/|#,@])((?:\\.|(?!\1).)*)\1((?:\\.|(?!\1).)*)\1([giI]*)")
_ADDRESSED = re.compile(r"(?:/((?:\\.|[^/])*)/|(\d+)(?:,(\d+|\$))?|(\$))([dp])")
_FAMILIAR = {"^$": "empty (blank) lines", "^#": "comment lines, which start with `#`"}
_RULE = re.compile(r"\s*([^{}]*?)\s*(?:\{\s*([^{}]*?);?\s*\}|\Z)")


def sed_meaning(script: str) -> str | None:
    if found := _SUBSTITUTE.fullmatch(script):
        _, old, new, flags = found.groups()
        which = "every occurrence (`g`, global)" if "g" in flags else "the first occurrence"
        change = f"replaces {which} of {inline(old)} with {inline(new)}"
        change = change if new else f"removes {which} of {inline(old)}"
        return f"a substitution: {change} on each line" + ", ignoring case" * ("i" in flags.lower())
    if found := _ADDRESSED.fullmatch(script):
        pattern, first, last, end, action = found.groups()
        if pattern is not None:
            lines = _FAMILIAR.get(pattern, f"the lines that match {inline(pattern)}")
        else:
            lines = (
                f"lines {first} to {last}" if last else "the last line" if end else f"line {first}"
            )
        return f"{'deletes' if action == 'd' else 'prints'} {lines.replace('to $', 'to the end')}"
    return None


def awk_meaning(program: str) -> str | None:
    if re.fullmatch(r"!\w+\[\$0\]\+\+", program):
        return (
            "prints a line only the first time it is seen: removes duplicates and keeps the order"
        )
    said = []
    at = 0
    while at < len(program):
        if not (rule := _RULE.match(program, at)) or rule.end() == at:
            return None
        at = rule.end()
        condition, action = _condition(rule[1]), _action(rule[2] or "print")
        if condition is None or action is None:
            return None
        said.append(f"{condition}, {action}")
    return "; ".join(said)


def _condition(text: str) -> str | None:
    fixed = {"": "for each line", "END": "at the end, after the last line", "BEGIN": "at the start"}
    if text in fixed:
        return fixed[text]
    if text.replace(" ", "") == "NR>1":
        return "for each line, skipping the first (the header)"
    if re.fullmatch("/[^/]*/", text):
        return f"for lines that match {inline(text[1:-1])}"
    if found := re.fullmatch(r"(\$\w+|N[RF]) *([<>=!]=?|~) *(\S+)", text):
        relation = {">": "is greater than", "<": "is less than", "==": "equals", "~": "matches"}
        return f"for lines where {_value(found[1])} {relation.get(found[2], found[2])} {found[3]}"
    return None


def _action(text: str) -> str | None:
    if found := re.fullmatch(r"print(?: +([^;]*))?", text):
        return "prints " + " and ".join(_value(v.strip()) for v in (found[1] or "$0").split(","))
    if found := re.fullmatch(r"(\w+) *\+= *(\$\w+)", text):
        return f"adds {_value(found[2])} to the running total (sum) `{found[1]}`"
    return None


def _value(text: str) -> str:
    ordinals = {
        "$1": "first",
        "$2": "second",
        "$3": "third",
        "$4": "fourth",
        "$5": "fifth",
        "$NF": "last",
    }
    if text in ordinals:
        return f"the {ordinals[text]} field (column)"
    if re.fullmatch(r"\$[1-9]\d*", text):
        return f"field (column) {text[1:]}"
    names = {"$0": "the whole line", "NR": "the line number", "NF": "the number of fields"}
    return names.get(text, inline(text))
