"""Finishes a script: its declarations, its way of hiding things, and its indentation."""

import re
from collections.abc import Collection, Sequence

from owned_tier.generate.browser.forms import negated
from owned_tier.generate.browser.targets import Cast, string

_STRINGS = re.compile(r'"(?:[^"\\\n]|\\.)*"|`(?:[^`\\]|\\.)*`|(?<=\()/(?:[^/\\\n]|\\.)+/')
_VISIBLE = re.compile(r"(?m)^( *)setVisible\((.+?), (.+)\);$")
_HIDDEN = re.compile(r"isHidden\(([\w.]+)\)")
_ANY_WAY = """function setVisible(element, visible) {
element.hidden = !visible;
element.style.display = visible ? "" : "none";
}"""


def finished(cast: Cast, blocks: Sequence[str], notes: Collection[str]) -> str:
    code = "\n\n".join(filter(None, blocks))
    code = re.sub(r"(event\.preventDefault\(\);\n)\1", r"\1", code)
    for dialog in (t.variable for t in cast.targets.values() if t.kind == "dialog" and t.variable):
        code = code.replace(f"setVisible({dialog}, true)", f"{dialog}.showModal()")
        code = code.replace(f"setVisible({dialog}, false)", f"{dialog}.close()")
        code = code.replace(
            f"setVisible({dialog}, isOpen);",
            f"if (isOpen) {dialog}.showModal();\nelse {dialog}.close();",
        )
    code = _with_hiding(code, _hiding(cast, notes))
    bare = _STRINGS.sub(lambda text: text[0] * (text[0][0] == "`"), code)
    declared = []
    for target in cast.targets.values():
        target.used = bool(
            target.variable and re.search(rf"(?<!\w)(?<![^.]\.){target.variable}\b", bare)
        )
        selector = string(target.selector)
        one, every = (
            f"document.querySelector({selector})",
            f"[...document.querySelectorAll({selector})]",
        )
        declared += [f"const {target.variable} = {every if target.many else one};"] * target.used
    return _indented("\n\n".join(filter(None, ["\n".join(declared), code]))) + "\n"


def _hiding(cast: Cast, notes: Collection[str]) -> str:
    """How the page hides things, as far as the ask or its HTML says."""
    for way in ("attribute", "class", "display", "removal"):
        if f"hides_by_{way}" in notes:
            return way
    for element in cast.pasted:
        if "hidden" in element.classes:
            return "class"
        if element.get("hidden") is not None:
            return "attribute"
        if re.search(r"display\s*:\s*none", element.get("style") or ""):
            return "display"
    return ""


def _with_hiding(code: str, way: str) -> str:
    lines = _VISIBLE.findall(code)
    if not way and all(test == "false" for *_, test in lines):
        way = "display"

    def written(line: re.Match[str]) -> str:
        element, test = line[2], line[3]
        hide = {"true": "false", "false": "true"}.get(test) or negated(test)
        flips = test == f"isHidden({element})"
        if way == "removal" and test == "false":
            return f"{element}.remove();"
        if way == "attribute":
            return f"{element}.hidden = {hide};"
        if way == "class":
            verb = {"true": "remove", "false": "add"}.get(test, "toggle")
            force = f", {hide}" if verb == "toggle" and not flips else ""
            return f'{element}.classList.{verb}("hidden"{force});'
        value = {"true": '"block"', "false": '"none"'}.get(test, f'{test} ? "block" : "none"')
        return f"{element}.style.display = {value};"

    code = _VISIBLE.sub(written, code) if way else f"{_ANY_WAY}\n\n{code}"
    tests = {"attribute": r"\1.hidden", "class": r'\1.classList.contains("hidden")'}
    code = re.sub(rf"!{_HIDDEN.pattern}", r"!\1.hidden" if way == "attribute" else r"\g<0>", code)
    if way not in tests:
        code = re.sub(rf"!{_HIDDEN.pattern}", r'getComputedStyle(\1).display !== "none"', code)
    return _HIDDEN.sub(tests.get(way, r'getComputedStyle(\1).display === "none"'), code)


def _indented(code: str) -> str:
    depth, lines = 0, []
    for line in map(str.strip, re.sub(r"\n{3,}", "\n\n", code.strip()).split("\n")):
        depth -= line[:1] in ("}", ")", "]")
        lines.append("  " * (depth + line.startswith(".")) + line if line else "")
        depth += line[-1:] in ("{", "(", "[")
    return "\n".join(lines)
