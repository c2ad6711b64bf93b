"""Whether a repair of JavaScript or Python is the whole repair that was asked for."""

import re
from dataclasses import replace

from owned_tier.answer import Context
from owned_tier.fix.complaints import unanswered
from owned_tier.fix.demands import is_checked, unmet_demands
from owned_tier.fix.parts import is_subject, special_cases
from owned_tier.fix.repairs import Repair, Step, repair
from owned_tier.fix.running.rehearsal import Rehearsal, rehearsed
from owned_tier.fix.search.testing import Verdict, tested
from owned_tier.fix.symptoms import said
from owned_tier.reading import Ask, Snippet, read_ask
from owned_tier.reading.ask import ErrorReport
from owned_tier.syntax.scopes import analyse
from owned_tier.syntax.trees import parse

_MOST_FAILURES = 3
_LOST_VALUES = frozenset(["undefined", "nan"])
_NAMELESS_ERROR = re.compile(
    r"Cannot (?:read|set) propert\w+|is not (?:a function|iterable|defined)|has no attribute"
)
_RUNTIME_ERROR = re.compile(r"(?!Syntax|Indentation|Tab|Assertion)\w+Error")


def verdict_on(snippet: Snippet, ruled: Repair, ask: Ask, context: Context) -> Verdict | None:
    """None if no fault was found, or one that has no repair."""
    lang = snippet.lang or ""
    verdict = tested(snippet, ruled, ask, context)
    if verdict and (verdict.repair is None or verdict.checks > 2):
        return verdict
    done = verdict.repair if verdict and verdict.repair else ruled
    # Code that is said to be wrong, and not to fail, is not run in search of some other fault.
    if done.unmended or not (done.steps or ask.kinds[0] == "fix"):
        return None
    done, run = _until_it_runs(done, lang, ask, context)
    if not done.steps:
        return None
    if name := _stranded(done, lang):
        return Verdict(None, f"the change that I found would leave `{name}` undefined")
    if run.idle and verdict:
        run = Rehearsal()
    if objection := run.objection or _unexplained(
        done, run, verdict or Verdict(done, ""), ask, context
    ):
        return Verdict(None, objection)
    return Verdict(done, verdict.evidence if verdict else run.evidence)


def _stranded(done: Repair, lang: str) -> str:
    """A variable that the repair moved or removed while something still uses it."""
    before, after = (analyse(parse(code, lang), lang) for code in (done.original, done.code))
    free = {use.name for use in before.unresolved}
    variables = {binding.name for binding in before.bindings if binding.scope.kind != "class"}
    lost = (use.name for use in after.unresolved if use.name in variables - free)
    return "" if any(step.finding.certain for step in done.steps) else next(lost, "")


def _until_it_runs(done: Repair, lang: str, ask: Ask, context: Context) -> tuple[Repair, Rehearsal]:
    """An error that the repaired code raises points to further faults, as a pasted one does."""
    run = rehearsed(done, lang, ask, context)
    for _ in range(_MOST_FAILURES):
        if (failure := run.failure) is None:
            break
        error = ErrorReport(failure.name, failure.message, failure.line, str(failure))
        further = repair(done.code, lang, context, replace(ask, error=error))
        if not any(step.pointer.by_error for step in further.steps):
            break
        done = replace(further, original=done.original, steps=done.steps + further.steps)
        run = rehearsed(done, lang, ask, context)
    return done, run


