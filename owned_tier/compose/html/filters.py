"""What `${name|filter}` can do to a value. ValueError means that the value does not fit."""

import calendar
import json
import mimetypes
import re
from collections.abc import Callable
from datetime import datetime
from urllib.parse import quote

from owned_tier.english import split_identifier

_DOMAIN = re.compile(
    r"(?:[\w-]+\.)+(?:com|org|net|io|dev|app|edu|gov|co|uk|de|fr|ca|info|example|test)(?:/.*)?"
)
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    **{f".{name}": f"image/{name}" for name in ("webp", "avif")},
    **{f".{name}": f"font/{name}" for name in ("woff", "woff2", "ttf", "otf")},
    ".ogg": "audio/ogg",
    ".ogv": "video/ogg",
    ".wav": "audio/wav",
    ".opus": "audio/ogg",
    ".flac": "audio/flac",
    ".webmanifest": "application/manifest+json",
    ".m4a": "audio/mp4",
    ".ico": "image/x-icon",
}
_WIDTH = re.compile(r"\d{3,4}")
_ACTIONS = {"submit": "submit", "reset": "reset", "clear": "reset", "cancel": "button"}
_DATES = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.lower().replace("'", "")).strip("-") or "item"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _words(name: str) -> str:
    """`img/red-kayak.jpg` and `redKayak` both give "Red kayak"."""
    base = name.rstrip("/").rpartition("/")[2]
    return _capitalised(" ".join(split_identifier(base.rpartition(".")[0] or base)))


def _address(text: str) -> str:
    if re.match(r"\s*(?:javascript|vbscript|data):", text, re.IGNORECASE):
        raise ValueError(text)
    return f"https://{text}" if _DOMAIN.fullmatch(text) else text


def _media_type(path: str) -> str:
    return _TYPES.get("." + path.rpartition(".")[2].lower(), "")


def _date(text: str) -> str:
    plain = " ".join(re.findall(r"\d+|[A-Za-z]{3,}", text.replace("the ", "")))
    for form in _DATES:
        try:
            return datetime.strptime(plain, form).date().isoformat()
        except ValueError:
            continue
    raise ValueError(text)


def _clock(text: str) -> str:
    hour, *rest = map(int, re.findall(r"\d+", text))
    if text.lower().endswith("m"):
        hour = hour % 12 + 12 * text.lower().endswith("pm")
    return f"{hour:02}:{(rest or [0])[0]:02}"


def _moment(text: str) -> str:
    """The `datetime` of a date as people write it, such as "Sat 13 June 2026, 2:30pm"."""
    clock = re.search(r"\d{1,2}(?::\d\d)? ?[ap]m|\d{1,2}:\d\d", text, re.IGNORECASE)
    rest = text.replace(clock[0], "") if clock else text
    day = _date(re.sub(r"(?i)\b(?:mon|tue|wed|thu|fri|sat|sun)\w*", "", rest))
    return f"{day}T{_clock(clock[0])}" if clock else day


def _shape(sample: str) -> str:
    """A pattern for text of the sample's shape: `AB-1234` gives `[A-Z]{2}-[0-9]{4}`."""
    pattern = ""
    for run in re.finditer(r"(\d+|#+|^X+(?=\W)|(?<=\W)X+$)|([A-Z]+)|([a-z]+)|.", sample):
        if run.lastindex:
            count = f"{{{len(run[0])}}}" * (len(run[0]) > 1)
            pattern += ("[0-9]", "[A-Z]", "[a-z]")[run.lastindex - 1] + count
        else:
            pattern += "\\" * (run[0] in r"\^$.|?*+()[]{}") + run[0]
    return pattern


def _embedded(text: str) -> str:
    found = re.search(r"(?:v=|youtu\.be/|embed/|^)([\w-]{6,})(?:$|[&?])", text)
    if not found:
        raise ValueError(text)
    return f"https://www.youtube.com/embed/{found[1]}"


def _roman(text: str) -> str:
    digits = [{"I": 1, "V": 5, "X": 10, "L": 50}.get(letter, 0) for letter in text.upper()]
    if not all(digits):
        raise ValueError(text)
    return str(sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True)))


def _month_days(text: str) -> tuple[str, str]:
    first = _date(f"1 {text}")
    return first, f"{first[:8]}{calendar.monthrange(int(first[:4]), int(first[5:7]))[1]}"


def _json(text: str) -> str:
    """Nothing in it can end a script, or is changed when the markup is written."""
    return re.sub("[<>&]", lambda found: f"\\u{ord(found[0]):04x}", text)


def _data(members: str) -> str:
    """An object of these JSON members, less those that are null."""
    data = json.loads(
        f"{{{members}}}", object_pairs_hook=lambda pairs: {k: v for k, v in pairs if v is not None}
    )
    return _json(f"\n{json.dumps(data, indent=2, ensure_ascii=False)}\n")


