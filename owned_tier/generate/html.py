"""HTML from a description: a tree of parts with their traits, checked against the content model."""

import functools
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.fences import fenced
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask, read_ask

if TYPE_CHECKING:
    from owned_tier.compose.html.plans import Plan
    from owned_tier.compose.html.steps import Steps

_WEB_FILE = re.compile(
    r"\.(?:css|m?js|pdf|png|jpe?g|gif|svg|webp|avif|mp[34]|webm|ogg|wav|woff2?)$"
)
_PLACEHOLDERS = {"src": "file name", "href": "address", "items": "items", "columns": "headings"}


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if ask.examples and not ask.named:
        return
    langs = {*ask.named, ask.lang, *(snippet.lang for snippet in ask.snippets)}
    if langs & {"python", "sql", "shell"} and "html" not in ask.named:
        return
    from owned_tier.compose.html.schema import load_lexicon

    lexicon = load_lexicon(context.knowledge)
    if not _may_be_markup(ask, lexicon.signs):
        return
    from owned_tier.compose.html.building import Builder
    from owned_tier.compose.html.markup import write
    from owned_tier.compose.html.pasted import with_pasted
    from owned_tier.compose.html.plans import Planner
    from owned_tier.compose.html.steps import Steps
    from owned_tier.compose.html.templates import Undeliverable

    steps = Steps(ask.reading, lexicon)
    planner = Planner(steps)
    for plan in planner.plans():
        try:
            builder = Builder(with_pasted(plan, [s.code for s in ask.snippets], lexicon), steps)
            code = write(builder.build()) + "\n"
        except Undeliverable as fault:
            planner.strike(plan.giving(fault.names))
        else:
            candidate = _candidate(ask, steps, plan, code, builder.placeholders)
            # A claim that proves false may have kept some part or trait off its words.
            left = candidate.account.left
            planner.strike(step for step in plan.steps if step.sense.claim and step.used & left)
            if _is_markup(ask, steps, plan):
                yield candidate


def _may_be_markup(ask: Ask, signs: Mapping[str, frozenset[str]]) -> bool:
    """A glance at the words, so that asks for a script or for styles pay for no steps."""
    tokens = ask.reading.tokens
    stems = {token.stem for token in tokens}
    if any(snippet.lang for snippet in ask.snippets) and stems.isdisjoint(signs["quoting"]):
        return False
    if "html" in ask.named:
        return True
    if ask.named:
        has_file = any(token.text.endswith((".css", ".js", ".mjs")) for token in tokens)
        is_waived = bool(stems & signs["waiving"] and stems & signs["markup"])
        return has_file or is_waived or all(stems & signs[name] for name in ("loading", "loaded"))
    has_code = any(
        "call" in t.types or ("selector" in t.types and t.text[0] in ".#") for t in tokens
    )
    if (has_code or stems & signs["other"]) and stems.isdisjoint(signs["own"]):
        return False
    return bool(stems & signs["markup"]) or any(
        "element" in token.types or _WEB_FILE.search(token.text) for token in tokens
    )


def _is_markup(ask: Ask, steps: "Steps", plan: "Plan") -> bool:
    """With no language named, "a list of users" and "create a table" may mean something else."""
    if "html" in ask.named:
        return True
    # CSS or JavaScript is named, so markup answers only by loading it or by doing without.
    is_waived = ask.reading.cued("language") <= plan.used and steps.roles["markup"]
    if ask.named and not is_waived and not plan.specs[0].part.is_any(["head", "page", "noscript"]):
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


def _candidate(ask: Ask, steps: "Steps", plan: "Plan", code: str, blanks: set[str]) -> Candidate:
    from owned_tier.compose.html.accounting import judged
    from owned_tier.compose.html.claims import borne_out
    from owned_tier.compose.html.excuses import LONG_STORY, account_of

    entries = [entry for step in plan.steps if (entry := step.sense.part or step.sense.trait)]
    account = account_of(ask.reading, plan.used, steps.idle)
    if account.leftovers:
        borne = borne_out(steps, plan.used, code, (entry.words for entry in entries))
        # Where nothing had to be made up, what is left of a long story was not needed.
        if len(steps.told) >= LONG_STORY and not blanks - {"text"}:
            borne |= frozenset(steps.told) - steps.unmet(plan.used)
        traits = (s for s in plan.steps if s.sense.trait and not s.sense.trait.close)
        telling = (at for step in traits if len(step.used) > 1 for at in step.used)
        account = judged(steps, plan.used, borne, telling)
    # CSS or a script that was asked for too is not delivered by markup alone.
    other = [m for m in ask.reading.cues["language"] if m.get("cue") != "html"]
    other = [match for match in other if match.start not in steps.told]
    if other := [m for m in other if m.start not in plan.used and m.get("cue") in ask.named]:
        words = ask.reading.typed(other[0].start, other[0].end)
        left = account.left | other[0].used
        account = replace(account, left=left, leftovers=(*account.leftovers, words))
    stand_ins = sorted(_PLACEHOLDERS.get(name, name) for name in blanks)
    return Candidate(
        origin=" ".join(dict.fromkeys(entry.id for entry in entries)),
        lang="html",
        text=fenced(code, "html"),
        code=code,
        account=account,
        check=functools.partial(_check, code),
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
    from owned_tier.syntax.html import parse_html
    from owned_tier.syntax.html_paths import Paths

    lexicon = build_lexicon(context.knowledge)
    for sense, message in (*lexicon.book.faults, *lexicon.trait_book.faults):
        owner = sense.part or sense.trait or sense.claim
        yield owner.problem(message) if owner else Problem(Place("rules/html", 1), message)
    for claim in (claim for claim in lexicon.claims if wanted(claim.place)):
        held = [Paths(parse_html(text)).holds(claim.holds) for text in (claim.sample, "<p>A</p>")]
        if held != [True, False]:
            yield claim.problem("it must hold for its sample, and not for a bare paragraph")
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
