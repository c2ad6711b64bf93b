"""Writes what the asker typed as JavaScript. Text stays text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from owned_tier.english import Capture, write_literal
from owned_tier.generate.browser.schema import Unfit
from owned_tier.generate.browser.targets import Cast, camel, string

_NAME = re.compile(r"[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*")
_PLACEHOLDER = re.compile(
    r"\$?\{[\w ]+\}|<[\w ]+>|\[[\w ]+\]|\b(?:NAME|VALUE|N|X|n)\b(?!/[aA]\b)|\.{3}(?=!)"
)


@dataclass(frozen=True)
class Literals:
    cast: Cast
    fields: Sequence[str]
    value: str
    """The value at hand, which a sample such as "£250" is a sample of."""
    last: Callable[[], str]
    """Gives what a placeholder stands for when there is no such value."""

    def written(self, capture: Capture, how: str) -> str:
        value = capture.value
        if how in ("name", "camel"):
            name = re.sub(r"^(?:data-|\.)|\(.*\)$", "", str(getattr(value, "name", value)))
            name = camel(name.split("-")) if how == "camel" else name
            if not _NAME.fullmatch(name):
                raise Unfit(f"{capture.text} is not a name")
            return name
        if how == "class":
            if not re.fullmatch(r"\.?[\w-]+", str(value)):
                raise Unfit(f"{capture.text} is not a class")
            return string(str(value).lstrip("."))
        if how == "index":
            return str(value - 1)
        if how == "literal":
            return write_literal(value, "javascript").replace("</", "<\\/")
        if how == "key":
            return re.sub(r"\W", "", str(value))
        if how == "param":
            return string(str(value).strip("?="))
        if how == "datum":
            return camel(self.cast.datum(capture.text).split("-"))
        if how == "entries":
            return f"[{', '.join('entry.' + self.written(item, 'name') for item in value)}]"
        if how == "ratio":  # "2 of 5": the value at hand, and how many there are in all.
            whole = re.match(r"\[\.\.\.(.*?\))\]\.filter", self.value)
            parts = re.fullmatch(r"(\D*)\d+(\D+)\d+(\D*)", str(value))
            if not whole or not parts or re.search(r"[`$\\<]", str(value)):
                raise Unfit(f"I cannot tell what goes where in {value}")
            return f"`{parts[1]}${{{self.value}}}{parts[2]}${{{whole[1]}.length}}{parts[3]}`"
        if how == "entry":  # "name (price)": each name of a field stands for its value.
            return self._of_entry(str(value))
        if how == "places":
            return str(len(str(capture.text).partition(".")[2]))
        if how == "seconds":  # "10:00"
            minutes, _, seconds = capture.text.partition(":")
            return str(int(minutes) * 60 + int(seconds[:2]))
        if how == "member":
            return "." + str(value).partition(".")[2]
        if how == "lower":
            return string(capture.text.lower()[-1])
        if how == "sample":  # "12/200" or "12 left": its first number stands for the count.
            return self._sentence(re.sub(r"\d+|\b[NXn]\b", "{count}", str(value), count=1), "count")
        if how == "shaped":  # "£250": its one number stands for the value at hand.
            places = re.search(r"\d\.(\d+)", str(value))
            shown = f"Number({self.value}).toFixed({len(places[1])})" if places else self.value
            worded = re.sub(r"\d+(?:\.\d+)?|\b[NXn]\b", "{count}", str(value), count=1)
            return self._sentence(worded, shown)
        if how == "words":
            return self._sentence(str(value))
        if isinstance(value, int | float) and how != "string":
            return str(value)
        return string(value)

    def _of_entry(self, text: str) -> str:
        names = {name.lower(): name for name in self.fields}
        escaped = re.sub(r"([`\\]|\$(?=\{))", r"\\\1", text).replace("</", "<\\/")

        def field(found: re.Match[str]) -> str:
            name = names.get(found[2].lower()) or (found[2] if found[1] or not names else "")
            return f"${{entry.{name}}}" if name else found[0]

        filled = re.sub(r"(\{)?\b([A-Za-z_]\w*)\b\}?", field, escaped)
        if (
            filled == escaped
            or re.search(r"\d", escaped)
            or (not names and re.search("[A-Z]", text))
        ):
            raise Unfit(f"I cannot tell what goes where in {text}")
        return f"`{filled}`"

    def _sentence(self, text: str, value: str = "") -> str:
        """Text in which one placeholder, as in "Hello, NAME", stands for the value at hand."""
        pieces = _PLACEHOLDER.split(text)
        if len(pieces) == 1:
            return string(text)
        if len(pieces) > 2 or not any(pieces):
            raise Unfit(f"I cannot tell what goes where in {text}")
        counts = re.search(r"\b[NXn]\b|count|number", _PLACEHOLDER.findall(text)[0])
        if counts and not (value or self.value):
            raise Unfit(f"I cannot tell what is counted in {text}")
        before, after = (re.sub(r"([`\\]|\$(?=\{))", r"\\\1", piece) for piece in pieces)
        return f"`{before}${{{value or self.last()}}}{after}`".replace("</", "<\\/")
