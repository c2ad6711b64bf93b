"""The elements that an ask speaks of: as typed, described, pointed back to, or pasted."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import Capture, Reading, split_identifier, stem
from owned_tier.generate.browser.schema import Unfit
from owned_tier.syntax.html import Element, parse_html

FIELDS = frozenset(["input", "textarea", "select", "checkbox", "radio", "range", "file", "number"])
_TYPED_INPUTS = ("checkbox", "radio", "range", "file", "number")
_SIMPLE = re.compile(r"[A-Za-z_][\w-]*")


@dataclass(eq=False)
class Target:
    selector: str
    kind: str = ""
    """A tag, or the type of an input. Empty if nothing says."""
    variable: str = ""
    pasted: Element | None = None
    assumed: bool = False
    used: bool = False
    """Whether the script declares its variable."""
    seen: bool = False
    many: bool = False
    """Whether its variable holds every match."""
    nouns: set[str] = field(default_factory=set)

    @property
    def is_single(self) -> bool:
        last = self.selector.split()[-1]
        return "," not in self.selector and ("#" in last or last in ("body", "html", "tbody"))

    @property
    def words(self) -> list[str]:
        last = re.findall(r"[A-Za-z][\w-]*", self.selector.split()[-1].split(":")[0]) or ["element"]
        return [w.lower() for part in last[-1].split("-") for w in split_identifier(part)]


def string(text: object) -> str:
    """A JavaScript string that is safe inside a script element too."""
    return json.dumps(str(text), ensure_ascii=False).replace("</", "<\\/")


def camel(words: list[str]) -> str:
    return words[0] + "".join(word.capitalize() for word in words[1:])


def kind_of(element: Element) -> str:
    kind = (element.get("type") or "").lower()
    if element.tag == "input" and kind in ("submit", "button"):
        return "button"
    return kind if element.tag == "input" and kind in _TYPED_INPUTS else element.tag


def selector_of(element: Element) -> str:
    if _SIMPLE.fullmatch(name := element.get("id") or ""):
        return f"#{name}"
    if element.classes and _SIMPLE.fullmatch(element.classes[0]):
        return f".{element.classes[0]}"
    if _SIMPLE.fullmatch(name := element.get("name") or ""):
        return f'{element.tag}[name="{name}"]'
    return element.tag


class Cast:
    """Every element of one ask, by selector."""

    def __init__(self, reading: Reading, html: str, facts: dict[str, Any]) -> None:
        self.reading, self.html, self.facts = reading, html, facts
        self.targets: dict[str, Target] = {}
        self.pasted = parse_html(html).elements
        for element in self.pasted:
            self.target(selector_of(element), kind_of(element)).pasted = element
        self.typed = [t.value for t in reading.tokens if self.is_selector(t.value, t.types)]
        for selector in self.typed:
            self.target(selector)
        for listed, noun in re.findall(r"((?:#[\w-]+(?:,| and) )+#[\w-]+) (\w+)", reading.text):
            for selector in re.findall(r"#[\w-]+", listed):  # "#a and #b inputs"
                self.target(selector, facts["plurals"].get(noun, ""))

    def is_selector(self, text: object, types: frozenset[str]) -> bool:
        if not isinstance(text, str) or not types & {"selector", "quoted", "code"}:
            return False
        head = re.match(r"([a-z][a-z\d]*)?(?:[#.][A-Za-z_]|\[|:[a-z])[^<{}]*\Z", text)
        return bool(head and (not head[1] or head[1] in self.facts["tags"].split()))

    def target(self, selector: str, kind: str = "") -> Target:
        if selector not in self.targets:
            made = self.targets[selector] = Target(selector)
            last = selector.split()[-1]
            made.kind = tag[0] if (tag := re.match(r"[a-z][a-z\d]*", last)) else ""
            made.pasted = next((e for e in self.pasted if _fits(e, last)), None)
            made.kind = kind_of(made.pasted) if made.pasted else made.kind
        found = self.targets[selector]
        if kind and (not found.kind or (found.kind == "input" and kind in FIELDS)):
            found.kind = kind
        return found

    def likely_kind(self, target: Target) -> str:
        return target.kind or str(self.facts["named"].get(target.words[-1], ""))

    def written(self, capture: Capture) -> Target | None:
        """The element, if the words give its selector."""
        form, name = capture.value, capture.get("s")
        kind = str(capture.get("kind", "")).replace("any", "")
        if form == "> typed":
            if not self.is_selector(name, self.reading.tokens[capture.slots["s"].start].types):
                raise Unfit(f"{name} is not a selector")
            found = self._after_id(capture, name, kind) or self.target(name, kind)
        elif form in ("> id", "> class", "> name"):
            if not _SIMPLE.fullmatch(name := str(name).lstrip("#.")):
                raise Unfit(f"{name} is not a name")
            selector = {"> id": f"#{name}", "> class": f".{name}", "> name": f'[name="{name}"]'}
            found = self.target(selector[form], kind)
        elif form == "> markup" and (elements := parse_html(name).elements):
            found = self.target(selector_of(elements[0]), kind_of(elements[0]))
        elif form == "> nick" and (nicknamed := self.nicknamed(capture.text)):
            return nicknamed
        elif form == "> page":
            found = self.target(capture.get("part"))
        else:
            return None
        found.nouns |= {stem(w) for w in re.findall(r"(?<![#.\w-])[a-z]+", capture.text.lower())}
        return found

    def _after_id(self, capture: Capture, name: str, kind: str) -> Target | None:
        """In "#list li" and "#nav links", the noun is for what the element holds."""
        noun = capture.slots.get("kind")
        if not noun or noun.start < capture.slots["s"].start or not self.target(name).is_single:
            return None
        if capture.slots["s"].end != noun.start:
            return None
        is_plural = bool(re.search("[^s]s$", noun.text)) and kind in ("a", "img", "p")
        if kind not in self.facts["inner"].split() and not is_plural:
            return None
        if kind == "tbody":
            self.target(name, "table")
        return self.target(f"{name} {kind}", kind)

    def described_in(self, capture: Capture) -> Target:
        """ "The items" of an element that nothing else describes are its children."""
        if not re.fullmatch("items?|elements?", capture.text):
            return self.described(capture)
        return self.target("> *")

    def described(self, capture: Capture) -> Target:
        """ "The button", "the search box": the one known element that fits, else an assumed one."""
        if (noun := capture.slots.get("kind")) is None:
            raise Unfit(f"*{capture.text}* is not an element")
        kind, word = str(noun.value), str(capture.get("w", "")).lower()
        known = [t for t in self.targets.values() if t.selector not in ("body", "html")]
        fitting = [t for t in known if self._may_be(t, kind)]
        last = noun.text.lower().split()[-1]
        for name in filter(None, (word, last)):
            named = [t for t in known if stem(name) in {*map(stem, t.words), *t.nouns, *_said(t)}]
            named = [t for t in named if t in fitting or kind == "any" or not self.likely_kind(t)]
            if len(named) == 1:
                return named[0]
        loose = [t for t in known if t.kind in FIELDS] if last in ("box", "boxes") else []
        if len(found := fitting or loose) == 1 and (not word or not found[0].assumed):
            return found[0]
        if self.is_plural(capture) and kind != "any" and not word:
            if kind == "input" and " " in noun.text:
                raise Unfit(f"I cannot tell which inputs are the *{noun.text}*")
            return self.target(self.scoped(self.tag_selector(kind)), kind)
        if found and not word:
            raise Unfit(f"*{capture.text}* could be more than one element")
        if (self.typed or self.pasted) and (word or kind not in self.facts["lone"].split()):
            raise Unfit(f"I cannot tell which element *{capture.text}* is")
        name = word if _SIMPLE.fullmatch(word) else last
        mark = "." if self.is_plural(capture) else "#"
        plain = not word and kind != "any"
        made = self.target(
            self.tag_selector(kind) if plain else mark + name, kind.replace("any", "")
        )
        made.assumed = True
        return made

    def datum(self, word: str) -> str:
        """The `data-` attribute that "that colour" means."""
        names = re.findall(r"\bdata-([a-z][\w-]*)", f"{self.reading.text} {self.html}")
        return next((name for name in names if stem(name.split("-")[-1]) == stem(word)), "")

    def nicknamed(self, word: str) -> Target | None:
        """The one known element that is called this, as `#qty` is by "the qty"."""
        names = {stem(word.lower()), self.facts["short"].get(stem(word.lower()))}
        known = [t for t in self.targets.values() if t.pasted or t.selector in self.typed]
        found = [t for t in known if names & set(map(stem, t.words))]
        found = [t for t in found if len(t.words) == 1] or found
        return found[0] if len(found) == 1 else None

    def _may_be(self, target: Target, kind: str) -> bool:
        its = self.likely_kind(target)
        return its == kind or (kind == "input" and its in FIELDS) or (kind, its) == ("ul", "ol")

    def scoped(self, tag: str) -> str:
        """ "The rows" are those of the one table that the ask names."""
        kinds = self.facts["held_by"].get(tag, "").split()
        holders = [s for s in dict.fromkeys(self.typed) if self.target(s).kind in kinds]
        return f"{holders[0]} {tag}" if len(holders) == 1 else tag

    def tag_selector(self, kind: str) -> str:
        return f'input[type="{kind}"]' if kind in _TYPED_INPUTS else kind

    def is_plural(self, capture: Capture) -> bool:
        tokens = self.reading.tokens
        before = [token.text for token in tokens[max(0, capture.start - 3) : capture.start]]
        while before and before[-1] in ("the", "of", "my", "these"):
            before.pop()
        noun = capture.slots["kind"].text if "kind" in capture.slots else ""
        return bool(re.search("[^s]s$", noun)) or before[-1:] in (
            ["all"],
            ["each"],
            ["every"],
            ["any"],
        )

    def name(self, target: Target, *, plural: bool = False) -> str:
        """A variable that shadows no global of the window, such as `top` or `status`."""
        words = target.words
        noun = self.facts["suffixes"].get(target.kind, "El")
        words = ["item", *words] if words[0][0].isdigit() else words
        if len(words) > 1 and words[-1] in self.facts["named"]:
            name = camel(words)
        else:
            name = camel(words) + ("El" if words[-1] == noun.lower() else noun)
        name += "es" * (plural and name.endswith("x")) or "s" * plural
        taken = {t.variable for t in self.targets.values() if t is not target}
        return next(n for n in (name, *(f"{name}{i}" for i in range(2, 99))) if n not in taken)


def _said(target: Target) -> list[str]:
    element = target.pasted
    if element is None or element.children:
        return []
    return [stem(word) for word in f"{element.text} {element.get('type') or ''}".lower().split()]


def _fits(element: Element, selector: str) -> bool:
    parts = re.findall(r"[#.]?[\w-]+", selector)
    own = {element.tag, f"#{element.get('id')}", *(f".{name}" for name in element.classes)}
    return bool(parts) and own.issuperset(parts)
