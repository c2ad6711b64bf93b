"""What running the code, before and after a repair, holds against the repair.

The inputs are guesses, so one failure proves nothing. A function is taken to be broken only if
no ordinary input gets through it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from owned_tier.answer import Context
from owned_tier.fix.code.names import is_plural_of, nearest
from owned_tier.fix.code.patterns import rulebook
from owned_tier.fix.code.source import Source
from owned_tier.fix.demands import wanted_when_empty
from owned_tier.fix.repairs import Repair
from owned_tier.fix.running.inputs import Subject, subjects
from owned_tier.fix.search.expectations import is_same
from owned_tier.fix.search.harness import counted
from owned_tier.fix.search.stories import call_of
from owned_tier.fix.symptoms import report_of, said
from owned_tier.reading import Ask
from owned_tier.sandbox import Failure, Outcome, Program, Result

_LONGEST = 6000
_HARNESS = {
    "python": """
__left = [60000]
def __step():
    __left[0] -= 1
    if __left[0] < 0: raise TimeoutError
    return True
def __try(find, *given):
    __left[0] = 5000
    before = repr(given)
    value = find()(*given)
    if hasattr(value, "__next__"):
        value = [item for _, item in zip(range(50), value)]
    return [repr(value), repr(given) if repr(given) != before else ""]
""",
    "javascript": """
var __left = 200000;
function __step() { if (--__left < 0) throw new RangeError('too many steps'); }
console.assert = (ok) => { if (!ok) throw new Error('assertion failed'); };
const __shown = (whole) => JSON.stringify(whole, (_, v) =>
  v instanceof Map || v instanceof Set ? [...v]
  : v === undefined || v !== v || v === Infinity || v === -Infinity ? String(v)
  : typeof v === 'function' || v instanceof Promise ? ' at 0x' : v);
