"""The elements that an ask has mentioned, and which of them a later noun or pronoun means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import names, nest, outer, stateless, tag_of, tidied
from owned_tier.english import Match, Token
from owned_tier.syntax.css import compounds, split

_PREPOSITIONS = frozenset(["on", "for", "to", "of", "from", "in", "inside", "around", "under"])
_PLACE = r":(?:first|last|nth)[\w-]*(?:\([^()]*\))?$"
_ARTICLES = frozenset(["the", "my", "our", "a", "an", "all", "each", "every", "its", "their"])


@dataclass(frozen=True, eq=False)
class Target:
    selector: str
    match: Match[Phrase] | None = None
    plural: bool = False
    textual: bool = False
    """Named as "the text of" something."""
    follows: bool = False
    """Introduced by a preposition, after the effects that it takes."""
    start: int = -1


class Mentions:
    def __init__(self, tokens: Sequence[Token], scene: Scene) -> None:
        self._tokens, self._scene, self._tables = tokens, scene, scene.tables
        self.selectors: list[str] = []
        self.held = ""
        """What the words last said that something holds."""
        self.guessed: list[str] = []
        """Class names made up from the asker's nouns."""

    def target(self, selector: str, match: Match[Phrase], slot: str) -> Target:
        capture = match.slots.get(slot) or match.slots["it"].slots[slot]
        before = capture.start - 1
        while before >= 0 and self._tokens[before].text in _ARTICLES:
            before -= 1
        articles = {token.text for token in self._tokens[before + 1 : capture.start + 1]}
        words = [t.text for t in self._tokens[capture.start : capture.end] if t.is_word]
        head = words[: next((i for i, w in enumerate(words) if w in _PREPOSITIONS), None)]
        self.guessed += re.findall(r"\?(\.[\w-]+)", selector)
        selector = tidied(self._resolved(re.sub(r"\?(?=\.)", "", selector), articles, head))
        # "The active one (.active)" is one of the kind before, whose rule it has to outrank.
        is_one = any(
            t.text == "one" for t in self._tokens[max(capture.start - 2, 0) : capture.start]
        )
        is_one |= selector in self._tables["modifiers"]
        if is_one and self.selectors and tag_of(self.selectors[-1]) and outer(self.selectors[-1]):
            selector = nest(f"&{selector}", self.selectors[-1]) if selector[0] == "." else selector
        is_own = not {"its", "their", "child"}.isdisjoint([*articles, *words])
        if is_own and self.selectors and self.selectors[-1] != selector:
            self._scene.inside.setdefault(selector, self.selectors[-1])
        self.selectors.append(selector)
        return Target(
            selector,
            match,
            plural=(
                not articles.isdisjoint(["each", "every"]) and bool(self._scene.parent(selector))
            )
            or any(re.search("[a-rt-z0-9]s$|^children", word) for word in head),
            textual="text" in head,
            follows=before >= 0 and self._tokens[before].text in _PREPOSITIONS,
            start=match.start if slot != "subject" else capture.start,
        )

    def last_typed(self, end: int) -> str:
        typed = [t.value for t in self._tokens[:end] if t.value in self._scene.typed]
        return str(typed[-1]) if typed else ""

    def pointed_at(self, span: range, earlier: Sequence[Target], *, is_arranged: bool) -> str:
        """What a "which", "both", "each" or "them" among these tokens means, if not `earlier`."""
        words = [t.text for t in self._tokens[span.start : span.stop] if not t.is_mark]
        if words[:1] == ["which"]:
            return self.last_typed(span.start)
        if words[:1] == ["both"] and len(set(self.selectors)) > 1:
            return ", ".join(dict.fromkeys(self.selectors[-2:]))
        if not earlier or earlier[0].plural or {"each", "them", "they"}.isdisjoint(words):
            return ""
        holder = earlier[0].selector
        if self._scene.inside.get(self.held) == holder:
            return self.held
        is_inside = "each" in words and is_arranged and "item" not in self._scene.kinds(holder)
        return nest("& > *", holder) if is_inside else ""

    def _resolved(self, selector: str, articles: set[str], words: Sequence[str]) -> str:
        """ "The image" is one that was mentioned, or else one inside what was mentioned."""
        if selector.startswith("+"):
            return selector
        if found := self._alike(selector, words) or self._known(split(selector, ",")):
            return found
        options, styled = split(selector, ","), self._scene.styled
        marked = [s for s in self.selectors if re.search("[.#]", s) and "," not in s]
        if not self.selectors and len({compounds(s)[0] for s in styled}) == 1:
            marked = [compounds(styled[0])[0]]
        is_tag = bool(words) and not re.search("[.#]|^(?:html|body|:root)", selector)
        is_part = tag_of(options[0]) in self._tables["parts"] or options[0][0] in "*:"
        if not (marked and is_tag) or "all" in articles or not (articles & _ARTICLES or is_part):
            return selector
        around = outer(marked[-1]) or marked[-1]
        is_single = "the" in articles and not words[-1].endswith("s") and not outer(marked[-1])
        is_plain = (
            re.fullmatch(r"[\w, ]+", selector) and words[-1] not in self._tables["spelt_tags"]
        )
        if is_plain and self._is_same(around, tag_of(options[0]), is_single=is_single):
            return around
        if options[0][0] == "*" and styled and "item" in self._scene.kinds(styled[-1]):
            return styled[-1] + options[0][1:]
        joints = ["" if one[0] == ":" else " > " if one[0] == "*" else " " for one in options]
        return ", ".join(around + joint + one for joint, one in zip(joints, options, strict=True))

    def _is_same(self, selector: str, tag: str, *, is_single: bool) -> bool:
        """Whether "the button" after this selector is that element, and not one inside it."""
        if re.search(self._tables["holders"], selector):
            return False
        if is_single and tag in self._tables["wholes"]:
            return True
        is_leaf = tag_of(selector) in self._tables["leaves"]
        is_single &= tag in self._tables["leaves"] or tag == "label"
        return not self._scene.is_holder(selector) and (is_single or is_leaf)

    def _known(self, options: Sequence[str]) -> str:
        for earlier in reversed(self.selectors):
            if "," not in earlier and any(names(one, earlier) for one in options):
                return earlier
        listed = [
            s for earlier in self.selectors for s in split(earlier, ",") if names(options[0], s)
        ]
        if len(listed) == len(options) == 1:
            return listed[0]
        styled = [known for known in self._scene.styled if names(options[0], known)]
        return styled[0] if len(styled) == len(options) == 1 else ""

    def _alike(self, selector: str, words: Sequence[str]) -> str:
        """ "Visited ones", an attribute or its value alone: of the kind last mentioned."""
        earlier = self.selectors[-1] if self.selectors else ""
        if selector.startswith("[="):
            return re.sub(r'="[^"]*"\]$', lambda _: selector[1:], earlier)
        if selector.startswith("["):
            own = re.sub(r"\[[^\]]*\]$", "", earlier)
            is_own = own and (own != earlier or not self._scene.is_holder(own))
            return nest(f"&{selector}", own) if is_own else ""
        if re.fullmatch(r"\*:(visited|link|disabled|checked|invalid|valid|required)", selector):
            return earlier and nest("&" + selector[1:], stateless(earlier).removesuffix(":link"))
        if selector.startswith("*:") and re.search(_PLACE, earlier):
            return re.sub(_PLACE, selector[1:], earlier)
        if re.match(r"\*[.\[]", selector):
            return earlier and nest("&" + selector[1:], earlier)
        if selector.startswith("*:") and (words[-1:] in (["one"], ["ones"])):
            if sole := self._scene.sole():
                return nest("&" + selector[1:], sole)
            if (earlier and not self._scene.is_holder(earlier)) or "item" in self._scene.kinds(
                earlier or "."
            ):
                return nest("&" + selector[1:], earlier)
        return ""
