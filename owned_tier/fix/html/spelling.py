"""Tags, attributes, keywords and ids that are a slip away from real ones."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rapidfuzz.distance import OSA

from owned_tier.compose.html.actions import Rewriter
from owned_tier.fix.findings import Finding
from owned_tier.fix.html.schema import HtmlRule
from owned_tier.knowledge import reference
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import Attribute, Element
from owned_tier.syntax.html_validity import allows, attributes_of, content_model, keywords

Rules = Mapping[str, HtmlRule]


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The one choice within a slip or two; letter case and hyphens count for nothing."""

    def plain(text: str) -> str:
        return text.lower().replace("-", "").replace("_", "")

    limit = 1 if len(word) < 7 else 2
    distances = {choice: OSA.distance(plain(word), plain(choice)) for choice in choices}
    least = min(distances.values(), default=limit + 1)
    best = [choice for choice, distance in distances.items() if distance == least]
    if len(best) > 1:
        best = [choice for choice in best if sorted(choice) == sorted(word)] or best
    return best[0] if len(best) == 1 and least <= limit * (len(word) > 2) else None


def _finding(rule: HtmlRule, old: str, new: str, edits: list[TextEdit]) -> Finding:
    reason = rule.reason.replace("OLD", old).replace("NEW", new)
    return rule.finding(edits[0].start, edits[0].end, edits, reason)


def misspelt_tags(page: Rewriter, rules: Rules) -> Iterator[Finding]:
    known = reference.names("html_tag")
    for element in page.document.elements:
        tag = element.tag
        is_component = page.document.source[element.start + 1].isupper() or not tag.isalnum()
        if (
            tag in known
            or tag in content_model()["obsolete_tags"]
            or element.is_foreign
            or is_component
        ):
            continue
        if meant := nearest(tag, known):
            yield _finding(
                rules["misspelt-tag"], tag, meant, list(page.editor.retag(element, meant))
            )


def misspelt_attributes(page: Rewriter, rules: Rules) -> Iterator[Finding]:
    known = reference.names("html_tag")
    ids = {name for element in page.document.elements if (name := element.get("id"))}
    for element in page.document.elements:
        if element.tag in known and not element.is_foreign:
            for attribute in element.attributes:
                yield from _misspelt(element, attribute, ids, page, rules)


def _misspelt(
    element: Element, attribute: Attribute, ids: set[str], page: Rewriter, rules: Rules
) -> Iterator[Finding]:
    name, value = attribute.name, attribute.value or ""
    own = attributes_of(element.tag)
    is_real = name in reference.names("html_attribute") or name.startswith(
        ("data-", "v-", "x-", "ng-", "hx-")
    )
    if name not in own and not is_real and name.replace("-", "").replace("_", "").isalpha():
        meant = nearest(name, (a for a in own if allows(element, a) and not element.attribute(a)))
        if meant:
            edit = TextEdit(attribute.start, attribute.start + len(name), meant)
            yield _finding(rules["misspelt-attribute"], name, meant, [edit])
        return
    suggested = content_model()["usual_values"]
    choices = keywords(element.tag, name) or suggested.get(f"{element.tag}.{name}", ())
    if choices and value and value.lower() not in choices and (meant := nearest(value, choices)):
        yield _finding(
            rules["misspelt-value"], value, meant, [page.editor.revalue(attribute, meant)]
        )
    mark = "#" * (name == "href" and value.startswith("#"))
    wanted = value.removeprefix(mark)
    refers = mark or (name in content_model()["id_references"] and " " not in value)
    meant = nearest(wanted, ids) if refers and wanted not in ids else None
    # "step-2" is not a slip for "step-1".
    if meant and re.findall(r"\d", wanted) == re.findall(r"\d", meant):
        edit = page.editor.revalue(attribute, mark + meant)
        yield _finding(rules["misspelt-id"], wanted, meant, [edit])
