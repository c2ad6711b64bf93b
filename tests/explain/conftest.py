import pytest

from owned_tier.answer import Candidate, Decline
from owned_tier.solvers import load_solver, solvers_of
from owned_tier.tier import Tier


@pytest.fixture(scope="session")
def tier():
    with Tier([]) as shared:
        yield shared


@pytest.fixture(scope="session")
def explain(tier):
    """The explain solvers alone: the text of their answer, or the causes of their declines."""

    def ask(text):
        read, causes = tier.read(text), []
        for name in solvers_of("explain"):
            for proposal in load_solver(name).propose(read, tier.context):
                if isinstance(proposal, Candidate):
                    return proposal.text
                assert isinstance(proposal, Decline)
                causes.append(proposal.cause)
        return causes

    return ask
