"""Turns the readings of an ask into drafts, and drafts into candidates."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english import Account, Capture, Match, covers, stem, used_by
from owned_tier.fences import fenced
from owned_tier.generate.browser import trial, widgets
from owned_tier.generate.browser.book import TOPIC, Book, is_sound, read_book, takes_next_subject
from owned_tier.generate.browser.details import Said, can_take
from owned_tier.generate.browser.excuses import accounted, inline
from owned_tier.generate.browser.layout import finished
from owned_tier.generate.browser.plan import is_subject, plan
from owned_tier.generate.browser.schema import Unfit, Widget
from owned_tier.generate.browser.script import Script
from owned_tier.generate.browser.targets import Cast, Target, string
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Program

_DECLARED = re.compile(r"\b(?:const|let|var|function)\s+([\w$]+)")
_DATA = re.compile(r"(?:\s*(?:const|let|var)\s+\w+\s*=\s*[\[{][^()]*[\]}];?)+\s*")
_READINGS = 14
_ACTING = ("trigger", "action", "condition", "timing")


@dataclass(frozen=True)
class Draft:
    origins: tuple[str, ...]
    code: str
    account: Account
    program: Program
    evidence: str
    cast: Cast


def proposals(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    book = context.knowledge.cached(read_book, TOPIC)
    found = list(drafts(ask, book))
    written = [draft for draft in found if isinstance(draft, Draft)]
    if all(draft.account.left for draft in written) and _wants_a_script(ask, book):
        yield _last_word(written, [d for d in found if isinstance(d, Decline)])
    for rank, draft in enumerate(found):
        yield draft if isinstance(draft, Decline) else _candidate(draft, -rank, context)


def _wants_a_script(ask: Ask, book: Book) -> bool:
    """Whether the ask is plainly for a script on its own page, which no general answer serves."""
    tokens = ask.reading.tokens
    has_id = any(re.search(r"#[a-z]|\bid=", t.text) and "colour" not in t.types for t in tokens)
    has_signature = any("call" in token.types and token.value.parameters for token in tokens)
    if (
        ask.kinds[0] != "generate"
        or not (has_id or (ask.snippets and all(map(_is_markup, ask.snippets))))
        or has_signature
    ):
        return False
    return "javascript" in ask.named or any(t.stem in book.lists["script_only"] for t in tokens)


def _last_word(written: Sequence[Draft], refusals: Sequence[Decline]) -> Decline:
    if nearest := min(written, key=lambda draft: len(draft.account.left), default=None):
        words = nearest.account.leftovers
        reason = f"I could not place these words: *{'*, *'.join(words)}*."
        return Decline("unread words", reason, final=True, leftovers=words)
    reason = refusals[0].reason if refusals else "I know no script that does this."
    return Decline("unclear", reason, final=True)


def _is_markup(snippet: Snippet) -> bool:
    """HTML, even in a fence that says `javascript`."""
    return snippet.lang == "html" or bool(re.fullmatch(r"\s*<[^{}]*>\s*", snippet.code))


def _own_script(ask: Ask) -> str:
    """The JavaScript that the asker pasted."""
    return "\n".join(s.code for s in ask.snippets if s.lang == "javascript" and not _is_markup(s))


def _candidate(draft: Draft, score: int, context: Context) -> Candidate:
    assumed = [f"`{t.selector}`" for t in draft.cast.targets.values() if t.assumed and t.seen]
    assumptions = [f"the page has {', '.join(assumed)}"] * bool(assumed)
    return Candidate(
        origin=" + ".join(draft.origins),
        lang="javascript",
        text=fenced(draft.code, "javascript"),
        code=draft.code,
        account=draft.account,
        check=lambda: trial.verdict(
            context.sandbox.run("javascript", draft.program), draft.evidence
        ),
        score=score,
        read_as=", ".join(origin.replace("-", " ") for origin in draft.origins),
        assumptions=(*assumptions, "the script runs after the HTML (use `defer`, or put it last)"),
    )


def drafts(ask: Ask, book: Book) -> Iterator[Draft | Decline]:
    """Best first. A composed script has read every word, so it comes before a widget."""
    if (own := _own_script(ask)) and not _DATA.fullmatch(own):
        return
    reading, cast = ask.reading, _cast(ask, book)
    found = [match for match in book.parts.find(reading) if is_sound(match.slots, cast)]
    found = [match for match in found if not takes_next_subject(match, reading, book)]
    marked = {index for span in inline(ask) if len(span) > 1 for index in span}
    found = [match for match in found if marked.isdisjoint(match.used)]
    found = [m for m in found if re.search(m.key.requires, reading.typed(m.start, m.end))]
    found = [m for m in found if "bare" not in m.key.flags or is_subject(reading, m, found)]
    found = [m for m in found if not _is_stray_key(m, ask, found)]
    colon = next((i for i, t in enumerate(reading.tokens[:8]) if t.text == ":"), 0)
    if all(token.is_word for token in reading.tokens[:colon]) and any(
        m.start > colon and m.key.role == "trigger" for m in found
    ):  # A title, as in "Read more button:", is not a step.
        found = [
            m
            for m in found
            if m.start >= colon
            or m.key.role in ("note", "condition")
            or (m.key.role == "trigger" and "bare" not in m.key.flags)
        ]
    if not any("fetches" in match.key.flags for match in found):
        found = [match for match in found if "fetched" not in match.key.flags]
    takers = {match.key for match in found if match.key.takes}
    found = [m for m in found if m.key.role != "detail" or any(can_take(p, m) for p in takers)]
    refusal = None
    readings = covers(found, _READINGS)
    # What the best reading takes for a step is never a word that a worse one may pass over.
    meant = used_by(m for cover in readings[:1] for m in cover if m.key.role in _ACTING)
    for cover in readings:
        if any(said.key.role == "action" for said in cover):
            try:
                draft = _composed(ask, book, cover, found, meant)
            except Unfit as unfit:
                refusal = refusal or unfit
                continue
            if draft:
                yield draft
            if draft and not draft.account.left:
                break
    named = book.widgets.find(reading)
    for widget in dict.fromkeys([*(match.key for match in named), *book.signed(reading)]):
        try:
            yield _widget(ask, book, widget, [m for m in named if m.key is widget], found)
        except Unfit as unfit:
            refusal = refusal or unfit
    if refusal and ("javascript" in ask.named or any("#" in s for s in cast.typed)):
        yield Decline("unclear", f"{str(refusal)[0].upper()}{str(refusal)[1:]}.")


def _is_stray_key(key: Said, ask: Ask, others: Sequence[Said]) -> bool:
    """A key that is only named is a trigger if it does something, or follows another trigger."""
    named = key.slots.get("key")
    if not named or named.start != key.start or "el" in key.slots:
        return False
    is_joined = ask.reading.tokens[key.start - 1].text in ("or", "and")
    return not is_joined and not is_subject(ask.reading, key, others)


def _pasted(ask: Ask) -> str:
    spans = [ask.reading.typed(span.start, span.stop) for span in inline(ask)]
    return "\n".join([*(s.code for s in ask.snippets if _is_markup(s)), *spans])


def _cast(ask: Ask, book: Book) -> Cast:
    return Cast(ask.reading, _pasted(ask), book.facts)


def _composed(
    ask: Ask, book: Book, cover: Sequence[Said], found: list[Said], meant: frozenset[int]
) -> Draft | None:
    handlers, cast = plan(ask.reading, cover), _cast(ask, book)
    flags = frozenset(flag for said in cover for flag in said.key.flags)
    is_script = "javascript" in ask.named or "script" in flags or _says_script(ask, book)
    if not is_script and all(
        "style" in said.key.flags for said in cover if said.key.role == "action"
    ):
        return None  # "Hide .ad" and "make it red on hover" are CSS.
    mentions = [said for said in cover if said.key.role == "mention"]
    mentioned = [target for said in mentions for target in _mentioned(said, cast)]
    opening = min(said.start for said in cover if said.key.role in ("trigger", "action"))
    earlier = [one for said in mentions if said.start < opening for one in _listed(said)]
    last = earlier[-1] if earlier else None
    if any(
        "el" not in said.slots or _listed(said)[0].value == "> it"
        for said in cover
        if said.key.event == "click"
    ):
        last = next((one for one in earlier if one.get("kind") == "button"), last)
    for said in cover:
        _introduce(said.slots.values(), cast)
    given = _own_script(ask)
    arrays = _DECLARED.findall(given) or _DECLARED.findall(ask.reading.text)
    # The first writing learns what each element is, which the second can then rely on.
    for final in (False, True):
        array = arrays[0] if len(arrays) == 1 else ""
        script = Script(cast, array, _fields(ask, cover, given), notes=flags, mentioned=last)
        cast.targets = {name: t for name, t in cast.targets.items() if not t.assumed}
        for target in cast.targets.values():
            target.variable, target.seen = "", False
        try:
            for handler in handlers:
                script.add(handler, leaves=any(said.key.event == "mouseleave" for said in cover))
        except Unfit:
            if final:
                raise
    script.blocks[:] = [_named(block, cover) for block in script.blocks]
    code = finished(cast, ["\n".join(script.tops), *script.blocks], flags)
    for said in cover:
        if said.key.role == "note" and said.key.code and not re.search(said.key.code, code):
            raise Unfit(f"my script would not honour *{ask.reading.typed(said.start, said.end)}*")
    for target in mentioned:
        appears = string(target.selector)[1:-1] in code
        appears = appears or (not target.is_single and "nextElementSibling" in code)
        if not appears and cast.likely_kind(target) not in book.facts["holders"].split():
            raise Unfit(f"I cannot tell what to do with {target.selector}")
    for said in cover:
        if "aims" in said.key.flags and string(said.slots["el"].get("s")) not in code:
            raise Unfit(f"I cannot tell what to show in {said.slots['el'].text}")
    given += "".join(f'\nglobalThis.{name} = ["a", "b"];' for name in arrays if not given)
    given += "".join(_stand_in(said, given) for said in cover)
    fired = ", ".join(dict.fromkeys(listener.event for listener in script.listeners))
    act = f"await sleep(1); {trial.firing(script.listeners)} await sleep({_longest_wait(code)});"
    program = trial.program(
        cast, code, trial.page_for(cast, _pasted(ask), code), act, "return true;", given
    )
    evidence = (
        "ran without error in jsdom, on a page built from the ask"
        + f", firing {fired}" * bool(fired)
    )
    origins = tuple(said.key.id for said in cover if said.key.role not in ("note", "mention"))
    acting = used_by(said for said in cover if said.key.role not in ("note", "mention"))
    account = accounted(ask, book, found, used_by(cover), acting, code, meant=meant)
    return Draft(origins, code, account, program, evidence, cast)


def _named(block: str, cover: Sequence[Said]) -> str:
    """The block, with the name that the ask gives to its loading function."""
    for name in (said.get("own").name for said in cover if "own" in said.slots):
        block = re.sub(r"(?m)^(async function )?load\(\)", rf"\1{name}()", block)
    return block


def _fields(ask: Ask, cover: Sequence[Said], given: str) -> list[str]:
    """The names in a record, from a sample of one or from words that list them."""
    samples = [given, *(t.text for t in ask.reading.tokens if t.types & {"data", "shape"})]
    samples += [snippet.code for snippet in ask.snippets if not snippet.lang]
    for record in (found[1] for text in samples if (found := re.search(r"\{([^{}]*)\}", text))):
        names = re.findall(r"(?:^|,)\s*[\"']?([A-Za-z_]\w*)[\"']?\s*(?=[:,]|$)", record)
        return list(dict.fromkeys(names))
    return [one.text for said in cover for one in said.get("names", ())]


def _listed(mention: Said) -> tuple[Capture, ...]:
    if (found := mention.slots.get("el")) is None:
        return ()
    return found.value if isinstance(found.value, tuple) else (found,)


def _mentioned(mention: Said, cast: Cast) -> Iterator[Target]:
    """In "two inputs #a and #b", the noun is true of both."""
    first = next(iter(_listed(mention)), None) or mention.slots["row"]
    kind = str(first.get("kind", "")).replace("any", "") * cast.is_plural(first)
    if "b" in mention.slots and (holder := cast.written(mention.slots["b"])):
        noun = mention.slots["row"]
        row = cast.written(noun) or cast.target(str(noun.get("kind")).replace("any", "> *"))
        if row.selector != first.get("s"):
            cast.target(f"{holder.selector} {row.selector}", row.kind)
    for capture in _listed(mention) if "el" in mention.slots else ():
        if target := cast.written(capture):
            yield cast.target(target.selector, kind * ("kind" not in capture.slots))


def _introduce(captures: Iterable[Capture], cast: Cast) -> None:
    for capture in captures:
        if isinstance(capture.value, tuple):
            _introduce([c for c in capture.value if isinstance(c, Capture)], cast)
        elif capture.slots:
            cast.written(capture)
            _introduce(capture.slots.values(), cast)


def _says_script(ask: Ask, book: Book) -> bool:
    return any(
        token.stem in map(stem, book.facts["script_words"].split()) for token in ask.reading.tokens
    )


def _stand_in(said: Said, given: str) -> str:
    """The asker's own functions and arrays, which the test page lacks."""
    made = ""
    for slot, value in (("fn", "(...args) => calls.push(args)"), ("array", '["a", "b"]')):
        name = re.sub(r"\(.*", "", said.slots[slot].text.strip("`")) if slot in said.slots else ""
        if name.isidentifier() and name not in _DECLARED.findall(given):
            made += f"\nglobalThis.{name} = {value};"
    return made


