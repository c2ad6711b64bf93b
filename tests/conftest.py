import os

import pytest

from owned_tier.sandbox import Sandbox
from owned_tier.tier import Tier

# A solver that crashes fails the tests, and nobody's own cards or settings take part.
os.environ["OWNED_TIER_STRICT"] = "1"
os.environ["OWNED_TIER_CONFIG"] = os.devnull


@pytest.fixture(scope="session")
def sandbox():
    shared = Sandbox()
    yield shared
    shared.close()


@pytest.fixture(scope="session")
def tier():
    with Tier(folders=[]) as shared:
        yield shared
