"""Changes pasted HTML as an instruction says, and leaves every other byte as it was."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import covers, used_by
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask
from owned_tier.syntax.edits import unified_diff

_MOST_READINGS = 40
_MOST_TOKENS = 150
_NEAR, _FAR = 0.4, 1.6


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippet = ask.snippet("html")
    if snippet and ask.allows("html") and 0 < len(ask.reading.tokens) <= _MOST_TOKENS:
        yield from _changes(ask, snippet.code, context)


def _changes(ask: Ask, original: str, context: Context) -> Iterator[Candidate | Decline]:
    from owned_tier.compose.html.actions import Rewriter
    from owned_tier.compose.html.excuses import account_of
    from owned_tier.compose.html.schema import load_lexicon
    from owned_tier.compose.html.steps import Steps
    from owned_tier.compose.html.templates import Undeliverable
    from owned_tier.modify.html.carrying_out import Run, Unclear
    from owned_tier.modify.html.changes import Draft
    from owned_tier.modify.html.instructions import Instructions
    from owned_tier.modify.html.schema import build_edits
    from owned_tier.syntax.html import parse_html

    page, lexicon = Rewriter(parse_html(original)), load_lexicon(context.knowledge)
    if not page.document.elements:
        return
    edits, steps = context.knowledge.cached(build_edits, "rules/html"), Steps(ask.reading, lexicon)
    instructions = Instructions(steps, edits, page.paths)
    unread: Decline | None = None
    unclear: Decline | None = None
    best = 0.0
    for rank, cover in enumerate(covers(instructions.matches(), _MOST_READINGS)):
        account = account_of(ask.reading, used_by(cover), instructions.idle)
        if account.leftovers:
            words = ", ".join(f"*{words}*" for words in account.leftovers)
            reason = f"I could not place these words: {words}."
            if rank == 0:
                unread = Decline("unread words", reason, leftovers=account.leftovers)
            continue
        weight = sum(match.weight for match in cover)
        # A far worse reading works only by taking a target or an order for somebody's text.
        if weight < (best := max(best, weight)) - (_NEAR if unclear else _FAR):
            break
        draft = Draft(page, edits, lexicon)
        try:
            Run(cover, draft, steps).carry_out()
        except Unclear as question:
            unclear = unclear or Decline("ambiguous", str(question))
            continue
        except Undeliverable:
            continue
        if draft.source == original:
            yield Decline("no change", "The markup is like that already, so I changed nothing.")
            return
        entries = (match.key.edit or match.key.trait for match in cover)
        names = [
            entry.id if entry else match.key.verb
            for entry, match in zip(entries, cover, strict=True)
        ]
        diff = fenced(unified_diff(original, draft.source), "diff")
        yield Candidate(
            origin=" ".join(dict.fromkeys(names)),
            lang="html",
            text=f"{fenced(draft.source, 'html')}\n\n{diff}",
            code=draft.source,
            account=account,
            check=functools.partial(_check, original, draft.source),
            original=original,
        )
        return
    yield (
        unclear
        or unread
        or Decline("no target", "I could not match that instruction to this markup.")
    )


def _check(original: str, code: str) -> Check:
    from owned_tier.syntax.html import parse_html
    from owned_tier.syntax.html_validity import faults

    before, after = (
        Counter(f.message for f in faults(parse_html(text))) for text in (original, code)
    )
    for message in after - before:
        return Check(False, message)
    return Check(
        True, "the change adds no fault of nesting, attributes or ids; not shown in a browser"
    )


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.modify.html.schema import build_edits

    edits = build_edits(context.knowledge)
    yield from (key.problem(fault) for key, fault in edits.book.faults if not isinstance(key, str))
    for edit in (edit for edit in edits.edits if wanted(edit.place)):
        found = next(propose(read_ask(f"{edit.ask}\n{fenced(edit.before, 'html')}"), context), None)
        if not isinstance(found, Candidate):
            yield edit.problem(f"its ask is declined: {found and found.reason}")
        elif (found.code or "").strip() != edit.after.strip():
            yield edit.problem(f"{found.origin} gave {found.code!r}")
        elif not (check := found.check()).passed:
            yield edit.problem(check.evidence)
