"""Answers a question with the one card that accounts for it, or abstains."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards.card import example_tag, grade, link, markdown
from owned_tier.explain.cards.choice import Fit, jointly, rank
from owned_tier.explain.cards.index import Index, Indexed, open_index
from owned_tier.explain.cards.query import Query, read_query
from owned_tier.explain.cards.related import appendix, on_the_rest, subjects
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.question import explanation, is_claim, listed, sorts_of
from owned_tier.explain.unanswerable import cause_of
from owned_tier.knowledge import Place, Problem, reference
from owned_tier.languages import language_named
from owned_tier.reading import Ask

_TIE = 0.6
_NEAR, _WHOLLY = 0.5, 0.8
_RIVAL = 0.6
_PAIRED = 4
_EXTENSION = re.compile(r" (\.[a-z]{2,4}) files?\b")
_DECLARATION = re.compile(r"\bdoes `?([a-z-]+): ?([a-z-]+)")
_CLOSE, _SHADOW = 0.85, 0.8
_TIMER = re.compile(r"(setTimeout|setInterval|time\.sleep|asyncio\.sleep)\(")
_COMPARES = re.compile(r"\w vs\.? \w")
_DURATION = re.compile(r"\b(\d{1,4}) (second|minute)s?\b")


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    """Beside pasted code, the code's own explainers go first, and call `retrieve` themselves."""
    if not ask.snippet():
        yield from retrieve(ask, context)


