import pytest

from owned_tier.sandbox import Sandbox


@pytest.fixture(scope="session")
def sandbox():
    shared = Sandbox()
    yield shared
    shared.close()
