"""What an ask shows of the page: its selectors, and any pasted HTML and CSS."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any

from owned_tier.compose.css.selectors import last, names, outer, stateless, tag_of
from owned_tier.english import split_identifier, stem
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.css import Rule, compounds, parse_sheet, split


def page_elements(html: str) -> list[Any]:
    """The lxml elements of a page or a fragment."""
    if not html.strip():
        return []
    from lxml import etree

    root = etree.fromstring(html.encode(), etree.HTMLParser(encoding="utf-8"))
    return [] if root is None else list(root.iter(etree.Element))


def is_markup(snippet: Snippet) -> bool:
    """Whoever wants CSS may mark the fence `css`, though it holds their HTML."""
    is_tagged = snippet.code.lstrip().startswith("<") and "{" not in snippet.code
    return snippet.lang == "html" or (snippet.lang == "css" and is_tagged)


def handles(element: Any) -> list[str]:
    """The simple selectors that match an element, the most usual first."""
    ids = [f"#{element.get('id')}"] if element.get("id") else []
    return [*(f".{name}" for name in element.get("class", "").split()), *ids, element.tag]


def matches(compound: str, element: Any) -> bool:
    """By tag, class and id alone."""
    plain = re.sub(r"\[[^\]]*\]|::?[\w-]+(?:\([^()]*\))?", "", compound)
    return set(re.findall(r"[.#]?[\w-]+", plain)) <= set(handles(element))


class Scene:
    def __init__(self, ask: Ask, tables: Mapping[str, Any], sheet: Rule | None = None) -> None:
        self.tables = tables
        self.sheet = sheet or parse_sheet("")
        self.words = ask.reading.text
        tokens = ask.reading.tokens
        html = [snippet.code for snippet in ask.snippets if is_markup(snippet)]
        self.markup = re.search(r"<(\w+)[^<>]*>.*</\1>", self.words)
        """A whole fragment of HTML in the middle of a sentence."""
        tags = [token.text for token in tokens if "element" in token.types]
        html += [self.markup[0]] if self.markup else tags
        self.elements = [e for e in page_elements("".join(html)) if e.tag not in ("html", "body")]
        self.typed = [t.value for t in tokens if "selector" in t.types and "colour" not in t.types]
        self.styled = list(
            dict.fromkeys(stateless(s) for rule in self.sheet.walk() for s in rule.selectors)
        )
        self.inside: dict[str, str] = {}
        """What the words say that each selector is inside."""

    def named(self, words: Sequence[str]) -> str | None:
        """The one selector on show that these words describe: "the badge" for `.sale-badge`."""
        wanted = [self._root(word) for word in words]
        marked = [handle for e in self.elements for handle in handles(e)[:-1]]
        parts = [part for selector in self.styled for part in compounds(selector)]
        for known in (self.styled, self.typed, marked, parts):
            spelt = {selector: self._words(selector) for selector in known}
            exact = [s for s, own in spelt.items() if own == wanted]
            ending = [s for s, own in spelt.items() if own[-len(wanted) :] == wanted]
            within = [s for s, own in spelt.items() if set(wanted) <= set(own)]
            if found := exact or ending or within:
                plainest = min(found, key=len)
                return plainest if all(s.startswith(plainest) for s in found) else None
        return None

    def is_holder(self, selector: str) -> bool:
        """Whether its tag or its name says that it holds other elements."""
        if tag := tag_of(selector):
            return tag not in self.tables["leaves"]
        rules = [rule for rule in self.sheet.walk() if selector in rule.selectors]
        if any((d := r.get("display")) and d.value in ("flex", "grid") for r in rules):
            return True
        words = split_identifier(re.sub(r"[:\[].*", "", last(selector)))[-1:]
        return any(w in self.tables["containers"] or re.search("[^su]s$", w) for w in words)

    def has_word(self, word: str) -> bool:
        return self._root(word) in self._roots

    @functools.cached_property
    def _roots(self) -> set[str]:
        marked = [handle for element in self.elements for handle in handles(element)[:-1]]
        shown = " ".join([*self.styled, *self.typed, *marked])
        return set(map(self._root, split_identifier(shown)))

    def sole(self) -> str:
        """The selector that every other in the sheet starts with, if there is one."""
        own = [selector for selector in self.styled if selector not in (":root", "*")]
        plainest = min(own, key=len, default="")
        extends = re.compile(rf"{re.escape(plainest)}(?![\w-])")
        return plainest if all(map(extends.match, own)) else ""

    def _root(self, word: str) -> str:
        return stem(self.tables["same_things"].get(word.lower().removesuffix("s"), word.lower()))

    def _words(self, selector: str) -> list[str]:
        own = re.sub(r"^\w+(?=[.#])|[:\[].*", "", last(selector))
        return [self._root(word) for word in split_identifier(own)]

    def element(self, selector: str) -> Any:
        return next((e for e in self.elements if matches(last(selector), e)), None)

    def parent(self, selector: str) -> str:
        """The container of what the selector matches, or nothing if it is not known."""
        if len(members := split(selector, ",")) > 1 and not outer(selector):
            parents = set(map(self.parent, members))
            return parents.pop() if len(parents) == 1 else ""
        element = self.element(selector)
        around = None if element is None else element.getparent()
        if around is not None and around.tag != "body":
            above = outer(selector)
            if above and matches(last(above), around):
                return above
            own = handles(around)[0]
            return f"{above} {own}" if above and own == around.tag else own
        above = outer(selector) or self.inside.get(selector, "") or self._holder(selector)
        if tag_of(selector) in ("td", "th") and not above:
            return "table"
        return f"{above} ul" if tag_of(selector) == "li" and last(above) == "nav" else above

    def _holder(self, selector: str) -> str:
        """The other selector of the ask whose name says that it holds this one."""
        others = [other for other in dict.fromkeys(self.typed) if other != selector]
        if selector not in [*self.typed, "main"] or re.search(self.tables["holders"], selector):
            return ""
        found = [
            o for o in others if o == selector + "s" or selector.startswith((o + "-", o + "_"))
        ]
        found = found or [other for other in others if re.search(self.tables["holders"], other)]
        return str(found[0]) if len(found) == 1 else ""

    def relation(self, one: str, other: str) -> str:
        """How `other` stands to `one`: ` ` inside, `+` or `~` after, `<` around; or nothing."""
        if other in self.inside and names(one, self.inside[other]):
            return " "
        if any(names(one, inner) and names(other, out) for inner, out in self.inside.items()):
            return "<"
        first, second = self.element(one), self.element(other)
        if first is None or second is None:
            return ""
        if first in second.iterancestors():
            return " "
        if second in first.iterancestors():
            return "<"
        return "+" if first.getnext() is second else "~" * (second in first.itersiblings())

    def kinds(self, selector: str) -> set[str]:
        element = self.element(selector)
        subject = last(stateless(split(selector, ",")[0])) + "".join(
            re.findall(r"::\w+", selector)[:1]
        )
        if element is not None and not tag_of(subject) and subject != "*":
            subject = element.tag + subject
        if {selector} == set(self.typed) and not tag_of(subject) and not self.styled:
            nouns = set(re.findall(r"(?<![.#\w-])[a-z]+", self.words)) & {
                *self.tables["kind_nouns"]
            }
            subject += "".join(f".{noun}" for noun in sorted(nouns))
        kinds = {kind for kind, shape in self.tables["kinds"].items() if re.search(shape, subject)}
        is_lettered = not tag_of(subject) and re.search(r"\b(initials|letters?)\b", self.words)
        return kinds - {"media"} if is_lettered else kinds
