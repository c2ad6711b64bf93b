"""Between shorthands and their longhands. rules/css/tables.yaml lists them."""

from collections.abc import Iterator, Mapping, Sequence

from owned_tier.compose.css import editing
from owned_tier.compose.css.values import fewest_sides, four_sides, type_of
from owned_tier.modify.css.job import Job, Refused
from owned_tier.syntax.css import Rule, split
from owned_tier.syntax.edits import TextEdit

__all__ = ["to_longhands", "to_shorthands"]


def to_shorthands(job: Job) -> Iterator[TextEdit]:
    tables, only = job.scene.tables, split(job["only"], ",")
    done = set()
    for rule in job.rules():
        for name, longhands in (tables["box_shorthands"] | tables["list_shorthands"]).items():
            own = [d for d in rule.declarations if d.name in (name, *longhands)]
            if len(own) < 2 or any(d.important for d in own) or (only and name not in only):
                continue
            if name in tables["box_shorthands"]:
                value = _boxed(rule, name, longhands)
            else:
                value = _listed(rule, name, longhands, tables["shorthand_needs"].get(name, []))
            if value:
                done.add(name)
                yield TextEdit(own[0].start, own[0].value_end, f"{name}: {value}")
                yield from (editing.remove(job.code, declaration) for declaration in own[1:])
    if missed := [name for name in only if name not in done]:
        raise Refused(f"A `{missed[0]}` shorthand would set values that the rule leaves alone.")


def _boxed(rule: Rule, name: str, longhands: Sequence[str]) -> str | None:
    sides: dict[str, str] = {}
    for found in rule.declarations:
        if found.name == name:
            if "/" in found.value or "var(" in found.value:
                return None
            sides = dict(zip(longhands, four_sides(split(found.value)), strict=True))
        elif found.name in longhands:
            sides[found.name] = found.value
    return fewest_sides([sides[side] for side in longhands]) if len(sides) == 4 else None


def _listed(
    rule: Rule, name: str, longhands: Mapping[str, str], needs: Sequence[str]
) -> str | None:
    """Each longhand maps to the value to write when a later one needs it in place."""
    given = {d.name: d.value for d in rule.declarations if d.name in longhands}
    # A shorthand resets every longhand of its family, those that it cannot write included.
    others = [d.name for d in rule.declarations if d.name.startswith(name) and d.name not in given]
    if set(others) - {"border-radius", "flex-direction", "flex-wrap"} or not given.keys() >= {
        *needs
    }:
        return None
    lists = [
        value for longhand, value in given.items() if "," in value and longhand != "font-family"
    ]
    is_uneven = name.startswith("border") and any(len(split(v)) > 1 for v in given.values())
    if is_uneven or any(len(split(value, ",")) > 1 for value in lists):
        return None
    parts: list[str] = []
    for longhand, filler in longhands.items():
        value = given.get(longhand, "")
        if not value and (longhand != "background-position" or "background-size" in given):
            value = filler
        if value and longhand in ("line-height", "background-size"):
            parts[-1] += f"/{value}" if name == "font" else f" / {value}"
        elif value:
            parts.append(value)
    return " ".join(parts)


def to_longhands(job: Job) -> Iterator[TextEdit]:
    tables = job.scene.tables
    for rule, found in job.declarations():
        parts = split(found.value)
        if "var(" in found.value or "/" in found.value or found.important:
            continue
        if found.name in tables["box_shorthands"] and (
            job["only"] or found.name != "border-radius"
        ):
            pairs = list(zip(tables["box_shorthands"][found.name], four_sides(parts), strict=True))
        elif found.name in ("border", "outline") and all(map(type_of, parts)):
            endings = {"length": "width", "style": "style", "colour": "color"}
            pairs = [(f"{found.name}-{endings.get(type_of(part))}", part) for part in parts]
        elif found.name == "flex" and len(parts) == 3:
            pairs = list(zip(tables["list_shorthands"]["flex"], parts, strict=True))
        else:
            continue
        text = f";{editing.separator(job.code, rule)}".join(f"{n}: {v}" for n, v in pairs)
        yield TextEdit(found.start, found.value_end, text)
