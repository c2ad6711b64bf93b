"""Syntax repair: the fewest usual edits after which the real parser accepts the code."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from owned_tier.fix.code.indentation import reindentings
from owned_tier.fix.code.parsing import complaint_about, is_beyond_the_parser
from owned_tier.fix.code.patterns import CodeRule, Rulebook, known_bugs
from owned_tier.fix.code.punctuation import Guess, masked, punctuation_guesses
from owned_tier.fix.code.source import Source
from owned_tier.fix.findings import Finding
from owned_tier.sandbox import Failure, Sandbox
from owned_tier.syntax.edits import OverlappingEdits, TextEdit, apply_edits

_MOST_STEPS = 7
_MOST_GUESSES = 60
_MOST_EXPANSIONS = 14
_LONGEST_SEARCHED = 60_000


def syntax_fault(source: Source, book: Rulebook, sandbox: Sandbox) -> Finding | None:
    """The first step of a way to valid code; with no such way, the parser's complaint."""
    failure = complaint_about([source.code], source.lang, sandbox)[0]
    if failure is None or is_beyond_the_parser(source.code, source.lang):
        return None
    budget = iter(range(_MOST_EXPANSIONS if len(source.code) < _LONGEST_SEARCHED else 0))
    if first := _first_step(source, failure, book, sandbox, _MOST_STEPS, budget):
        # The fault is certain even where its repair is not, so a file must still have it reported.
        is_told_only = not first.certain and source.ask is None
        return replace(first, certainty="certain", edits=()) if is_told_only else first
    at = _offset(source.code, failure)
    return Finding(f"{source.lang}.syntax", at, at + 1, f"{failure}.", ())


def _first_step(
    source: Source,
    failure: Failure,
    book: Rulebook,
    sandbox: Sandbox,
    steps: int,
    budget: Iterator[int],
) -> Finding | None:
    if not steps or next(budget, None) is None:
        return None
    tried: dict[str, Finding] = {}
    for finding in itertools.islice(_guesses(source, failure, book), _MOST_GUESSES):
        try:
            tried.setdefault(apply_edits(source.code, finding.edits), finding)
        except OverlappingEdits:
            continue
    tried.pop(source.code, None)
    verdicts = zip(tried, complaint_about(list(tried), source.lang, sandbox), strict=True)
    onward: list[tuple[str, Failure]] = []
    for code, later in verdicts:
        if later is None:
            # A known habit that made headway is a better start than a bare guess that ends it.
            if not any(book.rules[tried[c].rule].text for c, _ in onward):
                return tried[code]
            onward.append((code, failure))
        elif _is_headway(failure, later, tried[code], book):
            onward.append((code, later))
    for code, later in onward[:3]:
        after = Source(code, source.lang, source.facts, source.ask)
        if later is failure or _first_step(after, later, book, sandbox, steps - 1, budget):
            return tried[code]
    return None


def _is_headway(before: Failure, after: Failure, step: Finding, book: Rulebook) -> bool:
    rule = book.rules[step.rule]
    return bool(rule.text or rule.match) or (after.line or 0) > (before.line or 0)


def _guesses(source: Source, failure: Failure, book: Rulebook) -> Iterator[Finding]:
    at = _offset(source.code, failure)
    bare = masked(source.code, source.lang)
    yield from known_bugs(source, book, syntax=True)
    for rule in book.rules.values():
        if rule.text:
            yield from _habit(rule, source.code, bare, at)
    guesses: Iterator[Guess] = punctuation_guesses(source.code, bare, source.lang, at, failure)
    if source.lang == "python":
        guesses = itertools.chain(reindentings(source, bare, at, failure), guesses)
    for name, edits, mark in guesses:
        rule = book.rules[f"{source.lang}.{name}"]
        yield rule.finding(edits[0].start, edits[0].end, edits, rule.reason.replace("$MARK", mark))


def _habit(rule: CodeRule, code: str, bare: str, at: int) -> Iterator[Finding]:
    """A habit is mended wherever it shows, if it shows at or just before the parser's complaint."""
    edits = []
    for found in re.finditer(rule.text, code if rule.in_strings else bare, re.MULTILINE):

        def group(number: re.Match[str], found: re.Match[str] = found) -> str:
            return code[slice(*found.span(int(number[1])))] if found[int(number[1])] else ""

        edits.append(TextEdit(*found.span(), re.sub(r"\\(\d)", group, str(rule.fix))))
    line = code.count("\n", 0, at)
    for edit in edits:
        if code.count("\n", 0, edit.start) <= line <= code.count("\n", 0, edit.end) + 1:
            yield rule.finding(edit.start, edit.end, edits)
            return


def _offset(code: str, failure: Failure) -> int:
    lines = code.rstrip().split("\n")
    line = min(failure.line or 1, len(lines)) - 1
    column = len(lines[-1]) if (failure.line or 1) > len(lines) else failure.column or 0
    return sum(len(text) + 1 for text in lines[:line]) + max(0, min(column, len(lines[line])))