def _longest_wait(code: str) -> int:
    return max(map(int, re.findall(r", (\d+)\);", code)), default=0) + 50


def _widget(
    ask: Ask, book: Book, widget: Widget, names: list[Match[Widget]], parts: list[Said]
) -> Draft:
    reading, cast = ask.reading, _cast(ask, book)
    if "javascript" not in ask.named and not cast.typed and not _says_script(ask, book):
        raise Unfit("this may be a question of HTML or CSS")
    said = {token.stem for token in reading.tokens}
    if not (cast.typed or cast.pasted) and said.isdisjoint(
        map(stem, book.facts["page_words"].split())
    ):
        raise Unfit("nothing says that this is for a page")
    options = [m for m in book.options[widget.id].find(reading) if is_sound(m.slots, cast)]
    elements = [m for m in book.elements.find(reading) if is_sound(m.slots, cast)]
    mentions = [match.slots["el"] for match in next(iter(covers(elements, 1)), ())]
    classed = [range(m.start, m.end) for m in mentions if m.value == "> class"]
    options = [o for o in options if not any(o.start in span for span in classed)]
    pasted = _DECLARED.findall(_own_script(ask))
    built = widgets.build(widget, options, mentions, cast, pasted)
    notes = [said for said in parts if said.key.role == "note" and "delegate" not in said.key.flags]
    code = finished(cast, [built.code], {flag for said in notes for flag in said.key.flags})
    kept = [said for said in notes if re.search(said.key.code, code)]
    for target in cast.targets.values():
        target.seen = target.used
    words = f"{widget.words} {book.facts['widget_words']} " + " ".join(
        m.hints for m in widget.members.values()
    )
    words += " " + " ".join(
        [*widget.signs, *pasted, *(w for t in cast.targets.values() for w in t.words)]
    ).replace("|", " ")
    acting = used_by(names) | used_by(m for m in parts if m.key.role in ("trigger", "action"))
    used = built.used | used_by(names) | used_by(kept)
    account = accounted(ask, book, parts, used, acting, code, words)
    given = _own_script(ask)
    if built.source and not pasted and "array" in reading.text:
        given = f'globalThis.{built.source} = ["a", "b"];'
    program = trial.program(cast, code, built.page, built.act, f"return {built.expect}", given)
    evidence = "ran in jsdom on a page built from the ask, and did as expected when used"
    return Draft((widget.id,), code, account, program, evidence, cast)