async function __try(call, ...given) {
  __left = 5000;
  const before = __shown(given);
  const value = await call(...given);
  return [__shown(value), __shown(given) !== before ? __shown(given) : ''];
}""",
}
_WHILE = re.compile(r"^([ \t]*while)\b(.*):[ \t]*$", re.MULTILINE)
_OUTSIDE = re.compile(
    r"\b(?:document|window|localStorage|fetch|require|process|setInterval|requests|subprocess"
    r"|sqlite3|threading|argparse|os|sys|pathlib|shutil|React|use[A-Z]\w+)\b|\bopen\(|</|/>"
    r"|^import .* from |^export ",
    re.MULTILINE,
)
_UNSTEADY = re.compile(r"random|\bDate\b|time|Timeout|\basync\b|\bclass\b|\binput\(|\bprompt\(")
# No choice of input excuses these.
_OWN = re.compile(
    r"UnboundLocalError|RecursionError|TimeoutError|too many steps|call stack|before initializ"
    r"|constant variable|changed size|positional argument|takes no arguments"
)
_OF_DATA = re.compile(r"IndexError|'NoneType'|'builtin_function_or_method'")
_OF_TYPES = re.compile(r"TypeError|KeyError|AttributeError")
_UNKNOWN_NAME = re.compile(r"(\w+)'? is not defined")
_GARBAGE = re.compile(r"NaN|undefined|\[object Object\]")
_CONTRAST = re.compile(r"again|second|twice|then|original|but|fine|correct")
_EFFECT = re.compile(r"print|console|\breturn\b|raise|throw|assert|await|\w\.\w+\(")
_BLANK = ("[]", "{}", "0", "0.0", "''", '""', "set()")
# Code that looks for something particular may never meet it in the samples.
_PARTICULAR = re.compile(
    r"""["'`][^"'`]+["'`]|\d\d|[<>]=? ?[2-9]|/.+/"""
    r"""|\w\.\w+\b(?!\()(?<!length)|isinstance|typeof|None|null"""
)
_NOTHING = ("None", '"undefined"')


@dataclass(frozen=True)
class Rehearsal:
    objection: str = ""
    """Why the repair is not to be trusted."""
    failure: Failure | None = None
    """What the repaired code still raises."""
    evidence: str = ""
    idle: bool = False
    """The objection is only that no sample input showed any difference."""
    cured: bool = False
    """The error that the asker reports was raised before the repair, and is not after it."""


@dataclass(frozen=True)
class _Run:
    subject: Subject
    before: Sequence[Outcome]
    after: Sequence[Outcome]
    empty: Outcome | None


def rehearsed(done: Repair, lang: str, ask: Ask, context: Context) -> Rehearsal:
    if len(done.code) > _LONGEST or _OUTSIDE.search(done.code):
        return Rehearsal()
    source = Source(done.code, lang, rulebook(context.knowledge, lang).facts, ask)
    tried = subjects(source)
    told = _told(ask, tried, lang)
    probes = [*told, *(_probe(s, call, lang) for s in tried for call in _calls(s))]
    programs = [
        Program(_guarded(code, lang), tuple(probes), _HARNESS[lang], "5\n" * 20, timeout_ms=600)
        for code in dict.fromkeys([done.original, done.code])
    ]
    results = context.sandbox.run_all(lang, programs)
    before, after = results[0], results[-1]
    if after.error:
        is_sure = _is_evidence(after.error, source) and not re.search(r"\binput\(", done.code)
        return _raises(after.error) if is_sure else Rehearsal()
    earlier = before.outcomes or (Outcome(error=before.error),) * len(probes)
    runs = list(_runs(tried, earlier[len(told) :], after.outcomes[len(told) :]))
    objections = [
        *_of_told(told, after.outcomes, ask, source),
        *(objection for run in runs for objection in _of_run(run, source, ask, context)),
    ]
    is_same_as_told = bool(told) and all(
        not new.error and old.text == new.text and new.value is not None
        for old, new in zip(earlier[: len(told)], after.outcomes, strict=False)
    )
    is_about_more = said(ask, ["<mutated>"], context.knowledge) or _CONTRAST.search(report_of(ask))
    if is_same_as_told and not is_about_more and not _UNSTEADY.search(done.code):
        objections.append(Rehearsal(f"`{told[0]}` gives the same result as before"))
    if objections:
        return objections[0]
    pairs = [(Outcome(error=before.error), Outcome()), *zip(earlier, after.outcomes, strict=True)]
    reproduced = [new for old, new in pairs if old.error and _is_reported(old.error, ask)]
    if reproduced and all(new.error and _is_reported(new.error, ask) for new in reproduced):
        if not any(step.pointer.by_error or step.finding.pointed for step in done.steps):
            return _raises(reproduced[0].error)
    elif reproduced:
        return Rehearsal(evidence="your error was reproduced, and is gone", cured=True)
    if done.steps and _is_idle(done, runs, before, after):
        return Rehearsal(
            "the one change that I found makes no difference when the code is run", idle=True
        )
    has_run = not tried or any(not outcome.error for outcome in after.outcomes)
    return Rehearsal(evidence="it runs on sample inputs" if has_run and tried else "")


def _guarded(code: str, lang: str) -> str:
    """Loops count their turns, so that an endless one costs little time."""
    return _WHILE.sub(r"\1 __step() and (\2):", code) if lang == "python" else counted(code)


def _calls(subject: Subject) -> list[str]:
    return [*subject.calls, *filter(None, [subject.empty])]


def _probe(subject: Subject, arguments: str, lang: str) -> str:
    if lang == "python":
        return f"__try(lambda: {subject.callee}, {arguments})"
    return f"__try((...given) => {subject.callee}(...given), {arguments})"


def _told(ask: Ask, tried: Sequence[Subject], lang: str) -> list[str]:
    """The calls that the asker wrote out."""
    names = {subject.name for subject in tried if not subject.is_method}
    calls = [token.value for token in ask.reading.tokens if "call" in token.types]
    return [call_of(c.name, c.values, lang) for c in calls if c.name in names and c.values]


def _runs(
    tried: Sequence[Subject], before: Sequence[Outcome], after: Sequence[Outcome]
) -> Iterator[_Run]:
    start = 0
    for subject in tried:
        end = start + len(subject.calls)
        yield _Run(
            subject, before[start:end], after[start:end], after[end] if subject.empty else None
        )
        start = end + bool(subject.empty)


def _raises(failure: Failure | None) -> Rehearsal:
    return Rehearsal(f"when it is run, the code still fails with {failure}", failure)


def _is_evidence(failure: Failure, source: Source) -> bool:
    """Not a limit of the sandbox, an error raised on purpose or a name from another file."""
    is_meant = re.search(rf"(?:raise|throw new) {re.escape(failure.name)}\b", source.code)
    if failure.limit or is_meant or failure.name in ("SyntaxError", "EOFError", "ImportError"):
        return False
    unknown = _UNKNOWN_NAME.search(failure.message)
    if unknown is None:
        return True
    own = [b.name for b in source.scopes.bindings if b.kind != "parameter"]
    meant = nearest(unknown[1], own) if len(unknown[1]) > 3 else None
    return unknown[1] in own or bool(meant and not is_plural_of(unknown[1], meant))


def _is_reported(failure: Failure, ask: Ask) -> bool:
    def bare(text: str) -> str:
        return re.sub(r"[\W\d_]+", "", text).lower()

    report = report_of(ask)
    if failure.name in ("KeyError", "RecursionError", "ZeroDivisionError", "IndexError"):
        return failure.name in report
    return len(failure.message) > 12 and bare(failure.message)[:60] in bare(report)


def _of_told(
    told: Sequence[str], outcomes: Sequence[Outcome], ask: Ask, source: Source
) -> Iterator[Rehearsal]:
    got = dict(zip(told, outcomes, strict=False))
    for outcome in got.values():
        if outcome.error and _is_evidence(outcome.error, source):
            yield _raises(outcome.error)
    reported = [e for e in ask.reading.examples if e.reported and e.function]
    calls = [call_of(e.function or "", e.arguments, source.lang) for e in reported]
    still = [
        call in got and is_same(got[call].value, example.expected)
        for call, example in zip(calls, reported, strict=True)
    ]
    # Of several results that are quoted, some may be right ones, given for contrast.
    is_plain = not _CONTRAST.search(ask.reading.text) and not _UNSTEADY.search(source.code)
    if is_plain and len(told) == len(still) and still and all(still):
        yield Rehearsal(f"`{calls[0]}` still gives what you report")


def _of_run(run: _Run, source: Source, ask: Ask, context: Context) -> Iterator[Rehearsal]:
    subject, text = run.subject, run.subject.node.text()
    values = [outcome.value for outcome in run.after if not outcome.error]
    failures = [outcome.error for outcome in run.after if outcome.error]
    always_fails = not values and all(_is_evidence(failure, source) for failure in failures)
    if always_fails and (failure := _unexcused(failures, subject, source)):
        yield _raises(failure)
    if not values or subject.is_method:
        return
    is_read = source.lang == "javascript" and subject.typed and not re.search("split|match", text)
    if is_read and all(_GARBAGE.search(value) and value not in _NOTHING for value, _ in values):
        yield Rehearsal(f"`{subject.name}` still gives {values[0][0]} on ordinary input")
    # What follows is said of one function, and may not be said of its neighbours.
    if len(subjects(source)) > 1:
        return
    is_changed = any(changed for _, changed in values)
    has_effect = is_changed or _EFFECT.search(text) or len(source.scopes.scopes[0].bindings) > 1
    if all(value in _NOTHING for value, _ in values) and not has_effect:
        yield Rehearsal(f"`{subject.name}` still returns nothing")
    results = {value for value, _ in values}
    is_blank = len(values) > 5 and len(results) == 1 and values[0][0] in _BLANK and not is_changed
    is_blank = is_blank and len(source.scopes.scopes[0].bindings) == 1
    if is_blank and subject.typed and len(values) > len(failures) and not _PARTICULAR.search(text):
        yield Rehearsal(f"`{subject.name}` still gives {values[0][0]} whatever it is passed")
    if is_changed and said(ask, ["<keeps_input>"], context.knowledge):
        yield Rehearsal(f"`{subject.name}` still changes what is passed to it")
    wanted = wanted_when_empty(ask)
    if wanted and run.empty and (run.empty.error or not _is_typed_as(run.empty.value[0], wanted)):
        missed = Failure("EmptyInput", f"an empty input must give {wanted}")
        yield Rehearsal(f"an empty input still does not give {wanted}", missed)
    failure = run.empty.error if run.empty and not run.after[0].error else None
    if failure and _is_evidence(failure, source) and said(ask, ["<on_empty>"], context.knowledge):
        yield Rehearsal(f"on empty input, the code still fails with {failure}", failure)


def _is_typed_as(shown: str, typed: str) -> bool:
    def bare(text: str) -> str:
        return text.strip("\"'").lower().removesuffix(".0").replace("null", "none")

    return bare(shown) == bare(typed)


def _unexcused(failures: Sequence[Failure], subject: Subject, source: Source) -> Failure | None:
    """Of a function that always fails, a failure that the wrong sort of input does not explain."""
    for failure in failures:
        text = str(failure)
        if "__try" in text or (subject.calls == ("",) and "argument" in text):
            continue
        if _OWN.search(text) or _UNKNOWN_NAME.search(text):
            return failure
        if subject.is_method:
            lacked = re.search(r"'([A-Z]\w+)' object has no attribute '(\w+)'", text)
            is_own = lacked and re.search(rf"class {lacked[1]}:", source.code)
            if lacked and is_own and not re.search(rf"\.{lacked[2]} =|@", source.code):
                return failure
        elif "split" in subject.node.text() and failure.name == "IndexError":
            continue  # The samples are not in the format that it parses.
        elif subject.typed and (_OF_DATA.search(text) or _OF_TYPES.match(text)):
            if failure is failures[0] and not re.search(
                "no attribute|not a function|\\.\\w+ is not iterable", text
            ):
                return failure
        elif failure.name == "KeyError" and _is_own_table(failure, source):
            return failure
    return None


def _is_own_table(failure: Failure, source: Source) -> bool:
    line = "".join(source.code.split("\n")[(failure.line or 1) - 1 :][:1])
    tables = re.findall(r"(\w+)\[", line)
    return bool(tables) and all(f"{table} = {{}}" in source.code for table in tables)


def _is_idle(done: Repair, runs: Sequence[_Run], before: Result, after: Result) -> bool:
    """Nothing in the ask points to the repair, and it changes nothing that can be seen."""
    if any(step.pointer or step.finding.certain for step in done.steps):
        return False
    # Whether two results are one object does not show in their text.
    if any("copy" in edit.text for step in done.steps for edit in step.finding.edits):
        return False
    if before.error or _UNSTEADY.search(done.code) or before.output != after.output:
        return False

    def seen(result: Result) -> list[str]:
        return [o.error.name if o.error else o.text for o in result.outcomes]

    is_exercised = all(
        run.subject.typed and sum(not outcome.error for outcome in run.after) > 2 for run in runs
    )
    is_opaque = any(" at 0x" in text for text in seen(after))
    return bool(runs) and is_exercised and not is_opaque and seen(before) == seen(after)
