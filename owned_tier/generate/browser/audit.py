"""Runs the test inside each entry of rules/browser/."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from owned_tier.answer import Context
from owned_tier.generate.browser.book import TOPIC, read_book
from owned_tier.generate.browser.proposals import Draft, drafts
from owned_tier.generate.browser.schema import Part, Widget
from owned_tier.generate.browser.trial import verdict
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import read_ask


def problems(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    book = read_book(context.knowledge)
    for entry, fault in (*book.parts.faults, *book.widgets.faults):
        yield entry.problem(fault)
    for options in book.options.values():
        yield from (widget.problem(fault) for (widget, _), fault in options.faults)
    for phrase, one, other in book.parts.clashes():
        yield other.problem(f'"{phrase}" is also a phrase of {one.id}')
    fresh = Knowledge(context.knowledge.own)
    entries: list[Part | Widget] = [
        *fresh.load(f"{TOPIC}/parts", Part),
        *fresh.load(f"{TOPIC}/widgets", Widget),
    ]
    tested, programs = [], []
    for tried in (entry for entry in entries if wanted(entry.place)):
        if not tried.ask:
            if isinstance(tried, Part) and tried.role in ("trigger", "action"):
                yield tried.problem("it has no `ask` to test it with")
            continue
        found = [
            d for d in drafts(read_ask(tried.ask, lang="javascript"), book) if isinstance(d, Draft)
        ]
        draft = next((d for d in found if not d.account.left), None)
        if draft is None or (
            tried.id not in draft.origins and getattr(tried, "role", "") != "note"
        ):
            seen = [(d.origins, d.account.leftovers) for d in found[:1]]
            yield tried.problem(
                f"its ask is not answered with it: {draft.origins if draft else seen}"
            )
            continue
        program = draft.program
        if isinstance(tried, Part):
            expect = f"(async () => {tried.expect})().finally(stop)"
            program = replace(program, probes=(program.probes[0], expect))
        tested.append(tried)
        programs.append(program)
    for tried, result in zip(tested, context.sandbox.run_all("javascript", programs), strict=True):
        if not (check := verdict(result, "")).passed:
            yield tried.problem(check.evidence)
