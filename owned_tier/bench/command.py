"""`owned-tier bench`: choose asks, put them to contestants, grade, and report."""

import json
import os
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from owned_tier.bench import contamination, diagnosis, leaderboard, printing, provenance
from owned_tier.bench.combinations import combinations
from owned_tier.bench.contestants import Contestant, OwnedTier
from owned_tier.bench.graders import Grader
from owned_tier.bench.options import parse
from owned_tier.bench.probes import generate_probes
from owned_tier.bench.public import READERS, load_public
from owned_tier.bench.record import Run, file_stem, header_for, load_run, open_run
from owned_tier.bench.report import Report
from owned_tier.bench.scores import Sheet, sheet_of
from owned_tier.bench.sitting import grade, sit, unanswered
from owned_tier.bench.suite import Case, Suite, load_suite
from owned_tier.errors import InputError

_FORMS = {
    "markdown": printing.as_markdown,
    "json": lambda report: json.dumps(report.as_json(), indent=1),
    "html": leaderboard.as_html,
}


def main(argv: list[str]) -> int:
    """Gives 0 after a full run, whatever the score, and 1 if a model's server failed on an ask."""
    options = parse(argv)
    try:
        return _bench(options, argv)
    except KeyboardInterrupt:
        print("stopped" + "; the same command resumes" * bool(options.model), file=sys.stderr)
        return 130
    except OSError as error:
        if not error.filename:
            raise
        raise InputError(f"{error.filename}: {error.strerror}") from None


def _bench(options: Namespace, argv: list[str]) -> int:
    saved = [load_run(path) for path in options.record]
    suite = _suite(options.suite or (saved[0].header.suite if saved else "syllabus"))
    for path, run in zip(options.record, saved, strict=True):
        if run.header.suite_hash != suite.digest:
            raise InputError(f"{path} was run on another fixture than this {suite.name}")
    sealed = suite.sealed and not options.unseal
    if sealed and (options.show or options.id):
        raise InputError(f"{suite.name} is sealed: it gives counts only, unless you pass --unseal")
    cases = _chosen(suite, options, saved)
    if options.contamination:
        print(contamination.report(suite, cases, sealed=sealed))
        return 0
    contestants = [*([] if options.no_tier else [OwnedTier()]), *_models(options)]
    live = [_begin(contestant, suite, options) for contestant in contestants]
    for contestant, run in zip(contestants, live, strict=True):
        if unanswered(cases, run):
            if run.journal or options.save or any(getattr(options, form) for form in _FORMS):
                facts = provenance.sitting(argv)
                run.add_sitting({**facts, **contestant.circumstances, "note": options.note})
            sit(contestant, cases, run)
    runs = [*live, *saved]
    if not options.no_grade:
        _grade_all(runs, cases, afresh=options.regrade)
    for run in runs if options.save else ():
        print(f"saved {run.save(options.save)}", file=sys.stderr)
    sheets = _sheets(runs, cases)
    _publish(Report(suite, [*sheets, *combinations(sheets)], sealed), options)
    return int(any(unanswered(cases, run) for run in live))


def _suite(name: str) -> Suite:
    family, _, argument = name.partition(":")
    if family == "probes":
        return generate_probes(argument)
    if family.lower() in READERS and not Path(name).exists():
        return load_public(family.lower(), argument)
    return load_suite(name)


def _chosen(suite: Suite, options: Namespace, saved: Sequence[Run]) -> list[Case]:
    cases = list(suite.cases)
    for field in ("kind", "lang", "runner", "id"):
        if wanted := getattr(options, field):
            cases = [case for case in cases if getattr(case, field) in wanted]
    if options.common:
        missing = {case.id for run in saved for case in unanswered(cases, run)}
        cases = [case for case in cases if case.id not in missing]
    if not cases:
        raise InputError(f"no ask of {suite.name} passes the filters")
    count = min(options.limit or len(cases), len(cases))
    return [cases[place * len(cases) // count] for place in range(count)]


def _models(options: Namespace) -> list[Contestant]:
    if not options.model:
        return []
    from owned_tier.bench.model import Model, Settings
    from owned_tier.bench.ollama import Ollama

    hosts = options.host or [os.environ.get("OLLAMA_HOST", "")]
    servers = [Ollama(host, options.timeout) for host in hosts]
    given = {field.name: getattr(options, field.name, None) for field in fields(Settings)}
    settings = Settings(**{name: value for name, value in given.items() if value is not None})
    names = dict.fromkeys(options.model)
    return [Model(name, servers, settings, options.jobs, options.threads) for name in names]


def _begin(contestant: Contestant, suite: Suite, options: Namespace) -> Run:
    header = header_for(contestant.name, contestant.config, suite, options.predict)
    stem = file_stem(header)
    if isinstance(contestant, OwnedTier):
        # Its code may have changed where no hash sees it, so its answers are never reused.
        if not options.predict:
            return Run(header)
        stem += f"-{time.time_ns()}"
    run = open_run(header, options.runs / f"{stem}.jsonl")
    kept = f" ({len(run.responses)} replies so far)" * bool(run.responses)
    print(f"{contestant.name}: recording in {run.journal}{kept}", file=sys.stderr)
    return run


def _grade_all(runs: Sequence[Run], cases: Sequence[Case], *, afresh: bool) -> None:
    with Grader() as grader:
        for run in runs:
            for case in cases if afresh else ():
                run.grades.pop(case.id, None)
            grade(cases, run, grader)


def _sheets(runs: Sequence[Run], cases: Sequence[Case]) -> list[Sheet]:
    names = [run.header.contestant for run in runs]
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [
        sheet_of(name + f" #{earlier + 1}" * bool(earlier), run, cases)
        for name, earlier, run in zip(names, repeats, runs, strict=True)
    ]


def _publish(report: Report, options: Namespace) -> None:
    targets = {form: target for form in _FORMS if (target := getattr(options, form))}
    if "-" not in targets.values():
        for sheet in report.runs if options.show else ():
            diagnosis.show(sheet, options.show, named=len(report.runs) > 1)
        print(printing.as_text(report))
        for sheet in report.runs if options.why else ():
            print("\n" + diagnosis.why(sheet, sealed=report.sealed))
    for form, target in targets.items():
        text = _FORMS[form](report)
        if target == "-":
            print(text)
        else:
            Path(target).parent.mkdir(parents=True, exist_ok=True)
            Path(target).write_text(text + "\n", encoding="utf-8", errors="backslashreplace")