def retrieve(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    enquires = ask.kinds[0] == "explain" or "why" in sorts
    if not enquires and (ask.examples or ask.snippets or sorts & {"commission", "vast"}):
        return
    cause = cause_of(ask, context.knowledge)
    if cause == "not about code":
        return
    index = open_index(context.knowledge)
    query = read_query(ask, index)
    if ask.snippets and not _points_into_code(query):
        return
    opening = [word for word in query.words[:2] if word.term.key not in query.area_words][:1]
    is_order = any(word.is_verb and word.term.role != "idle" for word in opening)
    if "printed" in sorts and "\n" in ask.reading.text.strip() and "why" not in sorts:
        return  # What some lines print is on no card.
    if "printed" in sorts and any(piece.lang == "sql" for piece in pieces_of_code(ask)):
        return
    is_symptom = "symptom" in sorts and not sorts & {"how", "repair"}
    is_order = is_order and "fail" not in query.keys and not is_symptom
    is_enquiry = "enquiry" in sorts and ("?" in ask.reading.text or not is_order)
    is_enquiry |= (
        {"defining", "how"} <= sorts or is_symptom or _COMPARES.search(ask.text) is not None
    )
    is_question = is_enquiry or "how" in sorts
    is_how_to = "how" in sorts and "why" not in sorts and "vs" not in query.keys
    # "What is a closure, and how do I make one?" wants the card, not code of its own.
    wants_code = (is_how_to and "defining" not in sorts) or (not enquires and not is_enquiry)
    claims = is_claim(ask, context.knowledge)
    phrasings = ("ask", "side", "myth") if claims else ("ask", "side")
    fits = rank(query, index, strict=wants_code and not claims, sorts=phrasings)
    chosen = [fit for fit in fits if not fit.faults]
    if wants_code:
        # A card that fits better but lacks a particular shows that the task is another one.
        rivals = [fit.score for fit in fits if fit.faults and fit.coverage > _CLOSE]
        chosen = [fit for fit in chosen if fit.score > max(rivals, default=0) - _SHADOW]
        chosen = [fit for fit in chosen if _delivers(fit, query, ask, is_question=is_question)]
        # An order for code in one language is not met by an example in another.
        chosen = [fit for fit in chosen if is_question or _speaks(fit.indexed, ask)]
    if not enquires and "how" not in sorts and "?" not in ask.reading.text:
        # With no question asked, it may be an order that no solver met: "root mean square error".
        chosen = [fit for fit in chosen if not fit.unread and fit.coverage > _WHOLLY]
    second = None
    if not chosen and not wants_code and not claims and (pair := _pair(fits, query, index)):
        chosen, second = [pair[0]], pair[1]
    if ask.snippets:
        chosen = [fit for fit in chosen if not _is_generic(fit, query, index)]
    chosen = [fit for fit in chosen if _has_the_value(fit.indexed, ask)]
    idioms = _idioms(ask, context) if chosen and not wants_code else {}
    if idioms:
        chosen = [fit for fit in chosen if {*fit.indexed.area.langs[:1]} <= {*idioms}]
    if cause and query.points_back:
        chosen = []
    if cause:  # "Why does my `total` function give NaN?" needs the function, not a card on NaN.
        chosen = [fit for fit in chosen if not any(word.is_name for word in fit.unread)]
    if claims:
        # A card that does not say yes or no would pass for agreement.
        reason = "I cannot confirm that: I have nothing that settles this claim."
        nearest = [markdown(f.indexed.card, f.indexed.area) for f in chosen or fits][:1]
        yield Decline("claim", reason, nearest="".join(nearest))
    elif chosen:
        best, assumptions = _likeliest(chosen, query, ask)
        if wants_code:
            tail = _delay(ask, best.indexed) or _other_step(best, query, index)
        else:
            tail = _tail(best, chosen, second, query, index)
        lead = "".join(f"{idioms[k]}\n\n" for k in best.indexed.area.langs[:1] if k in idioms)
        yield card_answer(best.indexed, lead=lead, tail=tail, assumptions=assumptions)
    elif not cause and (not wants_code or "how" in sorts):
        yield _abstention(fits, query)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.explain.cards.checking import audit_cards

    yield from audit_cards(context, wanted)


def card_answer(
    indexed: Indexed, *, lead: str = "", tail: str = "", assumptions: tuple[str, ...] = ()
) -> Candidate:
    card, area = indexed.card, indexed.area
    return explanation(
        card.id,
        area.langs[0] if area.langs else None,
        "\n\n".join(filter(None, [lead + markdown(card, area), tail])),
        grade(card, area),
        read_as=f"{card.title} ({area.title})" if area.title else card.title,
        assumptions=assumptions,
        source=link(card, area),
    )


def _points_into_code(query: Query) -> bool:
    """Beside pasted code, a card answers only a question that names something in that code."""
    return any(word.is_focus and word.term.key not in query.area_words for word in query.loaded)


def _delivers(fit: Fit, query: Query, ask: Ask, *, is_question: bool) -> bool:
    """Whether the card's example is the code that a how-to ask wants."""
    known = fit.indexed.head | fit.indexed.body
    card = fit.indexed.card
    if any(extension not in card.example for extension in _EXTENSION.findall(ask.reading.text)):
        return False
    for word in query.words:
        is_particular = word.term.is_sample or word.term.is_code or word.term.key[0].isdigit()
        is_known = not known.isdisjoint(word.same | word.alike)
        if word.term.key.isdigit() and word.is_focus:
            is_known = word.term.key in card.answer + card.example or bool(_delay(ask, fit.indexed))
        if is_particular and not is_known and word.term.key not in query.area_words:
            return False
    if is_question:
        return True
    # A bare order, such as "reverse a string", wants a function unless it is for the terminal.
    return fit.indexed.area.example in ("shell", "text") or not any(
        word.is_verb for word in query.words[:2]
    )


def _speaks(indexed: Indexed, ask: Ask) -> bool:
    lang = language_named(example_tag(indexed.card, indexed.area))
    return lang is None or ask.allows(lang)


def _pair(fits: list[Fit], query: Query, index: Index) -> tuple[Fit, Indexed] | None:
    """Two cards of one language that account for the ask between them."""
    for fit in fits[:_PAIRED]:
        named = subjects(query, index, fit.indexed.area.langs)
        if all(other is not fit.indexed for other, _ in named):
            continue
        for other, phrasing in named[:_PAIRED]:
            if not fit.indexed.head.issuperset(phrasing.needed):
                joint = jointly(fit, other, query, index)
                if joint and not joint.faults:
                    return replace(joint, indexed=fit.indexed), other
    return None


def _is_generic(fit: Fit, query: Query, index: Index) -> bool:
    """ "What is this class for?" is about the pasted class, and not about classes."""
    pointed = {b.term.key for a, b in pairwise(query.words) if a.term.key in ("this", "these")}
    area = fit.indexed.area
    if area.binds and not area.langs and area.id not in query.areas:
        return True
    return pointed.union(index.lexicon.about_code).issuperset(fit.phrasing.needed)


def _has_the_value(indexed: Indexed, ask: Ask) -> bool:
    """A card on `display` is no answer about `display: contents` unless it shows that value."""
    found = _DECLARATION.search(ask.reading.text)
    if not found or found[1] not in reference.names("css_property"):
        return True
    return found[2] in f"{indexed.card.asks} {markdown(indexed.card, indexed.area)}"


def _idioms(ask: Ask, context: Context) -> dict[str, str]:
    """For each language, what the code in the ask's sentences does: `zip(*rows)`."""
    pieces = [piece.code for piece in pieces_of_code(ask) if "(" in piece.code or "[" in piece.code]
    if not pieces or ask.snippets:
        return {}
    from owned_tier.explain.code.idioms import TREE_LANGS, idioms_in

    return {
        lang: each.sentence
        for lang in filter(ask.allows, TREE_LANGS)
        for each in idioms_in(max(pieces, key=len), lang, context.knowledge)
        if not each.idiom.plain and not each.idiom.gloss
    }


def _delay(ask: Ask, indexed: Indexed) -> str:
    """The asker's seconds or minutes in the card's timer."""
    found = _DURATION.search(ask.reading.text)
    timer = _TIMER.search(indexed.card.example)
    if not found or not timer:
        return ""
    seconds = int(found[1]) * (1 if found[2] == "second" else 60)
    arguments = f"fn, {seconds * 1000}" if timer[1].startswith("set") else seconds
    return f"For {found[0]}, that is `{timer[1]}({arguments})`."


def _tail(best: Fit, chosen: list[Fit], second: Indexed | None, query: Query, index: Index) -> str:
    """Cards on the rest of the question, or else a close rival for the same question."""
    shown = [best.indexed, *filter(None, [second])]
    langs = best.indexed.area.langs or sorted(query.langs)
    text = "\n".join(each.prose for each in shown)
    rest = on_the_rest(query, index, text, langs or [""], shown)
    rest += [
        fit.indexed
        for fit in chosen
        if fit is not best
        and fit.score > _RIVAL * best.score
        and (fit.indexed.area.langs[:1] in ([], langs[:1]) or _is_twin(fit, best, query))
    ][:1]
    parts = [appendix(shown[1:], whole=True), appendix(rest[: 3 - len(shown)])]
    return "\n\n".join(filter(None, parts))


def _is_twin(fit: Fit, best: Fit, query: Query) -> bool:
    """With no language named, "what does yield do" has an answer in each."""
    return not query.langs and not query.areas and fit.phrasing.needed == best.phrasing.needed


def _other_step(best: Fit, query: Query, index: Index) -> str:
    """The card for the other half of "how do I define an exception and raise it"."""
    if "and" not in query.keys:
        return ""
    named = subjects(query, index, best.indexed.area.langs or [""])
    others = [
        indexed
        for indexed, phrasing in named
        if indexed is not best.indexed
        and not {*phrasing.needed} <= {*best.phrasing.needed}
        and len(phrasing.needed) > 1
    ]
    return appendix(others[:1], whole=True)


def _likeliest(chosen: list[Fit], query: Query, ask: Ask) -> tuple[Fit, tuple[str, ...]]:
    """The best card, and the language that was assumed if another's card fits as well."""
    best = chosen[0]
    tied = [fit for fit in chosen if fit.score > best.score - _TIE and fit.indexed.area.langs]
    if query.langs or query.areas or best not in tied:
        return best, ()
    liked = ask.default_lang or ask.lang
    best = next((fit for fit in tied if fit.indexed.area.langs[0] == liked), best)
    area = best.indexed.area
    others = [f.indexed.area.title for f in tied if f.indexed.area.langs[0] not in area.langs]
    note = f"you mean {area.title}; name {listed(dict.fromkeys(others), 'or')} for that card"
    return best, (note,) if others else ()


def _abstention(fits: list[Fit], query: Query) -> Decline:
    fits = [fit for fit in fits if not query.area_words.issuperset(fit.phrasing.needed)]
    near = next((fit for fit in fits if fit.coverage >= _NEAR), None)
    if near is None:
        return Decline("no card", "I have no card on this.")
    card = near.indexed.card
    why = near.faults[0] if near.faults else "its example lacks your particulars"
    return Decline(
        "card not chosen",
        f"The nearest card is *{card.title}*, but {why}.",
        leftovers=tuple(word.term.typed for word in near.unread),
        nearest=markdown(card, near.indexed.area),
    )
