"""Users' own cards and rules must open in every later release.

`first_release/` has, for each schema, entries that between them use every field that it first had.
"""

import pkgutil
from pathlib import Path

import pytest

from owned_tier.knowledge.entries import read_entries

FILES = sorted((Path(__file__).parent / "first_release").glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_entries_of_the_first_release_open_whole(file):
    problems = []
    assert read_entries(file, pkgutil.resolve_name(file.stem), problems)
    assert problems == []
