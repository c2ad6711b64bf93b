"""Changes JavaScript and Python as an instruction says. docs/modify.md describes the entries."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask, Snippet, read_ask


@dataclass(frozen=True)
class Refactoring:
    title: str
    code: str
    """All of the code, after the change."""


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippet = ask.snippet("javascript", "python")
    if snippet and snippet.lang and ask.allows(snippet.lang):
        from owned_tier.modify.code.solver import candidates

        yield from candidates(ask, snippet, context)


def refactorings(code: str, lang: str, knowledge: Knowledge) -> list[Refactoring]:
    """The changes of idiom that fit this code and need no further words. Nothing is run."""
    from owned_tier.modify.code.applying import carry_out
    from owned_tier.modify.code.order import Order
    from owned_tier.modify.code.schema import book_of
    from owned_tier.modify.code.source import Source, Unfit

    book, source, found = book_of(knowledge), Source(code, lang), dict[str, Refactoring]()
    for change in book.changes.values():
        if change.effect == "none" and change.goals and lang in change.langs:
            try:
                result = carry_out(source, Order(change, book)).text
            except Unfit:
                continue
            found.setdefault(
                result, Refactoring(change.title[0].upper() + change.title[1:], result)
            )
    return list(found.values())


def answer_to(words: str, snippet: Snippet, context: Context) -> Candidate | None:
    """The best candidate that is accounted for, if it passes its check."""
    ask = read_ask(
        words, code=snippet.code, tag=snippet.lang or "", lang=snippet.lang, default_lang=None
    )
    found = [c for c in propose(ask, context) if isinstance(c, Candidate) and not c.account.left]
    best = max(found, key=lambda candidate: candidate.score, default=None)
    return best if best and best.check().passed else None


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.modify.code.schema import build_book

    book = build_book(context.knowledge)
    for phrases in book.phrases.values():
        yield from (key[1].problem(fault) for key, fault in phrases.faults)
    for change in (change for change in book.changes.values() if wanted(change.place)):
        if unknown := {*change.includes, *change.prepare} - set(book.changes):
            yield change.problem(f"there is no entry `{min(unknown)}`")
            continue
        if (change.goals or change.phrases or change.gists) and not any(
            case.gives for case in change.tests
        ):
            yield change.problem("it needs a test that gives code")
        for case in change.tests:
            best = answer_to(case.ask, Snippet(case.code, case.lang), context)
            code = best.code.rstrip() if best and best.code else None
            if code != (case.gives and case.gives.rstrip()):
                yield change.problem(f'"{case.ask}" gave {code!r}')
