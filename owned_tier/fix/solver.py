"""Answers a fix ask: the whole snippet repaired, a diff, and a sentence for each fault."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.fences import fenced
from owned_tier.fix.complaints import (
    account_of,
    gives_order,
    has_several,
    may_report_fault,
    reports_fault,
)
from owned_tier.fix.finders import FINDERS, finder_of
from owned_tier.fix.repairs import Repair, repair
from owned_tier.fix.search.trials import is_tests
from owned_tier.fix.symptoms import said
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.edits import unified_diff

if TYPE_CHECKING:
    from owned_tier.fix.search.testing import Verdict

Mended = tuple[Snippet, Repair]


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippets = [snippet for snippet in ask.snippets if snippet.lang in FINDERS]
    if not snippets:
        return
    if ask.kinds[0] != "fix" and not may_report_fault(ask, context.knowledge):
        return
    snippets = [snippet for snippet in snippets if not is_tests(snippet)] or snippets
    tried = [(s, repair(s.code, s.lang or "", context, ask)) for s in snippets]
    evidence = ""
    if len(snippets) > 1:
        # Output that merely looks like code is not to be repaired.
        tried = [pair for pair in tried if not _is_output(pair[0])] or tried
    if len(tried) == 1 and (verdict := _verdict(tried[0], ask, context)):
        if verdict.repair is None:
            # A report of a fault must not go on to be read as an order to change the code.
            reason = f"I have no repair that I trust: {verdict.evidence}."
            yield Decline("no repair", reason, final=_is_only_a_report(ask, context))
            return
        tried, evidence = (
            [(tried[0][0], verdict.repair)],
            verdict.evidence and f"; {verdict.evidence}",
        )
    mended = _relevant(tried, ask)
    steps = [step for _, done in mended for step in done.steps]
    if (steps or ask.kinds[0] != "fix") and not reports_fault(ask, steps, context.knowledge):
        return
    if unmended := [step for _, done in mended or tried for step in done.unmended]:
        reason = f"Line {unmended[0].line}: {unmended[0].finding.reason}"
        yield Decline("no repair", f"I found a fault that I cannot repair. {reason}")
    elif mended:
        candidate = _candidate(mended, evidence, ask, context)
        if candidate.account.leftovers and _is_whole_or_nothing(ask, context):
            words = candidate.account.leftovers[0]
            reason = f"I found a fault, but nothing that answers *{words}*."
            yield Decline("unread words", reason, leftovers=(words,), final=True)
        else:
            yield candidate
    elif ask.kinds[0] == "fix":
        yield Decline(
            "no fault found",
            "I checked the syntax, the names and the known bug patterns, and found no fault.",
            final=_is_whole_or_nothing(ask, context) or _wishes_nothing(ask, context),
        )


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.fix.audit import audit_rules

    return audit_rules(context, wanted)


def _is_whole_or_nothing(ask: Ask, context: Context) -> bool:
    """Read next as an order to change the code, one of several complaints might alone be met."""
    return ask.kinds[:2] == ("fix", "modify") and has_several(ask, context.knowledge)


def _wishes_nothing(ask: Ask, context: Context) -> bool:
    """Read as an order, "I get 4 tries instead of 3" would put the 4 in."""
    is_program = ask.lang in ("javascript", "python") and "explain" not in ask.kinds
    is_plain = not said(ask, ["<wish>", "<requires>", "<desire>"], context.knowledge)
    return is_program and is_plain and not gives_order(ask, context.knowledge)


def _is_only_a_report(ask: Ask, context: Context) -> bool:
    return ask.kinds[:2] == ("fix", "modify") and not gives_order(ask, context.knowledge)


def _verdict(tried: Mended, ask: Ask, context: Context) -> "Verdict | None":
    is_wish = not reports_fault(ask, tried[1].steps, context.knowledge)
    if tried[0].lang not in ("javascript", "python") or is_wish:
        return None
    from owned_tier.fix.verdicts import verdict_on

    return verdict_on(*tried, ask, context)


def _is_output(snippet: Snippet) -> bool:
    return (
        not snippet.tag
        and snippet.lang == "css"
        and snippet.code.strip().count("\n") == 0
        and bool(re.match(r"\s*(?:(?:output|result|got|i get)\b|\{)", snippet.code, re.I))
    )


def _relevant(tried: Sequence[Mended], ask: Ask) -> list[Mended]:
    """The snippets to give back. One that was pasted as context is left alone."""
    changed = [pair for pair in tried if pair[1].steps]
    pointed = [pair for pair in changed if any(step.pointer for step in pair[1].steps)]
    broken = [pair for pair in changed if any(step.finding.certain for step in pair[1].steps)]
    kept = list(dict.fromkeys(pointed + broken)) or changed
    return sorted(kept, key=lambda pair: (pair not in pointed, pair[0].lang != ask.lang))


def _candidate(mended: Sequence[Mended], ran: str, ask: Ask, context: Context) -> Candidate:
    steps = [step for _, done in mended for step in done.steps]

    def check() -> Check:
        finders = [(finder_of(snippet.lang), done.code) for snippet, done in mended]
        checks = [finder.check(code, context, ask) for finder, code in finders if finder]
        failed = [check for check in checks if not check.passed]
        evidence = "; ".join(dict.fromkeys(c.evidence for c in failed or checks))
        return Check(not failed, evidence + ran)

    snippet, done = mended[0]
    return Candidate(
        origin=" + ".join(dict.fromkeys(step.finding.rule for step in steps)),
        lang=snippet.lang,
        text="\n\n".join(_shown(*pair) for pair in mended),
        code=done.code,
        account=account_of(ask, steps, context.knowledge),
        check=check,
        original=done.original,
    )


def _shown(snippet: Snippet, done: Repair) -> str:
    steps = sorted(done.steps, key=lambda step: step.line)
    faults = dict.fromkeys(f"- Line {step.line}: {step.finding.reason}" for step in steps)
    code = fenced(done.code, snippet.tag or snippet.lang or "")
    diff = fenced(unified_diff(done.original, done.code), "diff")
    return "\n\n".join([code, "\n".join(faults), diff])
