import sys
from types import SimpleNamespace

import pytest

from owned_tier import solvers
from owned_tier.answer import Candidate, Check
from owned_tier.decision import decide
from owned_tier.english import Account


def candidate(name, score=0, *, passes=True, behaviour=1, leftovers=()):
    account = Account(consumed=frozenset([0]), leftovers=leftovers)
    check = Check(passes, f"{name} ran", behaviour)
    return Candidate(
        origin=name, lang="python", text=name, account=account, check=lambda: check, score=score
    )


def test_the_best_accounted_and_checked_candidate_wins():
    offered = [
        candidate("unread", 3, leftovers=("not",)),
        candidate("fails", 2, passes=False),
        candidate("good", 1),
        candidate("worse", 0, behaviour=2),
    ]
    assert decide(offered, [])[0].origin == "good"


def test_rivals_that_differ_are_declined_with_the_question():
    decline = decide([candidate("one"), candidate("other", behaviour=2)], [])
    assert (decline.cause, decline.final) == ("ambiguous", True)
    assert "one" in decline.reason and "other" in decline.reason


def test_rivals_that_agree_are_one_answer():
    assert decide([candidate("one"), candidate("other")], [])[0].origin == "one"


def test_a_decline_names_the_unread_words_and_the_nearest_code():
    decline = decide([candidate("near", leftovers=("no oxford comma",))], [])
    assert "no oxford comma" in decline.reason
    assert decline.nearest.startswith("near")


def test_a_crash_is_a_decline_that_says_so_and_fails_the_tests(tier, monkeypatch):
    broken = SimpleNamespace(propose=lambda ask, context: 1 / 0)
    monkeypatch.setitem(sys.modules, "owned_tier.generate.broken", broken)
    monkeypatch.setitem(solvers.SOLVERS, "generate", ("broken",))
    with pytest.raises(ZeroDivisionError):
        tier.ask("write a frobnicator")
    monkeypatch.delenv("OWNED_TIER_STRICT")
    reply = tier.ask("write a frobnicator")
    assert (reply.status, reply.cause) == ("declined", "crash")


def test_another_language_is_declined(tier):
    assert tier.ask("reverse a string in Rust").cause == "other language"


def test_a_question_about_a_fault_gets_the_repair_and_the_reason(tier):
    reply = tier.ask("why is 100 first?\n```js\nconsole.log([100, 25, 9].sort());\n```")
    assert "(a, b) => a - b" in reply.code
    assert len(reply.evidence) == 2
