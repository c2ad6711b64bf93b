"""Writes functions: from English, or from a bare signature whose name and comment are the ask."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.catalog.audit import audit_entries
from owned_tier.compose.catalog.variants import KnobsClash
from owned_tier.compose.functions.checking import Trial, Trials, run_trials
from owned_tier.compose.functions.claims import code_of
from owned_tier.compose.functions.describing import default_name, describe
from owned_tier.compose.functions.edges import Edge
from owned_tier.compose.functions.readings import Interpretation, Interpreter
from owned_tier.compose.functions.request import (
    TYPE_COMMA,
    Request,
    class_name,
    languages_for,
    read_request,
    without_bounds,
)
from owned_tier.compose.functions.vocabulary import build_vocabulary, load_vocabulary
from owned_tier.compose.functions.writing import Unwritable, Writer
from owned_tier.english import Example, write_literal
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.languages import TITLES
from owned_tier.reading import Ask
from owned_tier.sandbox import Outcome, Program
from owned_tier.syntax.validity import PARSERS, PYTHON_TARGET, python_error, syntax_error

_MOST_RUNS = 10
_RUNNERS = {
    "javascript": "Node",
    "python": "Pyodide, and parses as Python {}.{}".format(*PYTHON_TARGET),
}
_COUNTED = {
    "example": "of your examples",
    "catalog": "of the catalog's tests",
    "edge": "stated edge case",
    "unchanged": "test that the input is not changed",
}


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    langs = languages_for(ask)
    request = read_request(ask) if langs else None
    if request is None:
        return
    request = without_bounds(request)
    if clash := _contradiction(request.examples, langs[0]):
        yield Decline("contradiction", clash, final=True)
        return
    interpreter = Interpreter(request, load_vocabulary(context.knowledge))
    author = _Author(ask, request, interpreter, context)
    unread = []
    for interpret in (interpreter.interpretations, interpreter.loose_interpretations):
        found = interpret()
        accounted = [one for one in found if not one.account.leftovers]
        unread += [one for one in found if one.account.leftovers]
        for _, rivals in groupby(accounted[:_MOST_RUNS], lambda one: one.score):
            written = [c for one in rivals if (c := author.candidate(one, langs, run=True))]
            if any(candidate.check().passed for candidate in written):
                yield from written
                return
            yield from written[:1]
    unread.sort(key=lambda one: len(one.account.left))
    nearest = (author.candidate(one, langs[:1], run=False) for one in unread)
    if near := next(filter(None, nearest), None):
        yield near


def _contradiction(examples: Sequence[Example], lang: str) -> str:
    first: dict[str, Example] = {}
    for example in examples:
        given = ", ".join(write_literal(value, lang) for value in example.arguments)
        earlier = first.setdefault(f"{example.function}({given})", example)
        if earlier.expected != example.expected:
            one, other = (write_literal(e.expected, lang) for e in (earlier, example))
            return (
                f"The examples contradict each other: the same input, `{given}`, cannot give both "
                f"`{one}` and `{other}`. Which is right?"
            )
    return ""


class _Author:
    def __init__(
        self, ask: Ask, request: Request, interpreter: Interpreter, context: Context
    ) -> None:
        self._request, self._fields, self._sandbox = request, interpreter.fields, context.sandbox
        self._text = ask.reading.text
        self._illustrations = interpreter.illustrations
        self._tables = load_vocabulary(context.knowledge).tables
        self._typescript = ask.typescript or (not ask.lang and ask.default_lang == "typescript")

    def candidate(
        self, one: Interpretation, langs: Sequence[str], *, run: bool
    ) -> Candidate | None:
        written: dict[str, tuple[str, Check | None]] = {}
        for lang in langs:
            try:
                written[lang] = (
                    self._checked(one, lang) if run else (self._code(one, lang, ()), None)
                )
            except (Unwritable, KnobsClash):
                continue
        if not written:
            return None
        written = {lang: (self._shown(one, lang, c), check) for lang, (c, check) in written.items()}
        checks = [check for _, check in written.values() if check]
        failed = next((check for check in checks if not check.passed), None)
        evidence = " ".join(check.evidence for check in checks)
        check = failed or Check(run, evidence, tuple(check.behaviour for check in checks))
        tags = {"javascript": "typescript"} if self._typescript else {}
        blocks = [
            f"{TITLES[lang]}:\n\n" * (len(written) > 1) + fenced(code, tags.get(lang, lang))
            for lang, (code, _) in written.items()
        ]
        variants = [task.variant for task in one.plan.tasks]
        lang = next(iter(written))
        return Candidate(
            origin=" + ".join(variant.entry.id for variant in variants) or "general steps",
            lang=lang,
            text="\n\n".join(blocks),
            code=written[lang][0],
            account=one.account,
            check=lambda: check,
            score=one.score,
            read_as=describe(one.plan, self._tables),
            assumptions=tuple(v.entry.assumes for v in variants if v.entry.assumes and not v.knobs),
        )

    def _name(self, one: Interpretation, lang: str) -> str:
        whole, asked = one.plan.whole, self._request.name
        if whole and whole.variant.entry.form == "class" and not asked[:1].isupper():
            asked = class_name(self._request.reading)
        return asked or default_name(one.plan, lang, self._tables)

    def _code(self, one: Interpretation, lang: str, guarded: Sequence[Edge]) -> str:
        writer = Writer(one.plan, lang, self._tables, self._name(one, lang))
        typescript = self._typescript and lang == "javascript"
        returns = self._request.returns if typescript or self._request.langs == ["python"] else ""
        code = writer.source(guarded, typescript=typescript, returns=returns)
        code = code.replace(TYPE_COMMA, ",") if TYPE_COMMA not in self._text else code
        header = f"function {self._name(one, lang)}"
        return (
            code.replace(f"{header}(", f"{header}{self._request.generics}(") if typescript else code
        )

    def _shown(self, one: Interpretation, lang: str, code: str) -> str:
        """A script or program must also call the function that prints."""
        is_script = any(
            token.stem in ("script", "program") for token in self._request.reading.tokens
        )
        form = one.plan.whole.variant.entry.form if one.plan.whole else ""
        if not (
            is_script
            and form == "function"
            and not one.plan.inputs
            and one.plan.result == ("none",)
        ):
            return code
        call = f"{self._name(one, lang)}()"
        return f"{code}\n\n{call}\n" if lang == "python" else f"{code}\n{call};\n"

    def _checked(self, one: Interpretation, lang: str) -> tuple[str, Check]:
        """A stated edge case is a test first, and becomes a guard only if the test fails."""
        plan = one.plan
        builder = Trials(plan, self._name(one, lang), lang, self._fields, self._tables)
        trials = builder.all(self._request.examples, unchanged=one.unchanged)
        tested = {id(trial.edge) for trial in trials}
        # One test settles a case that is one input, or one that the code already looks for.
        settled = ["empty", "nothing", "zero", *["negative"] * ("< 0" in code_of(plan, [lang]))]
        guarded = [e for e in plan.edges if id(e) not in tested or e.case not in settled]
        code = self._code(one, lang, guarded)
        if plan.whole and plan.whole.variant.entry.form == "script":
            error = syntax_error(code, lang, self._sandbox)
            return code, Check(
                not error, str(error or f"accepted by {PARSERS[lang]}; not run."), code
            )
        failed, behaviour = run_trials(code, trials, lang, self._sandbox)
        if unmet := [trial.edge for trial, _ in failed if trial.edge and trial.edge not in guarded]:
            code = self._code(one, lang, [*guarded, *unmet])
            failed, behaviour = run_trials(code, trials, lang, self._sandbox)
        if lang == "python" and (error := python_error(code)):
            return code, Check(False, str(error))
        if failed:
            return code, Check(False, f"`{failed[0][0].probe[:80]}` gave {failed[0][1][:80]}")

        def run(calls: Sequence[tuple[Any, ...]]) -> Sequence[Outcome]:
            probes = tuple(map(builder.call_with, calls))
            return self._sandbox.run(lang, Program(code, probes)).outcomes if calls else ()

        if shown := self._illustrations.contradicted(one.showings, plan, behaviour, run):
            return code, Check(False, f"it does not bear out *{shown}*")
        # Each entry brings its own probes, so rivals are compared by their code as well.
        return code, Check(True, _evidence(trials, lang), repr(behaviour) if trials else code)


def _evidence(trials: Sequence[Trial], lang: str) -> str:
    counts = Counter(trial.label for trial in trials)
    passed = [f"{counts[label]} {words}" for label, words in _COUNTED.items() if counts[label]]
    parts = [f"passes {', '.join(passed)}"] if passed else []
    parts += [f"runs on {counts['probe']} sample input(s)"] if counts["probe"] else []
    return f"{TITLES[lang]} {' and '.join(parts) or 'loads'} in {_RUNNERS[lang]}."


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    vocabulary = build_vocabulary(context.knowledge)
    entries = [entry for entry in vocabulary.entries if wanted(entry.place)]
    for book in (vocabulary.tasks, *(vocabulary.details(entry).book for entry in entries)):
        yield from (sense.entry.problem(fault) for sense, fault in book.faults if sense.entry)
    for phrase, first, second in vocabulary.tasks.clashes():
        one, other = first.entry, second.entry
        if (
            one
            and other
            and [*one.params.values(), one.returns] == [*other.params.values(), other.returns]
        ):
            shared = (one.javascript and other.javascript) or (one.python and other.python)
            if shared and one.form == other.form:
                yield other.problem(f'"{phrase}" is also a phrase of {one.id}, for the same types')
    yield from audit_entries(entries, vocabulary.entries, context.sandbox)
