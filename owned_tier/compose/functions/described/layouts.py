"""Dates written in a layout that the ask gives as a pattern or shows by example."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.functions.described.pieces import Said, escaped
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Match, used_by

_MONTH = "|".join([*calendar.month_name[1:], *calendar.month_abbr[1:]])
_DAY = "|".join([*calendar.day_name, *calendar.day_abbr])
_UNIT = rf"(?i:yyyy|yy|mmmm|mmm|mm|dd|hh|ss)|{_MONTH}|{_DAY}|\d{{1,4}}|[AP]M|[ap]m"
_LAYOUT = re.compile(
    rf"(?<![\w/.:-])(?:{_UNIT})(?:(?:[-/.:_T]|,? (?:at )?|)(?:{_UNIT})){{1,7}}(?![\w/:-])"
)
_PATTERN_UNITS = {"yyyy": "year", "yy": "year2", "mmmm": "month_name", "mmm": "month_abbr"}
_PATTERN_UNITS |= {"mm": "month", "dd": "day", "hh": "hour", "ss": "second"}
_PARSED = {"year": 4, "month": 2, "day": 2}


@dataclass(frozen=True)
class _Layout:
    parts: tuple[str, ...]
    """Units at the odd places, and the text around them at the even."""
    tokens: frozenset[int]
    is_example: bool

    @property
    def units(self) -> tuple[str, ...]:
        return self.parts[1::2]


def layouts(said: Said) -> Iterator[Match[Sense]]:
    cues = said.of("dating")
    found = list(_layouts(said))
    if not cues and len(found) < 2:
        return
    # A pattern and an example of it are one layout.
    distinct = list({layout.parts: layout for layout in found}.values())
    if not 0 < len(distinct) < 3:
        return
    target, source = distinct[-1], distinct[0] if len(distinct) == 2 else None
    stamps = [match for match in cues if match.get("it") in ("seconds", "milliseconds")][:1]
    marks = [
        match
        for match in cues
        if match.get("it") != "reading" and match.get("it") not in ("seconds", "milliseconds")
    ]
    is_utc = any(match.get("it") == "utc" for match in cues)
    is_read = not stamps and any(
        m.get("it") == "reading" and m.start < min(target.tokens) for m in cues
    )
    if (stamps and not is_utc) or (source and not _can_parse(source)) or (is_read and not source):
        return
    origin = stamps[0].get("it") if stamps else "text" if source else "date"
    has_time = any(unit.startswith("hour") for unit in target.units)
    if source and has_time:
        return
    kinds = {"date": {"moment": "datetime" if has_time else "date"}, "text": {"text": "str"}}
    sample: Any = {"date": "2024-03-05T14:07:09" if has_time else "2024-03-05"}.get(
        origin, 1709647629
    )
    read = used_by([*marks, *stamps]).union(
        *(own.tokens for own in found if not own.is_example or source)
    )
    tables = said.tables["date_units"]
    yield said.task(
        "layout",
        read or target.tokens,
        params=kinds.get(origin, {"timestamp": "num"}),
        javascript=_javascript(target, source, origin, tables, is_utc=is_utc),
        python=_python(target, source, origin, tables, is_utc=is_utc),
        examples=[{"in": [_written(source) if source else sample]}],
    )


def _layouts(said: Said) -> Iterator[_Layout]:
    reading = said.request.reading
    for found in _LAYOUT.finditer(reading.text):
        if re.fullmatch(r"[\d, ]+", found[0]):
            continue
        parts = re.split(f"({_UNIT})", found[0])
        units = _units(parts)
        if (
            units
            and len(set(units)) == len(units)
            and any(u.startswith(("month", "year")) for u in units)
        ):
            parts[1::2] = units
            inside = (
                i
                for i, t in enumerate(reading.tokens)
                if t.start < found.end() and t.end > found.start()
            )
            yield _Layout(tuple(parts), frozenset(inside), bool(re.search(r"\d", found[0])))


def _units(parts: list[str]) -> list[str]:
    """Empty if some number could be either of two things."""
    texts, units = parts[1::2], list[str]()
    is_named = any(re.fullmatch(_MONTH, text) for text in texts)
    is_twelve = texts[-1].upper() in ("AM", "PM")
    for number, text in enumerate(texts):
        before, after = parts[2 * number], parts[2 * number + 2]
        if (
            units
            and (before == ":" or (not before and units[-1] in ("hour", "minute")))
            and text.upper() not in ("AM", "PM")
        ):
            units.append("second" if units[-1] == "minute" else "minute")
        elif after == ":":
            units.append("hour12" if is_twelve else "hour")
        elif text.lower() in _PATTERN_UNITS:
            units.append(_PATTERN_UNITS[text.lower()])
        elif not text.isdigit():
            units.append(_named_unit(text))
        elif len(text) == 4:
            units.append("year")
        elif is_named:
            units.append("day" if text[0] == "0" else "bare_day")
        else:
            units.append(_numbered_unit(texts[:3], number) if before or not number else "")
    return units if all(units) else []


def _named_unit(text: str) -> str:
    if text.upper() in ("AM", "PM"):
        return "half" if text.isupper() else "small_half"
    kind = "month" if re.fullmatch(_MONTH, text) else "weekday"
    # "May" does not show whether names are cut short.
    return "" if text == "May" else f"{kind}_{'abbr' if len(text) == 3 else 'name'}"


def _numbered_unit(texts: list[str], number: int) -> str:
    if number > 2 or len(texts) < 3 or len(texts[number]) != 2 or not all(map(str.isdigit, texts)):
        return ""
    if len(texts[0]) == 4:
        return ("month", "day")[number - 1]
    days = [at for at in (0, 1) if int(texts[at]) > 12]
    return "" if len(texts[2]) != 4 or len(days) != 1 else "day" if number in days else "month"


def _can_parse(layout: _Layout) -> bool:
    return set(layout.units) == set(_PARSED)


def _written(layout: _Layout) -> str:
    values = {"year": "2024", "month": "03", "day": "05"}
    return "".join(values[part] if at % 2 else part for at, part in enumerate(layout.parts))


def _python(
    target: _Layout, source: _Layout | None, origin: str, tables: Any, *, is_utc: bool
) -> str:
    text = "".join(tables[p]["python"] if at % 2 else p for at, p in enumerate(target.parts))
    while (joined := re.sub(r"(\{moment:[^{}]*)\}([^{}]*)\{moment:", r"\1\2", text)) != text:
        text = joined
    openings = {
        "seconds": "moment = datetime.fromtimestamp(timestamp, timezone.utc)\n",
        "milliseconds": "moment = datetime.fromtimestamp(timestamp / 1000, timezone.utc)\n",
        "date": "moment = moment.astimezone(timezone.utc)\n" * is_utc,
    }
    if source:
        codes = "".join(
            tables[p]["python"][8:-1] if at % 2 else p for at, p in enumerate(source.parts)
        )
        openings["text"] = f'moment = datetime.strptime(text, "{codes}")\n'
    return f'{openings[origin]}return f"{text}"\n'


def _javascript(
    target: _Layout, source: _Layout | None, origin: str, tables: Any, *, is_utc: bool
) -> str:
    text = "".join(
        f"${{{tables[p]['javascript']}}}" if at % 2 else p for at, p in enumerate(target.parts)
    )
    if is_utc:
        text = re.sub(r"\.get(?=[A-Z])", ".getUTC", text).replace('" })', '", timeZone: "UTC" })')
    openings = {
        "seconds": "const moment = new Date(timestamp * 1000);\n",
        "milliseconds": "const moment = new Date(timestamp);\n",
        "date": "",
    }
    if source:
        pattern = "".join(
            f"(\\d{{{'4' if p == 'year' else '1,2'}}})" if at % 2 else escaped(p)
            for at, p in enumerate(source.parts)
        )
        made = "Date.UTC(year, month - 1, day)" if is_utc else "year, month - 1, day"
        openings["text"] = (
            f"const [, {', '.join(source.units)}] = text.match(/{pattern}/);\n"
            f"const moment = new Date({made});\n"
        )
    pad = 'const pad = (n) => String(n).padStart(2, "0");\n' * ("pad(" in text)
    return f"{openings[origin]}{pad}return `{text}`;\n"
