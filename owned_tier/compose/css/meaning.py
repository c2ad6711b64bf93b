"""What a slot's words mean in CSS.

The value of a word class is a template over its own slots. One that starts with `!` names a
method here or in naming.py, for meanings that depend on the words around it or on the page.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from string import Template

from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import nest
from owned_tier.english import Capture, Reading
from owned_tier.syntax.css import compounds, split


class Meaningless(Exception):
    """The words fit a phrase, but name nothing."""


class ValueMeanings:
    def __init__(self, reading: Reading, scene: Scene) -> None:
        self._tokens, self._scene, self._tables = reading.tokens, scene, scene.tables
        self._clause_of = reading.clause_of
        self._known: dict[Capture, str] = {}

    def of_slots(self, slots: Mapping[str, Capture]) -> dict[str, str]:
        return {name: self.of(capture) for name, capture in slots.items()}

    def of(self, capture: Capture) -> str:
        if capture not in self._known:
            self._known[capture] = self._meaning(capture)
        return self._known[capture]

    def _meaning(self, capture: Capture) -> str:
        value, first = capture.value, self._tokens[capture.start]
        if isinstance(value, tuple) and isinstance(value[0], Capture):
            return self._listed(value)
        if isinstance(value, int | float):
            return f"{value:.10g}"
        if not isinstance(value, str):
            return capture.text.strip("`")
        if "quoted" in first.types and not capture.slots:
            return re.sub(r'["\\]', r"\\\g<0>", value).replace("<", "\\3c ")
        if shape := self._tables["selector_shapes"].get(value):
            if not re.search(shape, selector := self.of(capture.slots["s"])):
                raise Meaningless
            return selector
        if value.startswith("!") and value[1:].isalpha():
            return str(getattr(self, f"_{value[1:]}")(capture))
        if "$" not in value or not capture.slots:
            return value
        slots = self.of_slots(capture.slots)
        if value in (".$n", "#$n"):
            return value[0] + slots["n"].lstrip(".#")
        if value.startswith("="):
            if any("::" in slots.get(name, "") for name in ("b", "c")):
                raise Meaningless  # Nothing is inside a pseudo-element, or after it.
            return ", ".join(dict.fromkeys(distributed(value[1:], slots)))
        return Template(value).substitute(slots)

    def _listed(self, items: Sequence[Capture]) -> str:
        """In "links and buttons in .nav", both are in .nav."""
        *earlier, final = map(self.of, items)
        between = [self._word(i) for a, b in pairwise(items) for i in range(a.end, b.start)]
        is_worded = {self._tokens[item.start].is_word and " " in item.text for item in items}
        is_placed = self._word(items[0].start - 1) in ("in", "inside")
        if "," in between and "and" not in between and (True in is_worded or is_placed):
            raise Meaningless  # In "inside .faq, the questions ...", the comma ends a phrase.
        is_scoped = self._tokens[items[-1].start].is_word and re.match(r"\w*[.#]\S+ \w", final)
        if is_scoped and all(re.fullmatch(r"[^.#]+", one) for one in earlier):
            earlier = [nest(f"{compounds(final)[0]} &", one) for one in earlier]
        return ", ".join(dict.fromkeys([*earlier, final]))

    def _word(self, index: int) -> str:
        return self._tokens[index].text if 0 <= index < len(self._tokens) else "."

    def _sequence(self, capture: Capture) -> str:
        return " ".join(self.of_slots(capture.slots).values())

    def _fraction(self, capture: Capture) -> str:
        return f"{capture.get('n') / 100:g}"

    def _remainder(self, capture: Capture) -> str:
        return f"{1 - capture.get('n') / 100:g}"

    def _growth(self, capture: Capture) -> str:
        return f"{1 + capture.get('n') / 100:g}"

    def _count(self, capture: Capture) -> str:
        """A number that no unit follows."""
        if capture.end < len(self._tokens) and self._tokens[capture.end].glued:
            if self._word(capture.end) == "x":
                return self.of(capture.slots["n"])
            raise Meaningless
        return self.of(capture.slots["n"])

    def _trailing(self, capture: Capture) -> str:
        """A property that may follow its value: "2px gap", but not "2px left"."""
        if (name := self.of(capture.slots["p"])) in self._tables["never_after_value"]:
            raise Meaningless
        return name

    def _deletable(self, capture: Capture) -> str:
        """A property that is gone once its declaration is. Browsers give margins of their own."""
        name = self.of(capture.slots["p"])
        if name.startswith(("margin", "padding", "border", "outline", "list", "text-decoration")):
            raise Meaningless
        return name

    def _notation(self, capture: Capture) -> str:
        if not re.fullmatch(r"(rgb|hsl)a?\(\)", capture.text):
            raise Meaningless
        return capture.text[:3]

    def _final(self, capture: Capture) -> str:
        if self._word(capture.end) not in ".?!":
            raise Meaningless
        return "^"

    def _midway(self, capture: Capture) -> str:
        """In "and .b should then fill the row", "then" is the condition before."""
        if self._word(capture.start - 1) not in ("should", "can", "must"):
            raise Meaningless
        return "^"

    def _variable(self, capture: Capture) -> str:
        if not re.fullmatch(r"--[\w-]+", name := capture.slots["name"].value):
            raise Meaningless
        return str(name)

    def _numbered(self, capture: Capture) -> str:
        """The `content` that counts on from an example such as "Figure 1: "."""
        is_quoted = "quoted" in self._tokens[capture.start].types
        text = self.of(capture.slots["q"]) if is_quoted else capture.text
        if not (found := re.fullmatch(r"(\D*)(0?1)(\D*)", text)) or not (
            is_quoted or text[0].isupper() or found[2] == "01"
        ):
            raise Meaningless
        count = "counter(item)" if found[2] == "1" else "counter(item, decimal-leading-zero)"
        return f'"{found[1]}" {count} "{found[3].rstrip()} "'.removeprefix('"" ')

    def _hex(self, capture: Capture) -> str:
        if not capture.text.startswith("#"):
            raise Meaningless
        return capture.text

    def _font(self, capture: Capture) -> str:
        if not re.search(r"\.(woff2?|[ot]tf)$", name := self.of(capture.slots["name"])):
            raise Meaningless
        return name

    def _symbol(self, capture: Capture) -> str:
        if capture.text.isascii() or len(capture.text) > 2 or capture.text in "–—’“”":
            raise Meaningless
        return capture.text

    def _file(self, capture: Capture) -> str:
        if not re.search(self._tables["files"], name := self.of(capture.slots["name"])):
            raise Meaningless
        return name

    def _family(self, capture: Capture) -> str:
        name = self.of(capture.slots["name"])
        is_quoted = "quoted" in self._tokens[capture.start].types
        if not is_quoted and not re.fullmatch(r"[A-Z][a-z]\w*(?: [A-Z]\w*){0,2}", name):
            raise Meaningless
        if not is_quoted and self._word(capture.start - 1) in ".?!\n":
            raise Meaningless
        return f'"{name}"' if is_quoted or " " in name else name


def distributed(template: str, slots: Mapping[str, str]) -> Iterator[str]:
    """A template over lists of selectors gives one selector for each combination."""
    for choice in product(*(split(value, ",") for value in slots.values())):
        yield from split(Template(template).substitute(dict(zip(slots, choice, strict=True))), ",")
