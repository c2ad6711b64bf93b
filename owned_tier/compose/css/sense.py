"""Whether styles make sense together. If not, the ask contradicts itself or was misread."""

import re
from collections.abc import Sequence

from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import last, tag_of
from owned_tier.compose.css.writing import Style
from owned_tier.syntax.css import split


def _rules(styles: Sequence[Style]) -> dict[tuple[tuple[str, ...], str], dict[str, str]]:
    rules: dict[tuple[tuple[str, ...], str], dict[str, str]] = {}
    for style in (style for style in styles if not style.weak):
        rules.setdefault((style.context, style.selector), {})[style.name] = style.value
    return rules


def conflict_in(styles: Sequence[Style]) -> str:
    """Why some rule's declarations cannot all take effect, if they cannot."""
    rules = _rules(styles)
    for (_, selector), rule in rules.items():
        pixels = {n: float(v[:-2]) for n, v in rule.items() if re.fullmatch(r"[\d.]+px", v)}
        ratio = re.fullmatch(r"([\d.]+)(?: / ([\d.]+))?", rule.get("aspect-ratio", ""))
        if ratio and {"width", "height"} <= pixels.keys():
            across, down = float(ratio[1]), float(ratio[2] or 1)
            if abs(pixels["width"] * down - pixels["height"] * across) > across + down:
                return f"{rule['width']} by {rule['height']} is not the shape asked for"
        for side in ("width", "height"):
            sizes = [pixels[n] for n in (f"min-{side}", side, f"max-{side}") if n in pixels]
            if sizes != sorted(sizes):
                return f"no {side} is within all of those limits"
        own = [o for _, o in rules if o.endswith(last(selector)) or o.startswith(selector)]
        if rule.get("display") == "none" and len(rule) > 1 and len(own) == 1:
            return f"`{selector}` would be hidden, so its other styles would never show"
    return ""


def is_misread(styles: Sequence[Style], scene: Scene) -> bool:
    """Whether they could do nothing, or are for none of the elements that the ask names."""
    grids = {style.selector for style in styles if style.name == "grid-template-columns"}
    grids |= {rule.prelude for rule in scene.sheet.walk() if rule.get("grid-template-columns")}
    for style in styles:
        for selector in split(style.selector, ","):
            line = f"{selector} {{ {style.name}: {style.value}"
            if any(re.search(shape, line) for shape in scene.tables["senseless"]):
                return True
        is_placed = style.name in ("grid-column", "grid-row")
        if is_placed and re.sub(r":[\w-]+(\(.*\))?$", "", style.selector) in grids:
            return True
        if grids and tag_of(style.selector) == "td" and ":" in last(style.selector):
            return True
    named = [name for typed in scene.typed for name in re.findall(r"[.#][\w-]+", typed)]
    named += re.findall(r"\bclass\W+([\w-]+)", scene.words) if named else []
    selectors = " ".join(style.selector for style in styles)
    return bool(named) and not scene.styled and not any(name in selectors for name in named)
