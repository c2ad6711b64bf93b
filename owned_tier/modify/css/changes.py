"""Carries out a plan on a sheet: its edits in order, then its styles."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.compose.css.binding import Wish
from owned_tier.compose.css.plans import Plan, read_plans
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import TOPIC, editing_language
from owned_tier.compose.css.selectors import stateless
from owned_tier.compose.css.writing import Style, fault_in
from owned_tier.fences import fenced
from owned_tier.modify.css import declarations, layout, queries, rules, shorthands, tracks, values
from owned_tier.modify.css.job import Job, Refused, is_among
from owned_tier.modify.css.merging import merge_styles
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.css import parse_sheet, split
from owned_tier.syntax.edits import TextEdit, apply_edits, unified_diff

KEEP = "keep"
"""The operation that changes nothing, and holds the others to leaving something alone."""
OPERATIONS: dict[str, Callable[[Job], Iterable[TextEdit]]] = {
    name: getattr(module, name)
    for module in (declarations, layout, queries, rules, shorthands, tracks, values)
    for name in module.__all__
}


def propose_changes(ask: Ask, snippet: Snippet, context: Context) -> Iterator[Candidate | Decline]:
    language = context.knowledge.cached(editing_language, TOPIC)
    original = snippet.code
    scene = Scene(ask, language.tables, parse_sheet(original))
    for rank, plan in enumerate(read_plans(ask.reading, language, scene, context.sandbox)):
        if plan.ledger.discourse.is_complaint() and not any(w.effect.cures for w in plan.wishes):
            continue
        try:
            code = _changed(original, plan, scene)
        except Refused as refusal:
            if not plan.ledger.account(original, original).leftovers:
                yield Decline("cannot edit", str(refusal))
                # An edit may not fit the sheet where an effect does. A worse effect is no better.
                if not any(wish.effect.operation for wish in plan.wishes):
                    return
            continue
        account = plan.ledger.account(code, original)
        yield Candidate(
            origin=plan.origin,
            lang="css",
            text=f"{fenced(code, 'css')}\n\n{fenced(unified_diff(original, code), 'diff')}",
            code=code,
            original=original,
            account=account,
            check=functools.partial(_check, code, original, context),
            score=-rank,
            assumptions=plan.assumptions,
        )
        if not account.leftovers:
            return


def _changed(original: str, plan: Plan, scene: Scene) -> str:
    if plan.conflict:
        raise Refused(plan.refusal().reason)
    operations = [wish.effect.operation for wish in plan.wishes]
    if "restrict" in operations and len(operations) > 1:
        raise Refused("I cannot tell whether the condition covers the other changes too.")
    if "change_breakpoint" in operations and plan.styles:
        raise Refused("I cannot tell whether the other changes belong inside the query.")
    if "shade" in operations and any("color" in style.name for style in plan.styles):
        raise Refused("I cannot tell whether the colour given is the darker or lighter one.")
    if set(operations) == {KEEP}:
        raise Refused("The instruction asks for no change.")
    if "add_selector" in operations and "instead" in scene.words:
        raise Refused("I cannot tell whether the old selector is to stay.")
    if _reports_a_fault(plan, scene):
        raise Refused("The words tell of a fault in the sheet, and I cannot tell what causes it.")
    if len(plan.styles) == 1 and _holds_at_rest(plan.styles[0], scene):
        raise Refused("The stylesheet already says that, whatever the state.")
    code = merge_styles(original, plan.styles, scene)
    if plan.styles and code == original:
        raise Refused("The stylesheet already says that.")
    # A rename goes last, since the other edits know things by their old names.
    for wish in sorted(plan.wishes, key=lambda wish: wish.effect.operation == "rename_selector"):
        if wish.effect.operation not in ("", KEEP):
            edits = OPERATIONS[wish.effect.operation](Job(code, parse_sheet(code), wish, scene))
            before, code = code, apply_edits(code, edits)
            if code == before:
                raise Refused("I found nothing in the stylesheet for that edit to change.")
    for wish in plan.wishes:
        held = _held(original, wish)
        if wish.effect.operation == KEEP and not (held and held == _held(code, wish)):
            raise Refused("I cannot make that change and be sure to leave that part as it is.")
    if _repeats(code) > _repeats(original):
        raise Refused("Two parts of the instruction set the same property in different ways.")
    return code if original[:1].isspace() else code.lstrip()


def _reports_a_fault(plan: Plan, scene: Scene) -> bool:
    """ "On phones it is 28px, and should be 20px" is not met by making it 20px everywhere."""
    told = {plan.ledger.reading.tokens[index].text for index in plan.ledger.discourse.story}
    written = {
        (selector, found.name, found.value)
        for rule in scene.sheet.walk()
        for selector in rule.selectors
        for found in rule.declarations
    }
    asked = [style for style in plan.styles if style.stated]
    is_there = bool(asked) and all((s.selector, s.name, s.value) in written for s in asked)
    is_narrow = not told.isdisjoint(scene.tables["occasions"]) and bool(asked)
    is_narrow &= not any(wish.conditions or wish.effect.scope == "always" for wish in plan.wishes)
    return bool(told) and "should" in scene.words and (is_there or is_narrow)


def _holds_at_rest(style: Style, scene: Scene) -> bool:
    """Said only of a state, it would change nothing, so the words meant something else."""
    base = stateless(style.selector)
    is_narrowed = base != style.selector or bool(style.context)
    rules = [rule for rule in scene.sheet.rules if is_narrowed and base in rule.selectors]
    is_same = any((d := rule.get(style.name)) and d.value == style.value for rule in rules)
    return is_same and bool(re.search(r"\b(only|just)\b", scene.words))


def _repeats(code: str) -> int:
    """How many declarations a later one of the same rule overrides."""
    rules = [[d.name for d in rule.declarations] for rule in parse_sheet(code).walk()]
    return sum(len(names) - len(set(names)) for names in rules)


def _held(code: str, wish: Wish) -> set[tuple[str, str, str]]:
    """The declarations that the asker wants left alone."""
    selectors, families = split(wish.values.get("kept", ""), ","), wish.values.get("only", "")
    return {
        (selector, found.name, found.value)
        for rule in parse_sheet(code).walk()
        for selector in rule.selectors
        for found in rule.declarations
        if selector in selectors or is_among(found.name, families)
    }


def _check(code: str, original: str, context: Context) -> Check:
    fault = fault_in(code, context.sandbox, original)
    evidence = "css-tree parsed it, and each new value fits its grammar; it was not rendered"
    return Check(not fault, fault or evidence)
