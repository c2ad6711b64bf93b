"""What the words for an element mean as a selector, given what the ask shows of the page."""

import re

from owned_tier.compose.css.discourse import is_selector
from owned_tier.compose.css.meaning import Meaningless, ValueMeanings, distributed
from owned_tier.compose.css.scene import handles, page_elements
from owned_tier.compose.css.selectors import last, names, nest, tag_of
from owned_tier.english import Capture, split_identifier
from owned_tier.english.words import spelling
from owned_tier.syntax.css import split


class Meanings(ValueMeanings):
    def may_name(self, index: int) -> bool:
        """Whether an everyday name for something on the page could start with this word."""
        word = self._word(index).removesuffix("s")
        is_general = word in self._tables["components"] or word in self._tables["anything"]
        return is_general or self._scene.has_word(self._word(index))

    def _closing(self, capture: Capture) -> str:
        """A class that ends its clause: "blue when .selected"."""
        if self._word(capture.end) not in (".", ",", "and", ";") or capture.text[0] != ".":
            raise Meaningless
        return self.of(capture.slots["s"])

    def _holding(self, capture: Capture) -> str:
        selector = self.of(capture.slots["s"])
        if not self._scene.is_holder(selector) or re.search("(item|card|tile|row)$", selector):
            raise Meaningless
        return selector

    def _modifier(self, capture: Capture) -> str:
        """A class that a colour follows: "with .high, green"."""
        after = {self._word(capture.end), self._word(capture.end + 1)}
        if after.isdisjoint(spelling()["colours"]) or self._word(capture.start - 2) != ",":
            raise Meaningless
        return self.of(capture.slots["s"])

    def _classed(self, capture: Capture) -> str:
        """ "The current one", where the ask has said that one has the class `current`."""
        word = capture.slots["w"].text
        if not re.search(rf"(class\W+|\.){re.escape(word)}\b", self._scene.words):
            raise Meaningless
        return f".{word}"

    def _elided(self, capture: Capture) -> str:
        """ "The second", after "the first item"."""
        if not any(token.text == "first" for token in self._tokens[: capture.start]):
            raise Meaningless
        after = self._tokens[capture.end : capture.end + 1]
        if after and after[0].stem in self._tables["things"] | self._tables["visual"]:
            raise Meaningless
        return "*" + self.of(capture.slots["p"])

    def _typed(self, capture: Capture) -> str:
        token = self._tokens[capture.start]
        text = str(token.value)
        if "element" in token.types:
            found = page_elements(text)
            if not found:
                raise Meaningless
            return handles(found[-1])[0]
        if "colour" in token.types or re.search(self._tables["files"], text):
            raise Meaningless
        shape = r"[\w.#*\[:][\w\s.#*\[\]=\"':>+~(),^$-]*"
        if "selector" not in token.types and not (
            re.fullmatch(shape, text) and re.search(r"[.#\[ ]|:[a-z]", text) and ": " not in text
        ):
            raise Meaningless
        return text

    def _apposed(self, capture: Capture) -> str:
        """ "A round button, .fab," is one element, but "nav, .ads, .menu" is a list."""
        before = {self._word(capture.start - back) for back in (1, 2, 3)}
        if capture.text.endswith(",") and before.isdisjoint(["a", "an"]):
            raise Meaningless
        return self.of(capture.slots["s"])

    def _identified(self, capture: Capture) -> str:
        """The id in "the checkbox #menu", where the noun only describes it."""
        if not (text := self._typed(capture)).startswith("#"):
            raise Meaningless
        return text

    def _dashed(self, capture: Capture) -> str:
        if not re.fullmatch(r"(?:data|aria)-[\w-]+", name := capture.text.strip("`[]")):
            raise Meaningless
        return name

    def _attribute(self, capture: Capture) -> str:
        """`data-state=open`, typed as one word."""
        shape = r"""((?:data|aria)-[\w-]+|(?:type|target|lang|role|name|dir|rel)(?==))"""
        shape += r"""(?:=["']?([\w -]+)["']?)?"""
        if not (found := re.fullmatch(shape, capture.text)):
            raise Meaningless
        return f'[{found[1]}="{found[2]}"]' if found[2] else f"[{found[1]}]"

    def _thing(self, capture: Capture) -> str:
        """An everyday name for something on the page."""
        words = split_identifier(capture.text.removesuffix("'s"))
        if self._is_indefinite(capture) or self._tables["relations"].issuperset(words):
            raise Meaningless
        if found := self._scene.named(words):
            # "The first cover" is one of the things in `.covers`.
            is_member = found.endswith(f"{words[-1]}s") and self._scene.is_holder(found)
            is_member &= self._word(capture.start - 1) in {
                "each",
                "every",
                *self._tables["narrowing"],
            }
            return f"{found} > *" if is_member else found
        is_whole = self._word(capture.start - 1) in ("whole", "entire")
        if is_whole and len(set(self._scene.typed)) == 1:
            return str(self._scene.typed[0])
        if (
            len(words) == 1
            and words[0] in self._tables["anything"]
            and (sole := self._scene.sole())
        ):
            return sole
        name = "-".join(words).removesuffix("s")
        if name in self._tables["components"] and not (self._scene.styled or self._scene.elements):
            if not self._scene.typed:
                return f"?.{name}"
            if capture.text.endswith("s"):
                return "*"
        is_general = len(words) == 1 and words[0] in self._tables["anything"]
        if (
            is_general
            and len(set(self._scene.typed)) == 1
            and self._word(capture.start - 1) == "the"
        ):
            return str(self._scene.typed[0])
        raise Meaningless

    def _element(self, capture: Capture) -> str:
        """A noun for a tag, unless the page has a class of that name and no such tag."""
        tag, scene = self.of(capture.slots["tag"]), self._scene
        if capture.text == "row" and self._word(capture.start - 1) in ("a", "one", "single", "per"):
            raise Meaningless
        if self._is_indefinite(capture):
            raise Meaningless
        if tag == "select" and self._word(capture.start - 1) in ("i", "to", "you"):
            raise Meaningless
        is_page = tag == "body" and "body" not in capture.text.lower()
        is_styled = self._word(capture.end) in self._tables["after_page"]
        if is_page and scene.typed and not is_styled:
            raise Meaningless
        if (
            capture.text.lower() in ("cell", "cells")
            and "grid" in scene.words
            and not self._is_tabular()
        ):
            return scene.named(["cell"]) or "*"
        if capture.text.lower() in ("row", "rows") and not self._is_tabular():
            if named := scene.named(["row"]):
                return named
            raise Meaningless
        tags = [tag_of(one) for one in split(tag, ",")]
        shown = [t for t in tags if t in map(tag_of, scene.styled) or scene.element(t) is not None]
        if shown and len(tags) > 1 and "td" not in tags:
            return ", ".join(shown)
        if shown or any(tag_of(selector) in tags for selector in scene.typed):
            return tag
        sole = scene.sole() if capture.text.lower() in self._tables["anything"] else ""
        named = scene.named(split_identifier(capture.text))
        if scene.styled and not named and self._is_the_sheet(tags[0], capture):
            if not (own := sole or scene.sole()):
                raise Meaningless
            return own
        # "The buttons" are not `.btn-group`, which holds them.
        is_holder = (
            named and capture.text.endswith("s") and re.search(self._tables["holders"], named)
        )
        return tag if is_holder else named or sole or tag

    def _is_the_sheet(self, tag: str, capture: Capture) -> bool:
        """ "This table" is what the sheet styles, but "the footer" may be a part of the page."""
        before = {self._word(capture.start - back) for back in (1, 2)}
        if tag not in self._tables["wholes"] or capture.text.endswith("s") or tag == "body":
            return False
        sole = self._scene.sole()
        is_elsewhere = not sole or bool(tag_of(sole)) or self._scene.is_holder(sole)
        is_elsewhere |= not before.isdisjoint(["in", "inside"])
        is_landmark = tag in self._tables["landmarks"] and is_elsewhere
        return not is_landmark and not before.isdisjoint(["this", "the", "selector"])

    def _is_tabular(self) -> bool:
        shown = " ".join([self._scene.words, *self._scene.styled]).lower()
        return (
            bool(re.search(self._tables["tabular"], shown)) or self._scene.element("tr") is not None
        )

    def _anchor(self, capture: Capture) -> str:
        """The tag in ".nav a white", but not the article in "give .nav a white border"."""
        above = self.of(capture.slots["a"])
        rest = []
        for token in self._tokens[capture.end :]:
            if token.is_mark or token.text in self._tables["after_anchor"]:
                break
            rest.append(token)
        clause = self._clause_of[capture.start]
        is_given = any(
            t.stem == "give" for t in self._tokens[clause.start if clause else 0 : capture.start]
        )
        is_quality = 0 < len(rest) < 3 and (
            "colour" in rest[-1].types or rest[-1].text in self._tables["qualities"]
        )
        is_amount = bool(rest) and rest[0].text in ("little", "bit", "lot", "touch", "tad")
        is_quality &= not (is_amount or self._tokens[capture.start].text not in above)
        if rest and (is_given or not is_quality):
            raise Meaningless
        return f"{above} a"

    def _adjacent(self, capture: Capture) -> str:
        first, second = self.of(capture.slots["a"]), self.of(capture.slots["b"])
        noun = capture.slots["b"].text.lower()
        is_typed = not self._tokens[capture.slots["a"].end - 1].is_word
        is_typed |= is_selector(self._tokens[capture.start])
        inside = ", ".join(distributed("$a $b", {"a": first, "b": second}))
        if noun.startswith(("with ", "that ", "having ")) and second[0] in ".#[":
            return nest(f"&{second}", first)
        if second[0] == "[":
            return nest(f"&{second}", first)
        if first == second or last(first).endswith(last(second)):
            return first
        if not self._tokens[capture.slots["b"].start].is_word:
            # "The heading h1.title" names one element twice.
            before = {self._word(capture.start - back) for back in (1, 2)}
            is_named = capture.slots["a"].text.lower() != first or before & {
                "the",
                "my",
                "our",
                "a",
            }
            return second if is_named and not is_typed else inside
        if any(names(one, first) for one in split(second, ",")):
            return first
        if second[0] in "?*" or first[0] in "?*":
            if not is_typed:
                raise Meaningless
            return first
        if is_typed:
            return self._described(first, second, capture) or inside
        return second if tag_of(first) in self._tables["leaves"] and noun != "span" else inside

    def _excepted(self, capture: Capture) -> str:
        """In "the items in .a except the first", the exception is not of `.a`."""
        if self._word(capture.start - 1) in ("in", "inside", "of", "within"):
            raise Meaningless
        return ", ".join(distributed("$c$e", self.of_slots(capture.slots)))

    def _described(self, typed: str, tag: str, capture: Capture) -> str:
        """ "The .login link" is `.login`. Nothing for ".gallery images", which are inside it."""
        noun, tables = capture.slots["b"].text.lower(), self._tables
        is_plural = noun.endswith("s")
        is_bare = self._word(capture.start - 1) in {*tables["imperatives"], *tables["before_names"]}
        is_bare |= not capture.start or self._tokens[capture.start - 1].is_mark
        if tag[0] in ".#" or noun.removesuffix("s") in tables["spelt_tags"]:
            return ""
        if tag_of(typed):
            is_header = tag_of(typed) == "th" and noun.startswith("head")
            return typed if is_header or tag_of(typed) in tables["leaves"] else ""
        if tag_of(split(tag, ",")[0]) in tables["wholes"]:
            if noun == "divs":
                return typed if not typed.endswith("s") else ""
            if is_bare and not is_plural and noun == tag:
                return f"{tag}{typed}, {typed} {tag}" if tag != "div" else ""
            is_wrapped = re.search(tables["holders"], typed) and noun == "table"
            return "" if is_wrapped or (is_plural and self._scene.is_holder(typed)) else typed
        is_part = tag_of(split(tag, ",")[0]) in tables["parts"]
        if self._scene.is_holder(typed) or (is_part and is_plural) or "," in tag:
            return "" if is_plural or is_bare or self._scene.is_holder(typed) else typed
        if tag in ("a", "button") and not (is_plural or is_bare):
            return typed
        # The words fit the element with that class, and those inside it, equally well.
        return f"{tag}{typed}, {typed} {tag}"

    def _is_indefinite(self, capture: Capture) -> bool:
        """In "make .help a round button", the noun says what it becomes and picks nothing out."""
        if not (self._scene.typed or self._scene.styled):
            return False
        after = self._tokens[capture.end : capture.end + 1]
        if after and (is_selector(after[0]) or after[0].text in self._tables["after_indefinite"]):
            return False
        for token in reversed(self._tokens[max(0, capture.start - 6) : capture.start]):
            if token.is_mark or is_selector(token) or token.text in spelling()["grammatical"]:
                return token.text in ("a", "an")
        return False
