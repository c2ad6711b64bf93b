"""Changes pasted HTML as an instruction says, and leaves every other byte as it was."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import Account, covers, used_by
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask
from owned_tier.syntax.edits import unified_diff

_MOST_READINGS = 40
_MOST_TOKENS = 150
_MOST_ECHOES = 3
_NEAR, _FAR = 0.4, 1.6


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippet = ask.snippet("html")
    if snippet and _may_be_ours(ask) and 0 < len(ask.reading.tokens) <= _MOST_TOKENS:
        yield from _changes(ask, snippet.code, context)


def _may_be_ours(ask: Ask) -> bool:
    """A stylesheet or a script may be named as a thing in the markup: "add the stylesheet"."""
    only_markup = all(snippet.lang == "html" for snippet in ask.snippets)
    return ask.allows("html") or (only_markup and set(ask.named) <= {"css", "javascript"})


def _changes(ask: Ask, original: str, context: Context) -> Iterator[Candidate | Decline]:
    from owned_tier.compose.html.accounting import judged
    from owned_tier.compose.html.actions import Rewriter
    from owned_tier.compose.html.claims import borne_out
    from owned_tier.compose.html.excuses import account_of, only_reports
    from owned_tier.compose.html.schema import load_lexicon
    from owned_tier.compose.html.steps import Steps
    from owned_tier.compose.html.templates import Undeliverable
    from owned_tier.modify.html.aiming import Unclear
    from owned_tier.modify.html.carrying_out import Run
    from owned_tier.modify.html.changes import Draft
    from owned_tier.modify.html.instructions import Instructions
    from owned_tier.modify.html.schema import build_edits
    from owned_tier.syntax.html import parse_html

    page, lexicon = Rewriter(parse_html(original)), load_lexicon(context.knowledge)
    if not page.document.elements:
        return
    edits = context.knowledge.cached(build_edits, "rules/html")
    steps = Steps(ask.reading, lexicon, pasted=True)
    opens_with_trait = 0 in steps.settable and not ask.reading.tokens[0].text.endswith(
        ("ing", "ed")
    )
    is_broken = any(
        len({attribute.name for attribute in element.attributes}) < len(element.attributes)
        for element in page.document.elements
    )
    if not opens_with_trait and only_reports(
        ask.reading, steps.roles, complains=ask.kinds[0] == "fix", is_broken=is_broken
    ):
        return
    claimed = frozenset(at for _, span in steps.claims for at in span)
    instructions = Instructions(steps, edits, Draft(page, edits, lexicon))
    matches = list(instructions.matches())
    plain = steps.plain.difference(*(m.used for m in matches if m.key.verb in ("edit", "mention")))
    # "The phone field" is not just any field.
    if not any(token.text in ("but", "except") for token in ask.reading.tokens):
        plain -= {match.start - 1 for match in matches if match.key.mention}
    plain -= {
        at
        for s in steps.parts
        if s.sense.part and "guessed" not in s.sense.part.kinds
        for at in s.used
    }
    unread: Decline | None = None
    unclear: Decline | None = None
    best, is_judged = 0.0, False
    for rank, whole in enumerate(covers(matches, _MOST_READINGS)):
        # A claim or a remark keeps other matches off its words, and reads none of them.
        cover = tuple(match for match in whole if match.key.verb != "aside")
        used = used_by(cover)
        account = account_of(ask.reading, used, instructions.idle, steps.soft)
        if account.leftovers and rank == 0:
            unread = _unread(account)
        if len(account.left - claimed - steps.plain) > _MOST_ECHOES or not cover:
            continue
        weight = sum(match.weight for match in whole)
        # A far worse reading works only by taking a target or an order for somebody's text.
        if not account.left - claimed:
            best = max(best, sum(match.weight for match in cover))
        if weight < best - (_NEAR if unclear else _FAR):
            break
        draft = Draft(page, edits, lexicon)
        try:
            count = Run(cover, draft, steps).carry_out()
        except Unclear as question:
            if not account.leftovers:
                unclear = unclear or Decline("ambiguous", str(question))
            continue
        except Undeliverable:
            continue
        if account.leftovers or not ask.allows("html"):
            spoken = (e.words for m in cover if (e := m.key.edit or m.key.trait))
            borne = borne_out(steps, used, draft.source, spoken, original)
            borne |= {
                at
                for at, token in enumerate(ask.reading.tokens)
                if token.value == count and steps.word(at - 1) in ("the", "these", "all")
            }
            orders = (m for m in cover if m.key.verb in ("give", "edit") and len(m.used) > 1)
            account = judged(steps, used, borne | instructions.idle, used_by(orders), plain)
            if account.leftovers and not is_judged:
                unread, is_judged = _unread(account), True
            unmet = ask.reading.cued("language") - used - borne - steps.soft - steps.reasons
            if account.leftovers or draft.source == original or (unmet and not ask.allows("html")):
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
    if not ask.allows("html"):
        return
    yield (
        unclear
        or unread
        or Decline("no target", "I could not match that instruction to this markup.")
    )


def _unread(account: Account) -> Decline:
    words = ", ".join(f"*{words}*" for words in account.leftovers)
    reason = f"I could not place these words: {words}."
    return Decline("unread words", reason, leftovers=account.leftovers)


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
    for key, fault in edits.book.faults:
        yield Problem(Place("rules/html", 1), fault) if isinstance(key, str) else key.problem(fault)
    for edit in (edit for edit in edits.edits if wanted(edit.place)):
        found = next(propose(read_ask(f"{edit.ask}\n{fenced(edit.before, 'html')}"), context), None)
        if not isinstance(found, Candidate):
            yield edit.problem(f"its ask is declined: {found and found.reason}")
        elif (found.code or "").strip() != edit.after.strip():
            yield edit.problem(f"{found.origin} gave {found.code!r}")
        elif not (check := found.check()).passed:
            yield edit.problem(check.evidence)
