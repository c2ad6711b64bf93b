"""Edits of a grid's columns."""

import re
from collections.abc import Iterator

from owned_tier.compose.css import editing
from owned_tier.modify.css.job import Job, Refused
from owned_tier.syntax.css import Declaration, split
from owned_tier.syntax.edits import TextEdit

__all__ = ["add_track", "equal_tracks", "set_track"]


def _tracks(job: Job) -> tuple[Declaration, list[str]]:
    found = [d for rule in job.sheet.rules if (d := rule.get("grid-template-columns"))]
    if len(found) != 1 or "auto-f" in found[0].value:
        raise Refused("I need one grid whose columns are listed.")
    value = re.sub(r"repeat\((\d+), ?([^()]+)\)", lambda m: f"{m[2]} " * int(m[1]), found[0].value)
    return found[0], split(value)


def set_track(job: Job) -> Iterator[TextEdit]:
    """With no number, the one column of a fixed width."""
    found, tracks = _tracks(job)
    fixed = [index for index, track in enumerate(tracks) if re.fullmatch(r"[\d.]+(px|r?em)", track)]
    places = [int(job["n"]) - (job["n"] != "-1")] if job["n"] else fixed
    if len(places) != 1 or places[0] >= len(tracks):
        raise Refused(f"Which column of `{found.value}` do you mean?")
    tracks[places[0]] = job["size"]
    yield editing.set_value(found, " ".join(tracks))


def add_track(job: Job) -> Iterator[TextEdit]:
    found, tracks = _tracks(job)
    if "grid-template-areas" in job.code or job["n"] not in ("", str(len(tracks) + 1)):
        raise Refused("I can add a column only at the end of a grid without named areas.")
    yield editing.set_value(found, f"{found.value} {job['size']}")


def equal_tracks(job: Job) -> Iterator[TextEdit]:
    found, tracks = _tracks(job)
    yield editing.set_value(found, f"repeat({len(tracks)}, 1fr)")
