"""Writes CSS from targets, conditions and effects. docs/css.md describes it."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.css.schema import TOPIC, Effect, building_language, tables
from owned_tier.decision import decide
from owned_tier.english import stem
from owned_tier.fences import fenced
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask, read_ask


def _cues(knowledge: Knowledge) -> frozenset[str]:
    return frozenset(map(stem, tables(knowledge)["cues"]))


def _is_about_style(ask: Ask, context: Context) -> bool:
    has_sheet = any(s.lang == "css" and "{" in s.code for s in ask.snippets)
    if not ask.allows("css") or ask.lang not in (None, "css", "html") or has_sheet:
        return False
    if ask.named and ask.lang == "css":
        return True
    # Broken or missing markup is for the HTML solvers.
    is_broken = ask.snippets and ask.reading.cued("complaint") and not ask.reading.cued("request")
    if is_broken or any(
        t.text in ("tag", "attribute") for t in ask.reading.tokens if ask.reading.cued("write")
    ):
        return False
    if ask.named:
        return True
    cues = context.knowledge.cached(_cues, TOPIC)
    return any(t.types & {"selector", "colour"} or t.stem in cues for t in ask.reading.tokens)


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    if not _is_about_style(ask, context):
        return
    from owned_tier.compose.css.plans import read_plans
    from owned_tier.compose.css.scene import Scene
    from owned_tier.compose.css.writing import write_styles

    language = context.knowledge.cached(building_language, TOPIC)
    scene = Scene(ask, language.tables)
    if not (ask.named or scene.typed) and _wants_markup(ask):
        return
    refusals: list[Decline] = []
    partial: list[Candidate] = []
    for rank, plan in enumerate(read_plans(ask.reading, language, scene, context.sandbox)):
        code = write_styles(plan.styles)
        candidate = Candidate(
            origin=plan.origin,
            lang="css",
            text=fenced(code, "css"),
            code=code,
            account=plan.ledger.account(code),
            check=functools.partial(_check, code, context),
            score=-rank,
            assumptions=plan.assumptions,
        )
        if plan.conflict:
            refusals += [] if candidate.account.leftovers else [plan.refusal()]
            continue
        partial.append(candidate)
        yield candidate
        if not candidate.account.leftovers:
            return
    yield from refusals[:1]
    # Whoever wants CSS for their own selector is not helped by a card on the nearest topic.
    is_particular = ask.named and ask.lang == "css" and scene.typed and ask.kinds[0] == "generate"
    if is_particular and not refusals and isinstance(nearest := decide(partial, []), Decline):
        yield replace(nearest, final=True)


def _wants_markup(ask: Ask) -> bool:
    """ "A red button" asks for the button too."""
    idle = ask.reading.cued("request") | ask.reading.cued("change") | ask.reading.cued("write")
    words = [token.stem for index, token in enumerate(ask.reading.tokens) if index not in idle]
    return words[:1] == ["a"] and not ask.snippets


def _check(code: str, context: Context) -> Check:
    from owned_tier.compose.css.writing import fault_in

    fault = fault_in(code, context.sandbox)
    evidence = "css-tree parsed it, and each value fits its property's grammar; it was not rendered"
    return Check(not fault, fault or evidence)


def tested_code(effect: Effect, context: Context) -> str | None:
    """The answer to the entry's own ask, if that is accounted for and comes from the entry."""
    for candidate in propose(read_ask(effect.test[0], lang="css"), context):
        if isinstance(candidate, Decline) or candidate.account.leftovers:
            continue
        if effect.id in candidate.origin.split():
            return candidate.code
    return None


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    language = context.knowledge.cached(building_language, TOPIC)
    yield from (effect.problem(fault) for effect, fault in language.faults())
    for phrase, first, second in language.book.clashes():
        if isinstance(first, Effect) and isinstance(second, Effect):
            yield second.problem(f'"{phrase}" is also a phrase of {first.id}')
    for effect in context.knowledge.load(f"{TOPIC}/effects", Effect):
        if not wanted(effect.place):
            continue
        if len(effect.test) < 2 or not (code := tested_code(effect, context)):
            yield effect.problem("its test must be an ask that it answers, and an expression")
        elif not (check := _check(code, context)).passed:
            yield effect.problem(check.evidence)
