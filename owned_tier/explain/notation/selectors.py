"""CSS selectors, with their specificity."""

import re

from owned_tier.english.literals import read_arguments
from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import inline
from owned_tier.knowledge import reference

Specificity = tuple[int, int, int]
_PART = re.compile(
    r"\s*[>+~,]\s*|\s+|[.#][A-Za-z_-][\w-]*|::?[\w-]+|\[[^\]]+\]|[a-zA-Z][\w-]*|[*&]"
)
_ATTRIBUTE = re.compile(r"""\[\s*([\w-]+)\s*(?:([~|^$*]?=)\s*["']?(.*?)["']?( i)?)?\s*\]""")
_OLD_PSEUDO_ELEMENTS = (":before", ":after", ":first-line", ":first-letter")
_LONGEST = 300


def parts_of(selector: str) -> list[str] | None:
    """None if this is not a selector."""
    parts, at, selector = [], 0, selector.strip()
    while at < len(selector) <= _LONGEST:
        if not (part := _PART.match(selector, at)):
            return None
        end = part.end()
        if part[0][0] == ":" and selector[end : end + 1] == "(":
            if not (arguments := read_arguments(selector, end)):
                return None
            end = arguments[1]
        parts.append(selector[at:end].strip() or " ")
        at = end
    is_tag = [p in reference.names("html_tag") or "-" in p for p in parts if p[0].isalpha()]
    return parts if parts and all(is_tag) and parts[-1] not in ">+~," else None


def specificity(parts: list[str]) -> Specificity:
    ids = classes = types = 0
    for part in parts:
        name, _, argument = part.partition("(")
        if name in (":is", ":not", ":has"):
            a, b, c = max(map(specificity, _split(parts_of(argument[:-1]) or [])))
            ids, classes, types = ids + a, classes + b, types + c
        elif part[0].isalpha() or part.startswith("::") or name in _OLD_PSEUDO_ELEMENTS:
            types += 1
        elif part[0] == "#":
            ids += 1
        elif part[0] in ".[:" and name != ":where":
            classes += 1
    return ids, classes, types


def _split(parts: list[str]) -> list[list[str]]:
    selectors: list[list[str]] = [[]]
    for part in parts:
        if part == ",":
            selectors.append([])
        else:
            selectors[-1].append(part)
    return selectors


def weighed(parts: list[str]) -> str:
    ids, classes, types = specificity(parts)
    return (
        f"({ids}, {classes}, {types}): {ids} for ids, {classes} for classes, attributes and "
        f"pseudo-classes, and {types} for elements and pseudo-elements"
    )


def explain_selector(selector: str, facts: Facts) -> Breakdown | None:
    if not (parts := parts_of(selector)):
        return None
    table = facts["selectors"]
    pieces: list[Piece] = [("(space)" if p == " " else p, _meaning(p, table)) for p in parts]
    selectors = _split(parts)
    summary = "It selects " + "; and also ".join(_phrase(each, table) for each in selectors) + "."
    weights = "; ".join(dict.fromkeys(map(weighed, selectors)))
    return Breakdown(summary, tuple(pieces), (f"Its specificity is {weights}.",))


def _phrase(parts: list[str], table: Facts) -> str:
    """Reads from the right, where the element that is styled stands."""
    for at in reversed(range(len(parts))):
        if parts[at] in table["combinators"]:
            relation = table["combinators"][parts[at]][0]
            left = _phrase(parts[:at], table).replace("every ", "any ", 1)
            return f"{_phrase(parts[at + 1 :], table)} {relation} {left}"
    tag = next((part for part in parts if part[0].isalpha()), None)
    subject = f"every `{tag}` element" if tag else "every element"
    if tag in table["tags"]:
        subject += f" ({table['tags'][tag]})"
    conditions = [_meaning(p, table) or inline(p) for p in parts if p[0] in ".#[:"]
    return " ".join([subject, " and ".join(conditions)]).strip()


def _meaning(part: str, table: Facts) -> str | None:
    if part in table["combinators"]:
        return str(table["combinators"][part][1])
    if part in table["simple"]:
        return str(table["simple"][part])
    if part[0] in ".#":
        return f"with the {'class' if part[0] == '.' else 'id'} `{part[1:]}`"
    if part[0].isalpha():
        return f"`<{part}>` elements"
    if attribute := _ATTRIBUTE.fullmatch(part):
        name, operator, value, any_case = attribute.groups()
        if not operator:
            return f"that has the attribute `{name}`"
        relation = table["attributes"][operator]
        return f"whose `{name}` attribute {relation} {inline(value)}" + " in any case" * bool(
            any_case
        )
    name, _, argument = part.partition("(")
    name, argument = ":" * (name in _OLD_PSEUDO_ELEMENTS) + name, argument[:-1]
    if template := table["pseudos"].get(name):
        inner = parts_of(argument) if "nth" not in name else None
        said = _positions(argument) if "nth" in name else inline(argument)
        if inner and len(inner) == 1 and inner[0][0] in ":[":
            said += f" (one {_meaning(inner[0], table)})"
        return str(template).replace("{}", said)
    entry = reference.lookup("css_pseudo", name)
    return f"({entry.doc.partition('. ')[0].rstrip('.')})" if entry and entry.doc else None


def _positions(formula: str) -> str:
    formula = {"odd": "2n+1", "even": "2n"}.get(formula.strip(), formula).replace(" ", "")
    if not (found := re.fullmatch(r"(?:([-+]?\d{0,4})n)?([-+]?\d{1,4})?", formula)):
        return inline(formula)
    step = 0 if found[1] is None else int(found[1] + "1" * (not found[1].lstrip("+-")))
    offset = int(found[2] or 0)
    if step == 0:
        return f"number {offset}"
    places = sorted(p for p in (step * n + offset for n in range(abs(offset) + 5)) if p > 0)
    if step < 0:
        return f"among the first {offset} (number {', '.join(map(str, places[:8]))})"
    kind = ("even, every other one", "odd, every other one")[offset % 2] if step == 2 else ""
    nth = {1: "one", 3: "third", 4: "fourth", 5: "fifth"}.get(step, f"{step}th")
    kind = kind or f"every {nth}, starting from {places[0]}"
    return f"number {', '.join(map(str, places[:3]))} and so on ({kind})"
