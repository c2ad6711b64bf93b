"""Ties together parts that were built apart: a link and its target, an output and its inputs."""

from owned_tier.compose.html.markup import Node, walk
from owned_tier.compose.html.templates import Undeliverable

Content = list[Node | str]
_FORMULA = "formula"
"""An attribute of the output's template that says what it shows: an operator, or a factor."""
_STAND_IN_LEGENDS = (["Choose one"], ["Choose any"])
_ITS_FORM = "*"
"""As the `form` of a button, it means the form that the ask describes."""


def wired(content: Content) -> Content:
    nodes = list(walk(content))
    _aim_skip_link(nodes)
    _part_names(nodes)
    _merge_groups(nodes)
    _merge_links(nodes)
    for button in (node for node in nodes if node.attributes.get("form") == _ITS_FORM):
        content = _taken_out(button, nodes, content)
    for output in (node for node in nodes if _FORMULA in node.attributes):
        content = _computing(output, nodes, content)
    return content


def _aim_skip_link(nodes: list[Node]) -> None:
    links = [n for n in nodes if n.tag == "a" and str(n.content[:1]).lower().startswith("['skip")]
    for link, main in zip(links, (node for node in nodes if node.tag == "main"), strict=False):
        wanted = str(link.attributes.get("href", "")).removeprefix("#") or "main"
        link.attributes["href"] = f"#{main.attributes.setdefault('id', wanted)}"


def _part_names(nodes: list[Node]) -> None:
    """Two fields that were given no name must not be sent under the same one."""
    names: set[str | bool] = set()
    for node in (n for n in nodes if n.tag in ("input", "select", "textarea")):
        name, id = node.attributes.get("name"), str(node.attributes.get("id"))
        if name in names and id.startswith(f"{name}-"):
            node.attributes["name"] = id
        names.add(name or "")


def _merge_groups(nodes: list[Node]) -> None:
    """Radio buttons bring a fieldset, which is one too many where the ask names one for them."""
    for outer in (node for node in nodes if node.tag == "fieldset" and len(node.content) == 2):
        legend, inner = outer.content
        if isinstance(inner, Node) and inner.tag == "fieldset" and not inner.attributes:
            own = inner.content[0]
            if isinstance(own, Node) and own.content in _STAND_IN_LEGENDS:
                outer.content = [legend, *inner.content[1:]]


def _merge_links(nodes: list[Node]) -> None:
    """In "a link round an image going to /", the address is the link's."""
    for outer in (node for node in nodes if node.attributes.get("href") == "#"):
        inner = outer.content[0] if len(outer.content) == 1 else None
        if isinstance(inner, Node) and inner.tag == "a":
            outer.attributes |= inner.attributes
            outer.content = inner.content


def _taken_out(button: Node, nodes: list[Node], content: Content) -> Content:
    forms = [node for node in nodes if node.tag == "form"]
    if len(forms) != 1:
        raise Undeliverable("there is no one form for the button", "form")
    button.attributes["form"] = forms[0].attributes.setdefault("id", "form")
    for holder in nodes:
        holder.content = [node for node in holder.content if node is not button]
    return [*(node for node in content if node is not button), button]


def _computing(output: Node, nodes: list[Node], content: Content) -> Content:
    formula = str(output.attributes.pop(_FORMULA))
    inputs = [node for node in nodes if node.attributes.get("type") in ("number", "range")]
    is_operator = formula in ("+", "-", "*")
    if not inputs or (len(inputs) > 1) != is_operator:
        raise Undeliverable("the output has nothing to work from")
    ids = [str(node.attributes["id"]) for node in inputs]
    terms = [f"Number(this.elements[{id!r}].value)" for id in ids]
    factor = "" if is_operator or formula == "1" else f" * {formula}"
    output.attributes["for"] = " ".join(ids)
    name = output.attributes.setdefault("name", output.attributes.get("id", "result"))
    values = [float(str(node.attributes.setdefault("value", _start(node)))) for node in inputs]
    output.content = [f"{_result(values, formula):g}"]
    form = next((node for node in nodes if node.tag == "form"), None)
    if form is None:
        content = [form := Node("form", {}, content)]
    sum_text = f" {formula} ".join(terms)
    form.attributes["oninput"] = f"this.elements[{name!r}].value = {sum_text}{factor}"
    return content


def _start(node: Node) -> str:
    return str(node.attributes.get("min", "0"))


def _result(values: list[float], formula: str) -> float:
    result, *rest = values
    for value in rest:
        result = {"+": result + value, "-": result - value, "*": result * value}[formula]
    return result if rest else result * float(formula)
