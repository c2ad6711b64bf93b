"""A snippet as it is being changed. Elements are followed from one change to the next."""

import re
from collections.abc import Iterable, Mapping, Sequence

from owned_tier.compose.html.actions import Rewriter
from owned_tier.compose.html.markup import JOINED, joined
from owned_tier.compose.html.schema import Lexicon, Part, Trait
from owned_tier.compose.html.templates import Undeliverable, Value, as_text
from owned_tier.modify.html.renaming import renamed
from owned_tier.modify.html.schema import Case, Edit, Edits
from owned_tier.syntax.edits import OverlappingEdits, TextEdit, apply_edits
from owned_tier.syntax.html import Element, parse_html
from owned_tier.syntax.html_validity import allows

Values = Mapping[str, Value]


class Draft:
    def __init__(self, page: Rewriter, edits: Edits, lexicon: Lexicon) -> None:
        self.page, self._edits, self._lexicon = page, edits, lexicon
        self.added: list[Element] = []
        """What the last change put in."""
        self._givers = {edit.gives: edit for edit in edits.edits if edit.gives}
        self._parts: dict[Element, Part] = {}
        self._successors: dict[Element, Element | None] = {}

    @property
    def source(self) -> str:
        return self.page.document.source

    def current(self, elements: Iterable[Element]) -> list[Element]:
        """What these elements have become. One that is gone is left out."""
        found = []
        for element in elements:
            latest: Element | None = element
            while latest in self._successors:
                assert latest
                latest = self._successors[latest]
            found += [latest] if latest else []
        return found

    def apply(self, edits: Iterable[TextEdit]) -> None:
        edits = list(dict.fromkeys(edits))
        if not edits:
            return
        try:
            document = parse_html(apply_edits(self.source, edits))
        except OverlappingEdits as error:
            raise Undeliverable("those changes overlap") from error
        starts = {element.start: element for element in document.elements}
        pending, shift = sorted(edits, key=lambda edit: -edit.end), 0
        for old in self.page.document.elements:
            while pending and pending[-1].end <= old.start:
                passed = pending.pop()
                shift += len(passed.text) - passed.end + passed.start
            is_cut = pending and pending[-1].start <= old.start and not pending[-1].text
            self._successors[old] = None if is_cut else starts.get(old.start + shift)
        kept = {self._successors[old] for old in self.page.document.elements}
        self.added = [element for element in document.elements if element not in kept]
        self.page, self._parts = Rewriter(document), {}

    def case_for(self, edit: Edit, element: Element, values: Values) -> Case | None:
        holds, bound = self.page.paths.holds, texts(values)
        return next((case for case in edit.cases if holds(case.on, element, **bound)), None)

    def takes(self, element: Element, values: Values, trait: Trait | None) -> bool:
        """Whether the element can be given all these values."""
        if trait and trait.on and not self._is_described(element, trait.on):
            return False
        return all(
            self._giver(element, *pair) or self._allows(element, *pair) for pair in values.items()
        )

    def give(self, elements: Sequence[Element], values: Values) -> None:
        for name, value in values.items():
            if name == "id" and len(elements) > 1 and value:
                raise Undeliverable("an id cannot be shared")
            self.apply(e for at in self.current(elements) for e in self._given(at, name, value))

    def _given(self, element: Element, name: str, value: Value) -> Iterable[TextEdit]:
        if case := self._giver(element, name, value):
            return self.page.edits(case.do, element, {"v": as_text(value)})
        old, text = element.get(name), as_text(value)
        if name == "id" and old and text:
            return renamed(self.page.document, "id", old, text)
        if name in JOINED and name != "accept" and old and text:
            text = joined(name, old, text)
        return self.page.editor.set(
            element, name, text if isinstance(value, str | tuple) else value
        )

    def _giver(self, element: Element, name: str, value: Value) -> Case | None:
        edit = self._givers.get(name) if value else None
        return self.case_for(edit, element, {"v": value}) if edit else None

    def _allows(self, element: Element, name: str, value: Value) -> bool:
        if value is None or value is False:
            return element.attribute(name) is not None
        if name in ("href", "src", "action") and not re.search(r"[/#.:?]", as_text(value)):
            return False
        return allows(element, name) and name not in ("label", "text")

    def _is_described(self, element: Element, kinds: list[str]) -> bool:
        if not self._parts:
            for noun in (noun for noun in reversed(self._edits.nouns) if noun.part):
                found = self.page.paths.select(noun.path)
                self._parts |= dict.fromkeys(found, self._lexicon.parts[noun.part])
        part = self._parts.get(element) or self._lexicon.by_tag.get(element.tag)
        return bool(part and part.is_any(kinds))


def texts(values: Values) -> dict[str, str]:
    """For XPath, in which a list is its items on lines of their own."""
    return {
        name: "\n".join(item.text for item in value) if isinstance(value, tuple) else as_text(value)
        for name, value in values.items()
    }