def _unexplained(done: Repair, run: Rehearsal, verdict: Verdict, ask: Ask, context: Context) -> str:
    checks = verdict.checks
    settled = {
        index
        for index, token in enumerate(ask.reading.tokens)
        if any(start <= token.start < end for start, end in verdict.settled)
    }
    is_explained = run.cured or checks or any(map(_explains_errors, done.steps))
    if ask.error and not ask.error.message:
        # With no message, the error's name is all that a rule's pattern can be held to.
        names = (error for step in done.steps for error in step.finding.errors)
        is_unknown_name = ask.error.name in ("NameError", "ReferenceError")
        is_explained = is_explained or (is_unknown_name and any("defined" in n for n in names))
        is_explained = is_explained or any(step.pointer.weight >= 2 for step in done.steps)
    if ask.error and _RUNTIME_ERROR.fullmatch(ask.error.name) and not is_explained:
        return f"what I found does not explain the {ask.error.name}"
    if not ask.error and (message := _NAMELESS_ERROR.search(ask.reading.text)) and not is_explained:
        return f"what I found does not explain *{message[0]}*"
    read = {index for step in done.steps for index in step.pointer.tokens}
    words = next(unmet_demands(ask, done.code, context.knowledge, read), "")
    if not words and checks < 2:
        words = unanswered(ask, done.steps, context.knowledge, settled)
    if not words and not (ask.error or run.cured or checks):
        words = _unrelated_result(ask, done, context)
    if not words and len(done.steps) < 2:
        words = _unread_case(ask, done, read | settled, context)
    return words and f"I found a fault, but nothing that answers *{words}*"


def _unrelated_result(ask: Ask, done: Repair, context: Context) -> str:
    """A wrong result, where all that was repaired is latent or would have stopped the program."""
    is_told_to_stop = said(ask, ["<stops>"], context.knowledge)

    def is_beside(step: Step) -> bool:
        finding = step.finding
        is_loud = finding.certain or bool(finding.errors)
        only_stops = is_loud and _LOST_VALUES.issuperset(finding.symptoms)
        return not step.pointer and (finding.latent or (only_stops and not is_told_to_stop))

    results = said(ask, ["<wrong_result>"], context.knowledge)
    if not results or not all(map(is_beside, done.steps)):
        return ""
    return ask.reading.typed(results[0].start, results[0].end)


def _unread_case(ask: Ask, done: Repair, read: set[int], context: Context) -> str:
    """A special case that nothing checks, and that the one repair was not made for."""
    if any(step.finding.pointed or _adds_a_case(step) for step in done.steps):
        return ""
    for case in special_cases(ask, context.knowledge):
        words = ask.reading.typed(case.start, case.stop).rstrip(".")
        keeps_input = any(m.start in case for m in said(ask, ["<keeps_input>"], context.knowledge))
        if read.intersection(case) or keeps_input or not _is_news(case, done.code, ask, context):
            continue
        if not is_checked(read_ask(words), context.knowledge):
            return words
    return ""


def _is_news(case: range, code: str, ask: Ask, context: Context) -> bool:
    """It names a kind of input, or a text, that neither the complaint nor the code has."""
    tokens = ask.reading.tokens
    earlier = {token.stem for token in tokens[: case.start]}
    kinds = [
        m for m in said(ask, ["<odd_case>", "<on_status>"], context.knowledge) if m.start in case
    ]
    # In "it should start empty" the word is the result, and no kind of input.
    kinds = [
        m for m in kinds if tokens[m.start - 1].stem not in ("start", "stay", "return", "give")
    ]
    quoted = [str(tokens[i].value) for i in case if "quoted" in tokens[i].types]
    excluded = [m for m in said(ask, ["<excluded>"], context.knowledge) if m.start in case]
    left_out = (token for m in excluded for token in tokens[case.start : m.start])
    if any(is_subject(token) and token.stem not in earlier for token in left_out):
        return True
    return any(tokens[m.end - 1].stem not in earlier for m in kinds) or any(
        text not in code for text in quoted[:1]
    )


def _adds_a_case(step: Step) -> bool:
    return any(
        re.search(r"\bif\b|\?[?.]|\.get\(| is None", edit.text) for edit in step.finding.edits
    )


def _explains_errors(step: Step) -> bool:
    is_sure = bool(step.pointer) and step.finding.certainty != "suspect"
    return step.pointer.by_error or step.finding.pointed or is_sure
