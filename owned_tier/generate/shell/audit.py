"""Runs the test inside each entry of rules/shell/. No command is run here."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Context
from owned_tier.generate.shell.book import TOPIC, Book, Clauses, Command, read_book
from owned_tier.generate.shell.proposals import Draft, check, drafts
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import read_ask


def problems(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    book, fresh = read_book(context.knowledge), Knowledge(context.knowledge.own)
    commands = fresh.load(f"{TOPIC}/commands", Command)
    shared = fresh.load(f"{TOPIC}/clauses", Clauses)
    owners = {entry.id: entry for entry in (*commands, *shared)}
    yield from (command.problem(fault) for command, fault in book.commands.faults)
    yield from (
        owners[owner.split()[-1]].problem(fault) for (owner, _), fault in book.options.faults
    )
    for phrase, one, other in book.commands.clashes():
        yield other.problem(f'"{phrase}" is also a phrase of {one.id}')
    for command in commands:
        yield from (
            command.problem(f"no clauses are called {name}")
            for name in command.uses
            if name not in owners
        )
        if wanted(command.place) and (fault := _fault(command, book)):
            yield command.problem(fault)


def best(text: str, book: Book) -> list[Draft]:
    """The best drafts that read the whole ask."""
    found = [
        d
        for d in drafts(read_ask(text, lang="shell"), book)
        if isinstance(d, Draft) and not d.account.left
    ]
    return [draft for draft in found if draft.weight == max(other.weight for other in found)]


def _fault(command: Command, book: Book) -> str:
    found = best(command.ask, book)
    if len({draft.code for draft in found}) != 1 or found[0].commands[0].id != command.id:
        return f"its ask gives {[draft.code for draft in found]}"
    code = found[0].code
    if command.gives not in code:
        return f"its ask gives {code}"
    if command.matches and not (
        all(re.search(code, t) for t in command.matches)
        and not any(re.search(code, t) for t in command.rejects)
    ):
        return f"{code} fails its examples"
    if not command.destroys and re.search(book.facts["must_warn"], code):
        return "it does not say what it `destroys`"
    outcome = check(found[0])
    return "" if outcome.passed else outcome.evidence
