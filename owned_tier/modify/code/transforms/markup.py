"""Markup in JavaScript: JSX, and HTML that is built from text."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import name_in
from owned_tier.modify.code.transforms.strings import pieces_of
from owned_tier.syntax.edits import TextEdit, apply_edits

_ELEMENTS = ("jsx_element", "jsx_self_closing_element")


def _component(source: Source) -> Function:
    return Function(
        only([f.node for f in source.functions if f.node.find(*_ELEMENTS)], "component")
    )


def _with_prop(source: Source, function: Function, text: str) -> TextEdit:
    if not function.parameters:
        return source.listed(function.signature, f"{{ {text} }}")
    props = function.parameters[0]
    if props.target.kind != "object_pattern" or props.node["type"]:
        raise Unfit
    return source.listed(props.target, text)


def empty_state(source: Source, order: Order) -> Iterator[TextEdit]:
    function, text = _component(source), order.get("text")
    listed = only([call.receiver for call in source.calls("map")], "list").text
    if set(text) & set("{}<>"):
        text = f"{{{source.string(text)}}}"
    line = source.when(f"{listed}.length === 0", f"return <p>{text}</p>{source.semi}")
    yield (
        source.opening(function, line)
        if function.is_concise
        else source.before(function.statements[-1], line)
    )


def disabled_prop(source: Source, order: Order) -> Iterator[TextEdit]:
    function, name = _component(source), name_in(order.slots["name"])
    button = only(
        [e for e in source.find("jsx_element") if e.kid()["name"].text == "button"], "button"
    )
    if "disabled" in button.text or function.node.mentions(name):
        raise Unfit
    yield _with_prop(source, function, f"{name} = false")
    end = button.kid().end - 1
    yield TextEdit(end, end, f" disabled={{{name}}}")
    if "label" in order.slots:
        inner = only(button.kids[1:-1], "label")
        old = source.string(inner.text.strip()) if inner.kind == "jsx_text" else inner.kid().text
        yield inner.to(f"{{{name} ? {source.string(order.get('label'))} : {old}}}")


def _setter(name: str) -> str:
    return f"set{name[0].upper()}{name[1:]}"


def to_hooks(source: Source, order: Order) -> Iterator[TextEdit]:
    """A class with state, handlers and `render` becomes a function with `useState`."""
    owner = only(source.find(*n.CLASSES), "class")
    text = owner["body"].text
    states = [
        p
        for a in owner.find("public_field_definition", *n.ASSIGNMENTS)
        if a.kid().text in ("state", "this.state")
        for p in a.kid(-1).kids
    ]
    if re.search("componentDidUpdate|shouldComponent|static ", text):
        raise Unfit
    edits = []
    for call in source.calls("setState"):
        given = Function(call["arguments"].kid())
        pairs = (given.results[0].bare if given.parameters else given.node).kids
        lines = []
        for pair in pairs:
            key, value = (pair["key"] or pair).text, (pair["value"] or pair).text
            if given.parameters:
                value = f"({key}) => " + value.replace(f"{given.parameters[0].name}.{key}", key)
            lines.append(f"{_setter(key)}({value})")
        edits.append(call.to(lines[0] if len(lines) == 1 else f"({', '.join(lines)})"))
    plain = re.sub(r"this\.state\.|this\.(?=props)", "", apply_edits(source.text, edits))
    draft = Source(plain, source.lang)
    members = {(k["name"]).text: k for k in only(draft.find(*n.CLASSES), "class")["body"].kids}
    starts = {p["key"].text: p["value"].text.replace("this.", "") for p in states}
    lines = [f"const [{k}, {_setter(k)}] = React.useState({v});" for k, v in starts.items()]
    life = [
        draft.inside(members.pop(k)["body"]) if k in members else ""
        for k in ("componentDidMount", "componentWillUnmount")
    ]
    render = draft.inside(members.pop("render")["body"])
    for name, member in members.items():
        if member.kind == "method_definition" and name != "constructor":
            head = "async " * member.has("async") + member["parameters"].text
            lines.append(f"const {name} = {head} => {draft.lifted(member['body'])};")
        elif name not in ("state", "constructor"):
            lines.append(f"const {draft.lifted(member)};")
    if life[0]:
        effect = re.sub(r"(?m)^this\.(\w+) =", r"const \1 =", life[0])
        effect += ("\n" + source.block("return () =>", life[1]) + ";") * bool(life[1])
        lines.append(source.block("React.useEffect(() =>", effect) + ", []);")
    body = re.sub(r"\.bind\(this\)|\bthis\.", "", "\n".join([*lines, render]))
    if re.search(r"\b(?:this|state)\b", body) or "React" not in source.words:
        raise Unfit
    yield source.put(
        owner, source.block(f"function {owner['name'].text}({'props' * ('props' in body)})", body)
    )


def without_inner_html(source: Source, order: Order) -> Iterator[TextEdit]:
    """A template of HTML becomes elements, and its values become text."""
    place = only(
        [
            m
            for m in source.find(*n.MEMBERS)
            if m.member == "innerHTML" and m.parent["right"].text not in ("''", '""')
        ],
        "place",
    )
    pieces = pieces_of(place.parent["right"])
    values = [value for _, value, _ in pieces]
    html = "".join(
        text + f"\0{index}\0" * bool(value) for index, (text, value, _) in enumerate(pieces)
    )
    if re.search(r"\.(?:map|join)\(|<", " ".join(values)) or "&" in html:
        raise Unfit

    def code(text: str) -> str:
        parts = text.split("\0")
        if len(parts) == 1:
            return source.string(text)
        if parts[0] + parts[-1] == "" and len(parts) == 3:
            return values[int(parts[1])]
        return (
            "`"
            + "".join(f"${{{values[int(p)]}}}" if i % 2 else p for i, p in enumerate(parts))
            + "`"
        )

    lines, names, open_ones = list[str](), list[str](), [("", list[str]())]
    for closing, tag, attributes, text in re.findall(r"<(/?)(\w+)([^>]*)>|([^<]+)", html):
        if text and (text.strip() or "\n" not in text):
            open_ones[-1][1].append(code(text))
        elif tag and not closing:
            names.append(
                source.fresh(*(k for k in (tag, f"{tag}2", f"{tag}3", f"{tag}4") if k not in names))
            )
            lines.append(
                source.declared(names[-1], f"document.createElement({source.string(tag)})")
            )
            for key, value in re.findall(r"([\w-]+)=[\"']([^\"']*)", attributes):
                lines.append(
                    f"{names[-1]}.setAttribute({source.string(key)}, {code(value)}){source.semi}"
                )
            open_ones[-1][1].append(names[-1])
            open_ones += [(names[-1], [])] * (tag not in ("img", "br", "input", "hr"))
        elif closing and len(open_ones) > 1:
            name, inner = open_ones.pop()
            is_text = len(inner) == 1 and inner[0] not in names
            line = (
                f"{name}.textContent = {inner[0]}"
                if is_text
                else f"{name}.append({', '.join(inner)})"
            )
            lines += [line + source.semi] * bool(inner)
    if not names or len(open_ones) > 1:
        raise Unfit
    verb = "append" if place.parent.operator == "+=" else "replaceChildren"
    lines.append(f"{place.kid().text}.{verb}({', '.join(open_ones[0][1])}){source.semi}")
    yield source.put(place.statement, "\n".join(lines))
