"""Changes a stylesheet as the instruction says. docs/css.md describes it."""

from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if ask.allows("css") and (snippet := ask.snippet("css")) and not _complains(ask):
        from owned_tier.modify.css.changes import propose_changes

        yield from propose_changes(ask, snippet, context)


def _complains(ask: Ask) -> bool:
    """ "The shadow does not show" reports a fault, and is no order to hide anything."""
    reading = ask.reading
    if any(token.text in ("ignored", "why", "broken") for token in reading.tokens):
        return True
    orders = reading.cued("change") | reading.cued("request") | reading.cued("command")
    if any(c.start in orders and reading.tokens[c.start].stem != "do" for c in reading.clauses):
        return False
    is_wanted = any(token.stem in ("should", "want", "need", "please") for token in reading.tokens)
    told = {reading.tokens[index].text for index in reading.cued("complaint")}
    return ask.kinds[0] == "fix" or (not is_wanted and bool(told - {"but", "instead", "of"}))


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.css.schema import TOPIC, Effect, editing_language, faults_of
    from owned_tier.modify.css.changes import KEEP, OPERATIONS

    book = editing_language(context.knowledge).book
    yield from (edit.problem(fault) for edit, fault in faults_of(book) if edit.operation)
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
