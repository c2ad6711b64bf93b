"""A sheet under examination, with the page and the words that came with it."""

import functools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.css import editing
from owned_tier.compose.css.scene import handles, matches, page_elements
from owned_tier.compose.css.selectors import last, outer, stateless, tag_of
from owned_tier.english import split_identifier, stem
from owned_tier.reading import Ask
from owned_tier.sandbox import Sandbox
from owned_tier.syntax.css import Declaration, Rule, masked, parse_sheet
from owned_tier.syntax.edits import TextEdit


@dataclass(frozen=True)
class Fault:
    """What a detector found. `words` fill the blanks of its rule's reason."""

    start: int
    end: int
    edits: Sequence[TextEdit]
    words: Sequence[str] = ()
    rule: Rule | None = None


def swap(start: int, old: str, new: str) -> Fault:
    return Fault(start, start + len(old), [TextEdit(start, start + len(old), new)], [old, new])


class Sheet:
    def __init__(self, code: str, sandbox: Sandbox, ask: Ask | None) -> None:
        self.code, self.mask, self.sandbox, self.ask = code, masked(code), sandbox, ask
        self.root = parse_sheet(code)
        self.rules = list(self.root.walk())
        self.declarations = [
            (rule, declaration)
            for rule in self.rules
            if not re.match("@(?!media|supports|container|layer)", rule.prelude)
            for declaration in rule.declarations
        ]
        """Those of properties, and not of descriptors."""
        self._by_selector: dict[str, list[Rule]] = {}
        for rule in self.rules:
            for selector in rule.selectors:
                self._by_selector.setdefault(selector, []).append(rule)

    @functools.cached_property
    def elements(self) -> list[Any]:
        if not self.ask:
            return []
        html = [snippet.code for snippet in self.ask.snippets if snippet.lang == "html"]
        html += [token.text for token in self.ask.reading.tokens if "element" in token.types]
        return page_elements("".join(html))

    @functools.cached_property
    def rejected(self) -> frozenset[Declaration]:
        found = [d for _, d in self.declarations if d.name[:1].isalpha() and "\\" not in d.value]
        verdicts = self.sandbox.css_accepts([(d.name, d.value) for d in found])
        return frozenset(d for d, accepted in zip(found, verdicts, strict=True) if not accepted)

    def matching(self, selector: str) -> list[Any]:
        return [element for element in self.elements if matches(last(selector), element)]

    def tagged(self, rule: Rule) -> str:
        """The rule's last compound, with the tag that the page or the words show it to have."""
        own = last((rule.selectors or [rule.prelude])[0])
        if tag_of(own) or own[:1] not in (".", "#"):
            return own
        if found := self.matching(own):
            return str(found[0].tag) + own
        words = self.ask.reading.text.lower() if self.ask else ""
        told = re.search(
            r"\b(?:is|on|it's|in) an? (span|a|label|img|button)\b|\b(span|link)s?\b", words
        )
        return (told[1] or told[2]).replace("link", "a") + own if told else own

    def styles_of(self, rule: Rule) -> list[str]:
        """Each `name: value` that surely reaches the rule's element."""
        selectors = [
            s for one in rule.selectors[:1] for s in (one, stateless(one), last(stateless(one)))
        ]
        for element in self.matching(rule.selectors[0])[:1] if rule.selectors else []:
            selectors += handles(element)
        reaching = [r for s in [*selectors, "*"] for r in self._by_selector.get(s, [])]
        return [
            f"{d.name}: {d.value}" for r in dict.fromkeys([rule, *reaching]) for d in r.declarations
        ]

    def parent_of(self, rule: Rule) -> Rule | None:
        """By the page, the selector or the class names; else the one rule before it."""
        if not rule.selectors:
            return None
        own = stateless(rule.selectors[0])
        if own != rule.selectors[0] and "::" in rule.selectors[0]:
            return self.first([own])
        if found := self.matching(own):
            around = found[0].getparent()
            named = [] if around is None else handles(around)
            return self.first([outer(own), *named] if last(outer(own)) in named else named)
        if outer(own):
            return self.first([outer(own)])
        before = [
            r for r in self.root.rules if r.selectors and r.start < rule.start and r.prelude != "*"
        ]
        stems = [r for r in before if own.startswith((r.prelude + "-", r.prelude + "__"))]
        arrangers = [r for r in before if (d := r.get("display")) and d.value in ("flex", "grid")]
        for options in (stems[-1:], before, arrangers):
            if len(options) == 1 and stateless(options[0].prelude) != own:
                return options[0]
        return None

    def first(self, selectors: Iterable[str]) -> Rule | None:
        return next((rule for s in selectors for rule in self._by_selector.get(s, [])), None)

    def is_mentioned(self, rule: Rule) -> bool:
        return self.mention_of(rule) < math.inf

    def mention_of(self, rule: Rule) -> float:
        """Where among the ask's words the rule's element is first named."""
        names = set(map(stem, split_identifier(last(rule.prelude))))
        said = split_identifier(self.ask.reading.text if self.ask else "")
        return next((at for at, word in enumerate(said) if stem(word) in names), math.inf)

    def setting(self, rule: Rule, declarations: Sequence[str]) -> Iterator[TextEdit]:
        new = []
        for declaration in declarations:
            name, _, value = declaration.partition(": ")
            if old := rule.get(name):
                yield editing.set_value(old, value)
            else:
                new.append(declaration)
        if new:
            yield editing.append(self.code, rule, new)
