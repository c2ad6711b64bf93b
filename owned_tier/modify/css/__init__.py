"""Changes a stylesheet as the instruction says. docs/css.md describes it."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippet = ask.snippet("css")
    if ask.allows("css") and snippet and "{" in snippet.code and not _complains(ask):
        from owned_tier.modify.css.changes import propose_changes

        yield from propose_changes(ask, snippet, context)


def _complains(ask: Ask) -> bool:
    """ "The shadow does not show" reports a fault, and is no order to hide anything."""
    reading = ask.reading
    words = {token.text for token in reading.tokens}
    if not words.isdisjoint(["ignored", "why", "broken"]):
        return True
    orders = reading.cued("change") | reading.cued("request") | reading.cued("command")
    if any(c.start in orders and reading.tokens[c.start].stem != "do" for c in reading.clauses):
        return False
    # Such words as "instead of" and "stays" are as common in an order as in a report.
    told = {reading.tokens[index].text for index in reading.cued("complaint")}
    return bool(reading.cued("fix")) or bool(told & {"not", "never", "keeps", "get", "getting"})


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.css.schema import TOPIC, Effect, editing_language
    from owned_tier.modify.css.changes import KEEP, OPERATIONS

    language = context.knowledge.cached(editing_language, TOPIC)
    yield from (edit.problem(fault) for edit, fault in language.faults() if edit.operation)
    for edit in context.knowledge.load(f"{TOPIC}/edits", Effect):
        if not wanted(edit.place):
            continue
        if edit.operation not in (*OPERATIONS, KEEP) or len(edit.test) != 3:
            yield edit.problem("it needs a known operation, and a test of an ask and two sheets")
            continue
        words, before, after = edit.test
        proposals = propose(read_ask(f"{words}\n{fenced(before, 'css')}"), context)
        made = [p for p in proposals if isinstance(p, Candidate) and not p.account.leftovers]
        if not made or edit.id not in made[0].origin.split():
            yield edit.problem("it does not answer its own ask")
        elif (made[0].code or "").split() != after.split():
            yield edit.problem(f"it gave {made[0].code!r}")
        elif not (check := made[0].check()).passed:
            yield edit.problem(check.evidence)
