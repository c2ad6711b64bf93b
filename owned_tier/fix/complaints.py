"""Whether the repairs answer all that the asker complains of.

A story about a bug is wordy, and most of its words cannot be required. What is required: that a
pasted error is explained, that there are as many repairs as there are separate complaints, and
that nothing else is asked for.
"""

from collections.abc import Sequence

from owned_tier.english import Account
from owned_tier.fix.parts import complaints_in
from owned_tier.fix.repairs import Step
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask


def may_report_fault(ask: Ask, knowledge: Knowledge) -> bool:
    return not said(ask, ["<wants_output>"], knowledge)


def reports_fault(ask: Ask, steps: Sequence[Step], knowledge: Knowledge) -> bool:
    """A plain account of what happens reports a fault. A wish does only if a repair explains it."""
    reading = ask.reading
    if ask.error or reading.cues["fix"] or not reading.tokens:
        return True
    if said(ask, ["<outcome>"], knowledge):
        return True
    is_puzzled = ask.kinds[0] != "explain" or said(ask, ["<puzzled>"], knowledge)
    if is_puzzled and said(ask, ["<observed_call>"], knowledge):
        return True
    opens_with_order = (0 in reading.cued("change") and reading.tokens[0].text != "only") or bool(
        [match for match in said(ask, ["<order_opening>"], knowledge) if match.start == 0]
    )
    if opens_with_order and ask.kinds[0] != "fix" and not reading.cues["complaint"]:
        return False
    if said(ask, ["<wish>"], knowledge):
        # A wish names what a suspect would repair as readily as a complaint does.
        has_call = any("call" in token.types for token in reading.tokens)
        is_observed = has_call or bool(reading.cues["complaint"])
        return any(s.pointer and (is_observed or s.finding.certainty != "suspect") for s in steps)
    return ask.kinds[0] != "explain" or bool(reading.cues["why"])


def unanswered(ask: Ask, steps: Sequence[Step], knowledge: Knowledge) -> str:
    """The words of a complaint that is left without a repair of its own, if there is one."""
    parts = complaints_in(ask, knowledge)
    read = {index for step in steps for index in step.pointer.tokens}
    by_error = any(step.pointer.by_error for step in steps)
    tokens = ask.reading.tokens

    def is_explained(part: range) -> bool:
        is_error = any(tokens[i].text.endswith("Error") for i in part)
        # A number that a symptom happened to read says little about a whole complaint.
        is_read = any(i in read and "number" not in tokens[i].types for i in part)
        return is_read or (by_error and is_error)

    left = [part for part in parts if not is_explained(part)]
    if len(steps) >= len(parts) or not left:
        return ""
    return ask.reading.typed(left[-1].start, left[-1].stop).lstrip(",.; ")


def has_several(ask: Ask, knowledge: Knowledge) -> bool:
    return bool(complaints_in(ask, knowledge) or said(ask, ["<further_complaint>"], knowledge))


def account_of(ask: Ask, steps: Sequence[Step], knowledge: Knowledge) -> Account:
    reading = ask.reading
    read = frozenset(index for step in steps for index in step.pointer.tokens if index >= 0)
    unmet = [m for m in said(ask, ["<further_request>"], knowledge) if not m.used & read]
    if len(steps) < 2:
        unmet += [m for m in said(ask, ["<further_complaint>"], knowledge) if not m.used & read]
    clauses = [clause for match in unmet if (clause := reading.clause_of[match.end - 1])]
    left = frozenset(index for clause in clauses for index in clause.indices)
    leftovers = tuple(dict.fromkeys(reading.typed(clause.start, clause.end) for clause in clauses))
    return Account(read, frozenset(range(len(reading.tokens))) - read - left, left, leftovers)
