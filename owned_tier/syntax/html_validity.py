"""Faults of HTML that its parsers let pass: tags, the content model, attributes and references."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from owned_tier.knowledge import PACKAGED, Knowledge, reference
from owned_tier.syntax.html import ENDED_BY, Attribute, Document, Element


@dataclass(frozen=True)
class Fault:
    kind: str
    """unclosed, stray, tag, nesting, attribute, value, missing, duplicate or reference."""
    message: str
    element: Element | None = None
    attribute: Attribute | None = None


def _split(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _split(item) for key, item in value.items()}
    return tuple(value.split())


def _read_content(knowledge: Knowledge) -> Any:
    return _split(knowledge.table("rules/html/content.yaml"))


def content_model() -> Any:
    """The tables of rules/html/content.yaml, each list of names as a tuple."""
    return PACKAGED.cached(_read_content, "rules/html/content.yaml")


@functools.cache
def attributes_of(tag: str) -> frozenset[str]:
    more = content_model()["more_attributes"]
    return frozenset([*(a.name for a in reference.attributes(tag)), *more[""], *more.get(tag, ())])


def input_type(element: Element) -> str:
    return (element.get("type") or "text").lower()


def allows(element: Element, name: str) -> bool:
    """Whether the attribute means anything on this element."""
    types = content_model()["input_types"].get(name)
    if element.tag == "input" and types:
        return input_type(element) in types
    return name.startswith("data-") or name in attributes_of(element.tag)


def keywords(tag: str, name: str) -> tuple[str, ...]:
    """All the values that an attribute may take; empty if it is not limited to keywords."""
    table = content_model()["keywords"]
    return tuple(table.get(f"{tag}.{name}") or table.get(name, ()))


def faults(document: Document) -> list[Fault]:
    """Custom elements, SVG, MathML and the attributes of frameworks are left unjudged."""
    found = [Fault("stray", f"</{stray.tag}> closes nothing") for stray in document.strays]
    ids = Counter(element.get("id") for element in document.elements)
    for element in document.elements:
        tag = element.tag
        if not (element.has_end_tag or element.is_empty_tag or tag in ENDED_BY):
            found.append(Fault("unclosed", f"<{tag}> is never closed", element))
        if (name := element.get("id")) and ids[name] > 1:
            found.append(Fault("duplicate", f'the id "{name}" is used twice', element))
        if "-" in tag or element.is_foreign:
            continue
        if tag in reference.names("html_tag"):
            found += [*_nesting(element), *_attributes(element, ids)]
        else:
            found.append(Fault("tag", f"<{tag}> is not an element of HTML", element))
    return found


def _nesting(element: Element) -> Iterator[Fault]:
    model, tag = content_model(), element.tag
    parent = element.parent.tag if element.parent else ""
    if parent in ("", "template") or "-" in parent or tag in ("script", "template"):
        return
    if (
        tag not in model["only_children"].get(parent, [tag])
        or parent not in model["only_parents"].get(tag, [parent])
        or (tag in model["blocks"] and parent in model["text_level_parents"])
    ):
        yield Fault("nesting", f"<{tag}> may not be a child of <{parent}>", element)
    for ancestor in element.ancestors():
        if ancestor.tag in model["never_inside"].get(tag, ()):
            yield Fault("nesting", f"<{tag}> may not be inside <{ancestor.tag}>", element)


def _attributes(element: Element, ids: Counter[str | None]) -> Iterator[Fault]:
    model, tag = content_model(), element.tag
    for needed in model["required"].get(tag, ()):
        if all(element.get(name) is None for name in needed.split("|")):
            yield Fault("missing", f"<{tag}> needs `{needed}`", element)
    for attribute in element.attributes:
        name, value = attribute.name, attribute.value or ""
        allowed = keywords(tag, name)
        if element.attribute(name) is not attribute:
            yield Fault("duplicate", f"<{tag}> has `{name}` twice", element, attribute)
        elif not allows(element, name):
            if name.isalpha() or name.startswith("aria-"):
                yield Fault("attribute", f"this <{tag}> takes no `{name}`", element, attribute)
        elif (allowed and value.lower() not in allowed) or (
            name in model["integers"] and not value.removeprefix("-").isdigit()
        ):
            yield Fault("value", f'`{name}` may not be "{value}"', element, attribute)
        elif name in model["id_references"] and not all(map(ids.get, value.split())):
            yield Fault("reference", f'no element has the id "{value}"', element, attribute)
