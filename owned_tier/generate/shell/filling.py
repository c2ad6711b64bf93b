"""Fills a command's template. What the asker typed is quoted, so it stays one word of text."""

import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import Capture, Match, Reading

_HOLE = re.compile(r"@([a-z]+)(?::([a-z]+))?(?:\?\(([^()]*)\)|\?([\w./*~-]*))?")
_SETTING = re.compile(r"([a-z]+)(\??)=(.*)", re.DOTALL)
_HARMLESS = re.compile(r"\*?|HEAD[~^\d]+")


class Unfit(Exception):
    """The words match, but they do not make one sure command."""


def path(text: str) -> str:
    """Quoted, except for a leading `~/` and the wildcards, which the asker means to expand."""
    home = re.match(r"(?:~|\$HOME)(?:/|\Z)", text)
    rest = text[home.end() :] if home else f"./{text}" if text.startswith("-") else text
    pieces = [
        piece if _HARMLESS.fullmatch(piece) else shlex.quote(piece)
        for piece in re.split(r"(\*)", rest)
    ]
    return (home[0] if home else "") + "".join(pieces)


def quoted(text: str) -> str:
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


def _inside_single_quotes(text: str) -> str:
    return text.replace("'", "'\\''")


def _clock(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)(?::(\d\d))?\s?([ap]m)?", text.lower())
    if not found or int(found[1]) > (12 if found[3] else 23) or int(found[2] or 0) > 59:
        raise Unfit(f"{text} is not a time of day")
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    return hour, int(found[2] or 0)


def _divisor_of(whole: int) -> Callable[[str], str]:
    def step(text: str) -> str:
        if not text.isdigit() or not 0 < int(text) < whole or whole % int(text):
            raise Unfit(f"cron cannot repeat evenly every {text}, which does not divide {whole}")
        return text

    return step


def _below(limit: int) -> Callable[[str], str]:
    def number(text: str) -> str:
        if not text.isdigit() or int(text) >= limit:
            raise Unfit(f"{text} is out of range")
        return text

    return number


def _age(sign: str) -> Callable[[str], str]:
    def test(milliseconds: str) -> str:
        minutes = int(float(milliseconds)) // 60_000
        return f"-mmin {sign}{minutes}" if minutes % 1440 else f"-mtime {sign}{minutes // 1440}"

    return test


def _size(text: str) -> str:
    size = int(float(text))
    units = ((1 << 30, "G"), (1 << 20, "M"), (1 << 10, "k"), (1, "c"))
    return next(f"{size // unit}{letter}" for unit, letter in units if size % unit == 0)


FILTERS: dict[str, Callable[[str], str]] = {
    "": path,
    "text": quoted,
    "literal": lambda text: f"'{_inside_single_quotes(text)}'",
    "pattern": lambda text: _inside_single_quotes(re.sub(r"([][\\/.*^$])", r"\\\1", text)),
    "extended": lambda text: _inside_single_quotes(re.sub(r"([][\\.*^$+?(){}|])", r"\\\1", text)),
    "replacement": lambda text: _inside_single_quotes(re.sub(r"([\\/&])", r"\\\1", text)),
    "awk": lambda text: _inside_single_quotes(re.sub(r'(["\\])', r"\\\1", text)),
    "grep": lambda text: (
        "-F " * bool(re.search(r"[][\\.*^$]", text)) + "-e " * text.startswith("-") + quoted(text)
    ),
    "ext": lambda text: text.lstrip("*.").lower() if text.isupper() else text.lstrip("*."),
    "local": lambda text: path(text.removeprefix("origin/")),
    "slash": lambda text: path(text.rstrip("/") + "/"),
    "separator": lambda text: {"csv": "-F, ", "tsv": "-F'\\t' "}.get(text.rpartition(".")[2], ""),
    "job": lambda text: text.replace("%", "\\%"),
    "code": str,
    "dotted": lambda text: "." + text.lstrip("*."),
    "delimiter": lambda text: "-t, " * text.endswith(".csv"),
    "variable": lambda text: text.lstrip("$"),
    "expanded": lambda text: _inside_single_quotes(
        re.sub(r"^~", "$HOME", re.sub(r'(["`\\]|\$(?!HOME))', r"\\\1", text))
    ),
    "hour": lambda text: str(_clock(text)[0]),
    "minute": lambda text: str(_clock(text)[1]),
    "minutes": _divisor_of(60),
    "hours": _divisor_of(24),
    "past": _below(60),
    "day": _below(32),
    "size": _size,
    "older": _age("+"),
    "newer": _age("-"),
    "stem": lambda text: path(text.rstrip("0123456789")),
    "digits": lambda text: text[len(text.rstrip("0123456789")) :],
    "seconds": lambda text: f"{float(text) / 1000:g}",
    "next": lambda text: str(int(text) + 1),
}
_LISTED_WITH_COMMAS = ("hour", "minute", "day", "commas")


