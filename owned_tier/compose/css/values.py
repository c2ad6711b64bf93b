"""The parts of a value: colours, lengths, times and line styles."""

import colorsys
import operator
import re
from collections.abc import Iterator

from owned_tier.syntax.css import Declaration, masked

Colour = tuple[int, int, int, float]
_PART = re.compile(r"(?:rgb|hsl)a?\([^()]*\)|[#\w.%-]+(?![\w(-])")
_SHAPES = {
    "time": r"[\d.]+m?s",
    "length": r"-?[\d.]+[a-z%]*|thin|medium|thick",
    "style": r"solid|dashed|dotted|double|groove|ridge|inset|outset",
    "easing": r"ease[a-z-]*|linear",
}
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_HUES = {15: "red", 45: "orange", 70: "yellow", 165: "green", 190: "teal", 255: "blue"}
_HUES |= {300: "purple", 345: "pink", 361: "red"}


def parts_of(declaration: Declaration) -> Iterator[tuple[int, int, str]]:
    """Each word, number and colour of the value, with its range in the sheet."""
    for part in _PART.finditer(masked(declaration.value)):
        yield declaration.value_start + part.start(), declaration.value_start + part.end(), part[0]


def colour_of(text: str) -> Colour | None:
    from tinycss2.color3 import parse_color  # type: ignore[import-untyped]

    found = parse_color(text)
    if found is None or isinstance(found, str):
        return None
    red, green, blue = (round(255 * channel) for channel in found[:3])
    return red, green, blue, round(found.alpha, 3)


def type_of(part: str) -> str:
    """`colour`, `time`, `length`, `style`, `easing`, or nothing."""
    shaped = (name for name, shape in _SHAPES.items() if re.fullmatch(shape, part))
    is_colour = re.match(r"(?:rgb|hsl)a?\(|currentColor", part) or colour_of(part)
    return next(shaped, "colour" if is_colour else "")


def hue_name(colour: Colour) -> str:
    """What a person would call it."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in colour[:3]))
    if lightness > 0.97 or lightness < 0.08:
        return "white" if lightness > 0.5 else "black"
    return "gray" if saturation < 0.15 else next(n for end, n in _HUES.items() if hue * 360 < end)


def written(colour: Colour, notation: str) -> str:
    red, green, blue, alpha = colour
    if notation == "hex":
        return f"#{red:02x}{green:02x}{blue:02x}" + f"{round(alpha * 255):02x}" * (alpha < 1)
    channels = f"{red}, {green}, {blue}"
    if notation == "hsl":
        hue, lightness, saturation = colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
        channels = f"{hue * 360:.4g}, {saturation * 100:.3g}%, {lightness * 100:.3g}%"
    return f"{notation}a({channels}, {alpha:g})" if alpha < 1 else f"{notation}({channels})"


def worked_out(value: str) -> str:
    """With `6px` for `calc(12px / 2)`, and `-50%` for `out(top)`: half past that edge."""

    def result(found: re.Match[str]) -> str:
        left, unit, sign, right, right_unit = found.groups()
        if right_unit != ("" if sign in "*/" else unit):
            return found[0]
        return f"{_SIGNS[sign](float(left), float(right)):g}{unit}"

    value = re.sub(r"out\((\w+)\)", lambda m: "-" * (m[1] in ("top", "left")) + "50%", value)
    return re.sub(r"calc\(([\d.]+)([a-z]+) ([-+*/]) ([\d.]+)([a-z]*)\)", result, value)


def four_sides(values: list[str]) -> list[str]:
    """Top, right, bottom and left, from one to four values."""
    return (values * 4)[:4] if len(values) != 3 else [*values, values[1]]


def fewest_sides(values: list[str]) -> str:
    return next(" ".join(values[:n]) for n in (1, 2, 3, 4) if four_sides(values[:n]) == values)