def _matching(pattern: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(text)
        return text

    return check


def _formats(text: str) -> list[str]:
    """Files that differ only in their type."""
    paths = text.split(",")
    if len(paths) < 2 or len({path.rpartition(".")[0] for path in paths}) > 1:
        raise ValueError(text)
    return paths


SPLITTERS: dict[str, Callable[[str], list[str]]] = {
    "keys": lambda text: [_capitalised(_matching(r"\S+")(key.strip())) for key in text.split("+")],
    "formats": _formats,
    "alone": lambda text: [text],
    "several": lambda text: _matching(".+,.+")(text).split(","),
}
"""Filters that make a list."""
JOINERS = frozenset(["names", "final", "listed", "srcset"])
"""Filters that take a whole list, as its items with commas between them."""


def _duration(text: str) -> str:
    parts = re.findall(r"(\d+) ?([hms])", text.lower())
    return "PT" + "".join(number + unit.upper() for number, unit in parts)


def _countdown(text: str) -> str:
    """The first of numbers that go down one by one."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if numbers != list(range(numbers[0], numbers[0] - len(numbers), -1)):
        raise ValueError(text)
    return str(numbers[0])


FILTERS: dict[str, Callable[[str], str]] = {
    "slug": _slug,
    "cap": _capitalised,
    "words": _words,
    "address": _address,
    "type": _media_type,
    "date": _date,
    "clock": _clock,
    "moment": _moment,
    "unbroken": lambda text: text.replace(" ", "\xa0"),
    "shape": _shape,
    "youtube": _embedded,
    "query": lambda text: quote(text, safe="@"),
    "search": lambda pairs: "?" + pairs.removeprefix("&"),
    "route": lambda text: "/" + _slug(text) * (text.lower() != "home"),
    "page": lambda href: href.partition("://")[2].rstrip("/") or _words(href) or "Home",
    "dial": lambda text: re.sub(r"[^\d+]", "", text),
    "dialable": _matching(r"\+?[\d(][\d ().-]{1,20}\d"),
    "ident": lambda text: _matching(r"[\w:\[\]-]+")(text.lstrip("#.")),
    "names": lambda text: _matching(r"\D.*")(" ".join(re.findall(r"[^\s,.]+", text))),
    "countdown": _countdown,
    "duration": _duration,
    "listed": lambda text: text.replace(",", ", "),
    "json": lambda text: json.dumps(text, ensure_ascii=False),
    "data": _data,
    "opens": lambda month: _month_days(month)[0],
    "closes": lambda month: _month_days(month)[1],
    "month": lambda month: _month_days(month)[0][:7],
    "year": lambda day: re.findall(r"\d{4}", day)[0],
    "previous": lambda page: str(int(page) - 1 or ""),
    "next": lambda page: str(int(page) + 1),
    "half": lambda number: f"{float(number) / 2:g}",
    "roman": _roman,
    "wordy": lambda text: "" if re.search(r"[\d@]", text) else text,
    "alphabetic": _matching("[A-Za-z]"),
    "sibling": _matching(r"[\w-]+\.html?"),
    "extension": _matching(r"\.[A-Za-z\d]{1,8}"),
    "host": lambda text: _matching(r"[\w-]+(?:\.[\w-]+)+")(text.removeprefix("@")),
    "id": lambda selector: _matching(r"(?:form)?#[\w-]+")(selector).partition("#")[2],
    "letter": lambda text: str(ord(_matching("[A-Za-z]")(text).lower()) - ord("a") + 1),
    "literally": lambda text: re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", text),
    "digits": lambda text: re.sub(r"\D", "", text),
    "action": lambda text: _ACTIONS.get(text.lower(), ""),
    "final": lambda text: text.rpartition(",")[2],
    "whole": lambda number: "1" if 0 < float(number) < 1 else "100",
    "step": lambda places: f"{10 ** -int(places):.{int(places)}f}",
    "sixty": lambda minutes: str(int(minutes) * 60),
    "seconds": lambda milliseconds: f"{float(milliseconds) / 1000:g}",
    "double": lambda number: f"{float(number) * 2:g}",
    "srcset": lambda paths: ", ".join(f"{p} {_WIDTH.findall(p)[-1]}w" for p in paths.split(",")),
    "image": _matching(r"(?i).*\.(?:png|jpe?g|gif|svg|webp|avif|ico)(?:\?.*)?"),
    "video": _matching(r"(?i).*\.(?:mp4|webm|mov|ogv|m4v)"),
    "audio": _matching(r"(?i).*\.(?:mp3|ogg|wav|m4a|opus|flac)"),
    "css": _matching(r"(?i).*\.css(?:\?.*)?"),
    "js": _matching(r"(?i).*\.m?js(?:\?.*)?"),
    "pdf": _matching(r"(?i).*\.pdf"),
    "vtt": _matching(r"(?i).*\.vtt"),
    "font": _matching(r"(?i).*\.(?:woff2?|ttf|otf)"),
    "fragment": _matching(r"#[\w-]+"),
    "hex": _matching(r"#[\da-fA-F]{6}"),
}
