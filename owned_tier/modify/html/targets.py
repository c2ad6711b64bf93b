"""Finds the elements that words point to: by tag, id, class, text, label or position."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.english import Match, Reading, split_identifier, stem
from owned_tier.english.words import spelling
from owned_tier.modify.html.schema import Edit, Noun
from owned_tier.syntax.html import Document, Element, parse_html
from owned_tier.syntax.html_paths import Paths

CONTROLS = ("input", "select", "textarea")
_NAMING = ("id", "name", "class", "placeholder", "alt", "aria-label", "title", "value", "type")
_SELECTOR = re.compile(r"""([.#]?)([\w-]+)|\[([\w-]+)(?:=["']?([^\]"']*)["']?)?\]""")
_LONGEST_NAME = 6
_EVERY = frozenset(["all", "every", "each", "both"])
Name = tuple[str, ...]


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    elements: tuple[Element, ...]
    plural: bool = False
    """Several elements are meant. Otherwise several are candidates, of which one must fit."""
    others: bool = False
    """It means those like the ones spoken of before, less them."""


@functools.lru_cache(maxsize=4)
def _labels(document: Document) -> dict[str, Element]:
    return {name: e for e in reversed(document.tagged("label")) if (name := e.get("for"))}


def label_of(control: Element, document: Document) -> Element | None:
    tied = _labels(document).get(control.get("id") or "")
    return tied or next((a for a in control.ancestors() if a.tag == "label"), None)


def _words(text: str) -> Name:
    return tuple(stem(word) for word in split_identifier(text)) or (text.strip(),)


class Targets:
    def __init__(self, reading: Reading, paths: Paths, matches: Sequence[Match[Noun | Edit | str]]):
        self._reading, self._tokens, self._paths = reading, reading.tokens, paths
        self._document = paths.document
        self._matches = matches
        grammatical = spelling()["grammatical"]
        self._idle = {at for at, token in enumerate(self._tokens) if token.text in grammatical}
        self._names: dict[Name, list[Element]] = defaultdict(list)
        for element in self._document.elements:
            for name in dict.fromkeys(map(_words, self._names_of(element))):
                self._names[name].append(element)
        self.named = list(self._named())
        """The mentions that use an element's own words."""

    def mentions(self) -> list[Mention]:
        found = [*self._literals(), *self.named, *self._nouns()]
        found += self._placed(found)
        found += self._related(found)
        return [self._counted(m) for m in found if m.elements and not self._is_new(m)]

    def _names_of(self, element: Element) -> Iterator[str]:
        yield from filter(None, map(element.get, _NAMING))
        yield from element.classes
        for address in filter(None, map(element.get, ("src", "href"))):
            file = address.rstrip("/").rpartition("/")[2]
            yield from (file, file.partition(".")[0])
        holds_words = any(not isinstance(n, Element) and n.value.strip() for n in element.content)
        if holds_words or element.tag in ("li", "a", "button", "td", "th"):
            yield element.text
        if element.tag in CONTROLS and (label := label_of(element, self._document)):
            yield label.text
        if element.tag == "label" and element.get("for"):
            yield element.get("for") or ""
        first = next(iter(element.children), None)
        if first and re.fullmatch(r"h\d|legend|summary|caption|td|th", first.tag):
            yield first.text
        siblings = (
            element.parent.children
            if element.tag in ("ul", "ol", "table") and element.parent
            else []
        )
        if element in siblings[1:]:
            yield siblings[siblings.index(element) - 1].text

    def _spelt(self, start: int, end: int) -> Name:
        token = self._tokens[start]
        is_literal = end == start + 1 and isinstance(token.value, str)
        return _words(token.value if is_literal else self._reading.typed(start, end))

    def _spans(self, end: int) -> Iterator[int]:
        """Where a name that ends here may start."""
        for start in range(end - 1, max(end - 1 - _LONGEST_NAME, -1), -1):
            # The £ of "Coffee £3" is no part of the name.
            is_sign = start < end - 1 and self._tokens[end - 1].text in ("£", "$", "€")
            if self._tokens[start].is_mark or is_sign:
                return
            yield start

    def _literals(self) -> Iterator[Mention]:
        for at, token in enumerate(self._tokens):
            if "element" in token.types:
                for model in parse_html(token.text).elements:
                    alike = [
                        element
                        for element in self._document.tagged(model.tag)
                        if all(element.get(a.name) == (a.value or "") for a in model.attributes)
                    ]
                    plural = [t.text for t in self._tokens[at + 1 : at + 2]] in (
                        ["tags"],
                        ["elements"],
                        ["s"],
                    )
                    yield Mention(at, at + 1 + plural, tuple(alike), plural)
            elif "selector" in token.types:
                chosen = [e for e in self._document.elements if _is_selected(e, token.value)]
                yield Mention(at, at + 1, tuple(chosen), plural=True)

    def _named(self) -> Iterator[Mention]:
        """A name alone means a field before its label, and an element before its wrapper."""
        for end in range(1, len(self._tokens) + 1):
            for start in self._spans(end):
                is_idle = self._idle.issuperset(range(start, end))
                if is_idle and not self._reading.typed(start, end).istitle():
                    continue
                found = self._names.get(self._spelt(start, end), [])
                found = [e for e in found if e.tag in CONTROLS] or found
                yield Mention(start, end, tuple(found))
                if end < len(self._tokens) and self._tokens[end].text == "one":
                    yield Mention(start, end + 1, tuple(found))

    def _nouns(self) -> Iterator[Mention]:
        for match in self._matches:
            if not isinstance(match.key, Noun):
                continue
            found = self._paths.select(match.key.path)
            last = self._tokens[match.end - 1].text
            plural = bool(re.search(r"[^su]s$", last)) or match.key.id == "everything"
            is_rest = match.key.id == "others"
            yield Mention(match.start, match.end, tuple(found), plural or is_rest, is_rest)
            for start in self._spans(match.start):
                if (
                    not self._idle.issuperset(range(start, match.start))
                    or self._reading.typed(start, match.start).istitle()
                ):
                    yield Mention(start, match.end, self._called(found, start, match.start), plural)
            leads = [m.end for m in self._matches if m.key == "called" and m.start == match.end]
            for start in (match.end, *leads):
                for end in range(start + 1, min(start + _LONGEST_NAME, len(self._tokens)) + 1):
                    if start > match.end or not self._tokens[start].is_word:
                        yield Mention(match.start, end, self._called(found, start, end), plural)

    def _called(self, among: list[Element], start: int, end: int) -> tuple[Element, ...]:
        """Those with this name; failing that, with these words in a name; failing that, inside."""
        words = self._spelt(start, end)
        if any(token.is_mark for token in self._tokens[start:end]):
            return ()
        exact = set(self._names.get(words, []))
        loose = {e for name, found in self._names.items() if set(words) < set(name) for e in found}
        holders = {*exact, *self._document.tagged(words[0] * (len(words) == 1))}
        inside = {e for e in among if not holders.isdisjoint(e.ancestors())}
        around = {ancestor for named in exact for ancestor in named.ancestors()}
        choices = (
            tuple(e for e in among if e in found) for found in (exact, loose, inside, around)
        )
        return next(filter(None, choices), ())

    def _placed(self, found: list[Mention]) -> list[Mention]:
        placed = []
        for match in (m for m in self._matches if m.key == "position"):
            which = match.slots["is"]
            count = which.get("count", 1)
            index = which.get("n", 0) - 1 if which.value == "nth" else int(which.value)
            for mention in self._counted_by(match.end, found):
                chosen = (
                    mention.elements[index:][:count]
                    if index >= 0
                    else mention.elements[: len(mention.elements) + index + 1][-count:]
                )
                placed.append(Mention(match.start, mention.end, chosen, count > 1))
        return placed

    def _counted_by(self, at: int, found: list[Mention]) -> list[Mention]:
        """What a position counts: its noun, the next one ("first and last items"), or "one"."""
        word = self._tokens[at].text if at < len(self._tokens) else ""
        nouns = [m for m in found if m.start == at and m.elements]
        # In a table, "the first invoice" and "the second" count the rows under the headings.
        rows = tuple(self._paths.select("//tr[td][count(//table) = 1]/*[1]"))
        if rows and not any(
            len(m.elements) > 1 and m.elements[0].tag == m.elements[-1].tag for m in nouns
        ):
            is_noun = word == "one" or (
                word.isalpha() and at not in self._idle and word != "column"
            )
            return [Mention(at, at + is_noun, rows)] * (word != "column")
        if word not in ("and", "one") and nouns:
            return nouns
        if word not in ("and", "one", "", ",", ".", ":", "should", "is", "to", "gets", "says"):
            return []
        end = at + (word == "one")
        runs = (m for m in found if len(m.elements) > 1 and len({e.tag for e in m.elements}) == 1)
        groups = [m for m in runs if (m.start > at) == (word == "and")]
        if groups:
            return [Mention(at, end, min(groups, key=lambda m: abs(m.start - at)).elements)]
        counts = Counter(e.tag for e in self._document.elements if e.tag not in ("label", "br"))
        repeated = [tag for tag, count in counts.items() if count > 1 and tag != "summary"]
        return [Mention(at, end, tuple(self._document.tagged(*repeated)))] * (len(repeated) == 1)

    def _related(self, found: list[Mention]) -> list[Mention]:
        """One mention narrowed by another: "the links in the nav", "all fields except phone"."""
        # "The Large size" is the option in the field of that name.
        related = [
            replace(one, end=other.end)
            for one in found
            for other in found
            if other.start == one.end and len(one.elements) == 1
            if set(one.elements[0].ancestors()) & set(other.elements)
        ]
        found = [*found, *related]
        for match in (m for m in self._matches if m.key in ("within", "except")):
            starts = (match.end, match.end + (match.end in self._idle))
            for one in (m for m in found if m.end == match.start):
                for other in (m for m in found if m.start in starts and m.elements):
                    if match.key == "except":
                        among = _opened(one.elements, other.elements)
                        kept = [e for e in among if e not in other.elements]
                        # "The gallery pictures but not the logo" takes nothing away.
                        is_apart = {e.tag for e in among} == {e.tag for e in other.elements}
                        kept *= len(kept) < len(among) or is_apart
                    else:
                        kept = [e for e in one.elements if set(e.ancestors()) & set(other.elements)]
                    related.append(replace(one, end=other.end, elements=tuple(kept)))
        return related

    def _before(self, mention: Mention) -> list[str]:
        return [token.text for token in self._tokens[max(mention.start - 3, 0) : mention.start]]

    def _is_new(self, mention: Mention) -> bool:
        return self._before(mention)[-1:] in (["a"], ["an"], ["another"])

    def _counted(self, mention: Mention) -> Mention:
        before = [word for word in self._before(mention) if word not in ("the", "of")]
        return replace(mention, plural=True) if _EVERY.intersection(before[-1:]) else mention


def _opened(whole: Sequence[Element], less: Sequence[Element]) -> Sequence[Element]:
    """All but one field is the other fields, not the form that holds them."""
    if not set(whole).isdisjoint(less) or any(e.tag not in CONTROLS for e in less):
        return whole
    return [inner for e in whole for inner in e.descendants() if inner.tag in CONTROLS]


def _is_selected(element: Element, selector: str) -> bool:
    if _SELECTOR.sub("", selector):
        return False
    for mark, name, attribute, value in _SELECTOR.findall(selector):
        if attribute:
            holds = element.get(attribute) == value if value else element.attribute(attribute)
        else:
            names = {"#": [element.get("id") or ""], ".": element.classes, "": [element.tag]}
            holds = name in names[mark]
        if not holds:
            return False
    return True