@dataclass
class Filler:
    reading: Reading
    invented: list[str] = field(default_factory=list)
    """Stand-ins for names that the ask does not give."""
    _filled: set[tuple[int, int]] = field(default_factory=set)

    def command(
        self, template: str, said: Match[Any], options: Sequence[tuple[str, Match[Any]]]
    ) -> str:
        """An option's key is a flag, `hole=text` settings split by `;;`, or `~` for nothing."""
        slots: dict[str, Capture | str] = {**said.slots}
        soft: dict[str, str] = {}
        flags: list[str] = []
        for adds, option in options:
            for part in adds.split(";;"):
                if part.startswith("~"):
                    for name, capture in option.slots.items():
                        self._set(slots, name, capture)
                elif setting := _SETTING.fullmatch(part):
                    text = self.fill(setting[3], {**slots, **option.slots})
                    if setting[2]:  # Of two weak settings, "*" yields the least.
                        soft[setting[1]] = min(text, soft.get(setting[1], text))
                    else:
                        self._set(slots, setting[1], text)
                else:
                    flags.append(self.fill(part, option.slots))
        if flags and "@flags" not in template:
            raise Unfit("the command takes no such option")
        for name in (name for name, value in slots.items() if isinstance(value, str)):
            if f"@{'test' if name in ('header', 'where') else name}" not in template:
                raise Unfit("the command takes no such option")
        if "@sep" in template and "sep" not in slots and (table := slots.get("file")):
            soft["sep"] = self._value(table, "separator")
        soft["test"] = " && ".join(
            str(slots[name]) for name in ("header", "where") if name in slots
        )
        soft["test"] += " " * bool(soft["test"])
        code = self.fill(template, {**soft, **slots, "flags": " ".join(dict.fromkeys(flags))})
        for name, value in slots.items():
            if (
                isinstance(value, Capture)
                and name != "aside"
                and (value.start, value.end) not in self._filled
            ):
                raise Unfit(f"the command has no place for {value.text}")
        return re.sub(r" ?\0", "", code).strip()

    def _set(self, slots: dict[str, Capture | str], name: str, value: Capture | str) -> None:
        first = slots.setdefault(name, value)
        if first is not value and self._value(first, "") != self._value(value, ""):
            raise Unfit("two parts of the ask contradict each other")

    def fill(self, template: str, slots: Mapping[str, Capture | str]) -> str:
        def filled(hole: re.Match[str]) -> str:
            default = hole[3] if hole[3] is not None else hole[4]
            if hole[1] in slots:
                found = self._value(slots[hole[1]], hole[2] or "")
            elif default is None:
                raise Unfit(f"the ask does not give the {hole[1]}")
            elif hole[3] is None and default:
                self.invented.append(default)
                found = FILTERS[hole[2] or ""](default)
            else:
                found = default
            # The mark takes the space before an empty hole away with it.
            return found or "\0" * (template[hole.end() : hole.end() + 1] in ("", " ", "\n"))

        return _HOLE.sub(filled, template)

    def _value(self, found: Capture | str, how: str) -> str:
        if isinstance(found, str):
            if how == "some" and not found:
                raise Unfit("the ask does not say which files")
            return found
        self._filled.add((found.start, found.end))
        if isinstance(found.value, tuple):
            items = [self._value(item, how.replace("commas", "")) for item in found.value]
            if how == "minute" and len(set(items)) > 1:
                raise Unfit("times with different minutes need a cron line each")
            return ("," if how in _LISTED_WITH_COMMAS else " ").join(dict.fromkeys(items))
        typed = self.reading.tokens[found.start].types & {"quoted", "code"} and not found.slots
        if not typed and str(found.value).startswith("= "):
            return self.fill(found.value[2:], found.slots)
        if found.slots:
            return self._value(next(iter(found.slots.values())), how)
        last = self.reading.tokens[found.end - 1]
        if how == "extended" and last.is_word and self.reading.text[last.end :].startswith("- "):
            return FILTERS[how](f"{found.value}-")  # The hyphen of "INV-" is no token.
        is_data = "data" in self.reading.tokens[found.start].types
        return FILTERS[how](found.text.strip("`") if is_data else str(found.value))
