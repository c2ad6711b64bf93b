"""Builds the answer about a piece of code from its idioms, the cards, and a run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ast_grep_py import SgNode

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.cards import card_answer
from owned_tier.explain.cards.index import Index, Indexed, open_index
from owned_tier.explain.cards.query import Query, read_query, unanswered
from owned_tier.explain.cards.related import further
from owned_tier.explain.code.behaviour import recognise
from owned_tier.explain.code.idioms import TREE_LANGS, Found, Idiom, find_idioms, idioms_in
from owned_tier.explain.question import explanation, sorts_of
from owned_tier.explain.running.programs import Run, run
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.trees import parse, span

_OPERATIONS = {
    "javascript": (
        "call_expression",
        "for_statement",
        "for_in_statement",
        "while_statement",
        "if_statement",
        "new_expression",
        "class_declaration",
        "mapped_type_clause",
        "conditional_type",
    ),
    "python": ("call", "for_statement", "while_statement", "if_statement", "class_definition"),
}
_SELF_EVIDENT = re.compile(r"(?:console\.\w+|print|len|range|[a-z_]\w*)\(")
_DEFINES = re.compile(r"\b(?:def|function|class|while)\b|^\s*for\b", re.M)
_MOST_UNEXPLAINED = 0.25
_LONGEST, _MOST_SENTENCES, _SHORT_OUTPUT = 4000, 8, 400
_MARK = re.compile(r"""\.(?:replace|replaceAll|split)\((["'])([^\s"'\\])\1""")
_MOST_GLOSSES = 3
_MATCHED = "matched the code's structure against known idioms"


def explain_code(
    ask: Ask, pieces: Sequence[Snippet], context: Context
) -> Iterator[Candidate | Decline]:
    main = max(pieces, key=lambda piece: len(piece.code))
    code = "\n".join(piece.code for piece in pieces if piece.lang == main.lang)
    if len(code) > _LONGEST:
        yield Decline("too long", "That is a lot of code. Please paste the part that puzzles you.")
        return
    index = open_index(context.knowledge)
    query = read_query(ask, index)
    sorts = sorts_of(ask, context.knowledge)
    asks_why = "why" in sorts or ask.kinds[0] != "explain"
    is_inline = main.tag == "inline"
    for lang in [main.lang] if main.lang else TREE_LANGS:
        found = idioms_in(code, lang, context.knowledge)
        proposals: list[Candidate | Decline] = []
        if asks_why:
            proposals += _why(code, lang, found, query, index, context, is_inline=is_inline)
        is_open = not asks_why or (not proposals and "meant" in sorts)
        if is_open and lang in TREE_LANGS and (found or not is_inline):
            proposals += _what(code, lang, found, query, index, context)
        for each in proposals:
            if isinstance(each, Candidate):
                tail = further(query, index, each.text, code, lang)
                yield replace(each, text=f"{each.text}\n\n{tail}")
            else:
                yield each


def _why(
    code: str,
    lang: str,
    found: list[Found],
    query: Query,
    index: Index,
    context: Context,
    *,
    is_inline: bool,
) -> Iterator[Candidate | Decline]:
    in_code = index.lexicon.keys(code)
    asked = [w for w in query.loaded if w.term.key not in query.area_words]

    def bearing(text: str) -> float:
        keys = index.lexicon.keys(text)
        return sum(w.weight for w in asked if not keys.isdisjoint(w.same | w.alike))

    # A plain trap is in much sound code too, so the question must point to it.
    traps = [
        e.sentence for e in found if e.idiom.trap and (not e.idiom.plain or bearing(e.idiom.says))
    ]
    # "Why is the translate needed?" names a part of the code, and an idiom may be about that part.
    named = [w for w in asked if w.is_focus and w.term.key in in_code]
    idioms = [
        each.sentence
        for each in found
        if not each.idiom.plain
        and named
        and not each.idiom.trap
        and all(w.term.key in index.lexicon.keys(each.idiom.says) for w in named)
        and not unanswered(query, each.sentence, code, index)
    ]
    if is_inline:
        traps = [text for text in traps if not unanswered(query, text, code, index)]
    if reasons := sorted(traps, key=bearing, reverse=True)[:2] or idioms[:1]:
        yield _with_run(reasons, code, lang, context, _MATCHED)
    elif not is_inline:
        cards = [c for c in _cards_for(code, lang, index) if bearing(" ".join(c.card.asks))]
        if cards:
            yield card_answer(max(cards, key=lambda c: bearing(" ".join(c.card.asks))))


def _what(
    code: str, lang: str, found: list[Found], query: Query, index: Index, context: Context
) -> Iterator[Candidate | Decline]:
    known = recognise(code, lang, context)
    # Agreement on examples says nothing of a step for a character that no example has.
    shown = "".join(re.findall("`[^`]*`", known[0])) if known else ""
    known = known if all(mark in shown for _, mark in _MARK.findall(code)) else None
    glosses = [each.sentence for each in found if each.idiom.gloss][:_MOST_GLOSSES]
    every, found = found, [each for each in found if not each.idiom.gloss]
    steps = list(
        dict.fromkeys(
            each.sentence for each in _outermost(found) if not (known and each.idiom.plain)
        )
    )
    traps = [each.sentence for each in found if each.idiom.trap and not each.idiom.plain][:1]
    is_whole = bool(steps) and _unexplained(code, lang, found) <= _MOST_UNEXPLAINED
    # Steps retell the code. Whoever asks what a function does wants to hear what they add up to.
    is_retold = all(each.idiom.plain or each.idiom.trap for each in found)
    is_whole &= not is_retold or (len(steps) <= 2 and not _DEFINES.search(code))
    if known or (is_whole and len(steps) <= _MOST_SENTENCES):
        if len(steps) > 2:
            steps = ["\n".join(f"- {step}" for step in steps[:_MOST_SENTENCES])]
        parts = [*(known[:1] if known else ()), *steps, " ".join(glosses), *traps]
        parts = list(filter(None, parts))
        if not unanswered(query, " ".join(parts), code, index):
            evidence = known[1] if known else _MATCHED
            yield _with_run(parts, code, lang, context, evidence)
            return
    cards = _cards_for(code, lang, index) if len(code) < 200 else []
    cards = [c for c in cards if not unanswered(query, c.card.answer, code, index)]
    # "Explain the := here" needs only the idiom that it names.
    asked = (
        {w.term.key for w in query.loaded if w.is_focus}
        - query.area_words
        - index.lexicon.about_code
    )
    named = [e.sentence for e in every if asked and asked <= index.lexicon.keys(e.idiom.says)]
    if named:
        yield explanation("idioms", lang, named[0], _MATCHED)
    elif traps and not unanswered(query, traps[0], code, index):
        yield _with_run(traps, code, lang, context, _MATCHED)
    elif len(cards) == 1 and not steps:
        yield card_answer(cards[0])
    else:
        reason = "I do not recognise enough of this code to answer that."
        yield Decline("unknown code", reason, nearest="\n\n".join(steps[:_MOST_SENTENCES]))


def _outermost(found: list[Found]) -> Iterator[Found]:
    """A plain idiom inside a telling one adds nothing."""
    telling = [each for each in found if not each.idiom.plain and not each.idiom.trap]
    for each in found:
        is_inside = any(
            o.start <= each.start
            and each.end <= o.end
            and o is not each
            and (o.idiom.has or each.start > o.start)
            for o in telling
        )
        if not each.idiom.trap and not (each.idiom.plain and is_inside):
            yield each


def _unexplained(code: str, lang: str, found: list[Found]) -> float:
    root = parse(code, lang)
    nodes = root.find_all(any=[{"kind": kind} for kind in _OPERATIONS[lang]])
    spans = [
        span(node) for node in nodes if not _SELF_EVIDENT.match(node.text()) or _recurses(node)
    ]
    covers = [each for each in found if not each.idiom.trap]
    # A loop whose body is explained needs no sentence of its own.
    loops = {span(node) for node in nodes if node.kind().startswith(("for_", "if_"))}
    left = [
        (start, end)
        for start, end in spans
        if not any(
            c.start <= start and end <= c.end and (not c.idiom.plain or end == c.end)
            for c in covers
        )
        and not (
            (start, end) in loops
            and any(start <= c.start < end and not c.idiom.plain for c in covers)
        )
    ]
    return len(left) / len(spans) if spans else 0.0


def _recurses(call: SgNode) -> bool:
    callee = call.field("function")
    names = (holder.field("name") for holder in call.ancestors())
    return bool(callee) and any(name and callee and name.text() == callee.text() for name in names)


def _cards_for(code: str, lang: str, index: Index) -> list[Indexed]:
    if lang not in TREE_LANGS:
        return []
    numbers = []
    for pattern, number in index.patterns(lang):
        try:
            matches = any(find_idioms(code, lang, [Idiom(id="", says="", match=[pattern])]))
        except RuntimeError:  # `owned-tier check` reports the pattern.
            continue
        numbers += [number] * matches
    return [index.card(number) for number in dict.fromkeys(numbers)]


def _with_run(parts: list[str], code: str, lang: str, context: Context, evidence: str) -> Candidate:
    ran = run(code, lang, context) if lang in TREE_LANGS else None
    is_fragment = isinstance(ran, Run) and "is not defined" in str(ran.result.error)
    if (
        isinstance(ran, Run)
        and not is_fragment
        and 0 < len(shown := ran.markdown()) < _SHORT_OUTPUT
    ):
        parts, evidence = [*parts, shown], f"{evidence}; {ran.evidence}"
    return explanation("idioms", lang, "\n\n".join(parts), evidence)
