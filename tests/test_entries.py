import pytest

from owned_tier.audit import find_problems
from owned_tier.solvers import SOLVERS, solvers_of


@pytest.mark.parametrize("solver", [name for kind in SOLVERS for name in solvers_of(kind)])
def test_every_card_and_rule_passes_its_own_tests(tier, solver):
    assert [str(problem) for problem in find_problems(tier.context, only=solver)] == []
