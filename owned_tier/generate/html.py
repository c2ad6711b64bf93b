"""HTML from a description: a tree of parts with their traits, checked against the content model."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask

if TYPE_CHECKING:
    from owned_tier.compose.html.plans import Plan
    from owned_tier.compose.html.steps import Steps

_MOST_PLANS = 6
_PLACEHOLDERS = {"src": "file name", "href": "address", "items": "items", "columns": "headings"}


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if ask.examples and not ask.named:
        return
    langs = {*ask.named, ask.lang, *(snippet.lang for snippet in ask.snippets)}
    if langs & {"python", "sql", "shell"} and "html" not in ask.named:
        return
    from owned_tier.compose.html.schema import load_lexicon

    lexicon = load_lexicon(context.knowledge)
    tokens = ask.reading.tokens
    if "html" not in ask.named and not any(
        token.stem in lexicon.cues or token.types & {"element", "path"} for token in tokens
    ):
        return
    from owned_tier.compose.html.plans import Planner
    from owned_tier.compose.html.steps import Steps

    steps = Steps(ask.reading, lexicon)
    if not (steps.roles["part"] or steps.roles["field"]):
        return
    plans = [plan for plan in Planner(steps).plans() if _is_markup(ask, steps, plan)]
    for rank, plan in enumerate(plans[:_MOST_PLANS]):
        # A far worse reading passes only by hiding a requirement in some label.
        if plan.score > plans[0].score - 1 and (found := _candidate(ask, steps, plan, -rank)):
            yield found


def _is_markup(ask: Ask, steps: "Steps", plan: "Plan") -> bool:
    """With no language named, "a list of users" and "create a table" may mean something else."""
    if "html" in ask.named:
        return True
    # CSS or JavaScript is named, so markup answers only by loading a file of it.
    if ask.named and not plan.specs[0].part.is_any(["head", "page", "noscript"]):
        return False
    if steps.roles["program"] - plan.used:
        return False
    if steps.roles["markup"]:
        return True
    if any("vague" not in spec.part.kinds for spec in plan.specs) and not plan.specs[0].part.is_any(
        ["pressable", "field"]
    ):
        return True
    first = next(step for step in plan.steps if step.sense.part)
    # "Make the image 200px wide" is about an element that exists, and is as likely CSS.
    if {token.text for token in ask.reading.tokens[: first.start][-1:]} & {"the", "my", "all"}:
        return False
    if any("vague" not in spec.part.kinds for spec in plan.specs):
        return True
    described = any(step.sense.role == "trait" and step.values for step in plan.steps)
    if described and plan.specs[0].part.is_any(["field", "link", "div", "span", "image"]):
        return True
    return not steps.roles["database"] and any(
        ask.reading.tokens[at].types & {"quoted", "url", "path"}
        or (steps.wording.is_capital(at) and not steps.wording.opens_sentence(at))
        for at in plan.used
    )


def _candidate(ask: Ask, steps: "Steps", plan: "Plan", score: int) -> Candidate | None:
    from owned_tier.compose.html.building import Builder
    from owned_tier.compose.html.excuses import account_of
    from owned_tier.compose.html.markup import write
    from owned_tier.compose.html.pasted import with_pasted
    from owned_tier.compose.html.templates import Undeliverable

    try:
        builder = Builder(with_pasted(plan, [s.code for s in ask.snippets], steps.lexicon), steps)
        code = write(builder.build()) + "\n"
    except Undeliverable:
        return None
    account = account_of(ask.reading, plan.used, steps.idle)
    # CSS or a script that was asked for too is not delivered by markup alone.
    other = [m for m in ask.reading.cues["language"] if m.get("cue") != "html"]
    if other := [m for m in other if m.start not in plan.used and m.get("cue") in ask.named]:
        words = ask.reading.typed(other[0].start, other[0].end)
        left = account.left | other[0].used
        account = replace(account, left=left, leftovers=(*account.leftovers, words))
    stand_ins = sorted(_PLACEHOLDERS.get(name, name) for name in builder.placeholders)
    entries = (step.sense.part or step.sense.trait for step in plan.steps)
    return Candidate(
        origin=" ".join(dict.fromkeys(entry.id for entry in entries if entry)),
        lang="html",
        text=fenced(code, "html"),
        code=code,
        account=account,
        check=functools.partial(_check, code),
        score=score,
        read_as=", ".join(dict.fromkeys(spec.part.id.replace("-", " ") for spec in plan.specs)),
        assumptions=tuple(f"a stand-in for the {name}" for name in stand_ins),
    )


def _check(code: str) -> Check:
    from owned_tier.syntax.html import parse_html
    from owned_tier.syntax.html_validity import faults

    for fault in faults(parse_html(code)):
        # These may point at an element elsewhere on the asker's page.
        if fault.kind != "reference" or (fault.attribute and fault.attribute.name == "list"):
            return Check(False, fault.message)
    return Check(True, "elements, nesting and attributes are valid HTML; not shown in a browser")


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.compose.html.schema import build_lexicon

    lexicon = build_lexicon(context.knowledge)
    for sense, message in lexicon.book.faults:
        if owner := sense.part or sense.trait:
            yield owner.problem(message)
    for entry in (*lexicon.parts.values(), *lexicon.traits):
        if not wanted(entry.place):
            continue
        found = [c for c in propose(read_ask(entry.ask), context) if isinstance(c, Candidate)]
        best = next((c for c in found if not c.account.leftovers), None)
        if best is None:
            unread = found[0].account.leftovers if found else "all"
            yield entry.problem(f"its ask is not answered; unread: {unread}")
        elif entry.id not in best.origin.split():
            yield entry.problem(f"its ask is answered without it, by {best.origin}")
        elif not (check := best.check()).passed:
            yield entry.problem(check.evidence)
