"""The five time fields of a cron line."""

import re

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import inline, listed

_FIELD = r"[\d*][\d*/,-]*"
_NAMES = "mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NAMED = rf"(?:{_FIELD}|(?i:(?:{_NAMES})[,-]?)+)"
CRON = re.compile(
    rf"(?<![\w*/,.-])(?<![\d*] ){_FIELD}(?: +{_FIELD}){{2}}(?: +{_NAMED}){{2}}(?![\w*/])(?! +[\d*])"
)
_RANGES = {
    "minute": (0, 59),
    "hour": (0, 23),
    "day of the month": (1, 31),
    "month": (1, 12),
    "day of the week": (0, 7),
}
_ITEM = re.compile(r"(?:\*|(\w+)(?:-(\w+))?)(?:/([1-9]\d?))?")


def explain_cron(line: str, facts: Facts) -> Breakdown | None:
    fields = line.rstrip(",").split()[:5]
    try:
        said = [_field(f, unit, facts["cron"]) for f, unit in zip(fields, _RANGES, strict=True)]
    except ValueError:
        return None
    minute, hour, day, month, weekday = fields
    if re.fullmatch(r"\d+", minute) and re.fullmatch(r"[\d,]+", hour):
        time = "at " + listed(_clock(int(each), int(minute)) for each in hour.split(","))
    else:
        time = f"at minute {said[0]}" if minute[0].isdigit() and "/" not in minute else said[0]
        if hour != "*":
            time += f", {said[1]}" if "/" in hour else f", during the hours that start at {said[1]}"
        elif minute[0].isdigit():
            time += " of every hour (hourly)"
    days = [f"on day {said[2]} of the month" if "/" not in day else said[2]] * (day != "*")
    days += [f"on {said[4]}"] * (weekday != "*")
    either = " or " if "*" not in day + weekday else " and "
    months = f", in {said[3]}" if month != "*" else ", every month" * (day != "*")
    summary = f"It runs {time}, {either.join(days) or 'every day (daily)'}{months}."
    pieces: list[Piece] = [
        (text, f"the {unit}: {meaning}")
        for text, unit, meaning in zip(fields, _RANGES, said, strict=True)
    ]
    notes = [facts["cron"]["either_day"]] if len(days) == 2 and either == " or " else []
    if command := line.split(None, 5)[5:]:
        notes.append(f"The command that it runs is {inline(command[0])}.")
    return Breakdown(summary, tuple(pieces), tuple(notes))


def _field(text: str, unit: str, facts: Facts) -> str:
    names: list[str] = facts.get(unit, [])
    low, high = _RANGES[unit]
    short = [name[:3].lower() for name in names]

    def number(word: str) -> int:
        value = int(word) if word.isdigit() else short.index(word.lower()) + low
        if not low <= value <= high:
            raise ValueError(word)
        return value

    def shown(value: int) -> str:
        if names:
            return names[value - low]
        return _clock(value, 0) if unit == "hour" else _ordinal(value) if low else str(value)

    said = []
    for item in text.split(","):
        if not (found := _ITEM.fullmatch(item)):
            raise ValueError(item)
        first, last, step = found.groups()
        span = " through ".join(shown(number(end)) for end in (first, last) if end)
        span += " (weekdays)" * (span == "Monday through Friday")
        if step:
            plural = unit.replace("day", "days") if " " in unit else f"{unit}s"
            span = f"every {step} {plural}" + f" from {span}" * bool(span)
        said.append(span or f"every {unit}")
    return listed(said)


def _ordinal(value: int) -> str:
    ending = "th" if 10 < value < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    return f"{value} (the {value}{ending})"


def _clock(hour: int, minute: int) -> str:
    if not minute and hour in (0, 12):
        return "12:00 (noon)" if hour else "00:00 (midnight)"
    minutes = f":{minute:02}" if minute else ""
    return f"{hour:02}:{minute:02} ({hour % 12 or 12}{minutes} {'am' if hour < 12 else 'pm'})"
