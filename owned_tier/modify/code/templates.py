"""Fills the code that an entry writes, in the style of the snippet.

`$X` and `$$$XS` are captures, `$name` is a slot of the phrase, and `$not(X)` applies a filter.
`<<name:code>>` is written only if the slot is set, and `<<!name:code>>` only if it is not.
"""

import re
from collections.abc import Callable, Mapping

from owned_tier.modify.code.expressions import content, fitted, negated, singular
from owned_tier.modify.code.nodes import expression
from owned_tier.modify.code.source import Source, Unfit, shifted

_HOLE = re.compile(r"\$(?:\$\$)?([a-z]+)\((\w+)\)|\$(?:\$\$)?([A-Z][A-Z0-9]*|[a-z][a-z_]*)")
_OPTIONAL = re.compile(r"<<(!?)(\w+):((?:(?!<<)[\s\S])*?)>>")
_QUOTED = re.compile(r"""(["'])([^"'\n]*)\1""")


def _text(source: Source, code: str) -> str:
    node = expression(code, source.lang)
    if node.kind != "string":
        raise Unfit
    return content(node)


_FILTERS: dict[str, Callable[[Source, str], str]] = {
    "not": lambda source, code: negated(code, source.lang),
    "item": lambda source, code: source.fresh(singular(code), "item", "entry", "element"),
    "fresh": lambda source, name: source.fresh(
        source.spelt(name), *["total", "acc"] * (name == "sum")
    ),
    "quoted": lambda source, code: source.string(code),
    "text": _text,
    "plain": lambda _, code: code,
    "titled": lambda source, word: source.string(word.title()),
    "event": lambda source, name: source.string(name.removeprefix("on")),
    "trimmed": lambda source, code: source.string(_text(source, code).strip()),
    "data": lambda source, code: source.spelt(_text(source, code).removeprefix("data-") + " "),
    "next": lambda _, code: str(int(code) + 1) if code.isdigit() else f"{code} + 1",
    "previous": lambda _, code: str(int(code) - 1) if code.isdigit() else f"{code} - 1",
}


def styled(source: Source, template: str) -> str:
    width = 4 if source.python else 2
    text = re.sub(r"(?m)^ +", lambda pad: source.unit * (len(pad[0]) // width), template.rstrip())
    if '"""' not in text:
        text = "\n".join(
            line
            if "'" in line and '"' in line
            else _QUOTED.sub(lambda quoted: source.quote + quoted[2] + source.quote, line)
            for line in text.split("\n")
        )
    return text if source.semi else re.sub(r"(?m);$", "", text)


def filled(source: Source, template: str, values: Mapping[str, str]) -> str:
    while _OPTIONAL.search(template):
        template = _OPTIONAL.sub(lambda on: on[3] * ((on[2] in values) != bool(on[1])), template)
    text, out, position = styled(source, template), "", 0
    for hole in _HOLE.finditer(text):
        out += text[position : hole.start()]
        position, name = hole.end(), hole[2] or hole[3]
        if name not in values and hole[1] != "fresh":
            raise Unfit
        value = values.get(name, name)
        if hole[1] == "renamed":
            value = re.sub(rf"(?<![\w.]){re.escape(values['Y'])}\b", values["X"], value)
        elif hole[1] == "valued":
            value = value.replace(f"{values['D']}[{values['K']}]", source.fresh("value"))
        elif hole[1]:
            value = _FILTERS[hole[1]](source, value)
        line = out.rpartition("\n")[2]
        if hole[0].startswith("$$$"):
            if not value and not line.strip():
                out, position = out[: len(out) - len(line)], position + 1
            elif not value and out.endswith(", "):
                out = out[:-2]
            elif not value and text.startswith(", ", position):
                position += 2
        elif hole[1] not in ("text", "data", "plain") and not line.endswith("for "):
            value = fitted(value, line, text[position:], source.lang)
            is_sole = line.endswith("(") and text.startswith(")", position)
            if is_sole and expression(value, source.lang).kind == "generator_expression":
                value = value[1:-1]
        if source.python and (opened := re.search(r"""\bf(["'])[^"']*\{[^}]*$""", line)):
            value = value.replace(opened[1], "'" if opened[1] == '"' else '"')
        out += shifted(value, line[: len(line) - len(line.lstrip())])
    return (out + text[position:]).rstrip()
