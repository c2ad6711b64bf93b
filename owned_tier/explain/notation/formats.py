"""Short notations: Python's format specification and slices, strftime, printf and LIKE."""

import datetime
import re

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import inline

_SPECIFICATION = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>^=]))?(?P<sign>[-+ ])?(?P<alternate>#)?(?P<zero>0)?"
    r"(?P<width>\d{1,3})?(?P<grouping>[,_])?(?P<precision>\.\d{1,2})?(?P<type>[bcdeEfFgGnosxX%])?"
)
_PRINTF = re.compile(r"%([-+0 #]*)(\d{1,3})?(\.\d{1,2})?([sdifexXocr%])")
DIRECTIVES = re.compile(r"%-?[A-Za-z](?:[^%\"'`\n]{0,4}%-?[A-Za-z])*")
_MOMENT = datetime.datetime(2024, 3, 9, 14, 5, 7)


def explain_specification(text: str, facts: Facts) -> Breakdown | None:
    found, table = _SPECIFICATION.fullmatch(text), facts["format"]
    if not found or not text:
        return None
    pieces: list[Piece] = []
    for name, part in found.groupdict().items():
        if part:
            if name == "precision" and found["type"] not in ("f", "F", "%", "e", "E"):
                name = "significant"
            meaning = table[name][part] if isinstance(table[name], dict) else table[name]
            pieces.append((part, meaning.replace("{}", part.lstrip(".") or part)))
    samples = {"%": 0.256, "s": "abc"}
    is_float = found["precision"] or (found["type"] or "d") in "eEfFgG"
    plain: object = (
        1234567 if found["grouping"] else 42 if found["type"] or found["zero"] else "abc"
    )
    sample = samples.get(found["type"], 1234.5678 if is_float else plain)
    try:
        note = f"For example, {inline(repr(sample))} becomes {inline(repr(format(sample, text)))}."
    except ValueError:
        return None
    return Breakdown("After the colon comes the format specification:", tuple(pieces), (note,))


def explain_strftime(text: str, facts: Facts) -> Breakdown:
    directives = re.findall("%-?[A-Za-z]", text)
    pieces = tuple((each, facts["strftime"].get(each)) for each in directives)
    notes = []
    if all(meaning for _, meaning in pieces) and not re.search("%[-szZ]", text):
        notes = [f"For 9 March 2024 at 14:05:07 it gives {inline(_MOMENT.strftime(text))}."]
    return Breakdown("It is a date and time format:", pieces, tuple(notes))


def explain_printf(text: str, facts: Facts) -> Breakdown | None:
    table = facts["printf"]
    pieces: list[Piece] = []
    for found in _PRINTF.finditer(text):
        flags, width, precision, kind = found.groups()
        said = [table["types"][kind], *(table["flags"][flag] for flag in flags)]
        if width:
            said.append(f"padded to a width of {width} characters")
            said += ["right-aligned"] * ("-" not in flags)
        if precision:
            unit = "decimal places" if kind in "fe" else "characters" if kind == "s" else "digits"
            said.append(f"with {precision[1:]} {unit}")
        pieces.append((found[0], ", ".join(said)))
    summary = "Each `%` is a placeholder that the next argument fills:"
    return Breakdown(summary, tuple(pieces)) if pieces else None


def explain_like(pattern: str, facts: Facts) -> Breakdown:
    parts = re.findall("[%_]|[^%_]+", pattern)
    pieces = tuple((part, facts["like"].get(part, "this literal text")) for part in parts)
    said = ", then ".join(
        facts["like"].get(part, inline(part)).partition(" (")[0] for part in parts
    )
    ends = {(True, True): "contain", (True, False): "end with", (False, True): "start with"}
    inner = pattern.strip("%")
    shape = (
        ends.get((pattern[0] == "%", pattern[-1] == "%")) if not re.search("[%_]", inner) else ""
    )
    gist = f" So it finds the values that {shape} {inline(inner)}." if shape else ""
    return Breakdown(f"The whole value must be {said}.{gist}", pieces)


def explain_slice(inside: str) -> Breakdown | None:
    texts = [*inside.split(":"), ""][:3]
    if "-" in texts or texts[2].strip("-").startswith("0"):
        return None
    start, stop, step = (int(text) if text else None for text in texts)
    is_reversed = bool(step and step < 0)

    def place(index: int) -> str:
        if index < 0:
            return "the last item" if index == -1 else f"{-index} from the end"
        return f"index {index}" + " (the second item, skipping the first)" * (index == 1)

    edges = ("the end", "the beginning") if is_reversed else ("the beginning", "the end")
    said = [f"starts at {edges[0] if start is None else place(start)}"]
    said.append(
        f"goes to {edges[1]}" if stop is None else f"stops before {place(stop)}, which is excluded"
    )
    if step:
        every = {1: "every item", 2: "every second (other) item"}.get(
            abs(step), f"a step of {abs(step)}"
        )
        said.append(f"takes {every}" + ", going backwards, so the order is reversed" * is_reversed)
    if start is not None and start < 0 and stop is None and not step:
        said = [f"takes the last {-start} items"]
    sample = "abcdefghij"
    example = f"`{sample!r}[{inside}]` is `{sample[start:stop:step]!r}`"
    note = f"It makes a new sequence. For example, {example}."
    return Breakdown(f"The slice `[start:stop:step]` here {', and '.join(said)}.", (), (note,))
