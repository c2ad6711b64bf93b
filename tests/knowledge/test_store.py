from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from owned_tier.knowledge import Entry, Knowledge


@dataclass(frozen=True, kw_only=True, eq=False)
class Pet(Entry):
    legs: int
    says: str = ""


def legs(knowledge):
    return sum(pet.legs for pet in knowledge.load("rules/pets", Pet))


@pytest.fixture
def pets(tmp_path, monkeypatch):
    monkeypatch.setenv("OWNED_TIER_CACHE", str(tmp_path / "cache"))
    file = tmp_path / "rules" / "pets" / "farm.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("- {id: hen, legs: 2, says: no}\n")
    return file


def test_a_bad_entry_is_named_by_file_line_and_field(pets, tmp_path):
    pets.write_text(
        "- {id: hen, legs: 2, says: no}\n- {id: cow, legs: four}\n- {id: pig, leg: 4}\n"
    )
    knowledge = Knowledge([tmp_path])
    assert [pet.says for pet in knowledge.load("rules/pets", Pet)] == ["no"]
    first, second = map(str, knowledge.problems)
    assert first.startswith(f"{pets}:2:") and "`legs`" in first
    assert second.startswith(f"{pets}:3:") and "`leg`" in second


def test_a_change_to_the_users_files_is_noticed(pets, tmp_path):
    knowledge = Knowledge([tmp_path])
    assert knowledge.cached(legs, "rules/pets") == 2
    pets.write_text("- {id: cow, legs: 4}\n")
    knowledge.refresh()
    assert knowledge.cached(legs, "rules/pets") == 4


def test_a_corrupt_cache_is_rebuilt(pets, tmp_path):
    Knowledge([tmp_path]).cached(legs, "rules/pets")
    (cached,) = (tmp_path / "cache").iterdir()
    cached.write_bytes(b"\x80\x04nonsense")
    assert Knowledge([tmp_path]).cached(legs, "rules/pets") == 2


def test_a_cache_that_cannot_be_written_is_no_obstacle(pets, tmp_path, monkeypatch):
    monkeypatch.setenv("OWNED_TIER_CACHE", str(pets / "under-a-file"))
    assert Knowledge([tmp_path]).cached(legs, "rules/pets") == 2


def test_first_starts_may_race(pets, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda _: Knowledge([tmp_path]).cached(legs, "rules/pets"), range(4))
    assert list(counts) == [2] * 4
