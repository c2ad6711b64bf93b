"""Answers "which colour wins?" for rules that set one property of one element."""

import json
import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.question import explanation, inline, is_claim, sorts_of
from owned_tier.knowledge import Place, Problem
from owned_tier.reading import Ask
from owned_tier.sandbox import Program

_MOST_RULES = 12
_STATE = re.compile(r":(?:hover|focus|active|visited|link)|::")


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sheet = ask.snippet("css")
    if not sheet or "winner" not in sorts_of(ask, context.knowledge):
        return
    from owned_tier.syntax.css import parse_sheet, specificity

    rules = parse_sheet(sheet.code).rules
    names = {declaration.name for rule in rules for declaration in rule.declarations}
    is_plain = all(rule.selectors and not _STATE.search(rule.prelude) for rule in rules)
    if len(names) != 1 or not is_plain or is_claim(ask, context.knowledge):
        return
    rivals = [(s, d) for rule in rules for s in rule.selectors for d in rule.declarations]
    page = "".join(snippet.code for snippet in ask.snippets if snippet.lang == "html")
    page = page or "".join(t.text for t in ask.reading.tokens if "element" in t.types)
    if not 1 < len(rivals) <= _MOST_RULES or "style=" in page:
        return
    hits = _matching([selector for selector, _ in rivals], page, context) if page else None
    rivals = [rival for number, rival in enumerate(rivals) if hits is None or hits[number]]
    if not rivals:
        return
    ranked = sorted(rivals, key=lambda pair: (pair[1].important, specificity(pair[0])))
    selector, winner = ranked[-1]
    lines = [
        f"- {inline(own)}: specificity {'-'.join(map(str, specificity(own)))}"
        + ", with `!important`" * declaration.important
        for own, declaration in reversed(ranked)
    ]
    text = (
        f"Its {winner.name} is {inline(winner.value)}: the rule {inline(selector)} wins. "
        "`!important` beats all else. Then the more specific selector wins, counting ids, then "
        "classes, then elements, so one id outweighs any number of classes. On a tie the later "
        "rule wins.\n\n" + "\n".join(lines)
    )
    evidence = "compared specificity" + ", after matching each selector on your page" * bool(page)
    assumed = [] if page else ["all the rules match the same element"]
    yield explanation("cascade", "css", text, evidence, assumptions=assumed)


def _matching(selectors: list[str], page: str, context: Context) -> list[bool]:
    """Which selectors match the page's one innermost element. None do if it has several."""
    leaves = '[...document.body.querySelectorAll("*")].filter((one) => !one.children.length)'
    probe = f"{json.dumps(selectors)}.map((s) => leaves.length === 1 && leaves[0].matches(s))"
    program = Program(f"const leaves = {leaves};", (probe,), page=page)
    result = context.sandbox.run("javascript", program)
    return [False] * len(selectors) if result.failure else list(result.outcomes[0].value)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    """It has no entries of its own."""
    yield from ()
