"""Whether a repair has touched all that the asker complains of."""

from dataclasses import dataclass

from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.html import Document, parse_html

TOPIC = "rules/html/complaints.yaml"


@dataclass(frozen=True, kw_only=True, eq=False)
class Complaint(Entry):
    phrases: list[str]
    attributes: str = ""
    tags: str = ""
    ask: str
    """Words that make this complaint."""

    def state(self, document: Document) -> list[object]:
        """All in the document that could cause it."""
        names, tags = self.attributes.split(), self.tags.split()
        found: list[object] = []
        for at, element in enumerate(document.elements):
            found += [(element.tag, a.name, a.value) for a in element.attributes if a.name in names]
            if element.tag in tags:
                is_held = bool(element.parent and element.parent.tag)
                found.append((at, element.tag, is_held, element.has_end_tag, element.text))
        return found


def load_complaints(knowledge: Knowledge) -> list[Complaint]:
    return knowledge.load(TOPIC, Complaint)


def unmet(ask: Ask, repaired: str, knowledge: Knowledge) -> str:
    """The words of a complaint about something that the repair left as it was."""
    if len(ask.snippets) != 1:
        return ""
    before, after = parse_html(ask.snippets[0].code), parse_html(repaired)
    for complaint in knowledge.cached(load_complaints, TOPIC):
        matches = said(ask, complaint.phrases, knowledge)
        if matches and complaint.state(before) == complaint.state(after):
            return ask.reading.typed(matches[0].start, matches[0].end)
    return ""
