"""Whether the repairs answer all that the asker complains of.

A story about a bug is wordy, and most of its words cannot be required. What is required: that a
pasted error is explained, that there are as many repairs as there are separate complaints, and
that nothing else is asked for.
"""

import re
from collections.abc import Sequence, Set

from owned_tier.english import Account, Match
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
    opens_with_order = _opens_with_order(ask, knowledge)
    if opens_with_order and ask.kinds[0] != "fix" and not reading.cues["complaint"]:
        return False
    if wishes := _wishes(ask, knowledge):
        # A wish names what a suspect would repair as readily as a complaint does.
        has_call = any("call" in token.types for token in reading.tokens)
        is_observed = has_call or bool(reading.cues["complaint"])
        is_told_first = min(wish.start for wish in wishes) > 3 and not opens_with_order
        is_report = (is_observed or is_told_first) and not said(ask, ["<order>"], knowledge)
        is_sure = is_report and bool(reading.cues["complaint"])
        if is_report and any(step.pointer.weight >= 2 for step in steps):
            return True
        return any(
            (s.pointer and is_observed)
            or (s.finding.certainty != "suspect" and (s.pointer or is_sure))
            for s in steps
        )
    return ask.kinds[0] != "explain" or bool(reading.cues["why"])


def _wishes(ask: Ask, knowledge: Knowledge) -> list[Match[str]]:
    """In "notes that do not have it", nothing is wished."""
    denials = {match.end for match in said(ask, ["<not_a_wish>"], knowledge)}
    return [match for match in said(ask, ["<wish>"], knowledge) if match.start not in denials]


def _opens_with_order(ask: Ask, knowledge: Knowledge) -> bool:
    """ "Moving average is off" and "includes is false" open with no verb of command."""
    first = ask.reading.tokens[0].text
    openings = said(ask, ["<order_opening>"], knowledge)
    is_verb = 0 in ask.reading.cued("change") or any(match.start == 0 for match in openings)
    is_subject = any(match.start < 3 for match in said(ask, ["<subject_verb>"], knowledge))
    return is_verb and not is_subject and not re.search("(?:ing|ed|[^s]s|only)$", first)


def gives_order(ask: Ask, knowledge: Knowledge) -> bool:
    is_asked = said(ask, ["<asks_for_change>"], knowledge)
    return bool(is_asked or (ask.reading.tokens and _opens_with_order(ask, knowledge)))


def unanswered(
    ask: Ask, steps: Sequence[Step], knowledge: Knowledge, settled: Set[int] = frozenset()
) -> str:
    """The words of a complaint that is left without a repair of its own, if there is one.

    `settled` holds the tokens that tell of results which were seen to be mended.
    """
    parts = complaints_in(ask, knowledge)
    read = {index for step in steps for index in step.pointer.tokens}
    read -= {match.start for match in said(ask, ["<says_little>"], knowledge)}
    by_error = any(step.pointer.by_error for step in steps)
    tokens = ask.reading.tokens

    def is_explained(part: range) -> bool:
        is_error = any(tokens[i].text.endswith("Error") for i in part)
        # A number that a symptom happened to read says little about a whole complaint.
        is_read = any(i in read and "number" not in tokens[i].types for i in part)
        return is_read or (by_error and is_error) or not settled.isdisjoint(part)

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
