"""Adding a parameter to a signature."""

from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import TextEdit


def with_default(source: Source, head: str, value: str) -> str:
    return f"{head}={value}" if source.python and ":" not in head else f"{head} = {value}"


def signature_with(
    source: Source, function: Function, text: str, index: int | None = None
) -> TextEdit:
    listed = function.parameters
    if function.node["parameter"]:
        parts = [text, function.signature.text][:: 1 if index == 0 else -1]
        return function.signature.to(f"({', '.join(parts)})")
    if function.node.kind == "lambda":
        raise Unfit
    rest = [p for p in listed if p.node.text.startswith(("**", "..."))]
    if following := (listed[index:] if index is not None else rest):
        return TextEdit(following[0].node.start, following[0].node.start, f"{text}, ")
    return source.listed(function.signature, text)
