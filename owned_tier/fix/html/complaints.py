"""Whether a repair has touched all that the asker complains of."""

from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.compose.html.excuses import is_label, sentences
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.reading import Ask
from owned_tier.syntax.html import Document, parse_html
from owned_tier.syntax.html_paths import Paths

TOPIC = "rules/html/complaints.yaml"
_VALUES = frozenset(["quoted", "path", "url", "email"])
_PLACING = frozenset(["under", "above", "below", "over", "beside", "say", "read", "be", "as"])


@dataclass(frozen=True, kw_only=True, eq=False)
class Complaint(Entry):
    phrases: list[str]
    attributes: str = ""
    tags: str = ""
    holds: str = ""
    """An XPath test. Markup that passes it meets the words, changed or not."""
    sample: str = ""
    """Markup that passes `holds`."""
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

    def is_met(self, before: Document, after: Document) -> bool:
        if self.holds:
            return Paths(after).holds(self.holds)
        return self.state(before) != self.state(after)


def load_complaints(knowledge: Knowledge) -> list[Complaint]:
    return knowledge.load(TOPIC, Complaint)


def unmet(ask: Ask, repaired: str, knowledge: Knowledge) -> str:
    """The words of a complaint about something that the repair left as it was."""
    if len(ask.snippets) != 1:
        return ""
    before, after = parse_html(ask.snippets[0].code), parse_html(repaired)
    for complaint in knowledge.cached(load_complaints, TOPIC):
        matches = said(ask, complaint.phrases, knowledge)
        if matches and not complaint.is_met(before, after):
            return ask.reading.typed(matches[0].start, matches[0].end)
    known = f"{ask.snippets[0].code} {repaired}".casefold()
    return next((name for name in _wished(ask, knowledge) if name.casefold() not in known), "")


def _wished(ask: Ask, knowledge: Knowledge) -> Iterator[str]:
    """The names and values that the ask says the markup should have."""
    reading = ask.reading
    for match in said(ask, ["<wished_names>"], knowledge):
        yield from (reading.typed(at, at + 1) for at in (match.end - 3, match.end - 1))
    wishes = [match.end for match in said(ask, ["<requires>", "(suppose|mean) to"], knowledge)]
    for span in sentences(reading):
        for at in range(min((end for end in wishes if end in span), default=span.stop), span.stop):
            token = reading.tokens[at]
            if token.text in ("but", "not", "instead", "like"):
                break
            if token.types & _VALUES:
                yield reading.typed(at, at + 1).strip("\"'`“”‘’")
            elif is_label(reading, at) and reading.tokens[at - 1].text in _PLACING:
                yield token.text
