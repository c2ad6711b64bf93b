"""CSS rules declaration by declaration, and HTML tag by tag."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ast_grep_py import SgNode

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.notation.selectors import explain_selector, parts_of, specificity
from owned_tier.explain.question import inline, listed
from owned_tier.knowledge import reference
from owned_tier.syntax.trees import parse

_SIDES = {
    1: ["all four sides"],
    2: ["top and bottom (vertical)", "left and right (horizontal)"],
    3: ["top", "left and right", "bottom"],
    4: ["top", "right", "bottom", "left"],
}


def explain_styles(code: str, facts: Facts) -> Breakdown | None:
    root = parse(code if "{" in code else f"* {{ {code} }}", "css")
    pieces: list[Piece] = []
    kinds = ("selectors", "declaration", "feature_query", "keyframes_name")
    for node in root.find_all(any=[{"kind": kind} for kind in kinds]):
        name, _, value = (part.strip(" ;()\n") for part in node.text().partition(":"))
        if node.kind() == "declaration":
            value = node.text().partition(":")[2].strip(" ;\n")
            pieces.append((f"{name}: {value}", _declaration(name.lower(), value, facts["css"])))
        elif node.kind() == "feature_query":
            template = facts["css"]["media"].get(name)
            pieces.append((node.text(), template and template.replace("{}", value)))
        elif node.kind() == "keyframes_name":
            pieces.append((f"@keyframes {name}", "defines the steps of an animation"))
        elif "{" in code:
            selector = explain_selector(node.text(), facts)
            pieces.append((node.text(), selector.summary.removeprefix("It ") if selector else None))
    return Breakdown(" ".join(_contests(root)), tuple(pieces)) if pieces else None


def _contests(root: SgNode) -> Iterator[str]:
    """Which rule wins each property that several rules set."""
    entrants = defaultdict(list)
    for order, rule in enumerate(n for n in root.children() if n.kind() == "rule_set"):
        selector = rule.children()[0].text()
        if "," in selector or "::" in selector or not (parts := parts_of(selector)):
            continue
        for declaration in rule.find_all(kind="declaration"):
            text = declaration.text().rstrip("; ")
            rank = ("!important" in text, specificity(parts), order)
            entrants[text.partition(":")[0].strip()].append((rank, selector, text))
    for rivals in entrants.values():
        if len({rank[2] for rank, _, _ in rivals}) > 1:
            (runner_up, *_), (rank, selector, text) = sorted(rivals)[-2:]
            reason = "the specificity is equal, and it comes later (last) in the source"
            if rank[0] != runner_up[0]:
                reason = "`!important` beats any specificity"
            elif rank[1] != runner_up[1]:
                reason = "it has the higher specificity (ids beat classes, which beat elements)"
            yield (
                f"On an element that all these rules match, {inline(selector)} wins, "
                f"giving {inline(text)}: {reason}."
            )


def _declaration(name: str, value: str, table: Facts) -> str | None:
    if name.startswith("--"):
        return "defines a custom property (a variable), which `var()` reads"
    values = re.findall(r"(?:[^\s(]|\((?:[^()]|\([^()]*\))*\))+", value.replace("!important", ""))
    said = table["declarations"].get(f"{name}: {' '.join(values)}")
    if not said and name in ("margin", "padding", "inset") and len(values) in _SIDES:
        sides = (f"{side} {v}" for side, v in zip(_SIDES[len(values)], values, strict=True))
        said = f"{table['declarations'][name]}: {', '.join(sides)}"
        if name == "margin" and values[1:2] == ["auto"] and values[3:] in ([], ["auto"]):
            said += "; `auto` on both sides centers a block that has a width horizontally"
    if not said and (roles := table["shorthands"].get(f"{name} {len(values)}")):
        said = listed(role.replace("{}", v) for role, v in zip(roles, values, strict=True))
    said = said or table["declarations"].get(name)
    said = said or _first_sentence(reference.lookup("css_property", name))
    if track := re.search(r"minmax\((\d+\w+), *1fr\)", value):
        said = f"{said}; each is at least {track[1]} wide, and they share the rest equally"
    extras = [meaning for word, meaning in table["values"].items() if word in value]
    return said and "; ".join([said.replace("{}", inline(value)), *extras])


def explain_markup(code: str, facts: Facts) -> Breakdown | None:
    table = facts["html"]
    pieces: list[Piece] = []
    root = parse(code, "html")
    for tag in root.find_all(any=[{"kind": "start_tag"}, {"kind": "self_closing_tag"}]):
        name = tag.children()[1].text().lower()
        pieces.append((f"<{name}>", _first_sentence(reference.lookup("html_tag", name))))
        for attribute in tag.find_all(kind="attribute"):
            key, _, value = attribute.text().partition("=")
            key, value = key.lower(), value.strip("\"'")
            by_value = [table[k] for word in value.split() if (k := f"{key}={word}") in table]
            said = "; ".join(by_value) or table.get(f"{name} {key}") or table.get(key)
            said = said or table.get(key.partition("-")[0] + "-*")
            said = said or _first_sentence(reference.lookup("html_attribute", key, name))
            pieces.append((attribute.text(), said and said.replace("{}", inline(value))))
    return Breakdown("", tuple(pieces)) if pieces else None


def _first_sentence(entry: reference.Entry | None) -> str | None:
    return re.split(r"(?<=[a-z`)])\.\s", entry.doc)[0].rstrip(".") if entry and entry.doc else None
