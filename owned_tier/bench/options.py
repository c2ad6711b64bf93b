"""The benchmark's command line."""

import argparse
from pathlib import Path
from typing import NoReturn

from owned_tier.bench.diagnosis import SHOWN
from owned_tier.bench.suite import KINDS, RUNNERS
from owned_tier.errors import InputError
from owned_tier.languages import LANGUAGES, language_named

_SUITES = (
    "syllabus (the default), calibration, rounds, a file or folder of asks, probes[:SEED], or "
    "humaneval:FILE, mbpp:FILE, mbpp2:FILE, humanevalfix:FILE, cruxeval:FILE"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def parse(argv: list[str]) -> argparse.Namespace:
    parser = _Parser(
        "owned-tier bench",
        description="Puts the owned tier and Ollama models through the same asks and graders.",
    )
    add = parser.add_argument_group("asks (filters can be repeated)").add_argument
    add("--suite", help=_SUITES)
    add("--kind", action="append", choices=KINDS)
    add("--lang", action="append", choices=LANGUAGES, type=lambda n: language_named(n) or n)
    add("--runner", action="append", choices=RUNNERS)
    add("--id", action="append", help="only this ask")
    add("--limit", type=_positive, metavar="N", help="N asks, spread evenly over the suite")
    add("--common", action="store_true", help="only asks that every --record has a reply to")

    add = parser.add_argument_group("output").add_argument
    add("--why", action="store_true", help="rank the causes of declines and the leftover words")
    add("--show", action="append", choices=SHOWN, help="print these cases")
    add("--unseal", action="store_true", help="allow more than counts about a sealed suite")
    for form in ("markdown", "json", "html"):
        add(f"--{form}", metavar="FILE", help="also write this report; - prints it alone")
    add("--contamination", action="store_true", help="report overlap with cards, rules and rounds")

    add = parser.add_argument_group("models").add_argument
    add("--model", action="append", default=[], metavar="NAME", help="an Ollama model; repeatable")
    add("--host", action="append", help="repeatable; the default is OLLAMA_HOST, or this machine")
    add("--jobs", type=_positive, default=1, metavar="N", help="calls at once on each host")
    add("--attempts", type=_positive, metavar="N", help="show the model its errors; N tries in all")
    add("--vote", type=_positive, metavar="K", help="take the commonest behaviour of K answers")
    add("--may-decline", action="store_true", help="tell the model that it may decline")
    add("--think", action="store_true", help="let a model that can think do so")
    add("--seed", type=int, metavar="N", help="the sampling seed (1)")
    add("--max-tokens", type=_positive, dest="num_predict", metavar="N", help="in a reply (1024)")
    add("--context", type=_positive, dest="num_ctx", metavar="N", help="tokens of context (4096)")
    add("--threads", type=_positive, metavar="N", help="the server's CPU threads")
    add("--timeout", type=_positive, default=600, metavar="SECONDS", help="for one call (600)")
    add("--no-tier", action="store_true", help="leave the owned tier out")

    add = parser.add_argument_group("records").add_argument
    add("--record", action="append", default=[], type=Path, metavar="FILE", help="add a saved run")
    add("--runs", type=Path, default=Path("runs"), metavar="DIR", help="runs in progress (runs)")
    add("--save", type=Path, metavar="DIR", help="write each run there, compressed")
    add("--regrade", action="store_true", help="ignore saved grades")
    add("--no-grade", action="store_true", help="collect answers now, and grade them later")
    add("--predict", default="", metavar="TEXT", help="store a prediction before the run")
    add("--note", default="", metavar="TEXT", help="store a remark, which reports will show")

    options = parser.parse_args(argv)
    if options.no_tier and not (options.model or options.record):
        parser.error("--no-tier leaves no contestant; add --model or --record")
    if not options.model and (options.attempts or options.vote or options.may_decline):
        parser.error("--attempts, --vote and --may-decline need --model")
    return options


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)
