"""Turns the notation that an ask holds into its answer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards import retrieve
from owned_tier.explain.cards.index import open_index
from owned_tier.explain.cards.query import Query, read_query, unanswered
from owned_tier.explain.cards.related import further
from owned_tier.explain.code.idioms import TREE_LANGS, idioms_in
from owned_tier.explain.notation.breakdown import Breakdown, facts_of
from owned_tier.explain.notation.finding import Notation, notations_in
from owned_tier.explain.notation.regex import explain_regex, tried
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.pointing import pointed_sign
from owned_tier.explain.question import explanation, inline, listed
from owned_tier.reading import Ask

_MOST_PIECES = 40
_HAS_CONSTRUCTS = ("command line", "style rule", "markup", "query", "selector")
_COMPARABLE = ("file mode", "selector", "style rule")


def explain_notation(
    ask: Ask, sorts: frozenset[str], context: Context
) -> Iterator[Candidate | Decline]:
    for notation in notations_in(ask, context.knowledge):
        if not (breakdown := notation.breakdown) or len(breakdown.pieces) > _MOST_PIECES:
            continue
        index = open_index(context.knowledge)
        query = read_query(ask, index)
        if "vs" in query.keys and notation.sort not in _COMPARABLE:
            continue
        if _wants_a_result(ask, notation.sort, sorts):
            continue
        if not ask.snippets and (card := _better_card(ask, notation, breakdown, query, context)):
            is_known = not breakdown.unknown and len(breakdown.pieces) > 2
            parts = [*_purposes(ask, notation, context), breakdown.markdown()] if is_known else []
            yield replace(card, text="\n\n".join([card.text, *parts]))
            return
        lead, evidence = [], f"parsed as a {notation.sort}; nothing was run"
        if notation.sort == "regular expression":
            texts = [t.value for t in ask.reading.tokens if "quoted" in t.types]
            texts = [
                text for text in texts if text not in notation.text and notation.text not in text
            ]
            facts = facts_of(context.knowledge)
            lead = tried(notation.text, notation.flags, texts, facts, context.sandbox)
            evidence = "parsed as a regular expression, and tried on sample texts in V8"
        lead += _purposes(ask, notation, context)
        if notation.sort == "markup" and (
            pattern := re.search(r'pattern="([^"]+)"', notation.text)
        ):
            inner = explain_regex(f"^{pattern[1].strip('^$')}$", "", facts_of(context.knowledge))
            lead += [f"The pattern: {inner.markdown()}"] if inner and not inner.unknown else []
        text = "\n\n".join([*lead, breakdown.markdown()])
        code = " ".join([notation.text, *(piece.code for piece in pieces_of_code(ask))])
        lang = notation.lang if notation.sort in _HAS_CONSTRUCTS else None
        tail = further(query, index, text, notation.text, lang) if lang else ""
        unknown = breakdown.unknown
        if notation.sort == "markup" and pointed_sign(ask):
            continue  # A breakdown names attributes, and not the signs in their values.
        # A page has much that is beside the point, where a command has nothing.
        if unknown and (notation.sort != "markup" or 4 * len(unknown) > len(breakdown.pieces)):
            reason = f"I do not know {listed(map(inline, unknown[:3]))} in this {notation.sort}."
            # A card on regexes in general would be no answer about this one.
            is_sure = notation.sort == "regular expression" and ask.kinds[0] == "explain"
            yield Decline("unknown piece", reason, final=is_sure, nearest=text)
        elif left := unanswered(query, f"{text} {tail} {notation.sort}", code, index):
            reason = f"I can take this {notation.sort} apart, but not place: {', '.join(left)}."
            yield Decline("unread words", reason, leftovers=tuple(left), nearest=text)
        else:
            yield explanation(notation.sort, notation.lang, f"{text}\n\n{tail}", evidence)
            return


def _purposes(ask: Ask, notation: Notation, context: Context) -> list[str]:
    """What the pieces add up to, or what the code around a regex or a format does with it."""
    lang = notation.lang or "javascript"
    around = [piece.code for piece in pieces_of_code(ask)]
    code = max(around, key=len, default="") if lang in TREE_LANGS else notation.text
    found = idioms_in(code, lang, context.knowledge)
    return [e.sentence for e in found if not (e.idiom.trap and e.idiom.plain)][:3]


def _better_card(
    ask: Ask, notation: Notation, breakdown: Breakdown, query: Query, context: Context
) -> Candidate | None:
    """A card says more than a breakdown, if it is about this very text and not its kind."""
    card = next((p for p in retrieve(ask, context) if isinstance(p, Candidate)), None)
    if card is None:
        return None
    is_quoted = "".join(notation.text.rstrip(";").split()) in "".join(card.text.split())
    is_general = len(breakdown.pieces) == 1 or "vs" in query.keys or notation.sort == "markup"
    is_general = is_general and notation.sort in ("selector", "markup")
    return card if is_quoted or is_general else None


def _wants_a_result(ask: Ask, sort: str, sorts: frozenset[str]) -> bool:
    """What a command prints, or a query gives on the asker's rows, is not in its breakdown."""
    if sort == "query" and "output" in sorts:
        literals = sum(bool(token.types & {"number", "data"}) for token in ask.reading.tokens)
        return (
            (literals > 1 and bool(ask.snippets))
            or len(ask.snippets) > 1
            or "INSERT" in ask.text.upper()
        )
    return sort == "command line" and "printed" in sorts
